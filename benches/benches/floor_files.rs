//! Parsing and printing floors, in memory, from 256² to 16384² tiles.

use std::hint::black_box;
use std::io;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use floor_solver::format::{self, Format, Reader};
use floor_solver::{Floor, Position, generate};

const SQUARES: &[(usize, usize)] = &[(256, 256), (1024, 1024), (4096, 4096), (16_384, 16_384)];

/// As many tiles as 4096², in a square, one very wide row, and a tall thin floor.
const SHAPES: &[(usize, usize)] = &[(4096, 4096), (1, 1 << 24), (1 << 21, 8)];

/// A way that files are saved.
struct Style {
    name: &'static str,
    sizes: &'static [&'static [(usize, usize)]],
    save: fn(&Floor) -> Vec<u8>,
}

const ALL_SIZES: &[&[(usize, usize)]] = &[SQUARES, SHAPES.split_at(1).1];

const STYLES: &[Style] = &[
    Style {
        name: "text",
        sizes: ALL_SIZES,
        save: |floor| saved(floor, Format::Text),
    },
    Style {
        name: "pbm",
        sizes: ALL_SIZES,
        save: |floor| saved(floor, Format::Pbm),
    },
    Style {
        name: "crlf",
        sizes: &[SHAPES],
        save: |floor| floor.to_string().replace('\n', "\r\n").into(),
    },
    Style {
        name: "spaced",
        sizes: &[SHAPES],
        save: |floor| {
            floor
                .to_string()
                .replace('-', "- ")
                .replace('#', "# ")
                .into()
        },
    },
    Style {
        name: "utf-16",
        sizes: &[SHAPES],
        save: |floor| {
            format!("\u{FEFF}{floor}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    },
    Style {
        name: "plain-pbm",
        sizes: &[SHAPES],
        save: |floor| saved(floor, Format::PlainPbm),
    },
    Style {
        name: "map",
        sizes: &[SHAPES],
        save: |floor| saved(floor, Format::MovingAi),
    },
    Style {
        name: "png",
        sizes: &[SHAPES],
        save: |floor| saved(floor, Format::Png),
    },
    Style {
        name: "characters",
        sizes: &[SHAPES],
        save: |floor| rows(floor, ".", "#").into(),
    },
    Style {
        name: "csv",
        sizes: &[SHAPES],
        save: |floor| rows(floor, "0,", "1,").into(),
    },
    Style {
        name: "csv-of-tiles",
        sizes: &[SHAPES],
        save: |floor| rows(floor, "-1,", "127,").into(),
    },
    Style {
        name: "pgm",
        sizes: &[SHAPES],
        save: |floor| {
            let header = format!("P5 {} {} 255\n", floor.columns(), floor.rows());
            let tiles = rows(floor, "-", "#").replace('\n', "");
            let greys = tiles.bytes().map(|tile| if tile == b'#' { 0 } else { 255 });
            header.bytes().chain(greys).collect()
        },
    },
];

/// The rows with no header, and with these for the tiles.
fn rows(floor: &Floor, firm: &str, dark: &str) -> String {
    let text = floor.to_string();
    let (_, rows) = text.split_once('\n').unwrap();
    rows.replace('-', firm).replace('#', dark)
}

/// A reader that has been told what a style's tiles mean.
fn reader(style: &Style) -> Reader {
    match style.name {
        "characters" => Reader::new().with_firm_chars("."),
        "csv" | "csv-of-tiles" => Reader::new().with_firm_values(-1..=0),
        _ => Reader::new(),
    }
}

fn random((rows, columns): (usize, usize)) -> Floor {
    generate::random(rows, columns, 0.1, 1).unwrap()
}

fn saved(floor: &Floor, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    format::write(&mut file, floor, format).unwrap();
    file
}

fn id(name: &str, (rows, columns): (usize, usize)) -> BenchmarkId {
    BenchmarkId::new(name, format!("{rows}x{columns}"))
}

fn tiles((rows, columns): (usize, usize)) -> Throughput {
    Throughput::Elements(rows as u64 * columns as u64)
}

/// What one would write first: split into lines, and look at each byte.
fn parse_by_byte(text: &str) -> Floor {
    let lines: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    Floor::from_fn(lines.len(), lines[0].len(), |at| {
        lines[at.row][at.column] == b'#'
    })
    .unwrap()
}

fn parse(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("parse");
    group.sample_size(10);
    for style in STYLES {
        for size in style.sizes.concat() {
            // Made on first use, so that a filtered run does not pay for the other sizes.
            let (mut file, reader) = (None, reader(style));
            group
                .throughput(tiles(size))
                .bench_function(id(style.name, size), |bencher| {
                    let file = file.get_or_insert_with(|| {
                        let floor = random(size);
                        let file = (style.save)(&floor);
                        assert_eq!(reader.parse(&file), Ok(floor));
                        file
                    });
                    bencher.iter(|| reader.parse(black_box(file)));
                });
        }
    }
    let size = SHAPES[0];
    group
        .throughput(tiles(size))
        .bench_function(id("text-by-byte", size), |bencher| {
            let floor = random(size);
            let text = floor.to_string();
            assert_eq!(parse_by_byte(&text), floor);
            bencher.iter(|| parse_by_byte(black_box(&text)));
        });
}

/// Unlike `io::sink`, it keeps the compiler from skipping the bytes that it is given.
struct Discard;

impl io::Write for Discard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn print(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("print");
    group.sample_size(10);
    for size in ALL_SIZES.concat() {
        group.throughput(tiles(size));
        for (name, format) in [("text", Format::Text), ("pbm", Format::Pbm)] {
            let mut floor = None;
            group.bench_function(id(name, size), |bencher| {
                let floor = floor.get_or_insert_with(|| {
                    let floor = random(size);
                    assert_eq!(
                        Reader::new().parse(&saved(&floor, format)).as_ref(),
                        Ok(&floor)
                    );
                    floor
                });
                bencher.iter(|| format::write(Discard, floor, format));
            });
        }
        let mut solved = None;
        group.bench_function(id("plates", size), |bencher| {
            let (floor, farthest) = solved.get_or_insert_with(|| {
                let floor = random(size);
                let farthest = floor.farthest();
                let mut text = Vec::new();
                format::write_plates(&mut text, &floor, &farthest).unwrap();
                let marks = (0..text.len()).filter(|&at| text[at] == b'O');
                assert!(
                    marks
                        .map(|at| Position::new(at / (size.1 + 1), at % (size.1 + 1)))
                        .eq(farthest.tiles())
                );
                (floor, farthest)
            });
            bencher.iter(|| format::write_plates(Discard, floor, farthest));
        });
    }
}

criterion_group!(benches, parse, print);
criterion_main!(benches);
