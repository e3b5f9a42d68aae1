//! Interlocking outlines, against plain geometry.

use std::collections::HashMap;

use jigsaw_catalog::{Curve, Cut, FinishedSize, Outlines, Point, Position, Size};
use proptest::prelude::*;

use crate::{jigsaw, seeded};

fn outlines(width: u32, height: u32, rows: u64, columns: u64, seed: u64) -> Outlines {
    let cut = Cut::new(Size::new(width, height), jigsaw(rows, columns));
    Outlines::new(cut.unwrap(), seed)
}

/// From pieces of one pixel to long thin ones, strips included.
fn any_outlines() -> impl Strategy<Value = Outlines> {
    let side =
        |pieces: u32| prop_oneof![pieces..3 * pieces, 90 * pieces..110 * pieces, pieces..2000];
    (1..5_u32, 1..5_u32)
        .prop_flat_map(move |(r, c)| (side(c), side(r), Just(r), Just(c), any::<u64>()))
        .prop_map(|(width, height, r, c, seed)| outlines(width, height, r.into(), c.into(), seed))
}

fn shortest_side(outlines: Outlines) -> f64 {
    let sides = outlines
        .cut()
        .pieces()
        .map(|(_, it)| it.width.min(it.height));
    sides.min().unwrap().into()
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..polygon.len()).map(|index| (polygon[index], polygon[(index + 1) % polygon.len()]))
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

fn contains(polygon: &[Point], at: Point) -> bool {
    let crosses = |&(a, b): &(Point, Point)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    sides(polygon).filter(crosses).count() % 2 == 1
}

fn samples(curve: &Curve) -> impl Iterator<Item = Point> {
    let points = [curve.from, curve.controls[0], curve.controls[1], curve.to];
    (0..=40).map(move |step| {
        let (t, u) = (f64::from(step) / 40.0, f64::from(40 - step) / 40.0);
        let weights = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
        let sum = |of: fn(&Point) -> f64| points.iter().zip(weights).map(|(p, w)| of(p) * w).sum();
        Point::new(sum(|point| point.x), sum(|point| point.y))
    })
}

fn distance(at: Point, (a, b): (Point, Point)) -> f64 {
    let (x, y) = (b.x - a.x, b.y - a.y);
    let along = (((at.x - a.x) * x + (at.y - a.y) * y) / (x * x + y * y)).clamp(0.0, 1.0);
    (a.x + along * x - at.x).hypot(a.y + along * y - at.y)
}

fn bits(point: Point) -> [u64; 2] {
    [point.x.to_bits(), point.y.to_bits()]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn pieces_tile_the_picture(outlines in any_outlines(), probes in prop::collection::vec((0.0..1.0, 0.0..1.0), 60)) {
        let Size { width, height } = outlines.cut().picture();
        let (width, height) = (f64::from(width), f64::from(height));
        let tolerance = shortest_side(outlines) / 200.0;
        let polygons: Vec<_> = outlines.pieces().map(|(_, it)| it.polygon(tolerance)).collect();

        // Each side is on the border, or is walked once each way.
        let all: Vec<_> = polygons.iter().flat_map(|polygon| sides(polygon)).collect();
        let mut walks = HashMap::new();
        for &(a, b) in &all {
            *walks.entry((bits(a), bits(b))).or_insert(0) += 1;
        }
        for &(a, b) in &all {
            let on_border = a.x == b.x && [0.0, width].contains(&a.x) || a.y == b.y && [0.0, height].contains(&a.y);
            prop_assert_eq!(walks[&(bits(a), bits(b))], 1);
            prop_assert_eq!(walks.contains_key(&(bits(b), bits(a))), !on_border);
        }
        let area: f64 = all.iter().map(|&(a, b)| turn(Point::default(), a, b) / 2.0).sum();
        prop_assert!((area / (width * height) - 1.0).abs() < 1e-9);
        for (x, y) in probes {
            let at = Point::new(x * width, y * height);
            prop_assert_eq!(polygons.iter().filter(|polygon| contains(polygon, at)).count(), 1);
        }
    }

    #[test]
    fn no_outline_crosses_itself(outlines in any_outlines()) {
        for (_, outline) in outlines.pieces() {
            let polygon = outline.polygon(shortest_side(outlines) / 200.0);
            let sides: Vec<_> = sides(&polygon).collect();
            for (index, &(a, b)) in sides.iter().enumerate() {
                for &(c, d) in &sides[..index] {
                    prop_assert!(turn(a, b, c) * turn(a, b, d) >= 0.0 || turn(c, d, a) * turn(c, d, b) >= 0.0);
                }
            }
        }
    }

    #[test]
    fn polygons_and_bounds_follow_the_curves(outlines in any_outlines(), share in 0.002..0.1) {
        let (scale, (position, rect)) = (shortest_side(outlines), outlines.cut().pieces().last().unwrap());
        let outline = outlines.piece(position).unwrap();
        let points: Vec<_> = outline.curves().iter().flat_map(samples).collect();
        let polygon = outline.polygon(share * scale);
        for &point in &points {
            prop_assert!(sides(&polygon).any(|side| distance(point, side) <= share * scale));
        }
        let bounds = outline.bounds();
        let least = |of: fn(&Point) -> f64| points.iter().map(of).fold(f64::MAX, f64::min);
        for (bound, sampled, grid) in [
            (bounds.min.x, least(|point| point.x), f64::from(rect.x)),
            (bounds.min.y, least(|point| point.y), f64::from(rect.y)),
            (-bounds.max.x, least(|point| -point.x), -f64::from(rect.x + rect.width)),
            (-bounds.max.y, least(|point| -point.y), -f64::from(rect.y + rect.height)),
        ] {
            prop_assert!((-1e-9..scale / 1000.0).contains(&(sampled - bound)));
            prop_assert!(grid - bound < 0.3 * scale);
        }
    }

    #[test]
    fn the_lines_hold_each_inner_curve_once(outlines in any_outlines()) {
        let ends = |curve: &Curve| { let mut ends = [bits(curve.from), bits(curve.to)]; ends.sort(); ends };
        let mut lines: Vec<_> = outlines.lines().collect();
        for line in &lines {
            prop_assert!(line.windows(2).all(|pair| pair[0].to == pair[1].from));
        }
        prop_assert_eq!(lines.pop().unwrap().len(), 4);
        let mut twice: Vec<_> = lines.iter().flatten().flat_map(|curve| [ends(curve); 2]).collect();
        let curves = outlines.pieces().flat_map(|(_, outline)| outline.curves().to_vec());
        let mut shared: Vec<_> = curves.filter(|it| it.controls != [it.from, it.to]).map(|it| ends(&it)).collect();
        twice.sort();
        shared.sort();
        prop_assert_eq!(twice, shared);
    }
}

#[test]
fn inner_edges_can_be_told_apart() {
    // Each top edge, moved so that it starts at 0, 0.
    let outlines = outlines(2000, 1100, 11, 20, 3);
    let inner = outlines.pieces().filter(|(position, _)| position.row > 0);
    let edges: Vec<Vec<Point>> = (inner.map(|(_, outline)| outline.curves()[..8].to_vec()))
        .map(|curves| {
            let from_start =
                |it: &Curve| Point::new(it.to.x - curves[0].from.x, it.to.y - curves[0].from.y);
            curves.iter().map(from_start).collect()
        })
        .collect();
    let mut gaps = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        for other in &edges[..index] {
            let apart = edge
                .iter()
                .zip(other)
                .map(|(a, b)| (a.x - b.x).hypot(a.y - b.y));
            gaps.push(apart.fold(0.0, f64::max));
        }
    }
    // A piece is 100 pixels across.
    gaps.sort_by(f64::total_cmp);
    assert!(gaps[0] > 1.0, "{}", gaps[0]);
    assert!(gaps[gaps.len() / 100] > 3.0, "{}", gaps[gaps.len() / 100]);
}

#[test]
fn a_seed_always_gives_the_same_shapes() {
    let svg = outlines(300, 200, 2, 3, 7).svg(FinishedSize::new(150.0, 100.0).unwrap());
    let pinned = include_str!("fixtures/outlines-2x3-seed-7.svg");
    assert_eq!(svg.to_string(), pinned.replace("\r\n", "\n"));

    let curves = outlines(4001, 2999, 9, 12, u64::MAX).lines().flatten();
    let points = curves.flat_map(|it| [it.from, it.controls[0], it.controls[1], it.to]);
    let mix = |hash: u64, bits: u64| (hash.rotate_left(5) ^ bits).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        points.flat_map(bits).fold(0, mix),
        7_992_521_889_803_365_931
    );
}

#[test]
fn odd_requests_are_answered() {
    let huge = outlines(u32::MAX, u32::MAX, u32::MAX.into(), u32::MAX.into(), 1);
    let last = u32::MAX as usize - 1;
    let corner = huge.piece(Position::new(last, last)).unwrap();
    assert_eq!(corner.bounds().max.x, f64::from(u32::MAX));
    assert_eq!(huge.piece(Position::new(0, last + 1)), None);
    for tolerance in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!((18..=18 * 1024).contains(&corner.polygon(tolerance).len()));
    }
}

#[cfg(feature = "serde")]
#[test]
fn the_serde_form_is_fixed_and_checked() {
    let text = r#"{"cut":{"width":300,"height":200,"rows":2,"columns":3},"seed":7}"#;
    let read = |text: &str| serde_json::from_str::<Outlines>(text).map_err(|it| it.to_string());
    assert_eq!(read(text), Ok(outlines(300, 200, 2, 3, 7)));
    assert_eq!(serde_json::to_string(&read(text).unwrap()).unwrap(), text);
    assert!(
        read(&text.replace(":2,", ":0,"))
            .unwrap_err()
            .contains("0 rows")
    );
    assert!(
        read(&text.replace("300", "2"))
            .unwrap_err()
            .contains("too small")
    );
}
