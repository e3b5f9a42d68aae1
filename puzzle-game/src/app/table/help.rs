//! The table's page of the help.

pub(in crate::app) const RULES: &str = "Bring true neighbours together, and they snap and move as one. \
    Join them all, anywhere on the table or in its frame. Keys act on what you hold, or else on the \
    selection, or else on the piece at the cursor.";

pub(in crate::app) const KEYS: &[(&str, &str)] = &[
    ("Drag, or Space", "Pick up and put down; Esc lets go"),
    (
        "Arrows or W A S D",
        "Move the cursor, and with Shift far; N jumps to the next piece",
    ),
    (
        "Drag the cloth, or X",
        "Select with a box; Shift and a click, or X, selects one piece",
    ),
    (
        "Wheel, + and -, F",
        "Zoom, or show all; drag with the right button, or on the minimap, to pan",
    ),
    ("Right click, Q and E", "Turn, if this jigsaw's pieces turn"),
    (
        "1 to 6",
        "Put away in a tray; Page Up and Page Down open the others",
    ),
    (
        "Comma, full stop, T, O",
        "Choose a piece of the open tray, take it, or tip them all out",
    ),
    ("M, C", "Spread loose pieces out, or sort them by colour"),
    (
        "B, G, P",
        "Show only the border, lay a guide in the frame, or peek at the picture",
    ),
];
