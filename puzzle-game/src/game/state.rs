//! The room that the player is in, and the way from each room to the next.

use super::{GameId, Mode};
use crate::{
    BoardSize, Event, Hint, Level, Move, MoveError, Puzzle, Riddle, Search, Table, Temple,
    random::Random, table::Journal,
};

/// Where the player is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Room {
    /// Looking for a plate.
    Temple(Temple),
    /// Assembling a picture.
    Puzzle(Puzzle),
    /// At the door to the next level.
    Riddle(Riddle),
    /// Past the last door, before the sun plate, which has this size.
    Ending(BoardSize),
    /// Joining the pieces of a jigsaw.
    Table(Table),
}

impl Room {
    /// Whether nothing is left to do here but [`Move::Continue`].
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Temple(temple) => temple.search() != Search::Underway,
            Self::Puzzle(puzzle) => puzzle.is_solved(),
            Self::Riddle(riddle) => riddle.is_open(),
            Self::Ending(_) => true,
            Self::Table(table) => table.is_solved(),
        }
    }
}

/// All that moves change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct State {
    pub(super) id: GameId,
    pub(super) room: Room,
    pub(super) level: Level,
    pub(super) moves: u32,
    /// `moves` when the room was entered, which a restart goes back to.
    moves_on_entry: u32,
    pub(super) mistakes: u32,
    /// Rooms entered before this one, so that each draws from a stream of its own.
    rooms: u32,
    journal: Journal,
}

impl State {
    pub(super) fn new(id: GameId, looks: Option<Vec<u16>>) -> Self {
        let level = if let Mode::Temple(level) = id.mode {
            level
        } else {
            Level::FIRST
        };
        let random = room_stream(id, 0);
        let room = match id.mode {
            Mode::Adventure | Mode::Temple(_) | Mode::Hall(_) => temple(id, level, random),
            Mode::Art(_, size) | Mode::Picture(size) => {
                Room::Puzzle(Puzzle::new(size, looks, random))
            }
            Mode::ArtTable(_, size, turning) | Mode::PictureTable(size, turning) => {
                Room::Table(Table::new(size, turning, random))
            }
        };
        Self {
            id,
            room,
            level,
            moves: 0,
            moves_on_entry: 0,
            mistakes: 0,
            rooms: 0,
            journal: Journal::default(),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        match (&self.room, self.id.mode) {
            (room, Mode::Adventure) => matches!(room, Room::Ending(_)),
            (Room::Temple(temple), _) => temple.search() == Search::Found,
            (room, _) => room.is_finished(),
        }
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        match &self.room {
            Room::Temple(temple) if !self.room.is_finished() => temple.hint(),
            Room::Puzzle(puzzle) => puzzle.hint(),
            Room::Riddle(riddle) if !riddle.is_open() => Some(riddle.hint()),
            Room::Table(table) => table.hint(),
            _ => None,
        }
    }

    pub(super) fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        if self.is_won() {
            return Err(MoveError::GameOver);
        }
        let finished = self.room.is_finished();
        let event = match (&mut self.room, action) {
            (_, Move::Continue) if finished => self.enter_next_room(),
            (_, Move::Continue) => return Err(MoveError::RoomUnfinished),
            (Room::Temple(temple), _) if !finished => temple.play(action)?,
            (Room::Puzzle(puzzle), _) if !finished => puzzle.play(action)?,
            (Room::Riddle(riddle), _) if !finished => riddle.play(action)?,
            (Room::Table(table), _) => table.play(action, &mut self.journal)?,
            _ => return Err(MoveError::RoomFinished),
        };
        match event {
            Event::Rotated | Event::Marked => {}
            Event::Entered => self.moves_on_entry = self.moves,
            Event::Restarted => self.moves = self.moves_on_entry,
            _ => self.moves += 1,
        }
        self.mistakes += u32::from(matches!(event, Event::Fell(_) | Event::WrongAnswer(_)));
        Ok(event)
    }

    /// Reverses the last move, if the room keeps a journal.
    pub(super) fn take_back(&mut self) -> bool {
        let Room::Table(table) = &mut self.room else {
            return false;
        };
        table.take_back(&mut self.journal);
        true
    }

    fn enter_next_room(&mut self) -> Event {
        self.rooms += 1;
        let (seed, random) = (self.id.seed, room_stream(self.id, self.rooms));
        self.room = match (&self.room, self.level.next()) {
            (Room::Temple(temple), _) if temple.search() == Search::Found => {
                Room::Puzzle(Puzzle::new(self.level.plate_size(seed), None, random))
            }
            (Room::Temple(_), _) => temple(self.id, self.level, random),
            (Room::Puzzle(_), _) => Room::Riddle(Riddle::new(
                self.level,
                self.level.next_plate_size(seed),
                random,
            )),
            (Room::Riddle(_), Some(next)) => {
                self.level = next;
                temple(self.id, next, random)
            }
            _ => Room::Ending(self.level.next_plate_size(seed)),
        };
        Event::Entered
    }
}

fn temple(id: GameId, level: Level, random: Random) -> Room {
    let (plan, mut random) = match id.mode {
        Mode::Hall(hall) => (hall.floor_plan(), random.branch(hall.label())),
        _ => (level.floor_plan(), random),
    };
    Room::Temple(Temple::new(plan, random.next()))
}

fn room_stream(id: GameId, rooms: u32) -> Random {
    // The plates' sizes use the low labels.
    Random::new(id.seed).branch(1 << 32 | u64::from(rooms))
}
