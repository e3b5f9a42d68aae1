//! What the classic board's screen remembers between frames.

use super::whole_tray::WholeTray;
use crate::Position;
use crate::app::rooms::lens::Lens;

#[derive(Default)]
pub(crate) struct View {
    pub(super) cursor: Position,
    pub(super) lens: Lens,
    pub(super) drag: Option<Drag>,
    /// Whether the whole picture covers the board.
    pub(super) peeking: bool,
    /// Wheel movement that has not yet added up to a turn of the tray.
    pub(super) wheel: f32,
    pub(super) whole_tray: Option<WholeTray>,
}

/// Where a piece lies.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Cell(Position),
    Slot(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    Piece(Spot),
    /// A finger has rested on this piece, and takes it out unless it goes on to another cell.
    Held(Position),
    /// A swipe along the tray, which was last turned at this `x`.
    Tray(f32),
    View,
}
