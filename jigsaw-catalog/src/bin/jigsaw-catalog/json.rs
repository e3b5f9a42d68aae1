//! JSON output, with keys in a fixed order and one record to a line.

use std::io::{self, Write};

use jigsaw_catalog::catalog::Entry;
use jigsaw_catalog::{Attribute, Fact};
use serde_json::Value;

use crate::screen::is_command;

/// An object being built.
#[derive(Default)]
pub(crate) struct Object(String);

impl Object {
    pub(crate) fn with(self, key: &str, value: impl Into<Value>) -> Self {
        self.with_json(key, &encode(&value.into()))
    }

    /// Adds a value that is already JSON.
    pub(crate) fn with_json(mut self, key: &str, json: &str) -> Self {
        let joint = if self.0.is_empty() { "" } else { ", " };
        self.0.extend([joint, &encode(&key.into()), ": ", json]);
        self
    }

    /// Adds all seven attributes, as null where they are not known.
    pub(crate) fn with_attributes(self, known: impl Fn(Attribute) -> Option<Fact>) -> Self {
        Attribute::ALL.into_iter().fold(self, |object, attribute| {
            object.with(attribute.key(), known(attribute).map(value))
        })
    }

    pub(crate) fn finish(self) -> String {
        format!("{{{}}}", self.0)
    }
}

pub(crate) fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// Writes an array with one item to a line, and no line end after it.
pub(crate) fn write_lines(
    out: &mut impl Write,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    let mut is_empty = true;
    for item in items {
        write!(out, "{}\n  {item}", if is_empty { "[" } else { "," })?;
        is_empty = false;
    }
    write!(out, "{}", if is_empty { "[]" } else { "\n]" })
}

pub(crate) fn entry(entry: &Entry<'_>) -> String {
    entry
        .own_columns()
        .fold(Object::default(), |object, (name, text)| {
            object.with(name, text)
        })
        .with_attributes(|attribute| entry.fact(attribute))
        .with("inference", entry.inference().key())
        .with(
            "explanation",
            Some(entry.explanation()).filter(|text| !text.is_empty()),
        )
        .finish()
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

/// JSON allows some characters unescaped that a terminal would act on.
fn encode(value: &Value) -> String {
    let json = value.to_string();
    if !json.contains(is_command) {
        return json;
    }
    let spelled = |c| {
        if is_command(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    json.chars().map(spelled).collect()
}
