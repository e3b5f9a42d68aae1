use core::ops::Range;

use super::Solver;
use crate::distance::engine::dilation::{self, Shape};
use crate::distance::engine::separable;
use crate::distance::engine::sieve::{self, Scene, SegmentTree, Sieve, Window};
use crate::distance::engine::worker::Worker;
use crate::grid::{BitGrid, GridView};
use crate::support::threads::{self, Shares};
use crate::{Edge, Edges, Floor, SizeError, TileSet};

/// A rectangle that reaches no farther than this is dilated, unless the floor is one row, and so is one on a floor of no more
/// words to a row. The sieve is quicker for the others.
const SMALL: usize = if cfg!(test) { 3 } else { 12 };
const NARROW: usize = if cfg!(test) { 1 } else { 8 };

impl Solver {
    /// The tiles at least `distance` from every dark tile. At 1 they are the firm tiles, and at 0
    /// all tiles. Under [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean), `distance` is squared.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    ///
    /// ```
    /// use floor_solver::{Floor, Solver};
    ///
    /// let floor: Floor = "1 8\n--#-----\n".parse()?;
    /// let spawns = Solver::new().safe_tiles(&floor, 2)?;
    /// assert!(spawns.iter().map(|tile| tile.column).eq([0, 4, 5, 6, 7]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn safe_tiles(&mut self, floor: &Floor, distance: u64) -> Result<TileSet, SizeError> {
        let mut tiles = TileSet::default();
        self.safe_tiles_into(floor, distance, &mut tiles)?;
        Ok(tiles)
    }

    /// [`safe_tiles`](Self::safe_tiles) into a set of any size that you keep.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn safe_tiles_into(
        &mut self,
        floor: &Floor,
        distance: u64,
        tiles: &mut TileSet,
    ) -> Result<(), SizeError> {
        let (floor, out, settings) = (floor.bits.view(), &mut tiles.bits, self.settings);
        out.reset(floor.rows(), floor.columns())?;
        if distance == 0 || !settings.has_danger(floor) {
            out.invert();
            return Ok(());
        }
        let (scene, shape) = (
            Scene::new(&settings, floor),
            Shape::nearer_than(settings.metric, distance),
        );
        if shape.is_rectangle() || shape.bounds.reach() <= dilation::REACH {
            return self.mark_clear(scene, shape, out);
        }
        let core = shape.core().within(floor.rows(), floor.columns());
        let (shares, tall) = self.ready_to_sift(floor, core, separable::GRAIN)?;
        let (tree, stride) = (tall.then_some(&self.scratch.tree), floor.stride());
        let jobs = shares
            .ranges()
            .zip(&mut self.scratch.workers)
            .zip(out.words_mut().chunks_mut(shares.height * stride));
        threads::run(jobs, |((rows, worker), out)| {
            if !any_clear(
                &mut worker.sieve,
                &Scene { tree, ..scene },
                core,
                rows.clone(),
            ) {
                return Ok(());
            }
            worker
                .transform
                .for_each(&settings, floor, rows.clone(), &mut |row, measured| {
                    measured.try_each_word(distance, |index, word| {
                        out[(row - rows.start) * stride + index] = word;
                        Ok(())
                    })
                })
        })
    }

    /// Where a unit of `rows` × `columns` tiles can have its **top left** tile, so that it stands
    /// wholly on firm tiles. It may cross an edge only where that edge [wraps](Edge::Wrap). The
    /// metric plays no part.
    ///
    /// # Errors
    ///
    /// If the unit has no rows or no columns, or memory runs out.
    ///
    /// ```
    /// use floor_solver::{Floor, Position, Solver};
    ///
    /// let floor: Floor = "3 4\n#---\n----\n--#-\n".parse()?;
    /// let places = Solver::new().fitting_tiles(&floor, 2, 3)?;
    /// assert!(places.iter().eq([Position::new(0, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fitting_tiles(
        &mut self,
        floor: &Floor,
        rows: usize,
        columns: usize,
    ) -> Result<TileSet, SizeError> {
        let mut tiles = TileSet::default();
        self.fitting_tiles_into(floor, rows, columns, &mut tiles)?;
        Ok(tiles)
    }

    /// [`fitting_tiles`](Self::fitting_tiles) into a set of any size that you keep.
    ///
    /// # Errors
    ///
    /// As for [`fitting_tiles`](Self::fitting_tiles).
    pub fn fitting_tiles_into(
        &mut self,
        floor: &Floor,
        rows: usize,
        columns: usize,
        tiles: &mut TileSet,
    ) -> Result<(), SizeError> {
        if rows == 0 || columns == 0 {
            return Err(SizeError::Empty { rows, columns });
        }
        tiles.bits.reset(floor.rows(), floor.columns())?;
        if rows > floor.rows() || columns > floor.columns() {
            return Ok(());
        }
        let solid = |edge| if edge == Edge::Wrap { edge } else { Edge::Dark };
        let edges = Edges {
            top_bottom: solid(self.edges().top_bottom),
            left_right: solid(self.edges().left_right),
        };
        let window = Window {
            up: 0,
            down: rows - 1,
            left: 0,
            right: columns - 1,
        };
        self.mark_clear(
            Scene {
                edges,
                ..Scene::new(&self.settings, floor.bits.view())
            },
            Shape::rectangle(window),
            &mut tiles.bits,
        )
    }

    /// Whether any tile is at Chebyshev `distance` or more.
    pub(super) fn any_square_clear(
        &mut self,
        floor: GridView<'_>,
        distance: usize,
    ) -> Result<bool, SizeError> {
        let window = Window::for_distance(distance);
        let (shares, tall) = self.ready_to_sift(floor, window, sieve::GRAIN)?;
        let scene = Scene {
            tree: tall.then_some(&self.scratch.tree),
            ..Scene::new(&self.settings, floor)
        };
        let jobs = shares.ranges().zip(&mut self.scratch.workers);
        Ok(threads::run(jobs, |(rows, Worker { sieve, .. })| {
            sieve.sift_rows(&scene, window, rows, &mut |_, _| Err(()))
        })
        .is_err())
    }

    /// Sets the bit of each tile that has `shape` clear around it. A round one is within
    /// [`dilation::REACH`].
    fn mark_clear(
        &mut self,
        scene: Scene<'_>,
        shape: Shape,
        out: &mut BitGrid,
    ) -> Result<(), SizeError> {
        let (floor, reach, stride) = (scene.dark, shape.bounds.reach(), out.stride());
        let core = shape.core().within(floor.rows(), floor.columns());
        let dilates = !shape.is_rectangle()
            || reach <= SMALL && floor.rows() > 1
            || stride <= NARROW && reach <= dilation::REACH;
        let grain = if dilates {
            dilation::GRAIN
        } else {
            sieve::GRAIN
        };
        let (shares, tall) = self.ready_to_sift(floor, core, grain)?;
        let scene = Scene {
            tree: tall.then_some(&self.scratch.tree),
            ..scene
        };
        let jobs = shares
            .ranges()
            .zip(&mut self.scratch.workers)
            .zip(out.words_mut().chunks_mut(shares.height * stride));
        threads::run(jobs, |((rows, worker), out)| {
            let offset = |row: usize| (row - rows.start) * stride;
            if !dilates {
                return worker
                    .sieve
                    .sift_rows(&scene, core, rows.clone(), &mut |alike, clear| {
                        for row in alike {
                            for (start, words) in clear.spans() {
                                out[offset(row) + start..][..words.len()].copy_from_slice(words);
                            }
                        }
                        Ok(())
                    });
            }
            // After a strip with no clear tile, the next is likely to have none, which the sieve sees sooner.
            let mut was_crowded = true;
            for strip in dilation::strips(floor, rows.clone()) {
                if !was_crowded
                    || core.reach() < 2
                    || any_clear(&mut worker.sieve, &scene, core, strip.clone())
                {
                    let out = &mut out[offset(strip.start)..offset(strip.end)];
                    worker.dilation.load(&scene, strip, shape.bounds)?;
                    was_crowded = !worker.dilation.mark(&scene, shape, out);
                }
            }
            Ok(())
        })
    }

    /// Readies the workers and, if the window is tall enough to want it, the tree. Says whether it was.
    fn ready_to_sift(
        &mut self,
        floor: GridView<'_>,
        window: Window,
        grain: usize,
    ) -> Result<(Shares, bool), SizeError> {
        let tall = window.up + window.down >= 2 * SegmentTree::WORTHWHILE;
        if tall {
            self.scratch
                .tree
                .build(self.settings.level, self.settings.threads, floor)?;
        }
        let shares = self.share(floor, grain);
        self.scratch
            .prepare_workers(&self.settings, floor, shares)?;
        Ok((shares, tall))
    }
}

/// Whether any tile of `rows` has `window` clear.
fn any_clear(sieve: &mut Sieve, scene: &Scene<'_>, window: Window, rows: Range<usize>) -> bool {
    sieve
        .sift_rows(scene, window, rows, &mut |_, _| Err(()))
        .is_err()
}
