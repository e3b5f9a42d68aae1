//! Choosing how a picture is played: on which board, and in how many pieces.

use eframe::egui::{Key, Ui};

use super::source::Source;
use crate::app::input::keys::Press;
use crate::app::text::{tr, words};
use crate::app::widgets::dials::{Dial, Dials};
use crate::app::widgets::style::{GOLD, MUTED, TEXT, WARNING};
use crate::app::widgets::{self, Button, Entry, Menu};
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
        let boards = [None, Some(Turning::Upright), Some(Turning::Quarters)];
        let labels = boards.map(|table| tr!("cut-board", board = words::board(table)));
        let keys = [[Key::C], [Key::T], [Key::Q]];
        let button = |index: usize| {
            Button::new(&labels[index], &keys[index]).lit(self.table == boards[index])
        };
        if let Some(chosen) = Button::row(ui, press, (0..boards.len()).map(button)) {
            self.table = boards[chosen];
            ui.request_repaint();
        }
        widgets::text(
            ui,
            tr!("cut-board-note", board = words::board(self.table)),
            14.5,
            GOLD,
        );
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
                entries.push(Entry::new(
                    tr!("cut-other"),
                    tr!("cut-other-note", most = BoardSize::MAX_PIECES),
                ));
                let chosen = cuts.get(menu.show(ui, press, &entries)?).copied();
                if chosen.is_none() {
                    *self = Self::Typed(Dials::new([Dial::new(
                        tr!("cut-pieces"),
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
    widgets::text(
        ui,
        tr!("cut-type", most = BoardSize::MAX_PIECES),
        16.0,
        TEXT,
    );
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
        let (label, keys) = (tr!("cut-now", count = size.pieces()), [key]);
        if Button::new(&label, &keys)
            .highlighted(size == nearest)
            .wide(ui.available_width())
            .show(ui, press)
        {
            chosen = Some(size);
        }
        let (rows, columns) = (size.rows(), size.columns());
        let note = match source.art {
            // A plate is drawn afresh to any shape.
            Some(_) => tr!("cut-shape", rows = rows, columns = columns),
            None => tr!(
                "cut-cropped",
                rows = rows,
                columns = columns,
                percent = source.cropped_percent(size)
            ),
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
    tr!(
        "cut-grid",
        count = size.pieces(),
        rows = size.rows(),
        columns = size.columns()
    )
}

fn entry(cut: Cutting, size: Option<BoardSize>) -> Entry {
    let label = match cut {
        Cutting::About(pieces) => tr!("cut-about", count = pieces),
        Cutting::Classic => tr!("cut-classic"),
    };
    Entry {
        possible: size.is_some(),
        ..Entry::new(label, size.map_or(tr!("cut-too-small"), grid))
    }
}
