use core::mem;

use super::Solver;
use super::scratch::{Scratch, one_each};
use crate::distance::engine::search::Query;
use crate::distance::engine::{branch_and_bound, erosion_search, longest_gap, peeling, sieve};
use crate::grid::GridView;
use crate::{Farthest, Floor, Metric, Plates, SizeError, TileSet};

impl Floor {
    /// The firm tiles farthest from every dark tile, by Chebyshev distance with safe edges.
    ///
    /// # Panics
    ///
    /// If memory runs out, which [`Solver::farthest`] reports as an error.
    ///
    /// ```
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "3 3\n#--\n---\n--#\n".parse()?;
    /// assert!(floor.farthest().tiles().eq([Position::new(0, 2), Position::new(2, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn farthest(&self) -> Farthest {
        let mut solver = Solver::new();
        if let Err(error) = solver.farthest(self) {
            panic!("{error}");
        }
        solver.answer
    }
}

impl Solver {
    /// The firm tiles farthest from every dark tile. Clone the result to keep it past the next call.
    ///
    /// No map is built. The search works on the bits, and on most floors reads each about once.
    /// Under the Manhattan and Euclidean metrics, rows with a great many ties at a long distance
    /// have every tile measured.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn farthest(&mut self, floor: &Floor) -> Result<&Farthest, SizeError> {
        self.answer_for(floor.bits.view(), None)
    }

    /// The farthest among the firm tiles in `mask`, such as those that a player can reach. Dark
    /// tiles outside the mask are still dangerous. [`Farthest::NoFirmTile`] means none in the mask.
    ///
    /// # Errors
    ///
    /// If `mask` is not the size of `floor`, or memory runs out.
    ///
    /// ```
    /// use floor_solver::{Floor, Position, Solver, TileSet};
    ///
    /// let floor: Floor = "1 8\n--#-----\n".parse()?;
    /// let west_wing = TileSet::from_fn(1, 8, |at| at.column < 2)?;
    /// let mut solver = Solver::new();
    /// assert!(solver.farthest_within(&floor, &west_wing)?.tiles().eq([Position::new(0, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn farthest_within(
        &mut self,
        floor: &Floor,
        mask: &TileSet,
    ) -> Result<&Farthest, SizeError> {
        floor.bits.check_same_size(&mask.bits)?;
        self.answer_for(floor.bits.view(), Some(mask.bits.view()))
    }

    fn answer_for(
        &mut self,
        floor: GridView<'_>,
        mask: Option<GridView<'_>>,
    ) -> Result<&Farthest, SizeError> {
        let settings = self.settings;
        let query = Query {
            settings,
            floor,
            mask,
            rows: 0..floor.rows(),
            least: 1,
        };
        // The erosion of a tall floor finds out for itself, which spares it a read of the bits.
        let finds_out = settings.metric == Metric::Chebyshev
            && query.is_tall()
            && floor.words().len() > peeling::MOST_WORDS;
        let is_known_safe = !finds_out && !settings.has_danger(floor);
        self.answer = if !is_known_safe && self.search(&query)?.count() > 0 {
            Farthest::Found(mem::replace(&mut self.spare_plates, Plates::empty()))
        } else {
            self.reclaim_plates();
            if !is_known_safe && settings.has_danger(floor) {
                Farthest::NoFirmTile
            } else {
                Farthest::NoDarkTile
            }
        };
        Ok(&self.answer)
    }

    fn reclaim_plates(&mut self) {
        if let Farthest::Found(plates) = mem::replace(&mut self.answer, Farthest::NoDarkTile) {
            self.spare_plates = plates;
        }
    }

    /// The best tiles, of which there may be none, by whichever engine suits.
    pub(super) fn search(&mut self, query: &Query<'_>) -> Result<&Plates, SizeError> {
        self.reclaim_plates();
        let Query {
            settings, floor, ..
        } = *query;
        let by_squares = settings.metric == Metric::Chebyshev;
        let grain = if by_squares {
            sieve::GRAIN
        } else {
            sieve::GRAIN / 2
        };
        let shares = settings
            .threads
            .split(query.rows.len(), floor.stride(), grain);
        let is_one_gap = longest_gap::suits(query);
        if !is_one_gap || floor.words().len() <= peeling::MOST_WORDS {
            self.scratch.prepare_workers(&settings, floor, shares)?;
        }
        let Scratch {
            workers,
            leaders,
            tree,
            peeling,
            ..
        } = &mut self.scratch;
        let leaders = one_each(leaders, shares);
        self.spare_plates.release(leaders);
        for (rows, leaders) in shares.ranges().zip(&mut *leaders) {
            leaders.start(
                query,
                query.rows.start + rows.start..query.rows.start + rows.end,
            )?;
        }
        peeling.prepare(floor)?;

        if is_one_gap {
            longest_gap::search(query, &mut leaders[0])?;
        } else if leaders.len() > 1
            || !peeling.search(query, &mut workers[0].sieve, &mut leaders[0])?
        {
            if by_squares {
                erosion_search::search(query, tree, workers, leaders)?;
            } else {
                branch_and_bound::search(query, tree, workers, leaders)?;
            }
        }
        self.spare_plates.gather(floor, leaders);
        Ok(&self.spare_plates)
    }
}
