//! The diagnostics that `tests/ui` cannot pin, because their input is huge or is for one processor.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::{derive, methods};

fn derived(item: TokenStream) -> String {
    derive::expand(&syn::parse2(item).unwrap()).to_string()
}

fn block(method: TokenStream) -> String {
    methods::implementation::expand(
        TokenStream::new(),
        syn::parse_quote!(impl Owner { #method }),
    )
    .to_string()
}

#[test]
fn names_have_a_limit() {
    let message = "gotype takes names of up to 4095 bytes; shorten this one";
    for (len, refused) in [(4095, false), (4096, true)] {
        let name = format_ident!("{}", "a".repeat(len));
        assert_eq!(
            derived(quote!(struct Owner { #name: u8 })).contains(message),
            refused
        );
        assert_eq!(block(quote!(fn #name(&self) {})).contains(message), refused);
        assert_eq!(
            block(quote!(fn run(&self, #name: u8) {})).contains(message),
            refused
        );
    }
}

#[test]
fn fields_have_a_limit() {
    let fields = std::iter::repeat_n(quote!(u8), 65_536);
    assert!(
        derived(quote!(struct Owner(#(#fields),*);))
            .contains("gotype takes up to 65535 fields; split the type")
    );
}

#[test]
fn a_target_feature_is_listed_and_not_reflected() {
    let code = block(quote!(
        #[target_feature(enable = "avx2")]
        pub fn run(&self) {}
    ));
    assert!(code.contains("a method with `target_feature` cannot be reflected"));
    assert!(!code.contains("compile_error"));
}

#[test]
fn a_manual_page_links_to_modules() {
    let page = "[Go](from-go.md#errors), [above](#tags), [`a.rs`](../examples/a.rs), `f[0](x)`";
    assert_eq!(
        crate::manual::with_item_links(page),
        "[Go](crate::manual::from_go#errors), [above](#tags), `a.rs`, `f[0](x)`"
    );
}
