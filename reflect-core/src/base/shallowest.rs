//! Go's rule for names that embedding brings together: the shallowest wins, and a tie hides all.

use alloc::collections::BTreeMap;

use crate::base::prelude::*;

/// Groups `candidates` by name, and keeps those of each name that have the lowest rank.
///
/// A group of one is that name's winner, and a larger group is a tie. Within a group, candidates
/// keep the order in which they were given.
pub(crate) fn shallowest<Name: Ord, Rank: Ord, T>(
    candidates: impl IntoIterator<Item = (Name, Rank, T)>,
) -> impl Iterator<Item = (Name, Vec<T>)> {
    let mut best: BTreeMap<Name, (Rank, Vec<T>)> = BTreeMap::new();
    for (name, rank, candidate) in candidates {
        match best.get_mut(&name) {
            Some((lowest, _)) if *lowest < rank => {}
            Some((lowest, group)) if *lowest == rank => group.push(candidate),
            _ => {
                best.insert(name, (rank, vec![candidate]));
            }
        }
    }
    best.into_iter().map(|(name, (_, group))| (name, group))
}
