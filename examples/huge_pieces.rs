//! Assembles a picture from pieces of 30 KB each, on a stack too small to hold them all.

use std::thread;

use anyhow::Result;
use piece_structures::{HeapList, HeapQueue, HeapStack};

const ROWS: usize = 7;
const COLUMNS: usize = 8;
const PIECES: usize = ROWS * COLUMNS;
/// A piece's side in pixels.
const SIDE: usize = 100;
/// As much as the main thread has on Windows.
const STACK_KIB: usize = 1024;

/// The pixels are in the piece itself, not behind a pointer.
#[derive(Clone, PartialEq)]
struct Piece {
    number: usize,
    pixels: [[[u8; 3]; SIDE]; SIDE],
}

impl Piece {
    /// Cuts a piece from a picture of rings.
    fn cut(number: usize) -> Self {
        let (top, left) = (number / COLUMNS * SIDE, number % COLUMNS * SIDE);
        let mut pixels = [[[0; 3]; SIDE]; SIDE];
        for (y, row) in pixels.iter_mut().enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let down = (top + y).abs_diff(ROWS * SIDE / 2);
                let across = (left + x).abs_diff(COLUMNS * SIDE / 2);
                let radius = (down * down + across * across).isqrt();
                *pixel = [((radius % 256).abs_diff(128) * 255 / 128) as u8; 3];
            }
        }
        Self { number, pixels }
    }
}

fn main() -> Result<()> {
    let thread = thread::Builder::new().stack_size(STACK_KIB * 1024);
    thread.spawn(assemble)?.join().expect("the thread panicked")
}

fn assemble() -> Result<()> {
    // 23 and 56 share no factor, so this deals each piece once.
    let mut tray: HeapQueue<Piece> = (0..PIECES).map(|n| Piece::cut(n * 23 % PIECES)).collect();
    let mut board: HeapStack<HeapList<Piece>> = HeapStack::with_capacity(ROWS);
    println!(
        "{PIECES} pieces take {} KiB. The stack has {STACK_KIB} KiB, and the tray uses {} bytes of it.\n",
        PIECES * size_of::<Piece>() / 1024,
        size_of_val(&tray)
    );
    let dealt = tray.clone();

    // The tray is a ring: turn it until the next piece is at its head.
    let mut turns = 0;
    for row in 0..ROWS {
        let mut pieces = HeapList::with_capacity(COLUMNS);
        while !pieces.is_full() {
            if tray[0].number == row * COLUMNS + pieces.len() {
                pieces.extend(tray.pop_front());
            } else {
                tray.rotate_left(1);
                turns += 1;
            }
        }
        board.push(pieces)?;
    }

    println!("{:36}The board, after {turns} turns", "The tray, as dealt");
    for (row, pieces) in board.iter().enumerate() {
        for y in [SIDE / 4, SIDE * 3 / 4] {
            let before = dealt.iter().skip(row * COLUMNS).take(COLUMNS);
            println!("{}    {}", shades(before, y), shades(pieces.iter(), y));
        }
    }

    // A full container hands the piece back, so that it is never lost.
    if let Err(full) = board[0].push(Piece::cut(0)) {
        println!("\nOne piece too many: {full}.");
        tray.push_back(full.into_inner())?;
    }
    println!("Pieces back in the tray: {}.", tray.len());
    Ok(())
}

/// One row of pixels across some pieces, as four characters a piece.
fn shades<'a>(pieces: impl Iterator<Item = &'a Piece>, y: usize) -> String {
    let pixels = pieces.flat_map(|piece| piece.pixels[y].iter().skip(SIDE / 8).step_by(SIDE / 4));
    let shade = |[red, ..]: &[u8; 3]| [' ', '░', '▒', '▓', '█'][usize::from(*red) * 5 / 256];
    pixels.map(shade).collect()
}
