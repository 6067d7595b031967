//! Dependencies between the source folders run one way.

use std::fs;
use std::path::Path;

/// Each folder may use those before it, except that `ui` and `browser` do not use each other.
const LAYERS: &[&str] = &[
    "cards",
    "game",
    "odds",
    "strategy",
    "review",
    "train",
    "sim",
    "jobs",
    "preferences",
    "store",
    "app",
    "ui",
    "browser",
];
const WEB_CRATES: [&str; 5] = ["yew", "web_sys", "js_sys", "wasm_bindgen", "gloo"];

fn source_under(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path).unwrap().map(|entry| source_under(&entry.unwrap().path())).collect()
}

#[test]
fn a_folder_uses_only_those_before_it() {
    let folders =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir() && !path.ends_with("bin")) {
        let place =
            LAYERS.iter().position(|layer| folder.ends_with(layer)).expect("every folder has a place");
        let (layer, source) = (LAYERS[place], source_under(&folder));
        let on_the_web = matches!(layer, "ui" | "browser");
        assert!(!source.contains("crate::{"), "{layer} must name each folder in its own `use`");
        for (other_place, other) in LAYERS.iter().enumerate() {
            let forbidden = other_place > place || (layer, *other) == ("browser", "ui");
            assert!(!(forbidden && source.contains(&format!("crate::{other}"))), "{layer} uses {other}");
        }
        for name in WEB_CRATES {
            assert!(on_the_web || !source.contains(&format!("{name}::")), "{layer} uses {name}");
        }
    }
}
