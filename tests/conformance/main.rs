//! Agreement with Go, on two recorded universes of random types.
//!
//! `generate.py` wrote each seed's types twice, in Go and in Rust. `seedN.rs` is the Rust half, and `seedN.txt` is what
//! the Go half printed: one fact a line, as `section question => answer`. CONTRIBUTING.md says how to run it.

#![forbid(unsafe_code)]

mod drivers;
#[rustfmt::skip]
mod seed1;
#[rustfmt::skip]
mod seed2;

use std::cell::RefCell;
use std::fmt::Display;

thread_local! {
    static FACTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn fact(question: String, answer: impl Display) {
    FACTS.with_borrow_mut(|facts| facts.push(format!("{question} => {answer}")));
}

fn check(ask: fn(), recorded: &str) {
    ask();
    let (ours, theirs): (_, Vec<&str>) = (
        FACTS.take(),
        recorded
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter(|line| cfg!(feature = "full") || !line.starts_with("json "))
            .collect(),
    );
    let differing = ours
        .iter()
        .zip(&theirs)
        .filter(|(ours, theirs)| ours != *theirs);
    let report: Vec<_> = differing
        .take(20)
        .map(|(ours, theirs)| format!("Rust: {ours}\n  Go: {theirs}"))
        .collect();
    assert!(
        report.is_empty(),
        "the first facts that differ:\n{}",
        report.join("\n")
    );
    assert_eq!(ours.len(), theirs.len());
}

#[test]
fn seed_1_agrees_with_go() {
    check(seed1::ask, include_str!("seed1.txt"));
}

#[test]
fn seed_2_agrees_with_go() {
    check(seed2::ask, include_str!("seed2.txt"));
}
