use floor_solver::Position;
use floor_solver::walk::{FlowField, MapOptions, PreparedFloor, WalkError, WalkMap, Walker};

pub fn map(
    walker: &mut Walker, ground: &PreparedFloor,
    sources: Vec<Position>,
) -> Result<WalkMap, WalkError> {
    let options = MapOptions::new().toward_sources();
    walker.map(ground, sources, &options)
}

pub fn flow(
    map: &WalkMap,
) -> Result<FlowField, WalkError> {
    map.flow_field()
}
