//! A call that must be awaited, or cannot leave its thread.

use crate::base::prelude::*;
use crate::kernel::model::{Desc, MethodEntry, MethodFlags};
use crate::reflect::arguments::FunctionName;
use crate::reflect::error::error;
use crate::{Error, Type};

#[cold]
#[inline(never)]
pub(crate) fn must_await(name: FunctionName) -> Error {
    if matches!(name, FunctionName::Method(method) if method.consumes()) {
        return error!(
            Unsupported,
            "cannot call `{name}` by name: it is async and consumes `self`; take `&mut self` or \
             `self: Arc<Self>`"
        );
    }
    error!(
        Unsupported,
        "cannot call `{name}` and wait for its result: it is async; use `call_async`, and await that"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn not_send(method: &'static MethodEntry) -> Error {
    let signature = method.desc.signature;
    let cause = match signature.future {
        Some(_) => why_local(method),
        None => format!(
            "its result `{}` is not known to be `Send`",
            Type::new(signature.result)
        ),
    };
    error!(
        Unsupported,
        "cannot call `{method}` with `call_async`: {cause}; use `call_async_local`"
    )
}

/// Why the future of an async method does not count as `Send`.
pub(super) fn why_local(method: &MethodEntry) -> String {
    let is_generic = method.owner.spelling().is_some();
    let cause = if method.desc.has(MethodFlags::LOCAL) {
        "it is marked `#[go(local)]`"
    } else if is_generic {
        "the bounds of its `impl` block do not make its future `Send`"
    } else {
        "its future is not known to be `Send`"
    };
    cause.to_owned()
}

/// The cause for an owned argument that a future would borrow.
#[cold]
pub(crate) fn not_kept(ty: &'static Desc) -> Error {
    error!(
        Unsupported,
        "the call would keep this `{}`, which is not known to be `Send` and `Sync`; pass a \
         reference, or use `call_async_local`",
        Type::new(ty)
    )
}
