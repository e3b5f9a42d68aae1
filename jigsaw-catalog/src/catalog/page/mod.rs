//! A view as one web page that stands alone.

mod charts;
mod drawing;
mod escape;

use std::{
    fmt::{self, Write},
    string::String,
    vec::Vec,
};

use charts::write_charts;
use drawing::{DEFINITIONS, write_grid};
use escape::Text;

use super::list::Standing;
use super::{CatalogError, View};

/// A browser is slow to open more.
const MOST_CELLS: usize = 1_000_000;

/// Nothing is fetched, and nothing but the page's own style and script can run.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

impl View<'_> {
    /// One HTML page to share, with charts, a sortable table and a drawing of each grid.
    ///
    /// It has the columns that the query [shows](super::Query::show), or else the title, the brand, the
    /// year and the jigsaw's attributes. Hidden rows and masked cells never appear, and it fetches nothing.
    ///
    /// # Errors
    /// [`CatalogError::TooLarge`] if the table would have more than a million cells, or as for
    /// [`stats`](Self::stats).
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options, Query, View};
    ///
    /// let sheets = [Catalog::from_bytes(b"title,pieces\n<Owl>,49\n", &Options::new())?];
    /// let page = View::new(&sheets, &Query::new())?.to_html("My puzzles")?;
    /// assert!(page.contains("&lt;Owl&gt;"));
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    pub fn to_html(&self, title: &str) -> Result<String, CatalogError> {
        self.with_public(|view| page(view, title))
    }
}

fn page(view: &View<'_>, title: &str) -> Result<String, CatalogError> {
    if view
        .totals()
        .puzzles()
        .saturating_mul(view.headings().len())
        > MOST_CELLS
    {
        return Err(CatalogError::TooLarge {
            what: "cells on a page",
            limit: MOST_CELLS,
        });
    }
    let (usual, by_pieces) = (view.stats(None)?, view.stats(Some("pieces"))?);
    let ranks = view.headings().iter().map(|heading| view.ranks(heading));
    let ranks: Vec<_> = ranks.collect::<Result<_, _>>()?;
    let mut page = String::new();
    // Writing to a string cannot fail.
    let _ = (|| {
        write_head(&mut page, title, view)?;
        write_charts(
            &mut page,
            usual.breakdowns().iter().chain(by_pieces.breakdowns()),
        )?;
        write_table(&mut page, view, &ranks)?;
        writeln!(
            page,
            "</main>\n<script type=\"module\">\n{}</script>\n</body>\n</html>",
            include_str!("sort.js")
        )
    })();
    Ok(page)
}

fn write_head(page: &mut String, title: &str, view: &View<'_>) -> fmt::Result {
    let (title, totals, style) = (Text(title), view.totals(), include_str!("page.css"));
    writeln!(
        page,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{DEFINITIONS}\n\
         <main>\n<h1>{title}</h1>\n<dl>"
    )?;
    let figures = [
        ("Puzzles", totals.puzzles() as u128),
        ("Pieces", totals.pieces()),
        (
            "Grids known",
            totals.count(super::Inference::Complete) as u128,
        ),
        ("Grids guessed", totals.guessed() as u128),
    ];
    for (name, figure) in figures {
        writeln!(page, "<div><dt>{name}</dt><dd>{figure}</dd></div>")?;
    }
    writeln!(page, "</dl>")
}

/// Each cell carries its rank, so that the page sorts as the program does and its script stays small.
fn write_table(page: &mut String, view: &View<'_>, ranks: &[Vec<Standing<usize>>]) -> fmt::Result {
    page.push_str("<div class=\"table\"><table>\n<thead><tr><th scope=\"col\">grid</th>");
    for heading in view.headings() {
        write!(
            page,
            "<th scope=\"col\"><button>{}</button></th>",
            Text(heading.name())
        )?;
    }
    page.push_str("</tr></thead>\n<tbody>\n");
    for (at, (entry, cells)) in view.entries().zip(view.rows()).enumerate() {
        page.push_str("<tr><td>");
        write_grid(page, &entry)?;
        page.push_str("</td>");
        for (text, ranks) in cells.iter().zip(ranks) {
            let class = if text.len() > 24 {
                " class=\"long\""
            } else {
                ""
            };
            match ranks[at] {
                Standing::Value(rank) => write!(page, "<td{class} data-rank=\"{rank}\">")?,
                Standing::Misfit(rank) => {
                    write!(page, "<td{class} data-late data-rank=\"{rank}\">")?;
                }
                Standing::Blank => page.push_str("<td>"),
            }
            write!(page, "{}</td>", Text(text))?;
        }
        page.push_str("</tr>\n");
    }
    writeln!(
        page,
        "</tbody>\n</table></div>\n<p>Choose a heading to sort by it. Border pieces are drawn darker. \
         A pale grid in a dashed frame is a guess from the box.</p>"
    )
}
