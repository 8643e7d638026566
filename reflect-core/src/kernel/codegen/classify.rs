//! How the compiler, and not the macro, classifies a parameter or a result.
//!
//! A macro cannot see through `type S<'a> = &'a str`. So it asks about the type `fn(&()) -> X`, in
//! which every lifetime of `X` that is not `'static` is the input's. The pattern `fn(&()) -> T`
//! matches only where `T` has no such lifetime.
//!
//! The choice among patterns is autoref specialisation: method resolution takes the impl with the
//! most `&` that applies. The answers are types, and nothing here ever runs.

#![allow(missing_docs, reason = "each question has one method and one answer")]
#![allow(coherence_leak_check, reason = "`fn(&()) -> &T` is not `fn(&()) -> T`")]

use alloc::borrow::Cow;
use core::error::Error;
use core::fmt::Display;
use core::marker::PhantomData;

use super::leaf::{Fault, Found, Shown, Unknown};
use crate::base::prelude::*;
use crate::kernel::dispatch::Iface;
use crate::kernel::dispatch::signature::{ByInterface, ByMut, ByOptionalRef, ByRef, ByValue, Pass};
use crate::kernel::model::{Any, Describe, GoType, Interface, Own};
use crate::kernel::ops::describe::{Foreign, Lent, MutTo, RefTo};

/// A question about `T`.
pub struct Classify<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized> Classify<T> {
    pub const NEW: Self = Self(PhantomData);
}

/// The wrappers of a parameter or a result, around holes for its leaf and its error.
pub trait Form<Leaf, Failure> {
    /// The wrappers with the holes filled.
    type Filled;
}

/// The hole for the leaf.
pub struct Leaf;
/// The hole for the error.
pub struct Failure;
/// A part with no hole.
pub struct Fixed<X>(X);

macro_rules! forms {
    ($([$($generics:tt)*] $form:ty => $filled:ty;)*) => {$(
        impl<L, E, $($generics)*> Form<L, E> for $form {
            type Filled = $filled;
        }
    )*};
    ($($wrapper:ident),*) => {
        forms!($([F: Form<L, E>] $wrapper<F> => $wrapper<F::Filled>;)*);
    };
}

forms! {
    [] Leaf => L;
    [] Failure => E;
    [X] Fixed<X> => X;
    [F: Form<L, E>, G: Form<L, E>] Result<F, G> => Result<F::Filled, G::Filled>;
    [F: Form<L, E>, G: Form<L, E>] (F, G) => (F::Filled, G::Filled);
}
forms!(
    Option,
    Vec,
    RefTo,
    MutTo,
    Lent,
    ByValue,
    ByRef,
    ByMut,
    ByOptionalRef
);

/// A form, with the questions about its leaf and its error.
pub struct Split<F, T: ?Sized = (), E = ()>(PhantomData<F>, pub Classify<T>, pub Classify<E>);

impl<F, T: ?Sized, E> Split<F, T, E> {
    pub fn param<L>(&self, _: Found<L>) -> F::Filled
    where
        F: Form<L, (), Filled: Pass>,
    {
        unreachable!()
    }

    pub fn result<L, X>(&self, _: Found<L>, _: PhantomData<X>) -> F::Filled
    where
        F: Form<L, X, Filled: Describe>,
    {
        unreachable!()
    }
}

/// Turns the answers into the type that `MethodDesc::new` reads.
pub fn prototype<S>(_: S) -> PhantomData<S> {
    PhantomData
}

macro_rules! questions {
    ($($question:ident $method:ident),*) => {
        $(pub trait $question {
            type Answer;

            fn $method(&self) -> Self::Answer {
                unreachable!()
            }
        })*

        /// The traits that generated code imports.
        pub mod classifiers {
            pub use super::super::futures::AnyFuture as _;
            pub use super::super::iterators::OfItems as _;
            pub use super::{$($question as _),*};
        }
    };
}
questions!(OfLeaf __go_leaf, OfError __go_error, OfParam __go_param, OfResult __go_result);

// The priorities, from the highest.
type First<'r, T> = &'r Second<'r, T>;
type Second<'r, T> = &'r Third<'r, T>;
type Third<'r, T> = &'r Classify<T>;

macro_rules! answers {
    ($question:ident: $([$($generics:tt)*] $asked:ty => $answer:ty;)*) => {$(
        impl<$($generics)*> $question for $asked {
            type Answer = $answer;
        }
    )*};
}

answers! { OfLeaf:
    [T: ?Sized + GoType] Second<'_, T> => Found<Own<T>>;
    [T: 'static] Third<'_, T> => Found<Foreign<T>>;
    [T: ?Sized + 'static] Classify<T> => Found<Unknown<T>>;
}

answers! { OfError:
    [E: GoType] First<'_, E> => PhantomData<Own<E>>;
    [E: Display + Into<Box<dyn Error + Send + Sync>> + 'static] Second<'_, E>
        => PhantomData<Fault<E>>;
    [E: Display + 'static] Third<'_, E> => PhantomData<Shown<E>>;
    [E: 'static] Classify<E> => PhantomData<Foreign<E>>;
}

answers! { OfParam:
    [T: 'static] Second<'_, fn(&()) -> Option<T>> => Split<ByValue<Option<Leaf>>, T>;
    [T: 'static] Third<'_, fn(&()) -> T> => Split<ByValue<Leaf>, T>;
    [F: FnOnce(&'static ()) -> T, T: 'static] Classify<F> => Split<Fixed<ByValue<Unknown<T>>>>;
}

/// Each parameter that borrows, with its form and its leaf.
macro_rules! borrowed_params {
    ($($generics:tt $param:ty => $form:ty, $leaf:ty;)*) => {
        answers!(OfParam: $($generics First<'_, fn(&()) -> $param> => Split<$form, $leaf>;)*);
    };
}

borrowed_params! {
    [T: ?Sized + 'static] &T => ByRef<Leaf>, T;
    [T: ?Sized + 'static] &mut T => ByMut<Leaf>, T;
    [T: ?Sized + 'static] Option<&T> => ByOptionalRef<Leaf>, T;
    [B: ?Sized + ToOwned + 'static] Cow<'_, B> => ByValue<Leaf>, Cow<'static, B>;
    [] &[&str] => ByRef<Leaf>, [&'static str];
    [] Vec<&str> => ByValue<Leaf>, Vec<&'static str>;
    [] &[Any<'_>] => ByRef<Leaf>, [Any<'static>];
    [] Vec<Any<'_>> => ByValue<Leaf>, Vec<Any<'static>>;
    [] &Any<'_> => ByRef<Leaf>, Any<'static>;
    [I: ?Sized + Interface] &Iface<'_, I> => ByRef<Leaf>, Iface<'static, I>;
    [] Any<'_> => Fixed<ByInterface<Own<Any<'static>>>>, ();
    [I: ?Sized + Interface] Iface<'_, I> => Fixed<ByInterface<Own<Iface<'static, I>>>>, ();
}

/// The description of a `&T` that is not the leaf.
type Ref<T> = RefTo<Own<T>>;

answers! { OfResult:
    [T: 'static] First<'_, fn(&()) -> Result<T, &str>> => Split<Result<Leaf, Fixed<Ref<str>>>, T>;
    [T: 'static] Second<'_, fn(&()) -> Option<T>> => Split<Option<Leaf>, T>;
    [T: 'static, E: 'static] Second<'_, fn(&()) -> Result<T, E>>
        => Split<Result<Leaf, Failure>, T, E>;
    [T: 'static] Third<'_, fn(&()) -> T> => Split<Leaf, T>;
    [F: FnOnce(&'static ()) -> T, T: 'static] Classify<F> => Split<Fixed<Unknown<T>>>;
}

/// Each result that borrows, with its form and its leaf: alone, and inside a `Result`.
macro_rules! borrowed_results {
    ($priority:ident: $([$($generics:tt)*] $result:ty => $form:ty, $leaf:ty;)*) => {$(
        answers! { OfResult:
            [$($generics)*] $priority<'_, fn(&()) -> $result> => Split<$form, $leaf>;
            [E: 'static, $($generics)*] $priority<'_, fn(&()) -> Result<$result, E>>
                => Split<Result<$form, Failure>, $leaf, E>;
            [$($generics)*] $priority<'_, fn(&()) -> Result<$result, &str>>
                => Split<Result<$form, Fixed<Ref<str>>>, $leaf>;
        }
    )*};
}

/// The same, and also inside each wrapper.
macro_rules! wrapped_results {
    ($priority:ident: $($generics:tt $result:ty => $form:ty, $leaf:ty, $($wrapper:ident)*;)*) => {$(
        borrowed_results! { $priority:
            $generics $result => $form, $leaf;
            $($generics $wrapper<$result> => $wrapper<$form>, $leaf;)*
        }
    )*};
}

wrapped_results! { First:
    [T: ?Sized + 'static] &T => RefTo<Leaf>, T, Option;
    [T: ?Sized + 'static] &mut T => MutTo<Leaf>, T, Option;
    [T: ?Sized + 'static] Vec<&T> => Vec<RefTo<Leaf>>, T, Option;
    [B: ?Sized + ToOwned + 'static] Cow<'_, B> => Lent<Leaf>, Cow<'static, B>, Option;
    [] Any<'_> => Fixed<Lent<Own<Any<'static>>>>, (), Option;
    [I: ?Sized + Interface] Iface<'_, I> => Fixed<Lent<Own<Iface<'static, I>>>>, (), Option;
    [A: ?Sized + GoType, T: ?Sized + 'static] (&A, &T) => (Fixed<Ref<A>>, RefTo<Leaf>), T, Option Vec;
    [A: ?Sized + GoType, T: 'static] (&A, T) => (Fixed<Ref<A>>, Leaf), T, Option Vec;
    [A: GoType, T: ?Sized + 'static] (A, &T) => (Fixed<Own<A>>, RefTo<Leaf>), T, Option Vec;
}

// A form has one leaf, so one side of a pair must be a `GoType`.
wrapped_results! { Second:
    [T: ?Sized + 'static, B: ?Sized + GoType] (&T, &B) => (RefTo<Leaf>, Fixed<Ref<B>>), T, Option Vec;
    [T: ?Sized + 'static, B: GoType] (&T, B) => (RefTo<Leaf>, Fixed<Own<B>>), T, Option Vec;
    [T: 'static, B: ?Sized + GoType] (T, &B) => (Leaf, Fixed<Ref<B>>), T, Option Vec;
}
