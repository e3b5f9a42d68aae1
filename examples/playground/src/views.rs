//! Each view runs its recipe against the clock, and turns the result into an [`Answer`].

use colorous::{Color, SET3, VIRIDIS, YELLOW_GREEN_BLUE};
use floor_solver::sight::View;
use floor_solver::walk::{Moves, PreparedFloor, Router, WalkMap, Walker};
use floor_solver::{BoardError, Edges, Metric};

use crate::answer::{WALL, mix};
use crate::clock::Clock;
use crate::question::{Kind, Question};
use crate::recipes::{flow, ground, heat, route, sight, territory};
use crate::{Answer, Board, Fallible};

const LIGHT: Color = Color {
    r: 255,
    g: 226,
    b: 130,
};
const LIT_WALL: Color = Color {
    r: 150,
    g: 96,
    b: 38,
};

pub(crate) fn answer(board: &Board, question: &Question) -> Fallible<Answer> {
    let mut clock = Clock::default();
    let answer = match question.view {
        Kind::Heat => heat(board, question, &mut clock),
        Kind::Route => on_ground(board, question, &mut clock, route),
        Kind::Flow => on_ground(board, question, &mut clock, flow),
        Kind::Territory => on_ground(board, question, &mut clock, territory),
        Kind::Sight => on_ground(board, question, &mut clock, sight),
    }?;
    Ok(Answer {
        timings: clock.timings,
        ..answer
    })
}

/// Describes the ground, and asks `view` about it.
fn on_ground(
    board: &Board,
    question: &Question,
    clock: &mut Clock,
    view: fn(&Board, PreparedFloor, &Question, &mut Clock) -> Fallible<Answer>,
) -> Fallible<Answer> {
    let (moves, wrap) = (
        board.hexes.map_or(question.moves, Moves::Hex),
        question.wrap,
    );
    let (costs, walls) = (question.costs(board), board.standing_walls()?);
    let answer =
        match floor_solver::Board::new(board.rows(), board.columns(), moves)?.with_edges(wrap) {
            Err(BoardError::OddHexes { count, .. }) => Answer {
                pixels: board.pixels(|at| board.terrain(at, None)),
                ..Answer::new("verdict-odd-hexes", &[count as f64], "")
            },
            _ => {
                let ground = clock.time("prepare", || {
                    ground::prepare(
                        board.floor.clone(),
                        moves,
                        wrap,
                        costs.cloned(),
                        &walls,
                        &question.portals,
                    )
                })?;
                view(board, ground, question, clock)?
            }
        };
    Ok(Answer {
        thin_walls: board.numbers(walls.into_iter().flatten()),
        code: answer.code + include_str!("recipes/ground.rs"),
        ..answer
    })
}

fn heat(board: &Board, question: &Question, clock: &mut Clock) -> Fallible<Answer> {
    let edges = Edges {
        top_bottom: question.edge,
        left_right: question.edge,
    };
    let mut solver = heat::solver(question.metric, edges);
    let map = clock.time("heat", || heat::heat(&mut solver, &board.floor))?;
    let plates = clock.time("plates", || heat::plates(&mut solver, &board.floor))?;

    let code = include_str!("recipes/heat.rs");
    let Some(greatest) = plates.distance() else {
        let pixels = board.pixels(|at| board.terrain(at, None));
        return Ok(Answer {
            pixels,
            ..Answer::new("verdict-no-plates", &[], code)
        });
    };
    let is_squared = question.metric == Metric::SquaredEuclidean;
    let tiles = |distance: f32| {
        if is_squared {
            distance.sqrt()
        } else {
            distance
        }
    };
    let greatest = tiles(greatest as f32);
    Ok(Answer {
        pixels: board.pixels(|at| match map[at] {
            0 => mix(WALL, Color::default(), 0.6),
            far => VIRIDIS.eval_continuous((tiles(far as f32) / greatest).into()),
        }),
        distances: map
            .as_slice()
            .iter()
            .map(|&far| tiles(far as f32))
            .collect(),
        tiles: board.numbers(plates.tiles()),
        ..Answer::new(
            "verdict-plates",
            &[plates.count() as f64, greatest.into()],
            code,
        )
    })
}

fn route(
    board: &Board,
    mut ground: PreparedFloor,
    question: &Question,
    clock: &mut Clock,
) -> Fallible<Answer> {
    if question.index {
        ground = clock.time("index", || route::index(ground.clone()))?;
    }
    let mut router = Router::new();
    let found = clock.time("route", || {
        route::route(&mut router, &ground, question.ends, question.shape)
    })?;

    let verdict = match &found {
        None => "verdict-no-route",
        Some(route) if route.is_partial() => "verdict-closest",
        Some(_) => "verdict-route",
    };
    let route = found.unwrap_or_default();
    Ok(Answer {
        pixels: board.pixels(|at| board.terrain(at, None)),
        tiles: board.numbers(route.waypoints()),
        leaps: board.numbers(route.leaps().flat_map(|(from, to)| [from, to])),
        ..Answer::new(
            verdict,
            &[route.length(), route.cost()],
            include_str!("recipes/route.rs"),
        )
    })
}

fn flow(
    board: &Board,
    ground: PreparedFloor,
    question: &Question,
    clock: &mut Clock,
) -> Fallible<Answer> {
    let sources = question.firm_sources(board);
    let mut walker = Walker::new(ground.moves());
    let map = clock.time("map", || flow::map(&mut walker, &ground, sources.clone()))?;
    let field = clock.time("flow", || flow::flow(&map))?;

    let reach @ [_, farthest] = reach(&map);
    let shade = |far: f64| YELLOW_GREEN_BLUE.eval_continuous(0.1 + 0.55 * far / farthest.max(1.0));
    let steps = field.as_slice().iter();
    let steps = steps.map(|way| way.map_or([0, 0], |way| [way.rows() as i8, way.columns() as i8]));
    Ok(Answer {
        pixels: board.pixels(|at| board.terrain(at, map.cost(at).map(shade))),
        distances: distances(board, &map),
        arrows: steps.flatten().collect(),
        ..Answer::new("verdict-reach", &reach, include_str!("recipes/flow.rs"))
    })
}

fn territory(
    board: &Board,
    ground: PreparedFloor,
    question: &Question,
    clock: &mut Clock,
) -> Fallible<Answer> {
    let sources = question.firm_sources(board);
    let mut walker = Walker::new(ground.moves());
    let lands = clock.time("territory", || {
        territory::territory(&mut walker, &ground, sources.clone())
    })?;

    // The first three of the set are too near the colour of bare ground to come first.
    let colour = |source: usize| SET3[(source + 3) % SET3.len()];
    let map = lands.map();
    Ok(Answer {
        pixels: board.pixels(|at| board.terrain(at, lands.get(at).map(colour))),
        distances: distances(board, map),
        ..Answer::new(
            "verdict-reach",
            &reach(map),
            include_str!("recipes/territory.rs"),
        )
    })
}

fn distances(board: &Board, map: &WalkMap) -> Vec<f32> {
    let distance = |at| map.cost(at).map_or(f32::NAN, |cost| cost as f32);
    board.positions().map(distance).collect()
}

/// The tiles that a map reaches, and the cost of the farthest.
fn reach(map: &WalkMap) -> [f64; 2] {
    let farthest = map.farthest().and_then(|at| map.cost(at));
    [map.iter().count() as f64, farthest.unwrap_or(0.0)]
}

fn sight(
    board: &Board,
    ground: PreparedFloor,
    question: &Question,
    clock: &mut Clock,
) -> Fallible<Answer> {
    let [eye, target] = question.gaze;
    let viewer = sight::viewer(
        eye,
        question.facing(board),
        question.degrees,
        question.radius,
    );
    let mut view = View::new();
    let walls = clock.time("sight", || sight::sight(&ground))?;
    clock.time("look", || sight::look(&walls, viewer, &mut view))?;
    let sees = clock.time("sees", || sight::sees(&walls, viewer, target));

    let verdict = if sees {
        "verdict-seen"
    } else {
        "verdict-hidden"
    };
    Ok(Answer {
        pixels: board.pixels(|at| match (view.contains(at), board.floor.is_dark(at)) {
            (true, true) => LIT_WALL,
            (true, false) => LIGHT,
            (false, _) => mix(board.terrain(at, None), WALL, 0.6),
        }),
        ..Answer::new(
            verdict,
            &[view.count() as f64],
            include_str!("recipes/sight.rs"),
        )
    })
}
