//! The results as a dot chart: a line for each floor, on a logarithmic axis of time.

use std::path::Path;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Outcome;
use crate::report::duration;
use crate::results::{Measure, Role, Row, Runner, Work};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 1100;
const LINE_HEIGHT: u32 = 22;
const LEGEND_HEIGHT: u32 = 50;
/// A panel's caption, axis and margins.
const FRAME_HEIGHT: u32 = 80;
const FONT: &str = "sans-serif";

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Ours are the filled dots.
const SERIES: [(Runner, &str, RGBColor); 8] = [
    (Runner::OneThread, "floor-solver", RGBColor(0, 114, 178)),
    (Runner::ReadBits, "memory limit", RGBColor(150, 150, 150)),
    (Runner::FillMap, "", RGBColor(150, 150, 150)),
    (Runner::OpenCvErode, "OpenCV erode", RGBColor(230, 159, 0)),
    (Runner::OpenCv, "OpenCV map", RGBColor(213, 94, 0)),
    (Runner::Edt, "edt", RGBColor(0, 0, 0)),
    (Runner::Imageproc, "imageproc", RGBColor(0, 158, 115)),
    (Runner::SciPy, "SciPy", RGBColor(204, 121, 167)),
];

const PANELS: [Work; 4] = [
    Work::Farthest(Measure::Chebyshev),
    Work::Farthest(Measure::Euclidean),
    Work::Map(Measure::Chebyshev),
    Work::Map(Measure::Euclidean),
];

/// The time of `runner`, if it is ours, the limit or the best rival.
fn shown(row: &Row, runner: Runner) -> Option<f64> {
    match runner.role() {
        Role::Rival => row
            .best(Role::Rival)
            .filter(|best| best.0 == runner)
            .map(|best| best.1),
        _ => row.seconds.get(&runner).copied(),
    }
}

fn style(runner: Runner, colour: RGBColor) -> ShapeStyle {
    if runner.role() == Role::Ours {
        colour.filled()
    } else {
        colour.stroke_width(2)
    }
}

/// Draws the farthest tiles and the maps of each floor, on one thread.
pub(crate) fn draw(path: &Path, rows: &[&Row]) -> Outcome<()> {
    let panel = |work| {
        rows.iter()
            .copied()
            .filter(|row| row.work == work)
            .collect::<Vec<_>>()
    };
    let panels = PANELS.map(panel);
    let times = || {
        panels.iter().flatten().flat_map(|row| {
            SERIES
                .into_iter()
                .filter_map(|(runner, ..)| shown(row, runner))
        })
    };
    let (least, most) = (times().fold(1e3, f64::min), times().fold(1e-9, f64::max));

    let height = panels[0].len() as u32 * LINE_HEIGHT + FRAME_HEIGHT;
    let root = SVGBackend::new(path, (WIDTH, LEGEND_HEIGHT + 2 * height)).into_drawing_area();
    root.fill(&WHITE)?;
    let (legend, below) = root.split_vertically(LEGEND_HEIGHT);
    let label = TextStyle::from((FONT, 16)).pos(Pos::new(HPos::Left, VPos::Center));
    let is_shown = |runner| {
        panels
            .iter()
            .flatten()
            .any(|row| shown(row, runner).is_some())
    };
    let named = SERIES
        .into_iter()
        .filter(|&(runner, name, _)| !name.is_empty() && is_shown(runner));
    for (x, (runner, name, colour)) in (30..).step_by(150).zip(named) {
        legend.draw(&Circle::new((x, 28), 5, style(runner, colour)))?;
        legend.draw_text(name, &label, (x + 10, 28))?;
    }
    for (area, rows) in below
        .split_evenly((2, 2))
        .iter()
        .zip(&panels)
        .filter(|(_, rows)| !rows.is_empty())
    {
        draw_panel(area, rows, least / 1.5..most * 1.5)?;
    }
    Ok(root.present()?)
}

fn draw_panel(area: &Area<'_>, rows: &[&Row], seconds: std::ops::Range<f64>) -> Outcome<()> {
    let (mut caption, side) = (rows[0].work.title().replace('`', ""), rows[0].subject.side);
    if rows.iter().all(|row| row.subject.is_square_of(side)) {
        caption += &format!(", {side}²");
    }
    let lines = rows.len() as i32;
    let mut chart = ChartBuilder::on(area)
        .caption(caption, (FONT, 20))
        .margin(10)
        .margin_right(30)
        .x_label_area_size(28)
        .y_label_area_size(120)
        .build_cartesian_2d(seconds.log_scale(), -1..lines)?;
    let name = |&line: &i32| {
        rows.get((lines - 1 - line) as usize)
            .and_then(|row| Path::new(&row.subject.shape).file_name())
            .map(|name| name.display().to_string())
            .unwrap_or_default()
    };
    chart
        .configure_mesh()
        .label_style((FONT, 15))
        .max_light_lines(0)
        .bold_line_style(RGBColor(225, 225, 225))
        .x_label_formatter(&|&seconds| duration(seconds).replace(".0 ", " "))
        .y_labels(rows.len() + 2)
        .y_label_formatter(&name)
        .draw()?;
    for (runner, _, colour) in SERIES.into_iter().rev() {
        let dots = rows
            .iter()
            .rev()
            .zip(0..)
            .filter_map(|(row, line)| Some((shown(row, runner)?, line)));
        chart.draw_series(dots.map(|at| Circle::new(at, 5, style(runner, colour))))?;
    }
    Ok(())
}
