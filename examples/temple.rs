//! The temple in a terminal, through the rules library alone.

mod terminal;

use anyhow::{Context, Result};
use clap::Parser;
use puzzle_game::{
    Direction, Event, Fall, Game, GameId, Level, Move, Position, Room, Search, Temple,
};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::widgets::{Block, Padding, Paragraph};

use terminal::{Rgb, Screen};

const DARK: Rgb = [24, 20, 28];
const STONES: [Rgb; 2] = [[206, 180, 132], [190, 163, 116]];
const TRAIL: Rgb = [232, 214, 178];
const EXPLORER: Rgb = [36, 84, 168];
const PLATE: Rgb = [178, 40, 36];

/// Find the plate under the one tile that is farthest from every dark tile.
#[derive(Parser)]
struct Arguments {
    /// The level to start at, from 1 to 5
    #[arg(long, default_value_t = 1)]
    level: u8,
    /// Decides the floors [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> Result<()> {
    let Arguments { level, seed } = Arguments::parse();
    let level = Level::new(level).context("the levels are 1 to 5")?;
    let seed = seed.unwrap_or_else(terminal::random_seed);
    terminal::play(&mut Visit(Game::new(GameId::temple(level, seed))?))
}

struct Visit(Game);

impl Screen for Visit {
    const KEYS: [&str; 2] = [
        "Arrows or W A S D step · Q E Z C step diagonally · Space chisels",
        "Enter goes on · H hint · U undo · R redo · Esc leaves",
    ];

    fn game(&mut self) -> &mut Game {
        &mut self.0
    }

    fn greeting(&self) -> String {
        "The plate lies under the one tile that is the most steps from every dark tile. \
         A diagonal is one step, and the walls are harmless."
            .into()
    }

    fn press(&mut self, key: KeyCode) -> Option<String> {
        let action = match key {
            KeyCode::Up | Char('w' | '8') => Move::Step(Direction::North),
            KeyCode::Down | Char('s' | '2') => Move::Step(Direction::South),
            KeyCode::Left | Char('a' | '4') => Move::Step(Direction::West),
            KeyCode::Right | Char('d' | '6') => Move::Step(Direction::East),
            Char('q' | '7') => Move::Step(Direction::NorthWest),
            Char('e' | '9') => Move::Step(Direction::NorthEast),
            Char('z' | '1') => Move::Step(Direction::SouthWest),
            Char('c' | '3') => Move::Step(Direction::SouthEast),
            Char(' ' | '5') => Move::Chisel,
            KeyCode::Enter if self.0.is_won() => return self.next_level(),
            KeyCode::Enter => Move::Continue,
            Char('h') => return self.hint(),
            _ => return None,
        };
        match self.0.play(action) {
            Ok(Event::Fell(fall)) => Some(format!(
                "{} The numbers are steps from danger, and the plate was under the red tile. \
                 Enter gives a new floor.",
                match fall {
                    Fall::DarkTile => "The dark tile gives way!",
                    Fall::WrongTile => "The tile shatters!",
                }
            )),
            Ok(Event::FoundPlate) => Some("You found the plate! Enter leads on.".into()),
            Ok(_) => Some(self.greeting()),
            // Leave the news of a fall or a find in view.
            Err(_) if self.0.room().is_finished() => None,
            Err(refusal) => Some(format!("No: {refusal}.")),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) -> Option<()> {
        match self.0.room() {
            Room::Temple(temple) if temple.search() != Search::Found => {
                draw_floor(frame, area, temple)
            }
            _ => {
                let side = usize::from(area.width.min(area.height.saturating_mul(2)));
                let plate = self.0.art()?.draw(side, side).ok()?;
                let area = terminal::centre(area, side.div_ceil(2), side)?;
                terminal::paint(frame, area, |pixel| plate.pixel(pixel));
                Some(())
            }
        }
    }
}

impl Visit {
    fn hint(&mut self) -> Option<String> {
        Some(format!("Hint: {}.", self.0.hint()?))
    }

    fn next_level(&mut self) -> Option<String> {
        let level = self.0.level().next().unwrap_or(Level::LAST);
        self.0 = Game::new(GameId::temple(level, self.0.id().seed.wrapping_add(1))).ok()?;
        Some(format!("Level {level}. {}", self.greeting()))
    }
}

fn draw_floor(frame: &mut Frame, area: Rect, temple: &Temple) -> Option<()> {
    let floor = temple.floor();
    let (rows, columns) = (floor.rows(), floor.columns());
    // The largest tiles that fit, in rows and columns of cells.
    let (hall, height, width) =
        [(3, 7), (2, 5), (1, 3), (1, 2)]
            .into_iter()
            .find_map(|(height, width): (u16, u16)| {
                let (down, across) = (rows * usize::from(height), columns * usize::from(width));
                Some((terminal::centre(area, down + 2, across + 2)?, height, width))
            })?;
    frame.render_widget(Block::bordered(), hall);

    for row in 0..rows {
        for column in 0..columns {
            let tile = Position::new(row, column);
            let (ground, ink) = match tile {
                _ if tile == temple.explorer() => (EXPLORER, TRAIL),
                _ if Some(tile) == temple.plate() => (PLATE, TRAIL),
                _ if floor.is_dark(tile) => (DARK, STONES[0]),
                _ if temple.trail().contains(&tile) => (TRAIL, DARK),
                _ => (STONES[(row + column) % 2], DARK),
            };
            let label = match temple.distance(tile)? {
                _ if tile == temple.explorer() => "@".to_owned(),
                0 => "#".to_owned(),
                distance if temple.search() != Search::Underway => distance.to_string(),
                _ => "·".to_owned(),
            };
            let tile = Paragraph::new(label)
                .centered()
                .block(Block::new().padding(Padding::top((height - 1) / 2)))
                .fg(Color::from(ink))
                .bg(Color::from(ground));
            let (x, y) = (column as u16 * width, row as u16 * height);
            frame.render_widget(
                tile,
                Rect::new(hall.x + 1 + x, hall.y + 1 + y, width, height),
            );
        }
    }
    Some(())
}
