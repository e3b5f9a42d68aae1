//! A piece's outline as triangles, at several levels of detail.

use earcut::Earcut;
use eframe::egui::{Vec2, vec2};
use jigsaw_catalog::{Outline, Point};

/// How finely an outline is followed. A screen holds few large pieces or many small ones, so the
/// triangles of a frame stay about as many at any zoom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    /// Square knobs, and neither bevel nor shadow.
    Speck,
    Small,
    Medium,
    Large,
}

impl Detail {
    pub(super) const LEVELS: usize = 4;

    /// For this many pieces in view, each this many points across. The count matters in a heap.
    pub(super) fn choose(side: f32, count: usize) -> Self {
        match (side, count) {
            (..18.0, _) | (_, 901..) => Self::Speck,
            (..36.0, _) | (_, 401..) => Self::Small,
            (..110.0, _) | (_, 151..) => Self::Medium,
            _ => Self::Large,
        }
    }
}

pub(super) struct Corner {
    /// From the piece's centre, in pieces.
    pub(super) at: Vec2,
    /// The way to move it for both its sides to move outwards by 1.
    pub(super) outward: Vec2,
}

pub(super) struct Shape {
    pub(super) corners: Vec<Corner>,
    pub(super) triangles: Vec<u32>,
}

impl Shape {
    /// `centre` and `side` are in the outline's pixels.
    pub(super) fn new(outline: &Outline, centre: Point, side: f64, detail: Detail) -> Self {
        let polygon = match detail {
            Detail::Speck => square_knobs(outline),
            Detail::Small => outline.polygon(side * 0.025),
            Detail::Medium => outline.polygon(side * 0.007),
            Detail::Large => outline.polygon(side * 0.001),
        };
        let in_pieces =
            |Point { x, y }| vec2((x - centre.x) as f32, (y - centre.y) as f32) / side as f32;
        let points: Vec<Vec2> = polygon.into_iter().map(in_pieces).collect();
        let corner = |index: usize| {
            let [before, at, after] =
                [points.len() - 1, 0, 1].map(|step| points[(index + step) % points.len()]);
            let mean = ((at - before).normalized() + (after - at).normalized()) / 2.0;
            let outward = vec2(mean.y, -mean.x) / mean.length_sq().max(0.4);
            Corner { at, outward }
        };
        let mut triangles = Vec::new();
        Earcut::new().earcut(points.iter().map(|at| [at.x, at.y]), &[], &mut triangles);
        Self {
            corners: (0..points.len()).map(corner).collect(),
            triangles,
        }
    }

    pub(super) fn contains(&self, point: Vec2) -> bool {
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let crosses = |&(Corner { at: a, .. }, Corner { at: b, .. }): &(&Corner, &Corner)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        ends.filter(crosses).count() % 2 == 1
    }
}

/// The piece's corners, and four points of each knob.
fn square_knobs(outline: &Outline) -> Vec<Point> {
    let (mut curves, mut points) = (outline.curves(), Vec::new());
    while let Some(first) = curves.first() {
        points.push(first.from);
        curves = match curves {
            [
                _,
                shoulder,
                _,
                rising,
                falling,
                _,
                far_shoulder,
                _,
                rest @ ..,
            ] if first.controls[0] != first.from => {
                points.extend([
                    shoulder.controls[1],
                    rising.controls[0],
                    falling.controls[1],
                    far_shoulder.controls[0],
                ]);
                rest
            }
            _ => &curves[1..],
        };
    }
    points
}
