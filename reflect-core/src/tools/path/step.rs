//! One step of a path, and taking it.

use alloc::borrow::Cow;
use core::fmt::{self, Write as _};

use super::syntax::is_name;
use crate::base::limits::{MAX_WRAPPERS, clip};
use crate::base::prelude::*;
use crate::{Any, Error, ErrorKind, Kind, Result, Type, Value};

/// One step of a [`Path`](crate::Path). It prints as it is written in one.
///
/// A step means what the value at hand allows: in a map, any of the three is a key.
///
/// ```
/// use gotype::{Path, Step};
///
/// let path = Path::from_steps([Step::Field("hosts".into()), Step::Key("a.b".into()), Step::Index(0)])?;
/// assert_eq!(path.as_str(), r#"hosts["a.b"][0]"#);
/// assert_eq!(path.steps().last(), Some(&Step::Index(0)));
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step<'t> {
    /// `.name`
    Field(Cow<'t, str>),
    /// `[2]`
    Index(usize),
    /// `["text"]`, or a number that is no index, such as `[-1]`.
    Key(Cow<'t, str>),
}

impl Step<'_> {
    /// The same step, owning its text.
    #[must_use]
    pub fn into_owned(self) -> Step<'static> {
        match self {
            Self::Field(name) => Step::Field(name.into_owned().into()),
            Self::Index(index) => Step::Index(index),
            Self::Key(key) => Step::Key(key.into_owned().into()),
        }
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) if is_name(name) => write!(f, ".{name}"),
            Self::Index(index) => write!(f, "[{index}]"),
            Self::Field(text) | Self::Key(text) => {
                f.write_str("[\"")?;
                for character in text.chars() {
                    match character {
                        '"' | '\\' => write!(f, "\\{character}")?,
                        '\n' => f.write_str("\\n")?,
                        '\r' => f.write_str("\\r")?,
                        '\t' => f.write_str("\\t")?,
                        _ => f.write_char(character)?,
                    }
                }
                f.write_str("\"]")
            }
        }
    }
}

/// Whether a value of this kind is looked through before a step is taken.
pub(in crate::tools) fn is_wrapper(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Option | Kind::Pointer | Kind::Interface | Kind::Cell
    )
}

#[cold]
pub(in crate::tools) fn too_many_wrappers(ty: Type) -> Error {
    let message = format!(
        "cannot look through `{ty}`: the limit is {MAX_WRAPPERS} pointers, options, cells and \
         interfaces in a row"
    );
    Error::new(ErrorKind::Unsupported, message)
}

/// What to do about a `None` or a missing key on the way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfAbsent {
    Fail,
    Insert,
}

/// Takes a step, after looking through any wrappers.
///
/// The first two arms do what the last would, but leave the value in registers.
#[inline(always)]
pub(super) fn take<'a>(value: Value<'a>, step: &Step<'_>, absent: IfAbsent) -> Result<Value<'a>> {
    match (value.kind(), step) {
        (Kind::Struct, Step::Field(name)) => value.field_by_name(name),
        (Kind::Slice, &Step::Index(index)) => value.index(index),
        _ => unwrap_and_take(value, step, absent),
    }
}

#[inline(never)]
fn unwrap_and_take<'a>(
    mut value: Value<'a>,
    step: &Step<'_>,
    absent: IfAbsent,
) -> Result<Value<'a>> {
    let mut wrappers = 0;
    while is_wrapper(value.kind()) {
        if wrappers == MAX_WRAPPERS {
            return Err(too_many_wrappers(value.ty()));
        }
        wrappers += 1;
        value = match absent {
            IfAbsent::Fail => value.elem()?,
            IfAbsent::Insert => value.elem_or_insert()?,
        };
    }
    if value.kind() == Kind::Map && absent == IfAbsent::Insert {
        let key = key_for(&value, step)?;
        return value.entry(key);
    }
    part(value, step)
}

/// The part that a step names, in a value that is no wrapper.
pub(in crate::tools) fn part<'a>(value: Value<'a>, step: &Step<'_>) -> Result<Value<'a>> {
    match (value.kind(), step) {
        (Kind::Map | Kind::Set, _) => {
            let key = key_for(&value, step)?;
            value.map_index(key)
        }
        (Kind::Array | Kind::Slice, Step::Field(text) | Step::Key(text)) => match text.parse() {
            Ok(index) => value.index(index),
            Err(_) => Err(not_an_index(value.ty(), text)),
        },
        (Kind::Tuple, &Step::Index(index)) => value.field(index),
        (_, &Step::Index(index)) => value.index(index),
        (_, Step::Field(name) | Step::Key(name)) => value.field_by_name(name),
    }
}

#[cold]
fn not_an_index(list: Type, text: &str) -> Error {
    let digits = text.trim_start_matches('-');
    let kind = if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        ErrorKind::OutOfRange
    } else {
        ErrorKind::WrongKind
    };
    let text = clip(text);
    let message = format!("`{list}` is a list, and `{text}` is not an index of it");
    Error::new(kind, message)
}

/// The key of this map or set that a step spells.
pub(super) fn key_for<'t>(map: &Value<'_>, step: &'t Step<'_>) -> Result<Any<'t>> {
    let ty = map.ty().key().unwrap_or(map.ty());
    match step {
        Step::Field(text) | Step::Key(text) if is_found_by_str(ty) => Ok(Any::from(&**text)),
        Step::Field(text) | Step::Key(text) => ty.parse(text),
        Step::Index(index) => {
            // The digits go on the stack, so that following a path allocates nothing.
            ty.parse(decimal(*index, &mut [0; 20]))
        }
    }
}

/// Writes a number in a buffer that is long enough for any.
fn decimal(mut number: usize, buffer: &mut [u8; 20]) -> &str {
    let len = number.checked_ilog10().map_or(1, |log| log as usize + 1);
    for digit in buffer[..len].iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
    str::from_utf8(&buffer[..len]).expect("digits are ASCII")
}

/// Whether a key of this type can be looked up by a `str`, with no need to make one.
fn is_found_by_str(key: Type) -> bool {
    let is_string = key.kind() == Kind::String && key.underlying() == key;
    is_string || key.elem() == Some(Type::of::<str>())
}

/// The step to a key's entry. It can be followed if the key's type parses what the key prints as.
pub(in crate::tools) fn to_entry(key: &Value<'_>) -> Step<'static> {
    if key.kind().is_int() || key.kind().is_uint() {
        let digits = key.to_string();
        return digits.parse().map_or(Step::Key(digits.into()), Step::Index);
    }
    Step::Key(key.to_string().into())
}
