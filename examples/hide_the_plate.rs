//! Hides a plate under the firm tile that is farthest from every dark one.

use anyhow::Result;
use clap::Parser;
use floor_solver::generate::{self, FairOptions};
use floor_solver::walk::{Moves, Walker};
use floor_solver::{Farthest, Floor, Position};

const DRAWN_BY_HAND: &str = "5 15
    -----#-------#-
    -#-------#-----
    ---#--------#--
    ---#-----------
    #---------##---";

/// Finds where the plate lies on two floors: one drawn by hand, and one generated for play.
#[derive(Parser)]
struct Arguments {
    /// Decides the generated floor
    #[arg(long, default_value_t = 7)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { seed } = Arguments::parse();

    println!("On any floor, several tiles may tie for the plate (O).\n");
    show(&DRAWN_BY_HAND.parse()?, &[])?;

    println!("\nA fair floor has just one, and a way to it (*) from the entrance.\n");
    let fair = generate::fair(9, 15, FairOptions::new().with_least_distance(3), seed)?;
    let route = Walker::new(Moves::King).route(&fair.floor, fair.entrance, fair.plate)?;
    let route = route.expect("a fair floor's plate can be reached");
    show(&fair.floor, route.tiles())
}

/// Prints the floor beside each tile's distance from danger.
fn show(floor: &Floor, route: &[Position]) -> Result<()> {
    let Farthest::Found(plates) = floor.farthest() else {
        println!("This floor is all firm or all dark, so it hides nothing.");
        return Ok(());
    };
    let distances = floor.distances::<u8>()?;

    for row in 0..floor.rows() {
        let (mut tiles, mut numbers) = (String::new(), String::new());
        for tile in (0..floor.columns()).map(|column| Position::new(row, column)) {
            tiles += match tile {
                _ if plates.contains(tile) => " O",
                _ if route.contains(&tile) => " *",
                _ if floor.is_dark(tile) => " #",
                _ => " -",
            };
            numbers += &match distances[tile] {
                0 => " #".to_owned(),
                distance => format!("{distance:2}"),
            };
        }
        println!(" {tiles}    {numbers}");
    }
    println!(
        "\nPlate tiles: {}, at distance {}. The first is at {}.",
        plates.count(),
        plates.distance(),
        plates.first()
    );
    Ok(())
}
