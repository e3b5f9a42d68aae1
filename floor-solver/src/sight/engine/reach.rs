//! Which tiles a viewer's radius and cone take in. They change no shadow.

use super::cone::Wedge;
use crate::grid::lattice::{Offset, Sector};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sight) enum Outline {
    Round,
    Square,
    Diamond,
    Hexagon,
    RoundOfHexes,
}

impl Outline {
    #[inline(always)]
    pub(super) fn holds(self, radius: u32, (down, right): Offset) -> bool {
        let (limit, squared) = (i64::from(radius), u64::from(radius).pow(2));
        match self {
            Self::Round => (down.pow(2) + right.pow(2)) as u64 <= squared,
            Self::Square => down.abs().max(right.abs()) <= limit,
            Self::Diamond => down.abs() + right.abs() <= limit,
            Self::Hexagon => down.abs().max(right.abs()).max((down + right).abs()) <= limit,
            Self::RoundOfHexes => (down * (down + right) + right.pow(2)) as u64 <= squared,
        }
    }

    /// The last offset that it holds in a quadrant's row, at a `depth` within the radius.
    #[inline(always)]
    pub(super) fn half_width(self, radius: u32, depth: i64) -> i64 {
        match self {
            Self::Round => (u64::from(radius).pow(2) - depth.pow(2) as u64).isqrt() as i64,
            Self::Diamond => i64::from(radius) - depth,
            _ => radius.into(),
        }
    }
}

pub(in crate::sight) struct Reach {
    pub(in crate::sight) radius: u32,
    pub(in crate::sight) outline: Outline,
    pub(in crate::sight) cone: Option<[Wedge; 2]>,
}

impl Reach {
    #[inline(always)]
    pub(in crate::sight) fn covers(&self, offset: Offset) -> bool {
        let holds = |wedge: &Wedge| wedge.contains(offset.0, offset.1);
        self.outline.holds(self.radius, offset)
            && (self.cone.as_ref()).is_none_or(|wedges| wedges.iter().any(holds))
    }

    pub(super) fn misses(&self, sector: Sector) -> bool {
        (self.cone).is_some_and(|wedges| wedges.iter().all(|wedge| wedge.misses(sector.steps)))
    }

    /// A depth up to which it covers every tile, and one past which it covers none.
    pub(super) fn depths(&self) -> (i64, i64) {
        let radius = i64::from(self.radius);
        let (all, any) = match self.outline {
            Outline::Round => (radius * 7 / 10, radius),
            Outline::Diamond => (radius / 2, radius),
            Outline::Square | Outline::Hexagon => (radius, radius),
            Outline::RoundOfHexes => (radius, radius * 7 / 6),
        };
        (if self.cone.is_some() { 0 } else { all }, any)
    }
}
