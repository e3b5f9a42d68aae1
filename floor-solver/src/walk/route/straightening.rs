//! Makes a cheapest route look natural. Where a straight or once-bent line costs no more than a few
//! of its runs, and is shorter on the ground or has fewer turns, it takes their place.

use super::Route;
use super::digital_lines::{price_of, runs, straight};
use super::laying::put;
use super::way::Waypoint;
use crate::walk::Moves;
use crate::walk::engine::geometry::Spot;
use crate::walk::ground::{Lengths, Terrain};

/// The most runs that one line replaces at a time.
const MOST_RUNS: usize = 5;

/// The start, the offset and the price of the last few runs, each of which is looked at many times.
type KnownPrices = [(Spot, Spot, u64); MOST_RUNS];

impl Route {
    pub(super) fn straighten_over(&mut self, terrain: &impl Terrain) {
        self.straighten(|from, run| price_of(terrain, from, straight(from, run)));
    }

    /// `price` says what a straight run from a point costs, if it is open.
    #[inline]
    fn straighten(&mut self, price: impl Fn(Spot, Spot) -> Option<u64>) {
        let (waypoints, mut kept) = (&mut self.waypoints[..], 0);
        let mut known = KnownPrices::default();
        for index in 0..waypoints.len() {
            let end = waypoints[index];
            kept = put(waypoints, kept, end);
            while let Some((replaced, bend)) =
                shortcut(self.moves, &waypoints[..kept], &mut known, &price)
            {
                kept = put(
                    waypoints,
                    kept - replaced,
                    Waypoint {
                        at: bend,
                        is_leap: false,
                    },
                );
                kept = put(waypoints, kept, end);
            }
        }
        self.waypoints.truncate(kept);
    }
}

/// How many of the last runs a better line can replace, and where that bends.
#[inline(always)]
fn shortcut(
    moves: Moves,
    waypoints: &[Waypoint],
    known: &mut KnownPrices,
    price: &impl Fn(Spot, Spot) -> Option<u64>,
) -> Option<(usize, Spot)> {
    let on_the_ground = if moves.on_squares().is_some() {
        Lengths::TRUE
    } else {
        Lengths::STEPS
    };
    let length = |lengths: Lengths, run: Spot| {
        run.chebyshev() as u64
            * u64::from(if run.is_diagonal() {
                lengths.diagonal
            } else {
                lengths.straight
            })
    };
    let (end, mut distance, mut cost) = (waypoints.last()?.at, 0, 0);
    let pairs = waypoints
        .windows(2)
        .rev()
        .take_while(|pair| !pair[1].is_leap);
    for (count, pair) in (1..=MOST_RUNS).zip(pairs) {
        let (start, run) = (pair[0].at, pair[1].at - pair[0].at);
        distance += length(on_the_ground, run);
        let slot = &mut known[(waypoints.len() - count) % MOST_RUNS];
        if (slot.0, slot.1) != (start, run) {
            *slot = (start, run, price(start, run)?);
        }
        cost += slot.2;
        let [one, other] = runs(moves, end - start);
        if count > 2 || length(on_the_ground, one) + length(on_the_ground, other) < distance {
            let is_as_cheap = |&[first, second]: &[Spot; 2]| {
                let total = price(start, first)
                    .and_then(|so_far| Some(so_far + price(start + first, second)?));
                total.is_some_and(|total| total <= cost)
            };
            let orders = 1 + usize::from(one != Spot::ZERO && other != Spot::ZERO);
            if let Some([first, _]) = [[one, other], [other, one]]
                .into_iter()
                .take(orders)
                .find(is_as_cheap)
            {
                return Some((count, start + first));
            }
        }
    }
    None
}
