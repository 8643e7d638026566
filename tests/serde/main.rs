//! The feature `serde`, with JSON, TOML, CSV, CBOR, MessagePack and postcard.

mod calls;
mod defaults;
mod errors;
mod formats;
mod injection;
mod interop;
mod making;
mod merging;
mod own_serde;
mod round_trips;
mod sharing;
mod static_text;
mod strict;
mod tags;
mod variants;
mod wire;

use gotype::serde::{Decoder, Encode, decode, decode_into};
use gotype::{GoType, Type, value_of};

fn to_json<T: GoType>(value: &T) -> String {
    serde_json::to_string(&Encode::new(value_of(value), "json")).unwrap()
}

/// A message without the position that serde_json adds.
fn message(error: impl ToString) -> String {
    error
        .to_string()
        .split(" at line ")
        .next()
        .unwrap()
        .to_owned()
}

/// Lets a format's own entry point read a `T` through gotype.
struct Via<T>(T);

impl<'de, T: GoType> serde::Deserialize<'de> for Via<T> {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let read = decode(Type::of::<T>(), "json", input)?;
        Ok(Self(read.assert().unwrap()))
    }
}

fn encode<T: GoType>(value: &T) -> Encode<'_> {
    Encode::new(value_of(value), "json")
}

fn strictly<T: GoType>(json: &str) -> Result<T, String> {
    let decoder = Decoder::new("json").strict();
    let read = decoder.decode(Type::of::<T>(), &mut reader(json));
    read.map(|any| any.assert().unwrap()).map_err(message)
}

fn reader(text: &str) -> serde_json::Deserializer<serde_json::de::StrRead<'_>> {
    serde_json::Deserializer::from_str(text)
}

fn from_json<T: GoType>(text: &str) -> Result<T, String> {
    decode(Type::of::<T>(), "json", &mut reader(text))
        .map(|any| any.assert().unwrap())
        .map_err(message)
}

fn from_toml<T: GoType>(text: &str) -> Result<T, String> {
    let decoded = decode(
        Type::of::<T>(),
        "json",
        toml::Deserializer::parse(text).unwrap(),
    );
    decoded
        .map(|any| any.assert().unwrap())
        .map_err(|error| error.message().to_owned())
}

fn atomically<T: GoType>(target: &mut T, json: &str) -> Result<(), String> {
    Decoder::new("json")
        .decode_into_atomic(value_of(target), &mut reader(json))
        .map_err(message)
}

fn merge<T: GoType>(target: &mut T, text: &str) -> Result<(), String> {
    decode_into(value_of(target), "json", &mut reader(text)).map_err(message)
}

fn to_postcard<T: GoType>(value: &T) -> Vec<u8> {
    postcard::to_stdvec(&Encode::new(value_of(value), "json")).unwrap()
}

fn from_postcard<T: GoType>(bytes: &[u8]) -> T {
    let mut input = postcard::Deserializer::from_bytes(bytes);
    let decoded = decode(Type::of::<T>(), "json", &mut input)
        .unwrap()
        .assert()
        .unwrap();
    assert_eq!(input.finalize().unwrap(), [0u8; 0], "bytes were left over");
    decoded
}
