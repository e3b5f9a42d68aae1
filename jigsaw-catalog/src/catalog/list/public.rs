//! What of a view may be shared.

use std::{format, vec::Vec};

use super::field::Field;
use super::{Heading, Place, View};
use crate::catalog::notice::{listed, quoted};
use crate::catalog::sheet::cell_name;
use crate::catalog::{Catalog, CatalogError, Notice, NoticeKind, Source, Totals};

impl View<'_> {
    /// Names the columns, rows and cells that [`to_html`](Self::to_html) leaves off the page.
    #[must_use]
    pub fn page_notices(&self) -> Vec<Notice> {
        let private =
            (self.headings.iter()).filter(|heading| heading.is_own() && !heading.is_public);
        let names = listed(private.map(|heading| quoted(heading.name())));
        let columns = (!names.is_empty()).then(|| {
            Notice::new(
                NoticeKind::OffThePage,
                format!("left off the page: {names}"),
            )
        });
        let hidden = self
            .places
            .iter()
            .filter(|place| self.is_hidden(**place))
            .count();
        let rows = (hidden > 0).then(|| {
            Notice::new(
                NoticeKind::LeftOut,
                format!("hidden rows left off the page: {hidden}"),
            )
        });
        let masked = (0..self.catalogs.len())
            .flat_map(|at| self.located(at, Vec::from_iter(self.about_masks(at))));
        columns.into_iter().chain(rows).chain(masked).collect()
    }

    fn about_masks(&self, at: usize) -> Option<Notice> {
        let Catalog {
            sheet,
            layout,
            source,
            ..
        } = &self.catalogs[at];
        let Source::Workbook(workbook) = source else {
            return None;
        };
        // A workbook whose masks cannot be read gives no page at all.
        let mut cells = workbook.drop_masked(&mut sheet.clone()).ok()?;
        cells.retain(|&(row, column)| {
            let is_private =
                |heading: &Heading| !heading.is_public && heading.fields[at] == Field::Own(column);
            row > layout.header && !self.headings.iter().any(is_private)
        });
        let names = listed(cells.iter().map(|&(row, column)| cell_name(row, column)));
        let message = format!("cells left off the page, since a format hides them or may: {names}");
        (!cells.is_empty()).then(|| Notice::new(NoticeKind::LeftOut, message))
    }

    /// Hands over the view as it is shared. It is made from copies of the sheets without their masked
    /// cells, so that nothing which is worked out from one can give it away.
    pub(in crate::catalog) fn with_public<T>(
        &self,
        read: impl FnOnce(&View<'_>) -> Result<T, CatalogError>,
    ) -> Result<T, CatalogError> {
        let mut headings = self.headings.clone();
        headings.retain(|heading| heading.is_public);
        let mut catalogs = self.catalogs.to_vec();
        for (at, Catalog { sheet, source, .. }) in catalogs.iter_mut().enumerate() {
            if let Source::Workbook(workbook) = source {
                workbook.drop_masked(sheet)?;
            }
            sheet.redact(|column| {
                headings
                    .iter()
                    .any(|heading| heading.fields[at] == Field::Own(column))
            });
        }
        let mut places = self.places.clone();
        places.retain(|&place| !self.is_hidden(place));
        headings.retain(|heading| {
            places.iter().any(|place| {
                !heading
                    .text(place.sheet(), &place.entry(&catalogs))
                    .is_empty()
            })
        });
        let mut totals = Totals::default();
        places
            .iter()
            .for_each(|place| totals.include(&place.entry(&catalogs)));
        read(&View {
            catalogs: &catalogs,
            places,
            totals,
            headings,
            duplicates: Vec::new(),
            doubts: Vec::new(),
        })
    }

    fn is_hidden(&self, place: Place) -> bool {
        self.catalogs[place.sheet()]
            .sheet
            .is_hidden_row(place.index())
    }
}
