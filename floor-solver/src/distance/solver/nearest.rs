use super::Solver;
use super::scratch::one_each;
use crate::distance::engine::labelled_sweeps::LabelledSweeps;
use crate::distance::engine::labels::Labels;
use crate::distance::engine::separable;
use crate::support::threads;
use crate::{DistanceError, Edge, Floor, Metric, NearestMap};

impl Solver {
    /// Which dark tile is nearest to each tile.
    ///
    /// # Errors
    ///
    /// If nothing is dark, or memory runs out. Under the Chebyshev and Manhattan metrics a tile's
    /// distance and its dark tile share 64 bits, so a very long floor of over 2³² tiles may be
    /// [`TooFar`](DistanceError::TooFar).
    pub fn nearest(&mut self, floor: &Floor) -> Result<NearestMap, DistanceError> {
        let mut map = NearestMap::new();
        self.nearest_into(floor, &mut map)?;
        Ok(map)
    }

    /// [`nearest`](Self::nearest) into a map of any size that you keep.
    ///
    /// # Errors
    ///
    /// As for [`nearest`](Self::nearest). The map is then left with no tiles.
    pub fn nearest_into(
        &mut self,
        floor: &Floor,
        map: &mut NearestMap,
    ) -> Result<(), DistanceError> {
        self.fill_nearest(floor, map).inspect_err(|_| map.clear())
    }

    fn fill_nearest(&mut self, floor: &Floor, map: &mut NearestMap) -> Result<(), DistanceError> {
        let (distance, floor) = (self.corner_to_corner(floor), floor.bits.view());
        let limit = LabelledSweeps::limit(Labels::new(floor));
        let counts_steps = self.metric() != Metric::SquaredEuclidean;
        if !self.settings.has_danger(floor) {
            return Err(DistanceError::NoDarkTile);
        } else if counts_steps && distance > limit {
            return Err(DistanceError::TooFar { distance, limit });
        }
        let keys = map.reshape(&self.settings, floor)?;
        if keys.is_empty() {
            return Ok(());
        }
        // The map weighs a dark edge when a tile is asked for.
        let mut settings = self.settings;
        for edge in [
            &mut settings.edges.top_bottom,
            &mut settings.edges.left_right,
        ] {
            if *edge == Edge::Dark {
                *edge = Edge::Safe;
            }
        }
        if counts_steps {
            return Ok(self.scratch.labelled_sweeps.fill(&settings, floor, keys)?);
        }
        let shares = self.share(floor, separable::GRAIN);
        let jobs = shares
            .ranges()
            .zip(keys.chunks_mut(shares.height * floor.columns()))
            .zip(one_each(&mut self.scratch.features, shares));
        Ok(threads::run(jobs, |((rows, out), transform)| {
            transform.fill(&settings, floor, rows, out)
        })?)
    }
}
