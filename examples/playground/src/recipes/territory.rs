use floor_solver::Position;
use floor_solver::walk::{MapOptions, PreparedFloor, Territory, WalkError, Walker};

pub fn territory(
    walker: &mut Walker, ground: &PreparedFloor,
    sources: Vec<Position>,
) -> Result<Territory, WalkError> {
    let options = MapOptions::new();
    walker.territory(ground, sources, &options)
}
