//! The hall of firm and dark tiles.

use std::collections::BTreeMap;

use floor_solver::generate::{self, FairOptions};
use floor_solver::walk::{Moves, Walker};
use floor_solver::{DistanceMap, Floor};

use crate::{Direction, Event, Fall, Hint, Mark, Move, MoveError, Position, level::FloorPlan};

/// How a visit to the temple stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Search {
    /// The explorer is still looking.
    Underway,
    /// The explorer fell, and [`Move::Continue`] leads to a new floor.
    Fallen(Fall),
    /// The plate is found.
    Found,
}

/// A floor with a plate under the one tile that is farthest from every dark tile.
///
/// ```
/// use puzzle_game::{Event, Game, GameId, Level, Move, Room};
///
/// let mut game = Game::new(GameId::temple(Level::FIRST, 7))?;
/// // The entrance never hides the plate.
/// assert!(matches!(game.play(Move::Chisel)?, Event::Fell(_)));
/// let Room::Temple(temple) = game.room() else { unreachable!() };
/// let plate = temple.plate().expect("a fall reveals it");
/// assert!(temple.distance(plate) > temple.distance(temple.explorer()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Temple {
    floor: Floor,
    distances: DistanceMap<u8>,
    plate: Position,
    /// Every tile stood on, from the entrance; never empty.
    trail: Vec<Position>,
    search: Search,
    marks: BTreeMap<Position, Mark>,
}

impl Temple {
    /// The clue, as the diary of the explorer's father has it.
    pub const PROVERB: &str = "The hasty foot finds the pit. The careful foot finds the way home. \
        But the wise stand farthest from every shadow, and find what they came for beneath them.";

    pub(crate) fn new(hall: FloorPlan, seed: u64) -> Self {
        let options = FairOptions::new()
            .with_dark_share(hall.dark_share)
            .with_least_distance(hall.least_distance);
        let fair = generate::fair(hall.rows, hall.columns, options, seed)
            .expect("every hall's settings are possible, and success does not depend on the seed");
        Self {
            distances: fair
                .floor
                .distances()
                .expect("a fair floor is small and has a dark tile"),
            floor: fair.floor,
            plate: fair.plate,
            trail: vec![fair.entrance],
            search: Search::Underway,
            marks: BTreeMap::new(),
        }
    }

    /// The tiles.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Where the explorer stands, or fell.
    pub fn explorer(&self) -> Position {
        self.trail[self.trail.len() - 1]
    }

    /// Every tile that the explorer has stood on, in order, starting with the entrance.
    pub fn trail(&self) -> &[Position] {
        &self.trail
    }

    /// The player's pencil marks, in reading order.
    ///
    /// ```
    /// use puzzle_game::{Game, GameId, Level, Mark, Move, Position, Room};
    ///
    /// let (mut game, tile) = (Game::new(GameId::temple(Level::FIRST, 7))?, Position::new(2, 3));
    /// game.play(Move::Mark { tile, mark: Some(Mark::Ring) })?;
    /// let Room::Temple(temple) = game.room() else { unreachable!() };
    /// assert!(temple.marks().eq([(tile, Mark::Ring)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marks(&self) -> impl Iterator<Item = (Position, Mark)> {
        self.marks.iter().map(|(&tile, &mark)| (tile, mark))
    }

    /// How the visit stands.
    pub fn search(&self) -> Search {
        self.search
    }

    /// The plate's tile, which is a secret while the search is under way.
    pub fn plate(&self) -> Option<Position> {
        (self.search != Search::Underway).then_some(self.plate)
    }

    /// The steps from a tile to the nearest dark one, or `None` outside the floor.
    pub fn distance(&self, at: Position) -> Option<usize> {
        self.distances.get(at).map(usize::from)
    }

    /// A shortest walk over firm tiles from the explorer to `goal`, if there is one.
    pub fn route(&self, goal: Position) -> Option<Vec<Direction>> {
        let route = Walker::new(Moves::King)
            .route(&self.floor, self.explorer(), goal)
            .ok()??;
        let direction = |step: &[Position]| {
            Direction::ALL
                .into_iter()
                .find(|&way| self.neighbour(step[0], way) == Some(step[1]))
        };
        route.tiles().windows(2).map(direction).collect()
    }

    fn neighbour(&self, of: Position, direction: Direction) -> Option<Position> {
        direction.neighbour(of, self.floor.rows(), self.floor.columns())
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        Some(Hint::Distances {
            here: self.distance(self.explorer())?,
            plate: self.distance(self.plate)?,
        })
    }

    fn mark(&mut self, tile: Position, mark: Option<Mark>) -> Result<Event, MoveError> {
        self.floor.get(tile).ok_or(MoveError::Outside(tile))?;
        let before = match mark {
            Some(mark) => self.marks.insert(tile, mark),
            None => self.marks.remove(&tile),
        };
        if before == mark {
            Err(MoveError::NoChange)
        } else {
            Ok(Event::Marked)
        }
    }

    pub(crate) fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        let fall = match action {
            Move::Step(direction) => {
                let next = self
                    .neighbour(self.explorer(), direction)
                    .ok_or(MoveError::Wall)?;
                self.trail.push(next);
                if self.floor.is_firm(next) {
                    return Ok(Event::Stepped);
                }
                Fall::DarkTile
            }
            Move::Chisel if self.explorer() == self.plate => {
                self.search = Search::Found;
                return Ok(Event::FoundPlate);
            }
            Move::Chisel => Fall::WrongTile,
            Move::Mark { tile, mark } => return self.mark(tile, mark),
            _ => return Err(MoveError::WrongRoom),
        };
        self.search = Search::Fallen(fall);
        Ok(Event::Fell(fall))
    }
}
