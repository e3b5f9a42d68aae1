//! A thief walks to the gold while guards patrol. Click to build walls that keep him out of sight.

mod ground;
mod guards;
mod screen;
#[cfg(test)]
mod tests;
mod units;

use bevy::prelude::*;
use floor_solver::Position;

use ground::{Ground, ToggleWall};
use guards::{Guard, Score, Thief};
use units::Unit;

const LEVEL: &str = "15 25
    -------#-----------------
    -------#-----------------
    -------#----##-----####--
    -------#----##-----#-----
    --####-#-----------#-----
    -------------------#-----
    -------------------###-##
    ---------#####-----------
    -------------#-----------
    -------------#-----------
    #####--------#----##-----
    ----#-------------##-----
    ----#---##---------------
    --------##---------------
    -------------------------";

fn main() -> Result<AppExit> {
    let window = Window {
        resolution: (800, 480).into(),
        ..default()
    };
    Ok(App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .insert_resource(Ground::new(LEVEL.parse()?)?)
        .add_plugins((rules, screen::plugin))
        .add_systems(Startup, spawn_units)
        .run())
}

/// The systems that play the game.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Rules;

/// All of the game that needs no window.
fn rules(app: &mut App) {
    let systems = (
        ground::toggle_walls,
        units::forget_routes.run_if(resource_changed::<Ground>),
        units::find_routes,
        units::walk,
        guards::look,
        guards::catch_thieves,
    );
    app.add_message::<ToggleWall>()
        .init_resource::<Score>()
        .add_systems(Update, systems.chain().in_set(Rules));
}

fn spawn_units(mut commands: Commands) {
    let at = Position::new;
    let (door, gold) = (at(12, 1), at(4, 22));
    commands.spawn((Unit::new(door, gold, 3.0), Thief { door, gold }));
    for (post, other_post) in [
        (at(1, 2), at(13, 14)),
        (at(1, 16), at(9, 8)),
        (at(13, 23), at(5, 11)),
    ] {
        commands.spawn((Unit::new(post, other_post, 2.0), Guard::default()));
    }
}
