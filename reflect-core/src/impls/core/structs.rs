//! Tuples, ranges, `PhantomData` and the newtypes. The kernel lays out their fields.

use core::cmp::Reverse;
use core::marker::PhantomData;
use core::num::{Saturating, Wrapping};
use core::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

use crate::impls::prelude::*;
use crate::kernel::ops::describe::{copy_range, each_prefix};

macro_rules! tuple {
    ($($part:ident $index:tt)*) => {
        container!([$($part),*] ($($part,)*), parts($($part),*));
    };
}
each_prefix!(tuple [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

container!([T] Range<T>, parts(T));
container!([T] RangeFrom<T>, parts(T));
container!([T] RangeTo<T>, parts(T));
container!([T] RangeToInclusive<T>, parts(T));
declare!([] RangeFull, parts());
declare!([T: ?Sized + 'static] PhantomData<T>, parts());

composite!([T] RangeInclusive<T>, T as D => {
    Builder::inclusive_range::<D>()
        .generic_named(packed_names!("RangeInclusive"), "std::ops")
        // Only a range with `Copy` ends can be iterated, and so be exhausted.
        .clone_by(|range| match copy_range::<D>(range) {
            Some(copy) => Ok(copy),
            None => Ok(clone_value::<D>(range.start())?..=clone_value::<D>(range.end())?),
        })
});

macro_rules! newtypes {
    ($($name:ident),*) => {$(
        composite!([T] $name<T>, T as D => {
            Builder::<Self>::newtype::<D>().clone_by(|outer| clone_value::<D>(&outer.0).map($name))
        });
    )*};
}
newtypes!(Wrapping, Saturating, Reverse);
