//! Floor text through the standard traits.

use core::fmt;
use core::str::FromStr;

use super::print::{Glyphs, TextPrinter};
use super::{ParseError, Reader, parse};
use crate::Floor;
use crate::support::simd;

/// Parses floor text: the number of rows, the number of columns, then rows of `-` (firm) and `#`
/// (dark). It takes Moving AI maps and plain PBM too. Level files need a [`Reader`].
///
/// ```
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "2 3  #--  ---".parse()?;
/// assert!(floor.is_dark(Position::new(0, 0)));
/// # Ok::<(), floor_solver::format::ParseError>(())
/// ```
impl FromStr for Floor {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::floor(text.as_bytes(), Reader::DEFAULT_MAX_TILES)
    }
}

/// Writes floor text, with its header and a line feed after every row.
///
/// ```
/// use floor_solver::Floor;
///
/// let floor = Floor::from_fn(2, 3, |at| at.row == at.column)?;
/// assert_eq!(floor.to_string(), "2 3\n#--\n-#-\n");
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.columns())?;
        let mut emit = |text: &mut [u8]| f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?);
        let mut printer =
            TextPrinter::new(simd::detect(), Glyphs::TEXT, self.rows(), self.columns());
        printer.print(self.as_words(), None, &mut emit)?;
        printer.flush(&mut emit)
    }
}
