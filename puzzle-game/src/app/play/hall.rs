//! Drawing the temple: its walls, its tiles and the explorer.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use crate::app::paint::{self, GOLD, INK, NIGHT, RED, Stone, TEXT, scatter};
use crate::{Position, Search, Temple};

/// The thickness of the walls, in tiles.
const WALL: f32 = 0.55;
const SAND: Color32 = Color32::from_rgb(236, 200, 142);
const DIM_SAND: Color32 = Color32::from_rgb(158, 130, 104);
const ROT: Color32 = Color32::from_rgb(46, 40, 52);
const MASONRY: Color32 = Color32::from_rgb(112, 74, 50);
const FLAME: Color32 = Color32::from_rgb(255, 176, 64);

pub(super) struct Hall<'a> {
    temple: &'a Temple,
    floor: Rect,
    tile: f32,
}

impl<'a> Hall<'a> {
    pub(super) fn new(temple: &'a Temple, area: Rect) -> Self {
        let tiles = vec2(
            temple.floor().columns() as f32,
            temple.floor().rows() as f32,
        );
        let tile = (area.size() / (tiles + Vec2::splat(2.0 * WALL)))
            .min_elem()
            .floor();
        Self {
            temple,
            floor: Rect::from_center_size(area.center(), tiles * tile),
            tile,
        }
    }

    pub(super) fn floor_rect(&self) -> Rect {
        self.floor
    }

    pub(super) fn explorer_rect(&self) -> Rect {
        self.rect(self.temple.explorer())
    }

    pub(super) fn tile_at(&self, point: Pos2) -> Option<Position> {
        let place = (point - self.floor.min) / self.tile;
        let tile = Position::new(place.y as usize, place.x as usize);
        self.temple.floor().get(tile).map(|_| tile)
    }

    pub(super) fn outline(&self, painter: &Painter, tile: Position) {
        painter.rect_stroke(
            self.rect(tile),
            3,
            Stroke::new(2.0, TEXT),
            StrokeKind::Inside,
        );
    }

    fn rect(&self, tile: Position) -> Rect {
        Rect::from_min_size(
            self.floor.min + vec2(tile.column as f32, tile.row as f32) * self.tile,
            Vec2::splat(self.tile),
        )
    }

    /// `stride` is the progress of the last step, and `ending` that of a fall or a find.
    pub(super) fn draw(&self, painter: &Painter, stone: &Stone, stride: f32, ending: f32) {
        let trail = self.temple.trail();
        let last = trail[trail.len().saturating_sub(2)];
        let feet = self
            .rect(last)
            .center()
            .lerp(self.explorer_rect().center(), stride);
        self.draw_walls(painter, stone);
        let floor = self.temple.floor();
        // The lantern lights only the firm tiles, so that a dark one never looks doubtful.
        floor
            .firm_tiles()
            .iter()
            .for_each(|tile| self.draw_tile(painter, stone, tile, feet));
        paint::glow(
            &painter.with_clip_rect(self.floor),
            feet,
            self.tile * 2.2,
            FLAME.gamma_multiply(0.22),
        );
        floor
            .dark_tiles()
            .iter()
            .for_each(|tile| self.draw_tile(painter, stone, tile, feet));
        self.draw_footprints(painter);
        if let Search::Fallen(_) = self.temple.search() {
            self.draw_hole(painter, (ending * 4.0).min(1.0));
            let mut fading = painter.clone();
            fading.multiply_opacity((ending * 2.0 - 1.0).max(0.0));
            floor
                .firm_tiles()
                .iter()
                .for_each(|tile| self.draw_distance(&fading, tile));
            if ending < 0.8 {
                draw_explorer(painter, feet, self.tile * (1.0 - ending / 0.8).sqrt());
            }
        } else {
            // In the larger halls the explorer would otherwise be hard to find.
            let underfoot = Rect::from_center_size(feet, Vec2::splat(self.tile));
            painter.rect_stroke(underfoot, 3, Stroke::new(3.0, RED), StrokeKind::Middle);
            draw_explorer(painter, feet, self.tile.max(46.0));
        }
    }

    fn draw_walls(&self, painter: &Painter, stone: &Stone) {
        let thick = self.tile * WALL;
        let outer = self.floor.expand(thick);
        paint::shadow(painter, outer);
        painter.rect_filled(outer, 0, NIGHT);
        let (rows, columns) = (self.temple.floor().rows(), self.temple.floor().columns());
        let entrance = self.temple.trail()[0];
        let (flat, upright) = (vec2(self.tile, thick), vec2(thick, self.tile));
        let across = (0..columns).flat_map(|column| {
            let x = self.floor.left() + column as f32 * self.tile;
            [outer.top(), self.floor.bottom()].map(|y| Rect::from_min_size(Pos2::new(x, y), flat))
        });
        let down = (0..rows).flat_map(|row| {
            let y = self.floor.top() + row as f32 * self.tile;
            [outer.left(), self.floor.right()]
                .map(|x| Rect::from_min_size(Pos2::new(x, y), upright))
        });
        for (index, block) in across.chain(down).enumerate() {
            stone.block(
                painter,
                block.shrink(1.0),
                MASONRY.lerp_to_gamma(NIGHT, 0.3 * scatter(index, 0, 7)),
            );
        }
        let doorway = Rect::from_min_size(self.rect(entrance).left_bottom(), flat);
        for step in 0..3_u8 {
            let stair = doorway.with_min_y(doorway.top() + thick * f32::from(step) / 3.0);
            stone.block(
                painter,
                stair,
                DIM_SAND.lerp_to_gamma(NIGHT, 0.15 + 0.22 * f32::from(step)),
            );
        }
        let corners = self.floor.expand(thick / 2.0);
        for brazier in [
            corners.left_top(),
            corners.right_top(),
            corners.left_bottom(),
            corners.right_bottom(),
        ] {
            stone.block(
                painter,
                Rect::from_center_size(brazier, Vec2::splat(thick)),
                MASONRY,
            );
            paint::glow(painter, brazier, thick * 2.4, FLAME.gamma_multiply(0.5));
            painter.circle(brazier, thick * 0.34, INK, Stroke::new(2.0, GOLD));
            painter.circle_filled(brazier, thick * 0.22, Color32::from_rgb(238, 104, 34));
            paint::glow(
                painter,
                brazier,
                thick * 0.24,
                Color32::from_rgb(255, 246, 190),
            );
        }
    }

    fn draw_tile(&self, painter: &Painter, stone: &Stone, tile: Position, lantern: Pos2) {
        let rect = self.rect(tile).shrink(1.0);
        let chance = |salt: usize| scatter(tile.row, tile.column, salt);
        let spot = |salt: usize| {
            rect.lerp_inside(vec2(
                0.15 + 0.7 * chance(salt),
                0.15 + 0.7 * chance(salt + 1),
            ))
        };
        if self.temple.floor().is_dark(tile) {
            stone.block(painter, rect, ROT);
            let heart = rect.center().lerp(spot(1), 0.4);
            for crack in 0..5 {
                let way = Vec2::angled((crack as f32 + chance(10 + crack)) * 1.26);
                let bend =
                    heart + (way + way.rot90() * (chance(20 + crack) - 0.5)) * self.tile * 0.2;
                painter.line(
                    vec![
                        heart,
                        bend,
                        rect.shrink(2.0).clamp(heart + way * self.tile * 0.55),
                    ],
                    (self.tile / 36.0, Color32::BLACK),
                );
            }
        } else {
            let far = (rect.center().distance(lantern) / self.floor.width() * 1.3).min(1.0);
            let tint = SAND.lerp_to_gamma(DIM_SAND, far * 0.8 + 0.2 * chance(0));
            stone.block(painter, rect, tint);
            let carving = Stroke::new(1.0, Color32::from_black_alpha(26));
            painter.rect_stroke(
                rect.shrink(self.tile * 0.14),
                2,
                carving,
                StrokeKind::Middle,
            );
            for grain in 0..3 {
                painter.circle_filled(
                    spot(30 + grain * 2),
                    self.tile / 60.0,
                    Color32::from_black_alpha(50),
                );
            }
        }
    }

    fn draw_footprints(&self, painter: &Painter) {
        for step in self.temple.trail().windows(2).rev().take(60) {
            let (from, to) = (self.rect(step[0]).center(), self.rect(step[1]).center());
            let along = (to - from).normalized() * self.tile * 0.04;
            for (share, side) in [(0.1, 1.8), (0.6, -1.8)] {
                let heel = from.lerp(to, share) + along.rot90() * side;
                painter.circle_filled(
                    heel - along * 1.6,
                    self.tile * 0.028,
                    Color32::from_black_alpha(56),
                );
                painter.circle_filled(
                    heel + along * 0.4,
                    self.tile * 0.042,
                    Color32::from_black_alpha(56),
                );
            }
        }
    }

    fn draw_hole(&self, painter: &Painter, opened: f32) {
        let centre = self.explorer_rect().center();
        for shard in 0..4 {
            let corner = |index: usize| {
                centre
                    + Vec2::angled(shard as f32 * 0.55 + index as f32 * 2.1)
                        * self.tile
                        * 0.5
                        * opened
            };
            painter.add(Shape::convex_polygon(
                (0..3).map(corner).collect(),
                Color32::BLACK,
                Stroke::NONE,
            ));
        }
    }

    fn draw_distance(&self, painter: &Painter, tile: Position) {
        let Some(distance) = self.temple.distance(tile) else {
            return;
        };
        let rect = self.rect(tile).shrink(1.0);
        if self.temple.plate() == Some(tile) {
            painter.rect(
                rect,
                3,
                Color32::from_rgb(255, 208, 64),
                Stroke::new(3.0, Color32::WHITE),
                StrokeKind::Inside,
            );
        } else if tile != self.temple.explorer() {
            let warmth = if distance == 1 {
                Color32::from_rgb(120, 30, 24)
            } else {
                Color32::from_rgb(20, 150, 150)
            };
            painter.rect_filled(
                rect,
                0,
                warmth.gamma_multiply(0.14 + 0.09 * distance as f32),
            );
        }
        let colour = if tile == self.temple.explorer() {
            TEXT
        } else {
            INK
        };
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            distance,
            FontId::monospace((self.tile * 0.45).round()),
            colour,
        );
    }
}

/// A small figure in a wide hat, holding a lantern. `size` is the tile that it fills.
fn draw_explorer(painter: &Painter, centre: Pos2, size: f32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * size / 100.0;
    let edge = Stroke::new(size / 50.0, INK);
    let part = |from: Pos2, to: Pos2, round: f32, colour: Color32| {
        painter.rect(
            Rect::from_two_pos(from, to),
            round * size / 100.0,
            colour,
            edge,
            StrokeKind::Outside,
        );
    };
    let oval = |centre: Pos2, radius: Vec2, colour: Color32| {
        painter.add(Shape::ellipse_filled(centre, radius * size / 100.0, colour));
    };
    let (coat, leather, skin) = (
        Color32::from_rgb(24, 128, 132),
        Color32::from_rgb(120, 68, 34),
        Color32::from_rgb(226, 164, 116),
    );
    oval(
        at(0.0, 38.0),
        vec2(26.0, 7.0),
        Color32::from_black_alpha(90),
    );
    part(at(-12.0, 20.0), at(-3.0, 38.0), 3.0, leather);
    part(at(3.0, 20.0), at(12.0, 38.0), 3.0, leather);
    part(at(-23.0, -1.0), at(-14.0, 19.0), 5.0, coat);
    part(at(12.0, -1.0), at(29.0, 7.0), 5.0, coat);
    part(at(-15.0, -5.0), at(15.0, 25.0), 7.0, coat);
    painter.line_segment([at(11.0, -3.0), at(-13.0, 21.0)], (size / 24.0, leather));
    part(
        at(-10.0, -7.0),
        at(10.0, -1.0),
        3.0,
        Color32::from_rgb(214, 58, 44),
    );
    painter.circle(at(0.0, -18.0), size * 0.135, skin, edge);
    oval(at(-5.0, -15.0), vec2(1.9, 2.4), INK);
    oval(at(5.0, -15.0), vec2(1.9, 2.4), INK);
    part(at(-13.0, -42.0), at(13.0, -26.0), 8.0, TEXT);
    painter.line_segment([at(-13.0, -30.0), at(13.0, -30.0)], (size / 22.0, leather));
    part(at(-24.0, -27.0), at(24.0, -23.0), 3.0, TEXT);
    paint::glow(painter, at(31.0, 16.0), size * 0.34, FLAME);
    part(
        at(26.0, 9.0),
        at(36.0, 23.0),
        3.0,
        Color32::from_rgb(255, 240, 170),
    );
    painter.circle(at(31.0, 4.0), size * 0.04, skin, edge);
}
