//! The Rust half of the playground. The page in `page/` edits a [`Board`], and asks it questions.
//!
//! ```text
//! page ─ question as JSON → views ─ timed calls → recipes → floor-solver
//!      ← answer ───────────┘
//! ```

mod answer;
mod benchmark;
mod board;
mod clock;
mod generate;
mod layout;
mod level;
mod question;
// Laid out by hand, to fit a phone.
#[rustfmt::skip]
mod recipes;
mod views;

pub use answer::Answer;
pub use benchmark::{Benchmark, benchmark};
pub use board::Board;
pub use clock::Timing;
pub use generate::generate;
pub use layout::Layout;
pub use level::{Choices, Refusal, load};

/// Any of floor-solver's errors, on its way to the page as a sentence.
type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn for_page<T>(result: Fallible<T>) -> Result<T, wasm_bindgen::JsError> {
    result.map_err(|error| wasm_bindgen::JsError::new(&error.to_string()))
}
