use alloc::vec::Vec;
use core::fmt;

use super::solver::Solver;
use super::wedge::Tolerance;
use super::{GridCount, Strips};
use crate::{Fact, Facts, Jigsaw};

/// No grid fits the facts.
///
/// It displays as a sentence that says why.
///
/// ```
/// use jigsaw_catalog::{Fact, Facts, InferError};
///
/// let facts = Facts::from_iter([Fact::Pieces(13), Fact::Rows(3), Fact::Columns(4)]);
/// let Err(InferError::Contradictory(conflict)) = facts.infer() else { panic!() };
/// assert_eq!(conflict.facts(), [Fact::Pieces(13)]);
/// assert_eq!(conflict.to_string(), "no jigsaw has 13 pieces, because 13 is prime");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    facts: Vec<Fact>,
    near_miss: Option<NearMiss>,
    strip: Option<Jigsaw>,
}

/// The only jigsaw that fits a conflict once one fact is set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NearMiss {
    jigsaw: Jigsaw,
    set_aside: usize,
}

impl Conflict {
    /// `facts` must have no solution. Subsets keep the same rule on strips, or `rows 1, border 5`
    /// plus a wrong fact would blame the odd border.
    pub(super) fn find(solver: &Solver, facts: &Facts, strips: Strips) -> Self {
        let given: Vec<Fact> = facts.iter().collect();
        let solve = |facts: &Facts| solver.solve(facts, Tolerance::Rounded, strips);
        let masks = (1..given.len() as u32)
            .flat_map(|size| (1..1u8 << given.len()).filter(move |mask| mask.count_ones() == size));
        let smallest: Facts = masks
            .map(|mask| pick(&given, |index| mask >> index & 1 == 1))
            .find(|subset| solve(subset).is_empty())
            .unwrap_or(*facts);
        let conflicting: Vec<Fact> = smallest.iter().collect();

        // Setting aside a late fact such as the format, or else an early one such as the pieces,
        // tends to leave the rows and columns, which make the plainest argument.
        let mut order: Vec<usize> = (0..conflicting.len()).rev().collect();
        order.sort_by_key(|&index| matches!(conflicting[index], Fact::Rows(_) | Fact::Columns(_)));
        let near_miss = order.into_iter().find_map(|set_aside| {
            let fits = solve(&pick(&conflicting, |index| index != set_aside));
            let jigsaw = (fits.count == GridCount::Finite(1)).then(|| fits.first())??;
            Some(NearMiss { jigsaw, set_aside })
        });
        let strip = solver
            .solve(facts, Tolerance::Rounded, Strips::Allowed)
            .first();
        Self {
            facts: conflicting,
            near_miss,
            strip,
        }
    }

    /// A smallest set of the given facts that no jigsaw satisfies, in the order of
    /// [`Attribute::ALL`](crate::Attribute::ALL).
    #[must_use]
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// A strip that would fit all the given facts, had strips been [allowed](Strips::Allowed).
    #[must_use]
    pub fn strip(&self) -> Option<Jigsaw> {
        self.strip
    }

    fn write_reason(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Fact::{AspectRatio, Border, Columns, Format, Inside, Pieces, Rows};

        if let Some(NearMiss { jigsaw, set_aside }) = self.near_miss {
            let (mut rest, wrong) = (self.facts.clone(), self.facts[set_aside]);
            rest.remove(set_aside);
            let actual = jigsaw.fact(wrong.attribute());
            return match rest[..] {
                [Rows(_), Columns(_)] => write!(f, "{} give {actual}, not {wrong}", List(&rest)),
                _ => write!(
                    f,
                    "only {jigsaw} has {}, and it has {actual}, not {wrong}",
                    List(&rest)
                ),
            };
        }
        write!(f, "no jigsaw has {}", List(&self.facts))?;
        match self.facts[..] {
            [Pieces(1..4) | Border(1..4)] => f.write_str(", because the corners alone are 4"),
            [Pieces(count @ 4..)] => write!(f, ", because {count} is prime"),
            [Border(4..)] => f.write_str(", because a border is always even"),
            [Pieces(pieces), Border(part) | Inside(part)] if part > pieces => {
                f.write_str(", because a part cannot exceed the whole")
            }
            [Pieces(pieces), Rows(side) | Columns(side)] if !pieces.is_multiple_of(side) => {
                write!(f, ", because {side} does not divide {pieces}")
            }
            [Pieces(pieces), Format(crate::Format::Square)] => {
                write!(f, ", because {pieces} is not a square number")
            }
            [Rows(_) | Columns(_), AspectRatio(_)] => {
                f.write_str(", because the other side would not be a whole number above 1")
            }
            [AspectRatio(ratio), Format(_)] => write!(f, ", because {ratio} is {}", ratio.format()),
            [Pieces(pieces), Border(border), Inside(inside)]
                if border.checked_add(inside) != Some(pieces) =>
            {
                write!(f, ", because {border} + {inside} is not {pieces}")
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_reason(f)?;
        match self.strip {
            Some(strip) => write!(f, "; only a strip would fit ({strip})"),
            None => Ok(()),
        }
    }
}

fn pick(facts: &[Fact], keep: impl Fn(usize) -> bool) -> Facts {
    (0..facts.len())
        .filter(|&index| keep(index))
        .map(|index| facts[index])
        .collect()
}

/// Displays as `a, b and c`.
struct List<'a>(&'a [Fact]);

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fact) in self.0.iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{fact}")?;
        }
        Ok(())
    }
}
