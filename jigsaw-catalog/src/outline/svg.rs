//! Cutting lines as an SVG document.

use core::fmt;

use super::curve::{Curve, Point};
use crate::{FinishedSize, Size};

pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    picture: Size,
    millimetres: FinishedSize,
    lines: impl Iterator<Item = impl AsRef<[Curve]>>,
) -> fmt::Result {
    let (width, height) = (millimetres.width(), millimetres.height());
    let place = |Point { x, y }| {
        let x = x * width / f64::from(picture.width);
        let y = y * height / f64::from(picture.height);
        fmt::from_fn(move |f| write!(f, "{x:.3},{y:.3}"))
    };
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.3}mm" height="{height:.3}mm" viewBox="0 0 {width:.3} {height:.3}">"#
    )?;
    // Laser cutters take a thin red stroke with no fill as a cut.
    writeln!(
        f,
        r##"<g fill="none" stroke="#ff0000" stroke-width="0.1">"##
    )?;
    for line in lines {
        let curves = line.as_ref();
        let start = curves[0].from;
        write!(f, r#"<path d="M{}"#, place(start))?;
        for &curve @ Curve { controls, to, .. } in curves {
            if to == start {
                f.write_str(" Z")?;
            } else if curve.is_straight() {
                write!(f, " L{}", place(to))?;
            } else {
                let [first, second] = controls.map(place);
                write!(f, " C{first} {second} {}", place(to))?;
            }
        }
        writeln!(f, r#""/>"#)?;
    }
    writeln!(f, "</g>\n</svg>")
}
