//! A deserializer that never lends its input, and so can serve any `T: Deserialize<'static>`.
//!
//! The compiler cannot be asked whether a type is `DeserializeOwned`: for one that holds a
//! `&'static str`, the question is itself an error. It can be asked for `Deserialize<'static>`.
//! Through this adapter such a `&'static str` fails when it is read, as it does from a stream.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

/// A source of input for `'de`, such as a deserializer, as a source for `'static`.
pub(crate) struct Transient<'de, S>(S, PhantomData<&'de ()>);

impl<S> Transient<'_, S> {
    pub(crate) fn new(source: S) -> Self {
        Self(source, PhantomData)
    }
}

/// A visitor or a seed for `'static`, as one for any lifetime.
struct Copying<V>(V);

macro_rules! forward_requests {
    ($($method:ident($($name:ident: $ty:ty),*))*) => {$(
        fn $method<V>(self, $($name: $ty,)* visitor: V) -> Result<V::Value, Self::Error>
        where
            V: Visitor<'static>,
        {
            self.0.$method($($name,)* Copying(visitor))
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'static> for Transient<'de, D> {
    type Error = D::Error;

    forward_requests! {
        deserialize_any() deserialize_ignored_any() deserialize_identifier() deserialize_bool()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_f32() deserialize_f64() deserialize_char() deserialize_str()
        deserialize_string() deserialize_bytes() deserialize_byte_buf() deserialize_option()
        deserialize_unit() deserialize_seq() deserialize_map()
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple(len: usize)
        deserialize_tuple_struct(name: &'static str, len: usize)
        deserialize_struct(name: &'static str, fields: Names)
        deserialize_enum(name: &'static str, variants: Names)
    }

    fn is_human_readable(&self) -> bool {
        self.0.is_human_readable()
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'static> for Transient<'de, A> {
    type Error = A::Error;

    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error>
    where
        S: DeserializeSeed<'static>,
    {
        self.0.next_element_seed(Copying(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        self.0.size_hint()
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'static> for Transient<'de, A> {
    type Error = A::Error;

    fn next_key_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error>
    where
        S: DeserializeSeed<'static>,
    {
        self.0.next_key_seed(Copying(seed))
    }

    fn next_value_seed<S>(&mut self, seed: S) -> Result<S::Value, A::Error>
    where
        S: DeserializeSeed<'static>,
    {
        self.0.next_value_seed(Copying(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        self.0.size_hint()
    }
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'static> for Transient<'de, A> {
    type Error = A::Error;
    type Variant = Transient<'de, A::Variant>;

    fn variant_seed<S>(self, seed: S) -> Result<(S::Value, Self::Variant), A::Error>
    where
        S: DeserializeSeed<'static>,
    {
        let (name, content) = self.0.variant_seed(Copying(seed))?;
        Ok((name, Transient::new(content)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'static> for Transient<'de, A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.0.unit_variant()
    }

    fn newtype_variant_seed<S>(self, seed: S) -> Result<S::Value, A::Error>
    where
        S: DeserializeSeed<'static>,
    {
        self.0.newtype_variant_seed(Copying(seed))
    }

    forward_requests! {
        tuple_variant(len: usize)
        struct_variant(fields: Names)
    }
}

impl<'de, S: DeserializeSeed<'static>> DeserializeSeed<'de> for Copying<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Transient::new(input))
    }
}

macro_rules! forward_values {
    ($($method:ident($($name:ident: $ty:ty)?))*) => {$(
        fn $method<E: Error>(self, $($name: $ty)?) -> Result<Self::Value, E> {
            self.0.$method($($name)?)
        }
    )*};
}

macro_rules! forward_sources {
    ($($method:ident: $source:ident;)*) => {$(
        fn $method<S: $source<'de>>(self, source: S) -> Result<Self::Value, S::Error> {
            self.0.$method(Transient::new(source))
        }
    )*};
}

// serde's own `visit_borrowed_str` and `visit_borrowed_bytes` call `visit_str` and `visit_bytes`.
impl<'de, V: Visitor<'static>> Visitor<'de> for Copying<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    forward_values! {
        visit_none() visit_unit() visit_bool(value: bool) visit_char(value: char)
        visit_i8(value: i8) visit_i16(value: i16) visit_i32(value: i32) visit_i64(value: i64)
        visit_u8(value: u8) visit_u16(value: u16) visit_u32(value: u32) visit_u64(value: u64)
        visit_i128(value: i128) visit_u128(value: u128) visit_f32(value: f32) visit_f64(value: f64)
        visit_str(value: &str) visit_string(value: String)
        visit_bytes(value: &[u8]) visit_byte_buf(value: Vec<u8>)
    }

    forward_sources! {
        visit_some: Deserializer;
        visit_newtype_struct: Deserializer;
        visit_seq: SeqAccess;
        visit_map: MapAccess;
        visit_enum: EnumAccess;
    }
}
