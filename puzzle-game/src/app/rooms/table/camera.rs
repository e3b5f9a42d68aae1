//! Which part of the table is in view. On the table, lengths are in pieces.

use eframe::egui::{Pos2, Rect, Vec2, pos2};

use crate::Spot;

/// The most points across a piece, unless the whole table fits at more.
const NEAREST: f32 = 420.0;
/// Within this many points of the edge, the view glides at up to this many points a second.
const RIM: f32 = 28.0;
const GLIDE: f32 = 500.0;

pub(super) fn place(spot: Spot) -> Pos2 {
    pos2(spot.x as f32, spot.y as f32) / Spot::PIECE as f32
}

pub(super) fn spot(place: Pos2) -> Spot {
    let Pos2 { x, y } = (place * Spot::PIECE as f32).round();
    Spot::new(x as i32, y as i32)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Camera {
    /// The part of the screen that shows the table.
    pub(super) stage: Rect,
    pub(super) centre: Pos2,
    /// Points across a piece.
    pub(super) zoom: f32,
}

impl Camera {
    pub(super) fn showing(area: Rect, stage: Rect) -> Self {
        Self {
            stage,
            centre: area.center(),
            zoom: (stage.size() / area.size()).min_elem().max(0.01),
        }
    }

    /// When the window changes, a view of all the pieces stays one.
    pub(super) fn move_to(&mut self, stage: Rect, extent: Rect) {
        if stage != self.stage && self.view().expand(0.01).contains_rect(extent) {
            *self = Self::showing(extent, stage);
        }
        self.stage = stage;
    }

    pub(super) fn on_screen(&self, place: Pos2) -> Pos2 {
        self.stage.center() + (place - self.centre) * self.zoom
    }

    pub(super) fn rect_on_screen(&self, area: Rect) -> Rect {
        Rect::from_min_max(self.on_screen(area.min), self.on_screen(area.max))
    }

    pub(super) fn on_table(&self, point: Pos2) -> Pos2 {
        self.centre + (point - self.stage.center()) / self.zoom
    }

    pub(super) fn view(&self) -> Rect {
        Rect::from_center_size(self.centre, self.stage.size() / self.zoom)
    }

    /// Zooms while `fixed` stays where it is on the screen. `extent` holds all the pieces.
    pub(super) fn zoom_by(&mut self, factor: f32, fixed: Pos2, extent: Rect) {
        let farthest = (Self::showing(extent, self.stage).zoom * 0.6).min(self.zoom);
        let zoom = (self.zoom * factor).clamp(farthest, NEAREST.max(self.zoom));
        self.centre = fixed + (self.centre - fixed) * (self.zoom / zoom);
        self.zoom = zoom;
    }

    /// Pans just enough to bring a place well into view.
    pub(super) fn follow(&mut self, place: Pos2) {
        let inner = self.view().scale_from_center(0.85);
        self.centre += place - inner.clamp(place);
    }

    /// Pans for some seconds towards a point at the edge of the stage, if more lies that way.
    pub(super) fn glide(&mut self, point: Pos2, seconds: f32, extent: Rect) {
        if self.stage.contains(point) {
            let way = (point - self.stage.shrink(RIM).clamp(point)) / RIM * GLIDE * seconds;
            let view = self.view();
            let least = (extent.min - view.min).min(Vec2::ZERO);
            self.centre += (way / self.zoom).clamp(least, (extent.max - view.max).max(Vec2::ZERO));
        }
    }

    /// Leaves room for new heaps beyond the pieces, but never lets them be lost.
    pub(super) fn stay_near(&mut self, extent: Rect) {
        let room: Vec2 = self.view().size() * 0.4;
        self.centre = extent.expand2(room).clamp(self.centre);
    }
}
