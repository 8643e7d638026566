//! Method blocks of generic types, and trait impls.

use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Add;

use gotype::prelude::*;

use crate::{method_names, returned};

#[derive(GoType, Clone, PartialEq, Debug)]
#[go(methods, clone)]
struct Stack<T, const LIMIT: usize = 2>(pub Vec<T>);

#[go_methods]
impl<Item, const N: usize> Stack<Item, N> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn push(&mut self, item: Item) -> bool {
        self.0.push(item);
        self.0.len() < N
    }

    pub fn top(&self) -> Option<&Item> {
        self.0.last()
    }

    pub fn join(&mut self, other: &Self)
    where
        Item: Clone,
    {
        self.0.extend_from_slice(&other.0);
    }

    fn total(&self) -> Item
    where
        Item: Copy + std::iter::Sum,
    {
        self.0.iter().copied().sum()
    }
}

#[go_methods]
impl Stack<u8> {
    pub fn checksum(&self) -> u8 {
        self.total()
    }
}

#[test]
fn each_instance_has_the_generic_block_and_its_own() {
    assert_eq!(method_names::<Stack<String, 5>>(), ["join", "push", "top"]);
    assert_eq!(
        method_names::<Stack<u8>>(),
        ["checksum", "join", "push", "top"]
    );
    let mut stack = Stack::<u8>(vec![1]);
    assert!(!returned::<bool>(
        value_of(&mut stack).call_method("push", args![2u8])
    ));
    value_of(&mut stack)
        .call_method("join", args![&Stack::<u8>(vec![4])])
        .unwrap();
    assert_eq!(
        returned::<u8>(value_of(&stack).call_method("checksum", args![])),
        7
    );
}

#[test]
fn self_in_a_generic_signature_is_described_in_full() {
    let mut made = Type::of::<Stack<char>>()
        .func_by_name("new")
        .unwrap()
        .call(args![])
        .unwrap();
    assert_eq!(made.ty().kind(), Kind::Struct);
    made.value_mut().call_method("push", args!['a']).unwrap();
    assert_eq!(made.downcast_ref(), Some(&Stack::<char>(vec!['a'])));
}

#[test]
fn signatures_get_the_bounds_that_they_need() {
    struct Alien;
    trait Schema {
        type Key;
    }
    impl Schema for Alien {
        type Key = u8;
    }
    #[derive(GoType)]
    #[go(methods)]
    struct Index<S: Schema, V: ?Sized>(#[go(skip)] HashMap<S::Key, Box<V>>, PhantomData<S>);
    #[go_methods]
    impl<S, V: ?Sized> Index<S, V>
    where
        S: Schema,
    {
        pub fn all(&self) -> &HashMap<S::Key, Box<V>> {
            &self.0
        }
    }

    let index = Index::<Alien, str>(HashMap::from([(1, "one".into())]), PhantomData);
    let all = value_of(&index).call_method("all", args![]).unwrap();
    assert_eq!(
        (
            all.value().indirect().kind(),
            all.value().indirect().len().unwrap()
        ),
        (Kind::Map, 1)
    );
}

#[test]
fn a_generic_block_may_be_a_trait_impl() {
    #[derive(GoType)]
    #[go(methods)]
    struct Drain<T>(#[go(skip)] Vec<T>);
    #[go_methods(export)]
    impl<T> Iterator for Drain<T> {
        type Item = T;

        fn next(&mut self) -> Option<Self::Item> {
            self.0.pop()
        }
    }
    #[go_interface]
    trait Bytes {
        fn next(&mut self) -> Option<u8>;
    }

    let result = Type::of::<Drain<u8>>()
        .pointer_to()
        .method(0)
        .unwrap()
        .result();
    assert_eq!(result.elem().unwrap().kind(), Kind::Uint8);
    assert_eq!(
        Any::from(&mut Drain(vec![3u8]))
            .assert_iface::<dyn Bytes>()
            .unwrap()
            .next(),
        Some(3)
    );
    assert!(
        !Type::of::<Drain<i8>>()
            .pointer_to()
            .implements(Type::of::<dyn Bytes>())
    );
}

#[test]
fn trait_impls_keep_their_associated_types() {
    #[derive(GoType, Clone, Copy, PartialEq, Debug)]
    struct Metres(pub u32);
    #[go_methods(export)]
    impl Add<Self> for Metres {
        type Output = Self;

        fn add(self, other: Self) -> <Self as Add>::Output {
            Self(self.0 + other.0)
        }
    }
    #[go_methods]
    #[go(export)]
    impl std::str::FromStr for Metres {
        type Err = std::num::ParseIntError;

        fn from_str(text: &str) -> Result<Self, Self::Err> {
            text.parse().map(Self)
        }
    }
    #[go_methods]
    impl fmt::Display for Metres {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} m", self.0)
        }
    }

    assert_eq!(method_names::<Metres>(), ["add"]);
    assert_eq!(
        returned::<Metres>(value_of(&Metres(1)).call_method("add", args![Metres(2)])),
        Metres(3)
    );
    let parse = |text: &'static str| {
        Type::of::<Metres>()
            .func_by_name("from_str")
            .unwrap()
            .call(args![text])
            .unwrap()
    };
    assert_eq!(
        parse("4").into_result().unwrap().downcast_ref(),
        Some(&Metres(4))
    );
    assert_eq!(
        parse("x").into_result().unwrap_err().to_string(),
        "invalid digit found in string"
    );
}
