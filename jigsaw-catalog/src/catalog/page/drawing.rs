//! A small drawing of a puzzle's grid, in which a piece is one unit square.

use std::{
    fmt::{self, Write},
    string::String,
};

use crate::catalog::Entry;

/// The chequer that every drawing shares.
pub(super) const DEFINITIONS: &str = "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\
    <pattern id=\"pieces\" width=\"2\" height=\"2\" patternUnits=\"userSpaceOnUse\">\
    <path d=\"M0 0h1v2h1V1H0z\"/></pattern></defs></svg>";

pub(super) fn write_grid(page: &mut String, entry: &Entry<'_>) -> fmt::Result {
    let (grid, class, doubt) = match (entry.jigsaw(), entry.likely_grid()) {
        (Some(grid), _) => (grid, "grid", ""),
        (None, Some(grid)) => (grid, "grid guess", "?"),
        (None, None) => return Ok(()),
    };
    let (rows, columns) = (grid.rows(), grid.columns());
    let (inner_rows, inner_columns) = (rows.saturating_sub(2), columns.saturating_sub(2));
    write!(
        page,
        "<svg class=\"{class}\" viewBox=\"0 0 {columns} {rows}\" aria-hidden=\"true\">\
         <path class=\"border\" d=\"M0 0H{columns}V{rows}H0z\"/>\
         <path class=\"inside\" d=\"M1 1h{inner_columns}v{inner_rows}H1z\"/>\
         <path class=\"pieces\" d=\"M0 0H{columns}V{rows}H0z\"/></svg>\
         <small>{grid}{doubt}</small>"
    )
}
