//! The calls to floor-solver. The page shows these very files, below their imports.
#![expect(unreachable_pub, reason = "plain `pub` reads better on the page")]

pub(crate) mod flow;
pub(crate) mod ground;
pub(crate) mod heat;
pub(crate) mod route;
pub(crate) mod sight;
pub(crate) mod territory;
