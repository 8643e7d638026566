//! Descriptions of generic types, over the descriptions of what they hold.

use core::marker::PhantomData;

use super::*;

/// A list of descriptions, as [`parts!`] writes it.
pub trait Parts: 'static {
    const HOLDS_BORROW: bool = false;
    const KNOWN: bool = true;
}

impl Parts for () {}

impl<D: Describe, Rest: Parts> Parts for (D, Rest) {
    const HOLDS_BORROW: bool = D::HOLDS_BORROW || Rest::HOLDS_BORROW;
    const KNOWN: bool = D::KNOWN && Rest::KNOWN;
}

/// A type that can be described once the types that it holds are, by `P`.
pub trait Composite<P>: 'static {
    const BUILDER: Builder<Self>;
}

/// The description of `T`, whose parts are described by `P`.
pub struct Composed<T: ?Sized, P>(PhantomData<(P, T)>);

// SAFETY: by the invariant of `Builder`. Only the kernel can name a description that holds a
// borrow, so a declaration has none but those in `P`.
unsafe impl<T: Composite<P>, P: Parts> Describe for Composed<T, P> {
    type Of = T;
    const DESC: &'static Desc = &T::BUILDER.finish_as::<Self>();
    const HOLDS_BORROW: bool = P::HOLDS_BORROW;
    const KNOWN: bool = P::KNOWN;
}

/// Lets the wrappers of a signature be written as themselves: `Option<D>` for an `Option<D::Of>`.
macro_rules! shorthands {
    ($($part:ident),+: $short:ty => $of:ty) => {
        // SAFETY: it forwards to a description of the same type.
        unsafe impl<$($part: Describe<Of: Sized>),+> Describe for $short {
            type Of = $of;
            const DESC: &'static Desc = Composed::<$of, parts!($($part),+)>::DESC;
            const HOLDS_BORROW: bool = $($part::HOLDS_BORROW)||+;
            const KNOWN: bool = $($part::KNOWN)&&+;
        }
    };
}
shorthands!(D: Option<D> => Option<D::Of>);
shorthands!(D: Vec<D> => Vec<D::Of>);
shorthands!(T, E: Result<T, E> => Result<T::Of, E::Of>);
shorthands!(A, B: (A, B) => (A::Of, B::Of));
