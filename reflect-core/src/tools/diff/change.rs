//! One difference, and how it prints.

use std::fmt;
use std::rc::Rc;

use similar::{Algorithm, DiffTag};

use crate::{Any, Path, Result, Value};

/// A value that is wider than this prints over several lines.
const MAX_LINE_CHARS: usize = 80;

/// How many equal lines of a text print on each side of those that differ.
const CONTEXT_LINES: usize = 2;

/// A clone of a part, or the reason why there is none. A change and its edit share it.
#[derive(Clone)]
pub(super) struct Snapshot(Rc<Result<Any<'static>>>);

impl Snapshot {
    pub(super) fn of(value: &Value<'_>) -> Self {
        Self(Rc::new(value.to_any()))
    }

    pub(super) fn value(&self) -> Result<Value<'_>> {
        match &*self.0 {
            Ok(clone) => Ok(clone.value()),
            Err(cause) => Err(cause.clone()),
        }
    }
}

/// What a [`Change`] does.
///
/// ```
/// use gotype::{ChangeKind, diff, value_of};
///
/// let changes = diff(value_of(&vec![1, 2]), value_of(&vec![1]))?;
/// assert_eq!(changes.changes()[0].kind(), ChangeKind::Removed);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChangeKind {
    /// Only the new value has this element, entry or member.
    Added,
    /// Only the old value has it.
    Removed,
    /// Both have this place, with different values in it.
    Replaced,
}

/// One difference in a [`Diff`](crate::Diff). It prints as its lines there.
///
/// ```
/// let changes = gotype::diff(gotype::value_of(&(1u8, 2u8)), gotype::value_of(&(1u8, 3u8)))?;
/// let change = &changes.changes()[0];
/// assert_eq!(change.path().as_str(), "1");
/// assert_eq!(change.new_value().unwrap().uint()?, 3);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone)]
pub struct Change {
    path: Path,
    kind: ChangeKind,
    old: Option<Snapshot>,
    new: Option<Snapshot>,
    is_exported: bool,
    /// It is printed at once, because a value that is unexported or not `Clone` cannot be kept.
    text: String,
}

impl Change {
    /// Where the change lies. The index of an added element is that in the new list, and any other
    /// index is that in the old one. A key appears as it prints.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether something is added, removed or replaced.
    pub fn kind(&self) -> ChangeKind {
        self.kind
    }

    /// A clone of what is removed or replaced, if that is exported and `Clone`.
    pub fn old_value(&self) -> Option<Value<'_>> {
        self.old.as_ref()?.value().ok()
    }

    /// A clone of what is added or put in place, if that is exported and `Clone`.
    pub fn new_value(&self) -> Option<Value<'_>> {
        self.new.as_ref()?.value().ok()
    }

    pub(super) fn is_exported(&self) -> bool {
        self.is_exported
    }

    pub(super) fn added(path: Path, value: &Value<'_>, clone: Snapshot) -> Self {
        Self {
            text: marked('+', &path, &print(value)),
            path,
            kind: ChangeKind::Added,
            old: None,
            new: Some(clone),
            is_exported: value.can_interface(),
        }
    }

    pub(super) fn removed(path: Path, value: &Value<'_>, clone: Snapshot) -> Self {
        Self {
            text: marked('-', &path, &print(value)),
            path,
            kind: ChangeKind::Removed,
            old: Some(clone),
            new: None,
            is_exported: value.can_interface(),
        }
    }

    pub(super) fn replaced(
        path: Path,
        (old, old_clone): (&Value<'_>, Snapshot),
        (new, new_clone): (&Value<'_>, Snapshot),
    ) -> Self {
        Self {
            text: replacement(&path, old, new),
            path,
            kind: ChangeKind::Replaced,
            old: Some(old_clone),
            new: Some(new_clone),
            is_exported: old.can_interface(),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Change").field(&self.text).finish()
    }
}

fn print(value: &Value<'_>) -> String {
    let line = format!("{value:?}");
    if line.chars().count() <= MAX_LINE_CHARS {
        line
    } else {
        format!("{value:#?}")
    }
}

/// The path and the printed value, with the sign at the start of each line.
fn marked(sign: char, path: &Path, printed: &str) -> String {
    let separator = if path.as_str().is_empty() { "" } else { ": " };
    let printed = printed.replace('\n', &format!("\n{sign} "));
    format!("{sign} {path}{separator}{printed}")
}

fn replacement(path: &Path, old: &Value<'_>, new: &Value<'_>) -> String {
    let is_redacted = old.is_redacted() || new.is_redacted();
    if !is_redacted
        && let (Ok(old), Ok(new)) = (old.str(), new.str())
        && old.contains('\n')
        && new.contains('\n')
    {
        return differing_lines(path, old, new);
    }
    let mut old_text = print(old);
    let mut new_text = print(new);
    if old_text == new_text && !is_redacted {
        match (old.view().elem(), new.view().elem()) {
            (Ok(old), Ok(new)) if old.ty() != new.ty() => {
                old_text += &format!(" (`{}`)", old.ty());
                new_text += &format!(" (`{}`)", new.ty());
            }
            _ => new_text += " (prints alike, but is not known to be equal)",
        }
    }
    let old = marked('-', path, &old_text);
    let new = marked('+', path, &new_text);
    format!("{old}\n{new}")
}

/// The lines in which two texts differ, in groups that start with their line number in the old.
fn differing_lines(path: &Path, old: &str, new: &str) -> String {
    let old: Vec<&str> = old.split_inclusive('\n').collect();
    let new: Vec<&str> = new.split_inclusive('\n').collect();
    let operations = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    let mut output = Vec::new();
    for group in similar::group_diff_ops(operations, CONTEXT_LINES) {
        let first_line = group[0].old_range().start + 1;
        output.push(marked(' ', path, &format!("from line {first_line}")));
        for operation in group {
            let (tag, old_range, new_range) = operation.as_tag_tuple();
            let mut push = |sign, lines: &[&str]| {
                output.extend(lines.iter().map(|line| format!("{sign}     {line:?}")));
            };
            if tag == DiffTag::Equal {
                push(' ', &old[old_range]);
            } else {
                push('-', &old[old_range]);
                push('+', &new[new_range]);
            }
        }
    }
    output.join("\n")
}
