//! Option values that need more than `FromStr`.

use floor_solver::Position;

/// `3,6`, or `[3, 6]` as the JSON output has it.
pub(crate) fn position(text: &str) -> Result<Position, &'static str> {
    let parse = || {
        let (row, column) = text
            .trim()
            .trim_start_matches('[')
            .trim_end_matches(']')
            .split_once(',')?;
        Some(Position::new(
            row.trim().parse().ok()?,
            column.trim().parse().ok()?,
        ))
    };
    parse().ok_or("expected ROW,COLUMN counted from 0, such as 3,6")
}

/// `0.1` or `10%`.
pub(crate) fn share(text: &str) -> Result<f64, &'static str> {
    // Scaling in the text gives the very number that the decimal would, and so the same floor.
    let decimal = text
        .strip_suffix('%')
        .map_or(text.into(), |percent| format!("{percent}e-2"));
    let share = decimal
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a share from 0 to 1, such as 0.1 or 10%")
}

/// The length of a floor's side.
pub(crate) fn side() -> clap::builder::RangedU64ValueParser<usize> {
    (1..=floor_solver::Floor::MAX_SIDE as u64).into()
}
