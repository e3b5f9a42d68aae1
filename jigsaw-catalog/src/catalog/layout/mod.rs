//! Finding the table in a sheet: its header, what each column holds, and which rows are puzzles.

mod beside;
mod columns;
mod doubt;
mod find;
mod header;
mod judge;
mod label;
mod ours;
mod role;
mod rows;
mod style;
mod sums;

pub(super) use columns::Layout;
pub(super) use doubt::Doubt;
pub(super) use header::{HEADER_ROWS, Header};
pub(super) use judge::Reason;
pub(super) use role::{GUESS_MARK, Ours, Role};
pub(super) use rows::Rows;
pub(super) use style::{Scale, Style, Value};
pub(super) use sums::{Sum, number};
