//! The parts that have changed, and the archive that has them in place of the old ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{Cursor, Write};
use std::{string::String, string::ToString, vec::Vec};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::book::Book;
use super::element::Element;
use super::package::{CONTENT_TYPES, Package, relationships_path, resolve};
use super::parser::damaged;
use super::rows::{Item, Items};
use crate::catalog::CatalogError;

/// XML is compressed once there is this much of it.
const BATCH_BYTES: usize = 1 << 16;

/// The children of a workbook's main element that stand before `calcPr`.
const BEFORE_CALCULATION: [&str; 4] = [
    "sheets",
    "functionGroups",
    "externalReferences",
    "definedNames",
];

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

pub(super) struct Draft {
    pub(super) package: Package,
    /// The new parts, compressed as they are written.
    parts: ZipWriter<Cursor<Vec<u8>>>,
    count: usize,
    /// By a part's index in the package: its index in `parts`, or none if it is left out.
    replaced: HashMap<usize, Option<usize>>,
    /// The small parts that have changed, by path. They may change again.
    changed: BTreeMap<String, Element>,
}

impl Draft {
    pub(super) fn new(package: &Package) -> Self {
        Self {
            package: package.clone(),
            parts: ZipWriter::new(Cursor::default()),
            count: 0,
            replaced: HashMap::new(),
            changed: BTreeMap::new(),
        }
    }

    /// Starts the XML that will stand in place of a part.
    pub(super) fn start(&mut self, path: &str) -> Result<(), CatalogError> {
        self.put(path, DECLARATION.as_bytes())
    }

    /// Starts the bytes that will stand in place of a part.
    pub(super) fn put(&mut self, path: &str, bytes: &[u8]) -> Result<(), CatalogError> {
        // Worksheet XML is so repetitive that trying harder gains little.
        let quick = SimpleFileOptions::default().compression_level(Some(2));
        self.parts
            .start_file(self.count.to_string(), quick)
            .map_err(damaged)?;
        self.replaced
            .insert(self.package.index(path)?, Some(self.count));
        self.count += 1;
        self.parts.write_all(bytes).map_err(damaged)
    }

    /// Moves XML to the end of the part that was last started.
    pub(super) fn pour(&mut self, xml: &mut String) -> Result<(), CatalogError> {
        self.parts.write_all(xml.as_bytes()).map_err(damaged)?;
        xml.clear();
        Ok(())
    }

    /// Copies a worksheet through `visit`, which writes each item and says if that made a difference.
    pub(super) fn rewrite_worksheet(
        &mut self,
        path: &str,
        mut visit: impl FnMut(Item, &mut String) -> Result<bool, CatalogError>,
    ) -> Result<(), CatalogError> {
        let mut package = self.package.clone();
        let (parser, root) = package.parse(path)?;
        let (mut items, mut out, mut has_changed) = (Items::new(parser), String::new(), false);
        self.start(path)?;
        root.write_start(&mut out);
        while let Some(item) = items.read()? {
            has_changed |= visit(item, &mut out)?;
            if out.len() >= BATCH_BYTES {
                self.pour(&mut out)?;
            }
        }
        items.finish()?;
        root.write_end(&mut out);
        self.pour(&mut out)?;
        if !has_changed {
            self.replaced.remove(&self.package.index(path)?);
        }
        Ok(())
    }

    /// The parts that nothing points to but the links of `owner` that have these IDs.
    pub(super) fn reached_only_by(
        &mut self,
        owner: &str,
        ids: &[String],
    ) -> Result<BTreeSet<String>, CatalogError> {
        let (mut reached, mut others) = (BTreeSet::new(), BTreeSet::new());
        for part in self.package.owners() {
            for link in self.package.relationships(&part)? {
                if part == owner && ids.contains(&link.id) {
                    &mut reached
                } else {
                    &mut others
                }
                .insert(link.path);
            }
        }
        reached.retain(|path| self.package.has(path) && !others.contains(path));
        Ok(reached)
    }

    /// Drops the links of a part that have these IDs, and the parts that nothing else points to.
    pub(super) fn unlink(&mut self, owner: &str, ids: &[String]) -> Result<(), CatalogError> {
        if ids.is_empty() || !self.package.has(&relationships_path(owner)) {
            return Ok(());
        }
        self.change(&relationships_path(owner), |root| {
            root.children
                .retain(|link| !ids.iter().any(|id| link.get("Id").as_deref() == Some(id)));
            Ok(())
        })?;
        for gone in self.reached_only_by(owner, ids)? {
            self.replaced.insert(self.package.index(&gone)?, None);
            self.change(CONTENT_TYPES, |root| {
                let path = |part: &Element| Some(resolve("", part.get("PartName")?.as_bytes()));
                root.children
                    .retain(|part| path(part).as_ref() != Some(&gone));
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Replaces a small part, if `change` makes a difference to it.
    pub(super) fn change<T>(
        &mut self,
        path: &str,
        change: impl FnOnce(&mut Element) -> Result<T, CatalogError>,
    ) -> Result<T, CatalogError> {
        let mut root = match self.changed.get(path) {
            Some(root) => root.clone(),
            None => self.package.element(path)?,
        };
        let before = root.xml();
        let result = change(&mut root)?;
        if root.xml() != before {
            self.changed.insert(path.into(), root);
        }
        Ok(result)
    }

    /// The new file, which tells Excel to work out its formulas on opening.
    pub(super) fn finish(mut self, book: &Book) -> Result<Vec<u8>, CatalogError> {
        self.change(&book.path, |root| {
            if root.child("calcPr").is_none() {
                let before = (root.children.iter())
                    .rposition(|child| BEFORE_CALCULATION.contains(&child.name()));
                root.children
                    .insert(before.map_or(0, |at| at + 1), root.relative("calcPr"));
            }
            if let Some(settings) = root.child_mut("calcPr") {
                settings.set("fullCalcOnLoad", 1);
            }
            Ok(())
        })?;
        for (path, root) in std::mem::take(&mut self.changed) {
            self.start(&path)?;
            self.pour(&mut root.xml())?;
        }

        let mut parts = self.parts.finish_into_readable().map_err(damaged)?;
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.package.archive.len() {
            let old = self.package.archive.by_index_raw(index).map_err(damaged)?;
            match self.replaced.get(&index) {
                None => copy.raw_copy_file(old),
                Some(None) => Ok(()),
                Some(&Some(new)) => parts
                    .by_index_raw(new)
                    .and_then(|new| copy.raw_copy_file_rename(new, old.name()?)),
            }
            .map_err(damaged)?;
        }
        let bytes = copy.finish().map_err(damaged)?.into_inner();
        // What could not be opened again must not be written.
        Package::open(bytes[..].into()).map(|_| bytes)
    }
}
