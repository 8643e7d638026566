//! Following a path through a value.

mod insert;
pub(super) mod step;
mod syntax;

use core::fmt;
use core::ops::Range;

use step::IfAbsent;
pub use step::Step;
use syntax::Malformed;

use crate::base::limits::clip;
use crate::base::prelude::*;
use crate::{Error, ErrorKind, Kind, Result, Value};

/// How many steps a path may have.
///
/// `path_or_insert` can nest a new value at each step, and Rust drops nested values by recursion.
pub(super) const MAX_STEPS: usize = 1024;

/// A path that is parsed once and followed many times. See [`Value::path`] for the grammar.
///
/// ```
/// use gotype::{Path, value_of};
///
/// let path = Path::parse("[1].0")?;
/// assert_eq!(path.get(value_of(&vec![(1, 2), (3, 4)]))?.int()?, 3);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    text: String,
    /// Each step, and the bytes of `text` that spell it.
    steps: Vec<(Step<'static>, Range<usize>)>,
}

impl Path {
    /// Parses a path, in time linear in its length.
    ///
    /// # Errors
    /// `Parse`, with the position and what was expected there, or for more than 1,024 steps.
    pub fn parse(text: &str) -> Result<Self> {
        let mut steps = Vec::new();
        let mut at = 0;
        while at < text.len() {
            if steps.len() == MAX_STEPS {
                return Err(too_many_steps(text));
            }
            let (step, end) = syntax::step(text, at).map_err(|fault| malformed(text, fault))?;
            steps.push((step.into_owned(), at..end));
            at = end;
        }
        let text = text.to_owned();
        Ok(Self { text, steps })
    }

    /// Makes a path of these steps. Text is quoted as needed, so a name or a key is always one step.
    ///
    /// # Errors
    /// `Parse` for more than 1,024 steps.
    pub fn from_steps<'t>(steps: impl IntoIterator<Item = Step<'t>>) -> Result<Self> {
        // One step past the limit is enough for `parse` to refuse.
        Self::parse(&spell(steps.into_iter().take(MAX_STEPS + 1)))
    }

    /// The path as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The steps, from the root on.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step<'static>> + DoubleEndedIterator {
        self.steps.iter().map(|(step, _)| step)
    }

    /// Follows the path, as [`Value::path`] does.
    ///
    /// # Errors
    /// The error of the step that failed.
    pub fn get<'a>(&self, root: Value<'a>) -> Result<Value<'a>> {
        self.follow(root, 0, IfAbsent::Fail)
    }

    /// Takes the steps from `first` on.
    #[inline]
    fn follow<'a>(
        &self,
        mut value: Value<'a>,
        first: usize,
        absent: IfAbsent,
    ) -> Result<Value<'a>> {
        for (step, bytes) in &self.steps[first..] {
            value = step::take(value, step, absent)
                .map_err(|cause| blame(&self.text, bytes.clone(), cause))?;
        }
        Ok(value)
    }

    /// The error of the path, when the step at `position` has failed.
    fn blame(&self, position: usize, cause: Error) -> Error {
        blame(&self.text, self.steps[position].1.clone(), cause)
    }
}

impl core::str::FromStr for Path {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Path").field(&self.text).finish()
    }
}

/// The steps in a row, with no dot before the first.
pub(super) fn spell(steps: impl IntoIterator<Item: fmt::Display>) -> String {
    let mut text: String = steps.into_iter().map(|step| step.to_string()).collect();
    if text.starts_with('.') {
        text.remove(0);
    }
    text
}

#[cold]
pub(super) fn too_many_steps(path: &str) -> Error {
    let path = clip(path);
    let message = format!("path `{path}` is too long: the limit is {MAX_STEPS} steps");
    Error::new(ErrorKind::Parse, message)
}

#[cold]
fn malformed(path: &str, Malformed { expected, at }: Malformed) -> Error {
    let found = match path[at..].chars().next() {
        Some(character) => format!("{character:?}"),
        None => "the end".to_owned(),
    };
    let path = clip(path);
    let message =
        format!("malformed path `{path}`: expected {expected} at byte {at}, found {found}");
    Error::new(ErrorKind::Parse, message)
}

/// The error of a path, when the step that these bytes spell has failed.
#[cold]
fn blame(path: &str, step: Range<usize>, cause: Error) -> Error {
    let reached = &path[..step.end];
    let before = clip(&path[..step.start]);
    let step = clip(path[step].trim_start_matches('.'));
    let mut context = format!("path `{}`, at `{step}`", clip(path));
    if !before.is_empty() {
        context += &format!(" after `{before}`");
    }
    cause.context(context).at_path(reached)
}

/// As [`blame`], for a path whose rest has not been read. If that is malformed, this says so.
#[cold]
fn blame_unparsed(path: &str, step: Range<usize>, cause: Error) -> Error {
    match Path::parse(path) {
        Ok(_) => blame(path, step, cause),
        Err(malformed) => malformed,
    }
}

/// Follows `path` from byte `at`, reading each step as it is needed.
#[inline(never)]
fn follow_text<'a>(mut value: Value<'a>, path: &str, mut at: usize) -> Result<Value<'a>> {
    while at < path.len() {
        let (step, end) = syntax::step(path, at).map_err(|fault| malformed(path, fault))?;
        value = step::take(value, &step, IfAbsent::Fail)
            .map_err(|cause| blame_unparsed(path, at..end, cause))?;
        at = end;
    }
    Ok(value)
}

/// Follows a path that is long enough to have too many steps, which parsing it counts.
#[cold]
fn follow_long_text<'a>(value: Value<'a>, path: &str) -> Result<Value<'a>> {
    Path::parse(path)?.get(value)
}

/// # Paths
impl<'a> Value<'a> {
    /// Follows a path such as `servers[2].limits["rate"]`, keeping the flags as each step would.
    ///
    /// `.name` is a field, promoted or not, of a struct, a tuple or the active variant; `[2]` is an
    /// element. In a map or a set, either form or `["any text"]` is a key,
    /// [parsed](crate::Type::parse) as the key's type. Quoted text has the escapes `\"`, `\\`,
    /// `\n`, `\r` and `\t`. Before each step, up to 64 pointers, options, interfaces and
    /// addressable cells are opened. The empty path is the value itself.
    ///
    /// ```
    /// let rows = vec![(1u8, Some("one".to_owned()))];
    /// assert_eq!(gotype::value_of(&rows).path("[0].1")?.elem()?.str()?, "one");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Parse` for a malformed path and for one of more than 1,024 steps. Otherwise the error of
    /// the step that failed: the message points at it, and [`Error::path`] ends with it.
    pub fn path(self, path: &str) -> Result<Value<'a>> {
        if path.len() > MAX_STEPS {
            return follow_long_text(self, path);
        }
        // Fields of structs and elements of slices are taken here, with the value in registers.
        // `follow_text` takes over at the first step of any other sort.
        let mut value = if self.kind() == Kind::Pointer && !path.is_empty() {
            self.indirect()
        } else {
            self
        };
        let mut at = 0;
        while at < path.len() {
            let (next, end) = if value.kind() == Kind::Struct
                && let Some((name, end)) = syntax::name(path, at)
            {
                (value.field_by_name(name), end)
            } else if value.kind() == Kind::Slice
                && let Some((index, end)) = syntax::short_index(path, at)
            {
                (value.index(index), end)
            } else {
                return follow_text(value, path, at);
            };
            match next {
                Ok(next) => value = next,
                Err(cause) => return Err(blame_unparsed(path, at..end, cause)),
            }
            at = end;
        }
        Ok(value)
    }

    /// As [`path`](Self::path), but a `None` on the way and a missing key get
    /// [zero](crate::Type::zero) values. Lists do not grow.
    ///
    /// ```
    /// let mut limits = std::collections::BTreeMap::<String, u32>::new();
    /// gotype::value_of(&mut limits).path_or_insert(r#"["rate"]"#)?.set_uint(50)?;
    /// assert_eq!(limits["rate"], 50);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `path`, of `zero` and of [`set`](Self::set). Nothing has then been inserted.
    pub fn path_or_insert(self, path: &str) -> Result<Value<'a>> {
        Path::parse(path)?.get_or_insert(self)
    }
}
