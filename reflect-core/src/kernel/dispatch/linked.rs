//! What the linker gathered: types, for discovery, and method blocks, for method sets.
//!
//! With `inventory`, entries arrive one by one before `main`, and code that runs as early may ask
//! questions in between. So whatever is worked out from the registry belongs to one *generation* of
//! it, and is worked out again if the registry has grown.

use core::any::TypeId;
use core::ptr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicPtr, AtomicUsize};

use super::backend;
use crate::base::platform::HashMap;
use crate::base::prelude::*;
use crate::kernel::model::{Block, BlockSearch, Desc};
use crate::kernel::table::{Cache, Key};

/// One entry of the registry.
pub enum Registration {
    /// A type or an interface.
    Type(&'static Desc),
    /// A `#[go_methods]` block.
    Methods(&'static Block),
    /// The way to find blocks that the type with this id has only if some bounds hold.
    Search(TypeId, BlockSearch),
    /// Something that only the layers above the kernel read.
    Other(&'static (dyn core::any::Any + Sync)),
    /// gotype's own entry, so that a backend which works never gathers nothing.
    Own,
}

crate::__submit!(Registration::Own);

/// A number that changes whenever the registry grows. A new entry always comes first.
#[inline]
pub(crate) fn generation() -> usize {
    backend::entries()
        .next()
        .map_or(0, |entry| ptr::from_ref(entry).addr())
}

/// Whether the backend does not work on this platform, or has not started yet.
pub(crate) fn is_empty() -> bool {
    generation() == 0
}

/// The registered types and interfaces, in no order.
pub(crate) fn types() -> impl Iterator<Item = &'static Desc> {
    backend::entries().filter_map(|entry| match entry {
        Registration::Type(desc) => Some(*desc),
        _ => None,
    })
}

/// The registered blocks of the type with this id.
pub(super) fn blocks(owner: TypeId) -> &'static [&'static Block] {
    Index::current().blocks.get(&owner).map_or(&[], |all| all)
}

/// The registered searches for further blocks of that type.
pub(super) fn searches(owner: TypeId) -> &'static [BlockSearch] {
    Index::current().searches.get(&owner).map_or(&[], |all| all)
}

/// What dispatch needs of one generation.
#[derive(Default)]
struct Index {
    blocks: HashMap<TypeId, Vec<&'static Block>>,
    searches: HashMap<TypeId, Vec<BlockSearch>>,
    /// gotype is linked after the crates that use it, so its entry is normally the last to arrive.
    has_own_entry: bool,
}

impl Index {
    fn current() -> &'static Self {
        static INDEXES: Cache<Index> = Cache::new();
        INDEXES.get_or((generation(), 0), || {
            let mut index = Self::default();
            for entry in backend::entries() {
                match entry {
                    Registration::Methods(block) => {
                        index.blocks.entry(block.owner).or_default().push(block);
                    }
                    Registration::Search(owner, search) => {
                        index.searches.entry(*owner).or_default().push(*search);
                    }
                    Registration::Own => index.has_own_entry = true,
                    _ => {}
                }
            }
            index
        })
    }
}

/// How often a question is asked in one generation before its answer moves to the front.
const ASKED_OFTEN: usize = 16;

/// A cache of answers that depend on the registered blocks.
///
/// Each generation has a table of its own. Before those lies the *front*, an array in which a key
/// has one place, and which is read without a look at the registry. An answer gets there only once
/// gotype's own entry has arrived and the question has been asked often, and the front is emptied
/// when any other question finds that the registry has grown.
pub(super) struct LinkedCache<V: 'static, const FRONT: usize> {
    /// Invariant: each pointer is null or is a `&'static Answer`, published by a `Release` store.
    front: [AtomicPtr<Answer<V>>; FRONT],
    front_generation: AtomicUsize,
    generations: Cache<Cache<Answer<V>>>,
}

struct Answer<V> {
    key: Key,
    value: V,
    times_asked: AtomicUsize,
}

impl<V: Send + Sync, const FRONT: usize> LinkedCache<V, FRONT> {
    pub(super) const fn new() -> Self {
        Self {
            front: [const { AtomicPtr::new(ptr::null_mut()) }; FRONT],
            front_generation: AtomicUsize::new(0),
            generations: Cache::new(),
        }
    }

    /// Keys are the addresses of descriptors, which are multiples of 8.
    #[inline(always)]
    fn place(&self, key: Key) -> &AtomicPtr<Answer<V>> {
        &self.front[(key.0 ^ key.1) / 8 % FRONT]
    }

    #[inline(always)]
    pub(super) fn get_or(&'static self, key: Key, build: impl FnOnce() -> V) -> &'static V {
        // SAFETY: by the invariant of `front`, with whose stores this load pairs.
        match unsafe { self.place(key).load(Acquire).as_ref() } {
            Some(answer) if answer.key == key => &answer.value,
            _ => self.behind_front(key, build),
        }
    }

    #[cold]
    #[inline(never)]
    fn behind_front(&'static self, key: Key, build: impl FnOnce() -> V) -> &'static V {
        let generation = generation();
        if self.front_generation.load(Relaxed) != generation {
            for place in &self.front {
                place.store(ptr::null_mut(), Relaxed);
            }
            self.front_generation.store(generation, Relaxed);
        }
        let answers = self.generations.get_or((generation, 0), Cache::new);
        let answer = answers.get_or(key, || Answer {
            key,
            value: build(),
            times_asked: AtomicUsize::new(0),
        });
        // The count stops, so that threads which share an answer only read it.
        if answer.times_asked.load(Relaxed) < ASKED_OFTEN
            && answer.times_asked.fetch_add(1, Relaxed) + 1 == ASKED_OFTEN
            && Index::current().has_own_entry
        {
            let answer = ptr::from_ref(answer).cast_mut();
            self.place(key).store(answer, Release);
        }
        &answer.value
    }
}
