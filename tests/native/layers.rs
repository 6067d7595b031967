//! The shape of the source: which folder may use which, and that a name means one type.
//!
//! Files are read as Rust tokens, macros included, and each path is resolved as the compiler would resolve it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each folder may use those before it.
const LAYERS: &str = "cards game odds strategy review train sim jobs preferences store words state ui screens app browser root";
const WEB_CRATES: &str = "yew web_sys js_sys wasm_bindgen wasm_bindgen_futures gloo";

type ModulePath = Vec<String>;

/// Every module under `folder`, with its source.
fn modules(folder: &Path, parent: &[String]) -> Vec<(ModulePath, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            found.extend(modules(&path, &module));
        } else if path.extension().unwrap() == "rs" {
            found.push((module, fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn library() -> Vec<(ModulePath, String)> {
    let mut all = modules(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")), &[]);
    all.retain(|(module, _)| module[0] != "lib" && module[0] != "bin");
    all
}

/// Every path in some tokens, with `a::{b, c}` as two.
fn paths(tokens: TokenStream, prefix: &[String]) -> Vec<ModulePath> {
    let (mut found, mut path, mut colons) = (Vec::new(), prefix.to_vec(), 0);
    for token in tokens.into_iter().map(Some).chain([None]) {
        let continues = colons == 2 || path.len() == prefix.len();
        match token {
            Some(TokenTree::Punct(colon)) if colon.as_char() == ':' => colons += 1,
            Some(TokenTree::Ident(name)) if continues => {
                (path, colons) = ([path, vec![name.to_string()]].concat(), 0)
            }
            Some(TokenTree::Group(names)) if colons == 2 && names.delimiter() == Delimiter::Brace => {
                found.extend(paths(names.stream(), &path));
                (path, colons) = (prefix.to_vec(), 0);
            }
            other => {
                found.extend((path.len() > prefix.len()).then_some(path));
                (path, colons) = (prefix.to_vec(), 0);
                match other {
                    Some(TokenTree::Group(group)) => found.extend(paths(group.stream(), &[])),
                    Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                    _ => {}
                }
            }
        }
    }
    found
}

/// A path as seen from the crate's root, if it starts inside the crate.
fn resolve(path: &[String], module: &[String]) -> Option<ModulePath> {
    let mut resolved = match path[0].as_str() {
        "crate" => Vec::new(),
        "super" | "self" => module.to_vec(),
        _ => return None,
    };
    for name in path {
        match name.as_str() {
            "super" => _ = resolved.pop(),
            "crate" | "self" => {}
            _ => resolved.push(name.clone()),
        }
    }
    Some(resolved)
}

/// The paths in a module that break a rule.
fn faults(module: &[String], source: &str) -> Vec<String> {
    let place = |name: &str| LAYERS.split(' ').position(|layer| layer == name);
    let own_place = place(&module[0]).expect("every folder has a place");
    let is_view = module.iter().any(|name| name == "view") && module[0] == "screens";
    let knows_dom = is_view
        || module.join("::").starts_with("app::frame")
        || ["ui", "browser", "root"].contains(&&*module[0]);
    let is_allowed = |path: &ModulePath| match resolve(path, module).as_deref() {
        None => knows_dom || !WEB_CRATES.split(' ').any(|name| path.iter().any(|part| part == name)),
        // Through a name for the whole crate, or for all the screens, anything could be reached.
        Some([]) => false,
        Some([layer, rest @ ..]) if layer == "screens" && module.len() > 1 && module[0] == "screens" => {
            rest.first().is_some_and(|name| *name == module[1] || name == "Screen")
        }
        Some([layer, ..]) => place(layer).is_some_and(|place| place <= own_place),
    };
    // These name a place without using anything in it.
    let source = source.replace("pub(crate)", "pub").replace("pub(super)", "pub");
    paths(source.parse().unwrap(), &[])
        .iter()
        .filter(|path| !is_allowed(path))
        .map(|path| path.join("::"))
        .collect()
}

#[test]
fn a_folder_uses_only_those_before_it_and_a_screen_no_other() {
    for (module, source) in library() {
        assert_eq!(faults(&module, &source), [""; 0], "in {}", module.join("::"));
    }
}

#[test]
fn no_way_of_writing_a_path_evades_that() {
    for (module, source, is_fault) in [
        ("game::round::offers", "use super::super::super::odds::Odds;", true),
        ("game::round::offers", "use super::super::Rules;", false),
        ("game", "use crate::{cards::Card, odds::{Odds, Position}};", true),
        ("game", "use crate::{cards::{Card, Deck}, game::Rules};", false),
        ("game", "use crate::*;", true),
        ("game", "use super as top;", true),
        ("game", "fn f() { assert!(crate :: odds::is_ready()); }", true),
        ("game", "// crate::odds\nconst TEXT: &str = \"crate::odds\";", false),
        ("screens::chart::view", "use super::super::editor::TableForm;", true),
        ("screens::chart::view", "use crate::screens::{self as all};", true),
        ("screens::chart::view", "use {yew::Html, crate::screens::chart::ChartMsg};", false),
        ("screens::chart", "use yew::Html;", true),
        ("screens::chart", "use ::yew::Html;", true),
        ("state", "use crate::screens::Screen;", true),
    ] {
        let module: Vec<_> = module.split("::").map(String::from).collect();
        assert_eq!(!faults(&module, source).is_empty(), is_fault, "{source}");
    }
}

#[test]
fn a_name_means_one_type() {
    let mut homes = BTreeMap::new();
    for (module, source) in library() {
        let words = paths(source.parse().unwrap(), &[]);
        for pair in words.windows(2).filter(|pair| ["struct", "enum", "trait"].contains(&&*pair[0][0])) {
            // A macro's definition has a variable in the place of the name.
            if pair[1][0].starts_with(char::is_uppercase) {
                assert_eq!(
                    homes.insert(pair[1][0].clone(), module.clone()),
                    None,
                    "{} is in {module:?} too",
                    pair[1][0]
                );
            }
        }
    }
    assert!(homes.contains_key("Round"));
}
