use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{edges, floors_of, model};
use crate::testing::{positions, seeded};
use crate::{DistanceError, Floor, Metric, Position, Solver, Tile};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_change_leaves_the_true_distances(
        floor in floors_of(1..12, 1..14),
        metric in select(&[Metric::Chebyshev, Metric::Manhattan][..]),
        edges in edges(),
        changes in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.3)), 1..40),
    ) {
        let tiles: alloc::vec::Vec<Position> = positions(&floor).collect();
        let mut live = Solver::new().with_metric(metric).with_edges(edges).live::<u8>(&floor).unwrap();
        for (pick, darken) in changes {
            let dark: alloc::vec::Vec<Position> = live.floor().dark_tiles().iter().collect();
            let at = *pick.get(if darken || dark.is_empty() { &tiles } else { &dark });
            let was = live.floor().get(at).unwrap();
            prop_assert_eq!(live.set(at, if darken { Tile::Dark } else { Tile::Firm }), Ok(was));
            let wanted = model::measure(live.floor(), metric, edges);
            prop_assert_eq!(live.distances().is_some(), wanted.is_some());
            for each in wanted.unwrap_or_default() {
                prop_assert_eq!(live.distance(each.tile).map(u64::from), Some(each.distance));
            }
        }
    }
}

#[test]
fn a_map_may_be_filled_to_its_limit_but_no_further() {
    let corridor = |columns| Floor::from_fn(1, columns, |at| at.column == 0).unwrap();
    let refused = Solver::new().live::<u8>(&corridor(257)).unwrap_err();
    assert_eq!(
        refused,
        DistanceError::TooFar {
            distance: 256,
            limit: 255
        }
    );

    let mut live = Solver::new().live::<u8>(&corridor(256)).unwrap();
    live.set(Position::new(0, 255), Tile::Dark).unwrap();
    live.set(Position::new(0, 0), Tile::Firm).unwrap();
    assert!(
        live.distances()
            .unwrap()
            .as_slice()
            .iter()
            .copied()
            .eq((0..=255).rev())
    );
    assert!(live.set(Position::new(1, 0), Tile::Dark).is_err());
}
