//! A game: a start, a list of moves, and a place in that list.

mod id;
mod score;
mod state;

use std::{borrow::Cow, sync::Arc, time::Duration};

use crate::{
    Art, BoardError, BoardSize, Event, Hint, Level, Move, MoveError, Picture, moves, puzzle,
};
pub use id::{GameId, Mode, ParseGameIdError};
pub use score::Score;
pub use state::Room;
use state::State;

/// Why a [`GameId`] alone cannot start its game: it is of the player's own picture, which
/// [`Game::with_picture`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("this game needs the picture that it was played with")]
pub struct NeedsPictureError;

/// The adventure, a temple or a picture puzzle, with its history.
///
/// ```
/// use puzzle_game::{Art, BoardSize, Game, GameId, Move, Position};
///
/// let mut game = Game::new(GameId::art(Art::Owl, BoardSize::new(3, 4)?, 7))?;
/// let start = game.room().clone();
/// game.play(Move::Insert(Position::new(0, 0)))?;
/// game.undo();
/// assert_eq!(game.room(), &start);
///
/// let mut resumed = Game::load(&game.save(), None)?;
/// assert_eq!(resumed.redo(), Some(Move::Insert(Position::new(0, 0))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    state: State,
    /// The state after the last final move, from which `undo` replays.
    checkpoint: State,
    checkpoint_at: usize,
    /// The first `played` of these led to `state`; the rest were undone.
    history: Vec<Move>,
    played: usize,
    own_picture: Option<OwnPicture>,
    pub(crate) hints: u32,
    time: Duration,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct OwnPicture {
    pixels: Arc<Picture>,
    fingerprint: u64,
}

impl Game {
    /// The longest history, turns of the tray included.
    pub const MAX_MOVES: usize = moves::MAX_MOVES;

    /// Starts the game that an ID names.
    ///
    /// # Errors
    /// If its mode is [`Mode::Picture`].
    pub fn new(id: GameId) -> Result<Self, NeedsPictureError> {
        match id.mode {
            Mode::Picture(_) => Err(NeedsPictureError),
            _ => Ok(Self::start(State::new(id, None), None)),
        }
    }

    /// Starts a puzzle of your own picture, scaled and cropped to make square pieces.
    /// [`Cutting`](crate::Cutting) chooses a size that crops little.
    ///
    /// # Errors
    /// If the picture has too few pixels for this many pieces.
    pub fn with_picture(picture: &Picture, size: BoardSize, seed: u64) -> Result<Self, BoardError> {
        Ok(Self::with_cut_picture(
            puzzle::cut_out(picture, size)?,
            size,
            seed,
        ))
    }

    /// The picture must divide exactly into square pieces.
    pub(crate) fn with_cut_picture(picture: Picture, size: BoardSize, seed: u64) -> Self {
        let id = GameId {
            mode: Mode::Picture(size),
            seed,
        };
        let state = State::new(id, Some(puzzle::looks(&picture, size)));
        Self::start(
            state,
            Some(OwnPicture {
                fingerprint: picture.fingerprint(),
                pixels: Arc::new(picture),
            }),
        )
    }

    fn start(state: State, own_picture: Option<OwnPicture>) -> Self {
        Self {
            checkpoint: state.clone(),
            state,
            checkpoint_at: 0,
            history: Vec::new(),
            played: 0,
            own_picture,
            hints: 0,
            time: Duration::ZERO,
        }
    }

    /// The ID that starts this game again.
    pub fn id(&self) -> GameId {
        self.state.id
    }

    /// Where the player is.
    pub fn room(&self) -> &Room {
        &self.state.room
    }

    /// The level reached. A puzzle played alone is at the first.
    pub fn level(&self) -> Level {
        self.state.level
    }

    /// Whether the game is over. There is no way to lose for good.
    pub fn is_won(&self) -> bool {
        self.state.is_won()
    }

    /// The plate that is being sought, assembled, read or admired; `None` for your own picture.
    pub fn art(&self) -> Option<Art> {
        match (self.id().mode, self.room()) {
            (Mode::Adventure, Room::Ending(_)) => Some(Art::Sun),
            (Mode::Adventure, _) => Some(self.level().art()),
            (Mode::Temple(_), _) => Some(Art::Lion),
            (Mode::Art(art, _), _) => Some(art),
            (Mode::Picture(_), _) => None,
        }
    }

    /// The finished picture, which divides exactly into the board's square pieces. Built-in art
    /// is drawn on each call, so keep the result for as long as the room lasts.
    pub fn to_picture(&self) -> Cow<'_, Picture> {
        match &self.own_picture {
            Some(own) => Cow::Borrowed(&own.pixels),
            None => Cow::Owned(self.draw_plate()),
        }
    }

    /// The pixels across one square piece of the [picture](Self::to_picture).
    ///
    /// ```
    /// use puzzle_game::{Art, BoardSize, Game, GameId};
    ///
    /// let game = Game::new(GameId::art(Art::Owl, BoardSize::new(2, 8)?, 7))?;
    /// assert_eq!((game.piece_side(), game.to_picture().width()), (100, 800));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_side(&self) -> usize {
        match &self.own_picture {
            Some(own) => own.pixels.width() / self.plate_size().columns(),
            None => puzzle::piece_side(self.plate_size(), usize::MAX),
        }
    }

    fn plate_size(&self) -> BoardSize {
        match self.room() {
            Room::Puzzle(puzzle) => puzzle.size(),
            Room::Ending(size) => *size,
            _ if self.id().mode == Mode::Adventure => self.level().plate_size(self.id().seed),
            _ => Level::FIRST.plate_size(self.id().seed),
        }
    }

    fn draw_plate(&self) -> Picture {
        let (size, side) = (self.plate_size(), self.piece_side());
        let art = self.art().unwrap_or(Art::Lion);
        art.draw(size.columns() * side, size.rows() * side)
            .expect("a board is within a picture's limits")
    }

    /// Checks a move and makes it, forgetting any moves that were undone.
    ///
    /// # Errors
    /// If the rules forbid it here and now. Nothing changes.
    pub fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        if self.played == Self::MAX_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        let event = self.state.play(action)?;
        self.history.truncate(self.played);
        self.history.push(action);
        self.played += 1;
        if event.is_final() {
            self.checkpoint.clone_from(&self.state);
            self.checkpoint_at = self.played;
        }
        Ok(event)
    }

    /// The moves that led here, oldest first.
    pub fn played(&self) -> &[Move] {
        &self.history[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would make, next first.
    pub fn undone(&self) -> &[Move] {
        &self.history[self.played..]
    }

    /// Whether there is a last move, and it was not [final](Event::is_final).
    pub fn can_undo(&self) -> bool {
        self.played > self.checkpoint_at
    }

    /// Takes back the last move and returns it, if it [can](Self::can_undo). This replays the
    /// room, so it costs as much as all the room's moves.
    pub fn undo(&mut self) -> Option<Move> {
        self.rewind(self.played.checked_sub(1)?)?;
        self.undone().first().copied()
    }

    /// Makes the last undone move again and returns it, if there is one.
    pub fn redo(&mut self) -> Option<Move> {
        let action = *self.undone().first()?;
        self.state.play(action).ok()?;
        self.played += 1;
        Some(action)
    }

    /// Goes back to when `played` moves had been made, unless a final move has come since.
    pub(crate) fn rewind(&mut self, played: usize) -> Option<()> {
        let moves = self.history.get(self.checkpoint_at..played)?;
        self.state.clone_from(&self.checkpoint);
        for &action in moves {
            self.state
                .play(action)
                .expect("the same moves were legal from the same state");
        }
        self.played = played;
        Some(())
    }

    /// Advice for an unfinished room. Each hint counts against the score, and undo does not
    /// take it back.
    pub fn hint(&mut self) -> Option<Hint> {
        let hint = self.state.hint()?;
        self.hints = self.hints.saturating_add(1);
        Some(hint)
    }

    /// Adds to the time played, in whole milliseconds: the rules have no clock of their own.
    /// The time stands still in a finished room.
    pub fn add_time(&mut self, time: Duration) {
        if !self.room().is_finished() {
            let total = self.time.as_millis() + time.as_millis();
            self.time = Duration::from_millis(total.try_into().unwrap_or(u64::MAX));
        }
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        Score {
            id: self.id(),
            time: self.time,
            moves: self.state.moves,
            hints: self.hints,
            mistakes: self.state.mistakes,
        }
    }

    /// For [`Mode::Picture`], a hash of the [picture](Self::to_picture)'s pixels that is the same in
    /// every release. It makes a good name for the copy that you keep beside a save.
    pub fn picture_fingerprint(&self) -> Option<u64> {
        self.own_picture.as_ref().map(|own| own.fingerprint)
    }
}
