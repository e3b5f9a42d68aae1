use floor_solver::walk::{Moves, PreparedFloor, Route, RouteOptions, Router, Shape, WalkError};
use floor_solver::{Costs, Floor, Position};

pub fn prepare(
    floor: Floor, moves: Moves, index: bool,
) -> Result<PreparedFloor, WalkError> {
    let mut floor = PreparedFloor::new(floor, moves)?;
    if index {
        floor.build_index()?;
    }
    Ok(floor)
}

pub fn route(
    router: &mut Router, floor: &PreparedFloor,
    [start, goal]: [Position; 2],
    shape: Shape, costs: Option<&Costs>,
) -> Result<Option<Route>, WalkError> {
    let mut options = RouteOptions::new()
        .with_shape(shape)
        .or_closest();
    if let Some(costs) = costs {
        options = options.with_costs(costs);
    }
    router.route(floor, start, [goal], &options)
}
