//! Go's `itab`: how one type satisfies one interface, or why it does not.

use std::sync::OnceLock;

use super::bits::{ADDR, Bits, POINTER, THREAD_SAFE, UNIQUE};
use super::cache::Cache;
use super::declared_flags::MethodFlags;
use super::desc::{Desc, SEND, SYNC, Shape};
use super::method_set::{Entry, MethodSet, Route};
use super::ops::{Code, InterfaceDesc};
use super::properties::threads;
use super::signature::{Block, MethodDesc, Unreflected};
use crate::error::Report;
use crate::{Error, Kind, Type, explain};

/// The flags of an `Any` that decide what it satisfies, as a number below `MODES`.
#[derive(Clone, Copy)]
pub(crate) struct Mode(u32);

const MODES: usize = 8;

impl Mode {
    /// An owned value.
    pub(crate) const OWNED: Self = Self::of(Bits::new(Kind::Invalid, UNIQUE));

    #[inline(always)]
    pub(crate) const fn of(bits: Bits) -> Self {
        Self(bits.only(UNIQUE | POINTER | THREAD_SAFE) / UNIQUE)
    }

    fn has(self, flag: u32) -> bool {
        (self.0 * UNIQUE) & flag != 0
    }
}

/// One method of an interface, as a method of the type that has the same signature.
pub(super) enum Slot {
    /// Its receiver lies at this offset in the value.
    Direct { code: Code, offset: usize },
    /// Its receiver is behind a pointer, or the type lacks it.
    Indirect(Option<&'static Entry>),
}

/// Whether a mode is granted, and then where the value that has the methods is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Direct,
    /// Behind one pointer, which cannot be replaced while it is in an `Iface`.
    Pointer,
    /// Behind a pointer that reflection can replace, so the itab that [follows](Itab::following) it is needed.
    Changing,
    Refused,
}

/// Invariant: for a mode that is granted, there is a slot for each of the interface's own methods, empty only if that is
/// optional, and an `Any` of the type in that mode may run them all, and those of `parents`.
pub(crate) struct Itab {
    access: [Access; MODES],
    pub(super) interface: &'static Desc,
    pub(super) slots: Box<[Slot]>,
    /// From the value to the one that has the methods, where it is a pointer.
    pub(super) pointers: Route,
    /// Every slot is `Indirect`, and every call follows `pointers` anew.
    pub(super) follows: bool,
    /// The same type's itab for each interface that this one embeds, at any depth.
    pub(super) parents: Box<[&'static Itab]>,
    ty: &'static Desc,
    explanations: [OnceLock<Box<Report>>; MODES],
}

/// Why a value does not satisfy an interface.
#[derive(Clone, Copy)]
pub(crate) enum Shortfall {
    Nil,
    Missing(&'static MethodDesc),
    Mismatched {
        wanted: &'static MethodDesc,
        found: &'static Entry,
    },
    Unexported(&'static Entry),
    /// The type has this method, but it is not reflected, so a default body would run in its place.
    UnreflectedOverride(Unreflected),
    /// The type overrides this method, but the interface leaves it out, so its default body would run.
    OverriddenHelper(Unreflected),
    /// The method takes `&mut self`, and the value is not a pointer.
    NeedsPointer(&'static Entry),
    /// The method takes `&mut self`, and the value is shared.
    NeedsUnique(&'static Entry),
    NotThreadSafe(&'static str),
}

static ITABS: Cache<Itab, 1024> = Cache::new();

/// An interface and all that it embeds, each once.
pub(super) fn lineage(interface: &'static Desc) -> Vec<(&'static Desc, &'static InterfaceDesc)> {
    let (mut found, mut pending) = (Vec::<(&Desc, _)>::new(), vec![interface]);
    while let Some(desc) = pending.pop() {
        if let (Shape::Interface(own), false) =
            (desc.shape, found.iter().any(|known| known.0.same(desc)))
        {
            found.push((desc, own));
            pending.extend(own.parents.iter().map(|parent| parent()));
        }
    }
    found
}

/// A type's methods, and how a value of it reaches them.
struct Candidate {
    set: &'static MethodSet,
    route: Route,
    /// It is the type `&mut T`.
    by_mut: bool,
    desc: &'static Desc,
}

impl Candidate {
    fn new(ty: &'static Desc) -> Self {
        let (desc, by_mut) = if let Shape::Reference(elem) = ty.shape {
            (elem, true)
        } else {
            (ty, false)
        };
        let mut route = Route::default();
        Self {
            set: MethodSet::of(route.through_pointers(desc)),
            route,
            by_mut,
            desc,
        }
    }

    /// Go's `implements`: one merge of two lists that are sorted by name.
    fn merge(
        &self,
        interface: &InterfaceDesc,
    ) -> impl Iterator<Item = Result<Option<&'static Entry>, Shortfall>> {
        let (block, mut rest) = ((interface.methods)(), self.set.methods.as_slice());
        block.methods.iter().map(move |wanted| {
            let name = wanted.name();
            rest = &rest[rest.iter().take_while(|entry| entry.name < name).count()..];
            let mut shortfall = Shortfall::Missing(wanted);
            for found in rest.iter().take_while(|entry| entry.name == name) {
                shortfall = if found.desc.id != wanted.id
                    || found.desc.needs_mut() && !wanted.needs_mut()
                {
                    Shortfall::Mismatched { wanted, found }
                } else if !found.desc.is_exported() && !found.block.shares_module(block) {
                    Shortfall::Unexported(found)
                } else if found.desc.is_optional()
                    && self.desc.kind == Kind::Interface
                    && !self.by_mut
                {
                    // The value in that interface need not have it.
                    Shortfall::Missing(wanted)
                } else {
                    return Ok(Some(found));
                };
            }
            if let Some(method) = self
                .unreflected(name, block)
                .filter(|_| wanted.is_optional())
            {
                return Err(Shortfall::UnreflectedOverride(method));
            }
            // A trait's `impl` cannot say `pub`, so this is an override that the default body must not replace unseen.
            let overridden =
                matches!(shortfall, Shortfall::Unexported(found) if found.block.of_trait);
            if wanted.is_optional() && !overridden {
                Ok(None)
            } else {
                Err(shortfall)
            }
        })
    }

    /// The method called `name` that the type leaves out, unless it is private to another module than the interface's.
    fn unreflected(&self, name: &str, interface: &Block) -> Option<Unreflected> {
        let (method, _) = self.set.unreflected.iter().find(|(method, block)| {
            let exported = method.flags.has(MethodFlags::EXPORTED);
            method.name == name && (exported || block.of_trait || block.shares_module(interface))
        })?;
        Some(*method)
    }

    /// A method that the interface leaves out and the type overrides.
    fn overridden_helper(&self, interface: &InterfaceDesc) -> Option<Unreflected> {
        let block = (interface.methods)();
        let is_in_impl_of_trait = |name| {
            let mut methods = self.set.methods.iter();
            methods.any(|entry| entry.name == name && entry.block.trait_name == block.trait_name)
        };
        block.unreflected().find(|helper| {
            self.unreflected(helper.name, block).is_some() || is_in_impl_of_trait(helper.name)
        })
    }

    fn may_run(&self, entry: &'static Entry, mode: Mode) -> Result<(), Shortfall> {
        let pointer = self.by_mut || mode.has(POINTER) || !self.route.hops.is_empty();
        match entry.requires {
            0 => Ok(()),
            ADDR if !pointer => Err(Shortfall::NeedsPointer(entry)),
            _ if self.route.shared || !mode.has(UNIQUE) => Err(Shortfall::NeedsUnique(entry)),
            _ => Ok(()),
        }
    }

    /// Whether the value may go to another thread, or be shared with one, if the interface's values may.
    fn may_travel(&self, required: u16, mode: Mode) -> Result<(), Shortfall> {
        // Sending a shared borrow shares the value.
        let required = if required & SEND != 0 && !mode.has(UNIQUE) {
            SYNC
        } else {
            required
        };
        let lacking = if mode.has(THREAD_SAFE) {
            0
        } else {
            required & !threads(self.desc)
        };
        if lacking == 0 {
            Ok(())
        } else {
            Err(Shortfall::NotThreadSafe(if lacking & SEND != 0 {
                "Send"
            } else {
                "Sync"
            }))
        }
    }

    /// The verdict for each mode.
    fn judge(&self, interface: &'static Desc) -> impl Fn(Mode) -> Result<(), Shortfall> {
        let lineage = lineage(interface);
        let required = lineage.iter().fold(0, |all, (_, own)| all | own.threads);
        let merged: Result<Vec<_>, _> = lineage
            .iter()
            .flat_map(|(_, own)| self.merge(own))
            .collect();
        let merged = match lineage
            .iter()
            .find_map(|(_, own)| self.overridden_helper(own))
        {
            Some(helper) => Err(Shortfall::OverriddenHelper(helper)),
            None => merged,
        };
        let holds_nil = lineage.iter().all(|(_, own)| !own.has_itab);
        move |mode| match &merged {
            _ if self.desc.kind == Kind::Invalid => holds_nil.then_some(()).ok_or(Shortfall::Nil),
            Ok(entries) => {
                entries
                    .iter()
                    .flatten()
                    .try_for_each(|entry| self.may_run(entry, mode))?;
                self.may_travel(required, mode)
            }
            Err(shortfall) => Err(*shortfall),
        }
    }
}

impl Itab {
    /// The itab of `ty` for `interface`. If that is no interface, nothing is granted.
    #[inline(always)]
    pub(crate) fn of(interface: &'static Desc, ty: &'static Desc) -> &'static Self {
        Self::following(interface, ty, false)
    }

    #[inline(always)]
    pub(super) fn following(
        interface: &'static Desc,
        ty: &'static Desc,
        follows: bool,
    ) -> &'static Self {
        // A closure of up to two words stays in registers, so `follows` is not captured.
        if follows {
            ITABS.get_or((interface.address(), ty.address() | 1), move || {
                Self::build(interface, ty, true)
            })
        } else {
            ITABS.get_or((interface.address(), ty.address()), move || {
                Self::build(interface, ty, false)
            })
        }
    }

    fn build(interface: &'static Desc, ty: &'static Desc, follows: bool) -> Self {
        let candidate = Candidate::new(ty);
        let (mut access, mut slots) = ([Access::Refused; MODES], Box::default());
        if let Shape::Interface(own) = interface.shape {
            let verdict = candidate.judge(interface);
            access = std::array::from_fn(|mode| Mode(mode as u32)).map(|mode| {
                match candidate.route.hops.len() {
                    _ if verdict(mode).is_err() => Access::Refused,
                    0 => Access::Direct,
                    1 if !mode.has(POINTER) => Access::Pointer,
                    _ => Access::Changing,
                }
            });
            let place = if follows { Slot::Indirect } else { slot };
            slots = candidate
                .merge(own)
                .map(|entry| place(entry.ok().flatten()))
                .collect();
        }
        let parents = lineage(interface)
            .into_iter()
            .skip(1)
            .map(|(parent, _)| Self::following(parent, ty, follows));
        let (parents, pointers) = (parents.collect(), candidate.route);
        Self {
            access,
            interface,
            slots,
            pointers,
            follows,
            parents,
            ty,
            explanations: Default::default(),
        }
    }

    #[inline(always)]
    pub(super) fn access(&self, mode: Mode) -> Access {
        self.access[mode.0 as usize % MODES]
    }

    #[inline(always)]
    pub(crate) fn grants(&self, mode: Mode) -> bool {
        self.access(mode) != Access::Refused
    }

    /// Why `mode` is not granted. It is worked out when first asked for.
    #[cold]
    #[inline(never)]
    pub(crate) fn refusal(&'static self, mode: Mode) -> Error {
        Error::cached(self.explanations[mode.0 as usize].get_or_init(|| {
            let shortfall = Candidate::new(self.ty).judge(self.interface)(mode)
                .expect_err("the mode is not granted");
            let ty = if mode.has(POINTER) {
                Type::new(self.ty).pointer_to()
            } else {
                Type::new(self.ty)
            };
            Box::new(explain::unsatisfied(
                ty,
                Type::new(self.interface),
                shortfall,
            ))
        }))
    }
}

fn slot(entry: Option<&'static Entry>) -> Slot {
    match entry {
        Some(Entry { desc, route, .. }) if route.hops.is_empty() => Slot::Direct {
            code: desc.code,
            offset: route.offset,
        },
        other => Slot::Indirect(other),
    }
}
