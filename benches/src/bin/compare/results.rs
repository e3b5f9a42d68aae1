//! What a run measures.

use std::collections::BTreeMap;

use floor_solver::{Floor, Metric};
use serde::{Deserialize, Serialize};

/// How many tiles from danger a safe tile is.
pub(crate) const SAFE_DISTANCE: u64 = 20;

/// A job that is timed. Each gets a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Work {
    Farthest(Measure),
    Map(Measure),
    ByteMap,
    Nearest(Measure),
    Safe(Measure),
    CountBitmap(Measure),
    SolveText,
    Stream,
}

impl Work {
    pub(crate) fn title(self) -> String {
        match self {
            Self::Farthest(measure) => format!("Farthest tiles, {measure:?}"),
            Self::Map(Measure::Euclidean) => "Euclidean map, `u32`".into(),
            Self::Map(measure) => format!("{measure:?} map, `u16`"),
            Self::ByteMap => "Chebyshev map, saturating `u8`".into(),
            Self::Nearest(measure) => format!("Nearest dark tiles, {measure:?}"),
            Self::Safe(measure) => format!("Safe tiles at {SAFE_DISTANCE}, {measure:?}"),
            Self::CountBitmap(measure) => format!("Program, `--count` on a PBM, {measure:?}"),
            Self::SolveText => "Program, text in and out".into(),
            Self::Stream => "Program, `generate` piped into `--stream`".into(),
        }
    }
}

/// The metrics that are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Measure {
    Chebyshev,
    Manhattan,
    Euclidean,
}

impl Measure {
    pub(crate) const ALL: [Self; 3] = [Self::Chebyshev, Self::Manhattan, Self::Euclidean];

    pub(crate) fn metric(self) -> Metric {
        match self {
            Self::Chebyshev => Metric::Chebyshev,
            Self::Manhattan => Metric::Manhattan,
            Self::Euclidean => Metric::SquaredEuclidean,
        }
    }

    /// As the program and `peers.py` take it.
    pub(crate) fn argument(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Who or what is timed. Each gets a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Runner {
    OneThread,
    AllThreads,
    /// One thread, with a new solver and a newly allocated result.
    Cold,
    ReadBits,
    FillMap,
    Cat,
    OpenCvErode,
    OpenCv,
    /// Under Euclidean distance it is not exact.
    OpenCvLabels,
    Edt,
    Imageproc,
    SciPy,
    TextbookBfs,
    OpenCvErodeAllThreads,
    OpenCvAllThreads,
    EdtAllThreads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Ours,
    Limit,
    /// On one thread.
    Rival,
    ThreadedRival,
}

impl Runner {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OneThread => "One thread",
            Self::AllThreads => "All threads",
            Self::Cold => "First call",
            Self::ReadBits => "Read the bits",
            Self::FillMap => "Fill the map",
            Self::Cat => "`cat`",
            Self::OpenCvErode => "OpenCV `erode`",
            Self::OpenCv => "OpenCV",
            Self::OpenCvLabels => "OpenCV labels",
            Self::Edt => "edt",
            Self::Imageproc => "imageproc",
            Self::SciPy => "SciPy",
            Self::TextbookBfs => "Textbook BFS",
            Self::OpenCvErodeAllThreads => "`erode`, all threads",
            Self::OpenCvAllThreads => "OpenCV, all threads",
            Self::EdtAllThreads => "edt, all threads",
        }
    }

    pub(crate) fn role(self) -> Role {
        match self {
            Self::OneThread | Self::AllThreads | Self::Cold => Role::Ours,
            Self::ReadBits | Self::FillMap | Self::Cat => Role::Limit,
            Self::OpenCvErode
            | Self::OpenCv
            | Self::OpenCvLabels
            | Self::Edt
            | Self::Imageproc
            | Self::SciPy
            | Self::TextbookBfs => Role::Rival,
            Self::OpenCvErodeAllThreads | Self::OpenCvAllThreads | Self::EdtAllThreads => {
                Role::ThreadedRival
            }
        }
    }

    /// Whether it finds the farthest tiles with no map.
    pub(crate) fn erodes(self) -> bool {
        matches!(self, Self::OpenCvErode | Self::OpenCvErodeAllThreads)
    }
}

/// A floor that is measured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub(crate) shape: String,
    /// As asked of the shape; a row or a column has other sides. For a file, the side of a square
    /// of as many tiles.
    pub(crate) side: usize,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Subject {
    pub(crate) fn new(shape: String, side: usize, floor: &Floor) -> Self {
        Self {
            shape,
            side,
            rows: floor.rows(),
            columns: floor.columns(),
        }
    }

    pub(crate) fn is_square(&self) -> bool {
        self.rows == self.columns
    }

    pub(crate) fn is_square_of(&self, side: usize) -> bool {
        self.is_square() && self.rows == side
    }
}

/// One job on one floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) work: Work,
    pub(crate) subject: Subject,
    pub(crate) seconds: BTreeMap<Runner, f64>,
    pub(crate) peak_bytes: Option<u64>,
}

impl Row {
    /// A row with nothing measured yet.
    pub(crate) fn new(work: Work, subject: &Subject) -> Self {
        Self {
            work,
            subject: subject.clone(),
            seconds: BTreeMap::new(),
            peak_bytes: None,
        }
    }

    /// The quickest in that role, with its time.
    pub(crate) fn best(&self, role: Role) -> Option<(Runner, f64)> {
        let timed = self
            .seconds
            .iter()
            .filter(|(runner, _)| runner.role() == role);
        timed
            .map(|(&runner, &seconds)| (runner, seconds))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Fails unless `runner` gave the right answer.
    pub(crate) fn check(&self, runner: Runner, is_right: bool) -> Result<(), String> {
        let complaint = || {
            format!(
                "{}, {}: {} gives another answer",
                self.work.title(),
                self.subject.shape,
                runner.name()
            )
        };
        is_right.then_some(()).ok_or_else(complaint)
    }
}
