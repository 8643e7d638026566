//! Go's `reflect.Value`.

mod cell;
mod chan;
mod fields;
mod hooks;
mod lend;
mod list;
mod map;
mod pointer;
mod scalar;
mod set;

use std::marker::PhantomData;
use std::ptr::without_provenance;

pub use cell::{Borrows, Guard};

use super::bits::{ADDR, Bits, EXCLUSIVE, ORIGIN, POINTER, REDACT, RO, Step, UNIQUE};
use super::desc::{BOUND, Desc, Shape, UNSIZED};
use super::method_set::Entry;
use super::ops::Target;
use super::raw::{Ptr, Raw};
use super::record::{FieldRef, Record};
use super::traits::sealed::Lend;

use crate::{Any, GoType, Kind, Reference, Type};

/// How many pointers in a row are looked through. Only a pointer that leads to itself has more.
pub(super) const LONGEST_CHAIN: usize = 64;

/// A borrow of a value of any type, with Go's flags: Go's `reflect.Value`.
///
/// A value can be set when it is *addressable*, which is when it was reached through `&mut`, and when no field on the
/// way is unexported. An addressable value stands for a live `&mut`, so `Value` is not `Copy`: steps such as
/// [`field`](Self::field) take `self`, and [`view`](Self::view) and [`reborrow`](Self::reborrow) use it again.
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
    /// Invariants: (1) `ptr` points to a valid value of type `desc`, borrowed for `'a`; (2) with `UNIQUE` the borrow
    /// is exclusive and `ptr` is good for writing; (3) the kind in `bits` is `Pointer` with `POINTER`, and otherwise
    /// that of `desc`; (4) a value whose type `BORROWS` is not `ADDR`.
    desc: &'static Desc,
    ptr: Ptr,
    /// (5) For an unsized value, its length. With `ORIGIN`, the `Record` of the field whose index is in `bits`. For
    /// `BOUND`, the method's `Entry`; `ptr` is then a value of the entry's owner, which may run it under these flags.
    aux: *const (),
    bits: Bits,
    borrow: PhantomData<&'a ()>,
}

/// Starts reflecting: `&x` is Go's `ValueOf(x)`, and `&mut x` is Go's `ValueOf(&x)`, whose `elem()` can be set.
#[doc(alias = "ValueOf")]
#[inline(always)]
pub fn value_of<'a>(x: impl Reference<'a>) -> Value<'a> {
    x.lend()
}

impl<'a, T: ?Sized + GoType> Lend<'a> for &'a T {
    #[inline(always)]
    fn lend(self) -> Value<'a> {
        // SAFETY: it is a `T`, shared for `'a`.
        unsafe {
            Value::new(
                T::__TYPE_DESC,
                T::__split(self.into()),
                const { Bits::new(T::__TYPE_DESC.kind, 0) },
            )
        }
    }
}

impl<'a, T: ?Sized + GoType> Lend<'a> for &'a mut T {
    #[inline(always)]
    fn lend(self) -> Value<'a> {
        // SAFETY: it is a `T`, ours alone for `'a`.
        unsafe {
            Value::new(
                T::__TYPE_DESC,
                T::__split(self.into()),
                Bits::new(Kind::Pointer, POINTER | EXCLUSIVE),
            )
        }
    }
}

/// What a message needs to know of a value. Copying this on the way to an error keeps the value itself in registers.
#[derive(Clone, Copy)]
pub(crate) struct Subject {
    desc: &'static Desc,
    aux: *const (),
    bits: Bits,
}

impl Subject {
    pub(crate) fn bits(self) -> Bits {
        self.bits
    }

    #[inline]
    pub(crate) fn ty(self) -> Type {
        if self.bits.any(POINTER) {
            Type::new(self.desc).pointer_to()
        } else if let Some(entry) = self.method() {
            Type::of_method(entry.desc, None)
        } else {
            Type::new(self.desc)
        }
    }

    #[inline]
    pub(super) fn method(self) -> Option<&'static Entry> {
        // SAFETY: by (5).
        std::ptr::eq(self.desc, &BOUND).then(|| unsafe { &*self.aux.cast() })
    }

    /// The last field on the way to the value.
    pub(crate) fn origin(self) -> Option<FieldRef> {
        // SAFETY: by (5).
        self.bits
            .any(ORIGIN)
            .then(|| unsafe { &*self.aux.cast::<Record>() })?
            .get(self.bits.index())
    }
}

impl<'a> Value<'a> {
    /// # Safety
    /// The result meets the invariants, and `bits` has no `ORIGIN`.
    #[inline(always)]
    pub(super) unsafe fn new(desc: &'static Desc, raw: Raw, bits: Bits) -> Self {
        Self {
            desc,
            ptr: raw.ptr,
            aux: without_provenance(raw.len),
            bits,
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// `entry` is a method of this value's type, and these flags may run it.
    pub(super) unsafe fn bind(self, entry: &'static Entry) -> Self {
        let bits = self.bits.step(Step::Part, Kind::Func).without_origin();
        let bits = Bits::new(Kind::Func, bits.only(!ADDR));
        Self {
            desc: &BOUND,
            aux: std::ptr::from_ref(entry).cast(),
            bits,
            ..self
        }
    }

    /// A sized child.
    ///
    /// # Safety
    /// `ptr` is a `desc` that is reached by `step`, is good for writing if that keeps `UNIQUE`, and overlaps no other
    /// value that is in use.
    #[inline(always)]
    unsafe fn child(&self, desc: &'static Desc, ptr: Ptr, step: Step) -> Self {
        Self {
            desc,
            ptr,
            aux: self.aux,
            bits: self.bits.step(step, desc.kind),
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// As for `child`, but it may be unsized.
    #[inline]
    pub(super) unsafe fn any_child(&self, desc: &'static Desc, raw: Raw, step: Step) -> Self {
        // SAFETY: by the caller's promise.
        let child = unsafe { self.child(desc, raw.ptr, step) };
        if desc.is(UNSIZED) {
            Self {
                aux: without_provenance(raw.len),
                bits: child.bits.without_origin(),
                ..child
            }
        } else {
            child
        }
    }

    /// Moves the value field by field. A slow path that takes such a copy leaves the fast path's in registers.
    #[inline(always)]
    pub(super) fn moved(self) -> Self {
        Self {
            desc: self.desc,
            ptr: self.ptr,
            aux: self.aux,
            bits: self.bits,
            borrow: PhantomData,
        }
    }

    /// # Safety
    /// The value is borrowed for `'b`.
    #[inline(always)]
    pub(super) unsafe fn stretch<'b>(self) -> Value<'b> {
        Value {
            desc: self.desc,
            ptr: self.ptr,
            aux: self.aux,
            bits: self.bits,
            borrow: PhantomData,
        }
    }

    #[inline(always)]
    pub(super) fn raw(&self) -> Raw {
        Raw {
            ptr: self.ptr,
            len: self.aux.addr(),
        }
    }

    /// The descriptor of what `ptr` points to: for a `&mut T`, that of `T`.
    #[inline(always)]
    pub(crate) fn desc(&self) -> &'static Desc {
        self.desc
    }

    #[inline(always)]
    pub(super) fn bits(&self) -> Bits {
        self.bits
    }

    #[inline(always)]
    pub(crate) fn subject(&self) -> Subject {
        Subject {
            desc: self.desc,
            aux: self.aux,
            bits: self.bits,
        }
    }

    #[inline(always)]
    pub(super) fn shape(&self) -> Shape {
        if self.bits.any(POINTER) {
            Shape::Plain
        } else {
            self.desc.shape
        }
    }

    #[inline(always)]
    fn is_unique(&self) -> bool {
        self.bits.any(UNIQUE)
    }

    /// The `T` of a `&mut T`; any other value as it is.
    #[inline(always)]
    pub(crate) fn target(self) -> Self {
        Self {
            bits: self.bits.pointee(self.desc.kind),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn pointer_to(self) -> Self {
        Self {
            bits: self.bits.pointer(),
            ..self
        }
    }

    /// The same value as its underlying type: the exported field of a transparent type.
    pub(crate) fn underlying(self) -> Self {
        Self {
            desc: self.desc.underlying(),
            ..self
        }
    }

    /// The target of a borrow inside a result, such as the `&T` of an `Option<&T>`; any other value as it is.
    pub(super) fn through_reference(self) -> Self {
        if self.desc.as_borrow().is_some() {
            self.indirect()
        } else {
            self
        }
    }

    /// The value's type.
    #[doc(alias = "Type")]
    #[inline]
    pub fn ty(&self) -> Type {
        self.subject().ty()
    }

    /// The kind of the value's type.
    #[doc(alias = "Kind", alias = "IsValid")]
    #[inline(always)]
    pub fn kind(&self) -> Kind {
        self.bits.kind()
    }

    /// Whether the value was reached through `&mut`: Go's `flagAddr`.
    #[doc(alias = "CanAddr")]
    #[inline]
    pub fn can_addr(&self) -> bool {
        self.bits.only(ADDR | POINTER) == ADDR
    }

    /// Whether the value is addressable and exported.
    #[doc(alias = "CanSet")]
    #[inline]
    pub fn can_set(&self) -> bool {
        self.bits.can_set()
    }

    /// Whether the value is exported, so that it can be passed on, cloned, downcast and called.
    #[doc(alias = "CanInterface")]
    #[inline]
    pub fn can_interface(&self) -> bool {
        !self.bits.any(RO)
    }

    /// Whether a field on the way to the value is marked `#[go(redact)]`, so that it does not print.
    ///
    /// The [`Any`] from [`interface`](Self::interface), [`to_any`](Self::to_any), [`convert`](Self::convert) or
    /// [`remove`](Self::remove) keeps the mark. A typed value, a place of a concrete type that is set from it and the
    /// result of a call do not.
    #[inline]
    pub fn is_redacted(&self) -> bool {
        self.bits.any(REDACT)
    }

    /// Where the value is stored; for a `&mut T`, where the `T` is. Use it to tell shared values apart.
    #[doc(alias = "UnsafeAddr", alias = "Pointer", alias = "UnsafePointer")]
    #[inline]
    pub fn address(&self) -> usize {
        self.ptr.addr().get()
    }

    /// Whether this is `None`, a nil interface or a dangling `Weak`.
    #[doc(alias = "IsNil")]
    #[inline]
    pub fn is_nil(&self) -> bool {
        // SAFETY: each entry is of this value's type and only reads it; a holder starts with an `Any`.
        unsafe {
            match self.shape() {
                Shape::Option(ops) => (ops.get)(self.ptr, false).is_none(),
                Shape::Interface(_) => self.ptr.cast::<Any<'_>>().as_ref().is_nil(),
                // The counts of an unexported `Weak` may be another thread's.
                Shape::Pointer(ops) if self.can_interface() => {
                    matches!(ops.target, Target::Weak(upgrade) if upgrade(self.ptr).is_none())
                }
                _ => self.kind() == Kind::Invalid,
            }
        }
    }

    /// Uses the value again, for reading: nothing reached from the view is addressable.
    #[inline(always)]
    pub fn view(&self) -> Value<'_> {
        Value {
            bits: self.bits.viewed(),
            ..*self
        }
    }

    /// Uses the value again, with its flags.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Value<'_> {
        Value { ..*self }
    }

    /// Gives up addressability but keeps the lifetime, and gives the value twice.
    #[inline(always)]
    pub fn share(self) -> (Self, Self) {
        let bits = self.bits.viewed();
        (Self { bits, ..self }, Self { bits, ..self })
    }
}
