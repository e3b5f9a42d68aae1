//! The results as a dot chart: a line for each floor, on a logarithmic axis of time.

use std::path::Path;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Outcome;
use crate::report::duration;
use crate::results::{Row, Runner, Work};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 900;
const LINE_HEIGHT: u32 = 22;
const LEGEND_HEIGHT: u32 = 50;
/// A panel's caption, axis and margins.
const FRAME_HEIGHT: u32 = 80;
const FONT: &str = "sans-serif";

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Ours are the filled dots.
const SERIES: [(Runner, &str, RGBColor); 8] = [
    (Runner::OneThread, "floor-solver", RGBColor(0, 114, 178)),
    (Runner::AllThreads, "on all threads", RGBColor(86, 180, 233)),
    (Runner::ReadBits, "memory limit", RGBColor(150, 150, 150)),
    (Runner::FillMap, "", RGBColor(150, 150, 150)),
    (Runner::OpenCv, "OpenCV", RGBColor(213, 94, 0)),
    (Runner::Imageproc, "imageproc", RGBColor(0, 158, 115)),
    (Runner::SciPy, "SciPy", RGBColor(204, 121, 167)),
    (Runner::TextbookBfs, "textbook BFS", RGBColor(0, 0, 0)),
];

fn style(runner: Runner, colour: RGBColor) -> ShapeStyle {
    if runner <= Runner::AllThreads {
        colour.filled()
    } else {
        colour.stroke_width(2)
    }
}

/// Draws the farthest tiles and the map of each square floor of this side.
pub(crate) fn draw(path: &Path, rows: &[Row], side: usize) -> Outcome<()> {
    let panel = |work| {
        rows.iter()
            .filter(|row| row.work == work && row.side == side && row.size.rows == side)
            .collect::<Vec<_>>()
    };
    let panels = [panel(Work::Farthest), panel(Work::WideMap)];
    let times = || {
        panels
            .iter()
            .flatten()
            .flat_map(|row| row.seconds.values().copied())
    };
    let (least, most) = (times().fold(1e3, f64::min), times().fold(1e-9, f64::max));

    let height = panels[0].len() as u32 * LINE_HEIGHT + FRAME_HEIGHT;
    let root = SVGBackend::new(path, (WIDTH, LEGEND_HEIGHT + 2 * height)).into_drawing_area();
    root.fill(&WHITE)?;
    let (legend, below) = root.split_vertically(LEGEND_HEIGHT);
    let label = TextStyle::from((FONT, 16)).pos(Pos::new(HPos::Left, VPos::Center));
    let named = SERIES.into_iter().filter(|(_, name, _)| !name.is_empty());
    for (x, (runner, name, colour)) in (30..).step_by(124).zip(named) {
        legend.draw(&Circle::new((x, 28), 5, style(runner, colour)))?;
        legend.draw_text(name, &label, (x + 10, 28))?;
    }
    for (area, rows) in below
        .split_evenly((2, 1))
        .iter()
        .zip(&panels)
        .filter(|(_, rows)| !rows.is_empty())
    {
        draw_panel(area, rows, least / 1.5..most * 1.5)?;
    }
    Ok(root.present()?)
}

fn draw_panel(area: &Area<'_>, rows: &[&Row], seconds: std::ops::Range<f64>) -> Outcome<()> {
    let caption = format!(
        "{}, {1} × {1} (left is faster)",
        rows[0].work.title().replace('`', ""),
        rows[0].side
    );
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
            .map(|row| row.shape.to_string())
            .unwrap_or_default()
    };
    chart
        .configure_mesh()
        .label_style((FONT, 16))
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
            .filter_map(|(row, line)| Some((*row.seconds.get(&runner)?, line)));
        chart.draw_series(dots.map(|at| Circle::new(at, 5, style(runner, colour))))?;
    }
    Ok(())
}
