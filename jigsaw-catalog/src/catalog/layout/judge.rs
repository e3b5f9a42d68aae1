//! Whether one row is a puzzle, a total, or neither.

use std::vec::Vec;

use super::label::{Content, hints_at_total, mentions_total};
use super::sums::{LONGEST_GAP, Sum, number};
use super::{Layout, Ours, Role};
use crate::Attribute;
use crate::catalog::sheet::Sheet;
use crate::catalog::text::amount::Number;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{answer, means_unit};

/// Above a thousand, boxes have hardly any other count.
const USUAL_COUNTS: [u64; 7] = [1500, 2000, 3000, 4000, 5000, 6000, 9000];

/// A smaller number is too often the sum of those above it by chance: 1, 2, 3.
const LEAST_SUM: u64 = 10;

/// Why a row that is not blank is singled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Reason {
    Totals,
    /// Units below the header, or the header again.
    Header,
    /// It waits for a puzzle.
    Free,
    Undescribed,
    /// It is counted as a puzzle, though its pieces are the sum of those above.
    Doubted,
    /// It is counted as a puzzle, though it is called Total or stands below the totals.
    Footer,
}

/// Nothing, or only a Markdown fence or the like, or only the lower part of merged cells.
pub(super) fn is_blank(sheet: &Sheet, row: usize) -> bool {
    (sheet.cells(row))
        .all(|(column, text)| matches!(text, "```" | "\x1a") || sheet.is_covered(row, column))
}

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) layout: &'a Layout,
    pub(super) is_puzzle: &'a dyn Fn(usize) -> bool,
    pub(super) row: usize,
}

impl<'a> Judge<'a> {
    pub(super) fn reason(self) -> Option<Reason> {
        let Self {
            sheet, layout, row, ..
        } = self;
        if sheet.is_table_totals(row) {
            return Some(Reason::Totals);
        }
        if is_blank(sheet, row) {
            return None;
        }
        if self.is_header() {
            return Some(Reason::Header);
        }
        if self.is_free() {
            return Some(Reason::Free);
        }
        if self.is_summary_line() {
            return Some(Reason::Totals);
        }
        if !self.stands_out() && !self.ends_a_block() {
            return None;
        }
        let title = layout.with_meaning(Meaning::Title);
        let (mut label, mut is_labelled, mut has_unticked) = (None, false, false);
        let mut has_more_words = false;
        for (column, text) in self.cells() {
            match Content::of(text) {
                Content::Label => is_labelled = true,
                Content::Words if label.is_some() => {
                    has_more_words = true;
                    break;
                }
                Content::Words => label = Some(text),
                _ if Some(column) == title && !is_labelled => label = label.or(Some(text)),
                Content::Unticked => has_unticked = true,
                Content::Figure | Content::Remark => {}
            }
        }
        // A row of totals never gets an inference, so one that has it is a puzzle called Total,
        // unless it was taken for a puzzle in spite of its sum.
        let was_puzzle = !layout.our_text(sheet, row, Ours::Inference).is_empty();
        let is_called_total =
            is_labelled && Content::of(layout.text(sheet, row, Meaning::Title)) == Content::Label;
        match label {
            Some(_) if is_called_total => self.total_among_words(was_puzzle),
            Some(label) if has_more_words => {
                let is_hinted = is_labelled || hints_at_total(label);
                (is_hinted && !was_puzzle && self.sums_pieces()).then_some(Reason::Doubted)
            }
            Some(label) => self.with_label(label).filter(|_| !was_puzzle),
            None if is_labelled => (!was_puzzle || self.sums_pieces()).then_some(Reason::Totals),
            None if title.is_none() && !has_unticked => self.with_label("").filter(|_| !was_puzzle),
            None => self.untitled(has_unticked),
        }
    }

    /// Whether the row has no title, and nothing but formulas, running numbers, unticked boxes and
    /// values that it shares with other rows.
    pub(super) fn is_free(self) -> bool {
        let Self {
            sheet, layout, row, ..
        } = self;
        let whole = |row, column| {
            sheet
                .text(row, column)
                .trim_end_matches('.')
                .parse::<u32>()
                .ok()
                .map(u64::from)
        };
        let is_next = |row, column| {
            whole(row, column).is_some_and(|own| whole(row + 1, column) == Some(own + 1))
        };
        self.cells().all(|(column, text)| {
            let meaning = layout.column(column).and_then(|column| column.meaning);
            if sheet.is_derived(row, column) {
                let is_title =
                    meaning == Some(Meaning::Title) && text != "0" && !text.starts_with(['#', '=']);
                return !is_title
                    && (!sheet.is_summary(row, column) || sheet.is_filled_down(row, column));
            }
            let is_shared = sheet
                .merge(row, column)
                .is_some_and(|area| area.top < area.bottom);
            match meaning {
                _ if is_shared => meaning
                    .is_none_or(|meaning| meaning != Meaning::Title && !meaning.is_about_pieces()),
                None | Some(Meaning::Status) => {
                    answer(text) == Some(false) || is_next(row - 1, column) || is_next(row, column)
                }
                _ => false,
            }
        })
    }

    /// Whether the title has nothing but figures beside it.
    pub(super) fn has_only_a_label(self) -> bool {
        let title = self.layout.with_meaning(Meaning::Title);
        self.cells().all(|(column, text)| {
            Some(column) == title
                || self.role(column) != Some(Role::Own)
                || Content::of(text) != Content::Words
        })
    }

    /// `Total` beside a remark is a label, but beside a brand it is a title.
    fn total_among_words(self, was_puzzle: bool) -> Option<Reason> {
        let Self {
            sheet, layout, row, ..
        } = self;
        let has_brand = Content::of(layout.text(sheet, row, Meaning::Brand)) == Content::Words;
        let has_formula = (layout.columns.iter()).any(|column| sheet.is_summary(row, column.index));
        match (has_formula || self.sums_pieces(), has_brand) {
            (true, false) => Some(Reason::Totals),
            (false, true) => None,
            _ => (!was_puzzle).then_some(Reason::Footer),
        }
    }

    /// Whether the pieces are a formula over other rows, unlike those of the puzzle above.
    fn is_summary_line(self) -> bool {
        self.pieces_column().is_some_and(|column| {
            let is_summary = |row| self.sheet.is_summary(row, column);
            let mut above = (self.layout.header + 1..self.row).rev().take(LONGEST_GAP);
            is_summary(self.row)
                && (above.find(|&row| (self.is_puzzle)(row))).is_some_and(|row| !is_summary(row))
        })
    }

    /// The cells that the user wrote.
    fn cells(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let is_ours = move |column| matches!(self.role(column), Some(Role::Ours(_)));
        (self.sheet.cells(self.row))
            .filter(move |&(column, _)| !is_ours(column) && !self.layout.is_beside(column))
    }

    fn role(self, column: usize) -> Option<Role> {
        self.layout.column(column).map(|column| column.role)
    }

    /// Units such as `[pcs]` or `$` right below the header, or the header's own words. A title on
    /// its own, such as `(untitled)`, is a puzzle.
    fn is_header(self) -> bool {
        let Self {
            sheet, layout, row, ..
        } = self;
        let title = layout.with_meaning(Meaning::Title);
        let mut cells = sheet.cells(row);
        let is_merged = |column| {
            sheet
                .merge(row, column)
                .is_some_and(|area| area.top <= layout.header)
        };
        let repeats = |(column, text)| sheet.text(layout.header, column) == text;
        let is_units = row == layout.header + 1
            && cells.clone().any(|(column, _)| Some(column) != title)
            && cells.clone().all(|(_, text)| means_unit(text));
        is_units
            || (cells.clone().all(repeats) && cells.clone().nth(1).is_some())
            || cells.next().is_some_and(|(column, _)| is_merged(column))
    }

    /// A quick test that most puzzles fail.
    fn stands_out(self) -> bool {
        let first_words =
            (self.sheet.cells(self.row)).find(|(_, text)| text.contains(char::is_alphabetic));
        let title = self.layout.with_meaning(Meaning::Title);
        title.is_some_and(|title| self.sheet.text(self.row, title).is_empty())
            || first_words.is_some_and(|(_, text)| {
                mentions_total(text) || (title.is_none() && Content::of(text) == Content::Unticked)
            })
    }

    fn ends_a_block(self) -> bool {
        let next = Self {
            row: self.row + 1,
            ..self
        };
        next.row == self.sheet.rows() || is_blank(self.sheet, next.row) || next.stands_out()
    }

    fn sum(self, column: usize) -> Option<Sum> {
        let Self {
            sheet,
            layout,
            is_puzzle,
            row,
        } = self;
        number(sheet, row, column).filter(|&sum| sum >= Number::whole(LEAST_SUM))?;
        Sum::find(sheet, layout, (row, column), is_puzzle)
    }

    fn pieces_column(self) -> Option<usize> {
        let box_count = || self.layout.with_meaning(Meaning::BoxCount);
        self.layout
            .position(Role::Attribute(Attribute::Pieces))
            .or_else(box_count)
    }

    fn sums_pieces(self) -> bool {
        (self.pieces_column().and_then(|column| self.sum(column))).is_some_and(|sum| sum.terms > 1)
    }

    /// Whether the pieces are a formula over other rows, below pieces that are no formula.
    fn has_sum_formula(self) -> bool {
        let Self { sheet, row, .. } = self;
        self.pieces_column().is_some_and(|column| {
            let is_range = sheet.is_formula(row, column) && sheet.text(row, column).contains(':');
            (is_range || sheet.is_summary(row, column)) && !sheet.is_formula(row - 1, column)
        })
    }

    fn untitled(self, has_unticked: bool) -> Option<Reason> {
        let describes = |&(column, text): &(usize, &str)| {
            let column = self.layout.column(column);
            let meaning = column.and_then(|column| column.meaning);
            // The formulas of an unused row show 0, or an error.
            (text != "0" && !text.starts_with(['#', '=']))
                && (meaning.is_some_and(|meaning| {
                    meaning.is_about_pieces() || meaning == Meaning::Barcode
                }) || column.is_some_and(|column| column.role == Role::Overflow))
        };
        let mut described = self.cells().filter(describes).peekable();
        if described.peek().is_none() {
            let has_sum = self.has_sum_formula()
                || self.cells().any(|(column, _)| self.sum(column).is_some());
            return Some(match (has_unticked, has_sum) {
                (false, true) => Reason::Totals,
                _ => Reason::Undescribed,
            });
        }
        let title = self.layout.with_meaning(Meaning::Title)?;
        let is_total = |(column, _)| {
            self.sum(column).is_some_and(|sum| {
                let is_titled = |row| !self.sheet.text(row, title).is_empty();
                let is_last = || self.ends_a_block() && sum.row > sum.covers.start;
                (sum.terms > 1 || is_last()) && sum.covers.clone().take(20).any(is_titled)
            })
        };
        described.all(is_total).then_some(Reason::Totals)
    }

    /// Any words may label a total, and a puzzle may have as many pieces as those above it together.
    /// So each figure must be a sum, and something more must set the row apart.
    fn with_label(self, label: &str) -> Option<Reason> {
        let Self { sheet, row, .. } = self;
        let is_hinted = hints_at_total(label);
        let is_last = self.ends_a_block() && row > self.layout.header + 2;
        if (is_hinted || is_last) && self.has_sum_formula() {
            return Some(Reason::Totals);
        }
        let figures = self
            .cells()
            .filter(|&(column, _)| number(sheet, row, column).is_some());
        let found: Vec<_> = figures
            .map(|(column, _)| (column, self.sum(column)))
            .collect();
        let sums: Vec<_> = found.iter().filter_map(|(_, sum)| sum.as_ref()).collect();
        let first = sums.first()?;
        let counts_them =
            |column| number(sheet, row, column) == Some(Number::whole(first.terms as u64));
        let mut attributes = self
            .cells()
            .filter(|&(column, _)| matches!(self.role(column), Some(Role::Attribute(_))));
        if !found
            .iter()
            .all(|(column, sum)| sum.is_some() || counts_them(*column))
            || attributes.any(|(column, _)| sums.iter().all(|sum| sum.column != column))
        {
            return None;
        }
        let pieces = sums
            .iter()
            .find(|sum| Some(sum.column) == self.pieces_column());
        let is_no_box = |count| {
            count > Number::whole(1000) && !USUAL_COUNTS.map(Number::whole).contains(&count)
        };
        let is_apart = || {
            sums.len() > 1
                || is_blank(sheet, row - 1)
                || sheet.is_formula(row, first.column)
                || pieces
                    .and_then(|sum| number(sheet, row, sum.column))
                    .is_some_and(is_no_box)
                || (pieces.is_some() && self.lacks_usual_words(first))
        };
        match is_last && first.terms > 1 {
            _ if is_hinted && (first.terms > 1 || mentions_total(label)) => Some(Reason::Totals),
            true if is_apart() => Some(Reason::Totals),
            true => pieces.map(|_| Reason::Doubted),
            false => None,
        }
    }

    /// Whether the row has no brand or the like, where most of the puzzles above it have one.
    fn lacks_usual_words(self, sum: &Sum) -> bool {
        let sheet = self.sheet;
        let above = (sum.covers.clone().rev().take(20)).filter(|&row| (self.is_puzzle)(row));
        let mut blanks = self
            .layout
            .own()
            .filter(|column| sheet.text(self.row, column.index).is_empty());
        blanks.any(|column| {
            let has_words =
                |&row: &usize| Content::of(sheet.text(row, column.index)) == Content::Words;
            2 * above.clone().filter(has_words).count() > above.clone().count()
        })
    }
}
