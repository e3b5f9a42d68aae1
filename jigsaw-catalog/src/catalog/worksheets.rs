//! The other worksheets of a workbook.

use std::{format, string::String, vec::Vec};

use super::layout::{HEADER_ROWS, Header, Layout};
use super::notice::{listed, quoted};
use super::sheet::Sheet;
use super::sheet::xlsx::Workbook;
use super::{Catalog, CatalogError, Notice, NoticeKind, Source};

impl Catalog {
    /// This catalog and each other visible worksheet that holds puzzles, in the workbook's order.
    /// For a CSV file, that is this catalog alone.
    ///
    /// # Errors
    /// If another worksheet is damaged or passes a limit.
    pub fn into_worksheets(self) -> Result<Vec<Self>, CatalogError> {
        let (mut all, mut own_place) = (Vec::new(), 0);
        if let Source::Workbook(workbook) = &self.source {
            for (name, is_hidden) in workbook.worksheets() {
                if name == workbook.worksheet() {
                    own_place = all.len();
                } else if !is_hidden && self.other(workbook, name, HEADER_ROWS + 1)?.is_some() {
                    all.extend(self.other(workbook, name, usize::MAX)?);
                }
            }
        }
        all.insert(own_place, self);
        Ok(all)
    }

    /// Names the worksheets that hold something, and are not among those `shown`.
    pub(super) fn about_other_worksheets(&self, shown: &[Self]) -> Vec<Notice> {
        let (mut lists, mut others) = (Vec::new(), Vec::new());
        for (name, is_hidden, sheet) in self.neighbours() {
            if shown
                .iter()
                .any(|catalog| catalog.worksheet() == Some(name))
            {
                continue;
            }
            let header =
                Header::find(&sheet, &self.options).filter(|header| header.is_convincing());
            let rows = header.map_or(0, Header::row)..sheet.rows();
            if rows
                .filter(|&row| sheet.cells(row).next().is_some())
                .nth(1)
                .is_some()
            {
                if header.is_some() && !is_hidden {
                    &mut lists
                } else {
                    &mut others
                }
                .push(quoted(name));
            }
        }
        let notice = |kind, words, names: Vec<String>| {
            (!names.is_empty())
                .then(|| Notice::new(kind, format!("{words}: {}", listed(names.iter()))))
        };
        let passed_over =
            "passed over the worksheets that are hidden or have no header that is understood";
        let lists = notice(
            NoticeKind::OtherWorksheets,
            "other worksheets hold puzzles too",
            lists,
        );
        lists
            .into_iter()
            .chain(notice(NoticeKind::LeftOut, passed_over, others))
            .collect()
    }

    /// Each other worksheet that can be read: its name, whether it is hidden, and its first rows.
    pub(super) fn neighbours(&self) -> impl Iterator<Item = (&str, bool, Sheet)> {
        let workbook = match &self.source {
            Source::Workbook(workbook) => Some(workbook),
            _ => None,
        };
        workbook.into_iter().flat_map(|workbook| {
            let others = workbook
                .worksheets()
                .filter(|&(name, _)| name != workbook.worksheet());
            others.filter_map(|(name, is_hidden)| {
                Some((
                    name,
                    is_hidden,
                    workbook.read_worksheet(name, HEADER_ROWS + 1).ok()?.0,
                ))
            })
        })
    }

    fn other(
        &self,
        workbook: &Workbook,
        name: &str,
        most_rows: usize,
    ) -> Result<Option<Self>, CatalogError> {
        let (sheet, workbook) = workbook.read_worksheet(name, most_rows)?;
        if !Header::find(&sheet, &self.options).is_some_and(Header::is_convincing) {
            return Ok(None);
        }
        let layout = Layout::find(&sheet, false, &self.options)?;
        let other = Self::assemble(sheet, layout, Source::Workbook(workbook), &self.options);
        let has_puzzles = other.puzzle_rows().next().is_some();
        Ok(has_puzzles.then_some(other))
    }
}
