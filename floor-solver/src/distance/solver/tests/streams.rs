//! Floors that arrive a few rows at a time.

use proptest::prelude::*;

use super::{model, small_floors};
use crate::support::simd;
use crate::testing::seeded;
use crate::{Edges, Floor, Metric, Summary, Survey};

fn check_summary(summary: Summary, floor: &Floor, metric: Metric, edges: Edges) {
    let wanted = model::verdict(model::measure(floor, metric, edges).as_deref(), |_| true);
    assert_eq!(
        (summary.code(), summary.distance()),
        (wanted.code, wanted.distance)
    );
    assert_eq!(
        (summary.count(), summary.first()),
        (wanted.tiles.len() as u64, wanted.tiles.first().copied())
    );
    assert_eq!(
        (summary.rows(), summary.columns(), summary.dark_count()),
        (floor.rows(), floor.columns(), floor.dark_count())
    );
}

pub(super) fn check_survey(floor: &Floor) {
    let survey = |level| {
        let mut survey = Survey::new(floor.columns()).unwrap().at_level(level);
        for row in 0..floor.rows() {
            let mut words = floor.bits.row(row).to_vec();
            *words.last_mut().unwrap() |= !crate::grid::words::last_word_mask(floor.columns());
            survey.push_row(&words).unwrap();
        }
        survey.finish()
    };
    let summary = survey(simd::detect());
    check_summary(summary, floor, Metric::Chebyshev, Edges::SAFE);
    for level in simd::levels() {
        assert_eq!(survey(level), summary);
    }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn surveys_match_the_definition(floor in small_floors()) {
        check_survey(&floor);
    }

    #[test]
    #[cfg(feature = "std")]
    fn slabs_match_the_definition(
        floor in prop_oneof![small_floors(), super::thin::tall_floors()],
        metric in proptest::sample::select(&super::METRICS[..]),
        edges in super::edges(),
        step in 1..30usize,
    ) {
        let mut solver = crate::Solver::new().with_metric(metric).with_edges(edges);
        let mut slabs = crate::distance::solver::Slabs::new(&mut solver);
        let slab = |top: usize, bottom: usize| {
            crate::grid::GridView::new(bottom - top, floor.columns(), &floor.as_words()[top * floor.bits.stride()..])
        };
        let mut top = 0;
        for bottom in (0..=floor.rows()).step_by(step) {
            top += slabs.advance(slab(top, bottom)).unwrap();
        }
        check_summary(slabs.finish(slab(top, floor.rows())).unwrap(), &floor, metric, edges);
    }
}

#[test]
#[cfg(feature = "std")]
fn a_crowded_floor_is_dropped_as_it_goes() {
    let floor = Floor::from_fn(200, 70, |at| at.column % 2 == 0).unwrap();
    let mut solver = crate::Solver::new();
    let dropped = crate::distance::solver::Slabs::new(&mut solver).advance(floor.bits.view());
    assert!(dropped.unwrap() > 190);
}
