//! Go's `reflect.Type`, and the handles that it gives out.

mod field;
mod func;
mod make;
mod make_func;
mod method;
mod param;
mod relations;
mod serde_attributes;
mod spelling;
mod unreflected;
mod variant;

use core::hash::{Hash, Hasher};

pub use field::StructField;
pub use method::{Function, Method};
pub use param::Param;
pub use serde_attributes::SerdeAttribute;
pub(crate) use spelling::shorten;
pub use variant::Variant;

use crate::kernel::model::{Desc, Edge, MethodFlags, Shape, Target, TypeFlags};
use crate::kernel::table::Cache;
use crate::{ChanDir, Described, Kind, Reference, StructTag, value_of};

/// A type, as a handle that is free to copy and quick to compare: Go's `reflect.Type`.
///
/// A question that does not apply to the type's [`Kind`] gives `None`, 0 or an empty iterator. It prints as Rust spells
/// it, and with `{:#}` with full paths.
///
/// ```
/// use gotype::{Kind, Type};
///
/// let ty = Type::of::<Vec<Option<u8>>>();
/// assert_eq!((ty.kind(), ty.to_string().as_str()), (Kind::Slice, "Vec<Option<u8>>"));
/// assert_eq!(ty.elem(), Some(Type::of::<Option<u8>>()));
/// ```
#[derive(Clone, Copy)]
pub struct Type(&'static Desc);

/// The type of `x` for `&x`, and the pointer to it for `&mut x`.
///
/// ```
/// use gotype::{Type, type_of};
///
/// assert_eq!(type_of(&1u8), Type::of::<u8>());
/// assert_eq!(type_of(&mut 1u8), Type::of::<u8>().pointer_to());
/// ```
#[doc(alias = "TypeOf")]
#[inline]
#[must_use]
pub fn type_of<'a>(x: impl Reference<'a>) -> Type {
    value_of(x).ty()
}

impl Type {
    #[inline(always)]
    pub(crate) const fn new(desc: &'static Desc) -> Self {
        Self(desc)
    }

    #[inline(always)]
    pub(crate) const fn desc(self) -> &'static Desc {
        self.0
    }

    /// The type `T`, or for `dyn I` the interface.
    #[doc(alias = "TypeFor")]
    #[inline(always)]
    #[must_use]
    pub const fn of<T: ?Sized + Described>() -> Self {
        Self(T::__DESC)
    }

    /// What sort of type this is.
    #[doc(alias = "Kind")]
    #[inline(always)]
    pub const fn kind(self) -> Kind {
        self.0.kind()
    }

    /// The size of a value in bytes; 0 for `str` and `[T]`.
    #[doc(alias = "Size")]
    #[inline]
    pub const fn size(self) -> usize {
        self.0.size()
    }

    /// The alignment of a value.
    #[doc(alias = "Align")]
    pub fn align(self) -> usize {
        match self.0.shape() {
            Shape::List(ops) if self.owned() != self => (ops.elem)().align(),
            _ => self.0.align(),
        }
    }

    /// The alignment of a field of this type, which in Rust is [`align`](Self::align).
    #[doc(alias = "FieldAlign")]
    pub fn field_align(self) -> usize {
        self.align()
    }

    /// The tag on the type itself.
    pub fn tag(self) -> StructTag<'static> {
        StructTag::compiled(self.0.own_record().name().tag())
    }

    /// The type's doc comment.
    pub fn doc(self) -> &'static str {
        self.0.own_record().name().doc()
    }

    /// The type of the elements of a list, a set or a channel, of a map's values, of a pointer's target, or of the
    /// content of an `Option` or a cell.
    ///
    /// ```
    /// use gotype::Type;
    ///
    /// assert_eq!(Type::of::<Vec<u8>>().elem(), Some(Type::of::<u8>()));
    /// assert_eq!(Type::of::<u8>().elem(), None);
    /// ```
    #[doc(alias = "Elem")]
    #[inline]
    pub fn elem(self) -> Option<Type> {
        Some(Self(match self.0.shape() {
            Shape::List(ops) => (ops.elem)(),
            Shape::Map(ops) => (ops.value)(),
            Shape::Option(ops) => ops
                .elem
                .as_borrow()
                .map_or(ops.elem, |borrow| (borrow.elem)()),
            Shape::Pointer(ops) => (ops.elem)(),
            Shape::Cell(ops) => ops.elem,
            Shape::Chan(ops) => (ops.elem)(),
            Shape::Reference(elem) => elem,
            _ => return None,
        }))
    }

    /// The type of a map's keys or of a set's members.
    ///
    /// ```
    /// use gotype::Type;
    ///
    /// let map = Type::of::<std::collections::BTreeMap<String, u8>>();
    /// assert_eq!((map.key(), map.elem()), (Some(Type::of::<String>()), Some(Type::of::<u8>())));
    /// ```
    #[doc(alias = "Key")]
    pub fn key(self) -> Option<Type> {
        if let Shape::Map(ops) = self.0.shape() {
            Some(Self((ops.key)()))
        } else {
            None
        }
    }

    /// The length of an array.
    #[doc(alias = "Len")]
    #[allow(clippy::len_without_is_empty, reason = "a type is not a collection")]
    pub fn len(self) -> Option<usize> {
        if let Shape::List(ops) = self.0.shape() {
            ops.fixed_len
        } else {
            None
        }
    }

    /// The size of a number in bits.
    #[doc(alias = "Bits")]
    pub fn bits(self) -> Option<usize> {
        let kind = self.kind();
        (kind.is_integer() || kind.is_float() || kind.is_complex()).then_some(self.size() * 8)
    }

    /// The direction of a channel's end.
    #[doc(alias = "ChanDir")]
    pub fn chan_dir(self) -> Option<ChanDir> {
        if let Shape::Chan(ops) = self.0.shape() {
            Some(ops.dir)
        } else {
            None
        }
    }

    /// The type `&mut T`, which also has the `&mut self` methods.
    ///
    /// ```
    /// use gotype::{Type, type_of};
    ///
    /// assert_eq!(Type::of::<u8>().pointer_to(), type_of(&mut 1u8));
    /// ```
    #[doc(alias = "PointerTo", alias = "PtrTo")]
    #[must_use]
    pub fn pointer_to(self) -> Type {
        static POINTERS: Cache<Desc> = Cache::new();
        Self(POINTERS.get_or((self.0.address(), 0), || {
            Desc::synthetic(Kind::Pointer, Shape::Reference(self.0))
        }))
    }

    /// The arguments for a generic type's type parameters. One that is not a `GoType` is opaque.
    pub fn type_args(self) -> impl ExactSizeIterator<Item = Type> {
        let mut arguments = match self.kind() {
            _ if self.0.has(TypeFlags::DERIVED) || self.0.spelling().is_none() => self
                .0
                .extra()
                .type_args
                .iter()
                .map(|argument| argument())
                .collect(),
            _ => self.0.parts(),
        };
        // The parts of a set, a range and a `Bound` name their one type argument more than once.
        if !self.0.has(TypeFlags::DERIVED.with(TypeFlags::RESULT))
            && matches!(self.kind(), Kind::Set | Kind::Struct | Kind::Enum)
        {
            arguments.truncate(1);
        }
        arguments.into_iter().map(Self)
    }

    /// For a `#[go(transparent)]` type, the type that it wraps, through any number of them; otherwise the type itself.
    ///
    /// ```
    /// use gotype::{GoType, Type};
    ///
    /// #[derive(GoType)]
    /// #[go(transparent)]
    /// struct Celsius(pub f64);
    ///
    /// assert_eq!(Type::of::<Celsius>().underlying(), Type::of::<f64>());
    /// ```
    #[inline]
    #[must_use]
    pub fn underlying(self) -> Type {
        Self(self.0.underlying())
    }

    /// The type that owns such a value: `String` for `str`, `Vec<T>` for `[T]`, `PathBuf` for `Path` and `OsString` for
    /// `OsStr`; otherwise the type itself.
    #[inline]
    #[must_use]
    pub fn owned(self) -> Type {
        Self(self.0.owned())
    }

    /// Whether two values of this type can lead to the same content, as `Rc`, `Arc`, `Weak`, `&` and
    /// interfaces can. A cycle always passes through such a type.
    #[inline]
    pub fn may_share(self) -> bool {
        match self.0.shape() {
            Shape::Pointer(ops) => ops.edge == Edge::Shared,
            Shape::List(ops) => ops.frozen || ops.custom,
            Shape::Map(ops) => ops.custom,
            Shape::Option(ops) => ops.elem.as_borrow().is_some(),
            Shape::Interface(_) | Shape::Object(_) => true,
            _ => false,
        }
    }

    /// Whether values of this type hold borrows that need not be `'static`, as those from
    /// [`view_of`](crate::view_of) and a returned `Option<&str>` do. They can only be read.
    pub fn holds_borrow(self) -> bool {
        self.0.has(TypeFlags::HOLDS_BORROW)
    }

    /// Whether this is a pointer that does not keep its target alive, as `Weak` is.
    pub fn is_weak(self) -> bool {
        matches!(self.0.shape(), Shape::Pointer(ops) if matches!(ops.target, Target::Weak(_)))
    }

    /// Whether this is a cell that is nil until it is set, as `OnceLock` is.
    pub fn is_once(self) -> bool {
        matches!(self.0.shape(), Shape::Cell(ops) if ops.is_once)
    }

    /// A key for caches of what is known about this type.
    ///
    /// Two equal `Type`s can know different things: an opaque field shows less of its type than
    /// [`Type::of`] does. Types with one key answer every question alike.
    #[inline]
    pub fn cache_key(self) -> usize {
        self.0.address()
    }

    pub(crate) fn is_synthetic(self) -> bool {
        matches!(self.0.shape(), Shape::Reference(_) | Shape::Method(_))
    }
}

impl PartialEq for Type {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0)
            || self.0.id() == other.0.id() && (!self.is_synthetic() || same_parts(*self, *other))
    }
}

fn same_parts(a: Type, b: Type) -> bool {
    match (a.0.shape(), b.0.shape()) {
        (Shape::Reference(a), Shape::Reference(b)) => Type(a) == Type(b),
        (Shape::Method((a, a_receiver)), Shape::Method((b, b_receiver))) => {
            a.id == b.id
                && a.has(MethodFlags::VARIADIC) == b.has(MethodFlags::VARIADIC)
                && a_receiver.map(Type) == b_receiver.map(Type)
        }
        _ => false,
    }
}

impl Eq for Type {}

impl Hash for Type {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.id().hash(state);
        match self.0.shape() {
            Shape::Reference(elem) => Self(elem).hash(state),
            Shape::Method(method) => method.0.id.hash(state),
            _ => {}
        }
    }
}
