//! Option values that need more than `FromStr`.

use std::str::FromStr;

use floor_solver::Position;
use floor_solver::format::{Values, ValuesError};

/// `3,6`, or `[3, 6]` as the JSON output has it.
pub(crate) fn position(text: &str) -> Result<Position, &'static str> {
    let position = pair(text).map(|(row, column)| Position::new(row, column));
    position.ok_or("expected ROW,COLUMN counted from 0, such as 3,6")
}

/// Rows down and columns right, such as `-1,0`.
pub(crate) fn facing(text: &str) -> Result<(isize, isize), &'static str> {
    let facing = pair(text).filter(|&facing| facing != (0, 0));
    facing.ok_or("expected rows down and columns right, not both 0, such as -1,0 for up")
}

/// `2x3`.
pub(crate) fn unit(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = pair(&text.replace(['x', 'X', '×'], ","));
    let is_side = |side| (1..=floor_solver::walk::PreparedFloor::MAX_UNIT_SIDE).contains(&side);
    (sides.filter(|&(rows, columns)| is_side(rows) && is_side(columns)))
        .ok_or("expected ROWSxCOLUMNS, each from 1 to 64, such as 2x3")
}

/// A cost, which may have decimals.
pub(crate) fn range(text: &str) -> Result<f64, &'static str> {
    (text.parse().ok().filter(|&range| range >= 0.0))
        .ok_or("expected a cost of 0 or more, such as 6 or 7.5")
}

fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text
        .trim()
        .trim_start_matches('[')
        .trim_end_matches(']')
        .split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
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

/// A list of [`Values`], kept as text so that several can be joined.
pub(crate) fn list(text: &str) -> Result<String, ValuesError> {
    text.parse::<Values>().map(|_| text.into())
}

/// What each kind of terrain costs.
pub(crate) type Prices<T> = Vec<(T, u8)>;

/// `~=3,T=5`. Any character may be priced, a comma or an equals sign too.
pub(crate) fn char_costs(mut text: &str) -> Result<Prices<char>, &'static str> {
    let mut prices = Vec::new();
    while let Some(character) = text.chars().next() {
        let rest = &text[character.len_utf8()..];
        let (price, rest) = rest.split_once(',').unwrap_or((rest, ""));
        let price = price.strip_prefix('=').and_then(cost);
        prices.push((
            character,
            price.ok_or("expected CHAR=COST with costs from 1 to 255, such as '~=3,T=5'")?,
        ));
        text = rest;
    }
    Ok(prices)
}

/// `7=3,12=5`.
pub(crate) fn value_costs(text: &str) -> Result<Prices<i64>, &'static str> {
    let price = |entry: &str| {
        let (value, price) = entry.split_once('=')?;
        Some((value.trim().parse().ok()?, cost(price)?))
    };
    let prices: Option<_> = text.split(',').map(price).collect();
    prices.ok_or("expected VALUE=COST with costs from 1 to 255, such as 7=3,12=5")
}

fn cost(text: &str) -> Option<u8> {
    text.trim().parse().ok().filter(|&cost| cost > 0)
}
