//! Zooming into a hall or a board, and panning over it.

use eframe::egui::{Event, MouseWheelUnit, Pos2, Rect, Ui, Vec2};

use crate::app::widgets::keypad::Pinch;

#[derive(Default)]
pub(super) struct Lens {
    /// Doublings beyond the size at which the whole fits.
    zoom: f32,
    most_zoom: f32,
    /// From the middle of the stage to the middle of what is shown.
    offset: Vec2,
    stage: Option<Rect>,
    pinch: Pinch,
}

impl Lens {
    /// Follows a pinch or the wheel. Returns whether the pointer is taken up by a pinch.
    pub(super) fn steer(&mut self, ui: &Ui, stage: Rect) -> bool {
        let (touch, factor) = ui.input(|input| (input.multi_touch(), input.zoom_delta()));
        if let Some(touch) = touch {
            if ui.ctx().layer_id_at(touch.center_pos) == Some(ui.layer_id()) {
                self.pan(touch.translation_delta);
                self.zoom(factor.log2(), touch.center_pos);
            }
        } else if let Some(pointer) = ui.pointer_hover_pos()
            && ui.rect_contains_pointer(stage)
        {
            self.zoom(factor.log2() + notches(ui) / 3.0, pointer);
        }
        self.pinch.lasts(ui)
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

    /// Pans just enough to show a cell and its neighbours.
    pub(super) fn follow(&mut self, cell: Rect) {
        let Some(stage) = self.stage else { return };
        let view = stage.shrink(cell.width().min(stage.size().min_elem() / 4.0) * 1.5);
        self.offset += view.clamp(cell.center()) - cell.center();
    }
}

/// How far the wheel has turned in this frame. With Ctrl it counts as a pinch.
pub(super) fn notches(ui: &Ui) -> f32 {
    let notches = |event: &Event| match *event {
        Event::MouseWheel {
            unit,
            delta,
            modifiers,
            ..
        } if !modifiers.ctrl && !modifiers.command => {
            (delta.x + delta.y)
                / if unit == MouseWheelUnit::Point {
                    50.0
                } else {
                    1.0
                }
        }
        _ => 0.0,
    };
    ui.input(|input| input.events.iter().map(notches).sum())
}
