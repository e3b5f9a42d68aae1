//! Every grid in a wedge of ratios, by rising pieces, however thin the wedge is.
//!
//! ```text
//! take the wedge's smallest grid
//! its multiples form a ray, which splits the wedge in two
//! go on with whichever ray or wedge now has the smallest grid
//! ```

use alloc::collections::BTreeMap;

use num_integer::gcd;

use super::{run::Run, wedge::Wedge};
use crate::Jigsaw;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fan {
    /// The least length of a side.
    shortest: u128,
    /// Parts that do not overlap, each under the pieces and sides of its smallest grid.
    parts: BTreeMap<(u64, Jigsaw), Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Ray(Run),
    Wedge(Wedge),
}

impl Fan {
    pub(super) fn new(wedge: Wedge, shortest: u128) -> Self {
        let mut fan = Self {
            shortest,
            parts: BTreeMap::new(),
        };
        fan.add_wedge(wedge);
        fan
    }

    fn add_wedge(&mut self, wedge: Wedge) {
        if let Some(first) = self.smallest(wedge) {
            self.parts
                .insert((first.pieces(), first), Part::Wedge(wedge));
        }
    }

    fn smallest(&self, wedge: Wedge) -> Option<Jigsaw> {
        let simplest = wedge.simplest()?;
        if self.shortest == 1 || !simplest.is_strip() {
            return Some(simplest);
        }
        // The strip's double is in the wedge, so the smallest true jigsaw has a side of 2 as well.
        if simplest.rows() == 1 {
            Jigsaw::new(2, wedge.columns_for(2).least.max(2).try_into().ok()?)
        } else {
            Jigsaw::new(wedge.rows_for(2).least.max(2).try_into().ok()?, 2)
        }
    }
}

impl Iterator for Fan {
    type Item = Jigsaw;

    fn next(&mut self) -> Option<Jigsaw> {
        let ((_, jigsaw), part) = self.parts.pop_first()?;
        let ray = match part {
            Part::Ray(run) => run.rest(),
            Part::Wedge(wedge) => {
                wedge
                    .without(jigsaw)
                    .into_iter()
                    .flatten()
                    .for_each(|side| self.add_wedge(side));
                let scale = gcd(jigsaw.rows(), jigsaw.columns());
                Jigsaw::new(jigsaw.rows() / scale, jigsaw.columns() / scale)
                    .and_then(|unit| Run::multiples(unit, u128::from(scale) + 1))
            }
        };
        if let Some(run) = ray {
            self.parts
                .insert((run.first().pieces(), run.first()), Part::Ray(run));
        }
        Some(jigsaw)
    }
}
