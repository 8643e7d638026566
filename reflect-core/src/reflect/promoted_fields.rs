//! Go's embedding: which fields a struct gains from those that it embeds.

use crate::base::names::NameIndex;
use crate::base::prelude::*;
use crate::base::shallowest::shallowest;
use crate::kernel::model::{Desc, FieldRef};
use crate::kernel::ops::FieldShortcut;
use crate::kernel::table::Cache;
use crate::{Kind, StructField, Type};

/// A field at some depth.
pub(crate) struct Reached {
    field: FieldRef,
    path: Box<[usize]>,
    /// Another path of the same length leads to it too.
    repeated: bool,
    /// The struct's own fields through which it is reached.
    pub(crate) starts: Box<[usize]>,
}

impl Reached {
    pub(crate) fn index(&self) -> &[usize] {
        &self.path
    }

    pub(crate) fn public(&'static self) -> StructField {
        StructField::promoted(self.field, &self.path)
    }

    /// How many ways lead to it, as far as a tie is concerned.
    fn ways(&self) -> usize {
        1 + usize::from(self.repeated)
    }
}

/// What a name leads to.
#[derive(Clone, Copy)]
pub(crate) enum Lookup {
    /// The field at this position of `all`, and the way to it if it lies inside the struct itself.
    Found(usize, Option<FieldShortcut>),
    /// Embedded fields tie for the name.
    Tied,
}

/// Every field of a struct, promoted ones included.
pub(crate) struct FieldSet {
    /// By depth.
    all: Vec<Reached>,
    /// The fields that are neither hidden nor tied, in the order of declaration.
    visible: Vec<usize>,
    by_name: NameIndex<Lookup>,
}

/// A type's fields, worked out once.
#[inline(always)]
pub(crate) fn fields(desc: &'static Desc) -> &'static FieldSet {
    static SETS: Cache<FieldSet, 128> = Cache::new();
    SETS.get_or((desc.address(), 0), move || FieldSet::new(desc))
}

/// The struct's own fields and those of the structs that it embeds, by depth.
fn reachable(desc: &'static Desc) -> Vec<Reached> {
    let mut all = Vec::new();
    for embedded in desc.embedded_types() {
        let ty = Type::new(embedded.ty);
        if !embedded.path.is_empty() && ty.kind() != Kind::Struct {
            continue;
        }
        all.extend(ty.record().iter().map(|field| Reached {
            field,
            path: [&embedded.path[..], &[field.index()]].concat().into(),
            repeated: embedded.repeated,
            starts: embedded.starts_of(field.index()).into_iter().collect(),
        }));
    }
    all
}

impl FieldSet {
    fn new(desc: &'static Desc) -> Self {
        let all = reachable(desc);
        let candidates = all.iter().enumerate().flat_map(|(position, reached)| {
            core::iter::repeat_n(
                (reached.field.name(), reached.path.len(), position),
                reached.ways(),
            )
        });
        let mut visible = Vec::new();
        let mut by_name = Vec::new();
        for (name, winners) in shallowest(candidates) {
            let lookup = match winners[..] {
                [only] => {
                    visible.push(only);
                    Lookup::Found(only, FieldShortcut::new(desc, &all[only].path))
                }
                _ => Lookup::Tied,
            };
            by_name.push((name, lookup));
        }
        visible.sort_by_key(|&position| &all[position].path);
        Self {
            all,
            visible,
            by_name: NameIndex::new(by_name),
        }
    }

    #[inline(always)]
    pub(crate) fn look_up(&self, name: &str) -> Option<Lookup> {
        self.by_name.get(name)
    }

    #[inline]
    pub(crate) fn get(&self, name: &str) -> Option<&Reached> {
        match self.look_up(name)? {
            Lookup::Found(position, _) => self.all.get(position),
            Lookup::Tied => None,
        }
    }

    pub(crate) fn visible(&self) -> impl ExactSizeIterator<Item = &Reached> {
        self.visible.iter().map(|&position| &self.all[position])
    }

    /// The shallowest fields that match; one that is reached twice is given twice.
    pub(crate) fn shallowest(&self, mut matches: impl FnMut(&str) -> bool) -> Vec<&Reached> {
        for depth in self.all.chunk_by(|a, b| a.path.len() == b.path.len()) {
            let found: Vec<&Reached> = depth
                .iter()
                .filter(|reached| matches(reached.field.name()))
                .flat_map(|reached| core::iter::repeat_n(reached, reached.ways()))
                .collect();
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }
}
