//! Writing the view of a type with lifetime parameters: safety rule 16.
//!
//! It is written in an impl that has the lifetimes as parameters, so the compiler checks each claim
//! for all of them. gotype's `impls/borrowing.rs` has the questions that are asked here.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Generics, Type, WherePredicate, parse_quote};

use super::descriptor::{Shape, field_check, shape};
use super::lifetimes::Lifetimes;
use super::model::{Field, Model};
use super::record::empty_record;
use super::{bounds, serde};
use crate::attributes::{Form, SerdeChoice};
use crate::errors::Errors;
use crate::tokens::{Role, has_word, last_segment, peel, substitute, type_arguments};
use crate::walk;

/// The impls by which `view_of` reads the type whose static instance is `erased`.
pub(super) fn emit(erased: &Model<'_>) -> Option<TokenStream> {
    let written = erased.written;
    let lifetimes = Lifetimes::of(&written.generics);
    if lifetimes.is_empty() || lifetimes.are_in_trait_bounds(&written.generics) {
        return None;
    }
    // The static instance has the same mistakes, and has reported them.
    let mut model = Model::parse(written, written, &mut Errors::default());
    serde::record_attributes(&mut model);
    model.forbid_building();

    let desc = descriptor(&model);
    let static_type = model.static_type();
    let name = &written.ident;
    let generics = generics(&model, erased);
    let (params, arguments, bounds) = generics.split_for_impl();
    Some(quote! {
        use __go::view::{Opened as _, Unopened as _, Unshown as _};
        #[automatically_derived]
        unsafe impl #params __go::view::HasView for #name #arguments #bounds {
            const DESC: &'static __go::Desc = &unsafe { #desc };
        }
        #[automatically_derived]
        unsafe impl #params __gotype::Borrowing for #name #arguments #bounds {
            type __View = __go::view::ViewOf<#static_type>;
        }
    })
}

/// The type's own generics, with what the fields of its static instance need.
fn generics(model: &Model<'_>, erased: &Model<'_>) -> Generics {
    let clause = |generics: &Generics| -> Vec<WherePredicate> {
        let predicates = generics.where_clause.iter().flat_map(|all| &all.predicates);
        predicates.cloned().collect()
    };
    let own_count = clause(&erased.input.generics).len();
    let mut added = clause(&bounds::generics(erased)).split_off(own_count);
    // A bound on `Self` claims a trait of the static instance, which a view does not use.
    added.retain(|predicate| !has_word(predicate, "Self"));
    if erased.is_generic() {
        let static_type = model.static_type();
        added.push(parse_quote!(Self: ::core::marker::Sized));
        if crate::infer_bounds::may_be_unsized(&model.input.generics) {
            added.push(parse_quote!(#static_type: ::core::marker::Sized));
        }
        if serializes_itself(model) {
            added.push(parse_quote!(Self: __go::Serialize));
        }
    }
    let mut generics = model.input.generics.clone();
    generics.make_where_clause().predicates.extend(added);
    generics
}

fn serializes_itself(model: &Model<'_>) -> bool {
    let choice = model.options.serde.as_ref().map(|(choice, _)| choice);
    matches!(choice, Some(SerdeChoice::Both | SerdeChoice::Serialize))
}

/// The body of an `unsafe` block whose value is the view's descriptor.
fn descriptor(model: &Model<'_>) -> TokenStream {
    let Shape {
        record,
        kind,
        mut extra,
    } = match model.describes_fields() {
        true => shape(model),
        // The methods of a container of the user's own may exist only for the static instance.
        false => Shape {
            record: empty_record(&model.record.metadata),
            kind: quote!(.hidden()),
            extra: TokenStream::new(),
        },
    };
    let none = quote!(::core::option::Option::None);
    let shows = quote!(__go::view::Shows::<Self>);
    let serde = quote!(__go::SerdeHooks(#shows::SERIALIZE, #none));
    if model.form() == Some(Form::Opaque) {
        extra.extend(quote!(.opaque(#shows::DEBUG, #serde)));
    } else if serializes_itself(model) {
        extra.extend(quote!(.opaque(#none, #serde)));
    }
    let params = model.input.generics.type_params().map(|param| &param.ident);
    let check = model.describes_fields().then(|| field_check(model));
    let static_type = model.static_type();
    quote! {
        #check
        __go::Builder::<#static_type>::derived(#record, __go::Hooks::NONE, __go::TypeFlags::NONE)
            #kind
            .with_extra(&const {
                __go::Extra::NONE #extra .generic(&[#(|| __go::Probe::<#params>::DESC),*], #none)
            })
            .spelled()
            .view(#shows::DISPLAY)
    }
}

/// The view of a field, if `model` is that of a view and the field's type mentions a lifetime.
pub(super) fn field_type(model: &Model<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let viewer = Viewer {
        lifetimes: Lifetimes::of(&model.input.generics),
        model,
        is_exported: field.exported,
    };
    let ty = &field.syntax.ty;
    if viewer.lifetimes.is_empty() || !viewer.lifetimes.occur_in(ty) {
        return None;
    }
    let erased = viewer.erase(ty);
    if field.is_opaque() {
        return Some(quote!(__go::view::closed::<#erased>()));
    }
    let seen = viewer.see(ty);
    Some(quote!(__go::view::field::<#ty, #erased, _>(&|| #seen)))
}

/// Writes the questions about one field's type.
struct Viewer<'m> {
    lifetimes: Lifetimes,
    model: &'m Model<'m>,
    is_exported: bool,
}

impl Viewer<'_> {
    /// The type with `'static` for each lifetime, those in `Self` included.
    fn erase(&self, ty: &Type) -> TokenStream {
        substitute(self.lifetimes.erase(ty), &|word, role| {
            (role == Role::Word && word == "Self").then(|| self.model.static_type())
        })
    }

    /// An expression whose type says how a part of the field is viewed.
    fn see(&self, ty: &Type) -> TokenStream {
        if !self.lifetimes.occur_in(ty) {
            let questions = match self.is_exported {
                true => quote!(Exported),
                false => quote!(Unexported),
            };
            let steps = walk::steps(ty, self.is_exported);
            return quote!(__go::view::fixed::<#ty, __go::view::#questions, _>(|__go_walk| __go_walk.__go_step() #steps));
        }
        let (erased, parts) = (self.erase(ty), self.parts(ty));
        quote!(__go::view::look::<#ty, #erased, _>(#parts).__go_see())
    }

    /// The views of what the type holds, in the form in which gotype's `Opens` takes them.
    fn parts(&self, ty: &Type) -> TokenStream {
        let whole = quote!(__go::view::Whole);
        let parts = match peel(ty) {
            Type::Reference(reference) => match peel(&reference.elem) {
                elem if reference.mutability.is_some() => vec![elem],
                Type::Path(elem) if elem.path.is_ident("str") => return whole,
                Type::Slice(slice) => {
                    let elem = self.see(&slice.elem);
                    return quote!([#elem]);
                }
                elem => vec![elem],
            },
            Type::Array(array) => vec![&*array.elem],
            Type::Slice(slice) => vec![&*slice.elem],
            Type::Tuple(tuple) => tuple.elems.iter().collect(),
            _ => match last_segment(ty).map(type_arguments) {
                // A derived type's view takes its type arguments for `'static`, so it is asked for
                // only if they are.
                Some(arguments) if arguments.iter().any(|it| self.lifetimes.occur_in(it)) => {
                    arguments
                }
                Some(_) => return whole,
                None => Vec::new(),
            },
        };
        // `&'a dyn Trait` is `&'a (dyn Trait + 'a)`, though it does not say so.
        let is_dyn = |part: &&Type| matches!(peel(part), Type::TraitObject(_));
        if parts.iter().any(is_dyn) {
            return quote!(());
        }
        let parts = parts.iter().map(|part| self.see(part));
        quote!((#(#parts,)*))
    }
}
