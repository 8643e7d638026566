//! How the compiler, and not the macro, classifies a parameter or a result.
//!
//! A macro cannot see through `type S<'a> = &'a str`. So it asks about the type `fn(&()) -> X`, in which every lifetime
//! of `X` that is not `'static` is the input's. Method resolution tries the rungs below from most `&` to least, and
//! `fn(&()) -> T` matches only where `T` has no such lifetime. The answers are types; nothing here ever runs.

#![allow(
    missing_docs,
    coherence_leak_check,
    reason = "`fn(&()) -> &T` and `fn(&()) -> T` are distinct on purpose"
)]

use std::borrow::Cow;
use std::fmt::Display;
use std::marker::PhantomData;

use super::builtin::{Lent, MutTo, OptionOf, PairOf, RefTo, ResultOf, VecOf};
use super::desc::Desc;
use super::foreign::Found;
use super::hooks::{BoxError, Hooks, Probe};
use super::signature::{ByHolder, ByMut, ByOptionalRef, ByRef, ByValue, Pass};
use super::traits::{Describe, Foreign, Own};
use crate::{Any, GoType, Iface, Interface};

/// A question about `T`.
pub struct Classify<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized> Classify<T> {
    pub const NEW: Self = Self(PhantomData);
}

/// A type that cannot be passed as an `Any`.
pub struct Unknown<T: ?Sized>(PhantomData<T>);

// SAFETY: it is not `KNOWN`.
unsafe impl<T: ?Sized + 'static> Describe for Unknown<T> {
    type Of = T;
    const DESC: &'static Desc = &Desc::unknown::<T>().borrowed::<Self>(true);
    const KNOWN: bool = false;
}

/// An error type that is not a `GoType`, but prints, and with `Fault` also converts to a boxed error.
pub struct Shown<E>(PhantomData<E>);
pub struct Fault<E>(PhantomData<E>);

// SAFETY: the hook is `E`'s.
unsafe impl<E: Display + 'static> Describe for Shown<E> {
    type Of = E;
    const DESC: &'static Desc = &Desc {
        hooks: Hooks {
            display: Probe::<E>::DISPLAY,
            ..Hooks::NONE
        },
        ..Desc::opaque::<E>()
    };
}

// SAFETY: the hooks are `E`'s.
unsafe impl<E: Display + Into<BoxError> + 'static> Describe for Fault<E> {
    type Of = E;
    const DESC: &'static Desc = &Desc {
        hooks: Hooks {
            error: Probe::<E>::ERROR,
            ..Shown::<E>::DESC.hooks
        },
        ..*Shown::<E>::DESC
    };
}

/// The shape of a parameter or a result around a leaf `D` and an error `E`, each classified on its own.
pub trait Form<D, E> {
    type Out;
}

macro_rules! forms {
    ($($name:ident $(<$inner:ident $(: $form:ident)?>)? => $out:ty;)*) => {$(
        pub struct $name$(<$inner>(PhantomData<$inner>))?;

        impl<D, E, $($inner $(: $form<D, E>)?)?> Form<D, E> for $name$(<$inner>)? {
            type Out = $out;
        }
    )*};
}

forms! {
    Leaf => D;
    Ref => RefTo<D>;
    Mut => MutTo<D>;
    Fixed<X> => X;
    Optional<F: Form> => OptionOf<F::Out>;
    Many<F: Form> => VecOf<F::Out>;
    Fallible<F: Form> => ResultOf<F::Out, E>;
    FallibleWithText<F: Form> => ResultOf<F::Out, To<str>>;
    TakeValue => ByValue<D>;
    TakeOptional => ByValue<OptionOf<D>>;
    TakeRef => ByRef<D>;
    TakeMut => ByMut<D>;
    TakeOptionalRef => ByOptionalRef<D>;
}

/// A form, with the questions that remain.
pub struct Split<F, T: ?Sized, E>(PhantomData<F>, pub Classify<T>, pub Classify<E>);

impl<F, T: ?Sized, E> Split<F, T, E> {
    const NEW: Self = Self(PhantomData, Classify::NEW, Classify::NEW);

    pub fn param<D>(&self, _: Found<D>) -> F::Out
    where
        F: Form<D, (), Out: Pass>,
    {
        unreachable!()
    }

    pub fn result<D, X>(&self, _: Found<D>, _: PhantomData<X>) -> F::Out
    where
        F: Form<D, X, Out: Describe>,
    {
        unreachable!()
    }
}

/// Turns the answers into the type that `MethodDesc::new` reads.
pub fn prototype<S>(_: S) -> PhantomData<S> {
    PhantomData
}

/// One rung: a trait, and the questions that it answers.
macro_rules! rung {
    ($rung:ident $method:ident $autoref:tt: $([$($generics:tt)*] $asked:ty => $answer:ty = $value:expr;)*) => {
        pub trait $rung {
            type Answer;
            fn $method(&self) -> Self::Answer;
        }
        $(rung!(@one $rung $method $autoref [$($generics)*] $asked => $answer = $value);)*
    };
    (@one $rung:ident $method:ident [$($autoref:tt)*] [$($generics:tt)*] $asked:ty => $answer:ty = $value:expr) => {
        impl<$($generics)*> $rung for $($autoref)* Classify<$asked> {
            type Answer = $answer;
            fn $method(&self) -> $answer {
                $value
            }
        }
    };
}

rung! { LeafOwn __go_leaf [&&]: [T: ?Sized + GoType] T => Found<Own<T>> = Found(PhantomData); }
rung! { LeafForeign __go_leaf [&]: [T: 'static] T => Found<Foreign<T>> = Found(PhantomData); }
rung! { LeafUnknown __go_leaf []: [T: ?Sized + 'static] T => Found<Unknown<T>> = Found(PhantomData); }

rung! { ErrorOwn __go_error [&&&]: [E: GoType] E => PhantomData<Own<E>> = PhantomData; }
rung! { ErrorFault __go_error [&&]: [E: Display + Into<BoxError> + 'static] E => PhantomData<Fault<E>> = PhantomData; }
rung! { ErrorShown __go_error [&]: [E: Display + 'static] E => PhantomData<Shown<E>> = PhantomData; }
rung! { ErrorForeign __go_error []: [E: 'static] E => PhantomData<Foreign<E>> = PhantomData; }

/// A form that needs no more questions.
type Settled<X> = Split<Fixed<X>, (), ()>;

rung! { ParamBorrowed __go_param [&&&]:
    [T: ?Sized + 'static] fn(&()) -> &T => Split<TakeRef, T, ()> = Split::NEW;
    [T: ?Sized + 'static] fn(&()) -> &mut T => Split<TakeMut, T, ()> = Split::NEW;
    [T: ?Sized + 'static] fn(&()) -> Option<&T> => Split<TakeOptionalRef, T, ()> = Split::NEW;
    [B: ?Sized + ToOwned + 'static] fn(&()) -> Cow<'_, B> => Split<TakeValue, Cow<'static, B>, ()> = Split::NEW;
    [] fn(&()) -> &[&str] => Split<TakeRef, [&'static str], ()> = Split::NEW;
    [] fn(&()) -> Vec<&str> => Split<TakeValue, Vec<&'static str>, ()> = Split::NEW;
    [] fn(&()) -> &[Any<'_>] => Split<TakeRef, [Any<'static>], ()> = Split::NEW;
    [] fn(&()) -> Vec<Any<'_>> => Split<TakeValue, Vec<Any<'static>>, ()> = Split::NEW;
    [] fn(&()) -> &Any<'_> => Split<TakeRef, Any<'static>, ()> = Split::NEW;
    [I: ?Sized + Interface] fn(&()) -> &Iface<'_, I> => Split<TakeRef, Iface<'static, I>, ()> = Split::NEW;
    [] fn(&()) -> Any<'_> => Settled<ByHolder<Own<Any<'static>>>> = Split::NEW;
    [I: ?Sized + Interface] fn(&()) -> Iface<'_, I> => Settled<ByHolder<Own<Iface<'static, I>>>> = Split::NEW;
}
rung! { ParamWrapped __go_param [&&]: [T: 'static] fn(&()) -> Option<T> => Split<TakeOptional, T, ()> = Split::NEW; }
rung! { ParamStatic __go_param [&]: [T: 'static] fn(&()) -> T => Split<TakeValue, T, ()> = Split::NEW; }
rung! { ParamUnknown __go_param []:
    [F: FnOnce(&'static ()) -> T, T: 'static] F => Settled<ByValue<Unknown<T>>> = Split::NEW;
}

/// Each borrowed result, alone and inside a `Result`.
macro_rules! borrowed_results {
    ($([$($generics:tt)*] $result:ty => $form:ty, $leaf:ty;)*) => {
        rung! { ResultBorrowed __go_result [&&&]: $(
            [$($generics)*] fn(&()) -> $result => Split<$form, $leaf, ()> = Split::NEW;
            [E: 'static, $($generics)*] fn(&()) -> Result<$result, E> => Split<Fallible<$form>, $leaf, E> = Split::NEW;
            [$($generics)*] fn(&()) -> Result<$result, &str> => Split<FallibleWithText<$form>, $leaf, ()> = Split::NEW;
        )*
            [T: 'static] fn(&()) -> Result<T, &str> => Split<FallibleWithText<Leaf>, T, ()> = Split::NEW;
        }
    };
}

type To<T> = RefTo<Own<T>>;

borrowed_results! {
    [T: ?Sized + 'static] &T => Ref, T;
    [T: ?Sized + 'static] &mut T => Mut, T;
    [T: ?Sized + 'static] Option<&T> => Optional<Ref>, T;
    [T: ?Sized + 'static] Option<&mut T> => Optional<Mut>, T;
    [T: ?Sized + 'static] Vec<&T> => Many<Ref>, T;
    [T: ?Sized + 'static] Option<Vec<&T>> => Optional<Many<Ref>>, T;
    [B: ?Sized + ToOwned + 'static] Cow<'_, B> => CowOf, Cow<'static, B>;
    [B: ?Sized + ToOwned + 'static] Option<Cow<'_, B>> => Optional<CowOf>, Cow<'static, B>;
    [] Any<'_> => Fixed<Lent<Own<Any<'static>>>>, ();
    [] Option<Any<'_>> => Optional<Fixed<Lent<Own<Any<'static>>>>>, ();
    [I: ?Sized + Interface] Iface<'_, I> => Fixed<Lent<Own<Iface<'static, I>>>>, ();
    [I: ?Sized + Interface] Option<Iface<'_, I>> => Optional<Fixed<Lent<Own<Iface<'static, I>>>>>, ();
    [A: ?Sized + GoType, B: ?Sized + GoType] (&A, &B) => Fixed<PairOf<To<A>, To<B>>>, ();
    [A: ?Sized + GoType, B: GoType] (&A, B) => Fixed<PairOf<To<A>, Own<B>>>, ();
    [A: GoType, B: ?Sized + GoType] (A, &B) => Fixed<PairOf<Own<A>, To<B>>>, ();
    [A: ?Sized + GoType, B: ?Sized + GoType] Option<(&A, &B)> => Optional<Fixed<PairOf<To<A>, To<B>>>>, ();
    [A: ?Sized + GoType, B: GoType] Option<(&A, B)> => Optional<Fixed<PairOf<To<A>, Own<B>>>>, ();
    [A: GoType, B: ?Sized + GoType] Option<(A, &B)> => Optional<Fixed<PairOf<Own<A>, To<B>>>>, ();
    [A: ?Sized + GoType, B: ?Sized + GoType] Vec<(&A, &B)> => Many<Fixed<PairOf<To<A>, To<B>>>>, ();
    [A: ?Sized + GoType, B: GoType] Vec<(&A, B)> => Many<Fixed<PairOf<To<A>, Own<B>>>>, ();
    [A: GoType, B: ?Sized + GoType] Vec<(A, &B)> => Many<Fixed<PairOf<Own<A>, To<B>>>>, ();
}

forms! { CowOf => Lent<D>; }

rung! { ResultWrapped __go_result [&&]:
    [T: 'static] fn(&()) -> Option<T> => Split<Optional<Leaf>, T, ()> = Split::NEW;
    [T: 'static, E: 'static] fn(&()) -> Result<T, E> => Split<Fallible<Leaf>, T, E> = Split::NEW;
}
rung! { ResultStatic __go_result [&]: [T: 'static] fn(&()) -> T => Split<Leaf, T, ()> = Split::NEW; }
rung! { ResultUnknown __go_result []: [F: FnOnce(&'static ()) -> T, T: 'static] F => Settled<Unknown<T>> = Split::NEW; }

/// The rungs, for generated code to import.
pub mod classifiers {
    pub use super::super::foreign::Lacks as _;
    pub use super::{
        ErrorFault as _, ErrorForeign as _, ErrorOwn as _, ErrorShown as _, LeafForeign as _,
        LeafOwn as _, LeafUnknown as _, ParamBorrowed as _, ParamStatic as _, ParamUnknown as _,
        ParamWrapped as _, ResultBorrowed as _, ResultStatic as _, ResultUnknown as _,
        ResultWrapped as _,
    };
}
