//! The options that say which tiles are neighbours.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use floor_solver::walk::{Moves, PreparedFloor};
use floor_solver::{Edge, Edges, Floor, HexLayout};

use crate::failure::Failure;
use crate::input::Input;
use crate::steps;

#[derive(Debug, Args)]
pub(crate) struct BoardOptions {
    /// The steps allowed [default: a hexagonal map's own, or king]
    #[arg(long, value_enum)]
    moves: Option<MovesName>,
    /// The edges past which the first row or column comes again
    #[arg(long, value_enum, default_value = "safe")]
    edges: EdgesName,
    /// Thin walls, ledges and links, as lines of: from row, from column, to row, to column, cost.
    /// Cost 0 forbids that step in that direction, and any other adds a link
    #[arg(long, value_name = "CSV")]
    pub(crate) steps: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MovesName {
    /// To any of eight neighbours at length 1, between two dark tiles too
    King,
    /// To four neighbours
    Rook,
    /// A diagonal has length √2, and needs both tiles beside it to be firm
    Octile,
    /// Six neighbours, with the odd rows shifted right
    HexOddR,
    /// Six neighbours, with the even rows shifted right
    HexEvenR,
    /// Six neighbours, with the odd columns shifted down
    HexOddQ,
    /// Six neighbours, with the even columns shifted down
    HexEvenQ,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum EdgesName {
    /// None
    Safe,
    /// All four
    Wrap,
    /// The top and the bottom
    WrapRows,
    /// The left and the right
    WrapColumns,
}

impl BoardOptions {
    /// Reads the floor. Its moves are those asked for, or a hexagonal map's own, or else `usual`.
    pub(crate) fn read(
        &self,
        input: &Input,
        path: &Path,
        usual: Moves,
    ) -> Result<(Floor, Moves), Failure> {
        let asked = self.moves.map(|name| match name {
            MovesName::King => Moves::King,
            MovesName::Rook => Moves::Rook,
            MovesName::Octile => Moves::Octile,
            MovesName::HexOddR => Moves::Hex(HexLayout::OddR),
            MovesName::HexEvenR => Moves::Hex(HexLayout::EvenR),
            MovesName::HexOddQ => Moves::Hex(HexLayout::OddQ),
            MovesName::HexEvenQ => Moves::Hex(HexLayout::EvenQ),
        });
        let (floor, moves) = input.read_to_walk(path, asked)?;
        Ok((floor, moves.unwrap_or(usual)))
    }

    /// Whether no edge wraps, and no step is added or forbidden.
    pub(crate) fn is_plain(&self) -> bool {
        self.edges == EdgesName::Safe && self.steps.is_none()
    }

    /// Gives `ground` the edges and the steps.
    pub(crate) fn shape(&self, mut ground: PreparedFloor) -> Result<PreparedFloor, Failure> {
        let edge = |own| {
            if [EdgesName::Wrap, own].contains(&self.edges) {
                Edge::Wrap
            } else {
                Edge::Safe
            }
        };
        if self.edges != EdgesName::Safe {
            let (top_bottom, left_right) =
                (edge(EdgesName::WrapRows), edge(EdgesName::WrapColumns));
            ground = ground.with_edges(Edges {
                top_bottom,
                left_right,
            })?;
        }
        if let Some(path) = &self.steps {
            steps::apply(path, &mut ground)?;
        }
        Ok(ground)
    }
}
