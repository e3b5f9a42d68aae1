//! The game's module as a worker runs it: one task at a time, and no screen.

use wasm_bindgen::prelude::*;

use super::scripts::failure;
use crate::app::platform::{Failure, FileKind, Files};
use crate::app::shell::tasks;
use crate::app::text::language::Language;

#[wasm_bindgen]
extern "C" {
    /// The stored pictures, and what goes back to the page with the answer.
    #[wasm_bindgen(typescript_type = "object")]
    pub type WorkerFiles;
    #[wasm_bindgen(method, catch, js_name = read)]
    fn fetch(this: &WorkerFiles, name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, js_name = write)]
    fn keep(this: &WorkerFiles, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = export)]
    fn hand_over(this: &WorkerFiles, name: &str, bytes: &[u8]);
}

/// Does a task. If it fails, this throws why, as text in the language.
#[wasm_bindgen]
pub fn answer(request: &[u8], language: &str, files: &WorkerFiles) -> Result<Vec<u8>, String> {
    Language::of(language).unwrap_or_default().speak();
    tasks::answer(request, files)
}

impl Files for WorkerFiles {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Failure> {
        self.fetch(name).map_err(failure(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        self.keep(name, bytes);
        Ok(())
    }

    fn export(&self, stem: &str, kind: FileKind, bytes: &[u8]) -> Result<String, Failure> {
        let name = format!("{stem}.{}", kind.extension());
        self.hand_over(&name, bytes);
        Ok(name)
    }
}
