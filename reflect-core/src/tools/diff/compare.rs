//! Walking two values, to list their changes and to build the edit that makes them.

use similar::{Algorithm, DiffOp};

use super::change::{Change, Snapshot};
use super::edit::{Edit, EntryEdit, ListEdit};
use super::failed_at;
use crate::base::cycles::Visited;
use crate::tools::fingerprint::Fingerprints;
use crate::tools::key_index::{Entry, KeyIndex, can_be_searched};
use crate::tools::path::step::to_entry;
use crate::tools::place::{Place, is_unsized};
use crate::{Error, ErrorKind, Kind, Path, Result, Step, Value, deep_equal};

/// How many levels deep a difference may lie. Each takes stack.
const MAX_DEPTH: usize = 256;

/// The changes between two values of one type, and their edit.
pub(super) fn compare(old: Value<'_>, new: Value<'_>) -> Result<(Vec<Change>, Option<Edit>)> {
    if deep_equal(old.view(), new.view()) {
        return Ok((Vec::new(), None));
    }
    let mut walk = Walk::default();
    if !is_shared_container(&old) {
        walk.visited.insert((Place::of(&old), Place::of(&new)));
    }
    let outcome = match walk.compare(&old, &new) {
        Ok(None) => walk.compare_whole(&old, &new),
        outcome => outcome,
    };
    match outcome {
        Ok(edit) => Ok((walk.changes, edit)),
        Err(cause) => Err(failed_at("diff the values", &walk.trail, cause)),
    }
}

#[derive(Default)]
struct Walk {
    changes: Vec<Change>,
    /// The way to the parts that are being compared. An error leaves it as it is.
    trail: Vec<Step<'static>>,
    depth: usize,
    /// Whether the walk is inside a value that can only be replaced whole, and so needs no edits.
    is_inside_indivisible: bool,
    /// The shared pairs that have been met. Their changes are listed the first time.
    visited: Visited<(Place, Place)>,
    /// Whether any change has been listed, even one that was then withdrawn.
    has_met_difference: bool,
    fingerprints: Fingerprints,
}

impl Walk {
    /// Lists the changes between two values of one type, and gives their edit.
    fn compare(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        if !can_be_opened(old) || !can_be_opened(new) {
            return self.compare_whole(old, new);
        }
        if self.depth == MAX_DEPTH {
            if deep_equal(old.view(), new.view()) {
                return Ok(None);
            }
            let message = format!("they differ deeper than the limit of {MAX_DEPTH} levels");
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        self.depth += 1;
        let edit = if is_indivisible(old) && !self.is_inside_indivisible {
            self.compare_indivisible(old, new)
        } else {
            self.compare_parts(old, new)
        };
        self.depth -= 1;
        edit
    }

    /// Compares two parts that lie one step further on.
    fn compare_at(
        &mut self,
        step: Step<'static>,
        old: &Value<'_>,
        new: &Value<'_>,
    ) -> Result<Option<Edit>> {
        self.trail.push(step);
        let edit = self.compare(old, new)?;
        self.trail.pop();
        Ok(edit)
    }

    /// Lists one change if the values differ at all.
    fn compare_whole(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        if deep_equal(old.view(), new.view()) {
            return Ok(None);
        }
        let old_clone = Snapshot::of(old);
        let new_clone = Snapshot::of(new);
        let path = self.path(None)?;
        let change = Change::replaced(path, (old, old_clone.clone()), (new, new_clone.clone()));
        self.list(change);
        Ok(Some(Edit::Replace {
            old: old_clone,
            new: new_clone,
        }))
    }

    /// Lists the changes inside two values, but gives an edit that replaces one with the other.
    fn compare_indivisible(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        let earlier_changes = self.changes.len();
        self.is_inside_indivisible = true;
        self.compare_parts(old, new)?;
        self.is_inside_indivisible = false;
        if self.changes.len() > earlier_changes {
            return Ok(Some(Edit::Replace {
                old: Snapshot::of(old),
                new: Snapshot::of(new),
            }));
        }
        if !self.has_met_difference {
            return Ok(None);
        }
        // These may lead to a shared pair whose changes were listed under another path.
        self.compare_whole(old, new)
    }

    fn compare_parts(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        let is_shared = old.ty().may_share();
        match old.kind() {
            Kind::Enum if old.variant()? != new.variant()? => self.compare_whole(old, new),
            Kind::Struct | Kind::Tuple | Kind::Enum => self.records(old, new),
            _ if is_shared_container(old) && self.is_settled(old, new) => Ok(None),
            Kind::Array | Kind::Slice => self.lists(old, new),
            Kind::Map | Kind::Set => self.maps(old, new),
            kind if kind == Kind::Cell || old.ty().is_weak() => self.guarded(old, new),
            _ => {
                let old_content = old.view().elem()?;
                let new_content = new.view().elem()?;
                if old_content.ty() != new_content.ty() {
                    return self.compare_whole(old, new);
                }
                self.contents(&old_content, &new_content, is_shared)
            }
        }
    }

    /// Whether a shared pair is one value, or has been met before.
    fn is_settled(&mut self, old: &Value<'_>, new: &Value<'_>) -> bool {
        let pair = (Place::of(old), Place::of(new));
        pair.0 == pair.1 || !self.visited.insert(pair)
    }

    /// Compares what two wrappers hold.
    fn contents(
        &mut self,
        old: &Value<'_>,
        new: &Value<'_>,
        is_shared: bool,
    ) -> Result<Option<Edit>> {
        // A shared container notes its own visit, in `compare_parts`.
        let is_tracked = is_shared && can_be_opened(old) && !is_shared_container(old);
        if is_tracked && self.is_settled(old, new) {
            return Ok(None);
        }
        let edit = self.compare(old, new)?;
        Ok(edit.map(|edit| Edit::Content(Box::new(edit))))
    }

    /// Compares two cells or two `Weak`s.
    fn guarded(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        if old.address() == new.address() {
            return Ok(None);
        }
        match old.borrow().and_then(|old| Ok((old, new.borrow()?))) {
            Ok((old_guard, new_guard)) => {
                let is_shared = old.ty().may_share();
                self.contents(&old_guard.value(), &new_guard.value(), is_shared)
            }
            Err(busy) if matches!(busy.kind(), ErrorKind::Borrowed | ErrorKind::Poisoned) => {
                Err(busy)
            }
            Err(_) => self.compare_whole(old, new),
        }
    }

    fn records(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        let earlier_changes = self.changes.len();
        let mut fields = Vec::new();
        for (index, (step, old, new)) in pair_fields(old, new)?.into_iter().enumerate() {
            if let Some(edit) = self.compare_at(step.clone(), &old, &new)? {
                fields.push((index, step, edit));
            }
        }
        self.finish_records(old, new, earlier_changes, fields)
    }

    /// The edit of two records, from those of their fields. This is apart from `records` to keep
    /// that frame, which recurses, small.
    fn finish_records(
        &mut self,
        old: &Value<'_>,
        new: &Value<'_>,
        earlier_changes: usize,
        fields: Vec<(usize, Step<'static>, Edit)>,
    ) -> Result<Option<Edit>> {
        // A field that cannot be looked into seems to differ, but the record's `PartialEq` decides.
        if self.changes.len() == earlier_changes || deep_equal(old.view(), new.view()) {
            self.changes.truncate(earlier_changes);
            return Ok(None);
        }
        let variant = match old.kind() {
            Kind::Enum => Some(old.variant()?),
            _ => None,
        };
        Ok(Some(Edit::Fields { variant, fields }))
    }

    fn lists(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        if old.plain_bytes().is_some() && deep_equal(old.view(), new.view()) {
            return Ok(None);
        }
        let is_array = old.kind() == Kind::Array;
        let (old, new) = (elements(old)?, elements(new)?);
        let mut edit = ListEdit {
            old_len: old.len(),
            ..ListEdit::default()
        };
        // Within a run, elements are paired in order, and those left over are removed or added.
        for run in self.align(&old, &new, is_array) {
            for (index, new_index) in run.old_range().zip(run.new_range()) {
                let step = Step::Index(index);
                if let Some(inner) = self.compare_at(step.clone(), &old[index], &new[new_index])? {
                    edit.updated.push((index, step, inner));
                }
            }
            self.list_unpaired(&run, &old, &new, &mut edit)?;
        }
        let is_changed = !edit.updated.is_empty() || edit.moves_elements();
        Ok(is_changed.then(|| Edit::List(Box::new(edit))))
    }

    /// Lists the elements of a run that are left over once the others are paired.
    fn list_unpaired(
        &mut self,
        run: &DiffOp,
        old: &[Value<'_>],
        new: &[Value<'_>],
        edit: &mut ListEdit,
    ) -> Result<()> {
        let paired = run.old_range().len().min(run.new_range().len());
        for index in run.old_range().skip(paired) {
            let clone = self.removed(Step::Index(index), &old[index])?;
            edit.removed.push((index, Step::Index(index), clone));
        }
        for index in run.new_range().skip(paired) {
            let clone = self.added(Step::Index(index), &new[index])?;
            edit.added.push((index, Step::Index(index), clone));
        }
        Ok(())
    }

    /// Cuts two lists into runs that correspond. It goes by fingerprints, so a run that it calls
    /// equal may still differ.
    fn align(&mut self, old: &[Value<'_>], new: &[Value<'_>], is_array: bool) -> Vec<DiffOp> {
        if is_array || old.len().max(new.len()) <= 1 {
            return vec![DiffOp::Replace {
                old_index: 0,
                old_len: old.len(),
                new_index: 0,
                new_len: new.len(),
            }];
        }
        let mut fingerprints = |list: &[Value<'_>]| -> Vec<u64> {
            let elements = list.iter().map(Value::view);
            elements
                .map(|element| self.fingerprints.of(element))
                .collect()
        };
        similar::capture_diff_slices(Algorithm::Myers, &fingerprints(old), &fingerprints(new))
    }

    fn maps(&mut self, old: &Value<'_>, new: &Value<'_>) -> Result<Option<Edit>> {
        let is_set = old.kind() == Kind::Set;
        let mut edits = Vec::new();
        for (step, key, sides) in pair_entries(old, new)? {
            let edit = match sides {
                Sides::Both(..) if is_set => None,
                Sides::Both(old, new) => self
                    .compare_at(step.clone(), &old, &new)?
                    .map(EntryEdit::Update),
                Sides::Old(old) => Some(EntryEdit::Remove(self.removed(step.clone(), &old)?)),
                Sides::New(new) => Some(EntryEdit::Add(self.added(step.clone(), &new)?)),
            };
            edits.extend(edit.map(|edit| (Snapshot::of(&key), step, edit)));
        }
        Ok((!edits.is_empty()).then_some(Edit::Entries(edits)))
    }

    fn removed(&mut self, step: Step<'_>, value: &Value<'_>) -> Result<Snapshot> {
        let clone = Snapshot::of(value);
        let change = Change::removed(self.path(Some(step))?, value, clone.clone());
        self.list(change);
        Ok(clone)
    }

    fn added(&mut self, step: Step<'_>, value: &Value<'_>) -> Result<Snapshot> {
        let clone = Snapshot::of(value);
        let change = Change::added(self.path(Some(step))?, value, clone.clone());
        self.list(change);
        Ok(clone)
    }

    fn list(&mut self, change: Change) {
        self.changes.push(change);
        self.has_met_difference = true;
    }

    /// The path to the parts that are being compared, or to one `last` step further on.
    fn path(&self, last: Option<Step<'_>>) -> Result<Path> {
        Path::from_steps(self.trail.iter().cloned().chain(last.map(Step::into_owned)))
    }
}

/// Whether a value has parts whose changes may be listed one by one.
fn can_be_opened(value: &Value<'_>) -> bool {
    if value.is_redacted() || value.is_nil() {
        return false;
    }
    match value.kind() {
        Kind::Struct | Kind::Tuple | Kind::Enum => true,
        Kind::Option | Kind::Pointer | Kind::Interface | Kind::Cell => true,
        Kind::Array | Kind::Slice | Kind::Map | Kind::Set => value.len().is_ok(),
        _ => false,
    }
}

/// Whether this is a list, a map or a set whose parts others may lead to as well.
fn is_shared_container(value: &Value<'_>) -> bool {
    matches!(value.kind(), Kind::Slice | Kind::Map | Kind::Set) && value.ty().may_share()
}

/// Whether the parts of a value cannot be changed in place, or not without code that may refuse.
fn is_indivisible(value: &Value<'_>) -> bool {
    let ty = value.ty();
    ty.may_share() || ty.kind() == Kind::Pointer && ty.elem().is_some_and(is_unsized)
}

/// Which of two maps has a key, and with what value.
enum Sides<'v> {
    Both(Value<'v>, Value<'v>),
    Old(Value<'v>),
    New(Value<'v>),
}

/// Each key of either map with the step to it, sorted so that hash maps give a stable order.
fn pair_entries<'v>(
    old: &'v Value<'_>,
    new: &'v Value<'_>,
) -> Result<Vec<(Step<'static>, Value<'v>, Sides<'v>)>> {
    let mut entries = Vec::new();
    if can_be_searched(old) && can_be_searched(new) {
        for (key, value) in old.view().entries()? {
            let sides = if new.contains(key.view())? {
                Sides::Both(value, new.view().map_index(key.view())?)
            } else {
                Sides::Old(value)
            };
            entries.push((to_entry(&key), key, sides));
        }
        for (key, value) in new.view().entries()? {
            if !old.contains(key.view())? {
                entries.push((to_entry(&key), key, Sides::New(value)));
            }
        }
    } else {
        let mut index = KeyIndex::new(new.view())?;
        for (key, value) in old.view().entries()? {
            let is_equal = |(candidate, _): &Entry<'_>| deep_equal(key.view(), candidate.view());
            let sides = match index.take_similar(&key, is_equal) {
                Some((_, new_value)) => Sides::Both(value, new_value),
                None => Sides::Old(value),
            };
            entries.push((to_entry(&key), key, sides));
        }
        for (key, value) in index.into_rest() {
            entries.push((to_entry(&key), key, Sides::New(value)));
        }
    }
    entries.sort_by_cached_key(|(step, key, _)| {
        let number = key.kind().is_int().then(|| key.int128().ok());
        match step {
            Step::Index(index) => (number, Some(*index), String::new()),
            other => (number, None, other.to_string()),
        }
    });
    Ok(entries)
}

/// The step to each field of two records of one type and variant, with both its values.
fn pair_fields<'a>(
    old: &'a Value<'_>,
    new: &'a Value<'_>,
) -> Result<Vec<(Step<'static>, Value<'a>, Value<'a>)>> {
    let pairs = old.view().fields()?.zip(new.view().fields()?);
    Ok(pairs
        .map(|((field, old), (_, new))| (Step::Field(field.name().into()), old, new))
        .collect())
}

fn elements<'a>(list: &'a Value<'_>) -> Result<Vec<Value<'a>>> {
    Ok(list.view().iter()?.collect())
}
