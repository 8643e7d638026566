//! Following a path through a value.

use std::fmt;
use std::ops::Range;

use super::path_syntax::{Malformed, Segment, name, segment, short_index};
use crate::{Any, Error, ErrorKind, Kind, Result, Value};

/// How many pointers, options and the like may lie between two segments.
const MOST_WRAPPERS: usize = 64;

/// A path that is parsed once and followed many times. See [`Value::path`] for the grammar.
///
/// ```
/// use gotype::{Path, value_of};
///
/// let path = Path::parse("[1].0")?;
/// assert_eq!(path.get(value_of(&vec![(1, 2), (3, 4)]))?.int()?, 3);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Path {
    text: String,
    segments: Vec<(Segment<'static>, Range<usize>)>,
}

impl Eq for Path {}

impl Path {
    /// Parses a path, in time linear in its length.
    ///
    /// # Errors
    /// `Parse`, with the position and what was expected there.
    pub fn parse(text: &str) -> Result<Self> {
        let (mut segments, mut at) = (Vec::new(), 0);
        while at < text.len() {
            let (next, end) = segment(text, at).map_err(|Malformed(expected, at)| {
                let found = text[at..]
                    .chars()
                    .next()
                    .map_or("the end".into(), |found| format!("{found:?}"));
                Error::new(
                    ErrorKind::Parse,
                    format!(
                        "malformed path `{text}`: expected {expected} at byte {at}, found {found}"
                    ),
                )
            })?;
            segments.push((next.into_owned(), at..end));
            at = end;
        }
        Ok(Self {
            text: text.into(),
            segments,
        })
    }

    /// The path as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Follows the path, as [`Value::path`] does.
    pub fn get<'a>(&self, root: Value<'a>) -> Result<Value<'a>> {
        self.follow(root, 0, false)
    }

    /// Follows the path, as [`Value::path_or_insert`] does.
    pub fn get_or_insert<'a>(&self, mut value: Value<'a>) -> Result<Value<'a>> {
        for (position, (segment, range)) in self.segments.iter().enumerate() {
            let blame = |cause| blame(&self.text, range.clone(), cause);
            value = open(value, |none| self.fill_option(none, position))
                .map_err(|cause| cause.unwrap_or_else(blame))?;
            if value.kind() == Kind::Map {
                let key = key_for(&value, segment).map_err(blame)?;
                self.fill_entry(&mut value, key, position + 1)
                    .map_err(|cause| cause.unwrap_or_else(blame))?;
            }
            value = step(value, segment, false).map_err(blame)?;
        }
        Ok(value)
    }

    /// A zero element for `container`, with the path from `position` on already inserted into it. Nothing is attached
    /// until this has succeeded, so a failure leaves nothing behind.
    fn prepare(&self, container: &Value<'_>, position: usize) -> Result<Any<'static>, Failure> {
        let mut fresh = container
            .ty()
            .elem()
            .unwrap_or(container.ty())
            .zero()
            .map_err(Err)?;
        if let Err(cause) = self.follow(fresh.value_mut(), position, true) {
            // An error that is already being returned would leak if the destructor panicked.
            drop(fresh);
            return Err(Ok(cause));
        }
        Ok(fresh)
    }

    fn fill_entry(
        &self,
        map: &mut Value<'_>,
        key: Any<'_>,
        position: usize,
    ) -> Result<(), Failure> {
        let present = map.contains(key.view()).map_err(Err);
        match present
            .and_then(|present| (!present).then(|| self.prepare(map, position)).transpose())
        {
            Ok(Some(fresh)) => map.set_map_index(key, fresh).map_err(Err),
            other => {
                drop(key);
                other.map(drop)
            }
        }
    }

    fn fill_option(&self, none: &mut Value<'_>, position: usize) -> Result<(), Failure> {
        let fresh = self.prepare(none, position)?;
        none.ty()
            .wrap(fresh)
            .and_then(|some| none.set(some))
            .map_err(Err)
    }

    #[inline]
    fn follow<'a>(&self, mut value: Value<'a>, first: usize, insert: bool) -> Result<Value<'a>> {
        for (segment, range) in &self.segments[first..] {
            value = step(value, segment, insert)
                .map_err(|cause| blame(&self.text, range.clone(), cause))?;
        }
        Ok(value)
    }
}

/// An error that already points at its segment (`Ok`), or does not yet (`Err`).
type Failure = Result<Error, Error>;

impl std::str::FromStr for Path {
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

#[cold]
fn blame(path: &str, range: Range<usize>, cause: Error) -> Error {
    let (before, segment) = (&path[..range.start], path[range].trim_start_matches('.'));
    let after = if before.is_empty() {
        String::new()
    } else {
        format!(" after `{before}`")
    };
    Error::new(
        cause.kind(),
        format!("path `{path}`, at `{segment}`{after}: {cause}"),
    )
}

/// Goes through pointers, options, interfaces and addressable cells. `on_none` may fill a `None` first.
fn open<'a>(
    mut value: Value<'a>,
    mut on_none: impl FnMut(&mut Value<'a>) -> Result<(), Failure>,
) -> Result<Value<'a>, Failure> {
    for _ in 0..MOST_WRAPPERS {
        match value.kind() {
            Kind::Option if value.is_nil() => on_none(&mut value)?,
            Kind::Option | Kind::Pointer | Kind::Interface | Kind::Cell => {}
            _ => break,
        }
        value = value.elem().map_err(Err)?;
    }
    Ok(value)
}

/// The key of this map or set that a segment spells.
fn key_for<'t>(map: &Value<'_>, segment: &'t Segment<'_>) -> Result<Any<'t>> {
    let ty = map.ty().key().unwrap_or(map.ty());
    let is_text = |ty: crate::Type| ty.kind() == Kind::String && ty.underlying() == ty;
    match segment {
        Segment::Name(text) | Segment::Key(text)
            if is_text(ty)
                || ty
                    .elem()
                    .is_some_and(|elem| elem == crate::Type::of::<str>()) =>
        {
            Ok(Any::from(&**text))
        }
        Segment::Name(text) | Segment::Key(text) => ty.parse(text),
        Segment::Index(index) => {
            let mut digits = [0; 20];
            let mut cursor = std::io::Cursor::new(&mut digits[..]);
            let len = std::io::Write::write_fmt(&mut cursor, format_args!("{index}"))
                .map_or(0, |()| cursor.position());
            ty.parse(str::from_utf8(&digits[..len as usize]).unwrap_or_default())
        }
    }
}

#[inline(always)]
fn step<'a>(value: Value<'a>, segment: &Segment<'_>, insert: bool) -> Result<Value<'a>> {
    match (value.kind(), segment) {
        (Kind::Struct, Segment::Name(name)) => value.field_by_name(name),
        (Kind::Slice, &Segment::Index(index)) => value.index(index),
        _ => any_step(value, segment, insert),
    }
}

#[inline(never)]
fn any_step<'a>(value: Value<'a>, segment: &Segment<'_>, insert: bool) -> Result<Value<'a>> {
    let fill = |none: &mut Value<'_>| {
        if insert {
            none.reborrow().elem_or_insert().map(drop).map_err(Err)
        } else {
            Ok(())
        }
    };
    let value = open(value, fill).map_err(|failure| failure.unwrap_or_else(|cause| cause))?;
    match (value.kind(), segment) {
        (Kind::Map, _) if insert => key_for(&value, segment).and_then(|key| value.entry(key)),
        (Kind::Map | Kind::Set, _) => key_for(&value, segment).and_then(|key| value.map_index(key)),
        (Kind::Array | Kind::Slice, Segment::Name(text) | Segment::Key(text)) => match text.parse()
        {
            Ok(index) => value.index(index),
            Err(_) => {
                let number = text
                    .trim_start_matches('-')
                    .bytes()
                    .all(|byte| byte.is_ascii_digit());
                let kind = if number {
                    ErrorKind::OutOfRange
                } else {
                    ErrorKind::WrongKind
                };
                Err(Error::new(
                    kind,
                    format!(
                        "`{}` is a list, and `{text}` is not an index of it",
                        value.ty()
                    ),
                ))
            }
        },
        (Kind::Tuple, &Segment::Index(index)) => value.field(index),
        (_, &Segment::Index(index)) => value.index(index),
        (_, Segment::Name(name) | Segment::Key(name)) => value.field_by_name(name),
    }
}

/// A malformed path is reported as such, even where an earlier step failed.
#[cold]
fn refusal(path: &str, range: Range<usize>, cause: Option<Error>) -> Error {
    let cause = cause.map(|cause| blame(path, range, cause));
    Path::parse(path)
        .err()
        .or(cause)
        .expect("the path is malformed, or a step failed")
}

/// Follows `path` from byte `at`.
#[inline(never)]
fn walk<'a>(mut value: Value<'a>, path: &str, mut at: usize) -> Result<Value<'a>> {
    while at < path.len() {
        let (segment, end) = segment(path, at).map_err(|_| refusal(path, at..at, None))?;
        value =
            step(value, &segment, false).map_err(|cause| refusal(path, at..end, Some(cause)))?;
        at = end;
    }
    Ok(value)
}

impl<'a> Value<'a> {
    /// Follows a path such as `servers[2].limits["rate"]`, keeping the flags as each step would.
    ///
    /// `.name` is a field, promoted or not, of a struct, a tuple or the active variant; `[2]` is an element. In a map
    /// or a set, either form or `["any text"]` is a key, [parsed](crate::Type::parse) as the key's type. Quoted text
    /// has the escapes `\"`, `\\`, `\n`, `\r` and `\t`. Before each segment, pointers, options, interfaces and
    /// addressable cells are opened. The empty path is the value itself.
    ///
    /// # Errors
    /// `Parse`, or the error of the segment that failed, which the message points at.
    pub fn path(self, path: &str) -> Result<Value<'a>> {
        // Fields of structs and elements of slices are taken here, in registers; the rest is left to `walk`.
        let (mut value, mut at) = (
            if self.kind() == Kind::Pointer && !path.is_empty() {
                self.indirect()
            } else {
                self
            },
            0,
        );
        loop {
            let (next, end) = if at == path.len() {
                return Ok(value);
            } else if let (Kind::Struct, Some((name, end))) = (value.kind(), name(path, at)) {
                (value.field_by_name(name), end)
            } else if let (Kind::Slice, Some((index, end))) = (value.kind(), short_index(path, at))
            {
                (value.index(index), end)
            } else {
                return walk(value, path, at);
            };
            match next {
                Ok(next) => (value, at) = (next, end),
                Err(cause) => return Err(refusal(path, at..end, Some(cause))),
            }
        }
    }

    /// As [`path`](Self::path), but a `None` on the way and a missing key get [zero](crate::Type::zero) values. Lists
    /// do not grow. After an error, nothing has been inserted.
    pub fn path_or_insert(self, path: &str) -> Result<Value<'a>> {
        Path::parse(path)?.get_or_insert(self)
    }
}
