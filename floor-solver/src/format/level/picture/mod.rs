//! Pictures, with a pixel for each tile.

mod greys;
mod pgm;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "editors")]
pub(super) mod ros;

use self::greys::Greys;
pub use self::greys::Transparency;
use super::grid::Grid;
use super::{Goal, Job, Kind, Source};
use crate::format::{ParseErrorKind, ReadError};

pub(super) fn read(kind: Kind, source: &mut Source<'_>, job: Job<'_>) -> Result<Grid, ReadError> {
    let mut greys = Greys::new(job.legend);
    let grid = decode(kind, source, job, &mut greys)?;
    if job.goal == Goal::Floor {
        greys.check(kind, grid.rows as u64 * grid.columns as u64, job.legend)?;
    }
    Ok(grid)
}

fn decode(
    kind: Kind,
    source: &mut Source<'_>,
    job: Job<'_>,
    greys: &mut Greys,
) -> Result<Grid, ReadError> {
    let name = match kind {
        Kind::Pgm => return pgm::read(source, job, greys),
        #[cfg(feature = "png")]
        Kind::Png => return Ok(png::read(&source.rest(u64::MAX)?, job, greys)?),
        #[cfg(not(feature = "png"))]
        Kind::Png => "PNG without the `png` feature",
        _ => "a ROS map whose picture is neither PGM nor PNG",
    };
    Err(ParseErrorKind::UnsupportedFormat { name }.into())
}
