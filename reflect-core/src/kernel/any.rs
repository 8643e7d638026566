//! Go's `eface`: a value of any type, owned or borrowed.

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::ptr::NonNull;

use super::bits::{
    ADDR, Bits, DROP, EXCLUSIVE, INLINE, OWNED, POINTER, REDACT, THREAD_SAFE, UNIQUE,
};
use super::desc::{BORROWS, Desc, HOLDER, NIL, REFUSED};
use super::raw::{Ptr, Raw};
use super::room::Room;
use super::traits::{Describe, Foreign, Own, typed};
use crate::{GoType, Kind, Type, Value};

/// Room for a `String` and a number, or for a `Value`.
#[repr(C, align(16))]
struct Storage([usize; 4]);

/// A value of any type, or nil: Go's `any`. It owns a `T`, or borrows a `&'a T` or a `&'a mut T`.
///
/// Values of up to four words are kept inline. An `Any` never holds another `Any` or an [`Iface`](crate::Iface): it
/// takes over their content. It is neither `Send` nor `Sync`; for that, see [`SyncAny`](crate::SyncAny).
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
    /// Invariants: (1) with `INLINE` this is a value of type `desc`, and otherwise a `Raw` that points to one; (2) with
    /// `OWNED` the value is ours, and if not inline is on the heap; without, it is borrowed for `'a`, exclusively if
    /// `UNIQUE`; (3) `desc` is no `HOLDER`, unless `POINTER` is set or a call is lending it; (4) with `REFUSED` the
    /// content is a `Value<'a>`. The cell lets an inline `Cell` change behind `&self`.
    data: UnsafeCell<MaybeUninit<Storage>>,
    desc: &'static Desc,
    /// The kind in them is not used.
    bits: Bits,
    borrow: PhantomData<(&'a (), *mut ())>,
}

const fn fits(size: usize, align: usize) -> bool {
    size <= size_of::<Storage>() && align <= align_of::<Storage>()
}

impl Any<'static> {
    /// Takes ownership of `value`.
    #[inline(always)]
    pub fn new<T: GoType>(value: T) -> Self {
        // SAFETY: it is the type's own descriptor.
        unsafe { Self::described::<Own<T>>(value) }
    }

    /// Takes ownership of a value that is not a [`GoType`], to set a `#[go(opaque)]` field or to pass as an argument.
    #[inline]
    pub fn opaque<T: 'static>(value: T) -> Self {
        let mut value = Some(value);
        let slot: &mut dyn std::any::Any = &mut value;
        if let Some(any) = slot.downcast_mut::<Option<Self>>().and_then(Option::take) {
            return any;
        }
        // SAFETY: the descriptor claims only the layout and the destructor.
        value.map_or(Self::nil(), |value| unsafe {
            Self::described::<Foreign<T>>(value)
        })
    }

    /// # Safety
    /// If `D::BORROWS`, the caller shortens the lifetime to that of the value's borrows.
    #[inline(always)]
    pub(super) unsafe fn described<D: ?Sized + Describe<Of: Sized>>(value: D::Of) -> Self {
        if const { D::DESC.is(HOLDER) } {
            // SAFETY: a holder starts with an `Any`, and has nothing else to drop.
            return unsafe { std::mem::transmute_copy(&ManuallyDrop::new(value)) };
        }
        let access = if D::BORROWS { UNIQUE } else { EXCLUSIVE };
        if const { !fits(size_of::<D::Of>(), align_of::<D::Of>()) } {
            let raw = Raw::thin(NonNull::from(Box::leak(Box::new(value))).cast());
            // SAFETY: the value is ours, on the heap.
            return unsafe { Self::pointing(D::DESC, raw, OWNED | DROP | access) };
        }
        let cleanup = if std::mem::needs_drop::<D::Of>() {
            DROP
        } else {
            0
        };
        // SAFETY: the value fits, and is ours.
        unsafe { Self::storing(D::DESC, value, OWNED | INLINE | access | cleanup) }
    }

    /// Owns the value that `fill` writes.
    ///
    /// # Safety
    /// `desc` is sized, and if `fill` succeeds it has written a value of that type.
    #[inline]
    pub(super) unsafe fn emplace<E>(
        desc: &'static Desc,
        fill: impl FnOnce(Ptr) -> Result<(), E>,
    ) -> Result<Self, E> {
        // SAFETY: by the caller's promise.
        let any = unsafe { Self::emplace_whole(desc, fill) }?;
        if !desc.is(HOLDER) {
            return Ok(any);
        }
        // SAFETY: a holder starts with an `Any`, and has nothing else to drop.
        Ok(unsafe { any.dismantle(|holder| holder.cast::<Self>().read()) })
    }

    /// The same, but a holder is kept as it is.
    ///
    /// # Safety
    /// As for `emplace`. A holder may only be lent to a call.
    #[inline]
    pub(super) unsafe fn emplace_whole<E>(
        desc: &'static Desc,
        fill: impl FnOnce(Ptr) -> Result<(), E>,
    ) -> Result<Self, E> {
        let flags = OWNED | if desc.is(BORROWS) { UNIQUE } else { EXCLUSIVE };
        if fits(desc.size, desc.align as usize) {
            let mut any = Self::nil();
            fill(any.storage())?;
            let cleanup = if desc.drop.is_some() { DROP } else { 0 };
            (any.desc, any.bits) = (desc, Bits::new(Kind::Invalid, flags | INLINE | cleanup));
            return Ok(any);
        }
        let room = Room::new(desc);
        fill(room.0)?;
        // SAFETY: the value is ours, on the heap.
        Ok(unsafe { Self::pointing(desc, Raw::thin(ManuallyDrop::new(room).0), flags | DROP) })
    }
}

impl<'a> Any<'a> {
    /// Go's `nil`: no type and no value.
    #[inline(always)]
    pub const fn nil() -> Self {
        let data = UnsafeCell::new(MaybeUninit::uninit());
        Self {
            data,
            desc: &NIL,
            bits: Bits::new(Kind::Invalid, INLINE),
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// `T` fits, and the result meets the invariants.
    #[inline(always)]
    unsafe fn storing<T>(desc: &'static Desc, content: T, flags: u32) -> Self {
        let mut data = MaybeUninit::<Storage>::uninit();
        // SAFETY: `T` fits. A whole word is written even for a small one, so that `moved` reads it without a stall.
        unsafe {
            data.as_mut_ptr().cast::<usize>().write(0);
            data.as_mut_ptr().cast::<T>().write(content);
        }
        Self {
            data: UnsafeCell::new(data),
            desc,
            bits: Bits::new(Kind::Invalid, flags),
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// The result meets the invariants.
    #[inline(always)]
    pub(super) unsafe fn pointing(desc: &'static Desc, raw: Raw, flags: u32) -> Self {
        // SAFETY: a `Raw` fits.
        unsafe { Self::storing(desc, raw, flags & !INLINE) }
    }

    /// Moves the `Any` field by field. A slow path that takes such a copy leaves the fast path's in registers.
    #[inline(always)]
    pub(super) fn moved(self) -> Self {
        let this = ManuallyDrop::new(self);
        let words = this.storage().cast::<MaybeUninit<usize>>();
        // SAFETY: `MaybeUninit` keeps any bytes as they are, and the original is not used again.
        unsafe {
            let words = [
                words.read(),
                words.add(1).read(),
                words.add(2).read(),
                words.add(3).read(),
            ];
            let data = UnsafeCell::new(std::mem::transmute::<
                [MaybeUninit<usize>; 4],
                MaybeUninit<Storage>,
            >(words));
            Self {
                data,
                desc: this.desc,
                bits: this.bits,
                borrow: PhantomData,
            }
        }
    }

    /// Carries a value that may not be passed on, so that whatever receives it can say why.
    pub(super) fn refusing(value: Value<'a>) -> Self {
        const { assert!(fits(size_of::<Value<'_>>(), align_of::<Value<'_>>())) };
        // SAFETY: this is invariant (4).
        unsafe { Self::storing(&REFUSED, value, INLINE) }
    }

    /// The value inside, with its own flags even if it is one that may not be passed on.
    pub(crate) fn operand(&self) -> Value<'_> {
        if !self.desc.same(&REFUSED) {
            return self.value();
        }
        // SAFETY: by (4); a view of such an `Any` points to the same `Value`.
        unsafe { self.raw().ptr.cast::<Value<'_>>().as_ref() }.view()
    }

    #[inline(always)]
    pub(super) fn storage(&self) -> Ptr {
        NonNull::from(&self.data).cast()
    }

    /// The address of a value that is not inline.
    #[inline(always)]
    pub(super) fn outside(&self) -> Option<Ptr> {
        // SAFETY: by (1); a `Raw` starts with its address.
        (!self.bits.any(INLINE)).then(|| unsafe { self.storage().cast().read() })
    }

    #[inline(always)]
    pub(super) fn raw(&self) -> Raw {
        // SAFETY: by (1).
        if self.bits.any(INLINE) {
            Raw::thin(self.storage())
        } else {
            unsafe { self.storage().cast().read() }
        }
    }

    #[inline(always)]
    pub(crate) fn desc(&self) -> &'static Desc {
        self.desc
    }

    #[inline(always)]
    pub(crate) fn bits(&self) -> Bits {
        self.bits
    }

    /// The bits of a `Value` of the content.
    #[inline(always)]
    pub(super) fn value_bits(&self) -> Bits {
        let kind = if self.bits.any(POINTER) {
            Kind::Pointer
        } else {
            self.desc.kind
        };
        Bits::new(kind, self.bits.only(EXCLUSIVE | POINTER | REDACT))
    }

    #[inline(always)]
    fn marked(mut self, flags: u32) -> Self {
        self.bits = Bits::new(Kind::Invalid, self.bits.only(!0) | flags);
        self
    }

    /// # Safety
    /// The content is `Send + Sync`.
    pub(super) unsafe fn thread_safe(self) -> Self {
        self.marked(THREAD_SAFE)
    }

    /// Gives an owned copy what is known of its original: that it is a pointer, and that it is `Send + Sync`.
    pub(super) fn like(self, original: &Any<'_>) -> Self {
        if self.is_movable() && self.desc.same(original.desc) {
            return self.marked(original.bits.only(POINTER | THREAD_SAFE));
        }
        self
    }

    /// Keeps a copy or a part out of print if its source, which has these bits, is redacted.
    #[inline]
    pub(crate) fn redacted_as(self, source: Bits) -> Self {
        self.marked(source.only(REDACT))
    }

    /// Makes an owned value count as `&mut T`, so that its `&mut self` methods satisfy interfaces. After
    /// [`Type::zero`], this is Go's `reflect.New`. A `&mut T` stays as it is.
    ///
    /// # Errors
    /// `Unaddressable` for a shared borrow and for nil.
    #[doc(alias = "New")]
    pub fn into_pointer(self) -> crate::Result<Self> {
        if !self.bits.any(ADDR) {
            let ty = self.ty();
            drop(self);
            return Err(crate::error::error!(
                Unaddressable,
                "cannot point to a shared `{ty}`; call `into_owned()` first"
            ));
        }
        Ok(self.marked(POINTER))
    }

    /// Gives an owned value another type of the same layout.
    ///
    /// # Safety
    /// The value is owned, and is also a valid value of type `desc`.
    pub(super) unsafe fn retag(mut self, desc: &'static Desc) -> Self {
        let cleanup = if desc.drop.is_some() { DROP } else { 0 };
        (self.desc, self.bits) = (
            desc,
            Bits::new(Kind::Invalid, self.bits.only(!THREAD_SAFE) | cleanup),
        );
        self
    }

    /// Lets `take` move the value out, then frees its room.
    ///
    /// # Safety
    /// The value is owned.
    #[inline(always)]
    pub(super) unsafe fn dismantle<R>(self, take: impl FnOnce(Ptr) -> R) -> R {
        let this = ManuallyDrop::new(self);
        let ptr = this.raw().ptr;
        // SAFETY: by (2), an owned value that is not inline is on the heap, in room of its type's layout.
        let _room = (!this.bits.any(INLINE)).then(|| unsafe { Room::adopt(ptr, this.desc) });
        take(ptr)
    }

    /// Moves out an owned value whose type is known.
    ///
    /// # Safety
    /// The value is owned, and is a `T`.
    #[inline(always)]
    pub(super) unsafe fn into_inner<T>(self) -> T {
        let this = ManuallyDrop::new(self);
        // SAFETY: the layout decides where an owned value is, and the heap room is a `Box`'s.
        unsafe {
            if const { fits(size_of::<T>(), align_of::<T>()) } {
                this.storage().cast::<T>().read()
            } else {
                *Box::from_raw(this.storage().cast::<Raw>().read().ptr.cast::<T>().as_ptr())
            }
        }
    }

    /// The type of the value. A `&mut T` is a pointer, and a `&T` is a `T`. For nil, its kind is `Invalid`.
    #[inline]
    pub fn ty(&self) -> Type {
        self.value().ty()
    }

    /// Whether there is no value at all. As in Go, an `Any` that holds `None` is not nil; its [`Value`] is.
    #[inline]
    pub fn is_nil(&self) -> bool {
        self.desc.kind == Kind::Invalid
    }

    /// Lends the value for reading.
    #[inline(always)]
    pub fn view(&self) -> Any<'_> {
        // SAFETY: the value is borrowed, shared, for as long as `self` is.
        unsafe {
            Any::pointing(
                self.desc,
                self.raw(),
                self.bits.only(POINTER | THREAD_SAFE | REDACT),
            )
        }
    }

    /// Lends the value with all the access that this has.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Any<'_> {
        // SAFETY: the value is borrowed, exclusively, for as long as `self` is.
        unsafe {
            Any::pointing(
                self.desc,
                self.raw(),
                self.bits.only(POINTER | THREAD_SAFE | REDACT | EXCLUSIVE),
            )
        }
    }

    /// Reflects on the value, for reading.
    #[inline(always)]
    pub fn value(&self) -> Value<'_> {
        // SAFETY: as in `view`.
        unsafe { Value::new(self.desc, self.raw(), self.value_bits().viewed()) }
    }

    /// Reflects on the value, with all the access that this has. An owned value is addressable.
    #[inline(always)]
    pub fn value_mut(&mut self) -> Value<'_> {
        // SAFETY: as in `reborrow`.
        unsafe { Value::new(self.desc, self.raw(), self.value_bits()) }
    }

    /// The value, if it is a `T` or a borrow of one.
    #[inline(always)]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        // SAFETY: it is a `T`, readable for as long as `self` is borrowed.
        typed(self.desc, self.raw()).map(|ptr| unsafe { ptr.as_ref() })
    }

    /// The value, if it is an owned `T` or a `&mut T`.
    #[inline]
    pub fn downcast_mut<T: ?Sized + 'static>(&mut self) -> Option<&mut T> {
        self.value_mut().try_mut()
    }
}

impl Drop for Any<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(any: Any<'_>) {
            let drop = any.desc.drop;
            // SAFETY: `DROP` implies `OWNED`, and the room is freed even if the destructor panics.
            unsafe { any.dismantle(|value| drop.map(|drop| drop(value))) };
        }
        if self.bits.any(DROP) {
            // SAFETY: `self` is not used again. Passing a copy lets the optimiser keep the original in registers.
            release(unsafe { std::ptr::read(self) });
        }
    }
}

impl Default for Any<'_> {
    fn default() -> Self {
        Self::nil()
    }
}
