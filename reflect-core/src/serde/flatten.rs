//! Which fields are written, and under which names: the rules of Go's `encoding/json`.

use super::plan::Form;
use super::tag_options::TagOptions;
use crate::base::limits::MAX_WRAPPERS;
use crate::base::shallowest::shallowest;
use crate::{Kind, StructField, Style, Type};

/// What strict mode says of a type with [`has_undecided_serde`](Type::has_undecided_serde).
pub(super) const UNDECIDED: &str = "its `#[serde(...)]` attributes would be ignored; mark it \
    `#[go(serde)]` to use its own impls, or `#[go(serde = false)]` to use its tags";

/// Where a field lies, seen from the struct that is being flattened.
#[derive(Clone, Default)]
pub(super) struct FieldPlace {
    pub(super) path: Vec<usize>,
    /// The Rust names along the path, for messages.
    names: Vec<&'static str>,
    pub(super) is_redacted: bool,
    pub(super) is_behind_shared: bool,
}

impl FieldPlace {
    fn join(&self, field: StructField) -> Self {
        let mut place = self.clone();
        place.path.extend(field.index());
        place.names.push(field.name());
        place.is_redacted |= field.is_redacted();
        place
    }

    fn rust_path(&self) -> String {
        self.names.join(".")
    }
}

/// A field that is written unless another of its name hides it.
pub(super) struct Candidate {
    pub(super) field: StructField,
    pub(super) place: FieldPlace,
    pub(super) options: TagOptions,
    /// The name from the tag, if that is used.
    tag_name: Option<&'static str>,
}

impl Candidate {
    fn new(field: StructField, place: FieldPlace, options: TagOptions) -> Self {
        Self {
            field,
            place,
            tag_name: options.name(),
            options,
        }
    }

    pub(super) fn name(&self) -> &'static str {
        self.tag_name.unwrap_or(self.field.name())
    }

    /// The Rust name, if stored data may have the field under it.
    pub(super) fn alias(&self) -> Option<&'static str> {
        self.options.name_has_symbols().then(|| self.field.name())
    }
}

/// The fields to write, in order.
#[derive(Default)]
pub(super) struct Selection {
    pub(super) fields: Vec<Candidate>,
    /// The first rule that silently hid a field or ignored a name.
    pub(super) guess: Option<String>,
}

impl Selection {
    fn note_guess(&mut self, message: String) {
        self.guess.get_or_insert(message);
    }
}

/// The struct that an embedded field is flattened from.
pub(super) struct Embedded {
    pub(super) ty: Type,
    /// Whether a pointer on the way may share the struct.
    pub(super) is_shared: bool,
    has_undecided_serde: bool,
}

impl Embedded {
    /// Gives `None` unless a field of type `ty` leads to a struct that can be flattened.
    pub(super) fn behind(mut ty: Type) -> Option<Self> {
        let mut is_shared = false;
        let mut has_undecided_serde = false;
        for _ in 0..=MAX_WRAPPERS {
            has_undecided_serde |= ty.has_undecided_serde();
            match Form::of(ty) {
                Form::Boxed | Form::Shared => {
                    is_shared |= ty.may_share();
                    ty = ty.elem()?;
                }
                Form::Struct if ty.kind() == Kind::Struct && ty.style() != Some(Style::Tuple) => {
                    return Some(Self {
                        ty,
                        is_shared,
                        has_undecided_serde,
                    });
                }
                _ => break,
            }
        }
        None
    }
}

/// Whether `ty` is a `#[go(serde)]` struct, or a pointer to one.
fn is_struct_with_own_serde(ty: Type) -> bool {
    let target = |ty: &Type| ty.elem().filter(|_| ty.kind() == Kind::Pointer);
    std::iter::successors(Some(ty), target)
        .take(MAX_WRAPPERS)
        .any(|ty| ty.kind() == Kind::Struct && ty.has_own_serde())
}

/// The fields of a tuple, or of a struct or a variant in that style.
pub(super) fn positional_fields(tag_key: &str, declared: &[StructField]) -> Selection {
    let mut selection = Selection::default();
    for &field in declared.iter().filter(|field| field.is_exported()) {
        if let Some(options) = TagOptions::parse(field.tag(), tag_key) {
            let place = FieldPlace::default().join(field);
            selection.fields.push(Candidate::new(field, place, options));
        }
    }
    selection
}

/// The fields of a struct or a variant with named fields, with embedded structs flattened.
pub(super) fn named_fields(tag_key: &str, declared: &[StructField]) -> Selection {
    let mut selection = candidates(tag_key, declared);
    resolve_clashes(&mut selection);
    selection
}

/// Every field that could be written, found one level of embedding at a time.
fn candidates(tag_key: &str, declared: &[StructField]) -> Selection {
    let mut selection = Selection::default();
    let mut flattened: Vec<Type> = Vec::new();
    let mut level: Vec<(FieldPlace, StructField)> = declared
        .iter()
        .map(|&field| (FieldPlace::default().join(field), field))
        .collect();

    while !level.is_empty() {
        let mut to_flatten: Vec<(FieldPlace, Type)> = Vec::new();
        for (mut place, field) in level.drain(..) {
            let Some(options) = TagOptions::parse(field.tag(), tag_key) else {
                continue;
            };
            let embedded = Embedded::behind(field.ty()).filter(|_| field.is_anonymous());
            let rust_path = place.rust_path();
            if !field.is_exported() && embedded.is_none() {
                if field.is_anonymous() && is_struct_with_own_serde(field.ty()) {
                    selection.note_guess(format!(
                        "the embedded `{rust_path}` is left out, since a `#[go(serde)]` type is \
                         not flattened; export the field, or tag it `-`"
                    ));
                }
                continue;
            }
            if let Some(message) = options.ignored_name(&rust_path) {
                selection.note_guess(message);
            }
            // Stored data has a struct flattened if its name has symbols, so that must stay.
            let is_named = options.name().is_some() && !options.name_has_symbols();
            let Some(embedded) = embedded.filter(|_| !is_named) else {
                selection.fields.push(Candidate::new(field, place, options));
                continue;
            };
            if options.name_has_symbols() {
                selection.note_guess(format!(
                    "the embedded `{rust_path}` is flattened, since the name in its tag has \
                     symbols; use letters and digits, or remove `embed`"
                ));
            }

            if embedded.has_undecided_serde {
                selection.note_guess(format!("it embeds `{}`, and {UNDECIDED}", embedded.ty));
            }

            // A struct from a higher level hides this one, and two on one level are enough to tie.
            let twins = to_flatten.iter().filter(|(_, ty)| *ty == embedded.ty);
            if flattened.contains(&embedded.ty) || twins.count() >= 2 {
                if embedded.ty.num_field() > 0 {
                    selection.note_guess(format!(
                        "`{}` is embedded more than once, which hides the fields of `{rust_path}`; \
                         name that field with a tag, or tag it `-`",
                        embedded.ty
                    ));
                }
                continue;
            }
            place.is_behind_shared |= embedded.is_shared;
            to_flatten.push((place, embedded.ty));
        }

        for (place, ty) in to_flatten {
            flattened.push(ty);
            level.extend(ty.fields().map(|field| (place.join(field), field)));
        }
    }
    selection
}

/// Of the fields with one name, keeps the shallowest, and then the one that its tag names. A tie
/// hides them all.
fn resolve_clashes(selection: &mut Selection) {
    let mut candidates = std::mem::take(&mut selection.fields);

    let by_name = candidates.iter().enumerate();
    let by_name = by_name.map(|(index, candidate)| (candidate.name(), (), index));
    let groups: Vec<_> = shallowest(by_name).collect();
    for (name, group) in groups {
        let [first, second, ..] = group[..] else {
            continue;
        };
        selection.note_guess(format!(
            "the fields `{}` and `{}` are both named `{name}`; rename one with a tag, or tag it `-`",
            candidates[first].place.rust_path(),
            candidates[second].place.rust_path()
        ));
        // Stored data has these under their Rust names, so the clash must not hide them.
        for index in group {
            if candidates[index].options.name_has_symbols() {
                candidates[index].tag_name = None;
            }
        }
    }

    let ranked = candidates.into_iter().map(|candidate| {
        let rank = (candidate.place.path.len(), candidate.tag_name.is_none());
        (candidate.name(), rank, candidate)
    });
    for (_, best) in shallowest(ranked) {
        if best.len() == 1 {
            selection.fields.extend(best);
        }
    }
    selection
        .fields
        .sort_by(|a, b| a.place.path.cmp(&b.place.path));
}
