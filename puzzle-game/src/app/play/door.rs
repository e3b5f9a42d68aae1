//! Drawing the door, whose recess takes the shape of the player's answer.

use eframe::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::app::paint::{self, GOLD, NIGHT, Stone, scatter};

const FRAME: Color32 = Color32::from_rgb(150, 108, 70);
const SLAB: Color32 = Color32::from_rgb(88, 84, 88);
const BORDER_PIECE: Color32 = Color32::from_rgb(236, 180, 76);
const INSIDE_PIECE: Color32 = Color32::from_rgb(44, 160, 160);

/// `opened` runs from 0 to 1 as the slab sinks.
pub(super) fn draw(
    painter: &Painter,
    stone: &Stone,
    area: Rect,
    grid: Option<[u64; 2]>,
    opened: f32,
) {
    paint::shadow(painter, area);
    painter.rect_filled(area, 0, NIGHT);
    let jamb = 34.0;
    let opening = area.shrink(jamb).with_max_y(area.bottom());
    let courses = (opening.height() / 60.0) as usize;
    for course in 0..courses {
        let height = opening.height() / courses as f32;
        for x in [area.left(), opening.right()] {
            let block = Rect::from_min_size(
                [x, opening.top() + course as f32 * height].into(),
                vec2(jamb, height),
            );
            stone.block(
                painter,
                block.shrink(1.0),
                FRAME.lerp_to_gamma(NIGHT, 0.3 * scatter(course, x as usize, 3)),
            );
        }
    }
    let lintel = area.with_max_y(opening.top()).expand2(vec2(8.0, 0.0));
    stone.block(painter, lintel, FRAME);
    for stud in 1..8_u8 {
        painter.circle(
            lintel.lerp_inside(vec2(f32::from(stud) / 8.0, 0.5)),
            5.0,
            GOLD,
            Stroke::new(1.5, NIGHT),
        );
    }

    let painter = &painter.with_clip_rect(opening);
    painter.rect_filled(opening, 0, Color32::from_rgb(92, 50, 20));
    paint::glow(
        painter,
        opening.center(),
        opening.height() * 0.75,
        Color32::from_rgb(255, 226, 150),
    );
    let slab = opening.translate(vec2(0.0, opening.height() * opened * opened * 0.94));
    stone.block(painter, slab, SLAB);
    let recess = slab.shrink(30.0);
    painter.rect(
        recess,
        4,
        Color32::from_black_alpha(110),
        Stroke::new(2.0, Color32::from_black_alpha(120)),
        StrokeKind::Inside,
    );
    if let Some([rows, columns]) = grid {
        draw_grid(painter, stone, recess.shrink(14.0), rows, columns);
    }
}

fn draw_grid(painter: &Painter, stone: &Stone, area: Rect, rows: u64, columns: u64) {
    let cells = vec2(columns as f32, rows as f32);
    let side = (area.size() / cells).min_elem().min(64.0);
    let corner = area.center() - cells * side / 2.0;
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let inside = (1..rows - 1).contains(&row) && (1..columns - 1).contains(&column);
        let rect = Rect::from_min_size(
            corner + vec2(column as f32, row as f32) * side,
            Vec2::splat(side),
        );
        stone.fill(
            painter,
            rect.shrink((side / 24.0).max(0.5)),
            if inside { INSIDE_PIECE } else { BORDER_PIECE },
        );
    }
}
