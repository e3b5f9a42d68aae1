//! Rows that are no puzzles are left out, named, and kept right.

use jigsaw_catalog::Facts;
use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Correction, NewPuzzle, NoticeKind, Options, Query, UnclearRows,
};
use proptest::prelude::*;

use crate::{catalog, kinds, seeded};

const SHELF: &str =
    "title;brand;pieces;price;done\nOwl;Acme;1000;12,50 €;WAHR\nFox;Globo;500;8 €;FALSCH\n";

fn rows(catalog: &Catalog) -> Vec<usize> {
    catalog.entries().map(|entry| entry.row()).collect()
}

fn pieces(count: u64) -> Facts {
    Facts {
        pieces: Some(count),
        ..Facts::default()
    }
}

#[test]
fn sums_and_unused_rows_are_left_out_before_and_after_completing() {
    for last in [
        "Total pieces;;1500",
        "Gesamtzahl der Teile:;;1.500;20,50 €",
        "Total de piezas;;1400",
        "Total général;2 puzzles;1 500",
        ";Summe;1500 Teile",
        "Durchschnitt;;750",
        ";;1500",
        ";;;20,50 €",
        "My whole shelf:;;1500",
        "Spent;;;20,50 €",
        "Acme total;;1500",
        "Whatever;;=SUM(C2:C3)",
        "Gesamt;;1500;;Stand März",
        "Total;;1500;paid in cash;2 finished",
        "Total;;;=SUM(D2:D3);2 finished",
        "Mine;all makers;=SUM(C2:C3);;2 finished",
        ";;;;FALSE",
        ";;0;;faux",
        "title;brand;pieces;price;done",
    ] {
        let mut read = catalog(format!("{SHELF}{last}\n"));
        for _ in 0..2 {
            assert_eq!(rows(&read), [2, 3], "{last}");
            let notices = read.notices();
            assert_eq!(
                (notices[0].kind(), notices[0].rows()),
                (NoticeKind::LeftOut, &[4][..])
            );
            read.complete().unwrap();
            read = catalog(read.to_text());
        }
    }
}

#[test]
fn a_title_set_apart_like_a_heading_is_counted_with_a_warning() {
    let text = "title,pieces\nACME\nOwl,49\nHare\nLent:\nFox,9\n\nPrices include postage\n";
    for read in [catalog(text), catalog(crate::completed(text))] {
        assert_eq!(rows(&read), [2, 3, 4, 5, 6, 8]);
        let notices = read.notices();
        assert_eq!(
            (notices[0].kind(), notices[0].rows()),
            (NoticeKind::Ambiguous, &[2, 5, 8][..])
        );
    }
}

#[test]
fn a_typed_figure_that_cannot_be_kept_right_is_reported() {
    let stale = |read: &Catalog| {
        let mut notices = read.notices().into_iter();
        Some(
            notices
                .find(|notice| notice.kind() == NoticeKind::StaleTotals)?
                .rows()
                .to_vec(),
        )
    };
    let mut summed = catalog(format!("{SHELF}Total;;1500;20,50 €\n"));
    summed.remove(2).unwrap();
    assert_eq!(stale(&summed), None);
    let mut averaged = catalog(format!("{SHELF}Total;;1500\nAverage;;750\n"));
    averaged.add(&NewPuzzle::new("Hare", pieces(300))).unwrap();
    assert_eq!(stale(&averaged), Some(vec![6]));
}

#[test]
fn puzzles_that_resemble_totals_are_puzzles() {
    for last in [
        "Total eclipse;;300",
        "Total;Acme;300",
        "Hare;Acme;1500",
        "All aboard;;2000",
        ";;300",
        "1984;;",
        ";Acme;",
    ] {
        let read = catalog(format!("{SHELF}{last}\n"));
        assert_eq!(
            (rows(&read), read.notices()),
            (vec![2, 3, 4], vec![]),
            "{last}"
        );
    }
    assert_eq!(
        rows(&catalog("id,title,pieces\n1,A,500\n2,B,500\n3,C,1000\n")),
        [2, 3, 4]
    );
    assert_eq!(rows(&catalog("pieces\n500\n500\n1000\n")), [2, 3, 4]);
}

#[test]
fn a_row_that_could_be_either_is_counted_and_reported() {
    for (first, rest) in [
        ("title,pieces\n", "Fox,500\nHare,1000\n"),
        ("title,pieces\n", "Fox,2000\nHare,2500\n"),
        ("title,pieces,price\n", "Fox,500,20\nHare,1000,20\n"),
    ] {
        let mut read = catalog(format!("{first}Owl,500\n{rest}"));
        assert_eq!(
            (rows(&read), kinds(&read.notices())),
            (vec![2, 3, 4], vec![NoticeKind::Ambiguous])
        );
        read.remove(2).unwrap();
        assert_eq!(read.to_text(), format!("{first}{rest}"));
    }
    assert_eq!(
        rows(&catalog("title,pieces\nOwl,500\nFox,500\n\nMine,1000\n")),
        [2, 3]
    );
}

#[test]
fn an_answer_that_depends_on_an_unclear_row_needs_the_option() {
    let total = |read: &Catalog, query: &Query| read.list(query).map(|view| view.totals().pieces());
    let many = format!("title,pieces\nOwl,1000\n{}", "Fox,100\n".repeat(5));
    for (text, counted) in [
        (format!("{SHELF}My shelf;;1500\n"), 3000),
        (format!("{many}My shelf,1500\n"), 3000),
        (
            format!("{SHELF}\nWanted\ntitle;brand;pieces\nHare;Acme;300\n"),
            1800,
        ),
    ] {
        let mut read = catalog(&text);
        assert!(
            matches!(
                total(&read, &Query::new()),
                Err(CatalogError::UnclearRow { .. })
            ),
            "{text}"
        );
        assert!(read.complete().is_err() && read.add(&NewPuzzle::new("Cat", pieces(9))).is_err());
        let owl = Query::new().filter("title=Owl".parse().unwrap());
        assert_eq!(total(&read, &owl).unwrap(), 1000);
        for (choice, expected) in [(UnclearRows::Count, counted), (UnclearRows::Skip, 1500)] {
            let options = Options::new().with_unclear_rows(choice);
            let read = Catalog::from_bytes(text.as_bytes(), &options).unwrap();
            assert_eq!(total(&read, &Query::new()).unwrap(), expected, "{text}");
        }
    }
    let other = catalog(format!("{SHELF}\nWanted\nname;price;pieces\nHare;20;300\n"));
    assert_eq!(total(&other, &Query::new()).unwrap(), 1500);
    assert_eq!(other.notices()[0].rows(), [5, 6, 7]);

    let mut unclear = catalog(format!("{SHELF}My shelf;;1500\n"));
    assert!(unclear.remove(2).is_err() && unclear.remove(4).is_ok());

    let mut added = catalog(SHELF);
    added.add(&NewPuzzle::new("Hare", pieces(1500))).unwrap();
    for text in [
        added.to_text(),
        "title,pieces\nOwl,1000\nFox,500\nHare,1500\n".into(),
    ] {
        assert_eq!(total(&catalog(text), &Query::new()).unwrap(), 3000);
    }
}

#[test]
fn a_typed_sum_is_rewritten_only_where_it_is_certain_and_that_is_said() {
    use NoticeKind::{NewTotals, StaleTotals};

    for (label, old, added, new, kind) in [
        ("Total", "10 €", "5", "15 €", NewTotals),
        ("Total", "10.50", "1.250", "11.75", NewTotals),
        ("Total", "10 €", "$5", "10 €", StaleTotals),
        ("Total", "10", "1.250", "10", StaleTotals),
        ("Average", "10", "20", "10", StaleTotals),
    ] {
        let mut read = catalog(format!("title,pieces,price\nOwl,9,{old}\n{label},,{old}\n"));
        read.add(&NewPuzzle::new("Hare", pieces(12)).with_column("price", added))
            .unwrap();
        let text = read.to_text();
        assert!(text.ends_with(&format!("\n{label},,{new}\n")), "{text}");
        let mut said = kinds(&read.notices());
        said.retain(|kind| [NewTotals, StaleTotals].contains(kind));
        assert_eq!(said, [kind], "{text}");
    }
}

#[test]
fn every_formula_that_passes_over_a_new_puzzle_is_named() {
    for (text, named) in [
        (
            "title,pieces,so far\nA,9,=B2\nB,9,=C2+B3\nC,9,=C3+B4\n",
            &[5][..],
        ),
        (
            "title,pieces\nA,9\nB,9\nTotal,=B2+B3\nAverage,=(B2+B3)/2\n",
            &[5, 6],
        ),
        ("Owned,=B3+B4\ntitle,pieces\nA,9\nB,9\n", &[1]),
        (
            "title,pieces,so far\nA,9,=SUM(B$2:B2)\nB,9,=SUM(B$2:B3)\nC,9,=SUM(B$2:B4)\n",
            &[],
        ),
    ] {
        let mut read = catalog(text);
        read.add(&NewPuzzle::new("Hare", pieces(12)).below(3))
            .unwrap();
        let notices = read.notices();
        let stale = notices
            .iter()
            .find(|notice| notice.kind() == NoticeKind::StaleTotals);
        assert_eq!(
            stale.map_or(&[][..], |notice| notice.rows()),
            named,
            "{text}"
        );
    }
}

#[test]
fn a_box_of_several_puzzles_can_be_entered() {
    let mut read = catalog("title,pieces,rows\nOwl,12,3\nFox,49,\nTotal,61\n");
    read.add(&NewPuzzle::new("Cats", Facts::default()).with_column("pieces", "2x48"))
        .unwrap();
    read.edit(3, &Correction::new().with_column("pieces", "3 x 49"))
        .unwrap();
    assert_eq!(
        read.to_text(),
        "title,pieces,rows\nOwl,12,3\nFox,3 x 49,\nCats,2x48,\nTotal,255\n"
    );
}

#[test]
fn a_row_that_may_be_a_summary_is_never_counted_silently() {
    for (footer, counted) in [
        ("Total;Acme;1500", &[4][..]),
        ("Total;;1400;;as of March", &[4]),
        ("All of mine;;1500;;as of March", &[4]),
        (
            "Total;;1500\nLargest;;1000\nPrices include postage",
            &[5, 6],
        ),
        (
            "Total;;=SUM(C2:C3)\nLargest;;=MAX(C2:C3)\nLeast;;=MIN(C2:C3)\nHalf;;=C4/2",
            &[],
        ),
    ] {
        let read = catalog(format!("{SHELF}{footer}\n"));
        let mut doubts = read.notices();
        doubts.retain(|notice| notice.kind() == NoticeKind::Ambiguous);
        let doubted: Vec<_> = doubts
            .iter()
            .flat_map(|notice| notice.rows().to_vec())
            .collect();
        assert_eq!(
            (&rows(&read)[2..], &doubted[..]),
            (counted, counted),
            "{footer}"
        );
    }
}

#[test]
fn a_new_puzzle_joins_the_totals_or_that_is_said() {
    for (before, after, is_stale) in [
        (
            "Total;;1500\nA note",
            "Hare;;300;;\nTotal;;1800\nA note",
            false,
        ),
        (
            "Total;;=SUM(C2:C3)",
            "Hare;;300;;\nTotal;;=SUM(C2:C4)",
            false,
        ),
        ("Total;;=C2+C3", "Hare;;300;;\nTotal;;=C2+C3", true),
    ] {
        let mut read = catalog(format!("{SHELF}{before}\n"));
        read.add(&NewPuzzle::new("Hare", pieces(300))).unwrap();
        assert_eq!(read.to_text(), format!("{SHELF}{after}\n"));
        let is_said = kinds(&read.notices()).contains(&NoticeKind::StaleTotals);
        assert_eq!(is_said, is_stale, "{before}");
    }
}

#[test]
fn subtotals_and_totals_at_the_top_are_found() {
    let sections = catalog("title,pieces\nA,100\nB,300\n,400\nC,500\nD,200\n,700\n,1100\n");
    assert_eq!(crate::totals_rows(&sections), [4, 7, 8]);
    assert_eq!(rows(&catalog("title,pieces\n,400\nA,100\nB,300\n")), [3, 4]);
}

#[test]
fn a_sum_that_version_0_1_took_for_a_puzzle_is_left_out() {
    let text = "title,pieces,inference\nA,100,insufficient\nB,300,insufficient\nTotal pieces,400,insufficient\n";
    assert_eq!(rows(&catalog(text)), [2, 3]);
}

#[test]
fn a_sum_survives_the_filling_of_its_column() {
    let mut read = catalog("title,pieces,rows,columns\nA,100\nB,,5,6\nC,300\n,400\n");
    read.complete().unwrap();
    assert_eq!(rows(&catalog(read.to_text())), [2, 3, 4]);
}

#[test]
fn a_new_puzzle_goes_above_the_totals_or_into_an_unused_row() {
    let hare = NewPuzzle::new("Hare", pieces(300)).with_column("price", "4.25");
    let mut read = catalog(format!("{SHELF}\n;;1500;20,50 €\n"));
    read.add(&hare).unwrap();
    assert_eq!(
        read.to_text(),
        format!("{SHELF}Hare;;300;4,25 €;\n\n;;1800;24,75 €\n")
    );

    let mut read = catalog(format!("{SHELF};;;;FALSCH\n;;;;FALSCH\n"));
    read.add(&hare).unwrap();
    assert_eq!(
        read.to_text(),
        format!("{SHELF}Hare;;300;4,25 €;FALSCH\n;;;;FALSCH\n")
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_changes_keep_the_puzzles_and_their_sum(steps in prop::collection::vec((0..3, any::<prop::sample::Index>(), 1..9u64), 1..10)) {
        let mut model = vec![500, 1000];
        let mut text = String::from("title,pieces\nA,500\nB,1000\n,1500\n");
        for (action, at, hundreds) in steps {
            let (mut read, at, count) = (catalog(&text), at.index(model.len()), hundreds * 100);
            match action {
                0 if model.len() > 1 => {
                    read.remove(at + 2).unwrap();
                    model.remove(at);
                }
                1 => {
                    read.edit(at + 2, &Correction::new().with_facts(pieces(count))).unwrap();
                    model[at] = count;
                }
                _ => {
                    read.add(&NewPuzzle::new("New", pieces(count))).unwrap();
                    model.push(count);
                }
            }
            text = read.to_text();
            for read in [read, catalog(&text)] {
                let found: Vec<_> = read.entries().filter_map(|entry| entry.given().pieces).collect();
                prop_assert_eq!(&found, &model, "{}", text);
            }
            let last_line = format!("\n,{}\n", model.iter().sum::<u64>());
            prop_assert!(text.ends_with(&last_line), "{}", text);
        }
    }
}
