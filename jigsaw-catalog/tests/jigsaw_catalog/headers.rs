//! Headers are understood by their words, in four languages.

use jigsaw_catalog::catalog::{Catalog, CatalogError, NoticeKind, Options};
use jigsaw_catalog::{Attribute, Fact, Format};

use crate::{catalog, jigsaw, kinds};

/// The attributes that a column with this header gives.
fn read_as(header: &str, value: &str) -> Vec<Attribute> {
    let read = catalog(format!("title\t{header}\nOwl\t{value}\n"));
    let stated = read.entry(2).unwrap().stated();
    stated.iter().map(Fact::attribute).collect()
}

#[test]
fn each_attribute_is_found_however_it_is_put() {
    let spellings = [
        (
            Attribute::Pieces,
            "Number of elements|# of Pieces|Piece count|pieceCount|No. of pcs|Total Pieces|Pieces (approx.)|numberofpieces|Número total de piezas|Nº de piezas|N° de piezas|Cantidad de piezas|Teile|Teileanzahl|Anzahl der Teile|Puzzleteile|Gesamtteilezahl|Nombre de pièces|Nb. de pièces",
        ),
        (
            Attribute::Border,
            "Edge pieces|Number of border pieces|Número de piezas de borde|Randteile|Anzahl Randteile|Pièces de bord|Pièces de bordure",
        ),
        (
            Attribute::Inside,
            "Inner pieces|Número de piezas interiores|Innenteile|Pièces intérieures",
        ),
        (
            Attribute::Rows,
            "Row count|# rows|Pieces down|Height (pieces)|Rows (down)|Número de filas|Reihen|Zeilenanzahl|Nombre de lignes|Rangées",
        ),
        (
            Attribute::Columns,
            "Column count|Pieces (across)|Pieces per row|Número de columnas|Spalten|Teile pro Reihe|Nombre de colonnes",
        ),
        (
            Attribute::AspectRatio,
            "Ratio (width/height)|ASPECT_RATIO|Relación de aspecto|Seitenverhältnis|Rapport largeur/hauteur|Rapport d'aspect",
        ),
    ];
    for (attribute, headers) in spellings {
        for header in headers.split('|') {
            assert_eq!(read_as(header, "12"), [attribute], "{header}");
        }
    }
    for header in ["Formato del puzle", "Ausrichtung", "Format du puzzle"] {
        assert_eq!(read_as(header, "square"), [Attribute::Format], "{header}");
    }
}

#[test]
fn a_word_that_changes_the_meaning_leaves_the_column_to_the_user() {
    let headers = "Missing pieces|Pieces completed|Price per piece|Piece shape|Row|Row number|Row #|Edge|Count|Box number|Puzzle #|Ratio (h/w)|File format|Piezas perdidas|Fehlende Teile|Reihe|Pièces manquantes|Pièce";
    for header in headers.split('|') {
        assert_eq!(read_as(header, "12"), [], "{header}");
    }
}

#[test]
fn a_sheet_in_each_language_is_completed_in_that_language() {
    let sheets = [
        (
            "Nombre del puzle;Nº de piezas;Filas;Formato\nFaro;1.000 piezas;25;\n",
            "horizontal",
        ),
        (
            "Titel;Teileanzahl;Reihen;Format\nFaro;1.000 Teile;25;\n",
            "Querformat",
        ),
        (
            "Nom;Nombre de pièces;Lignes;Format\nFaro;1 000 pièces;25;\n",
            "paysage",
        ),
    ];
    for (sheet, word) in sheets {
        let mut read = catalog(sheet);
        read.complete().unwrap();
        assert!(
            read.to_text().contains(&format!(";25;{word};")),
            "{}",
            read.to_text()
        );
        let again = catalog(read.to_text());
        let entry = again.entry(2).unwrap();
        assert_eq!(
            (entry.title(), entry.jigsaw()),
            ("Faro", Some(jigsaw(25, 40)))
        );
        assert_eq!(entry.given().format, Some(Format::Landscape));
    }
}

#[test]
fn a_summary_above_the_header_is_not_the_header() {
    for summary in [
        "Total pieces,61",
        "Pieces,61,Rows,10,Columns,11",
        "Gesamtteile,61,,Puzzles,2",
        "Total pieces,Total spent\n61,20",
        "Puzzle",
    ] {
        for header in ["Name,Notes,# of pieces", "Name,Notes,Bits"] {
            let read = catalog(format!("{summary}\n\n{header}\nOwl,a,49\nFox,b,12\n"));
            let titles: Vec<_> = read.entries().map(|entry| entry.title()).collect();
            assert_eq!(titles, ["Owl", "Fox"], "{summary} above {header}");
        }
    }
}

#[test]
fn a_column_that_is_not_understood_is_reported_and_can_be_named() {
    let sheet = "Titel,Stukjes,Format\nOwl,49,20 x 20\n";
    let mut unnamed = catalog(sheet);
    assert_eq!(kinds(&unnamed.notices()), [NoticeKind::NoAttributes]);
    unnamed.complete().unwrap();
    assert_eq!(kinds(&unnamed.notices()), [NoticeKind::NoAttributes]);

    let options = Options::new()
        .with_column("pieces", "STUKJES")
        .with_column("size", "Format");
    let completed = |text: &str| {
        let mut read = Catalog::from_bytes(text.as_bytes(), &options).unwrap();
        assert_eq!(
            (read.complete().unwrap().pieces(), read.notices()),
            (49, vec![])
        );
        read.to_text()
    };
    assert_eq!(completed(&completed(sheet)), completed(sheet));
    completed(&unnamed.to_text());

    for (holds, header) in [("pieces", "Bits"), ("colour", "Stukjes")] {
        let failed =
            Catalog::from_bytes(sheet.as_bytes(), &Options::new().with_column(holds, header));
        assert!(
            matches!(failed, Err(CatalogError::UnknownColumn { .. })),
            "{holds}"
        );
    }
}
