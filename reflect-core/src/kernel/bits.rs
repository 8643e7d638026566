//! The flags of a value, and the one place that hands them on.

use crate::Kind;

/// A kind in bits 0 to 7, flags in 8 to 15, and above them a field's index (`Value`) or the storage flags (`Any`).
///
/// Invariants: (1) the low byte is a `Kind`; (2) `ADDR` implies `UNIQUE`. It fills a word so that `words::fetch` reads
/// what was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bits(usize);

/// What a field adds to its parent's bits.
#[derive(Clone, Copy)]
pub(crate) struct FieldBits(u32);

impl FieldBits {
    #[inline(always)]
    pub(crate) const fn kind_index(self) -> usize {
        (self.0 & KIND) as usize
    }

    pub(crate) const fn new(kind: Kind, flags: u32, index: u16) -> Self {
        Self(kind as u32 | flags & (RO | REDACT) | ORIGIN | (index as u32) << 16)
    }

    #[inline(always)]
    pub(crate) const fn any(self, flags: u32) -> bool {
        self.0 & flags != 0
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        (self.0 >> 16) as usize
    }
}

/// No other path leads to this value while we hold it.
pub(crate) const UNIQUE: u32 = 1 << 8;
/// The value is a `&mut T` that exists nowhere in memory: the descriptor, the address and the flags are its `T`'s.
pub(crate) const POINTER: u32 = 1 << 9;
/// `Any` only: the content is `Send + Sync`, whatever its descriptor knows.
pub(crate) const THREAD_SAFE: u32 = 1 << 10;
/// Go's `flagAddr`: we stand for a live `&mut`.
pub(crate) const ADDR: u32 = 1 << 11;
/// Go's `flagStickyRO`: reached through an unexported field.
pub(crate) const STICKY_RO: u32 = 1 << 12;
/// Go's `flagEmbedRO`: an unexported embedded field, whose exported fields are free again.
pub(crate) const EMBED_RO: u32 = 1 << 13;
/// Reached through a `#[go(redact)]` field. An `Any` that is lent or copied from such a value has it too.
pub(crate) const REDACT: u32 = 1 << 14;
/// `Value` only: it remembers the last field on its way, for messages.
pub(crate) const ORIGIN: u32 = 1 << 15;
/// `Any` only: the content is ours to move and to drop.
pub(crate) const OWNED: u32 = 1 << 16;
/// `Any` only: the content is in the `Any` itself.
pub(crate) const INLINE: u32 = 1 << 17;
/// `Any` only: there is a destructor to run or memory to free.
pub(crate) const DROP: u32 = 1 << 18;

pub(crate) const RO: u32 = STICKY_RO | EMBED_RO;
pub(crate) const EXCLUSIVE: u32 = UNIQUE | ADDR;
const KIND: u32 = 0xff;
const INDEX: u32 = 0xffff << 16;

/// How a child is reached from its parent, other than as a field.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// It is part of the parent: an element, a map's value, the content of an `Option` or of a cell.
    Part,
    /// It is part of the parent but must not change: a key, a set's member, an element of `&'static [T]`.
    Frozen,
    /// The parent is a pointer that owns it.
    Owned,
    /// The parent is a pointer that may share it.
    Shared,
}

impl Bits {
    #[inline(always)]
    const fn of(bits: u32) -> Self {
        Self(bits as usize)
    }

    #[inline(always)]
    const fn get(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(crate) const fn new(kind: Kind, flags: u32) -> Self {
        Self::of(kind as u32 | flags & !KIND)
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        // SAFETY: by (1).
        unsafe { std::mem::transmute::<u8, Kind>(self.0 as u8) }
    }

    #[inline(always)]
    pub(crate) const fn any(self, flags: u32) -> bool {
        self.get() & flags != 0
    }

    #[inline(always)]
    pub(crate) const fn only(self, flags: u32) -> u32 {
        self.get() & flags
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 >> 16
    }

    #[inline(always)]
    pub(crate) const fn can_set(self) -> bool {
        self.only(ADDR | POINTER | RO) == ADDR
    }

    /// Whether a value of this kind may be overwritten, in one comparison.
    #[inline(always)]
    pub(crate) const fn can_set_as(self, kind: Kind) -> bool {
        self.only(ADDR | RO | KIND) == ADDR | kind as u32
    }

    /// The same value, to be read while others read it too.
    #[inline(always)]
    pub(crate) const fn viewed(self) -> Self {
        Self::of(self.get() & !EXCLUSIVE)
    }

    #[inline(always)]
    pub(crate) const fn without_origin(self) -> Self {
        Self::of(self.get() & !(ORIGIN | INDEX))
    }

    /// The same value, of which nothing is exported if it is not itself.
    #[inline(always)]
    pub(crate) const fn sealed(self) -> Self {
        Self::of(self.get() & !EMBED_RO | (self.get() & EMBED_RO) >> 1)
    }

    #[inline(always)]
    pub(crate) const fn field(self, field: FieldBits) -> Self {
        Self::of(self.get() & (EXCLUSIVE | STICKY_RO | REDACT) | field.0)
    }

    #[inline(always)]
    pub(crate) const fn step(self, step: Step, kind: Kind) -> Self {
        const KEPT: u32 = RO | REDACT | ORIGIN | INDEX;
        let flags = match step {
            Step::Part => self.sealed().only(KEPT | EXCLUSIVE),
            Step::Frozen => self.sealed().only(KEPT),
            Step::Owned if self.any(UNIQUE) => self.only(KEPT) | EXCLUSIVE,
            Step::Owned | Step::Shared => self.only(KEPT),
        };
        Self::new(kind, flags)
    }

    /// From `&mut T` to its `T`, of this kind.
    #[inline(always)]
    pub(crate) const fn pointee(self, kind: Kind) -> Self {
        Self::new(kind, self.get() & !POINTER)
    }

    /// From a `T` to `&mut T`.
    #[inline(always)]
    pub(crate) const fn pointer(self) -> Self {
        Self::new(Kind::Pointer, self.get() | POINTER)
    }

    /// From an interface to the value in it, which has the bits `inner`. As in Go, that value is not addressable,
    /// but what it points to may be.
    #[inline]
    pub(crate) const fn dynamic(self, inner: Self) -> Self {
        let allowed = match (self.any(UNIQUE), inner.any(POINTER)) {
            (false, _) => 0,
            (true, false) => UNIQUE,
            (true, true) => EXCLUSIVE,
        };
        Self::of(inner.only(KIND | POINTER | REDACT | allowed) | self.sealed().only(RO | REDACT))
    }

    /// From a cell to its content under a guard, which is exclusive if it was taken for writing.
    #[inline]
    pub(crate) const fn guarded(self, kind: Kind, write: bool) -> Self {
        Self::of(
            self.step(Step::Frozen, kind).without_origin().get()
                | if write { EXCLUSIVE } else { 0 },
        )
    }
}
