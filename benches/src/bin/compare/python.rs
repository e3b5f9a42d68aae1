//! The rivals that live in Python, where they are installed.

use std::env;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use benches::solver::digest::Digest;
use floor_solver::Floor;

use crate::Outcome;
use crate::results::Runner;

pub(crate) struct Python {
    program: OsString,
    has_opencv: bool,
    has_scipy: bool,
}

/// A rival's time and answer.
pub(crate) struct Timed {
    pub(crate) runner: Runner,
    pub(crate) seconds: f64,
    pub(crate) digest: Digest,
}

impl Python {
    /// Looks for the rivals, and says which will be skipped.
    pub(crate) fn find() -> Self {
        let program = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        let has = |name: &str, module: &str, package: &str| {
            let asked = Command::new(&program)
                .args([
                    "-c",
                    &format!("import numpy, {module}; print({module}.__version__)"),
                ])
                .output();
            let version = asked
                .ok()
                .filter(|answer| answer.status.success())
                .map(|answer| answer.stdout);
            match &version {
                Some(version) => {
                    eprintln!("with {name} {}", String::from_utf8_lossy(version).trim());
                }
                None => eprintln!(
                    "{name} is skipped; to add it: {} -m pip install {package}",
                    program.display()
                ),
            }
            version.is_some()
        };
        let (has_opencv, has_scipy) = (
            has("OpenCV", "cv2", "opencv-python-headless"),
            has("SciPy", "scipy", "scipy"),
        );
        Self {
            program,
            has_opencv,
            has_scipy,
        }
    }

    /// OpenCV has no threaded version of this transform.
    pub(crate) fn chebyshev(&self, floor: &Floor, with_scipy: bool) -> Outcome<Vec<Timed>> {
        self.run(floor, "chebyshev", &[Runner::OpenCv], with_scipy)
    }

    pub(crate) fn euclidean(&self, floor: &Floor, with_scipy: bool) -> Outcome<Vec<Timed>> {
        self.run(
            floor,
            "euclidean",
            &[Runner::OpenCv, Runner::OpenCvAllThreads],
            with_scipy,
        )
    }

    fn run(
        &self,
        floor: &Floor,
        metric: &str,
        opencv: &[Runner],
        with_scipy: bool,
    ) -> Outcome<Vec<Timed>> {
        let mut runners = if self.has_opencv {
            opencv.to_vec()
        } else {
            Vec::new()
        };
        runners.extend((self.has_scipy && with_scipy).then_some(Runner::SciPy));
        if runners.is_empty() {
            return Ok(Vec::new());
        }
        let job = |runner: &Runner| match runner {
            Runner::OpenCv => format!("{metric}:opencv"),
            Runner::OpenCvAllThreads => format!("{metric}:opencv-threads"),
            _ => format!("{metric}:scipy"),
        };
        let mut child = Command::new(&self.program)
            .args([
                "-c",
                include_str!("peers.py"),
                &floor.rows().to_string(),
                &floor.columns().to_string(),
            ])
            .args(runners.iter().map(job))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut input = BufWriter::new(child.stdin.take().ok_or("Python has no input")?);
        floor
            .as_words()
            .iter()
            .try_for_each(|word| input.write_all(&word.to_le_bytes()))?;
        drop(input.into_inner()?);
        let output = child.wait_with_output()?;
        if !output.status.success() {
            return Err(format!("Python failed: {}", output.status).into());
        }
        let parse = |(runner, line): (Runner, &str)| {
            let [seconds, greatest, count, first, sum] = line.split(' ').collect::<Vec<_>>()[..]
            else {
                return Err(format!("Python printed {line:?}").into());
            };
            let digest = Digest {
                greatest: greatest.parse()?,
                count: count.parse()?,
                first: first.parse()?,
                sum: sum.parse()?,
            };
            Ok(Timed {
                runner,
                seconds: seconds.parse()?,
                digest,
            })
        };
        runners
            .into_iter()
            .zip(String::from_utf8(output.stdout)?.lines())
            .map(parse)
            .collect()
    }
}
