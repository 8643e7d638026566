//! Conversions that lose nothing.

#[cfg(feature = "serde_json")]
mod json;
mod number;

use super::path::spell;
use super::path::step::{is_wrapper, to_entry};
use super::place::behind_reference;
use crate::base::limits::clip;
use crate::base::prelude::*;
use crate::{Any, Error, ErrorKind, Kind, Result, Step, Type, Value};

/// How many levels deep a coercion goes. Each takes stack, and a cycle has no end.
const MAX_DEPTH: usize = 128;

/// # Lossless conversion
impl Value<'_> {
    /// A copy of the value as another type, if nothing is lost. Where [`convert`](Self::convert)
    /// makes 44 of 300 and "A" of 65, this refuses.
    ///
    /// | From | To |
    /// |---|---|
    /// | Any value | Its own type, one with the same underlying type, or an interface that it satisfies |
    /// | An integer or a float | Any such type that has exactly that number |
    /// | A complex number | The other complex type, if both parts are exact |
    /// | Text or a `char` | Owned text, a `PathBuf` or an `OsString`; one character also to a `char` |
    /// | A list, a set or a tuple | Another, element by element, if none is dropped or merged |
    /// | A map | Another, key by key and value by value, if no keys are merged |
    /// | A struct | One whose fields agree, as for `convert` |
    /// | A pointer, a `Some`, a cell or an interface | Whatever its content coerces to |
    /// | Any value | An `Option`, a box, an `Rc`, an `Arc` or a cell of what it coerces to |
    /// | `None` or nil | `None` |
    ///
    /// For `str` or `[T]` it gives the [owned](Type::owned) form. The copy stays
    /// [redacted](Self::is_redacted) if the value is.
    ///
    /// ```
    /// use gotype::{Type, value_of};
    ///
    /// let ports = value_of(&[80i64, 443]).coerce(Type::of::<Vec<u16>>())?;
    /// assert_eq!(ports.assert::<Vec<u16>>()?, [80, 443]);
    /// assert!(value_of(&2.5).coerce(Type::of::<u8>()).is_err());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Overflow` for a number that would change; `OutOfRange` if the number of elements would;
    /// `Nil`; `TypeMismatch` for any other pair of types; `Unexported`; `Unsupported` where `Clone`
    /// is lacking, and past 128 levels of nesting. [`Error::path`] names the part that failed.
    pub fn coerce(&self, target: Type) -> Result<Any<'static>> {
        let mut coercion = Coercion::default();
        let outcome = self
            .view()
            .interface()
            .and_then(|_| coercion.coerce(behind_reference(self.view()), target));
        match outcome {
            Ok(copy) if coercion.met_redacted => Ok(copy.into_redacted()),
            Ok(copy) => Ok(copy),
            Err(cause) => Err(coercion.explain(cause, self.ty(), target)),
        }
    }
}

#[derive(Default)]
struct Coercion {
    depth: usize,
    /// The way to the part that failed, the innermost step first.
    failed_at: Vec<Step<'static>>,
    met_redacted: bool,
}

impl Coercion {
    fn coerce(&mut self, value: Value<'_>, target: Type) -> Result<Any<'static>> {
        if self.depth == MAX_DEPTH {
            let message = format!("the limit is {MAX_DEPTH} levels of nesting");
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        self.met_redacted |= value.is_redacted();
        self.depth += 1;
        let copy = self.choose(value, target.owned());
        self.depth -= 1;
        copy
    }

    fn choose(&mut self, value: Value<'_>, target: Type) -> Result<Any<'static>> {
        let source = value.ty().owned();
        if source == target {
            return value.to_any();
        }
        #[cfg(feature = "serde_json")]
        if target == Type::of::<serde_json::Value>() {
            return self.json(value);
        }
        match (value.kind(), target.kind()) {
            (Kind::Invalid, Kind::Interface) => Ok(Any::nil()),
            (Kind::Interface, Kind::Interface) if value.is_nil() => Ok(Any::nil()),
            (Kind::Interface, _) if !value.is_nil() => self.coerce(value.elem()?, target),
            (_, Kind::Interface) => value.convert(target),
            _ if source.underlying() == target.underlying() => value.convert(target),
            (_, Kind::Option) if value.is_nil() => none(target),
            // A `Some` becomes a `Some`. If it were opened first, `Some(None)` would become `None`.
            (Kind::Option, Kind::Option) => self.wrap(value.elem()?, target),
            (Kind::Pointer, _) if !source.is_weak() => self.coerce(value.elem()?, target),
            (Kind::Pointer | Kind::Cell, _) => self.coerce(value.borrow()?.value(), target),
            (_, kind) if is_wrapper(kind) => self.wrap(value, target),
            _ if value.is_nil() => {
                let message = format!("`{target}` has no value that stands for `None` or nil");
                Err(Error::new(ErrorKind::Nil, message))
            }
            (Kind::Option, _) => self.coerce(value.elem()?, target),
            (from, to) if is_sequence(from) && is_sequence(to) => self.sequence(value, target),
            (Kind::Map, Kind::Map) => self.map(value, target),
            (Kind::Struct, Kind::Struct) if source.convertible_to(target) => value.convert(target),
            _ => scalar(&value, target),
        }
    }

    /// Makes an `Option`, a pointer or a cell.
    fn wrap(&mut self, content: Value<'_>, target: Type) -> Result<Any<'static>> {
        let content = self.coerce(content, element_type(target))?;
        target.wrap(content)
    }

    /// Coerces a part, and notes the step to it if that fails.
    fn part(
        &mut self,
        part: Value<'_>,
        target: Type,
        step: impl FnOnce() -> Step<'static>,
    ) -> Result<Any<'static>> {
        // Even the keys of a redacted value may be secrets.
        let is_redacted = part.is_redacted();
        self.coerce(part, target).inspect_err(|_| {
            if !is_redacted {
                self.failed_at.push(step());
            }
        })
    }

    /// Makes a list, a set or a tuple from any of the three.
    fn sequence(&mut self, value: Value<'_>, target: Type) -> Result<Any<'static>> {
        let elements: Vec<Value<'_>> = match value.kind() {
            Kind::Tuple => value.fields()?.map(|(_, field)| field).collect(),
            _ => value.iter()?.collect(),
        };
        let count = elements.len();
        let bare = target.underlying();
        let fixed_len = match target.kind() {
            Kind::Tuple => Some(bare.num_field()),
            _ => target.len(),
        };
        check_count(count, fixed_len.unwrap_or(count), target)?;

        let mut copies = Vec::with_capacity(count);
        for (index, element) in elements.into_iter().enumerate() {
            let ty = match target.kind() {
                Kind::Tuple => bare.field(index).map_or(bare, |field| field.ty()),
                _ => element_type(target),
            };
            copies.push(self.part(element, ty, || Step::Index(index))?);
        }
        if target.kind() == Kind::Tuple {
            let tuple = bare.build(|field| Ok(core::mem::take(&mut copies[field.index()[0]])))?;
            return rename(tuple, target);
        }
        let list = target.collect(copies)?;
        check_count(count, list.value().len()?, target)?;
        Ok(list)
    }

    fn map(&mut self, value: Value<'_>, target: Type) -> Result<Any<'static>> {
        let key_type = target.key().unwrap_or(target);
        let count = value.len()?;
        let mut map = target.underlying().zero()?;
        // A map of the user's own may have entries by default.
        map.value_mut().clear()?;
        for (key, value) in value.entries()? {
            let step = || to_entry(&key);
            let new_key = self.part(key.view(), key_type, step)?;
            let new_value = self.part(value, element_type(target), step)?;
            map.value_mut().set_map_index(new_key, new_value)?;
        }
        check_count(count, map.value().len()?, target)?;
        rename(map, target)
    }

    #[cold]
    fn explain(&self, cause: Error, source: Type, target: Type) -> Error {
        let context = format!("cannot coerce `{source}` to `{target}`");
        if self.failed_at.is_empty() {
            return cause.context(context);
        }
        let path = spell(self.failed_at.iter().rev());
        let context = format!("{context}, at `{}`", clip(&path));
        cause.context(context).at_path(path)
    }
}

fn is_sequence(kind: Kind) -> bool {
    matches!(kind, Kind::Array | Kind::Slice | Kind::Set | Kind::Tuple)
}

fn is_real(kind: Kind) -> bool {
    kind.is_int() || kind.is_uint() || kind.is_float()
}

/// The type of what a container or a wrapper holds.
fn element_type(container: Type) -> Type {
    container.elem().unwrap_or(container)
}

/// The `None` of an `Option`, whatever the `Default` of a transparent one may be.
fn none(target: Type) -> Result<Any<'static>> {
    let none = target.underlying().zero()?;
    if target.underlying() == target {
        Ok(none)
    } else {
        none.value().convert(target)
    }
}

/// Makes a `target` from a value of its underlying type, which is no wrapper.
fn rename(value: Any<'static>, target: Type) -> Result<Any<'static>> {
    if target.underlying() == target {
        Ok(value)
    } else {
        target.wrap(value)
    }
}

fn check_count(given: usize, kept: usize, target: Type) -> Result<()> {
    if given == kept {
        return Ok(());
    }
    let message = format!("its length is {given}, and that of the `{target}` would be {kept}");
    Err(Error::new(ErrorKind::OutOfRange, message))
}

/// Coerces a value that has no parts.
fn scalar(value: &Value<'_>, target: Type) -> Result<Any<'static>> {
    #[cfg(feature = "serde_json")]
    if let Some(number) = json::number(value) {
        return scalar(&number.value(), target);
    }
    match (value.kind(), target.kind()) {
        (from, to) if is_real(from) && is_real(to) => {
            if !number::fits(value, target)? {
                return Err(inexact(value, target));
            }
            // The number is in range, so `convert` can refuse only 0 for a `NonZero`.
            value.convert(target).map_err(|cause| match cause.kind() {
                ErrorKind::Overflow => inexact(value, target),
                _ => cause,
            })
        }
        (from, to) if from.is_complex() && to.is_complex() => {
            let (re, im) = value.complex()?;
            if to == Kind::Complex64 && !(number::fits_f32(re) && number::fits_f32(im)) {
                return Err(inexact(value, target));
            }
            value.convert(target)
        }
        (Kind::String | Kind::Char, Kind::String) if value.ty().convertible_to(target) => {
            value.convert(target)
        }
        (Kind::String, Kind::Char) => match value.str()?.parse::<char>() {
            Ok(character) => rename(Any::new(character), target),
            Err(_) => {
                let message = "the text is not exactly one character";
                Err(Error::new(ErrorKind::OutOfRange, message))
            }
        },
        (Kind::String | Kind::Char, Kind::Opaque) if is_os_text(target.underlying()) => {
            let text = value.convert(Type::of::<String>())?;
            rename(target.underlying().parse(text.value().str()?)?, target)
        }
        _ => {
            let message = format!("no `{target}` stands for a `{}`", value.ty());
            Err(Error::new(ErrorKind::TypeMismatch, message))
        }
    }
}

fn is_os_text(ty: Type) -> bool {
    let os_text: &[Type] = &[
        #[cfg(feature = "std")]
        Type::of::<std::path::PathBuf>(),
        #[cfg(feature = "std")]
        Type::of::<std::ffi::OsString>(),
        #[cfg(feature = "camino")]
        Type::of::<camino::Utf8PathBuf>(),
    ];
    os_text.contains(&ty)
}

#[cold]
fn inexact(number: &Value<'_>, target: Type) -> Error {
    // `Debug` keeps a huge float short, and like `Display` hides a redacted one.
    let message = format!("no `{target}` is exactly {number:?}");
    Error::new(ErrorKind::Overflow, message)
}
