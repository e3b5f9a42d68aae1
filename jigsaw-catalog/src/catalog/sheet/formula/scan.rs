//! What a formula mentions.

use std::{borrow::Cow, iter, ops::Range, string::String, vec::Vec};

use super::reference::{End, Reference};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::catalog::sheet) enum Mention<'a> {
    Cells {
        /// As named before `!`. A run of worksheets has `:` in it, and another file's has `[`.
        worksheet: Option<Cow<'a, str>>,
        reference: Reference,
        /// Where the reference is in the formula, without its worksheet.
        span: Range<usize>,
    },
    /// Part of a table, such as `Shelf[[#This Row],[pieces]]`.
    Table {
        name: &'a str,
        part: TablePart,
    },
    Function(&'a str),
    Name(&'a str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::catalog::sheet) struct TablePart {
    pub(in crate::catalog::sheet) is_own_row: bool,
    /// Whether it has a word such as `#Totals`, and so may reach beyond the body.
    pub(in crate::catalog::sheet) has_keyword: bool,
    /// None for all, one, or the two ends of a run.
    pub(in crate::catalog::sheet) columns: Vec<String>,
}

pub(in crate::catalog::sheet) fn mentions(formula: &str) -> impl Iterator<Item = Mention<'_>> {
    let mut scanner = Scanner { formula, at: 0 };
    iter::from_fn(move || {
        while scanner.at < formula.len() {
            if let Some(mention) = scanner.step() {
                return Some(mention);
            }
        }
        None
    })
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    formula: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.formula[self.at..]
    }

    fn take(&mut self, mark: char) -> bool {
        let is_there = self.rest().starts_with(mark);
        self.at += if is_there { mark.len_utf8() } else { 0 };
        is_there
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let ends = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && !"_.$\\?".contains(c);
        let word = &rest[..rest.find(ends).unwrap_or(rest.len())];
        self.at += word.len();
        word
    }

    /// What stands before the closing `quote`. Two of them in a row close nothing.
    fn quoted(&mut self, quote: char) -> &'a str {
        let start = self.at;
        loop {
            let end = self.at + self.rest().find(quote).unwrap_or(self.rest().len());
            self.at = end;
            if !(self.take(quote) && self.take(quote)) {
                return &self.formula[start..end];
            }
        }
    }

    fn step(&mut self) -> Option<Mention<'a>> {
        if self.take('"') {
            self.quoted('"');
            return None;
        }
        let worksheet = self.worksheet();
        let start = self.at;
        let word = self.word();
        if self.take('[') {
            return Some(Mention::Table {
                name: word,
                part: self.table_part(),
            });
        }
        if word.is_empty() {
            // Anything that ends a word is one byte long.
            self.at = self.formula.len().min(self.at + 1);
            return None;
        }
        if self.take('(') {
            return Some(Mention::Function(word));
        }
        Some(match self.reference(word, start) {
            Some(reference) => Mention::Cells {
                worksheet,
                reference,
                span: start..self.at,
            },
            None => Mention::Name(word),
        })
    }

    fn worksheet(&mut self) -> Option<Cow<'a, str>> {
        let mut ahead = *self;
        let name = if ahead.take('\'') {
            ahead.quoted('\'').replace("''", "'").into()
        } else {
            // The number of another file, as in `[1]Shelf!A1`.
            if ahead.take('[') {
                ahead.word();
                ahead.take(']');
            }
            if End::parse(ahead.word()).is_none_or(|end| !end.is_cell()) && ahead.take(':') {
                ahead.word();
            }
            self.formula[self.at..ahead.at].into()
        };
        ahead.take('!').then(|| {
            *self = ahead;
            name
        })
    }

    fn reference(&mut self, word: &str, start: usize) -> Option<Reference> {
        let first = End::parse(word)?;
        let mut ahead = *self;
        if ahead.take(':')
            && let Some(last) = End::parse(ahead.word())
            && first.pairs_with(last)
            && !ahead.rest().starts_with(['(', '!'])
        {
            *self = ahead;
            return Some(Reference {
                first,
                last,
                is_range: true,
            });
        }
        // Excel writes the sum of a list that has one item as `SUM(B2)`.
        let is_range = self.formula[..start].ends_with("SUM(") && self.rest().starts_with(')');
        first.is_cell().then_some(Reference {
            first,
            last: first,
            is_range,
        })
    }

    fn table_part(&mut self) -> TablePart {
        let (mut part, mut name, mut depth) = (TablePart::default(), String::new(), 1);
        let (mut letters, mut is_keyword, mut is_open) = (self.rest().chars(), false, true);
        while depth > 0
            && let Some(letter) = letters.next()
        {
            match letter {
                '[' => {
                    (depth, is_keyword, is_open) = (depth + 1, false, true);
                    name.clear();
                }
                ']' => {
                    part.is_own_row |= is_keyword && name.eq_ignore_ascii_case("this row");
                    if is_open && !is_keyword && !name.is_empty() {
                        part.columns.push(name.clone());
                    }
                    (depth, is_open) = (depth - 1, false);
                }
                '#' => (is_keyword, part.has_keyword) = (true, true),
                '@' if name.is_empty() => part.is_own_row = true,
                '\'' => name.extend(letters.next()),
                _ => name.push(letter),
            }
        }
        self.at = self.formula.len() - letters.as_str().len();
        part
    }
}
