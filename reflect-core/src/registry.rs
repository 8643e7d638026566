//! What the linker gathered: types, for discovery, and method blocks, for merging.
//!
//! Entries come in no order. Each index is built on its first use and never changes.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::LazyLock;

use crate::base::suggest;
use crate::error::error;
use crate::kernel::cache::Cache;
use crate::kernel::desc::Desc;
use crate::kernel::signature::Block;
use crate::{Kind, Result, Type, names};

/// One entry of the registry.
pub enum Registration {
    /// A type or an interface.
    Type(&'static Desc),
    /// A `#[go_methods]` block.
    Methods(&'static Block),
}

#[cfg(all(feature = "linkme", not(target_family = "wasm")))]
pub mod backend {
    #![allow(unsafe_code, missing_docs, reason = "linkme names a link section")]

    pub use linkme;

    /// The name has our version in it, because two slices of one name panic.
    #[linkme::distributed_slice]
    pub static GOTYPE_0_1_REGISTRY: [super::Registration];

    pub(super) fn entries() -> impl Iterator<Item = &'static super::Registration> {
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
            };
        };
    }
}

#[cfg(all(
    feature = "inventory",
    any(not(feature = "linkme"), target_family = "wasm")
))]
pub mod backend {
    pub use gotype_derive::__unique_text;
    pub use inventory;

    inventory::collect!(super::Registration);

    pub(super) fn entries() -> impl Iterator<Item = &'static super::Registration> {
        inventory::iter::<super::Registration>()
    }

    #[doc(hidden)]
    #[macro_export]
    macro_rules! __submit {
        ($entry:expr) => {
            $crate::__private::inventory::submit!($entry);
            // The wasm linker reads an object file of a dependency only if it needs a symbol there, and `#[used]` does
            // not count. An export does, and lies in the same file as the entry.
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
    all(feature = "linkme", not(target_family = "wasm"))
)))]
compile_error!(
    "gotype needs a way to register types: enable its feature `inventory`, or, except on wasm, `linkme`"
);

/// The blocks of the type with this id.
pub(crate) fn blocks(owner: TypeId) -> &'static [&'static Block] {
    static BLOCKS: LazyLock<HashMap<TypeId, Vec<&'static Block>>> = LazyLock::new(|| {
        let mut blocks: HashMap<_, Vec<_>> = HashMap::new();
        for entry in backend::entries() {
            if let Registration::Methods(block) = entry {
                blocks.entry(block.owner).or_default().push(*block);
            }
        }
        blocks
    });
    BLOCKS.get(&owner).map_or(&[], Vec::as_slice)
}

fn types() -> impl Iterator<Item = Type> {
    backend::entries().filter_map(|entry| {
        if let Registration::Type(desc) = entry {
            Some(Type::new(desc))
        } else {
            None
        }
    })
}

/// A name without its type arguments, and those.
fn split_arguments(name: &str) -> (&str, &str) {
    name.split_at(name.find('<').unwrap_or(name.len()))
}

/// Types by their package path, or by none, and their name without arguments.
type Index<'k> = HashMap<(Option<&'k str>, &'k str), Few>;

/// The two are apart, because most programs need only one.
static BY_NAME: LazyLock<Index<'static>> = LazyLock::new(|| index(|_| None));
static BY_PATH: LazyLock<Index<'static>> = LazyLock::new(|| index(|ty| Some(ty.pkg_path())));

fn index(pkg_path: fn(Type) -> Option<&'static str>) -> Index<'static> {
    let mut index = Index::with_capacity(types().count());
    for ty in types() {
        let entry = index.entry((pkg_path(ty), split_arguments(ty.name()).0));
        entry.and_modify(|few| few.more.push(ty)).or_insert(Few {
            first: ty,
            more: Vec::new(),
        });
    }
    index
}

/// Most names have one type, which then needs no allocation.
struct Few {
    first: Type,
    more: Vec<Type>,
}

/// Sorts by path, and drops repeats. Distinct types may share a path.
fn sorted(types: impl Iterator<Item = Type>) -> Vec<Type> {
    let mut by_path: Vec<(String, Type)> = types
        .map(|ty| ([ty.pkg_path(), "::", ty.name()].concat(), ty))
        .collect();
    by_path.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let mut sorted = Vec::with_capacity(by_path.len());
    for namesakes in by_path.chunk_by(|a, b| a.0 == b.0) {
        let first = sorted.len();
        for (_, ty) in namesakes {
            if !sorted[first..].contains(ty) {
                sorted.push(*ty);
            }
        }
    }
    sorted
}

impl Type {
    /// The registered type or interface with this name: `"app::User"`, or `"User"` where that is unique.
    ///
    /// Every derived type is registered unless it is marked `#[go(no_register)]` or is generic; see
    /// [`register!`](crate::register). A dependency's types are linked only if the program names that crate, for
    /// which `use dependency as _;` is enough.
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Ambiguous`, with the candidates.
    pub fn lookup(name: &str) -> Result<Type> {
        static FOUND: Cache<(Box<str>, Type)> = Cache::new();
        let key = (names::slot(names::key(name.as_bytes()), 0, 32), name.len());
        if let Some((_, ty)) = FOUND.get(key).filter(|found| *found.0 == *name) {
            return Ok(*ty);
        }
        let ty = Self::search(name)?;
        // Arguments can be spaced in endless ways, so only the type's own spelling is remembered.
        if name.ends_with(ty.name()) {
            FOUND.get_or(key, || (name.into(), ty));
        }
        Ok(ty)
    }

    #[inline(never)]
    fn search(name: &str) -> Result<Type> {
        let (path, arguments) = split_arguments(name);
        let key = path
            .rsplit_once("::")
            .map_or((None, path), |(pkg_path, base)| (Some(pkg_path), base));
        let index: &Index<'_> = if key.0.is_some() { &BY_PATH } else { &BY_NAME };
        let alike = |a: &str| {
            a.split_whitespace()
                .flat_map(str::bytes)
                .eq(arguments.split_whitespace().flat_map(str::bytes))
        };
        let matches = |ty: &Type| {
            let own = split_arguments(ty.name()).1;
            own == arguments
                || alike(own)
                || !own.is_empty() && alike(split_arguments(&format!("{ty:#}")).1)
        };
        let candidates = || {
            index
                .get(&key)
                .into_iter()
                .flat_map(|few| std::iter::once(&few.first).chain(&few.more))
                .copied()
        };
        let mut found = candidates().filter(matches);
        let Some(first) = found.next() else {
            let paths: Vec<String> = types()
                .map(|ty| {
                    if key.0.is_some() {
                        format!("{ty:#}")
                    } else {
                        ty.name().into()
                    }
                })
                .collect();
            let by_name: &Index<'_> = &BY_NAME;
            let elsewhere = by_name
                .get(&(None, key.1))
                .map(|few| format!("{:#}", few.first));
            let meant =
                suggest::nearest(name, paths.iter().map(String::as_str)).or(elsewhere.as_deref());
            return Err(match meant {
                Some(meant) => error!(
                    NotFound,
                    "no type `{name}` is registered; did you mean `{meant}`?"
                ),
                None => error!(
                    NotFound,
                    "no type `{name}` is registered; derive `GoType`, `register!` a generic instance, or link its \
                     crate with `use its_crate as _;`"
                ),
            });
        };
        if found.all(|other| other == first) {
            return Ok(first);
        }
        let mut paths: Vec<String> = sorted(candidates().filter(matches))
            .iter()
            .map(|ty| format!("`{ty:#}`"))
            .collect();
        let all = paths.join(", ");
        paths.dedup();
        let fix = if paths.len() > 1 {
            "use the full path"
        } else {
            "they share a path, so use `Type::of`"
        };
        Err(error!(
            Ambiguous,
            "the type name `{name}` is ambiguous between {all}; {fix}"
        ))
    }

    /// Every registered type and interface, sorted by path.
    pub fn all() -> impl ExactSizeIterator<Item = Type> {
        static ALL: LazyLock<Vec<Type>> = LazyLock::new(|| sorted(types()));
        ALL.iter().copied()
    }

    /// The registered types `T` of which `T` or `&mut T` implements this interface, sorted by path. Interfaces are
    /// left out.
    pub fn implementors(self) -> impl Iterator<Item = Type> {
        Type::all().filter(move |ty| {
            ty.kind() != Kind::Interface
                && (ty.implements(self) || ty.pointer_to().implements(self))
        })
    }
}
