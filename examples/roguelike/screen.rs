//! Draws the game.

use floor_solver::Position;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::game::Game;
use crate::level::{self, CHASM, DOOR, SWAMP, WALL};
use crate::state::Kind;

pub(crate) const AREA: Rect = Rect::new(0, 0, 80, 24);
const KEYS: &str = "Arrows or hjklyubn: move and fight   o: explore   .: wait   q: save and quit";
const REMEMBERED: Color = Color::Indexed(240);

impl Widget for &Game {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut write = |column: usize, row: usize, text: &str, style: Style| {
            let (x, y) = (column as u16, row as u16);
            if area.contains((x, y).into()) {
                buffer.set_string(x, y, text, style);
            }
        };
        let state = &self.state;
        let ending = match state.health {
            0 => "You have died.",
            _ if self.is_won() => "You have seen it all, and won!",
            _ => "",
        };
        let status = format!(
            "Health {}   Time {}   Monsters {}   {ending}",
            state.health,
            state.time,
            state.monsters.len()
        );
        write(0, 0, &status, Style::new().bold());
        for (tile, symbol) in level::tiles().filter(|&(tile, _)| state.explored.contains(tile)) {
            let (symbol, colour) = look(self, tile, symbol);
            write(
                tile.column,
                tile.row + 1,
                &symbol.to_string(),
                Style::new().fg(colour),
            );
        }
        for (line, message) in state.log.iter().enumerate() {
            write(0, 20 + line, message, Style::new());
        }
        write(0, 23, KEYS, Style::new().dim());
    }
}

/// Out of view, the ground is remembered and monsters are not.
fn look(game: &Game, tile: Position, planned: char) -> (char, Color) {
    let ground = match planned {
        DOOR if game.state.open_doors.contains(&tile) => ('\'', Color::Yellow),
        DOOR => (DOOR, Color::Yellow),
        WALL => (WALL, Color::White),
        SWAMP => (SWAMP, Color::Green),
        CHASM => (CHASM, Color::LightBlue),
        _ => ('.', Color::Gray),
    };
    match game.state.monster_at(tile) {
        _ if tile == game.state.hero => ('@', Color::LightYellow),
        _ if !game.view.contains(tile) => (ground.0, REMEMBERED),
        Some(monster) if monster.is_afraid() => (monster.kind.symbol(), Color::LightCyan),
        Some(monster) if monster.kind == Kind::Ogre => (monster.kind.symbol(), Color::LightMagenta),
        Some(monster) => (monster.kind.symbol(), Color::LightRed),
        None => ground,
    }
}
