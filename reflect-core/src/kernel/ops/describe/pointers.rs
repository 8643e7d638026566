//! The tables of pointers: owning, shared and weak.

use core::ops::Deref;

use super::hooks::{Stateless, recall, require_no_size};
use super::*;
use crate::base::containers::SharedPointer;
use crate::base::kind::Kind;
use crate::kernel::ops::boxed;

/// The table of a `Box` or a reference, which is a bare pointer to a `D::Of`.
pub(super) const fn bare_pointer<D: Describe>(edge: Edge) -> PointerOps {
    PointerOps {
        elem: lazy::<D>,
        edge,
        stable: true,
        target: Target::Direct(load::<D>),
        get_mut: None,
        wrap: None,
    }
}

unsafe fn load<D: Describe>(pointer: Ptr) -> Raw {
    // SAFETY: the pointer has the layout of a `NonNull<D::Of>`.
    D::split(unsafe { pointer.cast().read() })
}

impl<T: ?Sized + 'static> Builder<Box<T>> {
    /// Gives a `Box` the kind `Pointer`.
    pub(crate) const fn boxed<D: Describe<Of = T>>(self) -> Self {
        let table = &const {
            // SAFETY: `out` is for a `Box<T>`.
            let wrap: WrapFn = |content, out| unsafe { out.write(boxed::<D>(content)) };
            PointerOps {
                wrap: Some(wrap),
                ..bare_pointer::<D>(Edge::Owned)
            }
        };
        self.shaped(
            Kind::Pointer,
            Shape::Pointer(table),
            TypeFlags::INHERITS_THREADS,
        )
    }
}

impl<P: Trusted> Builder<P> {
    /// Gives the kind `Pointer` to one whose target is not addressable.
    pub(crate) const fn shared_pointer<D: Describe<Of = P::Target>>(self) -> Self
    where
        P: SharedPointer,
    {
        let table = &const {
            PointerOps {
                stable: P::FACTS.has(Facts::STABLE),
                target: Target::Direct(deref::<P, D>),
                get_mut: Some(get_mut::<P, D>),
                wrap: Some(wrap::<P, D>),
                ..bare_pointer::<D>(Edge::Shared)
            }
        };
        self.shaped(Kind::Pointer, Shape::Pointer(table), P::FLAGS)
    }

    /// Gives the kind `Pointer` to one that must be upgraded to a `Strong` before it is followed.
    pub(crate) const fn weak_pointer<D: Describe, Strong, F>(self, function: F) -> Self
    where
        Strong: Trusted + Deref<Target = D::Of>,
        F: Stateless + Fn(&P) -> Option<Strong>,
    {
        require_no_size(function);
        assert!(Strong::FACTS.has(Facts::STABLE));
        let table = &const {
            PointerOps {
                stable: false,
                target: Target::Weak(upgrade::<P, D, Strong, F>),
                ..bare_pointer::<D>(Edge::Shared)
            }
        };
        self.shaped(Kind::Pointer, Shape::Pointer(table), P::FLAGS)
    }
}

unsafe fn deref<P: Deref, D: Describe<Of = P::Target>>(pointer: Ptr) -> Raw {
    // SAFETY: it is a `P` that is readable.
    let pointer = unsafe { pointer.cast::<P>().as_ref() };
    D::split(P::deref(pointer).into())
}

unsafe fn get_mut<P: SharedPointer, D: Describe<Of = P::Target>>(
    pointer: Exclusive<'_>,
) -> Option<Raw> {
    // SAFETY: it is a `P`.
    let target = P::get_mut(unsafe { pointer.cast() })?;
    Some(D::split(target.into()))
}

unsafe fn wrap<P: SharedPointer, D: Describe<Of = P::Target>>(
    content: Assignable,
    out: Uninit<'_>,
) {
    let pointer = P::from_box(boxed::<D>(content));
    // SAFETY: `out` is for a `P`.
    unsafe { out.write(pointer) }
}

unsafe fn upgrade<P, D: Describe, Strong, F>(weak: Shared<'_>) -> Option<(Raw, Any<'static>)>
where
    Strong: Deref<Target = D::Of> + 'static,
    F: Stateless + Fn(&P) -> Option<Strong>,
{
    // SAFETY: the builder checked `F`.
    let upgrade = unsafe { recall::<F>() };
    // SAFETY: the pointer is a `P`.
    let strong = upgrade(unsafe { weak.cast() })?;
    let target = D::split(Strong::deref(&strong).into());
    Some((target, Any::described::<Foreign<Strong>>(strong)))
}

/// A copy of a value that may be unsized.
pub fn clone_boxed<D: Describe>(value: &D::Of) -> Result<Box<D::Of>, Refusal> {
    let copy = Any::of_ref::<D>(value).copy_content()?;
    let copy = Assignable::new(copy, D::DESC.owned()).map_err(|_| Refusal::NoClone(D::DESC))?;
    Ok(boxed::<D>(copy))
}

impl<T: ?Sized + 'static> Builder<&'static T> {
    /// A shared reference, of the kind `Pointer`.
    pub(crate) const fn reference<D: Describe<Of = T>>() -> Self {
        let table = &const { bare_pointer::<D>(Edge::Shared) };
        let flags = TypeFlags::COPY.with(TypeFlags::INHERITS_THREADS);
        Self::new().shaped(Kind::Pointer, Shape::Pointer(table), flags)
    }
}

// SAFETY: either descriptor was built for this type.
unsafe impl<T: ?Sized + GoType> GoType for &'static T {
    const __TYPE_DESC: &'static Desc = match T::__STATIC_REF {
        Some(text_or_slice) => text_or_slice,
        None => &const { Builder::reference::<Own<T>>().finish() },
    };

    crate::base::proofs::prove!();

    fn __seek<F: Finder<Self>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        T::__seek_behind(probe, finder)
    }
}
