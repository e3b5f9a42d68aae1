use floor_solver::sight::{Sight, SightError, View, Viewer};
use floor_solver::Position;
use floor_solver::walk::PreparedFloor;

pub fn sight(
    ground: &PreparedFloor,
) -> Result<Sight, SightError> {
    Sight::from_ground(ground)
}

pub fn viewer(
    eye: Position, way: (isize, isize),
    degrees: u32, radius: Option<u32>,
) -> Viewer {
    let me = Viewer::new(eye).with_cone(way, degrees);
    radius.map_or(me, |radius| me.with_radius(radius))
}

pub fn look(
    sight: &Sight, me: Viewer, view: &mut View,
) -> Result<(), SightError> {
    sight.view_into([me], view)
}

pub fn sees(
    sight: &Sight, me: Viewer, target: Position,
) -> bool {
    sight.sees(me, target)
}
