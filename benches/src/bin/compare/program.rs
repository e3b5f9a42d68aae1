//! Times the whole floor-solver program, from start to exit, on files in the page cache.

use std::ffi::{OsStr, OsString};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, io};

use benches::solver::shapes::Shape;
use floor_solver::format::{self, Format};
use floor_solver::{Floor, Solver};
use tempfile::NamedTempFile;
use wait4::Wait4;

use crate::results::{Measure, Row, Runner, Subject, Work};
use crate::timing::Runs;
use crate::{HUGE_PAGES, Outcome};

/// For the program and `cat` alike.
const RUNS: Runs = Runs(7);

pub(crate) struct Program {
    path: PathBuf,
}

impl Program {
    /// Builds the program, which lands beside this one.
    pub(crate) fn build() -> Outcome<Self> {
        let built = Command::new(env!("CARGO"))
            .args([
                "build",
                "--quiet",
                "--release",
                "--package",
                "floor-solver",
                "--features",
                "cli",
            ])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .status()?;
        if !built.success() {
            return Err("the floor-solver program did not build".into());
        }
        Ok(Self {
            path: env::current_exe()?
                .with_file_name(format!("floor-solver{}", env::consts::EXE_SUFFIX)),
        })
    }

    /// `farthest` holds the library's rows for the same floor.
    pub(crate) fn measure<'a>(
        &self,
        floor: &Floor,
        with_text: bool,
        farthest: impl Iterator<Item = &'a Row>,
    ) -> Outcome<Vec<Row>> {
        let (bitmap, mut rows) = (save(floor, Format::Pbm)?, Vec::new());
        for library in farthest {
            let Work::Farthest(measure) = library.work else {
                continue;
            };
            let code = Solver::new()
                .with_metric(measure.metric())
                .farthest(floor)?
                .code();
            let mut counting = Row::new(Work::CountBitmap(measure), &library.subject);
            self.time(
                bitmap.path(),
                &["--count", "--metric", &measure.argument()],
                code,
                &mut counting,
            )?;
            rows.push(counting);
            if with_text && measure == Measure::Chebyshev {
                let mut solving = Row::new(Work::SolveText, &library.subject);
                self.time(save(floor, Format::Text)?.path(), &[], code, &mut solving)?;
                rows.push(solving);
            }
        }
        Ok(rows)
    }

    fn time(&self, file: &Path, options: &[&str], code: i64, row: &mut Row) -> Outcome<()> {
        let arguments: Vec<&OsStr> = options
            .iter()
            .map(OsStr::new)
            .chain([file.as_ref()])
            .collect();
        match RUNS.least(|| run_quietly(Command::new("cat").arg(file))) {
            Ok(seconds) => row.seconds.extend([(Runner::Cat, seconds)]),
            Err(error) => eprintln!("cat is skipped: {error}"),
        }
        for (runner, threads) in [(Runner::OneThread, "1"), (Runner::AllThreads, "0")] {
            let run = || {
                run_quietly(
                    Command::new(&self.path)
                        .args(&arguments)
                        .env("RAYON_NUM_THREADS", threads),
                )
            };
            row.seconds.insert(runner, RUNS.least(run)?);
        }
        let watched = self.watch(&arguments, Stdio::null())?;
        row.peak_bytes = Some(watched.peak_bytes);
        Ok(row.check(Runner::OneThread, watched.first_line == code.to_string())?)
    }

    /// Pipes a floor that is never stored from one process to the other.
    pub(crate) fn stream(&self, side: usize) -> Outcome<Row> {
        eprintln!("{side} × {side}, streamed");
        let subject = Subject {
            shape: Shape::TYPICAL.to_string(),
            side,
            rows: side,
            columns: side,
        };
        let mut row = Row::new(Work::Stream, &subject);
        let (start, length) = (Instant::now(), side.to_string());
        let mut generator = Command::new(&self.path)
            .args([
                "generate",
                "--rows",
                &length,
                "--columns",
                &length,
                "--dark",
                "0.1",
                "--seed",
                "1",
                "--format",
                "pbm",
            ])
            .stdout(Stdio::piped())
            .spawn()?;
        let watched = self.watch(
            &["--stream".as_ref()],
            generator.stdout.take().ok_or("no pipe")?.into(),
        )?;
        if !generator.wait()?.success() || watched.first_line.parse::<u64>()? == 0 {
            return Err("the streamed floor was not solved".into());
        }
        row.seconds
            .insert(Runner::OneThread, start.elapsed().as_secs_f64());
        row.peak_bytes = Some(watched.peak_bytes);
        Ok(row)
    }

    fn watch(&self, arguments: &[&OsStr], input: Stdio) -> Outcome<Watched> {
        let mut watcher = Command::new(env::current_exe()?);
        let output = watcher
            .arg("--peak-of")
            .arg(&self.path)
            .args(arguments)
            .stdin(input)
            .stderr(Stdio::inherit())
            .output()?;
        let report = String::from_utf8(output.stdout)?;
        let (peak, first_line) = report.trim().split_once(' ').ok_or("the program failed")?;
        Ok(Watched {
            peak_bytes: peak.parse()?,
            first_line: first_line.to_owned(),
        })
    }
}

struct Watched {
    peak_bytes: u64,
    first_line: String,
}

/// Runs `command`, and prints its peak memory and its first line. A child's peak starts from its
/// parent's size, so this is done in a small process of its own.
pub(crate) fn peak(command: &[OsString]) -> Outcome<()> {
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .env_remove(HUGE_PAGES.0)
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut output, mut first_line) = (
        BufReader::new(child.stdout.take().ok_or("no pipe")?),
        String::new(),
    );
    output.read_line(&mut first_line)?;
    io::copy(&mut output, &mut io::sink())?;
    let ended = child.wait4()?;
    if ended.status.success() {
        print!("{} {first_line}", ended.rusage.maxrss);
    }
    Ok(())
}

fn save(floor: &Floor, format: Format) -> io::Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    format::write(file.as_file(), floor, format)?;
    // Otherwise the disk is still being written while the clock runs.
    file.as_file().sync_all()?;
    Ok(file)
}

fn run_quietly(command: &mut Command) -> Outcome<f64> {
    let start = Instant::now();
    // Programs are timed as users run them.
    let status = command
        .env_remove(HUGE_PAGES.0)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()?;
    status
        .success()
        .then(|| start.elapsed().as_secs_f64())
        .ok_or_else(|| format!("{command:?} failed").into())
}
