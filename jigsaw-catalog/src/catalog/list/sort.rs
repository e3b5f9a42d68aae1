//! Putting a view's puzzles in order.

use std::vec::Vec;

use super::field::{Field, Key};
use super::guess::Guess;
use super::reader::{Reader, check_currencies};
use super::{Heading, Order, View};
use crate::catalog::CatalogError;

/// A cell's place in a sort, by its key or by its rank among the column's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::catalog) enum Standing<T> {
    Value(T),
    /// A `gift` among prices is not the dearest, so it follows them in either direction.
    Misfit(T),
    Blank,
}

impl View<'_> {
    /// Where each puzzle would stand were they sorted by a column.
    pub(in crate::catalog) fn ranks(
        &self,
        heading: &Heading,
    ) -> Result<Vec<Standing<usize>>, CatalogError> {
        Guess::agreed(|guess| Ok(self.ranks_under(heading, guess)), Vec::eq)
    }

    fn ranks_under(&self, heading: &Heading, guess: &Guess) -> Vec<Standing<usize>> {
        let keys = self.keys(&Reader::each(self.catalogs, &heading.fields, guess));
        let mut sorted = Vec::from_iter(&keys);
        sorted.sort_unstable();
        sorted.dedup();
        let rank = |key| sorted.partition_point(|&other| other < key);
        let ranked = keys.iter().map(|key| match key {
            Standing::Value(_) => Standing::Value(rank(key)),
            Standing::Misfit(_) => Standing::Misfit(rank(key)),
            Standing::Blank => Standing::Blank,
        });
        ranked.collect()
    }

    pub(super) fn sort(
        &mut self,
        name: &str,
        fields: &[Field],
        order: Order,
        guess: &Guess,
    ) -> Result<(), CatalogError> {
        use Standing::{Misfit, Value};
        let readers = Reader::each(self.catalogs, fields, guess);
        let mut keys = self.keys(&readers);
        // Once there is one currency at most, a bare number is in it too.
        let units = keys.iter_mut().filter_map(|key| match key {
            Value(Key::Number(unit, _)) => unit.take(),
            _ => None,
        });
        check_currencies(name, units.collect())?;
        let misfits: Vec<_> = (keys.iter().zip(&self.places))
            .filter_map(|(key, &place)| matches!(key, Misfit(_)).then_some(place))
            .collect();
        self.doubt(
            &Vec::from_iter(&readers),
            &misfits,
            "could only be sorted as text",
        );

        let mut sorted: Vec<_> = (0..keys.len()).collect();
        sorted.sort_by(|&a, &b| match (&keys[a], &keys[b]) {
            (Value(a), Value(b)) | (Misfit(a), Misfit(b)) if order == Order::Descending => b.cmp(a),
            (a, b) => a.cmp(b),
        });
        self.places = sorted.into_iter().map(|at| self.places[at]).collect();
        Ok(())
    }

    fn keys(&self, readers: &[Reader]) -> Vec<Standing<Key>> {
        let keys = self.places.iter().map(|place| {
            let reader = &readers[place.sheet()];
            match reader
                .datum(&place.entry(self.catalogs))
                .map(|datum| datum.key())
            {
                Some(key) if reader.is_misfit(Some(&key)) => Standing::Misfit(key),
                Some(key) => Standing::Value(key),
                None => Standing::Blank,
            }
        });
        keys.collect()
    }
}
