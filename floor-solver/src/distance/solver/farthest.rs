use core::mem;

use super::{Solver, at_least};
use crate::distance::engine::sieve::Scene;
use crate::distance::farthest::{by_lines, by_rings, by_sieve, suits_rings};
use crate::grid::BitGrid;
use crate::support::threads;
use crate::{Edges, Farthest, Floor, Metric, Plates, SizeError, TileSet};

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
    /// No map is built. Chebyshev distance works on the bits alone, and on most floors reads each
    /// once; the other metrics measure every tile, a row at a time.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn farthest(&mut self, floor: &Floor) -> Result<&Farthest, SizeError> {
        self.search(&floor.bits, None)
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
        self.search(&floor.bits, Some(&mask.bits))
    }

    fn search(&mut self, floor: &BitGrid, mask: Option<&BitGrid>) -> Result<&Farthest, SizeError> {
        if let Farthest::Found(plates) = mem::replace(&mut self.answer, Farthest::NoDarkTile) {
            self.spare_plates = plates;
        }
        let settings = self.settings;
        if !settings.has_danger(floor) {
            return Ok(&self.answer);
        }
        let sieving = settings.metric == Metric::Chebyshev;
        let shares = if sieving {
            self.share_sieves(floor)?
        } else {
            self.share_lines(floor)
        };
        let leaders = at_least(&mut self.leaders, shares);
        self.spare_plates.release(leaders);
        if sieving
            && suits_rings(floor)
            && mask.is_none()
            && settings.edges == Edges::SAFE
            && let [only] = leaders
        {
            by_rings(settings.level, floor, only)?;
        } else if sieving {
            let scene = Scene {
                mask,
                ..settings.scene(floor)
            };
            by_sieve(
                scene,
                settings.threads,
                shares,
                &mut self.pyramid,
                &mut self.sieves,
                leaders,
            )?;
        } else {
            let jobs = shares
                .ranges()
                .zip(self.lines.iter_mut().zip(leaders.iter_mut()));
            threads::run(jobs, |(rows, (lines, leaders))| {
                by_lines(&settings, floor, mask, rows, lines, leaders)
            })?;
        }
        self.spare_plates.gather(floor, leaders);
        self.answer = match self.spare_plates.count() {
            0 => Farthest::NoFirmTile,
            _ => Farthest::Found(mem::replace(&mut self.spare_plates, Plates::empty())),
        };
        Ok(&self.answer)
    }
}
