//! A small piece of XML in memory, to look at or to change.

use std::fmt::{Display, Write};
use std::{borrow::Cow, format, string::String, vec::Vec};

use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::BytesStart;

#[derive(Clone, Debug)]
pub(super) struct Element {
    tag: BytesStart<'static>,
    /// In a workbook an element has text or children, never both.
    pub(super) text: String,
    pub(super) children: Vec<Self>,
}

impl From<BytesStart<'_>> for Element {
    fn from(tag: BytesStart<'_>) -> Self {
        Self {
            tag: tag.into_owned(),
            text: String::new(),
            children: Vec::new(),
        }
    }
}

impl Element {
    /// An empty element in the same namespace as this one.
    pub(super) fn relative(&self, name: &str) -> Self {
        BytesStart::new(format!("{}{name}", self.prefix())).into()
    }

    /// What the file puts before the element's name, such as `x:`.
    pub(super) fn prefix(&self) -> &str {
        let name = self.tag.name().into_inner();
        &name[..name.len() - self.name().len()]
    }

    pub(super) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name() == name
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    pub(super) fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.children.iter_mut().find(|child| child.is(name))
    }

    /// The children of the child of this name.
    pub(super) fn list(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// Visits this element and all that are inside it.
    pub(super) fn for_each(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        self.children
            .iter_mut()
            .for_each(|child| child.for_each(visit));
    }

    /// This element and all that are inside it.
    pub(super) fn descendants(&self) -> Vec<&Self> {
        [self]
            .into_iter()
            .chain(self.children.iter().flat_map(Self::descendants))
            .collect()
    }

    /// An attribute, in any namespace.
    pub(super) fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut all = self.tag.attributes();
        let found = (all.with_checks(false).map_while(Result::ok))
            .find(|found| found.key.local_name().as_ref() == name)?;
        match found.value {
            Cow::Borrowed(value) => unescape(value).ok(),
            owned => Some(owned),
        }
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.trim().parse().ok()
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    pub(super) fn set(&mut self, name: &str, value: impl Display) {
        self.replace(name, Some(&escape(format!("{value}"))));
    }

    pub(super) fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    pub(super) fn remove(&mut self, name: &str) {
        if self.get(name).is_some() {
            self.replace(name, None);
        }
    }

    /// Brings the `count` attribute up to date, if there is one.
    pub(super) fn recount(&mut self) {
        if self.get("count").is_some() {
            self.set("count", self.children.len());
        }
    }

    fn replace(&mut self, name: &str, mut escaped: Option<&str>) {
        let mut tag = String::from(self.tag.name().into_inner());
        let name_length = tag.len();
        let mut push = |key: &str, value: &str| {
            let quote = if value.contains('"') { "'" } else { "\"" };
            tag.extend([" ", key, "=", quote, value, quote]);
        };
        for old in self
            .tag
            .attributes()
            .with_checks(false)
            .map_while(Result::ok)
        {
            if old.key.as_ref() != name {
                push(old.key.as_ref(), &old.value);
            } else if let Some(value) = escaped.take() {
                push(name, value);
            }
        }
        if let Some(value) = escaped {
            push(name, value);
        }
        self.tag = BytesStart::from_content(tag, name_length);
    }

    pub(super) fn write_start(&self, out: &mut String) {
        out.extend(["<", &*self.tag, ">"]);
    }

    pub(super) fn write_end(&self, out: &mut String) {
        out.extend(["</", self.tag.name().as_ref(), ">"]);
    }

    pub(super) fn xml(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }

    pub(super) fn write(&self, out: &mut String) {
        if self.text.is_empty() && self.children.is_empty() {
            return out.extend(["<", &*self.tag, "/>"]);
        }
        self.write_start(out);
        *out += &partial_escape(self.text.as_str());
        self.children.iter().for_each(|child| child.write(out));
        self.write_end(out);
    }
}

/// Appends to a string, which cannot fail.
pub(super) fn append(out: &mut String, text: impl Display) {
    let _ = write!(out, "{text}");
}
