//! Copies sqlparser's source from where cargo has put it, and adds the derive.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SERDE: &str = r#"#[cfg_attr(feature = "serde", derive(Serialize, Deserialize))]"#;
const GOTYPE: &str = r#"#[cfg_attr(feature = "gotype", derive(gotype::GoType), go(export))]"#;

fn source_folder() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--filter-platform"])
        .arg(env::var("TARGET")?)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "sqlparser")
        .and_then(|package| package["manifest_path"].as_str())
        .ok_or("the workspace does not depend on sqlparser")?;
    Ok(Path::new(manifest).with_file_name("src"))
}

fn copy_with_derive(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_with_derive(&entry.path(), &copy)?;
        } else {
            let text = fs::read_to_string(entry.path())?;
            fs::write(copy, text.replace(SERDE, &format!("{SERDE} {GOTYPE}")))?;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    copy_with_derive(&source_folder()?, &out)?;
    // These modules are private, so that no code is generated for the parser.
    let modules = "mod ast; #[macro_use] mod dialect; pub mod keywords; mod parser; mod tokenizer;";
    Ok(fs::write(out.join("lib.rs"), modules)?)
}
