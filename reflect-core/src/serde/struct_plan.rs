//! How the fields of a struct, a tuple or a variant are written.

use super::flatten::{self, Candidate};
use super::name_table::NameTable;
use super::omit::Omission;
use super::plan::{PlanCache, TypePlan, bare_name};
use crate::{Kind, StructField, Style, Type, Value};

/// Which of serde's forms a struct, a tuple or a variant has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StructForm {
    Named,
    Positional,
    Newtype,
    Unit,
    /// A newtype whose field is left out. As a struct it is refused, since writing nothing in its
    /// place would lose the whole value unnoticed. As a variant it is written as a unit.
    EmptyNewtype,
}

/// The fields of a struct, a tuple or a variant, with embedded structs flattened.
pub(super) struct StructPlan {
    /// Empty for a tuple.
    pub(super) name: &'static str,
    pub(super) form: StructForm,
    pub(super) fields: Box<[FieldPlan]>,
    pub(super) names: NameTable,
    /// Whether `fields` are exactly the declared ones, with none left out or flattened.
    pub(super) is_as_declared: bool,
    /// Whether any field has `omitempty` or `omitzero`.
    pub(super) may_omit: bool,
    /// Whether it is a newtype with the option `string`, which is written as the string alone.
    pub(super) is_quoted: bool,
    /// The first guess that went into the names, which strict mode refuses.
    pub(super) guess: Option<String>,
}

pub(super) struct FieldPlan {
    pub(super) name: &'static str,
    pub(super) plan: &'static TypePlan,
    pub(super) declared: StructField,
    /// The indices that lead to the field: its own, after those of the embedded fields on the way.
    pub(super) path: Box<[usize]>,
    /// `path[0]`, kept beside it so that the usual case follows no pointer.
    pub(super) first_index: usize,
    pub(super) is_redacted: bool,
    /// Whether it is promoted through a pointer such as `Rc`, so that it cannot be set in place.
    pub(super) is_behind_shared: bool,
    pub(super) omission: Omission,
    /// Whether the option `default` lets it be absent in strict mode.
    pub(super) has_default: bool,
}

impl FieldPlan {
    fn new(cache: &'static PlanCache, candidate: &Candidate) -> Self {
        let (ty, options) = (candidate.field.ty(), &candidate.options);
        Self {
            name: candidate.name(),
            plan: cache.get_quoted(ty, options.has("string")),
            declared: candidate.field,
            path: candidate.place.path.as_slice().into(),
            first_index: candidate.place.path[0],
            is_redacted: candidate.place.is_redacted,
            is_behind_shared: candidate.place.is_behind_shared,
            omission: Omission::new(ty, options),
            has_default: options.has("default"),
        }
    }

    /// This field of `parent`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn value_in<'v>(&self, parent: Value<'v>) -> crate::Result<Value<'v>> {
        let outer = parent.field(self.first_index)?;
        if self.path.len() == 1 {
            Ok(outer)
        } else {
            outer.field_by_index(&self.path[1..])
        }
    }
}

impl StructPlan {
    /// The plan of a struct or a tuple. `quoted` says that the option `string` applies to its field.
    pub(super) fn of_type(cache: &'static PlanCache, ty: Type, quoted: bool) -> Self {
        let name = if ty.kind() == Kind::Tuple {
            ""
        } else {
            bare_name(ty)
        };
        let style = ty.style().unwrap_or(Style::Unit);
        let mut plan = Self::new(cache, name, style, ty.fields().collect());
        if quoted && let [field] = &mut *plan.fields {
            field.plan = cache.get_quoted(field.plan.ty, true);
            plan.is_quoted = true;
        }
        plan
    }

    pub(super) fn new(
        cache: &'static PlanCache,
        name: &'static str,
        style: Style,
        declared: Vec<StructField>,
    ) -> Self {
        let selection = match style {
            Style::Named => flatten::named_fields(&cache.tag_key, &declared),
            _ => flatten::positional_fields(&cache.tag_key, &declared),
        };
        let mut fields = Vec::new();
        let mut aliases = Vec::new();
        for candidate in &selection.fields {
            if let Some(alias) = candidate.alias() {
                aliases.push((alias, fields.len()));
            }
            fields.push(FieldPlan::new(cache, candidate));
        }

        let is_tuple = name.is_empty();
        let form = match (style, declared.len()) {
            (Style::Named, _) => StructForm::Named,
            (Style::Tuple, 0) if is_tuple => StructForm::Unit,
            (Style::Tuple, 1) if !is_tuple && fields.is_empty() => StructForm::EmptyNewtype,
            (Style::Tuple, 1) if !is_tuple => StructForm::Newtype,
            (Style::Tuple, _) => StructForm::Positional,
            _ => StructForm::Unit,
        };
        let paths = fields.iter().map(|field| &*field.path);
        Self {
            name,
            form,
            is_as_declared: paths.eq(declared.iter().map(StructField::index)),
            names: NameTable::new(fields.iter().map(|field| field.name).collect(), aliases),
            may_omit: fields.iter().any(|field| field.omission.is_possible()),
            is_quoted: false,
            guess: selection.guess,
            fields: fields.into(),
        }
    }

    /// The refusal of an [`EmptyNewtype`](StructForm::EmptyNewtype).
    #[cold]
    pub(super) fn empty_newtype_message(&self, operation: &str) -> String {
        format!(
            "cannot {operation} `{}`: its one field is left out; export it, or mark the type \
             `#[go(opaque)]` to use its own serde implementations",
            self.name
        )
    }
}
