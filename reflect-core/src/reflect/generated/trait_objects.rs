//! Passing an argument to a parameter of type `&dyn Trait`.

use core::fmt::{Debug, Display};

use crate::base::prelude::*;

/// A reference that can become `Object`, a reference to a trait object. `#[go_interface]` implements
/// this for its `Iface`.
pub trait Coerce<Object> {
    /// The same reference, as a trait object.
    fn coerce(self) -> Object;
}

impl<'a> Coerce<&'a dyn Display> for &'a String {
    fn coerce(self) -> &'a dyn Display {
        self
    }
}

/// The `dyn` type of a trait that an `Iface` has, if at all, whatever it borrows.
///
/// The compiler ignores lifetimes when it chooses an impl. Without this bound it would choose one that
/// needs `'static`, and then fail the build.
pub trait ForAnyLifetime {}

impl ForAnyLifetime for dyn Send {}
impl ForAnyLifetime for dyn Sync {}
impl ForAnyLifetime for dyn Unpin {}
impl ForAnyLifetime for dyn Debug {}
