//! JSON output, with keys in a fixed order, that is as safe on a terminal as any other text.

use std::io::{self, Write};

use jigsaw_catalog::catalog::{Entry, Inference, Totals};
use jigsaw_catalog::{Attribute, Fact, Jigsaw};
use safe_output::is_command;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, ser::Formatter};

/// Prints a value on one line.
pub(crate) fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    print_as(out, value, false)
}

/// Prints a value whose first array holds records, one to a line.
pub(crate) fn print_records(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    print_as(out, value, true)
}

fn print_as(out: &mut impl Write, value: &impl Serialize, has_records: bool) -> io::Result<()> {
    let spacing = Spacing {
        has_records,
        ..Spacing::default()
    };
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, spacing,
    ))?;
    writeln!(out)
}

/// An array whose items are made as they are printed.
pub(crate) struct Each<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A grid's seven attributes.
pub(crate) struct Grid(pub(crate) Jigsaw);

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |attribute: Attribute| (attribute.key(), value(self.0.fact(attribute)));
        serializer.collect_map(Attribute::ALL.map(pair))
    }
}

/// The user's own columns, then ours, null where they are not known, then the keys that only some
/// puzzles have.
pub(crate) struct Puzzle<'a> {
    pub(crate) entry: Entry<'a>,
    pub(crate) names_worksheet: bool,
}

impl<'a> Puzzle<'a> {
    pub(crate) fn new(entry: Entry<'a>) -> Self {
        Self {
            entry,
            names_worksheet: false,
        }
    }
}

impl Serialize for Puzzle<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (entry, mut map) = (&self.entry, serializer.serialize_map(None)?);
        for (name, text) in entry.own_columns() {
            map.serialize_entry(name, text)?;
        }
        for attribute in Attribute::ALL {
            map.serialize_entry(attribute.key(), &entry.fact(attribute).map(value))?;
        }
        map.serialize_entry("inference", entry.inference().key())?;
        let explanation = Some(entry.explanation()).filter(|text| !text.is_empty());
        map.serialize_entry("explanation", &explanation)?;
        // A column of the user's keeps its name, whatever that is.
        let is_free = |key| entry.own_columns().all(|(name, _)| name != key);
        if let Some(grid) = entry.likely_grid().filter(|_| is_free("likelyGrid")) {
            map.serialize_entry("likelyGrid", &Grid(grid))?;
        }
        let worksheet = entry.worksheet().filter(|_| self.names_worksheet);
        for (key, text) in [
            ("formatText", entry.format_text()),
            ("worksheet", worksheet),
        ] {
            if text.is_some() && is_free(key) {
                map.serialize_entry(key, &text)?;
            }
        }
        map.end()
    }
}

pub(crate) struct Counts(pub(crate) Totals);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (totals, mut map) = (self.0, serializer.serialize_map(None)?);
        map.serialize_entry("puzzles", &totals.puzzles())?;
        map.serialize_entry("pieces", &totals.pieces())?;
        map.serialize_entry("withoutPieces", &totals.without_pieces())?;
        for inference in Inference::ALL {
            map.serialize_entry(inference.key(), &totals.count(inference))?;
        }
        map.serialize_entry("guessed", &totals.guessed())?;
        map.end()
    }
}

fn value(fact: Fact) -> Value {
    match fact {
        Fact::Pieces(count)
        | Fact::Border(count)
        | Fact::Inside(count)
        | Fact::Rows(count)
        | Fact::Columns(count) => count.into(),
        Fact::AspectRatio(ratio) => ratio.to_f64().into(),
        Fact::Format(format) => format.to_string().into(),
    }
}

/// A space after each comma and colon, and a line for each record.
#[derive(Default)]
struct Spacing {
    /// Holds until the first array ends.
    has_records: bool,
    open_arrays: usize,
    has_broken_a_line: bool,
}

impl Formatter for Spacing {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_arrays += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !(self.has_records && self.open_arrays == 1) {
            return self.begin_object_key(out, first);
        }
        self.has_broken_a_line = true;
        out.write_all(if first { b"\n  " } else { b",\n  " })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_arrays -= 1;
        let ends_records = self.open_arrays == 0 && std::mem::take(&mut self.has_records);
        out.write_all(if ends_records && self.has_broken_a_line {
            b"\n]"
        } else {
            b"]"
        })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// JSON allows some characters unescaped that a terminal would act on.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, command)) = text.char_indices().find(|&(_, c)| is_command(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(command))?;
            text = &text[at + command.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
