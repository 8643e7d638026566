//! How deep a walk is, and the path to the place where it failed.
//!
//! A path costs nothing until there is an error. Each level then adds its step as the error passes
//! through it, and the outermost makes the error again with the path in front.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::fmt::Display;

use super::struct_plan::{FieldPlan, StructForm, StructPlan};
use crate::base::limits::{MAX_QUOTED_KEY_CHARS, clip_at};
use crate::{Type, Value};

pub(super) const DEFAULT_MAX_DEPTH: usize = 128;

/// A longer path is shown by its two ends.
const MAX_STEPS_SHOWN: usize = 16;

/// How much of a format's own message is kept. It may quote a value of any length.
const MAX_MESSAGE_CHARS: usize = 1024;

/// A key from the input, as a message quotes it.
pub(super) fn clip_key(key: &str) -> Cow<'_, str> {
    clip_at(key, MAX_QUOTED_KEY_CHARS)
}

pub(super) struct PathTracker {
    max_depth: usize,
    levels_left: Cell<usize>,
    failure: RefCell<Option<Failure>>,
    /// Whether the error is known to quote no value from the input.
    quotes_no_value: Cell<bool>,
}

struct Failure {
    message: String,
    /// The innermost step comes first.
    steps: Vec<String>,
}

impl Failure {
    fn new(message: String) -> Self {
        Self {
            message,
            steps: Vec::new(),
        }
    }
}

/// Counts as one level of nesting until it is dropped.
pub(super) struct DepthGuard<'t>(&'t Cell<usize>);

impl Drop for DepthGuard<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.0.get() + 1);
    }
}

impl PathTracker {
    pub(super) fn new(max_depth: usize) -> Self {
        Self {
            max_depth,
            levels_left: Cell::new(max_depth),
            failure: RefCell::new(None),
            quotes_no_value: Cell::new(false),
        }
    }

    /// Goes one level down. `make_error` makes the format's error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn descend<E>(&self, make_error: fn(String) -> E) -> Result<DepthGuard<'_>, E> {
        let Some(left) = self.levels_left.get().checked_sub(1) else {
            return Err(make_error(self.too_deep()));
        };
        self.levels_left.set(left);
        Ok(DepthGuard(&self.levels_left))
    }

    /// Goes one level down if `condition` holds.
    #[inline]
    pub(super) fn descend_if<E>(
        &self,
        condition: bool,
        make_error: fn(String) -> E,
    ) -> Result<Option<DepthGuard<'_>>, E> {
        condition.then(|| self.descend(make_error)).transpose()
    }

    #[cold]
    fn too_deep(&self) -> String {
        self.quotes_no_value.set(true);
        format!(
            "the value nests more than {} levels deep, or is a cycle; `max_depth` sets the limit",
            self.max_depth
        )
    }

    /// Keeps the message of the innermost error, and adds a step to its path.
    #[cold]
    #[inline(never)]
    fn record(&self, error: &dyn Display, step: Option<String>) {
        let mut failure = self.failure.borrow_mut();
        let failure = failure.get_or_insert_with(|| {
            // Further lines are the format's own account of the place, which may quote the input.
            let message = error.to_string();
            let first_line = message.lines().next().unwrap_or_default();
            Failure::new(clip_at(first_line, MAX_MESSAGE_CHARS).into_owned())
        });
        failure.steps.extend(step);
    }

    /// Records an error of the current level.
    #[cold]
    pub(super) fn here<E: Display>(&self, error: E) -> E {
        self.record(&error, None);
        error
    }

    /// Records an error inside the field, the variant or the parameter called `name`.
    #[cold]
    pub(super) fn in_name<E: Display>(&self, name: &str, error: E) -> E {
        self.record(&error, Some(format!(".{name}")));
        error
    }

    #[cold]
    pub(super) fn in_element<E: Display>(&self, index: usize, error: E) -> E {
        self.record(&error, Some(format!("[{index}]")));
        error
    }

    #[cold]
    pub(super) fn in_entry<E: Display>(&self, key: Value<'_>, error: E) -> E {
        let step = match key.str() {
            Ok(text) => format!("[{:?}]", clip_key(text)),
            Err(_) => format!("[{}]", clip_key(&key.to_string())),
        };
        self.record(&error, Some(step));
        error
    }

    #[cold]
    pub(super) fn in_field<E: Display>(
        &self,
        parent: &StructPlan,
        field: &FieldPlan,
        error: E,
    ) -> E {
        if field.is_redacted {
            self.redact(field.plan.ty);
        }
        match parent.form {
            StructForm::Named => self.in_name(field.name, error),
            StructForm::Positional => self.in_element(field.path[0], error),
            _ => self.here(error),
        }
    }

    /// Replaces a failure inside a redacted value. Its path goes too, since that may hold keys.
    #[cold]
    pub(super) fn redact(&self, ty: Type) {
        let message = format!("not a valid `{ty}` (the value is redacted)");
        self.failure.replace(Some(Failure::new(message)));
    }

    /// Marks an error as quoting no value from the input, so that [`conceal`](Self::conceal) keeps
    /// its message.
    #[cold]
    pub(super) fn safe_to_show<E>(&self, error: E) -> E {
        self.quotes_no_value.set(true);
        error
    }

    /// Replaces the error of a place that contains a redacted field, since a value of the wrong
    /// form may be the secret itself. An error that was recorded further in is kept.
    #[cold]
    pub(super) fn conceal(&self, expected: &dyn Display) {
        let mut failure = self.failure.borrow_mut();
        if failure.is_none() && !self.quotes_no_value.get() {
            *failure = Some(Failure::new(format!(
                "not a valid {expected} (the value may hold a secret, and is redacted)"
            )));
        }
    }

    /// The error of the whole walk, with its path.
    #[cold]
    pub(super) fn finish<E>(&self, error: E, make_error: fn(String) -> E) -> E {
        let Some(Failure { message, mut steps }) = self.failure.take() else {
            return error;
        };
        if steps.is_empty() {
            return make_error(message);
        }
        steps.reverse();
        if steps.len() > MAX_STEPS_SHOWN {
            let middle = MAX_STEPS_SHOWN / 2..steps.len() - MAX_STEPS_SHOWN / 2;
            steps.splice(middle, ["…".to_owned()]);
        }
        let path = steps.concat();
        let path = path.strip_prefix('.').unwrap_or(&path);
        make_error(format!("{path}: {message}"))
    }
}
