//! What all the values of one document share while it is read.

use std::cell::Cell;

use serde::de::{Error, Expected, Unexpected};

use super::shared::SharedCells;
use super::zero::DecodeInProgress;
use super::{to_format_error, zero};
use crate::serde::Decoder;
use crate::serde::plan::{Form, TypePlan};
use crate::serde::tracker::PathTracker;
use crate::{Any, ErrorKind, Type};

/// How often repeated keys may make the decoder clone what one value holds behind its pointers.
/// Without a limit, a large entry that is repeated many times would take quadratic time.
const MAX_REPEATED_CLONES: u32 = 64;

pub(in crate::serde) struct DecodeContext {
    pub(in crate::serde) tracker: PathTracker,
    pub(in crate::serde) is_strict: bool,
    pub(in crate::serde) is_human_readable: bool,
    pub(in crate::serde) shared_cells: SharedCells,
    pub(super) denies_unknown_fields: bool,
    /// Whether the format has given any struct as a map, and so does not write them as sequences.
    pub(in crate::serde) has_named_fields: Cell<bool>,
    /// Whether the value being filled is new, and so holds only what its `Default` gave it.
    is_new: Cell<bool>,
    /// Whether the input has already given the place that is being filled.
    is_repeat: Cell<bool>,
    repeated_clones: Cell<u32>,
    progress: DecodeInProgress,
}

/// Marks what is being filled as a new value, until it is dropped.
pub(super) struct NewValueScope<'c> {
    context: &'c DecodeContext,
    was_new: bool,
    was_repeat: bool,
    repeated_clones: u32,
}

impl Drop for NewValueScope<'_> {
    #[inline]
    fn drop(&mut self) {
        self.context.is_new.set(self.was_new);
        self.context.is_repeat.set(self.was_repeat);
        self.context.repeated_clones.set(self.repeated_clones);
    }
}

/// Marks what is being filled as the value of a repeated key, until it is dropped.
pub(super) struct RepeatScope<'c> {
    is_repeat: &'c Cell<bool>,
    was_repeat: bool,
}

impl Drop for RepeatScope<'_> {
    fn drop(&mut self) {
        self.is_repeat.set(self.was_repeat);
    }
}

impl DecodeContext {
    pub(in crate::serde) fn new(decoder: &Decoder, is_human_readable: bool) -> Self {
        Self {
            tracker: PathTracker::new(decoder.max_depth),
            is_strict: decoder.is_strict,
            is_human_readable,
            shared_cells: SharedCells::default(),
            denies_unknown_fields: decoder.denies_unknown_fields || decoder.is_strict,
            has_named_fields: Cell::new(false),
            is_new: Cell::new(false),
            is_repeat: Cell::new(false),
            repeated_clones: Cell::new(0),
            progress: DecodeInProgress::start(),
        }
    }

    #[inline]
    pub(super) fn is_new(&self) -> bool {
        self.is_new.get()
    }

    #[inline]
    pub(super) fn is_repeat(&self) -> bool {
        self.is_repeat.get()
    }

    /// Whether a map that is being filled loses the entries that it has. In a new value they come
    /// from a `Default`, and are no part of what was written.
    pub(super) fn replaces_maps(&self) -> bool {
        self.is_new() && !self.is_repeat()
    }

    #[inline]
    pub(super) fn enter_new_value(&self) -> NewValueScope<'_> {
        NewValueScope {
            context: self,
            was_new: self.is_new.replace(true),
            was_repeat: self.is_repeat.replace(false),
            repeated_clones: self.repeated_clones.replace(0),
        }
    }

    /// Starts on the next of several new values in one scope, such as the elements of a list.
    #[inline]
    pub(super) fn next_new_value(&self) {
        self.repeated_clones.set(0);
    }

    pub(super) fn enter_repeat(&self) -> RepeatScope<'_> {
        RepeatScope {
            is_repeat: &self.is_repeat,
            was_repeat: self.is_repeat.replace(true),
        }
    }

    /// Counts a clone of what a `pointer` leads to, if a repeated key is its cause.
    pub(super) fn count_clone(&self, pointer: Type) -> crate::Result<()> {
        if !self.is_repeat() {
            return Ok(());
        }
        self.repeated_clones.set(self.repeated_clones.get() + 1);
        if self.repeated_clones.get() <= MAX_REPEATED_CLONES {
            return Ok(());
        }
        let message = format!(
            "cannot merge into `{pointer}` again: repeated keys may clone the content of pointers \
             at most {MAX_REPEATED_CLONES} times in one value; give each key once"
        );
        Err(crate::Error::new(ErrorKind::OutOfRange, message))
    }

    /// Whether this decode was started by a user's code that another decode ran.
    #[inline]
    pub(super) fn is_nested(&self) -> bool {
        self.progress.is_nested()
    }

    /// Whether a new value can start from the type's zero.
    #[inline]
    pub(super) fn has_zero(&self, plan: &TypePlan) -> bool {
        if self.progress.is_nested() && zero::is_being_made(plan.ty) {
            return false;
        }
        zero::has_zero(plan)
    }

    /// The type's zero.
    #[inline]
    pub(super) fn zero(&self, ty: Type) -> crate::Result<Any<'static>> {
        if self.progress.is_nested() {
            zero::make_without_recursion(ty)
        } else {
            ty.zero()
        }
    }

    /// Whether a container may make the zero of its content itself, where the content will stay.
    #[inline]
    pub(super) fn can_zero_in_place(&self, content: &TypePlan) -> bool {
        // The zero of a shared pointer would only be cloned and replaced.
        let is_shared = content.form == Form::Shared;
        !self.progress.is_nested() && !is_shared && zero::has_zero(content)
    }

    /// Converts an error that is about the target, and so quotes no input.
    pub(super) fn about_target<T, E: Error>(&self, result: crate::Result<T>) -> Result<T, E> {
        to_format_error(result).map_err(|error| self.tracker.safe_to_show(error))
    }

    /// The error for input of the wrong form, which is named and not quoted.
    #[cold]
    pub(super) fn wrong_form<E: Error>(&self, found: Unexpected<'_>, expected: &dyn Expected) -> E {
        self.tracker.safe_to_show(E::invalid_type(found, expected))
    }
}
