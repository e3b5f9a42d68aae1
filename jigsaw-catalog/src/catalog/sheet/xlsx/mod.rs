//! Excel workbooks.
//!
//! They are read here, and not by a library, because writing must understand the same XML to keep
//! it true, and because limits must be checked before a part is in memory.

mod book;
mod calendar;
mod draft;
mod element;
mod masks;
mod new;
mod number_format;
mod package;
mod parser;
mod read;
mod rows;
mod shift;
mod stale;
mod strings;
mod styles;
mod tables;
#[cfg(test)]
mod tests;
mod value;
mod workbook;
mod write;

pub(in crate::catalog) use new::{Figure, write_new};
pub(in crate::catalog) use workbook::{Workbook, read};
