//! The commands about a collection: `complete`, `add` and `list`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Comparison, Entry, FileFormat, Filter, Inference, Listing, NewPuzzle,
    Query, Totals,
};
use jigsaw_catalog::{Attribute, Fact};

use crate::Failure;
use crate::args::{Add, Complete, Input, List};
use crate::json::{self, Object};
use crate::screen::{self, counted, note, printable};

/// The most rows of one kind that get a message each.
const MOST_NOTES: usize = 10;

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn open(input: &Input) -> Result<Catalog, CatalogError> {
    if is_standard_stream(&input.file) {
        Catalog::from_reader(io::stdin().lock(), &input.options())
    } else {
        Catalog::open(&input.file, &input.options())
    }
}

pub(crate) fn complete(args: &Complete, out: &mut impl Write) -> Result<(), Failure> {
    let file = &args.input.file;
    let output = args
        .output
        .as_deref()
        .filter(|path| !is_standard_stream(path));
    let fill = |catalog: &mut Catalog| {
        let totals = catalog.complete()?;
        let mut notes = warnings(catalog, catalog.entries(), totals);
        let worksheet = catalog
            .worksheet()
            .map(|name| format!("Worksheet \"{name}\": "));
        notes.push(worksheet.unwrap_or_default() + &summary(totals));
        Ok::<_, CatalogError>(notes)
    };
    let (to_print, notes) = match output {
        // `update` would start a missing or empty file afresh, which here should be an error.
        Some(output)
            if file
                .metadata()
                .is_ok_and(|about| about.is_file() && about.len() > 0) =>
        {
            Catalog::update(file, output, &args.input.options(), |catalog| {
                fill(catalog).map(|notes| (args.json.then(|| catalog.clone()), notes))
            })?
        }
        _ => {
            let mut catalog = open(&args.input)?;
            let notes = fill(&mut catalog)?;
            output.map_or(Ok(()), |output| catalog.save(output))?;
            ((args.json || output.is_none()).then_some(catalog), notes)
        }
    };
    match to_print {
        Some(catalog) if args.json => {
            json::write_lines(out, catalog.entries().map(|entry| json::entry(&entry)))?;
            writeln!(out)?;
        }
        Some(catalog) if io::stdout().is_terminal() => {
            for line in catalog
                .to_text()
                .replace("\r\n", "\n")
                .split_terminator(['\n', '\r'])
            {
                writeln!(
                    out,
                    "{}",
                    line.split('\t')
                        .map(printable)
                        .collect::<Vec<_>>()
                        .join("\t")
                )?;
            }
        }
        Some(catalog) => out.write_all(&catalog.to_bytes(FileFormat::Csv)?)?,
        None => {}
    }
    out.flush()?;
    notes.iter().for_each(note);
    Ok(())
}

pub(crate) fn add(args: &Add, out: &mut impl Write) -> Result<(), Failure> {
    let file = &args.input.file;
    let output = args.output.as_ref().unwrap_or(file);
    if is_standard_stream(file) || is_standard_stream(output) {
        return Err(Failure::Usage(
            "add works on files, not on standard input or output",
        ));
    }
    let puzzle = NewPuzzle::new(&args.title, args.facts.facts());
    let puzzle = args.set.iter().fold(puzzle, |puzzle, setting| {
        puzzle.with_column(&setting.column, &setting.text)
    });
    let (result, remarks) = Catalog::update(file, output, &args.input.options(), |catalog| {
        let entry = catalog.add(&puzzle)?;
        let (row, explanation) = (entry.row(), entry.explanation());
        let outcome = match entry.jigsaw() {
            Some(jigsaw) => format!("{jigsaw}, {}", jigsaw.fact(Attribute::Pieces)),
            None => format!("{} data", entry.inference()),
        };
        let result = if args.json {
            json::entry(&entry)
        } else {
            printable(&format!(
                "Added \"{}\" as row {row}: {outcome}.",
                entry.title()
            ))
        };
        let mut remarks =
            Vec::from_iter((!explanation.is_empty()).then(|| format!("Note: {explanation}.")));
        let twins = catalog
            .duplicates()
            .into_iter()
            .find(|group| group.contains(&row));
        remarks.extend(twins.as_deref().map(same_puzzle));
        Ok((result, remarks))
    })?;
    writeln!(out, "{result}")?;
    out.flush()?;
    remarks.iter().for_each(note);
    Ok(())
}

pub(crate) fn list(args: &List, out: &mut impl Write) -> Result<(), Failure> {
    let catalog = open(&args.input)?;
    let listing = catalog.list(&query(args))?;
    if args.json {
        write_json(&listing, out)?;
    } else {
        write_table(&listing, out)?;
    }
    out.flush()?;
    warnings(
        &catalog,
        listing.entries().iter().cloned(),
        listing.totals(),
    )
    .iter()
    .for_each(note);
    Ok(())
}

fn query(args: &List) -> Query {
    let facts = args.facts.facts();
    let by_fact = facts.iter().map(|fact| {
        Filter::new(
            fact.attribute().key(),
            Comparison::Equal,
            &screen::value(fact),
        )
    });
    let by_title = args
        .title
        .iter()
        .map(|text| Filter::new("title", Comparison::Contains, text));
    let query = by_fact
        .chain(by_title)
        .chain(args.conditions.iter().cloned())
        .fold(Query::new(), Query::filter);
    let query = args
        .sort
        .iter()
        .fold(query, |query, key| query.sort(&key.column, key.order));
    if args.duplicates {
        query.only_duplicates()
    } else {
        query
    }
}

fn write_json(listing: &Listing<'_>, out: &mut impl Write) -> io::Result<()> {
    let totals = listing.totals();
    let sums = Object::default()
        .with("puzzles", totals.puzzles())
        .with_json("pieces", &totals.pieces().to_string())
        .with("withoutPieces", totals.without_pieces());
    let sums = Inference::ALL.into_iter().fold(sums, |sums, inference| {
        sums.with(inference.key(), totals.count(inference))
    });
    let numbers =
        |rows: &mut dyn Iterator<Item = usize>| json::array(rows.map(|row| row.to_string()));
    let duplicates = json::array(
        listing
            .duplicates()
            .iter()
            .map(|group| numbers(&mut group.iter().copied())),
    );
    let rows = numbers(&mut listing.entries().iter().map(Entry::row));

    write!(out, "{{\"puzzles\": ")?;
    json::write_lines(out, listing.entries().iter().map(json::entry))?;
    writeln!(
        out,
        ", \"rowNumbers\": {rows}, \"totals\": {}, \"duplicates\": {duplicates}}}",
        sums.finish()
    )
}

fn write_table(listing: &Listing<'_>, out: &mut impl Write) -> io::Result<()> {
    if let Some(first) = listing.entries().first() {
        let names = ["row"]
            .into_iter()
            .chain(first.own_columns().map(|(name, _)| name));
        let ours = [
            "pieces",
            "border",
            "inside",
            "rows",
            "columns",
            "ratio",
            "format",
            "inference",
        ];
        let body = listing.entries().iter().map(|entry| {
            let attributes = Attribute::ALL.map(|attribute| match entry.fact(attribute) {
                Some(Fact::AspectRatio(ratio)) => screen::rounded(ratio.to_f64()),
                fact => fact.map(screen::value).unwrap_or_default(),
            });
            let mut cells = vec![entry.row().to_string()];
            cells.extend(entry.own_columns().map(|(_, text)| text.into()));
            cells.extend(attributes);
            cells.push(entry.inference().to_string());
            cells
        });
        screen::table(
            out,
            names.chain(ours).map(String::from).collect(),
            body.collect(),
        )?;
        writeln!(out)?;
    }
    let totals = listing.totals();
    writeln!(out, "{}", summary(totals))?;
    write!(out, "{} in all", counted(totals.pieces(), "piece"))?;
    match totals.without_pieces() {
        0 => writeln!(out, ".")?,
        some => writeln!(
            out,
            ", not counting {} of unknown size.",
            counted(some, "puzzle")
        )?,
    }
    listing
        .duplicates()
        .iter()
        .try_for_each(|group| writeln!(out, "{}", same_puzzle(group)))
}

fn summary(totals: Totals) -> String {
    let present = Inference::ALL
        .into_iter()
        .filter(|&inference| totals.count(inference) > 0);
    let parts: Vec<_> = present
        .map(|inference| format!("{} {inference}", totals.count(inference)))
        .collect();
    let joint = if parts.is_empty() { "" } else { ": " };
    format!(
        "{}{joint}{}.",
        counted(totals.puzzles(), "puzzle"),
        parts.join(", ")
    )
}

fn same_puzzle(rows: &[usize]) -> String {
    let numbers: Vec<_> = rows.iter().map(usize::to_string).collect();
    format!(
        "Duplicates: rows {} seem to be the same puzzle.",
        numbers.join(", ")
    )
}

/// Messages about the rows of totals, and about the first few of `entries` that are unreadable.
fn warnings<'a>(
    catalog: &Catalog,
    entries: impl Iterator<Item = Entry<'a>>,
    totals: Totals,
) -> Vec<String> {
    let skipped = catalog.totals_rows().take(MOST_NOTES);
    let mut notes: Vec<_> = skipped
        .map(|row| format!("Note: row {row} is taken for a row of totals, not a puzzle."))
        .collect();
    let count = totals.count(Inference::Unreadable);
    let unreadable = entries.filter(|entry| entry.inference() == Inference::Unreadable);
    notes.extend(
        unreadable
            .take(count.min(MOST_NOTES))
            .map(|entry| format!("Warning: {}.", entry.explanation())),
    );
    if count > MOST_NOTES {
        notes.push(format!(
            "Warning: {} more could not be read.",
            count - MOST_NOTES
        ));
    }
    notes
}
