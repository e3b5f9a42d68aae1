//! The options that `map` and `route` share, which describe the ground.

use std::path::PathBuf;

use clap::Args;
use floor_solver::walk::{Moves, PreparedFloor};
use floor_solver::{Costs, Floor};

use crate::board::BoardOptions;
use crate::failure::Failure;
use crate::input::{self, CostLegend, Input};
use crate::values;

#[derive(Debug, Args)]
pub(crate) struct GroundOptions {
    /// The floor, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    board: BoardOptions,
    /// A large unit, placed by its top left tile, which pays for the dearest tile under it
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = values::unit, default_value = "1x1")]
    unit: (usize, usize),
    /// A CSV, PGM or other level file of what it costs to enter each tile, from 1 to 255
    #[arg(long, value_name = "GRID")]
    pub(crate) costs: Option<PathBuf>,
    #[command(flatten)]
    cost_legend: CostLegend,
    #[command(flatten)]
    input: Input,
}

/// The files of the ground, read but not yet prepared.
pub(crate) struct Plan {
    pub(crate) floor: Floor,
    moves: Moves,
    costs: Option<Costs>,
}

impl GroundOptions {
    /// `other` is one more file that the command will read.
    pub(crate) fn read(&self, usual: Moves, other: Option<&PathBuf>) -> Result<Plan, Failure> {
        input::check_one_standard_input([
            Some(&self.file),
            self.costs.as_ref(),
            self.board.steps.as_ref(),
            other,
        ])?;
        let (floor, moves) = self.board.read(&self.input, &self.file, usual)?;
        let read_costs = |path| self.input.read_costs(path, &self.cost_legend, &floor);
        let costs = self.costs.as_deref().map(read_costs).transpose()?;
        Ok(Plan {
            floor,
            moves,
            costs,
        })
    }

    pub(crate) fn prepare(
        &self,
        Plan {
            floor,
            moves,
            costs,
        }: Plan,
    ) -> Result<PreparedFloor, Failure> {
        let ground = PreparedFloor::for_unit(floor, moves, self.unit.0, self.unit.1)?;
        self.board.shape(
            costs
                .into_iter()
                .try_fold(ground, PreparedFloor::with_costs)?,
        )
    }
}

/// Why a unit cannot stand at `place`, if it cannot.
pub(crate) fn why_not(ground: &PreparedFloor, place: floor_solver::Position) -> Option<String> {
    match ground.regions().get(place) {
        Some(_) => None,
        None if ground.floor().is_dark(place) => Some(format!("the tile at {place} is dark")),
        None => Some(format!("the unit does not fit at {place}")),
    }
}
