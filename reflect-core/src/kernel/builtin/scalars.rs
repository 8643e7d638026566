//! Numbers, `bool`, `char` and text.

use std::borrow::{Borrow, Cow};
use std::num::NonZero;
use std::ptr::NonNull;

use super::{go_type, probed};
use crate::kernel::desc::{
    BASIC, Desc, Extra, NIL, NONZERO, PLAIN, SEND, SYNC, Shape, Text, ZEROED,
};
use crate::kernel::label::text;
use crate::kernel::ops::Unsized;
use crate::kernel::raw::{Raw, entry};
use crate::kernel::traits::{Finder, Own, lazy};
use crate::{Any, GoType, Kind, Operand, Value};

/// Lets a key that is a list of this type be found by a slice.
macro_rules! seek_slice {
    () => {
        fn __seek_slice<K: Borrow<[Self]>, F: Finder<K>>(
            probe: Value<'_>,
            finder: F,
        ) -> Option<F::Output> {
            Some(
                finder.find::<[Self]>(
                    crate::kernel::assign::view_as(probe, <[Self]>::__TYPE_DESC)?
                        .into_ref()
                        .ok()?,
                ),
            )
        }
    };
}

/// Lets a key of this type be found by any text.
macro_rules! seek_str {
    () => {
        fn __seek<F: Finder<Self>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
            Some(
                finder
                    .find::<str>(crate::kernel::assign::view_as(probe, str::__TYPE_DESC)?.text()?),
            )
        }
    };
}

const fn scalar(desc: Desc, kind: Kind, text: &'static [u8]) -> Desc {
    let plain = if kind.is_float() { 0 } else { PLAIN };
    Desc {
        spelling: None,
        ..desc
    }
    .shaped(kind, Shape::Plain)
    .named(text, "")
    .with(plain)
}

macro_rules! scalars {
    ($($ty:ident $kind:ident $($items:ident)?),*) => {$(
        go_type!(static $ty = scalar(probed!($ty), Kind::$kind, text!(stringify!($ty))).with(BASIC | ZEROED), { $($items!();)? });
    )*};
}

macro_rules! integers {
    ($($ty:ident $kind:ident),*) => {$(
        scalars!($ty $kind seek_slice);
        go_type!(static NonZero<$ty> =
            scalar(probed!(NonZero<$ty>), Kind::$kind, text!(concat!("NonZero<", stringify!($ty), ">"))).with(NONZERO));
    )*};
}

scalars!(bool Bool seek_slice, char Char seek_slice, f32 Float32, f64 Float64);
integers!(isize Int, i8 Int8, i16 Int16, i32 Int32, i64 Int64, i128 Int128);
integers!(usize Uint, u8 Uint8, u16 Uint16, u32 Uint32, u64 Uint64, u128 Uint128);

/// The `BASIC` type of the kind with this number.
#[inline(always)]
pub(in crate::kernel) const fn basic(kind: usize) -> &'static Desc {
    macro_rules! table {
        ($($ty:ty),*) => {{
            let mut table = [&NIL; 32];
            $(table[<$ty>::__TYPE_DESC.kind as usize] = <$ty>::__TYPE_DESC;)*
            table
        }};
    }
    static BY_KIND: [&Desc; 32] = table!(
        bool, char, f32, f64, String, isize, i8, i16, i32, i64, i128, usize, u8, u16, u32, u64,
        u128
    );
    BY_KIND[kind % BY_KIND.len()]
}

const fn string(desc: Desc, text: &'static [u8], repr: Text) -> Desc {
    scalar(desc, Kind::String, text).shaped(Kind::String, Shape::Text(repr))
}

go_type!(static String = string(probed!(String), text!("String"), Text::String).with(BASIC), {
    seek_str!();
    seek_slice!();
});
go_type!(static Cow<'static, str> = string(probed!(Cow<'static, str>), text!("Cow<'static, str>"), Text::Cow), {
    seek_str!();
});

/// The descriptor of `&'static str`, whose `GoType` is that of every `&'static T`.
pub(super) static STATIC_STR: Desc =
    string(probed!(&'static str), text!("&'static str"), Text::Static);

static STR: Desc = Desc {
    extra: Some(&Extra {
        dynamic: Some(&Unsized {
            owned: lazy::<Own<String>>,
            join: entry!(|raw, out| out.cast().write(str::__join(raw))),
            // SAFETY: the text stays as it is while the value is borrowed.
            view: |value| {
                value
                    .view()
                    .text()
                    .map(NonNull::from)
                    .map(|text| unsafe { value.frozen(text) })
            },
            to_owned: entry!(|raw| Ok(Any::new(str::__join(raw).as_ref().to_owned()))),
            boxed: entry!(|owned| str::__split(
                Box::leak(owned.into_inner::<String>().into_boxed_str()).into()
            )),
        }),
        ..Extra::NONE
    }),
    ..string(Desc::unknown::<str>(), text!("str"), Text::Str).with(SEND | SYNC)
};

impl Operand for str {}

/// Splits and joins pointers to a type that is bytes inside.
macro_rules! byte_pointers {
    () => {
        #[inline(always)]
        fn __split(ptr: NonNull<Self>) -> Raw {
            Raw {
                ptr: ptr.cast(),
                len: (ptr.as_ptr() as *mut [u8]).len(),
            }
        }

        #[inline(always)]
        fn __join(raw: Raw) -> NonNull<Self> {
            // SAFETY: the address is not null.
            unsafe { NonNull::new_unchecked(raw.to_slice::<u8>().as_ptr() as *mut Self) }
        }
    };
}
pub(super) use byte_pointers;

go_type!(unsized [] str = &STR, {
    byte_pointers!();

    const __STATIC_REF: Option<&'static Desc> = Some(&STATIC_STR);

    fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        Some(finder.find::<str>(crate::kernel::assign::view_as(probe, str::__TYPE_DESC)?.text()?))
    }
});
