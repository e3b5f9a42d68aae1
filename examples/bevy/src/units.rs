//! Units that walk to and fro, by routes that are found on the task pool.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use floor_solver::Position;
use floor_solver::walk::{Route, RouteOptions, Router, Shape, WalkError};

use crate::ground::{Ground, TILE_SIZE};

/// Walks from `home` to `goal`, where the two change places.
#[derive(Component)]
#[require(Plan, Transform)]
pub struct Unit {
    pub home: Position,
    pub goal: Position,
    /// The two ends of the step that it is taking. They are the same while it stands.
    pub from: Position,
    pub to: Position,
    /// The rows and columns of its latest step.
    pub facing: (isize, isize),
    /// In tiles a second.
    pub speed: f32,
    /// How many tiles it has come since `from`.
    walked: f32,
}

impl Unit {
    pub fn new(home: Position, goal: Position, speed: f32) -> Self {
        Self {
            home,
            goal,
            from: home,
            to: home,
            facing: (0, 1),
            speed,
            walked: 0.0,
        }
    }

    /// A diagonal step brushes the two tiles beside it too.
    pub fn touches(&self, tile: Position) -> bool {
        [self.from.row, self.to.row].contains(&tile.row)
            && [self.from.column, self.to.column].contains(&tile.column)
    }
}

#[derive(Component, Default)]
pub enum Plan {
    #[default]
    Wanted,
    Searching(Task<Result<Option<Route>, WalkError>>),
    /// The tiles that come after the unit's present step. There are none if it has no way.
    Following(VecDeque<Position>),
}

thread_local! {
    /// A router keeps its buffers from one search to the next, so each thread has one.
    static ROUTER: RefCell<Router> = RefCell::default();
}

/// Dropping a task cancels it, so no route over the old ground can arrive later.
pub fn forget_routes(mut plans: Query<&mut Plan>) {
    for mut plan in &mut plans {
        *plan = Plan::Wanted;
    }
}

pub fn find_routes(ground: Res<Ground>, mut units: Query<(&Unit, &mut Plan)>) -> Result {
    for (unit, mut plan) in &mut units {
        match &mut *plan {
            Plan::Wanted => {
                let (floor, start, goal) = (Arc::clone(&ground.walking), unit.to, unit.goal);
                *plan = Plan::Searching(AsyncComputeTaskPool::get().spawn(async move {
                    let options = RouteOptions::new().with_shape(Shape::NearLine);
                    ROUTER.with_borrow_mut(|router| router.route(&floor, start, [goal], &options))
                }));
            }
            Plan::Searching(task) => {
                if let Some(answer) = check_ready(task) {
                    // A route begins with the tile that it starts from.
                    *plan = Plan::Following(answer?.into_iter().flatten().skip(1).collect());
                }
            }
            Plan::Following(_) => {}
        }
    }
    Ok(())
}

pub fn walk(
    time: Res<Time>,
    ground: Res<Ground>,
    mut units: Query<(&mut Unit, &mut Plan, &mut Transform)>,
) {
    for (unit, mut plan, mut transform) in &mut units {
        let unit = unit.into_inner();
        let (from, to) = (ground.centre_of(unit.from), ground.centre_of(unit.to));
        unit.walked += unit.speed * time.delta_secs();
        let point = from.move_towards(to, unit.walked * TILE_SIZE.x);
        transform.translation = point.extend(1.0);
        if point != to {
            continue;
        }
        (unit.from, unit.walked) = (unit.to, 0.0);
        if unit.to == unit.goal {
            mem::swap(&mut unit.home, &mut unit.goal);
            *plan = Plan::Wanted;
        } else if let Plan::Following(tiles) = &mut *plan
            && let Some(next) = tiles.pop_front()
        {
            unit.facing = unit.to.offset_to(next).unwrap_or(unit.facing);
            unit.to = next;
        }
    }
}
