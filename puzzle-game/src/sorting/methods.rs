//! The five textbook sorts, over rows that count and report every step.

use std::ops::Range;

use super::{SortMethod, Tally};

pub(super) struct Rows<'a, T, W> {
    rows: &'a mut [T],
    tally: Tally,
    watch: W,
}

impl<'a, T: Copy + Ord, W: FnMut(&[T], Tally)> Rows<'a, T, W> {
    pub(super) fn new(rows: &'a mut [T], watch: W) -> Self {
        Self {
            rows,
            tally: Tally::default(),
            watch,
        }
    }

    pub(super) fn sort(mut self, method: SortMethod) -> Tally {
        let all = 0..self.rows.len();
        match method {
            SortMethod::Bubble => self.bubble(),
            SortMethod::Insertion => self.insertion(),
            SortMethod::Selection => self.selection(),
            SortMethod::Merge => self.merge(all),
            SortMethod::Quick => self.quick(all),
        }
        self.tally
    }

    fn less(&mut self, left: T, right: T) -> bool {
        self.tally.comparisons += 1;
        (self.watch)(self.rows, self.tally);
        left < right
    }

    fn put(&mut self, place: usize, row: T) {
        self.rows[place] = row;
        self.tally.moves += 1;
        (self.watch)(self.rows, self.tally);
    }

    fn swap(&mut self, first: usize, second: usize) {
        if first != second {
            let held = self.rows[first];
            self.put(first, self.rows[second]);
            self.put(second, held);
        }
    }

    fn bubble(&mut self) {
        let mut unsorted = self.rows.len();
        while unsorted > 1 {
            let mut last_swap = 0;
            for place in 1..unsorted {
                if self.less(self.rows[place], self.rows[place - 1]) {
                    self.swap(place - 1, place);
                    last_swap = place;
                }
            }
            unsorted = last_swap;
        }
    }

    fn insertion(&mut self) {
        for start in 1..self.rows.len() {
            let held = self.rows[start];
            let mut gap = start;
            while gap > 0 && self.less(held, self.rows[gap - 1]) {
                self.put(gap, self.rows[gap - 1]);
                gap -= 1;
            }
            if gap != start {
                self.put(gap, held);
            }
        }
    }

    fn selection(&mut self) {
        for place in 0..self.rows.len() {
            let mut least = place;
            for other in place + 1..self.rows.len() {
                if self.less(self.rows[other], self.rows[least]) {
                    least = other;
                }
            }
            self.swap(place, least);
        }
    }

    fn merge(&mut self, part: Range<usize>) {
        if part.len() < 2 {
            return;
        }
        let middle = part.start.midpoint(part.end);
        self.merge(part.start..middle);
        self.merge(middle..part.end);
        let (mut place, mut lower) = (part.start, middle);
        let upper = self.rows[part.start..middle].to_vec();
        for held in upper {
            while lower < part.end && self.less(self.rows[lower], held) {
                self.put(place, self.rows[lower]);
                (place, lower) = (place + 1, lower + 1);
            }
            self.put(place, held);
            place += 1;
        }
    }

    fn quick(&mut self, mut part: Range<usize>) {
        while part.len() > 1 {
            let last = part.end - 1;
            self.swap(part.start.midpoint(last), last);
            let mut split = part.start;
            for place in part.start..last {
                if self.less(self.rows[place], self.rows[last]) {
                    self.swap(place, split);
                    split += 1;
                }
            }
            self.swap(split, last);
            // Recursing into the shorter side alone bounds the stack for any order.
            let mut sides = [part.start..split, split + 1..part.end];
            sides.sort_by_key(Range::len);
            let [shorter, longer] = sides;
            self.quick(shorter);
            part = longer;
        }
    }
}
