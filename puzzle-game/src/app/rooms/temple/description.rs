//! The temple in words: its outcomes, and its tiles for a screen reader.

use eframe::egui::Ui;

use super::hall::Hall;
use super::input::{mark_on, neighbour};
use crate::app::rooms::panel::Outcome;
use crate::app::rooms::round::Round;
use crate::app::text::{tr, words};
use crate::app::widgets;
use crate::{Art, Direction, Fall, Mark, Position, Search, Temple};

pub(super) fn outcome(round: &Round, temple: &Temple) -> Option<Outcome> {
    let steps = |tile: Option<Position>| tile.and_then(|it| temple.distance(it)).unwrap_or(0);
    match temple.search() {
        Search::Underway => None,
        Search::Fallen(fall) => {
            let cause = match fall {
                Fall::DarkTile => tr!("temple-dark-broke"),
                Fall::WrongTile => tr!("temple-wrong-tile", count = steps(Some(temple.explorer()))),
            };
            Some(Outcome {
                title: tr!("temple-fell"),
                text: tr!(
                    "temple-plate-lay",
                    cause = cause,
                    count = steps(temple.plate())
                ),
                onward: tr!("temple-new-floor"),
            })
        }
        Search::Found => Some(Outcome {
            title: match round.game.art() {
                Some(Art::Lion) => tr!("temple-lion"),
                art => words::plate_name(art),
            },
            text: tr!("temple-found"),
            onward: tr!("temple-mend"),
        }),
    }
}

/// Names every tile, and says where the explorer or the pencil is and what lies around.
pub(super) fn describe(ui: &Ui, temple: &Temple, hall: &Hall, focus: Position) {
    let floor = temple.floor();
    for row in 0..floor.rows() {
        for tile in (0..floor.columns()).map(|column| Position::new(row, column)) {
            widgets::describe(ui, hall.rect(tile), &name(temple, hall, tile));
        }
    }
    let is_dark = |way: &Direction| {
        neighbour(temple, focus, hall.on_floor(*way)).is_some_and(|it| floor.is_dark(it))
    };
    let dark: Vec<String> = Direction::ALL
        .into_iter()
        .filter(is_dark)
        .map(super::controls::name)
        .collect();
    let (tile, ways) = (name(temple, hall, focus), dark.join(", "));
    widgets::announce(
        ui,
        &tr!(
            "temple-around",
            tile = tile,
            count = dark.len(),
            ways = ways
        ),
    );
}

fn name(temple: &Temple, hall: &Hall, tile: Position) -> String {
    let seen = hall.as_seen(tile);
    let ground = if temple.floor().is_dark(tile) {
        "dark"
    } else {
        "firm"
    };
    let mark = match mark_on(temple, tile) {
        None => "none",
        Some(Mark::Cross) => "cross",
        Some(Mark::Ring) => "ring",
    };
    tr!(
        "temple-tile",
        row = seen.row + 1,
        column = seen.column + 1,
        ground = ground,
        mark = mark
    )
}
