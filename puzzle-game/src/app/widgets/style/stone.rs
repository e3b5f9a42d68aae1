//! One seamless grey texture, tinted to make every wall, tile and page.

use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Rect, TextureHandle, TextureOptions, lerp, pos2,
    vec2,
};

use super::{NIGHT, glow};

const SIDE: usize = 256;

/// A fixed number from 0 to 1 for each three, to vary the scenery.
fn scatter(first: usize, second: usize, third: usize) -> f32 {
    let mix = |hash: u32, next: usize| {
        let hash = (hash ^ next as u32).wrapping_mul(0x9e37_79b1);
        (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b)
    };
    (mix(mix(mix(0x2545_f491, first), second), third) >> 16) as f32 / 65536.0
}

/// Value noise with blots of this width.
fn noise(x: usize, y: usize, blot: usize) -> f32 {
    let blots = SIDE / blot;
    let at = |right: usize, down: usize| {
        scatter((x / blot + right) % blots, (y / blot + down) % blots, blot)
    };
    let (across, down) = (
        (x % blot) as f32 / blot as f32,
        (y % blot) as f32 / blot as f32,
    );
    lerp(
        lerp(at(0, 0)..=at(1, 0), across)..=lerp(at(0, 1)..=at(1, 1), across),
        down,
    )
}

pub(crate) struct Stone(TextureHandle);

impl Stone {
    pub(crate) fn new(ctx: &Context) -> Self {
        let grey = |index: usize| {
            let (x, y) = (index % SIDE, index / SIDE);
            (196.0 + 26.0 * noise(x, y, 32) + 18.0 * noise(x, y, 8) + 14.0 * scatter(x, y, 1)) as u8
        };
        let image = ColorImage::from_gray_iter([SIDE; 2], (0..SIDE * SIDE).map(grey));
        Self(ctx.load_texture("stone", image, TextureOptions::LINEAR_REPEAT))
    }

    pub(crate) fn fill(&self, painter: &Painter, rect: Rect, tint: Color32) {
        let mut mesh = Mesh::with_texture(self.0.id());
        mesh.add_rect_with_uv(rect, rect / SIDE as f32, tint);
        painter.add(mesh);
    }

    /// A block lit from the top left.
    pub(crate) fn block(&self, painter: &Painter, rect: Rect, tint: Color32) {
        self.fill(painter, rect, tint);
        let inner = rect.shrink(1.0);
        let lit = vec![inner.left_bottom(), inner.left_top(), inner.right_top()];
        let shaded = vec![inner.left_bottom(), inner.right_bottom(), inner.right_top()];
        painter.line(
            lit,
            (
                2.0,
                tint.lerp_to_gamma(Color32::WHITE, 0.1).gamma_multiply(0.7),
            ),
        );
        painter.line(shaded, (2.0, Color32::from_black_alpha(70)));
    }

    /// The dim masonry behind every screen.
    pub(crate) fn wall(&self, painter: &Painter, area: Rect) {
        let brick = vec2(148.0, 64.0);
        painter.rect_filled(area, 0, NIGHT);
        for row in 0..=(area.height() / brick.y) as usize {
            for column in 0..=(area.width() / brick.x) as usize + 1 {
                let corner = pos2(
                    (column as f32 - 0.5 * (row % 2) as f32) * brick.x,
                    row as f32 * brick.y,
                );
                let tint = NIGHT.lerp_to_gamma(
                    Color32::from_rgb(70, 52, 40),
                    0.3 + 0.22 * scatter(row, column, 0),
                );
                self.fill(
                    painter,
                    Rect::from_min_size(corner, brick).shrink(1.0),
                    tint,
                );
            }
        }
        glow(
            painter,
            area.center(),
            area.width() * 0.6,
            Color32::from_rgba_unmultiplied(255, 170, 70, 20),
        );
    }
}
