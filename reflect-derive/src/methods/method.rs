//! One method: whether it can be reflected, and its descriptor.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Attribute, FnArg, GenericParam, Pat, ReturnType, Signature, Type, WherePredicate};

use super::lifetimes::{Lifetimes, hiding_macro, unsupported_bound};
use crate::attributes::{self, Options};
use crate::errors::Errors;
use crate::text::{Label, Text, check_name};
use crate::tokens::{find_word, generated_at, is_static, peel, plain_name, words};

/// gotype has the same limit.
const MOST_PARAMS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Receiver {
    None,
    Value,
    Shared,
    Mutable,
}

pub(super) struct Method<'a> {
    pub(super) signature: &'a Signature,
    pub(super) label: Label,
    pub(super) receiver: Receiver,
    pub(super) exported: bool,
    pub(super) optional: bool,
    /// The key, if it was given.
    pub(super) variadic: Option<Ident>,
    pub(super) params: Vec<&'a Type>,
    pub(super) lifetimes: Lifetimes,
}

/// Something that cannot be reflected: its tokens, and a sentence about it.
pub(super) type Obstacle = (TokenStream, String);

fn typed(signature: &Signature) -> impl Iterator<Item = &syn::PatType> {
    signature.inputs.iter().filter_map(|input| {
        if let FnArg::Typed(typed) = input {
            Some(typed)
        } else {
            None
        }
    })
}

fn param_name(param: &syn::PatType) -> String {
    if let Pat::Ident(pattern) = &*param.pat {
        plain_name(&pattern.ident)
    } else {
        "_".into()
    }
}

/// The bounds on types in a method's `where` clause.
pub(super) fn type_predicates(signature: &Signature) -> impl Iterator<Item = &WherePredicate> {
    let predicates = signature
        .generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    predicates.filter(|predicate| matches!(predicate, WherePredicate::Type(_)))
}

/// How a signature takes `self`, and any lifetime that it names for it; `None` for `Rc<Self>` and the like.
pub(super) fn receiver(signature: &Signature) -> Option<(Receiver, Option<&syn::Lifetime>)> {
    let Some(receiver) = signature.receiver() else {
        return Some((Receiver::None, None));
    };
    let is_self = |ty: &Type| matches!(peel(ty), Type::Path(path) if path.qself.is_none() && path.path.is_ident("Self"));
    match peel(&receiver.ty) {
        Type::Reference(to)
            if is_self(&to.elem)
                && to
                    .lifetime
                    .as_ref()
                    .is_none_or(|lifetime| !is_static(&lifetime.ident)) =>
        {
            Some((
                if to.mutability.is_some() {
                    Receiver::Mutable
                } else {
                    Receiver::Shared
                },
                to.lifetime.as_ref(),
            ))
        }
        other => is_self(other).then_some((Receiver::Value, None)),
    }
}

/// Why a signature cannot be reflected, if it cannot.
pub(super) fn obstacles(signature: &Signature, attributes: &[Attribute]) -> Vec<Obstacle> {
    let mut found = Vec::new();
    let mut add = |tokens: Option<&dyn ToTokens>, what: &str| {
        found.extend(tokens.map(|tokens| {
            (
                tokens.to_token_stream(),
                format!("{what} cannot be reflected"),
            )
        }));
    };
    macro_rules! add {
        ($found:expr, $what:expr) => {
            add($found.as_ref().map(|tokens| tokens as &dyn ToTokens), $what)
        };
    }
    add!(signature.asyncness, "an `async` method");
    add!(signature.unsafety, "an `unsafe` method");
    add!(
        attributes::named(attributes, "target_feature").first(),
        "a method with `target_feature`"
    );
    add!(
        signature
            .generics
            .params
            .iter()
            .find(|param| !matches!(param, GenericParam::Lifetime(_))),
        "a generic method"
    );
    add!(
        typed(signature)
            .find(|param| find_word(&param.ty, "impl").is_some())
            .map(|param| &param.ty),
        "an `impl Trait` parameter"
    );
    add!(
        find_word(&signature.output, "impl"),
        "an `impl Trait` result"
    );
    add!(
        hiding_macro(signature),
        "a macro in a signature that declares lifetimes"
    );
    add!(unsupported_bound(signature), "this bound on a lifetime");
    add!(
        signature
            .receiver()
            .filter(|_| receiver(signature).is_none()),
        "a receiver other than `&self`, `&mut self` and `self`"
    );
    add!(
        typed(signature).nth(MOST_PARAMS),
        &format!("a method with more than {MOST_PARAMS} parameters")
    );
    found
}

/// Classifies what is left of a parameter or a result without its references and wrappers, and finds its traits if it
/// is not a `GoType`. That search costs build time, so a type that is plainly a `GoType` is spared it.
fn leaf(ty: impl ToTokens) -> TokenStream {
    const PLAIN: [&str; 25] = [
        "bool", "char", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64",
        "u128", "usize", "f32", "f64", "str", "String", "Vec", "Option", "Result", "Box", "Any",
        "Self", "mut",
    ];
    let traits = words(ty)
        .any(|word| PLAIN.iter().all(|plain| word != plain))
        .then(|| {
            quote! {
                .__go_clone().__go_default().__go_eq().__go_parse().__go_display().__go_debug()
                .__go_serialize().__go_deserialize()
            }
        });
    quote!((&&&__go_form.1).__go_leaf() #traits)
}

impl<'a> Method<'a> {
    /// The signature has no [`obstacles`].
    pub(super) fn new(
        signature: &'a Signature,
        attributes: &'a [Attribute],
        mut options: Options,
        errors: &mut Errors,
    ) -> Self {
        let params: Vec<&Type> = typed(signature).map(|param| &*param.ty).collect();
        let variadic = options
            .get("variadic")
            .filter(|_| !params.is_empty())
            .cloned();
        if let Some(key) = options.get("variadic").filter(|_| variadic.is_none()) {
            errors.on(
                key,
                "a variadic method needs a last parameter of type `Vec<T>` or `&[T]`; add one, or remove `variadic`",
            );
        }
        let (receiver, lifetime) = receiver(signature).unwrap_or((Receiver::None, None));
        typed(signature).for_each(|param| check_name(&param_name(param), param.pat.span(), errors));
        let name = &signature.ident;
        Self {
            signature,
            label: Label::new(
                plain_name(name),
                name.span(),
                std::mem::take(&mut options.tag),
                attributes,
                errors,
            ),
            receiver,
            exported: true,
            optional: false,
            variadic,
            lifetimes: Lifetimes::new(signature, lifetime, &params),
            params,
        }
    }

    fn text(&self) -> Literal {
        let mut text = Text::default();
        text.short(
            &typed(self.signature)
                .map(param_name)
                .collect::<Vec<_>>()
                .join(" "),
        );
        text.label(&self.label);
        text.literal()
    }

    /// The flags that `MethodDesc::new` takes.
    fn flags(&self) -> TokenStream {
        let by_value = self.receiver == Receiver::Value;
        let bits = [
            self.exported,
            self.receiver != Receiver::None,
            self.receiver == Receiver::Mutable,
            by_value,
            self.variadic.is_some(),
            self.optional,
        ];
        let flags = Literal::u16_unsuffixed(
            bits.iter()
                .rev()
                .fold(0, |flags, &bit| flags << 1 | u16::from(bit)),
        );
        if !by_value {
            return quote!(#flags);
        }
        // Only the compiler knows whether the type is `Copy`.
        let span = self
            .signature
            .receiver()
            .map_or(self.signature.span(), |receiver| receiver.self_token.span);
        let demand = self
            .exported
            .then(|| quote_spanned!(generated_at(&span)=> | <Self as __go::CopiedReceiver>::CHECK));
        quote!(#flags #demand | if __go::Probe::<Self>::COPY == 0 { 64 } else { 0 })
    }

    /// The function with a thin reference as its first argument, and the type of that.
    fn entry(&self, path: &TokenStream) -> (TokenStream, TokenStream) {
        let names: Vec<_> = (0..self.params.len())
            .map(|index| format_ident!("__go_{index}"))
            .collect();
        let (receiver, first) = match self.receiver {
            Receiver::None => (quote!(&'static ()), quote!()),
            Receiver::Value => (
                quote!(&'static Self),
                quote!(unsafe { ::core::ptr::read(__go_this) },),
            ),
            Receiver::Shared => (quote!(&'static Self), quote!(__go_this,)),
            Receiver::Mutable => (quote!(&'static mut Self), quote!(__go_this,)),
        };
        let as_it_is = matches!(self.receiver, Receiver::Shared | Receiver::Mutable)
            && self.signature.abi.is_none();
        let function = if as_it_is {
            path.clone()
        } else {
            quote!(|__go_this: #receiver, #(#names),*| #path(#first #(#names),*))
        };
        (function, receiver)
    }

    /// A call that never runs. It compiles only if no borrow need be `'static`, and the result outlives each parameter
    /// that is not `tied`.
    fn trial(&self, path: &TokenStream, result: &TokenStream, tied: u16) -> TokenStream {
        let this = match self.receiver {
            Receiver::None => quote!(),
            Receiver::Value => quote!(__go_long.make::<fn(&()) -> Self, _>(),),
            Receiver::Shared | Receiver::Mutable => {
                quote!(__go_long.make::<fn(&()) -> &mut Self, _>(),)
            }
        };
        let arguments = self.params.iter().enumerate().map(|(index, ty)| {
            let span = if tied >> index & 1 != 0 {
                quote!(__go_long)
            } else {
                quote!(__go_short)
            };
            let question = self.lifetimes.question(ty);
            quote!(#span.make::<#question, _>())
        });
        let call = quote!(#path(#this #(#arguments),*));
        // Clippy warns of an argument that diverges or is `()`.
        let body = match &self.signature.output {
            ReturnType::Type(_, ty) if !matches!(peel(ty), Type::Never(_)) => {
                quote!(__go_long.keep::<#result, _>(#call))
            }
            _ => call,
        };
        quote!(let _ = |__go_long: __go::Trial<'_>, __go_short: __go::Trial<'_>| #body;)
    }

    /// An element of an array of `MethodDesc`. The function is coerced to a safe pointer, so it cannot be `unsafe`.
    pub(super) fn descriptor(&self, path: &TokenStream) -> TokenStream {
        let result = match &self.signature.output {
            ReturnType::Default => quote!(()),
            ReturnType::Type(_, ty) => ty.to_token_stream(),
        };
        let borrows_self = matches!(self.receiver, Receiver::Shared | Receiver::Mutable);
        let tied = self.params.iter().rev().fold(0, |tied, param| {
            tied << 1 | u16::from(!borrows_self || self.lifetimes.ties(param, &result))
        });
        let identity = self.lifetimes.identity(&self.params, &result);
        let (result_leaf, leaves) = (leaf(&result), self.params.iter().map(leaf));
        let (result, params) = (
            self.lifetimes.question(&result),
            self.params.iter().map(|ty| self.lifetimes.question(ty)),
        );
        let (text, flags, (function, receiver)) = (self.text(), self.flags(), self.entry(path));
        let trial = self.trial(path, &result, tied);
        // The constructor refuses a variadic method whose last parameter is not a list.
        let span = self
            .variadic
            .as_ref()
            .map_or_else(Span::call_site, generated_at);
        let new = quote_spanned! {span=>
            __go::MethodDesc::new::<#receiver, _>(&__go_pick, __go_function, #text, __go_id, #tied, #flags)
        };
        quote! {
            {
                let __go_pick = || __go::prototype((
                    {
                        let __go_form = &(&&&&__go::Ask::<#result>::NEW).__go_result();
                        __go_form.result(#result_leaf, (&&&&__go_form.2).__go_error())
                    },
                    #({
                        let __go_form = &(&&&&__go::Ask::<#params>::NEW).__go_param();
                        __go_form.param(#leaves)
                    },)*
                ));
                #trial
                let __go_function = #function;
                let __go_id = ::core::any::TypeId::of::<#identity>();
                unsafe { #new }
            }
        }
    }
}
