use alloc::vec::Vec;
use core::fmt;

use super::engine::canvas::Canvas;
use super::engine::obstacles::Obstacles;
use super::engine::ray::Beam;
use super::engine::{shadowcast, sweep};
use super::{SightError, Viewer};
use crate::{Position, SizeError, TileSet};

/// The tiles that some viewers see, from [`Sight::view`](super::Sight::view).
///
/// It is a [`TileSet`] that knows where its tiles are, so overwriting it, counting it and going
/// through it cost what is seen, whatever the floor's size.
///
/// ```
/// use floor_solver::sight::{Sight, View, Viewer};
/// use floor_solver::{Floor, Position, TileSet};
///
/// let sight = Sight::new(Floor::new(1, 9)?)?;
/// let (mut view, mut explored) = (View::new(), TileSet::new(1, 9)?);
/// for column in 0..4 {
///     sight.view_into([Viewer::new(Position::new(0, column)).with_radius(1)], &mut view)?;
///     view.add_to(&mut explored)?;
/// }
/// assert_eq!((view.count(), explored.count()), (3, 5));
/// # Ok::<(), floor_solver::sight::SightError>(())
/// ```
#[derive(Clone, Default)]
pub struct View {
    seen: Canvas,
    /// The quadrants to the left and right, until they are added to `seen`.
    transposed: Canvas,
    beams: Vec<Beam>,
}

impl View {
    /// A view of nothing, for [`Sight::view_into`](super::Sight::view_into) to overwrite.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `position` is seen.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.tiles().contains(position)
    }

    /// Counts the tiles seen.
    pub fn count(&self) -> u64 {
        self.seen.count()
    }

    /// The tiles seen, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> + Clone {
        self.seen.iter()
    }

    /// The tiles seen, as a set over the whole floor.
    #[inline]
    pub fn tiles(&self) -> &TileSet {
        self.seen.tiles()
    }

    /// Adds the tiles seen to `set`, such as the tiles explored so far.
    ///
    /// # Errors
    ///
    /// If `set` covers a floor of another size.
    pub fn add_to(&self, set: &mut TileSet) -> Result<(), SizeError> {
        self.seen.add_to(set)
    }

    /// Overwrites `bytes` with one pixel for each tile, as [`TileSet::write_bytes`] does.
    ///
    /// # Errors
    ///
    /// If `bytes` does not hold exactly one pixel for each tile.
    pub fn write_bytes<const N: usize>(
        &self,
        bytes: &mut [u8],
        seen: [u8; N],
        unseen: [u8; N],
    ) -> Result<(), SizeError> {
        let pixels = self.tiles().as_pixels(bytes)?;
        pixels.fill(unseen);
        self.seen.paint_pixels(pixels, seen);
        Ok(())
    }

    /// Paints the pixels of the tiles seen and leaves the rest, at the cost of what is seen.
    ///
    /// # Errors
    ///
    /// As for [`write_bytes`](Self::write_bytes).
    ///
    /// ```
    /// use floor_solver::sight::{Sight, Viewer};
    /// use floor_solver::{Floor, Position};
    ///
    /// let (sight, mut fog) = (Sight::new(Floor::new(1, 6)?)?, [0; 6]);
    /// let torch = |column| Viewer::new(Position::new(0, column)).with_radius(1);
    /// let (before, now) = (sight.view([torch(1)])?, sight.view([torch(3)])?);
    /// before.paint_bytes(&mut fog, [90])?;
    /// now.paint_bytes(&mut fog, [255])?;
    /// assert_eq!(fog, [90, 90, 255, 255, 255, 0]);
    /// # Ok::<(), floor_solver::sight::SightError>(())
    /// ```
    pub fn paint_bytes<const N: usize>(
        &self,
        bytes: &mut [u8],
        seen: [u8; N],
    ) -> Result<(), SizeError> {
        self.seen.paint_pixels(self.tiles().as_pixels(bytes)?, seen);
        Ok(())
    }

    pub(super) fn fill(
        &mut self,
        obstacles: &Obstacles,
        mut viewers: impl Iterator<Item = Viewer>,
    ) -> Result<(), SightError> {
        let (rows, columns) = (obstacles.floor.rows(), obstacles.floor.columns());
        self.seen.reset(rows, columns)?;
        self.transposed.reset(columns, rows)?;
        viewers
            .try_for_each(|viewer| self.add(obstacles, &viewer))
            .inspect_err(|_| self.seen.wipe())?;
        self.seen.finish_with(&mut self.transposed);
        Ok(())
    }

    fn add(&mut self, obstacles: &Obstacles, viewer: &Viewer) -> Result<(), SightError> {
        let (eye, reach) = (viewer.position, viewer.reach(obstacles.board.moves()));
        obstacles.floor.bits.check(eye)?;
        self.seen.paint_tile(eye);
        if !obstacles.is_plain_around(eye, reach.radius) {
            return Ok(sweep::cast(
                obstacles,
                eye,
                &reach,
                &mut self.beams,
                &mut self.seen,
            )?);
        }
        for (is_transposed, forward) in [(false, -1), (false, 1), (true, -1), (true, 1)] {
            let quadrant = &obstacles.quadrant(eye, is_transposed, forward);
            let canvas = if is_transposed {
                &mut self.transposed
            } else {
                &mut self.seen
            };
            let mut cast =
                |wedge| shadowcast::cast(quadrant, &reach, wedge, &mut self.beams, canvas);
            cast(reach.cone.as_ref().map(|[first, _]| first))?;
            if let Some([first, second]) = &reach.cone
                && first != second
            {
                cast(Some(second))?;
            }
        }
        Ok(())
    }
}

impl From<View> for TileSet {
    fn from(view: View) -> Self {
        view.seen.into_tiles()
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.tiles() == other.tiles()
    }
}

impl Eq for View {}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().bits.debug("View", '*', f)
    }
}
