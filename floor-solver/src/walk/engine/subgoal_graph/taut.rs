//! Which turns at a corner are taut (Oh and Leong, 2017). No shortest route takes another.

use crate::grid::SquareMoves;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::{Ruler, Spot};

/// The eight steps, clockwise.
const RING: [Spot; 8] = [
    Spot::new(-1, -1),
    Spot::new(-1, 0),
    Spot::new(-1, 1),
    Spot::new(0, 1),
    Spot::new(1, 1),
    Spot::new(1, 0),
    Spot::new(1, -1),
    Spot::new(0, -1),
];

/// The one or two kinds of step that an edge is made of, as a bit for each place in the ring.
#[derive(Clone, Copy)]
pub(super) struct Steps(u8);

impl Steps {
    /// `offset` is not zero.
    #[inline]
    pub(super) fn of(offset: Spot, moves: SquareMoves) -> Self {
        const BITS: [u8; 9] = [1, 2, 4, 128, 0, 8, 64, 32, 16];
        let [first, second] = offset.runs(moves);
        let bit = |step: Spot| BITS[(step.row * 3 + step.column + 4) as usize];
        Self(bit(first.signum()) | bit(second.signum()))
    }

    fn places(self) -> [usize; 2] {
        [self.0.trailing_zeros() as usize, self.0.ilog2() as usize]
    }
}

/// What is known of the turns at one corner.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// For each step that arrives, the steps on that a shorter way cuts off.
    slack: [u8; 8],
    /// A place in the ring that is dark.
    dark: u8,
}

impl Turns {
    pub(super) fn at(firm: &Scans, moves: SquareMoves, tile: Spot) -> Self {
        let is_firm = RING.map(|step| firm.is_firm(tile + step));
        let ruler = Ruler::coarse(moves);
        let is_slack = |arrival: usize, turn: usize| {
            let (last, next) = (RING[arrival], RING[(arrival + turn) % 8]);
            // A right angle between straight steps is cut off only through the tile inside it.
            let rounds_corner = match (moves, turn) {
                _ if last.is_diagonal() => false,
                (SquareMoves::Octile, 2) => !is_firm[(arrival + 3) % 8],
                (SquareMoves::Octile, 6) => !is_firm[(arrival + 5) % 8],
                (SquareMoves::King | SquareMoves::Rook | SquareMoves::Octile, _) => false,
            };
            ruler.measure(last + next) < ruler.measure(last) + ruler.measure(next) && !rounds_corner
        };
        let mut slack = [0; 8];
        for (arrival, slack) in slack.iter_mut().enumerate() {
            for turn in 2..7 {
                *slack |= u8::from(is_slack(arrival, turn)) << ((arrival + turn) % 8);
            }
        }
        let dark = is_firm.iter().position(|is_firm| !is_firm).unwrap_or(0) as u8;
        Self { slack, dark }
    }

    /// Orders the edges that leave clockwise from the obstacle, so that those which may follow
    /// any one arrival lie together.
    pub(super) fn bearing(self, steps: Steps) -> usize {
        let [low, high] = steps.places();
        let across_the_seam = if high - low > 4 { 8 } else { 0 };
        (low + high + across_the_seam + 16 - 2 * usize::from(self.dark)) % 16
    }

    /// An edge can take its steps in any order, so each of one's may meet each of the other's.
    pub(super) fn allow_after(self, arrival: Steps) -> impl Fn(&Steps) -> bool + Copy {
        let [low, high] = arrival.places();
        let barred = self.slack[low] | self.slack[high];
        move |onward| onward.0 & barred == 0
    }
}
