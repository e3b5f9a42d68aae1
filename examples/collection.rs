//! Fills the gaps in a collector's spreadsheet of jigsaws.

use anyhow::Result;
use jigsaw_catalog::catalog::{Catalog, Correction, Inference, NewPuzzle, Options};
use jigsaw_catalog::{Attribute, Fact, Facts, Format};

/// For a file of your own, use `Catalog::open` and `Catalog::save`.
const SHEET: &[u8] = include_bytes!("collection.csv");

fn main() -> Result<()> {
    let mut catalog = Catalog::from_bytes(SHEET, &Options::new())?;
    println!("What the collector wrote down\n");
    print_table(&catalog);

    let facts = Facts::from_iter([Fact::Pieces(300), Fact::AspectRatio("4:3".parse()?)]);
    catalog.add(&NewPuzzle::new("Birthday gift", facts))?;
    let totals = catalog.complete()?;
    println!("\nWith one more puzzle, and the gaps filled\n");
    print_table(&catalog);

    println!("\nWhat is left to check\n");
    for entry in catalog.entries().filter(|entry| entry.jigsaw().is_none()) {
        let (title, inference) = (entry.title(), entry.inference());
        println!("{title} is {inference}: {}", entry.explanation());
    }
    for rows in catalog.duplicates() {
        println!("Rows {rows:?} seem to be the same puzzle");
    }

    println!(
        "\n{} of {} puzzles are complete, and {} pieces are accounted for.",
        totals.count(Inference::Complete),
        totals.puzzles(),
        totals.pieces()
    );

    // The lighthouse hangs the other way. What was filled in follows what is stated.
    let turned = Facts::from_iter([Fact::Format(Format::Landscape)]);
    let entry = catalog.edit(5, &Correction::new().with_facts(turned))?;
    if let Some(jigsaw) = entry.jigsaw() {
        println!("Corrected, {} is {jigsaw}.", entry.title());
    }

    // Of a sealed puzzle only the box is known, which gives a guess and no fact.
    let sealed = NewPuzzle::new("Sealed", Facts::default())
        .with_column("box count", "1000")
        .with_column("size", "70 x 50 cm");
    if let Some(grid) = catalog.add(&sealed)?.likely_grid() {
        println!("A box of 1000 pieces at 70 x 50 cm probably holds {grid}.");
    }
    Ok(())
}

/// Prints what the cells of the sheet state, with a dot for each gap.
fn print_table(catalog: &Catalog) {
    print!("{:20}", "row title");
    for attribute in Attribute::ALL {
        print!("{:>width$}", attribute.key(), width = width(attribute));
    }
    println!();

    for entry in catalog.entries() {
        print!("{:3} {:16}", entry.row(), entry.title());
        for attribute in Attribute::ALL {
            let cell = entry.given().get(attribute).map_or("·".to_owned(), value);
            print!("{cell:>width$}", width = width(attribute));
        }
        println!();
    }
}

fn width(attribute: Attribute) -> usize {
    match attribute {
        Attribute::Format => 11,
        _ => attribute.key().len() + 1,
    }
}

fn value(fact: Fact) -> String {
    match fact {
        Fact::Pieces(count)
        | Fact::Border(count)
        | Fact::Inside(count)
        | Fact::Rows(count)
        | Fact::Columns(count) => count.to_string(),
        Fact::AspectRatio(ratio) => format!("{:.2}", ratio.to_f64()),
        Fact::Format(format) => format.to_string(),
    }
}
