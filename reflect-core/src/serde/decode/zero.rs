//! Making zero values, when a type's `Default` may itself decode that type.
//!
//! Such a `Default` would call itself without end, since a new value starts as its `Default`. So a
//! decoder that runs inside another notes each zero that it is making, and builds a value of such a
//! type from its fields instead.

use std::cell::{Cell, RefCell};

use crate::serde::plan::TypePlan;
use crate::{Any, Error, ErrorKind, Result, Type};

thread_local! {
    static DECODES_IN_PROGRESS: Cell<usize> = const { Cell::new(0) };
    static ZEROS_BEING_MADE: RefCell<Vec<Type>> = const { RefCell::new(Vec::new()) };
}

/// Counts as one decode on this thread until it is dropped.
pub(super) struct DecodeInProgress {
    is_nested: bool,
}

impl DecodeInProgress {
    pub(super) fn start() -> Self {
        let others = DECODES_IN_PROGRESS.get();
        DECODES_IN_PROGRESS.set(others + 1);
        Self {
            is_nested: others > 0,
        }
    }

    /// Whether this decode was started by a user's code that another decode ran.
    #[inline]
    pub(super) fn is_nested(&self) -> bool {
        self.is_nested
    }
}

impl Drop for DecodeInProgress {
    fn drop(&mut self) {
        DECODES_IN_PROGRESS.set(DECODES_IN_PROGRESS.get() - 1);
    }
}

pub(super) fn is_being_made(ty: Type) -> bool {
    ZEROS_BEING_MADE.with_borrow(|types| types.contains(&ty))
}

/// The type's zero, or an error if this thread is already making it.
#[inline(never)]
pub(super) fn make_without_recursion(ty: Type) -> Result<Any<'static>> {
    struct PopOnDrop;
    impl Drop for PopOnDrop {
        fn drop(&mut self) {
            ZEROS_BEING_MADE.with_borrow_mut(Vec::pop);
        }
    }

    if is_being_made(ty) {
        let message = format!("the `Default` of `{ty}` decodes input that needs that `Default`");
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    ZEROS_BEING_MADE.with_borrow_mut(|types| types.push(ty));
    let _pop = PopOnDrop;
    ty.zero()
}

/// Whether the type has a zero.
#[inline]
pub(in crate::serde) fn has_zero(plan: &TypePlan) -> bool {
    match plan.has_zero.get() {
        Some(&known) => known,
        None => try_zero(plan),
    }
}

#[cold]
fn try_zero(plan: &TypePlan) -> bool {
    if is_being_made(plan.ty) {
        return false;
    }
    // A decode that the `Default` starts must see itself as nested.
    let _progress = DecodeInProgress::start();
    // This runs a user's `Default`, so it must not run inside `get_or_init`.
    let found = make_without_recursion(plan.ty).is_ok();
    *plan.has_zero.get_or_init(|| found)
}
