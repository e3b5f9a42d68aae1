use super::Solver;
use crate::distance::engine::neighbours::Neighbours;
use crate::{Distance, DistanceError, DistanceMap, Floor, LiveMap, SizeError};

impl Floor {
    /// Each tile's Chebyshev distance to the nearest dark tile, with safe edges.
    ///
    /// # Errors
    ///
    /// As for [`Solver::distances`].
    pub fn distances<T: Distance>(&self) -> Result<DistanceMap<T>, DistanceError> {
        Solver::new().distances(self)
    }
}

impl Solver {
    /// Each tile's distance to the nearest dark tile, as `u8`, `u16` or `u32`.
    ///
    /// # Errors
    ///
    /// If nothing is dark, a distance does not fit in `T`, or memory runs out.
    ///
    /// ```
    /// use floor_solver::{Floor, Metric, Solver};
    ///
    /// let floor: Floor = "2 3\n#--\n---\n".parse()?;
    /// let squared = Solver::new().with_metric(Metric::SquaredEuclidean).distances::<u32>(&floor)?;
    /// assert_eq!(squared.as_slice(), [0, 1, 4, 1, 2, 5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distances<T: Distance>(
        &mut self,
        floor: &Floor,
    ) -> Result<DistanceMap<T>, DistanceError> {
        let mut map = DistanceMap::new();
        self.distances_into(floor, &mut map)?;
        Ok(map)
    }

    /// [`distances`](Self::distances) into a map of any size that you keep.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances). The map is then left with no tiles, never stale ones.
    pub fn distances_into<T: Distance>(
        &mut self,
        floor: &Floor,
        map: &mut DistanceMap<T>,
    ) -> Result<(), DistanceError> {
        self.check_fit(floor, T::MAX.into())
            .inspect_err(|_| map.clear())?;
        Ok(self.saturating_distances_into(floor, map)?)
    }

    /// Like [`distances`](Self::distances), but `T::MAX` stands for "that far or farther". With
    /// nothing dark, every tile has it.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    ///
    /// ```
    /// use floor_solver::{Floor, Solver};
    ///
    /// let corridor = Floor::from_fn(1, 300, |at| at.column == 0)?;
    /// let map = Solver::new().saturating_distances::<u8>(&corridor)?;
    /// assert_eq!(map.as_slice()[253..258], [253, 254, 255, 255, 255]);
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn saturating_distances<T: Distance>(
        &mut self,
        floor: &Floor,
    ) -> Result<DistanceMap<T>, SizeError> {
        let mut map = DistanceMap::new();
        self.saturating_distances_into(floor, &mut map)?;
        Ok(map)
    }

    /// [`saturating_distances`](Self::saturating_distances) into a map of any size that you keep.
    ///
    /// # Errors
    ///
    /// If memory runs out. The map is then left with no tiles.
    pub fn saturating_distances_into<T: Distance>(
        &mut self,
        floor: &Floor,
        map: &mut DistanceMap<T>,
    ) -> Result<(), SizeError> {
        let filled = map
            .reshape(&floor.bits)
            .and_then(|values| self.fill(floor.bits.view(), T::erase(values)));
        filled.inspect_err(|_| map.clear())
    }

    /// The same map as [`distances`](Self::distances), by a multi-source breadth-first search.
    ///
    /// It is many times slower, and is here as the plain definition to check or compare against.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances), and under [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean).
    ///
    /// ```
    /// use floor_solver::{Floor, Solver};
    ///
    /// let floor = Floor::from_fn(9, 9, |at| at.row * at.column == 6)?;
    /// assert_eq!(Solver::new().bfs_distances::<u8>(&floor)?, floor.distances::<u8>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bfs_distances<T: Distance>(
        &mut self,
        floor: &Floor,
    ) -> Result<DistanceMap<T>, DistanceError> {
        let neighbours = self.neighbours(floor)?;
        self.check_fit(floor, T::MAX.into())?;
        let mut map = DistanceMap::new();
        let values = map.reshape(&floor.bits)?;
        self.scratch
            .breadth_first
            .search(floor.bits.view(), neighbours, values)?;
        Ok(map)
    }

    /// A copy of `floor` whose distances are kept up to date as its tiles change.
    ///
    /// # Errors
    ///
    /// If `T` cannot hold the distance between opposite corners, which changes might bring about;
    /// under [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean); or if memory runs out.
    pub fn live<T: Distance>(&mut self, floor: &Floor) -> Result<LiveMap<T>, DistanceError> {
        let neighbours = self.neighbours(floor)?;
        let (distance, limit) = (self.corner_to_corner(floor), T::MAX.into());
        if distance > limit {
            return Err(DistanceError::TooFar { distance, limit });
        }
        let map = self.saturating_distances(floor)?;
        Ok(LiveMap::new(floor.clone(), map, neighbours, self.settings))
    }

    /// Gives `visit` each band of so many rows in order, as each column's greatest distance and its
    /// count of dark tiles. No whole map is made. Something must be dark.
    #[cfg(any(feature = "png", test))]
    pub(crate) fn for_each_band(
        &mut self,
        floor: &Floor,
        height: usize,
        mut visit: impl FnMut(&[u64], &[u32]),
    ) -> Result<(), SizeError> {
        use crate::support::memory::zeroed;

        let (floor, columns) = (floor.bits.view(), floor.columns() as u64);
        let (mut greatest, mut dark) = (zeroed(columns)?, zeroed(columns)?);
        let shares = self.share(floor, usize::MAX);
        let transform =
            &mut super::scratch::one_each(&mut self.scratch.workers, shares)[0].transform;
        transform.for_each(
            &self.settings,
            floor,
            0..floor.rows(),
            &mut |row, measured| {
                measured.tally(&mut greatest, &mut dark);
                if (row + 1) % height == 0 || row + 1 == floor.rows() {
                    visit(&greatest, &dark);
                    greatest.fill(0);
                    dark.fill(0);
                }
                Ok(())
            },
        )
    }

    fn neighbours(&self, floor: &Floor) -> Result<Neighbours, DistanceError> {
        Neighbours::new(floor.bits.view(), self.metric(), self.edges())
            .ok_or(DistanceError::NeedsSteps)
    }

    pub(super) fn corner_to_corner(&self, floor: &Floor) -> u64 {
        self.metric()
            .across(floor.rows() as u64 - 1, floor.columns() as u64 - 1)
    }

    /// Makes sure that every tile has a distance of at most `limit`, by the cheapest test that settles it.
    fn check_fit(&mut self, floor: &Floor, limit: u64) -> Result<(), DistanceError> {
        if !self.settings.has_danger(floor.bits.view()) {
            return Err(DistanceError::NoDarkTile);
        }
        if self.corner_to_corner(floor) <= limit
            || !self.any_square_clear(
                floor.bits.view(),
                self.metric().diagonal_within(limit) as usize + 1,
            )?
        {
            return Ok(());
        }
        match self.farthest(floor)?.distance() {
            Some(distance) if distance > limit => Err(DistanceError::TooFar { distance, limit }),
            _ => Ok(()),
        }
    }
}
