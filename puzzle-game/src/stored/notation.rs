//! The lines of a save: its moves, its hints, and how its table is set.

use crate::{Direction, Mark, Move, Piece, Position, Spot};
use crate::{game::LastHint, table::Placing};

/// In the order of [`Direction::ALL`].
const COMPASS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

pub(super) fn write(action: Move) -> String {
    let cell = |at: Position| format!("{} {}", at.row, at.column);
    match action {
        Move::Step(direction) => format!("step {}", COMPASS[direction as usize]),
        Move::Chisel => "chisel".into(),
        Move::Mark {
            tile,
            mark: Some(Mark::Cross),
        } => format!("cross {}", cell(tile)),
        Move::Mark {
            tile,
            mark: Some(Mark::Ring),
        } => format!("ring {}", cell(tile)),
        Move::Mark { tile, mark: None } => format!("unmark {}", cell(tile)),
        Move::RotateLeft(steps) => format!("left {steps}"),
        Move::RotateRight(steps) => format!("right {steps}"),
        Move::Insert(at) => format!("insert {}", cell(at)),
        Move::Delete(at) => format!("delete {}", cell(at)),
        Move::Place { slot, cell: at } => format!("place {slot} {}", cell(at)),
        Move::Swap { from, to } => format!("swap {} {}", cell(from), cell(to)),
        Move::Restart => "restart".into(),
        Move::Answer { rows, columns } => format!("answer {rows} {columns}"),
        Move::Continue => "continue".into(),
        Move::Slide { piece, to } => format!("slide {} {} {}", piece.number(), to.x, to.y),
        Move::Lay { piece, to } => format!("lay {} {} {}", piece.number(), to.x, to.y),
        Move::Turn { piece, quarters } => format!("turn {} {quarters}", piece.number()),
        Move::PutAway { piece, tray } => format!("away {} {tray}", piece.number()),
    }
}

pub(super) fn read(words: &[&str]) -> Option<Move> {
    let spot = |x: &str, y: &str| Some(Spot::new(x.parse().ok()?, y.parse().ok()?));

    let mark = |tile, mark| Move::Mark { tile, mark };
    Some(match *words {
        ["step", way] => Move::Step(Direction::ALL[COMPASS.iter().position(|&name| name == way)?]),
        ["chisel"] => Move::Chisel,
        ["cross", row, column] => mark(cell(row, column)?, Some(Mark::Cross)),
        ["ring", row, column] => mark(cell(row, column)?, Some(Mark::Ring)),
        ["unmark", row, column] => mark(cell(row, column)?, None),
        ["left", steps] => Move::RotateLeft(steps.parse().ok()?),
        ["right", steps] => Move::RotateRight(steps.parse().ok()?),
        ["insert", row, column] => Move::Insert(cell(row, column)?),
        ["delete", row, column] => Move::Delete(cell(row, column)?),
        ["place", slot, row, column] => Move::Place {
            slot: slot.parse().ok()?,
            cell: cell(row, column)?,
        },
        ["swap", row, column, to_row, to_column] => Move::Swap {
            from: cell(row, column)?,
            to: cell(to_row, to_column)?,
        },
        ["restart"] => Move::Restart,
        ["answer", rows, columns] => Move::Answer {
            rows: rows.parse().ok()?,
            columns: columns.parse().ok()?,
        },
        ["continue"] => Move::Continue,
        ["slide", number, x, y] => Move::Slide {
            piece: piece(number)?,
            to: spot(x, y)?,
        },
        ["lay", number, x, y] => Move::Lay {
            piece: piece(number)?,
            to: spot(x, y)?,
        },
        ["turn", number, quarters] => Move::Turn {
            piece: piece(number)?,
            quarters: quarters.parse().ok()?,
        },
        ["away", number, tray] => Move::PutAway {
            piece: piece(number)?,
            tray: tray.parse().ok()?,
        },
        _ => return None,
    })
}

/// What follows the count of hints.
pub(super) fn write_hint(hint: LastHint) -> String {
    match hint {
        LastHint::OfRoom => " room".into(),
        LastHint::Insert(at) => format!(" {}", write(Move::Insert(at))),
        LastHint::Delete(at) => format!(" {}", write(Move::Delete(at))),
        LastHint::Join(one, other) => format!(" join {} {}", one.number(), other.number()),
    }
}

pub(super) fn read_hints(words: &[&str]) -> Option<(u32, Option<LastHint>)> {
    let ["hints", count, last @ ..] = words else {
        return None;
    };
    let last = match *last {
        [] => None,
        ["room"] => Some(LastHint::OfRoom),
        ["insert", row, column] => Some(LastHint::Insert(cell(row, column)?)),
        ["delete", row, column] => Some(LastHint::Delete(cell(row, column)?)),
        ["join", one, other] => Some(LastHint::Join(piece(one)?, piece(other)?)),
        _ => return None,
    };
    Some((count.parse().ok()?, last))
}

pub(super) fn write_placing(placing: Placing) -> String {
    match placing {
        Placing::Join(one, other) => format!("set join {} {}", one.number(), other.number()),
        Placing::Move(action) => format!("set {}", write(action)),
        Placing::Count(moves) => format!("set moves {moves}"),
    }
}

/// What follows `set`.
pub(super) fn read_placing(words: &[&str]) -> Option<Placing> {
    match *words {
        ["join", one, other] => Some(Placing::Join(piece(one)?, piece(other)?)),
        // Half the range, which leaves room to count on.
        ["moves", count] => count
            .parse::<i32>()
            .ok()?
            .try_into()
            .ok()
            .map(Placing::Count),
        _ => read(words).map(Placing::Move),
    }
}

fn cell(row: &str, column: &str) -> Option<Position> {
    Some(Position::new(row.parse().ok()?, column.parse().ok()?))
}

fn piece(number: &str) -> Option<Piece> {
    number.parse().ok().map(Piece)
}
