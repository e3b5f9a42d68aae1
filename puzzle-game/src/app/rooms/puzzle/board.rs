//! Drawing the board, and finding its cells on the screen.

use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, Ui, Vec2, vec2,
};

use crate::app::rooms::lens::Lens;
use crate::app::text::tr;
use crate::app::widgets;
use crate::app::widgets::style::{self, BLUE, RED, Stone, WARNING};
use crate::{BoardSize, Piece, Position, Puzzle};

/// Pale, grained and dimpled, so that an empty cell is never taken for a piece.
const EMPTY: Color32 = Color32::from_rgb(226, 206, 170);
const LARGEST_CELL: f32 = 160.0;
/// Nobody would listen to more cells.
const MOST_DESCRIBED: usize = 400;

pub(super) struct Board {
    size: BoardSize,
    pub(super) rect: Rect,
    pub(super) cell: f32,
    pub(super) stage: Rect,
}

impl Board {
    pub(super) fn new(size: BoardSize, stage: Rect, lens: &mut Lens) -> Self {
        let cells = vec2(size.columns() as f32, size.rows() as f32);
        let fitting = (stage.size() / cells).min_elem();
        // Whole points keep the lines even, unless that would shrink the board much.
        let fitting = if fitting > 16.0 {
            fitting.floor()
        } else {
            fitting
        };
        let rect = lens.look(cells * fitting, stage, LARGEST_CELL / fitting);
        let cell = rect.width() / cells.x;
        Self {
            size,
            rect,
            cell,
            stage,
        }
    }

    /// Names the cells in view for a screen reader, and says where the cursor is.
    pub(super) fn describe(&self, ui: &Ui, puzzle: &Puzzle, cursor: Position) {
        let name = |cell: Position| {
            let state = match puzzle.piece_at(cell) {
                None => "empty",
                Some(_) if puzzle.fits(cell) => "right",
                Some(_) => "wrong",
            };
            tr!(
                "board-cell",
                row = cell.row + 1,
                column = cell.column + 1,
                state = state
            )
        };
        let is_in_view = |&cell: &Position| self.stage.intersects(self.cell_rect(cell));
        for cell in self.size.cells().filter(is_in_view).take(MOST_DESCRIBED) {
            widgets::describe(ui, self.cell_rect(cell), &name(cell));
        }
        widgets::announce(ui, &tr!("board-cursor", cell = name(cursor)));
    }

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
        style::shadow(painter, self.rect);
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

/// The orange frame of a hint, which shows around the cursor's.
pub(super) fn draw_hint(painter: &Painter, rect: Rect) {
    let stroke = Stroke::new(5.0, Color32::from_rgb(255, 176, 0));
    painter.rect_stroke(rect.expand(2.0), 2, stroke, StrokeKind::Outside);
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
