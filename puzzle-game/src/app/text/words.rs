//! Numbers and names as the player reads them.

use std::{error::Error, fmt::Display, time::Duration};

use jiff::{Timestamp, ZonedDateTime, civil::Date};

pub(crate) use super::language::grouped;
use super::{errors, tr};
use crate::{Art, BoardSize, Level, Mode, Score, Turning};

pub(crate) fn clock(time: Duration) -> String {
    match (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    ) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(crate) fn capitalised(text: impl Display) -> String {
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
pub(crate) fn sentence(error: impl Into<Box<dyn Error>>) -> String {
    capitalised(errors::explain(&*error.into())) + "."
}

pub(crate) fn hall_name(level: Level) -> String {
    tr!("name-hall", level = level.number())
}

pub(crate) fn art_name(art: Art) -> String {
    tr!("name-art", art = art.to_string())
}

pub(crate) fn plate_name(art: Option<Art>) -> String {
    match art {
        Some(art) => tr!("name-plate", art = art_name(art).to_lowercase()),
        None => tr!("name-own-picture"),
    }
}

/// How messages select by board. `None` is the classic one.
pub(crate) fn board(table: Option<Turning>) -> &'static str {
    match table {
        None => "classic",
        Some(Turning::Upright) => "table",
        Some(_) => "turned",
    }
}

pub(crate) fn game_name(mode: Mode) -> String {
    let cut = |art: Option<Art>, size: BoardSize, table| match art {
        Some(art) => capitalised(tr!(
            "name-art-game",
            art = art_name(art).to_lowercase(),
            board = board(table),
            count = size.pieces()
        )),
        None => tr!("name-own-game", board = board(table), count = size.pieces()),
    };
    match mode {
        Mode::Adventure => tr!("name-adventure"),
        Mode::Temple(level) => hall_name(level),
        Mode::Hall(hall) => tr!(
            "name-own-hall",
            rows = hall.rows(),
            columns = hall.columns(),
            dark = hall.dark_percent()
        ),
        Mode::Art(art, size) => cut(Some(art), size, None),
        Mode::Picture(size) => cut(None, size, None),
        Mode::ArtTable(art, size, turning) => cut(Some(art), size, Some(turning)),
        Mode::PictureTable(size, turning) => cut(None, size, Some(turning)),
    }
}

pub(crate) fn day(date: Date) -> String {
    let year = date.year().to_string();
    tr!(
        "date-day",
        day = date.day(),
        month = date.month(),
        year = year
    )
}

pub(crate) fn date(then: Timestamp, now: &ZonedDateTime) -> String {
    let then = then.to_zoned_datetime(now.time_zone().clone());
    let time = format!("{:02}:{:02}", then.hour(), then.minute());
    if then.date() == now.date() {
        tr!("date-today", time = time)
    } else if now.date().yesterday().is_ok_and(|day| day == then.date()) {
        tr!("date-yesterday", time = time)
    } else {
        tr!("date-earlier", date = day(then.date()), time = time)
    }
}

pub(crate) fn result(score: Score, place: Option<usize>) -> String {
    let hints = tr!("count-hints", count = score.hints);
    let mistakes = tr!("count-mistakes", count = score.mistakes);
    let penalties = match (score.hints, score.mistakes) {
        (0, 0) => None,
        (_, 0) => Some(hints),
        (0, _) => Some(mistakes),
        _ => Some(tr!("result-both", hints = hints, mistakes = mistakes)),
    };
    let text = match penalties {
        None => tr!(
            "result-plain",
            count = score.moves,
            time = clock(score.time)
        ),
        Some(penalties) => tr!(
            "result-penalised",
            count = score.moves,
            time = clock(score.time),
            total = clock(score.total()),
            penalties = penalties
        ),
    };
    match place {
        Some(place) => format!("{text} {}", tr!("result-place", place = place)),
        None => text,
    }
}
