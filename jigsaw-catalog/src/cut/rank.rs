//! Ranking grids by how near they come to a count and how square their pieces are.
//!
//! With `miss` the factor by which the count is off, and `stretch` a piece's long side over its
//! short one, a grid costs `miss^weight · stretch`. Only IEEE multiplication and division are
//! used, so the order is the same on every platform.

use alloc::vec::Vec;

use crate::Jigsaw;

/// The most grids that one call ranks.
pub(super) const MAX_RANKED: usize = 1000;

/// What to rank grids for.
#[derive(Clone, Copy)]
pub(super) struct Ranking {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) max_rows: u64,
    pub(super) max_columns: u64,
    pub(super) pieces: u64,
    /// How much more the count matters than the shape of a piece; at least 2.
    pub(super) weight: u32,
    pub(super) shortfall: Shortfall,
}

/// What to make of a grid with fewer pieces than asked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shortfall {
    Accepted,
    /// Makers round down on the box far more often than up.
    Unlikely,
    Refused,
}

impl Ranking {
    /// The `limit` cheapest grids with both sides at least 2.
    ///
    /// ```text
    /// for each number of rows, going outwards from the ideal:
    ///     stop once no grid with these rows can beat the worst one kept
    ///     try the `limit` numbers of columns on either side of pieces ÷ rows
    /// ```
    pub(super) fn best(self, limit: usize) -> Vec<Jigsaw> {
        let limit = limit.min(MAX_RANKED);
        if self.height > self.width {
            // Walking the short side keeps the walk short for very tall pictures.
            let wide = Self {
                width: self.height,
                height: self.width,
                max_rows: self.max_columns,
                max_columns: self.max_rows,
                ..self
            };
            let grids = wide.best(limit).into_iter();
            return grids
                .filter_map(|grid| Jigsaw::new(grid.columns(), grid.rows()))
                .collect();
        }
        if limit == 0 || self.max_rows < 2 || self.max_columns < 2 {
            return Vec::new();
        }
        let ideal_squared = self.pieces as f64 * self.height / self.width;
        let ideal = (ideal_squared as u64).isqrt().clamp(2, self.max_rows);
        let mut kept: Vec<(f64, Jigsaw)> = Vec::new();
        let mut try_rows = |rows: u64| {
            // miss · stretch is at least this, whatever the columns. The margin is for rounding.
            let floor = spread(rows as f64 * rows as f64, ideal_squared) * (1.0 - 1e-9);
            if kept.get(limit - 1).is_some_and(|&(worst, _)| worst < floor) {
                return false;
            }
            kept.extend(
                self.grids_with(rows, limit as u64)
                    .map(|grid| (self.cost(grid), grid)),
            );
            kept.sort_by(cheaper);
            kept.truncate(limit);
            true
        };
        let (mut down, mut up) = ((2..=ideal).rev(), ideal + 1..=self.max_rows);
        let (mut going_down, mut going_up) = (true, true);
        while going_down || going_up {
            going_down = going_down && down.next().is_some_and(&mut try_rows);
            going_up = going_up && up.next().is_some_and(&mut try_rows);
        }
        kept.into_iter().map(|(_, grid)| grid).collect()
    }

    /// The `limit` cheapest of `grids`.
    pub(super) fn best_of(self, grids: impl Iterator<Item = Jigsaw>, limit: usize) -> Vec<Jigsaw> {
        let mut costed: Vec<_> = grids
            .filter(|grid| grid.rows() <= self.max_rows && grid.columns() <= self.max_columns)
            .map(|grid| (self.cost(grid), grid))
            .collect();
        costed.sort_by(cheaper);
        costed
            .into_iter()
            .take(limit.min(MAX_RANKED))
            .map(|(_, grid)| grid)
            .collect()
    }

    /// The count outweighs the shape, so the cost rises both ways from pieces ÷ rows.
    fn grids_with(self, rows: u64, reach: u64) -> impl Iterator<Item = Jigsaw> {
        let enough = self.pieces.div_ceil(rows);
        let middle = enough.clamp(2, self.max_columns);
        let least = match self.shortfall {
            Shortfall::Refused => enough,
            _ => middle.saturating_sub(reach),
        };
        (least.max(2)..=(middle + reach).min(self.max_columns))
            .filter_map(move |columns| Jigsaw::new(rows, columns))
    }

    fn cost(self, grid: Jigsaw) -> f64 {
        let mut miss = spread(grid.pieces() as f64, self.pieces as f64);
        if self.shortfall == Shortfall::Unlikely && grid.pieces() < self.pieces {
            miss = miss * miss * 1.025;
        }
        let stretch = spread(
            self.width * grid.rows() as f64,
            self.height * grid.columns() as f64,
        );
        (0..self.weight).fold(stretch, |cost, _| cost * miss)
    }
}

fn cheaper(a: &(f64, Jigsaw), b: &(f64, Jigsaw)) -> core::cmp::Ordering {
    a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))
}

/// The larger over the smaller.
pub(super) fn spread(a: f64, b: f64) -> f64 {
    a.max(b) / a.min(b)
}
