//! What was inferred follows what was stated.

use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Correction, FileFormat, Inference, NewPuzzle, NoticeKind,
};
use jigsaw_catalog::{Attribute, Fact, Facts};
use proptest::prelude::*;

use crate::{catalog, completed, jigsaw, kinds, seeded};

const HARBOUR: &str = "title,pieces,rows\nHarbour,1000,20\n";

fn stating(facts: &[Fact]) -> Correction {
    Correction::new().with_facts(facts.iter().copied().collect())
}

fn held(catalog: &Catalog) -> Facts {
    *catalog.entry(2).unwrap().given()
}

#[test]
fn a_fact_changed_in_the_spreadsheet_is_as_if_it_had_always_been_so() {
    for rows in ["25", "27", "", "many"] {
        let change = |text: &str| text.replace("1000,20", &format!("1000,{rows}"));
        let (late, early) = (
            completed(&change(&completed(HARBOUR))),
            completed(&change(HARBOUR)),
        );
        let row = |text: &str| {
            text.lines()
                .nth(1)
                .unwrap()
                .trim_end_matches(',')
                .to_owned()
        };
        assert_eq!(row(&late), row(&early));
    }
    let stale = catalog(completed(HARBOUR).replace("1000,20", "1000,25"));
    assert_eq!(
        stale.entry(2).unwrap().fact(Attribute::Columns),
        Some(Fact::Columns(40))
    );
}

#[test]
fn typing_over_an_inferred_value_states_it() {
    let typed = completed(&completed(HARBOUR).replace(",864,50,", ",864,40,"));
    let read = catalog(&typed);
    assert_eq!(read.entry(2).unwrap().inference(), Inference::Contradictory);
    assert_eq!(
        held(&read),
        Facts::from_iter([Fact::Pieces(1000), Fact::Rows(20), Fact::Columns(40)])
    );
}

#[test]
fn a_ratio_that_a_spreadsheet_shortened_is_still_inferred() {
    let saved =
        completed("title,pieces,rows\nReef,1500,30\n").replace("1.6666666666666667", "1.666666667");
    let read = catalog(saved.replace("1500,30", "1500,25"));
    assert_eq!(read.entry(2).unwrap().jigsaw(), Some(jigsaw(25, 60)));
}

#[test]
fn inferred_values_stay_when_what_they_came_from_is_deleted() {
    let once = completed(HARBOUR);
    for text in [
        once.replace("1000,20", ","),
        once.replace(",rows,", ",").replace("1000,20", "1000"),
    ] {
        assert_eq!(
            catalog(completed(&text)).entry(2).unwrap().jigsaw(),
            Some(jigsaw(20, 50)),
            "{text}"
        );
    }
}

#[test]
fn the_users_own_words_under_our_names_are_kept() {
    let once =
        completed("title,pieces,size,inferred,likelyGrid\nOwl,49,,by Ann,big\nReef,1000,70x50,,\n");
    assert!(
        once.contains(",by Ann,big,") && once.contains(",inferred (2),likelyGrid (2)\n"),
        "{once}"
    );
    assert_eq!(completed(&once), once);
}

#[test]
fn what_add_fills_in_can_be_corrected_too() {
    let mut read = catalog("title,pieces,rows\n");
    read.add(&NewPuzzle::new("Owl", Facts::from_iter([Fact::Pieces(49)])))
        .unwrap();
    assert_eq!(
        held(&catalog(completed(&read.to_text().replace("49", "121")))).rows,
        Some(11)
    );
}

#[test]
fn edit_changes_only_what_it_is_given() {
    let mut read = catalog("title,pieces,rows,status,lent\nHarbour,1000,20,new,Ann\nOwl,49,,,\n");
    let correction = stating(&[Fact::Rows(25)])
        .with_title("Port")
        .with_column("Estado", "done")
        .with_column("lent", "");
    read.edit(2, &correction).unwrap();
    assert_eq!(
        read.to_text(),
        "title,pieces,rows,status,lent\nPort,1000,25,done,\nOwl,49,,,\n"
    );
    assert_eq!(read.notices(), []);
    read.edit(2, &Correction::new().with_column("stauts", "sold"))
        .unwrap();
    assert_eq!(kinds(&read.notices()), [NoticeKind::NewColumn]);
}

#[test]
fn a_refused_change_changes_nothing() {
    let text = "My shelf\ntitle,pieces,price\nOwl,49,=2*3\n\nTotal,49\n";
    let mut read = catalog(text);
    for row in [0, 1, 2, 4, 5, 6] {
        assert!(
            matches!(read.remove(row), Err(CatalogError::NoPuzzle { .. })),
            "{row}"
        );
    }
    let recount = stating(&[Fact::Pieces(9)]);
    for bad in [
        recount.clone().with_title(" "),
        recount.clone().with_column("rows", "3"),
        recount.with_column("price", "5"),
    ] {
        assert!(read.edit(3, &bad).is_err());
    }
    assert_eq!(read.to_text(), text);
}

#[test]
fn a_row_completed_by_version_0_1_counts_as_stated_until_its_grid_is_replaced() {
    let mut read = catalog(include_bytes!("fixtures/completed-0.1.csv"));
    let entry = read.edit(2, &stating(&[Fact::Rows(20)])).unwrap();
    assert_eq!(
        (entry.inference(), entry.given().columns),
        (Inference::Contradictory, Some(40))
    );
    let entry = read
        .edit(2, &stating(&[Fact::Rows(20), Fact::Pieces(1000)]))
        .unwrap();
    assert_eq!(
        (entry.jigsaw(), entry.given().columns),
        (Some(jigsaw(20, 50)), Some(50))
    );
}

/// A sheet with the `inferred` and `likelyGrid` columns, which every later release must read.
#[test]
fn a_catalog_with_records_and_guesses_keeps_its_meaning() {
    let stored = include_str!("fixtures/completed-v2.csv");
    let read = catalog(stored);
    let stated: Vec<_> = read
        .entries()
        .map(|entry| entry.stated().iter().count())
        .collect();
    assert_eq!(stated, [2, 2, 1, 3, 2, 1]);
    assert_eq!(read.entry(4).unwrap().likely_grid(), Some(jigsaw(27, 38)));
    assert_eq!(completed(stored), stored);
}

proptest! {
    #![proptest_config(seeded(80))]

    /// The model is the stated facts alone.
    #[test]
    fn any_corrections_give_what_the_stated_facts_give(
        steps in prop::collection::vec((2..5u64, 2..5u64, 0..7usize, prop::bool::weighted(0.3)), 1..7),
        format in prop_oneof![9 => Just(FileFormat::Csv), 1 => Just(FileFormat::Xlsx)],
    ) {
        let (mut model, mut read) = (Facts::default(), catalog(completed("title\nOwl\n")));
        for (rows, columns, at, withdraws) in steps {
            let fact = jigsaw(rows, columns).fact(Attribute::ALL[at]);
            let kept = model.iter().filter(|old| old.attribute() != fact.attribute());
            model = kept.chain((!withdraws).then_some(fact)).collect();
            let correction = if withdraws { Correction::new().without(fact.attribute()) } else { stating(&[fact]) };
            read.edit(2, &correction).unwrap();
            read = catalog(read.to_bytes(format).unwrap());

            let (entry, expected) = (read.entry(2).unwrap(), model.infer().ok().map(|found| found.jigsaw()));
            prop_assert_eq!(entry.jigsaw(), expected);
            prop_assert!(entry.stated().iter().map(Fact::attribute).eq(model.iter().map(Fact::attribute)));
            prop_assert_eq!(entry.given().iter().count(), expected.map_or(model.iter().count(), |_| 7));
        }
    }
}
