//! What the commands say about a collection.

use std::fmt::Display;

use jigsaw_catalog::catalog::{Entry, Inference, Notice, NoticeKind, Saved, Totals, View};

use crate::screen::counted;

/// The most unreadable rows that get a message each.
const MOST_NOTES: usize = 10;

pub(crate) fn summary(totals: Totals) -> String {
    let part = |inference| match (totals.count(inference), inference, totals.guessed()) {
        (0, ..) => None,
        (count, Inference::Insufficient, guessed @ 1..) => Some(format!(
            "{count} {inference} ({guessed} with a likely grid)"
        )),
        (count, ..) => Some(format!("{count} {inference}")),
    };
    let parts: Vec<_> = Inference::ALL.into_iter().filter_map(part).collect();
    let joint = if parts.is_empty() { "" } else { ": " };
    format!(
        "{}{joint}{}.",
        counted(totals.puzzles(), "puzzle"),
        parts.join(", ")
    )
}

/// The summary, and a line on the pieces.
pub(crate) fn totals(totals: Totals) -> String {
    let exception = match totals.without_pieces() {
        0 => String::new(),
        some => format!(", not counting {} of unknown size", counted(some, "puzzle")),
    };
    let pieces = counted(totals.pieces(), "piece");
    format!("{}\n{pieces} in all{exception}.", summary(totals))
}

pub(crate) fn same_puzzle(rows: impl Iterator<Item: Display>) -> String {
    let numbers: Vec<_> = rows.map(|row| row.to_string()).collect();
    format!(
        "Duplicates: rows {} seem to be the same puzzle.",
        numbers.join(", ")
    )
}

pub(crate) fn backup(saved: &Saved) -> Option<String> {
    (saved.backup()).map(|path| format!("Note: the earlier file is kept as {}.", path.display()))
}

/// A notice, with the flag that answers it. Only some commands `can_read_all_sheets`.
pub(crate) fn notice(notice: &Notice, can_read_all_sheets: bool) -> String {
    let advice = match notice.kind() {
        NoticeKind::NoAttributes => " Name one with --column, as in --column 'pieces=HEADER'.",
        NoticeKind::OffThePage => " Choose the page's columns with --show.",
        NoticeKind::OtherWorksheets if can_read_all_sheets => {
            " Add --all-sheets, or choose one with --sheet."
        }
        NoticeKind::OtherWorksheets => " Choose one with --sheet.",
        _ => "",
    };
    let label = match notice.kind() {
        NoticeKind::LeftOut
        | NoticeKind::OffThePage
        | NoticeKind::RowsNotMoved
        | NoticeKind::OtherWorksheets
        | NoticeKind::NewTotals
        | NoticeKind::NewColumn => "Note",
        _ => "Warning",
    };
    format!("{label}: {notice}.{advice}")
}

/// Messages about the first few of `entries` that are unreadable.
pub(crate) fn unreadable<'a>(
    entries: impl Iterator<Item = Entry<'a>>,
    totals: Totals,
    names_worksheets: bool,
) -> impl Iterator<Item = String> {
    let count = totals.count(Inference::Unreadable);
    let warn = move |entry: Entry<'a>| match entry.worksheet().filter(|_| names_worksheets) {
        Some(name) => format!("Warning: in worksheet \"{name}\", {}.", entry.explanation()),
        None => format!("Warning: {}.", entry.explanation()),
    };
    let more = (count > MOST_NOTES)
        .then(|| format!("Warning: {} more could not be read.", count - MOST_NOTES));
    let unreadable = entries.filter(|entry| entry.inference() == Inference::Unreadable);
    unreadable.take(count.min(MOST_NOTES)).map(warn).chain(more)
}

/// All that there is to say beside a view, with `more` notices after its own.
pub(crate) fn about_view(view: &View<'_>, more: &[Notice], all_sheets: bool) -> Vec<String> {
    let own = view.notices();
    let notices = own
        .iter()
        .chain(more.iter().filter(|notice| !own.contains(notice)));
    (notices.map(|found| notice(found, true)))
        .chain(unreadable(view.entries(), view.totals(), all_sheets))
        .collect()
}
