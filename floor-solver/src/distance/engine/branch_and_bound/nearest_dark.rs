//! One tile's nearest dark tile, by scanning rows outward from it, a word at a time.

use core::ops::{Range, RangeInclusive};

use crate::distance::engine::sieve::Scene;
use crate::grid::GridView;
use crate::grid::words::{self, BITS};
use crate::{Edge, Metric, Position};

/// The work of scanning a row, besides one for each word, in about nanoseconds.
const ROW_WORK: i64 = 8;

/// The most rows that are scanned with no tree, before the scan turns to the other side.
const RUN: i64 = 16;

/// Rows of a grid: the first, the step to the next, which is 1 or −1, and how many.
type Run = [i64; 3];

/// A dark tile. It lies outside the floor where it is seen past an edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) row: i64,
    pub(super) column: i64,
}

/// The dark tile nearest to `tile`, if it is nearer than `limit`, which is at least 1. The work
/// done is taken from `work_left`.
pub(super) fn nearest_dark(
    scene: &Scene<'_>,
    metric: Metric,
    tile: Position,
    limit: u64,
    work_left: &mut i64,
) -> Option<Point> {
    let centre = Point {
        row: tile.row as i64,
        column: tile.column as i64,
    };
    let reach = metric.straight_within(limit - 1) as i64;
    let mut scan = Scan {
        scene,
        metric,
        centre,
        limit,
        reach,
        nearest: None,
        levels: [1; 2],
        work_left,
    };
    let (rows, columns) = (scene.dark.rows() as i64, scene.dark.columns() as i64);
    if scene.edges.left_right == Edge::Dark {
        scan.offer(Point {
            column: -1,
            ..centre
        });
        scan.offer(Point {
            column: columns,
            ..centre
        });
    }
    if scene.edges.top_bottom == Edge::Dark {
        scan.offer(Point { row: -1, ..centre });
        scan.offer(Point {
            row: rows,
            ..centre
        });
    }
    // How many rows away the scan may go, and has got, upward and downward.
    let most = match scene.edges.top_bottom {
        Edge::Wrap => [rows / 2; 2],
        Edge::Safe | Edge::Dark => [centre.row, rows - 1 - centre.row],
    };
    let mut away = [0, 1];
    loop {
        let goes_on = |side: usize| away[side] <= most[side].min(scan.reach);
        match (goes_on(0), goes_on(1)) {
            (true, down) if !down || away[0] <= away[1] => {
                away[0] += scan.stretch(centre.row - away[0], -1);
            }
            (_, true) => away[1] += scan.stretch(centre.row + away[1], 1),
            _ => return scan.nearest,
        }
    }
}

struct Scan<'a> {
    scene: &'a Scene<'a>,
    metric: Metric,
    centre: Point,
    /// The distance to `nearest`, once there is one.
    limit: u64,
    /// The most rows or columns to any tile nearer than that, or −1.
    reach: i64,
    nearest: Option<Point>,
    /// The level of the tree to try next, upward and downward.
    levels: [u32; 2],
    work_left: &'a mut i64,
}

impl Scan<'_> {
    fn distance_to(&self, point: Point) -> u64 {
        self.metric.across(
            point.row.abs_diff(self.centre.row),
            point.column.abs_diff(self.centre.column),
        )
    }

    fn offer(&mut self, point: Point) {
        let distance = self.distance_to(point);
        if distance < self.limit {
            (self.limit, self.nearest) = (distance, Some(point));
            self.reach = distance
                .checked_sub(1)
                .map_or(-1, |nearer| self.metric.straight_within(nearer) as i64);
        }
    }

    /// Scans some rows from `row` on, in the direction of `step`, and returns how many. The tree lets it
    /// pass over more and more at once, for as long as they are clear.
    fn stretch(&mut self, row: i64, step: i64) -> i64 {
        let Scene { dark, tree, .. } = *self.scene;
        let (rows, side) = (dark.rows() as i64, usize::from(step > 0));
        let real = row + rows * (i64::from(row < 0) - i64::from(row >= rows));
        let to_end = |rows: Range<usize>| match step {
            1 => rows.end as i64 - real,
            _ => real + 1 - rows.start as i64,
        };
        for level in (0..=self.levels[side]).rev() {
            self.levels[side] = level;
            let Some((rows, merged)) = tree.and_then(|tree| tree.node(dark, real as usize, level))
            else {
                continue;
            };
            let node = GridView::new(1, dark.columns(), merged);
            if self.clear_rows(node, row, [0, step, 1], 0) > 0 {
                self.levels[side] += 1;
                return to_end(rows);
            } else if level == 0 {
                // On a long span, only its ends are worth reading again.
                let gap = match self.reach > 2 * BITS as i64 {
                    true => self.nearest_column(merged, 0),
                    false => None,
                };
                let gap = gap.map_or(0, |column| (column - self.centre.column).abs());
                return self.scan_rows(row, [real, step, to_end(rows)], gap);
            }
        }
        self.scan_rows(row, [real, step, RUN.min(to_end(0..dark.rows()))], 0)
    }

    /// Scans each of a run of rows, of which none has a dark tile nearer than `gap` columns.
    #[inline(always)]
    fn scan_rows(&mut self, mut row: i64, [mut real, step, count]: Run, gap: i64) -> i64 {
        let (dark, mut left) = (self.scene.dark, count);
        while let most @ 1.. = left.min(self.reach + 1 - (row - self.centre.row).abs()) {
            let clear = self.clear_rows(dark, row, [real, step, most], gap);
            if clear == 0
                && let Some(column) = self.nearest_column(dark.row(real as usize), gap)
            {
                self.offer(Point { row, column });
            }
            let done = clear.max(1);
            (row, real, left) = (row + done * step, real + done * step, left - done);
        }
        count
    }

    /// How many of a run of rows, which are no nearer than `row`, are quickly seen to hold nothing
    /// nearer. Most are, since the tiles that get measured lie in clearings.
    #[inline(always)]
    fn clear_rows(
        &mut self,
        dark: GridView<'_>,
        row: i64,
        [real, step, most]: Run,
        gap: i64,
    ) -> i64 {
        let (centre, columns) = (self.centre.column, dark.columns() as i64);
        let away = row.abs_diff(self.centre.row);
        let width = self.metric.columns_within(self.limit - 1, away) as i64;
        let mut clear = most;
        let spans = [
            [centre - width, centre - gap],
            [centre + gap, centre + width],
        ];
        let whole = [[centre - width, centre + width]];
        for &[left, right] in if gap > 0 { &spans[..] } else { &whole } {
            clear = count_clear(dark, [real, step, clear], left, right);
            if self.scene.edges.left_right == Edge::Wrap && (left < 0 || right >= columns) {
                for origin in [-columns, columns] {
                    clear = count_clear(dark, [real, step, clear], left - origin, right - origin);
                }
            }
        }
        *self.work_left -=
            ROW_WORK + clear * (2 + (width - gap).clamp(0, columns) / BITS as i64 / 2);
        clear
    }

    /// The nearest dark column within reach, given that none is nearer than `gap`.
    #[inline(always)]
    fn nearest_column(&mut self, dark: &[u64], gap: i64) -> Option<i64> {
        let (column, columns) = (self.centre.column, self.scene.dark.columns() as i64);
        let wraps = self.scene.edges.left_right == Edge::Wrap;
        // The part of `range` that falls on the copy of the row that starts at `origin`.
        let clip = |range: RangeInclusive<i64>, origin: i64| {
            let at = |column: i64| (column - origin).clamp(0, columns) as usize;
            at(*range.start())..at(*range.end() + 1)
        };
        let leftward = |origin: i64| {
            words::last_one_in(dark, clip(column - self.reach..=column - gap, origin))
                .map(|at| origin + at as i64)
        };
        let left = leftward(0).or_else(|| wraps.then(|| leftward(-columns))?);
        let reach = left.map_or(self.reach, |left| column - left - 1);
        let rightward = |origin: i64| {
            words::find(dark, clip(column + gap..=column + reach, origin), true)
                .map(|at| origin + at as i64)
        };
        let right = rightward(0).or_else(|| wraps.then(|| rightward(columns))?);
        *self.work_left -= ROW_WORK + (reach - gap).clamp(0, columns) / BITS as i64;
        right.or(left)
    }
}

/// How many rows of a run have no dark tile from column `left` to `right`, as far as the floor goes.
#[inline(always)]
fn count_clear(dark: GridView<'_>, [row, step, most]: Run, left: i64, right: i64) -> i64 {
    let (left, right) = (left.max(0), right.min(dark.columns() as i64 - 1));
    if left > right {
        return most;
    }
    let (left, right) = (left as usize, right as usize);
    let more = right / BITS - left / BITS;
    let (mut head, mut tail) = (!0 << (left % BITS), !0 >> (BITS - 1 - right % BITS));
    if more == 0 {
        head &= tail;
        tail = head;
    }
    let (mut clear, mut start) = (0, row as usize * dark.stride() + left / BITS);
    while clear < most {
        let words = &dark.words()[start..=start + more];
        // The words next to the ends are read apart, since most spans have no others and a loop is slow.
        let inner = match more {
            0 | 1 => 0,
            2 | 3 => words[1] | words[more - 1],
            _ => words[1..more].iter().fold(0, |all, word| all | word),
        };
        if words[0] & head | inner | words[more] & tail != 0 {
            break;
        }
        clear += 1;
        start = start.wrapping_add_signed(step as isize * dark.stride() as isize);
    }
    clear
}
