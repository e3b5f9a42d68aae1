//! Which row is the header.

use std::cmp::Reverse;

use crate::catalog::options::Options;
use crate::catalog::record::Attributes;
use crate::catalog::sheet::Sheet;
use crate::catalog::text::amount::Written;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{is_among, words};

/// How many rows are searched for the header.
pub(in crate::catalog) const HEADER_ROWS: usize = 100;

/// A row that could be the header. The fields are in the order in which they make it a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::catalog) struct Header {
    /// In a summary line such as `Pieces,1500`, a figure follows each name.
    is_no_summary: bool,
    /// How many of the title, the attributes and the box's count it names.
    known: usize,
    /// Whether it names a brand, a barcode or a size as well.
    names_more: bool,
    /// A heading has one cell, and the labels of a dashboard speak of totals.
    looks_plain: bool,
    row: Reverse<usize>,
    width: usize,
}

impl Header {
    pub(in crate::catalog) fn find(sheet: &Sheet, options: &Options) -> Option<Self> {
        (0..sheet.rows().min(HEADER_ROWS))
            .filter_map(|row| Self::rate(sheet, row, options))
            .max()
    }

    pub(in crate::catalog) fn row(self) -> usize {
        self.row.0
    }

    /// Whether it heads a table of puzzles, and not a list of names or a summary.
    pub(in crate::catalog) fn is_convincing(self) -> bool {
        self.is_no_summary && (self.known > 1 || self.names_more)
    }

    /// Any real table will do, so that a later worksheet with more columns does not win.
    pub(in crate::catalog) fn rank_among_worksheets(self) -> impl Ord + use<> {
        (self.known > 1 && self.is_no_summary, self.is_convincing())
    }

    pub(in crate::catalog) fn rate(sheet: &Sheet, row: usize, options: &Options) -> Option<Self> {
        let is_figure =
            |text| Written::split(text).is_some_and(|figure| figure.amount(None).is_some());
        let mut attributes = Attributes::default();
        let [
            mut title,
            mut box_count,
            mut names_more,
            mut is_no_summary,
            mut has_total,
        ] = [false; 5];
        let mut cells = sheet.cells(row).peekable();
        while let Some((_, text)) = cells.next() {
            match options.meaning_given_to(text).or_else(|| Meaning::of(text)) {
                Some(Meaning::Attribute(attribute)) => attributes.insert(attribute),
                Some(Meaning::Title) => title = true,
                Some(Meaning::BoxCount) => box_count = true,
                other => {
                    names_more |= matches!(
                        other,
                        Some(Meaning::Brand | Meaning::Barcode | Meaning::Size)
                    );
                    continue;
                }
            }
            is_no_summary |= !cells.peek().is_some_and(|&(_, next)| is_figure(next));
            has_total |= words(text).any(|word| is_among(word, &["total", "gesamt"]));
        }
        let known = attributes.len() + usize::from(title) + usize::from(box_count);
        (known > 0).then(|| Self {
            is_no_summary,
            known,
            names_more,
            looks_plain: !has_total && sheet.cells(row).nth(1).is_some(),
            row: Reverse(row),
            width: sheet.width(row),
        })
    }
}
