//! The shape of one edge, from the seed. Stored games and cut jigsaws depend on every number here.
//!
//! Lengths are shares of the shorter side of a piece. A corner strays by at most 0.04 and a knob
//! stands at most 0.25 high, so nothing reaches 0.3 from its grid line. A knob stays within 0.22
//! of the middle of its side, and is round, so the knobs of two sides never meet.

use alloc::{vec, vec::Vec};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::curve::{Curve, Point};
use crate::{Cut, Position};

/// Which way an edge runs from its first corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    Right,
    Down,
}

/// A stream for each corner and edge, so that any piece can be shaped without the others.
struct Dice(SplitMix64);

impl Dice {
    fn new(seed: u64, corner: Position, edge: Option<Run>) -> Self {
        let part = edge.map_or(0, |run| 1 + run as u64);
        let mix = |key, label| SplitMix64::seed_from_u64(key).next_u64() ^ label;
        let labels = [corner.row as u64, corner.column as u64, part];
        Self(SplitMix64::seed_from_u64(
            labels.into_iter().fold(seed, mix),
        ))
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from((self.0.next_u64() >> 48) as u16) / 65_535.0
    }
}

/// A point that an edge passes through, in a frame where the edge runs along x.
#[derive(Clone, Copy)]
struct Knot {
    at: Point,
    /// The direction there.
    heading: Point,
    /// The lengths of the handles before and after.
    handles: [f64; 2],
}

/// Where grid lines meet, in the frame of an edge that runs this way.
struct Corner {
    on_grid: Point,
    at: Point,
    /// Shared by the edges on both sides, so that a cutting line is smooth.
    slope: f64,
}

impl Corner {
    fn new(cut: Cut, seed: u64, corner: Position, run: Run) -> Self {
        let (x, y) = cut.corner(corner);
        let on_grid = Point::new(x.into(), y.into());
        let mut dice = Dice::new(seed, corner, None);
        let mut stray = |line: usize, last: usize| {
            let stray = dice.between(-0.04, 0.04) * scale(cut);
            if line == 0 || line == last {
                0.0
            } else {
                stray
            }
        };
        let at = Point::new(
            on_grid.x + stray(corner.column, cut.columns()),
            on_grid.y + stray(corner.row, cut.rows()),
        );
        let slopes = [dice.between(-0.16, 0.16), dice.between(-0.16, 0.16)];
        Self {
            on_grid: run.frame(on_grid),
            at: run.frame(at),
            slope: slopes[run as usize],
        }
    }
}

impl Run {
    /// Takes a point into the edge's frame, and back.
    fn frame(self, point: Point) -> Point {
        match self {
            Self::Right => point,
            Self::Down => Point::new(point.y, point.x),
        }
    }
}

/// The shortest side of any piece.
fn scale(cut: Cut) -> f64 {
    let (width, height) = cut.corner(Position::new(1, 1));
    width.min(height).into()
}

/// The edge from one corner of the grid to the next.
pub(super) fn edge(cut: Cut, seed: u64, from: Position, run: Run) -> Vec<Curve> {
    let (to, line, last_line) = match run {
        Run::Right => (
            Position::new(from.row, from.column + 1),
            from.row,
            cut.rows(),
        ),
        Run::Down => (
            Position::new(from.row + 1, from.column),
            from.column,
            cut.columns(),
        ),
    };
    let [start, end] = [from, to].map(|corner| Corner::new(cut, seed, corner, run));
    if line == 0 || line == last_line {
        return vec![Curve::straight(run.frame(start.at), run.frame(end.at))];
    }
    let knots = knots(&start, &end, scale(cut), Dice::new(seed, from, Some(run)));
    let handle = |Knot { at, heading, .. }, length: f64| {
        run.frame(Point::new(
            at.x + heading.x * length,
            at.y + heading.y * length,
        ))
    };
    let curve = |&[from, to]: &[Knot; 2]| Curve {
        from: run.frame(from.at),
        controls: [handle(from, from.handles[1]), handle(to, -to.handles[0])],
        to: run.frame(to.at),
    };
    knots.array_windows().map(curve).collect()
}

/// A corner, a shoulder, the neck, a cheek, the crown, and the same in reverse.
fn knots(start: &Corner, end: &Corner, scale: f64, mut dice: Dice) -> [Knot; 9] {
    let up = if dice.between(-1.0, 1.0) < 0.0 {
        -scale
    } else {
        scale
    };
    let middle = (start.on_grid.x + end.on_grid.x) / 2.0 + dice.between(-0.06, 0.06) * scale;
    let base = (start.at.y + end.at.y) / 2.0;
    let height = dice.between(0.215, 0.25);
    let head = dice.between(0.11, 0.14);
    let neck = head * dice.between(0.54, 0.66);
    let lean = dice.between(-0.02, 0.02);
    let knot = |along: f64, out: f64, heading: Point, handles| Knot {
        at: Point::new(middle + along * scale, base + out * up),
        heading: Point::new(heading.x * scale, heading.y * up),
        handles,
    };
    // The knots of one side, from its corner towards the crown.
    let mut flank = |corner: &Corner, side: f64| {
        let (level, rising) = (Point::new(1.0, 0.0), Point::new(0.0, -side));
        let shoulder = neck + 0.095;
        let reach = ((corner.at.x - middle) * side / scale - shoulder) * 0.38;
        let dip = dice.between(0.025, 0.06);
        let cheek = height - dice.between(0.088, 0.102);
        let mut knots = [
            Knot {
                at: corner.at,
                heading: Point::new(scale, corner.slope * scale),
                handles: [reach.min(0.15); 2],
            },
            knot(side * shoulder, -dip, level, [reach, 0.06]),
            knot(side * neck, 0.02, rising, [0.035, 0.04]),
            knot(side * head + lean, cheek, rising, [0.05, 0.055]),
        ];
        if side > 0.0 {
            knots.iter_mut().for_each(|knot| knot.handles.reverse());
        }
        knots
    };
    let (near, far) = (flank(start, -1.0), flank(end, 1.0));
    let crown = knot(lean, height, Point::new(1.0, 0.0), [head * 0.56; 2]);
    [
        near[0], near[1], near[2], near[3], crown, far[3], far[2], far[1], far[0],
    ]
}
