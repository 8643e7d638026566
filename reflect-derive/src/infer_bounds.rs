//! Inferring the bounds under which the types in a generic item are `GoType`s.
//!
//! A bound on each whole type would be exact, but the compiler never finishes proving it for a
//! recursive type. So the bounds go on the type parameters and associated types that are used,
//! together with what the well-known containers ask of their arguments.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::visit::{self, Visit};
use syn::{Generics, PathArguments, Type, TypePath, WherePredicate, parse_quote};

use crate::tokens::{free_lifetime, has_word, last_segment, names_type, spelling, type_arguments};

/// Visit each type with this, and then take the `predicates`.
pub(crate) struct InferredBounds<'a> {
    /// The spelling of the type that is being described, which needs no bound on itself.
    own_type: String,
    generics: &'a Generics,
    /// The associated types whose definitions are at hand, and have not been visited yet.
    associated: Vec<(&'a Ident, &'a Type)>,
    pub(crate) predicates: Vec<WherePredicate>,
}

impl<'a> InferredBounds<'a> {
    pub(crate) fn new(own_type: impl ToTokens, generics: &'a Generics) -> Self {
        Self {
            own_type: spelling(own_type),
            generics,
            associated: Vec::new(),
            predicates: Vec::new(),
        }
    }

    /// Makes `Self::name` count as its definition.
    pub(crate) fn define_associated(&mut self, name: &'a Ident, definition: &'a Type) {
        self.associated.push((name, definition));
    }

    fn params(&self) -> impl Iterator<Item = &'a Ident> + use<'a> {
        self.generics.type_params().map(|param| &param.ident)
    }

    /// Adds a bound, unless the type is concrete or has a lifetime that a `where` clause on the
    /// item could not name.
    fn require(&mut self, ty: &Type, bounds: &TokenStream) {
        let is_generic = has_word(ty, "Self") || self.params().any(|param| has_word(ty, param));
        if !is_generic || free_lifetime(ty).is_some() {
            return;
        }
        let predicate: WherePredicate = parse_quote!(#ty: #bounds);
        let text = spelling(&predicate);
        if !self.predicates.iter().any(|known| spelling(known) == text) {
            self.predicates.push(predicate);
        }
    }

    fn require_go_type(&mut self, ty: &Type) {
        self.require(ty, &quote!(__gotype::GoType));
    }

    /// Adds what a generic type asks of its arguments, if it is a container that is known by name.
    /// Returns the arguments that must be `GoType`s.
    fn container<'t>(&mut self, name: &Ident, arguments: &'t [&'t Type]) -> &'t [&'t Type] {
        let Some(first) = arguments.first() else {
            return arguments;
        };
        match name.to_string().as_str() {
            "PhantomData" => return &[],
            "HashMap" | "IndexMap" => return self.hash_table(arguments, 2),
            "HashSet" | "IndexSet" => return self.hash_table(arguments, 1),
            "BTreeMap" | "BTreeSet" => self.require(first, &quote!(::core::cmp::Ord)),
            "Cell" | "RefCell" | "Mutex" | "RwLock" | "Weak" if may_be_unsized(self.generics) => {
                self.require(first, &quote!(::core::marker::Sized));
            }
            _ => {}
        }
        arguments
    }

    /// Bounds the key and the hasher, and returns the arguments before the hasher.
    fn hash_table<'t>(&mut self, arguments: &'t [&'t Type], hasher_at: usize) -> &'t [&'t Type] {
        self.require(arguments[0], &quote!(::core::hash::Hash + ::core::cmp::Eq));
        let Some(hasher) = arguments.get(hasher_at) else {
            return arguments;
        };
        let bounds = quote!(::core::hash::BuildHasher + ::core::default::Default);
        self.require(hasher, &bounds);
        &arguments[..hasher_at]
    }

    /// The definition of `Self::Item` or `<Self as Trait>::Item`. It is given only once, so that a
    /// definition that names itself is not visited for ever.
    fn take_definition(&mut self, ty: &TypePath) -> Option<&'a Type> {
        let segments = &ty.path.segments;
        let owner = match &ty.qself {
            Some(qself) => last_segment(&qself.ty)?,
            None if segments.len() > 1 => &segments[0],
            None => return None,
        };
        if owner.ident != "Self" {
            return None;
        }
        let wanted = &segments.last()?.ident;
        let at = self
            .associated
            .iter()
            .position(|(name, _)| *name == wanted)?;
        let (_, definition) = self.associated.swap_remove(at);
        Some(definition)
    }

    /// The `Vec<T>` of `<Vec<T> as IntoIterator>::IntoIter`. Such an iterator is no `GoType`, so a
    /// bound on it would never hold.
    fn iterated<'t>(&self, ty: &'t TypePath) -> Option<&'t Type> {
        let collection = &*ty.qself.as_ref()?.ty;
        let has_arguments = !type_arguments(last_segment(collection)?).is_empty();
        (has_arguments && ty.path.segments.last()?.ident == "IntoIter").then_some(collection)
    }

    /// Whether this is `T`, `T::Item` or `<X as Trait>::Item`, which cannot be looked into.
    fn is_abstract(&self, ty: &TypePath) -> bool {
        let first = ty.path.segments.first().map(|segment| &segment.ident);
        let starts_with_param =
            ty.path.leading_colon.is_none() && self.params().any(|param| Some(param) == first);
        ty.qself.is_some() || starts_with_param
    }
}

/// Whether some parameter is `?Sized`.
pub(crate) fn may_be_unsized(generics: &Generics) -> bool {
    let (params, _, clause) = generics.split_for_impl();
    spelling(quote!(#params #clause)).contains('?')
}

impl<'ast> Visit<'ast> for InferredBounds<'_> {
    fn visit_type(&mut self, ty: &'ast Type) {
        let Type::Path(path) = ty else {
            return visit::visit_type(self, ty);
        };
        if let Some(definition) = self.take_definition(path) {
            return self.visit_type(definition);
        }
        if let Some(collection) = self.iterated(path) {
            return self.visit_type(collection);
        }
        if self.is_abstract(path) {
            return self.require_go_type(ty);
        }
        let Some(last) = path.path.segments.last() else {
            return;
        };
        if !matches!(last.arguments, PathArguments::AngleBracketed(_)) {
            return visit::visit_type(self, ty);
        }
        if spelling(ty) == self.own_type {
            return;
        }
        if last.ident == "Cow" {
            self.require_go_type(ty);
        }
        for argument in self.container(&last.ident, &type_arguments(last)) {
            self.visit_type(argument);
        }
    }

    fn visit_type_macro(&mut self, ty: &'ast syn::TypeMacro) {
        for param in self.params() {
            if names_type(&ty.mac.tokens, param) {
                self.require_go_type(&parse_quote!(#param));
            }
        }
    }

    /// The length of an array needs no bound.
    fn visit_expr(&mut self, _: &'ast syn::Expr) {}
}
