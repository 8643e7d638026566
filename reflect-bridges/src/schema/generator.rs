//! From the wire model to schemas, with one definition for each named type.

use std::collections::{HashMap, HashSet};

use gotype::serde::wire::{WireField, WireForm, WireType, WireVariant};
use gotype::{Error, ErrorKind, Kind, Result, Type};
use schemars::{Schema, json_schema};
use serde_json::{Map, Value};

use super::keywords::{self, Properties, any_of, anything, described, nullable, only_property};
use super::{own_serde, text};

/// A type, and the rules that it is written by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Tags(WireType),
    /// Its own `Serialize` and `Deserialize`.
    Own(Type),
}

impl Subject {
    fn ty(self) -> Type {
        match self {
            Self::Tags(wire) => wire.ty(),
            Self::Own(ty) => ty,
        }
    }
}

impl From<WireType> for Subject {
    fn from(wire: WireType) -> Self {
        match wire.form() {
            WireForm::Own if own_serde::is_derived(wire.ty()) => Self::Own(wire.ty()),
            _ => Self::Tags(wire),
        }
    }
}

/// Makes schemas that share their definitions.
pub(crate) struct Generator {
    /// What goes before a definition's name in a reference to it.
    prefix: &'static str,
    /// The type that the whole document describes, if any. It needs no definition.
    root: Option<Subject>,
    names: HashMap<Subject, String>,
    definitions: Map<String, Value>,
    /// The types whose schemas are being made.
    ancestors: HashSet<Subject>,
}

impl Generator {
    pub(crate) fn new(prefix: &'static str) -> Self {
        Self {
            prefix,
            root: None,
            names: HashMap::new(),
            definitions: Map::new(),
            ancestors: HashSet::new(),
        }
    }

    pub(crate) fn into_definitions(self) -> Map<String, Value> {
        self.definitions
    }

    /// The schema of the type that the whole document describes.
    pub(super) fn root(&mut self, ty: WireType) -> Result<Schema> {
        self.root = Some(ty.into());
        self.body(ty.into())
    }

    /// The schema of `ty`, or a reference to its definition.
    pub(crate) fn schema(&mut self, ty: impl Into<Subject>) -> Result<Schema> {
        let ty = ty.into();
        if self.root == Some(ty) {
            return Ok(json_schema!({"$ref": "#"}));
        }
        if self.names.contains_key(&ty) {
            return Ok(self.reference(ty));
        }
        // Any other type needs a name only if it contains itself, as a transparent one may.
        let is_named = matches!(ty.ty().kind(), Kind::Struct | Kind::Enum);
        if !is_named && !self.ancestors.insert(ty) {
            return Ok(self.reference(ty));
        }
        if is_named {
            self.name(ty);
        }
        // A named type ends any recursion that passes through it, so what lies around it is no
        // ancestor of what lies inside.
        let outer = is_named.then(|| std::mem::take(&mut self.ancestors));
        let body = self.body(ty)?;
        match outer {
            Some(outer) => self.ancestors = outer,
            None => _ = self.ancestors.remove(&ty),
        }

        let Some(name) = self.names.get(&ty) else {
            return Ok(body);
        };
        self.definitions.insert(name.clone(), body.into());
        Ok(self.reference(ty))
    }

    fn reference(&mut self, ty: Subject) -> Schema {
        let prefix = self.prefix;
        json_schema!({"$ref": format!("{prefix}{}", self.name(ty))})
    }

    /// The name of a type's definition, which no other has and which needs no escaping in a URI.
    fn name(&mut self, ty: Subject) -> &str {
        if !self.names.contains_key(&ty) {
            let spelling = ty.ty().to_string();
            let words = spelling.split(|c: char| !c.is_ascii_alphanumeric());
            let mut stem = words
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join("_");
            if stem.is_empty() {
                stem.push_str("Type");
            }
            let mut name = stem.clone();
            let mut count = 1;
            while self.definitions.contains_key(&name) {
                count += 1;
                name = format!("{stem}_{count}");
            }
            self.definitions.insert(name.clone(), Value::Null);
            self.names.insert(ty, name);
        }
        &self.names[&ty]
    }

    fn body(&mut self, ty: Subject) -> Result<Schema> {
        let schema = match ty {
            Subject::Tags(wire) => self.form(wire, wire.form())?,
            Subject::Own(ty) => self.own_body(ty)?,
        };
        Ok(described(schema, ty.ty().doc()))
    }

    /// The schema of `form`, which is that of `owner` or of one of its variants.
    fn form(&mut self, owner: WireType, form: WireForm) -> Result<Schema> {
        Ok(match form {
            WireForm::Bool => json_schema!({"type": "boolean"}),
            WireForm::Integer {
                min, max, nonzero, ..
            } => keywords::integer(min, max, nonzero),
            WireForm::Float { max, .. } => keywords::float(max),
            WireForm::Char => keywords::character(),
            WireForm::String => json_schema!({"type": "string"}),
            WireForm::Quoted => text::quoted(owner.ty()),
            WireForm::Unit => keywords::null(),
            WireForm::Option(content) => nullable(self.schema(content)?),
            WireForm::Wrapper(content) => self.schema(content)?,
            // A set reads a repeated member once, so `uniqueItems` would refuse too much.
            WireForm::List(element) | WireForm::Set(element) => {
                keywords::list(self.schema(element)?)
            }
            WireForm::Array(element, len) => keywords::array(self.schema(element)?, len),
            WireForm::Map(key, value) => self.map(key, value.into())?,
            WireForm::Tuple(fields) => {
                let elements = fields.iter().map(|field| self.field(field));
                keywords::tuple(elements.collect::<Result<_>>()?)
            }
            WireForm::Struct(fields) => {
                let mut properties = Properties::default();
                for field in &fields {
                    properties.add(field.name(), self.field(field)?, field.is_required());
                }
                properties.into_closed_object()
            }
            WireForm::Enum(variants) => self.variants(owner, &variants)?,
            WireForm::Unsupported => {
                let message = format!("`{}` has no JSON form; tag the field `-`", owner.ty());
                return Err(Error::new(ErrorKind::Unsupported, message));
            }
            _ => anything(),
        })
    }

    fn field(&mut self, field: &WireField) -> Result<Schema> {
        let schema = self.schema(field.wire_type());
        let schema = schema.map_err(|cause| cause.context(field.name()))?;
        Ok(described(schema, field.field().doc()))
    }

    pub(super) fn map(&mut self, key: WireType, value: Subject) -> Result<Schema> {
        let Some(names) = text::key(key) else {
            let message = format!(
                "a `{}` cannot be a key in JSON; use text, a number or a list of pairs",
                key.ty()
            );
            return Err(Error::new(ErrorKind::Unsupported, message));
        };
        let values = self.schema(value)?;
        let mut schema = json_schema!({"type": "object", "additionalProperties": values});
        if names != anything() {
            schema.insert("propertyNames".to_owned(), names.into());
        }
        Ok(schema)
    }

    fn variants(&mut self, owner: WireType, variants: &[WireVariant]) -> Result<Schema> {
        let mut alternatives = Vec::new();
        let mut unit_names = Vec::new();
        for variant in variants {
            let name = variant.name();
            let schema = match variant.form() {
                WireForm::Unit => {
                    unit_names.push(name);
                    json_schema!({"type": "string", "const": name})
                }
                form => {
                    let payload = self.form(owner, form);
                    only_property(name, payload.map_err(|cause| cause.context(name))?)
                }
            };
            alternatives.push(described(schema, variant.variant().doc()));
        }
        alternatives.extend(unit_variants_as_maps(&unit_names));
        Ok(any_of(alternatives))
    }
}

/// serde_json also reads `{"Name": null}` as a variant with no fields, though it never writes that.
fn unit_variants_as_maps(names: &[&str]) -> Option<Schema> {
    (!names.is_empty()).then(|| {
        json_schema!({
            "type": "object",
            "propertyNames": {"enum": names},
            "additionalProperties": {"type": "null"},
            "minProperties": 1,
            "maxProperties": 1,
        })
    })
}
