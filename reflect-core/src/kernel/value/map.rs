//! Maps and sets.

use std::mem::take;

use super::Value;
use crate::error::error;
use crate::kernel::assign::prepare;
use crate::kernel::bits::{Bits, RO, Step};
use crate::kernel::desc::Shape;
use crate::kernel::ops::{Found, MapOps, Seek};
use crate::kernel::properties::is_inert;
use crate::kernel::raw::Ptr;
use crate::kernel::settle::settle;
use crate::{Any, Kind, Operand, Result, explain};

impl<'a> Value<'a> {
    /// The table of a map or a set that may be opened.
    pub(super) fn map_for(&self, operation: &str) -> Result<&'static MapOps> {
        match self.shape() {
            Shape::Map(ops) if !ops.custom || self.can_interface() => Ok(ops),
            _ => Err(explain::unopened(
                self.subject(),
                operation,
                "a map or a set",
            )),
        }
    }

    pub(super) fn map_len(&self) -> Result<usize> {
        // SAFETY: the entry is of this value's type.
        self.map_for("`len`")
            .map(|ops| unsafe { (ops.len)(self.ptr) })
    }

    /// How a value of this map or a member of this set is reached, and whether it is exclusively ours.
    fn value_access(&self) -> (Step, bool) {
        if self.kind() == Kind::Map {
            (Step::Part, self.is_unique())
        } else {
            (Step::Frozen, false)
        }
    }

    /// Looks up a key. Unless `seek` is `Get`, this value is exclusively ours and is not used meanwhile.
    fn seek(&self, ops: &MapOps, key: &Any<'_>, seek: Seek, operation: &str) -> Result<Found> {
        let (mut probe, key_type) = (key.operand().target(), (ops.key)());
        // A lookup runs the keys' `Hash`, `Eq` or `Ord`, and the hasher: safety rule 6.
        if !(self.can_interface() || is_inert(key_type) && (ops.inert_hasher)()) {
            return Err(explain::unexported(self.subject(), operation));
        }
        // As in Go, the keys of an unexported map can be looked up.
        if !probe.can_interface()
            && !ops.custom
            && is_inert(probe.desc)
            && probe.desc.same(key_type)
        {
            probe.bits = Bits::new(probe.kind(), probe.bits.only(!RO));
        }
        let context = |cause| explain::during(cause, operation, self.subject());
        probe.check_passable().map_err(context)?;
        // SAFETY: the entry is of this value's type, and the probe is exported.
        unsafe {
            match (ops.seek)(self.ptr, probe, seek) {
                Found::Unfit => {
                    let owned = prepare(key.view(), key_type).map_err(context)?;
                    Ok(settle(owned, |owned| {
                        (ops.seek)(self.ptr, owned.value(), seek)
                    }))
                }
                found => Ok(found),
            }
        }
    }

    /// The value for a key of a map or the member of a set, or else this value back.
    fn find(self, key: &Any<'_>) -> Result<Result<Self, Self>> {
        let ops = self.map_for("`map_index`")?;
        let (step, unique) = self.value_access();
        Ok(
            match self.seek(
                ops,
                key,
                if unique { Seek::GetMut } else { Seek::Get },
                "look up a key in",
            )? {
                // SAFETY: it was sought with the access that `step` gives, and `self` is given up.
                Found::At(ptr) => Ok(unsafe { self.child((ops.value)(), ptr, step) }),
                _ => Err(self),
            },
        )
    }

    /// The value for `key` in a map, which is addressable if the map is, or the member of a set that equals `key`.
    ///
    /// The key is not cloned, and a `str` finds a `String`.
    ///
    /// # Errors
    /// `NotFound` if there is no such key; `TypeMismatch`; `WrongKind`.
    #[doc(alias = "MapIndex")]
    pub fn map_index(self, key: impl Operand) -> Result<Self> {
        settle(key.__into_any(), |key| {
            self.find(key)?
                .map_err(|map| explain::no_key(map, key.operand()))
        })
    }

    /// Whether a map has this key, or a set this member.
    pub fn contains(&self, key: impl Operand) -> Result<bool> {
        settle(key.__into_any(), |key| Ok(self.view().find(key)?.is_ok()))
    }

    /// The keys and values of a map, or each member of a set twice. Keys are never addressable; all the values may be.
    #[doc(alias = "MapRange", alias = "MapKeys", alias = "Seq2")]
    pub fn entries(self) -> Result<impl Iterator<Item = (Value<'a>, Value<'a>)> + use<'a>> {
        let ops = self.map_for("`entries`")?;
        let ((step, unique), key_type, value_type) =
            (self.value_access(), (ops.key)(), (ops.value)());
        // SAFETY: the entry is of this value's type and gives each value once, and `self` is not used otherwise.
        unsafe {
            let entries = (ops.iter)(self.ptr, unique);
            Ok(entries.map(move |(key, value)| {
                (
                    self.child(key_type, key, Step::Frozen),
                    self.child(value_type, value, step),
                )
            }))
        }
    }

    /// Adds a key with a value, or with the zero value. A set takes the key alone.
    pub(super) fn insert(
        &mut self,
        key: &mut Any<'_>,
        value: Option<&mut Any<'_>>,
        operation: &str,
    ) -> Result<Option<Ptr>> {
        self.check_settable(operation)?;
        let ops = self.map_for(operation)?;
        let context = |what: &str, cause: crate::Error| {
            explain::during(cause.context(what), operation, self.subject())
        };
        // The key waits in its own slot, so that the caller drops it if the value is refused.
        *key = prepare(take(key), (ops.key)()).map_err(|cause| context("the key", cause))?;
        let value = value
            .map(|value| prepare(take(value), (ops.value)()))
            .transpose();
        let value = value.map_err(|cause| context("the value", cause))?;
        // SAFETY: the map can be set, both are prepared, and a prepared value borrows nothing.
        unsafe { (ops.insert)(self.ptr, take(key).forget_lifetime(), value) }
            .map_err(|cause| context("the value", cause))
    }

    fn check_map(&self, operation: &str) -> Result<()> {
        if self.kind() == Kind::Map {
            Ok(())
        } else {
            Err(explain::no_set(self.subject(), operation, "a map"))
        }
    }

    /// Adds or replaces an entry of a map, by the rules of [`set`](Self::set).
    #[doc(alias = "SetMapIndex")]
    pub fn set_map_index(&mut self, key: impl Operand, value: impl Operand) -> Result<()> {
        settle((key.__into_any(), value.__into_any()), |(key, value)| {
            self.check_map("`set_map_index`")?;
            self.insert(key, Some(value), "set an entry of").map(drop)
        })
    }

    /// The value for `key` in a map, after inserting a [zero](crate::Type::zero) one if there is none.
    pub fn entry(self, key: impl Operand) -> Result<Self> {
        settle(key.__into_any(), |key| {
            self.check_map("`entry`")?;
            let mut map = match self.find(key)? {
                Ok(found) => return Ok(found),
                Err(map) => map,
            };
            let ptr = map
                .insert(key, None, "add an entry to")?
                .expect("a map gives its new value");
            // SAFETY: it is the new value, and `map` is given up.
            Ok(unsafe { map.child((map.map_for("`entry`")?.value)(), ptr, Step::Part) })
        })
    }

    /// Takes out a map's value for `key` or a set's member, if there is one, or a list's element at that index.
    pub fn remove(&mut self, key: impl Operand) -> Result<Option<Any<'static>>> {
        let removed = settle(key.__into_any(), |key| {
            self.check_settable("remove from")?;
            if matches!(self.kind(), Kind::Slice | Kind::Array) {
                return self.remove_at(key.operand());
            }
            match self.seek(self.map_for("`remove`")?, key, Seek::Remove, "remove from")? {
                Found::Removed(value) => Ok(Some(value)),
                _ => Ok(None),
            }
        });
        Ok(removed?.map(|value| value.redacted_as(self.bits)))
    }

    /// Empties a list, a map, a set or a string.
    #[doc(alias = "Clear")]
    pub fn clear(&mut self) -> Result<()> {
        self.check_settable("clear")?;
        match self.kind() {
            // SAFETY: the entry is of this value's type, which can be set.
            Kind::Map | Kind::Set => self
                .map_for("`clear`")
                .map(|ops| unsafe { (ops.clear)(self.ptr) }),
            Kind::Slice | Kind::Array => self.truncate(0),
            Kind::String => self.reborrow().underlying().set_zero(),
            kind => Err(error!(
                WrongKind,
                "cannot clear {}: its kind is {kind}; use `set_zero`",
                self.subject()
            )),
        }
    }
}
