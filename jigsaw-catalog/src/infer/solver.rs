//! From facts to every grid that fits them.
//!
//! With r rows and c columns, both at least 2:
//!
//! ```text
//! pieces = r·c        border = 2(r + c) − 4        inside = (r − 2)(c − 2)
//! ```
//!
//! The strongest facts at hand propose a few grids, a line of them, or the divisors of a count.
//! Each proposed grid is then checked against every fact. A line is proposed only when the
//! aspect ratio and the format are all that is left to check, and is clipped to them.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::Strips;
use super::candidates::{Candidates, GridCount, Source};
use super::factor::divisors;
use super::fan::Fan;
use super::run::Run;
use super::wedge::{Ray, Span, Tolerance, Wedge};
use crate::{Facts, Jigsaw};

/// Every grid that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fits {
    /// Counts the grids too large for a [`Jigsaw`] too.
    pub(super) count: GridCount,
    pub(super) candidates: Candidates,
}

impl Fits {
    pub(super) fn is_empty(&self) -> bool {
        self.count == GridCount::Finite(0)
    }

    pub(super) fn first(&self) -> Option<Jigsaw> {
        match &self.candidates.0 {
            Source::Listed(jigsaws) => jigsaws.last().copied(),
            Source::Runs(runs) => runs.iter().map(|run| run.first()).min(),
            _ => self.candidates.clone().next(),
        }
    }
}

/// Solves one set of facts and its subsets, factoring each count at most once.
#[derive(Default)]
pub(super) struct Solver {
    divisors_of_pieces: OnceCell<Vec<u64>>,
    divisors_of_inside: OnceCell<Vec<u64>>,
}

impl Solver {
    pub(super) fn solve(&self, facts: &Facts, tolerance: Tolerance, strips: Strips) -> Fits {
        let shortest = if strips == Strips::Allowed { 1 } else { 2 };
        let too_short = |side: Option<u64>| side.is_some_and(|side| u128::from(side) < shortest);
        let wedge = Wedge::new(facts, tolerance);
        let Some(wedge) = wedge.filter(|_| !too_short(facts.rows) && !too_short(facts.columns))
        else {
            let candidates = Candidates(Source::Listed(Vec::new()));
            return Fits {
                count: GridCount::Finite(0),
                candidates,
            };
        };
        let mut search = Search {
            facts,
            wedge,
            shortest,
            count: GridCount::Finite(0),
            jigsaws: Vec::new(),
            runs: Vec::new(),
        };
        match (facts.rows, facts.columns) {
            (Some(rows), Some(columns)) => search.propose(rows.into(), columns.into()),
            (Some(rows), None) => search.given_side(Side::Rows, rows),
            (None, Some(columns)) => search.given_side(Side::Columns, columns),
            (None, None) => match (facts.pieces, facts.border, facts.inside) {
                (Some(pieces), Some(border), _) => search.given_border_of(pieces.into(), border),
                (Some(pieces), None, Some(inside)) => {
                    search.given_border_of(pieces.into(), pieces.saturating_sub(inside));
                }
                (None, Some(border), Some(inside)) => {
                    search.given_border_of(u128::from(border) + u128::from(inside), border);
                }
                (Some(pieces), None, None) => {
                    search.given_area(pieces, 0, &self.divisors_of_pieces);
                }
                (None, None, Some(0)) => search.given_no_inside(),
                (None, None, Some(inside)) => {
                    search.given_area(inside, 2, &self.divisors_of_inside);
                }
                (None, Some(border), None) => search.given_border(border),
                (None, None, None) => return search.given_shape(),
            },
        }
        search.finish()
    }
}

#[derive(Clone, Copy)]
enum Side {
    Rows,
    Columns,
}

struct Search<'a> {
    facts: &'a Facts,
    wedge: Wedge,
    /// The least length of a side.
    shortest: u128,
    count: GridCount,
    jigsaws: Vec<Jigsaw>,
    runs: Vec<Run>,
}

impl Search<'_> {
    fn given_side(&mut self, side: Side, length: u64) {
        let known = u128::from(length);
        let others = match (self.facts.pieces, self.facts.border, self.facts.inside) {
            (Some(pieces), ..) => [(pieces / length).into(), 0],
            (_, Some(border), _) if length == 1 => [border.into(), 0],
            // The second is the strip that lies the other way.
            (_, Some(border), _) => [(u128::from(border) / 2 + 2).saturating_sub(known).max(2), 1],
            (.., Some(1..)) if length <= 2 => return,
            (.., Some(inside)) if length > 2 => [u128::from(inside / (length - 2)) + 2, 1],
            _ => return self.line(side, length, self.shortest),
        };
        for other in others {
            match side {
                Side::Rows => self.propose(known, other),
                Side::Columns => self.propose(other, known),
            }
        }
    }

    /// The sides have a known sum and product, so they are the roots of a quadratic.
    fn given_border_of(&mut self, pieces: u128, border: u64) {
        let sum = u128::from(border) / 2 + 2;
        if let Some(discriminant) = (sum * sum).checked_sub(4 * pieces) {
            let short = (sum - discriminant.isqrt()) / 2;
            if short >= 2 {
                self.propose_both_ways(short, sum - short);
            }
        }
        self.propose_both_ways(1, pieces);
    }

    /// `area` is (r − margin)(c − margin).
    fn given_area(&mut self, area: u64, margin: u128, known_divisors: &OnceCell<Vec<u64>>) {
        if let Some(Ray { rows, columns }) = self.wedge.ray() {
            // The grid is the ray's times some k, where k − margin ≤ √(area ÷ rows·columns) ≤ k.
            if rows.max(columns) <= u128::from(area) + margin {
                let least = (u128::from(area) / rows.saturating_mul(columns)).isqrt();
                (least..=least + margin).for_each(|k| self.propose(k * rows, k * columns));
            }
            return;
        }
        let divisors = known_divisors.get_or_init(|| divisors(area));
        for (&rows, &columns) in divisors.iter().zip(divisors.iter().rev()) {
            self.propose(u128::from(rows) + margin, u128::from(columns) + margin);
        }
    }

    fn given_no_inside(&mut self) {
        for thin in self.shortest..=2 {
            self.line(Side::Rows, thin as u64, thin);
            self.line(Side::Columns, thin as u64, thin + 1);
        }
    }

    fn given_border(&mut self, border: u64) {
        self.propose_both_ways(1, border.into());
        if border.is_multiple_of(2) {
            let sum = border / 2 + 2;
            let rows = self
                .wedge
                .rows_for_sum(sum)
                .at_least(2)
                .at_most((sum - 2).into());
            self.count = self.count.plus(rows.len());
            self.runs
                .extend(Run::with_sum(sum, rows).into_iter().flatten());
        }
    }

    fn given_shape(self) -> Fits {
        let source = match self.wedge.ray() {
            Some(Ray { rows, columns }) => {
                let least = self.shortest.div_ceil(rows.min(columns));
                let run = narrow(rows, columns).and_then(|unit| Run::multiples(unit, least));
                Source::EndlessRuns(run.into_iter().collect())
            }
            None => Source::Fan(Fan::new(self.wedge, self.shortest)),
        };
        Fits {
            count: GridCount::Endless,
            candidates: Candidates(source),
        }
    }

    /// Adds the grids with one side of this length and the other of at least `least`.
    fn line(&mut self, side: Side, length: u64, least: u128) {
        let other: Span = match side {
            Side::Rows => self.wedge.columns_for(length),
            Side::Columns => self.wedge.rows_for(length),
        }
        .at_least(least);
        self.count = self.count.plus(other.len());
        self.runs.extend(match side {
            Side::Rows => Run::with_rows(length, other),
            Side::Columns => Run::with_columns(other, length),
        });
    }

    fn propose_both_ways(&mut self, short: u128, long: u128) {
        self.propose(short, long);
        if short != long {
            self.propose(long, short);
        }
    }

    /// Adds a grid if every fact holds for it. Both sides must be below 2^66.
    fn propose(&mut self, rows: u128, columns: u128) {
        let pieces = rows.saturating_mul(columns);
        let inside = rows
            .saturating_sub(2)
            .saturating_mul(columns.saturating_sub(2));
        let border = if inside == 0 {
            pieces
        } else {
            2 * (rows + columns) - 4
        };
        let holds = |fact: Option<u64>, value| fact.is_none_or(|fact| u128::from(fact) == value);
        if rows.min(columns) >= self.shortest
            && holds(self.facts.rows, rows)
            && holds(self.facts.columns, columns)
            && holds(self.facts.pieces, pieces)
            && holds(self.facts.border, border)
            && holds(self.facts.inside, inside)
            && self.wedge.contains(rows, columns)
        {
            self.count = self.count.plus(Some(1));
            self.jigsaws.extend(narrow(rows, columns));
        }
    }

    fn finish(mut self) -> Fits {
        let source = if self.runs.is_empty() {
            self.jigsaws.sort_unstable_by(|a, b| b.cmp(a));
            Source::Listed(self.jigsaws)
        } else if self.count == GridCount::Endless {
            Source::EndlessRuns(self.runs)
        } else {
            self.runs.extend(self.jigsaws.into_iter().map(Run::single));
            Source::Runs(self.runs)
        };
        Fits {
            count: self.count,
            candidates: Candidates(source),
        }
    }
}

fn narrow(rows: u128, columns: u128) -> Option<Jigsaw> {
    Jigsaw::new(rows.try_into().ok()?, columns.try_into().ok()?)
}
