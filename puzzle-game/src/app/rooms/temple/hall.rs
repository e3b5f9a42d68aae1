//! Drawing the temple, and finding its tiles on the screen.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::explorer;
use crate::app::platform::job::Sent;
use crate::app::scene::Scene;
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, FLAME, INK, RED, TEXT};
use crate::art::scenery;
use crate::{Art, Direction, Mark, Position, Search, Temple};

const CROSS: Color32 = Color32::from_rgb(150, 26, 22);
const RING: Color32 = Color32::from_rgb(16, 62, 190);

/// A hall is turned only if its tiles grow by this much.
const WORTH_TURNING: f32 = 1.15;

pub(super) struct Hall<'a> {
    temple: &'a Temple,
    painter: Painter,
    area: Rect,
    floor: Rect,
    tile: f32,
    /// Whether it lies a quarter turn clockwise, to fill an upright window.
    is_turned: bool,
}

impl<'a> Hall<'a> {
    pub(super) fn new(temple: &'a Temple, painter: Painter, area: Rect) -> Self {
        let (rows, columns) = (
            temple.floor().rows() as f32,
            temple.floor().columns() as f32,
        );
        let room = area.shrink(area.size().min_elem() * scenery::MARGIN).size();
        let fitting = |tiles: Vec2| (room / tiles).min_elem();
        let is_turned = Form::of(painter.ctx()).portrait
            && fitting(vec2(rows, columns)) > fitting(vec2(columns, rows)) * WORTH_TURNING;
        let tiles = if is_turned {
            vec2(rows, columns)
        } else {
            vec2(columns, rows)
        };
        let tile = fitting(tiles);
        Self {
            temple,
            painter,
            area,
            floor: Rect::from_center_size(area.center(), tiles * tile),
            tile,
            is_turned,
        }
    }

    /// The row and the column in which the player sees a tile.
    pub(super) fn as_seen(&self, tile: Position) -> Position {
        match self.is_turned {
            true => Position::new(tile.column, self.temple.floor().rows() - 1 - tile.row),
            false => tile,
        }
    }

    /// The way across the floor that leads this way across the screen.
    pub(super) fn on_floor(&self, way: Direction) -> Direction {
        let eighths = if self.is_turned { 6 } else { 0 };
        Direction::ALL[(way as usize + eighths) % Direction::ALL.len()]
    }

    fn explorer_rect(&self) -> Rect {
        self.rect(self.temple.explorer())
    }

    pub(super) fn tile_at(&self, point: Pos2) -> Option<Position> {
        let place = (point - self.floor.min) / self.tile;
        let tile = match self.is_turned {
            true => Position::new(
                ((self.floor.right() - point.x) / self.tile) as usize,
                place.y as usize,
            ),
            false => Position::new(place.y as usize, place.x as usize),
        };
        (self.floor.contains(point) && self.temple.floor().get(tile).is_some()).then_some(tile)
    }

    pub(super) fn draw_pencil(&self, tile: Position) {
        let painter = &self.painter;
        painter.rect_stroke(
            self.rect(tile),
            3,
            Stroke::new(3.0, RING),
            StrokeKind::Middle,
        );
        let (tip, way) = (
            self.rect(tile).lerp_inside(vec2(0.72, 0.28)),
            vec2(1.0, -1.0) * self.tile.max(40.0) / 100.0,
        );
        let across = way.rot90() * 5.0;
        let band = |from: f32, to: f32| {
            vec![
                tip + way * from - across,
                tip + way * to - across,
                tip + way * to + across,
                tip + way * from + across,
            ]
        };
        let point = vec![tip, tip + way * 12.0 - across, tip + way * 12.0 + across];
        for (corners, colour) in [
            (point, TEXT),
            (band(12.0, 42.0), RING),
            (band(42.0, 49.0), FLAME),
        ] {
            painter.add(Shape::convex_polygon(corners, colour, (1.0, INK)));
        }
    }

    pub(super) fn outline(&self, tile: Position) {
        self.painter.rect_stroke(
            self.rect(tile),
            3,
            Stroke::new(2.0, TEXT),
            StrokeKind::Inside,
        );
    }

    pub(super) fn rect(&self, tile: Position) -> Rect {
        let tile = self.as_seen(tile);
        Rect::from_min_size(
            self.floor.min + vec2(tile.column as f32, tile.row as f32) * self.tile,
            Vec2::splat(self.tile),
        )
    }

    /// The walls and the tiles, which stay as they are.
    pub(super) fn draw_scenery(&self, scene: &Scene, artwork: &mut Artwork, look: Art) {
        let (floor, entrance) = (self.temple.floor().clone(), self.temple.trail()[0]);
        let share = (self.floor.size() / self.area.size())[usize::from(self.is_turned)];
        let hall = Subject::Hall {
            look: Sent(look),
            floor,
            entrance,
            share,
            is_turned: self.is_turned,
        };
        artwork.show(&self.painter, scene.platform, self.area, hall);
    }

    /// `stride` is the progress of the last step, and `ending` that of a fall or a find.
    pub(super) fn draw(&self, stride: f32, ending: f32) {
        let painter = &self.painter;
        let trail = self.temple.trail();
        let last = trail[trail.len().saturating_sub(2)];
        let feet = self
            .rect(last)
            .center()
            .lerp(self.explorer_rect().center(), stride);
        let floor = self.temple.floor();
        style::glow(
            &painter.with_clip_rect(self.floor),
            feet,
            self.tile * 1.8,
            FLAME.gamma_multiply(0.25),
        );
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
                explorer::draw(painter, feet, self.tile * (1.0 - ending / 0.8).sqrt());
            }
        } else {
            // In the larger halls the explorer would otherwise be hard to find.
            let underfoot = Rect::from_center_size(feet, Vec2::splat(self.tile));
            painter.rect_stroke(underfoot, 3, Stroke::new(3.0, RED), StrokeKind::Middle);
            explorer::draw(painter, feet, self.tile.max(46.0).min(self.tile * 1.6));
            self.draw_marks(painter);
        }
    }

    fn draw_marks(&self, painter: &Painter) {
        let (reach, width) = (self.tile * 0.24, (self.tile / 14.0).max(2.0));
        for (tile, mark) in self.temple.marks() {
            let centre = self.rect(tile).center();
            // The pale edge shows a mark on a dark tile too.
            for (width, edge) in [(width + 2.0, Some(TEXT)), (width, None)] {
                match mark {
                    Mark::Cross => {
                        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
                            painter.line_segment(
                                [centre - arm, centre + arm],
                                (width, edge.unwrap_or(CROSS)),
                            );
                        }
                    }
                    Mark::Ring => {
                        _ = painter.circle_stroke(
                            centre,
                            reach * 1.2 - width / 2.0,
                            (width, edge.unwrap_or(RING)),
                        );
                    }
                }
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
            FontId::monospace((self.tile * 0.45).max(self.tile.min(15.0) * 0.9).round()),
            colour,
        );
    }
}
