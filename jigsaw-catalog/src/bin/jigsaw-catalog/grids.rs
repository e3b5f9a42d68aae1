//! The commands about a single puzzle: `infer` and `guess`.

use std::io::{self, Write};
use std::process::ExitCode;

use jigsaw_catalog::{
    Ambiguity, Attribute, Conflict, Fact, GridCount, InferError, Jigsaw, RatioReading, Solution,
};

use crate::args::{BoxSize, Guess, Infer, strips};
use crate::json::{self, Object};
use crate::screen::{self, note, rounded};

pub(crate) fn infer(args: &Infer, out: &mut impl Write) -> io::Result<ExitCode> {
    let result = args.facts.facts().infer_with(strips(args.strips));
    match &result {
        Ok(solution) => solved(*solution, args, out)?,
        Err(InferError::Insufficient(several)) => insufficient(several, args, out)?,
        Err(InferError::Contradictory(conflict)) => contradictory(conflict, args, out)?,
        Err(error) if args.json => {
            let object = Object::default()
                .with("error", "Too large")
                .with("explanation", error.to_string());
            writeln!(out, "{}", object.finish())?;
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
        let object = Object::default().with_attributes(|attribute| Some(jigsaw.fact(attribute)));
        return writeln!(out, "{}", object.finish());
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
        let object = Object::default()
            .with("error", "Insufficient data")
            .with_json(
                "candidates",
                &json::array(candidates.into_iter().map(|grid| sides(grid).finish())),
            )
            .with("count", count)
            .with("measure", several.best_measurement().key())
            .with(
                "explanation",
                format!("{several}{}", remark.unwrap_or_default()),
            );
        return writeln!(out, "{}", object.finish());
    }
    writeln!(out, "Insufficient data: {several}.\n")?;
    // A long list of an endless family says no more than a short one.
    let shown = if several.count() == GridCount::Endless {
        candidates.len().min(10)
    } else {
        candidates.len()
    };
    screen::table(
        out,
        grid_header(),
        candidates[..shown]
            .iter()
            .map(|&grid| grid_cells(grid))
            .collect(),
    )?;
    match several.count() {
        GridCount::Finite(count) if count == shown as u64 => {}
        GridCount::Finite(count) => writeln!(out, "and {} more", count - shown as u64)?,
        GridCount::Endless => writeln!(out, "and so on")?,
    }
    write_reading(several.ratio_reading(), out)
}

fn contradictory(conflict: &Conflict, args: &Infer, out: &mut impl Write) -> io::Result<()> {
    if args.json {
        let keys = conflict
            .facts()
            .iter()
            .map(|fact| format!("\"{}\"", fact.attribute().key()));
        let object = Object::default()
            .with("error", "Contradictory data")
            .with_json("conflict", &json::array(keys))
            .with("explanation", conflict.to_string());
        return writeln!(out, "{}", object.finish());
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

pub(crate) fn guess(args: &Guess, out: &mut impl Write) -> io::Result<()> {
    let size = args.size.map(|printed| printed.size);
    let grids = jigsaw_catalog::guess(args.about, size, args.limit.into());
    if args.json {
        let candidates = grids.iter().map(|&grid| {
            Object::default()
                .with_attributes(|attribute| Some(grid.fact(attribute)))
                .with("pieceStretch", size.map(|size| size.piece_stretch(grid)))
                .finish()
        });
        write!(out, "{{\"candidates\": ")?;
        json::write_lines(out, candidates)?;
        let area = serde_json::Value::from(size.map(|size| size.table_area()));
        return writeln!(out, ", \"tableArea\": {area}}}");
    }
    let mut header = grid_header();
    header.extend(size.map(|_| "off square".into()));
    let body = grids.iter().map(|&grid| {
        let mut cells = grid_cells(grid);
        cells.extend(size.map(|size| format!("{:.1}%", (size.piece_stretch(grid) - 1.0) * 100.0)));
        cells
    });
    screen::table(out, header, body.collect())?;
    let Some(BoxSize { size, unit }) = args.size else {
        return writeln!(
            out,
            "\nThis assumes a landscape puzzle of about 7:5. Give --size for a better guess."
        );
    };
    let (area_unit, unit) = match unit {
        Some(unit) => (format!(" {unit}²"), format!(" {unit}")),
        None => (" square units".into(), String::new()),
    };
    writeln!(
        out,
        "\nLaid out flat, the pieces cover about {}{area_unit}: a table of {} × {}{unit}.",
        rounded(size.table_area()),
        rounded(size.table().width()),
        rounded(size.table().height()),
    )
}

fn sides(grid: Jigsaw) -> Object {
    Object::default()
        .with("rows", grid.rows())
        .with("columns", grid.columns())
}

fn grid_header() -> Vec<String> {
    ["rows × columns", "pieces", "border", "inside", "format"]
        .map(String::from)
        .into()
}

fn grid_cells(grid: Jigsaw) -> Vec<String> {
    let attributes = [
        Attribute::Pieces,
        Attribute::Border,
        Attribute::Inside,
        Attribute::Format,
    ];
    [grid.to_string()]
        .into_iter()
        .chain(attributes.map(|attribute| screen::value(grid.fact(attribute))))
        .collect()
}
