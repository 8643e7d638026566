//! Reading what may be null.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, Visitor};

use super::scalar::text_from_bytes;
use super::{MergeSeed, NewSeed, to_format_error};
use crate::Any;

impl MergeSeed<'_> {
    /// Clears an `Option`, or merges into its content.
    pub(super) fn merge_option<'de, D: Deserializer<'de>>(
        &mut self,
        input: D,
    ) -> Result<(), D::Error> {
        let NewSeed { plan, context } = self.seed;
        if plan.quotes_content && !context.is_strict && plan.elem().is_quoted_literal() {
            input.deserialize_option(QuotedOptionVisitor(self))
        } else {
            input.deserialize_option(OptionVisitor(self))
        }
    }

    fn set_none<E: Error>(&mut self) -> Result<(), E> {
        if self.target.is_nil() {
            Ok(())
        } else {
            to_format_error(self.target.set(Any::nil()))
        }
    }

    fn merge_some<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        if !self.target.is_nil() {
            return self.merge_content(input);
        }
        let seed = self.seed;
        if !seed.context.can_zero_in_place(seed.plan.elem()) {
            let some = seed.read_wrapped(input)?;
            return to_format_error(self.target.set(some));
        }
        let _scope = seed.context.enter_new_value();
        let read = self.merge_content(input);
        if read.is_err() {
            // No half-read `Some` is left behind.
            self.set_none()?;
        }
        read
    }
}

struct OptionVisitor<'m, 'a>(&'m mut MergeSeed<'a>);

impl<'de> Visitor<'de> for OptionVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.seed.expecting(f)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.0.set_none()
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.0.set_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        self.0.merge_some(input)
    }
}

/// Reads an `Option` with the option `string`. As in Go, `null` inside the string clears it too.
struct QuotedOptionVisitor<'m, 'a>(&'m mut MergeSeed<'a>);

impl<'de> Visitor<'de> for QuotedOptionVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} inside a string", self.0.seed.plan.elem().ty)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.0.set_none()
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.0.set_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_string(self)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if text == "null" {
            self.0.set_none()
        } else {
            self.0.merge_some(StrDeserializer::new(text))
        }
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<(), E> {
        let text = text_from_bytes(bytes, &self)?;
        self.visit_str(text)
    }
}

/// Reads a new value, or nil for null.
pub(in crate::serde) struct NullableSeed<'c>(pub(in crate::serde) NewSeed<'c>);

impl<'de> DeserializeSeed<'de> for NullableSeed<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        input.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for NullableSeed<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} or null", self.0.plan.ty)
    }

    fn visit_none<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_unit<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        self.0.deserialize(input)
    }
}
