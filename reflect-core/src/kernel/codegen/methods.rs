//! The traits that `#[go_interface]` implements or asks for.

use core::marker::PhantomData;

use super::Probe;
use crate::kernel::model::*;

/// The `dyn` type of an interface whose trait `T` implements.
///
/// # Safety
/// The owner of every block in `METHODS` is `T`.
pub unsafe trait ImplementedBy<T> {
    /// The trait's methods, as `T` implements them.
    const METHODS: &'static MethodTree;
}

/// Asks `Probe` whether `P`, the `dyn` type of a supertrait, is an interface that `T` implements.
pub struct Supertrait<P: ?Sized, T>(PhantomData<P>, PhantomData<T>);

impl<P: ?Sized + ImplementedBy<T>, T> Probe<Supertrait<P, T>> {
    /// The supertrait's methods, as `T` implements them.
    pub const METHODS: Option<&'static MethodTree> = Some(P::METHODS);
}
