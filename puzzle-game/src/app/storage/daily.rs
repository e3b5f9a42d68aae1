//! The temple and the jigsaw of the day, which are the same for everyone. These tables never change.

use jiff::civil::Date;

use crate::{Art, BoardSize, GameId, Level, Turning};

/// From Monday: the temple's level, and the jigsaw's rows and columns.
const WEEK: [(u8, usize, usize); 7] = [
    (2, 4, 6),
    (2, 5, 6),
    (3, 5, 7),
    (3, 6, 8),
    (4, 6, 9),
    (4, 7, 10),
    (5, 8, 12),
];
const PLATES: [Art; 6] = [
    Art::Lion,
    Art::Owl,
    Art::Fish,
    Art::Scarab,
    Art::Ship,
    Art::Sun,
];

/// The temple, then the jigsaw.
pub(crate) fn games(day: Date) -> [GameId; 2] {
    let (level, rows, columns) = WEEK[day.weekday().to_monday_zero_offset() as usize];
    let level = Level::new(level).expect("the table's levels exist");
    let size = BoardSize::new(rows, columns).expect("the table's sizes are within the limits");
    let art = PLATES[day.day_of_year() as usize % PLATES.len()];
    let seed =
        u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64;
    [
        GameId::temple(level, seed),
        GameId::table(art, size, Turning::Upright, seed),
    ]
}

/// The day that a game counts for. Yesterday's still counts, since it may be played past midnight.
pub(crate) fn day_of(id: GameId, today: Date) -> Option<Date> {
    [Some(today), today.yesterday().ok()]
        .into_iter()
        .flatten()
        .find(|&day| games(day).contains(&id))
}

/// Whether a game is the daily of any day. Its seed tells which.
pub(crate) fn is_daily(id: GameId) -> bool {
    let day = || {
        let [month, day] = [id.seed / 100 % 100, id.seed % 100].map(|it| it as i8);
        Date::new((id.seed / 10_000).try_into().ok()?, month, day).ok()
    };
    day().is_some_and(|day| games(day).contains(&id))
}
