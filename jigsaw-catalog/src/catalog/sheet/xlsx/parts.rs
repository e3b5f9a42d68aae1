//! Finding the XML of a worksheet inside an xlsx file.

use std::io::{Cursor, Read};
use std::{format, string::String};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape::unescape};
use zip::ZipArchive;

use super::super::Limit;
use crate::catalog::CatalogError;

pub(super) fn damaged(cause: impl std::fmt::Display) -> CatalogError {
    CatalogError::Workbook {
        cause: format!("{cause}"),
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Where two parts are in the archive.
pub(super) struct Parts {
    pub(super) book: usize,
    pub(super) worksheet: usize,
}

impl Parts {
    pub(super) fn find(archive: &mut Archive<'_>, worksheet: &str) -> Result<Self, CatalogError> {
        let is_workbook = |tag: &BytesStart<'_>| {
            attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
        };
        let (book_index, book_path) = related_part(archive, "", is_workbook)?;
        let book = read_part(archive, book_index)?;
        let is_ours = |tag: &BytesStart<'_>| attribute(tag, "name").as_deref() == Some(worksheet);
        let id = find_attribute(&book, "sheet", is_ours, "id")?;
        let (sheet_index, _) = related_part(archive, &book_path, |tag| {
            attribute(tag, "Id").as_ref() == Some(&id)
        })?;

        Ok(Self {
            book: book_index,
            worksheet: sheet_index,
        })
    }
}

pub(super) fn read_part(archive: &mut Archive<'_>, index: usize) -> Result<String, CatalogError> {
    let mut xml = String::new();
    let part = archive.by_index(index).map_err(damaged)?;
    part.take(Limit::UNPACKED_BYTES.most as u64)
        .read_to_string(&mut xml)
        .map_err(damaged)?;
    Ok(xml)
}

fn part_index(archive: &Archive<'_>, path: &str) -> Result<usize, CatalogError> {
    let found = archive
        .file_names_raw()
        .position(|name| name.eq_ignore_ascii_case(path.as_bytes()));
    found.ok_or_else(|| damaged(format_args!("it has no part {path}")))
}

/// The index and path of the part that one of `owner`'s relationships points to.
fn related_part(
    archive: &mut Archive<'_>,
    owner: &str,
    wanted: impl Fn(&BytesStart<'_>) -> bool,
) -> Result<(usize, String), CatalogError> {
    let (folder, file) = owner.split_at(owner.rfind('/').map_or(0, |slash| slash + 1));
    let index = part_index(archive, &format!("{folder}_rels/{file}.rels"))?;
    let target = find_attribute(
        &read_part(archive, index)?,
        "Relationship",
        wanted,
        "Target",
    )?;
    let path = target
        .strip_prefix('/')
        .map_or_else(|| format!("{folder}{target}"), String::from);
    Ok((part_index(archive, &path)?, path))
}

fn find_attribute(
    xml: &str,
    element: &str,
    wanted: impl Fn(&BytesStart<'_>) -> bool,
    name: &str,
) -> Result<String, CatalogError> {
    let mut reader = Reader::from_str(xml);
    let missing = || damaged(format_args!("a {element} element is missing"));
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) if is(&tag, element) && wanted(&tag) => {
                return attribute(&tag, name).ok_or_else(missing);
            }
            Event::Eof => return Err(missing()),
            _ => {}
        }
    }
}

pub(super) fn is(tag: &BytesStart<'_>, element: &str) -> bool {
    tag.local_name().as_ref() == element
}

pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}
