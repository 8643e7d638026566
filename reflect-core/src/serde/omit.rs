//! What the options `omitempty` and `omitzero` leave out.

use std::cell::Cell;
use std::ffi::OsString;
use std::fmt::Error;
use std::time::Duration;

use serde::ser::{Impossible, Serialize, Serializer};

use super::plan::{is_unsized, newtype_field};
use super::tag_options::TagOptions;
use crate::{GoType, Kind, Method, Type, Value};

/// When a field is left out of the output.
pub(super) struct Omission {
    pub(super) if_empty: bool,
    pub(super) if_zero: bool,
    /// The type's own `is_zero`, which `omitzero` prefers, as in Go.
    own_is_zero: Option<Method>,
}

impl Omission {
    pub(super) fn new(ty: Type, options: &TagOptions) -> Self {
        let if_zero = options.has("omitzero");
        Self {
            if_empty: options.has("omitempty"),
            if_zero,
            own_is_zero: if if_zero { own_is_zero(ty) } else { None },
        }
    }

    /// Whether the field has either option.
    pub(super) fn is_possible(&self) -> bool {
        self.if_empty || self.if_zero
    }

    pub(super) fn applies_to(&self, value: Value<'_>) -> bool {
        (self.if_empty && is_empty(value.view())) || (self.if_zero && self.is_zero(value))
    }

    fn is_zero(&self, value: Value<'_>) -> bool {
        self.ask_own_is_zero(value.view())
            .unwrap_or_else(|| value.is_zero())
    }

    fn ask_own_is_zero(&self, mut value: Value<'_>) -> Option<bool> {
        let method = self.own_is_zero?;
        if nullable_target(value.ty()).is_some() {
            value = value.elem().ok()?;
        }
        method.call(value, []).ok()?.assert().ok()
    }
}

/// The content of an `Option` of a pointer or an interface. Such an `Option` stands for Go's
/// nullable pointer or interface, which has the methods of its target.
fn nullable_target(ty: Type) -> Option<Type> {
    if ty.kind() != Kind::Option || ty.underlying() != ty {
        return None;
    }
    ty.elem()
        .filter(|content| matches!(content.kind(), Kind::Pointer | Kind::Interface))
}

fn own_is_zero(ty: Type) -> Option<Method> {
    let receiver = nullable_target(ty).unwrap_or(ty);
    let method = receiver.method_by_name("is_zero")?;
    let is_predicate = method.params().len() == 0 && method.result() == Type::of::<bool>();
    is_predicate.then_some(method)
}

/// Whether `omitempty` would leave out the value's counterpart in Go.
fn is_empty(value: Value<'_>) -> bool {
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
    // Go's durations are integers, although serde does not write them as such.
    let duration = satisfies(value, Duration::is_zero);
    #[cfg(feature = "chrono")]
    let duration = duration || satisfies(value, chrono::TimeDelta::is_zero);
    #[cfg(feature = "time")]
    let duration = duration || satisfies(value, |span: &time::Duration| span.is_zero());
    #[cfg(feature = "jiff")]
    let duration = duration
        || satisfies(value, jiff::SignedDuration::is_zero)
        || satisfies(value, |span: &jiff::Span| span.is_zero());
    if duration {
        return true;
    }
    // serde writes an `OsString` as an enum, but its counterpart in Go is a string.
    if !ty.has_own_serde() || ty.underlying().owned() == Type::of::<OsString>() {
        return value
            .own_display()
            .is_some_and(|text| text.to_string().is_empty());
    }
    match written(value) {
        Written::Null => true,
        // A type that is null by default, such as `serde_json::Value`, is like Go's `any`, which is
        // kept when it holds 0.
        Written::Empty => !ty
            .zero()
            .is_ok_and(|zero| written(&zero.value()) == Written::Null),
        Written::Other => false,
    }
}

/// Whether the value is a `T` that passes the test, or a transparent type around one.
fn satisfies<T: GoType>(value: &Value<'_>, test: fn(&T) -> bool) -> bool {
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
    value.own_serialize(FirstWrite(&found));
    found.get()
}

/// A serializer that notes the first thing that is written, and stops there.
struct FirstWrite<'a>(&'a Cell<Written>);

macro_rules! note_first_write {
    ($($method:ident($($parameter:tt: $ty:ty),*) -> $ok:ty = $empty:expr;)*) => {$(
        fn $method(self, $($parameter: $ty),*) -> Result<$ok, Error> {
            self.0.set(if $empty { Written::Empty } else { Written::Other });
            Err(Error)
        }
    )*};
}

type NoCompound = Impossible<(), Error>;
type StaticStr = &'static str;

impl Serializer for FirstWrite<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = NoCompound;
    type SerializeTuple = NoCompound;
    type SerializeTupleStruct = NoCompound;
    type SerializeTupleVariant = NoCompound;
    type SerializeMap = NoCompound;
    type SerializeStruct = NoCompound;
    type SerializeStructVariant = NoCompound;

    note_first_write! {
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
        serialize_seq(len: Option<usize>) -> NoCompound = len == Some(0);
        serialize_map(len: Option<usize>) -> NoCompound = len == Some(0);
        serialize_tuple(len: usize) -> NoCompound = len == 0;
        serialize_unit_struct(_: StaticStr) -> () = false;
        serialize_tuple_struct(_: StaticStr, _: usize) -> NoCompound = false;
        serialize_struct(_: StaticStr, _: usize) -> NoCompound = false;
        serialize_unit_variant(_: StaticStr, _: u32, _: StaticStr) -> () = false;
        serialize_tuple_variant(_: StaticStr, _: u32, _: StaticStr, _: usize) -> NoCompound = false;
        serialize_struct_variant(_: StaticStr, _: u32, _: StaticStr, _: usize) -> NoCompound = false;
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
        _: StaticStr,
        content: &T,
    ) -> Result<(), Error> {
        content.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: StaticStr,
        _: u32,
        _: StaticStr,
        _: &T,
    ) -> Result<(), Error> {
        Ok(())
    }
}
