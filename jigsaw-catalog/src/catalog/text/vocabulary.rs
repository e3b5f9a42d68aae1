//! The words of which headers are made.

use std::{collections::HashMap, string::String, sync::LazyLock, vec::Vec};

use super::amount::unit_named;
use super::words::fold;

/// The most words in a compound such as `Gesamtteileanzahl` or `numberofpieces`.
const MOST_PARTS: usize = 6;

/// A longer text is no header that we know.
const LONGEST_HEADER: usize = 80;

/// What a word adds to a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Filler,
    Puzzle,
    /// Asks how many, or which one: `number of rows`, but `row number`.
    Number,
    Count,
    /// A name in Spanish, and a count in French.
    Nombre,
    Name,
    Pieces,
    Piece,
    Border,
    Edge,
    Inside,
    Rows,
    Row,
    Columns,
    Column,
    Ratio,
    Relation,
    /// Also the width and the height, in that order.
    Aspect,
    /// The height and the width, in that order.
    Turned,
    Format,
    Brand,
    Barcode,
    Bar,
    Code,
    Box,
    Nominal,
    Actual,
    Finished,
    Size,
    Width,
    Height,
    Length,
    Unit,
    Status,
    Price,
    Purchase,
    Currency,
    Year,
}

/// Folded, with English first, then Spanish, German and French.
const SPELLINGS: &[(Word, &str)] = &[
    (
        Word::Filler,
        "of the on in per by x approx approximate de del la el en por segun aprox der des auf laut pro ca circa du le d sur par env environ",
    ),
    (Word::Puzzle, "puzzle jigsaw puzle rompecabezas"),
    (Word::Number, "number no nr num n numero nro nummer"),
    (
        Word::Count,
        "count ct total qty quantity amount cantidad cant totales anzahl anz zahl gesamt insgesamt nb nbr nbre quantite",
    ),
    (Word::Nombre, "nombre"),
    (
        Word::Name,
        "name title titulo titel motiv bezeichnung nom titre intitule",
    ),
    (
        Word::Pieces,
        "pieces pcs elements parts piezas pzs pzas elementos fichas teile teilen elemente tlg pces morceaux",
    ),
    (Word::Piece, "piece pc element part pieza teil"),
    (Word::Border, "border borde rand bord bordure"),
    (
        Word::Edge,
        "edge edges outer perimeter bordes orilla exteriores kanten aussen bords contour",
    ),
    (
        Word::Inside,
        "inside interior inner interiores internas innen innere interieur interieures internes",
    ),
    (Word::Rows, "rows filas reihen zeilen lignes rangees rangs"),
    (Word::Row, "row fila reihe zeile ligne rangee"),
    (Word::Columns, "columns cols columnas spalten colonnes"),
    (Word::Column, "column col columna spalte colonne"),
    (
        Word::Ratio,
        "ratio proportion proporcion seitenverhaltnis seitenverhaeltnis verhaltnis",
    ),
    (Word::Relation, "relacion rapport"),
    (Word::Aspect, "aspect aspecto wh wxh bxh lxh lxw lxb lxl"),
    (Word::Turned, "hxw hxb hxl"),
    (
        Word::Format,
        "format orientation formato orientacion ausrichtung orientierung",
    ),
    (
        Word::Brand,
        "brand maker manufacturer publisher company marca fabricante marke hersteller verlag marque fabricant editeur",
    ),
    (Word::Barcode, "barcode ean ean13 upc gtin strichcode"),
    (Word::Bar, "bar barras barres barre"),
    (Word::Code, "code codigo"),
    (
        Word::Box,
        "box printed stated label labelled labeled caja impresas karton schachtel packung verpackung boite indiquees",
    ),
    (
        Word::Nominal,
        "nominal advertised anunciadas nominales nenn angegebene annonce annoncees",
    ),
    (
        Word::Actual,
        "actual real true exact counted reales exacto contadas tatsachliche genaue gezahlte reel reelles",
    ),
    (
        Word::Finished,
        "finished completed assembled final terminado montado fertig fertige fini finie finale termine",
    ),
    (
        Word::Size,
        "size dimensions dimension measurements tamano medidas medida dimensiones grosse groesse masse abmessungen taille",
    ),
    (
        Word::Width,
        "width w wide across ancho anchura breite b breit largeur",
    ),
    (
        Word::Height,
        "height h high tall down alto altura hohe hoehe hoch hauteur",
    ),
    (
        Word::Length,
        "length l largo longitud lange laenge longueur",
    ),
    (Word::Unit, "cm mm inch inches pulgadas zoll pouces"),
    (Word::Status, "status estado statut etat"),
    (
        Word::Price,
        "price cost paid precio coste costo importe preis kosten betrag prix cout montant",
    ),
    (
        Word::Purchase,
        "purchase purchased bought compra pagado kauf bezahlt achat paye",
    ),
    (Word::Currency, "eur euro euros usd gbp chf"),
    (Word::Year, "year ano jahr annee"),
];

static WORDS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    (SPELLINGS.iter())
        .flat_map(|&(word, spellings)| spellings.split(' ').map(move |text| (text, word)))
        .collect()
});

/// The ways to read a header as known words alone: as it is spaced, and with no regard to spacing.
pub(super) fn readings(header: &str) -> impl Iterator<Item = Vec<Word>> {
    let folded = fold(if header.len() > LONGEST_HEADER {
        ""
    } else {
        header
    });
    let tokens =
        || (folded.split(|c: char| !c.is_alphanumeric())).filter(|token| !token.is_empty());
    let number_sign = header.starts_with('#') || header.ends_with('#');
    let read = |tokens: &mut dyn Iterator<Item = &str>| {
        let mut words = Vec::from_iter(number_sign.then_some(Word::Number));
        for token in tokens {
            if !split(token, MOST_PARTS, &mut words) {
                words.push(unit_named(token).map(|_| Word::Currency)?);
            }
        }
        Some(pair_sides(words))
    };
    let joined: String = tokens().collect();
    [
        read(&mut tokens()),
        read(&mut [joined.as_str()].into_iter()),
    ]
    .into_iter()
    .flatten()
}

/// Appends the words that a token is made of. Single letters count only on their own.
fn split(token: &str, most_parts: usize, words: &mut Vec<Word>) -> bool {
    if let Some(&word) = WORDS.get(token) {
        words.push(word);
        return true;
    }
    let mut ends = (2..token.len().saturating_sub(1)).rev();
    most_parts > 1
        && ends.any(|end| {
            let Some(&word) = token.get(..end).and_then(|start| WORDS.get(start)) else {
                return false;
            };
            words.push(word);
            let fits = split(&token[end..], most_parts - 1, words);
            if !fits {
                words.pop();
            }
            fits
        })
}

/// Drops the fillers, and makes one word of `width × height`, since the order matters.
fn pair_sides(words: Vec<Word>) -> Vec<Word> {
    use Word::{Aspect, Filler, Height, Length, Turned, Width};

    let mut paired = Vec::new();
    for word in words.into_iter().filter(|&word| word != Filler) {
        match (paired.last_mut(), word) {
            (Some(last @ (Width | Length)), Height | Width | Length) => *last = Aspect,
            (Some(last @ Height), Width | Length) => *last = Turned,
            _ => paired.push(word),
        }
    }
    paired
}
