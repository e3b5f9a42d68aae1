//! What the guards see, and what becomes of the thief.

use bevy::prelude::*;
use floor_solver::Position;
use floor_solver::sight::{View, Viewer};

use crate::ground::Ground;
use crate::units::{Plan, Unit};

#[derive(Component, Default)]
pub struct Guard {
    pub view: View,
}

#[derive(Component)]
pub struct Thief {
    pub door: Position,
    pub gold: Position,
}

#[derive(Resource, Default)]
pub struct Score {
    pub stolen: u32,
    pub caught: u32,
}

pub fn look(ground: Res<Ground>, mut guards: Query<(&Unit, &mut Guard)>) -> Result {
    for (unit, mut guard) in &mut guards {
        let eyes = Viewer::new(unit.from)
            .with_radius(6)
            .with_cone(unit.facing, 90);
        ground.sight.view_into([eyes], &mut guard.view)?;
    }
    Ok(())
}

/// A thief who is seen, or who reaches the gold, starts again at his door. He is safe there.
pub fn catch_thieves(
    mut score: ResMut<Score>,
    guards: Query<&Guard>,
    mut thieves: Query<(&Thief, &mut Unit, &mut Plan)>,
) {
    for (thief, mut unit, mut plan) in &mut thieves {
        let tile = unit.from;
        if tile != thief.door && guards.iter().any(|guard| guard.view.contains(tile)) {
            score.caught += 1;
        } else if tile == thief.gold {
            score.stolen += 1;
        } else {
            continue;
        }
        *unit = Unit::new(thief.door, thief.gold, unit.speed);
        *plan = Plan::Wanted;
    }
}
