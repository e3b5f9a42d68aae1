//! Excel workbooks.

pub(in crate::catalog) mod new;
mod parts;
pub(in crate::catalog) mod patch;
mod read;

pub(in crate::catalog) use read::{Workbook, read};
