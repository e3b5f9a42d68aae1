//! The ground that a game keeps, and how it is described.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::journal::Journal;
use super::{Ground, Lengths, Links, Reach, Regions, Unit, Walls};
use crate::grid::fingerprint;
use crate::support::memory;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;
use crate::walk::engine::landmarks::Landmarks;
use crate::walk::engine::subgoal_graph::{IndexError, SubgoalGraph};
use crate::walk::{Moves, WalkError};
use crate::{Board, Costs, Edges, Floor, Position};

/// One description of the ground, which serves every map and route and is edited in place.
///
/// It holds the floor, the moves and their lengths, the unit's size, the costs, the edges, the
/// levels, the thin walls and the links. It also knows its [regions](Self::regions), so a goal that
/// is cut off needs no search. Any number of threads may ask about it at once.
///
/// ```
/// use floor_solver::walk::{Moves, PreparedFloor, RouteOptions, Router};
/// use floor_solver::{Floor, Position, Tile};
///
/// let mut field = PreparedFloor::new(Floor::new(2, 5)?, Moves::Rook)?;
/// let (gate, keep) = (Position::new(0, 0), Position::new(0, 4));
/// for tower in [Position::new(0, 2), Position::new(1, 2)] {
///     if !field.would_cut(&[tower], &[gate], keep)? {
///         field.set(tower, Tile::Dark)?;
///     }
/// }
/// let route = Router::new().route(&field, gate, [keep], &RouteOptions::new())?;
/// assert_eq!(route.unwrap().steps(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PreparedFloor {
    pub(super) description: Description,
    pub(super) regions: Regions,
    /// The places where the unit fits, for the fast paths.
    pub(crate) scans: Scans,
    pub(crate) corners: Option<SubgoalGraph>,
    /// The index where corners will not do. There is never more than one of the two.
    pub(crate) landmarks: Option<Box<Landmarks>>,
    /// A hash of the tiles, walls and links, by which a paused search knows that they are the same.
    pub(crate) fingerprint: u64,
    /// The tiles that `would_cut` has darkened for the moment.
    pub(super) on_trial: Vec<Position>,
    pub(super) journal: Journal,
}

/// What the caller has said. All else is derived from it.
#[derive(Clone)]
pub(super) struct Description {
    pub(super) floor: Floor,
    pub(super) board: Board,
    lengths: Lengths,
    pub(super) unit: Unit,
    pub(super) costs: Option<Costs>,
    pub(super) walls: Option<Walls>,
    pub(super) links: Links,
}

impl Description {
    #[inline]
    pub(super) fn ground(&self) -> Ground<'_> {
        Ground {
            board: self.board,
            lengths: self.lengths,
            unit: self.unit,
            costs: self.costs.as_ref(),
            walls: self.walls.as_ref().filter(|walls| !walls.is_empty()),
            links: &self.links,
            ..Ground::bare(&self.floor, self.board.moves())
        }
    }
}

impl PreparedFloor {
    /// The most rows, and the most columns, of a unit.
    pub const MAX_UNIT_SIDE: usize = 64;

    /// Prepares `floor` for units of one tile.
    ///
    /// # Errors
    ///
    /// If the floor has more than [`Walker::MAX_TILES`](crate::walk::Walker::MAX_TILES), or memory
    /// runs out.
    pub fn new(floor: Floor, moves: Moves) -> Result<Self, WalkError> {
        Self::for_unit(floor, moves, 1, 1)
    }

    /// Prepares `floor` for units of `rows × columns` square tiles.
    ///
    /// A unit is placed by its top left tile, arrives when that tile does, and pays for the dearest
    /// tile under it. Edits are to the floor's own tiles.
    ///
    /// # Errors
    ///
    /// If a side of the unit is 0 or more than [`MAX_UNIT_SIDE`](Self::MAX_UNIT_SIDE), if a large
    /// unit would walk on hexes, and as for [`new`](Self::new).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let hall = PreparedFloor::for_unit(Floor::new(2, 6)?, Moves::King, 2, 2)?;
    /// let ogre = Position::new(0, 0);
    /// assert!(hall.connects(ogre, Position::new(0, 4)) && !hall.connects(ogre, Position::new(0, 5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_unit(
        floor: Floor,
        moves: Moves,
        rows: usize,
        columns: usize,
    ) -> Result<Self, WalkError> {
        let unit = Unit { rows, columns };
        unit.check(moves)?;
        let board = Board::flat(floor.rows(), floor.columns(), moves);
        let prepared = Self {
            fingerprint: fingerprint::of_words(floor.as_words()),
            description: Description {
                floor,
                board,
                lengths: Lengths::natural(moves),
                unit,
                costs: None,
                walls: None,
                links: Links::default(),
            },
            regions: Regions::new(),
            scans: Scans::default(),
            corners: None,
            landmarks: None,
            on_trial: Vec::new(),
            journal: Journal::default(),
        };
        prepared.with_board(board)
    }

    /// Makes one world of a building's levels, which are of one size. They lie one below the other,
    /// [`Board::on_level`] gives the position of a level's tile, and only
    /// [links](Self::set_link) lead from one to another.
    ///
    /// # Errors
    ///
    /// If there is no level, if two differ in size, if pointy hexes have an odd number of rows,
    /// and as for [`new`](Self::new).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut house = PreparedFloor::of_levels(&[Floor::new(4, 4)?, Floor::new(4, 4)?], Moves::Rook)?;
    /// let [foot, head] = [0, 1].map(|level| house.board().on_level(level, Position::new(0, 3)).unwrap());
    /// assert!(!house.connects(foot, head));
    /// house.set_link(foot, head, Some(2))?;
    /// assert!(house.connects(foot, head));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_levels(levels: &[Floor], moves: Moves) -> Result<Self, WalkError> {
        let (mut words, mut rows) = (Vec::new(), 0_usize);
        for level in levels {
            levels[0].bits.check_same_size(&level.bits)?;
            memory::reserve(&mut words, level.as_words().len())?;
            words.extend_from_slice(level.as_words());
            rows = rows.saturating_add(level.rows());
        }
        let floor = Floor::from_words(rows, levels.first().map_or(0, Floor::columns), words)?;
        Self::new(floor, moves)?.with_levels(levels.len())
    }

    /// Takes the floor for so many levels that lie one below the other, as
    /// [`of_levels`](Self::of_levels) lays them.
    ///
    /// # Errors
    ///
    /// As for [`Board::with_levels`], and if memory runs out.
    pub fn with_levels(self, levels: usize) -> Result<Self, WalkError> {
        let board = self.board().with_levels(levels)?;
        self.with_board(board)
    }

    /// Lets units step across the edges that wrap.
    ///
    /// # Errors
    ///
    /// As for [`Board::with_edges`], and if memory runs out.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Edges, Position};
    ///
    /// let world = PreparedFloor::new("1 5  --#--".parse()?, Moves::Rook)?.with_edges(Edges::WRAP)?;
    /// assert!(world.connects(Position::new(0, 1), Position::new(0, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_edges(self, edges: Edges) -> Result<Self, WalkError> {
        let board = self.board().with_edges(edges)?;
        self.with_board(board)
    }

    /// Gives each tile a cost. A step costs its length times the cost of the tile that it enters.
    ///
    /// # Errors
    ///
    /// If the costs are not of the floor's size.
    pub fn with_costs(mut self, costs: Costs) -> Result<Self, WalkError> {
        costs.check_covers(self.floor())?;
        self.description.costs = Some(costs);
        self.reindexed()
    }

    /// Chooses whole lengths for the steps, as
    /// [`WalkOptions::with_step_lengths`](crate::walk::WalkOptions::with_step_lengths) does for one
    /// question.
    ///
    /// # Errors
    ///
    /// Unless `straight` is at least 1, and `diagonal` from once to twice that.
    pub fn with_step_lengths(mut self, straight: u8, diagonal: u8) -> Result<Self, WalkError> {
        self.description.lengths = Lengths::whole(self.moves(), straight, diagonal)?;
        self.reindexed()
    }

    /// Derives everything anew.
    fn with_board(mut self, board: Board) -> Result<Self, WalkError> {
        let description = &mut self.description;
        description.board = board;
        if let Some(old) = description.walls.take() {
            let walls = description.walls.insert(Walls::new(board)?);
            (old.named())
                .try_for_each(|(tile, way)| walls.flip(board, description.unit, tile, way))?;
        }
        let ground = description.ground();
        self.regions.fill(&ground)?;
        let size = Spot::new(board.rows() as i32, board.columns() as i32);
        self.scans = Scans::from_words(size, |row, word| ground.free_word(row, word))?;
        self.reindexed()
    }

    fn reindexed(mut self) -> Result<Self, WalkError> {
        if self.corners.take().is_some() || self.landmarks.take().is_some() {
            self.build_index()?;
        }
        Ok(self)
    }

    /// The tiles as they are now.
    #[inline]
    pub fn floor(&self) -> &Floor {
        &self.description.floor
    }

    /// Gives the floor back.
    pub fn into_floor(self) -> Floor {
        self.description.floor
    }

    /// The steps that it is prepared for.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.description.board.moves()
    }

    /// Its size, moves, edges and levels.
    #[inline]
    pub fn board(&self) -> Board {
        self.description.board
    }

    /// The cost of each tile, if it has been given any.
    pub fn costs(&self) -> Option<&Costs> {
        self.description.costs.as_ref()
    }

    /// The two tiles of each thin wall, in reading order. One-way steps are not among them.
    pub fn walls(&self) -> impl Iterator<Item = (Position, Position)> {
        let board = self.board();
        self.description.walls.iter().flat_map(move |walls| {
            let both_ways = walls
                .named()
                .filter(move |&(tile, way)| walls.is_wall(board, tile, way));
            both_ways.filter_map(move |(tile, way)| {
                Some((tile, board.step(tile, way).filter(|&next| tile < next)?))
            })
        })
    }

    /// The tile that each link leaves, the tile that it enters, and its cost, in reading order.
    pub fn links(&self) -> impl Iterator<Item = (Position, Position, u16)> {
        (self.description.links.all(false).iter()).map(|link| (link.here, link.there, link.cost))
    }

    /// The rooms: each tile's region, with its size and whether it touches the edge.
    #[inline]
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Whether a [`Router`](crate::walk::Router) with the default options finds a route from `from`
    /// to `goal`. None does unless the unit fits at both.
    ///
    /// Within one region that takes two look-ups. Between two, it follows the links and the one-way
    /// steps from region to region, in time that grows with their number.
    ///
    /// # Panics
    ///
    /// If memory runs out for that list of links and one-way steps.
    #[inline]
    pub fn connects(&self, from: Position, goal: Position) -> bool {
        let connects = self.leads_to(from, goal, &mut Reach::default(), &mut false);
        connects.unwrap_or_else(|error| panic!("{error}"))
    }

    /// `is_found` says whether `reach` is already that of `from`.
    #[inline]
    pub(crate) fn leads_to(
        &self,
        from: Position,
        goal: Position,
        reach: &mut Reach,
        is_found: &mut bool,
    ) -> Result<bool, crate::SizeError> {
        match (self.regions.get(from), self.regions.get(goal)) {
            (Some(home), Some(region)) if home != region && self.has_passages() => {
                if !core::mem::replace(is_found, true) {
                    reach.find(&self.description.ground(), &self.regions, [from])?;
                }
                Ok(reach.contains(region))
            }
            (home, region) => Ok(home.is_some() && home == region),
        }
    }

    /// Whether anything may lead from one region to another.
    #[inline]
    pub(crate) fn has_passages(&self) -> bool {
        let Description { walls, links, .. } = &self.description;
        !links.is_empty()
            || walls
                .as_ref()
                .is_some_and(|walls| !walls.one_way().is_empty())
    }

    /// Builds an index that makes routes several times quicker, unless there is one.
    ///
    /// Plain squares of one cost get an index of their corners. Any other ground gets landmarks,
    /// which take 31 bytes a tile. Edits keep either index exact, but can leave it a poorer guide, so
    /// after an edit this call builds it afresh.
    ///
    /// # Errors
    ///
    /// If landmarks would cover more than 2²⁸ tiles. For corners, if a side of the floor is longer than 65,535, if more than 2²³ firm tiles lie at the corner
    /// of an obstacle, or if memory runs out.
    pub fn build_index(&mut self) -> Result<(), WalkError> {
        let Some(moves) = self.description.ground().corner_moves() else {
            return self.build_landmarks();
        };
        if self
            .corners
            .as_ref()
            .is_none_or(|corners| corners.history() != 0)
        {
            self.corners = Some(SubgoalGraph::new(&self.scans, moves)?);
        }
        self.landmarks = None;
        Ok(())
    }

    /// The bytes that the index takes, or `None` if there is none.
    pub fn index_bytes(&self) -> Option<usize> {
        (self.corners.as_ref().map(SubgoalGraph::bytes))
            .or(self.landmarks.as_deref().map(Landmarks::bytes))
    }

    #[inline]
    pub(crate) fn ground(&self) -> Ground<'_> {
        Ground {
            prepared: Some(self),
            ..self.description.ground()
        }
    }

    pub(crate) fn unit(&self) -> Unit {
        self.description.unit
    }
}

impl From<IndexError> for WalkError {
    fn from(error: IndexError) -> Self {
        match error {
            IndexError::TooLarge => Self::TooLargeToIndex,
            IndexError::Size(error) => error.into(),
        }
    }
}

impl fmt::Debug for PreparedFloor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedFloor")
            .field("floor", self.floor())
            .field("board", &self.board())
            .field("index_bytes", &self.index_bytes())
            .finish_non_exhaustive()
    }
}
