//! Why the kernel did not do something. The layer above puts it in words.

use super::Desc;

/// The cause of a refusal. A type in it is the innermost one that is to blame.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// The type has no `Default`, and may not be built from zero parts.
    NoZero(&'static Desc),
    /// A zero value would go on through pointers without end.
    ContainsItself(&'static Desc),
    /// The type has no `Clone` that is known.
    NoClone(&'static Desc),
    /// A `RefCell` that is borrowed for writing was to be cloned.
    CloneOfBorrowed,
    /// The type may not be built from its parts: safety rule 7.
    Unbuildable(&'static Desc),
    /// The same, for the variant with this index.
    UnbuildableVariant(&'static Desc, u32),
    /// The value lies behind an unexported field: safety rule 6.
    Unexported,
    /// The operation does not apply to the value's kind.
    WrongKind,
    /// The value is shared, and the operation needs it exclusively.
    Shared,
    /// The list already has this many elements, and can hold no more.
    Full(usize),
    /// The target of a `Weak` has been dropped, or a cell has not been set.
    Dangling,
    /// A cell is already borrowed or locked.
    Borrowed,
    /// A thread panicked while it held the lock.
    Poisoned,
    /// A `Cell` or an atomic can only be copied from.
    CopyOnly,
}
