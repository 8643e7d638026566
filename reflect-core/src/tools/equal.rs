//! Go's `==`.

use crate::{Any, Error, ErrorKind, Kind, Result, Value, deep_equal};

impl Value<'_> {
    /// Go's `==`: values of different types are unequal, pointers are equal when they have one target, and structs,
    /// arrays and enums are compared part by part. Interfaces are compared by their content.
    ///
    /// # Errors
    /// `Uncomparable` if both have one type and it is not [comparable](crate::Type::comparable); `Unexported` for an
    /// opaque value that may not be looked at.
    #[doc(alias = "Equal", alias = "Comparable")]
    pub fn equal(&self, other: &Value<'_>) -> Result<bool> {
        let mut pending = Vec::new();
        let mut pair = Some((self.view(), other.view(), true));
        while let Some((a, b, dynamic)) = pair {
            if !step(a, b, dynamic, &mut pending)? {
                return Ok(false);
            }
            pair = pending.pop();
        }
        Ok(true)
    }
}

/// Two values, and whether their types are still to be checked.
type Pair<'v> = (Value<'v>, Value<'v>, bool);

/// Compares two values, but for their parts, which it leaves in `pending` with the first on top.
fn step<'v>(
    a: Value<'v>,
    b: Value<'v>,
    dynamic: bool,
    pending: &mut Vec<Pair<'v>>,
) -> Result<bool> {
    let held = |value: &Value<'_>| value.kind() == Kind::Interface && !value.is_nil();
    if held(&a) || held(&b) {
        let open = |value: Value<'v>| {
            if held(&value) {
                value.elem()
            } else {
                Ok(value)
            }
        };
        pending.push((open(a)?, open(b)?, true));
        return Ok(true);
    }
    let nil = |value: &Value<'_>| matches!(value.kind(), Kind::Interface | Kind::Invalid);
    if nil(&a) || nil(&b) || dynamic && a.ty() != b.ty() {
        return Ok(nil(&a) && nil(&b));
    }
    if dynamic && !a.ty().comparable() {
        let message = format!(
            "cannot compare two values of `{}` with `==`: the type is not comparable; use `deep_equal`",
            a.ty()
        );
        return Err(Error::new(ErrorKind::Uncomparable, message));
    }
    let first = pending.len();
    match a.kind() {
        Kind::Enum if a.variant()? != b.variant()? => return Ok(false),
        Kind::Struct | Kind::Tuple | Kind::Enum => {
            pending.extend(a.fields()?.zip(b.fields()?).map(|(a, b)| (a.1, b.1, false)))
        }
        Kind::Array => pending.extend(a.iter()?.zip(b.iter()?).map(|(a, b)| (a, b, false))),
        Kind::Option if a.is_nil() || b.is_nil() => return Ok(a.is_nil() && b.is_nil()),
        Kind::Option => pending.push((a.elem()?, b.elem()?, true)),
        Kind::Pointer => {
            let (a, b) = (a.elem()?, b.elem()?);
            return Ok(a.address() == b.address()
                && (a.ty().owned() == a.ty() || a.len().ok() == b.len().ok()));
        }
        Kind::Opaque => {
            let sealed = || {
                format!(
                    "cannot compare two values of `{}`: they lie in a field that is not exported",
                    a.ty()
                )
            };
            return a
                .own_eq(&b)
                .ok_or_else(|| Error::new(ErrorKind::Unexported, sealed()));
        }
        _ => return Ok(deep_equal(a, b)),
    }
    pending[first..].reverse();
    Ok(true)
}

impl Any<'_> {
    /// Go's `==` on interfaces; see [`Value::equal`]. Two nils are equal.
    pub fn equal(&self, other: &Any<'_>) -> Result<bool> {
        self.value().equal(&other.value())
    }
}
