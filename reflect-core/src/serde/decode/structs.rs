//! Reading the fields of a struct, a tuple or a variant.

use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor,
};

use super::absent::{may_be_absent, none_of};
use super::embedded::EmbeddedCopies;
use super::sequence::{Remainder, expect_end};
use super::{DecodeContext, KeySeed, NewSeed, to_format_error};
use crate::serde::index_bits::IndexBits;
use crate::serde::struct_plan::{FieldPlan, StructForm, StructPlan};
use crate::{Any, Value};

/// Merges into the fields of a target, or with no target gathers fields to build a value from.
pub(super) struct StructReader<'a> {
    plan: &'static StructPlan,
    target: Option<Value<'a>>,
    context: &'a DecodeContext,
    /// With a target, the storage of its [`EmbeddedCopies`].
    copies: Vec<Option<Any<'static>>>,
    /// With no target, a slot for the value of each field.
    gathered: &'a mut [Option<Any<'static>>],
    /// Whether the value of a repeated key replaces the earlier one in the target.
    replaces_repeats: bool,
}

impl<'a> StructReader<'a> {
    #[inline]
    pub(super) fn merging(
        plan: &'static StructPlan,
        target: Value<'a>,
        context: &'a DecodeContext,
    ) -> Self {
        Self {
            target: Some(target),
            ..Self::gathering(plan, &mut [], context)
        }
    }

    /// Fills a new variant whose fields are zero, with the result that gathering them would have.
    #[inline]
    pub(super) fn filling_variant(
        plan: &'static StructPlan,
        target: Value<'a>,
        context: &'a DecodeContext,
    ) -> Self {
        Self {
            replaces_repeats: true,
            ..Self::merging(plan, target, context)
        }
    }

    #[inline]
    pub(super) fn gathering(
        plan: &'static StructPlan,
        gathered: &'a mut [Option<Any<'static>>],
        context: &'a DecodeContext,
    ) -> Self {
        Self {
            plan,
            target: None,
            context,
            copies: Vec::new(),
            gathered,
            replaces_repeats: false,
        }
    }

    /// Reads a struct or a tuple.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let plan = self.plan;
        match plan.form {
            StructForm::Named => input.deserialize_struct(plan.name, &plan.names.names, self),
            _ => self.read_tuple(input),
        }
    }

    #[inline(never)]
    fn read_tuple<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let plan = self.plan;
        match (plan.form, plan.name) {
            (StructForm::Unit, "") => input.deserialize_unit(self),
            (StructForm::Unit, name) => input.deserialize_unit_struct(name, self),
            (StructForm::EmptyNewtype, _) => {
                Err(Error::custom(plan.empty_newtype_message("decode")))
            }
            (StructForm::Newtype, _) if plan.is_quoted => self.deserialize(input),
            (StructForm::Newtype, name) => input.deserialize_newtype_struct(name, self),
            (_, "") => input.deserialize_tuple(plan.fields.len(), self),
            (_, name) => input.deserialize_tuple_struct(name, plan.fields.len(), self),
        }
    }

    /// Ends a merge, by storing the copies of embedded structs in the target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn commit<E: Error>(&mut self) -> Result<(), E> {
        if self.copies.is_empty() {
            Ok(())
        } else {
            self.store_copies()
        }
    }

    #[inline(never)]
    fn store_copies<E: Error>(&mut self) -> Result<(), E> {
        let Some(target) = &mut self.target else {
            return Ok(());
        };
        let stored = EmbeddedCopies::new(self.plan, target.reborrow(), &mut self.copies).store();
        stored.map_err(|error| self.context.tracker.here(E::custom(error)))
    }

    #[inline]
    fn seed_for(&self, field: &FieldPlan) -> NewSeed<'a> {
        NewSeed {
            plan: field.plan,
            context: self.context,
        }
    }

    /// Reads a field that is not one of the target's own: it is promoted, or there is no target.
    #[inline(never)]
    fn read_pending<'de, D: Deserializer<'de>>(
        &mut self,
        index: usize,
        input: D,
    ) -> Result<(), D::Error> {
        let (context, field) = (self.context, &self.plan.fields[index]);
        let seed = self.seed_for(field);
        if let Some(target) = &mut self.target {
            if !field.is_behind_shared {
                let place = to_format_error(field.value_in(target.reborrow()))?;
                return seed.merging_into(place).deserialize(input);
            }
            let mut copies = EmbeddedCopies::new(self.plan, target.reborrow(), &mut self.copies);
            let place = context.about_target(copies.settable_field(field, context))?;
            return seed.merging_into(place).deserialize(input);
        }
        seed.read_into(&mut self.gathered[index], input)
    }

    fn set_field(&mut self, index: usize, value: Any<'static>) -> crate::Result<()> {
        let field = &self.plan.fields[index];
        let Some(target) = &mut self.target else {
            self.gathered[index] = Some(value);
            return Ok(());
        };
        let mut copies = EmbeddedCopies::new(self.plan, target.reborrow(), &mut self.copies);
        copies.settable_field(field, self.context)?.set(value)
    }

    #[cold]
    fn in_field<E: Error>(&self, index: usize, error: E) -> E {
        in_field(self.plan, index, self.context, error)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn key_seed(&self) -> KeySeed<'a> {
        KeySeed {
            names: &self.plan.names,
            owner: self.plan.name,
            noun: "field",
            expected: 0,
            context: self.context,
        }
    }

    /// Merges into the target's fields for as long as the input names them in their declared order,
    /// as it mostly does. Gives how many those were, and the next field that the input names.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_in_order<'de, A: MapAccess<'de>>(
        &mut self,
        input: &mut A,
    ) -> Result<(usize, Option<usize>), A::Error> {
        let (plan, context) = (self.plan, self.context);
        let mut key = self.key_seed();
        let mut places = match &mut self.target {
            Some(target) if plan.is_as_declared => target.reborrow().fields().ok(),
            _ => None,
        };
        loop {
            let count = key.expected;
            let next = next_field(input, &key)?;
            let place = places.as_mut().and_then(Iterator::next);
            let Some((_, place)) = place.filter(|_| next == Some(count)) else {
                return Ok((count, next));
            };
            let seed = NewSeed {
                plan: plan.fields[count].plan,
                context,
            };
            let read = input.next_value_seed(seed.merging_into(place));
            read.map_err(|error| in_field(plan, count, context, error))?;
            key.expected += 1;
        }
    }

    /// Reads the rest of a map of fields, after the first `count`, and notes which it has seen.
    #[inline(never)]
    fn read_in_any_order<'de, A: MapAccess<'de>>(
        &mut self,
        count: usize,
        mut next: Option<usize>,
        mut input: A,
    ) -> Result<(), A::Error> {
        let context = self.context;
        let mut key = self.key_seed();
        let mut seen = IndexBits::default();
        for index in 0..count {
            seen.insert(index);
        }
        let mut unseen = self.plan.fields.len() - count;
        while let Some(index) = next {
            let read = if seen.insert(index) {
                unseen -= 1;
                input.next_value_seed(FieldSeed::new(self, index))
            } else if context.is_strict {
                return Err(key.repeated(index));
            } else {
                self.read_repeat(index, &mut input)
            };
            read.map_err(|error| self.in_field(index, error))?;
            key.expected = index + 1;
            next = next_field(&mut input, &key)?;
        }
        if unseen > 0 && context.is_strict && (self.target.is_none() || context.is_new()) {
            self.fill_absent_fields(&seen)?;
        }
        Ok(())
    }

    #[cold]
    fn read_repeat<'de, A: MapAccess<'de>>(
        &mut self,
        index: usize,
        input: &mut A,
    ) -> Result<(), A::Error> {
        if self.replaces_repeats {
            let new = input.next_value_seed(self.seed_for(&self.plan.fields[index]))?;
            return self.context.about_target(self.set_field(index, new));
        }
        let _scope = self.context.enter_repeat();
        input.next_value_seed(FieldSeed::new(self, index))
    }

    /// Applies strict mode's rules to each field of a new value that the input lacks.
    #[inline(never)]
    fn fill_absent_fields<E: Error>(&mut self, seen: &IndexBits) -> Result<(), E> {
        let plan = self.plan;
        for (index, field) in plan.fields.iter().enumerate() {
            if seen.contains(index) {
                continue;
            }
            if !may_be_absent(field) {
                return Err(self.context.tracker.here(E::custom(format_args!(
                    "missing field `{}` of `{}`; give it, or make it an `Option`, or add the \
                     option `default` to its tag",
                    field.name, plan.name
                ))));
            }
            if let Some(value) = self.value_when_absent(field) {
                let set = self.context.about_target(self.set_field(index, value));
                set.map_err(|error| self.in_field(index, error))?;
            }
        }
        Ok(())
    }

    /// What a writer must have held to leave the field out. `None` keeps what `Default` gave it.
    fn value_when_absent(&self, field: &FieldPlan) -> Option<Any<'static>> {
        if field.has_default {
            return None;
        }
        if let Some(target) = &self.target {
            let current = field.value_in(target.view()).ok()?;
            if current.is_nil() || field.omission.applies_to(current) {
                return None;
            }
        }
        none_of(field).or_else(|| {
            let zero = self.context.zero(field.plan.ty).ok()?;
            field.omission.applies_to(zero.value()).then_some(zero)
        })
    }

    /// Whether this sequence may stand for the named fields, in order.
    ///
    /// A format may write all structs so, but where it writes them as maps, a sequence in place of
    /// one is a mistake. `is_human_readable` does not tell which is the case: CSV is, and JSON is.
    fn accepts_positions<'de, A: SeqAccess<'de>>(&self, input: &mut A) -> Result<bool, A::Error> {
        let context = self.context;
        if !context.is_human_readable {
            return Ok(true);
        }
        if context.has_named_fields.get() {
            return Ok(false);
        }
        Ok(match input.size_hint() {
            Some(len) => len == self.plan.fields.len() && !context.is_strict,
            None => Remainder::of(input)? == Remainder::RestOfRow,
        })
    }
}

/// Records an error inside the field at `index`.
#[cold]
fn in_field<E: Error>(parent: &StructPlan, index: usize, context: &DecodeContext, error: E) -> E {
    let field = &parent.fields[index];
    let plan = field.plan;
    let error = NewSeed { plan, context }.conceal(error);
    context.tracker.in_field(parent, field, error)
}

/// The position of the next field that the input names, past any keys that are ignored.
#[cfg_attr(not(debug_assertions), inline(always))]
fn next_field<'de, A: MapAccess<'de>>(
    input: &mut A,
    key: &KeySeed<'_>,
) -> Result<Option<usize>, A::Error> {
    loop {
        match input.next_key_seed(key) {
            Ok(Some(Some(index))) => return Ok(Some(index)),
            Ok(Some(None)) => input.next_value::<IgnoredAny>()?,
            Ok(None) => return Ok(None),
            Err(error) => return Err(key.context.tracker.safe_to_show(error)),
        };
    }
}

/// Reads the field at `index`.
struct FieldSeed<'r, 'a> {
    reader: &'r mut StructReader<'a>,
    index: usize,
}

impl<'r, 'a> FieldSeed<'r, 'a> {
    #[inline]
    fn new(reader: &'r mut StructReader<'a>, index: usize) -> Self {
        Self { reader, index }
    }
}

impl<'de> DeserializeSeed<'de> for FieldSeed<'_, '_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let Self { reader, index } = self;
        let field = &reader.plan.fields[index];
        let seed = reader.seed_for(field);
        match &mut reader.target {
            Some(target) if field.path.len() == 1 => {
                let place = to_format_error(target.reborrow().field(field.first_index))?;
                seed.merging_into(place).deserialize(input)
            }
            _ => reader.read_pending(index, input),
        }
    }
}

/// Reads the one field of a newtype.
impl<'de> DeserializeSeed<'de> for &mut StructReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let _level = self.context.tracker.descend(D::Error::custom)?;
        let read = FieldSeed::new(self, 0).deserialize(input);
        read.map_err(|error| self.in_field(0, error))
    }
}

impl<'de> Visitor<'de> for &mut StructReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let len = self.plan.fields.len();
        match (self.plan.form, self.plan.name) {
            (StructForm::Unit, "") => f.write_str("()"),
            (StructForm::Named, name) => write!(f, "the fields of {name}"),
            (StructForm::Positional, "") => write!(f, "a sequence of {len}"),
            (StructForm::Positional, name) => write!(f, "a sequence of {len} for {name}"),
            (_, name) => f.write_str(name),
        }
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        match self.plan.form {
            StructForm::Unit => Ok(()),
            _ => Err(E::invalid_type(Unexpected::Unit, &self)),
        }
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        match self.plan.form {
            StructForm::Newtype => self.deserialize(input),
            _ => Err(Error::invalid_type(Unexpected::NewtypeStruct, &self)),
        }
    }

    #[inline(never)]
    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let (tracker, len) = (&self.context.tracker, self.plan.fields.len());
        if self.plan.form == StructForm::Named && !self.accepts_positions(&mut input)? {
            return Err(self.context.wrong_form(Unexpected::Seq, &self));
        }
        let _level = tracker.descend(A::Error::custom)?;
        for index in 0..len {
            let read = input.next_element_seed(FieldSeed::new(self, index));
            if read.map_err(|error| self.in_field(index, error))?.is_none() {
                return Err(tracker.safe_to_show(Error::invalid_length(index, &self)));
            }
        }
        expect_end(input, len, &self).map_err(|error| tracker.safe_to_show(error))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let context = self.context;
        if self.plan.form != StructForm::Named {
            return Err(Error::invalid_type(Unexpected::Map, &self));
        }
        let _level = context.tracker.descend(A::Error::custom)?;
        context.has_named_fields.set(true);
        match self.read_in_order(&mut input)? {
            (count, None) if count == self.plan.fields.len() => Ok(()),
            (count, next) => self.read_in_any_order(count, next, input),
        }
    }
}
