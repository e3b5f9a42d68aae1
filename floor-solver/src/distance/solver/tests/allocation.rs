use super::METRICS;
use crate::testing::scattered;
use crate::{DistanceMap, Floor, Position, Solver, Tile};

#[test]
fn frames_after_the_first_allocate_nothing() {
    const ROWS: usize = 270;
    const COLUMNS: usize = 70;
    // The first is the least demanding, so that the others would outgrow its buffers.
    let floors = [
        scattered(ROWS, COLUMNS, 100_000, 1),
        Floor::new(ROWS, COLUMNS).unwrap(),
        Floor::from_fn(ROWS, COLUMNS, |at| at.row % 2 + at.column % 2 == 0).unwrap(),
        scattered(ROWS, COLUMNS, 1_000_000, 1),
        Floor::from_fn(ROWS, COLUMNS, |at| at == Position::new(0, 0)).unwrap(),
    ];
    for metric in METRICS {
        let mut solver = Solver::new().with_metric(metric);
        let (mut map, mut tiles) = (DistanceMap::<u32>::new(), floors[0].firm_tiles());
        let mut frame = |floor: &Floor| {
            solver.farthest(floor).unwrap();
            solver.saturating_distances_into(floor, &mut map).unwrap();
            solver.safe_tiles_into(floor, 3, &mut tiles).unwrap();
            solver.farthest_within(floor, &tiles).unwrap();
            solver.fitting_tiles_into(floor, 2, 2, &mut tiles).unwrap();
        };
        frame(&floors[0]);
        assert_eq!(
            allocation_counter::measure(|| floors.iter().for_each(frame)).count_total,
            0,
            "{metric:?}"
        );
    }
}

#[test]
fn live_updates_allocate_nothing() {
    let mut live = Solver::new()
        .live::<u8>(&scattered(60, 60, 50_000, 1))
        .unwrap();
    let toggle_diagonal = || {
        for tile in [Tile::Dark, Tile::Firm] {
            for at in 0..60 {
                live.set(Position::new(at, at), tile).unwrap();
            }
        }
    };
    assert_eq!(allocation_counter::measure(toggle_diagonal).count_total, 0);
}
