//! Go's `_type`: what is known of a type at compile time.

use core::any::{TypeId, type_name};
use core::mem::needs_drop;

use super::*;
use crate::base::kind::Kind;
use crate::base::{flags, getters};
use crate::kernel::tricks::cold_path;

/// A descriptor behind a function, which lets a type contain itself.
pub type Lazy = fn() -> &'static Desc;

flags! {
    /// Facts about a type. One that is not set may still be true.
    TypeFlags(u32) {
        /// It is `Copy`.
        COPY = 0;
        /// It is `Send`.
        SEND = 1;
        /// It is `Sync`.
        SYNC = 2;
        /// It is `Send` or `Sync` as its parts allow.
        INHERITS_THREADS = 3;
        /// Its zero value is all zero bytes.
        ZEROED = 4;
        /// It is an integer that must not be 0. Always set if true.
        NONZERO = 5;
        /// The size and the alignment do not describe a value, so none is ever owned, moved or
        /// built. Always set if true.
        UNSIZED = 6;
        /// Its values hold borrows that are not `'static`. They are never addressable, cloned, built
        /// or downcast: safety rule 3. Always set if true.
        HOLDS_BORROW = 7;
        /// It is from `#[derive(GoType)]`, or is described as if it were. It may have methods, and
        /// its hooks may be a user's code.
        DERIVED = 8;
        /// It is `Any`, `SyncAny` or `Iface`: a value starts with an `Any`, and has no other part to
        /// drop.
        INTERFACE_VALUE = 9;
        /// It is opaque, is `Sync` and holds no cell.
        INERT = 10;
        /// It is `Result<T, E>`.
        RESULT = 11;
        /// It is transparent, and may not be built from its field. Always set if true.
        SEALED = 12;
        /// Every byte of a value belongs to an integer, a `bool` or a `char` that reflection shows.
        PLAIN = 13;
        /// It is the type that `basic` gives for its kind.
        BASIC = 14;
        /// It is transparent, and does not implement `Drop` itself, though its field may.
        NO_OWN_DROP = 15;
        /// It is opaque only because it is not known to be a `GoType`.
        UNDERIVED = 24;
    }
}

impl TypeFlags {
    /// `Send` and `Sync`.
    pub const THREAD_SAFE: Self = Self::SEND.with(Self::SYNC);
    /// With either of these, no value of the type is ever made or stored.
    pub const UNSTORABLE: Self = Self::UNSIZED.with(Self::HOLDS_BORROW);
}

/// A type's descriptor.
///
/// Invariants: (1) every field is true of one Rust type; (2) the kind of a number, a `bool` or a
/// `char` gives its layout; (3) `id` is that type's, unless it `HOLDS_BORROW` or is synthetic: then
/// it is the id of a type that no user can name.
#[derive(Clone, Copy)]
pub struct Desc {
    pub(in crate::kernel) id: TypeId,
    pub(in crate::kernel) size: usize,
    pub(in crate::kernel) flags: TypeFlags,
    pub(in crate::kernel) align_log2: u8,
    pub(in crate::kernel) kind: Kind,
    /// The name and the fields. For a transparent type, those of the type that it wraps.
    pub(in crate::kernel) record: Record,
    pub(in crate::kernel) shape: Shape,
    pub(in crate::kernel) drop: Option<DropFn>,
    pub(in crate::kernel) hooks: Hooks,
    /// The compiler's name for the type, where the record's is not the whole of it.
    pub(in crate::kernel) spelling: Option<fn() -> &'static str>,
    pub(in crate::kernel) extra: Option<&'static Extra>,
}

/// What a kind adds to a descriptor.
#[derive(Clone, Copy)]
pub enum Shape {
    Plain,
    Text(Text),
    Variants(&'static Variants),
    List(&'static ListOps),
    Map(&'static MapOps),
    Option(&'static OptionOps),
    Pointer(&'static PointerOps),
    Cell(&'static CellOps),
    Func(&'static FuncOps),
    Chan(&'static ChanOps),
    Interface(&'static InterfaceOps),
    Object(&'static ObjectOps),
    /// The synthetic type `&mut T`. No value has this descriptor.
    Reference(&'static Desc),
    /// The synthetic type of a method, with its receiver if that is given. No value has this
    /// descriptor.
    Method(&'static (&'static MethodDesc, Option<&'static Desc>)),
}

/// The types of kind `String`: `String`, `str`, `&'static str` and `Cow<str>`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    String,
    Str,
    Static,
    Cow,
}

/// What few types have. It is inert until an `unsafe` function puts it in a descriptor.
#[derive(Clone, Copy)]
pub struct Extra {
    /// A transparent type's own record, and its field's type.
    pub(crate) wraps: Option<(Record, &'static Desc)>,
    pub(crate) type_args: &'static [Lazy],
    /// The methods of a generic type, which the linker cannot gather.
    pub(crate) methods: Option<BlockSearch>,
    /// It is a proxy, whose methods of one name and signature do not tie.
    pub(crate) is_proxy: bool,
    /// An iterator's `next`.
    pub(crate) next: Option<NextFn>,
    /// Each adds one trait of a generic type, if the instance has it.
    pub(crate) infer: &'static [fn(&mut Inferred)],
    pub(crate) debug: Option<FormatFn>,
    pub(crate) serde: SerdeHooks,
    pub(crate) unsized_ops: Option<&'static UnsizedOps>,
}

impl Extra {
    /// Nothing at all.
    pub const NONE: Self = Self {
        wraps: None,
        type_args: &[],
        methods: None,
        is_proxy: false,
        next: None,
        infer: &[],
        debug: None,
        serde: SerdeHooks(None, None),
        unsized_ops: None,
    };
}

/// Gives an id to a descriptor that is of no Rust type.
struct Nameless<const N: u8>;

/// The content of a nil `Any`.
pub static NIL: Desc = Desc::marker::<0>(Kind::Invalid, packed_names!("nil"));
/// The content of an `Any` that was made from a `Value` which may not be passed on.
pub static REFUSED: Desc = Desc {
    flags: TypeFlags::UNSTORABLE,
    ..Desc::marker::<1>(Kind::Opaque, packed_names!("<unexported>"))
};
/// The descriptor in a `Value` that is a bound method.
pub static BOUND: Desc = Desc::marker::<2>(Kind::Func, packed_names!("<method>"));

impl Desc {
    getters!(id: TypeId, size: usize, kind: Kind, shape: Shape, spelling: Option<fn() -> &'static str>);

    /// A type of which only the name is known.
    pub(crate) const fn unknown<T: ?Sized + 'static>() -> Self {
        Self {
            id: TypeId::of::<T>(),
            size: 0,
            flags: TypeFlags::UNSIZED,
            align_log2: 0,
            kind: Kind::Opaque,
            record: Record::EMPTY,
            shape: Shape::Plain,
            drop: None,
            hooks: Hooks::NONE,
            spelling: Some(type_name::<T>),
            extra: None,
        }
    }

    /// A type of which only the layout, the destructor and the name are known.
    pub(crate) const fn opaque<T: 'static>() -> Self {
        let drop: unsafe fn(*mut T) = core::ptr::drop_in_place;
        // SAFETY: an `Owned` is passed exactly as a `*mut T` is.
        let drop = unsafe { core::mem::transmute::<unsafe fn(*mut T), DropFn>(drop) };
        Self {
            size: size_of::<T>(),
            flags: TypeFlags::NONE,
            align_log2: align_of::<T>().trailing_zeros() as u8,
            drop: if needs_drop::<T>() { Some(drop) } else { None },
            ..Self::unknown::<T>()
        }
    }

    const fn marker<const N: u8>(kind: Kind, name: &'static PackedNames) -> Self {
        Self {
            kind,
            record: Record::named(name, ""),
            spelling: None,
            ..Self::unknown::<Nameless<N>>()
        }
    }

    /// The type `&mut T` or a method's type. These are made at run time and compared by their parts.
    pub(crate) const fn synthetic(kind: Kind, shape: Shape) -> Self {
        assert!(matches!(shape, Shape::Reference(_) | Shape::Method(_)));
        Self {
            shape,
            size: size_of::<usize>(),
            align_log2: align_of::<usize>().trailing_zeros() as u8,
            ..Self::marker::<3>(kind, packed_names!(""))
        }
    }

    /// Whether any of these flags is set.
    #[inline(always)]
    pub(crate) const fn has(&self, flags: TypeFlags) -> bool {
        self.flags.has(flags)
    }

    #[inline(always)]
    pub(crate) const fn align(&self) -> usize {
        1 << self.align_log2
    }

    #[inline(always)]
    pub(crate) const fn record(&self) -> &Record {
        &self.record
    }

    #[inline(always)]
    pub(crate) fn hooks(&self) -> &Hooks {
        &self.hooks
    }

    #[inline]
    pub(crate) const fn extra(&self) -> &'static Extra {
        match self.extra {
            Some(extra) => extra,
            None => &Extra::NONE,
        }
    }

    /// Whether both describe one Rust type. All synthetic descriptors count as one.
    #[inline(always)]
    pub(crate) fn same(&self, other: &Self) -> bool {
        if core::ptr::eq(self, other) {
            return true;
        }
        cold_path();
        self.id == other.id
    }

    /// A key for caches. One type may have descriptors at several addresses.
    #[inline(always)]
    pub(crate) fn address(&'static self) -> usize {
        core::ptr::from_ref(self).addr()
    }

    /// The record that holds the type's own name and module.
    pub(crate) fn own_record(&'static self) -> &'static Record {
        self.extra()
            .wraps
            .as_ref()
            .map_or(&self.record, |(own, _)| own)
    }

    /// The type, then its field's type for as long as that is transparent. All have one layout.
    pub(crate) fn layers(&'static self) -> impl Iterator<Item = &'static Desc> {
        core::iter::successors(Some(self), |desc| Some(desc.extra?.wraps.as_ref()?.1))
    }

    /// Go's underlying type.
    #[inline]
    pub(crate) fn underlying(&'static self) -> &'static Desc {
        self.layers().last().unwrap_or(self)
    }

    /// Whether this is a composite with no name of its own, such as `Vec<T>`.
    pub(crate) fn is_unnamed(&'static self) -> bool {
        self.kind != Kind::Opaque && self.own_record().name().text().is_empty()
    }

    /// Whether this is a transparent type around one that has a name. As in Go, the two are then not
    /// assignable to each other.
    pub(crate) fn wraps_named_type(&'static self) -> bool {
        !self.underlying().same(self) && !self.underlying().is_unnamed()
    }

    /// The type that owns such a value: `String` for `str`, and so on; otherwise the type itself.
    #[inline]
    pub(crate) fn owned(&'static self) -> &'static Desc {
        self.extra().unsized_ops.map_or(self, |ops| (ops.owned)())
    }

    /// The table of a `&T` or a `&mut T` inside a result or a view.
    #[inline]
    pub(crate) fn as_borrow(&self) -> Option<&'static PointerOps> {
        match self.shape {
            Shape::Pointer(ops)
                if ops.stable && ops.wrap.is_none() && self.has(TypeFlags::HOLDS_BORROW) =>
            {
                Some(ops)
            }
            _ => None,
        }
    }
}
