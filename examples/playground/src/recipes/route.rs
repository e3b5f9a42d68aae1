use floor_solver::Position;
use floor_solver::walk::{PreparedFloor, Route, RouteOptions, Router, Shape, WalkError};

pub fn route(
    router: &mut Router, ground: &PreparedFloor,
    [start, goal]: [Position; 2], shape: Shape,
) -> Result<Option<Route>, WalkError> {
    let options = RouteOptions::new()
        .with_shape(shape)
        .or_closest();
    router.route(ground, start, [goal], &options)
}

pub fn index(
    mut ground: PreparedFloor,
) -> Result<PreparedFloor, WalkError> {
    ground.build_index()?;
    Ok(ground)
}
