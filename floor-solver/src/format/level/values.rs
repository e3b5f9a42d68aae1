use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::format::doubt::MOST_LISTED;

/// A set of the whole numbers in a CSV file or a layer. Any array, range or iterator of them
/// converts to one, and so does a list as people type it.
///
/// ```
/// use floor_solver::format::Values;
///
/// let typed: Values = "-1, 4-6".parse()?;
/// assert_eq!(typed, Values::from([-1, 4, 5, 6]));
/// assert!(typed.contains(5));
/// # Ok::<(), floor_solver::format::ValuesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values {
    /// The first and last of each, in order, and with gaps between them.
    runs: Vec<(i64, i64)>,
}

/// A text is not a list of [`Values`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected whole numbers or rising ranges between commas, such as 0,4-9")]
#[non_exhaustive]
pub struct ValuesError;

impl Values {
    /// Whether `value` is in the set.
    pub fn contains(&self, value: i64) -> bool {
        let index = self.runs.partition_point(|&(_, last)| last < value);
        (self.runs.get(index)).is_some_and(|&(first, _)| first <= value)
    }

    fn of_runs(mut runs: Vec<(i64, i64)>) -> Self {
        runs.sort_unstable();
        runs.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1.saturating_add(1);
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
        Self { runs }
    }
}

impl<I: IntoIterator<Item = i64>> From<I> for Values {
    fn from(values: I) -> Self {
        let mut runs: Vec<(i64, i64)> = Vec::new();
        for value in values {
            match runs.last_mut() {
                Some((_, last)) if last.checked_add(1) == Some(value) => *last = value,
                _ => runs.push((value, value)),
            }
        }
        Self::of_runs(runs)
    }
}

impl FromStr for Values {
    type Err = ValuesError;

    fn from_str(list: &str) -> Result<Self, ValuesError> {
        let run = |item: &str| {
            let item = item.trim();
            // A first hyphen is a minus sign.
            let (first, last) = match item.match_indices('-').find(|&(at, _)| at > 0) {
                Some((at, _)) => (&item[..at], &item[at + 1..]),
                None => (item, item),
            };
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (first <= last).then_some((first, last))
        };
        let runs: Option<_> = list.split(',').map(run).collect();
        runs.map(Self::of_runs).ok_or(ValuesError)
    }
}

/// The first few of the different values in a file, for a message.
#[derive(Debug, Default)]
pub(super) struct Seen(BTreeSet<i64>);

impl Seen {
    pub(super) fn add(&mut self, value: i64) {
        if self.0.len() <= MOST_LISTED {
            self.0.insert(value);
        }
    }

    pub(super) fn list(&self) -> Vec<i64> {
        self.0.iter().copied().collect()
    }
}
