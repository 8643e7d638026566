//! The traits that `#[go_methods]` and `#[go_interface]` implement or ask for.

use std::marker::PhantomData;

use super::Probe;
use crate::kernel::model::*;

/// The methods of a generic type, which cannot be registered at link time.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is marked `#[go(methods)]`, but no `#[go_methods]` block applies to it",
    note = "add one generic `#[go_methods]` block whose bounds this type meets, or remove `#[go(methods)]`"
)]
pub trait Methods: ExpectsMethods {
    /// The block, whose owner is checked before use. The bound lets its signatures describe `Self`.
    fn block() -> &'static Block
    where
        Self: GoType;
}

/// A generic type marked `#[go(methods)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is generic, so its methods cannot be found at link time",
    note = "add `#[go(methods)]` to the type, beside `#[derive(GoType)]`"
)]
pub trait ExpectsMethods {}

/// The type of a `self` that can be called through a reference.
#[diagnostic::on_unimplemented(
    message = "this method consumes `self`, and `{Self}` is not `Copy`, so it cannot be reflected",
    note = "take `&self` or `&mut self`, or mark the method `#[go(skip)]`"
)]
pub trait CopiedReceiver {
    /// Makes the bound checked.
    const CHECK: MethodFlags = MethodFlags::NONE;
}

#[diagnostic::do_not_recommend]
impl<T: Copy> CopiedReceiver for T {}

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
