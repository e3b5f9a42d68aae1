//! Pictures that are placed in cells. A cell leads to its picture through four numbered lists, so
//! one that no cell has any more is painted over, and all the numbers stay.

use std::{collections::BTreeSet, string::String, vec::Vec};

use crate::catalog::CatalogError;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;

/// One grey pixel.
const BLANK: &[u8] =
    b"\x89PNG\x0d\x0a\x1a\x0a\0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0\x3a\x7e\x9bU\0\0\0\x0a\
    IDATx\x9cch\0\0\0\x82\0\x81w\xcdr\xb6\0\0\0\0IEND\xaeB\x60\x82";

/// The key of a rich value that gives the number of its picture.
const PICTURE_KEY: &str = "_rvRel:LocalImageIdentifier";

/// `in_use` has the `vm` attributes of the cells that are left. `book` is the path of the main part.
pub(super) fn paint_over(
    draft: &mut Draft,
    book: &str,
    in_use: &BTreeSet<usize>,
) -> Result<(), CatalogError> {
    let mut paths = Vec::new();
    for kind in [
        "sheetMetadata",
        "rdRichValue",
        "rdRichValueStructure",
        "richValueRel",
    ] {
        paths.extend(draft.package.related(book, kind)?.pop());
    }
    let [metadata, values, structures, pictures] = &paths[..] else {
        return Ok(());
    };
    let (metadata, structures) = (
        draft.package.element(metadata)?,
        draft.package.element(structures)?,
    );
    let Some(used) = in_use
        .iter()
        .map(|&vm| rich_value(&metadata, vm))
        .collect::<Option<BTreeSet<_>>>()
    else {
        return Ok(());
    };

    let (mut gone, mut kept) = (BTreeSet::new(), BTreeSet::new());
    draft.change(values, |root| {
        for (number, value) in root.children.iter_mut().enumerate() {
            let Some(keys) = value.number("s").and_then(|at| structures.children.get(at)) else {
                continue;
            };
            // A picture that is part of something else, such as a data type, has no cell of its own.
            let is_used =
                used.contains(&number) || keys.get("t").is_none_or(|kind| kind != "_localImage");
            for (key, field) in keys.children.iter().zip(&mut value.children) {
                match key.get("n").as_deref() {
                    Some(PICTURE_KEY) if is_used => kept.extend(field.text.parse::<usize>()),
                    Some(PICTURE_KEY) => gone.extend(field.text.parse::<usize>()),
                    Some("Text") if !is_used => field.text.clear(),
                    _ => {}
                }
            }
        }
        Ok(())
    })?;
    let list = draft.package.element(pictures)?.children;
    let ids: Vec<String> = gone
        .difference(&kept)
        .filter_map(|&number| Some(list.get(number)?.get("id")?.into()))
        .collect();
    draft
        .reached_only_by(pictures, &ids)?
        .iter()
        .try_for_each(|path| draft.put(path, BLANK))
}

fn rich_value(metadata: &Element, vm: usize) -> Option<usize> {
    let block = metadata
        .list("valueMetadata")
        .get(vm.checked_sub(1)?)?
        .child("rc")?
        .number("v")?;
    let blocks = metadata
        .children
        .iter()
        .find(|list| list.get("name").is_some_and(|name| name == "XLRICHVALUE"))?;
    blocks
        .children
        .get(block)?
        .descendants()
        .into_iter()
        .find(|inner| inner.is("rvb"))?
        .number("i")
}
