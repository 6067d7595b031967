//! Does to a built site what needs its final bytes: names the release, and writes the content security
//! policy and the service worker. Plain Trunk skips this, so it caches nothing and shows edits at once.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use eyre::{OptionExt, Result};
use regex::Regex;

use crate::tools::{read, read_text, replace};
use crate::{digest, html};

/// The service worker, which lacks only the name of the release and the list of its files.
const SERVICE_WORKER: &str = include_str!("../../../assets/service-worker.js");

/// Seals the site in the folder. A site that was sealed before is sealed afresh.
pub fn seal(site: &Path) -> Result<()> {
    let old_seal = Regex::new(r#"<meta (name="release"|http-equiv="Content-Security-Policy")[^>]*>"#)?;
    let page = old_seal.replace_all(&read_text(site.join("index.html"))?, "").into_owned();
    let files = other_files(site)?;

    let mut everything = vec![page.as_bytes(), SERVICE_WORKER.as_bytes()];
    everything.extend(files.values().map(Vec::as_slice));
    let release = digest::short(&everything.concat());

    let charset = Regex::new("<meta charset[^>]*>")?.find(&page).ok_or_eyre("no charset tag")?.as_str();
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, policy(&page)?);
    let tags = format!(r#"{charset}{policy}<meta name="release" content="{release}">"#);
    fs::write(site.join("index.html"), replace(&page, charset, &tags)?)?;

    let list = file_list(&files)?;
    let worker = format!("const RELEASE = \"{release}\";\nconst FILES = {list};\n{SERVICE_WORKER}");
    Ok(fs::write(site.join("service-worker.js"), worker)?)
}

/// The name and the bytes of each file but the two that sealing writes.
fn other_files(site: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().display().to_string();
        if !name.starts_with('.') && name != "index.html" && name != "service-worker.js" {
            let bytes = read(site.join(&name))?;
            files.insert(name, bytes);
        }
    }
    Ok(files)
}

/// The content security policy of a page.
fn policy(page: &str) -> Result<String> {
    let hashes = |tag| -> Result<String> {
        let quoted = |source: &str| format!("'{}'", digest::integrity(source.as_bytes()));
        Ok(html::contents(page, tag)?.into_iter().map(quoted).collect::<Vec<_>>().join(" "))
    };
    let rules = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval' {}", hashes("script")?),
        &format!("style-src {}", hashes("style")?),
        // Components pass numbers to the styles in style attributes, which can load and run nothing here.
        "style-src-attr 'unsafe-inline'",
        "connect-src 'self'",
        "font-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ];
    Ok(rules.join("; "))
}

/// JSON with the address of each file to keep, and its hash if it has to be exactly this release's.
fn file_list(files: &BTreeMap<String, Vec<u8>>) -> Result<String> {
    let mut list = BTreeMap::from([("./", String::new())]);
    for (name, bytes) in files {
        // Only code has to be exact. Hosts add to pages and recompress pictures.
        let is_code = Path::new(name).extension().is_some_and(|kind| kind == "js" || kind == "wasm");
        list.insert(name, if is_code { digest::integrity(bytes) } else { String::new() });
    }
    Ok(serde_json::to_string(&list)?)
}
