//! One try at a share's rows, a band at a time, for as long as the work allowed lasts.

use core::ops::Range;

use super::explorer::{Block, Explorer, Spent};
use super::inscribed::Inscribed;
use crate::SizeError;
use crate::distance::engine::search::Leaders;
use crate::distance::engine::sieve::{Layer, ReadAhead, Scene, Sieve};
use crate::grid::words::BITS;

/// The work of setting up a band, in about nanoseconds.
const BAND_WORK: i64 = 40;

/// A band that leaves no more blocks than this is explored as it is.
const FEW_BLOCKS: usize = if cfg!(test) { 0 } else { 7 };

pub(super) struct Bands<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) explorer: Explorer<'a>,
    pub(super) inscribed: Inscribed,
}

impl Bands<'_> {
    /// The work that so many rows allow: under half of what doing them outright would cost.
    fn work_for(&self, rows: usize) -> i64 {
        (rows * self.scene.dark.stride()) as i64 * self.inscribed.radius.clamp(4, 64) as i64 / 8
    }

    /// Searches the leaders' unsearched rows until they end, or the ceiling or the work's limit is met.
    pub(super) fn search(
        &mut self,
        sieve: &mut Sieve,
        leaders: &mut Leaders,
    ) -> Result<Result<(), Spent>, SizeError> {
        let (scene, stride) = (self.scene, self.scene.dark.stride());
        sieve.on_prefixes(|sieve| {
            let band = self.inscribed.next_band(scene, leaders.unsearched.clone());
            // The band is explored again below, which finds its ties, or that the work is spent.
            let _ = self.explore_band(sieve, &band);
            self.explorer.take_ties().for_each(drop);
        });
        leaders.raise_to(self.explorer.best);
        let mut ahead = ReadAhead::default();
        while !leaders.unsearched.is_empty() && !self.explorer.is_at_ceiling() {
            let top = leaders.unsearched.start;
            let band = self.inscribed.next_band(scene, leaders.unsearched.clone());
            ahead.fetch(scene.dark, &band);
            self.explorer.allow(self.work_for(band.end - top));
            let explored = self.explore_band(sieve, &band);
            leaders.raise_to(self.explorer.best);
            if explored.is_err() || self.explorer.is_at_ceiling() {
                return Ok(explored);
            }
            for tile in self.explorer.take_ties() {
                let index = tile.row * stride + tile.column / BITS;
                leaders.tiles.insert(index, tile.column % BITS)?;
            }
            leaders.unsearched.start = band.end;
        }
        Ok(Ok(()))
    }

    fn explore_band(&mut self, sieve: &mut Sieve, band: &Range<usize>) -> Result<(), Spent> {
        self.explorer.spend(BAND_WORK)?;
        while let Some(mut layer) = self.inscribed.sieve(self.scene, sieve, band) {
            let halves = self.is_worth_halving(sieve, band, layer);
            if halves {
                let Some(left) = sieve.enter(self.scene, self.inscribed.square, band, layer) else {
                    break;
                };
                layer = left;
            }
            let is_done = self.explore_left(sieve, band, layer, halves)?;
            self.inscribed.fit(self.scene, self.explorer.best);
            if is_done || self.explorer.is_at_ceiling() {
                break;
            }
        }
        Ok(())
    }

    fn is_worth_halving(&self, sieve: &Sieve, band: &Range<usize>, layer: Layer) -> bool {
        self.inscribed.is_coarse(band) && sieve.candidates(layer).runs().nth(FEW_BLOCKS).is_some()
    }

    /// Explores the columns that the sieve has left, which `may_halve` if the square has had its turn.
    /// Returns `false` on finding a distance that outgrows the windows.
    fn explore_left(
        &mut self,
        sieve: &mut Sieve,
        band: &Range<usize>,
        layer: Layer,
        may_halve: bool,
    ) -> Result<bool, Spent> {
        if may_halve && self.is_worth_halving(sieve, band, layer) {
            let (middle, square) = (band.start.midpoint(band.end), self.inscribed.square);
            for half in [band.start..middle, middle..band.end] {
                if let Some(layer) = sieve.enter_half(self.scene, square, band, &half, layer)
                    && !self.explore_left(sieve, &half, layer, true)?
                {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
        for columns in sieve.candidates(layer).runs() {
            let rows = band.clone();
            self.explorer.explore(Block { rows, columns })?;
            if self.explorer.is_at_ceiling() || self.inscribed.is_outgrown_by(self.explorer.best) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
