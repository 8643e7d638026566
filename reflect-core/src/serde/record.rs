//! Which fields and variants are written, and under which names: the rules of Go's `encoding/json`.

use std::collections::HashMap;

use super::empty::is_empty;
use super::plan::{Form, Plan, Plans};
use crate::{Kind, Method, StructField, StructTag, Style, Type, Value, Variant};

/// Which of serde's forms a struct, a tuple or a variant has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Named,
    Positional,
    Newtype,
    Unit,
    /// A newtype whose field is left out. Writing nothing in its place would lose the whole value unnoticed.
    Hollow,
}

/// The fields of a struct, a tuple or a variant, with embedded structs flattened.
pub(super) struct Record {
    /// Empty for a tuple.
    pub(super) name: &'static str,
    pub(super) layout: Layout,
    pub(super) fields: Box<[Field]>,
    pub(super) names: Names,
    /// Whether any field has `omitempty` or `omitzero`.
    pub(super) omits: bool,
    /// Whether it is a newtype with the option `string`, which is written as the string alone.
    pub(super) quoted: bool,
}

pub(super) struct Field {
    pub(super) name: &'static str,
    pub(super) plan: &'static Plan,
    /// The index of the field, or of the embedded field that leads to it.
    pub(super) first: usize,
    /// The indices from there on.
    pub(super) rest: Box<[usize]>,
    pub(super) redacted: bool,
    /// Whether it is promoted through a pointer such as `Rc`, so that it cannot be set where it is.
    pub(super) shared: bool,
    omit_empty: bool,
    omit_zero: bool,
    /// The type's own `is_zero`, which `omitzero` prefers, as in Go.
    is_zero: Option<Method>,
    /// Whether the tag names it.
    tagged: bool,
}

impl Field {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of<'v>(&self, record: Value<'v>) -> crate::Result<Value<'v>> {
        let outer = record.field(self.first)?;
        if self.rest.is_empty() {
            Ok(outer)
        } else {
            outer.field_by_index(&self.rest)
        }
    }

    pub(super) fn path(&self) -> impl Iterator<Item = usize> {
        std::iter::once(self.first).chain(self.rest.iter().copied())
    }

    /// Whether the field lies in the embedded struct that these indices lead to.
    pub(super) fn is_under(&self, route: &[usize]) -> bool {
        self.path().take(route.len()).eq(route.iter().copied())
    }

    pub(super) fn is_omitted(&self, value: Value<'_>) -> bool {
        let own = |method: Method| method.call(value.view(), []).ok()?.assert().ok();
        self.omit_empty && is_empty(value.view())
            || self.omit_zero
                && self
                    .is_zero
                    .and_then(own)
                    .unwrap_or_else(|| value.is_zero())
    }
}

/// The value of one key of a tag.
struct Options {
    name: Option<&'static str>,
    flags: &'static str,
}

impl Options {
    /// `None` for `-`.
    fn parse(tag: StructTag<'static>, key: &str) -> Option<Self> {
        let text: &'static str = match tag.get(key) {
            std::borrow::Cow::Borrowed(text) => text,
            std::borrow::Cow::Owned(text) => text.leak(),
        };
        let (name, flags) = text.split_once(',').unwrap_or((text, ""));
        let allowed = |c: char| c.is_alphanumeric() || "!#$%&()*+-./:;<=>?@[]^_{|}~ ".contains(c);
        let name = Some(name).filter(|name| !name.is_empty() && name.chars().all(allowed));
        (text != "-").then_some(Self { name, flags })
    }

    fn has(&self, flag: &str) -> bool {
        self.flags.split(',').any(|given| given == flag)
    }
}

/// The way to a struct whose fields are being listed.
#[derive(Clone, Default)]
struct Route {
    indices: Vec<usize>,
    redacted: bool,
    shared: bool,
}

impl Route {
    fn then(&self, field: StructField) -> Self {
        let indices = [&self.indices, field.index()].concat();
        Self {
            indices,
            redacted: self.redacted || field.is_redacted(),
            shared: self.shared,
        }
    }

    fn into_field(self, plans: &'static Plans, field: StructField, options: &Options) -> Field {
        let is_test =
            |method: &Method| method.params().len() == 0 && method.result() == Type::of::<bool>();
        let omit_zero = options.has("omitzero");
        Field {
            name: options.name.unwrap_or(field.name()),
            plan: plans.get_quoted(field.ty(), options.has("string")),
            first: self.indices[0],
            rest: self.indices[1..].into(),
            redacted: self.redacted,
            shared: self.shared,
            omit_empty: options.has("omitempty"),
            omit_zero,
            is_zero: omit_zero
                .then(|| field.ty().method_by_name("is_zero"))
                .flatten()
                .filter(is_test),
            tagged: options.name.is_some(),
        }
    }
}

/// The struct that an embedded field leads to, and whether a pointer on the way may share it.
pub(super) fn embedded_struct(mut ty: Type) -> Option<(Type, bool)> {
    let (mut shared, mut passed) = (false, Vec::new());
    while matches!(Form::of(ty), Form::Boxed | Form::Shared) && !passed.contains(&ty) {
        passed.push(ty);
        shared |= ty.may_share();
        ty = ty.elem()?;
    }
    (ty.kind() == Kind::Struct && ty.style() != Some(Style::Tuple)).then_some((ty, shared))
}

/// Every field that could be written, level by level.
fn candidates(plans: &'static Plans, own: Vec<StructField>) -> Vec<Field> {
    let (mut found, mut visited) = (Vec::new(), Vec::new());
    let mut level = vec![(Route::default(), own)];
    while !level.is_empty() {
        let mut next: Vec<(Route, Type)> = Vec::new();
        for (outer, fields) in level {
            for field in fields {
                let Some(options) = Options::parse(field.tag(), &plans.key) else {
                    continue;
                };
                let route = outer.then(field);
                match field
                    .is_anonymous()
                    .then(|| embedded_struct(field.ty()))
                    .flatten()
                {
                    Some((inner, shared)) if options.name.is_none() => {
                        // Two of a type are enough to tie, and one that was met higher up hides this one.
                        if !visited.contains(&inner)
                            && next.iter().filter(|(_, ty)| *ty == inner).count() < 2
                        {
                            next.push((
                                Route {
                                    shared: route.shared || shared,
                                    ..route
                                },
                                inner,
                            ));
                        }
                    }
                    None if !field.is_exported() => {}
                    _ => found.push(route.into_field(plans, field, &options)),
                }
            }
        }
        visited.extend(next.iter().map(|(_, ty)| *ty));
        level = next
            .into_iter()
            .map(|(route, ty)| (route, ty.fields().collect()))
            .collect();
    }
    found
}

/// Of the fields with one name the shallowest wins, then the one that its tag names. A tie hides all.
fn winners(mut fields: Vec<Field>) -> Vec<Field> {
    let rank = |field: &Field| (field.rest.len(), !field.tagged);
    let mut best = HashMap::new();
    for field in &fields {
        let (lowest, count) = best.entry(field.name).or_insert((rank(field), 0));
        if rank(field) < *lowest {
            (*lowest, *count) = (rank(field), 0);
        }
        *count += usize::from(rank(field) == *lowest);
    }
    fields.retain(|field| best[field.name] == (rank(field), 1));
    fields.sort_by(|a, b| a.path().cmp(b.path()));
    fields
}

/// A type's name with no arguments, as serde's derive gives it.
fn bare_name(ty: Type) -> &'static str {
    ty.name().split('<').next().unwrap_or_default()
}

impl Record {
    pub(super) fn of_struct(plans: &'static Plans, ty: Type, quoted: bool) -> Self {
        let name = if ty.kind() == Kind::Tuple {
            ""
        } else {
            bare_name(ty)
        };
        let mut record = Self::new(
            plans,
            name,
            ty.style().unwrap_or(Style::Unit),
            ty.fields().collect(),
        );
        if let (true, [only]) = (quoted, &mut *record.fields) {
            (only.plan, record.quoted) = (plans.get_quoted(only.plan.ty, true), true);
        }
        record
    }

    fn new(plans: &'static Plans, name: &'static str, style: Style, own: Vec<StructField>) -> Self {
        let declared = own.len();
        let positional = |field: StructField| {
            let options =
                Options::parse(field.tag(), &plans.key).filter(|_| field.is_exported())?;
            Some(
                Route::default()
                    .then(field)
                    .into_field(plans, field, &options),
            )
        };
        let fields = match style {
            Style::Named => winners(candidates(plans, own)),
            _ => own.into_iter().filter_map(positional).collect(),
        };
        let layout = match (style, declared) {
            (Style::Named, _) => Layout::Named,
            (Style::Tuple, 0) if name.is_empty() => Layout::Unit,
            (Style::Tuple, 1) if !name.is_empty() && fields.is_empty() => Layout::Hollow,
            (Style::Tuple, 1) if !name.is_empty() => Layout::Newtype,
            (Style::Tuple, _) => Layout::Positional,
            _ => Layout::Unit,
        };
        Self {
            name,
            layout,
            names: Names::new(fields.iter().map(|field| field.name).collect()),
            omits: fields
                .iter()
                .any(|field| field.omit_empty || field.omit_zero),
            quoted: false,
            fields: fields.into(),
        }
    }

    #[cold]
    pub(super) fn hollow(&self, operation: &str) -> String {
        format!(
            "cannot {operation} `{}`: its one field is left out; export it, or mark the type `#[go(opaque)]` to use \
             its own serde implementations",
            self.name
        )
    }
}

/// The variants of an enum.
pub(super) struct Choices {
    pub(super) name: &'static str,
    /// By the variant's index; `None` for one that is tagged `-`.
    pub(super) by_index: Box<[Option<(Variant, Record)>]>,
    /// Of the variants that are not left out.
    pub(super) names: Names,
    /// The index of each variant in `names`.
    pub(super) indices: Box<[usize]>,
}

impl Choices {
    pub(super) fn new(plans: &'static Plans, ty: Type) -> Self {
        let choice = |variant: Variant| {
            let name = Options::parse(variant.tag(), &plans.key)?
                .name
                .unwrap_or(variant.name());
            Some((
                variant,
                Record::new(plans, name, variant.style(), variant.fields().collect()),
            ))
        };
        let by_index: Box<[_]> = ty.variants().map(choice).collect();
        let (indices, names): (Vec<_>, _) = by_index
            .iter()
            .flatten()
            .map(|(variant, record)| (variant.index(), record.name))
            .unzip();
        Self {
            name: bare_name(ty),
            by_index,
            names: Names::new(names),
            indices: indices.into(),
        }
    }
}

/// The names of fields or of variants.
pub(super) struct Names {
    pub(super) list: Box<[&'static str]>,
    /// Positions in `list`, in the order of the names' lengths and then of their text.
    sorted: Box<[usize]>,
}

impl Names {
    pub(super) fn new(list: Vec<&'static str>) -> Self {
        let mut sorted: Box<[usize]> = (0..list.len()).collect();
        sorted.sort_by_key(|&at| (list[at].len(), list[at]));
        Self {
            list: list.into(),
            sorted,
        }
    }

    /// The position of `key`, or else of the first name that differs from it only in case.
    #[inline(never)]
    pub(super) fn find(&self, key: &str) -> Option<usize> {
        match self.sorted.binary_search_by_key(&(key.len(), key), |&at| {
            (self.list[at].len(), self.list[at])
        }) {
            Ok(found) => Some(self.sorted[found]),
            Err(_) => self
                .list
                .iter()
                .position(|name| name.chars().map(fold).eq(key.chars().map(fold))),
        }
    }

    /// The end of a message about a `key` that is not there.
    #[cold]
    pub(super) fn hint(&self, key: &str) -> String {
        const SHOWN: usize = 8;
        match (
            crate::nearest(key, self.list.iter().copied()),
            self.list.len(),
        ) {
            (Some(meant), _) => format!("; did you mean `{meant}`?"),
            (None, 0) => String::new(),
            (None, ..=SHOWN) => format!("; it has `{}`", self.list.join("`, `")),
            (None, count) => format!(
                "; it has `{}` and {} more",
                self.list[..SHOWN].join("`, `"),
                count - SHOWN
            ),
        }
    }
}

/// One character for all that differ from `c` only in case.
fn fold(c: char) -> char {
    fn only(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
        mapped.next().filter(|_| mapped.len() == 0)
    }
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    let upper = only(c.to_uppercase()).unwrap_or(c);
    only(upper.to_lowercase()).unwrap_or(upper)
}
