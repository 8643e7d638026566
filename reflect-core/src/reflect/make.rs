//! The kernel's ways to make a value, with operands assigned by Go's rules and refusals in words.

use core::mem::take;

use super::assign::assign;
use super::error::error;
use super::explain;
use crate::base::drop_order::{drop_before_return, try_fill};
use crate::kernel::model::{Assignable, Desc};
use crate::{Any, Error, Result, Type};

pub(crate) fn zero(desc: &'static Desc) -> Result<Any<'static>> {
    desc.zero()
        .map(Assignable::into_any)
        .map_err(explain::refused)
}

/// Builds a struct, a tuple, an array, or the enum's variant with the index `variant`.
///
/// `part` gives each part, by its index. `blame` names the one that does not fit.
pub(crate) fn build<'p>(
    desc: &'static Desc,
    variant: usize,
    part: &mut dyn FnMut(usize) -> Result<Any<'p>>,
    blame: &dyn Fn(usize, Error) -> Error,
) -> Result<Any<'static>> {
    let mut next_index = 0;
    let next_part = |ty| {
        let index = next_index;
        next_index += 1;
        assign(part(index)?, ty).map_err(|cause| blame(index, cause))
    };
    desc.build(variant, next_part).map_err(explain::refused)?
}

/// Puts a value in an `Option`, a pointer or a cell.
pub(crate) fn wrap(desc: &'static Desc, content: Any<'_>) -> Result<Any<'static>> {
    drop_before_return(content, |content| {
        desc.constructible().map_err(explain::refused)?;
        let Some((ty, _)) = desc.wrapper() else {
            return Err(error!(
                WrongKind,
                "only an `Option`, a cell or an owning pointer can be made from its content"
            ));
        };
        desc.wrap(assign(take(content), ty)?)
            .map_err(explain::refused)
    })
}

/// Makes a `target` of an owned value of its underlying type.
pub(crate) fn rename(value: Any<'static>, target: &'static Desc) -> Result<Any<'static>> {
    if value.desc().same(target) {
        return Ok(value);
    }
    value.renamed(target).or_else(|value| {
        try_fill(value, |value| {
            target.constructible().map_err(explain::refused)?;
            Err(explain::mismatch(value.ty(), Type::new(target)))
        })
    })
}
