//! The diary, and the buttons of the temple.

use eframe::egui::{Color32, Key, Rect, Ui, Vec2, vec2};

use crate::Direction;
use crate::app::rooms::panel::{Control, Cut, Place};
use crate::app::scene::Scene;
use crate::app::text::tr;
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{INK, PARCHMENT};
use crate::app::widgets::{Prose, keypad};

const RUBRIC: Color32 = Color32::from_rgb(130, 44, 24);
const PAD_PITCH: f32 = FINGER + 2.0;
/// The side of the pad of arrows.
pub(super) const PAD: f32 = 3.0 * PAD_PITCH - 2.0;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Step(Direction),
    /// Chisels, or marks with the pencil.
    Act,
    Pencil,
    /// By this many doublings.
    Zoom(f32),
}

/// The steps, laid out like their keys.
const STEPS: [(Direction, &[Key]); 8] = {
    use {Direction::*, Key::*};
    [
        (NorthWest, &[Q, Num7]),
        (North, &[W, ArrowUp, Num8]),
        (NorthEast, &[E, Num9]),
        (West, &[A, ArrowLeft, Num4]),
        (South, &[S, X, ArrowDown, Num2]),
        (East, &[D, ArrowRight, Num6]),
        (SouthWest, &[Z, Num1]),
        (SouthEast, &[C, Num3]),
    ]
};

pub(super) fn name(way: Direction) -> String {
    tr!("temple-step", way = format!("{way:?}"))
}

pub(super) fn controls(has_pencil: bool) -> Vec<Control<Action>> {
    let step = |(index, (way, keys))| {
        let control = Control::new(Action::Step(way), name(way), keys);
        control
            .at(Place::PanelOnly)
            .across(if index < 6 { 3 } else { 2 })
    };
    let act = match has_pencil {
        true => tr!("temple-mark"),
        false => tr!("temple-chisel"),
    };
    let others = [
        Control::new(Action::Act, act, &[Key::Space, Key::Num5])
            .primary()
            .at(Place::AtHand),
        Control::new(Action::Pencil, tr!("temple-pencil"), &[Key::P])
            .switch(has_pencil)
            .at(Place::AtHand),
        Control::new(
            Action::Zoom(0.5),
            tr!("room-zoom-in"),
            &[Key::Plus, Key::Equals],
        )
        .at(Place::MenuOnly),
        Control::new(Action::Zoom(-0.5), tr!("room-zoom-out"), &[Key::Minus]).at(Place::MenuOnly),
    ];
    STEPS
        .into_iter()
        .enumerate()
        .map(step)
        .chain(others)
        .collect()
}

/// Eight arrows around the middle of `area`. Returns the one that was pressed.
pub(super) fn pad(ui: &mut Ui, area: Rect) -> Option<Direction> {
    let mut pressed = None;
    for (way, _) in STEPS {
        let (down, right) = way.offset();
        let offset = vec2(right as f32, down as f32);
        let key = Rect::from_center_size(area.center() + offset * PAD_PITCH, Vec2::splat(FINGER));
        let arrow = |painter: &_, centre| keypad::arrow(painter, centre, offset);
        if keypad::key(ui, key, &name(way), true, arrow) {
            pressed = Some(way);
        }
    }
    super::explorer::draw(ui.painter(), area.center(), 40.0);
    pressed
}

/// A small page leaves out its margin and its foot.
pub(super) fn diary(ui: &mut Ui, scene: &Scene, page: Rect) {
    scene.stone.block(ui.painter(), page, PARCHMENT);
    let mut lines = page.shrink2(vec2(8.0, 5.0));
    if page.width() > 260.0 && page.height() > 180.0 {
        let margin = (1.0, Color32::from_rgb(178, 84, 60));
        ui.painter()
            .vline(page.left() + 14.0, page.y_range(), margin);
        lines = page.shrink(10.0).with_min_x(page.left() + 24.0);
        Prose::new(tr!("temple-translated"), 14, RUBRIC).show(ui, lines.cut_bottom(17.0));
    }
    Prose::new(tr!("temple-diary"), 14, RUBRIC).show(ui, lines.cut_top(17.0));
    lines.min.y -= 4.0;
    Prose::new(tr!("story-proverb"), 19, INK).show(ui, lines);
}
