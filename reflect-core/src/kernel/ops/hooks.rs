//! Running a type's own `PartialEq`, `Display`, `Debug`, `FromStr` and serde implementations.

use core::fmt;

use crate::kernel::model::*;

/// Invariant: the hook is of the value's type, and may run on it.
pub struct Formatted<'a>(SharedWide<'a>, FormatFn);

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: by the invariant.
        unsafe { (self.1)(self.0, f) }
    }
}

impl Value<'_> {
    /// Whether a user's code may be run on the value: safety rule 6.
    fn allows_hooks(&self) -> bool {
        !self.access.has(ValueFlags::POINTER) && (self.can_interface() || self.desc.is_inert())
    }

    /// A hook of this value's type, or of the field that a transparent type wraps, if it may run.
    fn hook<H>(&self, select: impl FnMut(&'static Desc) -> Option<H>) -> Option<H> {
        self.desc
            .layers()
            .find_map(select)
            .filter(|_| self.allows_hooks())
    }

    pub(crate) fn run_eq(&self, other: &Value<'_>) -> Option<bool> {
        // Two descriptors of one opaque type may differ in what they know of it.
        let select = |layer: &Desc| layer.eq_hook();
        let eq = self.hook(select).or_else(|| other.hook(select))?;
        let may_run = self.desc.same(other.desc) && self.allows_hooks() && other.allows_hooks();
        // SAFETY: the hook is of both values' type.
        may_run.then(|| unsafe { eq(self.shared_wide(), other.shared_wide()) })
    }

    pub(crate) fn run_display(&self) -> Option<Formatted<'_>> {
        Some(Formatted(
            self.shared_wide(),
            self.hook(|layer| layer.hooks().display)?,
        ))
    }

    pub(crate) fn run_debug(&self) -> Option<Formatted<'_>> {
        Some(Formatted(
            self.shared_wide(),
            self.hook(|layer| layer.extra().debug)?,
        ))
    }

    #[cfg(feature = "serde")]
    pub(crate) fn with_serialize(&self, with: SerializeWith<'_>) -> Option<()> {
        let hook = self.hook(Desc::serde_hooks)?.0?;
        // SAFETY: the hook is of this value's type.
        unsafe { hook(self.shared_wide(), with) };
        Some(())
    }
}

impl Desc {
    /// A hook that makes values of this type: its own, or that of a field from which it may be built.
    pub(crate) fn making_hook<H>(
        &'static self,
        select: impl FnMut(&'static Desc) -> Option<H>,
    ) -> Option<H> {
        let layers = match self.has(TypeFlags::SEALED) {
            _ if self.has(TypeFlags::UNSTORABLE) => 0,
            true => 1,
            false => usize::MAX,
        };
        self.layers().take(layers).find_map(select)
    }

    /// Runs the type's `FromStr`, if it has one.
    pub(crate) fn parse(&'static self, text: &str) -> Option<Result<Any<'static>, String>> {
        let hook = self.making_hook(|layer| layer.hooks().parse)?;
        // SAFETY: the hook is of a layer of this type, and all layers have one layout.
        let fill = |out: Uninit<'_>| unsafe { hook(text, out) };
        // SAFETY: the type is sized, and may be built from that layer.
        Some(unsafe { Any::emplace(self, fill) })
    }

    /// The serde hooks, if there is either. One then hides both of an inner layer's.
    #[cfg(feature = "serde")]
    pub(crate) fn serde_hooks(&'static self) -> Option<SerdeHooks> {
        Some(self.extra().serde).filter(|hooks| hooks.0.is_some() || hooks.1.is_some())
    }

    /// Runs the type's `Deserialize`, if it has one.
    #[cfg(feature = "serde")]
    pub(crate) fn deserialize(
        &'static self,
        input: &mut dyn erased_serde::Deserializer<'static>,
    ) -> Option<erased_serde::Result<Any<'static>>> {
        let hook = self.making_hook(Desc::serde_hooks)?.1?;
        // SAFETY: the hook is of a layer of this type, and all layers have one layout.
        let fill = |out: Uninit<'_>| unsafe { hook(input, out) };
        // SAFETY: the type is sized, and may be built from that layer.
        Some(unsafe { Any::emplace(self, fill) })
    }
}
