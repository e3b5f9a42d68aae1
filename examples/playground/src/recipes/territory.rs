use floor_solver::walk::{MapOptions, Moves, Territory, WalkError, Walker};
use floor_solver::{Costs, Floor, Position};

pub fn territory(
    walker: &mut Walker, floor: &Floor,
    sources: &[Position], costs: Option<&Costs>,
) -> Result<Territory, WalkError> {
    let mut options = MapOptions::new();
    if walker.moves() == Moves::Octile {
        options = options.with_step_lengths(70, 99);
    }
    if let Some(costs) = costs {
        options = options.with_costs(costs);
    }
    let sources = sources.iter().copied();
    walker.territory(floor, sources, &options)
}
