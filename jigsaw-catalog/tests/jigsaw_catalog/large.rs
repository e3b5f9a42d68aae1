//! The engine at the far end of 64 bits, where nothing can be enumerated.

use jigsaw_catalog::{
    AspectRatio, Attribute, Fact, Facts, Format, GridCount, InferError, Jigsaw, Strips,
};
use proptest::prelude::*;

use crate::{jigsaw, seeded};

fn any_count() -> impl Strategy<Value = u64> {
    prop_oneof![
        (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
        u64::MAX - 3..,
        0..5u64
    ]
}

fn any_jigsaw() -> impl Strategy<Value = Jigsaw> {
    (any_count(), any::<u64>(), any::<bool>()).prop_map(|(side, other, turned)| {
        let side = side.clamp(2, u64::MAX / 2);
        let other = 2 + other % (u64::MAX / side - 1);
        if turned {
            jigsaw(other, side)
        } else {
            jigsaw(side, other)
        }
    })
}

fn any_ratio() -> impl Strategy<Value = Option<AspectRatio>> {
    prop_oneof![
        Just(String::new()),
        "[0-9]{1,20}\\.[0-9]{1,16}",
        "0\\.0{0,19}[0-9]{1,17}",
        "0\\.9{2,36}",
        "1\\.0{2,34}1?",
        "[0-9]{1,30}/[0-9]{1,30}",
    ]
    .prop_map(|text| text.parse().ok())
}

fn several(facts: &[Fact]) -> jigsaw_catalog::Ambiguity {
    match facts.iter().copied().collect::<Facts>().infer() {
        Err(InferError::Insufficient(several)) => several,
        other => panic!("{other:?}"),
    }
}

/// A grid that plainly fits, looked for among the sides that the facts suggest.
fn witness(facts: &Facts, strips: Strips) -> Option<Jigsaw> {
    let is_stated = facts.rows == Some(1) || facts.columns == Some(1);
    let shortest = if strips == Strips::Allowed || is_stated {
        1
    } else {
        2
    };
    let sides = (1..=6).chain(facts.rows).chain(facts.columns);
    let pairs = sides.clone().flat_map(|side| {
        let solved = [
            facts.pieces.and_then(|pieces| pieces.checked_div(side)),
            facts
                .border
                .and_then(|border| (border / 2 + 2).checked_sub(side)),
            facts
                .inside
                .and_then(|inside| inside.checked_div(side.checked_sub(2)?)?.checked_add(2)),
            side.checked_add(1),
            side.checked_sub(1),
        ];
        let others = sides.clone().chain(solved.into_iter().flatten());
        others.flat_map(move |other| [(side, other), (other, side)])
    });
    pairs
        .filter(|&(rows, columns)| rows.min(columns) >= shortest)
        .filter_map(|(rows, columns)| Jigsaw::new(rows, columns))
        .find(|grid| facts.iter().all(|fact| grid.fact(fact.attribute()) == fact))
}

/// A conflict is some of the facts, fits no grid, and has nothing to spare.
fn check_conflict(conflict: &[Fact], facts: &Facts, strips: Strips) -> Result<(), TestCaseError> {
    let is_stated = facts.rows == Some(1) || facts.columns == Some(1);
    let strips = if is_stated { Strips::Allowed } else { strips };
    prop_assert!(
        conflict
            .iter()
            .all(|&fact| facts.get(fact.attribute()) == Some(fact))
    );
    prop_assert_eq!(witness(&conflict.iter().copied().collect(), strips), None);
    for spared in conflict {
        let rest: Facts = conflict
            .iter()
            .copied()
            .filter(|fact| fact != spared)
            .collect();
        let result = rest.infer_with(strips);
        prop_assert!(
            !matches!(result, Err(InferError::Contradictory(_))),
            "{:?} is not needed",
            spared
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn true_facts_always_lead_back_to_their_jigsaw(grid in any_jigsaw(), mask in 1..128u8) {
        let known = Attribute::ALL.into_iter().filter(|&attribute| mask >> attribute as u8 & 1 == 1);
        let facts: Facts = known.map(|attribute| grid.fact(attribute)).collect();
        match facts.infer() {
            Ok(solution) => prop_assert_eq!(solution.jigsaw(), grid),
            Err(InferError::Insufficient(several)) => {
                prop_assert!(several.candidates().take(5).all(|other| facts.contradicted_by(other).is_empty()));
                if several.count() <= GridCount::Finite(10_000) {
                    prop_assert!(several.candidates().any(|other| other == grid));
                }
                if several.to_string().ends_with("settle it") {
                    let more: Facts = facts.iter().chain([grid.fact(several.best_measurement())]).collect();
                    prop_assert_eq!(more.infer().map(|solution| solution.jigsaw()), Ok(grid));
                }
            }
            Err(other) => prop_assert!(false, "{}", other),
        }
    }

    #[test]
    fn one_count_off_by_one_is_noticed(grid in any_jigsaw(), which in 0..3usize) {
        let wrong = [Fact::Pieces(grid.pieces() ^ 1), Fact::Border(grid.border() ^ 1), Fact::Inside(grid.inside() ^ 1)];
        let facts = Facts::from_iter([Fact::Rows(grid.rows()), Fact::Columns(grid.columns()), wrong[which]]);
        let Err(InferError::Contradictory(conflict)) = facts.infer() else { panic!("{facts:?}") };
        prop_assert!(conflict.facts().contains(&wrong[which]));
    }

    #[test]
    fn a_ratio_that_went_through_f64_still_finds_its_jigsaw(rows in 2..1u64 << 32, columns in 2..1u64 << 32) {
        let ratio = AspectRatio::try_from(columns as f64 / rows as f64).unwrap();
        for count in [Fact::Rows(rows), Fact::Pieces(rows * columns), Fact::Border(2 * (rows + columns) - 4)] {
            let found = Facts::from_iter([count, Fact::AspectRatio(ratio)]).infer();
            prop_assert_eq!(found.map(|solution| solution.jigsaw()), Ok(jigsaw(rows, columns)));
        }
    }

    #[test]
    fn arbitrary_facts_give_only_grids_that_fit(
        counts in prop::array::uniform5(prop::option::weighted(0.25, any_count())),
        aspect_ratio in any_ratio(),
        format in prop::option::of(prop::sample::select(&[Format::Portrait, Format::Square, Format::Landscape][..])),
        strips in prop::sample::select(&[Strips::WhenStated, Strips::Allowed][..]),
    ) {
        let [pieces, border, inside, rows, columns] = counts;
        let facts = Facts { pieces, border, inside, rows, columns, aspect_ratio, format };
        let grids = match facts.infer_with(strips) {
            Ok(solution) => vec![solution.jigsaw()],
            Err(InferError::Insufficient(several)) => several.candidates().take(4).collect(),
            Err(refusal) => {
                prop_assert_eq!(witness(&facts, strips), None, "{}", refusal);
                if let InferError::Contradictory(conflict) = refusal {
                    check_conflict(conflict.facts(), &facts, strips)?;
                }
                return Ok(());
            }
        };
        prop_assert!(!grids.is_empty());
        for grid in grids {
            let all: Facts = facts.iter().chain([Fact::Rows(grid.rows()), Fact::Columns(grid.columns())]).collect();
            prop_assert!(all.infer().is_ok());
            for fact in facts.iter().filter(|fact| fact.attribute() != Attribute::AspectRatio) {
                prop_assert_eq!(grid.fact(fact.attribute()), fact);
            }
        }
    }
}

#[test]
fn a_result_past_64_bits_is_its_own_error() {
    let square = Fact::Format(Format::Square);
    assert!(
        Facts::from_iter([Fact::Rows((1 << 32) - 1), square])
            .infer()
            .is_ok()
    );
    for facts in [
        &[Fact::Rows(1 << 32), square][..],
        &[Fact::Rows(u64::MAX), Fact::Columns(2)],
        &[Fact::Rows(1 << 63)],
        &[Fact::Inside(u64::MAX)],
        &[Fact::Border(1 << 40), square],
    ] {
        assert_eq!(
            facts.iter().copied().collect::<Facts>().infer(),
            Err(InferError::TooLarge),
            "{facts:?}"
        );
    }
}

#[test]
fn vast_families_are_counted_without_being_listed() {
    assert_eq!(
        several(&[Fact::Border(4_000_000_000)]).count(),
        GridCount::Finite(1_999_999_999)
    );
    // The number with the most divisors below 2^64, less the two strips.
    assert_eq!(
        several(&[Fact::Pieces(18_401_055_938_125_660_800)]).count(),
        GridCount::Finite(184_318)
    );
}

#[test]
fn candidates_step_over_the_grids_that_overflow() {
    let sum = 1 << 62;
    let listed: Vec<_> = several(&[Fact::Border(2 * sum - 4)]).candidates().collect();
    assert_eq!(
        listed,
        [2, 3, 4, sum - 4, sum - 3, sum - 2].map(|rows| jigsaw(rows, sum - rows))
    );
}

#[test]
fn a_thin_range_of_ratios_is_listed_at_once() {
    let third = several(&[Fact::AspectRatio(AspectRatio::try_from(1.0 / 3.0).unwrap())]);
    assert_eq!(
        third.candidates().take(2).collect::<Vec<_>>(),
        [jigsaw(6, 2), jigsaw(9, 3)]
    );
    let nearly_square = several(&[
        Fact::AspectRatio("1.000000".parse().unwrap()),
        Fact::Format(Format::Landscape),
    ]);
    assert_eq!(
        nearly_square.candidates().next(),
        Some(jigsaw(1_000_001, 1_000_002))
    );
}
