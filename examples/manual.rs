//! Runs the Rust snippets of the README and of the pages in `docs/` as tests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/formats.md")]
struct Formats;

#[cfg(doctest)]
#[doc = include_str!("../docs/routes.md")]
struct Routes;

#[cfg(doctest)]
#[doc = include_str!("../docs/walks.md")]
struct Walks;

#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../docs/sight.md")]
struct Sight;
