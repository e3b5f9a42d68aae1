//! What a search leaves behind: a value for each tile, kept only for the blocks that it came to.

use alloc::vec::Vec;

use super::area::{Area, Place, SIDE, tiles_where};
use super::gait::Gait;
use crate::grid::Direction;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::{Position, SizeError};

/// The value of a tile that has none.
pub(in crate::walk) const UNREACHED: u32 = u32::MAX;

/// A number for each tile of a block, by bit.
pub(in crate::walk) type Page = [u32; BITS];

/// A tile that a search starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::walk) struct Seed {
    pub(in crate::walk) value: u32,
    /// The number of the source that it stands for.
    pub(in crate::walk) owner: u32,
    pub(in crate::walk) tile: Position,
}

/// A step to a tile that has a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::walk) struct Step {
    /// What the tile stepped from would be worth if it were reached from this one.
    pub(in crate::walk) total: u32,
    pub(in crate::walk) direction: Direction,
    pub(in crate::walk) tile: Position,
    pub(in crate::walk) value: u32,
}

/// Blocks without a firm tile, and those far from any value, have no page.
#[derive(Clone, Default)]
pub(in crate::walk) struct Field {
    pub(in crate::walk) area: Area,
    pub(in crate::walk) gait: Gait,
    /// By block: one more than the number of its page, or 0.
    directory: Vec<u32>,
    /// The rest are by page, in the order of the blocks.
    blocks: Vec<u32>,
    firm: Vec<u64>,
    values: Vec<Page>,
    /// Empty if every tile costs 1.
    costs: Vec<[u8; BITS]>,
    /// The greatest value, and its first tile in reading order.
    greatest: Option<(u32, Position)>,
}

impl Field {
    /// Becomes a field of no tiles, and keeps its buffers.
    pub(in crate::walk) fn clear(&mut self) {
        for block in self.blocks.drain(..) {
            self.directory[block as usize] = 0;
        }
        self.firm.clear();
        self.values.clear();
        self.costs.clear();
        (self.area, self.greatest) = (Area::default(), None);
    }

    /// Starts over, with room for so many calls of [`push`](Self::push).
    pub(in crate::walk) fn reset(
        &mut self,
        area: &Area,
        gait: Gait,
        pages: usize,
        has_costs: bool,
    ) -> Result<(), SizeError> {
        self.clear();
        memory::grow(&mut self.directory, area.block_count())?;
        memory::reserve(&mut self.blocks, pages)?;
        memory::reserve(&mut self.firm, pages)?;
        memory::reserve_within(&mut self.values, pages, 2 * pages)?;
        memory::reserve(&mut self.costs, if has_costs { pages } else { 0 })?;
        (self.area, self.gait) = (area.clone(), gait);
        Ok(())
    }

    /// Adds a block that comes after all those added so far.
    #[inline(always)]
    pub(in crate::walk) fn push(
        &mut self,
        block: usize,
        firm: u64,
        values: &Page,
        costs: Option<&[u8; BITS]>,
    ) {
        self.blocks.push(block as u32);
        self.directory[block] = self.blocks.len() as u32;
        self.firm.push(firm);
        self.values.push(*values);
        self.costs.extend(costs);

        // Adding one turns `UNREACHED` into the least.
        let above = values
            .iter()
            .fold(0, |most, value| value.wrapping_add(1).max(most));
        if let Some(most) = above.checked_sub(1)
            && self.greatest.is_none_or(|(greatest, _)| most >= greatest)
        {
            let bit = tiles_where(|bit| values[bit] == most).trailing_zeros() as usize;
            let tile = self.area.position(Place { block, bit });
            if self
                .greatest
                .is_none_or(|(greatest, first)| most > greatest || tile < first)
            {
                self.greatest = Some((most, tile));
            }
        }
    }

    /// `clone_from` that can fail, and that costs only the pages.
    pub(in crate::walk) fn copy_from(&mut self, source: &Self) -> Result<(), SizeError> {
        self.reset(
            &source.area,
            source.gait,
            source.blocks.len(),
            !source.costs.is_empty(),
        )?;
        for (&block, page) in source.blocks.iter().zip(1..) {
            self.directory[block as usize] = page;
        }
        self.blocks.extend_from_slice(&source.blocks);
        self.firm.extend_from_slice(&source.firm);
        self.values.extend_from_slice(&source.values);
        self.costs.extend_from_slice(&source.costs);
        self.greatest = source.greatest;
        Ok(())
    }

    pub(in crate::walk) fn greatest(&self) -> Option<(u32, Position)> {
        self.greatest
    }

    /// The blocks that have a page, in order.
    #[inline]
    pub(in crate::walk) fn blocks(&self) -> impl ExactSizeIterator<Item = usize> {
        self.blocks.iter().map(|&block| block as usize)
    }

    #[inline]
    fn page(&self, block: usize) -> Option<usize> {
        (self.directory[block] as usize).checked_sub(1)
    }

    #[inline]
    pub(in crate::walk) fn firm(&self, block: usize) -> u64 {
        self.page(block).map_or(0, |page| self.firm[page])
    }

    #[inline]
    pub(in crate::walk) fn values(&self, block: usize) -> &Page {
        self.page(block)
            .map_or(&[UNREACHED; BITS], |page| &self.values[page])
    }

    /// For a block that has a page. [`greatest`](Self::greatest) does not follow a change.
    #[inline]
    pub(super) fn values_mut(&mut self, block: usize) -> &mut Page {
        &mut self.values[self.directory[block] as usize - 1]
    }

    /// Meaningful for the firm tiles.
    #[inline]
    pub(in crate::walk) fn costs(&self, block: usize) -> &[u8; BITS] {
        let costs = self.page(block).and_then(|page| self.costs.get(page));
        costs.unwrap_or(&[1; BITS])
    }

    /// Whether every tile costs 1 and every step has length 1.
    pub(in crate::walk) fn counts_steps(&self) -> bool {
        self.costs.is_empty()
    }

    /// The tiles of a block that have a value.
    #[inline(always)]
    pub(in crate::walk) fn reached(&self, block: usize) -> u64 {
        let values = self.values(block);
        tiles_where(|bit| values[bit] != UNREACHED)
    }

    #[inline]
    pub(in crate::walk) fn value(&self, tile: Position) -> &u32 {
        let place = self.area.place(tile);
        place.map_or(&UNREACHED, |place| &self.values(place.block)[place.bit])
    }

    #[inline]
    pub(in crate::walk) fn get(&self, tile: Position) -> Option<u32> {
        Some(*self.value(tile)).filter(|&value| value != UNREACHED)
    }

    /// For a tile with a value, its entry in pages that run beside the field's own.
    #[inline]
    pub(in crate::walk) fn look_up(&self, pages: &[Page], tile: Position) -> Option<u32> {
        let Place { block, bit } = self.area.place(tile)?;
        let page = self.page(block)?;
        (self.values[page][bit] != UNREACHED).then(|| pages[page][bit])
    }

    /// Right for every tile that has a value or is next to one that has.
    #[inline]
    pub(in crate::walk) fn is_firm(&self, tile: Position) -> bool {
        let place = self.area.place(tile);
        place.is_some_and(|place| self.firm(place.block) >> place.bit & 1 == 1)
    }

    /// The tiles that have a value, in reading order.
    pub(in crate::walk) fn iter(&self) -> impl Iterator<Item = (Position, u32)> + Clone {
        let band = |block: u32| block as usize / self.area.stride();
        let bands = self
            .blocks
            .chunk_by(move |&one, &other| band(one) == band(other));
        let rows = bands.flat_map(|blocks| {
            (0..SIDE).flat_map(move |row| {
                blocks
                    .iter()
                    .map(move |&block| (block as usize, row * SIDE))
            })
        });
        rows.flat_map(|(block, bit)| {
            let first = self.area.position(Place { block, bit });
            let values = (first.column..).zip(&self.values(block)[bit..][..SIDE]);
            values
                .filter(|&(_, &value)| value != UNREACHED)
                .map(move |(column, &value)| (Position::new(first.row, column), value))
        })
    }

    /// The steps from any tile of the floor to those with a value, in the order that breaks ties.
    #[inline]
    pub(in crate::walk) fn steps(&self, from: Position) -> impl Iterator<Item = Step> {
        let place = self.area.place(from);
        let cost = place.map_or(1, |place| self.costs(place.block)[place.bit].max(1));
        let neighbours = self.gait.moves.neighbours(from, |tile| self.is_firm(tile));
        neighbours.filter_map(move |(direction, tile)| {
            let value = self.get(tile)?;
            let total = value + self.gait.length(direction) * u32::from(cost);
            Some(Step {
                total,
                direction,
                tile,
                value,
            })
        })
    }

    /// The steps from `from` to a lower value, sorted by `rank`. There are none from a seed that
    /// no other undercuts, and every step from a tile without a value is one.
    pub(in crate::walk) fn descents<R: Ord, F: Fn(&Step) -> R>(
        &self,
        from: Position,
        rank: F,
    ) -> impl Iterator<Item = Position> + use<R, F> {
        let (here, mut descents) = (*self.value(from), [None; 8]);
        for (slot, step) in descents.iter_mut().zip(self.steps(from)) {
            *slot = Some(step).filter(|step| step.value < here);
        }
        if here != UNREACHED && !descents.iter().flatten().any(|step| step.total == here) {
            descents = [None; 8];
        }
        descents
            .sort_unstable_by_key(|step| step.as_ref().map(|step| (rank(step), step.direction)));
        descents.into_iter().flatten().map(|step| step.tile)
    }
}
