//! What a run measures.

use std::collections::BTreeMap;

use benches::solver::shapes::Shape;

/// A job that is timed. Each gets a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Work {
    Farthest,
    WideMap,
    NarrowMap,
    EuclideanMap,
    Walk,
    CountBitmap,
    SolveText,
    Stream,
}

impl Work {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Farthest => "Farthest tiles",
            Self::WideMap => "`u16` map",
            Self::NarrowMap => "`u8` map, saturating",
            Self::EuclideanMap => "Exact Euclidean map, `u32`",
            Self::Walk => "Walking distances, king's moves",
            Self::CountBitmap => "Whole program, `--count` on a PBM file",
            Self::SolveText => "Whole program, text in and out",
            Self::Stream => "`generate` piped into `--stream`",
        }
    }
}

/// Who or what is timed. Each gets a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Runner {
    OneThread,
    AllThreads,
    /// One thread, with a new solver and a newly allocated result.
    Cold,
    ReadBits,
    FillMap,
    CountLines,
    OpenCv,
    OpenCvAllThreads,
    SciPy,
    Imageproc,
    Bracket,
    TextbookBfs,
}

impl Runner {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OneThread => "One thread",
            Self::AllThreads => "All threads",
            Self::Cold => "First call",
            Self::ReadBits => "Read the bits",
            Self::FillMap => "Fill the map",
            Self::CountLines => "`wc -l`",
            Self::OpenCv => "OpenCV",
            Self::OpenCvAllThreads => "OpenCV, all threads",
            Self::SciPy => "SciPy",
            Self::Imageproc => "imageproc",
            Self::Bracket => "bracket",
            Self::TextbookBfs => "Textbook BFS",
        }
    }
}

/// One job on one floor.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) work: Work,
    pub(crate) shape: Shape,
    /// As asked of the shape; a row or a column has other sides.
    pub(crate) side: usize,
    pub(crate) size: Size,
    pub(crate) seconds: BTreeMap<Runner, f64>,
    pub(crate) peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Row {
    /// A row with nothing measured yet.
    pub(crate) fn new(work: Work, shape: Shape, side: usize, size: Size) -> Self {
        Self {
            work,
            shape,
            side,
            size,
            seconds: BTreeMap::new(),
            peak_bytes: None,
        }
    }

    /// An empty row for another job on the same floor.
    pub(crate) fn for_work(&self, work: Work) -> Self {
        Self::new(work, self.shape, self.side, self.size)
    }

    /// Takes over some of another row's times.
    pub(crate) fn borrow(&mut self, other: &Self, runners: &[Runner]) {
        self.seconds.extend(
            other
                .seconds
                .iter()
                .filter(|(runner, _)| runners.contains(runner)),
        );
    }
}
