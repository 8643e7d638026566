//! Turning an operand into an owned value of a given type, by Go's rules of assignment.

use super::bits::{OWNED, POINTER};
use super::construct;
use super::desc::{BORROWS, Desc, HOLDER, Shape, Text, UNSIZED};
use super::iface;
use super::settle::{filled, settle};
use crate::{Any, Kind, Result, Type, Value, explain};

/// How an operand becomes a value of the target type. Making a plan does not touch the operand.
pub(super) enum Plan {
    /// The operand itself moves.
    Move,
    /// The operand stays, and this copy of it moves.
    Copy(Any<'static>),
}

/// Whether a value of type `from` needs only a new name to be a `to`.
pub(crate) fn shares_layout(from: &'static Desc, to: &'static Desc) -> bool {
    from.same(to)
        || from.underlying().same(to.underlying()) && (from.is_unnamed() || to.is_unnamed())
}

pub(super) fn plan(operand: &Any<'_>, target: &'static Desc) -> Result<Plan> {
    match choose(operand, target)? {
        // A copy can have another type than its original, as that of an interface has.
        Plan::Copy(copy) if !target.is(HOLDER) && !copy.desc().same(target) => {
            settle(copy, |copy| {
                Err(explain::mismatch(copy.ty(), Type::new(target)))
            })
        }
        plan => Ok(plan),
    }
}

fn choose(operand: &Any<'_>, target: &'static Desc) -> Result<Plan> {
    let value = operand.operand();
    value.check_passable()?;
    let mismatch = || explain::mismatch(operand.ty(), Type::new(target));
    if target.is(BORROWS | UNSIZED) {
        return Err(explain::unbuildable(Type::new(target)));
    }
    if target.is(HOLDER) {
        if operand.is_movable() {
            return iface::check_holds(operand, target).map(|()| Plan::Move);
        }
        return filled(value.to_any()?.like(operand), |copy| {
            iface::check_holds(copy, target)
        })
        .map(Plan::Copy);
    }
    if operand.is_nil() {
        let none = (target.kind == Kind::Option).then(|| construct::zero(target.underlying()));
        return construct::rename(none.ok_or_else(mismatch)??, target).map(Plan::Copy);
    }
    if shares_layout(operand.desc(), target) {
        let same = operand.desc().same(target);
        if !same {
            target.constructible()?;
        }
        // A wrapper that may have something of its own to drop stays whole: safety rule 9.
        return Ok(
            if operand.is_movable() && (same || operand.desc().unwraps_freely()) {
                Plan::Move
            } else if same {
                // Of two descriptors for one type, the source's may be an opaque one that knows no `Clone`.
                Plan::Copy(
                    value
                        .view()
                        .target()
                        .clone_as(target)
                        .or_else(|_| value.to_any())?,
                )
            } else {
                let field = value.target().underlying().to_any();
                let blame = |cause| {
                    if operand.is_movable() {
                        explain::unmovable(cause, operand.desc())
                    } else {
                        cause
                    }
                };
                Plan::Copy(construct::rename(field.map_err(blame)?, target)?)
            },
        );
    }
    stand_in(value, target)
        .ok_or_else(mismatch)?
        .map(Plan::Copy)
}

/// Copies text, a slice or a path into another type that holds the same.
fn stand_in(value: Value<'_>, target: &'static Desc) -> Option<Result<Any<'static>>> {
    let content = match target.shape {
        Shape::Text(Text::String | Text::Cow) => <str as crate::GoType>::__TYPE_DESC,
        Shape::List(ops) if ops.grow.is_some() => (ops.slice?)(),
        Shape::Pointer(ops) if ops.wrap.is_some() => (ops.elem)(),
        _ if target.same(<std::path::PathBuf as crate::GoType>::__TYPE_DESC) => {
            <std::path::Path as crate::GoType>::__TYPE_DESC
        }
        _ if target.same(<std::ffi::OsString as crate::GoType>::__TYPE_DESC) => {
            <std::ffi::OsStr as crate::GoType>::__TYPE_DESC
        }
        _ => return None,
    };
    // As in Go, a string is not assignable to a named string type.
    if !target.underlying().same(target) && !target.underlying().is_unnamed() {
        return None;
    }
    let owned = match view_as(value, content)?.to_any() {
        Ok(owned) => owned,
        failure => return Some(failure),
    };
    match target.shape {
        Shape::Text(Text::Cow) => Some(
            owned
                .assert()
                .map(|text| Any::new(std::borrow::Cow::<str>::Owned(text))),
        ),
        Shape::Pointer(_) => Some(construct::wrap(target, owned)),
        _ => owned
            .desc()
            .same(target.underlying())
            .then(|| construct::rename(owned, target)),
    }
}

/// The `str`, `[T]` or the like that `value` may stand in for, if `target` is such a type.
#[inline]
pub(super) fn view_as<'v>(value: Value<'v>, target: &'static Desc) -> Option<Value<'v>> {
    let view = target.extra?.dynamic?.view;
    let mut value = value.target();
    if value.kind() == Kind::Pointer && value.ty().elem()?.desc().is(UNSIZED) {
        value = value.indirect();
    }
    let desc = value.desc();
    if desc.same(target) {
        return Some(value);
    }
    (desc.underlying().same(desc) || desc.underlying().is_unnamed()).then(|| view(value))?
}

/// Carries out a plan that was made for this operand and this target. The result is *prepared*: an owned `target`, or
/// for a holder the owned content that satisfies it.
#[inline]
pub(super) fn commit(plan: Plan, operand: &mut Any<'_>, target: &'static Desc) -> Any<'static> {
    match plan {
        Plan::Copy(copy) => copy,
        Plan::Move => {
            assert!(operand.is_movable());
            // SAFETY: it borrows nothing, and `plan` found that it may have the target's name.
            unsafe {
                let moved = std::mem::take(operand).forget_lifetime();
                if target.is(HOLDER) || moved.desc().same(target) {
                    moved
                } else {
                    moved.retag(target)
                }
            }
        }
    }
}

/// Plans and commits.
#[inline]
pub(crate) fn prepare(operand: Any<'_>, target: &'static Desc) -> Result<Any<'static>> {
    if operand.bits().only(OWNED | POINTER) == OWNED
        && operand.desc().same(target)
        && !target.is(BORROWS | HOLDER)
    {
        // SAFETY: it borrows nothing.
        return Ok(unsafe { operand.forget_lifetime() });
    }
    settle(operand, |operand| {
        Ok(commit(plan(operand, target)?, operand, target))
    })
}
