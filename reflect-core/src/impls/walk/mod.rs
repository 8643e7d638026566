//! Describing a type that need not be a `GoType`, so that only its foreign leaves are opaque.
//!
//! A macro cannot see through an alias, and generic code cannot ask whether a type lacks a trait.
//! Method resolution can, so generated code calls `__go_step` a fixed number of times on a [`Walk`],
//! in a closure that never runs. Only the types matter: each is a state of a machine.
//!
//! A state moves on by [`Step`] if that impl's bounds hold. If they do not, the compiler dereferences
//! the `Walk` and tries the state that [`Otherwise`] names. The last state is a [`Found`], which
//! steps to itself.
//!
//! Nothing here is trusted: whoever uses the result checks that it describes the right type.

#![allow(missing_docs, reason = "only generated code names these items")]

mod fields;
mod questions;

use core::marker::PhantomData;
use core::ops::Deref;

pub use self::fields::{NotGoType, StartsWalk, walk_field};
use self::questions::{Answers, AskNext, CountDown, InSignature};
pub use self::questions::{Exported, Unexported};
use super::objects::Dynamic;
use super::prelude::*;
use crate::kernel::codegen::Classify;
use crate::kernel::codegen::leaf::{Found, Unknown, With, traits};
use crate::kernel::model::Foreign;
use crate::kernel::ops::ObjectPointer;

/// A type that holds others, and is a [`Composite`] of their descriptions.
pub trait Container {
    /// The types that it holds, as `parts!(Own<A>, Own<B>)`. They need not be `GoType`s.
    type Parts;
}

impl<T> Container for [T] {
    type Parts = parts!(Own<T>);
}

/// A type that has some description, whatever it is.
pub trait Walkable {
    /// Its description if the steps run out before it.
    type Unvisited;
}

impl<T> Walkable for T {
    type Unvisited = Leaf<T>;
}

impl<T> Walkable for [T] {
    type Unvisited = Composed<[T], parts!(Leaf<T>)>;
}

/// A foreign type, before any of its traits has been found.
type Leaf<T> = With<Foreign<T>, traits::Underived>;

/// A walk in the state `S`.
pub struct Walk<S>(PhantomData<S>);

/// The move that a state makes if it can.
pub trait Step {
    /// A `Walk` or a `Found`.
    type Next;
}

/// The state that is tried if this one cannot move.
pub trait Otherwise {
    type Next;
}

/// The best description that a walk has, wherever it stands.
pub trait Finish {
    type Description;
}

impl<S: Step> Walk<S> {
    pub fn __go_step(&self) -> S::Next {
        unreachable!()
    }
}

impl<S: Otherwise> Deref for Walk<S> {
    type Target = Walk<S::Next>;

    fn deref(&self) -> &Self::Target {
        &Walk(PhantomData)
    }
}

impl<S> Walk<S>
where
    Self: Finish,
{
    pub fn __go_end(&self) -> Found<<Self as Finish>::Description> {
        unreachable!()
    }
}

impl<D> Found<D> {
    pub fn __go_step(self) -> Self {
        self
    }

    pub fn __go_end(self) -> Self {
        self
    }
}

impl<D> Finish for Found<D> {
    type Description = D;
}

// The states. `Q` is what each leaf is asked, and `K` is what waits for the description.

/// At a whole parameter, result or part of a view. It has few fallbacks, since the compiler lists them all even for a `GoType`.
pub struct Start<T: ?Sized, Q>(PhantomData<(Q, T)>);
/// At a whole type that is not a `GoType`.
pub struct StartForeign<T: ?Sized, Q>(PhantomData<(Q, T)>);
/// At a whole type that has no size and is no slice.
pub struct StartUnsized<T: ?Sized>(PhantomData<T>);
/// At a part of a container.
pub struct At<T: ?Sized, Q, K>(PhantomData<(Q, K, T)>);
/// At a type that is not a `GoType`, but may be a container.
pub struct Enter<T: ?Sized, Q, K>(PhantomData<(Q, K, T)>);
/// At a type that is no container, but may be a pointer to a trait object.
pub struct AtObject<T, Q, K>(PhantomData<(Q, K, T)>);
/// At a leaf that `D` describes so far, trying the answers `A` to one group of questions.
pub struct Ask<D, A, Q, K>(PhantomData<(D, A, Q, K)>);

impl<T: ?Sized + GoType, Q> Step for Start<T, Q> {
    type Next = Found<Own<T>>;
}

impl<T: ?Sized, Q> Otherwise for Start<T, Q> {
    type Next = StartForeign<T, Q>;
}

impl<T: ?Sized + Walkable, Q> Step for StartForeign<T, Q> {
    type Next = Walk<Enter<T, Q, Root>>;
}

impl<T: ?Sized, Q> Otherwise for StartForeign<T, Q> {
    type Next = StartUnsized<T>;
}

impl<T: ?Sized> Step for StartUnsized<T> {
    type Next = Found<Unknown<T>>;
}

impl<T: ?Sized + GoType, Q, K: Resume<Own<T>>> Step for At<T, Q, K> {
    type Next = K::Next;
}

impl<T: ?Sized, Q, K> Otherwise for At<T, Q, K> {
    type Next = Enter<T, Q, K>;
}

impl<T: ?Sized + Container<Parts: Visit<Q, Inside<T, K>>>, Q, K> Step for Enter<T, Q, K> {
    type Next = <T::Parts as Visit<Q, Inside<T, K>>>::Next;
}

impl<T, Q, K> Otherwise for Enter<T, Q, K> {
    type Next = AtObject<T, Q, K>;
}

impl<T: ObjectPointer, Q, K: Resume<Composed<T, Dynamic>>> Step for AtObject<T, Q, K> {
    type Next = K::Next;
}

impl<T, Group, Q, K> Otherwise for AtObject<T, (Group, Q), K> {
    type Next = Ask<Leaf<T>, Group, Q, K>;
}

impl<D, A: Answers<D, Description: Describe>, Q: AskNext<A::Description, K>, K> Step
    for Ask<D, A, Q, K>
{
    type Next = Q::Next;
}

impl<D, A: CountDown, Q, K> Otherwise for Ask<D, A, Q, K> {
    type Next = Ask<D, A::Next, Q, K>;
}

impl<T: ?Sized + Walkable, Q, K: Resume<T::Unvisited, Next: Finish>> Finish for Walk<At<T, Q, K>> {
    type Description = <K::Next as Finish>::Description;
}

impl<T: ?Sized + Walkable, Q, K: Resume<T::Unvisited, Next: Finish>> Finish
    for Walk<Enter<T, Q, K>>
{
    type Description = <K::Next as Finish>::Description;
}

impl<D, A, Q, K: Resume<D, Next: Finish>> Finish for Walk<Ask<D, A, Q, K>> {
    type Description = <K::Next as Finish>::Description;
}

// What waits for a description.

/// Takes the description, or the list of descriptions, that the walk has just found.
pub trait Resume<D> {
    type Next;
}

/// Waits for the whole type.
pub struct Root;
/// Waits for all the parts of the container `C`.
pub struct Inside<C: ?Sized, K>(PhantomData<(K, C)>);
/// Waits for one part, and then visits the `Rest`.
pub struct Before<Rest, Q, K>(PhantomData<(Rest, Q, K)>);
/// Waits for the parts that follow the one which `D` describes.
pub struct After<D, K>(PhantomData<(D, K)>);

impl<D> Resume<D> for Root {
    type Next = Found<D>;
}

impl<P, C: ?Sized, K: Resume<Composed<C, P>>> Resume<P> for Inside<C, K> {
    type Next = K::Next;
}

impl<D, Rest: Visit<Q, After<D, K>>, Q, K> Resume<D> for Before<Rest, Q, K> {
    type Next = Rest::Next;
}

impl<P, D, K: Resume<(D, P)>> Resume<P> for After<D, K> {
    type Next = K::Next;
}

/// Goes to the first of a list of parts. A `Box<dyn Trait>` has no such move, and so is a leaf.
pub trait Visit<Q, K> {
    type Next;
}

impl<Q, K: Resume<()>> Visit<Q, K> for () {
    type Next = K::Next;
}

impl<T: ?Sized + Walkable, Rest, Q, K> Visit<Q, K> for (Own<T>, Rest) {
    type Next = Walk<At<T, Q, Before<Rest, Q, K>>>;
}

// Where a walk over a parameter or a result begins.

impl<T: ?Sized> Classify<T> {
    pub fn __go_walk(&self) -> Walk<Start<T, InSignature>> {
        Walk(PhantomData)
    }

    /// Also finds `Send` and `Sync`, for an argument that an async call may have to keep.
    pub fn __go_walk_kept(&self) -> Walk<Start<T, Exported>> {
        Walk(PhantomData)
    }
}

impl<T> Found<Foreign<T>> {
    /// Finds only the traits of a type that is to be opaque as a whole.
    pub fn __go_walk(self) -> Walk<Ask<Foreign<T>, (), InSignature, Root>> {
        Walk(PhantomData)
    }
}

impl<T: ?Sized> Found<Unknown<T>> {
    /// One that has no size cannot be opaque, and stays as it is.
    pub fn __go_walk(self) -> Self {
        self
    }
}
