//! A value with parts, which are read when the guest asks for them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use gotype::{Error, ErrorKind, Handle, Kind, Result, Type, Value, Variant};

use super::input::build_key;
use super::output::{Peek, copy, into_sync, open, peek, resolve_part};
use super::{Data, Guest, text};

/// Which parts an object has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// The fields of a struct.
    Record,
    /// One part, which has the name of the active variant and holds that variant's fields.
    Enum,
    /// The fields of this variant.
    Payload(Variant),
    List,
    Tuple,
    Set,
    Map,
    /// None, as in an opaque value or a function.
    Plain,
}

/// A place in a shared value.
#[derive(Clone)]
pub(crate) struct Object {
    base: Arc<Handle>,
    /// If set, the place is this element of `base`. That spares a loop a new handle for each row.
    element: Option<usize>,
    shape: Shape,
    ty: Type,
}

impl Object {
    pub(super) fn new(handle: Handle, shape: Shape, ty: Type) -> Self {
        Self {
            base: Arc::new(handle),
            element: None,
            shape,
            ty,
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn ty(&self) -> Type {
        self.ty
    }

    pub(crate) fn handle(&self) -> Result<Cow<'_, Handle>> {
        match self.element {
            Some(index) => self.base.index(index).map(Cow::Owned),
            None => Ok(Cow::Borrowed(&self.base)),
        }
    }

    /// Lends the value, from behind any options and pointers.
    pub(crate) fn read<R>(&self, read: impl FnOnce(Value<'_>) -> Result<R>) -> Result<R> {
        self.base.read(|mut value| {
            if let Some(index) = self.element {
                value = open(value)?.index(index)?;
            }
            value = open(value)?;
            self.check_unchanged(&value)?;
            read(value)
        })
    }

    /// As [`read`](Self::read), but the value is addressable.
    #[cfg(feature = "rhai")]
    pub(crate) fn write<R>(&self, write: impl FnOnce(Value<'_>) -> Result<R>) -> Result<R> {
        self.handle()?.write(|value| {
            let value = open(value)?;
            self.check_unchanged(&value)?;
            write(value)
        })
    }

    /// Refuses a place that has since become nil, or has changed its type or its variant.
    fn check_unchanged(&self, value: &Value<'_>) -> Result<()> {
        let message = match self.shape {
            _ if value.ty() != self.ty => format!("this place no longer holds a `{}`", self.ty),
            Shape::Payload(variant) if value.variant()? != variant => {
                format!("this place no longer holds a `{variant:?}`")
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::NotFound, message))
    }

    /// The number of parts.
    pub(crate) fn len(&self) -> Result<usize> {
        self.read(|value| match self.shape {
            Shape::Record | Shape::Payload(_) => Ok(field_names(&value)?.len()),
            Shape::Enum => Ok(1),
            Shape::Tuple => Ok(value.num_field()),
            _ => value.len(),
        })
    }

    /// The part for a name, a position or a key, if there is one.
    pub(crate) fn get<G: Guest>(&self, key: &G) -> Result<Option<G>> {
        match self.shape {
            Shape::Map => self.entry(key)?.map(resolve_part).transpose(),
            Shape::List | Shape::Tuple => match position(key) {
                Some(index) if index < self.len()? => self.element(index).map(Some),
                _ => Ok(None),
            },
            _ => match field_name(key) {
                Some(name) => self.get_by_name(&name),
                None => Ok(None),
            },
        }
    }

    /// As [`get`](Self::get), for a key that is text.
    pub(crate) fn get_by_name<G: Guest>(&self, name: &str) -> Result<Option<G>> {
        match self.shape {
            Shape::Record | Shape::Payload(_) => self.field(name),
            Shape::Enum => self.payload(name),
            Shape::Map => self.get(&text(name)),
            Shape::List | Shape::Tuple | Shape::Set | Shape::Plain => Ok(None),
        }
    }

    fn field<G: Guest>(&self, name: &str) -> Result<Option<G>> {
        match self.read(|record| visible_field(record, name).map(peek).transpose())? {
            None => Ok(None),
            Some(Peek::Scalar(scalar)) => Ok(Some(scalar)),
            Some(_) => resolve_part(self.handle()?.field(name)?).map(Some),
        }
    }

    /// What the active variant holds, if it is called `name`.
    fn payload<G: Guest>(&self, name: &str) -> Result<Option<G>> {
        let variant = self.read(|value| value.variant())?;
        if variant.name() != name {
            return Ok(None);
        }
        let payload = Self {
            shape: Shape::Payload(variant),
            ..self.clone()
        };
        if is_newtype(variant) {
            return payload.field("0");
        }
        Ok(Some(G::from_data(Data::Object(payload))))
    }

    /// An element of a list or a tuple, at an `index` that was within its length.
    pub(crate) fn element<G: Guest>(&self, index: usize) -> Result<G> {
        if self.shape == Shape::Tuple {
            return resolve_part(self.handle()?.index(index)?);
        }
        let peeked = match self.ty.elem() {
            Some(ty) if ty.kind() == Kind::Struct => Peek::Object(Shape::Record, ty),
            _ => self.read(|list| peek(list.index(index)?))?,
        };
        match peeked {
            Peek::Scalar(scalar) => Ok(scalar),
            Peek::Object(shape, ty) if self.element.is_none() => {
                Ok(G::from_data(Data::Object(self.at(index, shape, ty))))
            }
            _ => resolve_part(self.handle()?.index(index)?),
        }
    }

    /// The element at `index` of a list that has a handle of its own.
    pub(crate) fn at(&self, index: usize, shape: Shape, ty: Type) -> Self {
        assert!(self.element.is_none());
        Self {
            base: self.base.clone(),
            element: Some(index),
            shape,
            ty,
        }
    }

    /// The same object, with a handle of its own even if it is an element of a list.
    #[cfg(feature = "minijinja")]
    pub(crate) fn with_own_handle(&self) -> Result<Self> {
        Ok(Self::new(self.handle()?.into_owned(), self.shape, self.ty))
    }

    /// A handle to a map's value for `key`, or to a set's member, if there is one.
    pub(crate) fn entry<G: Guest>(&self, key: &G) -> Result<Option<Handle>> {
        let key_type = self.ty.key().unwrap_or(self.ty);
        let found = match key.to_data()? {
            // No `&'static str` can be made, but a handle finds one by its text.
            Data::Text(text) if key_type == Type::of::<&'static str>() => {
                self.handle()?.key(text.into_owned())
            }
            _ => match build_key(key, key_type, 0) {
                Ok(key) => self.handle()?.key(into_sync(key)?),
                // What cannot be a key of this map is not among its keys.
                Err(_) => return Ok(None),
            },
        };
        match found {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    /// The names of the fields, the keys of a map or the members of a set.
    pub(crate) fn keys<G: Guest>(&self) -> Result<Vec<G>> {
        self.read(|value| match self.shape {
            Shape::Record | Shape::Payload(_) => {
                Ok(field_names(&value)?.into_iter().map(text).collect())
            }
            Shape::Enum => Ok(vec![text(value.variant()?.name())]),
            Shape::Set => value.iter()?.map(|member| copy(member, 0)).collect(),
            _ => value.entries()?.map(|(key, _)| copy(key, 0)).collect(),
        })
    }

    /// A handle to the part that [`get`](Self::get) reads, for a write.
    #[cfg(feature = "rhai")]
    pub(crate) fn part<G: Guest>(&self, key: &G) -> Result<Handle> {
        let handle = self.handle()?;
        match (self.shape, position(key), field_name(key)) {
            (Shape::List | Shape::Tuple, Some(index), _) => handle.index(index),
            (Shape::Record | Shape::Payload(_), _, Some(name))
                if self.read(|record| Ok(visible_field(record, &name).is_some()))? =>
            {
                handle.field(&name)
            }
            (Shape::Enum, _, Some(name)) if self.payload::<G>(&name)?.is_some() => {
                if is_newtype(self.read(|value| value.variant())?) {
                    return handle.field("0");
                }
                let message = "assign to the variant's fields one by one, or to the whole enum";
                Err(Error::new(ErrorKind::Unsupported, message))
            }
            _ => Err(self.no_part(key)),
        }
    }

    /// Why [`get`](Self::get) found nothing. It names no hidden field.
    #[cfg(feature = "rhai")]
    #[cold]
    pub(crate) fn no_part<G: Guest>(&self, key: &G) -> Error {
        let ty = self.ty;
        let explain = |value: Value<'_>| match (self.shape, position(key), field_name(key)) {
            (Shape::List, Some(index), _) => Err(value.index(index).err().unwrap_or_else(|| {
                Error::new(ErrorKind::OutOfRange, format!("`{ty}` changed its length"))
            })),
            (Shape::Record | Shape::Payload(_), _, Some(name)) => {
                Ok(super::not_found(ty, "field", &name, &field_names(&value)?))
            }
            (Shape::Enum, _, _) => {
                let active = value.variant()?.name();
                let message =
                    format!("this `{ty}` is a `{active}`, so its only part is `{active}`");
                Ok(Error::new(ErrorKind::NotFound, message))
            }
            (_, _, Some(name)) => Ok(super::not_found(ty, "part", &name, &[])),
            _ => {
                let message = format!("a part of `{ty}` is named by text or by a position");
                Ok(Error::new(ErrorKind::WrongKind, message))
            }
        };
        self.read(explain).unwrap_or_else(|error| error)
    }
}

/// Prints no unexported field and no redacted value, and stops at a cycle.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.read(|value| Ok(value.display_exported().fmt(f)))
            .unwrap_or_else(|error| write!(f, "<{error}>"))
    }
}

/// The field called `name` of a struct or a variant, unless it is unexported or redacted.
pub(super) fn visible_field<'v>(record: Value<'v>, name: &str) -> Option<Value<'v>> {
    let field = record.field_by_name(name).ok()?;
    (field.can_interface() && !field.is_redacted()).then_some(field)
}

/// The names that [`visible_field`] finds, those of promoted fields included.
pub(super) fn field_names(record: &Value<'_>) -> Result<Vec<&'static str>> {
    let mut names: Vec<_> = if record.kind() == Kind::Enum {
        let fields = record.variant()?.fields();
        fields.map(|field| field.name()).collect()
    } else {
        let fields = record.ty().visible_fields();
        fields.map(|field| field.name()).collect()
    };
    names.retain(|name| visible_field(record.view(), name).is_some());
    Ok(names)
}

/// Whether the variant has one field, with no name, and so stands for that field.
pub(super) fn is_newtype(variant: Variant) -> bool {
    variant.style() == gotype::Style::Tuple && variant.fields().len() == 1
}

fn position<G: Guest>(key: &G) -> Option<usize> {
    match key.to_data().ok()? {
        Data::Int(index) => index.try_into().ok(),
        Data::Uint(index) => index.try_into().ok(),
        _ => None,
    }
}

/// The name that a key stands for. A tuple struct's fields are named by their positions.
pub(super) fn field_name<G: Guest>(key: &G) -> Option<Cow<'_, str>> {
    match key.to_data().ok()? {
        Data::Text(name) => Some(name),
        Data::Int(index) => Some(index.to_string().into()),
        Data::Uint(index) => Some(index.to_string().into()),
        _ => None,
    }
}
