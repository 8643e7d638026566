//! Running a type's own `Serialize` and `Deserialize`.

use crate::base::transient::Transient;
use crate::{Any, Type, Value};

impl Type {
    /// Whether the type is one that serde should treat as it treats itself: a `#[go(serde)]` type, an
    /// opaque type, bytes or a complex number.
    pub fn has_own_serde(self) -> bool {
        self.desc()
            .layers()
            .any(|layer| layer.serde_hooks().is_some())
    }

    /// Reads a value with the type's own `Deserialize`, if it is [such a type](Self::has_own_serde) and
    /// has one.
    ///
    /// # Errors
    /// The format's error, if the input is not such a value.
    pub fn own_deserialize<'de, D: serde::Deserializer<'de>>(
        self,
        input: D,
    ) -> Option<Result<Any<'static>, D::Error>> {
        let mut input = <dyn erased_serde::Deserializer>::erase(Transient::new(input));
        let result = self.desc().deserialize(&mut input)?;
        Some(result.map_err(serde::de::Error::custom))
    }
}

/// # A type's own serde impls
impl Value<'_> {
    /// Writes the value with its own `Serialize`, if its type is [such a type](Type::has_own_serde) and
    /// has one.
    ///
    /// # Errors
    /// That of the type's `Serialize` or of the format.
    pub fn own_serialize<S: serde::Serializer>(
        &self,
        output: S,
    ) -> Option<Result<S::Ok, S::Error>> {
        let mut output = Some(output);
        let mut result = None;
        self.with_serialize(&mut |value| {
            result = output
                .take()
                .map(|output| erased_serde::serialize(value, output));
        });
        result
    }
}
