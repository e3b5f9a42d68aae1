//! What a piece of slow work is.

use serde::{Serialize, de::DeserializeOwned};

use crate::app::platform::Files;

pub(crate) type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A piece of slow work. Each kind is listed in `shell/tasks.rs`.
pub(crate) trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned;

    fn run(self, files: &dyn Files) -> Outcome<Self::Output>;
}
