//! Rows move only where that is safe, and formulas keep their meaning.

use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Correction, FileFormat, NewPuzzle, NoticeKind, Options,
};
use jigsaw_catalog::{Fact, Facts};

use crate::shelves::{Feature, PNG, shelf, unpacked};
use crate::{catalog, kinds};

fn reef() -> NewPuzzle {
    NewPuzzle::new("Reef", Facts::from_iter([Fact::Pieces(100)]))
}

fn rows(read: &Catalog) -> Vec<usize> {
    read.entries().map(|entry| entry.row()).collect()
}

fn xml(read: &Catalog) -> String {
    unpacked(&read.to_bytes(FileFormat::Xlsx).unwrap())
}

fn said(read: &Catalog, kind: NoticeKind) -> String {
    let notices = read
        .notices()
        .into_iter()
        .filter(|notice| notice.kind() == kind);
    notices.map(|notice| notice.to_string()).collect()
}

#[test]
fn a_row_is_removed_or_else_emptied_and_its_puzzle_leaves_the_file() {
    use Feature::*;
    let usual = [
        OwnFormula,
        RunningTotal,
        Share,
        Table,
        Total,
        Notes,
        Links,
        Picture,
        Rules,
        Chart,
        Summary,
    ];
    for (extra, obstacle) in [
        (Spacer, ""),
        (Counter, "formula in Shelf!I4"),
        (Array, "array formula"),
        (TallPicture, "picture or shape"),
        (Sparklines, "sparkline"),
        (SideList, "L3 beside"),
        (NameBeside, "P3 beside"),
        (Pick, "formula in Sheet2!B4"),
    ] {
        let before = shelf(4, &[&usual[..], &[extra]].concat());
        let mut read = catalog(&before);
        read.remove(3).unwrap();
        let (after, why) = (xml(&read), said(&read, NoticeKind::RowsNotMoved));
        assert!(
            why.contains(obstacle) && why.is_empty() == obstacle.is_empty(),
            "{extra:?}: {why}"
        );
        let expected = if obstacle.is_empty() {
            [2, 3, 4]
        } else {
            [2, 4, 5]
        };
        assert_eq!(rows(&read), expected, "{extra:?}");
        assert_eq!(
            rows(&catalog(read.to_bytes(FileFormat::Xlsx).unwrap())),
            expected,
            "{extra:?}"
        );
        assert!(
            !after.contains("Title-3") && !after.contains("#REF"),
            "{extra:?}"
        );
        assert!(
            after.contains("On Title-4") && after.contains("com/Title-4"),
            "{extra:?}"
        );
        assert_eq!(after.contains("IHDR"), extra == TallPicture, "{extra:?}");
    }
}

#[test]
fn a_picture_in_a_cell_leaves_the_file_with_its_last_puzzle() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["title", "photo"]).unwrap();
    for (row, name) in (1..).zip(["private", "private", "public"]) {
        let picture =
            rust_xlsxwriter::Image::new_from_buffer(&[PNG, name.as_bytes()].concat()).unwrap();
        sheet
            .write(row, 0, "Owl")
            .unwrap()
            .embed_image(row, 1, &picture.set_alt_text(name))
            .unwrap();
    }
    let mut read = catalog(book.save_to_buffer().unwrap());
    for traces in [2, 0] {
        read.remove(2).unwrap();
        assert_eq!(
            ["private", "public"].map(|name| xml(&read).matches(name).count()),
            [traces, 2]
        );
    }
}

#[test]
fn a_new_puzzle_takes_a_free_row_or_is_refused_where_rows_cannot_move() {
    use Feature::*;
    let mut read = catalog(shelf(4, &[Sparklines, Total]));
    let before = xml(&read);
    assert!(
        matches!(read.add(&reef()), Err(CatalogError::InTheWay { what }) if what == "a sparkline")
    );
    assert_eq!(xml(&read), before);
    read.remove(3).unwrap();
    assert_eq!(read.add(&reef()).unwrap().row(), 3);

    for extra in [Spacer, FreeRows] {
        let mut read = catalog(shelf(
            4,
            &[Sparklines, OwnFormula, RollingSum, Array, Total, extra],
        ));
        assert_eq!(
            (rows(&read), read.add(&reef()).unwrap().row()),
            (vec![2, 3, 4, 5], 6)
        );
        let after = xml(&read);
        for formula in [
            ">SUM(C2:C6)<",
            ">SUM(C4:C5)<",
            ">SUM(C5:C6)<",
            ">C6*2+D6<",
            ">C2:C5*2<",
        ] {
            assert!(after.contains(formula), "{extra:?}: {formula}");
        }
    }
}

#[test]
fn a_rolling_sum_stays_as_it_is_and_carries_on() {
    let text = "title,pieces,last two\nA,100,\nB,200,=SUM(B2:B3)\nC,300,=SUM(B3:B4)\n";
    let mut read = catalog(text);
    read.add(&reef()).unwrap();
    assert_eq!(read.to_text(), format!("{text}Reef,100,=SUM(B4:B5)\n"));
}

#[test]
fn only_a_total_over_the_whole_list_takes_in_a_new_puzzle() {
    for (before, after) in [
        (
            ["=SUM(B2:B2)", "=SUM(B2:B3)"],
            ["=SUM(B2:B2)", "=SUM(B2:B3)"],
        ),
        (
            ["=B2/SUM(B2:B3)", "=B3/SUM(B2:B3)"],
            ["=B2/SUM(B2:B4)", "=B3/SUM(B2:B4)"],
        ),
        (
            ["=SUM(B2:B$3)", "=SUM(B3:B$3)"],
            ["=SUM(B2:B$3)", "=SUM(B3:B$3)"],
        ),
        (
            ["=SUMPRODUCT(B2:B3*Rates!H7:H8)", ""],
            ["=SUMPRODUCT(B2:B3*Rates!H7:H8)", ""],
        ),
    ] {
        let footnote = "\nPrices include postage\n";
        let list = |[a, b]: [&str; 2]| format!("title,pieces,x\nA,10,{a}\nB,20,{b}\n");
        let mut read = catalog(list(before) + footnote);
        read.add(&reef()).unwrap();
        assert_eq!(read.to_text(), list(after) + "Reef,100,\n" + footnote);
    }
}

#[test]
fn a_second_list_is_named_and_left_alone() {
    let text = "Title,Pieces,,Title,Pieces\nOwl,12,,Clock,1000\nFox,20,,Alps,500\n,,,Sea,49\n";
    let mut read = catalog(text);
    assert!(said(&read, NoticeKind::LeftOut).contains("another list, which starts at D1"));
    read.add(&reef()).unwrap();
    read.remove(2).unwrap();
    assert_eq!(
        read.to_text(),
        text.replace("Owl,12", ",")
            .replace(",,,Sea", "Reef,100,,Sea")
    );
    read.complete().unwrap();
    let again = catalog(read.to_text());
    assert_eq!(rows(&again), [3, 4]);
    assert_eq!(crate::completed(&again.to_text()), again.to_text());
}

#[test]
fn among_subtotals_a_new_puzzle_needs_its_place() {
    for (totals, expected) in [
        (["30", "70", "100"], ["130", "70", "200"]),
        (
            ["=SUM(B2:B3)", "=SUM(B5:B6)", "=B4+B7"],
            ["=SUM(B2:B4)", "=SUM(B6:B7)", "=B5+B8"],
        ),
    ] {
        let sheet = |new: &str, [first, second, all]: [&str; 3]| {
            format!(
                "title,pieces\nA,10\nB,20\n{new}Subtotal,{first}\nC,30\nD,40\nSubtotal,{second}\nTotal,{all}\n"
            )
        };
        let mut read = catalog(sheet("", totals));
        assert!(matches!(
            read.add(&reef()),
            Err(CatalogError::Subtotals { row: 4 })
        ));
        assert!(matches!(
            read.add(&reef().below(4)),
            Err(CatalogError::NoPuzzle { .. })
        ));
        read.add(&reef().below(3)).unwrap();
        assert_eq!(read.to_text(), sheet("Reef,100\n", expected));
        assert!(!kinds(&read.notices()).contains(&NoticeKind::StaleTotals));
    }
}

#[test]
fn a_typed_figure_that_goes_stale_is_named_wherever_it_stands() {
    let text = "Total pieces,3000\n3 puzzles\nSince,2019\n\ntitle,brand,pieces\nA,x,1000\nB,y,500\nC,z,1500\nAverage,,1000\n";
    let stale = |change: &dyn Fn(&mut Catalog)| {
        let mut read = catalog(text);
        change(&mut read);
        said(&read, NoticeKind::StaleTotals)
    };
    let recount = Correction::new().with_facts(Facts::from_iter([Fact::Pieces(300)]));
    assert!(stale(&|read| drop(read.add(&reef()))).contains(" in B1, A2, C10,"));
    assert!(stale(&|read| drop(read.edit(7, &recount))).contains(" in B1, C9,"));
    assert!(stale(&|read| drop(read.remove(6))).contains(" in B1, A2, which"));
    assert_eq!(
        stale(&|read| drop(read.edit(7, &Correction::new().with_title("D")))),
        ""
    );
}

#[test]
fn a_text_file_is_backed_up_before_it_loses_values_and_an_open_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shelf.csv");
    let update = |change: fn(&mut Catalog) -> Result<(), CatalogError>| {
        let ((), saved) = Catalog::update(&path, &path, &Options::new(), change)?;
        Ok(saved
            .backup()
            .map(|backup| std::fs::read_to_string(backup).unwrap()))
    };
    std::fs::write(&path, "title,pieces\n").unwrap();
    assert_eq!(update(|read| read.add(&reef()).map(drop)).unwrap(), None);
    for name in ["~$shelf.csv", ".~lock.shelf.csv#"] {
        std::fs::write(folder.path().join(name), "").unwrap();
        assert!(matches!(
            update(|read| read.remove(2)),
            Err(CatalogError::OpenElsewhere { .. })
        ));
        std::fs::remove_file(folder.path().join(name)).unwrap();
    }
    assert_eq!(
        update(|read| read.remove(2)).unwrap().unwrap(),
        "title,pieces\nReef,100\n"
    );
}
