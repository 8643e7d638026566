//! Numbers, `bool` and `char`.

use core::num::NonZero;

use crate::impls::keys::seek;
use crate::impls::prelude::*;

macro_rules! scalars {
    ($($ty:ident),*) => {$(
        declare!(static $ty = probed!($ty).named(packed_names!(stringify!($ty)), "").primitive(), {
            seek!(lists of this type);
        });
    )*};
}

macro_rules! integers {
    ($($ty:ident),*) => {$(
        scalars!($ty);
        declare!(static NonZero<$ty> = {
            let name = packed_names!(concat!("NonZero<", stringify!($ty), ">"));
            probed!(NonZero<$ty>).named(name, "").primitive()
        });
    )*};
}

scalars!(bool, char);
integers!(isize, i8, i16, i32, i64, i128);
integers!(usize, u8, u16, u32, u64, u128);

// A list of floats is no key, since they have no `Hash` or `Ord`.
declare!(static f32 = probed!(f32).named(packed_names!("f32"), "").primitive());
declare!(static f64 = probed!(f64).named(packed_names!("f64"), "").primitive());
