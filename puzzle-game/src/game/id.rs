//! The short text that reproduces a game.

use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;
use crate::{Art, BoardSize, Hall, Level, Turning};

/// Crockford's base 32, which leaves out the letters that pass for digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Five levels, each a temple, a puzzle and a riddle.
    Adventure,
    /// One temple.
    Temple(Level),
    /// One puzzle, of a built-in plate.
    Art(Art, BoardSize),
    /// One puzzle, of the player's own picture.
    Picture(BoardSize),
    /// A jigsaw on a [table](crate::Table), of a built-in plate.
    ArtTable(Art, BoardSize, Turning),
    /// A jigsaw on a [table](crate::Table), of the player's own picture.
    PictureTable(BoardSize, Turning),
    /// One temple, in a custom hall.
    Hall(Hall),
}

impl Mode {
    /// Whether the game is of the player's own picture, which its ID and its save do not hold.
    pub fn needs_picture(self) -> bool {
        self.own_picture_size().is_some()
    }

    pub(crate) fn own_picture_size(self) -> Option<BoardSize> {
        match self {
            Self::Picture(size) | Self::PictureTable(size, _) => Some(size),
            _ => None,
        }
    }
}

/// A mode and a seed: all that it takes to play the same game again, on any platform and in any
/// later release.
///
/// ```
/// use puzzle_game::{GameId, Level};
///
/// assert_eq!(GameId::adventure(1_000_000).to_string(), "A-YGJ0");
/// assert_eq!("t5-ygjo".parse(), Ok(GameId::temple(Level::LAST, 1_000_000)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId {
    /// What is being played.
    pub mode: Mode,
    /// Decides every floor, shuffle and riddle.
    pub seed: u64,
}

/// Text that is no [`GameId`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{text:?} is not a game ID such as A-7K3M9Q, T2-7K3M9Q or OWL-6x8-7K3M9Q")]
pub struct ParseGameIdError {
    /// The start of the text.
    pub text: String,
}

impl GameId {
    /// The whole adventure.
    pub fn adventure(seed: u64) -> Self {
        Self {
            mode: Mode::Adventure,
            seed,
        }
    }

    /// A temple alone.
    pub fn temple(level: Level, seed: u64) -> Self {
        Self {
            mode: Mode::Temple(level),
            seed,
        }
    }

    /// A temple alone, in a custom hall.
    pub fn hall(hall: Hall, seed: u64) -> Self {
        Self {
            mode: Mode::Hall(hall),
            seed,
        }
    }

    /// A puzzle of a built-in plate. For your own picture, see
    /// [`Game::with_picture`](crate::Game::with_picture).
    pub fn art(art: Art, size: BoardSize, seed: u64) -> Self {
        Self {
            mode: Mode::Art(art, size),
            seed,
        }
    }

    /// A jigsaw of a built-in plate, on a table. For your own picture, see
    /// [`Game::table_with_picture`](crate::Game::table_with_picture).
    ///
    /// ```
    /// use puzzle_game::{Art, BoardSize, GameId, Turning};
    ///
    /// let id = GameId::table(Art::Owl, BoardSize::new(9, 12)?, Turning::Quarters, 7);
    /// assert_eq!(id.to_string(), "JT-OWL-9x12-7");
    /// # Ok::<(), puzzle_game::BoardError>(())
    /// ```
    pub fn table(art: Art, size: BoardSize, turning: Turning, seed: u64) -> Self {
        Self {
            mode: Mode::ArtTable(art, size, turning),
            seed,
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sized = |name: &str, size: BoardSize| {
            format!("{}-{}x{}", name.to_uppercase(), size.rows(), size.columns())
        };
        let table = |turning| match turning {
            Turning::Upright => "J-".to_owned(),
            Turning::Quarters => "JT-".to_owned(),
        };
        let mode = match self.mode {
            Mode::Adventure => "A".into(),
            Mode::Temple(level) => format!("T{level}"),
            Mode::Hall(hall) => format!(
                "H-{}x{}-{}",
                hall.rows(),
                hall.columns(),
                hall.dark_percent()
            ),
            Mode::Art(art, size) => sized(art.name(), size),
            Mode::Picture(size) => sized("P", size),
            Mode::ArtTable(art, size, turning) => table(turning) + &sized(art.name(), size),
            Mode::PictureTable(size, turning) => table(turning) + &sized("P", size),
        };
        let digit = |place: u32| char::from(DIGITS[(self.seed >> (5 * place)) as usize % 32]);
        let seed: String = (0..=self.seed.max(1).ilog(32)).rev().map(digit).collect();
        f.pad(&format!("{mode}-{seed}"))
    }
}

/// Forgives case, spaces, and `O`, `I` and `L` typed for 0 and 1 in the seed.
impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<Self, ParseGameIdError> {
        let tidy = text
            .replace(char::is_whitespace, "")
            .replace('×', "x")
            .replace(['–', '—'], "-");
        parse(&tidy.to_ascii_lowercase()).ok_or_else(|| ParseGameIdError {
            text: excerpt(text),
        })
    }
}

/// A picture's name and grid, for the classic board or else a table.
fn parse_picture(text: &str, table: Option<Turning>) -> Option<Mode> {
    let (name, size) = text.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    let size = BoardSize::new(rows.parse().ok()?, columns.parse().ok()?).ok()?;
    Some(match (name, table) {
        ("p", None) => Mode::Picture(size),
        ("p", Some(turning)) => Mode::PictureTable(size, turning),
        (_, None) => Mode::Art(name.parse().ok()?, size),
        (_, Some(turning)) => Mode::ArtTable(name.parse().ok()?, size, turning),
    })
}

fn parse_hall(text: &str) -> Option<Hall> {
    let (size, dark_percent) = text.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    Hall::new(
        rows.parse().ok()?,
        columns.parse().ok()?,
        dark_percent.parse().ok()?,
    )
}

fn parse(text: &str) -> Option<GameId> {
    let (mode, seed) = text.rsplit_once('-')?;
    let mode = match mode.split_once('-') {
        None if mode == "a" => Mode::Adventure,
        None => Mode::Temple(Level::new(mode.strip_prefix('t')?.parse().ok()?)?),
        Some(("h", hall)) => Mode::Hall(parse_hall(hall)?),
        Some(("j", picture)) => parse_picture(picture, Some(Turning::Upright))?,
        Some(("jt", picture)) => parse_picture(picture, Some(Turning::Quarters))?,
        Some(_) => parse_picture(mode, None)?,
    };
    let seed = seed.replace('o', "0").replace(['i', 'l'], "1");
    let append = |seed: u64, letter: u8| {
        let digit = DIGITS
            .iter()
            .position(|digit| digit.eq_ignore_ascii_case(&letter))?;
        Some(seed.checked_mul(32)? + digit as u64)
    };
    let seed = seed
        .bytes()
        .try_fold(0, append)
        .filter(|_| !seed.is_empty())?;
    Some(GameId { mode, seed })
}
