//! A `serde_json::Value` is an interface, as the `any` that Go decodes JSON into is.

use std::sync::{Arc, Mutex};

use gotype::prelude::*;
use gotype::serde::{Decoder, Encode};
use gotype::{Handle, Result, diff};
use serde_json::{Value as Json, json};

#[derive(GoType, Clone, Debug, PartialEq)]
struct Document {
    pub body: Json,
    draft: Json,
}

fn document() -> Document {
    Document {
        body: json!({"tags": ["a", "b"], "size": 2, "owner": null, "open": true}),
        draft: json!({"words": ["c"]}),
    }
}

#[test]
fn paths_lead_into_it() -> Result<()> {
    let document = document();
    let at = |path| value_of(&document).path(path);
    assert_eq!(at("body")?.kind(), Kind::Interface);
    assert_eq!(at("body.tags[1]")?.elem()?.str()?, "b");
    assert_eq!(at("body.tags")?.to_string(), r#"["a","b"]"#);
    assert_eq!(at("body.size")?.elem()?.to_string(), "2");
    assert!(at("body.open")?.elem()?.bool()?);
    assert!(at("body.owner")?.is_nil() && !at("body.size")?.is_nil());
    refused!(at("body.owner.name"), Nil);
    refused!(at("body.colour"), NotFound);
    refused!(at("body.tags[2]"), OutOfRange);
    Ok(())
}

#[test]
fn it_takes_what_json_can_hold() -> Result<()> {
    let mut document = document();
    let mut root = value_of(&mut document);
    root.reborrow().path("body.tags")?.elem()?.append("c")?;
    root.reborrow().path("body.tags[0]")?.set(Any::nil())?;
    root.reborrow().path("body.size")?.set(-3i8)?;
    root.reborrow().path("body.open")?.set(json!([1.5]))?;
    root.reborrow()
        .path_or_insert("body.limits")?
        .set_parsed(r#"{"rate": 1}"#)?;
    refused!(
        root.reborrow().path("body.size")?.set(f64::NAN),
        TypeMismatch
    );
    refused!(
        root.reborrow().path("body.size")?.set(u128::MAX),
        TypeMismatch
    );
    refused!(root.path("body.size")?.set((1u8, 2u8)), TypeMismatch);
    assert_eq!(
        document.body,
        json!({"tags": [null, "b", "c"], "size": -3, "owner": null, "open": [1.5], "limits": {"rate": 1}})
    );

    let json = Type::of::<Json>();
    assert!(Type::of::<u8>().assignable_to(json) && !Type::of::<Document>().assignable_to(json));
    assert_eq!(value_of(&7u8).coerce(json)?.assert::<Json>()?, json!(7));
    Ok(())
}

#[test]
fn its_scalars_are_coerced() -> Result<()> {
    assert_eq!(
        value_of(&json!(7))
            .coerce(Type::of::<u8>())?
            .assert::<u8>()?,
        7
    );
    assert_eq!(
        value_of(&json!(["a"]))
            .coerce(Type::of::<Vec<String>>())?
            .to_string(),
        r#"["a"]"#
    );
    assert!(value_of(&json!(1.5)).coerce(Type::of::<u8>()).is_err());
    Ok(())
}

#[test]
fn lists_and_maps_are_coerced_to_it() -> Result<()> {
    let table = std::collections::BTreeMap::from([("a", vec![Some(1u8), None])]);
    let coerced = value_of(&table).coerce(Type::of::<Json>())?;
    assert_eq!(coerced.assert::<Json>()?, json!({"a": [1, null]}));
    refused!(
        value_of(&document()).coerce(Type::of::<Json>()),
        TypeMismatch
    );
    Ok(())
}

#[test]
fn an_unexported_one_is_only_read() -> Result<()> {
    let mut document = document();
    assert_eq!(
        value_of(&document).path("draft.words[0]")?.to_string(),
        r#""c""#
    );
    refused!(
        value_of(&mut document)
            .path("draft.words[0]")?
            .elem()?
            .set_string("d"),
        Unexported
    );
    refused!(
        value_of(&document).path("draft.words")?.elem()?.to_any(),
        Unexported
    );
    Ok(())
}

#[test]
fn a_redacted_one_stays_so() -> Result<()> {
    #[derive(GoType)]
    struct Login(#[go(redact)] pub Json);

    let login = Login(json!({"token": "abc"}));
    assert_eq!(value_of(&login).path("0.token")?.to_string(), "<redacted>");
    assert_eq!(
        value_of(&login).path("0.token")?.elem()?.to_string(),
        "<redacted>"
    );
    Ok(())
}

#[test]
fn a_diff_finds_and_applies_a_change_inside() -> Result<()> {
    let (mut old, mut new) = (document(), document());
    new.body["tags"][1] = json!("z");
    new.body["owner"] = json!({"name": "Ada"});
    new.body["open"] = Json::Null;
    new.body["size"] = json!("two");
    assert!(!deep_equal(value_of(&old), value_of(&new)));
    let changes = diff(value_of(&old), value_of(&new))?;
    assert_eq!(changes.len(), 4, "{changes}");
    changes.apply(value_of(&mut old))?;
    assert_eq!(old, new);
    assert!(deep_equal(value_of(&old), value_of(&new)));
    Ok(())
}

#[test]
fn a_handle_writes_inside() -> Result<()> {
    let shared = Arc::new(Mutex::new(document()));
    let tag = Handle::new(shared.clone()).path("body.tags[0]")?;
    tag.write(|mut value| value.set("z"))?;
    assert_eq!(shared.lock().unwrap().body["tags"], json!(["z", "b"]));
    Ok(())
}

#[test]
fn it_is_encoded_and_decoded_as_itself() {
    let mut document = document();
    let written = serde_json::to_value(Encode::new(value_of(&document), "json")).unwrap();
    assert_eq!(written, json!({"body": document.body}));
    let input = json!({"body": [1, {"a": null}]});
    Decoder::new("json")
        .decode_into(value_of(&mut document), &input)
        .unwrap();
    assert_eq!(document.body, input["body"]);
}
