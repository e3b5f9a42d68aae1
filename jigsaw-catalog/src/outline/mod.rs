//! Interlocking shapes for the pieces of a cut.

mod curve;
mod edge;
mod svg;

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::{Cut, FinishedSize, Position};
pub use curve::{Bounds, Curve, Point};
use edge::Run;

/// The interlocking pieces of a [`Cut`], which cover its picture with no gap or overlap.
///
/// Neighbours share their edge exactly, the picture's border is straight, and every other edge has
/// a knob of its own shape. A piece strays from its [rectangle](Cut::piece) by less than 0.3 of
/// that rectangle's shorter side. A seed gives the same shapes on every platform and in every
/// release. Each piece is worked out when it is asked for, so this is small and `Copy`.
///
/// ```
/// use jigsaw_catalog::{Cut, Outlines, PieceCount, Point, Position, Size};
///
/// let cut = Cut::choose(Size::new(800, 600), PieceCount::Exactly(48))?;
/// let corner = Outlines::new(cut, 7).piece(Position::new(0, 0)).unwrap();
/// assert_eq!(corner.bounds().min, Point::new(0.0, 0.0));
/// // Two straight sides, and two of eight curves each.
/// assert_eq!(corner.curves().len(), 18);
/// assert!(corner.polygon(0.1).len() > corner.polygon(1.0).len());
/// # Ok::<(), jigsaw_catalog::CutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outlines {
    cut: Cut,
    seed: u64,
}

impl Outlines {
    /// The shapes that this seed gives to a cut's pieces.
    #[must_use]
    pub fn new(cut: Cut, seed: u64) -> Self {
        Self { cut, seed }
    }

    /// The picture's size and grid.
    #[must_use]
    pub fn cut(self) -> Cut {
        self.cut
    }

    /// The outline of one piece, or `None` outside the grid.
    #[must_use]
    pub fn piece(self, position: Position) -> Option<Outline> {
        self.cut.piece(position).map(|_| self.outline(position))
    }

    /// Every piece with its outline, in reading order.
    pub fn pieces(self) -> impl Iterator<Item = (Position, Outline)> + Clone {
        (self.cut.pieces()).map(move |(position, _)| (position, self.outline(position)))
    }

    /// Each cutting line once, as a run of curves: those across, those down, and last the border,
    /// which holds the sheet in place until then.
    pub fn lines(self) -> impl Iterator<Item = Vec<Curve>> + Clone {
        let (rows, columns) = (self.cut.rows(), self.cut.columns());
        let across = (1..rows).map(move |row| {
            let edge = |column| self.edge(row, column, Run::Right);
            (0..columns).flat_map(edge).collect()
        });
        let down = (1..columns).map(move |column| {
            let edge = |row| self.edge(row, column, Run::Down);
            (0..rows).flat_map(edge).collect()
        });
        let picture = self.cut.picture();
        let (right, bottom) = (picture.width.into(), picture.height.into());
        let corners = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)]
            .map(|(x, y)| Point::new(x, y));
        let side = |index: usize| Curve::straight(corners[index], corners[(index + 1) % 4]);
        let border = (0..4).map(side).collect();
        across.chain(down).chain(iter::once(border))
    }

    /// The [lines](Self::lines) as an SVG document for a laser cutter, with the picture scaled to
    /// this size in millimetres. They are red, 0.1 mm wide, and exact to 0.001 mm.
    ///
    /// ```
    /// use jigsaw_catalog::{Cut, FinishedSize, Outlines, PieceCount, Size};
    ///
    /// let cut = Cut::choose(Size::new(800, 600), PieceCount::Exactly(12))?;
    /// let svg = Outlines::new(cut, 7).svg(FinishedSize::new(200.0, 150.0).unwrap()).to_string();
    /// assert!(svg.contains(r#"width="200.000mm""#));
    /// assert_eq!(svg.matches("<path").count(), 2 + 3 + 1);
    /// # Ok::<(), jigsaw_catalog::CutError>(())
    /// ```
    #[must_use]
    pub fn svg(self, millimetres: FinishedSize) -> impl fmt::Display {
        fmt::from_fn(move |f| svg::write(f, self.cut.picture(), millimetres, self.lines()))
    }

    fn edge(self, row: usize, column: usize, run: Run) -> Vec<Curve> {
        edge::edge(self.cut, self.seed, Position::new(row, column), run)
    }

    fn outline(self, Position { row, column }: Position) -> Outline {
        let backwards = |edge: Vec<Curve>| edge.into_iter().rev().map(Curve::reversed);
        let mut curves = self.edge(row, column, Run::Right);
        curves.extend(self.edge(row, column + 1, Run::Down));
        curves.extend(backwards(self.edge(row + 1, column, Run::Right)));
        curves.extend(backwards(self.edge(row, column, Run::Down)));
        Outline { curves }
    }
}

/// The closed edge of one piece, from [`Outlines`], in the pixels of the whole picture. It runs
/// clockwise on screen from the top left corner, and never crosses itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    curves: Vec<Curve>,
}

impl Outline {
    /// The curves, each starting where the one before ends.
    #[must_use]
    pub fn curves(&self) -> &[Curve] {
        &self.curves
    }

    /// The corners of a polygon within `tolerance` pixels of the curves. The first is not repeated
    /// at the end. At one tolerance, neighbours have the same corners along their common edge.
    /// However small the tolerance, a curve gives at most 1,024 corners.
    #[must_use]
    pub fn polygon(&self, tolerance: f64) -> Vec<Point> {
        let mut corners = Vec::new();
        for curve in &self.curves {
            curve.flatten(tolerance.max(0.0), 0, &mut corners);
        }
        corners
    }

    /// The smallest upright rectangle around the piece, knobs included.
    #[must_use]
    pub fn bounds(&self) -> Bounds {
        let start = Bounds::at(self.curves[0].from);
        (self.curves.iter()).fold(start, |bounds, curve| curve.widen(bounds, 0))
    }
}
