//! The fields of a struct or a variant, as serde's derive writes and reads them.

use gotype::{Any, Error, ErrorKind, Kind, Result, StructField, Style, Type, Variant};
use schemars::Schema;

use super::attributes::{Attributes, Spelling};
use super::{is_derived, is_scalar};
use crate::schema::generator::{Generator, Subject};
use crate::schema::keywords::{self, Properties, anything, described};

/// The attributes that leave a field's value to its own type.
const KNOWN_ON_FIELDS: &str = "alias borrow bound default flatten rename skip skip_serializing \
                               skip_serializing_if";

/// A struct, or the payload of a variant.
pub(super) struct Record {
    style: Style,
    /// The fields that are exported, and that serde does not skip.
    fields: Vec<(StructField, Attributes)>,
    declared_count: usize,
    /// Whether serde may write a field that is unexported, or that reflection skips.
    has_hidden_fields: bool,
    /// The rules of `rename_all`, for writing and for reading.
    rules: [Option<&'static str>; 2],
    /// The attributes of the struct or of the enum.
    owner: Attributes,
    is_variant: bool,
}

impl Record {
    pub(super) fn of_struct(ty: Type) -> Self {
        let owner = Attributes::of(ty, None, None);
        Self {
            style: ty.style().unwrap_or(Style::Named),
            fields: written_fields(ty, None, ty.fields()),
            declared_count: ty.num_field(),
            has_hidden_fields: is_refused(ty.build(stop)),
            rules: owner.both_ways("rename_all"),
            owner,
            is_variant: false,
        }
    }

    pub(super) fn of_variant(ty: Type, variant: Variant) -> Self {
        let owner = Attributes::of(ty, None, None);
        let own = Attributes::of(ty, Some(variant.name()), None).both_ways("rename_all");
        let inherited = owner.both_ways("rename_all_fields");
        Self {
            style: variant.style(),
            fields: written_fields(ty, Some(variant.name()), variant.fields()),
            declared_count: variant.fields().len(),
            has_hidden_fields: is_refused(variant.build(stop)),
            rules: [own[0].or(inherited[0]), own[1].or(inherited[1])],
            owner,
            is_variant: true,
        }
    }

    /// Whether it is a newtype variant whose field is skipped, which is written as a bare name.
    pub(super) fn is_emptied_newtype(&self) -> bool {
        self.style == Style::Tuple && self.fields.is_empty()
    }

    /// Whether it may be a newtype variant whose field can be read from nothing, as an `Option` can.
    pub(super) fn may_be_nothing(&self) -> bool {
        let may_be_option = |(field, _): &(StructField, Attributes)| {
            let ty = field.ty();
            !is_scalar(ty.kind()) && !is_derived(ty)
        };
        self.style == Style::Tuple && self.fields.len() < 2 && self.fields.iter().all(may_be_option)
    }

    /// The struct whose fields a newtype variant shares its object with, under an internal tag.
    fn inner_struct(&self) -> Option<Self> {
        match &self.fields[..] {
            [only] if !self.has_hidden_fields => flattened(only),
            _ => None,
        }
    }
}

/// Ends a `build` at its first field, before anything is made.
fn stop(_: StructField) -> Result<Any<'static>> {
    Err(Error::new(ErrorKind::Nil, "no value"))
}

/// Whether `build` was refused before it asked for a field, as it is if some are out of reach.
fn is_refused(built: Result<Any<'_>>) -> bool {
    built.is_err_and(|error| error.kind() != ErrorKind::Nil)
}

fn written_fields(
    ty: Type,
    variant: Option<&str>,
    declared: impl Iterator<Item = StructField>,
) -> Vec<(StructField, Attributes)> {
    declared
        .filter(StructField::is_exported)
        .map(|field| (field, Attributes::of(ty, variant, Some(field.name()))))
        .filter(|(_, attributes)| !attributes.is_skipped())
        .collect()
}

/// The struct that a field holds, if its keys are known.
fn flattened((field, attributes): &(StructField, Attributes)) -> Option<Record> {
    let ty = field.ty();
    let is_known = attributes.has_only(KNOWN_ON_FIELDS)
        && !attributes.has("skip_serializing")
        && !attributes.has("skip_serializing_if")
        && ty.kind() == Kind::Struct
        && is_derived(ty);
    let record = is_known.then(|| Record::of_struct(ty))?;
    (record.style == Style::Named && !record.owner.has("transparent")).then_some(record)
}

impl Generator {
    /// The schema of a record. `tag` is the key and the value of an enum's internal tag.
    pub(super) fn own_record(
        &mut self,
        record: &Record,
        tag: Option<(&str, Schema)>,
    ) -> Result<Schema> {
        let is_transparent = record.owner.has("transparent");
        let mut properties = Properties::default();
        match (tag, record.style) {
            (Some((key, value)), _) => properties.add(key, value, true),
            (None, Style::Unit) => return Ok(keywords::null()),
            (None, Style::Named) if !is_transparent => {}
            (None, _) => return self.own_positional(record, is_transparent),
        }
        let is_complete = match record.style {
            Style::Named => self.add_own_fields(&mut properties, record)?,
            _ => {
                if let Some(inner) = record.inner_struct() {
                    self.add_own_fields(&mut properties, &inner)?;
                }
                false
            }
        };
        Ok(if is_complete && record.owner.has("deny_unknown_fields") {
            properties.into_closed_object()
        } else {
            properties.into_open_object()
        })
    }

    /// Adds a property for each field, and returns whether there can be no others.
    fn add_own_fields(&mut self, properties: &mut Properties, record: &Record) -> Result<bool> {
        // A struct's own tag is written, but is not needed for reading.
        let has_own_tag = !record.is_variant && record.owner.has("tag");
        let mut is_complete = !record.has_hidden_fields && !has_own_tag;
        for entry @ (field, attributes) in &record.fields {
            if attributes.has("flatten") {
                is_complete = false;
                if let Some(inner) = flattened(entry) {
                    self.add_own_fields(properties, &inner)?;
                }
                continue;
            }
            let names = attributes.names(field.name(), Spelling::Field, record.rules);
            let is_plain_option =
                field.ty().kind() == Kind::Option && attributes.has_only(KNOWN_ON_FIELDS);
            let is_required = names.len() == 1
                && !is_plain_option
                && !may_be_absent(attributes)
                && !record.owner.has("default");
            let schema = self.own_field(entry)?;
            for name in &names {
                properties.add(name, schema.clone(), is_required);
            }
        }
        Ok(is_complete)
    }

    /// The schema of a record that is written with no names: as a list, or as its only field.
    fn own_positional(&mut self, record: &Record, is_transparent: bool) -> Result<Schema> {
        let is_known = !record.has_hidden_fields
            && !record.owner.has("default")
            && record.declared_count == record.fields.len()
            && !record.fields.iter().any(|(_, own)| may_be_absent(own));
        match &record.fields[..] {
            [only] if is_known => self.own_field(only),
            fields if is_known && !is_transparent => {
                let elements = fields.iter().map(|field| self.own_field(field));
                Ok(keywords::tuple(elements.collect::<Result<_>>()?))
            }
            _ => Ok(anything()),
        }
    }

    fn own_field(&mut self, (field, attributes): &(StructField, Attributes)) -> Result<Schema> {
        let schema = if attributes.has_only(KNOWN_ON_FIELDS) {
            self.schema(Subject::Own(field.ty()))?
        } else {
            anything()
        };
        Ok(described(schema, field.doc()))
    }
}

/// Whether the field is not always written, or need not be read.
fn may_be_absent(attributes: &Attributes) -> bool {
    [
        "default",
        "skip_deserializing",
        "skip_serializing",
        "skip_serializing_if",
    ]
    .iter()
    .any(|key| attributes.has(key))
}
