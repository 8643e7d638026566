//! Finding a type in a signature that would make the compiler instantiate for ever.
//!
//! The descriptor of `Slot<T>` refers to those of its methods' types. If one of them is
//! `Slot<Vec<T>>`, that refers to `Slot<Vec<Vec<T>>>`, and so on. Such a type is described as
//! opaque, which refers to nothing.

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{ItemImpl, Type};

use crate::tokens::{has_word, last_segment, peel, spelling, type_arguments};

/// Tells which types contain a larger instance of the type of a generic block.
#[derive(Clone, Copy)]
pub(super) struct Growth<'a>(&'a ItemImpl);

impl<'a> Growth<'a> {
    /// `None` if the block has no type parameter.
    pub(super) fn of(block: &'a ItemImpl) -> Option<Self> {
        block.generics.type_params().next().map(|_| Self(block))
    }

    /// Whether the type is a larger instance or contains one.
    pub(super) fn occurs_in(self, ty: &Type) -> bool {
        contains(ty, &|part| self.is_larger_instance(part))
    }

    /// Whether some tuple in the type has both a larger instance and a reference.
    pub(super) fn occurs_beside_borrow(self, ty: &Type) -> bool {
        let has_borrow = |tuple: &Type| contains(tuple, &|it| matches!(it, Type::Reference(_)));
        contains(ty, &|part| {
            matches!(part, Type::Tuple(_)) && self.occurs_in(part) && has_borrow(part)
        })
    }

    /// Whether some `&[_]` in the type contains a larger instance.
    pub(super) fn occurs_in_borrowed_slice(self, ty: &Type) -> bool {
        contains(ty, &|part| match part {
            Type::Reference(to) => matches!(peel(&to.elem), Type::Slice(_)) && self.occurs_in(part),
            _ => false,
        })
    }

    fn is_larger_instance(self, ty: &Type) -> bool {
        let owner = &self.0.self_ty;
        let (Some(segment), Some(own)) = (last_segment(ty), last_segment(owner)) else {
            return false;
        };
        let mut arguments = type_arguments(segment).into_iter();
        segment.ident == own.ident
            && spelling(segment) != spelling(own)
            && arguments.any(|argument| self.wraps_parameter(argument))
    }

    /// Whether the type is made from a parameter, as `Vec<T>` and `Self` are. `T` itself is not,
    /// and `T::Item` is not taken to be.
    fn wraps_parameter(self, ty: &Type) -> bool {
        let Type::Path(path) = peel(ty) else {
            return self.mentions_parameter(ty);
        };
        if path.path.is_ident("Self") {
            return true;
        }
        let first = path.path.segments.first().map(|segment| &segment.ident);
        let is_abstract = path.qself.is_some() || self.mentions_parameter(first);
        !is_abstract && self.mentions_parameter(ty)
    }

    fn mentions_parameter(self, tokens: impl ToTokens) -> bool {
        let mut params = self.0.generics.type_params();
        has_word(&tokens, "Self") || params.any(|param| has_word(&tokens, &param.ident))
    }
}

/// Whether `matches` holds for the type, or for one inside it.
fn contains(ty: &Type, matches: &dyn Fn(&Type) -> bool) -> bool {
    struct Search<'a> {
        matches: &'a dyn Fn(&Type) -> bool,
        found: bool,
    }

    impl<'ast> Visit<'ast> for Search<'_> {
        fn visit_type(&mut self, ty: &'ast Type) {
            self.found |= (self.matches)(ty);
            visit::visit_type(self, ty);
        }
    }

    let mut search = Search {
        matches,
        found: false,
    };
    search.visit_type(ty);
    search.found
}
