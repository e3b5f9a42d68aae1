//! Each view runs its recipe against the clock, and turns the result into an [`Answer`].

use colorous::{Color, SET3, VIRIDIS, YELLOW_GREEN_BLUE};
use floor_solver::sight::View;
use floor_solver::walk::{Router, Walker};
use floor_solver::{Edges, Metric};

use crate::answer::{WALL, mix};
use crate::clock::Clock;
use crate::question::{Kind, Question};
use crate::recipes::{flow, heat, route, sight, territory};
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
    let view = match question.view {
        Kind::Heat => heat,
        Kind::Route => route,
        Kind::Flow => flow,
        Kind::Territory => territory,
        Kind::Sight => sight,
    };
    let mut clock = Clock::default();
    let answer = view(board, question, &mut clock)?;
    Ok(Answer {
        timings: clock.timings,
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

fn route(board: &Board, question: &Question, clock: &mut Clock) -> Fallible<Answer> {
    let &Question {
        moves,
        index,
        ends,
        shape,
        ..
    } = question;
    let (mut router, costs) = (Router::new(), question.costs(board));
    let floor = clock.time("prepare", || {
        route::prepare(board.floor.clone(), moves, index)
    })?;
    let found = clock.time("route", || {
        route::route(&mut router, &floor, ends, shape, costs)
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
        ..Answer::new(
            verdict,
            &[route.length(), route.cost()],
            include_str!("recipes/route.rs"),
        )
    })
}

fn flow(board: &Board, question: &Question, clock: &mut Clock) -> Fallible<Answer> {
    let (sources, costs) = (question.firm_sources(board), question.costs(board));
    let mut walker = Walker::new(question.moves);
    let map = clock.time("map", || {
        flow::map(&mut walker, &board.floor, &sources, costs)
    })?;
    let field = clock.time("flow", || flow::flow(&map))?;

    let reach @ [_, farthest] = question.reach(&map);
    let shade = |far| {
        let share = f64::from(question.tiles(Some(far))) / farthest.max(1.0);
        YELLOW_GREEN_BLUE.eval_continuous(0.1 + 0.55 * share)
    };
    let steps = field.as_slice().iter();
    let steps = steps.map(|way| way.map_or([0, 0], |way| [way.rows() as i8, way.columns() as i8]));
    Ok(Answer {
        pixels: board.pixels(|at| board.terrain(at, map.get(at).map(shade))),
        distances: board
            .positions()
            .map(|at| question.tiles(map.get(at)))
            .collect(),
        arrows: steps.flatten().collect(),
        ..Answer::new("verdict-reach", &reach, include_str!("recipes/flow.rs"))
    })
}

fn territory(board: &Board, question: &Question, clock: &mut Clock) -> Fallible<Answer> {
    let (sources, costs) = (question.firm_sources(board), question.costs(board));
    let mut walker = Walker::new(question.moves);
    let lands = clock.time("territory", || {
        territory::territory(&mut walker, &board.floor, &sources, costs)
    })?;

    // The first three of the set are too near the colour of bare ground to come first.
    let colour = |source: usize| SET3[(source + 3) % SET3.len()];
    let map = lands.map();
    Ok(Answer {
        pixels: board.pixels(|at| board.terrain(at, lands.get(at).map(colour))),
        distances: board
            .positions()
            .map(|at| question.tiles(map.get(at)))
            .collect(),
        ..Answer::new(
            "verdict-reach",
            &question.reach(map),
            include_str!("recipes/territory.rs"),
        )
    })
}

fn sight(board: &Board, question: &Question, clock: &mut Clock) -> Fallible<Answer> {
    let [eye, target] = question.gaze;
    let viewer = sight::viewer(eye, target, question.degrees, question.radius);
    let mut view = View::new();
    let walls = clock.time("prepare", || sight::prepare(board.floor.clone()))?;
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
