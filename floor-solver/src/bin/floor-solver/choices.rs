//! The options that say how a level file is read.

use clap::{Args, ValueEnum};
use floor_solver::format::{Choice, Reader, Transparency, Values};

use crate::values;

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading the floor")]
pub(crate) struct FloorLegend {
    /// In a grid of characters, with or without a header, these are firm and the rest dark
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    firm_chars: Option<String>,
    /// In a CSV of numbers, or a Tiled or LDtk layer, these are firm and the rest dark, such as 0,4-9
    /// [default for a layer: 0, the empty tile]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = values::list)]
    firm_values: Vec<String>,
    /// These values are dark and the rest firm
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = values::list)]
    #[arg(conflicts_with = "firm_values")]
    dark_values: Vec<String>,
    /// Tiles and objects of a Tiled map for which this property is true are dark.
    /// NAME=VALUE asks for another value, such as walkable=false
    #[arg(long, value_name = "NAME")]
    dark_property: Option<String>,
    /// Which layer of tiles or objects in a Tiled or LDtk file, such as Walls or Cellar/Walls. Repeat
    /// it to join several
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// Which of the levels in one text file, from 1
    #[arg(long, value_name = "N", value_parser = values::side())]
    level: Option<usize>,
    /// Every line of a grid of characters or a CSV is a row, and none is a title or a header
    #[arg(long, conflicts_with = "level")]
    every_line: bool,
    /// In a PGM or PNG, a grey below N of 255 is dark [default: 128]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
    /// What the transparent parts of a PNG mean
    #[arg(long, value_enum, value_name = "MEANING")]
    transparency: Option<TransparencyName>,
    /// Take the tiles of a hexagonal or staggered Tiled map as squares
    #[arg(long)]
    square_tiles: bool,
    /// Refuse a floor of more tiles than this [default: 68719476736, or no limit with --stream; less
    /// for level files]
    #[arg(long, value_name = "TILES")]
    max_tiles: Option<u64>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum TransparencyName {
    /// They are firm, as light pixels are
    White,
    /// They are dark, and light pixels are firm
    Black,
    /// They are firm, and whatever is painted is dark
    Mask,
}

/// How the file of `--costs` is read.
#[derive(Debug, Args)]
pub(crate) struct CostLegend {
    /// Which layer holds the costs, if GRID is a Tiled or LDtk file. Of several, the dearest counts
    #[arg(long, value_name = "NAME", requires = "costs")]
    costs_layer: Vec<String>,
    /// Read GRID as characters, which cost 1 but for these, such as '~=3,T=5'
    #[arg(long, value_name = "LIST", requires = "costs")]
    #[arg(allow_hyphen_values = true, value_parser = values::char_costs)]
    char_costs: Option<values::Prices<char>>,
    /// GRID's numbers stand for terrain, which costs 1 but for these, such as 7=3,12=5
    #[arg(long, value_name = "LIST", requires = "costs")]
    #[arg(allow_hyphen_values = true, value_parser = values::value_costs)]
    value_costs: Option<values::Prices<i64>>,
    /// GRID is a Tiled map, whose tiles cost what this property says in their tileset, or else 1
    #[arg(long, value_name = "NAME", requires = "costs")]
    cost_property: Option<String>,
}

impl FloorLegend {
    pub(crate) fn reader(&self) -> Reader {
        let listed = |lists: &[String]| lists.join(",").parse::<Values>().into_iter();
        let transparency = self.transparency.map(|name| match name {
            TransparencyName::White => Transparency::White,
            TransparencyName::Black => Transparency::Black,
            TransparencyName::Mask => Transparency::Mask,
        });
        let mut reader = self.shared_reader().with_layers(&self.layer);
        reader = (self.firm_chars.as_deref().into_iter()).fold(reader, Reader::with_firm_chars);
        reader = listed(&self.firm_values).fold(reader, Reader::with_firm_values);
        reader = listed(&self.dark_values).fold(reader, Reader::with_dark_values);
        reader = (self.dark_property.iter()).fold(reader, Reader::with_dark_property);
        reader = (self.threshold.into_iter()).fold(reader, Reader::with_threshold);
        reader = (transparency.into_iter()).fold(reader, Reader::with_transparency);
        if self.square_tiles {
            reader = reader.with_square_tiles();
        }
        reader
    }

    pub(crate) fn cost_reader(&self, legend: &CostLegend) -> Reader {
        let mut reader = self.shared_reader().with_layers(&legend.costs_layer);
        reader = (legend.char_costs.iter().cloned()).fold(reader, Reader::with_char_costs);
        reader = (legend.value_costs.iter().cloned()).fold(reader, Reader::with_value_costs);
        (legend.cost_property.iter()).fold(reader, Reader::with_cost_property)
    }

    /// With what holds for the floor and for its costs.
    fn shared_reader(&self) -> Reader {
        let reader = (self.max_tiles.into_iter()).fold(Reader::new(), Reader::with_max_tiles);
        if self.every_line {
            return reader.with_every_line();
        }
        self.level.into_iter().fold(reader, Reader::with_level)
    }
}

/// What a file was being read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Floor,
    /// A floor, by the command that has `--stream`.
    Solving,
    Costs,
}

impl Purpose {
    /// The program's way to make a choice, if it has one here.
    pub(crate) fn option(self, choice: Choice) -> Option<&'static str> {
        Some(match choice {
            Choice::FirmChars => "--firm-chars",
            Choice::FirmValues => "--firm-values",
            Choice::DarkValues => "--dark-values",
            Choice::DarkProperty => "--dark-property",
            Choice::Layer if self == Self::Costs => "--costs-layer",
            Choice::Layer => "--layer",
            Choice::Level => "--level",
            Choice::EveryLine => "--every-line",
            Choice::Threshold => "--threshold",
            Choice::Transparency => "--transparency white, black or mask",
            Choice::HexMoves => "the commands route, map and sight",
            Choice::SquareTiles => "--square-tiles",
            Choice::CharCosts => "--char-costs",
            Choice::ValueCosts => "--value-costs",
            Choice::CostProperty => "--cost-property",
            Choice::MaxTiles => "--max-tiles",
            Choice::Survey if self == Self::Solving => "--stream",
            _ => return None,
        })
    }
}
