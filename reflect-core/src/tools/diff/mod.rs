//! The differences between two values, to read and to apply.

mod change;
mod compare;
mod edit;

use std::fmt;

pub use change::{Change, ChangeKind};
use edit::Edit;

use super::path::spell;
use super::place::behind_reference;
use crate::base::limits::clip;
use crate::{Error, ErrorKind, Result, Step, Type, Value};

/// How many changes print, unless all are asked for.
const MAX_PRINTED_CHANGES: usize = 100;

/// What differs between two values of one type. There are no changes exactly when they are
/// [`deep_equal`](crate::deep_equal). A `&mut T` counts as its `T`.
///
/// Lists are aligned, so an element that is inserted is one change. A `#[go(redact)]` field that
/// differs is one change too, and neither its values nor its keys print.
///
/// ```
/// use gotype::{diff, value_of};
///
/// let (old, new) = ((vec![1, 2], "a"), (vec![0, 1, 2], "b"));
/// let changes = diff(value_of(&old), value_of(&new))?;
/// assert_eq!(changes.to_string(), "+ 0[0]: 0\n- 1: \"a\"\n+ 1: \"b\"");
///
/// let mut copy = old.clone();
/// changes.apply(value_of(&mut copy))?;
/// assert_eq!(copy, new);
/// # Ok::<(), gotype::Error>(())
/// ```
///
/// # Errors
/// `TypeMismatch` if the types differ; `Borrowed` or `Poisoned` for a cell that cannot be opened;
/// `Unsupported` for a difference that lies more than 256 levels deep.
pub fn diff(old: Value<'_>, new: Value<'_>) -> Result<Diff> {
    let old = behind_reference(old.view());
    let new = behind_reference(new.view());
    let ty = old.ty();
    if ty != new.ty() {
        let message = format!("cannot diff `{ty}` and `{}`: the types differ", new.ty());
        return Err(Error::new(ErrorKind::TypeMismatch, message));
    }
    let (changes, edit) = compare::compare(old, new)?;
    Ok(Diff { ty, changes, edit })
}

/// The result of [`diff`]. It holds clones of the parts that differ, and borrows nothing.
///
/// It prints each old value after `-` and each new one after `+`, with its path. Only the first 100
/// changes print, and a count of the rest; `{:#}` prints them all.
///
/// ```
/// use gotype::{diff, value_of};
///
/// let changes = diff(value_of(&[1, 2]), value_of(&[1, 3]))?;
/// assert_eq!(changes.len(), 1);
/// assert_eq!(changes.to_string(), "- [1]: 2\n+ [1]: 3");
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone)]
pub struct Diff {
    ty: Type,
    changes: Vec<Change>,
    /// What makes the changes, if there are any.
    edit: Option<Edit>,
}

impl Diff {
    /// The number of changes.
    pub fn len(&self) -> usize {
        self.changes.len()
    }

    /// Whether the two values were equal.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// The changes, in the order of the fields and elements. Those of a map are sorted by key.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Makes all of the changes to `target`, or none.
    ///
    /// The target may differ from the old value where no change lies. What is replaced or removed
    /// must equal the old value, a key to add must be absent, and a list that gains or loses
    /// elements must have its old length.
    ///
    /// Nothing is written through an `Rc`, an `Arc`, a `&`, an interface, a boxed slice or a
    /// container of your own. Each is checked as a whole, and replaced by a clone of the new one.
    ///
    /// ```
    /// use gotype::{diff, value_of};
    ///
    /// let changes = diff(value_of(&[1u8, 2]), value_of(&[1u8, 3]))?;
    /// let mut other = [9u8, 2];
    /// changes.apply(value_of(&mut other))?;
    /// assert_eq!(other, [9, 3]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound` if a change no longer fits; `Unexported` if one lies in an unexported field;
    /// `Unsupported` if a part that differs is not `Clone`; `Unaddressable`; `TypeMismatch`;
    /// `Poisoned`. [`Error::path`] names the place, and the target is as it was.
    pub fn apply(&self, target: Value<'_>) -> Result<()> {
        let mut target = behind_reference(target);
        if target.ty() != self.ty {
            let message = format!(
                "cannot apply a diff of `{}` to `{}`: the types differ",
                self.ty,
                target.ty()
            );
            return Err(Error::new(ErrorKind::TypeMismatch, message));
        }
        if let Some(change) = self.changes.iter().find(|change| !change.is_exported()) {
            let cause = Error::new(ErrorKind::Unexported, "the place is not exported");
            return Err(failed_at("apply the diff", change.path().steps(), cause));
        }
        let Some(edit) = &self.edit else {
            return Ok(());
        };
        let mut trail = Vec::new();
        let commit = edit
            .prepare(target.reborrow(), &mut trail)
            .map_err(|cause| failed_at("apply the diff", trail.iter().copied(), cause))?;
        commit(target)
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let printed = if f.alternate() {
            self.len()
        } else {
            self.len().min(MAX_PRINTED_CHANGES)
        };
        for (position, change) in self.changes[..printed].iter().enumerate() {
            if position > 0 {
                f.write_str("\n")?;
            }
            write!(f, "{change}")?;
        }
        if printed < self.len() {
            write!(f, "\n… and {} more", self.len() - printed)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.changes).finish()
    }
}

/// The error of an operation that failed at the end of these steps.
#[cold]
fn failed_at<'s>(
    operation: &str,
    steps: impl IntoIterator<Item = &'s Step<'static>>,
    cause: Error,
) -> Error {
    let path = spell(steps);
    let context = match path.as_str() {
        "" => format!("cannot {operation}"),
        path => format!("cannot {operation}, at `{}`", clip(path)),
    };
    cause.context(context).at_path(path)
}

/// Asserts that two values are [`deep_equal`](crate::deep_equal), and otherwise panics with their
/// [`diff`](crate::diff()). Like `assert_eq!`, it borrows them, and may take a message.
///
/// ```should_panic
/// gotype::assert_deep_eq!(vec![1, 2, 3], vec![1, 3], "after removing {}", "nothing");
/// ```
#[macro_export]
macro_rules! assert_deep_eq {
    ($left:expr, $right:expr $(,)?) => {
        $crate::assert_deep_eq!($left, $right, "the values differ")
    };
    ($left:expr, $right:expr, $($message:tt)+) => {
        match $crate::diff($crate::value_of(&$left), $crate::value_of(&$right)) {
            ::core::result::Result::Ok(changes) if changes.is_empty() => {}
            ::core::result::Result::Ok(changes) => ::core::panic!(
                "assertion failed: {} (- left, + right)\n{}",
                ::core::format_args!($($message)+),
                changes,
            ),
            ::core::result::Result::Err(error) => ::core::panic!(
                "assertion failed: {}\n{}",
                ::core::format_args!($($message)+),
                error,
            ),
        }
    };
}
