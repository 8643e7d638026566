//! Go's `implements`: whether a type's methods satisfy an interface, and if not, why.

use super::{MethodSet, Mode};
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// Why a value does not satisfy an interface.
#[derive(Clone, Copy)]
pub enum Shortfall {
    Nil,
    Missing(&'static MethodDesc),
    /// The interface's method, and the type's, which has another signature.
    Mismatched(&'static MethodDesc, &'static MethodEntry),
    Unexported(&'static MethodEntry),
    /// The method consumes its receiver, or only an instance of it is reflected.
    ByNameOnly(&'static MethodEntry),
    /// The type has this method, but it is not reflected, so a default body would run in its place.
    UnreflectedOverride(&'static Unreflected),
    /// The type overrides this method, but the interface leaves it out, so its default body would
    /// run.
    OverriddenHelper(&'static Unreflected),
    /// The method takes `&mut self`, and the value is not a pointer.
    NeedsPointer(&'static MethodEntry),
    /// The method takes `&mut self`, and the value is shared.
    NeedsUnique(&'static MethodEntry),
    /// The interface needs a future that is `Send`, and this method's is not known to be.
    LocalFuture(&'static MethodEntry),
    /// The value is not known to have these auto traits.
    NotThreadSafe(TypeFlags),
}

/// The type's method for each of an interface's own, or `None` for an optional one that it lacks.
type Matches = Vec<Option<&'static MethodEntry>>;

/// A type's methods, and how a value of it reaches them.
pub struct Candidate {
    pub set: &'static MethodSet,
    /// Through the pointers that the type consists of.
    pub route: Route,
    /// It is the type `&mut T`, and `desc` is that of `T`.
    by_mut: bool,
    desc: &'static Desc,
}

impl Candidate {
    pub fn new(ty: &'static Desc) -> Self {
        let (desc, by_mut) = match ty.shape {
            Shape::Reference(elem) => (elem, true),
            _ => (ty, false),
        };
        let mut route = Route::default();
        let set = MethodSet::of(route.through_pointers(desc));
        Self {
            set,
            route,
            by_mut,
            desc,
        }
    }

    /// Whether the type is a pointer of any kind.
    pub fn is_pointer(&self) -> bool {
        self.by_mut || !self.route.hops.is_empty()
    }

    /// The type's methods for those that the interface itself declares.
    /// `threads` are those of the interface that is asserted, which may extend this one.
    pub(super) fn matches(
        &self,
        interface: &InterfaceOps,
        threads: TypeFlags,
    ) -> Result<Matches, Shortfall> {
        let Some(tree) = interface.methods else {
            return Ok(Vec::new());
        };
        // SAFETY: the tree is that of the interface's own `Iface`.
        let block = unsafe { (tree.block)() };
        if self.desc.kind == Kind::Invalid {
            return Err(Shortfall::Nil);
        }
        for helper in block.unreflected {
            // A function with no receiver is never called on the value.
            if !helper.flags.has(MethodFlags::HAS_RECEIVER) {
                continue;
            }
            let unreflected = self.unreflected(helper.name, block);
            if let Some(call) = unreflected.filter(|found| found.is_macro_call()) {
                return Err(Shortfall::UnreflectedOverride(call));
            }
            if unreflected.is_some() || self.overrides(helper.name, block) {
                return Err(Shortfall::OverriddenHelper(helper));
            }
        }
        block
            .methods
            .iter()
            .map(|wanted| self.find(wanted, block, threads))
            .collect()
    }

    fn named(&self, name: &'static str) -> impl Iterator<Item = &'static MethodEntry> {
        let methods = self.set.methods;
        let first = methods.partition_point(|entry| entry.name < name);
        methods[first..]
            .iter()
            .take_while(move |entry| entry.name == name)
    }

    fn find(
        &self,
        wanted: &'static MethodDesc,
        interface: &Block,
        threads: TypeFlags,
    ) -> Result<Option<&'static MethodEntry>, Shortfall> {
        let name = wanted.name().text();
        let holds_another = self.desc.kind == Kind::Interface && !self.by_mut;
        let mut shortfall = Shortfall::Missing(wanted);
        for found in self.named(name) {
            let method = found.desc;
            let needs_more = method.flags.without(wanted.flags).has(MethodFlags::MUTABLE);
            let is_async = wanted.signature.is_async_fn();
            let wants_send = wanted.has(MethodFlags::WANTS_SEND)
                || is_async && threads.has(TypeFlags::SEND) && !wanted.has(MethodFlags::LOCAL);
            shortfall = if method.has(MethodFlags::CONSUMING.with(MethodFlags::ADAPTED)) {
                Shortfall::ByNameOnly(found)
            } else if method.has(MethodFlags::TAKES_ARC)
                || method.signature.is_async_fn() != is_async
            {
                // It may be meant as an override, so no default body runs in its place.
                if !method.has(MethodFlags::EXPORTED) && !found.block.shares_module(interface) {
                    continue;
                }
                return Err(Shortfall::Mismatched(wanted, found));
            } else if method.id != wanted.id || needs_more {
                Shortfall::Mismatched(wanted, found)
            } else if !method.has(MethodFlags::EXPORTED) && !found.block.shares_module(interface) {
                Shortfall::Unexported(found)
            } else if method.has(MethodFlags::OPTIONAL) && holds_another {
                // The value in that interface need not have the method.
                Shortfall::Missing(wanted)
            } else if wants_send && !method.has(MethodFlags::RETURNS_SEND) {
                return Err(Shortfall::LocalFuture(found));
            } else {
                return Ok(Some(found));
            };
        }
        if !wanted.has(MethodFlags::OPTIONAL) || self.set.left_out.lacks_registry {
            return Err(shortfall);
        }
        // A default body must not run, unseen, in the place of a method that the type has.
        match (self.unreflected(name, interface), shortfall) {
            (Some(method), _) => Err(Shortfall::UnreflectedOverride(method)),
            // A trait's `impl` cannot say `pub`, so this is an override too.
            (_, Shortfall::Unexported(found)) if found.block.trait_name.is_some() => Err(shortfall),
            (_, Shortfall::ByNameOnly(_)) => Err(shortfall),
            _ if self.overrides(name, interface) => Err(shortfall),
            _ => Ok(None),
        }
    }

    /// Whether an `impl` of the interface's trait has the method `name`, even one that ties, is
    /// hidden or has a more general signature.
    fn overrides(&self, name: &str, interface: &Block) -> bool {
        let blocks = self.set.left_out.blocks.iter();
        blocks
            .filter(|block| block.trait_name == interface.trait_name)
            .flat_map(|block| block.methods)
            .any(|method| method.name().text() == name)
    }

    /// The method `name` that the type leaves out, unless it is private to another module. A macro
    /// call in an `impl` of the interface's trait may make a method of any name.
    fn unreflected(&self, name: &str, interface: &Block) -> Option<&'static Unreflected> {
        let (method, _) = self
            .set
            .left_out
            .unreflected
            .iter()
            .find(|(method, block)| {
                let is_public =
                    method.flags.has(MethodFlags::EXPORTED) || block.trait_name.is_some();
                let may_make = method.is_macro_call() && block.trait_name == interface.trait_name;
                (method.name == name || may_make)
                    && method.flags.has(MethodFlags::HAS_RECEIVER)
                    && (is_public || block.shares_module(interface))
            })?;
        Some(method)
    }

    /// Whether a value that is held in this mode may run the method: safety rule 2.
    pub(super) fn may_run(&self, entry: &'static MethodEntry, mode: Mode) -> Result<(), Shortfall> {
        if entry.requires == ValueFlags::NONE {
            Ok(())
        } else if entry.needs_pointer() && !self.is_pointer() && !mode.has(Mode::POINTER) {
            Err(Shortfall::NeedsPointer(entry))
        } else if self.route.is_shared || !mode.has(Mode::UNIQUE) {
            Err(Shortfall::NeedsUnique(entry))
        } else {
            Ok(())
        }
    }

    /// Whether a value that is held in this mode has these auto traits: safety rule 4.
    pub(super) fn may_travel(&self, mut required: TypeFlags, mode: Mode) -> Result<(), Shortfall> {
        // Sending a shared borrow shares the value.
        if required.has(TypeFlags::SEND) && !mode.has(Mode::UNIQUE) {
            required = TypeFlags::SYNC;
        }
        let lacking = required.without(self.desc.threads());
        if lacking == TypeFlags::NONE
            || mode.has(Mode::THREAD_SAFE)
            || self.desc.kind == Kind::Invalid
        {
            return Ok(());
        }
        Err(Shortfall::NotThreadSafe(lacking))
    }
}
