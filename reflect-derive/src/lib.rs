//! The macros of gotype. Depend on `gotype`, which re-exports them.
//!
//! | Module | Job |
//! |---|---|
//! | `attributes` | Reads `#[go(...)]` into a struct for each kind of item |
//! | `derive` | `#[derive(GoType)]` |
//! | `methods` | `#[go_methods]` and `#[go_interface]` |
//! | `text` | Names, tags and doc comments, and their packed form |
//!
//! Each macro parses its input into a model, checks that, and only then emits code. Every mistake
//! is reported in one build, on the tokens that made it.

#![deny(missing_docs)]

mod attributes;
mod crate_digest;
mod derive;
mod errors;
mod flags;
mod infer_bounds;
mod manual;
mod methods;
mod scope;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod walk;

use std::sync::atomic::{AtomicUsize, Ordering};

use proc_macro::{Literal, TokenStream, TokenTree};
use syn::parse_macro_input;

/// Describes a struct or an enum at compile time, and registers it at link time.
///
/// | On | `#[go(...)]` | Meaning |
/// |---|---|---|
/// | A type | `export` | Every field is exported, as if it were `pub` |
/// | | `transparent` | The type has the kind of its one field, which must be exported |
/// | | `opaque` | The type shows no fields |
/// | | `strict` | A field that is not a `GoType` is an error, and not opaque |
/// | | `sequence`, `map`, `set`, `lock` | The type is a container or a lock; see `gotype::container` |
/// | | `serde`, `serde = false` | `gotype::serde` writes and reads it by its own impls, or knowingly by its tags |
/// | | `no_register` | `Type::lookup` and `Type::all` do not see it |
/// | | `crate = path` | Where to find `gotype`, if it is renamed or re-exported |
/// | A generic type | `methods` | Every instance has all the methods of its first generic block |
/// | | `clone`, `default`, `eq`, `send`, `sync` | Every instance has that trait, even where it does not follow from that of the arguments |
/// | | `bound = "T: Trait"` | Replaces the inferred bounds |
/// | A field | `export` | Exported, although it is not `pub` |
/// | | `embed` | Its fields and methods are promoted |
/// | | `opaque` | Its whole type is opaque |
/// | | `skip` | Left out |
/// | | `redact` | Prints as `<redacted>` |
/// | A struct or a variant | `buildable` | It may be built field by field, although it is `#[non_exhaustive]` |
/// | A type, a variant or a field | ``tag = r#"json:"id""#``, `tag(json = "id")` | Go's struct tag |
///
/// A field may have any type. Whatever in it is not a `GoType` is opaque.
///
/// The inferred bounds ask that each type parameter or associated type in a field be a `GoType`,
/// and add what the standard maps and sets need. If a field's own type needs more, say so: `bound =
/// "Inner<T>: GoType"`.
///
/// A type with lifetime parameters is a `GoType` when they are `'static`, and `view_of` reads any
/// other instance.
///
/// Deriving publishes whatever is `pub`, `export` or `embed`, and the type's `Default`, `Clone` and
/// `FromStr`.
///
/// ```
/// use gotype::prelude::*;
///
/// #[derive(GoType)]
/// struct User {
///     #[go(tag(json = "user_name"))]
///     pub name: String,
///     #[go(redact)]
///     pub token: String,
/// }
///
/// let user = User { name: "Ada".into(), token: "abc".into() };
/// assert_eq!(value_of(&user).to_string(), r#"User { name: "Ada", token: <redacted> }"#);
/// ```
#[proc_macro_derive(GoType, attributes(go))]
pub fn derive_go_type(input: TokenStream) -> TokenStream {
    derive::expand(&parse_macro_input!(input)).into()
}

/// Adds the methods and functions of an `impl` block to its type's method table.
///
/// A type may have any number of blocks, in any module of its crate, trait impls included. Up to
/// eight may be generic.
///
/// | On | `#[go(...)]` | Meaning |
/// |---|---|---|
/// | The block | `export` | Every method is exported. A trait impl needs this, since it cannot say `pub` |
/// | | `strict` | An exported method that cannot be reflected is a compile error |
/// | | `part = 1` | Tells a further generic block from the first; from 1 to 7 |
/// | | `crate = path` | Where to find `gotype` |
/// | A method | `export` | Exported, although it is not `pub` |
/// | | `skip` | Left out |
/// | | `with(T = u8)` | The instance of a generic method to reflect |
/// | | `variadic` | Trailing arguments are gathered into the last parameter, a `Vec<T>` or a `&[T]` |
/// | | `local` | Its future does not count as `Send`, and the compiler is not asked |
/// | | `tag = ...`, `tag(...)` | A tag, as on a field |
/// | A parameter | `inject` | It never comes from input; see `Param::is_injected` |
///
/// The block's attributes go below `#[go_methods]`, or in its parentheses.
///
/// A parameter that is bounded by `Into`, `AsRef`, `IntoIterator`, `Fn` or `Display` takes the obvious
/// owned type. An exported method that cannot be reflected, such as an `unsafe` one, is listed by
/// `Type::unreflected_methods`. One that a macro call inside the block makes is not seen.
///
/// An instance of a generic type has the methods whose bounds it is known to meet. For a bound such
/// as `T: Ord`, name the instance in `register!`.
///
/// ```
/// use gotype::prelude::*;
///
/// #[derive(GoType)]
/// struct Adder;
///
/// #[go_methods]
/// impl Adder {
///     pub fn add(&self, a: i64, b: i64) -> i64 { a + b }
/// }
///
/// let sum = value_of(&Adder).call_method("add", args![1i64, 2i64])?;
/// assert_eq!(sum.assert::<i64>()?, 3);
/// # Ok::<(), gotype::Error>(())
/// ```
#[proc_macro_attribute]
pub fn go_methods(arguments: TokenStream, input: TokenStream) -> TokenStream {
    methods::run(
        "go_methods",
        methods::implementation::expand,
        arguments.into(),
        input.into(),
    )
    .into()
}

/// Makes a trait a Go interface: any type whose methods match satisfies it, with no `impl`.
///
/// `Type::of::<dyn Trait>()` is the interface's type, and `Iface<dyn Trait>` implements the trait.
/// Methods take `&self` or `&mut self`; one with a default body is optional. Supertraits are other
/// interfaces, `Send`, `Sync`, `Unpin` or `Debug`. A method's lifetimes have no bounds, and its
/// result's are `'static` or those of its inputs. A method may be `async`, with or without
/// `#[async_trait]`.
///
/// `#[go_interface(proxy)]` also lets a closure implement it, through `Iface::from_fn`.
///
/// The trait takes `#[go(...)]` with `tag`, `no_register` and `crate`, and a method with `tag`,
/// `variadic`, `local` and, if it has a default body, `skip`. A parameter takes `inject`.
///
/// ```
/// use gotype::prelude::*;
///
/// #[go_interface]
/// trait Named {
///     fn name(&self) -> &str;
/// }
///
/// #[derive(GoType)]
/// struct Cat;
///
/// #[go_methods]
/// impl Cat {
///     pub fn name(&self) -> &str { "Tom" }
/// }
///
/// assert_eq!(Any::new(Cat).assert_iface::<dyn Named>()?.name(), "Tom");
/// # Ok::<(), gotype::Error>(())
/// ```
#[proc_macro_attribute]
pub fn go_interface(arguments: TokenStream, input: TokenStream) -> TokenStream {
    methods::run(
        "go_interface",
        methods::interface::expand,
        arguments.into(),
        input.into(),
    )
    .into()
}

/// A string literal that differs at each use in a crate, and between the versions and the binaries
/// of a package.
#[doc(hidden)]
#[proc_macro]
pub fn __unique_text(_: TokenStream) -> TokenStream {
    static USES: AtomicUsize = AtomicUsize::new(0);
    let number = USES.fetch_add(1, Ordering::Relaxed);
    let text = format!("{:x} {number}", crate_digest::crate_digest());
    TokenTree::from(Literal::string(&text)).into()
}

/// The text of the manual's page with this name, as rustdoc needs it.
#[doc(hidden)]
#[proc_macro]
pub fn __manual_page(name: TokenStream) -> TokenStream {
    let name = parse_macro_input!(name as syn::LitStr);
    match manual::page(&name.value()) {
        Ok(text) => TokenTree::from(Literal::string(&text)).into(),
        Err(cause) => syn::Error::new(name.span(), format!("cannot read this page: {cause}"))
            .into_compile_error()
            .into(),
    }
}
