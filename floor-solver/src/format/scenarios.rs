//! Moving AI scenario files (Sturtevant, IEEE TCIAIG 2012): routes to find, and their lengths.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::support::memory;
use crate::{Floor, OutsideError, Position, SizeError};

/// A route to find, from a Moving AI scenario file.
///
/// After the line `version 1`, each line of such a file holds a bucket, the map's name, its width
/// and height, the start's x and y, the goal's x and y, and the shortest octile length.
///
/// ```
/// use floor_solver::format::Scenario;
/// use floor_solver::{Floor, Position};
///
/// let text = "version 1\n0\thall.map\t3\t2\t0\t0\t2\t1\t2.41421\n";
/// let scenarios = Scenario::parse_all(text, &Floor::new(2, 3)?)?;
/// assert_eq!(scenarios[0].goal(), Position::new(1, 2));
/// assert!(scenarios[0].agrees_with(Some(1.0 + 2f64.sqrt())));
/// assert!(!scenarios[0].agrees_with(Some(2.4143)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    start: Position,
    goal: Position,
    length: f64,
    /// The worth of the length's last digit.
    precision: f64,
}

/// Why a scenario file was refused. Its message gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ScenarioError {
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("a scenario file starts with `version 1`")]
    Version,
    #[error(
        "expected 9 fields between tabs or spaces (bucket, map, width, height, start x, start y, \
         goal x, goal y, length), but found {0}"
    )]
    Fields(usize),
    #[error("the {field} is {found:?}, not {expected}")]
    Number {
        field: &'static str,
        found: String,
        expected: &'static str,
    },
    #[error(
        "the scenario is for a map {} wide and {} high, but the floor is {} wide and {} high",
        .stated[0], .stated[1], .actual[0], .actual[1]
    )]
    OtherMap {
        stated: [usize; 2],
        actual: [usize; 2],
    },
    #[error(transparent)]
    Outside(#[from] OutsideError),
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl ScenarioError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Scenario {
    /// Reads every scenario of a file that is meant for `floor`. A byte order mark and blank lines
    /// are skipped.
    ///
    /// # Errors
    ///
    /// If a line is malformed, states another size than the floor's, or has an end outside it.
    pub fn parse_all(text: &str, floor: &Floor) -> Result<Vec<Self>, ScenarioError> {
        let lines = text
            .trim_start_matches('\u{FEFF}')
            .lines()
            .flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
        let (line, header) = lines.next().unwrap_or((1, ""));
        let is_header = |version| header.split_whitespace().eq(["version", version]);
        if !["1", "1.0"].into_iter().any(is_header) {
            let fault = Fault::Version;
            return Err(ScenarioError { line, fault });
        }
        let mut scenarios = Vec::new();
        for (line, text) in lines {
            Self::parse(text, floor)
                .and_then(|scenario| Ok(memory::push(&mut scenarios, scenario)?))
                .map_err(|fault| ScenarioError { line, fault })?;
        }
        Ok(scenarios)
    }

    fn parse(line: &str, floor: &Floor) -> Result<Self, Fault> {
        // A map's name may hold spaces, so the numbers are counted from the end.
        let (mut words, mut fields) = (line.split_ascii_whitespace(), [""; 9]);
        for field in fields.iter_mut().rev() {
            let too_few = || Fault::Fields(line.split_ascii_whitespace().count());
            *field = words.next_back().ok_or_else(too_few)?;
        }
        let [.., width, height, start_x, start_y, goal_x, goal_y, length] = fields;
        let whole = |field, text| number(field, text, "a whole number of 0 or more", |_| true);
        let stated = [whole("width", width)?, whole("height", height)?];
        let actual = [floor.columns(), floor.rows()];
        if stated != actual {
            return Err(Fault::OtherMap { stated, actual });
        }
        let start = Position::new(whole("start y", start_y)?, whole("start x", start_x)?);
        let goal = Position::new(whole("goal y", goal_y)?, whole("goal x", goal_x)?);
        floor.bits.check(start)?;
        floor.bits.check(goal)?;
        let is_length = |length: &f64| (0.0..f64::INFINITY).contains(length);
        Ok(Self {
            start,
            goal,
            length: number("length", length, "a number of 0 or more", is_length)?,
            precision: precision(length),
        })
    }

    /// Where the route starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where it ends.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// The file's length, or `None` if it says that there is no route, by a length of 0 between two
    /// different tiles.
    ///
    /// ```
    /// use floor_solver::format::Scenario;
    ///
    /// let text = "\u{FEFF}version 1\n0 a.map 3 1 0 0 1 0 1\n0 a.map 3 1 0 0 2 0 0";
    /// let scenarios = Scenario::parse_all(text, &"1 3 --#".parse()?)?;
    /// assert!(scenarios.iter().map(Scenario::length).eq([Some(1.0), None]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn length(&self) -> Option<f64> {
        (self.length != 0.0 || self.start == self.goal).then_some(self.length)
    }

    /// Whether a route's length is [the file's](Self::length), to within the file's rounding.
    pub fn agrees_with(&self, length: Option<f64>) -> bool {
        // The published lengths were summed with √2 in single precision, or to eight places.
        let slack = self.precision / 2.0 + self.length * 1e-7;
        match length {
            Some(length) => (length - self.length).abs() <= slack,
            None => self.length().is_none(),
        }
    }
}

fn number<T: FromStr>(
    field: &'static str,
    text: &str,
    expected: &'static str,
    is_allowed: impl Fn(&T) -> bool,
) -> Result<T, Fault> {
    let fault = || Fault::Number {
        field,
        found: text.chars().take(24).collect(),
        expected,
    };
    text.parse().ok().filter(is_allowed).ok_or_else(fault)
}

/// The worth of a number's last digit. Files drop trailing zeros from six significant digits, so
/// `12` stands for 12.0000.
fn precision(number: &str) -> f64 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let decimals = match digits.split_once('.') {
        Some((_, decimals)) => decimals.len(),
        None => 6usize.saturating_sub(digits.len()),
    };
    let power = exponent.parse::<i8>().map_or(0, i32::from) - decimals.min(30) as i32;
    let scale = (0..power.abs()).fold(1.0, |scale, _| scale * 10.0);
    if power < 0 { 1.0 / scale } else { scale }
}
