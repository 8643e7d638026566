//! Finding the methods that a type has only under some bounds.
//!
//! `#[go_methods]` sorts a block's methods into *groups* with the same bounds, and implements
//! [`Methods`] for each under those bounds. A [`Gate`] asks the compiler whether such an impl applies:
//! its inherent constant then shadows that of [`Shut`].
//!
//! Generic code can prove only what its own bounds say. So a block also has *entrances*, each of which
//! assumes something of the type's parameters, and asks for every group. A generic type's descriptor
//! asks for the entrances, and `register!`, which knows the very type, for the groups themselves.

use core::any::TypeId;
use core::marker::PhantomData;

use crate::GoType;
use crate::base::proofs::{IsClone, Witness};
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
/// The entrance that also assumes `Clone` of the parameters whose bounds name it. Every generic type
/// pays in build time for each entrance, so no other trait has one.
pub struct Cloneable;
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

/// One gate for each of a type's generic blocks.
type PartGates = [Option<BlockSearch>; 8];

/// Adds the methods that a type has if its parameters prove that they are `Clone`.
pub struct MethodWitness<'f>(pub &'f mut FoundBlocks);

impl<T> Witness<T> for MethodWitness<'_> {
    type Fact = IsClone;

    fn if_methods(&mut self, gates: &dyn core::any::Any) {
        let gates: &PartGates = gates.downcast_ref().expect("the derive gives these");
        search_all(self.0, gates);
    }
}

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

/// The `PartGates` of a group or an entrance. gotype-derive allows as many parts.
#[doc(hidden)]
#[macro_export]
macro_rules! __part_gates {
    ($ty:ty, $which:ty) => {
        $crate::__part_gates!($ty, $which, 0 1 2 3 4 5 6 7)
    };
    ($ty:ty, $which:ty, $($part:literal)*) => {{
        use $crate::__private::Shut as _;
        &[$($crate::__private::PartGate::<$ty, $which, $part>::SEARCH),*]
    }};
}

/// A search for all the methods of one instance of a generic type.
#[doc(hidden)]
#[macro_export]
macro_rules! __search_instance {
    ($ty:ty) => {
        $crate::__search_instance!($ty, [Plain Reflected Complete], 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($ty:ty, [$($entrance:ident)*], $($group:literal)*) => {
        |found| {
            use $crate::__private as __go;
            $(__go::search_all(found, $crate::__part_gates!($ty, __go::$entrance));)*
            $(__go::search_all(found, $crate::__part_gates!($ty, __go::Group<$group>));)*
        }
    };
}
