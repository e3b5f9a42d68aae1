//! Which square pieces of a picture cannot be told apart.

use serde::{Deserialize, Serialize};

use crate::{BoardSize, Game, Mode, Picture, puzzle};

/// A piece is judged by this many patches each way, which evens out faint noise.
const PATCHES: usize = 5;
/// The most that a patch's red, green or blue may differ, of 255, unseen.
const UNSEEN: u8 = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Likeness {
    /// Pieces that look like another, yet do not fit in its place.
    pub(crate) deceptive: usize,
    /// Whether more than one piece in ten is a mere copy of another, and so takes no thought.
    pub(crate) is_blank: bool,
}

impl Likeness {
    /// Only the classic board has pieces of one shape, and the plates are drawn to differ all over.
    pub(crate) fn of(game: &Game) -> Self {
        match game.id().mode {
            Mode::Picture(size) => Self::measure(&game.to_picture(), size),
            _ => Self::default(),
        }
    }

    fn measure(picture: &Picture, size: BoardSize) -> Self {
        let looks = puzzle::looks(picture, size);
        let distinct = looks.iter().max().map_or(0, |&last| usize::from(last) + 1);
        let small = picture
            .resized(size.columns() * PATCHES, size.rows() * PATCHES)
            .expect("a board is within a picture's limits");
        let glimpses: Vec<Vec<u8>> = size
            .cells()
            .map(|cell| {
                let line = |row| {
                    &small.row(cell.row * PATCHES + row)[cell.column * PATCHES * 3..][..PATCHES * 3]
                };
                (0..PATCHES).flat_map(line).copied().collect()
            })
            .collect();
        let deceives = |one: usize, other: usize| {
            let mut patches = glimpses[one].iter().zip(&glimpses[other]);
            looks[one] != looks[other] && patches.all(|(a, b)| a.abs_diff(*b) <= UNSEEN)
        };
        let pieces = 0..size.pieces();
        Self {
            deceptive: pieces
                .clone()
                .filter(|&one| pieces.clone().any(|other| deceives(one, other)))
                .count(),
            is_blank: (size.pieces() - distinct) * 10 > size.pieces(),
        }
    }
}
