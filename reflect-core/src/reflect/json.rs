//! What may be assigned to a `serde_json::Value`, as to Go's `any`.

use serde_json::{Map, Number, Value as Json};

use crate::base::prelude::*;
use crate::{GoType, Kind, Type, Value};

/// Whether a JSON value can hold a value of this type.
pub(crate) fn accepts(ty: Type) -> bool {
    let kind = ty.kind();
    if matches!(kind, Kind::Bool | Kind::String) || kind.is_integer() || kind.is_float() {
        // A named type would lose its name.
        return ty.underlying() == ty;
    }
    is::<Number>(ty) || is::<Vec<Json>>(ty) || is::<Map<String, Json>>(ty)
}

/// The JSON value with this content. A number that JSON has no form for, such as NaN, has none.
pub(crate) fn holding(content: &Value<'_>) -> Option<Json> {
    let kind = content.kind();
    Some(match kind {
        Kind::Invalid => Json::Null,
        _ if !accepts(content.ty()) => return None,
        Kind::Bool => content.bool().ok()?.into(),
        Kind::String => content.str().ok()?.into(),
        _ if kind.is_int() => Number::from_i128(content.int128().ok()?)?.into(),
        _ if kind.is_uint() => Number::from_u128(content.uint128().ok()?)?.into(),
        _ if kind.is_float() => Number::from_f64(content.float().ok()?)?.into(),
        _ => copy::<Number>(content)
            .or_else(|| copy::<Vec<Json>>(content))
            .or_else(|| copy::<Map<String, Json>>(content))?,
    })
}

fn is<T: GoType>(ty: Type) -> bool {
    ty == Type::of::<T>()
}

fn copy<T: Clone + Into<Json> + 'static>(content: &Value<'_>) -> Option<Json> {
    Some(content.downcast_ref::<T>()?.clone().into())
}
