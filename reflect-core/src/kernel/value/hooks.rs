//! Running a type's own `PartialEq`, `Display` and `Debug`.

use std::fmt;

use super::Value;
use crate::kernel::bits::POINTER;
use crate::kernel::desc::Desc;
use crate::kernel::hooks::FormatFn;
use crate::kernel::properties::is_inert;

/// Invariant: the hook is of the value's type, and may run on it.
struct Formatted<'v>(Value<'v>, FormatFn);

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: by the invariant.
        unsafe { (self.1)(self.0.raw(), f) }
    }
}

impl fmt::Debug for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Value<'_> {
    /// Whether a user's code may be run on the value: safety rule 6.
    pub(super) fn allows_hooks(&self) -> bool {
        self.can_interface() || is_inert(self.desc)
    }

    /// A hook of this value's type, or of the field that a transparent type wraps, if it may run.
    pub(in crate::kernel) fn hook<H>(
        &self,
        hook: impl FnMut(&'static Desc) -> Option<H>,
    ) -> Option<H> {
        self.desc
            .layers()
            .find_map(hook)
            .filter(|_| !self.bits.any(POINTER) && self.allows_hooks())
    }

    /// Compares two values of one type with its own `PartialEq`.
    ///
    /// That is known for opaque types, and for derived types that hide something from reflection. As with all the
    /// `own_` methods, it is not run behind an unexported field, unless the type surely holds no cell.
    pub fn own_eq(&self, other: &Value<'_>) -> Option<bool> {
        // Two descriptors of one opaque type may differ in what they know of it.
        let hook = self
            .hook(|desc| desc.hooks.eq)
            .or_else(|| other.hook(|desc| desc.hooks.eq))?;
        let may_run = |value: &Value<'_>| !value.bits.any(POINTER) && value.allows_hooks();
        let alike = self.desc.same(other.desc) && may_run(self) && may_run(other);
        // SAFETY: the hook is of both values' type, and may run on both.
        alike.then(|| unsafe { hook(self.raw(), other.raw()) })
    }

    /// The value as its own `Display` prints it, if its type is opaque or derived and has one.
    pub fn own_display(&self) -> Option<impl fmt::Display> {
        self.hook(|desc| desc.hooks.display)
            .map(|hook| Formatted(self.view(), hook))
    }

    /// The value as its own `Debug` prints it, if its type is opaque and has one.
    pub fn own_debug(&self) -> Option<impl fmt::Debug> {
        self.hook(|desc| desc.extras().debug)
            .map(|hook| Formatted(self.view(), hook))
    }
}
