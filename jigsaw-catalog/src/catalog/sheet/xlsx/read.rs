//! The values of one worksheet of an xlsx file.

use std::{
    collections::BTreeSet,
    fmt::Display,
    format,
    io::Cursor,
    string::{String, ToString},
    vec::Vec,
};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx};
use zip::ZipArchive;

use super::super::Limit;
use super::super::cell::{Cell, Kind, Origin};
use super::super::grid::{Row, Sheet};
use super::parts::{Parts, damaged, read_part};
use crate::catalog::CatalogError;

/// An xlsx file, kept whole so that all but the edited cells can be copied from it.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Workbook {
    pub(super) bytes: Vec<u8>,
    pub(super) worksheet: String,
    tabs: Vec<(String, bool)>,
    /// Styles that would show a number as a date or a time.
    pub(super) date_styles: BTreeSet<usize>,
}

impl Workbook {
    pub(in crate::catalog) fn worksheet(&self) -> &str {
        &self.worksheet
    }

    /// The name of each worksheet, and whether it is hidden.
    pub(in crate::catalog) fn worksheets(&self) -> impl Iterator<Item = (&str, bool)> {
        self.tabs
            .iter()
            .map(|(name, hidden)| (name.as_str(), *hidden))
    }

    /// Reads another worksheet, or at least its first `most_rows` rows.
    pub(in crate::catalog) fn read_worksheet(
        &self,
        name: &str,
        most_rows: usize,
    ) -> Result<(Sheet, Self), CatalogError> {
        read(&self.bytes, Some(name), most_rows, |_| ())
    }

    /// Marks the formulas' results as unknown, once cells have changed.
    pub(in crate::catalog) fn forget_stale_results(
        &self,
        _: &mut Sheet,
    ) -> Result<(), CatalogError> {
        Ok(())
    }
}

/// Reads the worksheet of this name, or else the first visible one whose first `probe_rows` rows
/// `rate` likes best.
pub(in crate::catalog) fn read<R: Ord>(
    bytes: &[u8],
    wanted: Option<&str>,
    probe_rows: usize,
    rate: impl Fn(&Sheet) -> R,
) -> Result<(Sheet, Workbook), CatalogError> {
    check_archive(bytes)?;
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tabs = file.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == SheetType::WorkSheet);
    let chosen = match wanted {
        Some(name) => tabs
            .iter()
            .find(|tab| tab.name.to_lowercase() == name.to_lowercase())
            .ok_or_else(|| {
                let known = tabs.iter().map(|tab| tab.name.clone()).collect();
                CatalogError::UnknownWorksheet {
                    name: name.into(),
                    known,
                }
            })?,
        None => {
            let mut rated = Vec::new();
            for tab in tabs
                .iter()
                .filter(|tab| tab.visible == SheetVisible::Visible)
            {
                rated.push((rate(&read_values(&mut file, &tab.name, probe_rows)?.0), tab));
            }
            rated
                .into_iter()
                .rev()
                .max_by(|a, b| a.0.cmp(&b.0))
                .ok_or(CatalogError::Empty)?
                .1
        }
    };
    let (mut sheet, date_styles) = read_values(&mut file, &chosen.name, usize::MAX)?;
    sheet.is_typed = true;
    if has_formulas(bytes, &chosen.name).unwrap_or(true) {
        mark_blank_formulas(&mut file, &chosen.name, &mut sheet)?;
    }
    Ok((
        sheet,
        Workbook {
            bytes: bytes.to_vec(),
            worksheet: chosen.name.clone(),
            date_styles,
            tabs: tabs
                .iter()
                .map(|tab| (tab.name.clone(), tab.visible != SheetVisible::Visible))
                .collect(),
        },
    ))
}

fn check_archive(bytes: &[u8]) -> Result<(), CatalogError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("content.xml").is_some() {
        return Err(CatalogError::Unsupported {
            kind: "an OpenDocument file",
        });
    }
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(CatalogError::Unsupported {
            kind: "a zip archive",
        });
    }
    let mut unpacked = 0usize;
    for index in 0..archive.len() {
        let size = archive.by_index_raw(index).map_err(damaged)?.size();
        unpacked = unpacked.saturating_add(size.try_into().unwrap_or(usize::MAX));
    }
    Limit::UNPACKED_BYTES.check(unpacked)
}

type File<'a> = Xlsx<Cursor<&'a [u8]>>;

fn read_values(
    file: &mut File<'_>,
    name: &str,
    most_rows: usize,
) -> Result<(Sheet, BTreeSet<usize>), CatalogError> {
    let mut reader = file.worksheet_cells_reader(name).map_err(damaged)?;
    let codes: Vec<String> = reader.styles().iter().map(number_format).collect();
    let mut filler = Filler {
        sheet: &mut Sheet::default(),
        cells: 0,
    };
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        if cell.get_position().0 as usize >= most_rows {
            break;
        }
        let code = codes.get(style).map_or("", String::as_str);
        let (kind, text) = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::Int(number) => (Kind::Number, number_text(*number as f64, code)),
            DataRef::Float(number) => (Kind::Number, number_text(*number, code)),
            DataRef::String(text) => (Kind::Text, text.clone()),
            DataRef::SharedString(text) => (Kind::Text, text.to_string()),
            DataRef::Bool(truth) => (Kind::Boolean, truth.to_string().to_uppercase()),
            DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
                (Kind::Duration, date_text(moment))
            }
            DataRef::DateTime(moment) => (Kind::Date, date_text(moment)),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (Kind::Date, text.clone()),
            DataRef::Error(error) => (Kind::Text, error.to_string()),
        };
        filler.put(cell.get_position(), kind, &text)?;
    }
    let date_styles = (0..codes.len())
        .filter(|&style| shows_date(&codes[style]))
        .collect();
    Ok((std::mem::take(filler.sheet), date_styles))
}

/// A quick look for a closing `f` tag, which spares most worksheets a second parse.
fn has_formulas(bytes: &[u8], worksheet: &str) -> Result<bool, CatalogError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let index = Parts::find(&mut archive, worksheet)?.worksheet;
    let xml = read_part(&mut archive, index)?;
    Ok(xml.contains("</f") || xml.contains(":f>"))
}

fn mark_blank_formulas(
    file: &mut File<'_>,
    name: &str,
    sheet: &mut Sheet,
) -> Result<(), CatalogError> {
    let mut reader = file.worksheet_cells_reader(name).map_err(damaged)?;
    let cells = sheet.rows.iter().map(|row| row.cells.len()).sum();
    let mut filler = Filler { sheet, cells };
    while let Some(cell) = reader.next_formula().map_err(damaged)? {
        let (row, column) = cell.get_position();
        if !cell.get_value().is_empty() {
            let old = filler.sheet.cell(row as usize, column as usize);
            filler.put((row, column), old.kind, "")?;
            filler
                .sheet
                .put(row as usize, old.with_origin(Origin::Formula));
        }
    }
    Ok(())
}

/// Puts cells into a sheet within the limits, which a small file with far-flung cells could pass.
struct Filler<'a> {
    sheet: &'a mut Sheet,
    cells: usize,
}

impl Filler<'_> {
    fn put(
        &mut self,
        (row, column): (u32, u32),
        kind: Kind,
        text: &str,
    ) -> Result<(), CatalogError> {
        let (row, column) = (row as usize, column as usize);
        super::super::limit::check_cell(super::super::place::Place { row, column }, 0)?;
        Limit::UNPACKED_BYTES.check(self.sheet.text.len() + text.len())?;
        self.sheet
            .rows
            .resize(self.sheet.rows().max(row + 1), Row::default());
        self.cells += (column + 1).saturating_sub(self.sheet.width(row));
        Limit::CELLS.check(self.cells)?;
        let text = self.sheet.store(text);
        self.sheet
            .put(row, Cell::new(column, kind, text, Origin::Loaded));
        Ok(())
    }
}

fn number_format(style: &Style) -> String {
    style
        .number_format
        .as_ref()
        .map(|format| format.format_code.clone())
        .unwrap_or_default()
}

/// A format of nothing but zeros is how a barcode keeps its leading ones.
fn number_text(number: f64, code: &str) -> String {
    let width = if code.bytes().all(|byte| byte == b'0') {
        code.len().min(255)
    } else {
        0
    };
    format!("{number:0width$}")
}

fn date_text(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    // Excel's calendar ends with the year 9999.
    if !(0.0..2_958_466.0).contains(&days) {
        return days.to_string();
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as u64;
        return format!(
            "{:02}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        );
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

fn shows_date(code: &str) -> bool {
    let outside_literals = code.split(['"', '[', ']']).step_by(2);
    outside_literals
        .flat_map(str::chars)
        .any(|c| "ymdhs".contains(c.to_ascii_lowercase()))
}
