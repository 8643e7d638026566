//! The types whose kind alone gives their layout.

use super::{Desc, GoType, NIL};
use crate::base::kind::Kind;
use crate::base::prelude::*;

/// The representation of every type of one kind.
///
/// # Safety
/// Every type of kind `KIND` has the layout of this one, and the same valid values, but that a
/// `NONZERO` type lacks `ZERO`.
pub unsafe trait Scalar: Copy + PartialEq + 'static {
    const KIND: Kind;
    const ZERO: Self;
}

macro_rules! scalars {
    ($zero:expr; $($ty:ty = $kind:ident),*) => {$(
        // SAFETY: by invariant (2) of `Desc`.
        unsafe impl Scalar for $ty {
            const KIND: Kind = Kind::$kind;
            const ZERO: Self = $zero;
        }
    )*};
}

scalars!(false; bool = Bool);
scalars!('\0'; char = Char);
scalars!(0; isize = Int, i8 = Int8, i16 = Int16, i32 = Int32, i64 = Int64, i128 = Int128);
scalars!(0; usize = Uint, u8 = Uint8, u16 = Uint16, u32 = Uint32, u64 = Uint64, u128 = Uint128);
scalars!(0.0; f32 = Float32, f64 = Float64);
scalars!([0.0; 2]; [f32; 2] = Complex64, [f64; 2] = Complex128);

/// The `BASIC` type of this kind, or else `NIL`. No other type has that flag.
#[inline(always)]
pub const fn basic(kind: Kind) -> &'static Desc {
    macro_rules! by_kind {
        ($($ty:ty),*) => {{
            let mut table = [&NIL; 64];
            $(table[<$ty>::__TYPE_DESC.kind as usize] = <$ty>::__TYPE_DESC;)*
            table
        }};
    }
    static BY_KIND: [&Desc; 64] = by_kind!(
        bool, char, f32, f64, String, isize, i8, i16, i32, i64, i128, usize, u8, u16, u32, u64,
        u128
    );
    BY_KIND[kind as usize]
}
