//! What `decode_into` keeps, replaces and leaves after an error.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use gotype::serde::decode_into;
use gotype::{Any, GoType, value_of};

use crate::{atomically, merge, message, reader};

#[derive(GoType, Clone, Copy, Debug, Default, PartialEq)]
struct Point {
    pub x: u8,
    pub y: u8,
}

const ONES: Point = Point { x: 1, y: 1 };

#[derive(GoType, Clone, Debug, PartialEq)]
#[go(export)]
struct State {
    name: String,
    point: Point,
    boxed: Box<Point>,
    shared: Arc<Point>,
    option: Option<Point>,
    list: Vec<Point>,
    array: [Point; 1],
    set: BTreeSet<u8>,
    map: BTreeMap<String, Point>,
}

fn state() -> State {
    State {
        name: "old".into(),
        point: ONES,
        boxed: ONES.into(),
        shared: ONES.into(),
        option: Some(ONES),
        list: vec![ONES; 2],
        array: [ONES],
        set: [1].into(),
        map: [("a".into(), ONES), ("b".into(), ONES)].into(),
    }
}

fn merged(json: &str) -> State {
    let mut target = state();
    merge(&mut target, json).unwrap();
    target
}

#[test]
fn absent_keys_keep_their_values() {
    assert_eq!(merged(r#"{"other":[{"name":1}]}"#), state());
    let point = Point { x: 2, y: 1 };
    let expected = State {
        point,
        boxed: point.into(),
        shared: point.into(),
        option: Some(point),
        ..state()
    };
    assert_eq!(
        merged(r#"{"point":{"x":2},"boxed":{"x":2},"shared":{"x":2},"option":{"x":2}}"#),
        expected
    );
}

#[test]
fn sequences_are_replaced() {
    let point = Point { x: 2, y: 0 };
    let expected = State {
        list: vec![point],
        array: [point],
        set: [2].into(),
        ..state()
    };
    assert_eq!(
        merged(r#"{"list":[{"x":2}],"array":[{"x":2}],"set":[2,2]}"#),
        expected
    );
}

#[test]
fn maps_merge_and_so_do_their_values() {
    let expected = [
        ("a".into(), Point { x: 2, y: 1 }),
        ("b".into(), ONES),
        ("c".into(), Point { x: 0, y: 3 }),
    ];
    assert_eq!(
        merged(r#"{"map":{"a":{"x":2},"c":{"y":3}}}"#).map,
        expected.into()
    );
}

#[test]
fn null_clears_an_option_and_nothing_else() {
    assert_eq!(merged(r#"{"option":null}"#).option, None);
    let error = merge(&mut state(), r#"{"list":null}"#).unwrap_err();
    assert_eq!(
        error,
        "list: invalid type: null, expected a sequence for Vec<Point>"
    );
}

#[test]
fn the_active_variant_merges_and_another_starts_from_zero() {
    #[derive(GoType, Debug, PartialEq)]
    enum Store {
        Disk { size: u8, count: u8 },
        Memory { size: u8, count: u8 },
    }
    let mut store = Store::Disk { size: 1, count: 1 };
    merge(&mut store, r#"{"Disk":{"size":2}}"#).unwrap();
    assert!(merge(&mut store, r#"{"Memory":{"size":3,"count":-1}}"#).is_err());
    assert_eq!(store, Store::Disk { size: 2, count: 1 });
    merge(&mut store, r#"{"Memory":{"size":3}}"#).unwrap();
    assert_eq!(store, Store::Memory { size: 3, count: 0 });
}

#[test]
fn cells_merge_into_their_content() {
    let mut lock = Mutex::new(ONES);
    merge(&mut lock, r#"{"y":2}"#).unwrap();
    assert_eq!(lock.into_inner().unwrap(), Point { x: 1, y: 2 });
}

#[test]
fn a_failed_merge_keeps_what_came_before_and_adds_nothing_half_read() {
    let mut target = state();
    assert!(
        merge(
            &mut target,
            r#"{"name":"new","list":[{"x":2},{"x":3,"y":-1}],"set":[]}"#
        )
        .is_err()
    );
    assert_eq!(
        target,
        State {
            name: "new".into(),
            list: vec![Point { x: 2, y: 0 }],
            ..state()
        }
    );

    let mut target = State {
        option: None,
        ..state()
    };
    assert!(merge(&mut target, r#"{"map":{"c":{"x":2,"y":-1}}}"#).is_err());
    assert!(merge(&mut target, r#"{"option":{"x":2,"y":-1}}"#).is_err());
    assert_eq!(
        target,
        State {
            option: None,
            ..state()
        }
    );
}

#[test]
fn the_atomic_form_changes_all_or_nothing() {
    let mut target = state();
    let error =
        atomically(&mut target, r#"{"name":"new","list":[],"point":{"x":256}}"#).unwrap_err();
    assert_eq!(
        (error.as_str(), &target),
        ("point.x: 256 does not fit in u8", &state())
    );
    atomically(&mut target, r#"{"name":"new"}"#).unwrap();
    assert_eq!(
        target,
        State {
            name: "new".into(),
            ..state()
        }
    );

    let mut any = Any::new(1u8);
    assert!(atomically(&mut any, "[1,").is_err());
    assert_eq!(any.downcast_ref(), Some(&1u8));
    atomically(&mut any, "true").unwrap();
    assert_eq!(any.downcast_ref(), Some(&true));
}

#[test]
fn the_atomic_form_needs_clone() {
    let error = atomically(&mut Mutex::new(1u8), "2").unwrap_err();
    assert!(
        error.starts_with("cannot decode atomically, which takes a clone: "),
        "{error}"
    );
}

#[test]
fn the_target_is_a_pointer_or_can_be_set() {
    #[derive(GoType)]
    struct Private {
        pin: u8,
    }
    let refusal = |target| message(decode_into(target, "json", &mut reader("2")).unwrap_err());
    assert_eq!(
        refusal(value_of(&1u8)),
        "cannot decode into `u8`: it is not addressable; start from `value_of(&mut x)`"
    );
    let mut private = Private { pin: 1 };
    let pin = value_of(&mut private).field(0).unwrap();
    assert_eq!(
        refusal(pin),
        "cannot decode into `u8`: it is behind a field that is not exported"
    );
    assert_eq!(private.pin, 1);

    let mut target = state();
    decode_into(
        value_of(&mut target).path("list[1].y").unwrap(),
        "json",
        &mut reader("2"),
    )
    .unwrap();
    assert_eq!(target.list[1].y, 2);
}

#[test]
fn a_sequence_of_your_own_gets_only_whole_elements() {
    /// Keeps its elements in order, so that one that is added is not always the last.
    #[derive(GoType, Default)]
    #[go(sequence)]
    struct Sorted(Vec<u8>);
    impl gotype::container::Sequence for Sorted {
        type Item = u8;
        const ADDRESSABLE: bool = false;
        fn len(&self) -> usize {
            self.0.len()
        }
        fn get(&self, index: usize) -> Option<&u8> {
            self.0.get(index)
        }
        fn get_mut(&mut self, _: usize) -> Option<&mut u8> {
            None
        }
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut u8> {
            std::iter::empty()
        }
        fn push(&mut self, item: u8) {
            self.0
                .insert(self.0.partition_point(|&old| old < item), item);
        }
        fn pop(&mut self) -> Option<u8> {
            self.0.pop()
        }
        fn swap(&mut self, _: usize, _: usize) {}
    }
    let mut sorted = Sorted(vec![9]);
    merge(&mut sorted, "[3,1,2]").unwrap();
    assert_eq!(crate::to_json(&sorted), "[1,2,3]");
}
