//! Parameters and results that are not `GoType`s keep their own traits.

use std::borrow::Cow;

use gotype::Result;
use gotype::prelude::*;
use serde_json::{Value as Json, json};

/// It has no trait at all.
struct Bare;

#[derive(GoType)]
struct Service {
    #[go(opaque)]
    pub state: Json,
}

#[go_methods]
impl Service {
    pub fn state(&self) -> &Json {
        &self.state
    }
    pub fn echo(&self, value: Json) -> Json {
        value
    }
    pub fn maybe(&self, value: Option<Json>) -> Option<Json> {
        value
    }
    pub fn all(&self, values: Vec<Json>) -> Result<Vec<Json>, String> {
        Ok(values)
    }
    pub fn bare(&self) -> Bare {
        Bare
    }
    pub fn count(&self, values: &[Json]) -> usize {
        values.len()
    }
    pub fn length(&self, text: Cow<'_, str>) -> usize {
        text.len()
    }
}

fn service() -> Service {
    Service {
        state: json!({"on": true}),
    }
}

#[test]
fn they_print_clone_and_compare() -> Result<()> {
    let service = service();
    let state = value_of(&service).call_method("state", args![])?;
    assert_eq!(
        state.value().to_string(),
        value_of(&service).field(0)?.to_string()
    );
    assert_eq!(
        state.value().to_any()?.downcast::<Json>().ok(),
        Some(json!({"on": true}))
    );
    let unknowing = Any::opaque(json!({"on": true}));
    assert!(
        deep_equal(state.value(), unknowing.value())
            && deep_equal(unknowing.value(), state.value())
    );
    assert!(!deep_equal(Any::opaque(json!(1)).value(), state.value()));
    Ok(())
}

#[test]
#[cfg(feature = "full")]
fn they_are_decoded_and_encoded() {
    use gotype::serde::{Decoder, Encode};

    let service = service();
    let call = |name, arguments: Json| {
        let result = Decoder::new("json")
            .call(value_of(&service), name, arguments)
            .unwrap()
            .into_result()
            .unwrap();
        serde_json::to_value(Encode::new(result.value(), "json")).unwrap()
    };
    assert_eq!(call("state", json!([])), json!({"on": true}));
    assert_eq!(
        call("echo", json!([{"a": [1, null]}])),
        json!({"a": [1, null]})
    );
    assert_eq!(
        [call("maybe", json!([7])), call("maybe", json!([]))],
        [json!(7), Json::Null]
    );
    assert_eq!(call("all", json!({"values": [1, "b"]})), json!([1, "b"]));
}

#[test]
fn an_option_of_one_takes_nil() -> Result<()> {
    let service = service();
    let call = |argument| value_of(&service).call_method("maybe", [argument]);
    assert!(call(Any::nil())?.value().is_nil());
    assert_eq!(
        call(Any::opaque(Some(json!(2))))?
            .downcast::<Option<Json>>()
            .ok(),
        Some(Some(json!(2)))
    );
    Ok(())
}

#[test]
fn a_missing_trait_is_not_made_up() -> Result<()> {
    let service = service();
    let bare = value_of(&service).call_method("bare", args![])?;
    assert_eq!(bare.value().to_string(), "<Bare>");
    refused!(bare.value().to_any(), Unsupported);
    refused!(bare.ty().zero(), Unsupported);
    Ok(())
}

#[test]
fn a_slice_of_them_is_passed() -> Result<()> {
    let service = service();
    let count = value_of(&service).call_method("count", args![Any::opaque(vec![json!(1)])])?;
    assert_eq!(count.assert::<usize>()?, 1);
    Ok(())
}

#[test]
fn a_cow_parameter_takes_text() -> Result<()> {
    let text = String::from("four");
    assert_eq!(
        value_of(&service())
            .call_method("length", args![text.as_str()])?
            .assert::<usize>()?,
        4
    );
    Ok(())
}
