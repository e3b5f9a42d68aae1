//! The page's own scripts, and their errors in the player's words.

use js_sys::{Error, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::app::platform::{Failure, PlayerFile};
use crate::app::text::tr;

#[wasm_bindgen(raw_module = "../store.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub(super) fn names() -> Result<Vec<String>, JsValue>;
    /// In milliseconds since 1970.
    #[wasm_bindgen(catch)]
    pub(super) fn written(name: &str) -> Result<f64, JsValue>;
    #[wasm_bindgen(catch, js_name = readText)]
    pub(super) fn read_text(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeText)]
    pub(super) fn write_text(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = keepPictureSoon)]
    pub(super) fn keep_picture_soon(name: &str, png: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = setUnsaved)]
    pub(super) fn set_unsaved(is_unsaved: bool);
}

#[wasm_bindgen(raw_module = "../lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasTurn)]
    pub(super) fn has_turn() -> bool;
}

#[wasm_bindgen(raw_module = "../address.js")]
extern "C" {
    pub(super) fn link(id: &str) -> String;
    #[wasm_bindgen(js_name = goToTitle)]
    pub(super) fn go_to_title();
    #[wasm_bindgen(js_name = goPastTitle)]
    pub(super) fn go_past_title(id: Option<String>, save: Option<String>);

    pub(super) type Link;
    #[wasm_bindgen(method, getter)]
    pub(super) fn id(this: &Link) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn save(this: &Link) -> Option<String>;
}

#[wasm_bindgen(raw_module = "../device.js")]
extern "C" {
    pub(super) fn languages() -> Vec<String>;
    pub(super) fn prefers(media_query: &str) -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(super) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(full: bool);
    #[wasm_bindgen(catch)]
    pub(super) fn play(samples: &[f32], sample_rate: u32) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = describePage)]
    pub(super) fn describe_page(language: &str, title: &str);
    pub(super) fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "../inbox.js")]
extern "C" {
    /// `undefined` if nothing waits.
    pub(super) fn take(topic: &str) -> JsValue;
    pub(super) fn choose(accept: &str);

    type Arrival;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Arrival) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Arrival) -> Option<Uint8Array>;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Arrival) -> JsValue;
}

#[wasm_bindgen(raw_module = "../mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = list)]
    pub(super) fn list_element(id: u64, text: &str, attributes: Vec<String>, place: &[f64]);
    #[wasm_bindgen(js_name = show)]
    pub(super) fn show_elements();
}

#[wasm_bindgen(raw_module = "../workers.js")]
extern "C" {
    /// Resolves to the answer's bytes.
    pub(super) fn run(request: &[u8], language: &str) -> Promise;
}

/// As `inbox.js` has it.
const LARGEST_FILE_MEBIBYTES: u32 = 256;

/// Where the browser has just gone.
pub(super) fn take_link() -> Option<Link> {
    Some(take("link"))
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

/// A file that was dropped or chosen.
pub(super) fn take_file(topic: &str) -> Option<PlayerFile> {
    let arrival = Some(take(topic)).filter(JsValue::is_object)?;
    let arrival: Arrival = arrival.unchecked_into();
    let name = arrival.name().replace(char::is_control, "\u{fffd}");
    let found = match arrival.bytes() {
        Some(bytes) => Ok(bytes.to_vec()),
        None => Err(failure(&name)(arrival.error())),
    };
    Some(PlayerFile {
        name,
        read: Box::new(move || found.clone()),
    })
}

pub(super) fn failure(subject: &str) -> impl Fn(JsValue) -> Failure {
    move |error| Failure::of(subject)(explain(error))
}

pub(super) fn explain(error: JsValue) -> String {
    let Ok(error) = error.dyn_into::<Error>() else {
        return tr!("web-store-refused");
    };
    match &*String::from(error.name()) {
        "QuotaExceededError" => tr!("web-store-full"),
        "SecurityError" | "InvalidStateError" => tr!("web-store-refused"),
        "WorkerError" => tr!("web-worker-stopped"),
        "FileSizeError" => tr!("error-file-size", mebibytes = LARGEST_FILE_MEBIBYTES),
        "NotFoundError" => tr!("error-not-found"),
        _ => error.message().into(),
    }
}
