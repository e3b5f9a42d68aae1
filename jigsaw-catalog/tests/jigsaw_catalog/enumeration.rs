//! The engine against plain enumeration of small grids.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use jigsaw_catalog::{
    AspectRatio, Attribute, Fact, Facts, Format, GridCount, InferError, Jigsaw, RatioReading,
    Strips,
};

use crate::jigsaw;

/// Every finite answer to the facts below lies within `NEAR`; an endless one also passes it.
const NEAR: u64 = 54;
const FAR: u64 = 80;

/// A grid whose attributes were counted piece by piece.
struct Counted {
    grid: Jigsaw,
    pieces: u64,
    border: u64,
}

fn all_grids() -> Vec<Counted> {
    let count = |rows, columns| {
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column)));
        let on_border = |&(row, column): &(u64, u64)| {
            row == 1 || column == 1 || row == rows || column == columns
        };
        Counted {
            grid: jigsaw(rows, columns),
            pieces: rows * columns,
            border: cells.filter(on_border).count() as u64,
        }
    };
    (1..=FAR)
        .flat_map(|rows| (1..=FAR).map(move |columns| count(rows, columns)))
        .collect()
}

/// The grids for which each fact holds, remembered so that subsets are only intersections.
struct Model {
    grids: Vec<Counted>,
    holds: HashMap<Fact, Vec<u128>>,
    answers: HashMap<(Facts, bool), Rc<[Jigsaw]>>,
}

impl Model {
    fn new() -> Self {
        Self {
            grids: all_grids(),
            holds: HashMap::new(),
            answers: HashMap::new(),
        }
    }

    fn bits(grids: &[Counted], test: impl Fn(&Counted) -> bool) -> Vec<u128> {
        let row_bits = |row: &[Counted]| {
            row.iter()
                .rev()
                .fold(0, |bits, grid| bits << 1 | u128::from(test(grid)))
        };
        grids.chunks(FAR as usize).map(row_bits).collect()
    }

    fn fitting(&mut self, facts: &Facts, strips: bool) -> Rc<[Jigsaw]> {
        if let Some(known) = self.answers.get(&(*facts, strips)) {
            return known.clone();
        }
        let found: Rc<[Jigsaw]> = self.intersect(facts, strips).into();
        self.answers.insert((*facts, strips), found.clone());
        found
    }

    fn intersect(&mut self, facts: &Facts, strips: bool) -> Vec<Jigsaw> {
        let mut rows = vec![(1 << FAR) - 1 - u128::from(!strips); FAR as usize];
        rows[0] *= u128::from(strips);
        for fact in facts.iter() {
            let holds = self
                .holds
                .entry(fact)
                .or_insert_with(|| Self::bits(&self.grids, |grid| holds(fact, grid)));
            rows.iter_mut()
                .zip(holds)
                .for_each(|(row, holds)| *row &= *holds);
        }
        let occupied = (1..=FAR).zip(rows).filter(|&(_, bits)| bits != 0);
        occupied
            .flat_map(|(rows, bits)| {
                (1..=FAR)
                    .filter(move |c| bits >> (c - 1) & 1 == 1)
                    .map(move |c| jigsaw(rows, c))
            })
            .collect()
    }
}

fn holds(
    fact: Fact,
    &Counted {
        grid,
        pieces,
        border,
    }: &Counted,
) -> bool {
    let (rows, columns) = (grid.rows(), grid.columns());
    match fact {
        Fact::Pieces(count) => count == pieces,
        Fact::Border(count) => count == border,
        Fact::Inside(count) => count == pieces - border,
        Fact::Rows(count) => count == rows,
        Fact::Columns(count) => count == columns,
        // Equal fractions this small divide to the same float, and unequal ones never do.
        Fact::AspectRatio(ratio) => ratio.to_f64() == columns as f64 / rows as f64,
        Fact::Format(Format::Portrait) => rows > columns,
        Fact::Format(Format::Square) => rows == columns,
        Fact::Format(Format::Landscape) => rows < columns,
    }
}

fn subsets_of_size(facts: &[Fact], size: usize) -> impl Iterator<Item = Facts> {
    let pick = |mask: u32| {
        (0..facts.len())
            .filter(|at| mask >> at & 1 == 1)
            .map(|at| facts[at])
            .collect()
    };
    (0..1u32 << facts.len())
        .filter(move |mask| mask.count_ones() as usize == size)
        .map(pick)
}

fn subsets(facts: &[Fact]) -> impl Iterator<Item = Facts> {
    (1..=facts.len()).flat_map(|size| subsets_of_size(facts, size))
}

/// Wrong values for a fact.
fn spoiled(fact: Fact, grid: Jigsaw) -> [Fact; 2] {
    let near = |count: u64| [count + 1, count.checked_sub(2).unwrap_or(count + 2)];
    match fact {
        Fact::Pieces(count) => near(count).map(Fact::Pieces),
        Fact::Border(count) => near(count).map(Fact::Border),
        Fact::Inside(count) => near(count).map(Fact::Inside),
        Fact::Rows(count) => near(count).map(Fact::Rows),
        Fact::Columns(count) => near(count).map(Fact::Columns),
        Fact::AspectRatio(_) => [(1, 0), (0, 1)]
            .map(|(wider, taller)| {
                AspectRatio::new(grid.columns() + wider, grid.rows() + taller).unwrap()
            })
            .map(Fact::AspectRatio),
        Fact::Format(Format::Portrait) => [Format::Square, Format::Landscape].map(Fact::Format),
        Fact::Format(Format::Square) => [Format::Portrait, Format::Landscape].map(Fact::Format),
        Fact::Format(Format::Landscape) => [Format::Portrait, Format::Square].map(Fact::Format),
    }
}

fn most_left_by(attribute: Attribute, grids: &[Jigsaw]) -> usize {
    let mut counts = HashMap::new();
    grids
        .iter()
        .for_each(|grid| *counts.entry(grid.fact(attribute)).or_insert(0) += 1);
    counts.into_values().max().unwrap()
}

fn check(model: &mut Model, facts: &Facts, asked: Strips) {
    let strips = asked == Strips::Allowed || facts.rows == Some(1) || facts.columns == Some(1);
    let mut expected = model.fitting(facts, strips).to_vec();
    let is_endless = expected
        .iter()
        .any(|grid| grid.rows().max(grid.columns()) > NEAR);
    match facts.infer_with(asked) {
        Ok(solution) => assert_eq!(expected, [solution.jigsaw()], "{facts:?}"),
        Err(InferError::Insufficient(several)) if is_endless => {
            assert_eq!(several.count(), GridCount::Endless, "{facts:?}");
            expected.retain(|grid| grid.pieces() <= FAR);
            expected.sort_by_key(|&grid| (grid.pieces(), grid));
            let listed: Vec<_> = several
                .candidates()
                .take_while(|grid| grid.pieces() <= FAR)
                .collect();
            assert_eq!(listed, expected, "{facts:?}");
        }
        Err(InferError::Insufficient(several)) => {
            assert!(expected.len() > 1, "{facts:?}");
            assert_eq!(
                several.count(),
                GridCount::Finite(expected.len() as u64),
                "{facts:?}"
            );
            assert_eq!(
                several.candidates().collect::<Vec<_>>(),
                expected,
                "{facts:?}"
            );
            let best = Attribute::ALL
                .map(|attribute| most_left_by(attribute, &expected))
                .into_iter()
                .min();
            assert_eq!(
                Some(most_left_by(several.best_measurement(), &expected)),
                best,
                "{facts:?}"
            );
        }
        Err(InferError::Contradictory(conflict)) => {
            assert_eq!(expected, [], "{facts:?}");
            let blamed = conflict.facts();
            assert!(
                blamed
                    .iter()
                    .all(|fact| facts.get(fact.attribute()) == Some(*fact))
            );
            assert_eq!(
                *model.fitting(&blamed.iter().copied().collect(), strips),
                [],
                "{facts:?}"
            );
            let given: Vec<_> = facts.iter().collect();
            // Every smaller set lies within one of these.
            for smaller in subsets_of_size(&given, blamed.len() - 1) {
                assert_ne!(
                    *model.fitting(&smaller, strips),
                    [],
                    "{facts:?} blames {blamed:?}"
                );
            }
            assert_eq!(
                conflict.strip().is_some(),
                !model.fitting(facts, true).is_empty(),
                "{facts:?}"
            );
            assert_eq!(
                conflict.strip().is_some(),
                conflict.to_string().contains("only a strip")
            );
        }
        Err(other) => panic!("{facts:?}: {other}"),
    }
}

fn check_all_subsets(strips: Strips) {
    let (mut model, mut seen) = (Model::new(), HashSet::new());
    let sides = [
        (1, 1),
        (1, 2),
        (1, 5),
        (4, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 6),
        (3, 3),
        (3, 4),
        (5, 3),
        (4, 4),
        (4, 6),
        (7, 5),
        (6, 6),
    ];
    for (rows, columns) in sides {
        let grid = jigsaw(rows, columns);
        let truth = Attribute::ALL.map(|attribute| grid.fact(attribute));
        assert_eq!(subsets(&truth).count(), 127);
        for facts in subsets(&truth) {
            let spoil = |wrong| facts.iter().chain([wrong]).collect();
            let variants = facts.iter().flat_map(|fact| spoiled(fact, grid)).map(spoil);
            for facts in variants.chain([facts]).filter(|&facts| seen.insert(facts)) {
                check(&mut model, &facts, strips);
            }
        }
    }
    check(&mut model, &Facts::default(), strips);
}

#[test]
fn all_127_subsets_true_and_spoiled() {
    check_all_subsets(Strips::WhenStated);
}

#[test]
fn all_127_subsets_true_and_spoiled_with_strips() {
    check_all_subsets(Strips::Allowed);
}

#[test]
fn two_place_decimals_are_exact_first_and_rounded_second() {
    let grids = all_grids();
    let others = [
        &[Fact::Rows(3)][..],
        &[Fact::Rows(25)],
        &[Fact::Columns(20)],
        &[Fact::Pieces(12)],
        &[Fact::Pieces(600)],
        &[Fact::Inside(24)],
        &[Fact::Inside(0)],
        &[Fact::Border(150)],
        &[Fact::Border(154), Fact::Format(Format::Landscape)],
        &[Fact::Border(156), Fact::Format(Format::Portrait)],
        &[Fact::Rows(9), Fact::Format(Format::Square)],
    ];
    for other in others {
        let possible: Vec<_> = (grids.iter())
            .filter(|grid| !grid.grid.is_strip() && other.iter().all(|&fact| holds(fact, grid)))
            .map(|grid| grid.grid)
            .collect();
        for hundredths in 26..=300 {
            let keep = |test: &dyn Fn(u64, u64) -> bool| -> Vec<_> {
                possible
                    .iter()
                    .copied()
                    .filter(|grid| test(grid.rows(), grid.columns()))
                    .collect()
            };
            let exact = keep(&|rows, columns| columns * 100 == hundredths * rows);
            let loose = keep(&|rows, columns| {
                let (cut_off, rounded) =
                    (columns * 100 / rows, (columns * 200 + rows) / (2 * rows));
                cut_off == hundredths || rounded == hundredths
            });
            let expected = match (exact.len(), loose.len()) {
                (_, 0) => (loose, None),
                (0, _) => (loose, Some(RatioReading::Rounded)),
                (few, more) if few < more => (exact, Some(RatioReading::ExactButRoundedFitsMore)),
                _ => (exact, Some(RatioReading::Exact)),
            };
            let ratio = format!("{}.{:02}", hundredths / 100, hundredths % 100)
                .parse()
                .unwrap();
            let facts: Facts = other
                .iter()
                .copied()
                .chain([Fact::AspectRatio(ratio)])
                .collect();
            let found = match facts.infer() {
                Ok(solution) => (vec![solution.jigsaw()], solution.ratio_reading()),
                Err(InferError::Insufficient(several)) => {
                    (several.candidates().collect(), several.ratio_reading())
                }
                Err(_) => (vec![], None),
            };
            assert_eq!(found, expected, "{facts:?}");
        }
    }
}

#[test]
fn a_wrong_answer_is_told_exactly_the_facts_it_breaks() {
    let grids = all_grids();
    let truth = Attribute::ALL.map(|attribute| jigsaw(4, 6).fact(attribute));
    for facts in subsets(&truth) {
        for answer in grids
            .iter()
            .filter(|answer| answer.grid.rows().max(answer.grid.columns()) <= 8)
        {
            let broken: Vec<_> = facts.iter().filter(|&fact| !holds(fact, answer)).collect();
            assert_eq!(facts.contradicted_by(answer.grid), broken);
        }
    }
    let ratio = Fact::AspectRatio("0.67".parse().unwrap());
    assert_eq!(
        Facts::from_iter([Fact::Rows(3), ratio]).contradicted_by(jigsaw(3, 2)),
        []
    );
    assert_eq!(
        Facts::from_iter([Fact::Rows(1000), ratio]).contradicted_by(jigsaw(1000, 671)),
        [ratio]
    );
}

#[test]
fn conflicts_are_explained_in_plain_sentences() {
    use Fact::{Border, Columns, Inside, Pieces, Rows};
    let cases: [(&[Fact], &str); 5] = [
        (
            &[Border(71)],
            "no jigsaw has 71 border pieces, because a border is always even; only a strip would fit (1 × 71)",
        ),
        (
            &[Pieces(1000), Rows(27)],
            "no jigsaw has 1000 pieces and 27 rows, because 27 does not divide 1000",
        ),
        (
            &[Pieces(24), Rows(4), Columns(3)],
            "4 rows and 3 columns give 12 pieces, not 24 pieces",
        ),
        (
            &[Pieces(12), Inside(1)],
            "only 3 × 3 has 1 inside piece, and it has 9 pieces, not 12 pieces",
        ),
        (
            &[Pieces(12), Border(14)],
            "no jigsaw has 12 pieces and 14 border pieces, because a part cannot exceed the whole",
        ),
    ];
    for (facts, sentence) in cases {
        let error = facts
            .iter()
            .copied()
            .collect::<Facts>()
            .infer()
            .unwrap_err();
        assert_eq!(error.to_string(), format!("contradictory data: {sentence}"));
    }
}
