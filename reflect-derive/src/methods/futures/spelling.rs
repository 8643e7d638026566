//! The ways to write an async method, and rewriting each as an `async fn`.

use proc_macro2::Ident;
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{
    GenericArgument, GenericParam, Path, PathArguments, ReturnType, Signature, Token, Type,
    TypeParamBound, WherePredicate, parse_quote,
};

use crate::methods::signature::{param_name, param_types, params_mut};
use crate::tokens::{
    Role, free_lifetime, last_segment, lifetimes, peel, spelling, substitute, type_arguments,
};

/// The lifetime that `#[async_trait]` gives to a method's future.
const BOXED_LIFETIME: &str = "async_trait";

type Bounds = Punctuated<TypeParamBound, Token![+]>;

/// How an async method is written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::methods) enum Spelling {
    AsyncFn,
    /// `-> impl Future<Output = T>`.
    Opaque {
        is_send: bool,
    },
    /// As `#[async_trait]` rewrites an `async fn`.
    Boxed {
        is_send: bool,
    },
}

impl Spelling {
    /// It is `None` for any other method, even one that returns a boxed future of its own. Only the
    /// compiler can see that through an alias.
    pub(in crate::methods) fn of(signature: &Signature) -> Option<Self> {
        if signature.asyncness.is_some() {
            return Some(Self::AsyncFn);
        }
        returned_future(signature).map(|(spelling, _)| spelling)
    }
}

/// The `async fn` that an async method stands for. Any other signature is as it was.
pub(in crate::methods) fn as_async_fn(written: &Signature) -> Signature {
    let mut signature = written.clone();
    let Some((spelling, output)) = returned_future(written) else {
        return signature;
    };
    signature.asyncness = Some(Token![async](written.fn_token.span));
    signature.output = parse_quote!(-> #output);
    let unneeded = match spelling {
        Spelling::Boxed { .. } => {
            remove_boxed_bounds(&mut signature);
            forget_made_up_names(&mut signature);
            declared(written).filter(is_added_by_async_trait).collect()
        }
        _ if free_lifetime(output).is_some() => Vec::new(),
        _ => only_on_references(&signature),
    };
    elide(&mut signature, &unneeded);
    signature
}

/// The spelling and the output of a method that is not written with `async`.
fn returned_future(signature: &Signature) -> Option<(Spelling, &Type)> {
    let (None, ReturnType::Type(_, result)) = (signature.asyncness, &signature.output) else {
        return None;
    };
    if let Type::ImplTrait(opaque) = peel(result) {
        let is_send = named(&opaque.bounds, "Send").is_some();
        return Some((Spelling::Opaque { is_send }, output(&opaque.bounds)?));
    }
    declared(signature).find(|name| name == BOXED_LIFETIME)?;
    let Type::TraitObject(future) = peel(inside(inside(result, "Pin")?, "Box")?) else {
        return None;
    };
    let is_send = named(&future.bounds, "Send").is_some();
    Some((Spelling::Boxed { is_send }, output(&future.bounds)?))
}

/// The `T` of `Wrapper<T>`.
fn inside<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let last = last_segment(ty).filter(|last| last.ident == wrapper)?;
    type_arguments(last).pop()
}

/// The trait with this name, if it is among the bounds.
fn named<'a>(bounds: &'a Bounds, name: &str) -> Option<&'a Path> {
    bounds.iter().find_map(|bound| match bound {
        TypeParamBound::Trait(bound) if bound.path.segments.last()?.ident == name => {
            Some(&bound.path)
        }
        _ => None,
    })
}

/// The `T` of `Future<Output = T>`.
fn output(bounds: &Bounds) -> Option<&Type> {
    let future = named(bounds, "Future")?.segments.last()?;
    let PathArguments::AngleBracketed(list) = &future.arguments else {
        return None;
    };
    list.args.iter().find_map(|argument| match argument {
        GenericArgument::AssocType(binding) if binding.ident == "Output" => Some(&binding.ty),
        _ => None,
    })
}

fn declared(signature: &Signature) -> impl Iterator<Item = Ident> {
    let params = signature.generics.lifetimes();
    params.map(|param| param.lifetime.ident.clone())
}

/// `#[async_trait]` names each elided lifetime `'life0`, `'life1` and so on.
fn is_added_by_async_trait(lifetime: &Ident) -> bool {
    let name = lifetime.to_string();
    let number = name.strip_prefix("life").map(str::parse::<usize>);
    name == BOXED_LIFETIME || matches!(number, Some(Ok(_)))
}

/// Removes each `'async_trait` from the `where` clause, and any predicate that this leaves empty.
fn remove_boxed_bounds(signature: &mut Signature) {
    let Some(clause) = &mut signature.generics.where_clause else {
        return;
    };
    // A trait that only mentions the lifetime stays, since it may imply `'static`: safety rule 12.
    let stays = |bound: &dyn ToTokens| spelling(bound) != format!("'{BOXED_LIFETIME}");
    for mut predicate in std::mem::take(&mut clause.predicates) {
        let is_empty = match &mut predicate {
            WherePredicate::Lifetime(it) => {
                it.bounds = it.bounds.iter().filter(|it| stays(it)).cloned().collect();
                it.bounds.is_empty()
            }
            WherePredicate::Type(it) => {
                it.bounds = it.bounds.iter().filter(|it| stays(it)).cloned().collect();
                it.bounds.is_empty()
            }
            _ => false,
        };
        if !is_empty {
            clause.predicates.push(predicate);
        }
    }
}

/// `#[async_trait]` names a parameter that is a pattern `__arg1`, `__arg2` and so on.
fn forget_made_up_names(signature: &mut Signature) {
    for param in params_mut(signature) {
        if param_name(param).starts_with("__arg") {
            *param.pat = parse_quote!(_);
        }
    }
}

/// The lifetimes that appear only as `&'a self` or as a parameter `&'a T`. In a method whose output
/// does not borrow, they only say that the future does.
fn only_on_references(signature: &Signature) -> Vec<Ident> {
    let params = param_types(signature).into_iter().map(|ty| match peel(ty) {
        Type::Reference(reference) => &*reference.elem,
        other => other,
    });
    let generics = &signature.generics;
    let clause = &generics.where_clause;
    let has_bounds = generics.params.iter().any(|param| match param {
        GenericParam::Lifetime(param) => !param.bounds.is_empty(),
        _ => !lifetimes(param).is_empty(),
    });
    let elsewhere = quote!(#(#params)* #clause);
    if has_bounds {
        return Vec::new();
    }
    let used = lifetimes(elsewhere);
    declared(signature)
        .filter(|it| !used.contains(it))
        .collect()
}

/// Takes these lifetimes out of the generics, and writes `'_` for each of their uses.
fn elide(signature: &mut Signature, names: &[Ident]) {
    let params = &mut signature.generics.params;
    let is_elided = |param: &GenericParam| matches!(param, GenericParam::Lifetime(it) if names.contains(&it.lifetime.ident));
    *params = params.iter().filter(|it| !is_elided(it)).cloned().collect();
    for input in &mut signature.inputs {
        let tokens = substitute(&*input, &|word, role| {
            (role == Role::Lifetime && names.contains(word)).then(|| quote!(_))
        });
        *input = parse_quote!(#tokens);
    }
}
