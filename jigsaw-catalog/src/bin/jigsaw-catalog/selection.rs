//! What `list` and `stats` share: which worksheets to read, and which puzzles to keep.

use clap::Args;
use jigsaw_catalog::catalog::{Catalog, CatalogError, Comparison, Filter, Query};

use crate::args::{FactArgs, Input};
use crate::screen;

#[derive(Debug, Args)]
pub(crate) struct Selection {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Read every visible worksheet that holds puzzles
    #[arg(long, conflicts_with = "sheet")]
    pub(crate) all_sheets: bool,
    /// A column, one of = != ~ < <= > >=, and a value; ~ means "contains"; may be repeated
    #[arg(long = "where", value_name = "CONDITION", help_heading = "Filters")]
    conditions: Vec<Filter>,
    /// Only titles that contain this
    #[arg(long, value_name = "TEXT", help_heading = "Filters")]
    title: Option<String>,
    /// Only puzzles that are in the collection more than once
    #[arg(long, help_heading = "Filters")]
    duplicates: bool,
    #[command(flatten, next_help_heading = "Filters")]
    facts: FactArgs,
}

impl Selection {
    pub(crate) fn open(&self) -> Result<Vec<Catalog>, CatalogError> {
        let catalog = self.input.open()?;
        if self.all_sheets {
            catalog.into_worksheets()
        } else {
            Ok(vec![catalog])
        }
    }

    pub(crate) fn query(&self) -> Query {
        let facts = self.facts.facts();
        let by_fact = (facts.iter()).map(|fact| {
            Filter::new(
                fact.attribute().key(),
                Comparison::Equal,
                &screen::value(fact),
            )
        });
        let by_title =
            (self.title.iter()).map(|text| Filter::new("title", Comparison::Contains, text));
        let filters = by_fact
            .chain(by_title)
            .chain(self.conditions.iter().cloned());
        let query = filters.fold(Query::new(), Query::filter);
        if self.duplicates {
            query.only_duplicates()
        } else {
            query
        }
    }
}
