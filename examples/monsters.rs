//! Wolves chase rabbits while the floor breaks behind them, and no frame allocates.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use floor_solver::walk::{FleeMap, Moves, WalkMap, Walker};
use floor_solver::{Floor, Position, Tile, generate};
use piece_structures::{List, Queue};

const ROWS: usize = 18;
const COLUMNS: usize = 72;

/// Plays a hunt, animated on a terminal, and counts the allocations of its frames.
#[derive(Parser)]
struct Arguments {
    /// How many frames to play
    #[arg(long, default_value_t = 200)]
    frames: u32,
    /// Decides the cave
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Hunt {
    floor: Floor,
    wolves: List<Position, 3>,
    rabbits: List<Position, 6>,
    /// The broken tiles, oldest first.
    holes: Queue<Position, 40>,
    caught: u32,

    // Kept from frame to frame, so that their memory is reused.
    walker: Walker,
    to_rabbits: WalkMap,
    to_wolves: WalkMap,
    from_wolves: FleeMap,
}

impl Hunt {
    fn new(seed: u64) -> Result<Self> {
        // Keep only the largest region of some rubble, so that nobody starts walled in.
        let mut walker = Walker::new(Moves::Octile);
        let regions = walker.regions(&generate::random(ROWS, COLUMNS, 0.2, seed)?)?;
        let cave = regions.to_tile_set(regions.largest().context("the cave is solid rock")?)?;
        let mut dens = cave.iter().step_by(101);
        Ok(Self {
            wolves: dens.by_ref().take(3).collect(),
            rabbits: dens.take(6).collect(),
            floor: Floor::from(!cave),
            holes: Queue::new(),
            caught: 0,
            walker,
            to_rabbits: WalkMap::new(),
            to_wolves: WalkMap::new(),
            from_wolves: FleeMap::new(),
        })
    }

    /// One map leads every wolf to its nearest rabbit.
    fn chase(&mut self) -> Result<()> {
        let rabbits = self.rabbits.iter().copied();
        self.walker
            .distances_into(&self.floor, rabbits, None, &mut self.to_rabbits)?;
        for wolf in 0..self.wolves.len() {
            let from = self.wolves[wolf];
            // The map does not know of holes that other wolves have left in this frame.
            if let Some(to) = self.to_rabbits.step_toward(from)
                && self.floor.is_firm(to)
                && !self.wolves.contains(&to)
            {
                self.wolves[wolf] = to;
                self.break_tile(from)?;
            }
        }
        Ok(())
    }

    /// One map leads every rabbit away, and out of dead ends.
    fn flee(&mut self) -> Result<()> {
        let wolves = self.wolves.iter().copied();
        self.walker
            .distances_into(&self.floor, wolves, None, &mut self.to_wolves)?;
        self.walker
            .flee_map_into(&self.to_wolves, &mut self.from_wolves)?;
        for rabbit in 0..self.rabbits.len() {
            let from = self.rabbits[rabbit];
            if self.wolves.contains(&from) {
                // A new rabbit appears as far from the wolves as it can, on foot.
                self.caught += 1;
                self.rabbits[rabbit] = self.to_wolves.farthest().unwrap_or(from);
            } else if let Some(to) = self.from_wolves.step_away(from)
                && !self.rabbits.contains(&to)
            {
                self.rabbits[rabbit] = to;
            }
        }
        Ok(())
    }

    /// Breaks a tile that nobody stands on. The oldest hole mends to make room.
    fn break_tile(&mut self, tile: Position) -> Result<()> {
        if self.rabbits.contains(&tile) {
            return Ok(());
        }
        if self.holes.is_full()
            && let Some(oldest) = self.holes.pop_front()
        {
            self.floor.set(oldest, Tile::Firm)?;
        }
        self.floor.set(tile, Tile::Dark)?;
        Ok(self.holes.push_back(tile)?)
    }

    fn print(&self, frame: u32, in_colour: bool) {
        let mut screen = String::new();
        for row in 0..ROWS {
            for tile in (0..COLUMNS).map(|column| Position::new(row, column)) {
                let (symbol, colour) = match tile {
                    _ if self.wolves.contains(&tile) => ('W', "1;91"),
                    _ if self.rabbits.contains(&tile) => ('r', "1;92"),
                    _ if self.holes.contains(&tile) => ('~', "33"),
                    _ if self.floor.is_dark(tile) => ('#', "90"),
                    _ => (' ', "0"),
                };
                if in_colour {
                    screen += &format!("\x1b[{colour}m{symbol}\x1b[0m");
                } else {
                    screen.push(symbol);
                }
            }
            screen.push('\n');
        }
        println!("{screen}Frame {frame}. Rabbits caught: {}.", self.caught);
    }
}

fn main() -> Result<()> {
    let Arguments { frames, seed } = Arguments::parse();
    let animated = io::stdout().is_terminal();
    let mut hunt = Hunt::new(seed)?;
    println!("Wolves (W) chase rabbits (r) among rocks (#), and leave holes (~) that mend.\n");
    hunt.print(0, animated);

    let (mut first, mut later) = (0, 0);
    for frame in 1..=frames {
        let mut outcome = Ok(());
        let counted = allocation_counter::measure(|| {
            outcome = hunt.chase().and_then(|()| hunt.flee());
        });
        outcome?;
        *(if frame == 1 { &mut first } else { &mut later }) += counted.count_total;

        if animated {
            thread::sleep(Duration::from_millis(80));
            print!("\x1b[{}A", ROWS + 1);
            hunt.print(frame, true);
        } else if frame == frames {
            println!();
            hunt.print(frame, false);
        }
    }
    println!("\nAllocations: {first} in the first frame, and {later} in all the rest.");
    Ok(())
}
