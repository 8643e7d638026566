//! What `omitempty` leaves out: whatever it leaves out of the type's counterpart in Go.

use std::cell::Cell;
use std::ffi::OsString;
use std::fmt::Error;
use std::time::Duration;

use serde::ser::{Impossible, Serialize, Serializer};

use super::plan::{is_unsized, newtype_field};
use crate::{GoType, Kind, Type, Value};

pub(super) fn is_empty(value: Value<'_>) -> bool {
    match value.kind() {
        Kind::Bool => matches!(value.bool(), Ok(false)),
        Kind::Char => matches!(value.char(), Ok('\0')),
        kind if kind.is_int() => matches!(value.int128(), Ok(0)),
        kind if kind.is_uint() => matches!(value.uint128(), Ok(0)),
        kind if kind.is_float() => value.float().is_ok_and(|x| x == 0.0),
        Kind::String | Kind::Array | Kind::Slice | Kind::Map | Kind::Set => {
            matches!(value.is_empty(), Ok(true))
        }
        Kind::Pointer if value.ty().elem().is_some_and(is_unsized) => is_empty(value.indirect()),
        Kind::Struct if newtype_field(value.ty()).is_some() => value.field(0).is_ok_and(is_empty),
        Kind::Opaque => is_empty_opaque(&value),
        _ => value.is_nil(),
    }
}

fn is_empty_opaque(value: &Value<'_>) -> bool {
    let ty = value.ty();
    // Go's durations are integers, and an `OsString` is a string, although serde writes neither as one.
    let duration = is(value, Duration::is_zero);
    #[cfg(feature = "chrono")]
    let duration = duration || is(value, chrono::TimeDelta::is_zero);
    #[cfg(feature = "jiff")]
    let duration = duration
        || is(value, jiff::SignedDuration::is_zero)
        || is(value, |span: &jiff::Span| span.is_zero());
    if duration {
        return true;
    }
    if !ty.has_own_serde() || ty.underlying().owned() == Type::of::<OsString>() {
        return value
            .own_display()
            .is_some_and(|text| text.to_string().is_empty());
    }
    match written(value) {
        Written::Null => true,
        // A type that is null by default, such as `serde_json::Value`, is an interface, and one that holds 0 is kept.
        Written::Empty => !ty
            .zero()
            .is_ok_and(|zero| written(&zero.value()) == Written::Null),
        Written::Other => false,
    }
}

/// Whether the value is a `T` that passes the test, or a transparent type around one.
fn is<T: GoType>(value: &Value<'_>, test: fn(&T) -> bool) -> bool {
    let ty = Type::of::<T>();
    match value.downcast_ref() {
        Some(own) => test(own),
        None => {
            value.ty().underlying() == ty
                && value
                    .convert(ty)
                    .is_ok_and(|own| own.downcast_ref().is_some_and(test))
        }
    }
}

/// What a type's own `Serialize` writes.
#[derive(Clone, Copy, PartialEq)]
enum Written {
    Null,
    /// `false`, 0, or a string or a container with nothing in it.
    Empty,
    Other,
}

fn written(value: &Value<'_>) -> Written {
    let found = Cell::new(Written::Other);
    value.own_serialize(Peek(&found));
    found.get()
}

/// Notes the first thing that is written, and stops there.
struct Peek<'a>(&'a Cell<Written>);

macro_rules! peek {
    ($($method:ident($($parameter:tt: $ty:ty),*) -> $ok:ty = $empty:expr;)*) => {$(
        fn $method(self, $($parameter: $ty),*) -> Result<$ok, Error> {
            self.0.set(if $empty { Written::Empty } else { Written::Other });
            Err(Error)
        }
    )*};
}

type Never = Impossible<(), Error>;
type Name = &'static str;

impl Serializer for Peek<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStruct = Never;
    type SerializeStructVariant = Never;

    peek! {
        serialize_bool(flag: bool) -> () = !flag;
        serialize_i8(n: i8) -> () = n == 0;
        serialize_i16(n: i16) -> () = n == 0;
        serialize_i32(n: i32) -> () = n == 0;
        serialize_i64(n: i64) -> () = n == 0;
        serialize_i128(n: i128) -> () = n == 0;
        serialize_u8(n: u8) -> () = n == 0;
        serialize_u16(n: u16) -> () = n == 0;
        serialize_u32(n: u32) -> () = n == 0;
        serialize_u64(n: u64) -> () = n == 0;
        serialize_u128(n: u128) -> () = n == 0;
        serialize_f32(x: f32) -> () = x == 0.0;
        serialize_f64(x: f64) -> () = x == 0.0;
        serialize_char(c: char) -> () = c == '\0';
        serialize_str(text: &str) -> () = text.is_empty();
        serialize_bytes(bytes: &[u8]) -> () = bytes.is_empty();
        serialize_seq(len: Option<usize>) -> Never = len == Some(0);
        serialize_map(len: Option<usize>) -> Never = len == Some(0);
        serialize_tuple(len: usize) -> Never = len == 0;
        serialize_unit_struct(_: Name) -> () = false;
        serialize_tuple_struct(_: Name, _: usize) -> Never = false;
        serialize_struct(_: Name, _: usize) -> Never = false;
        serialize_unit_variant(_: Name, _: u32, _: Name) -> () = false;
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Never = false;
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Never = false;
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.0.set(Written::Null);
        Ok(())
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.serialize_none()
    }

    fn serialize_some<T: ?Sized + Serialize>(self, _: &T) -> Result<(), Error> {
        Ok(())
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(
        self,
        _: Name,
        content: &T,
    ) -> Result<(), Error> {
        content.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: Name,
        _: u32,
        _: Name,
        _: &T,
    ) -> Result<(), Error> {
        Ok(())
    }
}
