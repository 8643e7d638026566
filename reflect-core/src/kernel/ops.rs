//! The tables that the kinds add to a descriptor.
//!
//! Each entry's first argument points to a valid value of the table's type. The caller holds it exclusively if the
//! entry changes it or is told `unique`, and pointers that come back are then good for writing. An `Any` argument is
//! owned and was prepared for the stated type by `assign`; where it is optional, `None` asks for the zero value.

use std::mem::{MaybeUninit, transmute};

use super::bits::Step;
use super::construct::FieldValues;
use super::desc::{Desc, Lazy};
use super::raw::{Ptr, Raw};
use super::record::Record;
use super::signature::{Block, Signature};
use crate::{Any, ChanDir, Result, Value};

/// Erased iterators borrow their container, for as long as the `Value` that asked for them.
pub(crate) type Erased<T> = Box<dyn Iterator<Item = T>>;

/// A variant of an enum.
pub struct VariantDesc {
    pub(crate) record: Record,
    pub(crate) discriminant: i128,
}

impl VariantDesc {
    /// Pairs the two.
    pub const fn new(mut record: Record, discriminant: i128) -> Self {
        record.has_offsets = false;
        Self {
            record,
            discriminant,
        }
    }
}

/// An enum, or a struct whose offsets are not known at compile time.
pub struct Variants {
    pub(crate) list: &'static [VariantDesc],
    pub(crate) active: unsafe fn(Ptr) -> usize,
    /// The address of a field of the active variant. Only its distance from the value is used.
    pub(crate) field: unsafe fn(Ptr, usize) -> *const (),
    /// Writes a buildable variant.
    pub(crate) build: unsafe fn(usize, &mut FieldValues, Ptr),
}

impl Variants {
    /// Erases an enum's functions.
    ///
    /// # Safety
    /// They do what the fields above say, with indices into `list` and into each record's fields.
    pub const unsafe fn new<T>(
        list: &'static [VariantDesc],
        active: fn(&T) -> usize,
        field: fn(&T, usize) -> *const (),
        build: fn(usize, &mut FieldValues, &mut MaybeUninit<T>),
    ) -> Self {
        assert!(
            size_of::<T>() <= u32::MAX as usize,
            "gotype cannot describe an enum of 4 GiB or more; box its fields"
        );
        // SAFETY: a reference to a sized type is passed exactly as a `NonNull` is.
        #[allow(
            clippy::missing_transmute_annotations,
            reason = "both types are written just above"
        )]
        unsafe {
            Self {
                list,
                active: transmute(active),
                field: transmute(field),
                build: transmute(build),
            }
        }
    }
}

/// Where a list's elements are: side by side from `start`, or else scattered.
pub(crate) struct Span {
    pub(crate) start: Option<Ptr>,
    pub(crate) len: usize,
    pub(crate) elem: &'static Desc,
}

/// An array, a slice or a sequence.
pub(crate) struct ListOps {
    pub(crate) elem: Lazy,
    /// `[T]`, unless the elements are borrows.
    pub(crate) slice: Option<Lazy>,
    pub(crate) fixed_len: Option<usize>,
    /// `Part` or `Frozen`. A frozen list is never told `unique`.
    pub(crate) step: Step,
    /// The entries run a user's code.
    pub(crate) custom: bool,
    pub(crate) span: unsafe fn(Raw, bool) -> Span,
    pub(crate) grow: Option<Grow>,
    pub(crate) scattered: Option<Scattered>,
}

impl ListOps {
    /// `step`, in a form from which the optimiser sees that there are two cases.
    #[inline(always)]
    pub(crate) fn step(&self) -> Step {
        if matches!(self.step, Step::Part) {
            Step::Part
        } else {
            Step::Frozen
        }
    }
}

pub(crate) struct Grow {
    pub(crate) push: unsafe fn(Ptr, Option<Any<'static>>) -> Result<()>,
    pub(crate) pop: unsafe fn(Ptr) -> Option<Any<'static>>,
    pub(crate) truncate: unsafe fn(Ptr, usize),
    pub(crate) capacity: unsafe fn(Ptr) -> usize,
}

pub(crate) struct Scattered {
    pub(crate) get: unsafe fn(Ptr, usize, bool) -> Option<Ptr>,
    pub(crate) iter: unsafe fn(Ptr, bool) -> Erased<Ptr>,
    pub(crate) swap: unsafe fn(Ptr, usize, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seek {
    Get,
    GetMut,
    Remove,
}

pub(crate) enum Found {
    /// The probe is neither a key nor a borrowed form of one.
    Unfit,
    Missing,
    At(Ptr),
    Removed(Any<'static>),
}

/// A map, or a set: there each member is its own value, and is never written.
pub(crate) struct MapOps {
    pub(crate) key: Lazy,
    pub(crate) value: Lazy,
    /// The entries run a user's code.
    pub(crate) custom: bool,
    /// Whether a lookup runs no code, beyond the key's own, that could touch a cell.
    pub(crate) inert_hasher: fn() -> bool,
    pub(crate) len: unsafe fn(Ptr) -> usize,
    pub(crate) iter: unsafe fn(Ptr, bool) -> Erased<(Ptr, Ptr)>,
    /// The probe is exported.
    pub(crate) seek: unsafe fn(Ptr, Value<'_>, Seek) -> Found,
    /// Gives a map's new value.
    pub(crate) insert: unsafe fn(Ptr, Any<'static>, Option<Any<'static>>) -> Result<Option<Ptr>>,
    pub(crate) clear: unsafe fn(Ptr),
}

pub(crate) struct OptionOps {
    pub(crate) elem: &'static Desc,
    pub(crate) get: unsafe fn(Ptr, bool) -> Option<Ptr>,
    pub(crate) wrap: Wrap,
}

/// Writes a container of the `Any` to uninitialised memory.
pub(crate) type Wrap = unsafe fn(Any<'static>, Ptr);

pub(crate) struct PointerOps {
    pub(crate) elem: Lazy,
    /// `Owned` or `Shared`.
    pub(crate) step: Step,
    /// The pointee does not move when the pointer does, and the pointer has its methods.
    pub(crate) stable: bool,
    pub(crate) target: Target,
    /// For `Rc` and `Arc`: their `get_mut`.
    pub(crate) get_mut: Option<unsafe fn(Ptr) -> Option<Raw>>,
    /// Takes the owned form of the pointee: a `String` for a `str`.
    pub(crate) wrap: Option<Wrap>,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// The result is as good for writing as the pointer is: no reference is made on the way.
    Direct(unsafe fn(Ptr) -> Raw),
    /// Gives the pointee, and a strong pointer that keeps it alive.
    Weak(unsafe fn(Ptr) -> Option<(Raw, Any<'static>)>),
}

/// What `borrow` and its kin ask of a cell.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) write: bool,
    pub(crate) wait: bool,
}

pub(crate) enum Refusal {
    Borrowed,
    Poisoned,
    /// A `Cell` or an atomic can only be copied from.
    CopyOnly,
}

pub(crate) enum Opened {
    /// The content, and the guard that must outlive its use.
    Locked(Ptr, Any<'static>),
    Copied(Any<'static>),
}

pub(crate) struct CellOps {
    pub(crate) elem: &'static Desc,
    /// Opening it races with no other thread.
    pub(crate) synchronised: bool,
    pub(crate) get_mut: unsafe fn(Ptr) -> Result<Ptr, Refusal>,
    pub(crate) open: unsafe fn(Ptr, Request) -> Result<Opened, Refusal>,
    pub(crate) wrap: Wrap,
}

/// A function pointer or a closure. `entry` is a method of it, with the signature `signature`.
pub(crate) struct FuncOps {
    pub(crate) signature: fn() -> &'static Signature,
    pub(crate) entry: Code,
    pub(crate) needs_mut: bool,
}

/// A function pointer with its type erased.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Code(pub(crate) unsafe fn());

impl Code {
    /// # Safety
    /// `F` is a function pointer.
    pub(crate) const unsafe fn erase<F: Copy>(function: F) -> Self {
        // SAFETY: all function pointers have one layout.
        unsafe { std::mem::transmute_copy(&function) }
    }
}

pub(crate) enum Traffic {
    Sent,
    Received(Any<'static>),
    WouldBlock,
    Closed,
}

pub(crate) struct ChanOps {
    pub(crate) elem: Lazy,
    pub(crate) dir: ChanDir,
    /// Sends the value, which a sender is always given, or receives one; waits if told to.
    pub(crate) transfer: unsafe fn(Ptr, Option<Any<'static>>, bool) -> Traffic,
}

/// Go's `interfacetype`.
pub struct InterfaceDesc {
    /// The trait's own methods, sorted by name.
    pub(crate) methods: fn() -> &'static Block,
    pub(crate) parents: &'static [Lazy],
    /// The methods that its own `Iface` has by name. `Any` and `SyncAny` have none.
    pub(super) by_name: Option<&'static super::supertraits::MethodTree>,
    /// The trait has a bound such as `'static`.
    pub(super) has_lifetime_bound: bool,
    /// `SEND` and `SYNC`, if its values must be.
    pub(crate) threads: u16,
    /// Its values are `Iface`s, and not bare `Any`s.
    pub(crate) has_itab: bool,
}

/// `str`, `[T]`, `Path` or `OsStr`.
pub(crate) struct Unsized {
    /// `String` for `str`, and so on.
    pub(crate) owned: Lazy,
    /// Writes a `NonNull` of the type.
    pub(crate) join: unsafe fn(Raw, Ptr),
    /// Finds one in an exported value that may stand in for it.
    pub(crate) view: fn(Value<'_>) -> Option<Value<'_>>,
    pub(crate) to_owned: unsafe fn(Raw) -> Result<Any<'static>>,
    /// Turns the owned form into a `Box`, and leaks that.
    pub(crate) boxed: unsafe fn(Any<'static>) -> Raw,
}
