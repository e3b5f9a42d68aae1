//! Whether one row is a puzzle, a total, or neither.

use super::label::{Content, hints_at_total, mentions_total};
use super::sums::LONGEST_GAP;
use super::{Layout, Ours, Role, Rows};

use crate::catalog::sheet::Sheet;

use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{answer, means_unit};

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
    /// It may as well be a total as a puzzle, so nothing may depend on it.
    MaybeTotal,
    /// It stands under the same header as the list, but apart, so nothing may depend on it.
    MaybeOtherList,
    /// It is part of a list below this one.
    OtherList,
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
    pub(super) rows: &'a Rows,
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
                && (above.find(|&row| self.rows.is_puzzle(self.sheet, row)))
                    .is_some_and(|row| !is_summary(row))
        })
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.layout.own_cells(self.sheet, self.row)
    }

    pub(super) fn role(self, column: usize) -> Option<Role> {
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

    pub(super) fn ends_a_block(self) -> bool {
        let next = Self {
            row: self.row + 1,
            ..self
        };
        next.row == self.sheet.rows() || is_blank(self.sheet, next.row) || next.stands_out()
    }
}
