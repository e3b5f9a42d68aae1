//! `route --scenarios`: a benchmark on the field's own files.

use std::io::{self, Read};
use std::path::Path;
use std::time::Instant;

use floor_solver::Floor;
use floor_solver::format::Scenario;
use floor_solver::walk::{Outcome, Route, RouteOptions, Router};

use crate::failure::Failure;
use crate::{input, json, output};

const MOST_BYTES: u64 = 64 << 20;

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    lengths: Vec<Option<f64>>,
    mismatches: usize,
    prepare_milliseconds: f64,
    mean_microseconds: f64,
}

pub(super) fn run(
    arguments: &super::Route,
    floor: Floor,
    moves: floor_solver::walk::Moves,
    path: &Path,
    options: &RouteOptions<'_>,
) -> Result<(), Failure> {
    let scenarios = read(path, &floor)?;
    let clock = Instant::now();
    let floor = arguments.prepare(floor, moves)?;
    let prepare_milliseconds = clock.elapsed().as_micros() as f64 / 1e3;

    let (mut router, mut route, clock) = (Router::new(), Route::new(), Instant::now());
    let find = |scenario: &Scenario| {
        let outcome = router.route_into(
            &floor,
            scenario.start(),
            [scenario.goal()],
            options,
            &mut route,
        )?;
        Ok((outcome == Outcome::Reached).then(|| route.length()))
    };
    let lengths: Vec<_> = scenarios.iter().map(find).collect::<Result<_, Failure>>()?;
    let mean_microseconds =
        (clock.elapsed().as_nanos() / lengths.len().max(1) as u128) as f64 / 1e3;

    let pairs = scenarios.iter().zip(&lengths);
    let mismatches = pairs
        .filter(|&(scenario, &length)| !scenario.agrees_with(length))
        .count();
    let report = Report {
        lengths,
        mismatches,
        prepare_milliseconds,
        mean_microseconds,
    };
    output::to_stdout(|out| {
        if arguments.json {
            return json::write(out, &report);
        }
        writeln!(out, "scenarios   {}", scenarios.len())?;
        writeln!(out, "mismatches  {mismatches}")?;
        writeln!(out, "preparing   {prepare_milliseconds} ms")?;
        writeln!(out, "mean route  {mean_microseconds} µs")
    })
}

fn read(path: &Path, floor: &Floor) -> Result<Vec<Scenario>, Failure> {
    let mut bytes = Vec::new();
    input::with_source(path, |source| {
        if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
            return Err(io::Error::other("a scenario file is at most 64 MiB").into());
        }
        Ok(())
    })?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Scenario::parse_all(&text, floor).map_err(|error| Failure::Scenarios {
        name: input::name(path),
        error,
    })
}
