//! `infer`: all seven attributes from some of them.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::{
    Ambiguity, Attribute, Conflict, Fact, GridCount, InferError, RatioReading, Solution,
};
use serde::Serialize;

use crate::args::{FactArgs, strips};
use crate::failure::Outcome;
use crate::json;
use crate::screen::{self, note, rounded};
use crate::table::{self, grid_cells, grid_header};

/// Work out all seven attributes from some of them
#[derive(Debug, Args)]
#[command(after_help = "\
Exits with 1 if several grids fit, or none.

Examples:
  jigsaw-catalog infer --pieces 300 --border 70 --format portrait
  jigsaw-catalog infer --pieces 12 --aspect-ratio 4:3 --json")]
pub(crate) struct Infer {
    /// Let a single row or column of pieces count as a jigsaw
    #[arg(long)]
    strips: bool,
    /// The most candidates to show when several grids fit
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    limit: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Facts")]
    facts: FactArgs,
}

#[derive(Serialize)]
#[serde(tag = "error")]
enum NoAnswer {
    #[serde(rename = "Insufficient data")]
    Insufficient {
        candidates: Vec<Sides>,
        count: Option<u64>,
        measure: &'static str,
        explanation: String,
    },
    #[serde(rename = "Contradictory data")]
    Contradictory {
        conflict: Vec<&'static str>,
        explanation: String,
    },
    #[serde(rename = "Too large")]
    TooLarge { explanation: String },
}

#[derive(Serialize)]
struct Sides {
    rows: u64,
    columns: u64,
}

pub(super) fn run(args: &Infer, out: &mut impl Write) -> Outcome {
    let result = args.facts.facts().infer_with(strips(args.strips));
    match &result {
        Ok(solution) => solved(*solution, args, out)?,
        Err(InferError::Insufficient(several)) => insufficient(several, args, out)?,
        Err(InferError::Contradictory(conflict)) => contradictory(conflict, args, out)?,
        Err(error) if args.json => {
            let explanation = error.to_string();
            json::print(out, &NoAnswer::TooLarge { explanation })?;
        }
        Err(error) => writeln!(out, "Too large: {error}.")?,
    }
    Ok(if result.is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn solved(solution: Solution, args: &Infer, out: &mut impl Write) -> io::Result<()> {
    let jigsaw = solution.jigsaw();
    if args.json {
        // The object holds the seven attributes alone, so anything surprising goes beside it.
        if let Some(reading) = solution
            .ratio_reading()
            .filter(|&reading| reading != RatioReading::Exact)
        {
            note(remark(reading));
        }
        return json::print(out, &json::Grid(jigsaw));
    }
    for attribute in Attribute::ALL {
        let mut value = screen::value(jigsaw.fact(attribute));
        if value.contains(':') {
            value = format!("{} ({value})", rounded(jigsaw.aspect_ratio().to_f64()));
        }
        writeln!(out, "{attribute:<13} {value}")?;
    }
    if let Some(diagram) = jigsaw.diagram() {
        write!(out, "\n{diagram}")?;
    }
    write_reading(solution.ratio_reading(), out)
}

fn insufficient(several: &Ambiguity, args: &Infer, out: &mut impl Write) -> io::Result<()> {
    let candidates: Vec<_> = several.candidates().take(args.limit as usize).collect();
    if args.json {
        let count = match several.count() {
            GridCount::Finite(count) => Some(count),
            GridCount::Endless => None,
        };
        let remark = several
            .ratio_reading()
            .map(|reading| format!("; {reading}"));
        let sides = candidates.iter().map(|grid| Sides {
            rows: grid.rows(),
            columns: grid.columns(),
        });
        let answer = NoAnswer::Insufficient {
            candidates: sides.collect(),
            count,
            measure: several.best_measurement().key(),
            explanation: format!("{several}{}", remark.unwrap_or_default()),
        };
        return json::print(out, &answer);
    }
    writeln!(out, "Insufficient data: {several}.\n")?;
    // A long list of an endless family says no more than a short one.
    let shown = if several.count() == GridCount::Endless {
        candidates.len().min(10)
    } else {
        candidates.len()
    };
    let rows = candidates[..shown].iter().copied().map(grid_cells);
    table::print(out, grid_header(), rows)?;
    match several.count() {
        GridCount::Finite(count) if count == shown as u64 => {}
        GridCount::Finite(count) => writeln!(out, "and {} more", count - shown as u64)?,
        GridCount::Endless => writeln!(out, "and so on")?,
    }
    write_reading(several.ratio_reading(), out)
}

fn contradictory(conflict: &Conflict, args: &Infer, out: &mut impl Write) -> io::Result<()> {
    if args.json {
        let keys = conflict.facts().iter().map(|fact| fact.attribute().key());
        let answer = NoAnswer::Contradictory {
            conflict: keys.collect(),
            explanation: conflict.to_string(),
        };
        return json::print(out, &answer);
    }
    writeln!(out, "Contradictory data: {conflict}.")?;
    if conflict.strip().is_some() {
        writeln!(out, "Add --strips to allow it.")?;
    } else if let [Fact::Pieces(count), Fact::AspectRatio(_)] = conflict.facts() {
        writeln!(
            out,
            "If that count is from a box, it may be rounded: try guess --about {count}."
        )?;
    }
    Ok(())
}

fn write_reading(reading: Option<RatioReading>, out: &mut impl Write) -> io::Result<()> {
    reading.map_or(Ok(()), |reading| writeln!(out, "\n{}", remark(reading)))
}

fn remark(reading: RatioReading) -> String {
    let label = if reading == RatioReading::ExactButRoundedFitsMore {
        "Warning"
    } else {
        "Note"
    };
    format!("{label}: {reading}.")
}
