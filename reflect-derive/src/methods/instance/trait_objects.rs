//! Passing an argument to a parameter such as `&dyn Trait`.
//!
//! Only the compiler knows whether the trait is an interface, so there are two instances. The first
//! takes an `Iface`, or text for `&dyn Display`. The second takes a `Box<dyn Trait>`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Type, TypeParamBound, TypeReference, TypeTraitObject, parse_quote};

use super::Instance;
use super::adapter::Argument;
use super::bounds::trait_name;
use crate::methods::classify::is_plainly_go_type;
use crate::methods::signature::{Receiver, param_types, params_mut};
use crate::tokens::{free_lifetime, has_word, is_static, peel};

/// A parameter that is a reference to a trait object.
struct Object {
    position: usize,
    reference: TypeReference,
    object: TypeTraitObject,
}

pub(super) fn instances(of: &Instance) -> Vec<Instance> {
    let types = param_types(&of.signature).into_iter().enumerate();
    let objects: Vec<Object> = types.filter_map(Object::new).collect();
    if objects.is_empty() {
        return Vec::new();
    }
    let (mut coerced, mut boxed) = (of.clone(), of.clone());
    for object in &objects {
        object.take_coerced(&mut coerced);
        object.take_boxed(&mut boxed);
    }
    if objects.iter().all(|it| it.object.bounds.len() == 1) {
        vec![coerced, boxed]
    } else {
        vec![boxed]
    }
}

impl Object {
    fn new((position, ty): (usize, &Type)) -> Option<Self> {
        let Type::Reference(reference) = peel(ty) else {
            return None;
        };
        let Type::TraitObject(object) = peel(&reference.elem) else {
            return None;
        };
        // A `&'static dyn Trait` is a value like any other.
        let is_owned = reference
            .lifetime
            .as_ref()
            .is_some_and(|it| is_static(&it.ident));
        let is_usable = !is_owned && free_lifetime(&reference.elem).is_none();
        is_usable.then(|| Self {
            position,
            reference: reference.clone(),
            object: object.clone(),
        })
    }

    fn is_mutable(&self) -> bool {
        self.reference.mutability.is_some()
    }

    /// The parameter's reference, to another type.
    fn reference_to(&self, target: &TokenStream) -> Type {
        let TypeReference {
            lifetime,
            mutability,
            ..
        } = &self.reference;
        parse_quote!(&#lifetime #mutability #target)
    }

    /// The trait object, with no borrows inside it.
    fn static_object(&self) -> TokenStream {
        let bounds = self.object.bounds.iter();
        let traits = bounds.filter(|bound| matches!(bound, TypeParamBound::Trait(_)));
        quote!(dyn #(#traits +)* 'static)
    }

    fn replace(&self, instance: &mut Instance, ty: Type, conversion: Argument) {
        if let Some(param) = params_mut(&mut instance.signature).nth(self.position) {
            *param.ty = ty;
        }
        instance.adapter.arguments[self.position] = conversion;
    }

    fn take_boxed(&self, instance: &mut Instance) {
        let object = self.static_object();
        let ty = self.reference_to(&quote!(__go::guessed::Box<#object>));
        let mutable = self.is_mutable();
        self.replace(instance, ty, Argument::Unbox { mutable });
    }

    fn take_coerced(&self, instance: &mut Instance) {
        let object = self.static_object();
        let is_display = matches!(self.object.bounds.first(),
            Some(TypeParamBound::Trait(bound)) if trait_name(&bound.path) == "Display");
        let source = if is_display {
            quote!(__go::guessed::String)
        } else {
            quote!(__gotype::Iface<'_, #object>)
        };

        // The trait may have a lifetime that is not written. Only a function type can elide one in
        // a `where` clause.
        let (mutability, written) = (&self.reference.mutability, &self.object);
        let from = quote!(<fn(&()) -> #source as __go::ResultFor<'__go_any>>::Type);
        let to = quote!(<fn(&()) -> &#mutability (#written) as __go::ResultFor<'__go_ref>>::Type);
        instance.bounds.push(parse_quote! {
            for<'__go_ref, '__go_any> &'__go_ref #mutability #from: __go::Coerce<#to>
        });

        if !is_display && self.ends_with_call(instance) {
            let mutable = self.is_mutable();
            self.replace(instance, parse_quote!(#source), Argument::Lend { mutable });
        } else if is_display {
            self.replace(instance, self.reference_to(&source), Argument::Coerce);
        } else {
            let iface = quote!(__gotype::Iface<'static, #object>);
            self.replace(instance, self.reference_to(&iface), Argument::Coerce);
        }
    }

    /// Whether it is plain from the signature that the result does not borrow from this parameter.
    fn ends_with_call(&self, instance: &Instance) -> bool {
        let signature = &instance.signature;
        let is_owned = match &signature.output {
            syn::ReturnType::Default => true,
            syn::ReturnType::Type(_, ty) => {
                is_plainly_go_type(ty) && free_lifetime(ty).is_none() && !has_word(ty, "Any")
            }
        };
        self.reference.lifetime.is_none()
            && !instance.adapter.captures_arguments()
            && (is_owned || Receiver::of(signature, None).is_borrow())
    }
}
