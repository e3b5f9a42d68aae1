//! A game: a start, a list of moves, and a place in that list.

mod hint;
mod history;
mod id;
mod plate;
mod score;
mod shorten;
mod state;

use std::{sync::Arc, time::Duration};

use crate::table::Placing;
use crate::{BoardError, BoardSize, Level, Move, Picture, Turning, moves, puzzle};
pub(crate) use hint::LastHint;
pub use id::{GameId, Mode, ParseGameIdError};
pub use score::Score;
pub use state::Room;
use state::State;

/// Why a [`GameId`] alone cannot start its game: it is of the player's own picture, which
/// [`Game::with_picture`] or [`Game::table_with_picture`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("this game needs the picture that it was played with")]
pub struct NeedsPictureError;

/// The adventure, a temple, a picture puzzle or a jigsaw on a table, with its history.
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
    /// For each move of `history`, whether it was played together with the one before.
    pub(crate) follows: Vec<bool>,
    played: usize,
    own_picture: Option<OwnPicture>,
    pub(crate) hints: u32,
    pub(crate) last_hint: Option<LastHint>,
    /// How a table was set before the first move of `history`, if older moves were forgotten.
    pub(crate) setting: Vec<Placing>,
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
    /// If its mode [needs a picture](Mode::needs_picture).
    pub fn new(id: GameId) -> Result<Self, NeedsPictureError> {
        if id.mode.needs_picture() {
            return Err(NeedsPictureError);
        }
        Ok(Self::start(State::new(id, None), None))
    }

    /// Starts a puzzle of your own picture, scaled and cropped to make square pieces.
    /// [`Cutting`](crate::Cutting) chooses a size that crops little.
    ///
    /// # Errors
    /// If the picture has too few pixels for this many pieces.
    pub fn with_picture(picture: &Picture, size: BoardSize, seed: u64) -> Result<Self, BoardError> {
        let (mode, picture) = (Mode::Picture(size), puzzle::cut_out(picture, size)?);
        Ok(Self::with_cut_picture(picture, GameId { mode, seed }))
    }

    /// Starts a jigsaw of your own picture on a [table](crate::Table), cropped to make square
    /// pieces. It keeps the picture's detail, up to 8,192 pixels a side and 32 megapixels.
    ///
    /// # Errors
    /// If the picture has too few pixels for this many pieces.
    pub fn table_with_picture(
        picture: &Picture,
        size: BoardSize,
        turning: Turning,
        seed: u64,
    ) -> Result<Self, BoardError> {
        let mode = Mode::PictureTable(size, turning);
        let picture = puzzle::cut_out_in_detail(picture, size)?;
        Ok(Self::with_cut_picture(picture, GameId { mode, seed }))
    }

    /// The picture must divide exactly into the mode's square pieces.
    pub(crate) fn with_cut_picture(picture: Picture, id: GameId) -> Self {
        let looks = match id.mode {
            Mode::Picture(size) => Some(puzzle::looks(&picture, size)),
            // On a table, pieces that look alike still differ in shape.
            _ => None,
        };
        let state = State::new(id, looks);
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
            follows: Vec::new(),
            played: 0,
            own_picture,
            hints: 0,
            last_hint: None,
            setting: Vec::new(),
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

    /// For your own picture, a hash of the [picture](Self::to_picture)'s pixels that is the same in
    /// every release. It makes a good name for the copy that you keep beside a save.
    pub fn picture_fingerprint(&self) -> Option<u64> {
        self.own_picture.as_ref().map(|own| own.fingerprint)
    }

    /// Unlike [`add_time`](Self::add_time), this holds in a finished room too.
    #[cfg(feature = "app")]
    pub(crate) fn raise_time(&mut self, time: Duration) {
        self.time = self.time.max(time);
    }

    #[cfg(feature = "app")]
    pub(crate) fn own_picture(&self) -> Option<&Arc<Picture>> {
        self.own_picture.as_ref().map(|own| &own.pixels)
    }
}
