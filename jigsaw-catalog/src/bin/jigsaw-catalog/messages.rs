//! What the commands say about a collection.

use jigsaw_catalog::catalog::{Catalog, Entry, Inference, Totals};

use crate::screen::counted;

/// The most rows of one kind that get a message each.
const MOST_NOTES: usize = 10;

pub(crate) fn summary(totals: Totals) -> String {
    let present = Inference::ALL
        .into_iter()
        .filter(|&inference| totals.count(inference) > 0);
    let parts: Vec<_> = present
        .map(|inference| format!("{} {inference}", totals.count(inference)))
        .collect();
    let joint = if parts.is_empty() { "" } else { ": " };
    format!(
        "{}{joint}{}.",
        counted(totals.puzzles(), "puzzle"),
        parts.join(", ")
    )
}

pub(crate) fn same_puzzle(rows: &[usize]) -> String {
    let numbers: Vec<_> = rows.iter().map(usize::to_string).collect();
    format!(
        "Duplicates: rows {} seem to be the same puzzle.",
        numbers.join(", ")
    )
}

/// Messages about the rows of totals, and about the first few of `entries` that are unreadable.
pub(crate) fn warnings<'a>(
    catalog: &Catalog,
    entries: impl Iterator<Item = Entry<'a>>,
    totals: Totals,
) -> Vec<String> {
    let skipped = catalog.totals_rows().take(MOST_NOTES);
    let mut notes: Vec<_> = skipped
        .map(|row| format!("Note: row {row} is taken for a row of totals, not a puzzle."))
        .collect();
    let count = totals.count(Inference::Unreadable);
    let unreadable = entries.filter(|entry| entry.inference() == Inference::Unreadable);
    notes.extend(
        unreadable
            .take(count.min(MOST_NOTES))
            .map(|entry| format!("Warning: {}.", entry.explanation())),
    );
    if count > MOST_NOTES {
        notes.push(format!(
            "Warning: {} more could not be read.",
            count - MOST_NOTES
        ));
    }
    notes
}
