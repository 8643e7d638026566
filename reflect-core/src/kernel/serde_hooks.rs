//! The serde implementations of types that show no structure.

use super::desc::Desc;
use super::hooks::{Probe, SerdeHooks};
use super::raw::{Ptr, Raw, entry};
use crate::base::transient::Transient;
use crate::{Any, Type, Value};

/// The result borrows the value.
pub type SerializeFn = unsafe fn(Raw, &mut dyn FnMut(&dyn erased_serde::Serialize));
/// Writes a value to uninitialised memory, on success only.
pub type DeserializeFn =
    unsafe fn(&mut dyn erased_serde::Deserializer<'static>, Ptr) -> Result<(), erased_serde::Error>;

#[allow(missing_docs)]
impl<T: serde::Serialize> Probe<T> {
    pub const SERIALIZE: Option<SerializeFn> =
        Some(entry!(|value, with| with(value.ptr.cast::<T>().as_ref())));
}

#[allow(missing_docs)]
impl<T: serde::Deserialize<'static>> Probe<T> {
    pub const DESERIALIZE: Option<DeserializeFn> =
        Some(entry!(
            |input, out| erased_serde::deserialize::<T>(input).map(|value| out.cast().write(value))
        ));
}

/// A layer that has one hook hides both of the layers inside it, whose form may be another.
fn hooks_of(layer: &'static Desc) -> Option<SerdeHooks> {
    Some(layer.extras().serde).filter(|hooks| hooks.is_some())
}

impl Type {
    /// Whether the type is one that serde should treat as it treats itself: a `#[go(serde)]` type, an opaque
    /// type, bytes or a complex number.
    pub fn has_own_serde(self) -> bool {
        self.desc()
            .layers()
            .any(|desc| desc.extras().serde.is_some())
    }

    /// Reads a value with the type's own `Deserialize`, if it is [such a type](Self::has_own_serde) and has one.
    pub fn own_deserialize<'de, D: serde::Deserializer<'de>>(
        self,
        input: D,
    ) -> Option<Result<Any<'static>, D::Error>> {
        let hook = self.desc().builder(hooks_of)?.1?;
        let mut input = <dyn erased_serde::Deserializer>::erase(Transient::new(input));
        // SAFETY: the hook is of a layer of this type, from which it may be built.
        Some(
            unsafe { Any::emplace(self.desc(), |out| hook(&mut input, out)) }
                .map_err(serde::de::Error::custom),
        )
    }
}

impl Value<'_> {
    /// Writes the value with its own `Serialize`, if its type is [such a type](Type::has_own_serde) and has one.
    pub fn own_serialize<S: serde::Serializer>(
        &self,
        output: S,
    ) -> Option<Result<S::Ok, S::Error>> {
        let hook = self.hook(hooks_of)?.0?;
        let (mut output, mut result) = (Some(output), None);
        let mut with = |value: &dyn erased_serde::Serialize| {
            result = output
                .take()
                .map(|output| erased_serde::serialize(value, output));
        };
        // SAFETY: the hook is of this value's type, and `hook` allows it to run.
        unsafe { hook(self.raw(), &mut with) };
        result
    }
}
