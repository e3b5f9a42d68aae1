//! The level as it is drawn in `level.txt`.

use anyhow::Result;
use floor_solver::{Costs, Floor, Position};

const PLAN: &str = include_str!("level.txt");

pub(crate) const WALL: char = '#';
pub(crate) const DOOR: char = '+';
pub(crate) const SWAMP: char = '~';
pub(crate) const CHASM: char = ':';

/// Every tile with its symbol, in reading order.
pub(crate) fn tiles() -> impl Iterator<Item = (Position, char)> {
    PLAN.lines().enumerate().flat_map(|(row, line)| {
        let symbols = line.chars().enumerate();
        symbols.map(move |(column, symbol)| (Position::new(row, column), symbol))
    })
}

/// The floor on which these symbols are dark.
pub(crate) fn floor(dark: &[char]) -> Result<Floor> {
    let dark: Vec<bool> = tiles().map(|(_, symbol)| dark.contains(&symbol)).collect();
    let rows = PLAN.lines().count();
    Ok(Floor::from_bools(rows, dark.len() / rows, &dark)?)
}

/// The time that it takes to enter each tile.
pub(crate) fn costs() -> Result<Costs> {
    let costs: Vec<u8> = tiles()
        .map(|(_, symbol)| if symbol == SWAMP { 3 } else { 1 })
        .collect();
    let rows = PLAN.lines().count();
    Ok(Costs::from_values(rows, costs.len() / rows, costs)?)
}
