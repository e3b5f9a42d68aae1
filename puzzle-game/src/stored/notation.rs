//! Each move as a line of a save.

use crate::{Direction, Mark, Move, Piece, Position, Spot};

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
    let cell =
        |row: &str, column: &str| Some(Position::new(row.parse().ok()?, column.parse().ok()?));
    let spot = |x: &str, y: &str| Some(Spot::new(x.parse().ok()?, y.parse().ok()?));
    let piece = |number: &str| number.parse().ok().map(Piece);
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
