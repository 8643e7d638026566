//! The table of a map or a set.

use core::any::TypeId;
use core::borrow::Borrow;
use core::hash::Hash;
use core::marker::PhantomData;

use super::*;
use crate::base::containers::{Builtin, Keyed};
use crate::base::kind::Kind;
use crate::kernel::ops::obtain;

impl<M: 'static> Builder<M> {
    /// Gives a library's map or set its kind.
    pub(crate) const fn trusted_keyed<K, V>(self) -> Self
    where
        M: Keyed + Trusted,
        K: Describe<Of = M::Key>,
        V: Describe<Of = M::Value>,
    {
        let table = &const { Entries::<M, Builtin, K, V>::table::<M::Hasher>(false) };
        let kind = if M::IS_SET { Kind::Set } else { Kind::Map };
        self.shaped(kind, Shape::Map(table), M::FLAGS)
    }

    /// The same, for one whose methods are a user's.
    pub(crate) const fn custom_keyed<Via: 'static, K, V>(self) -> Self
    where
        M: Keyed<Via>,
        K: Describe<Of = M::Key>,
        V: Describe<Of = M::Value>,
    {
        let table = &const { Entries::<M, Via, K, V>::table::<()>(true) };
        let kind = if M::IS_SET { Kind::Set } else { Kind::Map };
        self.shaped(kind, Shape::Map(table), TypeFlags::NONE)
    }
}

struct Entries<M, Via, K, V>(PhantomData<(M, Via, K, V)>);

impl<M: Keyed<Via>, Via: 'static, K, V> Entries<M, Via, K, V>
where
    K: Describe<Of = M::Key>,
    V: Describe<Of = M::Value>,
{
    const fn table<Hasher: 'static>(custom: bool) -> MapOps {
        MapOps {
            key: lazy::<K>,
            value: lazy::<V>,
            custom,
            inert_hasher: is_inert::<Hasher>,
            stateless_hasher: size_of::<Hasher>() == 0,
            len: Self::len,
            iter: Self::iter,
            seek: Self::seek,
            insert: Self::insert,
            clear: Self::clear,
        }
    }

    unsafe fn len(map: Shared<'_>) -> usize {
        // SAFETY: the map is an `M`.
        unsafe { map.cast::<M>() }.len()
    }

    unsafe fn iter(map: Place<'_>) -> Erased<'_, (Ptr, Ptr)> {
        // SAFETY: the map is an `M`.
        match unsafe { map.cast::<M>() } {
            Borrowed::Shared(map) => Box::new(
                map.iter()
                    .map(|(key, value)| (shared_ptr(key), shared_ptr(value))),
            ),
            Borrowed::Exclusive(map) => Box::new(
                map.iter_mut()
                    .map(|(key, value)| (shared_ptr(key), exclusive_ptr(value))),
            ),
        }
    }

    /// Seeks by the key itself where the probe is one, and otherwise by a borrowed form.
    unsafe fn seek(seek: Seek<'_>, probe: Value<'_>) -> Found {
        let (map, remove) = match seek {
            Seek::Get(map) => (map, false),
            Seek::Remove(map) => (Place::Exclusive(map), true),
        };
        // SAFETY: the map is an `M`.
        let map = unsafe { map.cast::<M>() };
        let search = Search::<M, Via, V> {
            map,
            remove,
            marker: PhantomData,
        };
        // A key that holds a borrow must not meet one that is `'static`: safety rule 16.
        match probe
            .view()
            .try_ref::<M::Key>()
            .filter(|_| !K::HOLDS_BORROW)
        {
            Some(key) => search.run(key, M::get, M::get_mut, M::remove),
            None => K::seek(probe, search).unwrap_or(Found::Unfit),
        }
    }

    unsafe fn insert(
        map: Exclusive<'_>,
        key: Assignable,
        value: Option<Assignable>,
    ) -> Result<Option<Ptr>, Refusal> {
        // SAFETY: the map is an `M`.
        let inserted = unsafe { map.cast::<M>() }.insert(key.take(), || obtain::<V>(value))?;
        Ok(inserted.map(exclusive_ptr))
    }

    unsafe fn clear(map: Exclusive<'_>) {
        // SAFETY: the map is an `M`.
        unsafe { map.cast::<M>() }.clear();
    }
}

/// Any other hasher may hold a cell, or stand for something that is not `Sync`.
fn is_inert<Hasher: 'static>() -> bool {
    let inert = [
        TypeId::of::<()>(),
        #[cfg(feature = "std")]
        TypeId::of::<std::hash::RandomState>(),
    ];
    inert.contains(&TypeId::of::<Hasher>())
}

/// A lookup that waits for its key.
struct Search<'a, M, Via, V> {
    map: Borrowed<'a, M>,
    remove: bool,
    marker: PhantomData<(Via, V)>,
}

impl<'a, M: Keyed<Via>, Via, V: Describe<Of = M::Value>> Search<'a, M, Via, V> {
    /// Runs the lookup with the map's methods for one form of key.
    #[inline(always)]
    fn run<Key>(
        self,
        key: Key,
        get: fn(&'a M, Key) -> Option<&'a M::Value>,
        get_mut: fn(&'a mut M, Key) -> Option<&'a mut M::Value>,
        remove: fn(&'a mut M, Key) -> Option<M::Value>,
    ) -> Found {
        let found = match self.map {
            Borrowed::Shared(map) => get(map, key).map(shared_ptr).map(Found::At),
            Borrowed::Exclusive(map) if self.remove => remove(map, key)
                .map(Any::described::<V>)
                .map(Found::Removed),
            Borrowed::Exclusive(map) => get_mut(map, key).map(exclusive_ptr).map(Found::At),
        };
        found.unwrap_or(Found::Missing)
    }
}

impl<M: Keyed<Via>, Via, V: Describe<Of = M::Value>> Finder<M::Key> for Search<'_, M, Via, V> {
    type Output = Found;

    fn find<Q: ?Sized + Hash + Ord>(self, key: &Q) -> Found
    where
        M::Key: Borrow<Q>,
    {
        self.run(
            key,
            M::get_borrowed,
            M::get_borrowed_mut,
            M::remove_borrowed,
        )
    }
}
