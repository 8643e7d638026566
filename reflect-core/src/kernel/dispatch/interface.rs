//! The three types of kind `Interface`: `Any`, `SyncAny` and `Iface`.

use core::any::TypeId;
use core::fmt::Debug;

use super::{Iface, Itab, Mode};
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// An owned value of any type that is `Send + Sync`, or nil. It lends an [`Any`] or a [`Value`] on
/// any thread.
///
/// ```
/// let shared = gotype::SyncAny::new(7u8);
/// let read = std::thread::spawn(move || shared.value().uint());
/// assert_eq!(read.join().unwrap()?, 7);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Default)]
#[repr(transparent)]
pub struct SyncAny(
    /// Invariant: it is nil, or its content is `Send + Sync`.
    Any<'static>,
);

// SAFETY: by the invariant.
unsafe impl Send for SyncAny {}
// SAFETY: by the invariant, and `&self` lends the value only as a `&T` does.
unsafe impl Sync for SyncAny {}

impl SyncAny {
    /// Takes ownership of `value`.
    #[inline]
    pub fn new<T: GoType + Send + Sync>(value: T) -> Self {
        let any = Any::described::<Own<T>>(value);
        // An interface value may hold a borrow of a value that is only `Sync`. That is sound to
        // send and to share, but says nothing of a clone.
        let flag = Storage::THREAD_SAFE.when(any.is_movable());
        // SAFETY: what is owned is a `T`, or the content of one, and so is `Send + Sync`.
        Self(unsafe { any.marked(flag) })
    }

    /// Lends the value for reading.
    #[inline]
    pub fn view(&self) -> Any<'_> {
        self.0.view()
    }

    /// Lends the value exclusively.
    #[inline]
    pub fn reborrow(&mut self) -> Any<'_> {
        self.0.reborrow()
    }

    /// Reflects on the value, for reading.
    #[inline]
    pub fn value(&self) -> Value<'_> {
        self.0.value()
    }

    /// Reflects on the value, which is addressable.
    #[inline]
    pub fn value_mut(&mut self) -> Value<'_> {
        self.0.value_mut()
    }

    /// The value as an `Any`, which remembers that it is `Send + Sync`.
    #[inline]
    pub fn into_any(self) -> Any<'static> {
        self.0
    }
}

impl InterfaceOps {
    /// Describes a trait.
    ///
    /// # Safety
    /// `methods` are the trait's, as its own `Iface<'static, _>` implements them; `supertraits` has
    /// all of them; `threads` is true of its `dyn` type, and `has_lifetime_bound` of the trait.
    pub const unsafe fn new(
        methods: &'static MethodTree,
        supertraits: &'static [Lazy],
        threads: TypeFlags,
        has_lifetime_bound: bool,
    ) -> Self {
        Self {
            methods: Some(methods),
            supertraits,
            has_lifetime_bound,
            ..Self::without_trait(threads)
        }
    }

    const fn without_trait(threads: TypeFlags) -> Self {
        Self {
            accepts: |content, interface| {
                Itab::of(interface, content.desc).grants(Mode::of(content))
            },
            store,
            methods: None,
            supertraits: &[],
            has_lifetime_bound: false,
            threads,
        }
    }
}

/// # Safety
/// `interface` accepts the content, and `out` is for a value of it.
unsafe fn store(content: Any<'static>, interface: &'static Desc, out: Uninit<'_>) {
    if matches!(interface.shape, Shape::Interface(ops) if ops.methods.is_some()) {
        let itab = Itab::of(interface, content.desc);
        // SAFETY: the itab is for the content's type, and for the interface that `out` is for.
        let iface = unsafe { Iface::<()>::new(content, itab) }
            .unwrap_or_else(|_| unreachable!("it is accepted"));
        // SAFETY: every `Iface` has one layout.
        return unsafe { out.write(iface) };
    }
    // SAFETY: the interface that is `Send` is `SyncAny`, which accepts only what is `Send + Sync`.
    let content =
        unsafe { content.marked(Storage::THREAD_SAFE.when(interface.has(TypeFlags::SEND))) };
    // SAFETY: a `SyncAny` has the layout of an `Any`.
    unsafe { out.write(content) }
}

/// The copy owns its content, even where the original borrows it.
///
/// # Safety
/// `from` is a `T`, which is an interface value, and `out` is for one.
unsafe fn clone<T: GoType>(from: Shared<'_>, out: Uninit<'_>) -> Result<(), Refusal> {
    // SAFETY: an interface value starts with an `Any`.
    let content = unsafe { from.cast::<Any<'_>>() };
    let copy = content.copy_content()?;
    let copy = Assignable::new(copy, T::__TYPE_DESC).map_err(|_| Refusal::NoClone(content.desc))?;
    // SAFETY: `out` is for a `T`, which is the target.
    unsafe { copy.write_to(out) };
    Ok(())
}

impl Desc {
    /// The type of `dyn I`, which is also that of `Iface<'static, dyn I>`.
    ///
    /// # Safety
    /// `ops` is true of `I`, and `record` has no fields and is not buildable.
    pub const unsafe fn interface<I: ?Sized + Interface>(
        record: Record,
        ops: &'static InterfaceOps,
    ) -> Self {
        // SAFETY: an `Iface` is an interface value, and the caller vouches for the rest.
        unsafe { Self::interface_value::<Iface<'static, I>>(record, ops) }
    }

    /// # Safety
    /// `T` is `Any`, `SyncAny` or an `Iface`. `ops` and `record` are true of it.
    const unsafe fn interface_value<T: GoType>(record: Record, ops: &'static InterfaceOps) -> Self {
        let mut desc = Self::opaque::<T>();
        desc.kind = Kind::Interface;
        desc.shape = Shape::Interface(ops);
        desc.flags = TypeFlags::INTERFACE_VALUE.with(ops.threads);
        desc.record = record;
        desc.spelling = None;
        desc.hooks.clone = Some(clone::<T>);
        if ops.methods.is_none() {
            // SAFETY: `out` is for an `Any` or a `SyncAny`, which have one layout and may be nil.
            desc.hooks.default = Some(|out| unsafe { out.write(Any::nil()) });
        }
        desc
    }

    /// This interface and all that it embeds, each once. Any other type has none.
    pub(super) fn lineage(&'static self) -> Vec<(&'static Desc, &'static InterfaceOps)> {
        let mut found: Vec<(&Desc, _)> = Vec::new();
        let mut pending = vec![self];
        while let Some(desc) = pending.pop() {
            if let Shape::Interface(ops) = desc.shape
                && !found.iter().any(|(known, _)| known.same(desc))
            {
                found.push((desc, ops));
                pending.extend(ops.supertraits.iter().map(|supertrait| supertrait()));
            }
        }
        found
    }

    /// Whether `Iface<'a, _>` is known to implement this interface's trait for every `'a`. Its default
    /// bodies then cannot tell `Iface<'static, _>`, for which they are compiled, from one that
    /// borrows: safety rule 12.
    pub(super) fn holds_for_any_lifetime(&'static self) -> bool {
        // A supertrait that is not an interface is described only by the id of its `Iface`.
        let harmless = [
            TypeId::of::<Iface<dyn Send>>(),
            TypeId::of::<Iface<dyn Sync>>(),
            TypeId::of::<Iface<dyn Unpin>>(),
            TypeId::of::<Iface<dyn Debug>>(),
        ];
        let is_known = |desc: &Desc| desc.kind == Kind::Interface || harmless.contains(&desc.id);
        self.lineage().iter().all(|(_, ops)| {
            !ops.has_lifetime_bound
                && ops
                    .supertraits
                    .iter()
                    .all(|supertrait| is_known(supertrait()))
        })
    }
}

impl MethodTree {
    /// The block of each interface in the tree, once.
    pub(super) fn blocks(&'static self) -> Vec<&'static Block> {
        let mut found: Vec<&Self> = Vec::new();
        let mut pending = vec![self];
        while let Some(tree) = pending.pop() {
            if !found.iter().any(|known| known.interface == tree.interface) {
                found.push(tree);
                pending.extend(tree.supertraits.iter().flatten());
            }
        }
        // SAFETY: only the tree of an `Iface` is asked for its blocks.
        found.iter().map(|tree| unsafe { (tree.block)() }).collect()
    }
}

macro_rules! interfaces_without_trait {
    ($($ty:ty: $name:literal, $threads:ident;)*) => {$(
        // SAFETY: the descriptor is made for this type.
        unsafe impl GoType for $ty {
            const __TYPE_DESC: &'static Desc = {
                const OPS: &InterfaceOps = &InterfaceOps::without_trait(TypeFlags::$threads);
                const RECORD: Record = Record::named(packed_names!($name), "gotype");
                // SAFETY: the type has no trait, no fields, and just these auto traits.
                static DESC: Desc = unsafe { Desc::interface_value::<$ty>(RECORD, OPS) };
                &DESC
            };
            crate::base::proofs::prove!();
        }
    )*};
}

interfaces_without_trait! {
    Any<'static>: "Any", NONE;
    SyncAny: "SyncAny", THREAD_SAFE;
}

// SAFETY: an interface's descriptor is made by `Desc::interface`, for this type.
unsafe impl<I: ?Sized + Interface> GoType for Iface<'static, I> {
    const __TYPE_DESC: &'static Desc = I::__DESC;
}
