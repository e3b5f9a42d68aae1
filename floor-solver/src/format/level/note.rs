use alloc::string::String;
use core::fmt;

/// Something in a level that was read, but perhaps not as its author meant. Its `Display` is a
/// sentence that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A Moving AI map has letters that the format does not define. They were read as dark.
    #[non_exhaustive]
    UnknownLetters {
        /// Each such letter, once.
        letters: String,
    },
    /// A tenth or more of a picture is from 32 to 223 in grey, and no threshold was given.
    #[non_exhaustive]
    MidGreys {
        /// The share of the pixels, rounded down.
        percent: u8,
    },
    /// A setting has no bearing on the file's format. The words are for people, and may change.
    #[non_exhaustive]
    UnusedSetting {
        /// The setting, in words.
        setting: &'static str,
        /// The format, in words.
        format: &'static str,
    },
    /// An infinite Tiled map does not start at the editor's origin.
    #[non_exhaustive]
    Origin {
        /// The editor's `x` of column 0.
        x: i64,
        /// The editor's `y` of row 0.
        y: i64,
    },
    /// A Tiled map is hexagonal or staggered, so its tiles have other neighbours than a floor's.
    Staggered,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownLetters { letters } => write!(
                f,
                "the letters {letters:?} are not part of the Moving AI format, and were read as dark"
            ),
            Self::MidGreys { percent } => write!(
                f,
                "{percent}% of the pixels are neither near black nor near white"
            ),
            Self::UnusedSetting { setting, format } => {
                write!(f, "{setting} has no effect on {format}")
            }
            Self::Origin { x, y } => {
                write!(f, "row 0, column 0 is at x = {x}, y = {y} in the editor")
            }
            Self::Staggered => {
                f.write_str("the map is hexagonal or staggered, but was read as a square grid")
            }
        }
    }
}
