//! Saying why a row came to its end.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::puzzle::{Entry, Outcome};
use crate::catalog::Catalog;
use crate::catalog::inference::Inference;
use crate::catalog::layout::{Ours, Role};
use crate::catalog::notice::quoted;
use crate::{Attribute, Facts, InferError, RatioReading};

/// A decimal this long is a computer's best try at a fraction, so its rounding is no news.
const FULL_PRECISION: u128 = 10u128.pow(13);

impl<'a> Entry<'a> {
    /// Why the row is not complete, or how it was read; often empty for a complete row.
    #[must_use]
    pub fn explanation(&self) -> String {
        if let Some(settled) = self.settled_explanation() {
            return settled.into();
        }
        let result = match &self.outcome {
            Outcome::Unreadable(problems) => return problems.join("; "),
            Outcome::Inferred(result) => result,
        };
        let reading = match result {
            Ok(solution) => solution.ratio_reading(),
            Err(InferError::Insufficient(several)) => several.ratio_reading(),
            Err(_) => None,
        };
        let is_news = |_: &&str| self.size().is_none() || self.jigsaw().is_some();
        let remarks = [
            result.as_ref().err().map(|error| self.why_not(error)),
            (reading.filter(|&reading| self.is_worth_saying(reading)))
                .map(|reading| reading.to_string()),
            self.about_the_box(),
            (self.format_text().filter(is_news)).map(|text| {
                format!(
                    "the format {} is not portrait, square or landscape, so it is only shown",
                    quoted(text)
                )
            }),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// Whether all seven attributes count as stated, as in a row completed with no record of that.
    pub(in crate::catalog) fn states_everything(&self) -> bool {
        self.stated().iter().count() == Attribute::ALL.len()
    }

    fn why_not(&self, error: &InferError) -> String {
        let text = match (error, self.likely_grid()) {
            (_, Some(grid)) => format!(
                "a guess from the box is {grid} ({} pieces); count the rows and columns to be sure",
                grid.pieces()
            ),
            (InferError::Insufficient(_), _) if self.is_set() => {
                "a box of several puzzles has no one grid".into()
            }
            (InferError::Insufficient(_), _) if self.given == Facts::default() => {
                "no attribute is given".into()
            }
            (InferError::Insufficient(several), _) => several.to_string(),
            (InferError::Contradictory(conflict), _) if self.states_everything() => {
                format!(
                    "{conflict}; all seven attributes count as stated, so clear those that you did not count"
                )
            }
            (InferError::Contradictory(conflict), _) => conflict.to_string(),
            (InferError::TooLarge, _) => error.to_string(),
        };
        // A plain ASCII file stays so, since Excel garbles UTF-8 that has no byte order mark.
        text.replace('×', "x").replace('…', "...")
    }

    fn about_the_box(&self) -> Option<String> {
        let Some(grid) = self.jigsaw() else {
            let count = self.doubtful_pieces().filter(|_| self.size().is_none())?;
            let rest = Facts {
                pieces: None,
                ..self.given
            };
            let is_open = matches!(rest.infer(), Err(InferError::Insufficient(_)));
            return is_open
                .then(|| format!("if {count} is the count on the box, give the size too"));
        };
        let (count, pieces) = (self.box_count?, grid.pieces());
        if self.pieces_are_printed {
            return Some(format!(
                "{count} is taken for the count on the box; the grid has {pieces} pieces"
            ));
        }
        (count.abs_diff(pieces) > count / 10)
            .then(|| format!("the box says {count}, which is far from the grid's {pieces} pieces"))
    }

    /// Where gaps were filled with no record, nothing shows how the ratio was first read. So a row
    /// that was complete, and still is, keeps its explanation.
    fn settled_explanation(&self) -> Option<&'a str> {
        let Catalog { sheet, layout, .. } = self.catalog;
        let was = Inference::from_key(layout.our_text(sheet, self.index, Ours::Inference))?;
        let has_gap = |attribute| {
            let column = layout.position(Role::Attribute(attribute));
            self.given.get(attribute).is_none()
                && column.is_none_or(|column| sheet.is_vacant(self.index, column))
        };
        let text = sheet.text(self.index, layout.position(Role::Ours(Ours::Explanation))?);
        let is_settled = was == Inference::Complete
            && self.jigsaw().is_some()
            && self.filled.len() == 0
            && self.box_count.is_none()
            && self.format_text().is_none()
            && !Attribute::ALL.into_iter().any(has_gap);
        is_settled.then_some(text)
    }

    fn is_worth_saying(&self, reading: RatioReading) -> bool {
        let decimal = (self.given.aspect_ratio).and_then(|ratio| ratio.long_decimal());
        match reading {
            RatioReading::Exact => false,
            RatioReading::ExactButRoundedFitsMore => true,
            RatioReading::Rounded => decimal.is_some_and(|decimal| decimal.digits < FULL_PRECISION),
        }
    }
}
