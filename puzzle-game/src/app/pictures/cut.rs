//! Choosing how a picture is played: on which board, and in how many pieces.

use eframe::egui::{Key, Ui};

use super::source::Source;
use crate::app::dials::{Dial, Dials};
use crate::app::keys::Press;
use crate::app::paint::{GOLD, MUTED, TEXT, WARNING};
use crate::app::widgets::{self, Button, Entry, Menu};
use crate::app::words;
use crate::{BoardError, BoardSize, Cutting, Mode, Turning};

const PIECE_COUNTS: [usize; 6] = [12, 30, 100, 300, 500, 1000];
const MOST_CROPPED_PERCENT: usize = 50;

#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub(crate) cutting: Cutting,
    /// `None` is the classic board.
    pub(crate) table: Option<Turning>,
}

impl Cut {
    pub(super) fn mode(self, source: &Source, size: BoardSize) -> Mode {
        match (source.art, self.table) {
            (Some(art), None) => Mode::Art(art, size),
            (Some(art), Some(turning)) => Mode::ArtTable(art, size, turning),
            (None, None) => Mode::Picture(size),
            (None, Some(turning)) => Mode::PictureTable(size, turning),
        }
    }

    pub(super) fn show_boards(&mut self, ui: &mut Ui, press: &mut Press) {
        let boards = [
            (
                "Classic",
                Key::C,
                None,
                "Square pieces, from a tray into a grid",
            ),
            (
                "Table",
                Key::T,
                Some(Turning::Upright),
                "Interlocking pieces, loose on a table",
            ),
            (
                "Turned",
                Key::Q,
                Some(Turning::Quarters),
                "On the table, and each piece may need quarter turns",
            ),
        ];
        ui.horizontal(|ui| {
            for (label, key, table, _) in boards {
                if Button::new(label, &[key])
                    .width(121.0)
                    .lit(self.table == table)
                    .show(ui, press)
                {
                    self.table = table;
                    ui.request_repaint();
                }
            }
        });
        for (.., note) in boards.into_iter().filter(|board| board.2 == self.table) {
            widgets::text(ui, note, 14.5, GOLD);
        }
    }
}

pub(super) enum Count {
    Listed(Menu),
    Typed(Dials<1>),
}

impl Count {
    /// Returns the player's choice. `usual` comes first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        source: &Source,
        usual: Cutting,
    ) -> Option<Result<BoardSize, BoardError>> {
        match self {
            Self::Listed(menu) => {
                let offered = [Cutting::Classic]
                    .into_iter()
                    .chain(PIECE_COUNTS.map(Cutting::About));
                let cuts: Vec<Cutting> = [usual]
                    .into_iter()
                    .chain(offered.filter(|&cut| cut != usual))
                    .collect();
                let mut entries: Vec<Entry> = cuts
                    .iter()
                    .map(|&cut| entry(cut, source.board_size(cut).ok()))
                    .collect();
                entries.push(Entry::new("Another number", "Any from 4 to 4,096"));
                let chosen = cuts.get(menu.show(ui, press, &entries)?).copied();
                if chosen.is_none() {
                    *self = Self::Typed(Dials::new([Dial::new(
                        "pieces",
                        4..=BoardSize::MAX_PIECES,
                        200,
                    )]));
                    ui.request_repaint();
                }
                chosen.map(|cutting| source.board_size(cutting))
            }
            Self::Typed(dials) => typed(ui, press, dials, source).map(Ok),
        }
    }
}

fn typed(
    ui: &mut Ui,
    press: &mut Press,
    dials: &mut Dials<1>,
    source: &Source,
) -> Option<BoardSize> {
    ui.add_space(8.0);
    widgets::text(ui, "Type any number from 4 to 4,096.", 16.0, TEXT);
    dials.show(ui, press, true);
    let [pieces] = dials.values();
    let nearest = match source.board_size(Cutting::About(pieces)) {
        Ok(size) => size,
        Err(error) => {
            widgets::text(ui, words::sentence(error), 16.0, WARNING);
            return None;
        }
    };
    let exact = exactly(pieces, source).filter(|_| nearest.pieces() != pieces);
    let mut chosen = None;
    for (size, key) in [(nearest, Key::Enter)]
        .into_iter()
        .chain(exact.zip(Some(Key::E)))
    {
        let (label, keys) = (
            format!("Cut {}", words::counted(size.pieces(), "piece")),
            [key],
        );
        if Button::new(&label, &keys)
            .lit(size == nearest)
            .wide(ui.available_width())
            .show(ui, press)
        {
            chosen = Some(size);
        }
        let shape = format!("{} rows and {} columns", size.rows(), size.columns());
        let note = match source.cropped_percent(size) {
            // A plate is drawn afresh to any shape.
            _ if source.art.is_some() => shape,
            0 => format!("{shape}, with nothing cropped"),
            lost => format!("{shape}, with {lost}% of the picture cropped"),
        };
        widgets::text(ui, note, 14.5, MUTED);
        ui.add_space(6.0);
    }
    chosen
}

/// The grid of just this many square pieces that crops least, unless even that spoils the picture.
fn exactly(pieces: usize, source: &Source) -> Option<BoardSize> {
    let rows = (2..=BoardSize::MAX_SIDE).filter(|&rows| pieces.is_multiple_of(rows));
    rows.flat_map(|rows| BoardSize::new(rows, pieces / rows))
        .filter(|&size| source.cropped_percent(size) <= MOST_CROPPED_PERCENT)
        .min_by_key(|&size| source.cropped_percent(size))
}

fn grid(size: BoardSize) -> String {
    format!(
        "{}, in {} rows and {} columns",
        words::counted(size.pieces(), "piece"),
        size.rows(),
        size.columns()
    )
}

fn entry(cut: Cutting, size: Option<BoardSize>) -> Entry {
    let label = match cut {
        Cutting::About(pieces) => format!("About {}", words::grouped(pieces as u64)),
        Cutting::Classic => "The classic cut".into(),
    };
    Entry {
        possible: size.is_some(),
        ..Entry::new(
            label,
            size.map_or("The picture is too small for this".into(), grid),
        )
    }
}
