//! Programs that must not compile, each beside the messages that it gives.
//!
//! To pin new messages, run `TRYBUILD=overwrite cargo test --test ui`. To run some cases only, add
//! `-- ui trybuild=NAME`.

use std::io::Write;
use std::process::Command;

/// The compiler whose wording the `.stderr` files hold.
const PINNED: &str = "rustc 1.95.";

#[test]
fn ui() {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc).arg("--version").output().expect("rustc runs");
    let version = String::from_utf8_lossy(&output.stdout);
    if !version.starts_with(PINNED) {
        // Not `eprintln!`, which the harness hides when a test passes.
        writeln!(std::io::stderr(), "skipped: the messages are those of {PINNED}x, and this is {}", version.trim())
            .unwrap();
        return;
    }
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
