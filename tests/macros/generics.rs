//! Generic and recursive types, and the bounds that the derive infers.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::marker::PhantomData;
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex};

use gotype::prelude::*;

/// Not a `GoType`.
struct Alien;

fn field_types<T: GoType>() -> Vec<Type> {
    Type::of::<T>().fields().map(|field| field.ty()).collect()
}

#[test]
fn parameters_defaults_and_where_clauses() {
    #[derive(GoType)]
    struct Bag<T>
    where
        T: Ord,
    {
        pub items: BTreeSet<T>,
    }
    #[derive(GoType)]
    struct One<T = u8>(pub T)
    where
        T: Copy;
    #[derive(GoType)]
    struct Grid<const W: usize, T: Default = i8, const ROUND: bool = false>(pub [[T; W]; 2]);

    assert_eq!(field_types::<Bag<char>>(), [Type::of::<BTreeSet<char>>()]);
    assert_eq!(field_types::<One>(), [Type::of::<u8>()]);
    assert_eq!(
        value_of(&Grid::<2>([[1, 2], [3, 4]]))
            .path("0[1][0]")
            .unwrap()
            .int()
            .unwrap(),
        3
    );
    assert_ne!(Type::of::<Grid<2, i8, true>>(), Type::of::<Grid<2>>());
    assert_eq!(
        Type::of::<Grid<2>>().type_args().collect::<Vec<_>>(),
        [Type::of::<i8>()]
    );
}

#[test]
fn each_instance_has_its_own_offsets() {
    #[derive(GoType)]
    struct Pair<A, B>(pub A, pub B);
    #[derive(GoType)]
    enum Either<L, R> {
        Left(L),
        Right { value: R },
    }
    assert_eq!(
        value_of(&Pair(1u8, 2u64)).field(0).unwrap().uint().unwrap(),
        1
    );
    assert_eq!(
        value_of(&Pair(3u64, 4u8)).field(0).unwrap().uint().unwrap(),
        3
    );
    assert_eq!(
        value_of(&Either::<u8, u128>::Right { value: 5 })
            .field(0)
            .unwrap()
            .uint()
            .unwrap(),
        5
    );
    assert_eq!(
        value_of(&Either::<u8, u128>::Left(6))
            .field(0)
            .unwrap()
            .uint()
            .unwrap(),
        6
    );
}

#[test]
fn parameters_may_be_unsized() {
    #[derive(GoType)]
    struct Boxed<T: ?Sized>(pub Box<T>);
    #[derive(GoType)]
    struct Tail<T>(pub u8, pub T)
    where
        T: ?Sized;
    #[derive(GoType)]
    struct Locked<T: ?Sized>(pub Arc<Mutex<T>>);
    #[derive(GoType)]
    struct Dynamic<T: ?Sized>(#[go(opaque)] pub Box<T>);

    assert_eq!(field_types::<Boxed<str>>(), [Type::of::<Box<str>>()]);
    assert_eq!(
        value_of(&Tail(1, 2u32)).field(1).unwrap().uint().unwrap(),
        2
    );
    assert_eq!(field_types::<Locked<u8>>(), [Type::of::<Arc<Mutex<u8>>>()]);
    assert_eq!(field_types::<Dynamic<dyn Send>>()[0].kind(), Kind::Opaque);
}

#[test]
fn associated_types_are_bounded_and_their_owners_are_not() {
    trait Store {
        type Key;
        type Row;
    }
    impl Store for Alien {
        type Key = u32;
        type Row = String;
    }
    #[derive(GoType)]
    struct Table<S: Store> {
        pub last: Option<S::Key>,
        pub rows: HashMap<S::Key, <S as Store>::Row>,
    }
    assert_eq!(
        field_types::<Table<Alien>>(),
        [
            Type::of::<Option<u32>>(),
            Type::of::<HashMap<u32, String>>()
        ]
    );
}

#[test]
fn containers_get_the_bounds_that_they_need() {
    #[derive(GoType)]
    struct Index<K, V: Clone + 'static, S> {
        pub map: HashMap<K, Vec<V>, S>,
        pub seen: std::collections::HashSet<(K, u8), S>,
        pub sorted: BTreeSet<K>,
        pub shared: Cow<'static, [V]>,
        pub convert: fn(K) -> V,
    }
    type Hasher = BuildHasherDefault<DefaultHasher>;
    let types = field_types::<Index<char, i8, Hasher>>();
    assert_eq!(
        types[..2],
        [
            Type::of::<HashMap<char, Vec<i8>, Hasher>>(),
            Type::of::<HashSet<(char, u8), Hasher>>()
        ]
    );
    assert_eq!(types[4].kind(), Kind::Func);
}

#[test]
fn markers_and_hidden_fields_need_no_bound() {
    #[derive(GoType)]
    struct Id<A, B, C: ?Sized>(
        pub u32,
        #[go(opaque)] pub A,
        #[go(skip)] pub B,
        pub PhantomData<fn() -> C>,
    );
    #[derive(GoType)]
    #[go(transparent)]
    struct Key<T>(pub u64, #[go(skip)] PhantomData<T>);
    #[derive(GoType)]
    #[go(opaque)]
    struct Sealed<T>(T);

    let id = Id::<_, _, Alien>(1, Alien, Alien, PhantomData);
    assert!(
        value_of(&id)
            .field(1)
            .unwrap()
            .downcast_ref::<Alien>()
            .is_some()
    );
    assert_eq!(value_of(&Key::<Alien>(2, PhantomData)).uint().unwrap(), 2);
    assert_eq!(value_of(&Sealed(Alien)).kind(), Kind::Opaque);
}

#[test]
fn bound_replaces_what_is_inferred() {
    #[derive(GoType)]
    struct Handle<T>(pub u32, pub PhantomData<T>);
    #[derive(GoType)]
    #[go(bound = "")]
    struct Scene<T>(pub Vec<Handle<T>>);
    #[derive(GoType)]
    struct Set<T>(pub HashSet<T>);
    #[derive(GoType)]
    #[go(bound = "Set<T>: GoType,")]
    struct Outer<T>(pub Set<T>);

    assert_eq!(
        field_types::<Scene<Alien>>(),
        [Type::of::<Vec<Handle<Alien>>>()]
    );
    assert_eq!(field_types::<Outer<u8>>(), [Type::of::<Set<u8>>()]);
}

#[test]
fn plain_types_may_be_mutually_recursive() {
    #[derive(GoType)]
    struct Ping(pub Option<Box<Pong>>);
    #[derive(GoType)]
    struct Pong(pub Vec<Ping>);
    #[derive(GoType)]
    struct Node {
        pub children: [Option<Rc<Self>>; Self::ARITY],
        pub parent: Weak<Self>,
        pub visit: fn(&Self) -> Self,
        pub root: Option<&'static Self>,
    }
    impl Node {
        const ARITY: usize = 2;
    }
    #[derive(GoType)]
    #[go(transparent)]
    struct Nest(pub Vec<Nest>);

    assert_eq!(field_types::<Pong>()[0].elem(), Some(Type::of::<Ping>()));
    assert!(format!("{0} {0:?}", Type::of::<Ping>()).contains("Ping"));
    assert_eq!(
        field_types::<Node>()[..2],
        [
            Type::of::<[Option<Rc<Node>>; 2]>(),
            Type::of::<Weak<Node>>()
        ]
    );
    assert_eq!(Type::of::<Nest>().elem(), Some(Type::of::<Nest>()));
}

#[test]
fn generic_types_may_be_mutually_recursive() {
    type Link<T> = Option<Box<List<T>>>;
    #[derive(GoType)]
    struct List<T>(pub T, pub Link<T>);
    #[derive(GoType)]
    enum Tree<T> {
        Leaf(T),
        Branch(Forest<T>),
        Quoted(Box<Self>),
    }
    #[derive(GoType)]
    struct Forest<T>(pub Vec<Tree<T>>);
    #[derive(GoType)]
    struct Turns<A, B>(pub A, pub Option<Box<Turns<B, A>>>);

    assert_eq!(field_types::<List<u8>>()[1], Type::of::<Link<u8>>());
    let tree = Tree::Branch(Forest(vec![Tree::Quoted(Box::new(Tree::Leaf(7i8)))]));
    assert_eq!(
        value_of(&tree).path("0.0[0].0.0").unwrap().int().unwrap(),
        7
    );
    assert_eq!(
        field_types::<Turns<u8, char>>()[1],
        Type::of::<Option<Box<Turns<char, u8>>>>()
    );
}

#[test]
fn hooks_are_declared() {
    #[derive(GoType, Clone, Default, PartialEq)]
    #[go(clone, default, eq)]
    struct Chain<T>(T, Option<Box<Chain<T>>>);

    let copy = value_of(&Chain(3u8, None)).to_any().unwrap();
    assert!(copy.downcast_ref() == Some(&Chain(3u8, None)));
    assert!(Type::of::<Chain<u8>>().zero().unwrap().downcast_ref() == Some(&Chain(0u8, None)));
}
