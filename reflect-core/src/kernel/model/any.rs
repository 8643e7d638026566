//! Go's `eface`: a value of any type, owned or borrowed.

use core::cell::UnsafeCell;
use core::marker::PhantomData;
use core::mem::{ManuallyDrop, MaybeUninit, needs_drop};

use super::*;
use crate::base::getters;

/// Memory for a `String` and a number, or for a `Value`.
#[repr(C, align(16))]
struct Inline([usize; 4]);

const fn fits_inline(size: usize, align: usize) -> bool {
    size <= size_of::<Inline>() && align <= align_of::<Inline>()
}

/// A value of any type, or nil: Go's `any`. It owns a `T`, or borrows a `&'a T` or a `&'a mut T`.
///
/// Values of up to four words are kept inline. An `Any` never holds another `Any` or an
/// [`Iface`](crate::Iface): it takes over their content. It is neither `Send` nor `Sync`; for that,
/// see [`SyncAny`](crate::SyncAny).
///
/// ```
/// use gotype::Any;
///
/// let any = Any::new(7u8);
/// assert_eq!(any.downcast_ref::<u8>(), Some(&7));
/// let any = any.downcast::<String>().unwrap_err(); // the value comes back
/// assert_eq!(any.assert::<u8>()?, 7);
/// # Ok::<(), gotype::Error>(())
/// ```
#[doc(alias = "eface")]
#[repr(C)]
pub struct Any<'a> {
    /// Invariants: (1) with `INLINE` this is a value of type `desc`, and otherwise a `Raw` that points
    /// to one; (2) with `OWNED` the value is ours, and is in an `Allocation` exactly if it does not
    /// fit inline; without, it is borrowed for `'a`, exclusively if `UNIQUE`; (3) `desc` is no
    /// `INTERFACE_VALUE`, unless `POINTER` is set or a call is lending it; (4) if `desc` is `REFUSED`,
    /// the content is a `Value<'a>`. The cell lets an inline `Cell` change behind `&self`: safety
    /// rule 10.
    data: UnsafeCell<MaybeUninit<Inline>>,
    pub(in crate::kernel) desc: &'static Desc,
    pub(in crate::kernel) storage: Storage,
    borrow: PhantomData<(&'a (), *mut UseSyncAnyAcrossThreads)>,
}

/// Its name is advice, which the compiler prints when it finds that an `Any` is not `Send`.
struct UseSyncAnyAcrossThreads;

impl Any<'static> {
    /// Takes ownership of `value`.
    #[inline(always)]
    pub(crate) fn described<D: ?Sized + Describe<Of: Sized>>(value: D::Of) -> Self {
        if const { D::DESC.has(TypeFlags::INTERFACE_VALUE) } {
            // SAFETY: an interface value starts with an `Any`, and has nothing else to drop.
            return unsafe { core::mem::transmute_copy(&ManuallyDrop::new(value)) };
        }
        let owning = Storage::owning(D::HOLDS_BORROW);
        if const { !fits_inline(size_of::<D::Of>(), align_of::<D::Of>()) } {
            let raw = Raw::thin(exclusive_ptr(Box::leak(Box::new(value))));
            // SAFETY: the value is ours, in a `Box`.
            return unsafe { Self::storing(D::DESC, raw, owning.with(Storage::NEEDS_DROP)) };
        }
        let cleanup = Storage::NEEDS_DROP.when(needs_drop::<D::Of>());
        // SAFETY: the value fits, and is ours.
        unsafe { Self::storing(D::DESC, value, owning.with(Storage::INLINE).with(cleanup)) }
    }

    /// Owns the value that `fill` writes, or for an interface value its content.
    ///
    /// # Safety
    /// `desc` is sized, and if `fill` succeeds it has written a value of that type.
    #[inline]
    pub(crate) unsafe fn emplace<E>(
        desc: &'static Desc,
        fill: impl FnOnce(Uninit<'_>) -> Result<(), E>,
    ) -> Result<Self, E> {
        // SAFETY: the caller's promise is the same, and an interface value is taken apart below.
        let any = unsafe { Self::emplace_whole(desc, fill) }?;
        if !desc.has(TypeFlags::INTERFACE_VALUE) {
            return Ok(any);
        }
        // SAFETY: an interface value starts with an `Any`, and has nothing else to drop.
        let content = |whole: Owned<'_>| unsafe { whole.read() };
        // SAFETY: the value is owned.
        Ok(unsafe { any.dismantle(content) })
    }

    /// The same, but an interface value is kept as it is.
    ///
    /// # Safety
    /// As for `emplace`. An interface value may only be lent to a call.
    #[inline]
    pub(crate) unsafe fn emplace_whole<E>(
        desc: &'static Desc,
        fill: impl FnOnce(Uninit<'_>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let owning = Storage::owning(desc.has(TypeFlags::HOLDS_BORROW));
        if !fits_inline(desc.size, desc.align()) {
            let raw = Raw::thin(Allocation::filled(desc, fill)?);
            // SAFETY: the value is ours, in an `Allocation`.
            return Ok(unsafe { Self::storing(desc, raw, owning.with(Storage::NEEDS_DROP)) });
        }
        let mut any = Self::nil();
        // SAFETY: the value fits, and nil keeps nothing there.
        fill(unsafe { Uninit::new(any.inline_ptr()) })?;
        any.desc = desc;
        any.storage = owning
            .with(Storage::INLINE)
            .with(Storage::NEEDS_DROP.when(desc.drop.is_some()));
        Ok(any)
    }
}

impl<'a> Any<'a> {
    getters!(desc: &'static Desc, storage: Storage);

    /// Go's `nil`: no type and no value.
    #[inline(always)]
    pub const fn nil() -> Self {
        Self {
            data: UnsafeCell::new(MaybeUninit::uninit()),
            desc: &NIL,
            storage: Storage::INLINE,
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// `T` fits inline, and the result meets the invariants.
    #[inline(always)]
    pub(crate) unsafe fn storing<T>(desc: &'static Desc, content: T, storage: Storage) -> Self {
        let mut data = MaybeUninit::<Inline>::uninit();
        // SAFETY: a word fits. Writing a whole one lets a later load of it proceed without a stall.
        unsafe { data.as_mut_ptr().cast::<usize>().write(0) };
        // SAFETY: the caller says that `T` fits.
        unsafe { data.as_mut_ptr().cast::<T>().write(content) };
        Self {
            data: UnsafeCell::new(data),
            desc,
            storage,
            borrow: PhantomData,
        }
    }

    /// Borrows a value, or for an interface value its content.
    #[inline(always)]
    pub(crate) fn of_ref<D: Describe>(value: &'a D::Of) -> Self {
        let raw = D::split(value.into());
        if const { D::DESC.has(TypeFlags::INTERFACE_VALUE) } {
            // SAFETY: an interface value starts with an `Any`, and this one is shared for `'a`.
            return unsafe { raw.ptr.cast::<Self>().as_ref() }.view();
        }
        // SAFETY: the descriptor is true of the value, which is shared for `'a`.
        unsafe { Self::storing(D::DESC, raw, Storage::NONE) }
    }

    /// Borrows a value exclusively, as a pointer.
    #[inline(always)]
    pub(crate) fn of_mut<D: Describe>(value: &'a mut D::Of) -> Self {
        // SAFETY: the descriptor is true of the value, which is ours alone for `'a`.
        unsafe {
            Self::storing(
                D::DESC,
                D::split(value.into()),
                Storage::of(ValueFlags::MUT_REF),
            )
        }
    }

    /// Takes over a borrow with its flags. One that may not be passed on is carried as `REFUSED`, so
    /// that whatever receives it can say why.
    #[inline]
    pub(crate) fn of_value(value: Value<'a>) -> Self {
        const { assert!(fits_inline(size_of::<Value<'_>>(), align_of::<Value<'_>>())) };
        if !value.is_passable() {
            // SAFETY: a `Value` fits, and this is invariant (4).
            return unsafe { Self::storing(&REFUSED, value, Storage::INLINE) };
        }
        let value = value.dynamic();
        // SAFETY: the borrow passes on as it is, and is no interface value unless it is a pointer.
        unsafe { Self::storing(value.desc, value.raw(), Storage::of(value.access.flags())) }
    }

    /// The value inside, with its own flags even if it is one that may not be passed on.
    pub(crate) fn operand(&self) -> Value<'_> {
        if !self.desc.same(&REFUSED) {
            return self.value();
        }
        // SAFETY: by invariant (4); a view of such an `Any` points to the same `Value`.
        unsafe { self.raw().ptr.cast::<Value<'_>>().as_ref() }.view()
    }

    /// The address of the inline memory, whatever is in it.
    #[inline(always)]
    pub(crate) fn inline_ptr(&self) -> Ptr {
        shared_ptr(&self.data)
    }

    /// The address of a value that is not inline.
    #[inline(always)]
    pub(crate) fn outside(&self) -> Option<Raw> {
        // SAFETY: by invariant (1).
        (!self.storage.has(Storage::INLINE)).then(|| unsafe { self.inline_ptr().cast().read() })
    }

    #[inline(always)]
    pub(crate) fn raw(&self) -> Raw {
        self.outside().unwrap_or(Raw::thin(self.inline_ptr()))
    }

    /// The access to the content that the owner of this `Any` has.
    #[inline(always)]
    pub(crate) fn access(&self) -> Access {
        Access::of_content(self.desc.kind, self.storage.flags())
    }

    /// Whether this owns a value that borrows nothing.
    #[inline]
    pub(crate) fn is_movable(&self) -> bool {
        self.storage.has(Storage::OWNED) && !self.desc.has(TypeFlags::HOLDS_BORROW)
    }

    /// # Safety
    /// The flags are true of the content.
    #[inline(always)]
    pub(crate) unsafe fn marked(mut self, flags: Storage) -> Self {
        self.storage = self.storage.with(flags);
        self
    }

    /// Adds those of `REDACTED` and `POINTER` that are given, which widen no access.
    #[inline]
    pub(crate) fn with_flags(mut self, flags: ValueFlags) -> Self {
        let pointer = ValueFlags::POINTER.when(self.storage.flags().has(ValueFlags::ADDRESSABLE));
        self.storage = self
            .storage
            .with(Storage::of(flags.only(pointer.with(ValueFlags::REDACTED))));
        self
    }

    /// Gives an owned copy what is known of its original: that it is a pointer, and that its type is
    /// `Send + Sync`.
    pub(crate) fn like(mut self, original: &Any<'_>) -> Self {
        if self.is_movable() && self.desc.same(original.desc) {
            let known = Storage::THREAD_SAFE.with(Storage::of(ValueFlags::POINTER));
            self.storage = self.storage.with(original.storage.only(known));
        }
        self
    }

    /// # Safety
    /// The result is not used after its borrows, if any, end.
    #[inline(always)]
    pub(crate) unsafe fn with_lifetime<'b>(self) -> Any<'b> {
        // SAFETY: only the lifetime changes.
        unsafe { core::mem::transmute(self) }
    }

    /// The same `Any`, if it is nil or owns a value that borrows nothing.
    #[inline(always)]
    pub(crate) fn into_static(self) -> Result<Any<'static>, Self> {
        if !self.is_movable() && !core::ptr::eq(self.desc, &NIL) {
            return Err(self);
        }
        // SAFETY: it has no borrows.
        Ok(unsafe { self.with_lifetime() })
    }

    /// Lets `take` move the value out, and then frees its memory, even if `take` panics.
    ///
    /// # Safety
    /// The value is owned.
    #[inline(always)]
    pub(crate) unsafe fn dismantle<R>(self, take: impl FnOnce(Owned<'_>) -> R) -> R {
        let this = ManuallyDrop::new(self);
        // SAFETY: by invariant (2), an owned value that is not inline is in an `Allocation`.
        let _memory = this
            .outside()
            .map(|raw| unsafe { Allocation::adopt(raw.ptr, this.desc) });
        // SAFETY: the value is ours, and `this` does not drop it.
        take(unsafe { Owned::new(this.raw().ptr) })
    }

    /// Moves out a value whose type is known.
    ///
    /// # Safety
    /// The value is owned, and is a `T`.
    #[inline(always)]
    pub(crate) unsafe fn into_inner<T>(self) -> T {
        let this = ManuallyDrop::new(self);
        if const { fits_inline(size_of::<T>(), align_of::<T>()) } {
            // SAFETY: by invariant (2) it is inline, and `this` does not drop it.
            return unsafe { this.inline_ptr().cast().read() };
        }
        // SAFETY: by invariant (2) the memory starts with the pointer of a `Box<T>`.
        *unsafe { this.inline_ptr().cast::<Box<T>>().read() }
    }

    /// Lends the value for reading.
    #[inline(always)]
    pub fn view(&self) -> Any<'_> {
        // SAFETY: the value is borrowed, shared, for as long as `self` is.
        unsafe { Any::storing(self.desc, self.raw(), self.storage.lent(false)) }
    }

    /// Lends the value with all the access that this has.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Any<'_> {
        // SAFETY: the value is borrowed, exclusively, for as long as `self` is.
        unsafe { Any::storing(self.desc, self.raw(), self.storage.lent(true)) }
    }

    /// Reflects on the value, for reading.
    #[inline(always)]
    pub fn value(&self) -> Value<'_> {
        // SAFETY: the value is borrowed, shared, for as long as `self` is.
        unsafe {
            Value::new(
                self.desc,
                self.raw(),
                self.access().without(ValueFlags::EXCLUSIVE),
            )
        }
    }

    /// Reflects on the value, with all the access that this has. An owned value is addressable.
    #[inline(always)]
    pub fn value_mut(&mut self) -> Value<'_> {
        // SAFETY: the value is borrowed, exclusively, for as long as `self` is.
        unsafe { Value::new(self.desc, self.raw(), self.access()) }
    }
}

impl Drop for Any<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(any: Any<'_>) {
            let destructor = any.desc.drop;
            // SAFETY: the destructor is of the value's type.
            let drop_value = |value: Owned<'_>| destructor.map(|drop| unsafe { drop(value) });
            // SAFETY: only an owned value has `NEEDS_DROP`.
            unsafe { any.dismantle(drop_value) };
        }
        if self.storage.has(Storage::NEEDS_DROP) {
            // SAFETY: `self` is not used again.
            release(unsafe { core::ptr::read(self) });
        }
    }
}
