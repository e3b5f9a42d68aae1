//! A few numbers that stand for a whole map, to check one engine's answer against another's.

use floor_solver::Farthest;

/// The gist of a map of distances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    /// The greatest distance.
    pub greatest: u64,
    /// How many tiles have it.
    pub count: u64,
    /// The index of the first of them.
    pub first: u64,
    /// The sum of all distances.
    pub sum: u64,
}

impl Digest {
    /// Sums up `distances`, which are in reading order.
    pub fn of<T: Copy + Ord + Into<u64>>(distances: &[T]) -> Self {
        let Some(greatest) = distances.iter().copied().max() else {
            return Self::default();
        };
        Self {
            greatest: greatest.into(),
            count: distances
                .iter()
                .filter(|&&distance| distance == greatest)
                .count() as u64,
            first: distances
                .iter()
                .take_while(|&&distance| distance != greatest)
                .count() as u64,
            sum: distances.iter().map(|&distance| distance.into()).sum(),
        }
    }

    /// Whether `other` is of the same map, give or take the rounding of 32-bit floats.
    pub fn is_close_to(&self, other: &Self) -> bool {
        let close = |ours: u64, theirs: u64| ours.abs_diff(theirs) <= ours / 1_000_000;
        close(self.greatest, other.greatest) && close(self.sum, other.sum)
    }

    /// Whether `farthest`, on a floor this wide, names the tiles at the greatest distance.
    pub fn bears_out(&self, farthest: &Farthest, columns: usize) -> bool {
        farthest.plates().is_some_and(|plates| {
            let first = plates.first().row as u64 * columns as u64 + plates.first().column as u64;
            (plates.distance(), plates.count(), first) == (self.greatest, self.count, self.first)
        })
    }
}
