//! Bar charts of the number of puzzles in each group.

use std::{
    cmp::Reverse,
    fmt::{self, Write},
    string::String,
    vec::Vec,
};

use super::escape::Text;
use crate::catalog::{Breakdown, Group};

/// Smaller groups share one bar.
const MOST_BARS: usize = 10;

pub(super) fn write_charts<'a>(
    page: &mut String,
    breakdowns: impl Iterator<Item = &'a Breakdown>,
) -> fmt::Result {
    page.push_str("<div class=\"charts\">\n");
    for breakdown in breakdowns.filter(|breakdown| {
        breakdown
            .groups()
            .iter()
            .any(|group| !group.name().is_empty())
    }) {
        let bars = bars(breakdown.groups());
        let longest = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        writeln!(
            page,
            "<figure><figcaption>Puzzles by {}</figcaption>",
            Text(breakdown.column())
        )?;
        for (name, count) in bars {
            let (name, share) = (Text(name), 100.0 * count as f64 / longest as f64);
            writeln!(
                page,
                "<span title=\"{name}\">{name}</span><span><i style=\"width:{share:.1}%\"></i></span><b>{count}</b>"
            )?;
        }
        page.push_str("</figure>\n");
    }
    writeln!(page, "</div>")
}

/// The largest groups in their own order, and then the rest.
fn bars(groups: &[Group]) -> Vec<(&str, usize)> {
    let count = |at: usize| groups[at].totals().puzzles();
    let mut kept: Vec<_> = (0..groups.len()).collect();
    kept.sort_by_key(|&at| Reverse(count(at)));
    let rest = kept.split_off(if groups.len() > MOST_BARS {
        MOST_BARS - 1
    } else {
        groups.len()
    });
    kept.sort_unstable();
    let name = |at: usize| Some(groups[at].name()).filter(|name| !name.is_empty());
    let others = (!rest.is_empty()).then(|| ("(others)", rest.into_iter().map(count).sum()));
    (kept
        .into_iter()
        .map(|at| (name(at).unwrap_or("(none)"), count(at))))
    .chain(others)
    .collect()
}
