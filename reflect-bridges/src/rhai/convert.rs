//! Rhai's values as data, and back.

use gotype::{Error, ErrorKind, Result};
use rhai::{Array, Blob, Dynamic, INT, ImmutableString, Map};

use super::object::Reflected;
use crate::live::{Data, Guest};

impl Guest for Dynamic {
    fn from_data(data: Data<'_, Self>) -> Self {
        match data {
            Data::Nil => Self::UNIT,
            Data::Bool(flag) => Self::from_bool(flag),
            // A number that rhai's own integer cannot hold keeps a wider type.
            Data::Int(number) => {
                INT::try_from(number).map_or_else(|_| Self::from(number), Self::from)
            }
            Data::Uint(number) => match (INT::try_from(number), u64::try_from(number)) {
                (Ok(number), _) => Self::from(number),
                (_, Ok(number)) => Self::from(number),
                _ => Self::from(number),
            },
            Data::Float(number) => Self::from(number),
            Data::Char(character) => Self::from_char(character),
            Data::Text(text) => ImmutableString::from(&*text).into(),
            Data::List(elements) => Self::from_array(elements),
            Data::Map(entries) => {
                let with_text_key = |(key, value): (Self, Self)| {
                    let key =
                        reflected(&key).map_or_else(|| key.to_string(), |key| key.to_string());
                    (key.into(), value)
                };
                Self::from_map(entries.into_iter().map(with_text_key).collect())
            }
            Data::Object(object) => Self::from(Reflected::new(object)),
        }
    }

    fn to_data(&self) -> Result<Data<'_, Self>> {
        /// Returns the data of the first of these types that the value has.
        macro_rules! try_types {
            ($($($ty:ty),+ => $convert:expr;)*) => {$($(
                if let Some(value) = self.read_lock::<$ty>() {
                    return Ok($convert(<$ty>::clone(&value)));
                }
            )+)*};
        }
        if let Some(this) = reflected(self) {
            return Ok(Data::Object(this.object()?.clone()));
        }
        try_types! {
            ImmutableString => |text: ImmutableString| Data::Text(text.into_owned().into());
            i64, i32, i16, i8 => |number| Data::Int(i128::from(number));
            u64, u32, u16, u8 => |number| Data::Uint(u128::from(number));
            i128 => Data::Int;
            u128 => Data::Uint;
            f64 => Data::Float;
            f32 => |number| Data::Float(f64::from(number));
            bool => Data::Bool;
            char => Data::Char;
            () => |()| Data::Nil;
            Array => Data::List;
            Blob => |bytes: Blob| Data::List(bytes.into_iter().map(Self::from).collect());
            Map => |map: Map| {
                Data::Map(map.into_iter().map(|(key, value)| (key.as_str().into(), value)).collect())
            };
        }
        let message = format!("no Rust value stands for a script's `{}`", self.type_name());
        Err(Error::new(ErrorKind::TypeMismatch, message))
    }
}

pub(super) fn reflected(value: &Dynamic) -> Option<Reflected> {
    value.read_lock::<Reflected>().map(|this| this.clone())
}

/// Whether two values are the same data, in which objects are the very same objects.
pub(super) fn is_same(a: &Dynamic, b: &Dynamic) -> bool {
    if let (Some(a), Some(b)) = (reflected(a), reflected(b)) {
        return a.is_same_object(&b);
    }
    let (Ok(a), Ok(b)) = (a.to_data(), b.to_data()) else {
        return false;
    };
    match (a, b) {
        (Data::Nil, Data::Nil) => true,
        (Data::Bool(a), Data::Bool(b)) => a == b,
        (Data::Int(a), Data::Int(b)) => a == b,
        (Data::Uint(a), Data::Uint(b)) => a == b,
        (Data::Float(a), Data::Float(b)) => a.to_bits() == b.to_bits(),
        (Data::Char(a), Data::Char(b)) => a == b,
        (Data::Text(a), Data::Text(b)) => a == b,
        (Data::List(a), Data::List(b)) => {
            a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| is_same(a, b))
        }
        (Data::Map(a), Data::Map(b)) => {
            let is_same_entry = |(a, b): (&(Dynamic, Dynamic), &(Dynamic, Dynamic))| {
                is_same(&a.0, &b.0) && is_same(&a.1, &b.1)
            };
            a.len() == b.len() && a.iter().zip(&b).all(is_same_entry)
        }
        _ => false,
    }
}
