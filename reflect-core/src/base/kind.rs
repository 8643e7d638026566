//! The kinds of type.

use core::fmt;

/// What sort of type a [`Type`](crate::Type) is, which decides the operations that its values have.
///
/// ```
/// use gotype::{Kind, Type};
///
/// assert_eq!(Type::of::<Vec<u8>>().kind(), Kind::Slice);
/// assert!(Type::of::<u16>().kind().is_uint());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Kind {
    /// The content of a nil [`Any`](crate::Any).
    Invalid,
    /// `bool`.
    Bool,
    /// `isize`.
    Int,
    /// `i8`.
    Int8,
    /// `i16`.
    Int16,
    /// `i32`.
    Int32,
    /// `i64`.
    Int64,
    /// `i128`.
    Int128,
    /// `usize`.
    Uint,
    /// `u8`.
    Uint8,
    /// `u16`.
    Uint16,
    /// `u32`.
    Uint32,
    /// `u64`.
    Uint64,
    /// `u128`.
    Uint128,
    /// `f32`.
    Float32,
    /// `f64`.
    Float64,
    /// `Complex<f32>`, with the feature `num-complex`.
    Complex64,
    /// `Complex<f64>`, with the feature `num-complex`.
    Complex128,
    /// `char`.
    Char,
    /// `String`, `str`, `&'static str` and `Cow<'static, str>`.
    String,
    /// `[T; N]`.
    Array,
    /// `Vec<T>`, `[T]`, `&'static [T]`, `VecDeque<T>` and any [`Sequence`](crate::container::Sequence).
    Slice,
    /// `HashMap`, `BTreeMap` and any [`Map`](crate::container::Map).
    Map,
    /// `HashSet`, `BTreeSet` and any [`Set`](crate::container::Set).
    Set,
    /// Structs, ranges and `PhantomData`.
    Struct,
    /// Tuples, `()` included.
    Tuple,
    /// Enums, `Result` included.
    Enum,
    /// `Option<T>`; `None` is nil.
    Option,
    /// `&mut T`, `Box`, `Rc`, `Arc`, `Weak`, `Cow`, `Pin<Box<T>>` and `&'static T`.
    #[doc(alias = "Ptr")]
    Pointer,
    /// `Cell`, `RefCell`, `Mutex`, `RwLock` and the atomics.
    Cell,
    /// Function pointers, boxed closures and bound methods.
    Func,
    /// The ends of a `std::sync::mpsc` channel.
    Chan,
    /// [`Any`](crate::Any), [`SyncAny`](crate::SyncAny) and [`Iface`](crate::Iface).
    Interface,
    /// A type whose insides are not shown.
    Opaque,
}

impl Kind {
    /// Whether this is a signed integer kind, which [`Value::int`](crate::Value::int) reads.
    #[doc(alias = "CanInt")]
    #[inline]
    pub const fn is_int(self) -> bool {
        matches!(
            self,
            Self::Int | Self::Int8 | Self::Int16 | Self::Int32 | Self::Int64 | Self::Int128
        )
    }

    /// Whether this is an unsigned integer kind, which [`Value::uint`](crate::Value::uint) reads.
    #[doc(alias = "CanUint")]
    #[inline]
    pub const fn is_uint(self) -> bool {
        matches!(
            self,
            Self::Uint | Self::Uint8 | Self::Uint16 | Self::Uint32 | Self::Uint64 | Self::Uint128
        )
    }

    /// Whether this is a floating-point kind, which [`Value::float`](crate::Value::float) reads.
    #[doc(alias = "CanFloat")]
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::Float32 | Self::Float64)
    }

    /// Whether this is a complex kind, which [`Value::complex`](crate::Value::complex) reads.
    #[doc(alias = "CanComplex")]
    #[inline]
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::Complex64 | Self::Complex128)
    }

    pub(crate) const fn is_integer(self) -> bool {
        self.is_int() || self.is_uint()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// How the fields of a struct or a variant are written.
///
/// ```
/// use gotype::{Style, Type};
///
/// assert_eq!(Type::of::<std::ops::Range<u8>>().style(), Some(Style::Named));
/// assert_eq!(Type::of::<(u8, u8)>().style(), Some(Style::Tuple));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `Point { x: i64 }`.
    Named,
    /// `Point(i64)`.
    Tuple,
    /// `Point`.
    Unit,
}

/// Which way the end of a channel carries values.
///
/// ```
/// let receiver = gotype::Type::of::<std::sync::mpsc::Receiver<u8>>();
/// assert_eq!(receiver.chan_dir(), Some(gotype::ChanDir::Recv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChanDir {
    /// `Sender` and `SyncSender`.
    #[doc(alias = "SendDir")]
    Send,
    /// `Receiver`.
    #[doc(alias = "RecvDir")]
    Recv,
}

/// How a parameter or a receiver is taken.
///
/// ```
/// use gotype::{Passing, prelude::*};
///
/// #[derive(GoType)]
/// struct Log(String);
///
/// #[go_methods]
/// impl Log {
///     pub fn note(&mut self, text: &str) { self.0 += text }
/// }
///
/// let note = Type::of::<Log>().pointer_to().method_by_name("note").unwrap();
/// assert_eq!(note.receiver(), Passing::Mut);
/// assert_eq!(note.params().next().unwrap().passing(), Passing::Ref);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Passing {
    /// `T`.
    Value,
    /// `&T`.
    Ref,
    /// `&mut T`.
    Mut,
    /// `Option<&T>`, which takes a `T`, an `Option` of one, or nil.
    OptionalRef,
}
