//! What strict mode makes of a field that the input lacks.

use serde::de::value::Error;
use serde::de::{Deserializer, Error as _, Visitor};

use crate::serde::plan::Form;
use crate::serde::struct_plan::FieldPlan;
use crate::{Any, Type};

/// Whether strict mode lets a new value lack this field.
pub(in crate::serde) fn may_be_absent(field: &FieldPlan) -> bool {
    field.has_default || field.omission.is_possible() || none_of(field).is_some()
}

/// What assigns `None` to the field, if it is an `Option`.
pub(super) fn none_of(field: &FieldPlan) -> Option<Any<'static>> {
    match field.plan.form {
        Form::Option => Some(Any::nil()),
        Form::Weak => field.plan.ty.zero().ok(),
        // An opaque field may be an `Option` too, which only its `Deserialize` can tell.
        Form::Own => read_absent(field.plan.ty)?.ok(),
        _ => None,
    }
}

/// Gives no input to the type's own `Deserialize`, if it has one. Only an `Option` accepts that.
pub(in crate::serde) fn read_absent(ty: Type) -> Option<Result<Any<'static>, Error>> {
    ty.own_deserialize(NoInput)
}

/// Stands for an absent key, as it does in serde's derive.
struct NoInput;

impl<'de> Deserializer<'de> for NoInput {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("the key is absent"))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_none()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
