//! Reading lists, arrays, sets, maps and `Option`.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Fill, Make, Start, TOML_DATE, lift};
use crate::{Any, Value};

/// Replaces the elements of a list or the members of a set.
pub(super) struct Elements<'f, 'a>(pub(super) &'f mut Fill<'a>);

impl<'de> Visitor<'de> for Elements<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence for {}", self.0.make.plan.ty)
    }

    #[inline(never)]
    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let Fill { value: list, make } = self.0;
        let (elem, trail) = (make.elem(), &make.context.trail);
        let _level = trail.descend(A::Error::custom)?;
        let mut count = 0;
        if !make.plan.appends_in_place() {
            lift(list.clear())?;
            while let Some(element) = input
                .next_element_seed(elem)
                .map_err(|error| elem.in_element(count, error))?
            {
                lift(list.append(element))?;
                count += 1;
            }
            return Ok(());
        }
        lift(list.truncate(0))?;
        loop {
            match input.next_element_seed(Append { list, elem }) {
                Ok(Some(())) => count += 1,
                Ok(None) => return Ok(()),
                Err(error) => {
                    lift(list.truncate(count))?;
                    return Err(elem.in_element(count, error));
                }
            }
        }
    }
}

/// Adds an element, once it is known that there is one.
struct Append<'l, 'a> {
    list: &'l mut Value<'a>,
    elem: Make<'l>,
}

impl<'de> DeserializeSeed<'de> for Append<'_, '_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        self.elem
            .onto(lift(self.list.append_zero())?)
            .deserialize(input)
    }
}

/// Replaces the elements of `target` and gives nil, or with no target gives a new array.
pub(super) struct Array<'a> {
    pub(super) target: Option<Value<'a>>,
    pub(super) make: Make<'a>,
}

impl<'de> DeserializeSeed<'de> for Array<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        input.deserialize_tuple(self.make.plan.ty.len().unwrap_or(0), self)
    }
}

impl<'de> Visitor<'de> for Array<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence for {}", self.make.plan.ty)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut input: A) -> Result<Any<'static>, A::Error> {
        let (ty, elem, trail) = (
            self.make.plan.ty,
            self.make.elem(),
            &self.make.context.trail,
        );
        let _level = trail.descend(A::Error::custom)?;
        let mut made = Vec::new();
        for index in 0..ty.len().unwrap_or(0) {
            let read = match &mut self.target {
                Some(array) if elem.plan.form.is_scalar() => {
                    input.next_element_seed(elem.onto(lift(array.reborrow().index(index))?))
                }
                Some(array) => match input.next_element_seed(elem) {
                    Ok(Some(new)) => lift(
                        array
                            .reborrow()
                            .index(index)
                            .and_then(|mut old| old.set(new)),
                    )
                    .map(Some),
                    other => other.map(|_| None),
                },
                None => input
                    .next_element_seed(elem)
                    .map(|element| element.map(|element| made.push(element))),
            };
            let read = read.map_err(|error| elem.in_element(index, error))?;
            read.ok_or_else(|| trail.harmless(Error::invalid_length(index, &self)))?;
        }
        super::fields::finished(input, ty.len().unwrap_or(0), &self)
            .map_err(|error| trail.harmless(error))?;
        if self.target.is_some() {
            Ok(Any::nil())
        } else {
            lift(ty.collect(made))
        }
    }
}

/// Merges entries into a map.
pub(super) struct Entries<'f, 'a>(pub(super) &'f mut Fill<'a>);

impl<'de> Visitor<'de> for Entries<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map for {}", self.0.make.plan.ty)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let (context, first) = (self.0.make.context, self.key(&mut input)?);
        if first.as_ref().is_some_and(is_date) {
            Err(context.date(&self))
        } else {
            self.merge(first, input)
        }
    }
}

/// Whether a map with this first key stands for a date.
pub(super) fn is_date(key: &Any<'_>) -> bool {
    key.value().str().is_ok_and(|key| key == TOML_DATE)
}

impl Entries<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn key<'de, A: MapAccess<'de>>(
        &self,
        input: &mut A,
    ) -> Result<Option<Any<'static>>, A::Error> {
        let keys = self.0.make.of(self.0.make.plan.key());
        input
            .next_key_seed(keys)
            .map_err(|error| keys.context.trail.harmless(keys.conceal(error)))
    }

    /// Merges the entries from the one with the key `next` on.
    pub(super) fn merge<'de, A: MapAccess<'de>>(
        self,
        mut next: Option<Any<'static>>,
        mut input: A,
    ) -> Result<(), A::Error> {
        let (values, trail) = (self.0.make.elem(), &self.0.make.context.trail);
        let _level = trail.descend(A::Error::custom)?;
        // Scalars have nothing to merge, so they need no lookup.
        let merges = !values.plan.form.is_scalar() && !lift(self.0.value.is_empty())?;
        while let Some(key) = next {
            let (map, blame) = (&mut self.0.value, |error| {
                trail.in_entry(key.value(), values.conceal(error))
            });
            if merges && lift(map.contains(key.view()))? {
                input
                    .next_value_seed(values.onto(lift(map.reborrow().map_index(key.view()))?))
                    .map_err(blame)?;
            } else {
                let value = input.next_value_seed(values).map_err(blame)?;
                lift(map.set_map_index(key, value))?;
            }
            next = self.key(&mut input)?;
        }
        Ok(())
    }
}

/// Clears an `Option`, or merges into its content.
pub(super) struct Nullable<'f, 'a>(pub(super) &'f mut Fill<'a>);

impl<'de> Visitor<'de> for Nullable<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.make.expecting(f)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        if self.0.value.is_nil() {
            Ok(())
        } else {
            lift(self.0.value.set(Any::nil()))
        }
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let fill = self.0;
        let was_none = fill.value.is_nil();
        if was_none && fill.make.plan.elem().start() != Start::Zero {
            return fill
                .make
                .wrapped(input)
                .and_then(|some| lift(fill.value.set(some)));
        }
        let read = fill.content(input);
        if read.is_err() && was_none {
            Self(fill).visit_none().and(read)
        } else {
            read
        }
    }
}

/// An `Option` with the option `string`. As in Go, `null` inside the string clears it too.
pub(super) struct QuotedNullable<'f, 'a>(pub(super) Nullable<'f, 'a>);

impl<'de> Visitor<'de> for QuotedNullable<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} inside a string", self.0.0.make.plan.elem().ty)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.0.visit_none()
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.0.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        if self.0.0.make.plan.elem().is_quoted_literal() {
            input.deserialize_str(self)
        } else {
            self.0.visit_some(input)
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if text == "null" {
            self.0.visit_none()
        } else {
            self.0.visit_some(StrDeserializer::new(text))
        }
    }
}
