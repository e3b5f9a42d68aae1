#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[cfg(feature = "clap")]
mod arguments;
mod paths;
mod replace;
mod sync;
mod text;

#[cfg(feature = "clap")]
pub use arguments::{exit_with, parse_arguments};
pub use paths::{is_stream, resolve, same_file};
pub use replace::replace;
pub use sync::sync;
pub use text::{is_command, printable};
