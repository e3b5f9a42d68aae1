//! The outlines of objects, and where a level line is inside them.

use alloc::vec::Vec;

use super::map::Shape;

type Point = [f64; 2];

/// In the map's pixels.
#[derive(Debug)]
pub(super) enum Figure {
    Polygon(Vec<Point>),
    Ellipse {
        centre: Point,
        radii: Point,
        turn: Turn,
    },
}

/// The sine and the cosine of a clockwise turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn(f64, f64);

/// Where an object lies: its `corner` is turned about `pivot`, and everything else with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) pivot: Point,
    pub(super) degrees: f64,
    /// The top left, from the pivot.
    pub(super) corner: Point,
    pub(super) size: Point,
}

impl Pose {
    fn turn(self) -> Turn {
        // Rounding makes quarter turns exact, and hides the differences between platforms.
        let exact = |ratio: f64| (ratio * 1e12).round() / 1e12;
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        Turn(exact(sine), exact(cosine))
    }

    /// Shows `visit` the figures that make up a shape. A polyline is `thickness` wide.
    pub(super) fn figures<E>(
        self,
        shape: &Shape,
        thickness: f64,
        mut visit: impl FnMut(Figure) -> Result<(), E>,
    ) -> Result<(), E> {
        let turn @ Turn(sine, cosine) = self.turn();
        let place = |&[x, y]: &Point| {
            let (x, y) = (x + self.corner[0], y + self.corner[1]);
            [
                self.pivot[0] + x * cosine - y * sine,
                self.pivot[1] + x * sine + y * cosine,
            ]
        };
        let polygon = |points: &[Point]| Figure::Polygon(points.iter().map(place).collect());
        let rectangle = |[left, top]: Point, [right, bottom]: Point| {
            polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]])
        };
        let ellipse = |centre, radii| Figure::Ellipse {
            centre: place(&centre),
            radii,
            turn,
        };
        let [width, height] = self.size;
        match shape {
            Shape::Mark => Ok(()),
            Shape::Rectangle => visit(rectangle([0.0; 2], self.size)),
            Shape::Ellipse => visit(ellipse(
                [width / 2.0, height / 2.0],
                [width / 2.0, height / 2.0],
            )),
            Shape::Capsule => {
                let radius = width.min(height) / 2.0;
                visit(ellipse([radius; 2], [radius; 2]))?;
                visit(ellipse([width - radius, height - radius], [radius; 2]))?;
                let [x, y] = if width > height {
                    [radius, 0.0]
                } else {
                    [0.0, radius]
                };
                visit(rectangle([x, y], [width - x, height - y]))
            }
            Shape::Polygon(points) => visit(polygon(points)),
            Shape::Polyline(points) => {
                points
                    .array_windows()
                    .try_for_each(|&[[x0, y0], [x1, y1]]| {
                        let length = ((x1 - x0).powi(2) + (y1 - y0).powi(2)).sqrt().max(1e-9);
                        // Half the thickness along the line. Its ends reach that far too, to close corners.
                        let [x, y] = [x1 - x0, y1 - y0].map(|part| part / length * thickness / 2.0);
                        visit(polygon(&[
                            [x0 - x - y, y0 - y + x],
                            [x0 - x + y, y0 - y - x],
                            [x1 + x + y, y1 + y - x],
                            [x1 + x - y, y1 + y + x],
                        ]))
                    })
            }
        }
    }
}

impl Figure {
    /// The top left and the bottom right of a box around it.
    pub(super) fn bounds(&self) -> [Point; 2] {
        match *self {
            Self::Polygon(ref points) => [f64::min, f64::max].map(|pick| {
                [0, 1].map(|axis| {
                    points
                        .iter()
                        .map(|point| point[axis])
                        .reduce(pick)
                        .unwrap_or(0.0)
                })
            }),
            Self::Ellipse {
                centre: [x, y],
                radii: [a, b],
                turn: Turn(sine, cosine),
            } => {
                let reach = |of_a: f64, of_b: f64| ((a * of_a).powi(2) + (b * of_b).powi(2)).sqrt();
                let (across, down) = (reach(cosine, sine), reach(sine, cosine));
                [[x - across, y - down], [x + across, y + down]]
            }
        }
    }

    /// The work of one call to [`crossings`](Self::crossings).
    pub(super) fn edges(&self) -> usize {
        match self {
            Self::Polygon(points) => points.len(),
            Self::Ellipse { .. } => 4,
        }
    }

    /// Gives each x at which the level line at `y` enters or leaves the figure, from the left.
    pub(super) fn crossings(&self, y: f64, crossings: &mut Vec<f64>) {
        crossings.clear();
        match *self {
            Self::Polygon(ref points) => {
                for (&[x0, y0], &[x1, y1]) in points.iter().zip(points.iter().cycle().skip(1)) {
                    if (y0 <= y) != (y1 <= y) {
                        crossings.push(x0 + (x1 - x0) * (y - y0) / (y1 - y0));
                    }
                }
                crossings.sort_unstable_by(f64::total_cmp);
            }
            Self::Ellipse {
                centre,
                radii: [a, b],
                turn: Turn(sine, cosine),
            } => {
                // The roots of the ellipse's equation, which is a quadratic in x.
                let (down, reach) = (y - centre[1], (a * sine).powi(2) + (b * cosine).powi(2));
                if down * down < reach {
                    let middle = centre[0] + down * sine * cosine * (a * a - b * b) / reach;
                    let half = (a * b).abs() * (reach - down * down).sqrt() / reach;
                    crossings.extend([middle - half, middle + half]);
                }
            }
        }
    }
}
