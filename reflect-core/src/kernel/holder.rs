//! `SyncAny`, and the descriptors of the three types of kind `Interface`.

use super::assign::prepare;
use super::construct::put;
use super::desc::{Desc, HOLDER, Lazy, SEND, SYNC, Shape};
use super::hooks::{CloneFn, Hooks, Probe};
use super::iface::Iface;
use super::label::text;
use super::ops::InterfaceDesc;
use super::raw::entry;
use super::record::Record;
use super::signature::Block;
use super::supertraits::MethodTree;
use crate::{Any, GoType, Interface, Kind, Operand, Value};

/// An owned value of any type that is `Send + Sync`, or nil. It lends an [`Any`] or a [`Value`] on any thread.
#[derive(Default)]
#[repr(transparent)]
pub struct SyncAny(
    /// Invariant: it is nil, or owns a value that is `Send + Sync`.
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
        let any = Any::new(value);
        // SAFETY: it is `Send + Sync`. The content of a holder that is both may be a borrow of a value that is only
        // `Sync`, which is sound to send and to share, but says nothing of a clone.
        Self(if any.is_movable() {
            unsafe { any.thread_safe() }
        } else {
            any
        })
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

macro_rules! into_any {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        impl<$($generics)*> Operand for $ty {
            #[inline]
            fn __into_any<'a>(self) -> Any<'a>
            where
                Self: 'a,
            {
                self.into_any()
            }
        }
    )*};
}
into_any! { [] SyncAny; [I: ?Sized] Iface<'_, I>; }

impl InterfaceDesc {
    /// Describes a trait.
    ///
    /// # Safety
    /// `methods` are the trait's, as its own `Iface<'static, _>` implements them; `parents` are all its supertraits;
    /// `threads` comes from `Probe` of its `dyn` type; and `has_lifetime_bound` is true of its header.
    pub const unsafe fn new(
        methods: &'static MethodTree,
        parents: &'static [Lazy],
        threads: u16,
        has_lifetime_bound: bool,
    ) -> Self {
        Self {
            methods: methods.block,
            by_name: Some(methods),
            has_lifetime_bound,
            parents,
            threads,
            has_itab: true,
        }
    }

    const fn empty(threads: u16) -> Self {
        Self {
            // SAFETY: it has no methods.
            methods: || &const { unsafe { Block::new::<()>("", 0, None, &[], &[]) } },
            by_name: None,
            has_lifetime_bound: false,
            parents: &[],
            threads,
            has_itab: false,
        }
    }
}

impl Desc {
    /// The type of `dyn I`, which is also that of `Iface<'static, dyn I>`.
    ///
    /// # Safety
    /// `own` is true of `I`, and `record` has no fields and is not buildable.
    pub const unsafe fn interface<I: ?Sized + Interface>(
        record: Record,
        own: &'static InterfaceDesc,
    ) -> Self {
        Self {
            record,
            ..Self::holder::<Iface<'static, I>>(own)
        }
    }

    const fn holder<H: GoType>(own: &'static InterfaceDesc) -> Self {
        // The copy owns its content even where the original borrows it.
        let clone: CloneFn = entry!(
            |any: &Any<'static>, out| prepare(any.view(), H::__TYPE_DESC).map(|copy| put(
                copy,
                H::__TYPE_DESC,
                out
            ))
        );
        let desc = Self {
            hooks: Hooks {
                clone: Some(clone),
                ..Hooks::NONE
            },
            spelling: None,
            ..Self::opaque::<H>()
        };
        desc.shaped(Kind::Interface, Shape::Interface(own))
            .with(HOLDER | own.threads)
    }

    const fn empty_interface<H: GoType + Default>(
        text: &'static [u8],
        own: &'static InterfaceDesc,
    ) -> Self {
        let mut desc = Self::holder::<H>(own).named(text, "gotype");
        desc.hooks.default = Probe::<H>::DEFAULT;
        desc
    }
}

static ANY: Desc = Desc::empty_interface::<Any<'static>>(text!("Any"), &InterfaceDesc::empty(0));
static SYNC_ANY: Desc =
    Desc::empty_interface::<SyncAny>(text!("SyncAny"), &InterfaceDesc::empty(SEND | SYNC));

// SAFETY: the descriptor was made for this type.
unsafe impl GoType for Any<'static> {
    const __TYPE_DESC: &'static Desc = &ANY;
}

// SAFETY: the descriptor was made for this type.
unsafe impl GoType for SyncAny {
    const __TYPE_DESC: &'static Desc = &SYNC_ANY;
}

// SAFETY: an interface's descriptor is made by `Desc::interface`, for this type.
unsafe impl<I: ?Sized + Interface> GoType for Iface<'static, I> {
    const __TYPE_DESC: &'static Desc = I::__DESC;
}
