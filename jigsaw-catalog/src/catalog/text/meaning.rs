//! What a column is for, as the words of its header tell.
//!
//! Every word must be accounted for. One that is not, as in `Missing pieces` or `Price per piece`,
//! may change the meaning, so the column is then the user's own.

use std::vec::Vec;

use super::vocabulary::{Word, readings};
use super::words::{fold, is_among, words};
use crate::Attribute;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) enum Meaning {
    Attribute(Attribute),
    Title,
    Brand,
    Barcode,
    /// The number of pieces printed on the box.
    BoxCount,
    /// The finished width and height.
    Size,
    /// The finished height and width.
    TurnedSize,
    Width,
    Height,
    Length,
    Status,
    Price,
    Year,
}

/// A header means this if it has all the words of one set of `needs`, and others only from `allows`.
struct Rule {
    meaning: Meaning,
    needs: &'static [&'static [Word]],
    allows: &'static [Word],
}

const RULES: &[Rule] = {
    use Word::*;

    const fn rule(
        meaning: Meaning,
        needs: &'static [&'static [Word]],
        allows: &'static [Word],
    ) -> Rule {
        Rule {
            meaning,
            needs,
            allows,
        }
    }
    const fn of(attribute: Attribute) -> Meaning {
        Meaning::Attribute(attribute)
    }
    const COUNTING: &[Word] = &[Number, Count, Nombre, Pieces, Piece, Actual];
    const ALONG: &[Word] = &[Number, Count, Nombre, Pieces, Piece, Actual, Width, Height];
    &[
        rule(
            of(Attribute::Pieces),
            &[&[Pieces], &[Piece, Count], &[Actual, Count]],
            COUNTING,
        ),
        rule(
            of(Attribute::Border),
            &[&[Border], &[Edge, Pieces], &[Edge, Count]],
            COUNTING,
        ),
        rule(of(Attribute::Inside), &[&[Inside]], COUNTING),
        rule(of(Attribute::Rows), &[&[Rows], &[Row, Count]], ALONG),
        rule(
            of(Attribute::Columns),
            &[&[Columns], &[Column, Count]],
            ALONG,
        ),
        rule(
            of(Attribute::Rows),
            &[&[Pieces, Height], &[Pieces, Column]],
            COUNTING,
        ),
        rule(
            of(Attribute::Columns),
            &[&[Pieces, Width], &[Pieces, Row]],
            COUNTING,
        ),
        rule(
            of(Attribute::AspectRatio),
            &[&[Ratio], &[Relation, Aspect]],
            &[Aspect],
        ),
        rule(of(Attribute::Format), &[&[Format]], &[]),
        rule(Meaning::Title, &[&[Puzzle], &[Name], &[Nombre]], &[]),
        rule(Meaning::Brand, &[&[Brand]], &[Name, Nombre]),
        rule(
            Meaning::Barcode,
            &[&[Barcode], &[Bar, Code]],
            &[Code, Number],
        ),
        rule(
            Meaning::BoxCount,
            &[&[Nominal], &[Box, Pieces], &[Box, Count]],
            &[Number, Count, Nombre, Pieces, Piece],
        ),
        rule(
            Meaning::Size,
            &[&[Size], &[Format, Unit], &[Aspect, Unit]],
            &[Actual, Finished, Unit, Aspect],
        ),
        rule(
            Meaning::TurnedSize,
            &[&[Size, Turned], &[Turned, Unit]],
            &[Actual, Finished, Unit],
        ),
        rule(Meaning::Width, &[&[Width]], &[Actual, Finished, Unit]),
        rule(Meaning::Height, &[&[Height]], &[Actual, Finished, Unit]),
        rule(Meaning::Length, &[&[Length]], &[Actual, Finished, Unit]),
        rule(Meaning::Status, &[&[Status]], &[]),
        rule(Meaning::Price, &[&[Price]], &[Currency, Purchase, Count]),
        rule(Meaning::Year, &[&[Year]], &[Purchase]),
    ]
};

impl Meaning {
    /// The pairs of columns that give a size across and down, the likeliest first.
    pub(in crate::catalog) const SIDES: [[Self; 2]; 3] = [
        [Self::Length, Self::Width],
        [Self::Width, Self::Height],
        [Self::Length, Self::Height],
    ];

    pub(in crate::catalog) fn of(header: &str) -> Option<Self> {
        readings(header).find_map(|words| {
            let fits = |rule: &&Rule| {
                rule.needs.iter().any(|needed| {
                    let is_welcome = |word: &Word| {
                        *word == Word::Puzzle || needed.contains(word) || rule.allows.contains(word)
                    };
                    needed.iter().all(|word| words.contains(word)) && words.iter().all(is_welcome)
                })
            };
            RULES.iter().find(fits).map(|rule| rule.meaning)
        })
    }

    /// Whether a value with this meaning says something of a puzzle's pieces.
    pub(in crate::catalog) fn is_about_pieces(self) -> bool {
        matches!(self, Self::Attribute(_) | Self::BoxCount)
    }

    /// Whether its cells are text even when they look like numbers, as the title 1984 does.
    pub(in crate::catalog) fn is_name(self) -> bool {
        matches!(self, Self::Title | Self::Brand | Self::Barcode)
    }
}

/// Whether a header names a rate, such as `Price per piece` or `€/Teil`, whose sum means nothing.
pub(in crate::catalog) fn is_per_piece(header: &str) -> bool {
    let is_piece = |words: Vec<Word>| matches!(words[..], [Word::Piece | Word::Pieces]);
    let header = fold(header).replace('/', " per ");
    words(&header)
        .skip_while(|word| !is_among(word, &["per", "por", "pro", "je", "par"]))
        .any(|word| readings(word).any(is_piece))
}

/// Whether a word is one that headers are made of.
pub(in crate::catalog) fn is_header_word(word: &str) -> bool {
    readings(word).next().is_some()
}
