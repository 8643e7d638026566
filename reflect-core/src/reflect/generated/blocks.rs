//! Finding the methods that a type has only under some bounds.
//!
//! `#[go_methods]` sorts a block's methods into *groups* with the same bounds, and implements
//! [`Methods`] for each under those bounds. A [`Gate`] asks the compiler whether such an impl applies:
//! its inherent constant then shadows that of [`Shut`].
//!
//! Generic code can prove only what its own bounds say. So a block also has *entrances*, each of which
//! assumes something of the type's parameters, and asks for every group. A generic type's descriptor
//! asks for the entrances, and `register!`, which knows the very type, for the groups themselves.

use std::any::TypeId;
use std::marker::PhantomData;

use crate::GoType;
use crate::kernel::model::{Block, BlockSearch, FoundBlocks};

/// The group or the entrance `Which`, of the block that `Key` stands for.
pub trait Methods<Key, Which> {
    /// Adds the methods. The bound lets their signatures describe `Self`.
    fn find(found: &mut FoundBlocks)
    where
        Self: GoType;
}

/// The methods that exist under the same bounds. Those of group 0 have none of their own.
pub struct Group<const NUMBER: usize>;
/// One of several instances of a method, of which only the first that applies counts.
pub struct Alternative<const NUMBER: usize>;
/// The entrance that assumes only the block's own bounds.
pub struct Plain;
/// The entrance that assumes the parameters in signatures to be `GoType`s.
pub struct Reflected;
/// The entrance that assumes the bounds of every method.
pub struct Complete;

/// A type's generic block with this `part`. Its name is what the compiler reports of two blocks
/// with the same one.
pub trait GiveEachGenericGoMethodsBlockItsOwnPart<const PART: usize> {
    /// The block's key in [`Methods`].
    type Key;
}

use GiveEachGenericGoMethodsBlockItsOwnPart as HasPart;

/// What `#[go(methods)]` claims of each instance of a generic type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is marked `#[go(methods)]`, but no `#[go_methods]` block applies to it",
    note = "add one generic `#[go_methods]` block whose bounds this type meets, or remove `#[go(methods)]`"
)]
pub trait AllMethods {
    /// Adds every method of the block that has no `part`.
    fn find(found: &mut FoundBlocks)
    where
        Self: GoType;
}

#[diagnostic::do_not_recommend]
impl<T: HasPart<0> + Methods<T::Key, Complete>> AllMethods for T {
    fn find(found: &mut FoundBlocks)
    where
        Self: GoType,
    {
        <T as Methods<T::Key, Complete>>::find(found);
    }
}

/// Asks whether `T` implements `Methods<Key, Which>`.
pub struct Gate<T, Key, Which>(PhantomData<(T, Key, Which)>);

impl<T: GoType + Methods<Key, Which>, Key, Which> Gate<T, Key, Which> {
    /// The way to its methods.
    pub const SEARCH: Option<BlockSearch> = Some(T::find);
}

/// The same, for the generic block with this `part`.
pub struct PartGate<T: ?Sized, Which, const PART: usize>(PhantomData<Which>, PhantomData<T>);

impl<T, Which, const PART: usize> PartGate<T, Which, PART>
where
    T: GoType + HasPart<PART> + Methods<T::Key, Which>,
{
    /// The way to its methods.
    pub const SEARCH: Option<BlockSearch> = Some(T::find);
}

/// The answer where an impl does not apply.
pub trait Shut {
    /// There is no way to the methods.
    const SEARCH: Option<BlockSearch> = None;
}

impl<T, Key, Which> Shut for Gate<T, Key, Which> {}
impl<T: ?Sized, Which, const PART: usize> Shut for PartGate<T, Which, PART> {}

/// Adds the methods of a group.
pub fn add_group<Key: 'static, Which: 'static>(found: &mut FoundBlocks, block: &'static Block) {
    found.insert(TypeId::of::<(Key, Which)>(), block);
}

/// Runs the search of each gate that is open.
pub fn search_all(found: &mut FoundBlocks, gates: &[Option<BlockSearch>]) {
    for search in gates.iter().flatten() {
        search(found);
    }
}

/// Runs the search of the first gate that is open.
pub fn search_first(found: &mut FoundBlocks, gates: &[Option<BlockSearch>]) {
    if let Some(search) = gates.iter().flatten().next() {
        search(found);
    }
}

/// Asks each of a type's generic blocks for these groups or entrances. gotype-derive allows as many
/// parts, and as many groups.
#[doc(hidden)]
#[macro_export]
macro_rules! __search_parts {
    ($found:ident, $ty:ty: everything) => {
        $crate::__search_parts!($found, $ty: Plain, Reflected, Complete);
        $crate::__search_parts!(@groups $found, $ty: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
    };
    (@groups $found:ident, $ty:ty: $($number:literal)*) => {
        $($crate::__search_parts!(@each $found, $ty, $crate::__private::Group<$number>);)*
    };
    ($found:ident, $ty:ty: $($which:ident),*) => {
        $($crate::__search_parts!(@each $found, $ty, $crate::__private::$which);)*
    };
    (@each $found:ident, $ty:ty, $which:ty) => {
        $crate::__search_parts!(@parts $found, $ty, $which, 0 1 2 3 4 5 6 7)
    };
    (@parts $found:ident, $ty:ty, $which:ty, $($part:literal)*) => {{
        use $crate::__private::Shut as _;
        let gates = &[$($crate::__private::PartGate::<$ty, $which, $part>::SEARCH),*];
        $crate::__private::search_all($found, gates);
    }};
}
