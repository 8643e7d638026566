//! Descriptions of the borrows that a result may hold: safety rule 3.

use core::marker::PhantomData;

use super::pointers::bare_pointer;
use super::*;
use crate::base::kind::Kind;

/// A `&T`.
pub struct RefTo<D>(PhantomData<D>);

// SAFETY: the table is that of a reference, and the descriptor holds a borrow.
unsafe impl<D: Describe> Describe for RefTo<D> {
    type Of = &'static D::Of;
    const DESC: &'static Desc = &Builder::reference::<D>().finish_as::<Self>();
    const HOLDS_BORROW: bool = true;
    const KNOWN: bool = D::KNOWN;

    #[inline(always)]
    fn deliver(value: Self::Of) -> Any<'static> {
        Any::of_ref::<D>(value)
    }
}

/// A `&mut T`.
pub struct MutTo<D>(PhantomData<D>);

// SAFETY: the table is that of a bare pointer that owns its target, and the descriptor holds a
// borrow.
unsafe impl<D: Describe> Describe for MutTo<D> {
    type Of = &'static mut D::Of;
    const DESC: &'static Desc = &{
        let shape = Shape::Pointer(&const { bare_pointer::<D>(Edge::Owned) });
        let pointer = Builder::<Self::Of>::new().shaped(Kind::Pointer, shape, TypeFlags::NONE);
        pointer.finish_as::<Self>()
    };
    const HOLDS_BORROW: bool = true;
    const KNOWN: bool = D::KNOWN;

    #[inline(always)]
    fn deliver(value: Self::Of) -> Any<'static> {
        Any::of_mut::<D>(value)
    }
}

/// A `Cow<'_, _>`, an `Any<'_>` or an `Iface<'_, _>`; in a view, also a `&str`, a `&[T]`, a marker or
/// an opaque part.
pub struct Lent<D>(PhantomData<D>);

// SAFETY: no table of these types lends anything for longer than the value is borrowed. An interface
// value stays one, under an id that no user can name.
unsafe impl<D: Describe<Of: Sized>> Describe for Lent<D> {
    type Of = D::Of;
    const DESC: &'static Desc = &{
        let mut lent = Builder::<D::Of>(*D::DESC, PhantomData);
        if !D::DESC.has(TypeFlags::INTERFACE_VALUE) && D::DESC.spelling.is_none() {
            lent = lent.generic_named(packed_names!(""), "").spelled();
        }
        lent.finish_as::<Self>()
    };
    const AS_RESULT: &'static Desc = match D::DESC.has(TypeFlags::INTERFACE_VALUE) {
        true => D::DESC,
        false => Self::DESC,
    };
    const HOLDS_BORROW: bool = true;

    fn seek<F: Finder<D::Of>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        D::seek(probe, finder)
    }
}
