//! Room for loose pieces. The first deal comes from here, so its results must never change.

use std::collections::HashSet;

use crate::{BoardSize, Spot};

/// Knobs reach less than 0.3 of a piece, so pieces this far apart never touch.
const PITCH: i32 = Spot::PIECE * 8 / 5;

/// The middle of the frame.
pub(super) fn middle(size: BoardSize) -> Spot {
    let half = |pieces: usize| pieces as i32 * Spot::PIECE / 2;
    Spot::new(half(size.columns()), half(size.rows()))
}

/// The `count` free spots of a lattice that are nearest to `around`, in a block of 4 by 3, listed
/// clockwise from the top. They keep clear of the frame, and of pieces at the `taken` spots.
pub(super) fn free_spots(
    size: BoardSize,
    taken: impl Iterator<Item = Spot>,
    around: Spot,
    count: usize,
) -> Vec<Spot> {
    let middle = middle(size);
    // Cells are counted in pitches from the middle of the frame.
    let cell_before = |spot: Spot| {
        let way = spot - middle;
        Spot::new(way.x.div_euclid(PITCH), way.y.div_euclid(PITCH))
    };
    let spot_of = |cell: Spot| middle + Spot::new(cell.x * PITCH, cell.y * PITCH);
    let touched = |spot: Spot| {
        let cells = [(0, 0), (1, 0), (0, 1), (1, 1)];
        (cells.into_iter())
            .map(move |(x, y)| cell_before(spot) + Spot::new(x, y))
            .filter(move |&cell| spot_of(cell).distance(spot) < PITCH as u32)
    };
    let blocked: HashSet<Spot> = taken.flat_map(touched).collect();
    let is_free = |&cell: &Spot| {
        let (spot, way) = (spot_of(cell), spot_of(cell) - middle);
        let in_frame = way.x.abs() < middle.x + Spot::PIECE && way.y.abs() < middle.y + Spot::PIECE;
        spot.is_on_table() && !in_frame && !blocked.contains(&cell)
    };
    let within = |length: i32| length.clamp(-Spot::LIMIT, Spot::LIMIT) + PITCH / 2;
    let centre = cell_before(Spot::new(within(around.x), within(around.y)));

    // The table has 1.5 million cells, and the frame and the pieces block under 20,000.
    let (mut reach, mut ways) = (1, Vec::new());
    while ways.len() < count {
        reach *= 2;
        let row = |y| (-4 * reach..=4 * reach).map(move |x| Spot::new(x, y));
        let block = (-3 * reach..=3 * reach).flat_map(row);
        ways = block.filter(|&way| is_free(&(centre + way))).collect();
    }
    let remoteness = |way: &Spot| (3 * way.x.abs()).max(4 * way.y.abs());
    ways.sort_by_key(|way| (remoteness(way), way.x * way.x + way.y * way.y));
    ways.truncate(count);
    ways.sort_by_key(|&way| bearing(way));
    ways.into_iter().map(|way| spot_of(centre + way)).collect()
}

/// A whole number that grows with the clockwise angle from straight up.
fn bearing(way: Spot) -> i32 {
    const QUARTER: i32 = 1 << 12;
    let in_quarter = |quarter: u8| {
        let Spot { x, y } = way.turned(4 - quarter);
        (x >= 0 && y < 0).then(|| i32::from(quarter) * QUARTER + x * QUARTER / (x - y))
    };
    (0..4).find_map(in_quarter).unwrap_or(0)
}
