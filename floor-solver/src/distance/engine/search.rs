//! What every search for the farthest tiles is asked, and what it gives back.

use core::ops::Range;

use super::sieve::{Scene, SegmentTree};
use super::word_runs::WordRuns;
use crate::SizeError;
use crate::distance::settings::Settings;
use crate::grid::GridView;

#[derive(Clone, Debug)]
pub(crate) struct Query<'a> {
    pub(crate) settings: Settings,
    pub(crate) floor: GridView<'a>,
    /// Only tiles in the mask and in these rows can win. All dark tiles are dangerous.
    pub(crate) mask: Option<GridView<'a>>,
    pub(crate) rows: Range<usize>,
    /// Nearer tiles are of no interest. At least 1.
    pub(crate) least: u64,
}

impl Query<'_> {
    /// Whether every tile can win.
    pub(crate) fn is_whole(&self) -> bool {
        self.mask.is_none() && self.rows.len() == self.floor.rows() && self.least == 1
    }

    /// Whether a segment tree can be of use.
    pub(crate) fn is_tall(&self) -> bool {
        self.floor.rows() > 2 * SegmentTree::WORTHWHILE
    }

    /// Most floors have no great distances, so the segment tree waits until one turns up.
    ///
    /// `pass(scene, known, ceiling, leaders)` searches each share's unsearched rows, given that
    /// some tile is as far as `known`, and stops on finding one as far as `ceiling`. It runs first
    /// with no tree up to `wants_tree`, and if need be again with one.
    pub(super) fn in_two_passes(
        &self,
        wants_tree: u64,
        tree: &mut SegmentTree,
        leaders: &mut [Leaders],
        mut pass: impl FnMut(&Scene<'_>, u64, u64, &mut [Leaders]) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let Self {
            settings,
            floor,
            mask,
            least,
            ..
        } = *self;
        let scene = Scene {
            mask,
            ..Scene::new(&settings, floor)
        };
        let beyond = settings
            .metric
            .across(floor.rows() as u64 + 1, floor.columns() as u64 + 1);
        if !self.is_tall() {
            return pass(&scene, least, beyond, leaders);
        }
        if least < wants_tree {
            pass(&scene, least, wants_tree, leaders)?;
        }
        if leaders.iter().all(|share| share.unsearched.is_empty()) {
            return Ok(());
        }
        tree.build(settings.level, settings.threads, floor)?;
        let known = leaders
            .iter()
            .map(|share| share.distance)
            .fold(least, u64::max);
        pass(
            &Scene {
                tree: Some(tree),
                ..scene
            },
            known,
            beyond,
            leaders,
        )
    }
}

/// The best tiles that one thread has found in its share of the rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leaders {
    /// At least 1. There may be no tiles at this distance in this share.
    pub(crate) distance: u64,
    pub(crate) tiles: WordRuns,
    pub(super) unsearched: Range<usize>,
}

impl Leaders {
    pub(crate) fn start(&mut self, query: &Query<'_>, rows: Range<usize>) -> Result<(), SizeError> {
        self.tiles.prepare(rows.len() * query.floor.stride())?;
        (self.distance, self.unsearched) = (query.least, rows);
        Ok(())
    }

    /// Hears that some tile is as far as `distance`, and forgets any that are nearer.
    pub(super) fn raise_to(&mut self, distance: u64) {
        if distance > self.distance {
            self.distance = distance;
            self.tiles.clear();
        }
    }
}
