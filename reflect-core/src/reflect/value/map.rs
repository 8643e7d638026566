//! Maps and sets.

use core::mem::take;

use crate::base::drop_order::{drop_before_return, try_pair};
use crate::kernel::model::{Assignable, MapOps, Subject};
use crate::kernel::ops::{Miss, Settable};
use crate::reflect::assign::assign;
use crate::reflect::error::error;
use crate::reflect::explain::{self, Wanted};
use crate::{Any, Error, Kind, Operand, Result, Value};

/// # Maps and sets
///
/// These give `WrongKind` for any other value, and `TypeMismatch` for a key of the wrong type. Those
/// that change a map or a set also need it to be [settable](Self::can_set).
impl<'a> Value<'a> {
    fn map_for(&self, operation: &'static str) -> Result<&'static MapOps> {
        self.map()
            .ok_or_else(|| explain::unopened(self.subject(), operation, Wanted::MapOrSet))
    }

    /// The value for a key of a map or the member of a set, or else this value back.
    fn find(self, key: &Any<'_>) -> Result<Result<Self, Self>> {
        let ops = self.map_for("`map_index`")?;
        let subject = self.subject();
        let (map, miss) = match self.look_up(key.operand().target()) {
            Ok(found) => return Ok(Ok(found)),
            Err(missed) => missed,
        };
        match own_key(miss, key, ops, subject, "look up a key in")? {
            None => Ok(Err(map)),
            Some(key) => drop_before_return(key, |key| {
                Ok(map.look_up(key.value()).map_err(|(map, _)| map))
            }),
        }
    }

    /// The value for `key` in a map, which is addressable if the map is, or the member of a set that
    /// equals `key`.
    ///
    /// The key is not cloned, and a `str` finds a `String`.
    ///
    /// ```
    /// let mut ages = std::collections::HashMap::from([("Ada".to_owned(), 36u8)]);
    /// gotype::value_of(&mut ages).elem()?.map_index("Ada")?.set_uint(37)?;
    /// assert_eq!(ages["Ada"], 37);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound` if there is no such key. Its message shows the key and the nearest one, and is
    /// written at once; where a miss is expected, ask [`contains`](Self::contains) first.
    #[doc(alias = "MapIndex")]
    pub fn map_index(self, key: impl Operand) -> Result<Self> {
        drop_before_return(key.__into_any(), |key| {
            self.find(key)?
                .map_err(|map| explain::no_key(map, key.operand()))
        })
    }

    /// Whether a map has this key, or a set this member.
    ///
    /// ```
    /// let roles = std::collections::BTreeSet::from(["admin".to_owned()]);
    /// assert!(gotype::value_of(&roles).contains("admin")?);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`; `TypeMismatch` for a key of the wrong type.
    pub fn contains(&self, key: impl Operand) -> Result<bool> {
        drop_before_return(key.__into_any(), |key| Ok(self.view().find(key)?.is_ok()))
    }

    /// The keys and values of a map, or each member of a set twice. Keys are never addressable; all the
    /// values may be.
    ///
    /// ```
    /// let mut stock = std::collections::BTreeMap::from([("nuts", 1u32), ("bolts", 2)]);
    /// for (_name, mut count) in gotype::value_of(&mut stock).elem()?.entries()? {
    ///     count.set_uint(count.uint()? * 10)?;
    /// }
    /// assert_eq!(stock["bolts"], 20);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`.
    #[doc(alias = "MapRange", alias = "MapKeys", alias = "Seq2")]
    pub fn entries(self) -> Result<impl Iterator<Item = (Value<'a>, Value<'a>)> + use<'a>> {
        let subject = self.subject();
        self.map_entries()
            .ok_or_else(|| explain::unopened(subject, "`entries`", Wanted::MapOrSet))
    }

    /// Adds a key with a value or else a zero one, and gives that value. A set takes the key alone.
    pub(super) fn insert(
        self,
        key: &mut Any<'_>,
        value: Option<&mut Any<'_>>,
        operation: &'static str,
    ) -> Result<Option<Self>> {
        let subject = self.subject();
        let ops = self.map_for(operation);
        let map = Settable::new(self).ok_or_else(|| explain::unsettable(subject, operation))?;
        let ops = ops?;
        let blame = |what, cause: Error| explain::during(cause.context(what), operation, subject);
        let key = assign(take(key), (ops.key)()).map_err(|cause| blame("the key", cause))?;
        let (key, value) = try_pair(key, |_| {
            let value = value.map(|value| assign(take(value), (ops.value)()));
            value.transpose().map_err(|cause| blame("the value", cause))
        })?;
        map.insert(key, value)
            .map_err(|refusal| blame("the value", explain::refused(refusal)))
    }

    fn check_is_map(&self, operation: &'static str) -> Result<()> {
        match self.kind() {
            Kind::Map => Ok(()),
            _ => Err(explain::no_set(self.subject(), operation, Wanted::Map)),
        }
    }

    /// Adds or replaces an entry of a map, by the rules of [`set`](Self::set).
    ///
    /// ```
    /// let mut ages = std::collections::BTreeMap::<String, u8>::new();
    /// gotype::value_of(&mut ages).elem()?.set_map_index("Ada", 36u8)?;
    /// assert_eq!(ages["Ada"], 36);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`set`](Self::set), for the key and for the value; `WrongKind`.
    #[doc(alias = "SetMapIndex")]
    pub fn set_map_index(&mut self, key: impl Operand, value: impl Operand) -> Result<()> {
        drop_before_return((key.__into_any(), value.__into_any()), |(key, value)| {
            self.check_is_map("`set_map_index`")?;
            self.reborrow()
                .insert(key, Some(value), "set an entry of")
                .map(drop)
        })
    }

    /// The value for `key` in a map, after inserting a [zero](crate::Type::zero) one if there is none.
    ///
    /// # Errors
    /// Those of [`set_map_index`](Self::set_map_index), and of [`Type::zero`](crate::Type::zero).
    pub fn entry(self, key: impl Operand) -> Result<Self> {
        drop_before_return(key.__into_any(), |key| {
            self.check_is_map("`entry`")?;
            match self.find(key)? {
                Ok(found) => Ok(found),
                Err(map) => {
                    let inserted = map.insert(key, None, "add an entry to")?;
                    Ok(inserted.expect("a map gives its new value"))
                }
            }
        })
    }

    /// Takes out a map's value for `key` or a set's member, if there is one, or a list's element at
    /// that index.
    ///
    /// ```
    /// let mut queue = vec![10u8, 20];
    /// let first = gotype::value_of(&mut queue).elem()?.remove(0)?;
    /// assert_eq!(first.unwrap().assert::<u8>()?, 10);
    /// assert_eq!(queue, [20]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`;
    /// `TypeMismatch` for a key of the wrong type; `OutOfRange` for an index.
    pub fn remove(&mut self, key: impl Operand) -> Result<Option<Any<'static>>> {
        let removed = drop_before_return(key.__into_any(), |key| match self.kind() {
            Kind::Slice | Kind::Array => self.remove_element(key.operand()),
            _ => self.remove_entry(key),
        });
        Ok(removed?.map(|value| value.redacted_if(self.is_redacted())))
    }

    fn remove_entry(&mut self, key: &Any<'_>) -> Result<Option<Any<'static>>> {
        let subject = self.subject();
        let ops = self.map_for("`remove`");
        let mut map = self.settable("remove from")?;
        let ops = ops?;
        let miss = match map.remove_key(key.operand().target()) {
            Ok(removed) => return Ok(Some(removed)),
            Err(miss) => miss,
        };
        match own_key(miss, key, ops, subject, "remove from")? {
            None => Ok(None),
            Some(key) => Ok(drop_before_return(key, |key| {
                map.remove_key(key.value()).ok()
            })),
        }
    }

    /// Empties a list, a map, a set or a string.
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`.
    #[doc(alias = "Clear")]
    pub fn clear(&mut self) -> Result<()> {
        let (subject, kind) = (self.subject(), self.kind());
        let mut place = self.settable("clear")?;
        match kind {
            Kind::Map | Kind::Set => {
                place.clear_map();
                Ok(())
            }
            Kind::Slice | Kind::Array => self.truncate(0),
            Kind::String => self.reborrow().underlying().set_zero(),
            _ => {
                let error = error!(
                    WrongKind,
                    "cannot clear {subject}: its kind is {kind}; use `set_zero`"
                );
                Err(error.found(subject.ty()))
            }
        }
    }
}

/// After a lookup has missed: the key as the map's own key type, if it is worth a second lookup.
fn own_key(
    miss: Miss,
    key: &Any<'_>,
    ops: &MapOps,
    map: Subject,
    operation: &'static str,
) -> Result<Option<Any<'static>>> {
    let converted = match miss {
        Miss::Absent => return Ok(None),
        Miss::ClosedMap => return Err(explain::unexported(map, operation)),
        Miss::ClosedProbe => Err(explain::not_passable(key.operand().target().subject())),
        Miss::Unfit => assign(key.view(), (ops.key)()).map(Assignable::into_any),
    };
    converted
        .map(Some)
        .map_err(|cause| explain::during(cause, operation, map))
}
