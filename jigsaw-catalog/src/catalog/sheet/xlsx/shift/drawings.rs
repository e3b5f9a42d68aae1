//! What floats over the cells of the changed worksheet: notes, pictures and charts.

use std::{string::ToString, vec::Vec};

use super::ranges::{Anchor, retain};
use super::{Shift, lost_links};
use crate::catalog::CatalogError;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::Element;

/// Drawings are measured in 12,700ths of a point.
const POINT: f64 = 12_700.0;

fn number(element: &Element, name: &str) -> Option<usize> {
    let number: u32 = element.child(name)?.text.trim().parse().ok()?;
    Some(number as usize)
}

impl Shift<'_> {
    /// `height` is that of a row that is taken out, in points.
    pub(super) fn attachments(&self, draft: &mut Draft, height: f64) -> Result<(), CatalogError> {
        let follow_notes = |list: &mut Element| {
            retain(list, |note| self.follow(note, Anchor::default())).map(drop)
        };
        for link in draft
            .package
            .relationships(&self.book.tabs[self.tab].path)?
        {
            let path = &link.path;
            match link.kind.as_str() {
                _ if !draft.package.has(path) => {}
                "comments" => draft.change(path, |root| {
                    root.child_mut("commentList").map_or(Ok(()), follow_notes)
                })?,
                "threadedComment" => draft.change(path, follow_notes)?,
                "drawing" => {
                    let follow = |root: &mut Element| {
                        retain(root, |anchor| self.follow_drawn(anchor, height)).map(drop)
                    };
                    let links = draft.change(path, |root| lost_links(root, follow))?;
                    draft.unlink(path, &links)?;
                }
                // Excel does not always write these as XML.
                "vmlDrawing" if draft.package.element(path).is_err() => {
                    self.cannot_follow("a button or another control")?;
                }
                "vmlDrawing" => draft.change(path, |root| {
                    retain(root, |shape| self.follow_note_box(shape)).map(drop)
                })?,
                "pivotTable" => self.cannot_follow("a pivot table")?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Moves a chart, or a picture that lies within one row, and says if it is left.
    fn follow_drawn(&self, anchor: &mut Element, height: f64) -> Result<bool, CatalogError> {
        let change = self.change;
        let is_linked =
            |shape: &&Element| shape.get("textlink").is_some_and(|cell| !cell.is_empty());
        if anchor.is("AlternateContent") || anchor.descendants().iter().any(is_linked) {
            return self
                .cannot_follow("a control or a linked text box")
                .map(|()| true);
        }
        let corner = |name| {
            Some((
                number(anchor.child(name)?, "row")?,
                number(anchor.child(name)?, "rowOff").unwrap_or(0),
            ))
        };
        let Some((top, offset)) = corner("from") else {
            return Ok(true);
        };
        let bottom = match (
            corner("to"),
            anchor.child("ext").and_then(|size| size.number("cy")),
        ) {
            (Some((row, offset)), _) => row.saturating_sub(usize::from(offset == 0)).max(top),
            // Such a one keeps its size, so its height matters only in a row that goes.
            (None, size) => {
                top + usize::from(
                    top == change.row
                        && size.unwrap_or(0) as f64 + offset as f64 > (height + 1.0) * POINT,
                )
            }
        };
        if bottom < change.row {
            return Ok(true);
        }
        let is_in_a_row = anchor.child("pic").is_some() && top == bottom;
        if is_in_a_row && top == change.row && change.takes_out() {
            let column = anchor.child("from").and_then(|from| number(from, "col"));
            if column.is_some_and(|column| change.owns(column)) {
                return Ok(false);
            }
            self.cannot_follow("a picture beside the list")?;
        }
        if !is_in_a_row && anchor.child("graphicFrame").is_none() {
            self.cannot_follow(format_args!(
                "the picture or shape that starts in row {}",
                top + 1
            ))?;
        }
        for name in ["from", "to"] {
            if let Some(corner) = anchor.child_mut(name)
                && let Some(row) = number(corner, "row").and_then(|row| change.row_after(row))
                && let Some(element) = corner.child_mut("row")
            {
                element.text = row.to_string();
            }
        }
        Ok(true)
    }

    /// Moves the box of a note, and says if it is left.
    fn follow_note_box(&self, shape: &mut Element) -> Result<bool, CatalogError> {
        let change = self.change;
        let Some(data) = shape.child_mut("ClientData") else {
            return Ok(true);
        };
        let Some((row, column)) = number(data, "Row").zip(number(data, "Column")) else {
            return self
                .cannot_follow("a tick box or another control")
                .map(|()| true);
        };
        let is_own = change.takes_out() && row == change.row && change.owns(column);
        let Some(new) = change.row_after(row).filter(|_| !is_own) else {
            return Ok(false);
        };
        for element in data.children.iter_mut().filter(|_| new != row) {
            if element.is("Row") {
                element.text = new.to_string();
            } else if element.is("Anchor") {
                // The third and the seventh of its eight numbers are rows.
                let corners = element.text.split(',').enumerate().map(|(at, text)| {
                    match text.trim().parse::<u32>() {
                        Ok(corner) if at % 4 == 2 => {
                            (corner as usize + new).saturating_sub(row).to_string()
                        }
                        _ => text.trim().into(),
                    }
                });
                element.text = corners.collect::<Vec<_>>().join(", ");
            }
        }
        Ok(true)
    }
}
