//! What every list, map and set has beside its table: an empty value, and a way to be cloned.

use super::prelude::*;
use crate::kernel::ops::describe::Trusted;

impl<C: 'static> Builder<C> {
    /// Gives a library's list the kind `Slice`.
    pub(super) const fn list<D: Describe<Of = C::Item>>(self) -> Self
    where
        C: List + Trusted,
    {
        self.trusted_list::<D>().with_list_hooks::<Builtin, D>()
    }

    /// Gives a library's map or set its kind.
    pub(super) const fn keyed<K, V>(self) -> Self
    where
        C: Keyed + Trusted,
        K: Describe<Of = C::Key>,
        V: Describe<Of = C::Value>,
    {
        self.trusted_keyed::<K, V>()
            .with_keyed_hooks::<Builtin, K, V>()
    }

    /// A list is cloned element by element where its own `Clone` is not known.
    pub(super) const fn with_list_hooks<Via: 'static, D: Describe<Of = C::Item>>(self) -> Self
    where
        C: List<Via>,
    {
        if self.is_cloned() {
            return self.defaulted();
        }
        self.defaulted().clone_by(|list| {
            let mut copy = C::default();
            copy.reserve(list.len());
            for item in list.iter() {
                copy.push(clone_value::<D>(item)?);
            }
            Ok(copy)
        })
    }

    /// A map or a set is cloned entry by entry where its own `Clone` is not known.
    pub(super) const fn with_keyed_hooks<Via: 'static, K, V>(self) -> Self
    where
        C: Keyed<Via>,
        K: Describe<Of = C::Key>,
        V: Describe<Of = C::Value>,
    {
        if self.is_cloned() {
            return self.defaulted();
        }
        self.defaulted().clone_by(|table| {
            let mut copy = C::default();
            for (key, value) in table.iter() {
                copy.insert(clone_value::<K>(key)?, || clone_value::<V>(value))?;
            }
            Ok(copy)
        })
    }
}
