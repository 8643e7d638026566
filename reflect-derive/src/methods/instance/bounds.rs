//! A method's type parameters and their bounds, in one form however they were written.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::visit_mut::{self, VisitMut};
use syn::{
    BoundLifetimes, GenericArgument, GenericParam, Path, PathArguments, Signature,
    TraitBoundModifier, Type, TypeParamBound, WherePredicate, parse_quote,
};

use crate::methods::obstacles::Obstacle;
use crate::methods::signature::params_mut;
use crate::tokens::{Role, lifetimes, peel, substitute, words};

/// A type parameter, a const parameter, or an `impl Trait` in a parameter's type.
pub(super) struct Param {
    pub(super) name: Ident,
    /// The `impl Trait` that the name was made up for.
    pub(super) written_as: Option<TokenStream>,
    /// It has a bound such as `'static`.
    pub(super) must_outlive: bool,
}

impl Param {
    /// The obstacle if no argument is found for it.
    pub(super) fn obstacle(&self) -> Obstacle {
        let name = &self.name;
        match &self.written_as {
            Some(tokens) => Obstacle::new(tokens, "no type is known for an `impl Trait` parameter")
                .with_fix(
                    "make it a named parameter `T`, and choose it with `#[go(with(T = ...))]`",
                ),
            None => Obstacle::new(
                name,
                format!("no argument is known for its parameter `{name}`"),
            )
            .with_fix(format!("choose one with `#[go(with({name} = ...))]`")),
        }
    }
}

/// One trait that one type must have.
pub(super) struct Bound {
    /// The lifetimes of its `for<...>`.
    binder: Vec<GenericParam>,
    pub(super) subject: Type,
    pub(super) path: Path,
}

impl Bound {
    /// Whether it is a bound on this very parameter.
    pub(super) fn is_on(&self, name: &Ident) -> bool {
        is_param(&self.subject, name)
    }

    /// The bound, for a `where` clause outside `method`. Under a `for` the compiler accepts a bound
    /// that is false, and just never uses the impl that has it.
    pub(super) fn deferred(&self, method: &Signature) -> WherePredicate {
        let Self {
            binder,
            subject,
            path,
        } = self;
        // An argument may bring in any of these.
        let declared = method.generics.lifetimes().map(|param| &param.lifetime);
        parse_quote!(for<'__go_any, #(#declared,)* #(#binder),*> #subject: #path)
    }

    /// The trait as `dyn` takes it, with its `for<...>`. Those lifetimes are renamed, since the
    /// type will stand inside the bound's own `for<...>`.
    pub(super) fn as_dyn_bound(&self) -> TokenStream {
        let Self { binder, path, .. } = self;
        let bound_here = lifetimes(quote!(#(#binder)*));
        substitute(quote!(for<#(#binder),*> #path), &|word, role| {
            let is_bound = role == Role::Lifetime && bound_here.contains(&word.unraw());
            is_bound.then(|| format_ident!("__go_dyn_{word}").into_token_stream())
        })
    }
}

impl ToTokens for Bound {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { subject, path, .. } = self;
        tokens.extend(quote!(#subject: #path));
    }
}

#[derive(Default)]
pub(super) struct Bounds {
    pub(super) params: Vec<Param>,
    pub(super) on_types: Vec<Bound>,
    /// The lifetimes that the method declares.
    lifetimes: Vec<Ident>,
}

impl Bounds {
    /// Takes the type and const parameters out of a signature, with the bounds that an instance
    /// settles, and puts a name in place of each `impl Trait` in a parameter's type.
    pub(super) fn take(signature: &mut Signature) -> Self {
        let mut this = Self::default();
        for param in std::mem::take(&mut signature.generics.params) {
            match param {
                GenericParam::Type(param) => {
                    let name = param.ident;
                    this.declare(name.clone(), None);
                    this.add(&parse_quote!(#name), None, param.bounds);
                }
                GenericParam::Const(param) => this.declare(param.ident, None),
                lifetime => signature.generics.params.push(lifetime),
            }
        }
        for param in params_mut(signature) {
            this.visit_type_mut(&mut param.ty);
        }
        this.lifetimes = lifetimes(&signature.generics.params);
        let Some(clause) = &mut signature.generics.where_clause else {
            return this;
        };
        for predicate in std::mem::take(&mut clause.predicates) {
            match predicate {
                WherePredicate::Type(predicate) if this.settles(&predicate) => {
                    let binder = predicate.lifetimes.as_ref();
                    this.add(&predicate.bounded_ty, binder, predicate.bounds);
                }
                other => clause.predicates.push(other),
            }
        }
        this
    }

    /// Whether a predicate is true or false of an instance as a whole. One that limits the method's
    /// lifetimes is not.
    fn settles(&self, predicate: &syn::PredicateType) -> bool {
        let is_free = |tokens: &dyn ToTokens| !self.has_own_lifetime(tokens);
        let mut bounds = predicate.bounds.iter();
        let only_outlives =
            bounds.all(|it| matches!(it, TypeParamBound::Lifetime(_)) || is_free(it));
        let subject = &predicate.bounded_ty;
        let is_about_param = self
            .params
            .iter()
            .any(|param| words(subject).contains(&param.name));
        is_free(subject) && (is_about_param || only_outlives)
    }

    /// Whether the tokens name a lifetime that the method declares.
    pub(super) fn has_own_lifetime(&self, tokens: impl ToTokens) -> bool {
        lifetimes(tokens)
            .iter()
            .any(|it| self.lifetimes.contains(it))
    }

    fn declare(&mut self, name: Ident, written_as: Option<TokenStream>) {
        self.params.push(Param {
            name,
            written_as,
            must_outlive: false,
        });
    }

    fn add(
        &mut self,
        subject: &Type,
        binder: Option<&BoundLifetimes>,
        bounds: impl IntoIterator<Item = TypeParamBound>,
    ) {
        for bound in bounds {
            match bound {
                TypeParamBound::Trait(bound)
                    if matches!(bound.modifier, TraitBoundModifier::None) =>
                {
                    let binders = binder.into_iter().chain(&bound.lifetimes);
                    self.on_types.push(Bound {
                        binder: binders.flat_map(|it| it.lifetimes.clone()).collect(),
                        subject: subject.clone(),
                        path: bound.path,
                    });
                }
                TypeParamBound::Lifetime(_) => {
                    let params = self.params.iter_mut();
                    for param in params.filter(|param| is_param(subject, &param.name)) {
                        param.must_outlive = true;
                    }
                }
                _ => {}
            }
        }
    }

    /// The bounds on a parameter itself.
    pub(super) fn on(&self, name: &Ident) -> Vec<&Bound> {
        self.on_types.iter().filter(|it| it.is_on(name)).collect()
    }
}

impl VisitMut for Bounds {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        let written = matches!(ty, Type::ImplTrait(_)).then(|| ty.to_token_stream());
        visit_mut::visit_type_mut(self, ty);
        if let Type::ImplTrait(anonymous) = ty {
            let bounds = std::mem::take(&mut anonymous.bounds);
            let name = format_ident!("__GoImpl{}", self.params.len());
            *ty = parse_quote!(#name);
            self.declare(name, written);
            self.add(ty, None, bounds);
        }
    }
}

pub(super) fn is_param(ty: &Type, name: &Ident) -> bool {
    matches!(peel(ty), Type::Path(path) if path.qself.is_none() && path.path.is_ident(name))
}

/// The last segment of a trait's path.
pub(super) fn trait_name(path: &Path) -> String {
    let last = path.segments.last();
    last.map(|it| it.ident.to_string()).unwrap_or_default()
}

/// What stands between a trait's angle brackets.
pub(super) fn trait_arguments(path: &Path) -> impl Iterator<Item = &GenericArgument> {
    let list = path.segments.last().and_then(|last| match &last.arguments {
        PathArguments::AngleBracketed(list) => Some(&list.args),
        _ => None,
    });
    list.into_iter().flatten()
}

/// The `X` of `Trait<name = X>`.
pub(super) fn associated_type<'p>(path: &'p Path, name: &str) -> Option<&'p Type> {
    trait_arguments(path).find_map(|argument| match argument {
        GenericArgument::AssocType(binding) if binding.ident == name => Some(&binding.ty),
        _ => None,
    })
}
