//! Drawing the table itself.

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::atlas::Atlas;
use super::batch::{Batch, Beneath, Sprite, turned};
use super::camera::{self, Camera};
use super::state::{REACH, ViewState, table};
use crate::app::rooms::round::Round;
use crate::app::widgets::style::{self, EDGE, GOLD, NIGHT};
use crate::{Event, Piece, Table};

pub(super) const FELT: Color32 = Color32::from_rgb(66, 86, 76);
pub(super) const HINT: Color32 = Color32::from_rgb(90, 240, 255);

/// Of the piece that is pointed at, while nothing is selected.
pub(super) const POINTED: Color32 = Color32::WHITE;

/// Cloth under a lamp. Returns a painter that stays on it.
pub(super) fn felt(ui: &Ui, stage: Rect) -> Painter {
    let edge = Stroke::new(1.0, EDGE);
    ui.painter().rect(stage, 2, FELT, edge, StrokeKind::Outside);
    let painter = ui.painter().with_clip_rect(stage);
    let light = Color32::from_rgba_unmultiplied(175, 200, 170, 70);
    style::glow(
        &painter,
        stage.center(),
        stage.size().length() * 0.55,
        light,
    );
    painter
}

pub(super) fn draw(ui: &Ui, state: &ViewState, round: &Round, atlas: &Atlas) {
    let (table, camera) = (table(round), &state.camera);
    let painter = felt(ui, camera.stage);
    let frame = camera.rect_on_screen(atlas.frame);
    let line = Stroke::new(1.0, GOLD.gamma_multiply(0.35));
    painter.rect(
        frame,
        0,
        Color32::from_black_alpha(45),
        line,
        StrokeKind::Outside,
    );
    if state.guide {
        let faint = Color32::WHITE.gamma_multiply(0.3);
        painter.image(atlas.texture.id(), frame, atlas.picture, faint);
    }
    pieces(ui, &painter, state, round, atlas);
    // Rings, since a glow is lost among thousands of specks.
    for spot in state.hinted.iter().filter_map(|&it| table.spot(it)) {
        let (centre, radius) = (
            camera.on_screen(camera::place(spot)),
            (camera.zoom * 0.95).max(14.0),
        );
        painter.circle_stroke(centre, radius, (5.0, NIGHT.gamma_multiply(0.6)));
        painter.circle_stroke(centre, radius, (2.5, HINT));
    }
    if let Some(corner) = state.box_corner {
        let area = camera.rect_on_screen(Rect::from_two_pos(corner, state.cursor));
        painter.rect(
            area,
            0,
            GOLD.gamma_multiply(0.12),
            (1.0, GOLD),
            StrokeKind::Middle,
        );
    }
}

fn pieces(ui: &Ui, painter: &Painter, state: &ViewState, round: &Round, atlas: &Atlas) {
    let (table, camera) = (table(round), &state.camera);
    let mut lifted = vec![false; table.size().pieces()];
    for &(piece, _) in state.hand.iter().flat_map(|hand| &hand.held) {
        table.group(piece).for_each(|it| lifted[it.number()] = true);
    }
    // The sprites in view, each with the number of its group.
    let mut sprites: Vec<(usize, Sprite)> = Vec::new();
    for (index, (piece, place)) in state.shown(table).into_iter().enumerate() {
        if !lifted[piece.number()] {
            let group = group_at(table, camera, piece, place, table.quarters(piece));
            sprites.extend(in_view(group, camera.stage, camera.zoom).map(|it| (index, it)));
        }
    }
    let pointed = state.lit_by_pointing(table, atlas);
    let mut batch = Batch::new(atlas, painter.clone(), camera.zoom, sprites.len());
    for group in sprites.chunk_by(|a, b| a.0 == b.0) {
        let beneath =
            match pointed.is_some_and(|piece| group.iter().any(|(_, it)| it.piece == piece)) {
                true => Beneath::Glow(POINTED),
                false if state.selection.contains(&group[0].1.piece) => Beneath::Glow(GOLD),
                false => Beneath::Shadow,
            };
        group
            .iter()
            .for_each(|&(_, sprite)| batch.beneath(sprite, beneath));
        group.iter().for_each(|&(_, sprite)| batch.piece(sprite));
    }
    for &(_, sprite) in sprites
        .iter()
        .filter(|(_, it)| state.hinted.contains(&it.piece))
    {
        batch.piece(sprite);
    }
    let is_snap = |event| matches!(event, Event::Joined { .. } | Event::Settled);
    let fading = 1.0 - round.since(ui, is_snap, 0.5);
    if fading > 0.0 && state.snapped.len() <= 64 {
        for &(_, sprite) in sprites
            .iter()
            .filter(|(_, it)| state.snapped.contains(&it.piece))
        {
            batch.beneath(sprite, Beneath::Glow(GOLD.gamma_multiply(fading)));
        }
    }
    batch.finish();
}

/// The hand and the cursor, which pass over the trays and the panel too.
pub(super) fn draw_hand(ui: &Ui, state: &ViewState, table: &Table, atlas: &Atlas) {
    let camera = &state.camera;
    let cursor = camera.on_screen(state.cursor);
    if let Some(hand) = &state.hand {
        let area = match camera.stage.contains(cursor) {
            true => camera.stage,
            false => ui.max_rect(),
        };
        let group = |&(piece, way): &(Piece, Vec2)| {
            let quarters = (table.quarters(piece) + hand.quarters) % 4;
            group_at(table, camera, piece, state.cursor + way, quarters)
        };
        let sprites: Vec<Sprite> =
            in_view(hand.held.iter().flat_map(group), area, camera.zoom).collect();
        let mut batch = Batch::new(
            atlas,
            ui.painter().with_clip_rect(area),
            camera.zoom,
            sprites.len(),
        );
        if sprites.len() <= 400 {
            sprites
                .iter()
                .for_each(|&sprite| batch.beneath(sprite, Beneath::FarShadow));
        }
        sprites.iter().for_each(|&sprite| batch.piece(sprite));
        batch.finish();
    }
    if state.by_keys {
        let painter = ui.painter().with_clip_rect(camera.stage);
        for stroke in [Stroke::new(4.5, NIGHT), Stroke::new(2.0, Color32::WHITE)] {
            for way in (0..4).map(|quarters| turned(Vec2::X, quarters)) {
                painter.line_segment([cursor + way * 4.0, cursor + way * 13.0], stroke);
            }
        }
    }
}

/// The solved jigsaw, upright and as large as fits.
pub(super) fn draw_solved(ui: &Ui, round: &Round, atlas: &Atlas, stage: Rect) {
    let (table, painter) = (table(round), felt(ui, stage));
    let camera = Camera::showing(atlas.frame, stage.shrink(stage.size().min_elem() / 25.0));
    let frame = camera.rect_on_screen(atlas.frame);
    style::shadow(&painter, frame);
    let dim = Color32::from_gray(110);
    painter.image(atlas.texture.id(), frame, atlas.picture, dim);
    let mut batch = Batch::new(atlas, painter.clone(), camera.zoom, table.size().pieces());
    for piece in table.pieces() {
        let centre = camera.on_screen(camera::place(table.spot_in_frame(piece)));
        batch.piece(Sprite {
            piece,
            centre,
            quarters: 0,
        });
    }
    batch.finish();
    let shine = 1.0 - round.since(ui, |event| event == Event::Solved, 1.0);
    let edge = Stroke::new(2.0, GOLD);
    painter.rect(
        frame,
        1,
        GOLD.gamma_multiply(shine * 0.6),
        edge,
        StrokeKind::Outside,
    );
}

/// The picture on the box's lid, as large as fits.
pub(super) fn lid(painter: &Painter, atlas: &Atlas, area: Rect) -> Rect {
    let rect = style::fit(atlas.frame.size(), area);
    painter.image(atlas.texture.id(), rect, atlas.picture, Color32::WHITE);
    painter.rect_stroke(rect, 1, Stroke::new(1.5, GOLD), StrokeKind::Outside);
    rect
}

/// A piece's group, if that piece lay at this place and turned this far.
fn group_at(
    table: &Table,
    camera: &Camera,
    held: Piece,
    place: Pos2,
    quarters: u8,
) -> impl Iterator<Item = Sprite> {
    let (centre, home) = (camera.on_screen(place), table.spot_in_frame(held));
    table.group(held).map(move |piece| {
        let way = camera::place((table.spot_in_frame(piece) - home).turned(quarters));
        let centre = centre + vec2(way.x, way.y) * camera.zoom;
        Sprite {
            piece,
            centre,
            quarters,
        }
    })
}

fn in_view(
    sprites: impl Iterator<Item = Sprite>,
    area: Rect,
    side: f32,
) -> impl Iterator<Item = Sprite> {
    let area = area.expand((REACH + 0.1) * side);
    sprites.filter(move |sprite| area.contains(sprite.centre))
}
