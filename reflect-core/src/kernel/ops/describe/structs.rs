//! The fields of tuples, ranges, `PhantomData` and the standard library's newtypes.

use core::cmp::Reverse;
use core::marker::PhantomData;
use core::mem::offset_of;
use core::num::{Saturating, Wrapping};
use core::ops::{Range, RangeFrom, RangeFull, RangeTo, RangeToInclusive};

use super::macros::record;
use super::*;
use crate::base::kind::{Kind, Style};

const COPY_AND_ZERO: TypeFlags = TypeFlags::COPY.with(TypeFlags::ZEROED);
const TUPLE_NAMES: &PackedNames = packed_names!(
    "", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"
);

/// A type that is nothing but public fields. It has those `$shared` flags that all of them have.
macro_rules! fields {
    (
        [$($part:ident)*] $ty:ty, $kind:ident $style:ident $package:literal, $names:expr, $shared:expr;
        $($index:tt $field:tt: $field_part:ident),*
    ) => {
        impl<$($part: Describe<Of: Sized>),*> Composite<parts!($($part),*)> for $ty {
            const BUILDER: Builder<Self> = {
                let mut this = Builder::new();
                this.0.record = record!($names, $package, $style;
                    $($index: $field_part::DESC, offset_of!(Self, $field)),*);
                let flags = $shared$(.only($part::DESC.flags))*
                    .with(this.0.record.plainness(size_of::<Self>()))
                    .with(TypeFlags::INHERITS_THREADS);
                this.shaped(Kind::$kind, Shape::Plain, flags)
            };
        }
    };
}

macro_rules! tuple {
    ($($part:ident $index:tt)*) => {
        fields!([$($part)*] ($($part::Of,)*), Tuple Tuple "", TUPLE_NAMES, COPY_AND_ZERO;
            $($index $index: $part),*);
    };
}
each_prefix!(tuple [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

macro_rules! range {
    ($name:ident { $($index:tt $field:ident),* }) => {
        fields!([D] $name<D::Of>, Struct Named "std::ops",
            packed_names!(stringify!($name) $(, stringify!($field))*), TypeFlags::ZEROED;
            $($index $field: D),*);
    };
}
range!(Range { 0 start, 1 end });
range!(RangeFrom { 0 start });
range!(RangeTo { 0 end });
range!(RangeToInclusive { 0 end });
fields!([] RangeFull, Struct Unit "std::ops", packed_names!("RangeFull"), COPY_AND_ZERO;);

impl<T: ?Sized + 'static> Composite<()> for PhantomData<T> {
    const BUILDER: Builder<Self> = {
        let mut this = Builder::new();
        this.0.record = record!(packed_names!("PhantomData"), "std::marker", Unit;);
        let flags = COPY_AND_ZERO.with(TypeFlags::PLAIN);
        this.shaped(Kind::Struct, Shape::Plain, flags)
    };
}

/// Each is described as the derive describes `#[go(transparent)] struct Name<T>(pub T)`.
macro_rules! newtype {
    ($name:ident, $package:literal) => {
        impl<T: 'static> Builder<$name<T>> {
            pub(crate) const fn newtype<D: Describe<Of = T>>() -> Self {
                const OWN: Record = record!(packed_names!(stringify!($name)), $package, Tuple;);
                let shared = COPY_AND_ZERO
                    .with(TypeFlags::THREAD_SAFE)
                    .with(TypeFlags::INHERITS_THREADS);
                let flags = D::DESC.flags.only(shared).with(TypeFlags::NO_OWN_DROP);
                // SAFETY: the type adds nothing to its field. It takes the field's shape, so
                // `INHERITS_THREADS` gives the same answer for both.
                let this = unsafe { Self::derived(OWN, Hooks::NONE, flags) };
                // SAFETY: the one field is public.
                let mut this = unsafe { this.transparent(D::DESC, offset_of!($name<T>, 0)) };
                this.0.extra =
                    Some(&const { Extra::NONE.wraps(OWN, D::DESC).generic(&[lazy::<D>], None) });
                this.spelled()
            }
        }
    };
}
newtype!(Wrapping, "std::num");
newtype!(Saturating, "std::num");
newtype!(Reverse, "std::cmp");
