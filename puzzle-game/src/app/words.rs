//! Numbers and names as the player reads them.

use std::{fmt::Display, time::Duration};

use jiff::{Timestamp, ZonedDateTime};

use crate::{Art, BoardSize, Level, Mode, Score, Turning};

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

pub(super) fn plate_name(art: Option<Art>) -> String {
    art.map_or("Your picture".into(), |art| format!("The {art} plate"))
}

pub(super) fn game_name(mode: Mode) -> String {
    let cut = |art: Option<Art>, size: BoardSize, kind: &str| {
        let picture = art.map_or("Your".into(), capitalised);
        format!("{picture} {kind}, {}", counted(size.pieces(), "piece"))
    };
    let jigsaw = |turning| {
        if turning == Turning::Upright {
            "jigsaw"
        } else {
            "turned jigsaw"
        }
    };
    match mode {
        Mode::Adventure => "Adventure".into(),
        Mode::Temple(level) => hall_name(level).into(),
        Mode::Hall(hall) => format!(
            "Hall of {} × {}, {}% dark",
            hall.rows(),
            hall.columns(),
            hall.dark_percent()
        ),
        Mode::Art(art, size) => cut(Some(art), size, "puzzle"),
        Mode::Picture(size) => cut(None, size, "puzzle"),
        Mode::ArtTable(art, size, turning) => cut(Some(art), size, jigsaw(turning)),
        Mode::PictureTable(size, turning) => cut(None, size, jigsaw(turning)),
    }
}

pub(super) fn date(then: Timestamp, now: &ZonedDateTime) -> String {
    let then = then.to_zoned_datetime(now.time_zone().clone());
    let pattern = if then.date() == now.date() {
        "Today at %H:%M"
    } else if now.date().yesterday().is_ok_and(|day| day == then.date()) {
        "Yesterday at %H:%M"
    } else {
        "%-d %B %Y at %H:%M"
    };
    then.strftime(pattern).to_string()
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
