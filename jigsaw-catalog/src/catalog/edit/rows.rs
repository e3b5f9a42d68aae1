//! Making room for a puzzle, and taking one out. Rows move only where that is known to be safe.

use std::{format, ops::Range, string::String, vec::Vec};

use crate::catalog::layout::{LONGEST_FOOTER, Reason};
use crate::catalog::sheet::{Action, Limit, RowChange, cell_name, in_the_way};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::{Catalog, CatalogError, Notice, NoticeKind, Source};

impl Catalog {
    /// Gives the list an empty row, of which `fits` approves if it was there already.
    pub(super) fn make_room(
        &mut self,
        below: Option<usize>,
        fits: impl Fn(&Self, usize) -> bool,
    ) -> Result<RowChange, CatalogError> {
        let (row, block) = self.place_for_puzzle(below)?;
        Limit::ROWS.check(row + 1)?;
        let is_free = |this: &Self, row| {
            this.rows.can_take_a_puzzle(&this.sheet, &this.layout, row) && fits(this, row)
        };
        let change = |this: &Self, action, row| RowChange {
            list_top: Some(block.start).filter(|_| row == block.end),
            ..this.row_change(action, row)
        };
        // Any other blank row may be there to keep the list apart from what follows.
        let is_waiting = block.is_empty()
            || self
                .sheet
                .used(row)
                .any(|column| !self.layout.is_beside(column))
            || self
                .sheet
                .table_bodies()
                .any(|body| (body.top..=body.bottom).contains(&row));
        if is_waiting && is_free(self, row) {
            return self.change_row(change(self, Action::Fill, row));
        }
        let what = match self.change_row(change(self, Action::Insert, row)) {
            Err(CatalogError::InTheWay { what }) => what,
            result => return result,
        };
        let gaps = block.clone().filter(|_| below.is_none());
        let free = [row]
            .into_iter()
            .chain(gaps)
            .find(|&row| is_free(self, row));
        let change = self.change_row(change(
            self,
            Action::Fill,
            free.ok_or_else(|| in_the_way(&what))?,
        ))?;
        self.remark(Notice::new(NoticeKind::RowsNotMoved, format!("the puzzle took a free row, since {what} is in the way of moving rows, and is left as it was")));
        Ok(change)
    }

    /// Takes out a puzzle's row, or else empties it.
    pub(super) fn take_out(&mut self, row: usize) -> Result<RowChange, CatalogError> {
        let what = match self.change_row(self.row_change(Action::Remove, row)) {
            Err(CatalogError::InTheWay { what }) => what,
            result => return result,
        };
        // A title that stayed would keep the row a puzzle.
        if let Some(title) = self.layout.with_meaning(Meaning::Title)
            && !self.sheet.is_own_value(row, title)
        {
            self.sheet.check_writable(row, title)?;
        }
        let change = self.change_row(self.row_change(Action::Empty, row))?;
        let message = |row: &str| {
            format!(
                "emptied the puzzle's own cells in {row} and moved no rows, since {what} is in the way"
            )
        };
        self.remarks
            .extend(Notice::about_rows(NoticeKind::RowsNotMoved, [row], message));
        Ok(change)
    }

    /// The row for a new puzzle, and the rows of the block of puzzles that it joins.
    fn place_for_puzzle(
        &self,
        below: Option<usize>,
    ) -> Result<(usize, Range<usize>), CatalogError> {
        let Self {
            sheet,
            layout,
            rows,
            ..
        } = self;
        let listed = || {
            self.puzzle_rows()
                .filter(|&row| rows.reason(row) != Some(Reason::Footer))
        };
        let (Some(first), Some(last)) = (listed().next(), listed().next_back()) else {
            below.map(|row| self.entry(row)).transpose()?;
            let row = (layout.header + 1..)
                .find(|&row| rows.reason(row) != Some(Reason::Header))
                .unwrap_or_default();
            return Ok((row, row..row));
        };
        let is_described = |&row: &usize| layout.own_cells(sheet, row).nth(1).is_some();
        let is_blank = |row| sheet.used(row).next().is_none();
        // Titles on their own below a blank row are more likely footnotes than the end of the list.
        let described = listed().rev().take(LONGEST_FOOTER).find(is_described);
        let last = described
            .filter(|&row| row < last && is_blank(row + 1))
            .unwrap_or(last);
        let mut breaks: Vec<_> = rows
            .with(Reason::Totals)
            .chain(rows.with(Reason::Header))
            .collect();
        breaks.sort_unstable();
        let totals = || breaks.iter().copied();
        let above = match (below, totals().find(|row| (first..last).contains(row))) {
            (Some(row), _) => self.entry(row)?.index,
            (None, Some(row)) => return Err(CatalogError::Subtotals { row: row + 1 }),
            (None, None) => rows.check_clear(last).map(|()| last)?,
        };
        let below_merges = |row| {
            let merges = layout
                .list_columns()
                .filter_map(|column| sheet.merge(row, column));
            merges.map(|area| area.bottom).fold(row, usize::max) + 1
        };
        let start = totals().rfind(|&row| row < above).unwrap_or(first);
        let end = totals().find(|&row| row > above).unwrap_or(sheet.rows());
        let is_listed = |&row: &usize| rows.is_puzzle(sheet, row) && row <= last;
        // A heading is no part of what its block's totals add up.
        let mut puzzles = (start..end).filter(is_listed);
        let top = puzzles
            .clone()
            .take(LONGEST_FOOTER)
            .find(is_described)
            .or(puzzles.clone().next());
        Ok((
            below_merges(above),
            top.unwrap_or(above)..below_merges(puzzles.next_back().unwrap_or(above)),
        ))
    }

    fn row_change(&self, action: Action, row: usize) -> RowChange {
        let (header, columns) = (self.layout.header, self.layout.list_columns().collect());
        RowChange {
            action,
            row,
            header,
            columns,
            list_top: None,
        }
    }

    /// After an error nothing has changed.
    fn change_row(&mut self, change: RowChange) -> Result<RowChange, CatalogError> {
        self.rows
            .check_totals(change.takes_out().then_some(change.row))?;
        if let Some(what) = self.obstacle(&change) {
            return Err(in_the_way(what));
        }
        Limit::ROWS.check(self.sheet.rows() + usize::from(change.action == Action::Insert))?;
        match &mut self.source {
            Source::Workbook(workbook) => workbook.change_row(&mut self.sheet, &change)?,
            _ => self.sheet.change_row(&change)?,
        }
        self.rows.follow(&self.sheet, &self.layout, &change);
        Ok(change)
    }

    /// A cell that is no puzzle's, and that moving rows would take out or tear from those above it.
    fn obstacle(&self, change: &RowChange) -> Option<String> {
        let Self { sheet, layout, .. } = self;
        let row = Some(change.row).filter(|_| change.moves_rows())?;
        let is_lone_total =
            |&column: &usize| sheet.is_summary(row, column) && !sheet.is_filled_down(row, column);
        if change.takes_out()
            && let Some(column) = sheet.used(row).find(is_lone_total)
        {
            return Some(format!("the formula in {}", cell_name(row, column)));
        }
        layout.beside.first()?;
        let beside = |row| {
            Some((
                row,
                sheet.used(row).find(|&column| layout.is_beside(column))?,
            ))
        };
        let last = self.puzzle_rows().next_back()?;
        (layout.header..=last).find_map(beside)?;
        let end = if change.takes_out() {
            last
        } else {
            last.max(row)
        };
        let (row, column) = (row..=end).find_map(beside)?;
        Some(format!("cell {} beside the list", cell_name(row, column)))
    }
}
