//! A [`Handle`] as a value in the templates of minijinja 3.
//!
//! ```
//! use std::sync::Arc;
//! use gotype::{GoType, Handle};
//!
//! #[derive(GoType)]
//! struct Page {
//!     pub title: String,
//! }
//!
//! let page = Handle::new(Arc::new(Page { title: "Q&A".into() }));
//! let mut templates = minijinja::Environment::new();
//! templates.add_template("page.html", "<h1>{{ title }}</h1>")?;
//! let template = templates.get_template("page.html")?;
//! assert_eq!(template.render(gotype_bridges::minijinja::value(page))?, "<h1>Q&amp;A</h1>");
//! # Ok::<(), minijinja::Error>(())
//! ```

mod rows;

use std::fmt;
use std::sync::Arc;

use gotype::{Handle, Method, Passing};
use minijinja::value::{Enumerator, Kwargs, ObjectRepr, ValueKind};
use minijinja::{Error, ErrorKind, State, Value};

use self::rows::{CopiedFields, Elements};
use crate::live::{Data, Guest, Object, Shape, resolve};

/// The place that `handle` names, as a template's context or as one value in it.
///
/// A template reads its fields, elements, entries and variants only when it uses them, and may
/// call its `&self` methods. Unexported and redacted fields are undefined. Text is never marked as
/// safe, so auto-escaping applies.
///
/// A place that cannot be read, such as one in a poisoned lock, fails the template that uses it.
///
/// ```
/// use std::sync::Arc;
///
/// let ports = gotype_bridges::minijinja::value(gotype::Handle::new(Arc::new(vec![80, 443])));
/// let context = minijinja::context! { ports };
/// assert_eq!(minijinja::Environment::new().render_str("{{ ports[1] }}", context)?, "443");
/// # Ok::<(), minijinja::Error>(())
/// ```
pub fn value(handle: Handle) -> Value {
    or_invalid(resolve(handle))
}

impl Guest for Value {
    #[inline]
    fn from_data(data: Data<'_, Self>) -> Self {
        match data {
            Data::Nil => Self::from(()),
            Data::Bool(flag) => Self::from(flag),
            Data::Int(number) => i64::try_from(number).map_or_else(|_| number.into(), Self::from),
            Data::Uint(number) => u64::try_from(number).map_or_else(|_| number.into(), Self::from),
            Data::Float(number) => Self::from(number),
            Data::Char(character) => Self::from(character),
            Data::Text(text) => Self::from(&*text),
            Data::List(elements) => Self::from(elements),
            Data::Map(entries) => Self::from_pairs(entries),
            Data::Object(object) => Self::from_object(Reflected {
                object,
                copied: None,
            }),
        }
    }

    fn to_data(&self) -> gotype::Result<Data<'_, Self>> {
        let refuse = |message| gotype::Error::new(gotype::ErrorKind::TypeMismatch, message);
        if let Some(Reflected { object, .. }) = self.downcast_object_ref() {
            return Ok(Data::Object(object.clone()));
        }
        let data = to_data(self).map_err(|error| refuse(error.to_string()))?;
        data.ok_or_else(|| refuse(format!("no Rust value stands for {}", self.kind())))
    }
}

/// The data of one of minijinja's own values, if it has any.
fn to_data(value: &Value) -> Result<Option<Data<'_, Value>>, Error> {
    Ok(Some(match value.kind() {
        ValueKind::None => Data::Nil,
        ValueKind::Bool => Data::Bool(value.is_true()),
        ValueKind::Number if value.is_integer() => match value.clone().try_into() {
            Ok(number) => Data::Int(number),
            Err(_) => Data::Uint(value.clone().try_into()?),
        },
        ValueKind::Number => Data::Float(value.clone().try_into()?),
        ValueKind::String => Data::Text(value.as_str().unwrap_or_default().into()),
        ValueKind::Bytes => {
            let bytes = value.as_bytes().unwrap_or_default();
            Data::List(bytes.iter().copied().map(Value::from).collect())
        }
        ValueKind::Seq | ValueKind::Iterable => {
            Data::List(value.try_iter()?.checked().collect::<Result<_, _>>()?)
        }
        ValueKind::Map => {
            let mut entries = Vec::new();
            for key in value.try_iter()?.checked() {
                let key = key?;
                let item = value.get_item(&key)?;
                entries.push((key, item));
            }
            Data::Map(entries)
        }
        _ => return Ok(None),
    }))
}

struct Reflected {
    object: Object,
    /// What a loop has already read of it.
    copied: Option<CopiedFields>,
}

impl Reflected {
    /// A part, or else a method: `{{ total() }}` looks `total` up in the context, and calls that.
    fn part_or_method(&self, part: Option<Value>, name: &str) -> gotype::Result<Option<Value>> {
        if part.is_some() || self.object.shape() == Shape::Map {
            return Ok(part);
        }
        Ok(self.object.method(name)?.map(|method| {
            Value::from_object(BoundMethod {
                receiver: self.object.clone(),
                method,
            })
        }))
    }

    fn try_enumerate(self: &Arc<Self>) -> gotype::Result<Enumerator> {
        Ok(match self.object.shape() {
            Shape::Plain => Enumerator::NonEnumerable,
            Shape::List | Shape::Tuple => {
                Enumerator::RevIter(Box::new(Elements::new(&self.object)?))
            }
            _ => Enumerator::Values(self.object.keys()?),
        })
    }
}

impl minijinja::value::Object for Reflected {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        match self.object.shape() {
            Shape::Record | Shape::Enum | Shape::Payload(_) | Shape::Map => ObjectRepr::Map,
            Shape::List | Shape::Tuple => ObjectRepr::Seq,
            Shape::Set => ObjectRepr::Iterable,
            Shape::Plain => ObjectRepr::Plain,
        }
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.object.get(key).transpose().map(or_invalid)
    }

    fn get_value_by_str(self: &Arc<Self>, name: &str) -> Option<Value> {
        if let Some(value) = self.copied.as_ref().and_then(|fields| fields.get(name)) {
            return Some(value);
        }
        let part = self.object.get_by_name(name);
        let found = part.and_then(|part| self.part_or_method(part, name));
        found.transpose().map(or_invalid)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        self.try_enumerate()
            .unwrap_or_else(|error| Enumerator::Values(vec![to_error(error).into()]))
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        self.object.len().ok()
    }

    /// As in Python, only an empty collection is false. A struct with no visible field is true.
    fn is_true(self: &Arc<Self>) -> bool {
        let is_collection = matches!(self.object.shape(), Shape::List | Shape::Set | Shape::Map);
        !is_collection || self.enumerator_len() != Some(0)
    }

    fn call_method(
        self: &Arc<Self>,
        _: &mut State<'_, '_>,
        name: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        let Some(method) = self.object.method(name).map_err(to_error)? else {
            // This kind lets the environment's own callback for unknown methods have its turn.
            let detail = self.object.no_method(name, &[]).to_string();
            return Err(Error::new(ErrorKind::UnknownMethod, detail));
        };
        call(&self.object, &method, arguments)
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.object, f)
    }
}

impl fmt::Debug for Reflected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.object, f)
    }
}

/// A method that a template has named, and may then call.
struct BoundMethod {
    receiver: Object,
    method: Method,
}

impl minijinja::value::Object for BoundMethod {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn call(self: &Arc<Self>, _: &mut State<'_, '_>, arguments: &[Value]) -> Result<Value, Error> {
        call(&self.receiver, &self.method, arguments)
    }
}

impl fmt::Debug for BoundMethod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<method {}>", self.method.name())
    }
}

fn call(receiver: &Object, method: &Method, arguments: &[Value]) -> Result<Value, Error> {
    if method.receiver() == Passing::Mut {
        let detail = format!("cannot call `{method}`: a template only calls `&self` methods");
        return Err(Error::new(ErrorKind::InvalidOperation, detail));
    }
    let outcome = match arguments.split_last() {
        Some((last, positional)) if last.is_kwargs() => {
            let keywords = Kwargs::try_from(last.clone())?;
            let mut named = Vec::new();
            for name in keywords.args() {
                named.push((name, keywords.peek::<Value>(name)?));
            }
            receiver.call(method, positional, &named)
        }
        _ => receiver.call(method, arguments, &[]),
    };
    outcome.map_err(to_error)
}

/// A lookup cannot fail in minijinja. It gives an invalid value, which fails the template.
fn or_invalid(outcome: gotype::Result<Value>) -> Value {
    outcome.unwrap_or_else(|error| to_error(error).into())
}

#[cold]
fn to_error(error: gotype::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, error.to_string())
}
