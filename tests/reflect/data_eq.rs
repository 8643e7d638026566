//! `Value::data_eq`, which decides for plain data what `deep_equal` would.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Mutex;

use gotype::prelude::*;
use proptest::collection::{btree_map, btree_set, vec};
use proptest::option;
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::deep_equal::Link;

/// Compares two values that have one descriptor, as the elements of one array do.
fn data_eq<T: GoType>(a: T, b: T) -> Option<bool> {
    let both = [a, b];
    let (a, b) = value_of(&both).share();
    a.index(0).unwrap().data_eq(&b.index(1).unwrap())
}

#[derive(GoType, Clone, Debug, PartialEq)]
enum Tree {
    Empty,
    Numbers(u8, i128, f32, char),
    Text { owned: String, shared: Rc<str> },
    Bytes(Vec<u16>, Vec<()>),
    Maybe(Option<Box<Tree>>),
    Both(Box<[Tree; 2]>),
    List(Vec<Tree>),
    Set(BTreeSet<u8>),
    Map(BTreeMap<String, Tree>),
    Shared(Rc<Tree>),
}

/// Trees from so few choices that two of them often agree for a long way.
fn tree() -> impl Strategy<Value = Tree> {
    let word = || prop_oneof![Just("a"), Just("ab")];
    let numbers = |bits: u8| {
        let bit = |index: u8| bits >> index & 1;
        Tree::Numbers(bit(0), bit(1).into(), bit(2).into(), bit(3).into())
    };
    let leaf = prop_oneof![
        Just(Tree::Empty),
        (0..16u8).prop_map(numbers),
        (word(), word()).prop_map(|(owned, shared)| Tree::Text {
            owned: owned.into(),
            shared: shared.into()
        }),
        (vec(0..2u16, 0..2), vec(Just(()), 0..2)).prop_map(|(a, b)| Tree::Bytes(a, b)),
        btree_set(0..2u8, 0..2).prop_map(Tree::Set),
    ];
    leaf.prop_recursive(3, 8, 2, move |part| {
        prop_oneof![
            option::of(part.clone().prop_map(Box::new)).prop_map(Tree::Maybe),
            [part.clone(), part.clone()].prop_map(|both| Tree::Both(both.into())),
            vec(part.clone(), 0..3).prop_map(Tree::List),
            btree_map(word().prop_map(String::from), part.clone(), 0..3).prop_map(Tree::Map),
            part.prop_map(|part| Tree::Shared(part.into())),
        ]
    })
}

#[test]
fn both_comparisons_agree_with_a_derived_partial_eq() {
    let config = Config {
        cases: if cfg!(miri) { 4 } else { 2000 },
        failure_persistence: None,
        ..Config::default()
    };
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let property = |(start, a, b): (Tree, Tree, Tree)| {
        for (a, b) in [(a.clone(), a.clone()), (a, b)] {
            let is_equal = a == b;
            let (a, b) = ((start.clone(), a), (start.clone(), b));
            assert_eq!(deep_equal(value_of(&a), value_of(&b)), is_equal);

            // Two maps with other keys may only be in another order.
            let text = format!("{a:?}");
            let may_decline = ["Shared", "Map", "Set"].iter().any(|n| text.contains(n));
            let answer = data_eq(a, b);
            assert!(answer == Some(is_equal) || answer.is_none() && may_decline);
        }
        Ok(())
    };
    TestRunner::new_with_rng(config, random)
        .run(&(tree(), tree(), tree()), property)
        .unwrap();
}

#[test]
fn what_needs_a_lock_or_a_users_code_or_may_be_a_cycle_is_left_undecided() {
    #[derive(GoType, PartialEq, Eq, PartialOrd, Ord)]
    struct Key(u8);

    assert_eq!(data_eq(Mutex::new(1u8), Mutex::new(1)), None);
    assert_eq!(data_eq(Rc::new(1u8), Rc::new(1)), None);
    assert_eq!(data_eq::<&[f32]>(&[1.0], &[1.0]), None);
    assert_eq!(data_eq([Any::new(1u8)], [Any::new(1u8)]), None);
    let keyed = || BTreeSet::from([Key(1)]);
    assert_eq!(data_eq(keyed(), keyed()), None);
}

#[test]
fn values_of_two_types_or_behind_mut_are_left_undecided() {
    assert_eq!(value_of(&1u8).data_eq(&value_of(&1i8)), None);
    let (mut a, mut b) = (1u8, 1u8);
    assert_eq!(value_of(&mut a).data_eq(&value_of(&mut b)), None);
    assert_eq!(value_of(&a).data_eq(&value_of(&mut b)), None);
    assert_eq!(value_of("a").data_eq(&value_of("ab")), None);
}

#[test]
fn the_depth_is_limited() {
    // Each link is a struct, an `Option` and a `Box`.
    let chains = |len, last| data_eq(Link::chain(len, 0), Link::chain(len, last));
    assert_eq!((chains(22, 0), chains(22, 1)), (Some(true), Some(false)));
    assert_eq!((chains(23, 0), chains(23, 1)), (None, None));
}

#[test]
fn nan_is_equal_only_within_one_allocation() {
    let nan = || (Box::new(f64::NAN), vec![f32::NAN]);
    assert_eq!(data_eq(nan(), nan()), Some(false));
    let (value, same) = (nan(), [f64::NAN]);
    let (a, b) = value_of(&value).share();
    assert_eq!(a.data_eq(&b), Some(true));
    let (a, b) = value_of(&same).share();
    assert_eq!(a.data_eq(&b), Some(false));
}

#[test]
fn the_order_of_entries_and_the_layout_of_a_list_never_make_a_difference() {
    let map = || (0..50u8).map(|key| (key, key)).collect::<HashMap<_, _>>();
    assert_ne!(data_eq(map(), map()), Some(false));

    let mut wrapped = VecDeque::from([2.0f32]);
    wrapped.push_front(1.0);
    assert_ne!(data_eq(wrapped, [1.0, 2.0].into()), Some(false));
}
