//! Pointers: owning, shared, weak and borrowed.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::pin::Pin;
use std::ptr::NonNull;
use std::{rc, sync};

use super::{composite, go_type};
use crate::kernel::assign::prepare;
use crate::kernel::bits::{Bits, EXCLUSIVE, POINTER, Step};
use crate::kernel::construct::{boxed, take};
use crate::kernel::desc::{COPY, Desc, HOLDER, INHERITS, Shape};
use crate::kernel::hooks::{CloneFn, Probe};
use crate::kernel::ops::{PointerOps, Target, Wrap};
use crate::kernel::raw::{Ptr, Raw, entry};
use crate::kernel::record::Record;
use crate::kernel::traits::{Describe, Finder, Own, lazy};
use crate::{Any, GoType, Kind, Result, Type, Value};

/// Follows a `Box`, a reference or a `Pin` of one, which are bare pointers.
///
/// # Safety
/// `ptr` points to one, of a `D::Of`.
unsafe fn load<D: Describe>(ptr: Ptr) -> Raw {
    // SAFETY: by the caller's promise.
    D::split(unsafe { ptr.cast().read() })
}

const fn direct<D: Describe>(
    step: Step,
    target: unsafe fn(Ptr) -> Raw,
    wrap: Option<Wrap>,
) -> PointerOps {
    PointerOps {
        elem: lazy::<D>,
        step,
        stable: true,
        target: Target::Direct(target),
        get_mut: None,
        wrap,
    }
}

const fn pointer<P: 'static>(ops: &'static PointerOps, clone: Option<CloneFn>) -> Desc {
    composite::<P>(Kind::Pointer, Shape::Pointer(ops), clone, None)
}

/// A prepared copy of a pointee, in its owned form.
fn owned_copy<T: ?Sized + GoType>(pointee: &T) -> Result<Any<'static>> {
    prepare(Any::from(pointee), Type::of::<T>().owned().desc())
}

macro_rules! seek_behind {
    () => {
        fn __seek<F: Finder<Self>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
            T::__seek_behind(probe, finder)
        }
    };
}

go_type!([T: ?Sized + GoType] Box<T> = &pointer::<Self>(
    &const { direct::<Own<T>>(Step::Owned, load::<Own<T>>, Some(entry!(|content, out| out.cast().write(boxed::<T>(content))))) },
    Some(entry!(|this: &Self, out| owned_copy::<T>(this).map(|copy| out.cast().write(boxed::<T>(copy))))),
).with(INHERITS), { seek_behind!(); });

// Nothing behind `Pin` is addressable: safety rule 5.
go_type!([T: ?Sized + GoType] Pin<Box<T>> = &pointer::<Self>(
    &const {
        let wrap: Wrap = entry!(|content, out| out.cast().write(Box::into_pin(boxed::<T>(content))));
        direct::<Own<T>>(Step::Shared, load::<Own<T>>, Some(wrap))
    },
    Some(entry!(|this: &Self, out| owned_copy::<T>(this).map(|copy| out.cast().write(Box::into_pin(boxed::<T>(copy)))))),
).with(INHERITS));

macro_rules! counted {
    ($($module:ident $strong:ident $traits:expr;)*) => {$(
        go_type!([T: ?Sized + GoType] $module::$strong<T> = &pointer::<Self>(
            &const {
                let ops = direct::<Own<T>>(
                    Step::Shared,
                    entry!(|this: &Self| T::__split(NonNull::new_unchecked(Self::as_ptr(this).cast_mut()))),
                    Some(entry!(|content, out| out.cast().write(Self::from(boxed::<T>(content))))),
                );
                PointerOps { get_mut: Some(entry!(|this: &mut Self| Some(T::__split(Self::get_mut(this)?.into())))), ..ops }
            },
            Probe::<Self>::CLONE,
        ).with($traits), { seek_behind!(); });

        go_type!([T: GoType] $module::Weak<T> = &{
            let ops = &const {
                let target = Target::Weak(entry!(|this: &Self| {
                    let strong = this.upgrade()?;
                    Some((T::__split(NonNull::new_unchecked($module::$strong::as_ptr(&strong).cast_mut())), Any::opaque(strong)))
                }));
                PointerOps { elem: lazy::<Own<T>>, step: Step::Shared, stable: false, target, get_mut: None, wrap: None }
            };
            composite::<Self>(Kind::Pointer, Shape::Pointer(ops), Probe::<Self>::CLONE, Probe::<Self>::DEFAULT).with($traits)
        });
    )*};
}
counted! { rc Rc 0; sync Arc INHERITS; }

go_type!(unsized [T: ?Sized + GoType] &'static T = match T::__STATIC_REF {
    Some(special) => special,
    None => &const { pointer::<Self>(&const { direct::<Own<T>>(Step::Shared, load::<Own<T>>, None) }, None).with(COPY | INHERITS) },
}, { seek_behind!(); });

macro_rules! cows {
    ($([$($generics:tt)*] $borrowed:ty;)*) => {$(
        go_type!([$($generics)*] Cow<'static, $borrowed> = &pointer::<Self>(
            &const {
                let target = entry!(|this: &Self| <$borrowed>::__split(NonNull::from(&**this)));
                let wrap: Wrap = entry!(|content, out| out.cast::<Self>().write(Cow::Owned(take::<Own<_>>(content))));
                PointerOps { stable: false, ..direct::<Own<$borrowed>>(Step::Shared, target, Some(wrap)) }
            },
            Probe::<Self>::CLONE,
        ).with(INHERITS));
    )*};
}
cows! { [T: GoType + Clone] T; [T: GoType + Clone] [T]; [] std::path::Path; [] std::ffi::OsStr; }

/// A `&T` in a result.
pub struct RefTo<D>(PhantomData<D>);
/// A `&mut T` in a result.
pub struct MutTo<D>(PhantomData<D>);

macro_rules! references {
    ($($marker:ident $reference:ty, $step:ident, $kind:expr, $flags:expr;)*) => {$(
        // SAFETY: the table is written for a bare pointer, and the descriptor `BORROWS`.
        unsafe impl<D: Describe> Describe for $marker<D> {
            type Of = $reference;
            const DESC: &'static Desc =
                &pointer::<$reference>(&const { direct::<D>(Step::$step, load::<D>, None) }, None).borrowed::<Self>(true);
            const BORROWS: bool = true;
            const KNOWN: bool = D::KNOWN;

            #[inline(always)]
            unsafe fn deliver(value: $reference) -> Any<'static> {
                let raw = D::split(value.into());
                // SAFETY: the flags are those of the reference, whose lifetime the caller restores.
                unsafe {
                    if const { D::DESC.is(HOLDER) } {
                        Value::new(D::DESC, raw, Bits::new($kind, $flags)).lend()
                    } else {
                        Any::pointing(D::DESC, raw, $flags)
                    }
                }
            }
        }
    )*};
}
references! {
    RefTo &'static D::Of, Shared, Kind::Interface, 0;
    MutTo &'static mut D::Of, Owned, Kind::Pointer, POINTER | EXCLUSIVE;
}

/// A `Cow<'_, _>`, an `Any<'_>` or an `Iface<'_, _>` in a result.
pub struct Lent<D>(PhantomData<D>);

// SAFETY: no table of these types lends anything for longer than the value is borrowed. A holder stays one, under
// an id that no user can name.
unsafe impl<D: Describe<Of: Sized>> Describe for Lent<D> {
    type Of = D::Of;
    const DESC: &'static Desc = if D::DESC.is(HOLDER) {
        &const { D::DESC.borrowed::<Self>(true).with(HOLDER) }
    } else {
        &const {
            Desc {
                record: Record::EMPTY,
                spelling: Some(std::any::type_name::<D::Of>),
                ..*D::DESC
            }
            .borrowed::<Self>(true)
        }
    };
    const AS_RESULT: &'static Desc = if D::DESC.is(HOLDER) {
        D::DESC
    } else {
        Self::DESC
    };
    const BORROWS: bool = true;
}
