//! What may be done with a value, and the one place where that is handed on from parent to child.

use crate::base::flags;
use crate::base::kind::Kind;

flags! {
    /// The flags in an [`Access`].
    ValueFlags(usize) {
        /// No other path leads to the value while we hold it.
        UNIQUE = 8;
        /// It is a `&mut T` that exists nowhere in memory. The descriptor, the address and the other
        /// flags are those of its `T`.
        POINTER = 9;
        /// Go's `flagAddr`: it stands for a live `&mut`.
        ADDRESSABLE = 10;
        /// It was reached through a `#[go(redact)]` field.
        REDACTED = 11;
        /// Go's `flagStickyRO`: it was reached through an unexported field.
        STICKY_RO = 12;
        /// Go's `flagEmbedRO`: it is an unexported embedded field, whose exported fields are free.
        EMBED_RO = 13;
        /// The last field on the way is remembered, for messages.
        HAS_ORIGIN = 14;
        /// No value has this flag, so none may run a method that requires it.
        NEVER = 15;
    }
}

use ValueFlags as F;

impl ValueFlags {
    pub const READ_ONLY: Self = Self::STICKY_RO.with(Self::EMBED_RO);
    pub const EXCLUSIVE: Self = Self::UNIQUE.with(Self::ADDRESSABLE);
    /// The flags of a `&mut T`.
    pub const MUT_REF: Self = Self::EXCLUSIVE.with(Self::POINTER);
    /// The flags that an `Any` has too.
    const IN_ANY: Self = Self::MUT_REF.with(Self::REDACTED);
}

flags! {
    /// How an `Any` holds its content. It also carries that content's [`ValueFlags`], in other bits.
    Storage(usize) {
        /// The content is ours to move and to drop.
        OWNED = 0;
        /// The content is in the `Any` itself.
        INLINE = 1;
        /// There is a destructor to run or memory to free.
        NEEDS_DROP = 2;
        /// No `Any` has this flag, so a test that demands it always fails.
        NEVER = 3;
        /// The content is `Send + Sync`, whatever its descriptor knows.
        THREAD_SAFE = 7;
    }
}

impl Storage {
    /// A borrow with these flags, as far as an `Any` has them.
    #[inline(always)]
    pub const fn of(flags: ValueFlags) -> Self {
        Self(flags.only(F::IN_ANY).0)
    }

    /// An owned value, which is addressable unless it holds a borrow: safety rule 3.
    #[inline(always)]
    pub const fn owning(holds_borrow: bool) -> Self {
        Self::OWNED.with(Self::of(F::UNIQUE.with(F::ADDRESSABLE.when(!holds_borrow))))
    }

    /// `THREAD_SAFE`, `UNIQUE` and `POINTER` as the lowest three bits, and other flags above them.
    #[inline]
    pub fn bits_from_thread_safe(self) -> usize {
        const { assert!(F::UNIQUE.0 == Self::THREAD_SAFE.0 << 1 && F::POINTER.0 == F::UNIQUE.0 << 1) };
        self.0 / Self::THREAD_SAFE.0
    }

    /// The flags of the content.
    #[inline(always)]
    pub const fn flags(self) -> ValueFlags {
        ValueFlags(self.0).only(F::IN_ANY)
    }

    /// The storage of an `Any` that borrows this one's content, exclusively or not.
    #[inline(always)]
    pub const fn lent(self, exclusively: bool) -> Self {
        let flags = self.flags().without(F::EXCLUSIVE.when(!exclusively));
        Self::of(flags).with(self.only(Self::THREAD_SAFE))
    }
}

flags! {
    /// What the derive declares about a field.
    FieldFlags(u8) {
        /// It is `pub`, is marked `#[go(export)]`, or belongs to a variant.
        EXPORTED = 0;
        /// It is marked `#[go(embed)]`.
        EMBEDDED = 1;
        /// It is marked `#[go(redact)]`.
        REDACTED = 2;
    }
}

/// What a field adds to its parent's [`Access`], in the same bits.
#[derive(Clone, Copy)]
pub struct FieldAccess(u32);

impl FieldAccess {
    pub(super) const fn new(kind: Kind, declared: FieldFlags, index: u16) -> Self {
        // The compiler evaluates this for every field, and is slow at calls.
        let mut bits = kind as usize | F::HAS_ORIGIN.0 | (index as usize) << INDEX_SHIFT;
        if declared.0 & FieldFlags::EXPORTED.0 == 0 {
            let is_embedded = declared.0 & FieldFlags::EMBEDDED.0 != 0;
            bits |= if is_embedded {
                F::EMBED_RO.0
            } else {
                F::STICKY_RO.0
            };
        }
        if declared.0 & FieldFlags::REDACTED.0 != 0 {
            bits |= F::REDACTED.0;
        }
        Self(bits as u32)
    }

    /// The access to the field of a parent that has no flags.
    #[inline(always)]
    pub const fn get(self) -> Access {
        Access(self.0 as usize)
    }
}

/// How a parent holds a child, other than as a field.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    /// As a part of itself: an element, a map's value, the content of an `Option` or of a cell.
    Part,
    /// As a part that must not change: a key, a set's member, an element of `&'static [T]`.
    Frozen,
    /// The parent is a pointer that owns it.
    Owned,
    /// The parent is a pointer that may share it.
    Shared,
}

const KIND: usize = 0xff;
const INDEX_SHIFT: u32 = 16;
const ORIGIN: usize = F::HAS_ORIGIN.0 | 0xffff << INDEX_SHIFT;

/// A value's kind, its [`ValueFlags`], and the index of the last field on its way, in one word.
///
/// Invariant: the low byte is a `Kind`.
#[derive(Clone, Copy)]
pub struct Access(usize);

impl Access {
    #[inline(always)]
    pub const fn new(kind: Kind, flags: ValueFlags) -> Self {
        Self(kind as usize | flags.0)
    }

    /// The access to a value of type `kind`, or to the `&mut` to it, as the flags say.
    #[inline(always)]
    pub const fn of_content(kind: Kind, flags: ValueFlags) -> Self {
        Self::new(
            if flags.has(F::POINTER) {
                Kind::Pointer
            } else {
                kind
            },
            flags,
        )
    }

    #[inline(always)]
    pub const fn kind(self) -> Kind {
        // SAFETY: by the invariant.
        unsafe { core::mem::transmute::<u8, Kind>(self.0 as u8) }
    }

    #[inline(always)]
    pub const fn flags(self) -> ValueFlags {
        ValueFlags(self.0 & 0xff00)
    }

    /// Whether any of these flags is set.
    #[inline(always)]
    pub const fn has(self, flags: ValueFlags) -> bool {
        self.0 & flags.0 != 0
    }

    #[inline(always)]
    pub const fn field_index(self) -> usize {
        self.0 >> INDEX_SHIFT
    }

    #[inline(always)]
    pub const fn can_set(self) -> bool {
        self.0 & (F::ADDRESSABLE.0 | F::POINTER.0 | F::READ_ONLY.0) == F::ADDRESSABLE.0
    }

    /// Whether the value can be set and is of this kind, which is not `Pointer`.
    #[inline(always)]
    pub const fn can_set_as(self, kind: Kind) -> bool {
        self.0 & (F::ADDRESSABLE.0 | F::READ_ONLY.0 | KIND) == F::ADDRESSABLE.0 | kind as usize
    }

    #[inline(always)]
    pub const fn without(self, flags: ValueFlags) -> Self {
        Self(self.0 & !flags.0)
    }

    #[inline(always)]
    pub const fn without_origin(self) -> Self {
        Self(self.0 & !ORIGIN)
    }

    /// The same value, of which no field is exported if it is not itself.
    #[inline(always)]
    pub const fn sealed(self) -> Self {
        Self(self.without(F::EMBED_RO).0 | F::STICKY_RO.when(self.has(F::EMBED_RO)).0)
    }

    /// From a struct to one of its fields.
    #[inline(always)]
    pub const fn field(self, field: FieldAccess) -> Self {
        Self(self.0 & (F::EXCLUSIVE.0 | F::STICKY_RO.0 | F::REDACTED.0) | field.get().0)
    }

    /// From a parent to a child of this kind: safety rules 1 and 2.
    #[inline(always)]
    pub const fn child(self, edge: Edge, kind: Kind) -> Self {
        const KEPT: usize = F::READ_ONLY.0 | F::REDACTED.0 | ORIGIN;
        let bits = match edge {
            Edge::Part => self.sealed().0 & (KEPT | F::EXCLUSIVE.0),
            Edge::Frozen => self.sealed().0 & KEPT,
            Edge::Owned if self.has(F::UNIQUE) => self.0 & KEPT | F::EXCLUSIVE.0,
            Edge::Owned | Edge::Shared => self.0 & KEPT,
        };
        Self(bits | kind as usize)
    }

    /// From `&mut T` to its `T`, of this kind.
    #[inline(always)]
    pub const fn pointee(self, kind: Kind) -> Self {
        Self(self.0 & !(F::POINTER.0 | KIND) | kind as usize)
    }

    /// From a `T` to `&mut T`.
    #[inline(always)]
    pub const fn pointer(self) -> Self {
        Self(self.pointee(Kind::Pointer).0 | F::POINTER.0)
    }

    /// From an interface to the value in it, which has the access `content` on its own. As in Go,
    /// that value is not addressable, but what it points to may be.
    #[inline]
    pub const fn dynamic(self, content: Self) -> Self {
        let allowed = F::UNIQUE
            .with(F::ADDRESSABLE.when(content.has(F::POINTER)))
            .when(self.has(F::UNIQUE));
        let own = content.0 & (KIND | F::POINTER.0 | F::REDACTED.0 | allowed.0);
        Self(own | self.sealed().0 & (F::READ_ONLY.0 | F::REDACTED.0))
    }

    /// From a cell to its content under a guard, which is exclusive if it was taken for writing.
    #[inline]
    pub const fn guarded(self, kind: Kind, for_writing: bool) -> Self {
        Self(self.child(Edge::Frozen, kind).without_origin().0 | F::EXCLUSIVE.when(for_writing).0)
    }

    /// From a receiver to one of its methods, bound to it.
    pub const fn bound(self) -> Self {
        self.child(Edge::Part, Kind::Func)
            .without_origin()
            .without(F::ADDRESSABLE)
    }
}
