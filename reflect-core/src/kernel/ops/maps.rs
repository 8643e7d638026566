//! Looking into maps and sets, and changing them.

use super::Settable;
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// Why a lookup found nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    Absent,
    /// The probe is neither a key nor a borrowed form of one.
    Unfit,
    /// It is no map or set, or a lookup in it may not run.
    ClosedMap,
    /// The probe may not be passed on.
    ClosedProbe,
}

impl<'a> Value<'a> {
    /// The table of a map or a set that may be opened: safety rule 6.
    #[inline]
    pub(crate) fn map(&self) -> Option<&'static MapOps> {
        match self.shape() {
            Shape::Map(ops) if !ops.custom || self.can_interface() => Some(ops),
            _ => None,
        }
    }

    pub(crate) fn map_len(&self) -> Option<usize> {
        // SAFETY: the entry is of this value's type.
        Some(unsafe { (self.map()?.len)(self.shared()) })
    }

    /// How a map holds its values, or a set its members.
    fn value_edge(&self) -> Edge {
        if self.access.kind() == Kind::Map {
            Edge::Part
        } else {
            Edge::Frozen
        }
    }

    /// The table, and the probe as it may be given to it.
    ///
    /// A lookup runs the hasher, and the keys' `Hash`, `Eq` or `Ord`: safety rule 6.
    fn admit<'p>(&self, mut probe: Value<'p>) -> Result<(&'static MapOps, Value<'p>), Miss> {
        let ops = self.map().ok_or(Miss::ClosedMap)?;
        if !(self.can_interface() || (ops.inert_hasher)() && (ops.key)().is_inert()) {
            return Err(Miss::ClosedMap);
        }
        // As in Go, a key that was taken from an unexported map can be looked up.
        if !probe.can_interface()
            && !ops.custom
            && probe.desc.same((ops.key)())
            && probe.desc.is_inert()
        {
            probe.access = probe
                .access
                .without(ValueFlags::READ_ONLY.with(ValueFlags::EXCLUSIVE));
        }
        if probe.is_passable() {
            Ok((ops, probe))
        } else {
            Err(Miss::ClosedProbe)
        }
    }

    /// A map's value for a key, or a set's member; or else the value back.
    pub(crate) fn look_up(mut self, probe: Value<'_>) -> Result<Self, (Self, Miss)> {
        let edge = self.value_edge();
        let found = self.admit(probe).and_then(|(ops, probe)| {
            let seek = Seek::Get(self.reborrow().into_place(edge == Edge::Part));
            // SAFETY: the entry is of this value's type.
            match unsafe { (ops.seek)(seek, probe) } {
                Found::At(ptr) => Ok(((ops.value)(), ptr)),
                Found::Unfit => Err(Miss::Unfit),
                _ => Err(Miss::Absent),
            }
        });
        match found {
            // SAFETY: it was sought with the access that `edge` gives, and `self` is given up.
            Ok((desc, ptr)) => Ok(unsafe { self.child(desc, ptr, edge) }),
            Err(miss) => Err((self, miss)),
        }
    }

    /// The keys and values of a map, or each member of a set twice.
    pub(crate) fn map_entries(self) -> Option<impl Iterator<Item = (Self, Self)> + use<'a>> {
        let ops = self.map()?;
        let (key_type, value_type) = ((ops.key)(), (ops.value)());
        let edge = self.value_edge();
        let parent = Value { ..self };
        // SAFETY: the entry is of this value's type.
        let entries = unsafe { (ops.iter)(self.into_place(edge == Edge::Part)) };
        Some(entries.map(move |(key, value)| {
            // SAFETY: a key is only read.
            let key = unsafe { parent.child(key_type, key, Edge::Frozen) };
            // SAFETY: each value comes once, and was taken with the access that `edge` gives.
            (key, unsafe { parent.child(value_type, value, edge) })
        }))
    }
}

impl<'a> Settable<'a> {
    /// Adds a key with a value or else a zero one, and gives that value. A set takes the key alone.
    pub fn insert(
        mut self,
        key: Assignable,
        value: Option<Assignable>,
    ) -> Result<Option<Value<'a>>, Refusal> {
        let ops = self.0.map().ok_or(Refusal::WrongKind)?;
        // SAFETY: the entry is of this value's type.
        let inserted = unsafe { (ops.insert)(self.exclusive(), key, value) }?;
        // SAFETY: it is the map's new value, and `self` is given up.
        Ok(inserted.map(|ptr| unsafe { self.0.child((ops.value)(), ptr, Edge::Part) }))
    }

    /// Takes out a map's value for a key, or a set's member.
    pub fn remove_key(&mut self, probe: Value<'_>) -> Result<Any<'static>, Miss> {
        let (ops, probe) = self.0.admit(probe)?;
        // SAFETY: the entry is of this value's type.
        match unsafe { (ops.seek)(Seek::Remove(self.exclusive()), probe) } {
            Found::Removed(value) => Ok(value),
            Found::Unfit => Err(Miss::Unfit),
            _ => Err(Miss::Absent),
        }
    }

    /// Empties the value, if it is a map or a set.
    pub fn clear_map(&mut self) {
        if let Some(ops) = self.0.map() {
            // SAFETY: the entry is of this value's type.
            unsafe { (ops.clear)(self.exclusive()) };
        }
    }
}
