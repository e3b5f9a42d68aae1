//! The picture puzzle in a terminal, through the rules library alone.

mod terminal;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use puzzle_game::{
    Art, Cutting, Direction, Game, GameId, Hint, Move, Picture, Piece, Position, Puzzle, Room,
    SortMethod, codec,
};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;

use terminal::{Rgb, Screen};

const EMPTY: [Rgb; 2] = [[52, 48, 58], [40, 37, 46]];
const CURSOR: Rgb = [255, 255, 255];
const RED: Rgb = [235, 45, 40];
const MAX_FILE_BYTES: u64 = 1 << 30;

/// Move every piece from the tray to its place. A larger terminal shows a sharper picture.
#[derive(Parser)]
struct Arguments {
    /// A PNG, JPEG, BMP, GIF or WebP file [default: one of the game's plates]
    picture: Option<PathBuf>,
    /// About how many pieces to cut
    #[arg(long, default_value_t = 12)]
    pieces: usize,
    /// Decides the plate and the shuffle [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let cut = Cutting::About(arguments.pieces);
    let seed = arguments.seed.unwrap_or_else(terminal::random_seed);
    let game = if let Some(path) = arguments.picture {
        let picture = open(&path).with_context(|| format!("cannot read {path:?}"))?;
        let size = cut.board_size(picture.width(), picture.height())?;
        Game::with_picture(&picture, size, seed)?
    } else {
        let art = Art::ALL[(seed % Art::ALL.len() as u64) as usize];
        Game::new(GameId::art(art, cut.board_size(800, 600)?, seed))?
    };

    let picture = game.to_picture().into_owned();
    terminal::play(&mut Table {
        game,
        scaled: picture.clone(),
        picture,
        cursor: Position::new(0, 0),
        peeking: false,
    })
}

fn open(path: &Path) -> Result<Picture> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES)
        .read_to_end(&mut bytes)?;
    let file = codec::decode(&bytes)?;
    Ok(match file.order {
        Some(order) => order.sort(&file.picture, SortMethod::Merge)?.0,
        None => file.picture,
    })
}

struct Table {
    game: Game,
    picture: Picture,
    /// The picture at the size of the board on the screen.
    scaled: Picture,
    cursor: Position,
    /// Whether the finished picture is shown in place of the board.
    peeking: bool,
}

impl Screen for Table {
    const KEYS: [&str; 2] = [
        "Arrows move · Q E turn the tray · Space places its head · X takes a piece back",
        "P picture · H hint · U undo · R redo · N restart · Esc leaves",
    ];

    fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    fn greeting(&self) -> String {
        "Place the tray's head, framed in red, where it belongs. P shows the picture.".into()
    }

    fn press(&mut self, key: KeyCode) -> Option<String> {
        self.peeking = key == Char('p') && !self.peeking;
        let action = match key {
            _ if self.game.is_won() => return Some("The picture is whole! Esc leaves.".into()),
            KeyCode::Up | Char('w') => return self.point(Direction::North),
            KeyCode::Down | Char('s') => return self.point(Direction::South),
            KeyCode::Left | Char('a') => return self.point(Direction::West),
            KeyCode::Right | Char('d') => return self.point(Direction::East),
            KeyCode::F(1) | Char('q') => Move::RotateLeft(1),
            KeyCode::F(2) | Char('e') => Move::RotateRight(1),
            KeyCode::Insert | Char(' ' | 'i') => Move::Insert(self.cursor),
            KeyCode::Delete | KeyCode::Backspace | Char('x') => Move::Delete(self.cursor),
            Char('n') => Move::Restart,
            Char('h') => return self.hint(),
            _ => return None,
        };
        if let Err(refusal) = self.game.play(action) {
            return Some(format!("No: {refusal}."));
        }
        let puzzle = puzzle(&self.game)?;
        Some(match puzzle.tray().len() {
            0 if puzzle.is_solved() => "The picture is whole! Esc leaves.".into(),
            0 => "Not yet: the crossed pieces are in the wrong places.".into(),
            pieces => format!("Pieces in the tray: {pieces}."),
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) -> Option<()> {
        let puzzle = puzzle(&self.game)?;
        let (rows, columns) = (puzzle.size().rows(), puzzle.size().columns());

        // The tray is one more column of pieces, right of the board. Sides are in pixels.
        const GAP: usize = 3;
        let across = usize::from(area.width).checked_sub(GAP)? / (columns + 1);
        let side = across.min(usize::from(area.height) * 2 / rows);
        if side < 4 {
            return None;
        }
        let (width, height) = (columns * side, rows * side);
        if (self.scaled.width(), self.scaled.height()) != (width, height) {
            self.scaled = self.picture.resized(width, height).ok()?;
        }

        let area = terminal::centre(area, height.div_ceil(2), width + GAP + side)?;
        terminal::paint(frame, area, |Position { row, column }| {
            if row >= height {
                None
            } else if column < width {
                self.board_pixel(puzzle, side, Position::new(row, column))
            } else {
                let column = column.checked_sub(width + GAP)?;
                self.tray_pixel(puzzle, side, Position::new(row, column))
            }
        });
        Some(())
    }
}

impl Table {
    fn point(&mut self, direction: Direction) -> Option<String> {
        let size = puzzle(&self.game)?.size();
        self.cursor = size.neighbour(self.cursor, direction)?;
        None
    }

    fn hint(&mut self) -> Option<String> {
        let (cell, advice) = match self.game.hint()? {
            Hint::Insert(cell) => (cell, "The tray's head belongs at the cursor."),
            Hint::Delete(cell) => (cell, "This piece is misplaced: X takes it back."),
            _ => return None,
        };
        self.cursor = cell;
        Some(advice.into())
    }

    fn board_pixel(&self, puzzle: &Puzzle, side: usize, pixel: Position) -> Option<Rgb> {
        let cell = Position::new(pixel.row / side, pixel.column / side);
        let within = Position::new(pixel.row % side, pixel.column % side);
        let on_cross = within.row == within.column || within.row + within.column == side - 1;
        match puzzle.piece_at(cell) {
            _ if self.peeking || puzzle.is_solved() => self.scaled.pixel(pixel),
            _ if cell == self.cursor && on_frame(within, side) => Some(CURSOR),
            _ if on_cross && puzzle.tray().len() == 0 && !puzzle.fits(cell) => Some(RED),
            Some(piece) => self.piece_pixel(puzzle, piece, side, within),
            None => Some(EMPTY[(cell.row + cell.column) % 2]),
        }
    }

    fn tray_pixel(&self, puzzle: &Puzzle, side: usize, pixel: Position) -> Option<Rgb> {
        let slot = pixel.row / side;
        let within = Position::new(pixel.row % side, pixel.column);
        let piece = puzzle.tray().nth(slot)?;
        match slot {
            0 if on_frame(within, side) => Some(RED),
            _ if on_frame(within, side) => Some(EMPTY[1]),
            _ => self.piece_pixel(puzzle, piece, side, within),
        }
    }

    /// A piece shows the square of the picture at its home.
    fn piece_pixel(&self, puzzle: &Puzzle, piece: Piece, side: usize, at: Position) -> Option<Rgb> {
        let home = puzzle.home(piece);
        let (top, left) = (home.row * side, home.column * side);
        self.scaled
            .pixel(Position::new(top + at.row, left + at.column))
    }
}

fn puzzle(game: &Game) -> Option<&Puzzle> {
    match game.room() {
        Room::Puzzle(puzzle) => Some(puzzle),
        _ => None,
    }
}

fn on_frame(pixel: Position, side: usize) -> bool {
    pixel.row.min(pixel.column) == 0 || pixel.row.max(pixel.column) == side - 1
}
