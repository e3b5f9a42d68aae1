//! What of a view may be shared.

use std::{format, vec::Vec};

use super::field::Field;
use super::{Heading, Place, View};
use crate::catalog::notice::{listed, quoted};
use crate::catalog::{Catalog, Notice, NoticeKind, Totals};

impl View<'_> {
    /// Names the columns and the rows that [`to_html`](Self::to_html) leaves off the page.
    #[must_use]
    pub fn page_notices(&self) -> Vec<Notice> {
        let is_own = |heading: &&Heading| {
            heading
                .fields
                .iter()
                .any(|field| matches!(field, Field::Own(_)))
        };
        let private = self
            .headings
            .iter()
            .filter(is_own)
            .filter(|heading| !heading.is_public);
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
        columns.into_iter().chain(rows).collect()
    }

    /// Hands over the view as it is shared. It is made from copies of the sheets without their masked
    /// cells, so that nothing which is worked out from one can give it away.
    pub(in crate::catalog) fn with_public<T>(&self, read: impl FnOnce(&View<'_>) -> T) -> T {
        let mut headings = self.headings.clone();
        headings.retain(|heading| heading.is_public);
        let mut catalogs = self.catalogs.to_vec();
        for (at, Catalog { sheet, .. }) in catalogs.iter_mut().enumerate() {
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
