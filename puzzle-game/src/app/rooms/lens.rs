//! Zooming into a hall or a board, and panning over it.

use eframe::egui::{Pos2, Rect, Ui, Vec2};

use crate::Position;
use crate::app::input::gestures::{self, Kind};

#[derive(Default)]
pub(super) struct Lens {
    /// Doublings beyond the size at which the whole fits.
    zoom: f32,
    most_zoom: f32,
    /// From the middle of the stage to the middle of what is shown.
    offset: Vec2,
    stage: Option<Rect>,
    /// The cell that was last brought into view, and on which stage.
    followed: Option<(Position, Rect)>,
}

impl Lens {
    /// Follows a pinch, the wheel, and a drag with the right button.
    pub(super) fn steer(&mut self, ui: &Ui, stage: Rect) {
        for gesture in gestures::of(ui)
            .into_iter()
            .filter(|it| stage.contains(it.from))
        {
            match gesture.kind {
                Kind::Pinch(factor, way) => {
                    self.pan(way);
                    self.zoom(factor.log2(), gesture.at);
                }
                Kind::Pan(way) => self.pan(way),
                _ => {}
            }
        }
        if let Some(pointer) = ui.pointer_hover_pos()
            && ui.rect_contains_pointer(stage)
        {
            self.zoom(gestures::notches(ui) / 3.0, pointer);
        }
    }

    /// Places something that fits the stage at this size, and may grow up to `most` times.
    pub(super) fn look(&mut self, size: Vec2, stage: Rect, most: f32) -> Rect {
        (self.stage, self.most_zoom) = (Some(stage), most.log2().max(0.0));
        self.zoom = self.zoom.min(self.most_zoom);
        let size = size * self.zoom.exp2();
        let slack = ((size - stage.size()) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        Rect::from_min_size((stage.center() + self.offset - size / 2.0).round(), size)
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.offset += by;
    }

    /// Keeps what is at `anchor` there.
    pub(super) fn zoom(&mut self, doublings: f32, anchor: Pos2) {
        let Some(stage) = self.stage else { return };
        let zoom = (self.zoom + doublings).clamp(0.0, self.most_zoom);
        let anchor = anchor - stage.center();
        self.offset = anchor + (self.offset - anchor) * (zoom - self.zoom).exp2();
        self.zoom = zoom;
    }

    /// Follows a cell that was pointed at, without moving it from under the pointer.
    pub(super) fn stay_on(&mut self, position: Position) {
        self.followed = self.stage.map(|stage| (position, stage));
    }

    pub(super) fn follow_again(&mut self) {
        self.followed = None;
    }

    /// Pans just enough to show a cell and its neighbours, whenever it is another cell or the
    /// window has changed. `cell` is where it was last placed.
    pub(super) fn follow(&mut self, ui: &Ui, position: Position, cell: Rect) {
        let Some(stage) = self.stage else { return };
        if self.followed.replace((position, stage)) == Some((position, stage)) {
            return;
        }
        ui.request_repaint();
        let view = stage.shrink(cell.width().min(stage.size().min_elem() / 4.0) * 1.5);
        self.offset += view.clamp(cell.center()) - cell.center();
    }
}
