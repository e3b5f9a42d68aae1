use std::io::{self, BufWriter, Write};

use clap::{ArgGroup, Args};
use floor_solver::walk::{MapOptions, Moves, WalkMap, Walker};
use floor_solver::{Floor, Position};
use serde::{Serialize, Serializer};

use crate::failure::{self, Failure};
use crate::ground::{self, GroundOptions};
use crate::{json, output, values};

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("sources").required(true)), after_help = "\
Prints each tile's cost, with # for a dark tile and - for one that is cut off or out of range. Dark
sources are passed over.

Examples:
  floor-solver map temple.txt --from 0,0
  floor-solver map marsh.txt --from 4,4 --range 6.5 --moves octile --costs marsh.csv
  floor-solver map keep.txt --to 0,0 --to 9,9 --unit 2x2 --json
  floor-solver map world.txt --from 3,3 --moves hex-odd-r --edges wrap-columns --steps portals.csv")]
pub(crate) struct Map {
    /// Measure the walk from this row and column to each tile; repeat it for several sources
    #[arg(long, value_name = "R,C", value_parser = values::position, group = "sources")]
    from: Vec<Position>,
    /// Measure the walk from each tile to this row and column; repeat it for several sources
    #[arg(long, value_name = "R,C", value_parser = values::position, group = "sources")]
    to: Vec<Position>,
    /// Leave out the tiles that cost more than this
    #[arg(long, value_name = "COST", value_parser = values::range)]
    range: Option<f64>,
    /// Print {"costs"}, as rows of numbers with null for a tile that has none
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    ground: GroundOptions,
}

#[derive(Serialize)]
struct Answer<'a> {
    costs: Rows<'a>,
}

struct Rows<'a>(&'a WalkMap);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The map's √2 is good to six figures, and more would only be noise.
        let cost = |row, column| {
            self.0
                .cost(Position::new(row, column))
                .map(|cost| (cost * 1e5).round() / 1e5)
        };
        let row = |row| {
            (0..self.0.columns())
                .map(|column| cost(row, column))
                .collect::<Vec<_>>()
        };
        serializer.collect_seq((0..self.0.rows()).map(row))
    }
}

pub(crate) fn run(arguments: &Map) -> Result<(), Failure> {
    let ground = arguments
        .ground
        .prepare(arguments.ground.read(Moves::King, None)?)?;
    let options = arguments
        .range
        .into_iter()
        .fold(MapOptions::new(), MapOptions::with_range);
    let (sources, options) = match arguments.from.is_empty() {
        true => (&arguments.to, options.toward_sources()),
        false => (&arguments.from, options.away_from_sources()),
    };
    let map = Walker::new(ground.moves()).map(&ground, sources.iter().copied(), &options)?;
    output::to_stdout(|out| match arguments.json {
        true => json::write(out, &Answer { costs: Rows(&map) }),
        false => draw(
            out,
            ground.floor(),
            &map,
            usize::from(ground.moves() == Moves::Octile),
        ),
    })?;
    for reason in sources
        .iter()
        .filter_map(|&source| ground::why_not(&ground, source))
    {
        failure::tell(format_args!("a source was passed over: {reason}"));
    }
    Ok(())
}

fn draw(out: &mut dyn Write, floor: &Floor, map: &WalkMap, decimals: usize) -> io::Result<()> {
    let greatest = map
        .farthest()
        .and_then(|tile| map.cost(tile))
        .unwrap_or(0.0);
    let (width, mut out) = (format!("{greatest:.decimals$}").len(), BufWriter::new(out));
    for row in 0..floor.rows() {
        for column in 0..floor.columns() {
            let (tile, width) = (Position::new(row, column), width + usize::from(column > 0));
            match map.cost(tile) {
                Some(cost) if decimals == 0 => write!(out, "{:width$}", cost as u64)?,
                Some(cost) => write!(out, "{cost:width$.decimals$}")?,
                None => write!(
                    out,
                    "{:>width$}",
                    if floor.is_dark(tile) { '#' } else { '-' }
                )?,
            }
        }
        writeln!(out)?;
    }
    out.flush()
}
