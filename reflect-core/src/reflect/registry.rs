//! Finding registered types by name.
//!
//! Each index is built on its first use, and again if the registry has grown since.

use alloc::borrow::Cow;

use crate::base::names;
use crate::base::platform::{HashMap, OnceLock};
use crate::base::prelude::*;
use crate::base::quoted::QuotedName;
use crate::base::suggest;
use crate::kernel::dispatch::linked;
use crate::kernel::table::Cache;
use crate::reflect::error::error;
use crate::reflect::explain;
use crate::{Error, Kind, Result, Type};

/// The indexes of one generation of the registry. Most programs need only one of them.
#[derive(Default)]
struct Indexes {
    by_name: OnceLock<Index<'static>>,
    by_path: OnceLock<Index<'static>>,
    sorted: OnceLock<Vec<Type>>,
}

/// Types by their module, or by none, and their name without arguments.
type Index<'k> = HashMap<(Option<Cow<'k, str>>, &'k str), Namesakes>;

/// The types that share a key. Most keys have one, which then needs no allocation.
struct Namesakes {
    first: Type,
    others: Vec<Type>,
}

impl Indexes {
    fn current() -> &'static Self {
        static INDEXES: Cache<Indexes> = Cache::new();
        INDEXES.get_or((linked::generation(), 0), Self::default)
    }

    fn by_name(&self) -> &Index<'_> {
        self.by_name.get_or_init(|| index(|_| None))
    }

    fn by_path(&self) -> &Index<'_> {
        let module = |ty: Type| Some(without_raw_prefixes(ty.pkg_path()));
        self.by_path.get_or_init(|| index(module))
    }
}

fn registered_types() -> impl Iterator<Item = Type> {
    linked::types().map(Type::new)
}

fn index(module: fn(Type) -> Option<Cow<'static, str>>) -> Index<'static> {
    let mut index = Index::with_capacity(registered_types().count());
    for ty in registered_types() {
        let (base_name, _) = split_arguments(ty.name());
        index
            .entry((module(ty), base_name))
            .and_modify(|namesakes| namesakes.others.push(ty))
            .or_insert(Namesakes {
                first: ty,
                others: Vec::new(),
            });
    }
    index
}

/// A name without its type arguments, and those.
fn split_arguments(name: &str) -> (&str, &str) {
    name.split_at(name.find('<').unwrap_or(name.len()))
}

/// `r#type` and `type` are one name.
fn without_raw_prefixes(path: &str) -> Cow<'_, str> {
    if path.contains('#') {
        let segments: Vec<&str> = path.split("::").map(without_raw_prefix).collect();
        Cow::Owned(segments.join("::"))
    } else {
        Cow::Borrowed(path)
    }
}

fn without_raw_prefix(segment: &str) -> &str {
    segment.strip_prefix("r#").unwrap_or(segment)
}

/// Whether `arguments` are the type's own, with short names or with full paths, however spaced.
fn has_arguments(ty: Type, arguments: &str) -> bool {
    fn significant(text: &str) -> impl Iterator<Item = u8> {
        let words = text.split_whitespace();
        words.flat_map(|word| word.split("r#")).flat_map(str::bytes)
    }
    let is_spelled_by =
        |name: &str| significant(split_arguments(name).1).eq(significant(arguments));
    is_spelled_by(ty.name()) || ty.name().contains('<') && is_spelled_by(&format!("{ty:#}"))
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

#[inline(never)]
fn search(name: &str) -> Result<Type> {
    let (path, arguments) = split_arguments(name);
    let (module, base_name) = match path.rsplit_once("::") {
        Some((module, base_name)) => (Some(without_raw_prefixes(module)), base_name),
        None => (None, path),
    };
    let base_name = without_raw_prefix(base_name);
    let has_module = module.is_some();
    let indexes = Indexes::current();
    let index = if has_module {
        indexes.by_path()
    } else {
        indexes.by_name()
    };
    let matches = index
        .get(&(module, base_name))
        .into_iter()
        .flat_map(|namesakes| core::iter::once(&namesakes.first).chain(&namesakes.others))
        .copied()
        .filter(|&ty| has_arguments(ty, arguments));

    let mut rest = matches.clone();
    match rest.next() {
        Some(first) if rest.all(|other| other == first) => Ok(first),
        Some(_) => Err(ambiguous(name, &sorted(matches))),
        None => Err(not_found(name, base_name, has_module)),
    }
}

#[cold]
fn not_found(name: &str, base_name: &str, has_module: bool) -> Error {
    let spell = |ty: Type| match has_module {
        true => format!("{ty:#}"),
        false => ty.name().to_owned(),
    };
    let names: Vec<String> = registered_types().map(spell).collect();
    let in_other_module = Indexes::current()
        .by_name()
        .get(&(None, base_name))
        .map(|namesakes| format!("{:#}", namesakes.first));
    let nearest = suggest::nearest(name, names.iter().map(String::as_str));
    let advice = match nearest.or(in_other_module.as_deref()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if linked::is_empty() => explain::empty_registry(),
        None => "derive `GoType`, `register!` a generic instance, or link its crate with \
                 `use its_crate as _;`"
            .to_owned(),
    };
    let name = QuotedName::new(name);
    error!(NotFound, "no type {name} is registered; {advice}")
}

#[cold]
fn ambiguous(name: &str, candidates: &[Type]) -> Error {
    let paths: Vec<String> = candidates.iter().map(|ty| format!("`{ty:#}`")).collect();
    let fix = if paths.iter().all(|path| *path == paths[0]) {
        "they share a path, so use `Type::of`"
    } else {
        "use the full path"
    };
    let name = QuotedName::new(name);
    error!(
        Ambiguous,
        "the type name {name} is ambiguous between {}; {fix}",
        paths.join(", ")
    )
}

impl Type {
    /// The registered type or interface with this name: `"app::User"`, or `"User"` where that is
    /// unique. A name may be written with or without `r#`.
    ///
    /// Every derived type is registered unless it is marked `#[go(no_register)]` or is generic; see
    /// [`register!`](crate::register). A dependency's types are linked only if the program names
    /// that crate, for which `use dependency as _;` is enough.
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct Invoice;
    ///
    /// assert_eq!(gotype::Type::lookup("Invoice")?, gotype::Type::of::<Invoice>());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Ambiguous`, with the candidates.
    pub fn lookup(name: &str) -> Result<Type> {
        static FOUND: Cache<(Box<str>, Type)> = Cache::new();
        let digest = names::slot(names::key(name.as_bytes()), 0, 32).wrapping_add(name.len());
        let key = (digest, linked::generation());
        if let Some((known_name, ty)) = FOUND.get(key)
            && **known_name == *name
        {
            return Ok(*ty);
        }
        let ty = search(name)?;
        // Arguments can be spaced in endless ways, so only the type's own spelling is remembered.
        if name.ends_with(ty.name()) {
            FOUND.get_or(key, || (name.into(), ty));
        }
        Ok(ty)
    }

    /// Every registered type and interface, sorted by path.
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct Ledger;
    ///
    /// assert!(gotype::Type::all().any(|ty| ty.name() == "Ledger"));
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Type> {
        let all = &Indexes::current().sorted;
        all.get_or_init(|| sorted(registered_types()))
            .iter()
            .copied()
    }

    /// The registered types `T` of which `T` or `&mut T` implements this interface, sorted by path.
    /// Interfaces are left out.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[go_interface]
    /// trait Shape {
    ///     fn area(&self) -> f64;
    /// }
    ///
    /// #[derive(GoType)]
    /// struct Square(f64);
    ///
    /// #[go_methods]
    /// impl Square {
    ///     pub fn area(&self) -> f64 { self.0 * self.0 }
    /// }
    ///
    /// let mut shapes = Type::of::<dyn Shape>().implementors();
    /// assert!(shapes.any(|ty| ty == Type::of::<Square>()));
    /// ```
    pub fn implementors(self) -> impl Iterator<Item = Type> {
        Type::all().filter(move |ty| {
            ty.kind() != Kind::Interface
                && (ty.implements(self) || ty.pointer_to().implements(self))
        })
    }
}
