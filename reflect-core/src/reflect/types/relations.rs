//! How types relate: implementing, assigning and comparing.

use super::Type;
use crate::Kind;
use crate::kernel::dispatch::{Itab, Mode};
use crate::kernel::model::Shape;
use crate::kernel::table::Cache;
use crate::reflect::assign::shares_layout;

impl Type {
    /// Whether this type, or this interface, has every method of `interface`, by name and by signature.
    ///
    /// `T` has its `&self` methods, and `&mut T` all of them. An unexported method counts only for an interface of its
    /// own module. If `interface` is `Send` or `Sync`, the type must be known to be too. The answer is cached.
    /// A [trait object](Self::is_trait_object) is implemented by the types that are registered as it.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[go_interface]
    /// trait Shape {
    ///     fn area(&self) -> f64;
    /// }
    ///
    /// #[derive(GoType)]
    /// struct Square(f64);
    ///
    /// #[go_methods]
    /// impl Square {
    ///     pub fn area(&self) -> f64 { self.0 * self.0 }
    /// }
    ///
    /// assert!(Type::of::<Square>().implements(Type::of::<dyn Shape>()));
    /// ```
    #[doc(alias = "Implements")]
    #[inline(always)]
    #[must_use]
    pub fn implements(self, interface: Type) -> bool {
        Itab::of(interface.0, self.0).grants(Mode::UNIQUE) || interface.0.adopts(self.0)
    }

    /// Go's assignability: the types are the same; or `target` is an interface that this implements; or they have one
    /// [underlying](Self::underlying) type and one of them has no name, as with `Names` and `Vec<String>`.
    #[doc(alias = "AssignableTo")]
    #[must_use]
    pub fn assignable_to(self, target: Type) -> bool {
        match target.kind() {
            _ if self == target => true,
            #[cfg(feature = "serde_json")]
            Kind::Interface if target == Type::of::<serde_json::Value>() => {
                crate::reflect::json::accepts(self)
            }
            Kind::Interface => self.implements(target),
            _ => {
                !self.is_synthetic()
                    && shares_layout(self.0, target.0)
                    && target.0.constructible().is_ok()
            }
        }
    }

    /// Whether [`Value::equal`](crate::Value::equal) applies. As in Go, it does not to slices, maps, functions and
    /// whatever holds one; nor to sets, cells, channels and opaque types with no `PartialEq`.
    #[doc(alias = "Comparable")]
    #[must_use]
    pub fn comparable(self) -> bool {
        // Without the cache, a type that occurs twice at each level would take exponential time.
        static ANSWERS: Cache<bool> = Cache::new();
        match self.kind() {
            Kind::Slice | Kind::Map | Kind::Set | Kind::Func | Kind::Chan | Kind::Cell => false,
            Kind::Opaque => self.0.layers().any(|layer| layer.eq_hook().is_some()),
            Kind::Pointer => !matches!(self.0.shape(), Shape::Pointer(ops) if !ops.stable),
            Kind::Struct | Kind::Tuple | Kind::Enum | Kind::Array | Kind::Option => *ANSWERS
                .get_or((self.0.address(), 0), || {
                    let parts = self.0.parts();
                    parts.into_iter().all(|part| Type(part).comparable())
                }),
            _ => true,
        }
    }
}
