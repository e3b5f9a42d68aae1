//! The count and the size on the box, and other words under `format`.

use jigsaw_catalog::catalog::{Inference, NoticeKind, Query, View};
use jigsaw_catalog::{Attribute, Jigsaw};

use crate::{catalog, completed, jigsaw, kinds};

fn likely(header: &str, row: &str) -> Option<Jigsaw> {
    let read = catalog(format!("title;{header}\nReef;{row}\n"));
    read.entry(2).unwrap().likely_grid()
}

#[test]
fn a_count_may_say_that_its_pieces_are_large() {
    let pieces = |count| {
        catalog(format!("title,pieces\nOwl,{count}\n"))
            .entry(2)
            .unwrap()
            .given()
            .pieces
    };
    for count in [
        "300XL",
        "300 XXL Teile",
        "300 large pieces",
        "300 Stück",
        "300 pièces XL",
        "300-piece",
    ] {
        assert_eq!(pieces(count), Some(300), "{count}");
    }
    for count in ["300 missing", "3 x 100", "ca. 300", "XL"] {
        assert_eq!(pieces(count), None, "{count}");
    }
}

#[test]
fn a_new_size_goes_where_the_sheet_keeps_its_sizes() {
    for (headers, before, size, after) in [
        ("Width (cm),Height (cm)", "1,2", "70x50", "70,50"),
        ("Breite in cm,Länge in cm", "1,2", "20x10in", "25.4,50.8"),
        ("width,height", "1,2", "70x50cm", "70 cm,50 cm"),
        ("width,height", "1,2", "", ","),
        ("Size (H x W)", "1x2", "70x50cm", "50 cm x 70 cm"),
    ] {
        let mut read = catalog(format!("title,{headers},pieces\nReef,{before},1000\n"));
        let resized = jigsaw_catalog::catalog::Correction::new().with_column("size", size);
        read.edit(2, &resized).unwrap();
        assert_eq!(
            read.to_text(),
            format!("title,{headers},pieces\nReef,{after},1000\n")
        );
    }
}

#[test]
fn a_count_and_a_size_give_the_likely_grid_however_they_are_written() {
    for (header, row) in [
        ("pieces;size", "1000;70x50"),
        (
            "Box count;Finished size (W x H)",
            "1,000 pcs;approx. 27 1/2 x 19¾ in",
        ),
        (
            "Pieces (on box);Dimensions",
            "1000;27.5\" by 19.7\" (70 x 50 cm)",
        ),
        ("Advertised;Size (H x W)", "1000;500 mm × 70 cm"),
        ("pieces;size", "1000;19.7\"H x 27.5\"W"),
        ("pieces;Size (H x W)", "1000;H 50 x W 70"),
        ("pieces;Size (H x W)", "1000;W 70 x H 50"),
        ("Pieces;Width (cm);Height (cm)", "1000;70;50"),
        ("Piezas según la caja;Medidas", "1.000;70 cm x 50 cm"),
        ("Teile laut Karton;Größe", "1000;ca. 69,9 x 49,7 cm"),
        ("Teile;Format", "1000;70 x 50 cm"),
        ("Teile;Länge;Breite", "1000;70 cm;50 cm"),
        ("Pièces annoncées;Taille du puzzle", "1 000;env. 70*50"),
        ("pieces;size;format", "1000;50x70;landscape"),
        ("pieces;size;rows", "1000;70x50;27"),
        ("pieces;size", "1026;70x50"),
    ] {
        assert_eq!(likely(header, row), Some(jigsaw(27, 38)), "{header}: {row}");
    }
    assert_eq!(
        likely("pieces;size;format", "1000;70x50;portrait"),
        Some(jigsaw(38, 27))
    );
    assert_eq!(
        likely("box count;pieces;size", "1000;1008;70x50"),
        Some(jigsaw(28, 36))
    );
    for (header, row) in [
        ("pieces", "1000"),
        ("pieces;Box size", "1000;37x27"),
        ("pieces;size;format", "500;50x50;round"),
    ] {
        assert_eq!(likely(header, row), None, "{header}: {row}");
    }
}

#[test]
fn a_guess_is_marked_and_never_becomes_a_fact() {
    let once = completed("title,box count,size\nReef,1000,70x50\n");
    assert!(
        once.contains("70x50,,,,,,,,insufficient,") && once.ends_with(",27 x 38 (guess)\n"),
        "{once}"
    );
    let mut read = catalog(&once);
    let totals = read.complete().unwrap();
    assert_eq!(
        (totals.pieces(), totals.guessed(), read.to_text()),
        (1000, 1, once.clone())
    );
    assert!(
        Attribute::ALL
            .iter()
            .all(|&attribute| read.entry(2).unwrap().fact(attribute).is_none())
    );

    let counted = completed(&once.replace("70x50,,,,,,", "70x50,,,,28,36,"));
    assert!(
        counted.contains("70x50,1008,") && !counted.contains("guess"),
        "{counted}"
    );
}

#[test]
fn the_box_and_a_counted_grid_do_not_contradict_each_other() {
    for (header, row) in [
        ("box count", "1000"),
        ("pieces", "1000"),
        ("# of pieces,pieces", "1000,1026"),
        ("box count,pieces", "1000,1000"),
    ] {
        let text = format!("title,{header},rows,columns\nReef,{row},27,38\n");
        for read in [catalog(&text), catalog(completed(&text))] {
            let entry = read.entry(2).unwrap();
            assert_eq!(
                (entry.jigsaw(), entry.box_count()),
                (Some(jigsaw(27, 38)), Some(1000)),
                "{header}"
            );
        }
    }
    for row in ["1000,27,48", "1020,27,38", "1000,27,"] {
        let read = catalog(format!("title,pieces,rows,columns\nReef,{row}\n"));
        assert_eq!(
            read.entry(2).unwrap().inference(),
            Inference::Contradictory,
            "{row}"
        );
    }
    let far = catalog("title,box count,rows,columns\nReef,500,27,38\n");
    assert!(
        far.entry(2)
            .unwrap()
            .explanation()
            .contains("the box says 500")
    );
}

#[test]
fn a_size_that_cannot_be_used_is_reported_and_spoils_nothing() {
    let read = catalog("title,pieces,size\nOwl,49,large\nFox,1000,37 x 27 x 6\nReef,1000,?\n");
    let notices = read.notices();
    assert_eq!(
        (kinds(&notices), notices[0].rows()),
        (vec![NoticeKind::Unusable], &[3][..])
    );
    assert_eq!(read.entry(2).unwrap().jigsaw(), Some(jigsaw(7, 7)));
}

#[test]
fn other_words_under_format_are_kept_shown_and_found() {
    let once =
        completed("title,pieces,format\nOwl,49,cardboard\nGlobe,540,Round\nBay,12,landscape\n");
    assert!(
        once.contains("Owl,49,cardboard,24,") && !once.contains("unreadable"),
        "{once}"
    );
    let sheets = [catalog(once)];
    let shown = |filter: &str| {
        let query = Query::new().filter(filter.parse().unwrap()).show("format");
        View::new(&sheets, &query).map(|view| view.rows().flatten().collect::<Vec<_>>())
    };
    assert_eq!(
        shown("format!=landscape").unwrap(),
        ["cardboard (square)", "Round"]
    );
    assert_eq!(shown("format=round").unwrap(), ["Round"]);
    assert_eq!(
        shown("format=cardboard").unwrap(),
        shown("format=square").unwrap()
    );
    assert!(shown("format=rund").is_err());
}
