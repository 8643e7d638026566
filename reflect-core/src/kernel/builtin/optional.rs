//! The types of the optional dependencies.

#![allow(unused_imports, reason = "each feature uses some of them")]

use std::hash::{BuildHasher, Hash};

use super::opaque::opaque;
use super::{go_type, lists, maps, own_extra, probed};
use crate::kernel::desc::{Desc, INERT, INHERITS, SEND, SYNC, Shape, ZEROED};
use crate::kernel::hooks::Hooks;
use crate::kernel::label::text;
use crate::kernel::raw::entry;
use crate::{GoType, Kind};

// `Complex` is `repr(C)`: its real part, then its imaginary part.
#[cfg(feature = "num-complex")]
const _: () = {
    macro_rules! complex {
        ($($part:ident $kind:ident),*) => {$(
            go_type!(static num_complex::Complex<$part> =
                Desc { extra: Some(own_extra!(num_complex::Complex<$part>)), ..probed!(num_complex::Complex<$part>) }
                    .named(text!("Complex"), "num_complex")
                    .shaped(Kind::$kind, Shape::Plain)
                    .with(ZEROED));
        )*};
    }
    complex!(f32 Complex64, f64 Complex128);
};

#[cfg(feature = "indexmap")]
const _: () = {
    use indexmap::{IndexMap, IndexSet};
    go_type!([K: GoType + Hash + Eq, V: GoType, H: BuildHasher + Default + 'static] IndexMap<K, V, H> = &maps::map::<Self, H>());
    go_type!([T: GoType + Hash + Eq, H: BuildHasher + Default + 'static] IndexSet<T, H> = &maps::set::<Self, H>());
};

#[cfg(feature = "smallvec")]
go_type!([A: smallvec::Array<Item: GoType> + 'static] smallvec::SmallVec<A> = &lists::sequence::<Self>());

#[cfg(feature = "bytes")]
const _: () = {
    macro_rules! buffers {
        ($($ty:ident),*) => {$(
            go_type!(static bytes::$ty = {
                let hooks = probed!(bytes::$ty).hooks;
                Desc { hooks, extra: Some(own_extra!(bytes::$ty)), ..lists::sequence::<bytes::$ty>() }.with(SEND | SYNC)
            });
        )*};
    }
    buffers!(Bytes, BytesMut);
};

#[cfg(feature = "uuid")]
opaque! { INERT; uuid::Uuid, "uuid" "Uuid"; }

#[cfg(feature = "chrono")]
opaque! { INERT;
    chrono::NaiveDate, "chrono" "NaiveDate";
    chrono::NaiveTime, "chrono" "NaiveTime";
    // Its `Display` puts a space where its `FromStr` wants a `T`.
    chrono::NaiveDateTime, "chrono" "NaiveDateTime" {
        display: entry!(|raw, f| std::fmt::Debug::fmt(raw.ptr.cast::<chrono::NaiveDateTime>().as_ref(), f))
    };
    chrono::DateTime<chrono::Utc>, "chrono" "DateTime<Utc>";
    chrono::DateTime<chrono::FixedOffset>, "chrono" "DateTime<FixedOffset>";
    chrono::TimeDelta, "chrono" "TimeDelta";
    chrono::Weekday, "chrono" "Weekday";
}

#[cfg(feature = "jiff")]
opaque! { INERT;
    jiff::Timestamp, "jiff" "Timestamp";
    jiff::Zoned, "jiff" "Zoned";
    jiff::SignedDuration, "jiff" "SignedDuration";
    jiff::Span, "jiff" "Span" {
        eq: entry!(|a, b| a.ptr.cast::<jiff::Span>().as_ref().fieldwise() == b.ptr.cast::<jiff::Span>().as_ref().fieldwise())
    };
    jiff::civil::Date, "jiff::civil" "Date";
    jiff::civil::Time, "jiff::civil" "Time";
    jiff::civil::DateTime, "jiff::civil" "DateTime";
}
