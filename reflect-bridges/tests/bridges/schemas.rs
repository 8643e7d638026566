//! Schemas, checked by the `jsonschema` crate against the encoder and the strict decoder.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gotype::prelude::*;
use gotype::serde::{Decoder, Encode};
use proptest::prelude::{any, prop, proptest};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

use crate::mutations::{mutations, validator};

/// An order.
#[derive(GoType)]
struct Order {
    /// Its number.
    #[go(tag(json = "id", form = "number"))]
    pub serial: NonZero<u16>,
    pub offset: NonZero<i8>,
    pub note: Option<String>,
    #[go(tag(json = ",omitempty"))]
    pub lines: Vec<Line>,
    #[go(embed)]
    pub audit: Audit,
    pub states: Vec<State>,
    pub by_shelf: BTreeMap<i8, bool>,
    pub by_size: BTreeMap<Size, char>,
    pub by_flag: BTreeMap<bool, ()>,
    pub labels: BTreeSet<u8>,
    pub corner: [i16; 2],
    pub pair: (u32, Id),
    pub shared: Arc<Mutex<f32>>,
    pub quoted: Quoted,
    pub anything: SyncAny,
    #[go(tag(json = "-"))]
    pub cache: u8,
}

#[derive(GoType, Default)]
#[allow(dead_code, reason = "the private field is there to be hidden")]
struct Line {
    pub count: u8,
    #[go(tag(json = ",default"))]
    pub price: f64,
    pub parts: Vec<Line>,
    margin: u8,
}

#[derive(GoType)]
struct Audit {
    pub revision: i64,
}

#[derive(GoType)]
struct Id(pub u64);

#[derive(GoType, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Small,
    #[go(tag(json = "big"))]
    Large,
}

#[derive(GoType)]
enum State {
    /// Not yet paid.
    Open,
    Paid(u8),
    Split(u8, bool),
    Sent {
        by: String,
        days: Option<u8>,
    },
    Done(Result<Size, String>),
}

#[derive(GoType)]
struct Quoted {
    #[go(tag(json = ",string"))]
    pub byte: u8,
    #[go(tag(json = ",string"))]
    pub signed: Option<i16>,
    #[go(tag(json = ",string"))]
    pub flag: bool,
    #[go(tag(json = ",string"))]
    pub ratio: f64,
    #[go(tag(json = ",string"))]
    pub text: String,
}

fn order() -> Order {
    let line = |parts| Line {
        parts,
        ..Line::default()
    };
    Order {
        serial: NonZero::<u16>::MAX,
        offset: NonZero::<i8>::MIN,
        note: Some("soon".into()),
        lines: vec![line(vec![line(Vec::new())])],
        audit: Audit { revision: i64::MIN },
        states: vec![
            State::Open,
            State::Paid(1),
            State::Split(1, true),
            State::Sent {
                by: "van".into(),
                days: None,
            },
            State::Done(Ok(Size::Large)),
        ],
        by_shelf: BTreeMap::from([(-128, true)]),
        by_size: BTreeMap::from([(Size::Small, 'é')]),
        by_flag: BTreeMap::from([(true, ())]),
        labels: BTreeSet::from([1, 2]),
        corner: [i16::MIN, i16::MAX],
        pair: (0, Id(u64::MAX)),
        shared: Arc::new(Mutex::new(f32::MAX)),
        quoted: Quoted {
            byte: 255,
            signed: Some(-1),
            flag: true,
            ratio: 1e-9,
            text: "a\"b\n".into(),
        },
        anything: SyncAny::new(vec![1u8]),
        cache: 0,
    }
}

pub fn schema<T: GoType>() -> Json {
    let schema = gotype_bridges::schema::of(Type::of::<T>(), "json");
    schema.unwrap().to_value()
}

/// The JSON text that `Encode` writes, parsed.
pub fn encode<T: GoType>(value: &T) -> Json {
    let text = serde_json::to_string(&Encode::new(value_of(value), "json").strict());
    serde_json::from_str(&text.unwrap()).unwrap()
}

pub fn decodes<T: GoType>(document: &Json) -> bool {
    let text = document.to_string();
    let mut input = serde_json::Deserializer::from_str(&text);
    let decoder = Decoder::new("json").strict();
    decoder.decode(Type::of::<T>(), &mut input).is_ok()
}

/// Checks the value's document and each mutation of it, and returns how many of those were valid
/// and how many were not.
#[track_caller]
fn assert_agrees_with_decoder<T: GoType>(value: &T) -> (usize, usize) {
    let validator = validator(&schema::<T>());
    let document = encode(value);
    validator.validate(&document).unwrap();
    let (mut valid, mut invalid) = (0, 0);
    for (change, mutated) in mutations(&document) {
        let is_valid = validator.is_valid(&mutated);
        assert_eq!(is_valid, decodes::<T>(&mutated), "{change}");
        *if is_valid { &mut valid } else { &mut invalid } += 1;
    }
    (valid, invalid)
}

#[test]
fn a_mutated_document_validates_exactly_when_strict_decoding_takes_it() {
    let (valid, invalid) = assert_agrees_with_decoder(&order());
    assert!(valid > 300 && invalid > 1000, "{valid} and {invalid}");
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_encoded_value_validates(
        numbers in any::<(u8, i16, u32, i64, u64, i128, u128)>(),
        floats in (prop::num::f32::NORMAL, prop::num::f64::NORMAL),
        maps in any::<(BTreeMap<i64, char>, BTreeMap<u128, ()>, BTreeMap<char, Option<bool>>)>(),
        text in any::<Vec<char>>(),
    ) {
        let quoted = Quoted {
            byte: numbers.0,
            signed: Some(numbers.1),
            flag: false,
            ratio: floats.1,
            text: text.into_iter().collect(),
        };
        let value = (numbers, floats, maps, quoted);
        static VALIDATOR: std::sync::OnceLock<jsonschema::Validator> = std::sync::OnceLock::new();
        let ty = type_of(&value);
        let make = || validator(gotype_bridges::schema::of(ty, "json").unwrap().as_value());
        VALIDATOR.get_or_init(make).validate(&encode(&value)).unwrap();
    }
}

#[test]
fn integer_keys_have_their_exact_range() {
    let validator = validator(&schema::<BTreeMap<i16, ()>>());
    let near_a_bound = (-33_000..-32_500).chain(-120..120).chain(32_500..33_000);
    for number in near_a_bound.chain((-99_999..99_999).step_by(997)) {
        let document = json!({number.to_string(): null});
        assert_eq!(
            validator.is_valid(&document),
            i16::try_from(number).is_ok(),
            "{number}"
        );
    }
}

#[test]
fn docs_become_descriptions_and_hidden_fields_do_not_show() {
    let schema = schema::<Order>();
    assert_eq!(
        schema["$schema"],
        "https://json-schema.org/draft/2020-12/schema"
    );
    assert_eq!(
        (&schema["title"], &schema["description"]),
        (&json!("Order"), &json!("An order."))
    );
    assert_eq!(
        schema["properties"]["id"],
        json!({"description": "Its number.", "type": "integer", "minimum": 1, "maximum": 65535})
    );
    assert_eq!(
        schema["$defs"]["State"]["anyOf"][0]["description"],
        "Not yet paid."
    );
    assert_eq!(
        schema["$defs"]["Line"]["required"],
        json!(["count", "parts"])
    );
    let text = schema.to_string();
    assert!(
        !text.contains("margin") && !text.contains("cache"),
        "{text}"
    );
}

#[test]
fn the_key_chooses_the_tags() {
    let schema = gotype_bridges::schema::of(Type::of::<Order>(), "form").unwrap();
    assert!(schema.pointer("/properties/number").is_some());
    assert!(schema.pointer("/properties/id").is_none());
}

#[test]
fn recursive_types_refer_to_themselves() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Forest(pub Vec<Forest>);

    assert_eq!(
        schema::<Line>()["properties"]["parts"]["items"],
        json!({"$ref": "#"})
    );
    let definitions = schema::<Option<Vec<Line>>>()["$defs"].take();
    assert!(definitions.as_object().unwrap().keys().eq(["Line"]));
    assert_agrees_with_decoder(&(Forest(vec![Forest(Vec::new())]),));
}

#[test]
fn types_of_one_name_get_a_definition_each() {
    mod other {
        #[derive(gotype::GoType)]
        pub struct Id(pub String);

        #[derive(gotype::GoType)]
        pub struct Größe<T>(pub T);
    }

    let value = (Id(1), other::Id("a".into()), other::Größe(vec![1u8]));
    assert_agrees_with_decoder(&value);
}

#[test]
fn an_opaque_type_may_be_anything_that_it_writes() {
    let validator = validator(&schema::<Vec<Duration>>());
    assert!(validator.is_valid(&encode(&vec![Duration::from_secs(1)])));
    assert!(!validator.is_valid(&json!({})));
}

#[test]
fn a_type_with_no_json_form_is_refused_with_its_path() {
    #[derive(GoType)]
    struct Job {
        pub steps: Vec<Step>,
    }

    #[derive(GoType)]
    struct Step {
        pub run: fn(),
    }

    let refusal = |ty| {
        gotype_bridges::schema::of(ty, "json")
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(Type::of::<Job>()),
        "cannot make a schema for `Job`: steps: run: `fn()` has no JSON form; tag the field `-`"
    );
    assert!(refusal(Type::of::<BTreeMap<(u8, u8), u8>>()).contains("cannot be a key in JSON"));
}
