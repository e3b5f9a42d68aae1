//! The library and the commands, through their public faces.

mod adventure;
#[cfg(feature = "codecs")]
mod awkward_pictures;
mod bot;
#[cfg(feature = "codecs")]
mod codec;
#[cfg(feature = "app")]
mod commands;
mod halls;
mod pictures;
mod puzzle;
mod sorting;
mod stored;
mod table;

use proptest::test_runner::{Config, RngSeed};
use puzzle_game::{BoardSize, Picture};

fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

fn size(rows: usize, columns: usize) -> BoardSize {
    BoardSize::new(rows, columns).unwrap()
}

fn painted(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Picture {
    let rgb = (0..width * height)
        .flat_map(|index| colour(index / width, index % width))
        .collect();
    Picture::from_rgb(width, height, rgb).unwrap()
}

/// Up to 256 pixels a side, no two pixels are alike.
fn gradient(width: usize, height: usize) -> Picture {
    painted(width, height, |row, column| [row as u8, column as u8, 128])
}
