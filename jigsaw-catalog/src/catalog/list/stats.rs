//! A view's puzzles, grouped by the values of a column.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};

use super::field::{Datum, Field, Key};
use super::group::Term;
use super::guess::Guess;
use super::reader::Reader;
use super::{Breakdown, Group, Heading, Stats, View};
use crate::catalog::layout::{Scale, Value};
use crate::catalog::text::date::Date;
use crate::catalog::text::meaning::{Meaning, is_per_piece};
use crate::catalog::text::words::start_of;
use crate::catalog::{Catalog, CatalogError};

/// The most characters in the name of a group.
const LONGEST_NAME: usize = 200;

/// A column with its type settled in each catalog.
#[derive(Clone)]
struct Column {
    name: String,
    readers: Vec<Reader>,
}

impl Column {
    fn has(&self, scale: Scale) -> bool {
        self.readers
            .iter()
            .any(|reader| reader.style.scale == scale)
    }
}

/// Makes a year or a month of a date.
type Period = fn(Date) -> Date;

impl View<'_> {
    /// Counts the puzzles and sums their pieces, prices and durations, in all and grouped `by` a column.
    ///
    /// Dates are grouped by year, or with `:month` after the column's name by month. `year` and
    /// `month` alone stand for the first column of dates, unless a column is called so. With no
    /// column given, there is a breakdown for each of brand, status and year that the view shows.
    ///
    /// # Errors
    /// [`CatalogError::UnknownColumn`] if there is no such column, or if a figure depends on an order
    /// of dates or a decimal mark that nothing settles.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options, Query, View};
    ///
    /// let csv = b"title,brand,pieces,price\nOwl,Acme,49,9.50\nFox,ACME,12,3\nReef,Globo,9,\n";
    /// let sheets = [Catalog::from_bytes(csv, &Options::new())?];
    /// let stats = View::new(&sheets, &Query::new())?.stats(Some("brand"))?;
    /// let acme = &stats.breakdowns()[0].groups()[0];
    /// assert_eq!((acme.name(), acme.totals().pieces(), acme.sums()[0].value()), ("Acme", 61, Some(12.5)));
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    pub fn stats(&self, by: Option<&str>) -> Result<Stats, CatalogError> {
        Guess::agreed(
            |guess| self.stats_under(by, guess),
            |a, b| (&a.all, &a.breakdowns) == (&b.all, &b.breakdowns),
        )
    }

    fn stats_under(&self, by: Option<&str>, guess: &Guess) -> Result<Stats, CatalogError> {
        let own: Vec<_> = self
            .headings()
            .iter()
            .filter(|heading| heading.is_own())
            .map(|heading| self.column(heading, guess))
            .collect();
        let (named, period) = match by
            .map(|by| self.group_column(by, &own, guess))
            .transpose()?
        {
            Some((column, period)) => (Some(column), period),
            None => (None, Date::year as Period),
        };
        let meant = |meaning| own.iter().find(|column| self.means(column, meaning));
        let usual = [
            meant(Meaning::Brand),
            meant(Meaning::Status),
            meant(Meaning::Year).or_else(|| own.iter().find(|column| column.has(Scale::Dates))),
        ];
        let columns: Vec<_> = named.as_ref().map_or_else(
            || usual.into_iter().flatten().collect(),
            |column| [column].into(),
        );
        let is_summed = |column: &&Column| {
            let has_currency = |reader: &Reader| {
                reader.style.scale == Scale::Amounts
                    && reader.style.units.iter().any(|&unit| unit != "%")
            };
            let is_price = self.means(column, Meaning::Price)
                || Meaning::of(&column.name) == Some(Meaning::Price);
            let adds_up = column.has(Scale::Durations)
                || (is_price && (column.has(Scale::Amounts) || self.lacks_values(column)))
                || column.readers.iter().any(has_currency);
            adds_up && !is_per_piece(&column.name)
        };
        Ok(self.tally(
            &columns,
            period,
            &own.iter().filter(is_summed).collect::<Vec<_>>(),
        ))
    }

    fn column(&self, heading: &Heading, guess: &Guess) -> Column {
        Column {
            name: heading.name().into(),
            readers: Reader::each(self.catalogs, &heading.fields, guess),
        }
    }

    fn lacks_values(&self, column: &Column) -> bool {
        (self.places.iter())
            .any(|place| column.readers[place.sheet()].is_unknown(&place.entry(self.catalogs)))
    }

    fn means(&self, column: &Column, meaning: Meaning) -> bool {
        let is_meant = |(catalog, reader): (&Catalog, &Reader)| {
            catalog.layout.with_meaning(meaning).map(Field::Own) == Some(reader.field)
        };
        self.catalogs.iter().zip(&column.readers).any(is_meant)
    }

    fn group_column(
        &self,
        by: &str,
        own: &[Column],
        guess: &Guess,
    ) -> Result<(Column, Period), CatalogError> {
        let period_named = |word: &str| match Meaning::of(word) {
            Some(Meaning::Year) => Some(Date::year as Period),
            _ => word
                .eq_ignore_ascii_case("month")
                .then_some(Date::month as Period),
        };
        let split = by
            .rsplit_once(':')
            .and_then(|(name, word)| Some((name, period_named(word)?)));
        let (name, period) = split.unwrap_or((by, Date::year));
        let unknown = match Heading::chosen(self.catalogs, name) {
            Ok(heading) => return Ok((self.column(&heading, guess), period)),
            Err(unknown) => unknown,
        };
        let dates = own.iter().find(|column| column.has(Scale::Dates));
        dates.cloned().zip(period_named(name)).ok_or(unknown)
    }

    fn tally(&self, groupings: &[&Column], period: Period, summed: &[&Column]) -> Stats {
        let mut all = Group::default();
        let mut groups = std::vec![BTreeMap::new(); groupings.len()];
        let mut ungrouped = std::vec![Vec::new(); groupings.len()];
        let mut unsummed = std::vec![Vec::new(); summed.len()];
        for &place in &self.places {
            let (entry, mut values) = (place.entry(self.catalogs), Vec::new());
            for (at, (column, unsummed)) in summed.iter().zip(&mut unsummed).enumerate() {
                let reader = &column.readers[place.sheet()];
                let datum = reader.datum(&entry);
                let value = datum.as_ref().and_then(|datum| datum.value);
                if value.is_some() || reader.is_unknown(&entry) {
                    values.push(Term {
                        place: at,
                        column: &column.name,
                        value,
                    });
                }
                unsummed.extend(datum.filter(|_| value.is_none()).map(|_| place));
            }
            all.include(&entry, &values);
            for (at, grouping) in groupings.iter().enumerate() {
                let reader = &grouping.readers[place.sheet()];
                let datum = reader.datum(&entry).map(|datum| in_period(datum, period));
                let key = datum.as_ref().map(Datum::key);
                ungrouped[at].extend(
                    (reader.style.scale == Scale::Dates && reader.is_misfit(key.as_ref()))
                        .then_some(place),
                );
                let name = || {
                    datum
                        .map(|datum| start_of(&datum.text, LONGEST_NAME).into())
                        .unwrap_or_default()
                };
                groups[at]
                    .entry(key)
                    .or_insert_with(|| Group::new(name()))
                    .include(&entry, &values);
            }
        }
        let mut notices = Vec::new();
        for (grouping, misfits) in groupings.iter().zip(ungrouped) {
            notices.extend(self.about(
                &Vec::from_iter(&grouping.readers),
                &misfits,
                "could only be grouped as text",
            ));
        }
        for (column, misfits) in summed.iter().zip(unsummed) {
            notices.extend(self.about(
                &Vec::from_iter(&column.readers),
                &misfits,
                "could not be added up",
            ));
        }
        let breakdown = |(grouping, groups): (&&Column, _)| Breakdown {
            column: grouping.name.clone(),
            groups: in_order(groups),
        };
        Stats {
            all,
            breakdowns: groupings.iter().zip(groups).map(breakdown).collect(),
            notices,
        }
    }
}

fn in_period(datum: Datum<'_>, period: Period) -> Datum<'_> {
    match datum.value {
        Some(Value::Date(date)) => Datum {
            text: period(date).to_string().into(),
            value: Some(Value::Date(period(date))),
        },
        _ => datum,
    }
}

fn in_order(groups: BTreeMap<Option<Key>, Group>) -> Vec<Group> {
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(key, group)| match key {
        Some(Key::Text(_)) => (1, Reverse(group.totals().puzzles())),
        Some(_) => (0, Reverse(0)),
        None => (2, Reverse(0)),
    });
    groups.into_iter().map(|(_, group)| group).collect()
}
