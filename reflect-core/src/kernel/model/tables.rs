//! The tables that the kinds add to a descriptor. Only the kernel can name them, so only it can
//! make one.
//!
//! An entry is `unsafe` for one reason: its pointers must be to the table's own type. An address
//! that comes back is good for as long as the borrow that went in, and for writing if that was
//! exclusive. Where an [`Assignable`] is optional, `None` asks for the zero value.

use super::*;
use crate::base::getters;
use crate::base::kind::ChanDir;

/// An iterator over the addresses in a container that is borrowed for `'a`.
pub type Erased<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Writes an `Option`, a pointer or a cell with this content.
pub type WrapFn = unsafe fn(Assignable, Uninit<'_>);

/// A variant of an enum.
pub struct VariantDesc {
    pub(crate) record: Record,
    pub(crate) discriminant: i128,
}

/// An enum, or a struct whose offsets are not known at compile time.
pub struct Variants {
    pub(in crate::kernel) list: &'static [VariantDesc],
    /// The index of the active variant.
    pub(in crate::kernel) active: unsafe fn(Shared<'_>) -> usize,
    /// The address of a field of the active variant. Only its distance from the value is used.
    pub(in crate::kernel) field: unsafe fn(Shared<'_>, usize) -> *const (),
    /// Writes the variant with this index, which is buildable.
    pub(in crate::kernel) build: unsafe fn(usize, &mut VariantFields<'_>, Uninit<'_>),
}

impl Variants {
    getters!(list: &'static [VariantDesc]);
}

/// Where a list's elements are: side by side from `start`, or else scattered.
pub struct Span {
    pub start: Option<Ptr>,
    pub len: usize,
    pub elem: &'static Desc,
}

/// An array, a slice or a sequence.
pub struct ListOps {
    pub elem: Lazy,
    /// `[T]`, if there is such a descriptor for these elements.
    pub slice: Option<Lazy>,
    pub fixed_len: Option<usize>,
    /// The elements must not change in place, so they are only ever asked for as shared.
    pub frozen: bool,
    /// The entries run a user's code.
    pub custom: bool,
    /// The number is the length, if the list is itself a `[T]`.
    pub span: unsafe fn(Place<'_>, usize) -> Span,
    pub grow: Option<GrowOps>,
    pub scattered: Option<ScatteredOps>,
}

/// A list that can change its length.
pub struct GrowOps {
    pub push: unsafe fn(Exclusive<'_>, Element<'_>) -> Result<(), Refusal>,
    pub remove: unsafe fn(Exclusive<'_>, usize) -> Option<Any<'static>>,
    pub truncate: unsafe fn(Exclusive<'_>, usize),
    pub capacity: unsafe fn(Shared<'_>) -> usize,
}

/// A list whose elements need not lie side by side.
pub struct ScatteredOps {
    pub get: unsafe fn(Place<'_>, usize) -> Option<Ptr>,
    pub iter: unsafe fn(Place<'_>) -> Erased<'_, Ptr>,
    pub swap: unsafe fn(Exclusive<'_>, usize, usize),
}

/// A lookup in a map or a set.
pub enum Seek<'a> {
    Get(Place<'a>),
    Remove(Exclusive<'a>),
}

pub enum Found {
    /// The probe is neither a key nor a borrowed form of one.
    Unfit,
    Missing,
    At(Ptr),
    Removed(Any<'static>),
}

pub type InsertFn =
    unsafe fn(Exclusive<'_>, Assignable, Option<Assignable>) -> Result<Option<Ptr>, Refusal>;

/// A map, or a set: there each member is its own value, and is only ever asked for as shared.
pub struct MapOps {
    pub key: Lazy,
    pub value: Lazy,
    /// The entries run a user's code.
    pub custom: bool,
    /// Whether there is no hasher or the standard one, so that a lookup runs only the key's code.
    pub inert_hasher: fn() -> bool,
    /// The hasher has no size, and so holds no cell. It need not be `Sync`.
    pub stateless_hasher: bool,
    pub len: unsafe fn(Shared<'_>) -> usize,
    pub iter: unsafe fn(Place<'_>) -> Erased<'_, (Ptr, Ptr)>,
    pub seek: unsafe fn(Seek<'_>, Value<'_>) -> Found,
    /// Adds a key and a value, and gives the address of a map's new value.
    pub insert: InsertFn,
    pub clear: unsafe fn(Exclusive<'_>),
}

pub struct OptionOps {
    pub elem: &'static Desc,
    pub get: unsafe fn(Place<'_>) -> Option<Ptr>,
    pub wrap: WrapFn,
}

pub struct PointerOps {
    pub elem: Lazy,
    /// `Owned` or `Shared`.
    pub edge: Edge,
    /// The pointee does not move when the pointer does, and the pointer has its methods.
    pub stable: bool,
    pub target: Target,
    /// For `Rc` and `Arc`, their `get_mut`.
    pub get_mut: Option<unsafe fn(Exclusive<'_>) -> Option<Raw>>,
    /// Takes the owned form of the pointee: a `String` for a `str`.
    pub wrap: Option<WrapFn>,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// Takes the bare address of a pointer that is readable. No reference to an owned target is made
    /// on the way, so the result is as good for writing as the stored pointer is.
    Direct(unsafe fn(Ptr) -> Raw),
    /// Gives the pointee, and a strong pointer that keeps it alive.
    Weak(unsafe fn(Shared<'_>) -> Option<(Raw, Any<'static>)>),
}

/// A pointer to a trait object.
pub struct ObjectOps {
    pub target: unsafe fn(Place<'_>, bool) -> Value<'_>,
    pub adoption: Adoption,
}

/// How a value of a registered type becomes a pointer to a trait object. Nothing here is trusted.
pub struct Adoption {
    pub accepts: fn(&'static Desc) -> bool,
    pub adopt: fn(Any<'static>) -> Option<Any<'static>>,
}

/// How a cell is to be opened.
#[derive(Clone, Copy)]
pub struct Request {
    pub write: bool,
    pub wait: bool,
}

pub enum Opened {
    /// The content, and the guard that must outlive its use and end before the cell's borrow does.
    Locked(Ptr, Any<'static>),
    Copied(Any<'static>),
}

pub type OpenFn = unsafe fn(Shared<'_>, Request) -> Result<Opened, Refusal>;

pub struct CellOps {
    pub elem: &'static Desc,
    /// Opening it races with no other thread.
    pub synchronised: bool,
    /// It starts empty, and is set once.
    pub is_once: bool,
    pub get_mut: unsafe fn(Exclusive<'_>) -> Result<Ptr, Refusal>,
    pub open: OpenFn,
    pub wrap: WrapFn,
}

/// What came of sending or receiving.
pub enum Traffic {
    Sent,
    Received(Any<'static>),
    WouldBlock,
    Closed,
}

pub struct ChanOps {
    pub elem: Lazy,
    pub dir: ChanDir,
    /// Sends the value, which a sender is always given, or receives one. It waits if told to.
    pub transfer: unsafe fn(Shared<'_>, Option<Assignable>, bool) -> Traffic,
}

/// `str`, `[T]`, `Path` or `OsStr`.
pub struct UnsizedOps {
    /// `String` for `str`, and so on.
    pub owned: Lazy,
    /// Writes a `NonNull` of the type.
    pub join: unsafe fn(Raw, Uninit<'_>),
    /// Finds a value of the type in one that may stand in for it.
    pub view: fn(Value<'_>) -> Option<Value<'_>>,
    pub to_owned: unsafe fn(SharedWide<'_>) -> Result<Any<'static>, Refusal>,
    /// Turns the owned form into a `Box` of the type, and leaks that.
    pub boxed: fn(Assignable) -> Raw,
}
