//! Whether a cell's words describe a puzzle or label a sum.

use crate::catalog::text::amount::{Written, unit_named};
use crate::catalog::text::duration::{HOUR, seconds};
use crate::catalog::text::meaning::is_header_word;
use crate::catalog::text::words::{answer, fold, is_among, means_unknown, start_of, tick, words};

const LONGEST: usize = 80;

/// Words that make a label of a cell, unless others stand beside them, as in `Total eclipse`.
const TOTALS: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "sum",
    "count",
    "totales",
    "suma",
    "recuento",
    "insgesamt",
    "anzahl",
    "ergebnis",
    "totaux",
    "somme",
    "Σ",
];

/// Words that make a label as those of [`TOTALS`] do, but of no sum.
const MEANS: &[&str] = &[
    "average",
    "promedio",
    "durchschnitt",
    "mittelwert",
    "moyenne",
];

/// Words that label a sum, but could also begin or be a title.
const HINTS: &[&str] = &[
    "all",
    "everything",
    "overall",
    "altogether",
    "collection",
    "spent",
    "todo",
    "todos",
    "alle",
    "alles",
    "zusammen",
    "sammlung",
    "tout",
    "tous",
    "ensemble",
];

/// Words that may stand beside one of [`TOTALS`], as may those of headers.
const COMPANIONS: &[&str] = &[
    "grand",
    "sub",
    "so",
    "far",
    "puzzles",
    "jigsaws",
    "owned",
    "value",
    "time",
    "general",
    "gran",
    "puzles",
    "gastado",
    "coleccion",
    "aller",
    "sous",
    "depense",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Unticked,
    /// A number, a price, a time, a tick, or nothing known.
    Figure,
    /// `Total`, `Gesamtzahl der Teile`.
    Label,
    /// `12 puzzles`.
    Remark,
    Words,
}

impl Content {
    pub(super) fn of(text: &str) -> Self {
        if answer(text) == Some(false) {
            return Self::Unticked;
        }
        if text.len() > LONGEST {
            return Self::Words;
        }
        let is_error = text.starts_with('#') && text.ends_with(['!', '?']);
        if !text.contains(char::is_alphabetic)
            || is_error
            || text.starts_with('=')
            || tick(text).is_some()
            || means_unknown(text)
            || Written::split(text).is_some_and(|figure| figure.amount(None).is_some())
            || seconds(text, HOUR).is_some()
        {
            return Self::Figure;
        }
        let belongs = |word: &str| {
            is_total(word)
                || is_among(word, HINTS)
                || is_among(&fold(word), COMPANIONS)
                || is_header_word(word)
                || unit_named(word).is_some()
        };
        match (words(text).all(belongs), words(text).any(is_total)) {
            (true, true) => Self::Label,
            (true, false) => Self::Remark,
            (false, _) => Self::Words,
        }
    }
}

/// Whether a cell has a word for a total, whatever else it has.
pub(super) fn mentions_total(text: &str) -> bool {
    words(start_of(text, LONGEST)).any(is_total)
}

pub(super) fn mentions_mean(text: &str) -> bool {
    words(start_of(text, LONGEST)).any(|word| is_among(word, MEANS))
}

/// Whether a cell would be understood as the label of a sum that stood beside it.
pub(super) fn hints_at_total(text: &str) -> bool {
    let first = words(start_of(text, LONGEST)).next();
    text.ends_with([':', '='])
        || mentions_total(text)
        || first.is_some_and(|word| is_among(word, HINTS))
}

fn is_total(word: &str) -> bool {
    let has =
        |part: Option<&str>, wanted| part.is_some_and(|part| part.eq_ignore_ascii_case(wanted));
    is_among(word, TOTALS)
        || is_among(word, MEANS)
        || has(word.get(..6), "gesamt")
        || has(word.get(word.len().saturating_sub(5)..), "summe")
}
