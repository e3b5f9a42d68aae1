//! Pages that reflow to the window.

use eframe::egui::{Key, Rect, ScrollArea, Ui, vec2};

use super::form::{FINGER, Form};
use super::{Button, column, from_right, heading};
use crate::app::input::keys::{self, Press};
use crate::app::text::tr;

const GAP: f32 = 12.0;
/// The least share of a portrait page that its picture gets.
const LEAST_STAGE: f32 = 0.2;

/// The window within its margins, which are this wide where there is room.
pub(crate) fn page(ui: &Ui, margin: f32) -> Rect {
    let compact = Form::of(ui.ctx()).compact;
    ui.max_rect().shrink(if compact { GAP } else { margin })
}

/// A page's heading. A compact page has its way back here, and this says whether it was taken.
pub(crate) fn header(ui: &mut Ui, press: &mut Press, title: &str) -> bool {
    if !Form::of(ui.ctx()).compact {
        heading(ui, title, 30.0);
        return false;
    }
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), FINGER));
    let (pressed, left) = from_right(ui, row, |ui| (back(ui, press), ui.min_rect().left()));
    let rest = row.with_max_x(left - GAP).with_min_y(row.top() + 6.0);
    column(ui, rest, |ui| heading(ui, title, 20.0));
    pressed
}

/// The way back at the foot of a page, unless its [`header`] has it.
pub(crate) fn footer(ui: &mut Ui, press: &mut Press) -> bool {
    !Form::of(ui.ctx()).compact && back(ui, press)
}

fn back(ui: &mut Ui, press: &mut Press) -> bool {
    Button::new(&tr!("back"), keys::BACK).show(ui, press)
}

/// Scrolls the area that this is called in, by any key that nothing else has taken.
pub(crate) fn scroll_by_keys(ui: &Ui, press: &mut Press) {
    let steps = [
        (Key::ArrowUp, 80.0),
        (Key::ArrowDown, -80.0),
        (Key::PageUp, 240.0),
        (Key::PageDown, -240.0),
    ];
    if let Some((_, step)) = steps.into_iter().find(|&(key, _)| press.take(&[key])) {
        ui.scroll_with_delta(vec2(0.0, step));
    }
}

/// Shows controls, which scroll if they must, and returns the room that they leave for a picture:
/// above them in a portrait window, or else to their right.
pub(crate) fn beside_stage<R>(
    ui: &mut Ui,
    name: &str,
    controls: impl FnOnce(&mut Ui) -> R,
) -> (Rect, R) {
    let (form, page, id) = (Form::of(ui.ctx()), page(ui, 36.0), ui.scope_id().with(name));
    let known = ui.data(|data| data.get_temp(id)).unwrap_or(page.height());
    let (side, stage) = if form.portrait {
        let top = page.bottom() - known.min(page.height() * (1.0 - LEAST_STAGE));
        (page.with_min_y(top), page.with_max_y(top - GAP))
    } else if form.compact {
        let (side, stage) = page.split_left_right_at_fraction(0.64);
        let spare = (page.height() - known).max(0.0);
        (
            side.with_min_y(side.top() + (spare / 2.0).floor()),
            stage.with_min_x(stage.left() + GAP),
        )
    } else {
        let (side, stage) = page.split_left_right_at_x(page.left() + 380.0);
        (side, stage.with_min_x(stage.left() + 32.0))
    };
    let shown = column(ui, side, |ui| {
        ScrollArea::vertical().id_salt(name).show(ui, controls)
    });
    let height = shown.content_size.y.ceil();
    if (height - known).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.request_repaint();
    }
    (stage, shown.inner)
}
