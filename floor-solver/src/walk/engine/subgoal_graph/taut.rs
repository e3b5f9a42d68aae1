//! Which turns at a corner are taut (Oh and Leong, 2017). No shortest route takes another.

use crate::grid::SquareMoves;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;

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

/// One of 16 points of the compass: twice a step's place in the ring, or halfway between the two
/// kinds of step that an edge is made of.
#[derive(Clone, Copy)]
pub(super) struct Heading(u8);

impl Heading {
    pub(super) const COUNT: usize = 16;

    pub(super) fn all() -> [Self; Self::COUNT] {
        core::array::from_fn(|point| Self(point as u8))
    }

    /// `offset` is not zero.
    #[inline(always)]
    pub(super) fn of(offset: Spot, moves: SquareMoves) -> Self {
        // By the signs of the row and the column, for an offset that is wide, square or tall.
        const POINTS: [[u8; 9]; 3] = [
            [15, 2, 5, 14, 0, 6, 13, 10, 7],
            [0, 2, 4, 14, 0, 6, 12, 10, 8],
            [1, 2, 3, 14, 0, 6, 11, 10, 9],
        ];
        let (sign, size) = (offset.signum(), offset.abs());
        let shape = (size.row - size.column).signum() * i32::from(moves != SquareMoves::Rook);
        Self(POINTS[(shape + 1) as usize][(sign.row * 3 + sign.column + 4) as usize])
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}

/// What is known of the turns at one corner.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// The right angles that are taut, as a bit for each step that arrives.
    clockwise: u8,
    anticlockwise: u8,
    /// A heading that leads into the obstacle.
    dark: Heading,
}

impl Turns {
    pub(super) fn at(firm: &Scans, moves: SquareMoves, tile: Spot) -> Self {
        const STRAIGHT: u8 = 0b1010_1010;
        let is_dark = |place: usize| u8::from(!firm.is_firm(tile + RING[place])) << place;
        let dark: u8 = (0..RING.len()).map(is_dark).sum();
        // A right angle is cut off unless the tile inside it is dark. A king cuts off straight
        // steps even then, and a rook never can.
        let taut = |inside: u32| match moves {
            SquareMoves::King => dark.rotate_right(inside) & !STRAIGHT,
            SquareMoves::Octile => dark.rotate_right(inside) & STRAIGHT,
            SquareMoves::Rook => STRAIGHT,
        };
        Self {
            clockwise: taut(3),
            anticlockwise: taut(5),
            dark: Heading(2 * (dark.trailing_zeros() % 8) as u8),
        }
    }

    /// Orders the edges that leave clockwise from the obstacle, so that those which may follow
    /// any one arrival lie together.
    pub(super) fn bearing(self, heading: Heading) -> usize {
        Heading(heading.0.wrapping_sub(self.dark.0)).index()
    }

    /// A bit for each bearing that may follow `arrival`. An edge can take its steps in any order,
    /// so both kinds must allow it.
    pub(super) fn bearings_after(self, Heading(arrival): Heading) -> u16 {
        // Headings clockwise from the step's own: within 45°, and on to 90° each way.
        const GENTLE: u16 = 0b1100_0000_0000_0111;
        const CLOCKWISE: u16 = 0b0000_0000_0001_1000;
        const ANTICLOCKWISE: u16 = 0b0011_0000_0000_0000;
        let after_step = |place: u8| {
            let allows = |turns: u8| u16::from(turns >> (place % 8) & 1);
            let wide =
                allows(self.clockwise) * CLOCKWISE + allows(self.anticlockwise) * ANTICLOCKWISE;
            (GENTLE | wide).rotate_left(2 * u32::from(place))
        };
        (after_step(arrival / 2) & after_step(arrival.div_ceil(2))).rotate_right(self.dark.0.into())
    }
}
