//! The header of a `#[go_methods]` block: which type gets its methods.

use proc_macro2::Ident;
use quote::quote;
use syn::visit_mut::{self, VisitMut};
use syn::{
    GenericParam, Generics, ImplItem, ItemImpl, Lifetime, Path, Type, WherePredicate, parse_quote,
};

use super::futures::as_async_fn;
use super::obstacles::Obstacle;
use crate::errors::Errors;
use crate::tokens::{
    Role, free_lifetime, has_word, is_static, lifetimes, peel, plain_name, substitute,
};

/// Reports a block whose type cannot have methods.
pub(super) fn check_owner(item: &ItemImpl, errors: &mut Errors) {
    if !matches!(peel(&item.self_ty), Type::Path(_) | Type::Macro(_)) {
        let message = "only a type with `#[derive(GoType)]` has a method table; write this block \
                       for the type itself";
        errors.on(&item.self_ty, message);
    }
}

pub(super) fn trait_path(item: &ItemImpl) -> Option<&Path> {
    item.trait_.as_ref().map(|(_, path, _)| path)
}

/// A block as it applies to the one instance of its type that is reflected: that with `'static` for
/// every lifetime. Each of its async methods is an `async fn`.
pub(super) struct StaticBlock {
    pub(super) item: ItemImpl,
    /// What keeps all its methods from being reflected.
    pub(super) obstacle: Option<Obstacle>,
    /// The header declared lifetimes, which a macro in a signature could use unseen.
    pub(super) had_lifetimes: bool,
}

impl StaticBlock {
    pub(super) fn new(written: &ItemImpl) -> Self {
        let mut item = written.clone();
        let declared = written.generics.lifetimes();
        let declared: Vec<String> = declared.map(|it| plain_name(&it.lifetime.ident)).collect();
        let had_lifetimes = !declared.is_empty();
        let free = free_params(written);
        remove_params(&mut item.generics, &free);
        MakeStatic(declared).visit_item_impl_mut(&mut item);
        NameElided.visit_type_mut(&mut item.self_ty);
        for member in &mut item.items {
            if let ImplItem::Fn(function) = member {
                function.sig = as_async_fn(&function.sig);
            }
        }
        Self {
            item,
            obstacle: obstacle(written, &free),
            had_lifetimes,
        }
    }
}

fn param_name(param: &GenericParam) -> &Ident {
    match param {
        GenericParam::Type(param) => &param.ident,
        GenericParam::Const(param) => &param.ident,
        GenericParam::Lifetime(param) => &param.lifetime.ident,
    }
}

fn mentions(tokens: impl quote::ToTokens, param: &GenericParam) -> bool {
    let name = param_name(param);
    match param {
        GenericParam::Lifetime(_) => lifetimes(tokens).iter().any(|it| *it == plain_name(name)),
        _ => has_word(tokens, name),
    }
}

/// The parameters that only the trait takes, as in `impl<T> From<Vec<T>> for Name`.
fn free_params(item: &ItemImpl) -> Vec<&GenericParam> {
    let params = item.generics.params.iter();
    params
        .filter(|param| mentions(trait_path(item), param) && !mentions(&item.self_ty, param))
        .collect()
}

/// A block with a free parameter implements many traits for one type, and a name can mean only one.
fn obstacle(item: &ItemImpl, free: &[&GenericParam]) -> Option<Obstacle> {
    let of_trait = trait_path(item)?;
    let tokens = match free.first() {
        Some(param) => quote!(#param),
        None => {
            let mut elided = of_trait.clone();
            let declared = item.generics.lifetimes();
            let declared = declared.map(|it| plain_name(&it.lifetime.ident));
            MakeStatic(declared.collect()).visit_path_mut(&mut elided);
            free_lifetime(&parse_quote!(#elided))?
        }
    };
    let reason = "a block that is generic over more than its type's parameters cannot be reflected";
    Some(Obstacle::new(tokens, reason))
}

/// Removes the lifetime parameters, and the `free` ones with every bound that names them.
fn remove_params(generics: &mut Generics, free: &[&GenericParam]) {
    let is_kept = |param: &GenericParam| {
        !matches!(param, GenericParam::Lifetime(_))
            && !free.iter().any(|it| mentions(param_name(param), it))
    };
    let params = std::mem::take(&mut generics.params);
    generics.params = params.into_iter().filter(is_kept).collect();

    let free: Vec<_> = free
        .iter()
        .filter(|it| !matches!(it, GenericParam::Lifetime(_)))
        .collect();
    for param in generics.type_params_mut() {
        let bounds = std::mem::take(&mut param.bounds).into_iter();
        param.bounds = bounds
            .filter(|bound| !free.iter().any(|it| mentions(bound, it)))
            .collect();
    }
    if let Some(clause) = &mut generics.where_clause {
        let predicates = std::mem::take(&mut clause.predicates).into_iter();
        clause.predicates = predicates
            .filter(|bound| !free.iter().any(|it| mentions(bound, it)))
            .collect();
    }
}

/// Replaces the lifetimes that have these names with `'static`.
struct MakeStatic(Vec<String>);

impl VisitMut for MakeStatic {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if self.0.contains(&plain_name(&lifetime.ident)) {
            *lifetime = Lifetime::new("'static", lifetime.span());
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        call.tokens = substitute(&call.tokens, &|word, role| {
            (role == Role::Lifetime && self.0.contains(&plain_name(word))).then(|| quote!(static))
        });
    }

    /// Drops each `'static: 'b`, which says nothing.
    fn visit_where_clause_mut(&mut self, clause: &mut syn::WhereClause) {
        visit_mut::visit_where_clause_mut(self, clause);
        let is_trivial = |predicate: &WherePredicate| matches!(predicate, WherePredicate::Lifetime(bound) if is_static(&bound.lifetime.ident));
        let predicates = std::mem::take(&mut clause.predicates).into_iter();
        clause.predicates = predicates.filter(|it| !is_trivial(it)).collect();
    }

    /// No body is repeated in generated code.
    fn visit_block_mut(&mut self, _: &mut syn::Block) {}
}

/// Writes `'static` for `'_`, and in each `&` that has no lifetime.
struct NameElided;

impl VisitMut for NameElided {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if lifetime.ident == "_" {
            *lifetime = Lifetime::new("'static", lifetime.span());
        }
    }

    fn visit_type_reference_mut(&mut self, ty: &mut syn::TypeReference) {
        ty.lifetime.get_or_insert(parse_quote!('static));
        visit_mut::visit_type_reference_mut(self, ty);
    }

    // `fn(&T)` and `Fn(&T)` bind their own lifetimes.

    fn visit_type_bare_fn_mut(&mut self, _: &mut syn::TypeBareFn) {}

    fn visit_parenthesized_generic_arguments_mut(
        &mut self,
        _: &mut syn::ParenthesizedGenericArguments,
    ) {
    }
}
