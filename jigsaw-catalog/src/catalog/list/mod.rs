//! Filtering, sorting, grouping and showing.

mod duplicates;
mod field;
mod filter;
mod group;
mod guess;
mod heading;

mod place;
mod public;
mod query;
mod reader;
mod sort;
mod stats;
mod view;

pub use group::{Breakdown, ColumnSum, Group, Stats};
pub use heading::Heading;

use place::Place;
pub use query::{Comparison, Filter, Order, ParseFilterError, Query};
pub(super) use sort::Standing;
pub use view::View;
