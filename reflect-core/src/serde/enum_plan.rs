//! How the variants of an enum are written.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::name_table::NameTable;
use super::plan::{PlanCache, bare_name};
use super::struct_plan::StructPlan;
use super::tag_options::TagOptions;
use crate::{Type, Variant};

pub(super) struct EnumPlan {
    pub(super) name: &'static str,
    /// By the variant's index. One that is left out has the reason in place of a plan.
    pub(super) variants: Box<[Result<VariantPlan, &'static str>]>,
    /// The names of the variants that are not left out.
    pub(super) names: NameTable,
    /// The variant's index for each position in `names`.
    indices: Box<[usize]>,
    /// The first guess that went into the names, which strict mode refuses.
    pub(super) guess: Option<String>,
}

pub(super) struct VariantPlan {
    pub(super) variant: Variant,
    /// The variant's fields, under the name that the variant is written with.
    pub(super) payload: StructPlan,
    /// The decoder's answer to whether a new one can start with zero fields.
    pub(super) has_zero: OnceLock<bool>,
}

impl EnumPlan {
    pub(super) fn new(cache: &'static PlanCache, ty: Type) -> Self {
        let options = |variant: Variant| TagOptions::parse(variant.tag(), &cache.tag_key);
        let tagged: Vec<_> = ty
            .variants()
            .map(|variant| (variant, options(variant)))
            .collect();

        // Of several variants that want one name, the last gets it.
        let mut owners = HashMap::new();
        let mut guess = None;
        for (variant, options) in &tagged {
            let Some(options) = options else { continue };
            guess = guess.or_else(|| options.ignored_name(variant.name()));
            let name = options.name().unwrap_or(variant.name());
            if let Some(earlier) = owners.insert(name, *variant) {
                guess.get_or_insert(format!(
                    "the variants `{}` and `{}` are both named `{name}`; rename one with a tag",
                    earlier.name(),
                    variant.name()
                ));
            }
        }

        let mut variants = Vec::new();
        let mut names = Vec::new();
        let mut aliases = Vec::new();
        let mut indices = Vec::new();
        for (variant, options) in tagged {
            let Some(options) = options else {
                variants.push(Err("the variant is tagged `-`"));
                continue;
            };
            let mut name = options.name().unwrap_or(variant.name());
            if owners[name] != variant {
                // It would read back as the other variant, so it falls back to its Rust name.
                name = variant.name();
                if owners.contains_key(name) {
                    variants.push(Err("another variant has its name; rename one with a tag"));
                    continue;
                }
            }
            if options.name_has_symbols() {
                aliases.push((variant.name(), names.len()));
            }
            names.push(name);
            indices.push(variant.index());
            let payload = StructPlan::new(cache, name, variant.style(), variant.fields().collect());
            variants.push(Ok(VariantPlan {
                variant,
                payload,
                has_zero: OnceLock::new(),
            }));
        }
        Self {
            name: bare_name(ty),
            variants: variants.into(),
            names: NameTable::new(names, aliases),
            indices: indices.into(),
            guess,
        }
    }

    /// The variant with this index in the declaration, unless it is left out.
    pub(super) fn by_index(&self, index: usize) -> Option<&VariantPlan> {
        self.variants.get(index)?.as_ref().ok()
    }

    /// The variant at this position in [`names`](Self::names).
    pub(super) fn by_position(&self, position: usize) -> Option<&VariantPlan> {
        self.by_index(self.indices[position])
    }

    /// The variants that are not left out.
    pub(super) fn written(&self) -> impl Iterator<Item = &VariantPlan> {
        self.variants.iter().flatten()
    }
}
