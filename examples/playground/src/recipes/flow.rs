use floor_solver::walk::{FlowField, MapOptions, Moves, WalkError, WalkMap, Walker};
use floor_solver::{Costs, Floor, Position, SizeError};

pub fn map(
    walker: &mut Walker, floor: &Floor,
    sources: &[Position], costs: Option<&Costs>,
) -> Result<WalkMap, WalkError> {
    let mut options = MapOptions::new();
    if walker.moves() == Moves::Octile {
        options = options.with_step_lengths(70, 99);
    }
    if let Some(costs) = costs {
        options = options.with_costs(costs);
    }
    let sources = sources.iter().copied();
    walker.map(floor, sources, &options)
}

pub fn flow(
    map: &WalkMap,
) -> Result<FlowField, SizeError> {
    map.flow_field()
}
