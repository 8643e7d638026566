//! Reading the parts of a method's signature.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::{FnArg, Lifetime, Pat, PatType, ReturnType, Signature, Type, WherePredicate};

use crate::tokens::{is_static, last_segment, peel, plain_name, type_arguments};

/// How a method takes `self`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Receiver {
    /// It is an associated function.
    None,
    /// `self`.
    Value,
    /// `&self`.
    Shared,
    /// `&mut self`.
    Mutable,
    /// `self: Arc<Self>`, or a reference to that.
    Arc { is_borrowed: bool },
    /// `self: Rc<Self>`, `&'static self` and the like, which cannot be reflected.
    Other,
}

impl Receiver {
    /// `owner` is a name that may stand for `Self`, as in `self: &Lamp`. The compiler checks later
    /// that it does.
    pub(super) fn of(signature: &Signature, owner: Option<&Ident>) -> Self {
        let Some(receiver) = signature.receiver() else {
            return Self::None;
        };
        let is_self = |ty: &Type| {
            last_segment(ty).is_some_and(|last| last.ident == "Self" || Some(&last.ident) == owner)
        };
        let is_arc = |ty: &Type| {
            let arc = last_segment(ty).filter(|last| last.ident == "Arc");
            arc.is_some_and(|arc| type_arguments(arc).pop().is_some_and(is_self))
        };
        let borrows_for_ever = receiver_lifetime(signature).is_some_and(|it| is_static(&it.ident));
        match peel(&receiver.ty) {
            Type::Reference(to) if is_self(&to.elem) && !borrows_for_ever => match to.mutability {
                Some(_) => Self::Mutable,
                None => Self::Shared,
            },
            Type::Reference(to)
                if is_arc(&to.elem) && !borrows_for_ever && to.mutability.is_none() =>
            {
                Self::Arc { is_borrowed: true }
            }
            ty if is_self(ty) => Self::Value,
            ty if is_arc(ty) => Self::Arc { is_borrowed: false },
            _ => Self::Other,
        }
    }

    pub(super) fn is_borrow(self) -> bool {
        matches!(self, Self::Shared | Self::Mutable)
    }
}

/// The `'a` of `&'a self`.
pub(super) fn receiver_lifetime(signature: &Signature) -> Option<&Lifetime> {
    match peel(&signature.receiver()?.ty) {
        Type::Reference(reference) => reference.lifetime.as_ref(),
        _ => None,
    }
}

/// The parameters, without `self`.
pub(super) fn params(signature: &Signature) -> impl Iterator<Item = &PatType> {
    signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(param) => Some(param),
        FnArg::Receiver(_) => None,
    })
}

/// The parameters, without `self`, for changing.
pub(super) fn params_mut(signature: &mut Signature) -> impl Iterator<Item = &mut PatType> {
    signature.inputs.iter_mut().filter_map(|input| match input {
        FnArg::Typed(param) => Some(param),
        FnArg::Receiver(_) => None,
    })
}

pub(super) fn param_types(signature: &Signature) -> Vec<&Type> {
    params(signature).map(|param| &*param.ty).collect()
}

/// The name that reflection gives a parameter, which is `_` for a pattern.
pub(super) fn param_name(param: &PatType) -> String {
    match &*param.pat {
        Pat::Ident(pattern) => plain_name(&pattern.ident),
        _ => "_".into(),
    }
}

/// The result's type, which is `()` if none is written.
pub(super) fn result_type(signature: &Signature) -> TokenStream {
    match &signature.output {
        ReturnType::Default => quote!(()),
        ReturnType::Type(_, ty) => ty.to_token_stream(),
    }
}

/// The bounds in the `where` clause.
pub(super) fn predicates(signature: &Signature) -> impl Iterator<Item = &WherePredicate> {
    let clause = signature.generics.where_clause.iter();
    clause.flat_map(|clause| &clause.predicates)
}

/// The bounds on types in the `where` clause.
pub(super) fn type_predicates(signature: &Signature) -> impl Iterator<Item = &WherePredicate> {
    predicates(signature).filter(|predicate| matches!(predicate, WherePredicate::Type(_)))
}
