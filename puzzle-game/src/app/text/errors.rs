//! The library's and the system's errors, in the player's language.

use std::{error::Error, io};

use super::tr;
use crate::codec::CodecError;
use crate::{
    BoardError, BoardSize, Game, LoadError, MoveError, NeedsPictureError, ParseGameIdError,
    Picture, PictureError, SortError,
};

/// A clause, with no capital and no full stop. An error of another type speaks for itself.
pub(crate) fn explain(error: &(dyn Error + 'static)) -> String {
    None.or_else(|| error.downcast_ref().map(refusal))
        .or_else(|| error.downcast_ref().map(load))
        .or_else(|| error.downcast_ref().map(codec))
        .or_else(|| error.downcast_ref().map(board))
        .or_else(|| error.downcast_ref().map(picture))
        .or_else(|| error.downcast_ref().map(sort))
        .or_else(|| error.downcast_ref().and_then(system))
        .or_else(|| error.downcast_ref().map(game_id))
        .or_else(|| error.downcast_ref().map(needs_picture))
        .unwrap_or_else(|| error.to_string())
}

fn refusal(error: &MoveError) -> String {
    match error {
        MoveError::WrongRoom => tr!("refusal-wrong-room"),
        MoveError::RoomFinished => tr!("refusal-room-finished"),
        MoveError::RoomUnfinished => tr!("refusal-room-unfinished"),
        MoveError::GameOver => tr!("refusal-game-over"),
        MoveError::Wall => tr!("refusal-wall"),
        MoveError::Outside(_) => tr!("refusal-outside"),
        MoveError::CellFull => tr!("refusal-cell-full"),
        MoveError::CellEmpty => tr!("refusal-cell-empty"),
        MoveError::NoPiece => tr!("refusal-no-piece"),
        MoveError::NoPlate => tr!("refusal-no-plate"),
        MoveError::NoChange => tr!("refusal-no-change"),
        MoveError::TooManyMoves => tr!("refusal-too-many-moves", limit = Game::MAX_MOVES),
        MoveError::UnknownPiece => tr!("refusal-unknown-piece"),
        MoveError::OffTable => tr!("refusal-off-table"),
        MoveError::NoTurning => tr!("refusal-no-turning"),
        MoveError::NoTray => tr!("refusal-no-tray"),
        MoveError::NotLoose => tr!("refusal-not-loose"),
    }
}

fn load(error: &LoadError) -> String {
    match *error {
        LoadError::NewerVersion(version) => tr!("error-newer-text", version = version),
        LoadError::Malformed { line, .. } => tr!("error-malformed", line = line),
        LoadError::Truncated => tr!("error-truncated"),
        LoadError::IllegalMove { line, ref reason } => {
            tr!("error-illegal-move", line = line, reason = refusal(reason))
        }
        LoadError::IllegalUndo => tr!("error-illegal-undo"),
        LoadError::NeedsPicture { .. } => tr!("error-needs-picture"),
        LoadError::WrongPicture => tr!("error-wrong-picture"),
    }
}

fn codec(error: &CodecError) -> String {
    match error {
        CodecError::UnknownFormat => tr!("error-unknown-format"),
        CodecError::Damaged(detail) => tr!("error-damaged", detail = detail),
        CodecError::Size(error) => picture(error),
        CodecError::NotScrambled => tr!("error-not-scrambled"),
        CodecError::NewerVersion(version) => tr!("error-newer-scramble", version = version),
        CodecError::RowNumbers(error) => tr!("error-row-numbers", reason = sort(error)),
        CodecError::Encoding(detail) => tr!("error-encoding", detail = detail),
        CodecError::Unsupported(detail) => tr!("error-unsupported", detail = detail),
        CodecError::OutOfMemory => tr!("error-memory"),
    }
}

fn board(error: &BoardError) -> String {
    match *error {
        BoardError::Count(count) => {
            tr!("error-count", most = BoardSize::MAX_PIECES, count = count)
        }
        BoardError::Size { rows, columns } => tr!(
            "error-board-size",
            side = BoardSize::MAX_SIDE,
            most = BoardSize::MAX_PIECES,
            rows = rows,
            columns = columns
        ),
        BoardError::TooSmall {
            width,
            height,
            pieces,
        } => tr!(
            "error-too-small",
            width = width,
            height = height,
            pieces = pieces,
            side = crate::board_size::SMALLEST_PIECE
        ),
        BoardError::Picture(ref error) => picture(error),
    }
}

fn picture(error: &PictureError) -> String {
    match *error {
        PictureError::Empty => tr!("error-no-pixels"),
        PictureError::TooLarge { width, height } => tr!(
            "error-too-large",
            width = width,
            height = height,
            side = Picture::MAX_SIDE,
            megapixels = Picture::MAX_PIXELS / 1_000_000
        ),
        PictureError::WrongLength { .. } => tr!("error-unprocessed"),
    }
}

fn sort(error: &SortError) -> String {
    match *error {
        SortError::BadNumber(number) => tr!("error-row-number", number = number),
        SortError::WrongHeight { numbers, rows } => {
            tr!("error-row-count", numbers = numbers, rows = rows)
        }
    }
}

fn system(error: &io::Error) -> Option<String> {
    use io::ErrorKind::*;
    Some(match error.kind() {
        NotFound => tr!("error-not-found"),
        PermissionDenied => tr!("error-denied"),
        StorageFull | QuotaExceeded => tr!("error-disk-full"),
        ReadOnlyFilesystem => tr!("error-read-only"),
        IsADirectory => tr!("error-not-a-file"),
        NotADirectory => tr!("error-not-a-folder"),
        OutOfMemory => tr!("error-memory"),
        _ => return None,
    })
}

fn game_id(error: &ParseGameIdError) -> String {
    tr!(
        "error-game-id",
        text = error.text.escape_debug().to_string()
    )
}

fn needs_picture(_: &NeedsPictureError) -> String {
    tr!("error-needs-picture")
}
