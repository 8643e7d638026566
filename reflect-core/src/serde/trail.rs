//! How deep a walk is, and where it failed.
//!
//! A path costs nothing until there is an error: each level adds its step as the error passes through it.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use super::record::{Field, Layout, Record};
use crate::{Type, Value};

pub(super) const DEFAULT_DEPTH: usize = 128;

/// A longer path is shown by its two ends.
const STEPS_SHOWN: usize = 16;
/// The characters of a key from the input that a message quotes.
const KEY_SHOWN: usize = 64;

pub(super) struct Trail {
    limit: usize,
    levels_left: Cell<usize>,
    fault: RefCell<Option<Fault>>,
    /// Whether the error is known to quote no value from the input.
    harmless: Cell<bool>,
}

struct Fault {
    message: String,
    /// The innermost first.
    steps: Vec<String>,
}

/// One level of nesting, until it is dropped.
pub(super) struct Level<'t>(&'t Cell<usize>);

impl Drop for Level<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drop(&mut self) {
        self.0.set(self.0.get() + 1);
    }
}

/// The start of a long key from the input.
pub(super) fn clipped(key: &str) -> String {
    key.char_indices()
        .nth(KEY_SHOWN)
        .map_or_else(|| key.to_owned(), |(end, _)| format!("{}…", &key[..end]))
}

impl Trail {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            levels_left: Cell::new(limit),
            fault: RefCell::new(None),
            harmless: Cell::new(false),
        }
    }

    /// Goes one level down. `custom` makes the format's error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn descend<E>(&self, custom: fn(String) -> E) -> Result<Level<'_>, E> {
        let Some(left) = self.levels_left.get().checked_sub(1) else {
            return Err(custom(self.too_deep()));
        };
        self.levels_left.set(left);
        Ok(Level(&self.levels_left))
    }

    #[cold]
    fn too_deep(&self) -> String {
        self.harmless.set(true);
        format!(
            "the value nests more than {} levels deep, or is a cycle; `max_depth` sets the limit",
            self.limit
        )
    }

    /// Keeps the message of the innermost error, and adds a step.
    #[cold]
    #[inline(never)]
    fn note(&self, error: &dyn Display, step: Option<String>) {
        // Further lines are a format's own account of the place, which may quote the input.
        let message = || {
            error
                .to_string()
                .lines()
                .next()
                .unwrap_or_default()
                .to_owned()
        };
        let mut fault = self.fault.borrow_mut();
        fault
            .get_or_insert_with(|| Fault {
                message: message(),
                steps: Vec::new(),
            })
            .steps
            .extend(step);
    }

    /// Notes an error of the current level.
    #[cold]
    pub(super) fn here<E: Display>(&self, error: E) -> E {
        self.note(&error, None);
        error
    }

    #[cold]
    pub(super) fn in_name<E: Display>(&self, name: &str, error: E) -> E {
        self.note(&error, Some(format!(".{name}")));
        error
    }

    #[cold]
    pub(super) fn in_element<E: Display>(&self, index: usize, error: E) -> E {
        self.note(&error, Some(format!("[{index}]")));
        error
    }

    #[cold]
    pub(super) fn in_entry<E: Display>(&self, key: Value<'_>, error: E) -> E {
        let step = match key.str() {
            Ok(text) => format!("[{:?}]", clipped(text)),
            Err(_) => format!("[{}]", clipped(&key.to_string())),
        };
        self.note(&error, Some(step));
        error
    }

    #[cold]
    pub(super) fn in_field<E: Display>(&self, record: &Record, field: &Field, error: E) -> E {
        if field.redacted {
            self.redact(field.plan.ty);
        }
        match record.layout {
            Layout::Named => self.in_name(field.name, error),
            Layout::Positional => self.in_element(field.first, error),
            _ => self.here(error),
        }
    }

    /// Forgets all that is known of a fault inside a redacted value. Even the steps may be its keys.
    #[cold]
    pub(super) fn redact(&self, ty: Type) {
        let message = format!("not a valid `{ty}` (the value is redacted)");
        self.fault.replace(Some(Fault {
            message,
            steps: Vec::new(),
        }));
    }

    /// Marks an error that quotes no value from the input, so that [`conceal`](Self::conceal) keeps it.
    #[cold]
    pub(super) fn harmless<E>(&self, error: E) -> E {
        self.harmless.set(true);
        error
    }

    /// Replaces the error of a place that contains a redacted field, since a value of the wrong form may be the secret
    /// itself. An error from a place further in has been judged there.
    #[cold]
    pub(super) fn conceal(&self, expected: &dyn Display) {
        if !self.harmless.get() {
            let message =
                || format!("not a valid {expected} (the value may hold a secret, and is redacted)");
            self.fault.borrow_mut().get_or_insert_with(|| Fault {
                message: message(),
                steps: Vec::new(),
            });
        }
    }

    /// The error of the whole walk.
    #[cold]
    pub(super) fn report<E>(&self, error: E, custom: fn(String) -> E) -> E {
        self.message().map_or(error, custom)
    }

    fn message(&self) -> Option<String> {
        let Fault { message, mut steps } = self.fault.take()?;
        if steps.is_empty() {
            return Some(message);
        }
        steps.reverse();
        if steps.len() > STEPS_SHOWN {
            steps.splice(
                STEPS_SHOWN / 2..steps.len() - STEPS_SHOWN / 2,
                ["…".to_owned()],
            );
        }
        let path = steps.concat();
        Some(format!(
            "{}: {message}",
            path.strip_prefix('.').unwrap_or(&path)
        ))
    }
}
