//! Finding a field, a variant or a parameter by the name that the input gives.

use crate::base::suggest;
use crate::base::text::same_text;

/// Up to this many names are compared in turn. Most differ in length, so that is quicker than a search.
const MAX_SCANNED: usize = 16;

pub(super) struct NameTable {
    pub(super) names: Box<[&'static str]>,
    /// Positions in `names`, ordered by the name's length and then by its text.
    sorted: Box<[usize]>,
    /// Further names that are read but never written, each with a position in `names`.
    aliases: Box<[(&'static str, usize)]>,
}

impl NameTable {
    pub(super) fn new(names: Vec<&'static str>, aliases: Vec<(&'static str, usize)>) -> Self {
        let mut sorted: Box<[usize]> = (0..names.len()).collect();
        sorted.sort_by_key(|&position| (names[position].len(), names[position]));
        Self {
            names: names.into(),
            sorted,
            aliases: aliases.into(),
        }
    }

    /// The position of exactly this name.
    #[inline(never)]
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        if self.names.len() <= MAX_SCANNED {
            return self.names.iter().position(|known| same_text(known, name));
        }
        let sort_key = |&position: &usize| (self.names[position].len(), self.names[position]);
        let found = self
            .sorted
            .binary_search_by_key(&(name.len(), name), sort_key);
        found.ok().map(|index| self.sorted[index])
    }

    /// The position that `name` stands for as an alias, or else in another case.
    pub(super) fn find_inexact(&self, name: &str) -> Option<usize> {
        let aliases = self.aliases.iter().copied();
        let exact_alias = aliases.clone().find(|&(alias, _)| alias == name);
        let in_another_case = || {
            let mut all = self.names.iter().copied().zip(0..).chain(aliases);
            all.find(|&(known, _)| eq_ignoring_case(known, name))
        };
        let (_, position) = exact_alias.or_else(in_another_case)?;
        Some(position)
    }

    /// The end of a message about a name that is not in the table.
    #[cold]
    pub(super) fn hint(&self, name: &str) -> String {
        match self.find_inexact(name) {
            // Only strict mode refuses a name that is this close.
            Some(position) => {
                let meant = self.names[position];
                format!("; names must match exactly, so write `{meant}`")
            }
            None => suggest::hint(name, self.names.iter().copied()),
        }
    }
}

pub(super) fn eq_ignoring_case(a: &str, b: &str) -> bool {
    a.chars().map(fold_case).eq(b.chars().map(fold_case))
}

/// One character that stands for all those that differ from `c` only in case.
fn fold_case(c: char) -> char {
    fn single(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
        mapped.next().filter(|_| mapped.len() == 0)
    }
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    let upper = single(c.to_uppercase()).unwrap_or(c);
    single(upper.to_lowercase()).unwrap_or(upper)
}
