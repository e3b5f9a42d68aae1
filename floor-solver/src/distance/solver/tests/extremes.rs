//! Shapes that a random floor never has.

use super::answers::{check_farthest, check_maps};
use super::streams::check_survey;
use super::{METRICS, solvers};
use crate::{
    DistanceError, Edge, Edges, Floor, MatrixError, Metric, Position, SizeError, Solver, Survey,
    TileSet, mark_plates,
};

#[test]
fn distances_past_sixteen_bits() {
    let row = Floor::from_fn(1, 70_000, |at| at.column == 0).unwrap();
    let column = Floor::from_fn(66_000, 1, |at| at.row == 65_999).unwrap();
    for floor in [row, column] {
        let far = floor.rows().max(floor.columns()) as u64 - 1;
        let map = floor.distances::<u32>().unwrap();
        assert_eq!(
            map.as_slice()
                .iter()
                .map(|&distance| u64::from(distance))
                .sum::<u64>(),
            far * (far + 1) / 2
        );
        assert_eq!(
            floor.distances::<u16>(),
            Err(DistanceError::TooFar {
                distance: far,
                limit: 65_535
            })
        );
        for metric in METRICS {
            let mut solver = Solver::new().with_metric(metric);
            let plates = solver.farthest(&floor).unwrap().plates().unwrap();
            assert_eq!(
                (plates.distance(), plates.count()),
                (metric.across(far, 0), 1)
            );
        }
        let squared = Solver::new()
            .with_metric(Metric::SquaredEuclidean)
            .distances::<u32>(&floor);
        assert_eq!(
            squared,
            Err(DistanceError::TooFar {
                distance: far * far,
                limit: u32::MAX.into()
            })
        );
    }
}

#[test]
fn the_greatest_value_of_a_type_is_a_distance_like_any_other() {
    for columns in [256, 257, 511, 512] {
        check_maps(
            &Floor::from_fn(2, columns, |at| at.column == 0).unwrap(),
            Metric::Chebyshev,
            Edges::SAFE,
        );
        check_maps(
            &Floor::from_fn(2, columns, |at| at.column == 255).unwrap(),
            Metric::Manhattan,
            Edges::SAFE,
        );
    }
}

#[test]
fn lattices_and_wedges() {
    let shapes: [fn(Position) -> bool; 4] = [
        |at| at.row % 4 == 0 && at.column % 4 == 0,
        |at| at.column % 23 == 0,
        |at| at.column == at.row,
        |at| at.row + at.column.abs_diff(35) == 35,
    ];
    for shape in shapes {
        let floor = Floor::from_fn(41, 70, shape).unwrap();
        check_survey(&floor);
        METRICS
            .into_iter()
            .for_each(|metric| check_farthest(&floor, metric, Edges::SAFE, 1));
    }
}

#[test]
fn far_from_walls_slopes_and_solid_ground() {
    let shapes: [fn(Position) -> bool; 3] = [
        |at| at.row == 0 && (3..45).contains(&at.column),
        |at| at.row == 0 && at.column < 20 || at.row < 100 && at.column == 20 + at.row / 4,
        |at| at.row == 149 && at.column < 40 || at == Position::new(0, 49),
    ];
    for (shape, edges) in shapes.into_iter().zip([
        Edges::SAFE,
        Edges::SAFE,
        Edges {
            left_right: Edge::Wrap,
            ..Edges::SAFE
        },
    ]) {
        check_maps(
            &Floor::from_fn(240, 50, shape).unwrap(),
            Metric::SquaredEuclidean,
            edges,
        );
    }
}

#[test]
fn a_dark_tile_at_the_end_of_a_word_or_a_row_is_mapped() {
    for (columns, column) in [
        (64, 0),
        (64, 63),
        (65, 0),
        (65, 64),
        (130, 63),
        (130, 64),
        (130, 65),
        (130, 129),
    ] {
        for row in [0, 3, 6] {
            let floor = Floor::from_fn(7, columns, |at| at == Position::new(row, column)).unwrap();
            for edges in [Edges::SAFE, Edges::WRAP] {
                check_maps(&floor, Metric::Chebyshev, edges);
            }
        }
    }
}

#[test]
fn corridors_with_and_without_an_obstacle() {
    for obstacle in [None, Some(Position::new(47, 20)), Some(Position::new(0, 9))] {
        let floor =
            Floor::from_fn(90, 70, |at| at.column % 31 == 0 || Some(at) == obstacle).unwrap();
        for (edges, mask_seed) in [(Edges::SAFE, 1), (Edges::DARK, 2), (Edges::WRAP, 3)] {
            check_farthest(&floor, Metric::Chebyshev, edges, mask_seed);
        }
    }
}

#[test]
fn one_clearing_anywhere_in_a_crowded_floor() {
    for (centre, radius) in [
        (Position::new(170, 200), 140),
        (Position::new(333, 77), 70),
        (Position::new(40, 900), 9),
    ] {
        let outside = |at| Metric::Chebyshev.distance(at, centre) >= radius;
        let floor =
            Floor::from_fn(450, 1000, |at| outside(at) && (at.row + at.column) % 2 == 0).unwrap();
        for mut solver in solvers(Metric::Chebyshev, Edges::SAFE) {
            let plates = solver.farthest(&floor).unwrap().plates().unwrap();
            assert_eq!(
                (plates.distance(), plates.count(), plates.first()),
                (radius, 1, centre)
            );
        }
    }
}

#[test]
fn sizes_that_cannot_be_are_errors() {
    let floor = Floor::new(2, 3).unwrap();
    let mut solver = Solver::new();
    assert!(matches!(
        solver.farthest_within(&floor, &TileSet::new(3, 2).unwrap()),
        Err(SizeError::Mismatch { .. })
    ));
    assert!(matches!(
        solver.fitting_tiles(&floor, 0, 1),
        Err(SizeError::Empty { .. })
    ));
    assert!(matches!(
        Floor::new(1, usize::MAX),
        Err(SizeError::SideTooLong { .. })
    ));
    assert!(matches!(
        Floor::new(Floor::MAX_SIDE, Floor::MAX_SIDE),
        Err(SizeError::OutOfMemory { .. })
    ));
    assert_eq!(
        Floor::from_bools(2, 2, &[true]),
        Err(SizeError::WrongLength {
            expected: 4,
            found: 1
        })
    );
    assert_eq!(
        Survey::new(65).unwrap().push_row(&[0]),
        Err(SizeError::WrongLength {
            expected: 2,
            found: 1
        })
    );
}

#[test]
fn a_matrix_is_marked_or_left_alone() {
    let mut hall = [
        *b"-----#-------#-",
        *b"-#-------#-----",
        *b"---#--------#--",
        *b"---#-----------",
        *b"#---------##---",
    ];
    assert_eq!(mark_plates(&mut hall), Ok(3));
    assert_eq!(hall[3..], [*b"---#--O--------", *b"#-----OO--##---"]);
    assert_eq!(mark_plates(&mut [*b"--"]), Ok(-1));
    assert_eq!(mark_plates(&mut [*b"##"]), Ok(0));

    let mut stray = [['#', '-'], ['-', '–']];
    assert_eq!(
        mark_plates(&mut stray),
        Err(MatrixError::Character {
            position: Position::new(1, 1),
            found: '–'
        })
    );
    assert_eq!(stray, [['#', '-'], ['-', '–']]);
    let ragged = mark_plates(&mut [b"#-".to_vec(), b"-".to_vec()]);
    assert_eq!(
        ragged,
        Err(MatrixError::Ragged {
            row: 1,
            expected: 2,
            found: 1
        })
    );
    assert!(matches!(
        mark_plates::<u8, [u8; 1]>(&mut []),
        Err(MatrixError::Size(_))
    ));
}

#[test]
fn a_matrix_wider_than_a_word_is_read_to_its_end() {
    let mut hall = [[b'-'; 150]];
    (hall[0][9], hall[0][70], hall[0][141]) = (b'#', b'#', b'x');
    let position = Position::new(0, 141);
    assert_eq!(
        mark_plates(&mut hall),
        Err(MatrixError::Character {
            position,
            found: 'x'
        })
    );
    hall[0][141] = b'#';
    assert_eq!(mark_plates(&mut hall), Ok(2));
    assert_eq!(hall[0][104..108], *b"-OO-");
}
