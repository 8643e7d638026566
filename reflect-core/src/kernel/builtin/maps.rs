//! Every [`Map`] and [`Set`].

use std::any::TypeId;
use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, Hash, RandomState};
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::go_type;
use super::lists::erase;
use crate::container::{Map, Set};
use crate::kernel::construct::{clone_of, obtain, take};
use crate::kernel::desc::{Desc, INHERITS, Shape};
use crate::kernel::hooks::{CloneFn, Probe};
use crate::kernel::ops::{Found, MapOps, Seek};
use crate::kernel::raw::{Ptr, entry, exclusive, shared};
use crate::kernel::settle::{filled, keep};
use crate::kernel::traits::{Finder, Own, lazy};
use crate::{Any, GoType, Kind, Value};

/// A lookup under way. Invariant: the pointer has the access that the `Seek` needs.
struct Search<C, const IS_MAP: bool>(NonNull<C>, Seek);

/// Runs a lookup with a map's or a set's methods for one form of key.
macro_rules! search {
    ($search:expr, $key:expr, $get:ident, $get_mut:ident, $remove:ident) => {{
        let Search(mut table, seek) = $search;
        // SAFETY: by the invariant of `Search`.
        let found = unsafe {
            match seek {
                Seek::Get => table
                    .as_ref()
                    .$get($key)
                    .map(|found| Found::At(shared(found))),
                Seek::GetMut => table
                    .as_mut()
                    .$get_mut($key)
                    .map(|found| Found::At(NonNull::from(found).cast())),
                Seek::Remove => table
                    .as_mut()
                    .$remove($key)
                    .map(|found| Found::Removed(Any::new(found))),
            }
        };
        found.unwrap_or(Found::Missing)
    }};
}

impl<M: Map> Finder<M::Key> for Search<M, true> {
    type Output = Found;

    fn find<Q: ?Sized + Hash + Ord>(self, key: &Q) -> Found
    where
        M::Key: Borrow<Q>,
    {
        search!(self, key, get_borrowed, get_borrowed_mut, remove_borrowed)
    }
}

impl<S: Set> Finder<S::Item> for Search<S, false> {
    type Output = Found;

    fn find<Q: ?Sized + Hash + Ord>(self, key: &Q) -> Found
    where
        S::Item: Borrow<Q>,
    {
        search!(self, key, get_borrowed, get_borrowed, take_borrowed)
    }
}

/// Seeks by the key itself where the probe is one, and otherwise by a borrowed form.
fn seek<K: GoType, F: Finder<K, Output = Found>>(
    probe: Value<'_>,
    search: F,
    exact: fn(F, &K) -> Found,
) -> Found {
    match probe.downcast_ref::<K>() {
        Some(key) => exact(search, key),
        None => K::__seek(probe, search).unwrap_or(Found::Unfit),
    }
}

/// A hasher with no state, or the standard one, holds no cell.
fn is_inert<H: 'static>() -> bool {
    size_of::<H>() == 0 || TypeId::of::<H>() == TypeId::of::<RandomState>()
}

/// The table of a container whose hasher is `H`; `CUSTOM` if its methods are a user's.
struct Table<C, H, const CUSTOM: bool>(PhantomData<(C, H)>);

impl<M: Map, H: 'static, const CUSTOM: bool> Table<M, H, CUSTOM> {
    const MAP: &'static MapOps = &MapOps {
        key: lazy::<Own<M::Key>>,
        value: lazy::<Own<M::Value>>,
        custom: CUSTOM,
        inert_hasher: is_inert::<H>,
        len: entry!(|map: &M| map.len()),
        iter: entry!(|ptr: Ptr, unique| match unique {
            true => erase(
                ptr.cast::<M>()
                    .as_mut()
                    .iter_mut()
                    .map(|(key, value)| (shared(key), exclusive(value)))
            ),
            false => erase(
                ptr.cast::<M>()
                    .as_ref()
                    .iter()
                    .map(|(key, value)| (shared(key), shared(value)))
            ),
        }),
        seek: |ptr, probe, how| {
            seek(probe, Search::<M, true>(ptr.cast(), how), |s, key| {
                search!(s, key, get, get_mut, remove)
            })
        },
        insert: entry!(|map: &mut M, key, value| {
            let (key, value) = keep(take::<Own<M::Key>>(key), |_| obtain::<Own<M::Value>>(value))?;
            Ok(Some(exclusive(map.insert(key, value))))
        }),
        clear: entry!(|map: &mut M| map.clear()),
    };
}

impl<S: Set, H: 'static, const CUSTOM: bool> Table<S, H, CUSTOM> {
    const SET: &'static MapOps = &MapOps {
        key: lazy::<Own<S::Item>>,
        value: lazy::<Own<S::Item>>,
        custom: CUSTOM,
        inert_hasher: is_inert::<H>,
        len: entry!(|set: &S| set.len()),
        iter: entry!(|set: &S, _| erase(set.iter().map(|member| (shared(member), shared(member))))),
        seek: |ptr, probe, how| {
            seek(probe, Search::<S, false>(ptr.cast(), how), |s, key| {
                search!(s, key, get, get, take)
            })
        },
        insert: entry!(|set: &mut S, member, _| {
            set.insert(take::<Own<S::Item>>(member));
            Ok(None)
        }),
        clear: entry!(|set: &mut S| set.clear()),
    };
}

const fn as_map<M: Map, H: 'static, const CUSTOM: bool>(desc: Desc) -> Desc {
    let clone: CloneFn = entry!(|map: &M, out| {
        let copy = filled(M::default(), |copy| {
            for (key, value) in map.iter() {
                let (key, value) = keep(clone_of(key)?, |_| clone_of(value))?;
                copy.insert(key, value);
            }
            Ok(())
        });
        copy.map(|copy| out.cast().write(copy))
    });
    desc.container(
        Kind::Map,
        Shape::Map(Table::<M, H, CUSTOM>::MAP),
        clone,
        Probe::<M>::DEFAULT,
    )
}

const fn as_set<S: Set, H: 'static, const CUSTOM: bool>(desc: Desc) -> Desc {
    let clone: CloneFn = entry!(|set: &S, out| {
        filled(S::default(), |copy| {
            set.iter()
                .try_for_each(|member| clone_of(member).map(|new| copy.insert(new)))
        })
        .map(|copy| out.cast().write(copy))
    });
    desc.container(
        Kind::Set,
        Shape::Map(Table::<S, H, CUSTOM>::SET),
        clone,
        Probe::<S>::DEFAULT,
    )
}

impl Desc {
    /// Gives a derived type the kind `Map`.
    ///
    /// # Safety
    /// The type is `M`.
    pub const unsafe fn map<M: Map>(self) -> Self {
        as_map::<M, (), true>(self)
    }

    /// Gives a derived type the kind `Set`.
    ///
    /// # Safety
    /// The type is `S`.
    pub const unsafe fn set<S: Set>(self) -> Self {
        as_set::<S, (), true>(self)
    }
}

/// A map whose methods run no user's code but its keys' and its hasher's.
pub(super) const fn map<M: Map, H: 'static>() -> Desc {
    as_map::<M, H, false>(Desc::opaque::<M>())
}

/// The same, for a set.
pub(super) const fn set<S: Set, H: 'static>() -> Desc {
    as_set::<S, H, false>(Desc::opaque::<S>())
}

go_type!([K: GoType + Hash + Eq, V: GoType, H: BuildHasher + Default + 'static] HashMap<K, V, H> = &map::<Self, H>());
go_type!([T: GoType + Hash + Eq, H: BuildHasher + Default + 'static] HashSet<T, H> = &set::<Self, H>());
go_type!([K: GoType + Ord, V: GoType] BTreeMap<K, V> = &map::<Self, ()>().with(INHERITS));
go_type!([T: GoType + Ord] BTreeSet<T> = &set::<Self, ()>().with(INHERITS));
