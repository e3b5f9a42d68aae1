//! The zip archive of a workbook: its parts, and how they point to each other.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::{format, string::String, sync::Arc, vec::Vec};

use percent_encoding::percent_decode;
use zip::ZipArchive;

use super::element::Element;
use super::parser::{ELEMENT_BYTES, Parser, damaged};
use crate::catalog::CatalogError;
use crate::catalog::sheet::limit::Limit;

pub(super) const CONTENT_TYPES: &str = "[content_types].xml";

pub(super) type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

/// A part's path is kept in lower case, with no escapes and no slash in front.
#[derive(Clone, Debug)]
pub(super) struct Package {
    pub(super) archive: Archive,
    indexes: Arc<HashMap<String, usize>>,
}

/// What a part points to.
#[derive(Clone, Debug)]
pub(super) struct Relationship {
    pub(super) id: String,
    /// The last word of its type, such as `worksheet`.
    pub(super) kind: String,
    pub(super) path: String,
}

impl Package {
    pub(super) fn open(bytes: Arc<[u8]>) -> Result<Self, CatalogError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let paths = archive.file_names_raw().map(|name| resolve("", name));
        let indexes: HashMap<_, _> = paths.zip(0..).collect();
        if !indexes.contains_key(CONTENT_TYPES) {
            let is_open_document = indexes.contains_key("content.xml");
            return Err(CatalogError::Unsupported {
                kind: if is_open_document {
                    "an OpenDocument file"
                } else {
                    "a zip archive"
                },
            });
        }
        let mut package = Self {
            archive,
            indexes: indexes.into(),
        };
        package.check_size()?;
        Ok(package)
    }

    fn check_size(&mut self) -> Result<(), CatalogError> {
        let mut unpacked = 0usize;
        for index in 0..self.archive.len() {
            let size = self.archive.by_index_raw(index).map_err(damaged)?.size();
            unpacked = unpacked.saturating_add(size.try_into().unwrap_or(usize::MAX));
        }
        Limit::UNPACKED_BYTES.check(unpacked)
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.indexes.contains_key(path)
    }

    pub(super) fn index(&self, path: &str) -> Result<usize, CatalogError> {
        let found = self.indexes.get(path).copied();
        found.ok_or_else(|| damaged(format_args!("it has no part {path}")))
    }

    /// Starts to read a part, and gives its root element without its content.
    pub(super) fn parse<'a>(
        &'a mut self,
        path: &str,
    ) -> Result<(Parser<impl BufRead + use<'a>>, Element), CatalogError> {
        let part = self.archive.by_index(self.index(path)?).map_err(damaged)?;
        // No more than the size that was checked, and one byte to meet the end.
        let most = part.size() + 1;
        Parser::start(BufReader::with_capacity(1 << 16, part.take(most)))
    }

    /// A whole part.
    pub(super) fn element(&mut self, path: &str) -> Result<Element, CatalogError> {
        let (mut parser, mut root) = self.parse(path)?;
        parser.fill(&mut root, ELEMENT_BYTES)?;
        parser.finish().map(|()| root)
    }

    /// The parts that a part points to. Those of `""` are the package's own.
    pub(super) fn relationships(&mut self, owner: &str) -> Result<Vec<Relationship>, CatalogError> {
        let path = relationships_path(owner);
        if !self.has(&path) {
            return Ok(Vec::new());
        }
        let read = |link: &Element| {
            let is_inside = link.get("TargetMode").is_none_or(|mode| mode != "External");
            is_inside.then_some(Relationship {
                id: link.get("Id")?.into(),
                kind: link.get("Type")?.rsplit('/').next()?.into(),
                path: resolve(owner, link.get("Target")?.as_bytes()),
            })
        };
        Ok(self
            .element(&path)?
            .children
            .iter()
            .filter_map(read)
            .collect())
    }

    /// The parts that point to others.
    pub(super) fn owners(&self) -> Vec<String> {
        let owner = |path: &String| Some(path.strip_suffix(".rels")?.replace("_rels/", ""));
        self.indexes.keys().filter_map(owner).collect()
    }

    /// The paths of the parts of one kind that a part points to, and that are there.
    pub(super) fn related(&mut self, owner: &str, kind: &str) -> Result<Vec<String>, CatalogError> {
        let all = self.relationships(owner)?.into_iter();
        let found = all.filter(|link| link.kind == kind && self.has(&link.path));
        Ok(found.map(|link| link.path).collect())
    }

    /// The paths of the parts whose content type ends so.
    pub(super) fn of_type(&mut self, ending: &str) -> Result<Vec<String>, CatalogError> {
        let types = self.element(CONTENT_TYPES)?;
        let path = |part: &Element| {
            let path = resolve("", part.get("PartName")?.as_bytes());
            (part.get("ContentType")?.ends_with(ending) && self.has(&path)).then_some(path)
        };
        Ok(types.children.iter().filter_map(path).collect())
    }
}

pub(super) fn relationships_path(owner: &str) -> String {
    let (folder, file) = owner.split_at(owner.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{file}.rels")
}

/// The path that `target` stands for in the part `owner`.
pub(super) fn resolve(owner: &str, target: &[u8]) -> String {
    let target = percent_decode(target).decode_utf8_lossy().to_lowercase();
    let mut steps: Vec<_> = owner.split('/').collect();
    steps.pop();
    if target.starts_with(['/', '\\']) {
        steps.clear();
    }
    for step in target.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => steps.truncate(steps.len().saturating_sub(1)),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
