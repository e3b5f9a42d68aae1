//! From a worksheet to cells, as Excel shows them.

use std::{borrow::Cow, format, string::String, string::ToString, vec::Vec};

use super::book::{Book, Tab};
use super::calendar::{duration_text, moment_text};
use super::element::Element;
use super::number_format::{Class, NumberFormat, without_noise};
use super::parser::damaged;
use super::rows::{Item, Items, StoredCell, StoredRow};
use super::strings::{checked, decode, plain_text};
use super::tables::StoredTable;
use super::value::finite;
use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::{Cell, Kind, Origin, Span};
use crate::catalog::sheet::formula;
use crate::catalog::sheet::grid::{Row, Sheet};
use crate::catalog::sheet::limit::{Limit, check_cell};
use crate::catalog::sheet::place::Area;

/// A number of days that is shown as a time, and is larger than this, has a date in it.
const LONGEST_DURATION: f64 = 3_650.0;

/// Reads a worksheet. If it has more than `most_rows` rows, they and the merges are left out.
pub(super) fn read_sheet(book: &Book, tab: &Tab, most_rows: usize) -> Result<Sheet, CatalogError> {
    let mut package = book.package.clone();
    let tables = StoredTable::all_of(&mut package, &tab.path)?;
    let mut reader = Reader {
        book,
        sheet: Sheet {
            is_typed: true,
            tables: tables.iter().map(|stored| stored.table).collect(),
            ..Sheet::default()
        },
        shared: std::vec![None; book.strings.len()],
        count: 0,
    };
    let mut items = Items::new(package.parse(&tab.path)?.0);
    while let Some(item) = items.read()? {
        match item {
            Item::Row(row) if row.index >= most_rows => return Ok(reader.sheet),
            Item::Row(row) => reader.row(&row)?,
            Item::Other(columns) if columns.is("cols") => {
                reader.sheet.hidden_columns.extend(hidden_columns(&columns));
            }
            Item::Other(merges) if merges.is("mergeCells") => reader.merge(&merges)?,
            _ => {}
        }
    }
    items.finish().map(|()| reader.sheet)
}

/// The columns that are hidden, or too narrow to show anything.
fn hidden_columns(columns: &Element) -> impl Iterator<Item = usize> {
    let is_hidden = |run: &&Element| {
        run.flag("hidden")
            || run
                .get("width")
                .is_some_and(|width| width.parse().is_ok_and(|letters: f64| letters < 0.5))
    };
    // Runs are in order, so those of a damaged file that overlap cost nothing.
    let mut next = 0;
    columns
        .children
        .iter()
        .filter(is_hidden)
        .flat_map(move |run| {
            let run = column_run(run);
            let fresh = run.start.max(next)..run.end;
            next = next.max(run.end);
            fresh
        })
}

/// The columns that a `col` element describes.
pub(super) fn column_run(run: &Element) -> std::ops::Range<usize> {
    let end = |name| run.number(name).unwrap_or(0).min(Limit::COLUMNS.most);
    end("min").saturating_sub(1)..end("max")
}

struct Reader<'a> {
    book: &'a Book,
    sheet: Sheet,
    /// Where each shared string is in the sheet's text, once a cell has used it.
    shared: Vec<Option<Span>>,
    count: usize,
}

impl Reader<'_> {
    fn row(&mut self, row: &StoredRow) -> Result<(), CatalogError> {
        if row.is_hidden() {
            self.sheet.hidden_rows.insert(row.index);
        }
        let mut cells = Vec::new();
        for stored in &row.cells {
            let cell = self.cell(stored)?;
            if cell.is_formula() || !cell.text.range().is_empty() {
                self.count += 1;
                check_cell(stored.place, self.count)?;
                Limit::UNPACKED_BYTES.check_at(self.sheet.text.len(), stored.place)?;
                cells.push(cell);
                // The formula of a whole array is no model for other cells.
                if let Some(formula) = stored.formula.as_ref().filter(|_| stored.array.is_none()) {
                    let span = self.sheet.store(formula);
                    self.sheet.formulas.insert(stored.place, span);
                }
            }
        }
        if !cells.is_empty() {
            let rows = &mut self.sheet.rows;
            rows.resize_with(rows.len().max(row.index + 1), Row::default);

            rows[row.index].cells.reserve_exact(cells.len());
            cells
                .into_iter()
                .for_each(|cell| self.sheet.put(row.index, cell));
        }
        Ok(())
    }

    fn cell(&mut self, stored: &StoredCell) -> Result<Cell, CatalogError> {
        let StoredCell { place, element, .. } = stored;
        let origin = match &stored.formula {
            Some(text) => formula::origin(text, *place),
            _ if stored.is_calculated() => Origin::Formula,
            _ => Origin::Typed,
        };
        let cell = |kind, text| Cell::new(place.column, kind, text, origin);
        let value = element.child("v").map(|value| value.text.as_str());
        let (kind, text): (_, Cow<'_, str>) = match (element.get("t").as_deref(), value) {
            _ if let Some(item) = element.child("is") => (Kind::Text, plain_text(item).into()),
            (Some("str"), Some(text)) => (Kind::Text, decode(text)),
            (_, None | Some("")) => return Ok(cell(Kind::Untyped, Span::default())),
            (Some("s"), Some(number)) => {
                return Ok(cell(Kind::Text, self.shared_text(number, stored)?));
            }
            (Some("b"), Some("0" | "false")) => (Kind::Boolean, "FALSE".into()),
            (Some("b"), _) => (Kind::Boolean, "TRUE".into()),
            (Some("d"), Some(text)) => match text.trim_end_matches('Z').parse() {
                Ok(moment) => (Kind::Date, moment_text(moment).into()),
                Err(_) => (Kind::Duration, text.trim_start_matches('T').into()),
            },
            (Some("n") | None, Some(text)) if let Some(number) = finite(text) => {
                let format = self.book.styles.format(element.number("s").unwrap_or(0));
                let (kind, text) = self.show(number, format, stored.is_calculated());
                let symbol = format.symbol.as_deref().filter(|_| kind == Kind::Number);
                let symbol = symbol.and_then(|symbol| self.sheet.symbol_number(symbol));
                return Ok(cell(kind, self.sheet.store(text)).with_symbol(symbol));
            }
            (_, Some(text)) => (Kind::Text, text.into()),
        };
        Ok(cell(kind, self.sheet.store(checked(&text, *place)?)))
    }

    fn shared_text(&mut self, number: &str, cell: &StoredCell) -> Result<Span, CatalogError> {
        let unreadable = |_| damaged(format!("the text of cell {} is missing", cell.place));
        let number: usize = number.trim().parse().map_err(unreadable)?;
        if let Some(Some(span)) = self.shared.get(number) {
            return Ok(*span);
        }
        let span = self.sheet.store(self.book.strings.get(number, cell.place)?);
        self.shared[number] = Some(span);
        Ok(span)
    }

    fn show(&self, number: f64, format: &NumberFormat, is_calculated: bool) -> (Kind, String) {
        match format.class {
            Class::Date if (0.0..1.0).contains(&number) => (Kind::Duration, duration_text(number)),
            Class::Time if number < LONGEST_DURATION => (Kind::Duration, duration_text(number)),
            Class::Date | Class::Time => {
                let date = self.book.calendar.date_text(number);
                (Kind::Date, date.unwrap_or_else(|| number.to_string()))
            }
            _ => (
                Kind::Number,
                format.text(without_noise(number, is_calculated)),
            ),
        }
    }

    /// Gives each merge's value to all its rows, in place of whatever it hides.
    fn merge(&mut self, merges: &Element) -> Result<(), CatalogError> {
        let area = |merge: &Element| Area::parse(&merge.get("ref")?);
        let sheet = &mut self.sheet;
        let areas = merges.children.iter().filter_map(area);
        sheet.merges = areas
            .filter(|area| area.left < Limit::COLUMNS.most)
            .collect();
        for area in sheet.merges.iter().collect::<Vec<_>>() {
            let rows = area.top..sheet.rows().min(area.bottom.saturating_add(1));
            self.count += rows.len().saturating_sub(1);
            Limit::CELLS.check_at(self.count, area.first())?;
            for row in rows {
                let cells = &mut sheet.rows[row].cells;
                let after = |column| cells.partition_point(|cell| cell.column() <= column);
                cells.drain(after(area.left)..after(area.right));
            }
            sheet.repeat_down(area);
        }
        Ok(())
    }
}
