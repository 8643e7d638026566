//! Go's `_type`: what is known of a type at compile time.

use std::any::{TypeId, type_name};

use super::hooks::{DropFn, FormatFn, Hooks, SerdeHooks};
use super::label::{Label, text};
use super::ops::{
    CellOps, ChanOps, FuncOps, InterfaceDesc, ListOps, MapOps, OptionOps, PointerOps, Unsized,
    Variants,
};
use super::record::Record;
use super::signature::{Block, MethodDesc};
use crate::{Kind, Style};

/// A descriptor behind a function, which lets a type contain itself.
pub type Lazy = fn() -> &'static Desc;

/// The type is `Copy`.
pub(crate) const COPY: u16 = 1;
/// The type is `Send`.
pub(crate) const SEND: u16 = 1 << 1;
/// The type is `Sync`.
pub(crate) const SYNC: u16 = 1 << 2;
/// The type is `Send` or `Sync` as its parts allow; see `threads`.
pub(crate) const INHERITS: u16 = 1 << 3;
/// The zero value is all zero bytes.
pub(crate) const ZEROED: u16 = 1 << 4;
/// An integer that must not be 0.
pub(crate) const NONZERO: u16 = 1 << 5;
/// `size` and `align` do not describe a value, so none is ever owned, moved or built.
pub(crate) const UNSIZED: u16 = 1 << 6;
/// Values hold borrows that are not `'static`. They are never addressable, cloned, built or downcast.
pub(crate) const BORROWS: u16 = 1 << 7;
/// From `#[derive(GoType)]`, or described as if it were, so it may have methods and its hooks may be a user's code.
pub(crate) const DECLARED: u16 = 1 << 8;
/// `Any`, `SyncAny` or `Iface`: a value starts with an `Any`, and has no other part to drop.
pub(crate) const HOLDER: u16 = 1 << 9;
/// An opaque type that is known to hold no cell.
pub(crate) const INERT: u16 = 1 << 10;
/// `Result<T, E>`.
pub(crate) const RESULT: u16 = 1 << 11;
/// A transparent type that may not be built from its field.
pub(crate) const SEALED: u16 = 1 << 12;
/// Every byte of a value belongs to an integer, a `bool` or a `char` that reflection shows.
pub(crate) const PLAIN: u16 = 1 << 13;
/// It is the type that `builtin::basic` gives for its kind.
pub(crate) const BASIC: u16 = 1 << 14;
/// A transparent type that is known not to implement `Drop` itself, though its field may.
pub(crate) const NO_DROP: u16 = 1 << 15;

/// Invariants: `id`, `size`, `align`, `traits`, `hooks` and `shape` are all true of one Rust type, and a number's,
/// `bool`'s or `char`'s `kind` gives its layout. `id` is that type's, unless `BORROWS` is set or the shape is
/// `Reference` or `Method`: then it is the id of a type that no user can name.
#[derive(Clone, Copy)]
pub struct Desc {
    pub(crate) id: TypeId,
    pub(crate) size: usize,
    pub(crate) align: u32,
    pub(crate) traits: u16,
    pub(crate) kind: Kind,
    pub(crate) record: Record,
    pub(crate) shape: Shape,
    pub(crate) drop: Option<DropFn>,
    pub(crate) hooks: Hooks,
    /// The compiler's name for the type, where the label's is not the whole of it.
    pub(crate) spelling: Option<fn() -> &'static str>,
    pub(crate) extra: Option<&'static Extra>,
}

/// What a kind adds to a descriptor.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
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
    Interface(&'static InterfaceDesc),
    /// `&mut T`, made at run time. No value has this descriptor.
    Reference(&'static Desc),
    /// The type of a method, with its receiver if that is given, made at run time. No value has this descriptor.
    Method(&'static (&'static MethodDesc, Option<&'static Desc>)),
}

/// The types of kind `String`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Text {
    String,
    Str,
    Static,
    Cow,
}

/// What few types have.
#[derive(Clone, Copy)]
pub struct Extra {
    /// A transparent type's own record, and its field's type.
    pub(crate) wraps: Option<(Record, &'static Desc)>,
    pub(crate) type_args: &'static [Lazy],
    pub(crate) methods: Option<fn() -> &'static Block>,
    pub(crate) debug: Option<FormatFn>,
    pub(crate) serde: SerdeHooks,
    pub(crate) dynamic: Option<&'static Unsized>,
}

impl Extra {
    /// Nothing at all.
    pub const NONE: Self = Self {
        wraps: None,
        type_args: &[],
        methods: None,
        debug: None,
        serde: SerdeHooks::NONE,
        dynamic: None,
    };

    /// Adds a generic type's arguments, and its methods.
    pub const fn generic(
        mut self,
        type_args: &'static [Lazy],
        methods: Option<fn() -> &'static Block>,
    ) -> Self {
        (self.type_args, self.methods) = (type_args, methods);
        self
    }

    /// Adds what an opaque type has in place of a structure.
    pub const fn opaque(mut self, debug: Option<FormatFn>, serde: SerdeHooks) -> Self {
        (self.debug, self.serde) = (debug, serde);
        self
    }

    /// Adds a transparent type's own record, and its field's type.
    pub const fn wraps(mut self, own: Record, inner: &'static Desc) -> Self {
        self.wraps = Some((own, inner));
        self
    }
}

/// The id of types that are made at run time, or that are not Rust types at all.
struct Nameless<const N: u8>;

/// The id of a borrowed form of `T`.
struct Borrowed<T: ?Sized>(std::marker::PhantomData<T>);

/// The content of a nil `Any`.
pub(crate) static NIL: Desc = Desc::marker::<0>(Kind::Invalid, text!("nil"));
/// The content of an `Any` made from a `Value` that may not be passed on.
pub(crate) static REFUSED: Desc =
    Desc::marker::<1>(Kind::Opaque, text!("<unexported>")).with(BORROWS);
/// The descriptor in a `Value` that is a bound method.
pub(crate) static BOUND: Desc = Desc::marker::<2>(Kind::Func, text!("<method>"));

impl Desc {
    /// A type of which only the layout, the destructor and the compiler's name are known.
    pub(crate) const fn opaque<T: 'static>() -> Self {
        // SAFETY: a `*mut T` is passed exactly as a `Ptr` is. A wrapper would cost each type a function.
        let drop = unsafe {
            std::mem::transmute::<unsafe fn(*mut T), DropFn>(std::ptr::drop_in_place::<T>)
        };
        let drop = if std::mem::needs_drop::<T>() {
            Some(drop)
        } else {
            None
        };
        Self {
            size: size_of::<T>(),
            align: align_of::<T>() as u32,
            traits: 0,
            drop,
            ..Self::unknown::<T>()
        }
    }

    /// A type of which only the name is known.
    pub(crate) const fn unknown<T: ?Sized + 'static>() -> Self {
        Self {
            id: TypeId::of::<T>(),
            size: 0,
            align: 1,
            traits: UNSIZED,
            kind: Kind::Opaque,
            record: Record::EMPTY,
            shape: Shape::Plain,
            drop: None,
            hooks: Hooks::NONE,
            spelling: Some(type_name::<T>),
            extra: None,
        }
    }

    const fn marker<const N: u8>(kind: Kind, text: &'static [u8]) -> Self {
        // SAFETY: every caller passes a `text!`.
        let record = unsafe { Record::builtin(text, "", Style::Unit, &[]) }.unbuildable();
        Self {
            kind,
            record,
            spelling: None,
            ..Self::unknown::<Nameless<N>>()
        }
    }

    /// The type `&mut T` or a method's type, which are compared by their parts.
    pub(crate) const fn synthetic(kind: Kind, shape: Shape) -> Self {
        let (size, align) = (size_of::<usize>(), align_of::<usize>() as u32);
        Self {
            kind,
            shape,
            size,
            align,
            ..Self::marker::<3>(kind, text!(""))
        }
    }

    /// A derived struct, and the start of every other derived type.
    ///
    /// # Safety
    /// `record` and `hooks` are true of `T`, and `traits` comes from `Probe<T>`.
    pub const unsafe fn declared<T: 'static>(record: Record, hooks: Hooks, traits: u16) -> Self {
        let traits = traits | DECLARED | record.plainness(size_of::<T>());
        Self {
            kind: Kind::Struct,
            record,
            hooks,
            traits,
            spelling: None,
            ..Self::opaque::<T>()
        }
    }

    /// The type of a `#[go(opaque)]` field.
    ///
    /// # Safety
    /// As for [`declared`](Self::declared), and `extra` is true of `T`.
    pub const unsafe fn foreign<T: 'static>(
        hooks: Hooks,
        traits: u16,
        extra: &'static Extra,
    ) -> Self {
        Self {
            hooks,
            traits,
            extra: Some(extra),
            ..Self::opaque::<T>()
        }
    }

    /// Makes a derived type an enum.
    ///
    /// # Safety
    /// `variants` is true of the type.
    pub const unsafe fn enumeration(self, variants: &'static Variants) -> Self {
        self.shaped(Kind::Enum, Shape::Variants(variants))
    }

    /// Makes a derived type opaque.
    ///
    /// # Safety
    /// This is fresh from [`declared`](Self::declared).
    pub const unsafe fn hidden(self) -> Self {
        self.shaped(Kind::Opaque, Shape::Plain)
    }

    /// Gives a derived type the kind of its one field, which lies at `offset`.
    ///
    /// # Safety
    /// The type has an exported field of type `inner` there, and its `extra` will say so.
    pub const unsafe fn transparent(mut self, inner: &'static Desc, offset: usize) -> Self {
        assert!(
            offset == 0 && self.size == inner.size && self.align == inner.align,
            "a `#[go(transparent)]` type needs the size and alignment of its field; remove `#[repr(align)]`, and \
             skip only fields of no size"
        );
        assert!(
            !inner.is(HOLDER),
            "`#[go(transparent)]` cannot wrap `Any` or `Iface`; use a type alias"
        );
        self.traits |=
            inner.traits & (NONZERO | SEALED) | if self.record.buildable { 0 } else { SEALED };
        self.record = inner.record;
        self.shaped(inner.kind, inner.shape)
            .with(inner.traits & PLAIN)
    }

    /// Adds what few types have.
    ///
    /// # Safety
    /// `extra` is true of the type.
    pub const unsafe fn extra(mut self, extra: &'static Extra) -> Self {
        self.extra = Some(extra);
        self
    }

    /// Names an instance of a generic type in full.
    ///
    /// # Safety
    /// The type is `T`.
    pub const unsafe fn spelled<T>(mut self) -> Self {
        self.spelling = Some(type_name::<T>);
        self
    }

    pub(crate) const fn shaped(mut self, kind: Kind, shape: Shape) -> Self {
        (self.kind, self.shape, self.traits) = (kind, shape, self.traits & !PLAIN);
        self
    }

    pub(crate) const fn with(mut self, traits: u16) -> Self {
        self.traits |= traits;
        self
    }

    /// Gives a built-in type a name. `text` comes from `text!`.
    pub(crate) const fn named(mut self, text: &'static [u8], pkg_path: &'static str) -> Self {
        // SAFETY: by the sentence above; callers are all in the kernel.
        self.record = unsafe { Record::builtin(text, pkg_path, Style::Unit, &[]) }.unbuildable();
        self
    }

    /// The same layout, if `borrows`, as a type of its own that can only be read: safety rule 3.
    pub(crate) const fn borrowed<Marker: ?Sized + 'static>(mut self, borrows: bool) -> Self {
        if borrows {
            self.id = TypeId::of::<Borrowed<Marker>>();
            self.traits = self.traits & RESULT | BORROWS;
            self.hooks = Hooks::NONE;
            self.record.buildable = false;
        }
        self
    }

    #[inline(always)]
    pub(crate) const fn is(&self, traits: u16) -> bool {
        self.traits & traits != 0
    }

    /// Whether both describe one Rust type. Not for synthetic descriptors, which `Type` compares.
    #[inline(always)]
    pub(crate) fn same(&self, other: &Self) -> bool {
        if std::ptr::eq(self, other) {
            return true;
        }
        crate::hint::unlikely();
        self.id == other.id
    }

    #[inline(always)]
    pub(crate) fn address(&'static self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    pub(crate) const fn extras(&self) -> &'static Extra {
        if let Some(extra) = self.extra {
            extra
        } else {
            &Extra::NONE
        }
    }

    /// The record that holds the type's own name and package.
    pub(crate) fn identity(&'static self) -> &'static Record {
        self.extras()
            .wraps
            .as_ref()
            .map_or(&self.record, |wraps| &wraps.0)
    }

    pub(crate) fn label(&'static self) -> Label {
        self.identity().label()
    }

    /// The type, then its field's type for as long as that is transparent. All have one layout.
    pub(crate) fn layers(&'static self) -> impl Iterator<Item = &'static Desc> {
        std::iter::successors(Some(self), |desc| desc.extra?.wraps.map(|wraps| wraps.1))
    }

    /// Go's underlying type.
    #[inline]
    pub(crate) fn underlying(&'static self) -> &'static Desc {
        self.layers().last().unwrap_or(self)
    }

    /// Whether the underlying value may be moved out, because no layer around it has anything else to drop.
    pub(crate) fn unwraps_freely(&'static self) -> bool {
        self.layers().all(|layer| match layer.extras().wraps {
            Some((own, _)) => layer.drop.is_none() || layer.is(NO_DROP) && own.complete,
            None => true,
        })
    }

    /// The table of a `&T` or a `&mut T` inside a result.
    #[inline]
    pub(crate) fn as_borrow(&self) -> Option<&'static PointerOps> {
        let Shape::Pointer(ops) = self.shape else {
            return None;
        };
        (self.is(BORROWS) && ops.stable).then_some(ops)
    }

    /// Whether this is a composite with no name of its own, such as `Vec<T>`.
    pub(crate) fn is_unnamed(&'static self) -> bool {
        self.kind != Kind::Opaque && self.label().name().is_empty()
    }
}
