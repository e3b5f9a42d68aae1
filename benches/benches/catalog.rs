//! Inference, choosing a grid, and completing a collection.

use std::{cell::LazyCell, fmt::Write, hint::black_box};

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use jigsaw_catalog::catalog::{Catalog, FileFormat, Inference, Options, Totals};
use jigsaw_catalog::{Cut, Fact, Facts, Format, GridCount, InferError, Jigsaw, PieceCount, Size};

/// Of 22,436 pairs of neighbouring primes just below 2^32, the one whose product takes most steps to split.
const SLOW_PRIMES: [u64; 2] = [4_294_857_773, 4_294_857_779];

fn ratio(text: &str) -> Fact {
    Fact::AspectRatio(text.parse().unwrap())
}

/// How many grids fit, and the first of them.
fn answer(facts: &Facts) -> (GridCount, Option<Jigsaw>) {
    match facts.infer() {
        Ok(solution) => (GridCount::Finite(1), Some(solution.jigsaw())),
        Err(InferError::Insufficient(several)) => (several.count(), several.candidates().next()),
        Err(_) => (GridCount::Finite(0), None),
    }
}

fn queries(criterion: &mut Criterion, group: &str, cases: &[(&str, &[Fact], u64, Option<Jigsaw>)]) {
    let mut group = criterion.benchmark_group(group);
    for &(name, facts, count, first) in cases {
        let facts: Facts = facts.iter().copied().collect();
        assert_eq!(answer(&facts), (GridCount::Finite(count), first), "{name}");
        group.bench_function(name, |bencher| bencher.iter(|| black_box(&facts).infer()));
    }
}

fn inference(criterion: &mut Criterion) {
    use Fact::{Border, Columns, Inside, Pieces, Rows};

    let (portrait, landscape) = (
        Fact::Format(Format::Portrait),
        Fact::Format(Format::Landscape),
    );
    let (short, long) = (4_294_967_279, 4_294_967_291);
    let vast = Jigsaw::new(short, long);
    queries(
        criterion,
        "closed form",
        &[
            (
                "pieces and ratio",
                &[Pieces(1000), ratio("1.6")],
                1,
                Jigsaw::new(25, 40),
            ),
            (
                "inside and ratio",
                &[Inside(324), ratio("1")],
                1,
                Jigsaw::new(20, 20),
            ),
            (
                "pieces, border and format",
                &[Pieces(300), Border(70), portrait],
                1,
                Jigsaw::new(25, 12),
            ),
            (
                "the same at 64 bits",
                &[
                    Pieces(short * long),
                    Border(2 * (short + long) - 4),
                    landscape,
                ],
                1,
                vast,
            ),
            (
                "rows and an f64 ratio",
                &[Rows(30), ratio("1.6666666666666667")],
                1,
                Jigsaw::new(30, 50),
            ),
            (
                "a border of 4 billion",
                &[Border(4_000_000_000)],
                1_999_999_999,
                Jigsaw::new(2, 2_000_000_000),
            ),
        ],
    );
    queries(
        criterion,
        "conflict",
        &[
            (
                "three facts",
                &[Rows(100), Columns(1000), Fact::Format(Format::Square)],
                0,
                None,
            ),
            (
                "seven facts",
                &[
                    Pieces(12),
                    Border(10),
                    Inside(3),
                    Rows(3),
                    Columns(4),
                    ratio("4:3"),
                    landscape,
                ],
                0,
                None,
            ),
        ],
    );
    let most_divisors = 18_401_055_938_125_660_800;
    queries(
        criterion,
        "factoring",
        &[
            ("1000", &[Pieces(1000)], 14, Jigsaw::new(2, 500)),
            ("largest prime", &[Pieces(u64::MAX - 58)], 0, None),
            (
                "two largest 32-bit primes",
                &[Pieces(short * long), landscape],
                1,
                vast,
            ),
            (
                "slowest semiprime found",
                &[Pieces(SLOW_PRIMES[0] * SLOW_PRIMES[1]), landscape],
                1,
                Jigsaw::new(SLOW_PRIMES[0], SLOW_PRIMES[1]),
            ),
            (
                "most divisors",
                &[Pieces(most_divisors)],
                184_318,
                Jigsaw::new(2, most_divisors / 2),
            ),
        ],
    );
}

fn cutting(criterion: &mut Criterion) {
    let choose = || Cut::choose(black_box(Size::new(4000, 3000)), PieceCount::About(1200)).unwrap();
    assert_eq!(Some(choose().jigsaw()), Jigsaw::new(30, 40));
    criterion.bench_function("choose a grid", |bencher| bencher.iter(choose));
}

/// In every ten rows, seven can be completed, and one each is insufficient, contradictory and unreadable.
fn collection(puzzles: usize) -> Vec<u8> {
    let mut csv = String::from("title,barcode,pieces,border,rows,columns,aspectRatio,format\n");
    for number in 0..puzzles {
        let (rows, columns) = (10 + number % 31, 42 + number % 37);
        let (pieces, border) = (rows * columns, 2 * (rows + columns) - 4);
        let facts = match number % 10 {
            0 | 1 => format!(",,{rows},{columns},,"),
            2 => format!("{pieces},,,,{columns}:{rows},"),
            3 => format!("{pieces},,,,{:.4},", columns as f64 / rows as f64),
            4 => format!("{pieces},{border},,,,landscape"),
            5 => format!(",,{rows},,,square"),
            6 => format!(",{border},,{columns},,"),
            7 => format!("{pieces},,,,,"),
            8 => format!(",,{rows},{columns},,portrait"),
            _ => String::from("lots,,,,,round"),
        };
        writeln!(csv, "\"Puzzle, no. {number}\",{number:013},{facts}").unwrap();
    }
    csv.into_bytes()
}

/// Puzzles of which only the box is known, so that each needs a guess.
fn boxes(puzzles: usize) -> Vec<u8> {
    const BOXES: [&str; 4] = [
        "500,49 x 36 cm",
        "1000,70 x 50 cm",
        "1500,23.5 x 31.5 in",
        "3000,121 x 80 cm",
    ];
    let rows = (0..puzzles).map(|number| format!("Puzzle {number},{}\n", BOXES[number % 4]));
    format!("title,pieces,size\n{}", rows.collect::<String>()).into_bytes()
}

/// From the bytes of one file to the bytes of the next.
fn complete(file: &[u8], format: FileFormat) -> (Totals, Vec<u8>) {
    let mut catalog = Catalog::from_bytes(file, &Options::new()).unwrap();
    (
        catalog.complete().unwrap(),
        catalog.to_bytes(format).unwrap(),
    )
}

fn completing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("complete");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let cases = [
        ("csv", FileFormat::Csv, 100_000),
        ("csv", FileFormat::Csv, 1_000_000),
        ("xlsx", FileFormat::Xlsx, 100_000),
    ];
    for (name, format, puzzles) in cases {
        let file = LazyCell::new(|| {
            let catalog = Catalog::from_bytes(&collection(puzzles), &Options::new());
            catalog.unwrap().to_bytes(format).unwrap()
        });
        group.throughput(Throughput::Elements(puzzles as u64));
        group.bench_function(BenchmarkId::new(name, puzzles), |bencher| {
            let file = &*file;
            bencher.iter(|| {
                let (totals, written) = complete(file, format);
                let counts = Inference::ALL.map(|inference| totals.count(inference));
                assert_eq!(counts, [7, 1, 1, 1].map(|share| share * puzzles / 10));
                written
            });
        });
    }
    let file = LazyCell::new(|| boxes(100_000));
    group.throughput(Throughput::Elements(100_000));
    group.bench_function("boxes/100000", |bencher| {
        let file = &*file;
        bencher.iter(|| assert_eq!(complete(file, FileFormat::Csv).0.guessed(), 100_000));
    });
}

criterion_group!(benches, inference, cutting, completing);
criterion_main!(benches);
