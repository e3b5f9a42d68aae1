//! Numbers and names as the player reads them.

use std::{fmt::Display, time::Duration};

use crate::{Game, Level, Mode, Room, Score};

pub(super) fn clock(time: Duration) -> String {
    match (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    ) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(super) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(super) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

pub(super) fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// An error's message as a sentence.
pub(super) fn sentence(text: impl Display) -> String {
    capitalised(text) + "."
}

pub(super) fn hall_name(level: Level) -> &'static str {
    match level.number() {
        1 => "The Porch",
        2 => "The Court",
        3 => "The Gallery",
        4 => "The Crypt",
        _ => "The Sanctum",
    }
}

/// Where a saved game stands.
pub(super) fn summary(game: &Game) -> String {
    let place = match (game.id().mode, game.room()) {
        (Mode::Adventure, _) => format!("Adventure, level {} of {}", game.level(), Level::LAST),
        (_, Room::Puzzle(puzzle)) => format!(
            "Puzzle, {} of {} in place",
            puzzle.progress(),
            puzzle.size().pieces()
        ),
        _ => format!("Temple, level {}", game.level()),
    };
    format!("{place}, {}", clock(game.score().time))
}

pub(super) fn result(score: Score, place: Option<usize>) -> String {
    let mut text = format!("{} in {}", counted(score.moves, "move"), clock(score.time));
    if score.total() != score.time {
        let penalties = [(score.hints, "hint"), (score.mistakes, "mistake")];
        let owed = penalties
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|&(count, noun)| counted(count, noun));
        text += &format!(
            ", or {} with {}",
            clock(score.total()),
            owed.collect::<Vec<_>>().join(" and ")
        );
    }
    match place {
        Some(1) => text + ". Your best yet!",
        Some(place) => format!("{text}. Number {place} among your best."),
        None => text + ".",
    }
}
