//! The links of a handle's way, and following one.

use std::fmt;

use crate::base::limits::clip;
use crate::base::suggest::hint;
use crate::tools::path::step;
use crate::{Any, Error, ErrorKind, Kind, Method, Result, Step, SyncAny, Type, Value, Variant};

/// How a handle gets from one part to the next.
pub(super) enum Link {
    Step(Step<'static>),
    /// A key that is not text.
    Key(SyncAny),
    /// The content of an `Option`, an interface or a pointer.
    Elem,
    Getter(Getter),
}

/// A method that returns a reference, and what to call it with.
pub(super) struct Getter {
    pub(super) name: String,
    pub(super) arguments: Vec<SyncAny>,
}

/// As in a path, which has no form for a getter.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => write!(f, "{step}"),
            Self::Key(key) => write!(f, "{}", step::to_entry(&key.value())),
            Self::Elem => Ok(()),
            Self::Getter(getter) if getter.arguments.is_empty() => write!(f, ".{}()", getter.name),
            Self::Getter(getter) => write!(f, ".{}(..)", getter.name),
        }
    }
}

/// The exported part that a step names.
pub(super) fn exported_part<'v>(value: Value<'v>, step: &Step<'_>) -> Result<Value<'v>> {
    let ty = value.ty();
    let variant = match value.kind() {
        Kind::Enum => Some(value.variant()?),
        _ => None,
    };
    let has_fields = matches!(value.kind(), Kind::Struct | Kind::Tuple | Kind::Enum);
    let name = match step {
        Step::Field(name) | Step::Key(name) => name,
        // Only a tuple takes an index for a field, and all of its fields are exported.
        Step::Index(_) => return step::part(value, step),
    };
    match step::part(value, step) {
        Ok(part) if part.can_interface() => Ok(part),
        Ok(_) => {
            let message = format!("the field `{}` of `{ty}` is not exported", clip(name));
            Err(Error::new(ErrorKind::Unexported, message))
        }
        Err(cause) if has_fields && cause.kind() == ErrorKind::NotFound => {
            Err(no_field(ty, variant, name))
        }
        Err(cause) => Err(cause),
    }
}

/// Unlike the error of `field_by_name`, this suggests no unexported field.
#[cold]
fn no_field(ty: Type, variant: Option<Variant>, name: &str) -> Error {
    let (owner, fields): (String, Vec<_>) = match variant {
        Some(variant) => (format!("{variant:?}"), variant.fields().collect()),
        None => (ty.to_string(), ty.visible_fields().collect()),
    };
    let exported = fields.iter().filter(|field| field.is_exported());
    let hint = hint(name, exported.map(|field| field.name()));
    let message = format!("`{owner}` has no field `{}`{hint}", clip(name));
    Error::new(ErrorKind::NotFound, message)
}

/// The value for a key, which is coerced to the type of the map's keys.
pub(super) fn entry<'v>(map: Value<'v>, key: &SyncAny) -> Result<Value<'v>> {
    match map.ty().key() {
        Some(ty) if ty != key.value().ty() => map.map_index(key.value().coerce(ty)?),
        _ => map.map_index(key.view()),
    }
}

/// The method of this name that a type has when it is addressable.
pub(super) fn find_method(ty: Type, name: &str) -> Option<Method> {
    ty.pointer_to().method_by_name(name)
}

/// The method of this name, or else the reason why the receiver has none.
pub(super) fn method(receiver: &Value<'_>, name: &str) -> Result<Method> {
    if let Some(method) = find_method(receiver.ty(), name) {
        return Ok(method);
    }
    receiver.view().method_by_name(name)?;
    let message = format!("`{}` has no method `{}`", receiver.ty(), clip(name));
    Err(Error::new(ErrorKind::NotFound, message))
}

/// Calls a method. What a redacted value returns is redacted too.
pub(super) fn call<'v>(
    receiver: Value<'v>,
    name: &str,
    arguments: Vec<Any<'v>>,
) -> Result<Any<'v>> {
    let is_redacted = receiver.is_redacted();
    let result = receiver.call_method(name, arguments)?;
    Ok(if is_redacted {
        result.into_redacted()
    } else {
        result
    })
}

impl Getter {
    /// Refuses a method that is no getter, before it can have any effect.
    pub(super) fn check(method: &Method) -> Result<()> {
        if method.returns_reference() {
            return Ok(());
        }
        let message = format!(
            "`{method}` does not return a reference, so a write to its result would be lost; \
             use `call`"
        );
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    /// Calls the getter, and takes what it returns out of any `Result`.
    pub(super) fn call<'v>(&'v self, receiver: Value<'v>) -> Result<Any<'v>> {
        let is_redacted = receiver.is_redacted();
        let arguments = self.arguments.iter().map(SyncAny::view).collect();
        let result = call(receiver, &self.name, arguments)?;
        result.into_result().map_err(|failure| {
            let mut message = format!("`{}` returned an error", self.name);
            if !is_redacted {
                message += &format!(": {}", clip(&failure.to_string()));
            }
            Error::new(ErrorKind::NotFound, message)
        })
    }
}
