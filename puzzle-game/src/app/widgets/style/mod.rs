//! The game's look: colours, stone, and pictures as textures.

pub(crate) mod lettering;
mod stone;

use eframe::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextStyle,
    TextureFilter, TextureHandle, TextureOptions, Theme, Vec2, epaint::Shadow, pos2,
    style::ScrollStyle, vec2,
};

use crate::Picture;

pub(crate) use stone::Stone;

pub(crate) const NIGHT: Color32 = Color32::from_rgb(22, 16, 14);
pub(crate) const PANEL: Color32 = Color32::from_rgb(36, 27, 23);
pub(crate) const RAISED: Color32 = Color32::from_rgb(58, 44, 35);
pub(crate) const EDGE: Color32 = Color32::from_rgb(104, 79, 48);
pub(crate) const GOLD: Color32 = Color32::from_rgb(240, 193, 94);
pub(crate) const TEXT: Color32 = Color32::from_rgb(246, 236, 216);
pub(crate) const MUTED: Color32 = Color32::from_rgb(186, 168, 142);
pub(crate) const WARNING: Color32 = Color32::from_rgb(255, 158, 112);
pub(crate) const PARCHMENT: Color32 = Color32::from_rgb(250, 232, 190);
pub(crate) const INK: Color32 = Color32::from_rgb(48, 28, 14);
pub(crate) const FLAME: Color32 = Color32::from_rgb(255, 176, 64);
pub(crate) const BLUE: Color32 = Color32::from_rgb(52, 112, 230);
pub(crate) const RED: Color32 = Color32::from_rgb(240, 36, 36);

/// The size that the screens are laid out for. Other sizes are zoomed until this much fits.
pub(crate) const DESIGN_SIZE: Vec2 = vec2(1124.0, 768.0);
pub(crate) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub(crate) fn set_style(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style
            .text_styles
            .entry(TextStyle::Body)
            .and_modify(|font| font.size = 16.0);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.scroll = ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(TEXT);
        visuals.extreme_bg_color = NIGHT;
        visuals.selection.bg_fill = EDGE;
        visuals.selection.stroke.color = GOLD;
        visuals.widgets.inactive.bg_fill = EDGE;
        visuals.widgets.inactive.bg_stroke = Stroke::new(1.0, EDGE);
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
    });
}

pub(crate) fn texture(ctx: &Context, picture: &Picture) -> TextureHandle {
    let image = ColorImage::from_rgb([picture.width(), picture.height()], picture.as_rgb());
    ctx.load_texture(
        "picture",
        image,
        TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear)),
    )
}

/// The largest rectangle of this shape in the middle of `area`.
pub(crate) fn fit(shape: Vec2, area: Rect) -> Rect {
    Rect::from_center_size(area.center(), shape * (area.size() / shape).min_elem())
}

pub(crate) fn shadow(painter: &Painter, rect: Rect) {
    painter.add(
        Shadow {
            offset: [0, 6],
            blur: 24,
            spread: 2,
            color: Color32::from_black_alpha(150),
        }
        .as_shape(rect, 4),
    );
}

/// A picture as large as fits in `area`, in a gold frame.
pub(crate) fn framed(painter: &Painter, texture: &TextureHandle, area: Rect) -> Rect {
    let rect = fit(texture.resolution_vec2(), area);
    shadow(painter, rect);
    painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
    painter.rect_stroke(rect, 1, Stroke::new(2.0, GOLD), StrokeKind::Outside);
    rect
}

pub(crate) fn panel(painter: &Painter, rect: Rect) {
    painter.rect(
        rect,
        6,
        PANEL.gamma_multiply(0.94),
        Stroke::new(1.0, EDGE),
        StrokeKind::Inside,
    );
}

/// A thin line around a stage.
pub(crate) fn edge(painter: &Painter, rect: Rect) {
    painter.rect_stroke(rect, 2, Stroke::new(1.0, EDGE), StrokeKind::Outside);
}

/// A pool of light that fades to nothing at `radius`.
pub(crate) fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const SPOKES: u32 = 40;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        let way = Vec2::angled(spoke as f32 / SPOKES as f32 * std::f32::consts::TAU);
        mesh.colored_vertex(centre + way * radius, Color32::TRANSPARENT);
        mesh.add_triangle(0, spoke + 1, (spoke + 1) % SPOKES + 1);
    }
    painter.add(mesh);
}

/// How far an animation of this many seconds has come, from 0 to 1. Frames are asked for only
/// until it ends. With reduced motion, it has always ended.
pub(crate) fn progress(ctx: &Context, since: f64, seconds: f64) -> f32 {
    if reduces_motion(ctx) {
        return 1.0;
    }
    let share = (ctx.input(|input| input.time) - since) / seconds;
    if share < 1.0 {
        ctx.request_repaint();
    }
    share.clamp(0.0, 1.0) as f32
}

#[derive(Clone, Copy)]
struct ReducedMotion(bool);

/// Whether things jump to their places, and nothing shakes, flickers or drifts.
pub(crate) fn reduces_motion(ctx: &Context) -> bool {
    matches!(
        ctx.data(|data| data.get_temp(Id::NULL)),
        Some(ReducedMotion(true))
    )
}

pub(crate) fn reduce_motion(ctx: &Context, reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, ReducedMotion(reduced)));
}
