//! Where the parts of a room lie, in each shape of window.

use eframe::egui::{Rect, Ui};

use crate::app::widgets::form::{FINGER, Form};

pub(crate) const GAP: f32 = 6.0;
/// The usual height of a wide window's bar.
pub(crate) const BAR_HEIGHT: f32 = 98.0;
pub(crate) const SIDE_WIDTH: f32 = 306.0;
const OUTCOME_HEIGHT: f32 = 190.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// There is room for the side panel.
    Wide,
    /// Compact, with the header above the stage and the buttons below.
    Upright,
    /// Compact, with the header and the buttons in a column beside the stage.
    Lying,
}

impl Shape {
    pub(crate) fn of(ui: &Ui) -> Self {
        match Form::of(ui.ctx()) {
            Form { compact: false, .. } => Self::Wide,
            Form { portrait: true, .. } => Self::Upright,
            _ => Self::Lying,
        }
    }

    pub(crate) fn pick<T>(self, wide: T, upright: T, lying: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Upright => upright,
            Self::Lying => lying,
        }
    }
}

/// Takes a strip, and the gap beside it, off one side of a rectangle.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y = (strip.bottom() + GAP).min(self.bottom() - 1.0);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y = (strip.top() - GAP).max(self.top() + 1.0);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x = (strip.right() + GAP).min(self.right() - 1.0);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x = (strip.left() - GAP).max(self.left() + 1.0);
        strip
    }
}

pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(crate) stage: Rect,
    /// Under the stage.
    pub(crate) bar: Rect,
    /// What a lying window's column has left for the room.
    pub(crate) aside: Rect,
    /// The side panel, or a compact window's header.
    pub(super) side: Rect,
    /// A compact window's buttons.
    pub(super) buttons: Rect,
}

impl Layout {
    /// With no bar if its height is 0.
    pub(crate) fn new(ui: &Ui, bar_height: f32) -> Self {
        let column = (ui.max_rect().width() * 0.24).clamp(196.0, 280.0);
        Self::with_column(ui, bar_height, column, 2.0 * FINGER + GAP)
    }

    /// Gives the width of a lying window's column, and the height of the buttons in it.
    pub(crate) fn with_column(ui: &Ui, bar_height: f32, width: f32, buttons: f32) -> Self {
        let (shape, mut stage) = (Shape::of(ui), ui.max_rect().shrink(GAP));
        let cut_bar = |stage: &mut Rect| match bar_height {
            0.0 => Rect::NOTHING,
            _ => stage.cut_bottom(bar_height),
        };
        let mut aside = Rect::NOTHING;
        let (buttons, bar, side) = match shape {
            Shape::Wide => (aside, cut_bar(&mut stage), stage.cut_right(SIDE_WIDTH)),
            Shape::Upright => (
                stage.cut_bottom(FINGER),
                cut_bar(&mut stage),
                stage.cut_top(FINGER),
            ),
            Shape::Lying => {
                aside = stage.cut_right(width);
                let buttons = aside.cut_bottom(buttons);
                (buttons, cut_bar(&mut stage), aside.cut_top(FINGER))
            }
        };
        Self {
            shape,
            stage,
            bar,
            aside,
            side,
            buttons,
        }
    }

    /// The place of a finished room's outcome, which the bar and the buttons give up.
    pub(crate) fn outcome(&mut self) -> Rect {
        let bottom = self.buttons.bottom();
        match self.shape {
            Shape::Wide => self.bar,
            Shape::Upright => {
                let height = (bottom - self.stage.bottom() - GAP).max(OUTCOME_HEIGHT);
                self.stage.max.y = bottom;
                self.stage.cut_bottom(height)
            }
            Shape::Lying => {
                self.stage.max.y = bottom;
                self.buttons.with_min_y(self.side.bottom() + GAP)
            }
        }
    }
}
