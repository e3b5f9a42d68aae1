//! Headings, buttons and menus. Each works by mouse, by key and by finger.

pub(crate) mod artwork;
mod button;
pub(crate) mod dials;
pub(crate) mod form;
pub(crate) mod keypad;
mod menu;
mod page;
mod prose;
pub(crate) mod style;

use eframe::egui::{
    Align, Color32, CursorIcon, FontId, Key, Label, Layout, Painter, Pos2, Rect, Response,
    RichText, Role, Sense, Stroke, StrokeKind, TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo,
    accesskit::Live, vec2,
};

use super::text::tr;
use super::widgets::style::{EDGE, GOLD, MUTED, NIGHT, TEXT, lettering};
pub(crate) use button::Button;
pub(crate) use menu::{Entry, Menu, list};
pub(crate) use page::{beside_stage, footer, header, page, scroll_by_keys};
pub(crate) use prose::Prose;

/// Lays widgets out from the top of a rectangle.
pub(crate) fn column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(
        &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::top_down(Align::Min)),
        ),
    )
}

/// Lays widgets out from the right of a rectangle.
pub(crate) fn from_right<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(
        &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::right_to_left(Align::Center)),
        ),
    )
}

/// Shrinks until it fits the width.
pub(crate) fn heading(ui: &mut Ui, text: &str, height: f32) {
    let height =
        height.min((ui.available_width() - 6.0).max(1.0) / lettering::width(text, 1.0).max(1.0));
    let (rect, response) = ui.allocate_exact_size(
        vec2(lettering::width(text, height) + 4.0, height * 1.5),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    // Accents rise into the room above.
    let corner = rect.min + vec2(2.0, height * 0.3);
    lettering::draw(ui.painter(), corner, text, height, GOLD);
}

/// Tells a screen reader what is painted here.
pub(crate) fn describe(ui: &Ui, rect: Rect, words: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(words), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words));
    response
}

/// Has a screen reader say this whenever it changes, since the arrows move no focus.
pub(crate) fn announce(ui: &Ui, words: &str) {
    let response = describe(
        ui,
        Rect::from_min_size(ui.min_rect().min, Vec2::ZERO),
        words,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
    });
}

pub(crate) fn text(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) {
    ui.label(RichText::new(text).size(size).color(colour));
}

/// Text that a screen reader says as soon as it appears.
pub(crate) fn news(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let label = ui.label(RichText::new(text).size(size).color(colour));
    ui.ctx()
        .accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// Small print that can be clicked.
pub(crate) fn link(ui: &mut Ui, text: &str) -> Response {
    let label = Label::new(RichText::new(text).size(13.5).color(MUTED)).sense(Sense::CLICK);
    ui.add(label.truncate())
        .on_hover_cursor(CursorIcon::PointingHand)
}

pub(crate) fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    ui.painter()
        .hline(rect.x_range(), rect.center().y, (1.0, EDGE));
}

/// A few quiet words in the middle of an area.
pub(crate) fn notice(ui: &mut Ui, area: Rect, words: &str) {
    let size = if area.width() < 420.0 { 17.0 } else { 21.0 };
    let words = RichText::new(words).size(size).color(MUTED);
    column(ui, area.shrink2(vec2(8.0, 0.0)), |ui| centred(ui, words));
}

/// In the middle of the room that is left. egui's own centring would stretch the lines.
pub(crate) fn centred(ui: &mut Ui, text: RichText) -> Response {
    let layout = Layout::top_down(Align::Center).with_main_justify(true);
    ui.with_layout(layout, |ui| ui.label(text)).inner
}

/// Without a share, it only takes the room.
pub(crate) fn progress_bar(ui: &mut Ui, share: Option<f32>) {
    let (track, response) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    if let Some(share) = share {
        response.widget_info(|| WidgetInfo {
            value: Some(f64::from(share * 100.0).round()),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("progress"))
        });
        ui.painter().rect_filled(track, 3, NIGHT);
        ui.painter().rect_filled(
            track.with_max_x(track.left() + track.width() * share),
            3,
            GOLD,
        );
    }
}

/// Values side by side, each over its name.
pub(crate) fn figures(ui: &mut Ui, figures: &[(&str, String)], size: f32) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(figures) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                text(ui, value, size, TEXT);
                text(ui, *name, 13.0, MUTED);
            });
        }
    });
}

/// Something to click that never takes the keyboard's focus, since the arrows play the game.
pub(crate) fn clickable(ui: &mut Ui, size: Vec2, label: &str, enabled: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    if response.clicked() {
        // The click may change what has been drawn already.
        ui.request_repaint();
    }
    if enabled {
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        response
    }
}

/// Draws a key's cap from its left middle, and returns its width.
pub(crate) fn key_cap(painter: &Painter, left: Pos2, key: Key, colour: Color32) -> f32 {
    let name = match key {
        Key::Escape => "Esc".into(),
        Key::Insert => "Ins".into(),
        Key::Questionmark => "?".into(),
        Key::Plus => "+".into(),
        Key::Minus => "-".into(),
        Key::Enter => tr!("key-enter"),
        Key::Space => tr!("key-space"),
        Key::Backspace => tr!("key-backspace"),
        Key::Delete => tr!("key-delete"),
        Key::End => tr!("key-end"),
        Key::PageUp => tr!("key-page-up"),
        Key::PageDown => tr!("key-page-down"),
        other => other.name().into(),
    };
    let galley = painter.layout_no_wrap(name, FontId::monospace(12.0), colour);
    let cap = Rect::from_min_size(
        left - vec2(0.0, 9.5),
        vec2((galley.size().x + 7.0).max(19.0), 19.0),
    );
    painter.rect(cap, 3, NIGHT, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    painter.galley(cap.center() - galley.size() / 2.0, galley, colour);
    cap.width()
}
