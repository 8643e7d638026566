//! Applying a diff.
//!
//! An [`Edit`] is first prepared: it checks that it fits, and clones what it will insert. That
//! changes nothing, and gives a [`Commit`] that has nothing left to refuse.

use super::change::Snapshot;
use crate::tools::fingerprint::Fingerprints;
use crate::{Error, ErrorKind, Kind, Result, Step, Value, Variant, deep_equal};

/// How to make one value into another.
#[derive(Clone)]
pub(super) enum Edit {
    Replace {
        old: Snapshot,
        new: Snapshot,
    },
    /// Edits to the fields of a struct, a tuple or a variant, by index.
    Fields {
        variant: Option<Variant>,
        fields: Vec<(usize, Step<'static>, Edit)>,
    },
    /// An edit to the content of a `Some`, a `Box` or a cell.
    Content(Box<Edit>),
    List(Box<ListEdit>),
    /// Edits to a map or a set, by key.
    Entries(Vec<(Snapshot, Step<'static>, EntryEdit)>),
}

/// Each of its lists is sorted by index.
#[derive(Clone, Default)]
pub(super) struct ListEdit {
    pub(super) old_len: usize,
    /// By index in the old list.
    pub(super) updated: Vec<(usize, Step<'static>, Edit)>,
    /// By index in the old list.
    pub(super) removed: Vec<(usize, Step<'static>, Snapshot)>,
    /// By index in the new list.
    pub(super) added: Vec<(usize, Step<'static>, Snapshot)>,
}

#[derive(Clone)]
pub(super) enum EntryEdit {
    Update(Edit),
    Remove(Snapshot),
    Add(Snapshot),
}

/// Changes the place that it was prepared for.
pub(super) type Commit<'e> = Box<dyn FnOnce(Value<'_>) -> Result<()> + 'e>;

/// The steps to the place that is being prepared. An error pops none, so they then say where it arose.
type Trail<'e> = Vec<&'e Step<'static>>;

impl Edit {
    pub(super) fn prepare<'e>(
        &'e self,
        place: Value<'_>,
        trail: &mut Trail<'e>,
    ) -> Result<Commit<'e>> {
        match self {
            Self::Replace { old, new } => {
                check_settable(&place)?;
                check_holds(&place, old)?;
                let new = new.value()?.to_any()?;
                Ok(Box::new(move |mut place| place.set(new)))
            }
            Self::Fields { variant, fields } => prepare_fields(*variant, fields, place, trail),
            Self::Content(_) if place.is_nil() => Err(misfit("the value is now `None`")),
            Self::Content(edit) => {
                let commit = edit.prepare(place.elem()?, trail)?;
                Ok(Box::new(move |place| commit(place.elem()?)))
            }
            Self::List(edit) => edit.prepare(place, trail),
            Self::Entries(edits) => prepare_entries(edits, place, trail),
        }
    }
}

fn prepare_fields<'e>(
    variant: Option<Variant>,
    fields: &'e [(usize, Step<'static>, Edit)],
    mut record: Value<'_>,
    trail: &mut Trail<'e>,
) -> Result<Commit<'e>> {
    if let Some(variant) = variant
        && record.variant()? != variant
    {
        return Err(misfit("the enum now has another variant"));
    }
    let mut commits = Vec::new();
    for (index, step, edit) in fields {
        trail.push(step);
        commits.push((
            *index,
            edit.prepare(record.reborrow().field(*index)?, trail)?,
        ));
        trail.pop();
    }
    Ok(Box::new(move |mut record| {
        for (index, commit) in commits {
            commit(record.reborrow().field(index)?)?;
        }
        Ok(())
    }))
}

impl ListEdit {
    pub(super) fn moves_elements(&self) -> bool {
        !self.removed.is_empty() || !self.added.is_empty()
    }

    fn prepare<'e>(&'e self, mut list: Value<'_>, trail: &mut Trail<'e>) -> Result<Commit<'e>> {
        if self.moves_elements() {
            if list.len()? != self.old_len {
                return Err(misfit("the list now has another length"));
            }
            // This changes nothing. It is here to fail early if the list cannot change its length.
            list.truncate(self.old_len)?;
        }
        let mut elements: Vec<Value<'_>> = list.iter()?.collect();
        let mut updates = Vec::new();
        for (index, step, edit) in &self.updated {
            trail.push(step);
            let element = elements.get_mut(*index);
            let element = element.ok_or_else(|| misfit("the element is gone"))?;
            updates.push((*index, edit.prepare(element.reborrow(), trail)?));
            trail.pop();
        }
        for (index, step, old) in &self.removed {
            trail.push(step);
            check_holds(&elements[*index], old)?;
            trail.pop();
        }
        let mut additions = Vec::new();
        for (_, step, new) in &self.added {
            trail.push(step);
            additions.push(new.value()?.to_any()?);
            trail.pop();
        }
        Ok(Box::new(move |mut list| {
            let mut elements: Vec<Value<'_>> = list.reborrow().iter()?.collect();
            for (index, commit) in updates {
                commit(elements[index].reborrow())?;
            }
            if !self.moves_elements() {
                return Ok(());
            }
            for new in additions {
                list.append(new)?;
            }
            self.rearrange(list)
        }))
    }

    /// Puts in order a list that has its added elements at the end, and drops the removed ones.
    /// It swaps at most once for each element.
    fn rearrange(&self, mut list: Value<'_>) -> Result<()> {
        let new_len = self.old_len + self.added.len() - self.removed.len();
        let mut destinations = self.destinations(new_len);
        for index in 0..destinations.len() {
            while destinations[index] != index {
                let destination = destinations[index];
                list.swap(index, destination)?;
                destinations.swap(index, destination);
            }
        }
        list.truncate(new_len)
    }

    /// Where each old element belongs, and then each added one. The removed go past `new_len`.
    fn destinations(&self, new_len: usize) -> Vec<usize> {
        let has = |list: &[(usize, Step<'_>, Snapshot)], index: usize| {
            list.binary_search_by_key(&index, |entry| entry.0).is_ok()
        };
        let mut kept = (0..new_len).filter(|&index| !has(&self.added, index));
        let mut past_the_end = new_len..;
        let old = (0..self.old_len).filter_map(|index| {
            if has(&self.removed, index) {
                past_the_end.next()
            } else {
                kept.next()
            }
        });
        old.chain(self.added.iter().map(|entry| entry.0)).collect()
    }
}

fn prepare_entries<'e>(
    edits: &'e [(Snapshot, Step<'static>, EntryEdit)],
    mut map: Value<'_>,
    trail: &mut Trail<'e>,
) -> Result<Commit<'e>> {
    check_settable(&map)?;
    let mut commits = Vec::new();
    for (key, step, edit) in edits {
        trail.push(step);
        commits.push(edit.prepare(key.value()?, map.reborrow(), trail)?);
        trail.pop();
    }
    Ok(Box::new(move |mut map| {
        commits
            .into_iter()
            .try_for_each(|commit| commit(map.reborrow()))
    }))
}

impl EntryEdit {
    /// The commit is for the whole map.
    fn prepare<'e>(
        &'e self,
        key: Value<'e>,
        map: Value<'_>,
        trail: &mut Trail<'e>,
    ) -> Result<Commit<'e>> {
        match (self, map.contains(key.view())?) {
            (Self::Update(_) | Self::Remove(_), false) => Err(misfit("the key is gone")),
            (Self::Add(_), true) => Err(misfit("the key is already there")),
            (Self::Update(edit), true) => {
                let commit = edit.prepare(map.map_index(key.view())?, trail)?;
                Ok(Box::new(move |map| commit(map.map_index(key)?)))
            }
            (Self::Remove(old), true) => {
                if map.kind() == Kind::Map {
                    check_holds(&map.map_index(key.view())?, old)?;
                }
                Ok(Box::new(move |mut map| map.remove(key).map(drop)))
            }
            (Self::Add(_), false) if map.kind() == Kind::Set => {
                let member = key.to_any()?;
                Ok(Box::new(move |mut set| set.append(member)))
            }
            (Self::Add(new), false) => {
                let key = key.to_any()?;
                let new = new.value()?.to_any()?;
                Ok(Box::new(move |mut map| map.set_map_index(key, new)))
            }
        }
    }
}

fn check_settable(place: &Value<'_>) -> Result<()> {
    if place.can_set() {
        return Ok(());
    }
    let message = "the place cannot be set; start from `value_of(&mut x)`";
    Err(Error::new(ErrorKind::Unaddressable, message))
}

/// Checks that a place still holds its old value.
fn check_holds(place: &Value<'_>, old: &Snapshot) -> Result<()> {
    let old = old.value()?;
    // The snapshot of an interface is its content.
    let current = place.view().interface()?;
    if deep_equal(current.value(), old.view()) {
        return Ok(());
    }
    // A value that holds NaN or a function equals no copy of itself, so its fingerprint stands in.
    let equals_its_copy = deep_equal(old.to_any()?.value(), old.view());
    let mut fingerprints = Fingerprints::default();
    if !equals_its_copy
        && current.ty() == old.ty()
        && fingerprints.of(current.value()) == fingerprints.of(old)
    {
        return Ok(());
    }
    Err(misfit("the value is no longer the old one"))
}

#[cold]
fn misfit(reason: &str) -> Error {
    Error::new(ErrorKind::NotFound, reason)
}
