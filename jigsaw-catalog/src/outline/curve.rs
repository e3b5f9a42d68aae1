//! Points, cubic Bézier curves and their bounds.
//!
//! Only the four basic operations are used, which IEEE 754 rounds alike on every platform.

use alloc::vec::Vec;

/// Halving a curve this often leaves parts far shorter than anything that can be drawn or cut.
const MOST_HALVINGS: u32 = 10;

/// A place in the picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Pixels to the right.
    pub x: f64,
    /// Pixels down.
    pub y: f64,
}

impl Point {
    /// The point at `x` and `y`.
    #[must_use]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    fn midway(self, other: Self) -> Self {
        Self::new((self.x + other.x) / 2.0, (self.y + other.y) / 2.0)
    }
}

/// An upright rectangle, by two of its corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    pub(super) fn at(point: Point) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    fn with(self, Point { x, y }: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(x), self.min.y.min(y)),
            max: Point::new(self.max.x.max(x), self.max.y.max(y)),
        }
    }
}

/// A cubic Bézier curve, as SVG, canvases and most engines draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// Where it starts.
    pub from: Point,
    /// The control points of its start and of its end. On a straight side they are those ends.
    pub controls: [Point; 2],
    /// Where it ends.
    pub to: Point,
}

impl Curve {
    pub(super) fn straight(from: Point, to: Point) -> Self {
        let controls = [from, to];
        Self { from, controls, to }
    }

    pub(super) fn is_straight(self) -> bool {
        self.controls == [self.from, self.to]
    }

    pub(super) fn reversed(self) -> Self {
        Self {
            from: self.to,
            controls: [self.controls[1], self.controls[0]],
            to: self.from,
        }
    }

    /// De Casteljau's construction. It gives the same points from either end, so two neighbours
    /// flatten their common edge alike.
    fn halves(self) -> [Self; 2] {
        let Self { from, controls, to } = self;
        let between = controls[0].midway(controls[1]);
        let (early, late) = (from.midway(controls[0]), controls[1].midway(to));
        let (before, after) = (early.midway(between), between.midway(late));
        let middle = before.midway(after);
        [(from, [early, before], middle), (middle, [after, late], to)]
            .map(|(from, controls, to)| Self { from, controls, to })
    }

    /// Whether the curve stays within `tolerance` of its chord. It strays by at most three
    /// quarters of the farther control point's distance from a third of the way along.
    fn is_flat(self, tolerance: f64) -> bool {
        let is_near = |control: Point, near: Point, far: Point| {
            let x = (3.0 * control.x - 2.0 * near.x - far.x) / 4.0;
            let y = (3.0 * control.y - 2.0 * near.y - far.y) / 4.0;
            x * x + y * y <= tolerance * tolerance
        };
        self.is_straight()
            || is_near(self.controls[0], self.from, self.to)
                && is_near(self.controls[1], self.to, self.from)
    }

    /// Adds the corners of a line that follows the curve, all but the last.
    pub(super) fn flatten(self, tolerance: f64, halvings: u32, corners: &mut Vec<Point>) {
        if halvings == MOST_HALVINGS || self.is_flat(tolerance) {
            corners.push(self.from);
        } else {
            for half in self.halves() {
                half.flatten(tolerance, halvings + 1, corners);
            }
        }
    }

    /// Grows `bounds` to hold the curve, which never leaves the hull of its four points.
    pub(super) fn widen(self, bounds: Bounds, halvings: u32) -> Bounds {
        let ends = bounds.with(self.from).with(self.to);
        let hull = ends.with(self.controls[0]).with(self.controls[1]);
        if hull == ends || halvings == MOST_HALVINGS {
            return hull;
        }
        let widen = |bounds, half: Self| half.widen(bounds, halvings + 1);
        self.halves().into_iter().fold(ends, widen)
    }
}
