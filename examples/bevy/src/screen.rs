//! All that needs a window: the mouse, the sprites, the gizmos and the title.

use bevy::camera::ScalingMode;
use bevy::color::palettes::tailwind::{AMBER_300, RED_400, SKY_400, SLATE_500, SLATE_900};
use bevy::prelude::*;

use crate::Rules;
use crate::ground::{Ground, TILE_SIZE, ToggleWall};
use crate::guards::{Guard, Score, Thief};
use crate::units::{Plan, Unit};

pub fn plugin(app: &mut App) {
    let drawing = (
        show_walls.run_if(resource_changed::<Ground>),
        show_score.run_if(resource_changed::<Score>),
        show_units,
        draw_sight,
        draw_routes,
    );
    app.insert_resource(ClearColor(SLATE_900.into()))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (click.before(Rules), drawing.after(Rules)));
}

fn spawn_camera(mut commands: Commands, ground: Res<Ground>) {
    let board = ground.walking.board();
    let projection = OrthographicProjection {
        scaling_mode: ScalingMode::AutoMin {
            min_width: board.columns() as f32 * TILE_SIZE.x,
            min_height: board.rows() as f32 * TILE_SIZE.y,
        },
        ..OrthographicProjection::default_2d()
    };
    commands.spawn((Camera2d, Projection::Orthographic(projection)));
}

fn click(
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut requests: MessageWriter<ToggleWall>,
) {
    let (camera, transform) = *camera;
    if buttons.just_pressed(MouseButton::Left)
        && let Some(cursor) = window.cursor_position()
        && let Ok(point) = camera.viewport_to_world_2d(transform, cursor)
    {
        requests.write(ToggleWall(point));
    }
}

#[derive(Component)]
struct Wall;

fn show_walls(mut commands: Commands, ground: Res<Ground>, walls: Query<Entity, With<Wall>>) {
    for wall in &walls {
        commands.entity(wall).despawn();
    }
    for tile in ground.walking.floor().dark_tiles().iter() {
        let place = Transform::from_translation(ground.centre_of(tile).extend(0.0));
        commands.spawn((Wall, Sprite::from_color(SLATE_500, TILE_SIZE - 2.0), place));
    }
}

fn show_score(score: Res<Score>, mut window: Single<&mut Window>) {
    let Score { stolen, caught } = *score;
    window.title = format!("Stolen {stolen}, caught {caught}. Click to build or remove a wall.");
}

fn colour(is_thief: bool) -> Srgba {
    if is_thief { SKY_400 } else { RED_400 }
}

fn show_units(mut commands: Commands, units: Query<(Entity, Has<Thief>), Added<Unit>>) {
    for (unit, is_thief) in &units {
        let sprite = Sprite::from_color(colour(is_thief), TILE_SIZE * 0.55);
        commands.entity(unit).insert(sprite);
    }
}

fn draw_sight(mut gizmos: Gizmos, ground: Res<Ground>, guards: Query<&Guard>) {
    for tile in guards.iter().flat_map(|guard| guard.view.iter()) {
        let faint = AMBER_300.with_alpha(0.25);
        gizmos.rect_2d(ground.centre_of(tile), TILE_SIZE - 6.0, faint);
    }
}

fn draw_routes(
    mut gizmos: Gizmos,
    ground: Res<Ground>,
    units: Query<(&Unit, &Plan, &Transform, Has<Thief>)>,
) {
    for (unit, plan, transform, is_thief) in &units {
        gizmos.circle_2d(ground.centre_of(unit.goal), 8.0, colour(is_thief));
        if let Plan::Following(tiles) = plan {
            let ahead = tiles.iter().map(|&tile| ground.centre_of(tile));
            let step = [transform.translation.xy(), ground.centre_of(unit.to)];
            gizmos.linestrip_2d(step.into_iter().chain(ahead), colour(is_thief));
        }
    }
}
