//! Shadowcasting a tile at a time, on any board.
//!
//! A ray is in one tile at each depth, so it walks by the two steps of its sector. A dark tile stops
//! the rays that are in it, and a thin wall or a closed corner those that take one step.

mod steps;

use alloc::vec::Vec;

use super::canvas::Canvas;
use super::obstacles::Obstacles;
use super::ray::{Beam, Ray};
use super::reach::Reach;
use crate::grid::lattice::{Offset, Sector};
use crate::grid::{GridView, Moves, words};
use crate::support::memory;
use crate::{HexLayout, Position, SizeError};

/// Paints what is seen from `eye`, but for its own tile.
pub(in crate::sight) fn cast(
    obstacles: &Obstacles,
    eye: Position,
    reach: &Reach,
    waiting: &mut Vec<Beam>,
    canvas: &mut Canvas,
) -> Result<(), SizeError> {
    // Each is compiled apart, which makes finding a tile a few instructions.
    macro_rules! on {
        ($moves:expr) => {
            Eye::new(obstacles, eye, $moves).paint(reach, waiting, canvas)
        };
    }
    match obstacles.moves() {
        Moves::Hex(HexLayout::OddR) => on!(Moves::Hex(HexLayout::OddR)),
        Moves::Hex(HexLayout::EvenR) => on!(Moves::Hex(HexLayout::EvenR)),
        Moves::Hex(HexLayout::OddQ) => on!(Moves::Hex(HexLayout::OddQ)),
        Moves::Hex(HexLayout::EvenQ) => on!(Moves::Hex(HexLayout::EvenQ)),
        _ => on!(Moves::King),
    }
}

/// Whether `target`, which is another tile of the floor, is seen from `eye`.
pub(in crate::sight) fn is_seen(
    obstacles: &Obstacles,
    eye: Position,
    reach: &Reach,
    target: Position,
) -> bool {
    let mut ways = (obstacles.board.short_ways(eye, target)).filter(|&way| reach.covers(way));
    match obstacles.floor.is_firm(target) {
        true => ways.any(|way| {
            obstacles
                .lines(eye, way)
                .any(|line| obstacles.is_clear(&line))
        }),
        false => ways.any(|way| touches(obstacles, eye, way)),
    }
}

/// Whether any light from `eye` touches the dark tile at `way`.
fn touches(obstacles: &Obstacles, eye: Position, way: Offset) -> bool {
    let eye = Eye::new(obstacles, eye, obstacles.moves());
    let mut is_touched = false;
    for sector in eye.sectors() {
        if let Some((depth, across)) = sector.depth_and_across(way) {
            let low = match across {
                0 => Ray::STRAIGHT,
                _ => Ray::aimed_before(across, depth),
            };
            let rays = (low, Ray::aimed_before(across + 1, depth));
            // Light under a tile wide is seldom split, so this seldom allocates, and then little.
            let _ = eye.follow(sector, rays, depth, &mut Vec::new(), |_, offset, _| {
                is_touched |= offset == way;
            });
        }
    }
    is_touched
}

#[inline(always)]
fn is_dark(bits: GridView<'_>, tile: Position) -> bool {
    let word = bits.words()[tile.row * bits.stride() + tile.column / words::BITS];
    word >> (tile.column % words::BITS) & 1 == 1
}

struct Eye<'a> {
    obstacles: &'a Obstacles,
    moves: Moves,
    position: Position,
    /// The first row of the eye's level, and the eye's point on that level's lattice.
    top: usize,
    origin: Offset,
}

impl<'a> Eye<'a> {
    #[inline(always)]
    fn new(obstacles: &'a Obstacles, position: Position, moves: Moves) -> Self {
        let row = obstacles.row_on_level(position);
        Self {
            obstacles,
            moves,
            position,
            top: position.row - row,
            origin: moves.lattice(row as i64, position.column as i64),
        }
    }

    /// On squares, the first step of each is the straight one.
    #[inline(always)]
    fn sectors(&self) -> impl Iterator<Item = Sector> + use<> {
        self.moves.sectors().map(|mut sector| {
            if sector.steps[0].0 * sector.steps[0].1 != 0 {
                sector.steps.reverse();
            }
            sector
        })
    }

    #[inline(always)]
    fn paint(
        &self,
        reach: &Reach,
        waiting: &mut Vec<Beam>,
        canvas: &mut Canvas,
    ) -> Result<(), SizeError> {
        let board = &self.obstacles.board;
        let (covered, deepest) = reach.depths();
        let covered = covered.min(board.shortest_lap() / 2);
        for sector in self.sectors().filter(|&sector| !reach.misses(sector)) {
            let rays = (Ray::STRAIGHT, Ray::aimed_before(2, 1));
            self.follow(
                sector,
                rays,
                deepest,
                waiting,
                #[inline(always)]
                |depth, offset, tile| {
                    if depth <= covered || reach.covers(offset) && board.is_short_way(offset, 0) {
                        canvas.paint_tile(tile);
                    }
                },
            )?;
        }
        Ok(())
    }

    /// `None` where light ends: off the level, or well past half way round it.
    #[inline(always)]
    fn tile(&self, offset: Offset) -> Option<Position> {
        let board = &self.obstacles.board;
        let point = (self.origin.0 + offset.0, self.origin.1 + offset.1);
        let (row, column) = self.moves.row_and_column(point);
        if (row as u64) < board.level_rows() as u64 && (column as u64) < board.columns() as u64 {
            return Some(Position::new(self.top + row as usize, column as usize));
        }
        self.tile_past_edge(offset)
    }

    #[inline(never)]
    fn tile_past_edge(&self, offset: Offset) -> Option<Position> {
        let board = &self.obstacles.board;
        (board.is_short_way(offset, 2)).then(|| board.shift(self.position, offset))?
    }

    /// Follows the light between two rays from the eye, and shows `see` the depth, offset and
    /// position of each tile seen.
    #[inline(always)]
    fn follow(
        &self,
        sector: Sector,
        (low, high): (Ray, Ray),
        deepest: i64,
        waiting: &mut Vec<Beam>,
        mut see: impl FnMut(i64, Offset, Position),
    ) -> Result<(), SizeError> {
        let bits = self.obstacles.floor.bits.view();
        let (stops_steps, side) = (self.obstacles.stops_steps(), sector.side());
        let (mut depth, mut low, mut high) = (0, low, high);
        waiting.clear();
        loop {
            let mut is_lit = depth < deepest;
            if is_lit && stops_steps {
                is_lit = self.narrow(sector, depth, (&mut low, &mut high), waiting)?;
            }
            if is_lit {
                depth += 1;
                low.advance();
                high.advance();
                let (first, last) = (low.first_touched(), high.last_touched());
                let centres = low.first_centre()..high.last_centre() + 1;
                let mut offset = sector.offset(depth, first);
                // The first tile of the latest run of clear ones, and the tile after that run.
                let (mut gap, mut gap_end) = (first, first);
                for across in first..last + 1 {
                    let mut is_clear = false;
                    if let Some(tile) = self.tile(offset) {
                        is_clear = !is_dark(bits, tile);
                        if !is_clear || centres.contains(&across) {
                            see(depth, offset, tile);
                        }
                    }
                    if is_clear {
                        if gap_end < across {
                            if gap < gap_end {
                                let high = Ray::before(gap_end, depth);
                                memory::push(waiting, Beam { depth, low, high })?;
                            }
                            (gap, low) = (across, Ray::before(across, depth));
                        }
                        gap_end = across + 1;
                    }
                    offset = (offset.0 + side.0, offset.1 + side.1);
                }
                if gap_end <= last {
                    high = Ray::before(gap_end, depth);
                }
                is_lit = gap < gap_end;
            }
            if !is_lit {
                let Some(beam) = waiting.pop() else {
                    return Ok(());
                };
                Beam { depth, low, high } = beam;
            }
        }
    }
}
