//! Puts the page's files in the HTML that Trunk wrote, and shrinks what Trunk could not.

use std::fs;
use std::path::Path;

use eyre::{OptionExt, Result};
use regex::Regex;

use crate::package::{PageFiles, Published};
use crate::script;
use crate::settings::Settings;
use crate::tools::{read_text, replace};

/// Rewrites the site's `index.html`.
pub fn complete(site: &Path, files: &PageFiles, settings: &Settings) -> Result<()> {
    let path = site.join("index.html");
    let html = add_page(&read_text(&path)?, files, &settings.loader)?;
    // Each style tag would need a hash of its own in the security policy, and hashes do not compress.
    let mut html = html.replace("</style><style>", "");
    for source in contents(&html.clone(), "script")? {
        html = replace(&html, source, &script::minify(source)?)?;
    }
    Ok(fs::write(path, html)?)
}

/// Adds the loader where the page's link was, and preloads its files so that both are fetched at once.
fn add_page(html: &str, PageFiles { script, wasm }: &PageFiles, loader: &str) -> Result<String> {
    let link =
        Regex::new("<link[^>]*data-trunk-skip[^>]*>")?.find(html).ok_or_eyre("the page's link is gone")?;
    let loader = loader.replace("{base}", "./").replace("{js}", &script.name).replace("{wasm}", &wasm.name);
    let html = replace(html, link.as_str(), &loader)?;

    let preload = |how, Published { name, integrity }: &Published| {
        format!(r#"<link {how} href="./{name}" integrity="{integrity}" crossorigin>"#)
    };
    let preloads = preload("rel=modulepreload", script) + &preload("rel=preload as=fetch", wasm);
    let end_of_head = if html.contains("</head>") { "</head>" } else { "<body" };
    replace(&html, end_of_head, &(preloads + end_of_head))
}

/// The text inside each tag of one kind, such as `script`.
pub fn contents<'html>(html: &'html str, tag: &str) -> Result<Vec<&'html str>> {
    let pattern = Regex::new(&format!("(?s)<{tag}[^>]*>(.*?)</{tag}>"))?;
    Ok(pattern.captures_iter(html).map(|found| found.extract::<1>().1[0]).collect())
}
