//! The methods that an `Iface` has by name: those of its trait and of each supertrait.
//!
//! A default body can learn its `Self`, through a supertrait such as `AsAny`. So a supertrait's
//! methods are compiled again for the `Iface` of each interface that extends it, and never run on
//! an `Iface` of another type.

use std::any::TypeId;
use std::fmt::Debug;
use std::marker::PhantomData;

use super::desc::{Desc, Shape};
use super::hooks::Probe;
use super::itab::lineage;
use super::signature::Block;
use crate::Iface;

/// The methods of an interface and of its supertraits, all for one type of receiver.
pub struct MethodTree {
    /// The id of the interface's `dyn` type.
    pub interface: TypeId,
    /// The interface's own methods, sorted by name.
    pub block: fn() -> &'static Block,
    /// One for each supertrait, which is `None` if that is not an interface.
    pub supertraits: &'static [Option<&'static MethodTree>],
}

impl MethodTree {
    /// The block of each interface in the tree, once.
    pub(super) fn blocks(&'static self) -> Vec<&'static Block> {
        let mut seen = Vec::new();
        let mut blocks = Vec::new();
        let mut pending = vec![self];
        while let Some(tree) = pending.pop() {
            if !seen.contains(&tree.interface) {
                seen.push(tree.interface);
                blocks.push((tree.block)());
                pending.extend(tree.supertraits.iter().flatten());
            }
        }
        blocks
    }
}

/// The `dyn` type of an interface whose trait `T` implements.
///
/// # Safety
/// The owner of every block in `METHODS` is `T`.
pub unsafe trait ImplementedBy<T> {
    /// The trait's methods, as `T` implements them.
    const METHODS: &'static MethodTree;
}

/// Asks `Probe` whether `P`, the `dyn` type of a supertrait, is an interface that `T` implements.
pub struct Supertrait<P: ?Sized, T>(PhantomData<P>, PhantomData<T>);

impl<P: ?Sized + ImplementedBy<T>, T> Probe<Supertrait<P, T>> {
    /// The supertrait's methods, as `T` implements them.
    pub const METHODS: Option<&'static MethodTree> = Some(P::METHODS);
}

/// Whether `Iface<'a, _>` is known to implement the interface's trait for every `'a`. Its default
/// bodies then cannot tell `Iface<'static, _>`, for which they are compiled, from one that borrows.
pub(super) fn holds_for_any_lifetime(interface: &'static Desc) -> bool {
    // A supertrait that is not an interface is described only by the id of its `Iface`.
    let harmless = [
        TypeId::of::<Iface<'static, dyn Send>>(),
        TypeId::of::<Iface<'static, dyn Sync>>(),
        TypeId::of::<Iface<'static, dyn Unpin>>(),
        TypeId::of::<Iface<'static, dyn Debug>>(),
    ];
    let is_known = |parent: &Desc| {
        matches!(parent.shape, Shape::Interface(_)) || harmless.contains(&parent.id)
    };
    lineage(interface).iter().all(|(_, own)| {
        !own.has_lifetime_bound && own.parents.iter().all(|parent| is_known(parent()))
    })
}
