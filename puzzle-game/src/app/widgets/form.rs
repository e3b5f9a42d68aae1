//! The shape of the window, and whether it is played by finger.

use eframe::egui::{Context, Event, Id, Vec2, vec2};

use super::style::DESIGN_SIZE;

/// The side of the smallest thing that a finger can hit.
pub(crate) const FINGER: f32 = 44.0;

/// Zoomed out any further, small print is hard to read.
const LEAST_ZOOM: f32 = 0.84;
/// A compact layout is zoomed in until the window holds no more than this, either way up.
const LARGEST_COMPACT: Vec2 = vec2(1000.0, 640.0);
/// Larger text may shrink the window to this many points across, and no further.
const NARROWEST: f32 = 300.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Form {
    /// Screens reflow to the room that there is, and every target is a [`FINGER`] across.
    /// Otherwise there is room for [`DESIGN_SIZE`].
    pub(crate) compact: bool,
    /// Taller than wide. Implies `compact`.
    pub(crate) portrait: bool,
    /// There may be no keys, no wheel and no pointing. Implies `compact`.
    pub(crate) touch: bool,
}

impl Form {
    pub(crate) fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Chooses the form and the zoom for a window of this many points.
    pub(crate) fn adopt(ctx: &Context, points: Vec2, text_scale: f32, touch: bool) {
        let window = points * ctx.zoom_factor();
        let portrait = window.y > window.x;
        let fit = (window / DESIGN_SIZE).min_elem();
        let fits = !touch && !portrait && fit >= LEAST_ZOOM;
        let zoom = if fits {
            fit
        } else {
            let sides = vec2(window.max_elem(), window.min_elem());
            (sides / LARGEST_COMPACT).min_elem().max(1.0)
        };
        let zoom = (zoom * text_scale).min(window.min_elem() / NARROWEST);
        // In steps, so that dragging the window's edge does not redraw the fonts on every frame.
        ctx.set_zoom_factor(((zoom * 32.0 + 0.05).floor() / 32.0).max(0.25));
        let form = Self {
            compact: !fits || text_scale > 1.0,
            portrait,
            touch,
        };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, form));
    }
}

/// Whether the player has just turned to a finger, or to the keys. A touch counts once it has
/// ended, so that nothing moves from under it.
pub(crate) fn turned_to_touch(ctx: &Context, typing: bool) -> Option<bool> {
    ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Touch { .. } if !input.any_touches() => Some(true),
            Event::Key { pressed: true, .. } if !typing => Some(false),
            _ => None,
        })
    })
}
