//! The ground as a resource, and the one system that changes it.

use std::sync::Arc;

use bevy::prelude::*;
use floor_solver::sight::Sight;
use floor_solver::walk::{Moves, PreparedFloor};
use floor_solver::{Floor, Position, Tile, WorldGrid};

use crate::units::Unit;

pub const TILE_SIZE: Vec2 = Vec2::splat(32.0);

#[derive(Resource)]
pub struct Ground {
    /// Shared with the searches on the task pool, which may outlive a frame.
    pub walking: Arc<PreparedFloor>,
    pub sight: Sight,
    pub grid: WorldGrid,
}

impl Ground {
    pub fn new(floor: Floor) -> Result<Self> {
        // Octile moves cannot pass between two walls that meet at a corner, so sight does not either.
        let sight = Sight::new(floor.clone())?.with_closed_corners();
        let walking = Arc::new(PreparedFloor::new(floor, Moves::Octile)?);
        let grid = WorldGrid::new(walking.board(), TILE_SIZE)?
            .with_centre(Vec2::ZERO)
            .with_y_up();
        Ok(Self {
            walking,
            sight,
            grid,
        })
    }

    pub fn centre_of(&self, tile: Position) -> Vec2 {
        self.grid.centre_of(tile).into()
    }
}

/// Asks for a wall at a point of the world, or takes down the one that is there.
#[derive(Message)]
pub struct ToggleWall(pub Vec2);

/// Refuses a wall that would land on a unit, or cut one off from either end of its walk.
pub fn toggle_walls(
    mut requests: MessageReader<ToggleWall>,
    mut ground: ResMut<Ground>,
    units: Query<&Unit>,
) -> Result {
    for &ToggleWall(point) in requests.read() {
        let Some(tile) = ground.grid.tile_at(point) else {
            continue;
        };
        // This copies the ground only if a search is still reading it.
        let walking = Arc::make_mut(&mut ground.walking);
        let laid = if walking.floor().is_firm(tile) {
            Tile::Dark
        } else {
            Tile::Firm
        };
        let mut is_refused = false;
        if laid == Tile::Dark {
            for unit in &units {
                is_refused |= unit.touches(tile)
                    || walking.would_cut(&[tile], &[unit.to, unit.home], unit.goal)?;
            }
        }
        if !is_refused {
            walking.set(tile, laid)?;
            ground.sight.set(tile, laid)?;
        }
    }
    Ok(())
}
