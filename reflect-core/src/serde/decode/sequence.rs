//! Reading lists, sets and arrays.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, Expected, SeqAccess, Visitor};

use super::variant::{Destination, EnumSeed};
use super::{MergeSeed, NewSeed, to_format_error};
use crate::serde::plan::Form;
use crate::{Any, Value};

/// Replaces the elements of a list or the members of a set.
pub(super) struct ListVisitor<'m, 'a>(pub(super) &'m mut MergeSeed<'a>);

impl<'de> Visitor<'de> for ListVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence for {}", self.0.seed.plan.ty)
    }

    #[inline(never)]
    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let MergeSeed { target: list, seed } = self.0;
        let (element, context) = (seed.elem(), seed.context);
        let _level = context.tracker.descend(A::Error::custom)?;
        if !(seed.plan.is_plain_list && context.can_zero_in_place(element.plan)) {
            to_format_error(clear(list, *seed))?;
            if seed.plan.is_plain_list
                && element.plan.form == Form::Enum
                && !element.starts_from_zero()
            {
                return append_variants(list, element, input);
            }
            return append_finished_elements(list, element, input);
        }

        to_format_error(list.truncate(0))?;
        let _scope = context.enter_new_value();
        let mut count = 0;
        loop {
            context.next_new_value();
            match input.next_element_seed(AppendSeed { list, element }) {
                Ok(Some(())) => count += 1,
                Ok(None) => return Ok(()),
                Err(error) => {
                    to_format_error(list.truncate(count))?;
                    return Err(element.in_element(count, error));
                }
            }
        }
    }
}

fn clear(list: &mut Value<'_>, seed: NewSeed<'_>) -> crate::Result<()> {
    // Clearing a hash set takes time in proportion to the most that it has held. A repeated key
    // would pay that each time, so it gets a new set.
    if seed.plan.form == Form::Set
        && seed.context.is_repeat()
        && let Ok(empty) = seed.plan.ty.collect(Vec::<Any<'static>>::new())
    {
        return list.set(empty);
    }
    list.clear()
}

/// Reads each element whole, and only then adds it.
#[inline(never)]
fn append_finished_elements<'de, A: SeqAccess<'de>>(
    list: &mut Value<'_>,
    element: NewSeed<'_>,
    mut input: A,
) -> Result<(), A::Error> {
    let mut count = 0;
    loop {
        match input.next_element_seed(element) {
            Ok(Some(new)) => to_format_error(list.append(new))?,
            Ok(None) => return Ok(()),
            Err(error) => return Err(element.in_element(count, error)),
        }
        count += 1;
    }
}

/// Adds the variant that each element names to the list, and merges into that.
#[inline(never)]
fn append_variants<'de, A: SeqAccess<'de>>(
    list: &mut Value<'_>,
    element: NewSeed<'_>,
    mut input: A,
) -> Result<(), A::Error> {
    let _scope = element.context.enter_new_value();
    let mut count = 0;
    loop {
        element.context.next_new_value();
        let seed = EnumSeed::new(element, Destination::Appended(list.reborrow()));
        match input.next_element_seed(seed) {
            Ok(Some(())) => count += 1,
            Ok(None) => return Ok(()),
            Err(error) => {
                to_format_error(list.truncate(count))?;
                return Err(element.in_element(count, error));
            }
        }
    }
}

/// Adds a zero to the list, once it is known that there is an element, and merges into it.
struct AppendSeed<'l, 'a> {
    list: &'l mut Value<'a>,
    element: NewSeed<'l>,
}

impl<'de> DeserializeSeed<'de> for AppendSeed<'_, '_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let last = to_format_error(self.list.append_zero())?;
        self.element.merging_into(last).deserialize(input)
    }
}

/// Replaces the elements of `target` and gives nil, or with no target gives a new array.
pub(super) struct ArraySeed<'a> {
    seed: NewSeed<'a>,
    target: Option<Value<'a>>,
    /// With no target, the elements that have been read.
    elements: Vec<Any<'static>>,
}

impl<'a> ArraySeed<'a> {
    pub(super) fn new(seed: NewSeed<'a>, target: Option<Value<'a>>) -> Self {
        Self {
            seed,
            target,
            elements: Vec::new(),
        }
    }

    fn len(&self) -> usize {
        self.seed.plan.ty.len().unwrap_or(0)
    }

    /// Reads the element at `index`, and says whether the input had one.
    fn read_element<'de, A: SeqAccess<'de>>(
        &mut self,
        index: usize,
        input: &mut A,
    ) -> Result<bool, A::Error> {
        let element = self.seed.elem();
        let mut place = match &mut self.target {
            Some(array) => Some(to_format_error(array.reborrow().index(index))?),
            None => None,
        };
        // Merging into a scalar replaces it, with no new value in between.
        if let Some(place) = place.take_if(|_| element.plan.form.is_scalar()) {
            let read = input.next_element_seed(element.merging_into(place))?;
            return Ok(read.is_some());
        }
        let Some(new) = input.next_element_seed(element)? else {
            return Ok(false);
        };
        match &mut place {
            Some(place) => to_format_error(place.set(new))?,
            None => self.elements.push(new),
        }
        Ok(true)
    }
}

impl<'de> DeserializeSeed<'de> for ArraySeed<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        input.deserialize_tuple(self.len(), self)
    }
}

impl<'de> Visitor<'de> for ArraySeed<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence for {}", self.seed.plan.ty)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut input: A) -> Result<Any<'static>, A::Error> {
        let (element, tracker) = (self.seed.elem(), &self.seed.context.tracker);
        let _level = tracker.descend(A::Error::custom)?;
        for index in 0..self.len() {
            let read = self.read_element(index, &mut input);
            if !read.map_err(|error| element.in_element(index, error))? {
                return Err(tracker.safe_to_show(Error::invalid_length(index, &self)));
            }
        }
        expect_end(input, self.len(), &self).map_err(|error| tracker.safe_to_show(error))?;
        match self.target {
            Some(_) => Ok(Any::nil()),
            None => to_format_error(self.seed.plan.ty.collect(self.elements)),
        }
    }
}

/// Refuses a sequence that goes on after `len` elements, which some formats would pass over.
pub(super) fn expect_end<'de, A: SeqAccess<'de>>(
    mut input: A,
    len: usize,
    expected: &dyn Expected,
) -> Result<(), A::Error> {
    if Remainder::of(&mut input)? == Remainder::Elements {
        return Err(Error::custom(format_args!(
            "more than {len} elements, expected {expected}"
        )));
    }
    Ok(())
}

/// What is left of a sequence.
#[derive(PartialEq)]
pub(super) enum Remainder {
    Nothing,
    /// Further elements of this sequence. Finding that out may have used some of them up.
    Elements,
    /// The columns of a flat row, as in CSV, where a sequence has no end of its own. They are left
    /// for whatever reads next.
    RestOfRow,
}

impl Remainder {
    pub(super) fn of<'de, A: SeqAccess<'de>>(input: &mut A) -> Result<Self, A::Error> {
        match input.size_hint() {
            Some(0) => return Ok(Self::Nothing),
            Some(_) => return Ok(Self::Elements),
            None => {}
        }
        // In a flat row, `()` takes no column, so reading one succeeds and uses nothing up.
        match input.next_element_seed(IsUnit)? {
            None => return Ok(Self::Nothing),
            Some(false) => return Ok(Self::Elements),
            Some(true) => {}
        }
        // The unit may also have been a null. If it was the last element, that shows here. If not,
        // the next element is left unread, and the format refuses that when the sequence ends.
        Ok(match input.next_element_seed(LeaveUnread)? {
            None => Self::Elements,
            Some(()) => Self::RestOfRow,
        })
    }
}

/// Says whether the next element can be read as `()`.
struct IsUnit;

impl<'de> DeserializeSeed<'de> for IsUnit {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<bool, D::Error> {
        Ok(<()>::deserialize(input).is_ok())
    }
}

/// Reads nothing, and so only shows that there is a next element.
struct LeaveUnread;

impl<'de> DeserializeSeed<'de> for LeaveUnread {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        Ok(())
    }
}
