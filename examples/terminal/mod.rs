//! What the two games share: the terminal's life cycle, the common keys, and half-block pictures.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Result, ensure};
use puzzle_game::{Game, Position};
use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

pub(crate) type Rgb = [u8; 3];

/// A front end: it turns keys into moves, and draws the room.
pub(crate) trait Screen {
    /// Lines that list the keys.
    const KEYS: [&str; 2];

    fn game(&mut self) -> &mut Game;

    /// What to tell the player at the start.
    fn greeting(&self) -> String;

    /// Acts on a key, with letters in lower case, and returns any news for the player.
    fn press(&mut self, key: KeyCode) -> Option<String>;

    /// Draws the room, or returns `None` if `area` is too small for it.
    fn draw(&mut self, frame: &mut Frame, area: Rect) -> Option<()>;
}

/// Plays until the player leaves. The terminal is restored after an error or a panic too.
pub(crate) fn play(screen: &mut impl Screen) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "this game needs a terminal for its input and output; over SSH, use ssh -t"
    );
    let outcome = ratatui::try_init().and_then(|terminal| take_turns(terminal, screen));
    ratatui::restore();
    outcome?;
    println!("{}", score(screen.game()));
    Ok(())
}

fn take_turns<S: Screen>(mut terminal: DefaultTerminal, screen: &mut S) -> io::Result<()> {
    let mut news = screen.greeting();
    loop {
        let start = Instant::now();
        terminal.draw(|frame| draw(frame, screen, &news))?;
        let event = event::read()?;
        screen.game().add_time(start.elapsed());

        let Some(key) = event.as_key_press_event() else {
            continue;
        };
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        news = match code {
            KeyCode::Esc | KeyCode::End | KeyCode::Char('l') => return Ok(()),
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Ok(()),
            KeyCode::Char('u') => screen
                .game()
                .undo()
                .map_or("Nothing to undo.", |_| "")
                .into(),
            KeyCode::Char('r') => screen
                .game()
                .redo()
                .map_or("Nothing to redo.", |_| "")
                .into(),
            _ => screen.press(code).unwrap_or(news),
        };
    }
}

fn draw<S: Screen>(frame: &mut Frame, screen: &mut S, news: &str) {
    let [top, room, middle, bottom] = frame.area().layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(2),
        Constraint::Length(2),
    ]));
    let wrapped = |text| Paragraph::new(text).centered().wrap(Wrap { trim: true });
    frame.render_widget(Line::from(score(screen.game())).centered().bold(), top);
    if screen.draw(frame, room).is_none() {
        frame.render_widget(wrapped("The terminal is too small for this game."), room);
    }
    frame.render_widget(wrapped(news), middle);
    frame.render_widget(Paragraph::new(S::KEYS.join("\n")).centered().dim(), bottom);
}

fn score(game: &Game) -> String {
    let score = game.score();
    let mut line = format!(
        "Game {} · moves {} · hints {} · mistakes {}",
        score.id, score.moves, score.hints, score.mistakes
    );
    if game.is_won() {
        line += &format!(" · won in {} s", score.total().as_secs());
    }
    line
}

/// A seed for a new game, small enough to make a short ID.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 34
}

/// Fills `area` with square pixels, two to a cell: `▀` in one colour, on a ground of the other.
/// Where `pixel` gives `None`, the terminal's own background shows.
pub(crate) fn paint(frame: &mut Frame, area: Rect, pixel: impl Fn(Position) -> Option<Rgb>) {
    for cell in area.intersection(frame.area()).positions() {
        let (row, column) = (usize::from(cell.y - area.y), usize::from(cell.x - area.x));
        let half = |half| pixel(Position::new(2 * row + half, column)).map(Color::from);
        let cell = &mut frame.buffer_mut()[cell];
        if let Some(upper) = half(0) {
            let lower = half(1).unwrap_or(Color::Reset);
            cell.set_char('▀').set_fg(upper).set_bg(lower);
        }
    }
}

/// The middle of `area`, if it has room for this many rows and columns of cells.
pub(crate) fn centre(area: Rect, rows: usize, columns: usize) -> Option<Rect> {
    let (height, width) = (u16::try_from(rows).ok()?, u16::try_from(columns).ok()?);
    let x = area.x + area.width.checked_sub(width)? / 2;
    let y = area.y + area.height.checked_sub(height)? / 2;
    Some(Rect::new(x, y, width, height))
}
