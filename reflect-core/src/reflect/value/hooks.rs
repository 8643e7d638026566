//! A type's own `PartialEq`, `Display` and `Debug`.

use core::fmt;

use crate::Value;

/// Shows as `Debug` what a hook writes.
struct AsDebug<T>(T);

impl<T: fmt::Display> fmt::Debug for AsDebug<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// # A type's own traits
///
/// None of these runs behind an unexported field, unless the type is `Sync` and surely holds no cell.
impl Value<'_> {
    /// Compares two values of one type with its own `PartialEq`.
    ///
    /// That is known for opaque types, and for derived types that hide something from reflection.
    #[must_use]
    pub fn own_eq(&self, other: &Value<'_>) -> Option<bool> {
        self.run_eq(other)
    }

    /// The value as its own `Display` prints it, if its type is opaque or derived and has one.
    pub fn own_display(&self) -> Option<impl fmt::Display> {
        self.run_display()
    }

    /// The value as its own `Debug` prints it, if its type is opaque and has one.
    pub fn own_debug(&self) -> Option<impl fmt::Debug> {
        self.run_debug().map(AsDebug)
    }
}
