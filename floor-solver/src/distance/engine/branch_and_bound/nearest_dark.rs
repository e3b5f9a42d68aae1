//! One tile's nearest dark tile, by scanning rows outward from it, a word at a time.

use core::ops::RangeInclusive;

use crate::distance::engine::sieve::{Scene, SegmentTree};
use crate::grid::words::{self, BITS};
use crate::{Edge, Metric, Position};

/// The work of scanning a row, besides one for each word, in about nanoseconds.
const ROW_WORK: i64 = 8;

/// The most rows that are passed over at once, before the scan turns to the other side.
const RUN: i64 = 16;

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

    /// Scans `row`, and in the direction of `step` the rest of its block of the tree or of its run of
    /// clear rows. Returns how many rows that was.
    fn stretch(&mut self, row: i64, step: i64) -> i64 {
        let Scene { dark, tree, .. } = *self.scene;
        let rows = dark.rows() as i64;
        let real = row
            + if row < 0 {
                rows
            } else if row >= rows {
                -rows
            } else {
                0
            };
        let (mut count, mut gap) = (1, 0);
        if let Some(merged) = tree.and_then(|tree| tree.block_of(dark, real as usize)) {
            let (block, passed) = (SegmentTree::BLOCK as i64, real % SegmentTree::BLOCK as i64);
            count = if step > 0 { block - passed } else { passed + 1 };
            match self.nearest_column(merged, 0) {
                Some(column) if self.distance_to(Point { row, column }) < self.limit => {
                    gap = (column - self.centre.column).abs();
                }
                _ => return count,
            }
        } else if let clear @ 1.. = self.clear_rows(row, step) {
            return clear;
        }
        for offset in (0..count).map(|index| index * step) {
            if let Some(column) = self.nearest_column(dark.row((real + offset) as usize), gap) {
                self.offer(Point {
                    row: row + offset,
                    column,
                });
            }
        }
        count
    }

    /// How many rows from `row` on are quickly seen to hold nothing nearer. Most are, since the
    /// tiles that get measured lie in clearings.
    #[inline(always)]
    fn clear_rows(&mut self, row: i64, step: i64) -> i64 {
        let (dark, away) = (self.scene.dark, row.abs_diff(self.centre.row));
        let width = self.metric.columns_within(self.limit - 1, away) as i64;
        let (left, right) = (self.centre.column - width, self.centre.column + width);
        if left < 0 || right >= dark.columns() as i64 {
            return 0;
        }
        let (left, right) = (left as usize, right as usize);
        let (first, last) = (left / BITS, right / BITS);
        let (mut head, mut tail) = (!0 << (left % BITS), !0 >> (BITS - 1 - right % BITS));
        if first == last {
            head &= tail;
            tail = head;
        }
        let is_clear = |row: usize| {
            let words = &dark.row(row)[first..=last];
            let between = words.get(1..last - first).unwrap_or_default();
            let ends = words[0] & head | words[last - first] & tail;
            between.iter().fold(ends, |all, word| all | word) == 0
        };
        let rows = (0..RUN.min(self.reach + 1 - away as i64)).map(|index| row + index * step);
        let clear = rows
            .take_while(|&row| (0..dark.rows() as i64).contains(&row) && is_clear(row as usize))
            .count() as i64;
        *self.work_left -= clear * (2 + (last - first) as i64 / 2);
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
