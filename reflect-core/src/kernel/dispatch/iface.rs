//! Go's `iface`: a value with its itab, and calls through that.

use core::marker::PhantomData;
use core::mem::ManuallyDrop;
use core::ptr;

use super::itab::{Itab, Mode, Reach, Slot};
use crate::kernel::model::*;

/// A value that satisfies the interface `I`, and so implements its trait: Go's `iface`.
///
/// A call goes through a table of typed function pointers, as a `dyn` call does. The three methods
/// here shadow those of the trait; reach a shadowed one as `Trait::method(&iface)`. It is `Send` or
/// `Sync` when `I` is.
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
    /// Invariants: (1) `itab` is for `I` and for the type of `any`, and grants its mode; (2)
    /// `receiver` is the address of the value that has the methods, or of the content if the itab
    /// `follows`, or `None` if that is inline; (3) `any` is never replaced, nor its content unless
    /// that is a `&mut`.
    any: Any<'a>,
    itab: &'static Itab,
    receiver: Option<Ptr>,
    interface: PhantomData<*mut I>,
}

// SAFETY: the itab of an interface that is `Send` grants only values that may be sent.
unsafe impl<I: ?Sized + DynInterface + Send> Send for Iface<'_, I> {}
// SAFETY: the itab of an interface that is `Sync` grants only values that may be shared.
unsafe impl<I: ?Sized + DynInterface + Sync> Sync for Iface<'_, I> {}

impl<'a> Any<'a> {
    /// The value as an interface, or else what `refuse` makes of it and of the itab that refused.
    #[inline(always)]
    pub(crate) fn into_iface_or<I: ?Sized + Interface, E>(
        self,
        refuse: impl FnOnce(Self, &'static Itab) -> E,
    ) -> Result<Iface<'a, I>, E> {
        let itab = Itab::of(I::__DESC, self.desc);
        // SAFETY: the itab is for this type and for `I`.
        unsafe { Iface::new(self, itab) }.map_err(|any| refuse(any, itab))
    }
}

impl<'a, I: ?Sized> Iface<'a, I> {
    /// The value as an `Iface`, if the itab grants it.
    ///
    /// # Safety
    /// `itab` is for the value's type and for `I`.
    #[inline(always)]
    pub(super) unsafe fn new(any: Any<'a>, itab: &'static Itab) -> Result<Self, Any<'a>> {
        let content = any.outside().map(|raw| raw.ptr);
        let (itab, receiver) = match itab.reach[Mode::of(&any).index()] {
            Reach::Direct => (itab, content),
            Reach::Refused => return Err(any),
            Reach::Pointer | Reach::Changing => {
                // SAFETY: the copy is only read, and is not dropped.
                let copy = ManuallyDrop::new(unsafe { ptr::read(&any) });
                // SAFETY: the itab is for this type.
                unsafe { behind_pointers(itab, &copy, content) }
            }
        };
        Ok(Self {
            any,
            itab,
            receiver,
            interface: PhantomData,
        })
    }

    /// Gives the value to `attempt`, which either uses it up or hands it back.
    ///
    /// # Panics
    /// If what comes back does not satisfy `I`.
    #[inline]
    pub(crate) fn try_with<T>(
        this: Self,
        attempt: impl FnOnce(Any<'a>) -> Result<T, Any<'a>>,
    ) -> Result<T, Self> {
        attempt(this.any).map_err(|any| {
            let itab = Itab::of(this.itab.interface, any.desc);
            // SAFETY: the itab is for `I`, and for this type.
            unsafe { Self::new(any, itab) }
                .unwrap_or_else(|_| unreachable!("the value is unchanged"))
        })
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

    /// The function and the receiver for method `index` of `J`, unless that is optional and absent.
    ///
    /// # Safety
    /// `F` is that method's function pointer type, with an `ErasedSelf` for its receiver, and `this`
    /// is borrowed as the method borrows `self`.
    #[doc(hidden)]
    #[inline(always)]
    pub unsafe fn __dispatch<J: ?Sized + Interface, F: Copy>(
        this: &Self,
        index: usize,
    ) -> Option<(F, Ptr)> {
        let value = this.receiver.unwrap_or(this.any.inline_ptr());
        let itab = this.itab;
        let mut slots = &*itab.slots;
        if !ptr::eq(itab.interface, J::__DESC) {
            slots = supertrait_slots(itab, Mode::of(&this.any), J::__DESC);
        }
        // SAFETY: the slots are `J`'s, from an itab that grants this value, so each method has one.
        let (code, receiver) = match *unsafe { slots.get_unchecked(index) } {
            // SAFETY: by invariant (2) the value has the methods, and this one's receiver is there.
            Slot::Direct { code, offset } => (code, unsafe { value.add(offset) }),
            // SAFETY: the entry is of this itab's type, and the value is as invariant (2) says.
            Slot::Indirect(entry) => unsafe { indirect(itab, entry?, value) },
        };
        // SAFETY: a slot's code has the signature of the interface's method, which is `F`.
        Some((unsafe { code.restore() }, receiver))
    }
}

/// The itab and the receiver of an `Iface` whose content is a pointer.
///
/// # Safety
/// `itab` is for the type of `any`.
#[cold]
#[inline(never)]
unsafe fn behind_pointers(
    itab: &'static Itab,
    any: &Any<'_>,
    content: Option<Ptr>,
) -> (&'static Itab, Option<Ptr>) {
    if itab.reach[Mode::of(any).index()] == Reach::Changing {
        return (
            granting(itab.interface, itab.ty, Mode::of(any), true),
            content,
        );
    }
    // SAFETY: the route starts at this type. Its pointer's target does not move with it.
    (itab, Some(unsafe { itab.pointers.follow(any.raw().ptr) }))
}

/// # Safety
/// `entry` is from a slot for the type of `itab`, and `value` is the receiver of an `Iface` that has
/// that itab.
#[cold]
#[inline(never)]
unsafe fn indirect(itab: &Itab, entry: &MethodEntry, mut value: Ptr) -> (Code, Ptr) {
    if itab.follows {
        // SAFETY: the value is then the content, at which this route starts.
        value = unsafe { itab.pointers.follow(value) };
    }
    // SAFETY: the value is the one that has the methods.
    (entry.code, unsafe { entry.route.follow(value) })
}

#[cold]
#[inline]
fn supertrait_slots(itab: &'static Itab, mode: Mode, interface: &'static Desc) -> &'static [Slot] {
    let mut parents = itab.parents.iter();
    if let Some((_, slots)) = parents.find(|(parent, _)| ptr::eq(*parent, interface)) {
        return slots;
    }
    // Safe code can write `impl Base for dyn Other`, so the trait system does not prove it is there.
    if let Shape::Interface(ops) = interface.shape
        && let Some(tree) = ops.methods
    {
        // SAFETY: the tree is that of the interface's own `Iface`.
        let mut methods = unsafe { (tree.block)() }.methods.iter();
        // Nothing has checked that the futures are `Send` if this `Iface` is.
        assert!(!methods.any(|it| it.signature.is_async_fn()));
    }
    &granting(interface, itab.ty, mode, itab.follows).slots
}

/// An itab that grants the mode, where only a false claim in a user's code could prevent that.
#[cold]
fn granting(
    interface: &'static Desc,
    ty: &'static Desc,
    mode: Mode,
    follows: bool,
) -> &'static Itab {
    let itab = Itab::following(interface, ty, follows);
    assert!(
        itab.grants(mode),
        "a hand-written `impl` for a `dyn` type is untrue"
    );
    itab
}
