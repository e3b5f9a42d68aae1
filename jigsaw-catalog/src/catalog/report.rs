//! What a catalog has to say about how its sheet was read.

use std::{format, vec::Vec};

use super::entry::{box_count, finished_size};
use super::layout::{Header, Reason, Role};
use super::notice::{listed, quoted};
use super::sheet::cell_name;
use super::text::meaning::Meaning;
use super::{Catalog, Notice, NoticeKind};
use crate::Attribute;

impl Catalog {
    /// What was left out, assumed or passed over in reading the sheet, and in changing it since.
    ///
    /// Show these to the user: a total is only as right as they are.
    #[must_use]
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.own_notices();
        notices.extend(self.about_other_worksheets(&[]));
        notices
    }

    /// Says nothing of other worksheets.
    pub(super) fn own_notices(&self) -> Vec<Notice> {
        let mut notices = Vec::from_iter(self.about_missing_attributes());
        notices.extend(self.rows.notices());
        notices.extend(self.about_headings());
        notices.extend(self.about_hidden_rows());
        notices.extend(self.about_unusable_cells());
        notices.extend(self.about_other_lists());
        notices.extend(self.remarks.iter().cloned());
        notices
    }

    /// A second list beside this one, or above it.
    fn about_other_lists(&self) -> Option<Notice> {
        let Self {
            sheet,
            layout,
            options,
            ..
        } = self;
        let heads_a_list = |&row: &usize| {
            Header::rate(sheet, row, options).is_some_and(Header::is_convincing)
                && row + 1 < layout.header
                && sheet.cells(row + 1).nth(1).is_some()
        };
        let above = (0..layout.header)
            .filter(heads_a_list)
            .filter_map(|row| Some(cell_name(row, sheet.used(row).next()?)));
        let beside = layout
            .other_lists
            .iter()
            .map(|&column| cell_name(layout.header, column));
        let cells = Some(listed(above.chain(beside))).filter(|cells| !cells.is_empty())?;
        Some(Notice::new(
            NoticeKind::LeftOut,
            format!("passed over another list, which starts at {cells}"),
        ))
    }

    /// Empty columns count for nothing, since completing a sheet adds them.
    fn about_missing_attributes(&self) -> Option<Notice> {
        let Self { sheet, layout, .. } = self;
        self.puzzle_rows().next()?;
        let mut about_pieces = (layout.known.iter())
            .filter(|column| column.meaning.is_some_and(Meaning::is_about_pieces))
            .filter(|column| column.role != Role::Attribute(Attribute::Format));
        let has_count = about_pieces.any(|column| {
            layout
                .values(sheet, column.index)
                .any(|text| text.contains(char::is_numeric))
        });
        (!has_count).then(|| {
            let names = listed(layout.own().map(|column| quoted(&column.name)));
            let message = format!(
                "no column gives the pieces, the rows or any other count; your columns are {names}"
            );
            Notice::new(NoticeKind::NoAttributes, message)
        })
    }

    /// A title on its own may be a puzzle yet to be described, so it counts, but not silently if it
    /// is set apart as a heading or a footnote would be.
    fn about_headings(&self) -> Option<Notice> {
        let Self { sheet, layout, .. } = self;
        let title = layout.with_meaning(Meaning::Title)?;
        let is_alone = |row| {
            layout
                .own_cells(sheet, row)
                .all(|(column, _)| column == title)
        };
        let is_set_apart = |row: usize| {
            let text = sheet.text(row, title);
            sheet.cells(row - 1).next().is_none()
                || sheet
                    .merge(row, title)
                    .is_some_and(|area| area.left < area.right)
                || text.ends_with(':')
                || (text.chars().filter(|c| c.is_uppercase()).nth(2).is_some()
                    && !text.contains(char::is_lowercase))
        };
        self.puzzle_rows().find(|&row| !is_alone(row))?;
        let rows = self
            .puzzle_rows()
            .filter(|&row| is_alone(row) && is_set_apart(row))
            .filter(|&row| self.rows.reason(row) != Some(Reason::Footer));
        Notice::about_rows(NoticeKind::Ambiguous, rows, |rows| {
            format!(
                "counted {rows} among the puzzles, though a title on its own may be a heading or a note"
            )
        })
    }

    /// A filter that was left on hides rows too, so they cannot be taken for gone.
    fn about_hidden_rows(&self) -> Option<Notice> {
        let rows = (0..self.sheet.rows())
            .filter(|&row| self.sheet.is_hidden_row(row) && row > self.layout.header)
            .filter(|&row| self.rows.is_puzzle(&self.sheet, row));
        Notice::about_rows(NoticeKind::Ambiguous, rows, |rows| {
            format!(
                "the workbook hides {rows}, but hidden puzzles count everywhere except on a web page"
            )
        })
    }

    fn about_unusable_cells(&self) -> impl Iterator<Item = Notice> {
        let Self { sheet, layout, .. } = self;
        let unusable = |meanings: &[Meaning], is_usable: &dyn Fn(usize) -> bool, what: &str| {
            let column = meanings
                .iter()
                .find_map(|&meaning| layout.with_meaning(meaning))?;
            let rows = (self.puzzle_rows()).filter(|&row| {
                sheet.text(row, column).contains(char::is_numeric) && !is_usable(row)
            });
            let name = quoted(sheet.text(layout.header, column));
            Notice::about_rows(NoticeKind::Unusable, rows, |rows| {
                format!("column {name} holds no {what} in {rows}")
            })
        };
        let sizes = [Meaning::Size, Meaning::TurnedSize, Meaning::Width];
        let has_size = |row| finished_size(sheet, layout, row).is_some();
        let has_count = |row| box_count(sheet, layout, row).is_some();
        let unworked = Notice::about_rows(
            NoticeKind::Unusable,
            self.puzzle_rows().filter(|&row| {
                self.worksheet().is_some()
                    && sheet
                        .used(row)
                        .any(|column| sheet.lacks_result(row, column))
            }),
            |rows| {
                format!(
                    "formulas in {rows} have no stored result, so their values are unknown; open and save the file in a spreadsheet"
                )
            },
        );
        [
            unusable(&sizes, &has_size, "width and height such as 70 x 50 cm"),
            unusable(&[Meaning::BoxCount], &has_count, "count"),
            unworked,
        ]
        .into_iter()
        .flatten()
    }
}
