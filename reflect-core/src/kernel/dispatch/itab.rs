//! Go's `itab`: how one type satisfies one interface, or why it does not.

use super::linked::LinkedCache;
use super::{Candidate, Shortfall};
use crate::base::flags;
use crate::kernel::model::*;

flags! {
    /// The flags of an `Any` that decide what it satisfies.
    Mode(usize) {
        /// See [`Storage::THREAD_SAFE`].
        THREAD_SAFE = 0;
        /// See [`ValueFlags::UNIQUE`]. An owned value has this flag alone.
        UNIQUE = 1;
        /// See [`ValueFlags::POINTER`].
        POINTER = 2;
    }
}

const MODES: usize = 8;

impl Mode {
    #[inline(always)]
    pub fn of(any: &Any<'_>) -> Self {
        Self(any.storage.bits_from_thread_safe() % MODES)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 % MODES
    }
}

/// The type's method for one of the interface's, which has the same signature.
pub(super) enum Slot {
    /// Its receiver lies at this offset in the value.
    Direct { code: Code, offset: usize },
    /// Its receiver is behind a pointer, or the type lacks it.
    Indirect(Option<&'static MethodEntry>),
}

/// Whether a mode is granted, and then where the value that has the methods is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Direct,
    /// Behind one pointer, which cannot be replaced while it is in an `Iface`.
    Pointer,
    /// Behind a pointer that reflection can replace, so the itab that `follows` is needed.
    Changing,
    Refused,
}

/// An embedded interface, and the slots for its own methods.
type Parent = (&'static Desc, Box<[Slot]>);

/// Invariant: if a mode is granted, there is a slot for each of the interface's own methods, which is
/// empty only if that is optional. An `Any` of type `ty` in that mode may run them all, and those of
/// `parents`.
pub struct Itab {
    pub(super) reach: [Reach; MODES],
    pub interface: &'static Desc,
    pub(super) slots: Box<[Slot]>,
    /// From the value to the one that has the methods, where it is a pointer.
    pub(super) pointers: Route,
    /// Every slot is `Indirect`, and every call follows `pointers` anew.
    pub follows: bool,
    /// Each interface that this one embeds, at any depth, with its slots. They are not taken from
    /// that interface's own itab, which may be of another generation of the registry, and so have
    /// methods that this one has not checked.
    pub(super) parents: Box<[Parent]>,
    pub ty: &'static Desc,
    /// Why each mode is not granted. All are `None` if `interface` is no interface.
    pub shortfalls: [Option<Shortfall>; MODES],
}

impl Itab {
    /// The itab of `ty` for `interface`. If that is no interface, nothing is granted.
    #[inline(always)]
    pub fn of(interface: &'static Desc, ty: &'static Desc) -> &'static Self {
        static ITABS: LinkedCache<Itab, 1024> = LinkedCache::new();
        let key = (interface.address(), ty.address());
        ITABS.get_or(key, move || Self::build(interface, ty, false))
    }

    /// The same, but every call follows the type's pointers anew if `follows`.
    pub(super) fn following(
        interface: &'static Desc,
        ty: &'static Desc,
        follows: bool,
    ) -> &'static Self {
        static FOLLOWING: LinkedCache<Itab, 16> = LinkedCache::new();
        if !follows {
            return Self::of(interface, ty);
        }
        let key = (interface.address(), ty.address());
        FOLLOWING.get_or(key, || Self::build(interface, ty, true))
    }

    #[inline(always)]
    pub fn grants(&self, mode: Mode) -> bool {
        self.reach[mode.index()] != Reach::Refused
    }

    fn build(interface: &'static Desc, ty: &'static Desc, follows: bool) -> Self {
        let candidate = Candidate::new(ty);
        let lineage = interface.lineage();
        let threads = lineage
            .iter()
            .fold(TypeFlags::NONE, |all, (_, ops)| all.with(ops.threads));
        let matches: Result<Vec<_>, _> = lineage
            .iter()
            .map(|(_, ops)| candidate.matches(ops, threads))
            .collect();
        let judge = |mode| {
            for entry in matches
                .as_ref()
                .map_err(|cause| *cause)?
                .iter()
                .flatten()
                .flatten()
            {
                candidate.may_run(entry, mode)?;
            }
            candidate.may_travel(threads, mode)
        };
        let shortfalls = core::array::from_fn(|mode| judge(Mode(mode)).err());
        let reach = core::array::from_fn(|mode| match candidate.route.hops.len() {
            _ if lineage.is_empty() || shortfalls[mode].is_some() => Reach::Refused,
            0 => Reach::Direct,
            1 if !Mode(mode).has(Mode::POINTER) => Reach::Pointer,
            _ => Reach::Changing,
        });

        let slot = |entry| match entry {
            Some(&MethodEntry {
                code,
                offset,
                ref route,
                ..
            }) if !follows && route.hops.is_empty() => Slot::Direct { code, offset },
            _ => Slot::Indirect(entry),
        };
        let mut tables = core::iter::zip(lineage, matches.unwrap_or_default())
            .map(|((desc, _), entries)| (desc, entries.into_iter().map(slot).collect()));
        // The interface itself comes first in its lineage.
        let own = tables.next().map(|(_, slots)| slots);
        Self {
            reach,
            interface,
            slots: own.unwrap_or_default(),
            pointers: candidate.route,
            follows,
            parents: tables.collect(),
            ty,
            shortfalls,
        }
    }
}
