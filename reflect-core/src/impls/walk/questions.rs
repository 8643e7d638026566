//! Finding the traits of a leaf.
//!
//! One step answers a whole group of questions. The answers count down like a binary number from
//! "yes to all", so the first that are true name every trait of the group that the leaf has.

use core::marker::PhantomData;

use super::{Ask, Resume, Walk};
use crate::impls::prelude::*;
use crate::kernel::codegen::leaf::{With, traits};

/// The answer that the leaf has the trait `T`.
pub struct Yes<T>(PhantomData<T>);
/// No claim about the trait `T`.
pub struct No<T>(PhantomData<T>);

macro_rules! group {
    ($($name:ident),*) => { parts!($(Yes<traits::$name>),*) };
}

type ValueTraits = group!(Copy, Clone, Default, PartialEq);
// The second `FromStr` replaces the first, because it explains its errors.
type TextTraits = group!(BareFromStr, FromStr, Display, Debug);

/// What the leaves of an exported field are asked.
pub type Exported = parts!(
    ValueTraits,
    TextTraits,
    group!(Serialize, Deserialize, Error, Send, Sync)
);
/// Those of any other field are asked nothing, or deriving would publish their constructors.
pub type Unexported = parts!(());
/// Those of a parameter or a result.
pub type InSignature = parts!(
    ValueTraits,
    TextTraits,
    group!(Serialize, Deserialize, Error)
);

/// Adds a list of answers to the description `D`. The result is one only if they are true.
pub trait Answers<D> {
    type Description;
}

impl<D> Answers<D> for () {
    type Description = D;
}

impl<D, T, Rest: Answers<With<D, T>>> Answers<D> for (Yes<T>, Rest) {
    type Description = Rest::Description;
}

impl<D, T, Rest: Answers<D>> Answers<D> for (No<T>, Rest) {
    type Description = Rest::Description;
}

/// Gives the next list of answers to try.
pub trait CountDown {
    type Next;
}

impl<T, Rest> CountDown for (Yes<T>, Rest) {
    type Next = (No<T>, Rest);
}

impl<T, Rest: CountDown> CountDown for (No<T>, Rest) {
    type Next = (Yes<T>, Rest::Next);
}

/// Asks the first of a list of groups, or else leaves the leaf.
pub trait AskNext<D, K> {
    type Next;
}

impl<D, K: Resume<D>> AskNext<D, K> for () {
    type Next = K::Next;
}

impl<D, Group, Q, K> AskNext<D, K> for (Group, Q) {
    type Next = Walk<Ask<D, Group, Q, K>>;
}
