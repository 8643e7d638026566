//! Guessing a type for a parameter from the names of its traits.
//!
//! | Bound | Guess |
//! |---|---|
//! | `Into<X>`, `TryInto<X>`; `X: From<T>`, `X: TryFrom<T>`, `X: Borrow<T>` | `X` |
//! | `AsRef<X>`, `Borrow<X>` | The owned form of `X` |
//! | `IntoIterator<Item = X>`, `Iterator<Item = X>` | `Vec<X>`, and its iterator |
//! | `Fn`, `FnMut`, `FnOnce` | A box of that trait |
//! | `Display`, `ToString` | `String` |
//!
//! A guess owns its value. The compiler ignores lifetimes when it tests a bound, so a borrowed guess
//! could pass that test and then fail the build.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::visit_mut::VisitMut;
use syn::{GenericArgument, Path, Type, TypeParamBound, parse_quote};

use super::bounds::{Bound, Bounds, associated_type, is_param, trait_arguments, trait_name};
use super::substitution::{Substitution, projection};
use crate::attributes::Choice;
use crate::tokens::{Role, free_lifetime, last_segment, peel, substitute, words};

/// `Iterator`, and the traits that extend it.
pub(super) const ITERATORS: [&str; 4] = [
    "Iterator",
    "DoubleEndedIterator",
    "ExactSizeIterator",
    "FusedIterator",
];

pub(super) const PRINTING: [&str; 2] = ["Display", "ToString"];

/// The argument for each of a method's parameters.
#[derive(Default)]
pub(super) struct Arguments {
    known: Vec<(Ident, GenericArgument)>,
    /// The parameters that were guessed to be the iterator of a `Vec`, each with its item.
    iterators: Vec<(Ident, Type)>,
}

impl Arguments {
    pub(super) fn has(&self, name: &Ident) -> bool {
        self.known.iter().any(|(known, _)| known == name)
    }

    pub(super) fn get(&self, name: &Ident) -> Option<GenericArgument> {
        let (_, argument) = self.known.iter().find(|(known, _)| known == name)?;
        Some(argument.clone())
    }

    pub(super) fn items_of(&self, name: &Ident) -> Option<&Type> {
        let (_, item) = self.iterators.iter().find(|(known, _)| known == name)?;
        Some(item)
    }

    /// The tokens with each parameter replaced, for searching. They may no longer parse.
    pub(super) fn apply_to_tokens(&self, tokens: &TokenStream) -> TokenStream {
        substitute(tokens, &|word, role| {
            let argument = self.get(word).filter(|_| role == Role::Word)?;
            Some(argument.into_token_stream())
        })
    }
}

pub(super) struct Guesser<'a> {
    bounds: &'a Bounds,
    /// The parameters for which a guess has been started. Each has only one try, so that bounds
    /// which refer to each other end.
    tried: Vec<Ident>,
    pub(super) arguments: Arguments,
    /// The guesses that could be types with no size.
    pub(super) must_be_sized: Vec<Type>,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(bounds: &'a Bounds, choices: &[Choice]) -> Self {
        let known = choices
            .iter()
            .map(|it| (it.name.clone(), it.argument.clone()));
        Self {
            bounds,
            tried: choices.iter().map(|choice| choice.name.clone()).collect(),
            arguments: Arguments {
                known: known.collect(),
                iterators: Vec::new(),
            },
            must_be_sized: Vec::new(),
        }
    }

    /// Guesses each parameter that the tokens name, and returns whether all are then known.
    pub(super) fn guess_all_in(&mut self, tokens: impl ToTokens) -> bool {
        let names = words(tokens);
        let params = self.bounds.params.iter();
        let mut all_known = true;
        for param in params.filter(|param| names.contains(&param.name)) {
            if !self.tried.contains(&param.name) {
                self.tried.push(param.name.clone());
                if let Some(guess) = self.guess_param(&param.name, param.must_outlive) {
                    let known = (param.name.clone(), GenericArgument::Type(guess));
                    self.arguments.known.push(known);
                }
            }
            all_known &= self.arguments.has(&param.name);
        }
        all_known
    }

    fn guess_param(&mut self, name: &Ident, must_outlive: bool) -> Option<Type> {
        let own = self.bounds.on(name);
        let paths: Vec<&Path> = own.iter().map(|bound| &bound.path).collect();
        let guess = self
            .closure(&own)
            .or_else(|| self.list(name, &paths))
            .or_else(|| self.converted_from(name))
            .or_else(|| self.value(&paths))?;
        // A second bound could demand `'static` of a guess such as `Vec<&'a str>`.
        let borrows = free_lifetime(&guess).is_some() || self.bounds.has_own_lifetime(&guess);
        let is_safe = !borrows || (own.len() <= 1 && !must_outlive);
        is_safe.then_some(guess)
    }

    /// A type from a bound, with an argument in place of each parameter.
    fn resolve(&mut self, ty: &Type) -> Option<Type> {
        if !self.guess_all_in(ty) {
            return None;
        }
        let mut resolved = ty.clone();
        let mut substitution = Substitution::new(&self.arguments, self.bounds);
        substitution.visit_type_mut(&mut resolved);
        substitution.finish().ok().map(|()| resolved)
    }

    fn closure(&mut self, bounds: &[&Bound]) -> Option<Type> {
        let named = |name: &str| bounds.iter().find(|it| trait_name(&it.path) == name);
        let call = ["Fn", "FnMut", "FnOnce"].into_iter().find_map(named)?;
        let call = call.as_dyn_bound();
        // gotype knows a closure that is `Sync` only if it is `Send` too.
        let threads = match (named("Send"), named("Sync")) {
            (_, Some(_)) => quote!(+ ::core::marker::Send + ::core::marker::Sync),
            (Some(_), None) => quote!(+ ::core::marker::Send),
            (None, None) => quote!(),
        };
        self.resolve(&parse_quote!(__go::guessed::Box<dyn #call #threads + 'static>))
    }

    fn list(&mut self, name: &Ident, paths: &[&Path]) -> Option<Type> {
        let is_iterator = |path: &Path| ITERATORS.contains(&&*trait_name(path));
        let iterates = |path: &&&Path| is_iterator(path) || trait_name(path) == "IntoIterator";
        let path = paths.iter().find(iterates)?;
        let item = match associated_type(path, "Item") {
            Some(item) => self.resolve(item)?,
            None => self.value(&self.bounds_of_items(name, path))?,
        };
        if !is_iterator(path) {
            return Some(parse_quote!(__go::guessed::Vec<#item>));
        }
        let guess = parse_quote!(__go::guessed::IntoIter<#item>);
        self.arguments.iterators.push((name.clone(), item));
        Some(guess)
    }

    /// The traits in `I: Iterator<Item: Trait>` and in `I::Item: Trait`.
    fn bounds_of_items<'p>(&self, name: &Ident, iterator: &'p Path) -> Vec<&'p Path>
    where
        'a: 'p,
    {
        let inline = trait_arguments(iterator).filter_map(|argument| match argument {
            GenericArgument::Constraint(on) if on.ident == "Item" => Some(&on.bounds),
            _ => None,
        });
        let inline = inline.flatten().filter_map(|bound| match bound {
            TypeParamBound::Trait(bound) => Some(&bound.path),
            _ => None,
        });
        let is_on_items = |bound: &&Bound| {
            projection(&bound.subject).is_some_and(|(of, item)| of == name && item == "Item")
        };
        let apart = self.bounds.on_types.iter().filter(is_on_items);
        inline.chain(apart.map(|bound| &bound.path)).collect()
    }

    /// The `X` of `X: From<T>` and the like.
    fn converted_from(&mut self, name: &Ident) -> Option<Type> {
        let bound = self.bounds.on_types.iter().find(|bound| {
            let converts = matches!(&*trait_name(&bound.path), "From" | "TryFrom" | "Borrow");
            converts && sole_type_argument(&bound.path).is_some_and(|it| is_param(it, name))
        })?;
        self.resolve(&bound.subject)
    }

    fn value(&mut self, paths: &[&Path]) -> Option<Type> {
        let argument_of = |names: [&str; 2]| {
            let path = paths
                .iter()
                .find(|path| names.contains(&&*trait_name(path)))?;
            sole_type_argument(path)
        };
        if let Some(target) = argument_of(["Into", "TryInto"]) {
            return self.resolve(target);
        }
        if let Some(borrowed) = argument_of(["AsRef", "Borrow"]) {
            let borrowed = self.resolve(borrowed)?;
            return self.owned(borrowed);
        }
        let prints = paths
            .iter()
            .any(|path| PRINTING.contains(&&*trait_name(path)));
        prints.then(|| parse_quote!(__go::guessed::String))
    }

    fn owned(&mut self, borrowed: Type) -> Option<Type> {
        if let Type::Slice(slice) = peel(&borrowed) {
            let element = &slice.elem;
            return Some(parse_quote!(__go::guessed::Vec<#element>));
        }
        let name = last_segment(&borrowed)?.ident.to_string();
        match name.as_str() {
            "str" => Some(parse_quote!(__go::guessed::String)),
            "Path" => Some(parse_quote!(__go::guessed::PathBuf)),
            "OsStr" => Some(parse_quote!(__go::guessed::OsString)),
            _ if free_lifetime(&borrowed).is_some() => None,
            _ => {
                self.must_be_sized.push(borrowed.clone());
                Some(borrowed)
            }
        }
    }
}

/// The `X` of `Trait<X>`, whatever bindings follow it.
fn sole_type_argument(path: &Path) -> Option<&Type> {
    match trait_arguments(path).next()? {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    }
}
