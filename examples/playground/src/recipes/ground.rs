use floor_solver::walk::{Moves, PreparedFloor, WalkError};
use floor_solver::{Costs, Edges, Floor, Position};

pub fn prepare(
    floor: Floor, moves: Moves, edges: Edges,
    costs: Option<Costs>,
    thin_walls: &[[Position; 2]],
    portals: &[[Position; 2]],
) -> Result<PreparedFloor, WalkError> {
    let mut ground = PreparedFloor::new(floor, moves)?
        .with_edges(edges)?;
    if let Some(costs) = costs {
        ground = ground.with_costs(costs)?;
    }
    for &[one, other] in thin_walls {
        ground.set_wall(one, other, true)?;
    }
    for &[one, other] in portals {
        ground.set_link(one, other, Some(1))?;
        ground.set_link(other, one, Some(1))?;
    }
    Ok(ground)
}
