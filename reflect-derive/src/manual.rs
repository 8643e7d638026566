//! Shows a page of gotype's manual in rustdoc.
//!
//! The pages link to each other as files, which is what a repository's browser needs. Rustdoc needs
//! paths to items, and has none for a file outside the manual.

use std::path::Path;

/// The text of `docs/NAME.md` in the package that is being documented.
pub(crate) fn page(name: &str) -> std::io::Result<String> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let text = std::fs::read_to_string(Path::new(&package).join(format!("docs/{name}.md")))?;
    Ok(with_item_links(&text))
}

/// Points each link to a page at that page's module, and makes text of each link to another file.
pub(crate) fn with_item_links(text: &str) -> String {
    let mut pieces = text.split("](");
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (target, rest) = piece.split_once(')').unwrap_or_default();
        if target.starts_with("../") {
            out.remove(out.rfind('[').expect("a link has a start"));
            out.push_str(rest);
        } else if let Some((page, anchor)) = target.split_once(".md") {
            let module = page.replace('-', "_");
            out.push_str(&format!("](crate::manual::{module}{anchor}){rest}"));
        } else {
            out.push_str(&format!("]({piece}"));
        }
    }
    out
}
