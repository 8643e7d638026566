//! Noticing that a walk has come back to a value.
//!
//! `Id` tells values apart. It is usually an address and a type, since a struct and its first field
//! have one address.

use core::cell::RefCell;
use core::hash::Hash;

use crate::base::platform::HashSet;
use crate::base::prelude::*;

/// The values that a walk is inside of. To meet one of them again is to go round a cycle.
pub(crate) struct Ancestors<Id>(RefCell<Vec<Id>>);

/// Keeps a value among the [`Ancestors`] until it is dropped.
#[must_use = "the value is left as soon as this is dropped"]
pub(crate) struct Entered<'a, Id>(&'a Ancestors<Id>);

impl<Id> Ancestors<Id> {
    pub(crate) const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }
}

impl<Id> Default for Ancestors<Id> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Id: PartialEq> Ancestors<Id> {
    /// Enters a value, or gives `None` if the walk is already inside it.
    ///
    /// Values must be left in the reverse order, as they are when each result is a local variable.
    pub(crate) fn enter(&self, id: Id) -> Option<Entered<'_, Id>> {
        let mut ancestors = self.0.borrow_mut();
        if ancestors.contains(&id) {
            return None;
        }
        ancestors.push(id);
        Some(Entered(self))
    }
}

impl<Id> Drop for Entered<'_, Id> {
    fn drop(&mut self) {
        self.0.0.borrow_mut().pop();
    }
}

/// Every value that a walk has met, whether or not it has left it. It costs nothing until then.
pub(crate) struct Visited<Id>(Option<HashSet<Id>>);

impl<Id> Default for Visited<Id> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Id: Eq + Hash> Visited<Id> {
    /// Notes a value, and says whether it is new.
    pub(crate) fn insert(&mut self, id: Id) -> bool {
        self.0.get_or_insert_default().insert(id)
    }

    /// Forgets a value, so that it is new when it is next met.
    pub(crate) fn remove(&mut self, id: &Id) {
        if let Some(visited) = &mut self.0 {
            visited.remove(id);
        }
    }
}
