//! The OpenRPC document that `rpc.discover` returns.

use gotype::serde::wire::{WireParam, WireType};
use gotype::{Method, Passing, Result, Type};
use serde_json::{Value as Json, json};

use super::DATA_TAG;
use crate::calls::result_types;
use crate::schema::{Generator, nullable};

pub(super) struct Document {
    schemas: Generator,
    methods: Vec<Json>,
}

impl Document {
    pub(super) fn new() -> Self {
        Self {
            schemas: Generator::new("#/components/schemas/"),
            methods: Vec::new(),
        }
    }

    /// Describes a method. That fails if a parameter or the result has no JSON form.
    pub(super) fn add(&mut self, name: &str, method: &Method) -> Result<()> {
        let params = WireParam::of(method, DATA_TAG);
        let structure = if params.iter().any(|param| param.param().name() == "_") {
            "by-position"
        } else if method.is_variadic() {
            // By position its last arguments are spread out, which OpenRPC cannot say.
            "by-name"
        } else {
            "either"
        };
        let entry = json!({
            "name": name,
            "paramStructure": structure,
            "params": self.params(&params)?,
            "result": {"name": "result", "schema": self.result(method)?},
        });
        self.methods.push(described(entry, method.doc()));
        Ok(())
    }

    pub(super) fn finish(self, service: Type, version: &str) -> Json {
        let info = json!({"title": service.to_string(), "version": version});
        json!({
            "openrpc": "1.3.2",
            "info": described(info, service.doc()),
            "methods": self.methods,
            "components": {"schemas": self.schemas.into_definitions()},
        })
    }

    fn params(&mut self, params: &[WireParam]) -> Result<Vec<Json>> {
        let mut entries = Vec::new();
        for (position, param) in params.iter().enumerate() {
            let name = match param.param().name() {
                "_" => format!("_{position}"),
                name => name.to_owned(),
            };
            let schema = self.schemas.schema(param.wire_type());
            let mut schema =
                schema.map_err(|cause| cause.context(format_args!("parameter `{name}`")))?;
            if param.param().passing() == Passing::OptionalRef {
                schema = nullable(schema);
            }
            // OpenRPC lets no optional parameter come before a required one.
            let is_required = params[position..].iter().any(WireParam::is_required);
            entries.push(json!({"name": name, "required": is_required, "schema": schema}));
        }
        Ok(entries)
    }

    fn result(&mut self, method: &Method) -> Result<schemars::Schema> {
        let ty = result_types(method.result()).map_or(method.result(), |(ok, _)| ok);
        let wire = WireType::of(ty, DATA_TAG);
        let schema = wire.check_strict().and_then(|()| self.schemas.schema(wire));
        schema.map_err(|cause| cause.context("its result"))
    }
}

fn described(mut object: Json, doc: &str) -> Json {
    if !doc.is_empty() {
        object["description"] = doc.into();
    }
    object
}
