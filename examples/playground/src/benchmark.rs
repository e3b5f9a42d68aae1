//! Huge floors, each solved the quick way and then checked by a plain one.

use floor_solver::{Farthest, Floor, Solver, generate};
use wasm_bindgen::prelude::*;

use crate::clock::Clock;
use crate::{Fallible, Timing, for_page};

/// The plates need only the floor's bits, which are 32 MiB.
const PLATES_SIDE: usize = 16_384;
/// Maps take bytes, and must fit on a phone.
const MAP_SIDE: usize = 4096;
const DARK_SHARE: f64 = 0.1;

/// One job, done in two ways.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Benchmark {
    /// The rows of the floor, and its columns.
    pub side: usize,
    /// The library's way.
    pub quick: Timing,
    /// The plain way.
    pub plain: Timing,
    /// Whether their answers are the same.
    pub agrees: bool,
}

/// Takes some seconds, so call it in a worker.
///
/// # Errors
///
/// If memory runs out.
#[wasm_bindgen]
pub fn benchmark(seed: u32) -> Result<Vec<Benchmark>, JsError> {
    let jobs = [plates(PLATES_SIDE, seed.into()), map(MAP_SIDE, seed.into())];
    for_page(jobs.into_iter().collect())
}

fn plates(side: usize, seed: u64) -> Fallible<Benchmark> {
    let floor = generate::random(side, side, DARK_SHARE, seed)?;
    let (mut solver, mut clock) = (Solver::new(), Clock::default());
    // Browsers optimise code only once it has run for a while.
    for _ in 0..3 {
        solver.farthest(&floor)?;
    }
    let farthest = clock.time("plates", || solver.farthest(&floor).cloned())?;
    let flooded = clock.time("flood", || flood(&floor))?;
    Ok(compare(side, &clock, is_same(&farthest, &flooded)))
}

fn map(side: usize, seed: u64) -> Fallible<Benchmark> {
    let floor = generate::random(side, side, DARK_SHARE, seed)?;
    let (mut solver, mut clock) = (Solver::new(), Clock::default());
    for _ in 0..3 {
        solver.distances::<u8>(&floor)?;
    }
    let quick = clock.time("map", || solver.distances::<u8>(&floor))?;
    let plain = clock.time("search", || solver.bfs_distances::<u8>(&floor))?;
    Ok(compare(side, &clock, quick == plain))
}

fn compare(side: usize, clock: &Clock, agrees: bool) -> Benchmark {
    let [quick, plain] = [0, 1].map(|job| clock.timings[job].clone());
    Benchmark {
        side,
        quick,
        plain,
        agrees,
    }
}

/// The floor just before the dark, spreading a tile each round, covers the last of it.
struct Flooded {
    floor: Floor,
    rounds: u64,
}

/// The floor must have a dark tile, and rows of whole words.
fn flood(floor: &Floor) -> Fallible<Flooded> {
    let (rows, width) = (floor.rows(), floor.columns() / 64);
    let (mut floor, mut rounds) = (floor.clone(), 1);
    loop {
        let dark = floor.as_words();
        let mut spread = Vec::with_capacity(dark.len());
        for row in 0..rows {
            let near = [row.saturating_sub(1), row, (row + 1).min(rows - 1)];
            let merged = |word| {
                near.iter()
                    .fold(0, |all, row| all | dark[row * width + word])
            };
            let (mut left, mut here) = (0, merged(0));
            for next in 1..=width {
                let right = if next < width { merged(next) } else { 0 };
                spread.push(here | here << 1 | here >> 1 | left >> 63 | right << 63);
                (left, here) = (here, right);
            }
        }
        if spread.iter().all(|&word| word == u64::MAX) {
            return Ok(Flooded { floor, rounds });
        }
        (floor, rounds) = (
            Floor::from_words(rows, floor.columns(), spread)?,
            rounds + 1,
        );
    }
}

fn is_same(farthest: &Farthest, flooded: &Flooded) -> bool {
    farthest.distance() == Some(flooded.rounds) && farthest.tiles().eq(&flooded.floor.firm_tiles())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_takes_a_floors_own_plates_and_no_others() -> Fallible<()> {
        let floor = |seed| generate::random(50, 192, 0.01, seed);
        for seed in 0..20 {
            let flooded = flood(&floor(seed)?)?;
            assert!(is_same(&floor(seed)?.farthest(), &flooded));
            assert!(!is_same(&floor(seed + 1)?.farthest(), &flooded));
        }
        Ok(())
    }
}
