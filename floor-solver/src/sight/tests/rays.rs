//! Sight on any board, by marching rays over the plane as it is drawn.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use crate::testing::boards::drawn_at;
use crate::walk::Moves;
use crate::{Board, Floor, Position};

/// A row and a column, which go on past the edges of the level.
type Spot = (i64, i64);

#[derive(Debug)]
pub(super) struct World {
    pub(super) board: Board,
    pub(super) floor: Floor,
    /// Each both ways.
    pub(super) walls: BTreeSet<(Position, Position)>,
    pub(super) has_closed_corners: bool,
}

/// The y and x from an eye to a tile that is seen.
pub(super) type Way = [f64; 2];

impl World {
    pub(super) fn is_hex(&self) -> bool {
        matches!(self.board.moves(), Moves::Hex(_))
    }

    /// The steps along a way, with fractions.
    pub(super) fn steps(&self, [y, x]: Way) -> f64 {
        let first = match self.board.moves() {
            Moves::Hex(layout) if layout.is_pointy() => PI / 6.0,
            Moves::Hex(_) => 0.0,
            _ => return y.abs().max(x.abs()),
        };
        let toward = |side: i32| {
            let (sine, cosine) = (first + f64::from(side) * PI / 3.0).sin_cos();
            (y * sine + x * cosine).abs() / 0.75_f64.sqrt()
        };
        (0..3).map(toward).fold(0.0, f64::max)
    }

    pub(super) fn way(&self, from: Spot, to: Spot) -> Way {
        let [from, to] = [from, to].map(|(row, column)| drawn_at(&self.board, row, column));
        [to[0] - from[0], to[1] - from[1]]
    }

    fn tile(&self, level: usize, (row, column): Spot) -> Option<Position> {
        let along = |at: i64, side: usize, wraps| match wraps {
            true => Some(at.rem_euclid(side as i64) as usize),
            false => usize::try_from(at).ok(),
        };
        let board = &self.board;
        let row = along(row, board.level_rows(), board.wraps_rows())?;
        let column = along(column, board.columns(), board.wraps_columns())?;
        board.on_level(level, Position::new(row, column))
    }

    fn stops(&self, level: usize, from: Spot, to: Spot) -> bool {
        let tile = |spot| self.tile(level, spot).unwrap();
        let is_corner = !self.is_hex() && from.0 != to.0 && from.1 != to.1;
        // A rook has no diagonal neighbours to put a wall between.
        let has_wall = |from, to| self.walls.contains(&(tile(from), tile(to)));
        let is_direct = has_wall(from, to) && !(is_corner && self.board.moves() == Moves::Rook);
        is_direct
            || is_corner && {
                let sides = [(from.0, to.1), (to.0, from.1)];
                let walled = sides.map(|side| has_wall(from, side) || has_wall(side, to));
                match (walled, sides.map(|side| self.floor.is_dark(tile(side)))) {
                    ([true, true], _) | ([true, _], [_, true]) | ([_, true], [true, _]) => true,
                    (_, [true, true]) => self.has_closed_corners && self.floor.is_firm(tile(to)),
                    _ => false,
                }
            }
    }

    /// The spots that a ray enters, up to the first dark one.
    fn march(&self, level: usize, eye: Spot, angle: f64) -> Vec<Spot> {
        let heading: Way = angle.sin_cos().into();
        let pace = self.steps(heading);
        let (mut at, mut entered) = (eye, Vec::new());
        for depth in 1..=self.board.level_rows() + self.board.columns() {
            let miss = |spot: Spot| {
                let way = self.way(eye, spot);
                let [y, x] = [0, 1].map(|axis| way[axis] - heading[axis] * depth as f64 / pace);
                y * y + x * x
            };
            let (mut next, mut least) = (at, f64::MAX);
            for around in 0..9 {
                let spot = (at.0 + around / 3 - 1, at.1 + around % 3 - 1);
                if miss(spot) < least {
                    (next, least) = (spot, miss(spot));
                }
            }
            let Some(tile) = self
                .tile(level, next)
                .filter(|_| !self.stops(level, at, next))
            else {
                break;
            };
            entered.push(next);
            at = next;
            if self.floor.is_dark(tile) {
                break;
            }
        }
        entered
    }

    /// Each tile seen, with each way that it is seen by.
    pub(super) fn seen(&self, eye: Position) -> Vec<(Position, Way)> {
        let (board, (level, local)) = (&self.board, self.board.level_of(eye));
        let start = (local.row as i64, local.column as i64);
        let (rows, columns) = (board.level_rows() as i64, board.columns() as i64);
        let lap = self
            .way((0, 0), (2 * rows, 2 * columns))
            .map(|two| two / 2.0);
        let is_short = |[y, x]: Way| {
            (!board.wraps_rows() || y.abs() < lap[0] / 2.0 + 1e-9)
                && (!board.wraps_columns() || x.abs() < lap[1] / 2.0 + 1e-9)
        };
        let spots = (-rows..2 * rows)
            .flat_map(|row| (-columns..2 * columns).map(move |column| (row, column)));

        let mut seen = Vec::from([(eye, [0.0; 2])]);
        for spot in spots {
            let way @ [y, x] = self.way(start, spot);
            let Some(tile) = self.tile(level, spot).filter(|_| is_short(way)) else {
                continue;
            };
            // Just beside the centre of a firm tile, and all over a dark one.
            let (rays, spread) = match self.floor.is_dark(tile) {
                true => (12 * self.steps(way).round() as i32, 0.6 / y.hypot(x)),
                false => (1, 1e-6),
            };
            let mut angles = (-rays..rays)
                .map(|ray| y.atan2(x) + TAU + (f64::from(ray) + 0.4) / f64::from(rays) * spread);
            if spot != start && angles.any(|angle| self.march(level, start, angle).contains(&spot))
            {
                seen.push((tile, way));
            }
        }
        seen
    }
}
