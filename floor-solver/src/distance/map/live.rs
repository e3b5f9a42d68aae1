//! A distance map that follows its floor as tiles change.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::distance_map::DistanceMap;
use crate::distance::engine::chamfer;
use crate::distance::engine::neighbours::Neighbours;
use crate::distance::settings::Settings;
use crate::distance::width::{Distance, farther};
use crate::support::threads::Threads;
use crate::{Floor, OutsideError, Position, Tile};

/// So many tiles are always worth moving one by one.
const ORDINARY: usize = if cfg!(test) { 1 << 6 } else { 1 << 11 };

/// Moving one tile takes about as long as sweeping so many.
const SWEPT_PER_MOVED: usize = 128;

/// A change has moved more tiles than are worth moving one by one.
struct TooMany;

/// A floor and its distances, kept in step as tiles break and mend. [`Solver::live`] makes one.
///
/// A change takes time in proportion to the tiles whose distance changes, and leaves just what a
/// rebuild would. One that moves over 1 in 128 of a large floor's tiles does rebuild the map, which
/// is then quicker. It allocates only when more tiles change than ever have before: those are listed,
/// at 24 bytes each, in a `Vec` that aborts if memory runs out.
///
/// ```
/// use floor_solver::{Floor, Position, Solver, Tile};
///
/// let mut live = Solver::new().live::<u8>(&"1 5\n#----\n".parse::<Floor>()?)?;
/// live.set(Position::new(0, 4), Tile::Dark)?;
/// assert_eq!(live.distances().unwrap().as_slice(), [0, 1, 2, 1, 0]);
///
/// live.set(Position::new(0, 0), Tile::Firm)?;
/// assert_eq!(live.distance(Position::new(0, 0)), Some(4));
///
/// live.set(Position::new(0, 4), Tile::Firm)?;
/// assert!(live.distances().is_none(), "no dark tile is left");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Solver::live`]: crate::Solver::live
#[derive(Clone, Debug)]
pub struct LiveMap<T: Distance> {
    floor: Floor,
    /// Every value is the type's limit while nothing is dark.
    map: DistanceMap<T>,
    settings: Settings,
    neighbours: Neighbours,
    /// The dark tiles, and one more for a dark border.
    dangers: u64,
    /// Tiles in order of distance, to spread from.
    queue: VecDeque<Reached<T>>,
    /// The tiles that lost their nearest dark tile.
    orphans: Vec<Reached<T>>,
}

#[derive(Clone, Copy, Debug)]
struct Reached<T> {
    tile: Position,
    distance: T,
}

impl<T: Distance> LiveMap<T> {
    pub(crate) fn new(
        floor: Floor,
        map: DistanceMap<T>,
        neighbours: Neighbours,
        settings: Settings,
    ) -> Self {
        let dangers = floor.dark_count() + u64::from(settings.edges.any_dark());
        // Room for the changes of an ordinary frame.
        let room = map.as_slice().len().min(2 * ORDINARY);
        let (queue, orphans) = (VecDeque::with_capacity(room), Vec::with_capacity(room));
        Self {
            floor,
            map,
            settings: Settings {
                threads: Threads::AtMost(1),
                ..settings
            },
            neighbours,
            dangers,
            queue,
            orphans,
        }
    }

    /// The floor as it is now.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Gives the floor back.
    pub fn into_floor(self) -> Floor {
        self.floor
    }

    /// The distances as they are now, or `None` while nothing is dark.
    pub fn distances(&self) -> Option<&DistanceMap<T>> {
        (self.dangers > 0).then_some(&self.map)
    }

    /// The distance at `position`, or `None` outside the floor and while nothing is dark.
    pub fn distance(&self, position: Position) -> Option<T> {
        self.distances()?.get(position)
    }

    /// Lays `tile` at `position`, repairs the distances, and returns the tile that was there.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor.
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, OutsideError> {
        let was = self.floor.set(position, tile)?;
        if was == tile {
            return Ok(was);
        }
        self.orphans.clear();
        self.orphans.push(Reached {
            tile: position,
            distance: T::from(0),
        });
        let repaired = match tile {
            Tile::Dark => {
                self.dangers += 1;
                self.spread()
            }
            Tile::Firm => {
                self.dangers -= 1;
                self.forget_orphans().and_then(|()| {
                    self.adopt_orphans();
                    self.spread()
                })
            }
        };
        if let Err(TooMany) = repaired {
            self.queue.clear();
            let map = T::erase(self.map.as_mut_slice());
            chamfer::sweep(&self.settings, self.floor.bits.view(), map);
        }
        Ok(was)
    }

    fn most_moved(&self) -> usize {
        ORDINARY.max(self.map.as_slice().len() / SWEPT_PER_MOVED)
    }

    /// One more than the least distance beside `tile`.
    fn offer(&self, tile: Position) -> T {
        let mut least = if self.neighbours.touches_border(tile) {
            T::from(0)
        } else {
            T::MAX
        };
        self.neighbours
            .each(tile, |beside| least = least.min(self.map[beside]));
        farther(least)
    }

    /// Starting from the mended tile, ring by ring, forgets each distance that no neighbour bears out.
    fn forget_orphans(&mut self) -> Result<(), TooMany> {
        *self.map.at(self.orphans[0].tile) = T::MAX;
        let (neighbours, mut done) = (self.neighbours, 0);
        while let Some(&orphan) = self.orphans.get(done) {
            done += 1;
            if self.orphans.len() > self.most_moved() {
                return Err(TooMany);
            }
            let distance = farther(orphan.distance);
            neighbours.each(orphan.tile, |tile| {
                if distance < T::MAX && self.map[tile] == distance && self.offer(tile) > distance {
                    *self.map.at(tile) = T::MAX;
                    self.orphans.push(Reached { tile, distance });
                }
            });
        }
        Ok(())
    }

    /// Keeps the orphans on the rim of the forgotten region, each with what its neighbours offer,
    /// nearest first.
    fn adopt_orphans(&mut self) {
        let mut orphans = core::mem::take(&mut self.orphans);
        orphans.retain_mut(|orphan| {
            orphan.distance = self.offer(orphan.tile);
            orphan.distance < T::MAX
        });
        orphans.sort_unstable_by_key(|orphan| orphan.distance);
        self.orphans = orphans;
    }

    /// Searches breadth first from the orphans, letting each join when the search reaches its distance.
    fn spread(&mut self) -> Result<(), TooMany> {
        let mut left = self.most_moved();
        let Self {
            map,
            neighbours,
            queue,
            orphans,
            ..
        } = self;
        let mut waiting = orphans.iter().peekable();
        loop {
            let due = |orphan: &&Reached<T>| {
                queue
                    .front()
                    .is_none_or(|next| orphan.distance <= next.distance)
            };
            let from = match waiting.next_if(due) {
                Some(&orphan) if orphan.distance < map[orphan.tile] => {
                    *map.at(orphan.tile) = orphan.distance;
                    orphan
                }
                Some(_) => continue,
                None => match queue.pop_front() {
                    Some(next) => next,
                    None => return Ok(()),
                },
            };
            left = left.checked_sub(1).ok_or(TooMany)?;
            let distance = farther(from.distance);
            neighbours.each(from.tile, |tile| {
                if distance < map[tile] {
                    *map.at(tile) = distance;
                    queue.push_back(Reached { tile, distance });
                }
            });
        }
    }
}
