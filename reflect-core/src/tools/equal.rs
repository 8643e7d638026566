//! Go's `==`.

use super::place::Place;
use crate::base::prelude::*;
use crate::{Any, Error, ErrorKind, Kind, Result, Type, Value, deep_equal};

/// # Equality
impl Value<'_> {
    /// Go's `==`: values of different types are unequal, pointers are equal when they have one
    /// target, and structs, arrays and enums are compared part by part. Interfaces are compared by
    /// their content.
    ///
    /// ```
    /// use gotype::value_of;
    ///
    /// assert!(value_of(&(1u8, "a")).equal(&value_of(&(1u8, "a")))?);
    /// assert!(value_of(&vec![1u8]).equal(&value_of(&vec![1u8])).is_err()); // use `deep_equal`
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Uncomparable` if both have one type and it is not [comparable](crate::Type::comparable);
    /// `Unexported` for an opaque value that may not be looked at.
    #[doc(alias = "Equal", alias = "Comparable")]
    pub fn equal(&self, other: &Value<'_>) -> Result<bool> {
        let mut pending = Vec::new();
        let mut next = Some(Pair::unchecked(self.view(), other.view()));
        while let Some(pair) = next {
            if !pair.compare(&mut pending)? {
                return Ok(false);
            }
            next = pending.pop();
        }
        Ok(true)
    }
}

impl Any<'_> {
    /// Go's `==` on interfaces. Two nils are equal.
    ///
    /// # Errors
    /// Those of [`Value::equal`].
    pub fn equal(&self, other: &Any<'_>) -> Result<bool> {
        self.value().equal(&other.value())
    }
}

/// Two values that are still to be compared.
struct Pair<'v> {
    a: Value<'v>,
    b: Value<'v>,
    /// Whether they are known to have one type, and that type to be comparable.
    is_checked: bool,
}

impl<'v> Pair<'v> {
    fn unchecked(a: Value<'v>, b: Value<'v>) -> Self {
        let is_checked = false;
        Self { a, b, is_checked }
    }

    fn checked(a: Value<'v>, b: Value<'v>) -> Self {
        let is_checked = true;
        Self { a, b, is_checked }
    }

    /// Compares the values but for their parts, which it leaves in `pending` with the first on top.
    fn compare(self, pending: &mut Vec<Self>) -> Result<bool> {
        let Self { a, b, is_checked } = self;
        if holds_content(&a) || holds_content(&b) {
            pending.push(Self::unchecked(content(a)?, content(b)?));
            return Ok(true);
        }
        if is_nil_interface(&a) || is_nil_interface(&b) {
            return Ok(is_nil_interface(&a) && is_nil_interface(&b));
        }
        if !is_checked {
            if a.ty() != b.ty() {
                return Ok(false);
            }
            if !a.ty().comparable() {
                return Err(uncomparable(a.ty()));
            }
        }
        let first_part = pending.len();
        match a.kind() {
            Kind::Enum if a.variant()? != b.variant()? => return Ok(false),
            Kind::Struct | Kind::Tuple | Kind::Enum => {
                let fields = a.fields()?.zip(b.fields()?);
                pending.extend(fields.map(|((_, a), (_, b))| Self::checked(a, b)));
            }
            Kind::Array => {
                let elements = a.iter()?.zip(b.iter()?);
                pending.extend(elements.map(|(a, b)| Self::checked(a, b)));
            }
            Kind::Option if a.is_nil() || b.is_nil() => return Ok(a.is_nil() && b.is_nil()),
            Kind::Option => pending.push(Self::unchecked(a.elem()?, b.elem()?)),
            Kind::Pointer => return Ok(Place::of(&a.elem()?) == Place::of(&b.elem()?)),
            Kind::Opaque => return a.own_eq(&b).ok_or_else(|| unexported(a.ty())),
            _ => return Ok(deep_equal(a, b)),
        }
        pending[first_part..].reverse();
        Ok(true)
    }
}

/// Whether this is an interface that is not nil.
fn holds_content(value: &Value<'_>) -> bool {
    value.kind() == Kind::Interface && !value.is_nil()
}

/// The content of an interface that has one, and any other value as it is.
fn content(value: Value<'_>) -> Result<Value<'_>> {
    if holds_content(&value) {
        value.elem()
    } else {
        Ok(value)
    }
}

fn is_nil_interface(value: &Value<'_>) -> bool {
    matches!(value.kind(), Kind::Interface | Kind::Invalid) && value.is_nil()
}

#[cold]
fn uncomparable(ty: Type) -> Error {
    let message = format!(
        "cannot compare two values of `{ty}` with `==`: the type is not comparable; use `deep_equal`"
    );
    Error::new(ErrorKind::Uncomparable, message)
}

#[cold]
fn unexported(ty: Type) -> Error {
    let message =
        format!("cannot compare two values of `{ty}`: they lie in a field that is not exported");
    Error::new(ErrorKind::Unexported, message)
}
