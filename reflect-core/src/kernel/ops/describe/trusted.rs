//! What the kernel takes on trust about the types of other libraries, since no bound can prove it.

use alloc::borrow::Cow;
use alloc::collections::{BTreeMap, BTreeSet, LinkedList, VecDeque};
use alloc::rc;
use alloc::sync::{self, Arc};
use core::cell::{Cell, RefCell};
use core::num::NonZero;
use core::{pin::Pin, sync::atomic};

use super::*;
use crate::base::flags;
use crate::base::kind::Kind;

flags! {
    /// What is true of a trusted type, beside the contract of [`Trusted`].
    Facts(u8) {
        /// It is `Send` or `Sync` as its parts allow, by the rules of `Desc::threads`.
        INHERITS_THREADS = 0;
        /// It is a cell that any number of threads may open at once.
        SYNCHRONISED = 1;
        /// It is a pointer whose target stays where it is when the pointer moves.
        STABLE = 2;
    }
}

/// A library's container, pointer or cell, which may be opened behind an unexported field.
///
/// # Safety
/// `FACTS` are true. Unless the type is a cell or a weak pointer, its `&self` methods touch no cell
/// and run no code but that of its keys and its hasher. A cell's guards point to the content, so
/// moving one leaves the content in place.
pub unsafe trait Trusted: 'static {
    const FACTS: Facts;
    const FLAGS: TypeFlags =
        TypeFlags::INHERITS_THREADS.when(Self::FACTS.has(Facts::INHERITS_THREADS));
    /// The hasher of a map or a set, or else `()`.
    type Hasher: 'static;
}

macro_rules! trusted {
    ($facts:expr; $($(#[$condition:meta])? [$($generics:tt)*] $ty:ty $(: $hasher:ty)?;)*) => {$(
        $(#[$condition])?
        // SAFETY: each of these types documents what the trait asks.
        unsafe impl<$($generics)*> Trusted for $ty where Self: 'static {
            const FACTS: Facts = $facts;
            #[allow(unused_parens)]
            type Hasher = ($($hasher)?);
        }
    )*};
}

trusted! { Facts::INHERITS_THREADS;
    [T] Vec<T>;
    [T] VecDeque<T>;
    [T] LinkedList<T>;
    [T] alloc::collections::BinaryHeap<T>;
    [T] BTreeSet<T>;
    [K, V] BTreeMap<K, V>;
    [T] sync::Weak<T>;
    #[cfg(feature = "arrayvec")] [T, const N: usize] arrayvec::ArrayVec<T, N>;
    [B: ?Sized + ToOwned] Cow<'static, B>;
}

trusted! { Facts::NONE;
    #[cfg(feature = "std")] [T, H: 'static] std::collections::HashSet<T, H>: H;
    #[cfg(feature = "std")] [K, V, H: 'static] std::collections::HashMap<K, V, H>: H;
    [T] rc::Weak<T>;
    [T] Cell<T>;
    [T] RefCell<T>;
    [T] core::cell::OnceCell<T>;
    #[cfg(feature = "hashbrown")] [T, H: 'static] hashbrown::HashSet<T, H>: H;
    #[cfg(feature = "hashbrown")] [K, V, H: 'static] hashbrown::HashMap<K, V, H>: H;
    #[cfg(feature = "serde_json")] [] serde_json::Map<String, serde_json::Value>;
    #[cfg(feature = "bytes")] [] bytes::Bytes;
    #[cfg(feature = "bytes")] [] bytes::BytesMut;
    #[cfg(feature = "indexmap")] [T, H: 'static] indexmap::IndexSet<T, H>: H;
    #[cfg(feature = "indexmap")] [K, V, H: 'static] indexmap::IndexMap<K, V, H>: H;
    #[cfg(feature = "smallvec")] [A: smallvec::Array] smallvec::SmallVec<A>;
}

trusted!(Facts::STABLE; [T: ?Sized] rc::Rc<T>;);
trusted! { Facts::STABLE.with(Facts::INHERITS_THREADS);
    [T: ?Sized] Arc<T>;
    [T: ?Sized] Pin<Box<T>>;
}

trusted! { Facts::SYNCHRONISED.with(Facts::INHERITS_THREADS);
    #[cfg(feature = "std")] [T] std::sync::Mutex<T>;
    #[cfg(feature = "std")] [T] std::sync::RwLock<T>;
    #[cfg(feature = "std")] [T] std::sync::OnceLock<T>;
    #[cfg(feature = "parking_lot")] [T] parking_lot::Mutex<T>;
    #[cfg(feature = "parking_lot")] [T] parking_lot::FairMutex<T>;
    #[cfg(feature = "parking_lot")] [T] parking_lot::RwLock<T>;
    #[cfg(feature = "tokio")] [T] tokio::sync::Mutex<T>;
    #[cfg(feature = "tokio")] [T] tokio::sync::RwLock<T>;
}

macro_rules! atomics {
    ($($width:literal: $($atomic:ident)*;)*) => {
        trusted! { Facts::SYNCHRONISED.with(Facts::INHERITS_THREADS);
            $($(#[cfg(target_has_atomic = $width)] [] atomic::$atomic;)*)*
        }
    };
}
atomics! {
    "8": AtomicBool AtomicI8 AtomicU8;
    "16": AtomicI16 AtomicU16;
    "32": AtomicI32 AtomicU32;
    "64": AtomicI64 AtomicU64;
    "ptr": AtomicIsize AtomicUsize;
}

/// A type whose kind and shape give its layout.
///
/// # Safety
/// All three constants are true of it.
pub unsafe trait Primitive {
    const KIND: Kind;
    const SHAPE: Shape;
    const FLAGS: TypeFlags;
}

macro_rules! primitive {
    ($ty:ty, $kind:expr, $shape:expr, $($flag:ident)*) => {
        // SAFETY: each use pairs a type with its own kind, or with that of its representation.
        unsafe impl Primitive for $ty {
            const KIND: Kind = $kind;
            const SHAPE: Shape = $shape;
            const FLAGS: TypeFlags = TypeFlags::NONE$(.with(TypeFlags::$flag))*;
        }
    };
    ($ty:ty as $representation:ty, $($flag:ident)*) => {
        primitive!($ty, <$representation as Scalar>::KIND, Shape::Plain, $($flag)*);
    };
}

macro_rules! integers {
    ($($ty:ident)*) => {$(
        primitive!($ty as $ty, BASIC ZEROED PLAIN);
        primitive!(NonZero<$ty> as $ty, NONZERO PLAIN);
    )*};
}

integers!(isize i8 i16 i32 i64 i128 usize u8 u16 u32 u64 u128);
primitive!(bool as bool, BASIC ZEROED PLAIN);
primitive!(char as char, BASIC ZEROED PLAIN);
primitive!(f32 as f32, BASIC ZEROED);
primitive!(f64 as f64, BASIC ZEROED);
// `Complex` is `repr(C)`: its real part, then its imaginary part.
#[cfg(feature = "num-complex")]
primitive!(num_complex::Complex<f32> as [f32; 2], ZEROED);
#[cfg(feature = "num-complex")]
primitive!(num_complex::Complex<f64> as [f64; 2], ZEROED);
primitive!(String, Kind::String, Shape::Text(Text::String), BASIC);
primitive!(str, Kind::String, Shape::Text(Text::Str), SEND SYNC);
primitive!(&'static str, Kind::String, Shape::Text(Text::Static),);
primitive!(Cow<'static, str>, Kind::String, Shape::Text(Text::Cow),);
