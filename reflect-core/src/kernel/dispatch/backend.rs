//! The two ways to have the linker gather the registry.

#![allow(missing_docs, reason = "linkme documents nothing that it emits")]

pub use chosen::*;

#[cfg(all(
    any(feature = "linkme", feature = "linkme-core"),
    not(target_family = "wasm")
))]
mod chosen {
    pub use linkme;

    use crate::kernel::dispatch::linked::Registration;

    /// The feature that chose this backend.
    pub(crate) const FEATURE: &str = "linkme";

    /// The name has our version in it, because two slices of one name panic.
    #[linkme::distributed_slice]
    pub static GOTYPE_0_1_REGISTRY: [Registration];

    #[inline]
    pub(crate) fn entries() -> impl Iterator<Item = &'static Registration> {
        GOTYPE_0_1_REGISTRY.iter()
    }

    #[doc(hidden)]
    #[macro_export]
    macro_rules! __submit {
        ($entry:expr) => {
            const _: () = {
                #[$crate::__private::linkme::distributed_slice(
                    $crate::__private::GOTYPE_0_1_REGISTRY
                )]
                #[linkme(crate = $crate::__private::linkme)]
                static __GO_ENTRY: $crate::__private::Registration = $entry;

                // MinGW's linker discards a section that nothing refers to, even if it is `#[used]`.
                // It always keeps `.jcr`, which once listed Java classes and is now plain data.
                #[cfg(all(windows, target_env = "gnu"))]
                #[used]
                #[unsafe(link_section = ".jcr")]
                static __GO_ANCHOR: &$crate::__private::Registration = &__GO_ENTRY;
            };
        };
    }
}

#[cfg(all(
    feature = "inventory",
    any(
        not(any(feature = "linkme", feature = "linkme-core")),
        target_family = "wasm"
    )
))]
mod chosen {
    pub use gotype_derive::__unique_text;
    pub use inventory;

    use crate::kernel::dispatch::linked::Registration;

    /// The feature that chose this backend.
    pub(crate) const FEATURE: &str = "inventory";

    inventory::collect!(Registration);

    #[inline]
    pub(crate) fn entries() -> impl Iterator<Item = &'static Registration> {
        inventory::iter::<Registration>.into_iter()
    }

    #[doc(hidden)]
    #[macro_export]
    macro_rules! __submit {
        ($entry:expr) => {
            $crate::__private::inventory::submit!($entry);
            // The wasm linker reads an object file of a dependency only if it needs a symbol there,
            // and `#[used]` does not count. An export does, and lies in the same file as the entry.
            #[cfg(target_family = "wasm")]
            const _: () = {
                #[unsafe(export_name = ::core::concat!(
                    "__gotype ", ::core::module_path!(), " ", $crate::__private::__unique_text!()
                ))]
                static __GO_ANCHOR: ::core::primitive::u8 = 0;
            };
        };
    }
}

#[cfg(not(any(
    feature = "inventory",
    all(
        any(feature = "linkme", feature = "linkme-core"),
        not(target_family = "wasm")
    )
)))]
compile_error!(
    "gotype needs a way to register types: enable its feature `inventory`, or, except on wasm, `linkme` \
     or `linkme-core`"
);
