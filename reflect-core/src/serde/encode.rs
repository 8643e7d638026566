//! Writing a value.

use std::cell::RefCell;
use std::fmt;

use serde::ser::{
    Error, Serialize, SerializeMap, SerializeSeq, SerializeStruct, SerializeStructVariant,
    SerializeTuple, SerializeTupleStruct, SerializeTupleVariant, Serializer,
};

use super::plan::{Form, Plan, Plans};
use super::quoted;
use super::record::{Field, Layout, Record};
use super::trail::{DEFAULT_DEPTH, Trail};
use crate::{Kind, Type, Value};

/// A value that any serde format can write, by the tags of one key: `serde_json::to_string(&Encode::new(v, "json"))`.
///
/// An error starts with the path to the fault. Locks are waited for, as serde's own implementations do, so one that
/// this thread holds blocks for ever or panics: encode the guard's content instead.
#[doc(alias = "Marshal")]
#[must_use]
pub struct Encode<'a> {
    value: Value<'a>,
    plan: &'static Plan,
    max_depth: usize,
}

impl<'a> Encode<'a> {
    /// Follows the tags called `key`. What is worked out for a key is kept until the program ends.
    pub fn new(value: Value<'a>, key: &str) -> Self {
        Self {
            plan: Plans::of(key).get(value.ty()),
            value,
            max_depth: DEFAULT_DEPTH,
        }
    }

    /// Refuses a value that nests more than `levels` deep; 128 by default. Each level takes room on the stack.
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
            .field("key", &self.plan.plans.key)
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
        let context = Context {
            trail: Trail::new(self.max_depth),
            open: RefCell::default(),
        };
        Node {
            value: self.value.view(),
            plan: self.plan,
            context: &context,
        }
        .serialize(output)
        .map_err(|error| {
            if self.value.is_redacted() {
                context.trail.redact(ty);
            }
            context.trail.report(error, Error::custom)
        })
    }
}

struct Context {
    trail: Trail,
    /// The cells and `Weak`s on the way here. Taking one of their locks again would never end.
    open: RefCell<Vec<(usize, Type)>>,
}

struct Node<'a> {
    value: Value<'a>,
    plan: &'static Plan,
    context: &'a Context,
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn lift<T, E: Error>(result: crate::Result<T>) -> Result<T, E> {
    #[cold]
    #[inline(never)]
    fn convert<E: Error>(error: crate::Error) -> E {
        E::custom(error)
    }
    result.map_err(convert)
}

impl Serialize for Node<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.plan.form {
            Form::I64 => self.int(output),
            Form::Record => self.record(output),
            Form::List | Form::Set => self.list(output),
            form if form.is_scalar() => self.scalar(output),
            _ => self.other(output),
        }
    }
}

impl Node<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn child<'c>(&'c self, value: Value<'c>, plan: &'static Plan) -> Node<'c> {
        Node {
            value,
            plan,
            context: self.context,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn int<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_i64(lift(self.value.int())?)
    }

    /// The casts restore the width that the form names.
    #[inline(never)]
    fn scalar<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let value = &self.value;
        match self.plan.form {
            Form::Bool => output.serialize_bool(lift(value.bool())?),
            Form::I8 => output.serialize_i8(lift(value.int())? as i8),
            Form::I16 => output.serialize_i16(lift(value.int())? as i16),
            Form::I32 => output.serialize_i32(lift(value.int())? as i32),
            Form::I128 => output.serialize_i128(lift(value.int128())?),
            Form::U8 => output.serialize_u8(lift(value.uint())? as u8),
            Form::U16 => output.serialize_u16(lift(value.uint())? as u16),
            Form::U32 => output.serialize_u32(lift(value.uint())? as u32),
            Form::U64 => output.serialize_u64(lift(value.uint())?),
            Form::U128 => output.serialize_u128(lift(value.uint128())?),
            Form::F32 => output.serialize_f32(lift(value.float())? as f32),
            Form::F64 => output.serialize_f64(lift(value.float())?),
            Form::Char => output.serialize_char(lift(value.char())?),
            _ => output.serialize_str(lift(value.str())?),
        }
    }

    #[inline(never)]
    fn other<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.plan.form {
            Form::Option | Form::Weak | Form::Interface if self.value.is_nil() => {
                output.serialize_none()
            }
            Form::Option | Form::Boxed | Form::Shared => self.content(self.inside()?, output),
            Form::Cell | Form::Weak => self.guarded(output),
            Form::Array => self.array(output),
            Form::Map => self.map(output),
            Form::Enum => self.variant(output),
            Form::Interface => self.dynamic(output),
            _ => self.opaque(output),
        }
    }

    fn opaque<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (value, ty) = (&self.value, self.plan.ty);
        match self.plan.form {
            Form::Quoted => output.serialize_str(&quoted::write(value).map_err(Error::custom)?),
            Form::Own => value.own_serialize(output).unwrap_or_else(|| {
                Err(Error::custom(format_args!(
                    "cannot encode `{ty}`: it has `Deserialize`, but no `Serialize`"
                )))
            }),
            _ => Err(Error::custom(format_args!(
                "cannot encode `{ty}`: its kind is {}; tag the field `-`",
                ty.kind()
            ))),
        }
    }

    fn inside<E: Error>(&self) -> Result<Value<'_>, E> {
        lift(self.value.view().elem())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn field<E: Error>(&self, field: &Field) -> Result<Node<'_>, E> {
        Ok(self.child(lift(field.of(self.value.view()))?, field.plan))
    }

    fn content<S: Serializer>(&self, content: Value<'_>, output: S) -> Result<S::Ok, S::Error> {
        let _level = self
            .plan
            .nests
            .then(|| self.context.trail.descend(S::Error::custom))
            .transpose()?;
        let content = self.child(content, self.plan.elem());
        match self.plan.form {
            Form::Option | Form::Weak => output.serialize_some(&content),
            _ => content.serialize(output),
        }
    }

    fn guarded<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (open, ty) = (&self.context.open, self.plan.ty);
        let place = (self.value.address(), ty);
        if open.borrow().contains(&place) {
            return Err(Error::custom(format_args!(
                "cannot encode a cycle: this `{ty}` leads back to itself"
            )));
        }
        let guard = lift(self.value.lock())?;
        open.borrow_mut().push(place);
        let written = self.content(guard.value(), output);
        open.borrow_mut().pop();
        written
    }

    fn dynamic<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let content = self.inside()?;
        // Such content is no level of its own, and may lead to another interface.
        let is_thin = matches!(content.kind(), Kind::Pointer | Kind::Option | Kind::Cell);
        let _level = is_thin
            .then(|| self.context.trail.descend(S::Error::custom))
            .transpose()?;
        let plan = self.plan.plans.get(content.ty());
        self.child(content, plan).serialize(output)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn elements<'v, E: Error>(
        &self,
        elements: impl Iterator<Item = Value<'v>>,
        mut write: impl FnMut(&Node<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (plan, trail) = (self.plan.elem(), &self.context.trail);
        let _level = trail.descend(E::custom)?;
        for (index, element) in elements.enumerate() {
            write(&self.child(element, plan)).map_err(|error| trail.in_element(index, error))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn list<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let elements = lift(self.value.view().iter())?;
        let len = match elements.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => lift(self.value.len())?,
        };
        let mut list = output.serialize_seq(Some(len))?;
        self.elements(elements, |element| list.serialize_element(element))?;
        list.end()
    }

    fn array<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut array = output.serialize_tuple(lift(self.value.len())?)?;
        self.elements(lift(self.value.view().iter())?, |element| {
            array.serialize_element(element)
        })?;
        array.end()
    }

    fn map<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (keys, values, trail) = (self.plan.key(), self.plan.elem(), &self.context.trail);
        let _level = trail.descend(S::Error::custom)?;
        let mut map = output.serialize_map(Some(lift(self.value.len())?))?;
        for (key, value) in lift(self.value.view().entries())? {
            let written =
                map.serialize_entry(&self.child(key.view(), keys), &self.child(value, values));
            written.map_err(|error| trail.in_entry(key, error))?;
        }
        map.end()
    }

    /// Gives `write` each field. With `omit`, one that its tag leaves out has no node.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fields<E: Error>(
        &self,
        record: &Record,
        omit: bool,
        mut write: impl FnMut(&'static str, Option<&Node<'_>>) -> Result<(), E>,
    ) -> Result<(), E> {
        let trail = &self.context.trail;
        let _level = trail.descend(E::custom)?;
        for field in &record.fields {
            let written = match omit && self.omits(field) {
                true => write(field.name, None),
                false => write(field.name, Some(&self.field(field)?)),
            };
            written.map_err(|error| trail.in_field(record, field, error))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn omits(&self, field: &Field) -> bool {
        field
            .of(self.value.view())
            .is_ok_and(|value| field.is_omitted(value))
    }

    /// Whether to leave fields out, and how many are then written. A format that knows fields only by their order
    /// could not be read back, and the nearest that serde tells of that is whether it is meant for people.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn census(&self, record: &Record, output: &impl Serializer) -> (bool, usize) {
        match record.omits && output.is_human_readable() {
            true => (
                true,
                record
                    .fields
                    .iter()
                    .filter(|field| !self.omits(field))
                    .count(),
            ),
            false => (false, record.fields.len()),
        }
    }

    /// Gives `write` each field of a tuple.
    fn positions<E: Error>(
        &self,
        record: &Record,
        mut write: impl FnMut(&Node<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.fields(record, false, |_, node| node.map_or(Ok(()), &mut write))
    }

    fn newtype<T, E: Error>(
        &self,
        record: &Record,
        write: impl FnOnce(&Node<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (field, trail) = (&record.fields[0], &self.context.trail);
        let _level = trail.descend(E::custom)?;
        let written = write(&self.field(field)?);
        // A newtype is no step, and some formats recover from an error at its place, as TOML does from `None`.
        written.map_err(|error| {
            if field.redacted {
                trail.in_field(record, field, error)
            } else {
                error
            }
        })
    }

    #[inline(never)]
    fn record<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let record = self.plan.record();
        if record.layout != Layout::Named {
            return self.tuple(record, output);
        }
        let (omit, len) = self.census(record, &output);
        let mut out = output.serialize_struct(record.name, len)?;
        self.fields(
            record,
            omit,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |name, node| match node {
                Some(node) => out.serialize_field(name, node),
                None => out.skip_field(name),
            },
        )?;
        out.end()
    }

    #[inline(never)]
    fn tuple<S: Serializer>(&self, record: &Record, output: S) -> Result<S::Ok, S::Error> {
        match (record.layout, record.name) {
            (Layout::Unit, "") => output.serialize_unit(),
            (Layout::Unit, name) => output.serialize_unit_struct(name),
            (Layout::Hollow, _) => Err(Error::custom(record.hollow("encode"))),
            (Layout::Newtype, _) if record.quoted => {
                self.newtype(record, |node| node.serialize(output))
            }
            (Layout::Newtype, name) => {
                self.newtype(record, |node| output.serialize_newtype_struct(name, node))
            }
            (_, "") => {
                let mut out = output.serialize_tuple(record.fields.len())?;
                self.positions(record, |node| out.serialize_element(node))?;
                out.end()
            }
            (_, name) => {
                let mut out = output.serialize_tuple_struct(name, record.fields.len())?;
                self.positions(record, |node| out.serialize_field(node))?;
                out.end()
            }
        }
    }

    fn variant<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let variant = lift(self.value.variant())?;
        let Some((_, record)) = &self.plan.choices().by_index[variant.index()] else {
            return Err(Error::custom(format_args!(
                "cannot encode `{variant:?}`: the variant is tagged `-`"
            )));
        };
        let written = self.payload(variant.index() as u32, record, output);
        written.map_err(|error| self.context.trail.in_name(record.name, error))
    }

    fn payload<S: Serializer>(
        &self,
        index: u32,
        record: &Record,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        let (owner, name) = (self.plan.choices().name, record.name);
        match record.layout {
            Layout::Unit | Layout::Hollow => output.serialize_unit_variant(owner, index, name),
            Layout::Newtype => self.newtype(record, |node| {
                output.serialize_newtype_variant(owner, index, name, node)
            }),
            Layout::Positional => {
                let mut out =
                    output.serialize_tuple_variant(owner, index, name, record.fields.len())?;
                self.positions(record, |node| out.serialize_field(node))?;
                out.end()
            }
            Layout::Named => {
                let (omit, len) = self.census(record, &output);
                let mut out = output.serialize_struct_variant(owner, index, name, len)?;
                self.fields(record, omit, |name, node| match node {
                    Some(node) => out.serialize_field(name, node),
                    None => out.skip_field(name),
                })?;
                out.end()
            }
        }
    }
}
