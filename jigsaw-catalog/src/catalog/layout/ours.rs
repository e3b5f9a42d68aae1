//! The columns that are rewritten on every run, and how they are told from the user's.

use std::{
    cmp::Reverse,
    collections::HashSet,
    format,
    string::{String, ToString},
};

use super::{Layout, Ours, Role};
use crate::catalog::sheet::Sheet;
use crate::catalog::text::words::squash;

impl Layout {
    /// A row's text in a column of ours; empty if there is none.
    pub(in crate::catalog) fn our_text<'a>(
        &self,
        sheet: &'a Sheet,
        row: usize,
        ours: Ours,
    ) -> &'a str {
        (self.position(Role::Ours(ours))).map_or("", |column| sheet.text(row, column))
    }

    /// Whether a column of the user's is named and placed as our `explanation` would be.
    pub(in crate::catalog) fn has_lookalike_explanation(&self, sheet: &Sheet) -> bool {
        let inference = self.position(Role::Ours(Ours::Inference));
        inference.is_some_and(|from| {
            self.called(sheet, Ours::Explanation, from, |_| true)
                .is_some()
        })
    }

    /// A column of the user's that happens to have one of our names must not be taken for ours.
    pub(super) fn claim_ours(&mut self, sheet: &Sheet) {
        let has_formula =
            |column| (self.header..sheet.rows()).any(|row| sheet.is_formula(row, column));
        let is_blank = |column| self.values(sheet, column).next().is_none();
        let holds_only = |ours: Ours| {
            self.called(sheet, ours, 0, |column| {
                !has_formula(column) && self.values(sheet, column).all(|text| ours.could_hold(text))
            })
        };
        let inference = holds_only(Ours::Inference);
        // Ours was added after `inference`. One before it is the user's, even if ours is gone.
        let explanation = inference.and_then(|inference| {
            let column = self.called(sheet, Ours::Explanation, inference, |_| true)?;
            (!has_formula(column) && (is_blank(column) || !is_blank(inference))).then_some(column)
        });
        // One spoiled cell must not turn the values inferred in every other row into stated ones.
        let inferred = self.called(sheet, Ours::Inferred, 0, |column| {
            is_blank(column)
                || (self.values(sheet, column)).any(|text| Ours::Inferred.could_hold(text))
        });
        let claims = [
            (inference, Ours::Inference),
            (explanation, Ours::Explanation),
            (inferred, Ours::Inferred),
            (holds_only(Ours::LikelyGrid), Ours::LikelyGrid),
        ];
        for column in &mut self.columns {
            if let Some(&(_, ours)) = claims
                .iter()
                .find(|(index, _)| *index == Some(column.index))
            {
                column.role = Role::Ours(ours);
            }
        }
    }

    /// Ours was named after any of the user's, so it has the highest number.
    fn called(
        &self,
        sheet: &Sheet,
        ours: Ours,
        from: usize,
        fits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        (self.columns.iter())
            .filter(|column| column.role == Role::Own && column.index >= from)
            .filter_map(|column| {
                let number = copy_number(sheet.text(self.header, column.index), ours.key())?;
                fits(column.index).then_some((Reverse(number), column.index))
            })
            .min()
            .map(|(_, column)| column)
    }
}

/// 1 if a header is `word`, or the number that [`unique`] has put after it.
pub(super) fn copy_number(header: &str, word: &str) -> Option<usize> {
    if squash(header).eq_ignore_ascii_case(word) {
        return Some(1);
    }
    let number = header.strip_prefix(word)?.strip_prefix(" (")?;
    number.strip_suffix(')')?.parse().ok()
}

/// `name`, or else `name (2)` and so on.
pub(super) fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let mut candidate = name.to_string();
    let mut number = 1;
    while !taken.insert(candidate.to_lowercase()) {
        // After a few tries, jump ahead, so that thousands of equal headers stay quick.
        number = if number < 9 {
            number + 1
        } else {
            taken.len().max(number + 1)
        };
        candidate = format!("{name} ({number})");
    }
    candidate
}
