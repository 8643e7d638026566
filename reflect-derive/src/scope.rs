//! The scope in which generated items live.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Attribute;

use crate::attributes::{CratePath, entries};
use crate::tokens::{generated_at, is_word};

/// Puts generated items in an anonymous constant, with gotype imported as `__gotype` and its hidden
/// module as `__go`.
///
/// The items repeat the user's tokens, so they allow each lint that the user's `attributes` allow
/// or expect.
pub(crate) fn enclose<'a>(
    crate_path: &CratePath,
    attributes: impl Iterator<Item = &'a Attribute>,
    items: &TokenStream,
) -> TokenStream {
    let lints = allowed_lints(attributes);
    let import = quote_spanned!(generated_at(crate_path)=> use #crate_path as __gotype;);
    quote! {
        #[allow(#(#lints),*)]
        const _: () = {
            #import
            use __gotype::__private as __go;
            use __go::{Absent as _, NotGoType as _, StartsWalk as _, proofs::Unproved as _};
            #items
        };
    }
}

/// The lints that the attributes allow or expect, once each.
fn allowed_lints<'a>(attributes: impl Iterator<Item = &'a Attribute>) -> Vec<TokenStream> {
    // Generated code raises these for a deprecated item and for an empty type.
    let mut lints = vec![quote!(deprecated), quote!(unreachable_code)];
    for attribute in attributes {
        if let Ok(list) = attribute.meta.require_list()
            && (is_word(&list.path, "allow") || is_word(&list.path, "expect"))
        {
            lints.extend(entries(list.tokens.clone()));
        }
    }
    // `reason = "..."` is no lint.
    lints.retain(|entry| syn::parse2::<syn::Path>(entry.clone()).is_ok());
    lints.sort_by_cached_key(ToString::to_string);
    lints.dedup_by_key(|lint| lint.to_string());
    lints
}
