//! The exported methods that a type's blocks could not reflect.

use alloc::collections::BTreeMap;

use super::Type;
use crate::kernel::dispatch::MethodSet;
use crate::kernel::model::{MethodFlags, Unreflected};

impl MethodSet {
    /// The exported methods and functions that would be in the set but for some obstacle.
    pub(crate) fn obstructed(&'static self) -> impl Iterator<Item = &'static Unreflected> {
        let left_out = &self.left_out;
        let is_reachable = |method: &Unreflected, owner| {
            if method.flags.has(MethodFlags::HAS_RECEIVER) {
                return self.get(method.name).is_none();
            }
            let mut functions = self.functions.iter();
            owner == self.owner && !functions.any(|other| other.entry().name == method.name)
        };
        let all = left_out.unreflected.iter();
        all.filter(move |(method, block)| {
            !method.fix.is_empty() && is_reachable(method, block.owner)
        })
        .map(|(method, _)| method)
    }
}

impl Type {
    /// The name of each exported method or function that could not be reflected, with the reason,
    /// sorted by name. One that is marked `#[go(skip)]` is not listed.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType)]
    /// struct Setting(String);
    ///
    /// #[go_methods]
    /// impl Setting {
    ///     pub fn get<T: std::str::FromStr>(&self) -> Option<T> {
    ///         self.0.parse().ok()
    ///     }
    /// }
    ///
    /// let left_out: Vec<_> = Type::of::<Setting>().unreflected_methods().collect();
    /// assert_eq!(left_out, [("get", "no argument is known for its parameter `T`")]);
    /// ```
    pub fn unreflected_methods(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let (set, _) = self.method_set();
        let mut by_name = BTreeMap::new();
        // The shallowest of one name comes first.
        for method in set.obstructed() {
            by_name.entry(method.name).or_insert(method.reason);
        }
        by_name.into_iter()
    }
}
