//! `route --scenarios`: a benchmark on the field's own files.

use std::path::Path;
use std::time::Instant;

use floor_solver::format::Scenario;
use floor_solver::walk::{Outcome, Route, Router};

use crate::failure::Failure;
use crate::ground::Plan;
use crate::{input, json, output};

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    lengths: Vec<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<Vec<Option<f64>>>,
    mismatches: usize,
    prepare_milliseconds: f64,
    mean_microseconds: f64,
}

pub(super) fn run(arguments: &super::Route, plan: Plan, path: &Path) -> Result<(), Failure> {
    let scenarios =
        Scenario::parse_all(&input::read_text(path)?, &plan.floor).map_err(|error| {
            Failure::Scenarios {
                name: input::name(path),
                error,
            }
        })?;
    let clock = Instant::now();
    let (ground, options) = (arguments.prepare(plan)?, arguments.options());
    let prepare_milliseconds = clock.elapsed().as_micros() as f64 / 1e3;

    let (mut router, mut route, clock) = (Router::new(), Route::new(), Instant::now());
    let find = |scenario: &Scenario| {
        let outcome = router.route_into(
            &ground,
            scenario.start(),
            [scenario.goal()],
            &options,
            &mut route,
        )?;
        Ok((outcome == Outcome::Reached)
            .then(|| (route.length(), route.cost()))
            .unzip())
    };
    let (lengths, costs): (Vec<_>, Vec<_>) =
        scenarios.iter().map(find).collect::<Result<_, Failure>>()?;
    let mean_microseconds =
        (clock.elapsed().as_nanos() / lengths.len().max(1) as u128) as f64 / 1e3;

    let pairs = scenarios.iter().zip(&lengths);
    let mismatches = pairs
        .filter(|&(scenario, &length)| !scenario.agrees_with(length))
        .count();
    let report = Report {
        lengths,
        costs: ground.costs().map(|_| costs),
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
