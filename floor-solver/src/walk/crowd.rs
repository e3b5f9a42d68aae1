//! Stepping round other units.

use super::engine::field::Field;
use crate::Position;

/// The best free step to a lower value.
pub(super) fn step_around(
    field: &Field,
    from: Position,
    mut is_occupied: impl FnMut(Position) -> bool,
) -> Option<Position> {
    let here = field.get(from).unwrap_or(u32::MAX);
    let steps = field
        .predecessors(from)
        .filter(|&(tile, edge)| field.values[edge.cell] < here && !is_occupied(tile));
    Some(
        steps
            .min_by_key(|(_, edge)| field.values[edge.cell] + edge.price)?
            .0,
    )
}
