//! The folders of `app/` import only downwards.

use std::{fs, path::Path};

const FROM_THE_TOP: [&str; 9] = [
    "shell", "menus", "rooms", "scene", "storage", "widgets", "platform", "input", "text",
];

fn code_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| code_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn no_layer_imports_one_above_it() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    for (place, layer) in FROM_THE_TOP.into_iter().enumerate() {
        let code = code_under(&app.join(layer));
        for above in &FROM_THE_TOP[..place] {
            for path in [format!("app::{above}"), format!("super::{above}::")] {
                assert!(!code.contains(&path), "{layer} imports {above}");
            }
        }
    }
}
