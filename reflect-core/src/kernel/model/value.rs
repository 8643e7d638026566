//! Go's `reflect.Value`.

use core::any::TypeId;
use core::marker::PhantomData;
use core::ptr::{NonNull, from_ref, without_provenance};

use super::*;
use crate::base::getters;
use crate::base::kind::Kind;

/// A borrow of a value of any type, with Go's flags: Go's `reflect.Value`.
///
/// A value can be set when it is *addressable*, which is when it was reached through `&mut`, and
/// when no field on the way is unexported. An addressable value stands for a live `&mut`, so `Value`
/// is not `Copy`: steps such as [`field`](Self::field) take `self`, and [`view`](Self::view) and
/// [`reborrow`](Self::reborrow) use it again.
///
/// ```
/// use gotype::value_of;
///
/// let mut pair = (1u8, vec![2i64]);
/// let mut v = value_of(&mut pair).elem()?;
/// v.reborrow().field(0)?.set_uint(7)?;
/// v.field(1)?.append(3i64)?;
/// assert_eq!(pair, (7, vec![2, 3]));
/// # Ok::<(), gotype::Error>(())
/// ```
pub struct Value<'a> {
    /// Invariants: (1) `ptr` points to a valid value of type `desc`, borrowed for `'a`; (2) with
    /// `UNIQUE` the borrow is exclusive and `ptr` is good for writing, and `ADDRESSABLE` implies
    /// `UNIQUE`; (3) the kind in `access` is `Pointer` with `POINTER`, and otherwise that of `desc`;
    /// (4) a value whose type `HOLDS_BORROW` is not `ADDRESSABLE`.
    pub(in crate::kernel) desc: &'static Desc,
    pub(in crate::kernel) ptr: Ptr,
    /// (5) For an unsized value, its length. With `HAS_ORIGIN`, the `Record` of the field whose index
    /// is in `access`. For `BOUND`, the `MethodEntry`; `ptr` is then a value of the entry's owner,
    /// which may run it under these flags.
    pub(in crate::kernel) aux: *const (),
    pub(in crate::kernel) access: Access,
    pub(in crate::kernel) borrow: PhantomData<&'a ()>,
}

/// What a message needs to know of a value: all but its address.
#[derive(Clone, Copy)]
pub struct Subject {
    desc: &'static Desc,
    aux: *const (),
    access: Access,
}

// SAFETY: `aux` is a number, or a `&'static` to a record or a method entry, which are `Sync`.
unsafe impl Send for Subject {}
// SAFETY: as for `Send`.
unsafe impl Sync for Subject {}

impl Subject {
    getters!(desc: &'static Desc, access: Access);

    /// The method, if the value is a bound one.
    #[inline]
    pub fn method(self) -> Option<&'static MethodEntry> {
        // SAFETY: by invariant (5) of `Value`.
        core::ptr::eq(self.desc, &BOUND).then(|| unsafe { &*self.aux.cast() })
    }

    /// The last field on the way to the value.
    pub fn origin(self) -> Option<FieldRef> {
        let has_origin = self.access.has(ValueFlags::HAS_ORIGIN);
        // SAFETY: by invariant (5) of `Value`.
        let record = has_origin.then(|| unsafe { &*self.aux.cast::<Record>() })?;
        record.get(self.access.field_index())
    }
}

impl<'a> Value<'a> {
    getters!(desc: &'static Desc, access: Access);

    /// # Safety
    /// The result meets the invariants, and `access` has no origin.
    #[inline(always)]
    pub(crate) unsafe fn new(desc: &'static Desc, raw: Raw, access: Access) -> Self {
        Self {
            desc,
            ptr: raw.ptr,
            aux: without_provenance(raw.len),
            access,
            borrow: PhantomData,
        }
    }

    /// The value behind a shared reference.
    #[inline(always)]
    pub(crate) fn of_ref<D: Describe>(value: &'a D::Of) -> Self {
        let access = const { Access::new(D::DESC.kind, ValueFlags::NONE) };
        // SAFETY: the descriptor is true of the value, which is shared for `'a`.
        unsafe { Self::new(D::DESC, D::split(value.into()), access) }
    }

    /// An exclusive reference itself, as a pointer.
    #[inline(always)]
    pub(crate) fn of_mut<D: Describe>(value: &'a mut D::Of) -> Self {
        let access = Access::new(Kind::Pointer, ValueFlags::MUT_REF);
        // SAFETY: the descriptor is true of the value, which is ours alone for `'a`.
        unsafe { Self::new(D::DESC, D::split(value.into()), access) }
    }

    /// # Safety
    /// `entry` is a method of this value's type, and these flags may run it.
    pub(crate) unsafe fn bind(self, entry: &'static MethodEntry) -> Self {
        Self {
            desc: &BOUND,
            aux: from_ref(entry).cast(),
            access: self.access.bound(),
            ..self
        }
    }

    /// A child that is sized.
    ///
    /// # Safety
    /// `ptr` is a `desc` that this value holds by `edge`, is good for writing if that keeps `UNIQUE`,
    /// and then overlaps no other value that is in use.
    #[inline(always)]
    pub(crate) unsafe fn child(&self, desc: &'static Desc, ptr: Ptr, edge: Edge) -> Self {
        Self {
            desc,
            ptr,
            access: self.access.child(edge, desc.kind),
            ..*self
        }
    }

    /// A child that may be unsized.
    ///
    /// # Safety
    /// As for `child`.
    #[inline]
    pub(crate) unsafe fn wide_child(&self, desc: &'static Desc, raw: Raw, edge: Edge) -> Self {
        // SAFETY: the caller's promise is the same.
        let mut child = unsafe { self.child(desc, raw.ptr, edge) };
        if desc.has(TypeFlags::UNSIZED) {
            child.aux = without_provenance(raw.len);
            child.access = child.access.without_origin();
        }
        child
    }

    /// `part`, for reading, and as unexported and as redacted as this value is.
    pub(crate) fn lend_part<T: ?Sized + GoType>(&self, part: &'a T) -> Self {
        // SAFETY: it is a `T`, shared for `'a`, and a frozen child is only read.
        unsafe { self.wide_child(T::__TYPE_DESC, T::__split(part.into()), Edge::Frozen) }
    }

    /// # Safety
    /// The value is borrowed for `'b`.
    #[inline(always)]
    pub(crate) unsafe fn with_lifetime<'b>(self) -> Value<'b> {
        // SAFETY: only the lifetime changes.
        unsafe { core::mem::transmute(self) }
    }

    #[inline(always)]
    pub(crate) fn raw(&self) -> Raw {
        Raw {
            ptr: self.ptr,
            len: self.aux.addr(),
        }
    }

    #[inline(always)]
    pub(crate) fn shared(&self) -> Shared<'_> {
        // SAFETY: by invariant (1), and nothing writes while `self` is borrowed.
        unsafe { Shared::new(self.ptr) }
    }

    #[inline(always)]
    pub(crate) fn shared_wide(&self) -> SharedWide<'_> {
        SharedWide(self.shared(), self.aux.addr())
    }

    /// The borrow that this value stands for. It is exclusive if that is possible and `wanted`.
    #[inline(always)]
    pub(crate) fn into_place(self, wanted: bool) -> Place<'a> {
        if wanted && self.access.has(ValueFlags::UNIQUE) {
            // SAFETY: by invariant (2), and `self` is given up.
            Place::Exclusive(unsafe { Exclusive::new(self.ptr) })
        } else {
            // SAFETY: by invariant (1), and `self` is given up.
            Place::Shared(unsafe { Shared::new(self.ptr) })
        }
    }

    #[inline(always)]
    pub(crate) fn subject(&self) -> Subject {
        Subject {
            desc: self.desc,
            aux: self.aux,
            access: self.access,
        }
    }

    /// The shape of the value's type. A `&mut T` has none.
    #[inline(always)]
    pub(crate) fn shape(&self) -> Shape {
        match self.access.has(ValueFlags::POINTER) {
            true => Shape::Plain,
            false => self.desc.shape,
        }
    }

    /// The `T` of a `&mut T`; any other value as it is.
    #[inline(always)]
    pub(crate) fn target(mut self) -> Self {
        self.access = self.access.pointee(self.desc.kind);
        self
    }

    /// The `&mut T` to a `T`, with the flags of that `T`.
    #[inline(always)]
    pub(crate) fn pointer_to(mut self) -> Self {
        self.access = self.access.pointer();
        self
    }

    /// The same value as its underlying type: the exported field of a transparent type.
    pub(crate) fn underlying(mut self) -> Self {
        self.desc = self.desc.underlying();
        self
    }

    /// The same value by another descriptor, if that is of its type and the value may be passed on.
    pub(crate) fn described_as(mut self, desc: &'static Desc) -> Self {
        if self.desc.same(desc) && self.is_passable() && !self.access.has(ValueFlags::POINTER) {
            self.desc = desc;
            self.access = self.access.pointee(desc.kind);
        }
        self
    }

    /// The same value, which cannot be set, though what it owns behind a pointer can.
    #[inline]
    pub(crate) fn unaddressable(mut self) -> Self {
        self.access = self.access.without(ValueFlags::ADDRESSABLE);
        self
    }

    /// The value in an `Any`, a `SyncAny` or an `Iface`, which may be nil; any other value as it is.
    pub(crate) fn dynamic(self) -> Self {
        if self.access.has(ValueFlags::POINTER) || !self.desc.has(TypeFlags::INTERFACE_VALUE) {
            return self;
        }
        // SAFETY: an interface value starts with an `Any`.
        let any = unsafe { self.shared().cast::<Any<'_>>() };
        // SAFETY: an `Any` lends its content for as long as it is borrowed, and `self` is given up.
        unsafe { Self::new(any.desc, any.raw(), self.access.dynamic(any.access())) }
    }

    /// Whether the value may be cloned, downcast or given to a user's code: safety rule 6.
    #[inline(always)]
    pub(crate) fn is_passable(&self) -> bool {
        self.can_interface() && !core::ptr::eq(self.desc, &BOUND)
    }

    /// The typed pointer, if the value is an exported `T` or `&mut T`.
    #[inline(always)]
    fn typed<T: ?Sized + 'static>(&self) -> Option<NonNull<T>> {
        if self.desc.id != TypeId::of::<T>() || !self.can_interface() {
            return None;
        }
        self.raw().to_thin().or_else(|| {
            let join = |out: Uninit<'_>| {
                let ops = self.desc.extra().unsized_ops.ok_or(())?;
                // SAFETY: the ids agree, so `out` is for the `NonNull<T>` that this entry writes.
                unsafe { (ops.join)(self.raw(), out) };
                Ok::<(), ()>(())
            };
            // SAFETY: on success `join` has written a `NonNull<T>`.
            unsafe { Uninit::make(join) }.ok()
        })
    }

    /// The value, if it is an exported `T` or `&mut T`.
    #[inline(always)]
    pub(crate) fn try_ref<T: ?Sized + 'static>(self) -> Option<&'a T> {
        // SAFETY: it is a `T`, borrowed for `'a`, and `self` is given up.
        Some(unsafe { self.typed()?.as_ref() })
    }

    /// The value, if it is a `T` that can be set, or a `&mut T`.
    #[inline(always)]
    pub(crate) fn try_mut<T: ?Sized + 'static>(self) -> Option<&'a mut T> {
        let mut ptr = self
            .typed()
            .filter(|_| self.access.has(ValueFlags::ADDRESSABLE))?;
        // SAFETY: it is a `T`, ours alone for `'a`, and `self` is given up.
        Some(unsafe { ptr.as_mut() })
    }

    /// Whether the value is exported, so that it can be passed on, cloned, downcast and called.
    #[doc(alias = "CanInterface")]
    #[inline]
    pub fn can_interface(&self) -> bool {
        !self.access.has(ValueFlags::READ_ONLY)
    }

    /// Uses the value again, for reading: nothing reached from the view is addressable.
    #[inline(always)]
    #[must_use]
    pub fn view(&self) -> Value<'_> {
        Value { ..*self }.share().0
    }

    /// Uses the value again, with its flags.
    #[inline(always)]
    #[must_use]
    pub fn reborrow(&mut self) -> Value<'_> {
        Value { ..*self }
    }

    /// Gives up addressability but keeps the lifetime, and gives the value twice.
    #[inline(always)]
    #[must_use]
    pub fn share(mut self) -> (Self, Self) {
        self.access = self.access.without(ValueFlags::EXCLUSIVE);
        (Self { ..self }, self)
    }
}
