//! Random sequences of operations, run through reflection and on a model that uses none.
//!
//! Each operation walks to a part of a [`Shelf`] and acts on it, while a `Clone`, `Default`, `Drop`, `Hash` or method
//! may panic. The flags must be the model's at every step, the answer and the new state must be the model's, a
//! refusal must change nothing, and as many values must be alive as the model holds.

mod expect;
mod operation;
mod perform;
mod shelf;
mod views;

use std::cell::RefCell;
use std::collections::BTreeSet;

use gotype::value_of;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::support::{Hook, Item, for_each_item, live, with_fuse};
use expect::Access;
use operation::{Operation, VERBS, operation};
use shelf::{Plain, Shelf};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Accepted(String),
    Refused(String),
    Panicked(Hook),
}

fn run<T: Item>(operations: &[Operation], seen: &mut BTreeSet<Outcome>) {
    let (baseline, mut shelf) = (live(), Shelf::<T>::new());
    let mut model = shelf.node();
    for operation in operations {
        let before = model.clone();
        let outcome = with_fuse(operation.fuse, || {
            let root = if operation.shared {
                value_of(&shelf)
            } else {
                value_of(&mut shelf).indirect()
            };
            perform::walk::<T>(
                root,
                &mut model,
                Access::root(operation.shared),
                &operation.route,
                &operation.actions,
            )
        });
        let outcome = outcome.unwrap_or_else(|| Outcome::Panicked(operation.fuse.unwrap().0));
        // An old value is dropped last, so only that panic comes after the change.
        if !matches!(
            outcome,
            Outcome::Accepted(_) | Outcome::Panicked(Hook::Drop)
        ) {
            model = before;
        }
        assert_eq!(shelf.node(), model, "after {outcome:?}");
        assert_eq!(
            live() - baseline,
            model.tokens(),
            "values alive after {outcome:?}"
        );
        seen.insert(outcome);
    }
    drop(shelf);
    assert_eq!(live(), baseline);
}

for_each_item!(reflection_agrees_with_the_model);

fn reflection_agrees_with_the_model<T: Item>() -> gotype::Result<()> {
    // `PROPTEST_CASES` asks for a longer run.
    let mut config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    if cfg!(miri) {
        config.cases = 4;
    }
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let seen = RefCell::new(BTreeSet::new());
    let result = runner.run(
        &proptest::collection::vec(operation(), 1..48),
        |operations| {
            run::<T>(&operations, &mut seen.borrow_mut());
            Ok(())
        },
    );
    result.unwrap_or_else(|failure| panic!("{failure}"));
    if cfg!(miri) {
        // So few cases cannot reach every outcome.
        return Ok(());
    }

    let verbs = VERBS.into_iter().flat_map(|verb| {
        [
            Outcome::Accepted(verb.into()),
            Outcome::Refused(verb.into()),
        ]
    });
    let panics = [
        Hook::Clone,
        Hook::Default,
        Hook::Drop,
        Hook::Hash,
        Hook::Method,
    ]
    .map(Outcome::Panicked);
    let unseen: Vec<_> = verbs
        .chain(panics)
        .filter(|outcome| !seen.borrow().contains(outcome))
        .collect();
    assert_eq!(unseen, [], "the run must reach every outcome");
    Ok(())
}
