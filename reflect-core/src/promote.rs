//! Go's embedding: which fields a struct gains from those that it embeds.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::kernel::cache::Cache;
use crate::kernel::desc::Desc;
use crate::kernel::record::FieldRef;
use crate::names::NameIndex;
use crate::{Kind, StructField, Type};

/// A type that is embedded, at some depth.
pub(crate) struct Node {
    pub(crate) desc: &'static Desc,
    /// The indices of the embedded fields that lead to it.
    pub(crate) path: Vec<usize>,
    /// Another path of the same length leads to it too, so all its names tie.
    pub(crate) repeated: bool,
    /// The root's own fields with which those paths start.
    starts: BTreeSet<usize>,
}

impl Node {
    fn starts_of(&self, field: FieldRef) -> BTreeSet<usize> {
        if self.path.is_empty() {
            BTreeSet::from([field.index()])
        } else {
            self.starts.clone()
        }
    }
}

/// The type itself, then the types that it embeds, depth by depth. A type appears only at its shallowest depth.
pub(crate) fn levels(root: &'static Desc) -> Vec<Vec<Node>> {
    let mut seen = HashSet::from([Type::new(root)]);
    let mut levels = vec![vec![Node {
        desc: root,
        path: Vec::new(),
        repeated: false,
        starts: BTreeSet::new(),
    }]];
    loop {
        let mut next: Vec<Node> = Vec::new();
        for node in &levels[levels.len() - 1] {
            for field in node
                .desc
                .record
                .iter()
                .filter(|field| field.desc().embedded)
            {
                let mut desc = field.desc().ty();
                while let Some(pointer) = desc.plain_pointer() {
                    desc = (pointer.elem)();
                }
                let starts = node.starts_of(field);
                if seen.insert(Type::new(desc)) {
                    next.push(Node {
                        desc,
                        path: [&node.path[..], &[field.index()]].concat(),
                        repeated: node.repeated,
                        starts,
                    });
                } else if let Some(twin) = next.iter_mut().find(|twin| twin.desc.same(desc)) {
                    twin.repeated = true;
                    twin.starts.extend(starts);
                }
            }
        }
        if next.is_empty() {
            return levels;
        }
        levels.push(next);
    }
}

/// A field at some depth.
pub(crate) struct Reached {
    field: FieldRef,
    path: Box<[usize]>,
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
}

/// Every field of a struct, promoted ones included.
pub(crate) struct FieldSet {
    /// By depth.
    all: Vec<Reached>,
    /// The fields that are neither hidden nor tied, in the order of declaration.
    visible: Vec<usize>,
    by_name: NameIndex<usize>,
}

/// A type's fields, worked out once.
#[inline]
pub(crate) fn fields(desc: &'static Desc) -> &'static FieldSet {
    static SETS: Cache<FieldSet> = Cache::new();
    SETS.get_or((desc.address(), 0), move || FieldSet::new(desc))
}

impl FieldSet {
    fn new(desc: &'static Desc) -> Self {
        let mut all = Vec::new();
        for node in levels(desc).into_iter().flatten() {
            let ty = Type::new(node.desc);
            for field in ty
                .record()
                .iter()
                .filter(|_| node.path.is_empty() || ty.kind() == Kind::Struct)
            {
                all.push(Reached {
                    field,
                    path: [&node.path[..], &[field.index()]].concat().into(),
                    repeated: node.repeated,
                    starts: node.starts_of(field).into_iter().collect(),
                });
            }
        }
        // For each name, its shallowest depth, and the field there unless there is a tie.
        let mut winners: HashMap<&str, (usize, Option<usize>)> = HashMap::new();
        for (at, reached) in all.iter().enumerate() {
            let depth = reached.path.len();
            let winner = winners.entry(reached.field.name());
            winner
                .and_modify(|(least, only)| *only = only.filter(|_| *least < depth))
                .or_insert((depth, (!reached.repeated).then_some(at)));
        }
        let mut visible: Vec<usize> = winners.into_values().filter_map(|(_, only)| only).collect();
        visible.sort_by_key(|&at| &all[at].path);
        let by_name = NameIndex::new(
            visible
                .iter()
                .map(|&at| (all[at].field.name(), at))
                .collect(),
        );
        Self {
            all,
            visible,
            by_name,
        }
    }

    #[inline]
    pub(crate) fn get(&self, name: &str) -> Option<&Reached> {
        self.all.get(self.by_name.get(name)?)
    }

    pub(crate) fn visible(&self) -> impl ExactSizeIterator<Item = &Reached> {
        self.visible.iter().map(|&at| &self.all[at])
    }

    /// The shallowest fields that match; one that is reached twice is given twice.
    pub(crate) fn shallowest(&self, mut matches: impl FnMut(&str) -> bool) -> Vec<&Reached> {
        let mut found: Vec<&Reached> = Vec::new();
        for reached in &self.all {
            if found
                .first()
                .is_some_and(|first| first.path.len() < reached.path.len())
            {
                break;
            }
            if matches(reached.field.name()) {
                found.extend(std::iter::repeat_n(
                    reached,
                    1 + usize::from(reached.repeated),
                ));
            }
        }
        found
    }
}
