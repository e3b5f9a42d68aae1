//! The rules, played without a window.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use floor_solver::Position;

use crate::ground::{Ground, ToggleWall};
use crate::guards::{Guard, Score, Thief};
use crate::units::{Plan, Unit};

const fn at(row: usize, column: usize) -> Position {
    Position::new(row, column)
}

struct Game(App);

impl Game {
    fn new(level: &str) -> Self {
        let tenth = TimeUpdateStrategy::ManualDuration(Duration::from_millis(100));
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, crate::rules))
            .insert_resource(Ground::new(level.parse().unwrap()).unwrap())
            .insert_resource(tenth);
        Self(app)
    }

    fn thief(&mut self, door: Position, gold: Position) -> Entity {
        let thief = (Unit::new(door, gold, 5.0), Thief { door, gold });
        self.0.world_mut().spawn(thief).id()
    }

    /// Waits for the searches after each frame, so that no test depends on how quick they are.
    fn play(&mut self, frames: usize) {
        for _ in 0..frames {
            self.0.update();
            let world = self.0.world_mut();
            for plan in world.query::<&Plan>().iter(world) {
                while matches!(plan, Plan::Searching(task) if !task.is_finished()) {
                    thread::yield_now();
                }
            }
        }
    }

    /// The tiles that a unit stands on in so many frames, without repeats.
    fn trail(&mut self, unit: Entity, frames: usize) -> Vec<Position> {
        let mut tiles = Vec::new();
        for _ in 0..frames {
            self.play(1);
            tiles.push(self.0.world().get::<Unit>(unit).unwrap().from);
        }
        tiles.dedup();
        tiles
    }

    fn click(&mut self, tile: Position) {
        let point = self.ground().centre_of(tile);
        self.0.world_mut().write_message(ToggleWall(point));
        self.play(1);
    }

    fn ground(&self) -> &Ground {
        self.0.world().resource()
    }

    fn score(&self) -> &Score {
        self.0.world().resource()
    }

    fn walls(&self) -> Vec<Position> {
        let ground = self.ground();
        assert_eq!(ground.walking.floor(), ground.sight.floor());
        ground.walking.floor().dark_tiles().iter().collect()
    }
}

#[test]
fn a_unit_walks_round_a_wall_and_back() {
    let mut game = Game::new("2 3  -#-  ---");
    let unit = Unit::new(at(0, 0), at(0, 2), 5.0);
    let unit = game.0.world_mut().spawn(unit).id();
    let there = [at(0, 0), at(1, 0), at(1, 1), at(1, 2), at(0, 2)];
    let trail = game.trail(unit, 40);
    assert_eq!(trail[..5], there);
    assert!(trail[4..9].iter().eq(there.iter().rev()));
}

#[test]
fn a_click_builds_a_wall_and_another_removes_it() {
    let mut game = Game::new("2 3  ---  ---");
    for point in [Vec2::new(-40.0, 10.0), Vec2::new(500.0, 0.0)] {
        game.0.world_mut().write_message(ToggleWall(point));
    }
    game.play(1);
    assert_eq!(game.walls(), [at(0, 0)]);
    game.click(at(0, 0));
    assert_eq!(game.walls(), []);
}

#[test]
fn a_new_wall_is_avoided_whether_the_route_was_on_its_way_or_in_use() {
    for frames_before in [1, 3] {
        let mut game = Game::new("2 7  -------  -------");
        let thief = game.thief(at(0, 0), at(0, 6));
        game.play(frames_before);
        game.click(at(0, 4));
        let trail = game.trail(thief, 40);
        assert!(trail.contains(&at(1, 4)) && !trail.contains(&at(0, 4)));
        assert!(game.score().stolen > 0);
    }
}

#[test]
fn a_search_keeps_the_ground_that_it_began_on() {
    let mut game = Game::new("1 2  --");
    let held = Arc::clone(&game.ground().walking);
    game.click(at(0, 1));
    assert_eq!(game.walls(), [at(0, 1)]);
    assert!(held.floor().is_firm(at(0, 1)));
}

#[test]
fn no_wall_lands_on_a_unit_or_cuts_it_off() {
    let mut game = Game::new("2 5  -----  -----");
    let unit = Unit::new(at(0, 0), at(0, 4), 0.0);
    game.0.world_mut().spawn(unit);
    game.play(3);
    for tile in [at(0, 0), at(0, 1), at(0, 4), at(0, 3), at(1, 3)] {
        game.click(tile);
    }
    assert_eq!(game.walls(), [at(0, 3)]);
}

#[test]
fn a_wall_hides_the_thief_from_a_guard() {
    for is_hidden in [false, true] {
        let mut game = Game::new("5 3  ---  ---  ---  ---  ---");
        // He faces down, and is too slow ever to finish his first step.
        let guard = (Unit::new(at(0, 1), at(1, 1), 0.0), Guard::default());
        game.0.world_mut().spawn(guard);
        game.play(3);
        if is_hidden {
            (0..3).for_each(|column| game.click(at(3, column)));
        }
        game.thief(at(4, 0), at(4, 2));
        game.play(20);
        let Score { stolen, caught } = *game.score();
        assert_eq!((stolen > 0, caught > 0), (is_hidden, !is_hidden));
    }
}

#[test]
fn every_unit_of_the_level_has_a_way() {
    let mut game = Game::new(crate::LEVEL);
    game.0.add_systems(Startup, crate::spawn_units);
    game.play(2);
    let world = game.0.world_mut();
    let mut plans = world.query::<&Plan>();
    let has_way = |plan: &&Plan| matches!(plan, Plan::Following(tiles) if !tiles.is_empty());
    assert_eq!(plans.iter(world).filter(has_way).count(), 4);
}
