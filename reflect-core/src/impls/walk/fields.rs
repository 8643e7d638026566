//! Where a walk over a field's type begins and ends.
//!
//! Most fields are `GoType`s, and must cost the compiler little. So the first call tells those
//! apart with no `Walk`, and the steps that follow are then calls on a type with no parameters.

use core::marker::PhantomData;

use super::questions::{Exported, Unexported};
use super::{Enter, Finish, Leaf, Root, Walk};
use crate::impls::prelude::*;
use crate::kernel::codegen::Probe;
use crate::kernel::model::Desc;

/// A field of type `T`, before the first step.
pub struct Field<T>(PhantomData<T>);

/// The state of a walk over a `GoType`, which has nothing to find.
pub struct Reflected;

impl<T: GoType> Field<T> {
    pub fn __go_exported(self) -> Reflected {
        Reflected
    }

    pub fn __go_unexported(self) -> Reflected {
        Reflected
    }
}

/// The first step at any other type. The inherent methods shadow these.
pub trait StartsWalk<T>: Sized {
    fn __go_exported(self) -> Walk<Enter<T, Exported, Root>> {
        Walk(PhantomData)
    }

    fn __go_unexported(self) -> Walk<Enter<T, Unexported, Root>> {
        Walk(PhantomData)
    }
}

impl<T> StartsWalk<T> for Field<T> {}

impl Reflected {
    pub fn __go_step(self) -> Self {
        self
    }
}

/// A state in which a walk over `T` may end.
pub trait End<T> {
    const DESC: &'static Desc;
}

impl<T: GoType> End<T> for Reflected {
    const DESC: &'static Desc = T::__TYPE_DESC;
}

impl<T, S: Finish<Description: Describe<Of = T>>> End<T> for S {
    const DESC: &'static Desc = S::Description::DESC;
}

/// The descriptor of a field of type `T`. The function takes the steps, and is never called.
pub const fn walk_field<T, S: End<T>>(_: fn(Field<T>) -> S) -> &'static Desc {
    S::DESC
}

/// The answers of `Probe` for a type that is not a `GoType`.
pub trait NotGoType {
    /// The descriptor of a field that is spelled as a built-in type is, and so is not walked.
    const FIELD: &'static Desc;
    const IS_GO_TYPE: bool = false;
}

impl<T: 'static> NotGoType for Probe<T> {
    const FIELD: &'static Desc = Leaf::<T>::DESC;
}

impl<T: GoType> Probe<T> {
    pub const FIELD: &'static Desc = T::__TYPE_DESC;
    pub const IS_GO_TYPE: bool = true;
}
