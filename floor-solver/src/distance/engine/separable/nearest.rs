//! Which dark tile is nearest to each tile, in a straight line.

use core::ops::Range;

use super::envelope::Site;
use super::key::Key;
use super::squares::Squares;
use super::strips::{Strip, Strips};
use crate::distance::engine::labels::Labels;
use crate::distance::settings::Settings;
use crate::grid::{GridView, words};
use crate::{Edge, Position, SizeError};

/// The buffers of one thread's rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct FeatureTransform {
    strips: Strips,
    squares: Squares<u64, u64>,
}

impl FeatureTransform {
    /// Writes a number for each tile of `rows` whose low bits are the [label](Labels) of its nearest
    /// dark tile. There must be one, and no dark edge.
    pub(crate) fn fill(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        rows: Range<usize>,
        out: &mut [u64],
    ) -> Result<(), SizeError> {
        let Self { strips, squares } = self;
        let (labels, columns) = (Labels::new(floor), floor.columns());
        squares.start(floor)?;
        strips.for_each(settings, floor, rows.clone(), &mut |strip| {
            let out = &mut out[(strip.rows.start - rows.start) * columns..];
            let out = &mut out[..strip.rows.len() * columns];
            if labels.bits <= u64::SHIFT && squares.measure(strip, out)? {
                return Ok(());
            }
            squares.envelopes(strip, |row, heights, envelope| {
                let label = |site| label_of(strip, labels, row, site);
                envelope.build(heights, settings.edges.left_right, |right, left| {
                    label(right) < label(left)
                })?;
                let out = &mut out[(row - strip.rows.start) * columns..];
                for (site, stretch) in envelope.stretches() {
                    out[stretch].fill(label(site));
                }
                Ok(())
            })
        })
    }
}

/// The first dark tile that is a site's height above `row` or below it.
fn label_of(strip: &Strip<'_>, labels: Labels, row: usize, site: Site) -> u64 {
    let (rows, columns) = (strip.floor.rows() as i64, strip.floor.columns() as i64);
    let inside =
        |at: i64, side: i64| (at + side * (i64::from(at < 0) - i64::from(at >= side))) as usize;
    let wraps = strip.settings.edges.top_bottom == Edge::Wrap;
    [-1, 1]
        .map(|way| row as i64 + way * i64::from(site.height))
        .into_iter()
        .filter(|row| wraps || (0..rows).contains(row))
        .map(|row| Position::new(inside(row, rows), inside(site.column, columns)))
        .filter(|tile| words::bit(strip.floor.row(tile.row), tile.column))
        .map(|tile| labels.of(tile))
        .fold(u64::MAX, u64::min)
}
