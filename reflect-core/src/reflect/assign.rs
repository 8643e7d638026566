//! Go's rules of assignment: how an operand becomes an owned value of a given type.

use alloc::borrow::Cow;
use core::mem::take;
#[cfg(feature = "std")]
use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use super::iface::check_holds;
use super::{explain, make, objects};
use crate::base::drop_order::{drop_before_return, try_fill};
use crate::base::prelude::*;
use crate::kernel::model::{Assignable, Desc, Shape, Text, TypeFlags};
use crate::{Any, GoType, Kind, Result, Type, Value};

/// Makes an operand ready to be stored as a `target`.
#[inline(always)]
pub(crate) fn assign(operand: Any<'_>, target: &'static Desc) -> Result<Assignable> {
    match Assignable::new(operand, target) {
        Ok(ready) => Ok(ready),
        Err(operand) => assign_by_plan(operand, target),
    }
}

#[inline(never)]
fn assign_by_plan(operand: Any<'_>, target: &'static Desc) -> Result<Assignable> {
    drop_before_return(operand, |operand| {
        Ok(Plan::new(operand, target)?.carry_out(operand))
    })
}

/// Whether a value of type `from` needs only a new name to be a `to`.
pub(crate) fn shares_layout(from: &'static Desc, to: &'static Desc) -> bool {
    from.same(to)
        || from.underlying().same(to.underlying()) && (from.is_unnamed() || to.is_unnamed())
}

/// How an operand becomes a value of the target type. Making a plan does not touch the operand, so a
/// call can check all its arguments before it takes any.
pub(crate) enum Plan {
    /// The operand itself moves, and becomes a value of this type.
    Move(&'static Desc),
    /// The operand itself moves into a new trait object, behind a pointer of this type.
    Adopt(&'static Desc),
    /// The operand stays, and this copy of it moves.
    Copy(Assignable),
}

impl Plan {
    pub(crate) fn new(operand: &Any<'_>, target: &'static Desc) -> Result<Self> {
        operand.operand().check_passable()?;
        if target.has(TypeFlags::UNSTORABLE) {
            return Err(explain::unbuildable(Type::new(target)));
        }
        if target.has(TypeFlags::INTERFACE_VALUE) && operand.is_movable() {
            return check_holds(operand, target).map(|()| Self::Move(target));
        }
        if operand.is_movable() && target.adopts(operand.desc()) {
            return Ok(Self::Adopt(target));
        }
        let is_same = operand.desc().same(target);
        if operand.is_movable()
            && (is_same || shares_layout(operand.desc(), target) && operand.can_become(target))
        {
            return Ok(Self::Move(target));
        }
        // A copy can have another type than its original, as that of an interface has.
        let mismatch = |copy: &mut Any<'_>| explain::mismatch(copy.ty(), Type::new(target));
        match Assignable::new(copy_for(operand, target)?, target) {
            Ok(copy) => Ok(Self::Copy(copy)),
            Err(copy) => Err(drop_before_return(copy, mismatch)),
        }
    }

    /// # Panics
    /// If the plan was made for another operand.
    #[inline]
    pub(crate) fn carry_out(self, operand: &mut Any<'_>) -> Assignable {
        match self {
            Self::Copy(copy) => copy,
            Self::Adopt(target) => {
                let object = take(operand)
                    .into_static()
                    .ok()
                    .and_then(|value| adopt(value, target));
                let object = object.and_then(|object| Assignable::new(object, target).ok());
                object.expect("the plan found that the operand is registered")
            }
            Self::Move(target) => Assignable::new(take(operand), target)
                .or_else(|operand| Assignable::new(operand.renamed(target)?, target))
                .expect("the plan found that the operand can move"),
        }
    }
}

/// A value of a registered type, as the trait object `target`.
fn adopt(value: Any<'static>, target: &'static Desc) -> Option<Any<'static>> {
    (target.adoption()?.adopt)(value)
}

/// A copy of an operand that cannot move, for a place of type `target`.
fn copy_for(operand: &Any<'_>, target: &'static Desc) -> Result<Any<'static>> {
    let value = operand.operand();
    let mismatch = || explain::mismatch(operand.ty(), Type::new(target));
    if target.has(TypeFlags::INTERFACE_VALUE) {
        let copy = value.to_any()?.like(operand);
        return try_fill(copy, |copy| check_holds(copy, target));
    }
    if let Some(adoption) = target.adoption()
        && !operand.desc().same(target)
    {
        if !target.adopts(operand.desc()) {
            let target = Type::new(target).to_string();
            return Err(objects::refusal(operand, target, adoption.accepts));
        }
        return adopt(value.to_any()?, target).ok_or_else(mismatch);
    }
    #[cfg(feature = "serde_json")]
    if target.kind() == Kind::Interface
        && target.same(serde_json::Value::__TYPE_DESC)
        && let Some(json) = super::json::holding(&value)
    {
        return Ok(Any::new(json));
    }
    if operand.is_nil() {
        if target.kind() != Kind::Option {
            return Err(mismatch());
        }
        return make::rename(make::zero(target.underlying())?, target);
    }
    if operand.desc().same(target) {
        // Of two descriptors for one type, the source's may be an opaque one that knows no `Clone`.
        return value.clone_as(target).or_else(|_| value.to_any());
    }
    if shares_layout(operand.desc(), target) {
        target.constructible().map_err(explain::refused)?;
        // A wrapper that may have something of its own to drop stays whole: safety rule 9.
        let field = value.target().underlying().to_any();
        let field = field.map_err(|cause| match operand.is_movable() {
            true => explain::unmovable(cause, operand.desc()),
            false => cause,
        });
        return make::rename(field?, target);
    }
    stand_in(value, target).ok_or_else(mismatch)?
}

/// Copies text, a slice or a path into another type that holds the same.
fn stand_in(value: Value<'_>, target: &'static Desc) -> Option<Result<Any<'static>>> {
    // As in Go, a string is not assignable to a named string type.
    if target.wraps_named_type() {
        return None;
    }
    let content = match target.shape() {
        Shape::Text(Text::String | Text::Cow) => str::__TYPE_DESC,
        Shape::List(ops) if ops.grow.is_some() => (ops.slice?)(),
        Shape::Pointer(ops) if ops.wrap.is_some() => (ops.elem)(),
        #[cfg(feature = "std")]
        _ if target.same(PathBuf::__TYPE_DESC) => Path::__TYPE_DESC,
        #[cfg(feature = "std")]
        _ if target.same(OsString::__TYPE_DESC) => OsStr::__TYPE_DESC,
        #[cfg(feature = "camino")]
        _ if target.same(camino::Utf8PathBuf::__TYPE_DESC) => camino::Utf8Path::__TYPE_DESC,
        _ => return None,
    };
    let owned = match value.view_as(content)?.to_any() {
        Ok(owned) => owned,
        failure => return Some(failure),
    };
    match target.shape() {
        Shape::Text(Text::Cow) => {
            Some(owned.assert().map(|text| Any::new(Cow::<str>::Owned(text))))
        }
        Shape::Pointer(_) => Some(make::wrap(target, owned)),
        _ if owned.desc().same(target.underlying()) => Some(make::rename(owned, target)),
        _ => None,
    }
}
