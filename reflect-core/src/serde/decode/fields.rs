//! Reading the fields of a struct, a tuple or a variant.

use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, Error, Expected, IgnoredAny, MapAccess, SeqAccess, Unexpected,
    Visitor,
};

use super::assemble::Parts;
use super::shared::Drafts;
use super::{Context, Make, TOML_DATE, lift};
use crate::serde::record::{Layout, Names, Record};
use crate::serde::trail::clipped;
use crate::{Any, Type, Value, Variant};

/// Fills the fields of `target` where they are. If there is no target, they are set aside.
pub(super) struct Fields<'a> {
    record: &'static Record,
    target: Option<Value<'a>>,
    context: &'a Context,
    /// With no target: empty, or one for each field. With one, its [`Drafts`].
    aside: Vec<Option<Any<'static>>>,
}

impl<'a> Fields<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(
        record: &'static Record,
        target: Option<Value<'a>>,
        context: &'a Context,
    ) -> Self {
        Self {
            record,
            target,
            context,
            aside: Vec::new(),
        }
    }

    /// Reads a struct or a tuple.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let record = self.record;
        match record.layout {
            Layout::Named => input.deserialize_struct(record.name, &record.names.list, self),
            _ => self.read_tuple(input),
        }
    }

    #[inline(never)]
    fn read_tuple<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let record = self.record;
        match (record.layout, record.name) {
            (Layout::Unit, "") => input.deserialize_unit(self),
            (Layout::Unit, name) => input.deserialize_unit_struct(name, self),
            (Layout::Hollow, _) => Err(Error::custom(record.hollow("decode"))),
            (Layout::Newtype, _) if record.quoted => self.deserialize(input),
            (Layout::Newtype, name) => input.deserialize_newtype_struct(name, self),
            (_, "") => input.deserialize_tuple(record.fields.len(), self),
            (_, name) => input.deserialize_tuple_struct(name, record.fields.len(), self),
        }
    }

    /// Puts what was set aside into the target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn settle<E: Error>(mut self) -> Result<(), E> {
        match self.target {
            Some(target) if !self.aside.is_empty() => {
                let settled = Drafts {
                    record: self.record,
                    target,
                    copies: &mut self.aside,
                }
                .settle();
                settled.map_err(|error| self.context.trail.here(E::custom(error)))
            }
            _ => Ok(()),
        }
    }

    /// Makes a `ty`, or a variant of it, from what was set aside.
    pub(super) fn build<E: Error>(
        self,
        ty: Type,
        variant: Option<Variant>,
    ) -> Result<Any<'static>, E> {
        let mut parts = Parts::new(self.record, self.aside);
        let built = match variant {
            Some(variant) => variant.build(|field| parts.field(field, &[])),
            None => ty.build(|field| parts.field(field, &[])),
        };
        built.map_err(|error| self.context.trail.here(E::custom(error)))
    }

    #[inline(never)]
    fn set_aside<'de, D: Deserializer<'de>>(
        &mut self,
        index: usize,
        input: D,
    ) -> Result<(), D::Error> {
        let (record, context, field) = (self.record, self.context, &self.record.fields[index]);
        let make = Make {
            plan: field.plan,
            context,
        };
        if let Some(target) = &mut self.target {
            let mut drafts = Drafts {
                record,
                target: target.reborrow(),
                copies: &mut self.aside,
            };
            return make
                .onto(context.lift(drafts.field(field, context))?)
                .deserialize(input);
        }
        self.aside.resize_with(record.fields.len(), || None);
        self.aside[index] = Some(make.deserialize(input)?);
        Ok(())
    }

    #[cold]
    fn blame<E: Error>(&self, index: usize, error: E) -> E {
        let field = &self.record.fields[index];
        let error = Make {
            plan: field.plan,
            context: self.context,
        }
        .conceal(error);
        self.context.trail.in_field(self.record, field, error)
    }
}

/// Reads the field at an index.
struct Slot<'f, 'a>(&'f mut Fields<'a>, usize);

impl<'de> DeserializeSeed<'de> for Slot<'_, '_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let Self(fields, index) = self;
        let field = &fields.record.fields[index];
        match &mut fields.target {
            Some(target) if !field.shared => {
                let make = Make {
                    plan: field.plan,
                    context: fields.context,
                };
                make.onto(lift(field.of(target.reborrow()))?)
                    .deserialize(input)
            }
            _ => fields.set_aside(index, input),
        }
    }
}

/// Reads the one field of a newtype.
impl<'de> DeserializeSeed<'de> for &mut Fields<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let _level = self.context.trail.descend(D::Error::custom)?;
        Slot(self, 0)
            .deserialize(input)
            .map_err(|error| self.blame(0, error))
    }
}

impl<'de> Visitor<'de> for &mut Fields<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (
            self.record.layout,
            self.record.name,
            self.record.fields.len(),
        ) {
            (Layout::Unit, "", _) => f.write_str("()"),
            (Layout::Named, name, _) => write!(f, "the fields of {name}"),
            (Layout::Positional, "", len) => write!(f, "a sequence of {len}"),
            (Layout::Positional, name, len) => write!(f, "a sequence of {len} for {name}"),
            (_, name, _) => f.write_str(name),
        }
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        match self.record.layout {
            Layout::Unit => Ok(()),
            _ => Err(E::invalid_type(Unexpected::Unit, &self)),
        }
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        match self.record.layout {
            Layout::Newtype => self.deserialize(input),
            _ => Err(Error::invalid_type(Unexpected::NewtypeStruct, &self)),
        }
    }

    #[inline(never)]
    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let trail = &self.context.trail;
        if self.context.human_readable && self.record.layout == Layout::Named {
            return Err(self.context.mismatch(Unexpected::Seq, &self));
        }
        let _level = trail.descend(A::Error::custom)?;
        for index in 0..self.record.fields.len() {
            let read = input
                .next_element_seed(Slot(self, index))
                .map_err(|error| self.blame(index, error))?;
            read.ok_or_else(|| trail.harmless(Error::invalid_length(index, &self)))?;
        }
        finished(input, self.record.fields.len(), &self).map_err(|error| trail.harmless(error))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let (record, context) = (self.record, self.context);
        if record.layout != Layout::Named {
            return Err(Error::invalid_type(Unexpected::Map, &self));
        }
        let _level = context.trail.descend(A::Error::custom)?;
        let mut key = Key {
            names: &record.names,
            owner: record.name,
            what: "field",
            likely: 0,
            context,
        };
        while let Some(found) = input
            .next_key_seed(&key)
            .map_err(|error| context.trail.harmless(error))?
        {
            match found {
                Some(index) => {
                    input
                        .next_value_seed(Slot(self, index))
                        .map_err(|error| self.blame(index, error))?;
                    key.likely = index + 1;
                }
                None => _ = input.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// Refuses a sequence that goes on after `len` elements, which some formats would pass over.
pub(super) fn finished<'de, A: SeqAccess<'de>>(
    mut input: A,
    len: usize,
    expected: &dyn Expected,
) -> Result<(), A::Error> {
    match input.next_element::<IgnoredAny>()? {
        None => Ok(()),
        Some(_) => Err(Error::custom(format_args!(
            "more than {len} elements, expected {expected}"
        ))),
    }
}

/// Reads a key, and gives its position in `names`, or `None` for one to ignore.
pub(in crate::serde) struct Key<'k> {
    pub(in crate::serde) names: &'k Names,
    pub(in crate::serde) owner: &'k str,
    /// What the names are of.
    pub(in crate::serde) what: &'static str,
    /// The position to try first: keys mostly come in order.
    pub(in crate::serde) likely: usize,
    pub(in crate::serde) context: &'k Context,
}

impl Key<'_> {
    #[inline(never)]
    fn search<E: Error>(&self, key: &str) -> Result<Option<usize>, E> {
        self.names
            .find(key)
            .map_or_else(|| self.unknown(key), |found| Ok(Some(found)))
    }

    fn unknown<E: Error>(&self, key: &str) -> Result<Option<usize>, E> {
        if key == TOML_DATE {
            return Err(self
                .context
                .date(&format!("the {}s of {}", self.what, self.owner).as_str()));
        }
        if !self.context.deny_unknown_fields {
            return Ok(None);
        }
        let (owner, what, hint) = (self.owner, self.what, self.names.hint(key));
        let error = E::custom(format_args!(
            "unknown {what} `{}` of `{owner}`{hint}",
            clipped(key).escape_debug()
        ));
        Err(self.context.trail.here(error))
    }
}

impl<'de> DeserializeSeed<'de> for &Key<'_> {
    type Value = Option<usize>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Option<usize>, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &Key<'_> {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a {} of {}", self.what, self.owner)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_str<E: Error>(self, key: &str) -> Result<Option<usize>, E> {
        if self.names.list.get(self.likely) == Some(&key) {
            Ok(Some(self.likely))
        } else {
            self.search(key)
        }
    }

    fn visit_bytes<E: Error>(self, key: &[u8]) -> Result<Option<usize>, E> {
        self.visit_str(&String::from_utf8_lossy(key))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Option<usize>, E> {
        match usize::try_from(index) {
            Ok(index) if index < self.names.list.len() => Ok(Some(index)),
            _ => self.unknown(&index.to_string()),
        }
    }
}
