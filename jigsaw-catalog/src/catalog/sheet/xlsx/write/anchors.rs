//! What floats over the cells follows its rows: pictures, charts, notes' boxes and page breaks.

use std::{string::ToString, vec::Vec};

use super::job::Job;
use crate::catalog::sheet::xlsx::element::Element;

/// Where a row is now, or else the one that has taken its place.
fn nearest_row(job: &Job<'_>, row: usize) -> usize {
    (job.shift.changes.iter()).fold(row, |row, change| change.move_row(row).unwrap_or(row))
}

fn row_in(element: &Element) -> Option<usize> {
    element
        .text
        .trim()
        .parse::<u32>()
        .ok()
        .map(|row| row as usize)
}

/// A picture that lies within a removed row goes with it, or it would cover the next puzzle's.
pub(super) fn follow_drawing(job: &Job<'_>, drawing: &mut Element) {
    drawing.children.retain(|anchor| {
        let row = |end| row_in(anchor.child(end)?.child("row")?);
        let is_gone =
            |top| job.shift.row(top).is_none() && row("to").is_none_or(|end| end <= top + 1);
        anchor.child("pic").is_none() || !row("from").is_some_and(is_gone)
    });
    follow_corners(job, drawing);
}

/// Moves the corners of shapes. Each keeps its size, so the row of its top decides.
pub(super) fn follow_corners(job: &Job<'_>, root: &mut Element) {
    root.for_each(&mut |anchor| {
        let Some(top) = anchor
            .child("from")
            .and_then(|from| row_in(from.child("row")?))
        else {
            return;
        };
        for corner in ["from", "to"] {
            if let Some(element) = anchor
                .child_mut(corner)
                .and_then(|end| end.child_mut("row"))
                && let Some(row) = row_in(element)
            {
                element.text = (row + nearest_row(job, top))
                    .saturating_sub(top)
                    .to_string();
            }
        }
    });
}

/// The boxes of notes and of form controls.
pub(super) fn follow_legacy_drawing(job: &Job<'_>, drawing: &mut Element) {
    drawing.children.retain_mut(|shape| {
        let Some(data) = shape.child_mut("ClientData") else {
            return true;
        };
        let corners = data
            .child("Anchor")
            .map_or("", |anchor| &anchor.text)
            .split(',');
        let corners = corners.filter_map(|number| number.trim().parse::<u32>().ok());
        let mut corners: Vec<_> = corners.map(|number| number as usize).collect();
        let mut home = corners.get(2).copied().unwrap_or(0);
        if let Some(element) = data.child_mut("Row")
            && let Some(row) = row_in(element)
        {
            let Some(new) = job.shift.row(row) else {
                return false;
            };
            (home, element.text) = (row, new.to_string());
        }
        if let ([_, _, top, _, _, _, bottom, _], Some(anchor)) =
            (&mut corners[..], data.child_mut("Anchor"))
        {
            for row in [top, bottom] {
                *row = (*row + nearest_row(job, home)).saturating_sub(home);
            }
            anchor.text = corners
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(", ");
        }
        true
    });
}

pub(super) fn follow_page_breaks(job: &Job<'_>, breaks: &mut Element) {
    for page_break in &mut breaks.children {
        if let Some(row) = page_break.number("id") {
            page_break.set("id", nearest_row(job, row.min(u32::MAX as usize)));
        }
    }
}
