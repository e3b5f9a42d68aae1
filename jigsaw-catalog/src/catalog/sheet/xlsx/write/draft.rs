//! The parts that have changed, and the archive that has them in place of the old ones.

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::{string::String, string::ToString, vec::Vec};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::catalog::CatalogError;
use crate::catalog::sheet::xlsx::element::Element;
use crate::catalog::sheet::xlsx::package::Package;
use crate::catalog::sheet::xlsx::parser::damaged;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

pub(super) struct Draft {
    pub(super) package: Package,
    /// The new parts, compressed as they are written.
    parts: ZipWriter<Cursor<Vec<u8>>>,
    count: usize,
    /// By a part's index in the package: its index in `parts`, or none if it is left out.
    replaced: HashMap<usize, Option<usize>>,
}

impl Draft {
    pub(super) fn new(package: &Package) -> Self {
        Self {
            package: package.clone(),
            parts: ZipWriter::new(Cursor::default()),
            count: 0,
            replaced: HashMap::new(),
        }
    }

    /// Starts the XML that will stand in place of a part.
    pub(super) fn start(&mut self, path: &str) -> Result<(), CatalogError> {
        // Worksheet XML is so repetitive that trying harder gains little.
        let quick = SimpleFileOptions::default().compression_level(Some(2));
        self.parts
            .start_file(self.count.to_string(), quick)
            .map_err(damaged)?;
        self.replaced
            .insert(self.package.index(path)?, Some(self.count));
        self.count += 1;
        self.pour(&mut DECLARATION.into())
    }

    /// Moves XML to the end of the part that was last started.
    pub(super) fn pour(&mut self, xml: &mut String) -> Result<(), CatalogError> {
        self.parts.write_all(xml.as_bytes()).map_err(damaged)?;
        xml.clear();
        Ok(())
    }

    /// Goes back to the old content of a part.
    pub(super) fn keep(&mut self, path: &str) -> Result<(), CatalogError> {
        self.replaced.remove(&self.package.index(path)?);
        Ok(())
    }

    pub(super) fn leave_out(&mut self, path: &str) -> Result<(), CatalogError> {
        self.replaced.insert(self.package.index(path)?, None);
        Ok(())
    }

    /// Replaces a small part, if `change` makes a difference to it.
    pub(super) fn change(
        &mut self,
        path: &str,
        change: impl FnOnce(&mut Element),
    ) -> Result<(), CatalogError> {
        let mut root = self.package.element(path)?;
        let (mut before, mut after) = (String::new(), String::new());
        root.write(&mut before);
        change(&mut root);
        root.write(&mut after);
        if before != after {
            self.start(path)?;
            self.pour(&mut after)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, CatalogError> {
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
