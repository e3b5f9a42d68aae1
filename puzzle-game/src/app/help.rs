//! The rules and keys, inside the game.

use eframe::egui::{Grid, Key, Ui};

use super::keys::{self, Press};
use super::paint::{GOLD, TEXT};
use super::widgets::{self, Button};
use crate::Room;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Adventure,
    Temple,
    Puzzle,
    Riddle,
    Pictures,
    Table,
}

struct Page {
    topic: Topic,
    name: &'static str,
    rules: &'static str,
    keys: &'static [(&'static str, &'static str)],
}

const PAGES: [Page; 6] = [
    Page {
        topic: Topic::Adventure,
        name: "Adventure",
        rules: "Each of the five levels has three parts. Find a plate under the temple's floor. It comes up in pieces, so put it \
            together. Then read the legend on its back, which gives the size of the next plate and so opens the next door.\n\n\
            Your score is your time, plus 15 seconds for each hint and a minute for each fall or wrong answer. Only your first \
            attempt at a game is ranked. The clock stops after a minute without input, and the room is then hidden. Each game \
            saves itself as you play, and stays among the saved games until you win it or delete it.",
        keys: &[
            (
                "U or Ctrl+Z",
                "Undo. A fall, an answer and a finished room are final",
            ),
            ("R or Ctrl+Y", "Redo"),
            ("H", "Take a hint"),
            ("F9", "Pause"),
            ("? or F10", "Show this help"),
            ("End, L or Esc", "Leave; you can continue later"),
        ],
    },
    Page {
        topic: Topic::Temple,
        name: "Temple",
        rules: "Dark tiles break. One firm tile hides the plate, and the proverb in your father's diary says which. If you \
            cannot work it out, a hint puts it into plain words.\n\nChisel anywhere else and you fall. You are then shown \
            where the plate lay, and given a new floor.",
        keys: &[
            ("Arrows or W A S D", "Step up, left, down or right"),
            (
                "Q E Z C",
                "Step diagonally; the number pad steps all eight ways",
            ),
            (
                "Click",
                "Step to a neighbour, or walk safely to a firm tile",
            ),
            (
                "Space or 5",
                "Chisel the tile under you; so does a right click on it",
            ),
            (
                "P",
                "Take up the pencil, which the keys then move; Space marks its tile",
            ),
            (
                "Right click",
                "Mark any other tile with a cross, then a ring, then nothing",
            ),
            (
                "H",
                "Have the proverb explained, and learn how good your tile is",
            ),
        ],
    },
    Page {
        topic: Topic::Puzzle,
        name: "Puzzle",
        rules: "Move every piece from the tray to its place on the board. The tray is a ring, and its head is framed in red. \
            Pieces that look exactly alike can stand in for each other.",
        keys: &[
            ("Arrows or W A S D", "Move the red cursor"),
            (
                "F1 or Q, F2 or E",
                "Go to the next or previous piece; Page Up and Page Down go by ten",
            ),
            (
                "Insert, I or Space",
                "Put the tray's head in the cursor's cell, if it is empty",
            ),
            (
                "Delete, X or Backspace",
                "Take the cell's piece out, to the head of the tray",
            ),
            ("Drag", "Carry a piece between the tray and any cell"),
            (
                "Click",
                "On the tray, make a piece the head; on an empty cell, insert it",
            ),
            ("Right click", "Take a piece out"),
            ("T", "See the whole tray, and choose any piece"),
            (
                "Wheel, + and -",
                "Scroll the tray or zoom the board; drag with the right button to pan",
            ),
            (
                "P",
                "Show the whole picture; so does pointing at the preview",
            ),
            ("N", "Start again"),
        ],
    },
    Page {
        topic: Topic::Riddle,
        name: "Riddle",
        rules: "The legend gives a few facts about the next plate, and exactly one grid fits them all. Give its rows and columns.\n\n\
            Pieces = rows × columns. Border pieces touch an edge, and the others are inside, so inside = (rows - 2) × \
            (columns - 2). The aspect ratio is columns ÷ rows. A portrait plate is taller than wide, and a landscape \
            one wider than tall.",
        keys: &[
            ("Digits, Backspace", "Type a number"),
            ("Up and Down", "Raise or lower it"),
            ("Left, Right or Tab", "Change between rows and columns"),
            ("Enter", "Try the door"),
        ],
    },
    Page {
        topic: Topic::Pictures,
        name: "Pictures",
        rules: "Play one of the six plates, or any PNG, JPEG, BMP, GIF or WebP picture: choose it from the menu, or drop its \
            file on the window. Cut it into 4 to 4,096 pieces, as squares for the classic board or as a jigsaw for the table.\n\n\
            A scrambled picture has its rows of pixels out of order. It must be sorted before it can be played: pick a method \
            and watch it work. You can scramble any picture, and save a copy to send to a friend.",
        keys: &[
            ("1 to 5", "Load, view, sort, play or quit"),
            ("S, E", "Scramble the picture; save a scrambled copy"),
            (
                "C, T or Q",
                "When cutting: the classic board, the table, or the table with quarter turns",
            ),
            ("Esc", "Go back"),
        ],
    },
    Page {
        topic: Topic::Table,
        name: "Table",
        rules: super::table::RULES,
        keys: super::table::KEYS,
    },
];

impl Topic {
    pub(super) fn of(room: &Room) -> Self {
        match room {
            Room::Temple(_) => Self::Temple,
            Room::Puzzle(_) => Self::Puzzle,
            Room::Riddle(_) => Self::Riddle,
            Room::Table(_) => Self::Table,
            _ => Self::Adventure,
        }
    }
}

pub(super) fn show(ui: &mut Ui, press: &mut Press, topic: &mut Topic) {
    // The same height on every page, so that the tabs stay under the pointer.
    let top = ui.cursor().top();
    widgets::heading(ui, "How to play", 22.0);
    let turn = usize::from(press.take(&[Key::ArrowRight]))
        + (PAGES.len() - 1) * usize::from(press.take(&[Key::ArrowLeft]));
    let page = &PAGES[(*topic as usize + turn) % PAGES.len()];
    *topic = page.topic;
    ui.horizontal(|ui| {
        for (index, tab) in PAGES.iter().enumerate() {
            let key = keys::digit_key(index + 1);
            let button = Button::new(tab.name, key.as_slice());
            if (if tab.topic == page.topic {
                button.primary()
            } else {
                button
            })
            .show(ui, press)
            {
                *topic = tab.topic;
            }
        }
    });
    ui.add_space(8.0);
    widgets::text(ui, page.rules, 16.5, TEXT);
    widgets::rule(ui);
    Grid::new(page.name).spacing([24.0, 7.0]).show(ui, |ui| {
        for (keys, effect) in page.keys {
            widgets::text(ui, *keys, 15.5, GOLD);
            widgets::text(ui, *effect, 15.5, TEXT);
            ui.end_row();
        }
    });
    ui.add_space((top + 446.0 - ui.cursor().top()).max(0.0));
}
