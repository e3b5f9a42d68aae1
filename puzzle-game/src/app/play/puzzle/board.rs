//! Drawing the board, and finding its cells on the screen.

use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, Vec2, vec2,
};

use crate::app::paint::{self, BLUE, RED, Stone, WARNING};
use crate::{BoardSize, Piece, Position, Puzzle};

/// Pale, grained and dimpled, so that an empty cell is never taken for a piece.
const EMPTY: Color32 = Color32::from_rgb(226, 206, 170);
const LARGEST_CELL: f32 = 160.0;

/// Which part of the board is in view.
#[derive(Clone, Copy, Default)]
pub(super) struct Camera {
    /// Doublings beyond the size at which the whole board fits.
    zoom: f32,
    /// From the middle of the stage to the middle of the board.
    offset: Vec2,
}

impl Camera {
    /// Places the board, first pulling the camera back within its limits.
    pub(super) fn look(&mut self, size: BoardSize, stage: Rect) -> Board {
        let cells = vec2(size.columns() as f32, size.rows() as f32);
        let fitting = (stage.size() / cells).min_elem().floor();
        self.zoom = self
            .zoom
            .clamp(0.0, (LARGEST_CELL / fitting).log2().max(0.0));
        let cell = (fitting * self.zoom.exp2()).round();
        let slack = ((cells * cell - stage.size()) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let corner = (stage.center() + self.offset - cells * cell / 2.0).round();
        Board {
            size,
            rect: Rect::from_min_size(corner, cells * cell),
            cell,
            stage,
        }
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.offset += by;
    }

    /// Zooms, keeping what is at `anchor` there.
    pub(super) fn zoom(&mut self, doublings: f32, anchor: Pos2, board: &Board) {
        self.zoom += doublings;
        let growth = self.look(board.size, board.stage).cell / board.cell;
        self.offset = anchor + (board.rect.center() - anchor) * growth - board.stage.center();
    }

    pub(super) fn follow(&mut self, cell: Position, board: &Board) {
        let (centre, view) = (
            board.cell_rect(cell).center(),
            board
                .stage
                .shrink(board.cell.min(board.stage.height() / 4.0) * 1.5),
        );
        self.offset += view.clamp(centre) - centre;
    }
}

pub(super) struct Board {
    size: BoardSize,
    pub(super) rect: Rect,
    pub(super) cell: f32,
    pub(super) stage: Rect,
}

impl Board {
    pub(super) fn cell_rect(&self, cell: Position) -> Rect {
        Rect::from_min_size(
            self.rect.min + vec2(cell.column as f32, cell.row as f32) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Position> {
        let place = (point - self.rect.min) / self.cell;
        let cell = Position::new(place.y as usize, place.x as usize);
        let inside = cell.row < self.size.rows() && cell.column < self.size.columns();
        (inside && self.rect.intersect(self.stage).contains(point)).then_some(cell)
    }

    /// Draws every cell, leaving out the piece that is `lifted`.
    pub(super) fn draw(
        &self,
        painter: &Painter,
        stone: &Stone,
        pieces: &Pieces,
        lifted: Option<Position>,
    ) {
        let puzzle = pieces.puzzle;
        paint::shadow(painter, self.rect);
        stone.fill(painter, self.rect, EMPTY);
        let mut mesh = Mesh::with_texture(pieces.texture.id());
        for cell in self.size.cells() {
            let rect = self.cell_rect(cell);
            match puzzle.piece_at(cell).filter(|_| lifted != Some(cell)) {
                Some(piece) => mesh.add_rect_with_uv(rect, pieces.part(piece), Color32::WHITE),
                None => {
                    painter.circle_filled(
                        rect.center(),
                        self.cell * 0.05,
                        Color32::from_black_alpha(44),
                    );
                }
            }
        }
        painter.add(mesh);
        let border = Stroke::new(if self.cell < 40.0 { 1.0 } else { 2.0 }, BLUE);
        for row in 0..=self.size.rows() {
            painter.hline(
                self.rect.x_range(),
                self.rect.top() + row as f32 * self.cell,
                border,
            );
        }
        for column in 0..=self.size.columns() {
            painter.vline(
                self.rect.left() + column as f32 * self.cell,
                self.rect.y_range(),
                border,
            );
        }
        // With the tray empty, nothing else would show what is still wrong.
        for cell in self
            .size
            .cells()
            .filter(|&cell| puzzle.tray().len() == 0 && !puzzle.fits(cell))
        {
            self.draw_cross(painter, cell);
        }
    }

    fn draw_cross(&self, painter: &Painter, cell: Position) {
        let radius = (self.cell * 0.13).clamp(5.0, 14.0);
        let centre = self.cell_rect(cell).right_top() + vec2(-1.4, 1.4) * radius;
        painter.circle_filled(centre, radius, Color32::BLACK);
        for arm in [vec2(0.45, 0.45) * radius, vec2(0.45, -0.45) * radius] {
            painter.line_segment([centre - arm, centre + arm], (2.0, WARNING));
        }
    }
}

/// The red frame of the cursor and of the tray's head: thicker than any border, and lined with
/// white, so that it shows on any picture and to any eye.
pub(super) fn draw_cursor(painter: &Painter, rect: Rect) {
    let width = if rect.width() < 40.0 { 3.0 } else { 5.0 };
    painter.rect_stroke(rect, 1, Stroke::new(width, RED), StrokeKind::Middle);
    painter.rect_stroke(
        rect.shrink(width / 2.0),
        0,
        Stroke::new(1.0, Color32::WHITE),
        StrokeKind::Inside,
    );
}

/// The pieces' faces.
pub(super) struct Pieces<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) texture: &'a TextureHandle,
}

impl Pieces<'_> {
    pub(super) fn draw(&self, painter: &Painter, piece: Piece, rect: Rect) {
        painter.image(self.texture.id(), rect, self.part(piece), Color32::WHITE);
    }

    pub(super) fn part(&self, piece: Piece) -> Rect {
        let (home, size) = (self.puzzle.home(piece), self.puzzle.size());
        let one = vec2(1.0 / size.columns() as f32, 1.0 / size.rows() as f32);
        // Half a pixel in, so that no neighbour's colour bleeds across the edge.
        Rect::from_min_size(
            (vec2(home.column as f32, home.row as f32) * one).to_pos2(),
            one,
        )
        .shrink2(Vec2::splat(0.5) / self.texture.resolution_vec2())
    }
}
