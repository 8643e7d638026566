//! Programs that must not compile, each beside the messages that it gives.
//!
//! Every compiler must reject every program, and each line of it that has a recorded error. The
//! wording is compared only on the compiler that it was recorded with, since releases change it.
//!
//! To record new messages, run `TRYBUILD=overwrite cargo test --test ui` with that compiler. To run
//! some cases only, add `-- ui trybuild=NAME`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The compiler whose wording the `.stderr` files hold.
const RECORDED_WITH: &str = "rustc 1.95.";

/// This case's messages quote the standard library if `rust-src` is installed.
const LAYOUTS: &str = "tests/ui/layouts.rs";

/// Set only in the process that `check_rejected` starts. Holds the paths of the cases to check.
const COPIED_CASES: &str = "GOTYPE_UI_COPIED_CASES";

fn ask_rustc(question: &str) -> String {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .arg(question)
        .output()
        .expect("rustc runs");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// The programs in the subfolders of `tests/ui/`.
fn grouped_cases() -> io::Result<Vec<PathBuf>> {
    let mut cases = Vec::new();
    for group in fs::read_dir("tests/ui")? {
        let group = group?.path();
        if group.is_dir() {
            for file in fs::read_dir(group)? {
                cases.push(file?.path());
            }
        }
    }
    cases.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    cases.sort();
    Ok(cases)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// Checks that each case fails to compile, with the messages that are recorded beside it.
fn check_messages(cases: impl IntoIterator<Item = PathBuf>) {
    let runner = trybuild::TestCases::new();
    for case in cases {
        runner.compile_fail(case);
    }
}

/// The errors in a `.stderr` file, without its warnings.
fn errors(messages: &str) -> impl Iterator<Item = &str> {
    messages
        .split("\n\n")
        .filter(|message| message.starts_with("error"))
}

/// The line of the case that an error points at, as in ` --> tests/ui/layouts.rs:8:20`.
fn line_of(error: &str) -> Option<&str> {
    let (_, place) = error.split_once("--> tests/ui/")?;
    place.split(':').nth(1)
}

/// Whether an error shows that line of source, as in `8 | struct Embeds;`.
fn quotes(error: &str, line: &str) -> bool {
    error
        .lines()
        .filter_map(|text| text.split_once('|'))
        .any(|(margin, _)| margin.trim() == line)
}

/// A case holds many mistakes, and one error would be enough to fail the build. This checks that
/// the compiler has accepted none of them.
fn check_lines(case: &Path, copy: &Path) -> io::Result<()> {
    let recorded = fs::read_to_string(case.with_extension("stderr"))?.replace("\r\n", "\n");
    let actual = fs::read_to_string(copy.with_extension("stderr"))?.replace("\r\n", "\n");
    for line in errors(&recorded).filter_map(line_of) {
        assert!(
            errors(&actual).any(|error| quotes(error, line)),
            "{}:{line} gives no error with this compiler, which says:\n{actual}",
            case.display()
        );
    }
    Ok(())
}

/// Checks that each case fails to compile, at the recorded lines, whatever the wording.
///
/// trybuild accepts any messages only when `TRYBUILD=overwrite` lets it replace the recorded ones.
/// So this runs the test again in a process with that variable, on copies of the cases.
fn check_rejected(cases: &[PathBuf]) -> io::Result<()> {
    let copies = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui-copies");
    if copies.exists() {
        fs::remove_dir_all(&copies)?;
    }
    copy_folder(Path::new("tests/ui"), &copies.join("tests/ui"))?;
    let paths = env::join_paths(cases.iter().map(|case| copies.join(case)));
    let output = Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env("TRYBUILD", "overwrite")
        .env(COPIED_CASES, paths.map_err(io::Error::other)?)
        .output()?;
    assert!(
        output.status.success(),
        "a case compiled, or gotype did not:\n{}\n{}",
        String::from_utf8_lossy(&output.stderr),
        String::from_utf8_lossy(&output.stdout)
    );
    for case in cases {
        check_lines(case, &copies.join(case))?;
    }
    Ok(())
}

#[test]
fn ui() -> io::Result<()> {
    if let Some(paths) = env::var_os(COPIED_CASES) {
        check_messages(env::split_paths(&paths));
        return Ok(());
    }
    let mut cases = grouped_cases()?;
    // Some messages list the types that implement a trait, and features add to those.
    let is_as_recorded =
        cfg!(feature = "full") && ask_rustc("--version").starts_with(RECORDED_WITH);
    let rust_src = Path::new(&ask_rustc("--print=sysroot")).join("lib/rustlib/src");
    if is_as_recorded && rust_src.exists() {
        check_messages(cases);
        return check_rejected(&[LAYOUTS.into()]);
    }
    cases.push(LAYOUTS.into());
    if is_as_recorded {
        check_messages(cases);
        Ok(())
    } else {
        check_rejected(&cases)
    }
}
