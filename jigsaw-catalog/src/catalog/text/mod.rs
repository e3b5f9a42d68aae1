//! What collectors write in a cell, in English, Spanish, German and French.

pub(super) mod amount;
pub(super) mod date;
pub(super) mod duration;
pub(super) mod meaning;
pub(super) mod set;
pub(super) mod size;
mod vocabulary;
pub(super) mod words;
