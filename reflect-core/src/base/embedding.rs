//! Go's embedding: which types a struct embeds, at any depth.

use alloc::collections::BTreeSet;
use core::any::TypeId;

use crate::base::platform::Entry;
use crate::base::platform::HashMap;
use crate::base::prelude::*;

/// The root, or a type that it embeds.
pub(crate) struct Embedded<T> {
    pub(crate) ty: T,
    /// The indices of the embedded fields that lead to it. Their number is its depth.
    pub(crate) path: Vec<usize>,
    /// Another path of the same length leads to it too, so all its names tie.
    pub(crate) repeated: bool,
    /// The root's own fields with which those paths start.
    starts: BTreeSet<usize>,
}

impl<T> Embedded<T> {
    /// The root's own fields through which the field at `index` of this type is reached.
    pub(crate) fn starts_of(&self, index: usize) -> BTreeSet<usize> {
        if self.path.is_empty() {
            BTreeSet::from([index])
        } else {
            self.starts.clone()
        }
    }
}

/// The root, then the types that it embeds, by depth. A type appears only at its shallowest depth.
///
/// `embeds` gives the index and the type of each embedded field.
pub(crate) fn embedded_types<T: Copy>(
    root: T,
    id: impl Fn(T) -> TypeId,
    embeds: impl Fn(T) -> Vec<(usize, T)>,
) -> Vec<Embedded<T>> {
    let mut positions: HashMap<_, _> = HashMap::from([(id(root), 0)]);
    let mut found = vec![Embedded {
        ty: root,
        path: Vec::new(),
        repeated: false,
        starts: BTreeSet::new(),
    }];
    let mut parent = 0;
    while parent < found.len() {
        for (index, ty) in embeds(found[parent].ty) {
            let child = Embedded {
                ty,
                path: [&found[parent].path[..], &[index]].concat(),
                repeated: found[parent].repeated,
                starts: found[parent].starts_of(index),
            };
            match positions.entry(id(ty)) {
                Entry::Vacant(position) => {
                    position.insert(found.len());
                    found.push(child);
                }
                Entry::Occupied(position) => {
                    let earlier = &mut found[*position.get()];
                    if earlier.path.len() == child.path.len() {
                        earlier.repeated = true;
                        earlier.starts.extend(child.starts);
                    }
                }
            }
        }
        parent += 1;
    }
    found
}
