//! A call that never runs, in which the compiler checks a method's lifetimes against its description.
//!
//! A descriptor's function pointer has `'static` for every lifetime, so it alone would accept a method whose lifetimes
//! are related in a way that its tokens do not show.

use std::marker::PhantomData;

/// A lifetime that can be neither shortened nor lengthened. `F` below is a question, as in the ladder.
#[derive(Clone, Copy)]
pub struct Trial<'t>(PhantomData<fn(&'t ()) -> &'t ()>);

impl<'t> Trial<'t> {
    /// An argument whose borrows last just this long.
    pub fn make<F: FnOnce(&'t ()) -> T, T>(self) -> T {
        unreachable!()
    }

    /// Takes a result whose borrows last at least this long.
    pub fn keep<F: FnOnce(&'t ()) -> T, T>(self, _: T) {}
}
