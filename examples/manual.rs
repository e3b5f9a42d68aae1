//! Runs the Rust snippets of the README and of the pages in `docs/` as tests.

#![allow(unexpected_cfgs, reason = "`.ci/promises` sets `released_manual`")]

/// The snippets of the last release, which `.ci/promises` takes from git.
#[cfg(all(doctest, released_manual))]
mod released {
    include!(env!("RELEASED_MANUAL"));
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/formats.md")]
struct Formats;

#[cfg(doctest)]
#[doc = include_str!("../docs/levels.md")]
struct Levels;

#[cfg(doctest)]
#[doc = include_str!("../docs/routes.md")]
struct Routes;

#[cfg(doctest)]
#[doc = include_str!("../docs/walks.md")]
struct Walks;

#[cfg(doctest)]
#[doc = include_str!("../docs/boards.md")]
struct Boards;

#[cfg(doctest)]
#[doc = include_str!("../docs/crowds.md")]
struct Crowds;

#[cfg(doctest)]
#[doc = include_str!("../docs/changes.md")]
struct Changes;

#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../docs/sight.md")]
struct Sight;

#[cfg(doctest)]
#[doc = include_str!("../docs/coordinates.md")]
struct Coordinates;
