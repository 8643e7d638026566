//! A variant in a list is filled where it will stay. It must read as one that is built on its own.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::net::IpAddr;

use gotype::prelude::*;
use gotype::serde::{decode, decode_into};

use crate::{message, strictly};

#[derive(GoType, Debug, PartialEq)]
struct Span {
    pub from: u8,
    pub to: u8,
}

#[derive(GoType, Debug, PartialEq)]
enum Step {
    Stop,
    Pair(u8, String),
    Mark {
        span: Span,
        notes: BTreeMap<String, u8>,
        label: Option<String>,
    },
    Visit {
        address: IpAddr,
        retries: u8,
    },
    Again(Box<Step>),
}

fn leniently<T: GoType>(json: &str) -> Result<T, String> {
    let mut input = serde_json::Deserializer::from_str(json);
    let read = decode(Type::of::<T>(), "json", &mut input).map_err(message)?;
    Ok(read.assert().unwrap())
}

/// Checks that a list of one element gives what the element alone does, be it an error.
fn check_alike<T: Debug + PartialEq>(alone: Result<T, String>, in_list: Result<Vec<T>, String>) {
    match (alone, in_list) {
        (Ok(alone), Ok(list)) => assert_eq!(list, [alone]),
        (Err(alone), Err(in_list)) => assert!(in_list.ends_with(&alone), "{alone}; {in_list}"),
        unlike => panic!("{unlike:?}"),
    }
}

#[test]
fn a_variant_reads_alike_in_a_list_and_alone() {
    for json in [
        r#""Stop""#,
        r#"{"Pair":[1,"one"]}"#,
        r#"{"Pair":[1]}"#,
        r#"{"Mark":{}}"#,
        r#"{"Mark":{"label":"x","notes":{"a":1},"span":{"from":1,"to":2}}}"#,
        r#"{"Mark":{"span":{"from":1},"span":{"to":2},"notes":{"a":1},"notes":{"b":2}}}"#,
        r#"{"Mark":{"label":"x","label":null,"other":1}}"#,
        r#"{"Mark":{"span":{"from":300}}}"#,
        r#"{"Visit":{"address":"10.0.0.1","retries":2}}"#,
        r#"{"Visit":{"retries":2}}"#,
        r#"{"Again":{"Again":{"Pair":[2,"two"]}}}"#,
    ] {
        let list = format!("[{json}]");
        check_alike(leniently::<Step>(json), leniently(&list));
        check_alike(strictly::<Step>(json), strictly(&list));
    }
}

#[test]
fn a_repeated_key_of_a_new_variant_replaces_the_first() {
    let steps: Vec<Step> = leniently(r#"[{"Mark":{"span":{"from":1},"span":{"to":2}}}]"#).unwrap();
    let [Step::Mark { span, .. }] = &steps[..] else {
        panic!("{steps:?}");
    };
    assert_eq!(*span, Span { from: 0, to: 2 });
}

#[test]
fn a_half_read_variant_is_not_left_in_the_list() {
    let mut steps = vec![Step::Pair(9, "old".into())];
    let input = serde_json::json!(["Stop", {"Pair": [1, 2]}]);
    assert!(decode_into(value_of(&mut steps), "json", input).is_err());
    assert_eq!(steps, [Step::Stop]);
}
