//! Choosing an instance of a method that cannot be called by name as it is written.
//!
//! An instance is a signature with no type parameter and no `impl Trait`, an [`Adapter`] that turns
//! a call of that signature into a call of the method, and the bounds under which that compiles.
//! The macro only guesses. The compiler checks the bounds later, and a wrong guess leaves the
//! method out without an error.

mod adapter;
mod bounds;
mod guess;
mod substitution;
mod trait_objects;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::visit_mut::VisitMut;
use syn::{GenericParam, Generics, ReturnType, Signature, Type, WherePredicate, parse_quote};

pub(super) use adapter::Adapter;
use adapter::{Argument, Output};
use bounds::{Bounds, associated_type, trait_name};
use guess::Guesser;
use substitution::Substitution;

use super::lifetimes::first_macro;
use super::obstacles::Obstacle;
use super::signature::{param_types, params_mut};
use crate::attributes::Choice;
use crate::errors::Errors;
use crate::tokens::{has_word, last_segment, peel, type_arguments};

#[derive(Clone)]
pub(super) struct Instance {
    pub(super) signature: Signature,
    pub(super) adapter: Adapter,
    /// What must hold for the adapter's call to compile. It may be false.
    pub(super) bounds: Vec<WherePredicate>,
}

impl Instance {
    /// The method as it is written.
    pub(super) fn written(signature: &Signature) -> Self {
        Self {
            signature: signature.clone(),
            adapter: Adapter::new(param_types(signature).len()),
            bounds: Vec::new(),
        }
    }

    /// The instance that the user's `choices` name, with a guess for each parameter that they do
    /// not. `owner` are the generics of its block. If `strict`, a wrong guess is a compile error.
    pub(super) fn choose(
        written: &Signature,
        choices: &[Choice],
        owner: &Generics,
        strict: bool,
    ) -> Result<Self, Obstacle> {
        let mut this = Self::written(written);
        let bounds = Bounds::take(&mut this.signature);
        let mut guesser = Guesser::new(&bounds, choices);
        for ty in param_types(&this.signature) {
            guesser.guess_all_in(ty);
        }
        let (arguments, sized) = (guesser.arguments, guesser.must_be_sized);
        if let Some(param) = bounds.params.iter().find(|it| !arguments.has(&it.name)) {
            return Err(param.obstacle());
        }
        // A macro could name a parameter or a lifetime where no substitution reaches it.
        if let Some(call) = first_macro(written) {
            let reason = "a macro in a signature that is generic, or declares lifetimes, cannot be reflected";
            return Err(Obstacle::new(call, reason));
        }

        let named = bounds
            .params
            .iter()
            .filter(|param| param.written_as.is_none());
        // The call is written where the method's lifetimes have no names.
        let nameable = |argument| match bounds.has_own_lifetime(&argument) {
            true => parse_quote!(_),
            false => argument,
        };
        let named = named.filter_map(|it| arguments.get(&it.name));
        this.adapter.generic_arguments = named.map(nameable).collect();
        this.pass_iterators_as_lists(&arguments);

        let mut substitution = Substitution::new(&arguments, &bounds);
        substitution.visit_signature_mut(&mut this.signature);
        let is_chosen = |name: &Ident| choices.iter().any(|choice| choice.name == *name);
        for bound in &bounds.on_types {
            let tokens = quote!(#bound);
            let mut names = bounds.params.iter().map(|param| &param.name);
            let tests_guess = names.any(|name| !is_chosen(name) && has_word(&tokens, name));
            // Any other bound is the user's to meet, and is an error if it is false.
            if (tests_guess && !strict) || depends_on(owner, &arguments.apply_to_tokens(&tokens)) {
                let mut predicate = bound.deferred(written);
                substitution.visit_where_predicate_mut(&mut predicate);
                this.bounds.push(predicate);
            }
        }
        for ty in sized {
            this.bounds
                .push(parse_quote!(for<'__go_any> #ty: ::core::marker::Sized));
        }
        substitution.finish()?;

        this.unbox_receiver();
        this.name_result();
        Ok(this)
    }

    /// The ways to pass its `&dyn Trait` parameters, best first. It is empty if there are none.
    pub(super) fn with_trait_objects(&self) -> Vec<Self> {
        trait_objects::instances(self)
    }

    /// Has a parameter that is an `impl Iterator` take a list.
    fn pass_iterators_as_lists(&mut self, arguments: &guess::Arguments) {
        let conversions = &mut self.adapter.arguments;
        for (param, conversion) in params_mut(&mut self.signature).zip(conversions) {
            let Type::Path(path) = peel(&param.ty) else {
                continue;
            };
            if let Some(item) = path.path.get_ident().and_then(|it| arguments.items_of(it)) {
                *param.ty = parse_quote!(__go::guessed::Vec<#item>);
                *conversion = Argument::IntoIterator;
            }
        }
    }

    /// Turns `self: Box<Self>` into `self`.
    fn unbox_receiver(&mut self) {
        let Some(syn::FnArg::Receiver(receiver)) = self.signature.inputs.first_mut() else {
            return;
        };
        let is_boxed_self = last_segment(&receiver.ty).is_some_and(|last| {
            let content = type_arguments(last).pop().and_then(last_segment);
            last.ident == "Box" && content.is_some_and(|it| it.ident == "Self")
        });
        if is_boxed_self {
            *receiver = parse_quote!(self);
            self.adapter.boxes_receiver = true;
        }
    }

    /// Gives a result that is an `impl Trait` a type that can be named, if its trait is well known.
    fn name_result(&mut self) {
        let ReturnType::Type(_, result) = &mut self.signature.output else {
            return;
        };
        let Type::ImplTrait(opaque) = peel(result) else {
            return;
        };
        let mut traits = opaque.bounds.iter().filter_map(|bound| match bound {
            syn::TypeParamBound::Trait(bound) => Some(&bound.path),
            _ => None,
        });
        let items = traits.clone().find_map(|path| {
            let name = trait_name(path);
            let iterates = name == "IntoIterator" || guess::ITERATORS.contains(&&*name);
            associated_type(path, "Item").filter(|_| iterates)
        });
        if let Some(item) = items {
            let iterator = quote!(dyn ::core::iter::Iterator<Item = #item> + '_);
            **result = parse_quote!(__go::guessed::Box<#iterator>);
            self.adapter.output = Output::Iterator;
        } else if traits.any(|path| guess::PRINTING.contains(&&*trait_name(path))) {
            **result = parse_quote!(__go::guessed::String);
            self.adapter.output = Output::Text;
        }
    }
}

/// Whether the tokens name a parameter of the block, or a `Self` that has some.
fn depends_on(owner: &Generics, tokens: &TokenStream) -> bool {
    let is_generic = !owner.params.is_empty();
    let mut types = owner.type_params().map(|param| &param.ident);
    let mut constants = owner.const_params().map(|param| &param.ident);
    (is_generic && has_word(tokens, "Self"))
        || types.any(|name| has_word(tokens, name))
        || constants.any(|name| has_word(tokens, name))
}

/// Reports each of the `choices` that names no parameter of the method.
pub(super) fn check_choices(signature: &Signature, choices: &[Choice], errors: &mut Errors) {
    let declares = |name: &Ident| {
        signature.generics.params.iter().any(|param| match param {
            GenericParam::Type(param) => param.ident == *name,
            GenericParam::Const(param) => param.ident == *name,
            GenericParam::Lifetime(_) => false,
        })
    };
    for Choice { name, .. } in choices.iter().filter(|choice| !declares(&choice.name)) {
        let message = format!(
            "the method has no type or const parameter `{name}`; name one that it declares"
        );
        errors.on(name, message);
    }
}
