//! Programs that must not compile, each beside the messages that it gives.
//!
//! To pin new messages, run `TRYBUILD=overwrite cargo test --test ui`. To run some cases only, add
//! `-- ui trybuild=NAME`.

use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The compiler whose wording the `.stderr` files hold.
const PINNED: &str = "rustc 1.95.";

fn ask_rustc(question: &str) -> String {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .arg(question)
        .output()
        .expect("rustc runs");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

#[allow(
    clippy::explicit_write,
    reason = "the harness hides `eprintln!` when a test passes"
)]
fn skip(why: &str) {
    writeln!(std::io::stderr(), "skipped: {why}").unwrap();
}

#[test]
fn ui() {
    let version = ask_rustc("--version");
    if !version.starts_with(PINNED) {
        return skip(&format!(
            "the messages are those of {PINNED}x, and this is {version}"
        ));
    }
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/ui/*/*.rs");
    if Path::new(&ask_rustc("--print=sysroot"))
        .join("lib/rustlib/src")
        .exists()
    {
        skip("layouts.rs, whose messages quote the standard library when `rust-src` is installed");
    } else {
        cases.compile_fail("tests/ui/layouts.rs");
    }
}
