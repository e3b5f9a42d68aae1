//! A roguelike for the terminal: fog, doors, swamp, auto-explore, monsters that block, chase and
//! flee, an ogre of 2 × 2 tiles, and saving. It holds no grid algorithm of its own.

mod game;
mod level;
mod screen;
mod state;

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use floor_solver::Direction;
use ratatui::DefaultTerminal;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};
use ratatui::widgets::Widget;

use crate::game::Game;

/// Explore a keep full of monsters.
#[derive(Parser)]
struct Arguments {
    /// The game goes on from this file if it exists, and is saved to it on leaving
    #[arg(long, default_value = "roguelike.json")]
    save: PathBuf,
    /// Auto-explores for so many turns, with no terminal, and prints the screen
    #[arg(long, value_name = "TURNS")]
    auto: Option<u32>,
}

fn main() -> Result<()> {
    let Arguments { save, auto } = Arguments::parse();
    let name = safe_output::printable(save.display());
    let mut game = load(&save).with_context(|| format!("cannot go on from {name}"))?;
    let outcome = match auto {
        Some(turns) => play_alone(&mut game, turns),
        None => {
            ensure!(
                io::stdin().is_terminal() && io::stdout().is_terminal(),
                "this game needs a terminal, or --auto"
            );
            ratatui::run(|terminal| play(terminal, &mut game))
        }
    };
    outcome?;
    safe_output::replace(&save, "roguelike", |out| {
        Ok(serde_json::to_writer(out, &game.state)?)
    })
    .with_context(|| format!("cannot save to {name}"))?;
    eprintln!("Saved to {name}.");
    Ok(())
}

/// A game that has ended starts again. A file that is no save is refused, and so never overwritten.
fn load(save: &Path) -> Result<Game> {
    if save.try_exists()? {
        let game = Game::new(Some(serde_json::from_slice(&fs::read(save)?)?))?;
        if !game.is_over() {
            return Ok(game);
        }
    }
    Game::new(None)
}

fn play(terminal: &mut DefaultTerminal, game: &mut Game) -> Result<()> {
    loop {
        terminal.draw(|frame| frame.render_widget(&*game, frame.area()))?;
        let Some(key) = event::read()?.as_key_press_event() else {
            continue;
        };
        match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Ok(()),
            _ if game.is_over() => {}
            KeyCode::Char('o') => game.explore()?,
            KeyCode::Char('.') => game.pass(1)?,
            KeyCode::Char('k') | KeyCode::Up => game.go(Direction::Up)?,
            KeyCode::Char('h') | KeyCode::Left => game.go(Direction::Left)?,
            KeyCode::Char('l') | KeyCode::Right => game.go(Direction::Right)?,
            KeyCode::Char('j') | KeyCode::Down => game.go(Direction::Down)?,
            KeyCode::Char('y') => game.go(Direction::UpLeft)?,
            KeyCode::Char('u') => game.go(Direction::UpRight)?,
            KeyCode::Char('b') => game.go(Direction::DownLeft)?,
            KeyCode::Char('n') => game.go(Direction::DownRight)?,
            _ => {}
        }
    }
}

fn play_alone(game: &mut Game, turns: u32) -> Result<()> {
    for _ in 0..turns {
        if game.is_over() {
            break;
        }
        game.explore()?;
    }
    let mut buffer = Buffer::empty(screen::AREA);
    game.render(screen::AREA, &mut buffer);
    for row in buffer.content().chunks(screen::AREA.width.into()) {
        let line: String = row.iter().map(|cell| cell.symbol()).collect();
        println!("{}", line.trim_end());
    }
    Ok(())
}
