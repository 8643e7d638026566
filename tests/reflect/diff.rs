//! Diffs: listing, printing and applying them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use gotype::prelude::*;
use gotype::{ChangeKind, Diff, Result, assert_deep_eq, diff};
use indexmap::IndexMap;
use proptest::collection::{btree_map, btree_set, hash_map, vec, vec_deque};
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use smallvec::SmallVec;

use crate::deep_equal::{Link, Nodes, diamonds};

fn changes<T: GoType>(old: &T, new: &T) -> Diff {
    diff(value_of(old), value_of(new)).unwrap()
}

fn text<T: GoType>(old: T, new: T) -> String {
    changes(&old, &new).to_string()
}

#[derive(GoType, Clone, Debug, PartialEq)]
enum Tree {
    Empty,
    Number(u8),
    Text(String),
    List(Vec<Tree>),
    Queue(VecDeque<Tree>),
    Small(SmallVec<[u8; 2]>),
    Pair(Box<[Tree; 2]>),
    Boxed(Box<[Tree]>),
    Sorted(BTreeMap<(u8, bool), Tree>),
    Hashed(HashMap<String, Tree>),
    Indexed(IndexMap<u8, Tree>),
    Set(BTreeSet<i8>),
    Shared(Rc<Tree>),
    Record {
        maybe: Option<Box<Tree>>,
        cell: RefCell<Vec<u8>>,
        #[go(redact)]
        secret: Vec<u8>,
    },
}

/// Two trees of much the same shape, so that most differences lie deep inside them.
fn related_trees() -> impl Strategy<Value = (Tree, Tree)> {
    fn twice<S: Strategy + Clone>(one: S) -> (S, S) {
        (one.clone(), one)
    }
    /// Splits pairs into two containers. A side lacks its element where its number is 0.
    fn split<C: Default + Extend<T>, T>(
        pairs: impl IntoIterator<Item = ((T, T), (u8, u8))>,
    ) -> (C, C) {
        let (mut old, mut new) = (C::default(), C::default());
        for ((a, b), (in_old, in_new)) in pairs {
            old.extend((in_old > 0).then_some(a));
            new.extend((in_new > 0).then_some(b));
        }
        (old, new)
    }
    fn keyed<K: Clone, C: Default + Extend<(K, Tree)>>(
        entries: impl IntoIterator<Item = (K, ((Tree, Tree), (u8, u8)))>,
    ) -> (C, C) {
        split(
            entries
                .into_iter()
                .map(|(key, ((a, b), sides))| (((key.clone(), a), (key, b)), sides)),
        )
    }
    fn both<T>(make: fn(T) -> Tree, (a, b): (T, T)) -> (Tree, Tree) {
        (make(a), make(b))
    }

    let bytes = || vec(0..3u8, 0..12);
    let leaf = prop_oneof![Just(Tree::Empty), (0..3u8).prop_map(Tree::Number)];
    let leaves =
        prop_oneof![
            twice(leaf),
            twice(vec(0..3usize, 0..4).prop_map(|picks| Tree::Text(
                picks.iter().map(|&at| ["a", "b", "\n"][at]).collect()
            ))),
            twice(bytes().prop_map(|bytes| Tree::Small(bytes.into()))),
            twice(btree_set(-2..3i8, 0..4).prop_map(Tree::Set)),
        ];
    leaves.prop_recursive(4, 64, 6, move |inner| {
        let part = (inner.clone(), (0..4u8, 0..4u8));
        prop_oneof![
            inner.clone().prop_map(|(a, _)| (a.clone(), a)),
            vec(part.clone(), 0..6).prop_map(|parts| both(Tree::List, split(parts))),
            vec_deque(part.clone(), 0..6).prop_map(|parts| both(Tree::Queue, split(parts))),
            vec(part.clone(), 0..3)
                .prop_map(|parts| both(|all: Vec<Tree>| Tree::Boxed(all.into()), split(parts))),
            btree_map((0..3u8, proptest::bool::ANY), part.clone(), 0..4)
                .prop_map(|parts| both(Tree::Sorted, keyed(parts))),
            btree_map(0..4u8, part.clone(), 0..4)
                .prop_map(|parts| both(Tree::Indexed, keyed(parts))),
            hash_map((0..4u8).prop_map(|n| format!("\"{n}")), part.clone(), 0..4)
                .prop_map(|parts| both(Tree::Hashed, keyed(parts))),
            inner
                .clone()
                .prop_map(|pair| both(|tree| Tree::Shared(Rc::new(tree)), pair)),
            (inner.clone(), inner)
                .prop_map(|((a, b), (c, d))| both(Tree::Pair, ([a, c].into(), [b, d].into()))),
            (part, twice(bytes()), twice(vec(0..2u8, 0..2))).prop_map(
                |(((a, b), sides), cells, secrets)| {
                    let record = |tree, side: u8, cell, secret| Tree::Record {
                        maybe: (side > 0).then(|| Box::new(tree)),
                        cell: RefCell::new(cell),
                        secret,
                    };
                    (
                        record(a, sides.0, cells.0, secrets.0),
                        record(b, sides.1, cells.1, secrets.1),
                    )
                }
            ),
        ]
    })
}

#[test]
fn applying_a_diff_to_the_old_value_gives_the_new() {
    let config = Config {
        cases: 1000,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let property = |((old, new), (other, _)): ((Tree, Tree), (Tree, Tree))| {
        let found = changes(&old, &new);
        assert_eq!(found.is_empty(), old == new);
        let mut copy = old.clone();
        found.apply(value_of(&mut copy)).unwrap();
        assert_eq!(copy, new, "{found}");

        // Where it does not fit, it changes nothing.
        for target in [new, other] {
            let mut copy = target.clone();
            if found.apply(value_of(&mut copy)).is_err() {
                assert_eq!(copy, target);
            }
        }
        Ok(())
    };
    runner
        .run(&(related_trees(), related_trees()), property)
        .unwrap();
}

#[test]
fn each_change_has_its_kind_path_and_values() -> Result<()> {
    let old = (
        vec![1u8, 2, 3],
        HashMap::from([(10, 'a'), (9, 'b'), (-1, 'c')]),
    );
    let new = (
        vec![0u8, 1, 3],
        HashMap::from([(10, 'x'), (9, 'y'), (-2, 'c')]),
    );
    let found = changes(&old, &new);
    let listed: Vec<_> = found
        .changes()
        .iter()
        .map(|change| (change.kind(), change.path().as_str()))
        .collect();
    assert_eq!(
        listed,
        [
            (ChangeKind::Added, "0[0]"),
            (ChangeKind::Removed, "0[1]"),
            (ChangeKind::Added, r#"1["-2"]"#),
            (ChangeKind::Removed, r#"1["-1"]"#),
            (ChangeKind::Replaced, "1[9]"),
            (ChangeKind::Replaced, "1[10]"),
        ]
    );
    for change in found.changes() {
        for (side, root) in [(change.old_value(), &old), (change.new_value(), &new)] {
            if let Some(side) = side {
                assert!(deep_equal(side, change.path().get(value_of(root))?));
            }
        }
    }
    refused!(diff(value_of(&1u8), value_of(&1i8)), TypeMismatch);
    refused!(found.apply(value_of(&mut 1u8)), TypeMismatch);
    refused!(found.apply(value_of(&old)), Unaddressable);
    Ok(())
}

#[test]
fn a_diff_prints_what_tells_the_values_apart() {
    assert_eq!(text(1, 1), "");
    assert_eq!(text(None, Some("a")), "- None\n+ Some(\"a\")");
    assert_eq!(text(Any::new(1u8), Any::new(1i8)), "- 1 (`u8`)\n+ 1 (`i8`)");
    assert_eq!(
        text(f64::NAN, f64::NAN),
        "- NaN\n+ NaN (prints alike, but is not known to be equal)"
    );
    assert_eq!(
        text(("1\n2\n3\n4\n5",), ("1\n2\n3\nfour\n5",)),
        r#"  0: from line 2
      "2\n"
      "3\n"
-     "4\n"
+     "four\n"
      "5""#
    );
    let wide = "x".repeat(80);
    assert_eq!(
        text(vec![], vec![vec![wide.clone()]]),
        format!("+ [0]: [\n+     \"{wide}\",\n+ ]")
    );
    let many = changes(&vec![], &vec![0u8; 150]);
    assert!(many.to_string().ends_with("+ [99]: 0\n… and 50 more"));
    assert_eq!(format!("{many:#}").lines().count(), 150);
}

#[test]
fn nothing_of_a_redacted_field_prints() {
    #[derive(GoType, Clone)]
    struct Vault {
        #[go(redact)]
        pub keys: BTreeMap<String, String>,
        #[go(redact)]
        pub note: String,
    }

    let vault = |secret: &str| Vault {
        keys: [(secret.into(), secret.into())].into(),
        note: format!("{secret}\n"),
    };
    let found = changes(
        &vec![vault("secret 1")],
        &vec![vault("secret 2"), vault("secret 3")],
    );
    let refusal = found
        .apply(value_of(&mut vec![vault("secret 4")]))
        .unwrap_err();
    let values: Vec<_> = found
        .changes()
        .iter()
        .map(|change| (change.old_value(), change.new_value()))
        .collect();
    let printed = format!(
        "{found} {found:?} {refusal:?} {:?} {values:?}",
        refusal.path()
    );
    assert!(found.len() == 3 && !printed.contains("secret"), "{printed}");
}

#[test]
fn a_change_that_no_longer_fits_stops_them_all() {
    type Data = (u8, Vec<u8>, BTreeMap<u8, u8>, Option<Result<u8, u8>>, u8);
    let old: Data = (0, vec![1, 2], [(1, 1), (2, 2)].into(), Some(Ok(0)), 0);
    let new: Data = (1, vec![2], [(1, 9), (3, 3)].into(), Some(Ok(1)), 0);
    let found = changes(&old, &new);
    type Disturb = fn(&mut Data);
    let cases: [(&str, Disturb); 8] = [
        ("1", |data| data.1.push(3)),
        ("1[0]", |data| data.1[0] = 7),
        ("2[1]", |data| _ = data.2.remove(&1)),
        ("2[2]", |data| _ = data.2.insert(2, 7)),
        ("2[3]", |data| _ = data.2.insert(3, 3)),
        ("3", |data| data.3 = None),
        ("3", |data| data.3 = Some(Err(0))),
        ("3.0", |data| data.3 = Some(Ok(7))),
    ];
    for (path, disturb) in cases {
        let mut target = old.clone();
        disturb(&mut target);
        let before = target.clone();
        let error = found.apply(value_of(&mut target)).unwrap_err();
        assert_eq!(
            (error.kind(), error.path()),
            (ErrorKind::NotFound, Some(path))
        );
        assert_eq!(target, before);
    }

    let mut elsewhere = old.clone();
    elsewhere.4 = 7;
    found.apply(value_of(&mut elsewhere)).unwrap();
    assert_eq!(elsewhere, (new.0, new.1, new.2, new.3, 7));
}

#[test]
fn unexported_places_are_listed_but_not_changed() {
    #[derive(GoType, Clone, PartialEq)]
    struct Counter {
        hits: Cell<u8>,
    }

    #[derive(GoType, Clone)]
    struct Index {
        pub open: u8,
        pub counter: Counter,
        ids: HashMap<Arc<str>, u8>,
    }

    let index = |n: u8| Index {
        open: n,
        counter: Counter { hits: Cell::new(0) },
        ids: [("a".into(), n), (n.to_string().into(), 0)].into(),
    };
    let found = changes(&index(1), &index(2));
    let paths: Vec<_> = found
        .changes()
        .iter()
        .map(|change| change.path().as_str())
        .collect();
    assert_eq!(paths, ["open", r#"ids["1"]"#, r#"ids["2"]"#, r#"ids["a"]"#]);
    let mut target = index(1);
    refused!(
        found.apply(value_of(&mut target)),
        Unexported,
        r#"cannot apply the diff, at `ids["1"]`: the place is not exported"#
    );
    assert_eq!(target.open, 1);
}

#[test]
fn cells_interfaces_and_nan_are_applied_and_what_is_not_clone_is_refused() -> Result<()> {
    let make = |n: u8, x: f64| (Mutex::new(n), vec![Any::nil(), Any::new(vec![n])], x);
    let mut target = make(1, f64::NAN);
    changes(&target, &make(2, 0.5)).apply(value_of(&mut target))?;
    assert_deep_eq!(target, make(2, 0.5));

    let mut target = (1u8, vec![]);
    let found = changes(&target, &(2, vec![Mutex::new(0u8)]));
    refused!(found.apply(value_of(&mut target)), Unsupported);
    assert_eq!((found.len(), target.0), (2, 1));

    let locked = Mutex::new(0u8);
    let _guard = locked.lock();
    refused!(
        diff(value_of(&locked), value_of(&Mutex::new(0u8))),
        Borrowed
    );
    Ok(())
}

#[test]
fn shared_parts_are_replaced_and_not_written_through() -> Result<()> {
    let (old, new) = (Nodes::ring([1, 2, 3]), Nodes::ring([1, 2, 4]));
    let mut target = (old.0[0].clone(), old.0[1].clone());
    let wanted = (new.0[0].clone(), new.0[1].clone());
    let found = changes(&target, &wanted);
    assert_eq!(found.changes()[0].path().as_str(), "0.next.next.item");
    found.apply(value_of(&mut target))?;
    assert_deep_eq!(target, wanted);
    assert_eq!(old.0[2].borrow().item, 3);
    Ok(())
}

#[test]
fn depth_is_limited_only_where_the_values_differ() {
    assert_eq!(
        changes(&(Link::chain(10_000, 1), 1), &(Link::chain(10_000, 1), 2)).len(),
        1
    );
    assert_eq!(changes(&(diamonds(), 1), &(diamonds(), 2)).len(), 1);
    let error = diff(
        value_of(&Link::chain(100, 1)),
        value_of(&Link::chain(100, 2)),
    )
    .unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("deeper than the limit of 256 levels"),
        "{error}"
    );

    let nest = |leaf| {
        (0..127).fold(Tree::Number(leaf), |rest, _| {
            Tree::Sorted([((0, true), rest)].into())
        })
    };
    let mut target = nest(1);
    changes(&target, &nest(2))
        .apply(value_of(&mut target))
        .unwrap();
    assert_eq!(target, nest(2));
}

/// In quadratic time, this would take hours.
#[test]
fn long_unrelated_lists_are_diffed_and_applied() -> Result<()> {
    let mut old: Vec<u32> = (0..100_000).collect();
    let new: Vec<u32> = (100_000..200_000).collect();
    let found = changes(&old, &new);
    found.apply(value_of(&mut old))?;
    assert!(found.len() == 100_000 && old == new);
    Ok(())
}

#[test]
#[should_panic(expected = "assertion failed: step 2 (- left, + right)\n- [1]: 2")]
fn the_assertion_shows_the_diff() {
    assert_deep_eq!(vec![1, 2, 3], vec![1, 3], "step {}", 2);
}

#[test]
fn a_shared_list_is_opened_at_the_root_and_behind_a_pointer() {
    let (old, new): (&[u8], &[u8]) = (&[1], &[2]);
    assert_eq!(text(old, new), "- [0]: 1\n+ [0]: 2");
    assert_eq!(changes(&(Rc::new(old), 1), &(Rc::new(new), 2)).len(), 2);
}
