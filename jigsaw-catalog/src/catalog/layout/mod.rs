//! Finding the table in a sheet: its header, what each column holds, and which rows are puzzles.

mod beside;
mod columns;
mod doubt;
mod find;
mod header;
mod judge;
mod label;
mod observe;
mod ours;
mod role;
mod rows;
mod scale;
mod style;
mod sums;
mod totals;

pub(super) use columns::Layout;
pub(super) use doubt::Doubt;
pub(super) use header::{HEADER_ROWS, Header};
pub(super) use judge::Reason;
pub(super) use role::{GUESS_MARK, Ours, Role};
pub(super) use rows::{LONGEST_FOOTER, Rows};
pub(super) use scale::{Scale, Value};
pub(super) use style::Style;
pub(super) use sums::{Sum, number};
