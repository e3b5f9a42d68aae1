use floor_solver::sight::{Sight, SightError, View, Viewer};
use floor_solver::{Floor, Position, SizeError};

pub fn prepare(
    floor: Floor,
) -> Result<Sight, SizeError> {
    Sight::new(floor)
}

pub fn viewer(
    eye: Position, target: Position,
    degrees: u32, radius: Option<u32>,
) -> Viewer {
    let way = eye.offset_to(target).unwrap_or((0, 0));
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
