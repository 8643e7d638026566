//! JSON values and cells that may be empty, in every bridge.

use std::sync::{Arc, OnceLock, RwLock};

use gotype::Handle;
use gotype::prelude::*;
use serde_json::{Value as Json, json};

#[derive(GoType)]
struct Document {
    pub body: Json,
    pub signed: OnceLock<u8>,
    pub sealed: OnceLock<u8>,
    pub pair: (OnceLock<u8>, u8),
}

#[go_methods]
impl Document {
    pub fn replace(&mut self, body: Json) -> Json {
        std::mem::replace(&mut self.body, body)
    }
}

fn document() -> Arc<RwLock<Document>> {
    Arc::new(RwLock::new(Document {
        body: json!({"ports": [80, 1.0, u64::MAX], "name": "<a>", "none": null}),
        signed: 7.into(),
        sealed: OnceLock::new(),
        pair: Default::default(),
    }))
}

#[test]
fn a_template_reads_them() {
    let source = "{{ body.ports[0] + 1 }} {{ body.ports[1:] | join(' ') }} {{ body.name }} \
                  {{ body.none is none }} {{ signed }} {{ sealed is none }} {{ pair[0] }}";
    let context = gotype_bridges::minijinja::value(Handle::new(document()));
    let page = minijinja::Environment::new().render_str(source, context);
    assert_eq!(
        page.unwrap(),
        "81 1.0 18446744073709551615 <a> True 7 True None"
    );
}

#[test]
fn a_script_reads_and_changes_them() {
    let (document, mut engine, mut scope) = (document(), rhai::Engine::new(), rhai::Scope::new());
    gotype_bridges::rhai::register(&mut engine);
    let object = gotype_bridges::rhai::value(Handle::new(document.clone()));
    scope.push_dynamic("document", object);
    let script = r#"
        document.body.ports[0] += document.signed;
        document.body.name = #{ tags: ["a", 1.5, true, ()] };
        document.body.is_open = document.sealed == ();
    "#;
    engine.run_with_scope(&mut scope, script).unwrap();
    let expected = json!({
        "ports": [87, 1.0, u64::MAX],
        "name": {"tags": ["a", 1.5, true, null]},
        "none": null,
        "is_open": true,
    });
    assert_eq!(document.read().unwrap().body, expected);
}

#[tokio::test]
async fn a_server_passes_any_json_on() {
    let module = gotype_bridges::jsonrpsee::module(document()).unwrap();
    let body = json!([{"a": null}, 1, -1.5, "b"]);
    let _: Json = module.call("replace", [&body]).await.unwrap();
    let old: Json = module.call("replace", [0]).await.unwrap();
    assert_eq!(old, body);
}

#[test]
fn what_is_encoded_fits_the_schema() {
    let schema = gotype_bridges::schema::of(Type::of::<Document>(), "json").unwrap();
    let document = document();
    let encode = gotype::serde::Encode::new(value_of(&document), "json");
    let mut encoded = serde_json::to_value(encode).unwrap();
    assert!(
        jsonschema::is_valid(schema.as_value(), &encoded),
        "{encoded}"
    );
    encoded["sealed"] = 256.into();
    assert!(!jsonschema::is_valid(schema.as_value(), &encoded));
}
