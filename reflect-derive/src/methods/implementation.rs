//! `#[go_methods]`.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::visit::Visit;
use syn::{
    GenericParam, Generics, ImplItem, ImplItemFn, Item, ItemImpl, Path, Signature, Type,
    Visibility, parse_quote,
};

use super::block::{Block, strip_method};
use super::growth::Growth;
use super::method::{Method, SKIPPED, Unreflected};
use super::obstacles::obstacles;
use super::signature::{Receiver, type_predicates};
use crate::attributes::{self, BlockOptions, MethodOptions, Options};
use crate::errors::Errors;
use crate::infer_bounds::InferredBounds;
use crate::scope::enclose;
use crate::tokens::{free_lifetime, generated_at, has_word, last_segment, peel};

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Impl(mut item) = item else {
        let message = "`#[go_methods]` goes on an `impl` block; for a trait, use `#[go_interface]`";
        errors.at_keyword(&item, message);
        return quote!(#item #errors);
    };
    check_header(&item, &mut errors);
    // After any other mistake the block is still written, so that uses of the type give no more
    // errors.
    let is_describable = errors.is_empty();
    let model = Model::parse(arguments, &item, &mut errors);
    let code = is_describable.then(|| model.emit());
    strip(&mut item, &mut errors);
    quote!(#item #errors #code)
}

fn check_header(item: &ItemImpl, errors: &mut Errors) {
    if !matches!(peel(&item.self_ty), Type::Path(_) | Type::Macro(_)) {
        let message = "only a type with `#[derive(GoType)]` has a method table; write this block \
                       for the type itself";
        return errors.on(&item.self_ty, message);
    }
    // Such a lifetime could reach a signature unseen, as in `Self::Output`, and pass for `'static`.
    if let Some(lifetime) = header_lifetime(item) {
        let message = "reflected types are `'static`, so the header of this block takes no \
                       lifetime; declare it on each method, or remove `#[go_methods]`";
        errors.on(lifetime, message);
    }
    for param in &item.generics.params {
        let name = match param {
            GenericParam::Type(param) => &param.ident,
            GenericParam::Const(param) => &param.ident,
            GenericParam::Lifetime(_) => continue,
        };
        if !has_word(&item.self_ty, name) {
            let message = format!(
                "`{name}` is not a parameter of the type, so these methods are generic; remove \
                 `#[go_methods]`"
            );
            errors.on(name, message);
        }
    }
}

/// The first lifetime in the block's header, named or elided, that is not `'static`.
fn header_lifetime(item: &ItemImpl) -> Option<TokenStream> {
    if let Some(declared) = item.generics.lifetimes().next() {
        return Some(declared.to_token_stream());
    }
    if let Some(in_type) = free_lifetime(&item.self_ty) {
        return Some(in_type);
    }
    let of_trait = trait_path(item)?;
    free_lifetime(&parse_quote!(#of_trait))
}

fn trait_path(item: &ItemImpl) -> Option<&Path> {
    item.trait_.as_ref().map(|(_, path, _)| path)
}

fn functions(item: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    item.items.iter().filter_map(|member| match member {
        ImplItem::Fn(function) => Some(function),
        _ => None,
    })
}

/// Removes each `#[go(...)]` from the block.
fn strip(item: &mut ItemImpl, errors: &mut Errors) {
    attributes::strip(&mut item.attrs);
    for member in &mut item.items {
        let attributes = match member {
            ImplItem::Fn(function) => {
                strip_method(&mut function.attrs, &mut function.sig, errors);
                continue;
            }
            ImplItem::Const(constant) => &mut constant.attrs,
            ImplItem::Type(ty) => &mut ty.attrs,
            ImplItem::Macro(call) => &mut call.attrs,
            _ => continue,
        };
        for misplaced in attributes::strip(attributes) {
            let message =
                "only methods that are written out in the block are reflected; remove this";
            errors.on(misplaced, message);
        }
    }
}

/// An `impl` block, with each of its functions either reflected or left out.
struct Model<'a> {
    item: &'a ItemImpl,
    options: BlockOptions,
    methods: Vec<Method<'a>>,
    unreflected: Vec<Unreflected>,
}

impl<'a> Model<'a> {
    fn parse(arguments: TokenStream, item: &'a ItemImpl, errors: &mut Errors) -> Self {
        let mut model = Self {
            item,
            options: BlockOptions::parse_with_arguments(arguments, &item.attrs, errors),
            methods: Vec::new(),
            unreflected: Vec::new(),
        };
        for function in functions(item) {
            match model.parse_method(function, errors) {
                Ok(method) => model.methods.push(method),
                Err(left_out) => model.unreflected.push(left_out),
            }
        }
        model
    }

    /// The method, or why it is left out. An obstacle is an error only if the method is exported.
    fn parse_method(
        &self,
        function: &'a ImplItemFn,
        errors: &mut Errors,
    ) -> Result<Method<'a>, Unreflected> {
        let signature = &function.sig;
        let options = MethodOptions::parse(&function.attrs, errors);
        let exported = self.options.export.is_set()
            || options.export.is_set()
            || matches!(function.vis, Visibility::Public(_));
        let leave_out = |reason: &str| Err(Unreflected::new(signature, reason, exported));

        let written = &options.written;
        written.check_skip_alone(&options.skip, "method", errors);
        if options.skip.is_set() || written.has_unknown {
            return leave_out(SKIPPED);
        }
        if self.is_destructor(signature) {
            return leave_out("a destructor cannot be called");
        }
        // A method that is not exported is reflected only if its receiver says `Self`.
        let owner_name = self.owner_name().filter(|_| exported);
        let receiver = Receiver::of(signature, owner_name);
        let obstacles = obstacles(signature, &function.attrs, receiver);
        if exported {
            for obstacle in &obstacles {
                let message = format!("{}; mark the method `#[go(skip)]`", obstacle.reason);
                errors.on(&obstacle.tokens, message);
            }
        }
        if let Some(obstacle) = obstacles.first() {
            return leave_out(&obstacle.reason);
        }
        // A method's bounds become the block's, and so limit which instances are `GoType`s.
        if !exported && self.is_generic() && type_predicates(signature).next().is_some() {
            return leave_out("it has bounds of its own, and is not exported");
        }

        let MethodOptions { tag, variadic, .. } = &options;
        Ok(Method {
            exported,
            growth: Growth::of(self.item),
            ..Method::new(signature, &function.attrs, receiver, tag, variadic, errors)
        })
    }

    fn is_generic(&self) -> bool {
        !self.item.generics.params.is_empty()
    }

    fn owner_name(&self) -> Option<&'a Ident> {
        last_segment(&self.item.self_ty).map(|segment| &segment.ident)
    }

    /// Whether this is `Drop::drop`, which Rust lets no code name.
    fn is_destructor(&self, signature: &Signature) -> bool {
        let of_trait = trait_path(self.item).and_then(|path| path.segments.last());
        signature.ident == "drop" && of_trait.is_some_and(|last| last.ident == "Drop")
    }

    fn emit(&self) -> TokenStream {
        let items = if self.is_generic() {
            self.emit_generic()
        } else {
            self.emit_registered()
        };
        let of_methods = functions(self.item).flat_map(|function| &function.attrs);
        let attributes = self.item.attrs.iter().chain(of_methods);
        enclose(&self.options.crate_path, attributes, &items)
    }

    fn emit_block(&self, generics: &Generics) -> TokenStream {
        let methods = self.methods.iter();
        let block = Block {
            owner: self.item.self_ty.to_token_stream(),
            generics,
            of_trait: trait_path(self.item),
            methods: methods.map(|method| (method, method.identity())).collect(),
            unreflected: &self.unreflected,
        };
        block.emit()
    }

    /// A block for one type, which is found at link time.
    fn emit_registered(&self) -> TokenStream {
        let owner = &self.item.self_ty;
        let span = generated_at(owner);
        let block = self.emit_block(&self.item.generics);
        // Only the crate that defines a type may add to its methods. An inherent impl, even an
        // empty one, compiles only there.
        let is_trait_impl = self.item.trait_.is_some();
        let check_local = is_trait_impl.then(|| quote_spanned!(span=> impl #owner {}));
        let check_derived =
            quote_spanned!(span=> const _: &__go::Desc = <#owner as __gotype::Described>::__DESC;);
        quote! {
            #block
            #check_local
            #check_derived
            __gotype::__submit!(__go::Registration::Methods(<#owner as __GoBlock>::__GO_BLOCK));
        }
    }

    /// A generic block, which its type's descriptor finds through the trait `Methods`.
    fn emit_generic(&self) -> TokenStream {
        let owner = &self.item.self_ty;
        let generics = self.bounded_generics();
        let (params, arguments, bounds) = generics.split_for_impl();

        // This bound lets signatures mention `Self`. On the impl of `Methods` it would be a cycle.
        let mut block_generics = generics.clone();
        let predicates = &mut block_generics.make_where_clause().predicates;
        predicates.push(parse_quote!(Self: __gotype::GoType));
        let block = self.emit_block(&block_generics);

        quote_spanned! {generated_at(owner)=>
            #block
            #[automatically_derived]
            impl #params __go::Methods for #owner #bounds {
                fn block() -> &'static __go::Block where Self: __gotype::GoType {
                    <Self as __GoBlock #arguments>::__GO_BLOCK
                }
            }
        }
    }

    /// The block's generics, with what its exported methods need to be called and fully described.
    fn bounded_generics(&self) -> Generics {
        let item = self.item;
        let mut inferred = InferredBounds::new(&item.self_ty, &item.generics);
        for member in &item.items {
            if let ImplItem::Type(associated) = member {
                inferred.define_associated(&associated.ident, &associated.ty);
            }
        }
        let mut generics = item.generics.clone();
        let predicates = &mut generics.make_where_clause().predicates;
        for method in self.methods.iter().filter(|method| method.exported) {
            predicates.extend(type_predicates(method.signature).cloned());
            for param in &method.params {
                inferred.visit_type(param);
            }
            inferred.visit_return_type(&method.signature.output);
        }
        predicates.extend(inferred.predicates);
        for param in item.generics.type_params() {
            let name = &param.ident;
            predicates.push(parse_quote!(#name: 'static));
        }
        predicates.push(parse_quote!(Self: ::core::marker::Sized));
        generics
    }
}
