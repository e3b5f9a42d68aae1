//! The rivals that live in Python, where they are installed.

use std::env;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use benches::solver::digest::Digest;
use floor_solver::Floor;

use crate::Outcome;
use crate::results::{Measure, Runner, SAFE_DISTANCE, Work};
use crate::timing::Runs;

pub(crate) struct Python {
    program: OsString,
    modules: Vec<&'static str>,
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
                    &format!("import importlib.metadata, numpy, {module}; print(getattr({module}, '__version__', None) or importlib.metadata.version('{package}'))"),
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
        let known = [
            ("OpenCV", "cv2", "opencv-python-headless"),
            ("edt", "edt", "edt"),
            ("SciPy", "scipy", "scipy"),
        ];
        let found = known
            .into_iter()
            .filter(|(name, module, package)| has(name, module, package));
        let modules = found.map(|(_, module, _)| module).collect();
        Self { program, modules }
    }

    /// Times those of `runners` that live in Python and are installed.
    pub(crate) fn time(
        &self,
        floor: &Floor,
        runs: Runs,
        measure: Measure,
        work: Work,
        runners: &[Runner],
    ) -> Outcome<Vec<Timed>> {
        let job = |&runner: &Runner| {
            let (module, job) = match runner {
                Runner::OpenCvErode if work == Work::Safe(measure) => ("cv2", "safe"),
                Runner::SciPy if work == Work::Nearest(measure) => ("scipy", "indices"),
                Runner::OpenCvLabels => ("cv2", "labels"),
                Runner::OpenCv => ("cv2", "opencv"),
                Runner::OpenCvAllThreads => ("cv2", "opencv+threads"),
                Runner::OpenCvErode => ("cv2", "erode"),
                Runner::OpenCvErodeAllThreads => ("cv2", "erode+threads"),
                Runner::Edt => ("edt", "edt"),
                Runner::EdtAllThreads => ("edt", "edt+threads"),
                Runner::SciPy => ("scipy", "scipy"),
                _ => return None,
            };
            self.modules.contains(&module).then_some((runner, job))
        };
        let (runners, jobs): (Vec<Runner>, Vec<&str>) = runners.iter().filter_map(job).unzip();
        if runners.is_empty() {
            return Ok(Vec::new());
        }
        let mut child = Command::new(&self.program)
            .args(["-c", include_str!("peers.py")])
            .args([floor.rows(), floor.columns(), runs.0].map(|number| number.to_string()))
            .args([SAFE_DISTANCE.to_string(), measure.argument()])
            .args(jobs)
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
