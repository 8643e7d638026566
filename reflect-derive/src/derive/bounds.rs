//! The bounds under which a generic type is a `GoType`.
//!
//! Bounding whole field types would be exact, but never ends on recursive types. So the bounds go on the type
//! parameters and associated types that shown fields use, with what the well-known containers ask of theirs.

use proc_macro2::Ident;
use syn::visit::{self, Visit};
use syn::{GenericArgument, Generics, PathArguments, Type, TypePath, WherePredicate, parse_quote};

use super::model::Model;
use crate::tokens::{find_word, names_type};

pub(super) fn generics(model: &Model<'_>) -> Generics {
    let mut generics = model.input.generics.clone();
    let params: Vec<Ident> = generics.type_params().map(|param| param.ident.clone()).collect();
    let mut needs = Needs { own_name: &model.input.ident, params: &params, predicates: Vec::new() };
    if matches!(model.form(), None | Some("transparent")) {
        let shown = model.records().flat_map(|record| record.shown());
        shown.filter(|field| !field.options.has("opaque")).for_each(|field| needs.visit_type(&field.syntax.ty));
    }
    let mut predicates = model.options.bound.clone().unwrap_or(needs.predicates);
    predicates.extend(params.iter().map(|param| -> WherePredicate { parse_quote!(#param: 'static) }));
    for key in model.options.keys() {
        predicates.push(match key.to_string().as_str() {
            "clone" => parse_quote!(Self: ::core::clone::Clone),
            "default" => parse_quote!(Self: ::core::default::Default),
            "eq" => parse_quote!(Self: ::core::cmp::PartialEq),
            "send" => parse_quote!(Self: ::core::marker::Send),
            "sync" => parse_quote!(Self: ::core::marker::Sync),
            "methods" => parse_quote!(Self: __go::Methods),
            "sequence" => parse_quote!(Self: __gotype::container::Sequence),
            "map" => parse_quote!(Self: __gotype::container::Map),
            "set" => parse_quote!(Self: __gotype::container::Set),
            _ => continue,
        });
    }
    generics.make_where_clause().predicates.extend(predicates);
    generics
}

struct Needs<'a> {
    own_name: &'a Ident,
    params: &'a [Ident],
    predicates: Vec<WherePredicate>,
}

impl Needs<'_> {
    fn is_generic(&self, ty: impl quote::ToTokens) -> bool {
        self.params.iter().any(|param| find_word(&ty, param).is_some())
    }

    fn require(&mut self, ty: Option<&&Type>, bounds: proc_macro2::TokenStream) {
        if let Some(ty) = ty.filter(|ty| self.is_generic(ty)) {
            self.predicates.push(parse_quote!(#ty: #bounds));
        }
    }
}

impl<'ast> Visit<'ast> for Needs<'_> {
    fn visit_type_path(&mut self, ty: &'ast TypePath) {
        let (Some(first), Some(last)) = (ty.path.segments.first(), ty.path.segments.last()) else { return };
        if ty.qself.is_some() && self.is_generic(ty)
            || ty.path.leading_colon.is_none() && self.params.contains(&first.ident)
        {
            return self.predicates.push(parse_quote!(#ty: __gotype::GoType));
        }
        let PathArguments::AngleBracketed(list) = &last.arguments else { return visit::visit_type_path(self, ty) };
        let types = list
            .args
            .iter()
            .filter_map(|argument| if let GenericArgument::Type(ty) = argument { Some(ty) } else { None });
        let mut types: Vec<&Type> = types.collect();
        match last.ident.to_string().as_str() {
            "PhantomData" => types.clear(),
            // The impl that is being written covers the type's own parameters.
            _ if last.ident == *self.own_name && ty.path.segments.len() == 1 => types.clear(),
            name @ ("HashMap" | "IndexMap" | "HashSet" | "IndexSet") => {
                let hasher_at = if name.ends_with("Map") { 2 } else { 1 };
                self.require(types.first(), quote::quote!(::core::hash::Hash + ::core::cmp::Eq));
                self.require(types.get(hasher_at), quote::quote!(::core::hash::BuildHasher + ::core::default::Default));
                types.truncate(hasher_at);
            }
            "BTreeMap" | "BTreeSet" => self.require(types.first(), quote::quote!(::core::cmp::Ord)),
            "Cow" if self.is_generic(ty) => self.predicates.push(parse_quote!(#ty: __gotype::GoType)),
            _ => {}
        }
        types.into_iter().for_each(|argument| self.visit_type(argument));
    }

    fn visit_type_macro(&mut self, ty: &'ast syn::TypeMacro) {
        let used = self.params.iter().filter(|param| names_type(&ty.mac.tokens, param));
        self.predicates.extend(used.map(|param| -> WherePredicate { parse_quote!(#param: __gotype::GoType) }));
    }

    /// The length of an array needs no bound.
    fn visit_expr(&mut self, _: &'ast syn::Expr) {}
}
