//! The four ways in which serde's derive writes an enum.

use gotype::{Result, Style, Type, Variant};
use schemars::{Schema, json_schema};

use super::attributes::{Attributes, Spelling};
use super::fields::Record;
use crate::schema::generator::Generator;
use crate::schema::keywords::{Properties, any_of, anything, described, only_property};

/// The attributes that leave a variant's payload to its fields.
const KNOWN_ON_VARIANTS: &str = "alias borrow bound other rename rename_all skip \
                                 skip_deserializing skip_serializing untagged";

impl Generator {
    pub(super) fn own_enum(&mut self, ty: Type) -> Result<Schema> {
        let mut alternatives = Vec::new();
        for variant in ty.variants() {
            let attributes = Attributes::of(ty, Some(variant.name()), None);
            if !attributes.is_skipped() {
                let schema = self.own_variant(ty, variant, &attributes)?;
                alternatives.push(described(schema, variant.doc()));
            }
        }
        Ok(any_of(alternatives))
    }

    fn own_variant(&mut self, ty: Type, variant: Variant, own: &Attributes) -> Result<Schema> {
        let owner = Attributes::of(ty, None, None);
        let is_untagged = owner.has("untagged") || own.has("untagged");
        // `other` takes any name at all.
        if !own.has_only(KNOWN_ON_VARIANTS) || own.has("other") && owner.get("tag").is_none() {
            return Ok(anything());
        }
        let record = Record::of_variant(ty, variant);
        if is_untagged {
            return self.own_record(&record, None);
        }

        let rules = owner.both_ways("rename_all");
        let names = own.names(variant.name(), Spelling::Variant, rules);
        let mut name = json_schema!({"type": "string"});
        if !own.has("other") {
            name.insert("enum".to_owned(), names.clone().into());
        }
        let is_unit = variant.style() == Style::Unit;
        match (owner.get("tag"), owner.get("content")) {
            (Some(tag), None) => self.own_record(&record, Some((tag, name))),
            (Some(tag), Some(content)) => {
                // serde reads an absent payload as nothing, which is all that some types need.
                let is_required = !is_unit && !record.may_be_nothing();
                let mut properties = Properties::default();
                properties.add(tag, name, true);
                properties.add(content, self.own_record(&record, None)?, is_required);
                Ok(if owner.has("deny_unknown_fields") {
                    properties.into_closed_object()
                } else {
                    properties.into_open_object()
                })
            }
            (None, _) => {
                let payload = self.own_record(&record, None)?;
                let as_maps = names
                    .iter()
                    .map(|name| only_property(name, payload.clone()));
                let bare = (is_unit || record.is_emptied_newtype()).then_some(name);
                Ok(any_of(bare.into_iter().chain(as_maps).collect()))
            }
        }
    }
}
