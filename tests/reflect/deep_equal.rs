//! Go's `DeepEqual`.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex};

use gotype::prelude::*;

const MILLION: u32 = 1_000_000;

#[derive(GoType)]
pub struct Link {
    pub item: u32,
    pub next: Option<Box<Link>>,
}

impl Link {
    /// Every item is 0 but the last.
    pub fn chain(len: u32, last: u32) -> Self {
        (1..len).fold(
            Self {
                item: last,
                next: None,
            },
            |next, _| Self {
                item: 0,
                next: Some(Box::new(next)),
            },
        )
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        while let Some(mut next) = self.next.take() {
            self.next = next.next.take();
        }
    }
}

#[derive(GoType)]
pub struct Node {
    pub item: u32,
    pub next: Option<Rc<RefCell<Node>>>,
}

/// Owns nodes that each lead to the next, and unlinks them when it is dropped.
pub struct Nodes(pub Vec<Rc<RefCell<Node>>>);

impl Nodes {
    pub fn chain(items: impl IntoIterator<Item = u32>) -> Self {
        let nodes: Vec<_> = items
            .into_iter()
            .map(|item| Rc::new(RefCell::new(Node { item, next: None })))
            .collect();
        nodes
            .windows(2)
            .for_each(|pair| pair[0].borrow_mut().next = Some(pair[1].clone()));
        Self(nodes)
    }

    pub fn ring(items: impl IntoIterator<Item = u32>) -> Self {
        let nodes = Self::chain(items);
        nodes.0[nodes.0.len() - 1].borrow_mut().next = Some(nodes.0[0].clone());
        nodes
    }
}

impl Drop for Nodes {
    fn drop(&mut self) {
        self.0.iter().for_each(|node| node.borrow_mut().next = None);
    }
}

#[derive(GoType)]
struct Record {
    pub open: u8,
    closed: Vec<String>,
    #[go(skip)]
    _cache: u8,
}

#[derive(GoType, PartialEq)]
struct Counted {
    hits: RefCell<u8>,
}

#[derive(GoType)]
struct Family {
    pub me: Weak<Family>,
    pub age: u8,
}

#[derive(GoType)]
pub struct Diamond(pub Option<(Rc<Diamond>, Rc<Diamond>)>);

/// 200 nodes, with 2^200 ways through them.
pub fn diamonds() -> Rc<Diamond> {
    (0..200).fold(Rc::new(Diamond(None)), |below, _| {
        Rc::new(Diamond(Some((below.clone(), below))))
    })
}

fn equal<T: GoType>(a: &T, b: &T) -> bool {
    deep_equal(value_of(a), value_of(b))
}

#[track_caller]
fn check<T: GoType>(make: impl Fn(u8) -> T) {
    assert!(equal(&make(1), &make(1)) && !equal(&make(1), &make(2)) && !equal(&make(2), &make(1)));
}

#[test]
fn a_difference_anywhere_is_found() {
    check(f32::from);
    check(|n| ("same", [n.to_string()]));
    check(|n| vec![0u8; n.into()]);
    check(|n| (n == 1).then_some(()));
    check(|n| if n == 1 { Ok(0u8) } else { Err(0u8) });
    check(|n| Rc::<[u8]>::from([0, n]));
    check(|n| Box::<str>::from(n.to_string()));
    check(|n| HashMap::from([(0u8, vec![n]), (1, vec![])]));
    check(|n| HashMap::from([(n, ())]));
    check(|n| Mutex::new(RefCell::new(n)));
    check(|n| if n == 1 { Any::new(0u8) } else { Any::new(0i8) });
    check(|n| if n == 1 { Any::nil() } else { Any::new(0u8) });
    check(|n| Record {
        open: 0,
        closed: vec![n.to_string()],
        _cache: 0,
    });
    check(|n| Counted {
        hits: RefCell::new(n),
    });
    check(|age| {
        Rc::new_cyclic(|me| Family {
            me: me.clone(),
            age,
        })
    });
}

#[test]
fn types_must_agree_and_skipped_fields_need_not() {
    assert!(
        !deep_equal(value_of(&1u8), value_of(&1u16))
            && !deep_equal(value_of(&1u8), value_of(&mut 1u8))
    );
    assert!(
        deep_equal(value_of(&mut 1u8), value_of(&mut 1u8))
            && deep_equal(Any::nil().value(), Any::nil().value())
    );
    assert!(equal(
        &Record {
            open: 0,
            closed: vec![],
            _cache: 1
        },
        &Record {
            open: 0,
            closed: vec![],
            _cache: 2
        }
    ));
}

#[test]
fn nan_is_equal_only_within_one_allocation() {
    let (list, shared, map) = (
        vec![f64::NAN],
        Rc::new(f64::NAN),
        HashMap::from([(0u8, f64::NAN)]),
    );
    assert!(
        equal(&list, &list)
            && equal(&shared, &shared.clone())
            && equal(&map, &map)
            && equal(&0.0, &-0.0)
    );
    assert!(
        !equal(&list, &list.clone()) && !equal(&*shared, &*shared) && !equal(&map, &map.clone())
    );
}

#[test]
fn functions_are_never_equal() {
    let function: fn() = || ();
    assert!(!equal(&function, &function) && equal(&None::<fn()>, &None));
}

#[test]
fn cycles_end() {
    let ring = |items: &[u32]| Nodes::ring(items.iter().copied());
    assert!(equal(&ring(&[1, 2]).0[0], &ring(&[1, 2]).0[0]));
    assert!(equal(&ring(&[1, 2]).0[0], &ring(&[1, 2, 1, 2, 1, 2]).0[0]));
    assert!(!equal(&ring(&[1, 2]).0[0], &ring(&[1, 2, 1]).0[0]));
    assert!(!equal(&ring(&[1]).0[0], &Nodes::chain([1; 500]).0[0]));
}

#[test]
fn shared_parts_are_compared_once() {
    assert!(equal(&diamonds(), &diamonds()));
}

#[test]
fn a_million_boxes_cost_no_stack() {
    let chain = Link::chain(MILLION, 1);
    assert!(equal(&chain, &Link::chain(MILLION, 1)) && !equal(&chain, &Link::chain(MILLION, 2)));
}

#[test]
fn a_million_cells_cost_no_stack() {
    let (a, b) = (Nodes::chain(0..MILLION), Nodes::chain(0..MILLION));
    assert!(equal(&a.0[0], &b.0[0]));
}

#[derive(GoType, PartialEq)]
struct Leaf {
    hits: Cell<u8>,
}

#[test]
fn an_unknown_part_is_decided_alike_at_every_depth() {
    #[derive(GoType)]
    enum Tree {
        End(Leaf),
        Boxed(Option<Box<Tree>>, u8),
        Listed(Vec<Tree>),
        Keyed(HashMap<u8, Tree>),
        Shared(Rc<Tree>),
    }

    let leaf = |hits| {
        Tree::End(Leaf {
            hits: Cell::new(hits),
        })
    };
    // `sibling` comes after the deep part, so it is compared once that is done.
    let tree = |depth, hits, sibling| {
        let deep = (0..depth).fold(leaf(hits), |rest, level| match level % 5 {
            0 => Tree::Listed(vec![rest, leaf(0)]),
            1 => Tree::Keyed(HashMap::from([(0, rest), (1, leaf(0))])),
            2 => Tree::Shared(Rc::new(rest)),
            _ => Tree::Boxed(Some(Box::new(rest)), 0),
        });
        Tree::Listed(vec![Tree::Boxed(Some(Box::new(deep)), sibling)])
    };
    for depth in 0..200 {
        check(|hits| tree(depth, hits, 0));
        check(|sibling| tree(depth, 0, sibling));
    }
}

#[test]
fn a_record_decides_about_an_unknown_part_far_inside_it() {
    #[derive(GoType)]
    struct Nest(pub Option<Box<Nest>>, Option<Cell<u8>>);

    #[derive(GoType)]
    struct Named(u8, #[go(skip)] (), pub Nest);

    impl PartialEq for Named {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }

    let nest = |depth| {
        let end = Nest(None, Some(Cell::new(0)));
        (0..depth).fold(end, |rest, _| Nest(Some(Box::new(rest)), None))
    };
    for depth in 0..100 {
        assert!(!equal(&nest(depth), &nest(depth)));
        check(|after| (Named(0, (), nest(depth)), f32::from(after)));
    }
}

#[test]
fn own_equality_is_not_run_where_it_could_overflow_the_stack() {
    #[derive(GoType, PartialEq)]
    struct Counter {
        hits: Cell<u8>,
        pub next: Option<Rc<RefCell<Counter>>>,
    }

    /// Each leads to the one before it.
    fn chain(len: usize) -> Vec<Rc<RefCell<Counter>>> {
        let mut all: Vec<Rc<RefCell<Counter>>> = Vec::new();
        for _ in 0..len {
            let (hits, next) = (Cell::new(0), all.last().cloned());
            all.push(Rc::new(RefCell::new(Counter { hits, next })));
        }
        all
    }

    for (len, is_ring, expected) in [
        (1000, false, true),
        (100_000, false, false),
        (3, true, false),
    ] {
        let (a, b) = (chain(len), chain(len));
        if is_ring {
            a[0].borrow_mut().next = a.last().cloned();
            b[0].borrow_mut().next = b.last().cloned();
        }
        assert_eq!(equal(&a[len - 1], &b[len - 1]), expected, "{len}");
        a.iter()
            .chain(&b)
            .for_each(|node| node.borrow_mut().next = None);
    }
}

#[derive(GoType)]
struct Private<T>(T);

/// Comparing each key with every other would take many minutes.
#[test]
fn large_private_maps_and_sets_are_compared() {
    let keys = |last: u8| (3..20_000).chain([last.into()]).map(|n: u32| n.to_string());
    check(|n| {
        Private(HashMap::<Arc<str>, u8>::from_iter(
            keys(0).map(|key| (key.into(), n)),
        ))
    });
    check(|n| Private(HashSet::<Rc<String>>::from_iter(keys(n).map(Rc::new))));
    check(|n| {
        Private(HashSet::<Arc<Path>>::from_iter(
            keys(n).map(|key| Path::new(&key).into()),
        ))
    });
}

#[test]
fn private_keys_that_are_equal_may_print_differently() {
    let set = |path: &str| Private(HashSet::<Arc<Path>>::from([Path::new(path).into()]));
    assert!(equal(&set("a/b"), &set("a//b")) && !equal(&set("a/b"), &set("a/c")));
}

#[test]
fn private_sets_inside_one_another_cost_no_stack() {
    #[derive(GoType, PartialEq, Eq, PartialOrd, Ord)]
    struct Doll(BTreeSet<Rc<Doll>>);

    let dolls = |depth| {
        let mut all = vec![Rc::new(Doll(BTreeSet::new()))];
        for inner in 0..depth {
            all.push(Rc::new(Doll(BTreeSet::from([all[inner].clone()]))));
        }
        // The outermost is dropped first, so that no drop recurses.
        all.reverse();
        all
    };
    let (a, b) = (dolls(3000), dolls(3000));
    assert!(equal(&a[0], &b[0]) && !equal(&a[0], &b[1]));
}

#[test]
fn sorted_maps_whose_keys_fall_out_of_step_are_still_compared_by_key() {
    use std::collections::BTreeMap;

    let map =
        |entries: [(&str, u8); 3]| BTreeMap::from(entries.map(|(key, n)| (key.to_owned(), n)));
    let original = map([("a", 1), ("b", 2), ("c", 3)]);
    let equals = |other| deep_equal(value_of(&original), value_of(&map(other)));
    assert!(equals([("a", 1), ("b", 2), ("c", 3)]));
    assert!(!equals([("a", 1), ("b", 2), ("c", 4)]));
    assert!(!equals([("a", 1), ("bb", 2), ("c", 3)]));

    let numbers = |last: u8| BTreeMap::from([(1u8, ()), (last, ())]);
    assert!(!deep_equal(value_of(&numbers(2)), value_of(&numbers(3))));
}
