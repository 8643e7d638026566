//! Writing a value.

mod part;
mod structs;

use std::fmt;

use serde::ser::{Error, Serialize, SerializeMap, SerializeSeq, SerializeTuple, Serializer};

use self::part::{Element, Whole, write_scalar};
use super::checks::check_strict;
use super::plan::{Form, PlanCache, TypePlan};
use super::quoted;
use super::tracker::{DEFAULT_MAX_DEPTH, PathTracker};
use crate::base::cycles::Ancestors;
use crate::{Kind, Type, Value};

/// A value that any serde format can write, by the tags of one key:
/// `serde_json::to_string(&Encode::new(value, "json").strict())`.
///
/// An error starts with the path to the fault. Locks are waited for, as serde's own implementations
/// do, so one that this thread holds blocks for ever or panics: encode the guard's content instead.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct Server {
///     #[go(tag(json = "listen_port"))]
///     pub port: u16,
/// }
///
/// let server = Server { port: 80 };
/// let encode = gotype::serde::Encode::new(gotype::value_of(&server), "json").strict();
/// assert_eq!(serde_json::to_string(&encode)?, r#"{"listen_port":80}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Marshal")]
#[must_use]
pub struct Encode<'a> {
    value: Value<'a>,
    plan: &'static TypePlan,
    is_strict: bool,
    max_depth: usize,
}

impl<'a> Encode<'a> {
    /// Follows the tags called `key`. What is worked out for a key is kept until the program ends.
    pub fn new(value: Value<'a>, key: &str) -> Self {
        Self {
            plan: PlanCache::of(key).get(value.ty()),
            value,
            is_strict: false,
            max_depth: DEFAULT_MAX_DEPTH,
        }
    }

    /// Refuses a type that could only be written by guessing, wherever it is nested: one whose
    /// `#[serde(...)]` attributes would be ignored, or that gives two fields or variants one name.
    ///
    /// [`WireType::check_strict`](super::wire::WireType::check_strict) asks the same of a type
    /// without a value.
    pub fn strict(self) -> Self {
        Self {
            is_strict: true,
            ..self
        }
    }

    /// Refuses a value that nests more than `levels` deep; 128 by default. Each level takes room on
    /// the stack.
    pub fn max_depth(self, levels: usize) -> Self {
        Self {
            max_depth: levels,
            ..self
        }
    }
}

impl fmt::Debug for Encode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encode")
            .field("value", &self.value)
            .field("key", &self.plan.cache.tag_key)
            .field("strict", &self.is_strict)
            .field("max_depth", &self.max_depth)
            .finish()
    }
}

impl Serialize for Encode<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let ty = self.plan.ty;
        if !self.value.can_interface() {
            return Err(Error::custom(format_args!(
                "cannot encode `{ty}`: it is behind a field that is not exported"
            )));
        }
        if self.is_strict {
            to_format_error(check_strict(self.plan))?;
        }
        let context = EncodeContext {
            tracker: PathTracker::new(self.max_depth),
            is_strict: self.is_strict,
            open_cells: Ancestors::new(),
        };
        let root = ValueWriter {
            value: self.value.view(),
            plan: self.plan,
            context: &context,
        };
        root.serialize(output).map_err(|error| {
            if self.value.is_redacted() {
                context.tracker.redact(ty);
            }
            context.tracker.finish(error, Error::custom)
        })
    }
}

/// What all the values of one document share.
struct EncodeContext {
    tracker: PathTracker,
    is_strict: bool,
    /// The cells and `Weak`s on the way here. Taking one of their locks again would never end.
    open_cells: Ancestors<(usize, Type)>,
}

/// Writes one value by its plan.
struct ValueWriter<'a> {
    value: Value<'a>,
    plan: &'static TypePlan,
    context: &'a EncodeContext,
}

/// Turns an error of ours into the format's.
#[cfg_attr(not(debug_assertions), inline(always))]
fn to_format_error<T, E: Error>(result: crate::Result<T>) -> Result<T, E> {
    #[cold]
    #[inline(never)]
    fn convert<E: Error>(error: crate::Error) -> E {
        E::custom(error)
    }
    result.map_err(convert)
}

impl Serialize for ValueWriter<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if self.plan.form.is_scalar() {
            write_scalar(&self.value, Whole(output))
        } else {
            self.write_composite(output)
        }
    }
}

impl ValueWriter<'_> {
    #[inline]
    fn child<'c>(&'c self, value: Value<'c>, plan: &'static TypePlan) -> ValueWriter<'c> {
        ValueWriter {
            value,
            plan,
            context: self.context,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_composite<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.plan.form {
            Form::Struct => self.write_struct(output),
            Form::Enum => self.write_variant(output),
            Form::List | Form::Set => self.write_list(output),
            Form::Option => self.write_option(output),
            Form::Boxed | Form::Shared => self.write_pointer(output),
            _ => self.write_other(output),
        }
    }

    #[inline(never)]
    fn write_option<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if self.value.is_nil() {
            return output.serialize_none();
        }
        self.write_content(self.elem()?, output)
    }

    #[inline(never)]
    fn write_pointer<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.write_content(self.elem()?, output)
    }

    #[inline(never)]
    fn write_other<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.plan.form {
            Form::Weak | Form::Interface if self.value.is_nil() => output.serialize_none(),
            Form::Cell | Form::Weak => self.write_under_guard(output),
            Form::Array => self.write_array(output),
            Form::Map => self.write_map(output),
            Form::Interface => self.write_interface(output),
            _ => self.write_opaque(output),
        }
    }

    fn write_opaque<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let ty = self.plan.ty;
        let cause = match self.plan.form {
            Form::Quoted => {
                let text = quoted::write(&self.value).map_err(Error::custom)?;
                return output.serialize_str(&text);
            }
            Form::Own => match self.value.own_serialize(output) {
                Some(written) => return written,
                None => "it has `Deserialize`, but no `Serialize`".to_owned(),
            },
            _ => format!("its kind is {}; tag the field `-`", ty.kind()),
        };
        Err(Error::custom(format_args!("cannot encode `{ty}`: {cause}")))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn elem<E: Error>(&self) -> Result<Value<'_>, E> {
        to_format_error(self.value.view().elem())
    }

    /// Writes the content of a pointer, a cell or a `Some`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_content<S: Serializer>(
        &self,
        content: Value<'_>,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        let tracker = &self.context.tracker;
        let _level = tracker.descend_if(self.plan.counts_as_level, S::Error::custom)?;
        let content = self.child(content, self.plan.elem());
        match self.plan.form {
            Form::Option | Form::Weak => output.serialize_some(&content),
            _ => content.serialize(output),
        }
    }

    fn write_under_guard<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (open_cells, ty) = (&self.context.open_cells, self.plan.ty);
        let Some(_entered) = open_cells.enter((self.value.address(), ty)) else {
            return Err(Error::custom(format_args!(
                "cannot encode a cycle: this `{ty}` leads back to itself"
            )));
        };
        let guard = to_format_error(self.value.lock())?;
        self.write_content(guard.value(), output)
    }

    fn write_interface<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let content = self.elem()?;
        // A wrapper does not count as a level, but it may lead to another interface.
        let is_wrapper = matches!(
            content.kind(),
            Kind::Pointer | Kind::Option | Kind::Cell | Kind::Interface
        );
        let _level = self
            .context
            .tracker
            .descend_if(is_wrapper, S::Error::custom)?;
        let plan = self.plan.cache.get(content.ty());
        if self.context.is_strict {
            to_format_error(check_strict(plan))?;
        }
        self.child(content, plan).serialize(output)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_element<'v, E: Error>(
        &self,
        elements: impl Iterator<Item = Value<'v>>,
        mut write: impl FnMut(ValueWriter<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (plan, tracker) = (self.plan.elem(), &self.context.tracker);
        let _level = tracker.descend(E::custom)?;
        for (index, element) in elements.enumerate() {
            write(self.child(element, plan)).map_err(|error| tracker.in_element(index, error))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn write_list<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let elements = to_format_error(self.value.view().iter())?;
        let len = match elements.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => to_format_error(self.value.len())?,
        };
        let mut list = output.serialize_seq(Some(len))?;
        self.for_each_element(
            elements,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |element| element.write_to(Element(&mut list)),
        )?;
        list.end()
    }

    fn write_array<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut array = output.serialize_tuple(to_format_error(self.value.len())?)?;
        let elements = to_format_error(self.value.view().iter())?;
        self.for_each_element(elements, |element| array.serialize_element(&element))?;
        array.end()
    }

    fn write_map<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (key_plan, value_plan) = (self.plan.key(), self.plan.elem());
        let tracker = &self.context.tracker;
        let _level = tracker.descend(S::Error::custom)?;
        let mut map = output.serialize_map(Some(to_format_error(self.value.len())?))?;
        for (key, value) in to_format_error(self.value.view().entries())? {
            let written = map.serialize_entry(
                &self.child(key.view(), key_plan),
                &self.child(value, value_plan),
            );
            written.map_err(|error| tracker.in_entry(key, error))?;
        }
        map.end()
    }
}
