//! Rows of cells, and the files that hold them. Nothing here knows about jigsaws.

mod cell;
mod change;
pub(super) mod delimited;
pub(super) mod disk;
mod edit;
mod formula;
mod grid;
mod limit;
mod place;
mod structure;
pub(super) mod xlsx;

pub(super) use cell::Kind;
pub(super) use change::{Action, RowChange, in_the_way};
pub(super) use grid::Sheet;
pub(super) use limit::{Limit, check_length};
pub(super) use place::{cell_name, column_letters};
