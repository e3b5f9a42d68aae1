//! Answers that must not depend on a guess at the order of dates, the decimal mark or the parts of a duration.

use std::{cell::RefCell, vec::Vec};

use crate::catalog::layout::{Doubt, Style};
use crate::catalog::text::duration::{HOUR, MINUTE};
use crate::catalog::{CatalogError, DateOrder};

/// One way to read all that the columns leave open.
#[derive(Default)]
pub(in crate::catalog) struct Guess {
    /// What is read the other way than with the day first, a decimal point and hours first.
    flipped: Option<Doubt>,
    /// The first value of each kind that needed the guess.
    needs: RefCell<Vec<(Doubt, CatalogError)>>,
}

impl Guess {
    /// Works an answer out under each reading that could matter, and gives it if they all agree.
    pub(in crate::catalog) fn agreed<T>(
        answer: impl Fn(&Self) -> Result<T, CatalogError>,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Result<T, CatalogError> {
        let guess = Self::default();
        let first = answer(&guess)?;
        for (doubt, error) in guess.needs.take() {
            let other = Self {
                flipped: Some(doubt),
                ..Self::default()
            };
            if !is_same(&first, &answer(&other)?) {
                return Err(error);
            }
        }
        Ok(first)
    }

    /// Settles what a style leaves open about these texts of a column.
    pub(super) fn settle<'a>(
        &self,
        style: &mut Style,
        column: &str,
        texts: impl IntoIterator<Item = &'a str>,
    ) {
        let Some((doubt, text)) = texts
            .into_iter()
            .find_map(|text| Some((style.doubt(text)?, text)))
        else {
            return;
        };
        let is_flipped = self.flipped == Some(doubt);
        match doubt {
            Doubt::DateOrder if is_flipped => style.order = Some(DateOrder::MonthFirst),
            Doubt::DateOrder => style.order = Some(DateOrder::DayFirst),
            Doubt::Clock => style.first_of_two = Some(if is_flipped { MINUTE } else { HOUR }),
            Doubt::DecimalMark => style.mark = Some(if is_flipped { ',' } else { '.' }),
        }
        let mut needs = self.needs.borrow_mut();
        if needs.iter().all(|(known, _)| *known != doubt) {
            needs.push((doubt, doubt.error(column, text)));
        }
    }
}
