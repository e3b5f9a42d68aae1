use super::Solver;
use super::scratch::one_each;
use crate::distance::engine::separable;
use crate::distance::engine::sieve::{self, Scene, SegmentTree, Window};
use crate::grid::{BitGrid, GridView};
use crate::support::threads::{self, Shares};
use crate::{Edge, Edges, Floor, Metric, SizeError, TileSet};

impl Solver {
    /// The tiles at least `distance` from every dark tile. At 1 they are the firm tiles, and at 0
    /// all tiles. Under [`Metric::SquaredEuclidean`], `distance` is squared.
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
        if settings.metric == Metric::Chebyshev {
            let beyond = floor.rows().max(floor.columns()) as u64 + 1;
            return self.mark_clear(
                Scene::new(&settings, floor),
                Window::for_distance(distance.min(beyond) as usize),
                out,
            );
        }
        let (shares, stride) = (self.share(floor, separable::GRAIN), floor.stride());
        let jobs = shares
            .ranges()
            .zip(one_each(&mut self.scratch.transforms, shares))
            .zip(out.words_mut().chunks_mut(shares.height * stride));
        threads::run(jobs, |((rows, transform), out)| {
            transform.for_each(&settings, floor, rows.clone(), &mut |row, measured| {
                for (index, word) in out[(row - rows.start) * stride..][..stride]
                    .iter_mut()
                    .enumerate()
                {
                    *word = measured.word_at_least(index, distance);
                }
                Ok(())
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
            window,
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
        let (shares, tall) = self.ready_to_sift(floor, window)?;
        let scene = Scene {
            tree: tall.then_some(&self.scratch.tree),
            ..Scene::new(&self.settings, floor)
        };
        let jobs = shares.ranges().zip(&mut self.scratch.sieves);
        Ok(threads::run(jobs, |(rows, sieve)| {
            sieve.sift_rows(&scene, window, rows, &mut |_, _| Err(()))
        })
        .is_err())
    }

    /// Sets the bit of each tile whose window is clear.
    fn mark_clear(
        &mut self,
        scene: Scene<'_>,
        window: Window,
        out: &mut BitGrid,
    ) -> Result<(), SizeError> {
        let (shares, tall) = self.ready_to_sift(scene.dark, window)?;
        let (scene, stride) = (
            Scene {
                tree: tall.then_some(&self.scratch.tree),
                ..scene
            },
            out.stride(),
        );
        let jobs = shares
            .ranges()
            .zip(&mut self.scratch.sieves)
            .zip(out.words_mut().chunks_mut(shares.height * stride));
        threads::run(jobs, |((rows, sieve), out)| {
            sieve.sift_rows(&scene, window, rows.clone(), &mut |alike, clear| {
                for row in alike {
                    for (start, words) in clear.spans() {
                        out[(row - rows.start) * stride + start..][..words.len()]
                            .copy_from_slice(words);
                    }
                }
                Ok(())
            })
        })
    }

    /// Readies the sieves and, if the window is tall enough to want it, the tree. Says whether it was.
    fn ready_to_sift(
        &mut self,
        floor: GridView<'_>,
        window: Window,
    ) -> Result<(Shares, bool), SizeError> {
        let tall = window.up + window.down >= 2 * SegmentTree::WORTHWHILE;
        if tall {
            self.scratch
                .tree
                .build(self.settings.level, self.settings.threads, floor)?;
        }
        let shares = self.share(floor, sieve::GRAIN);
        self.scratch.prepare_sieves(floor, shares)?;
        Ok((shares, tall))
    }
}
