//! The command line, and the floors that it asks for.

use std::ffi::OsString;
use std::path::PathBuf;

use benches::solver::shapes::Shape;
use clap::{Parser, value_parser};

use crate::library::MAPS_UP_TO;

/// The shapes that are measured on the smallest and the largest floors too.
pub(crate) const KEY_SHAPES: [Shape; 3] = [Shape::TYPICAL, Shape::Corner, Shape::Lattice];

const QUICK_SHAPES: [Shape; 7] = [
    Shape::TYPICAL,
    Shape::Random(0.1),
    Shape::Corner,
    Shape::Lattice,
    Shape::Caves,
    Shape::Maze,
    Shape::City,
];

/// Times floor-solver beside its rivals, checks that the answers agree, and draws a chart.
#[derive(Debug, Parser)]
#[command(after_help = "\
Examples:
  cargo compare --quick
  cargo compare arena.map mask.png
  cargo compare --sides 16384 --shapes corner,lattice --no-rivals

OpenCV, edt and SciPy take part if `python3` (or $PYTHON) has them:
  python3 -m pip install numpy opencv-python-headless edt scipy")]
pub(crate) struct Options {
    /// Your own floors, in place of ours. A level that needs options to be read, such as
    /// --firm-chars, goes through `floor-solver convert` first
    #[arg(value_name = "FILE", conflicts_with_all = ["quick", "sides", "shapes", "columns"])]
    pub(crate) files: Vec<PathBuf>,
    /// Seven shapes up to 2048 × 2048. The full run takes about an hour
    #[arg(long, conflicts_with = "sides")]
    quick: bool,
    /// The floors' sides [default: 64,256,4096,16384,65536]
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u32).range(8..=65536))]
    sides: Vec<u32>,
    /// Only the shapes whose names hold one of these words
    #[arg(long, value_delimiter = ',')]
    shapes: Vec<String>,
    /// Only narrow floors, of so many columns
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u8).range(1..), conflicts_with = "shapes")]
    columns: Vec<u8>,
    /// Time floor-solver's library alone
    #[arg(long)]
    pub(crate) no_rivals: bool,
    /// Where to draw the chart
    #[arg(long, value_name = "FILE.svg", default_value = "target/compare.svg")]
    pub(crate) chart: PathBuf,
    /// Keep the measurements in this file, and skip the floors that it already has
    #[arg(long, value_name = "FILE.jsonl")]
    pub(crate) resume: Option<PathBuf>,
    /// Runs a command and reports its peak memory; see `program::peak`
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    pub(crate) peak_of: Vec<OsString>,
}

impl Options {
    /// Each floor's side and shape.
    pub(crate) fn floors(&self) -> Result<Vec<(usize, Shape)>, String> {
        let (named, mut floors) = (self.named_shapes()?, Vec::new());
        for side in self.sides() {
            let shapes: &[Shape] = match side {
                _ if !named.is_empty() => &named,
                1024..=MAPS_UP_TO if self.quick => &QUICK_SHAPES,
                1024..=MAPS_UP_TO => &Shape::ALL,
                _ => &KEY_SHAPES,
            };
            floors.extend(shapes.iter().map(|&shape| (side, shape)));
        }
        Ok(floors)
    }

    /// The largest side that rivals are timed on, which the summary and the chart are for.
    pub(crate) fn main_side(&self) -> Option<usize> {
        let sides = self.sides().into_iter();
        sides.filter(|&side| side <= MAPS_UP_TO).max()
    }

    /// The side of the floor to stream, unless the run is narrowed.
    pub(crate) fn streamed_side(&self) -> Option<usize> {
        (self.files.is_empty()
            && self.sides.is_empty()
            && self.shapes.is_empty()
            && self.columns.is_empty())
        .then_some(if self.quick { 20_000 } else { 200_000 })
    }

    fn sides(&self) -> Vec<usize> {
        match &self.sides[..] {
            [] if !self.files.is_empty() => Vec::new(),
            [] if self.quick => vec![64, 256, 2048],
            [] => vec![64, 256, 4096, 16384, 65536],
            sides => sides.iter().map(|&side| side as usize).collect(),
        }
    }

    fn named_shapes(&self) -> Result<Vec<Shape>, String> {
        let names = Shape::ALL.map(|shape| shape.to_string());
        let is_known = |word: &String| names.iter().any(|name| name.contains(word));
        if let Some(word) = self.shapes.iter().find(|word| !is_known(word)) {
            let names = names.join(", ");
            return Err(format!("no shape is called {word:?}; there are: {names}"));
        }
        let is_named = |shape: &Shape| {
            let name = shape.to_string();
            self.shapes.iter().any(|word| name.contains(word))
        };
        let narrow = self.columns.iter().map(|&n| Shape::Columns(n.into()));
        let named = Shape::ALL.into_iter().filter(is_named);
        Ok(named.chain(narrow).collect())
    }
}
