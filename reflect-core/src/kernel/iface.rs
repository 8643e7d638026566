//! Go's `iface`: asserting a value to an interface, and calling through it.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;

use super::desc::{Desc, SEND, Shape};
use super::itab::{Access, Itab, Mode, Slot};
use super::method_set::Entry;
use super::ops::Code;
use super::raw::Ptr;
use super::traits::DynInterface;
use crate::{Any, GoType, Interface, Result};

/// A value that satisfies the interface `I`, and so implements its trait: Go's `iface`.
///
/// A call goes through a table of typed function pointers, as a `dyn` call does. The three methods here shadow those
/// of the trait; reach a shadowed one as `Trait::method(&iface)`. It is `Send` or `Sync` when `I` is.
///
/// ```
/// use gotype::{Any, GoType, go_interface, go_methods};
///
/// #[go_interface]
/// trait Shape {
///     fn area(&self) -> f64;
/// }
///
/// #[derive(GoType)]
/// struct Square(f64);
///
/// #[go_methods]
/// impl Square {
///     pub fn area(&self) -> f64 { self.0 * self.0 }
/// }
///
/// let shape = Any::new(Square(3.0)).assert_iface::<dyn Shape>()?;
/// assert_eq!(shape.area(), 9.0);
/// # Ok::<(), gotype::Error>(())
/// ```
#[doc(alias = "iface")]
#[repr(C)]
pub struct Iface<'a, I: ?Sized> {
    /// Invariants: (1) `itab` is for the type of `any`, and grants its mode; (2) `receiver` is the address of the value
    /// that has the methods, or of the content if the itab `follows`, or `None` if that is inline; `any` is never
    /// replaced, nor its content unless that is a `&mut`; (3) `itab` is for `I`.
    any: Any<'a>,
    itab: &'static Itab,
    receiver: Option<Ptr>,
    interface: PhantomData<*mut I>,
}

// SAFETY: the itab of an interface that is `Send` grants only values that may be sent.
unsafe impl<I: ?Sized + DynInterface + Send> Send for Iface<'_, I> {}
// SAFETY: the itab of an interface that is `Sync` grants only values that may be shared.
unsafe impl<I: ?Sized + DynInterface + Sync> Sync for Iface<'_, I> {}

impl<'a, I: ?Sized> Iface<'a, I> {
    /// The value as an `Iface`, if the itab grants it.
    ///
    /// # Safety
    /// `itab` is for the value's type and for `I`.
    #[inline(always)]
    unsafe fn new(any: Any<'a>, itab: &'static Itab) -> Result<Self, Any<'a>> {
        let any = any.moved();
        let content = any.outside();
        let (itab, receiver) = match itab.access(Mode::of(any.bits())) {
            Access::Direct => (itab, content),
            Access::Refused => return Err(any),
            // SAFETY: the itab is for this type, and the copy is not dropped.
            _ => unsafe {
                behind(
                    itab,
                    ManuallyDrop::new(std::ptr::read(&any).moved()),
                    content,
                )
            },
        };
        Ok(Self {
            any,
            itab,
            receiver,
            interface: PhantomData,
        })
    }

    /// The value, if it is a `T` or a borrow of one.
    #[inline]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        self.any.downcast_ref()
    }

    /// Go's `x.(J)`: the same value as another interface. See [`Any::assert_iface`].
    #[inline]
    pub fn assert_iface<J: ?Sized + Interface>(self) -> Result<Iface<'a, J>> {
        self.any.assert_iface()
    }

    /// The value, with the interface forgotten.
    #[inline]
    pub fn into_any(self) -> Any<'a> {
        self.any
    }

    /// The value, for reading and reflecting on.
    #[inline]
    pub fn as_any(this: &Self) -> &Any<'a> {
        &this.any
    }

    /// Go's `x.(T)`. See [`Any::assert`].
    #[inline]
    pub fn assert<T: GoType>(this: Self) -> Result<T> {
        this.any.assert()
    }

    /// Go's `v, ok := x.(T)`: a failure hands the value back. See [`Any::downcast`].
    #[inline]
    pub fn downcast<T: 'static>(this: Self) -> Result<T, Self> {
        let Self {
            any,
            itab,
            receiver,
            interface,
        } = this;
        any.downcast().map_err(|any| Self {
            any,
            itab,
            receiver,
            interface,
        })
    }

    /// Go's `v, ok := x.(J)`: a failure hands the value back.
    #[inline]
    pub fn into_iface<J: ?Sized + Interface>(this: Self) -> Result<Iface<'a, J>, Self> {
        let Self {
            any,
            itab,
            receiver,
            interface,
        } = this;
        any.into_iface().map_err(|any| Self {
            any,
            itab,
            receiver,
            interface,
        })
    }

    /// The function and the receiver for method `index` of `J`, unless that is optional and absent.
    ///
    /// # Safety
    /// `F` is that method's function pointer type, with an `ErasedSelf` for its receiver, and `this` is borrowed as the method
    /// borrows `self`.
    #[doc(hidden)]
    #[inline(always)]
    pub unsafe fn __dispatch<J: ?Sized + Interface, F: Copy>(
        this: &Self,
        index: usize,
    ) -> Option<(F, Ptr)> {
        let value = this.receiver.unwrap_or(this.any.storage());
        // SAFETY: each itab that is used is `J`'s and grants this value, so it has the slot, whose code is an `F`.
        let (code, receiver) = unsafe {
            let own = std::ptr::eq(this.itab.interface, J::__DESC);
            let itab = if own {
                this.itab
            } else {
                parent(this.itab, &this.any, J::__DESC)
            };
            match itab.slots.get_unchecked(index) {
                &Slot::Direct { code, offset } => (code, value.add(offset)),
                Slot::Indirect(entry) => distant(itab, *entry, value)?,
            }
        };
        // SAFETY: as above.
        Some((unsafe { std::mem::transmute_copy(&code) }, receiver))
    }
}

/// The itab and the receiver of an `Iface` whose content is a pointer.
///
/// # Safety
/// `itab` grants `copy`, which is a bitwise copy of an `Any` that lives on.
#[cold]
#[inline(never)]
unsafe fn behind(
    itab: &'static Itab,
    copy: ManuallyDrop<Any<'_>>,
    content: Option<Ptr>,
) -> (&'static Itab, Option<Ptr>) {
    if itab.access(Mode::of(copy.bits())) == Access::Changing {
        return (Itab::following(itab.interface, copy.desc(), true), content);
    }
    // SAFETY: the route starts at this type, and its pointer's target does not move with it.
    (itab, Some(unsafe { itab.pointers.follow(copy.raw().ptr) }))
}

/// # Safety
/// `entry` is from a slot of `itab`, and `value` is the receiver of an `Iface` that has it.
#[cold]
#[inline(never)]
unsafe fn distant(itab: &Itab, entry: Option<&Entry>, value: Ptr) -> Option<(Code, Ptr)> {
    // SAFETY: by the caller's promise.
    let follow = |entry: &Entry| unsafe {
        entry.route.follow(if itab.follows {
            itab.pointers.follow(value)
        } else {
            value
        })
    };
    entry.map(|entry| (entry.desc.code, follow(entry)))
}

/// The itab of a supertrait.
#[cold]
#[inline]
fn parent(itab: &Itab, any: &Any<'_>, interface: &'static Desc) -> &'static Itab {
    #[cold]
    fn unrelated(any: &Any<'_>, interface: &'static Desc, follows: bool) -> &'static Itab {
        if let Err(cause) = granted(any, interface) {
            panic!("a hand-written `impl` for a `dyn` type is untrue: {cause}");
        }
        Itab::following(interface, any.desc(), follows)
    }
    // Safe code can write `impl Base for dyn Other`, so the trait system alone does not prove that it is there.
    let known = itab
        .parents
        .iter()
        .find(|parent| std::ptr::eq(parent.interface, interface));
    known
        .copied()
        .unwrap_or_else(|| unrelated(any, interface, itab.follows))
}

#[inline(always)]
fn granted(any: &Any<'_>, interface: &'static Desc) -> Result<&'static Itab> {
    let (itab, mode) = (Itab::of(interface, any.desc()), Mode::of(any.bits()));
    if itab.grants(mode) {
        Ok(itab)
    } else {
        Err(itab.refusal(mode))
    }
}

/// Whether the holder `target` may hold this value.
pub(super) fn check_holds(content: &Any<'_>, target: &'static Desc) -> Result<()> {
    granted(content, target).map(drop)
}

/// Writes a holder of the type `target`.
///
/// # Safety
/// `out` has room for one, and it is not used after the borrows of `content` end.
pub(super) unsafe fn hold(content: Any<'static>, target: &'static Desc, out: Ptr) {
    let itab = granted(&content, target).expect("the content was checked");
    // SAFETY: the itab grants the content, and every `Iface` has one layout, as `Any` and `SyncAny` have.
    unsafe {
        match target.shape {
            Shape::Interface(own) if own.has_itab => out
                .cast()
                .write(Iface::<()>::new(content, itab).expect("it is granted")),
            _ if target.is(SEND) => out.cast().write(content.thread_safe()),
            _ => out.cast().write(content),
        }
    }
}

impl<'a> Any<'a> {
    /// Go's `x.(I)`: the value as an interface, if its methods match. The answer is cached, and costs no allocation.
    ///
    /// A method that takes `&mut self` needs a pointer that is not shared: `Any::from(&mut x)`, or an owned `Box`.
    ///
    /// # Errors
    /// `Nil`; `MissingMethod`, which says whether the method is absent, has another signature or needs `&mut`;
    /// `TypeMismatch` if the interface is `Send` or `Sync` and the value is not known to be.
    #[inline(always)]
    pub fn assert_iface<I: ?Sized + Interface>(self) -> Result<Iface<'a, I>> {
        let (itab, mode) = (Itab::of(I::__DESC, self.desc()), Mode::of(self.bits()));
        // SAFETY: the itab is for this type and for `I`.
        unsafe { Iface::new(self, itab) }.map_err(|_| itab.refusal(mode))
    }

    /// Go's `v, ok := x.(I)`: as [`assert_iface`](Self::assert_iface), but a failure hands the value back.
    #[inline(always)]
    pub fn into_iface<I: ?Sized + Interface>(self) -> Result<Iface<'a, I>, Self> {
        let itab = Itab::of(I::__DESC, self.desc());
        // SAFETY: the itab is for this type and for `I`.
        unsafe { Iface::new(self, itab) }
    }
}
