//! Drawing the door, whose recess takes the shape of the player's answer.

use eframe::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::Art;
use crate::app::platform::job::Sent;
use crate::app::scene::Scene;
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::style::{self, GOLD, NIGHT, Stone};
use crate::art::scenery;

const BORDER_PIECE: Color32 = Color32::from_rgb(252, 196, 84);
const INSIDE_PIECE: Color32 = Color32::from_rgb(44, 176, 176);

#[derive(Default)]
pub(super) struct Door {
    portal: Artwork,
    slab: Artwork,
}

impl Door {
    /// `opened` runs from 0 to 1 as the slab sinks.
    pub(super) fn draw(
        &mut self,
        painter: &Painter,
        scene: &Scene,
        area: Rect,
        look: Art,
        grid: Option<[usize; 2]>,
        opened: f32,
    ) {
        style::shadow(painter, area);
        self.portal
            .show(painter, scene.platform, area, Subject::Portal(Sent(look)));
        let [across, down] = scenery::OPENING;
        let opening = Rect::from_min_max(
            area.lerp_inside(vec2(*across.start(), *down.start())),
            area.lerp_inside(vec2(*across.end(), *down.end())),
        );
        let painter = &painter.with_clip_rect(opening);
        let slab = opening.translate(vec2(0.0, opening.height() * opened * opened));
        self.slab
            .show(painter, scene.platform, slab, Subject::Slab(Sent(look)));
        let recess = Rect::from_min_max(
            slab.lerp_inside(vec2(0.11, 0.28)),
            slab.lerp_inside(vec2(0.89, 0.9)),
        );
        painter.rect(
            recess,
            4,
            NIGHT.gamma_multiply(0.9),
            Stroke::new(2.0, GOLD),
            StrokeKind::Outside,
        );
        if let Some([rows, columns]) = grid {
            draw_grid(painter, scene.stone, recess.shrink(8.0), rows, columns);
        }
    }
}

fn draw_grid(painter: &Painter, stone: &Stone, area: Rect, rows: usize, columns: usize) {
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
