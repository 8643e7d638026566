//! Schemas for what serde's own impls write: a `#[go(serde)]` type, and all that is inside it.
//!
//! An impl cannot be inspected. So a schema is given only for the standard library's types, and for
//! types whose `#[serde(...)]` attributes show that serde's derive wrote their impls. Anything else
//! may be any JSON.

mod attributes;
mod enums;
mod fields;

use gotype::serde::wire::WireType;
use gotype::{Kind, Result, Type};
use schemars::{Schema, json_schema};

use self::attributes::Attributes;
use self::fields::Record;
use super::generator::{Generator, Subject};
use super::keywords::{self, anything, nullable};

/// The attributes of a type whose effect is known. The others hand it over to other code.
const KNOWN_ON_TYPES: &str = "bound content crate default deny_unknown_fields expecting rename \
                              rename_all rename_all_fields tag transparent untagged";

impl Generator {
    /// The schema of what `ty`'s own impls write and read.
    pub(super) fn own_body(&mut self, ty: Type) -> Result<Schema> {
        if is_derived(ty) {
            return match ty.kind() {
                Kind::Enum => self.own_enum(ty),
                _ => self.own_record(&Record::of_struct(ty), None),
            };
        }
        if !is_standard(ty) {
            return Ok(anything());
        }
        let content = Subject::Own(ty.elem().unwrap_or(ty));
        Ok(match ty.kind() {
            kind if is_scalar(kind) => self.schema(Subject::Tags(WireType::of(ty, "json")))?,
            Kind::Option => nullable(self.schema(content)?),
            Kind::Pointer if ty.is_weak() => nullable(self.schema(content)?),
            Kind::Pointer | Kind::Cell => self.schema(content)?,
            Kind::Slice | Kind::Set => keywords::list(self.schema(content)?),
            Kind::Array => keywords::array(self.schema(content)?, ty.len().unwrap_or(0)),
            Kind::Map => self.own_map(ty, content)?,
            Kind::Tuple if ty.num_field() == 0 => keywords::null(),
            Kind::Tuple => {
                let elements = ty
                    .fields()
                    .map(|field| self.schema(Subject::Own(field.ty())));
                keywords::tuple(elements.collect::<Result<_>>()?)
            }
            Kind::Enum if ty.variant_by_name("Ok").is_some() => self.own_enum(ty)?,
            _ => anything(),
        })
    }

    fn own_map(&mut self, ty: Type, value: Subject) -> Result<Schema> {
        match ty.key() {
            Some(key) if is_standard(key) && is_scalar(key.kind()) => {
                self.map(WireType::of(key, "json"), value)
            }
            _ => Ok(json_schema!({"type": "object", "additionalProperties": self.schema(value)?})),
        }
    }
}

/// Whether serde's derive wrote the type's impls from its fields. An attribute of serde's does not
/// compile without that derive.
pub(super) fn is_derived(ty: Type) -> bool {
    matches!(ty.kind(), Kind::Struct | Kind::Enum)
        && ty.serde_attributes().next().is_some()
        && Attributes::of(ty, None, None).has_only(KNOWN_ON_TYPES)
}

fn is_standard(ty: Type) -> bool {
    let root = ty.pkg_path().split("::").next();
    matches!(root, Some("" | "core" | "alloc" | "std"))
}

fn is_scalar(kind: Kind) -> bool {
    kind.is_int()
        || kind.is_uint()
        || kind.is_float()
        || matches!(kind, Kind::Bool | Kind::Char | Kind::String)
}
