//! A generic type's `Clone`, `Default`, `PartialEq`, `Send` and `Sync` are found with no key.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;

#[derive(GoType, Clone, Default, PartialEq, Debug)]
struct User(pub u8);

/// It has none of the traits that are looked for, but `Send` and `Sync`.
#[derive(GoType)]
struct Socket(u8);

#[derive(GoType, Clone, PartialEq, Debug)]
struct Page<T> {
    pub items: Vec<T>,
    next: Option<Box<Page<T>>>,
}

fn page<T>(item: T) -> Page<T> {
    Page {
        items: vec![item],
        next: None,
    }
}

fn is_cloned<T: GoType>(value: T) -> bool {
    value_of(&value).to_any().is_ok()
}

#[test]
fn an_instance_is_cloned_if_its_argument_is() {
    let original = page(User(7));
    let copy = value_of(&original).to_any().unwrap();
    assert_eq!(copy.assert::<Page<User>>().unwrap(), original);

    let refusal = value_of(&page(Socket(1))).to_any().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
}

#[test]
fn a_proof_passes_through_containers_and_other_generic_types() {
    assert!(is_cloned(page(vec![Some(page(User(1)))])));
    assert!(is_cloned(page((1u8, String::new(), User(1), "text"))));
    assert!(is_cloned(page(Ok::<User, String>(User(1)))));
    assert!(is_cloned(page(Rc::new(Socket(1)))));
    assert!(!is_cloned(page(vec![Some(page(Socket(1)))])));
    assert!(!is_cloned(page((1u8, Socket(1)))));
}

#[test]
fn every_parameter_must_have_the_trait() {
    #[derive(GoType, Clone)]
    struct Row<A, B, C, const N: usize>(A, B, [C; N]);

    assert!(is_cloned(Row(1u8, User(2), [3u8])));
    assert!(!is_cloned(Row(Socket(1), User(2), [3u8])));
    assert!(!is_cloned(Row(1u8, Socket(2), [3u8])));
    assert!(!is_cloned(Row(1u8, User(2), [Socket(3)])));
}

#[test]
fn a_type_without_the_trait_does_not_get_it_from_its_argument() {
    #[derive(GoType)]
    struct Unique<T>(pub T);

    assert!(!is_cloned(Unique(1u8)));
}

#[test]
fn an_impl_that_asks_for_more_still_needs_its_key() {
    #[derive(GoType)]
    struct Sorted<T>(T);
    #[derive(GoType)]
    #[go(clone)]
    struct Claimed<T>(T);

    impl<T: Clone + Ord> Clone for Sorted<T> {
        fn clone(&self) -> Self {
            Self(self.0.clone())
        }
    }
    impl<T: Clone + Ord> Clone for Claimed<T> {
        fn clone(&self) -> Self {
            Self(self.0.clone())
        }
    }

    assert!(!is_cloned(Sorted(1u8)));
    assert!(is_cloned(Claimed(1u8)));
}

/// A type with one field of that visibility, whose `Default` differs from its zero parts.
macro_rules! with_default {
    ($name:ident, $visibility:vis) => {
        #[derive(GoType, PartialEq, Debug)]
        struct $name<T>(pub T, $visibility u8);

        impl<T: Default> Default for $name<T> {
            fn default() -> Self {
                Self(T::default(), 9)
            }
        }
    };
}
with_default!(Open, pub);
with_default!(Closed, pub(self));

fn zero<T: GoType>() -> gotype::Result<T> {
    Type::of::<T>().zero()?.assert()
}

#[test]
fn an_inferred_default_serves_only_where_the_parts_give_no_zero() {
    assert_eq!(zero::<Open<u8>>().unwrap(), Open(0, 0));
    assert_eq!(zero::<Closed<u8>>().unwrap(), Closed(0, 9));
    assert_eq!(zero::<(Closed<u8>,)>().unwrap(), (Closed(0, 9),));
    assert!(zero::<Closed<Socket>>().is_err());
}

#[test]
fn the_outermost_inferred_default_wins() {
    assert_eq!(zero::<Open<Closed<u8>>>().unwrap(), Open(Closed(0, 9), 9));
}

#[test]
fn own_equality_decides_what_reflection_cannot_see() {
    #[derive(GoType, PartialEq)]
    struct Stamped<T>(pub T, #[go(skip)] u8);

    let (a, b) = (Stamped(User(1), 1), Stamped(User(1), 2));
    assert_eq!(value_of(&a).own_eq(&value_of(&a)), Some(true));
    assert_eq!(value_of(&a).own_eq(&value_of(&b)), Some(false));
    assert!(deep_equal(value_of(&a), value_of(&a)));

    let unknown = Stamped(Socket(1), 1);
    assert_eq!(value_of(&unknown).own_eq(&value_of(&unknown)), None);
}

#[go_interface]
trait Movable: Send {}

#[go_interface]
trait Shareable: Send + Sync {}

/// Whether the type is known to be `Send`, and to be `Send + Sync`.
fn threads<T: GoType>() -> (bool, bool) {
    let ty = Type::of::<T>();
    (
        ty.implements(Type::of::<dyn Movable>()),
        ty.implements(Type::of::<dyn Shareable>()),
    )
}

#[test]
fn an_instance_is_as_thread_safe_as_the_compiler_says() {
    #[derive(GoType)]
    struct Pinned<T>(pub T, PhantomData<*const ()>);

    assert_eq!(threads::<Page<User>>(), (true, true));
    assert_eq!(threads::<Page<Arc<str>>>(), (true, true));
    assert_eq!(threads::<Page<Cell<u8>>>(), (true, false));
    assert_eq!(threads::<Page<Arc<Cell<u8>>>>(), (false, false));
    assert_eq!(threads::<Page<Rc<u8>>>(), (false, false));
    assert_eq!(threads::<Pinned<u8>>(), (false, false));
}
