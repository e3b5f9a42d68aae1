//! Which engine fills a map.

use bytemuck::Pod;

use super::Solver;
use super::scratch::one_each;
use crate::distance::engine::{chamfer, separable, transposed, voronoi};
use crate::distance::width::AnyWidth;
use crate::grid::GridView;
use crate::support::threads;
use crate::{Distance, Metric, SizeError};

impl Solver {
    pub(super) fn fill(&mut self, floor: GridView<'_>, out: AnyWidth<'_>) -> Result<(), SizeError> {
        match out {
            AnyWidth::U8(out) => self.fill_typed(floor, out),
            AnyWidth::U16(out) => self.fill_typed(floor, out),
            AnyWidth::U32(out) => self.fill_typed(floor, out),
        }
    }

    /// Returns whether the dark tiles were few enough.
    fn fill_from_sites<T: Distance>(
        &mut self,
        floor: GridView<'_>,
        out: &mut [T],
    ) -> Result<bool, SizeError> {
        let (settings, shares) = (self.settings, self.share(floor, voronoi::GRAIN));
        let (sites, strips) = (
            &mut self.scratch.sites,
            one_each(&mut self.scratch.strips, shares),
        );
        if !sites.find(&settings, floor, strips)? {
            return Ok(false);
        }
        let jobs = shares
            .ranges()
            .zip(out.chunks_mut(shares.height * floor.columns()))
            .zip(strips);
        Ok(threads::run(jobs, |((rows, out), strip)| {
            strip.fill(&settings, sites, rows, T::erase(out))
        })
        .is_ok())
    }

    fn fill_typed<T: Distance + Pod>(
        &mut self,
        floor: GridView<'_>,
        out: &mut [T],
    ) -> Result<(), SizeError> {
        let settings = self.settings;
        let is_narrow = transposed::suits(settings.metric, floor);
        if !is_narrow && settings.metric != Metric::SquaredEuclidean {
            if !self.fill_from_sites(floor, out)? {
                chamfer::sweep(&settings, floor, T::erase(out));
            }
            return Ok(());
        }
        let shares = self.share(
            floor,
            if is_narrow {
                transposed::GRAIN
            } else {
                separable::GRAIN
            },
        );
        let jobs = shares
            .ranges()
            .zip(out.chunks_mut(shares.height * floor.columns()));
        if settings.metric == Metric::SquaredEuclidean {
            self.scratch.prepare_workers(&settings, floor, shares)?;
        }
        let workers = one_each(&mut self.scratch.workers, shares).iter_mut();
        let jobs = jobs.zip(workers.map(|worker| &mut worker.transform));
        if !is_narrow {
            return threads::run(jobs, |((rows, out), transform)| {
                transform.fill(&settings, floor, rows, out)
            });
        }
        let jobs = jobs.zip(one_each(&mut self.scratch.transposed, shares));
        threads::run(jobs, |(((rows, out), transform), transposed)| {
            transposed.map(&settings, floor, rows, out, |settings, slab, out| {
                if settings.metric == Metric::SquaredEuclidean {
                    return transform.fill(settings, slab, 0..slab.rows(), out);
                }
                chamfer::sweep(settings, slab, T::erase(out));
                Ok(())
            })
        })
    }
}
