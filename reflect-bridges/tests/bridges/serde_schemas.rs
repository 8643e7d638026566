//! Schemas of `#[go(serde)]` types, checked against serde's own derive.

use std::collections::BTreeMap;

use gotype::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::mutations::{mutations, validator};
use crate::schemas::{decodes, encode, schema};

/// Checks that the value's document validates, and that a mutation does exactly when serde reads it.
#[track_caller]
fn assert_agrees_with_serde<T: GoType>(value: &T) {
    let validator = validator(&schema::<T>());
    let document = encode(value);
    validator.validate(&document).unwrap();
    let mut refused = 0;
    for (change, mutated) in mutations(&document) {
        let is_valid = validator.is_valid(&mutated);
        // serde also reads a struct from a list and a tag from a number or a map, but writes neither.
        let is_unwritten_form = change.contains("= [") || is_odd_tag(&change);
        if is_valid || !is_unwritten_form {
            assert_eq!(is_valid, decodes::<T>(&mutated), "{document}{change}");
        }
        refused += usize::from(!is_valid);
    }
    assert!(refused > 20, "{document} has too loose a schema");
}

fn is_odd_tag(change: &str) -> bool {
    change
        .split_once(".type = ")
        .is_some_and(|(_, new)| !new.starts_with('"'))
}

#[derive(GoType, Serialize, Deserialize)]
#[go(serde)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Account {
    /// What others see.
    #[go(tag(json = "ignored"))]
    pub user_name: String,
    #[serde(rename = "n")]
    pub logins: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<Account>,
    pub limits: BTreeMap<u8, (bool, Option<Box<Cents>>)>,
    pub last: Result<[i8; 2], ()>,
    #[serde(skip)]
    pub password: String,
}

#[derive(GoType, Serialize, Deserialize)]
#[serde(transparent)]
struct Cents {
    pub amount: i16,
}

fn account(friends: Vec<Account>) -> Account {
    Account {
        user_name: "ada".into(),
        logins: 1,
        friends,
        limits: BTreeMap::from([(1, (true, Some(Box::new(Cents { amount: 5 }))))]),
        last: Ok([1, 2]),
        password: "s3cret".into(),
    }
}

#[test]
fn a_struct_follows_its_attributes() {
    assert_agrees_with_serde(&vec![account(vec![account(Vec::new())])]);
    let schema = schema::<Account>();
    assert_eq!(
        schema["properties"]["userName"]["description"],
        "What others see."
    );
    assert_eq!(
        schema["required"],
        json!(["userName", "n", "limits", "last"])
    );
    assert!(!schema.to_string().contains("password"));
}

#[derive(GoType, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Point {
    pub x: u8,
}

macro_rules! shapes {
    ($name:ident, $($attribute:tt)*) => {{
        #[derive(GoType, Serialize, Deserialize)]
        #[go(serde)]
        #[serde(rename_all = "kebab-case", rename_all_fields = "PascalCase", $($attribute)*)]
        enum $name {
            NoShape,
            #[serde(alias = "x")]
            Dot(Point),
            HTTPBox { side_length: u8 },
            #[serde(skip)]
            #[allow(dead_code)]
            Open,
        }
        assert_agrees_with_serde(&$name::NoShape);
        assert_agrees_with_serde(&$name::Dot(Point { x: 1 }));
        assert_agrees_with_serde(&$name::HTTPBox { side_length: 1 });
    }};
}

#[test]
fn an_enum_follows_each_of_its_four_forms() {
    shapes!(External,);
    shapes!(Internal, tag = "type");
    shapes!(Adjacent, tag = "type", content = "with");
    shapes!(Untagged, untagged);
}

#[test]
fn each_rule_of_rename_all_is_serdes() {
    macro_rules! check {
        ($($rule:literal)*) => {$({
            #[derive(GoType, Serialize, Deserialize)]
            #[go(serde)]
            #[serde(rename_all = $rule, rename_all_fields = $rule)]
            enum Renamed {
                TwoWORDs2 { _two_words_2: u8, r#type: u8 },
            }
            let document = encode(&Renamed::TwoWORDs2 { _two_words_2: 0, r#type: 0 });
            validator(&schema::<Renamed>()).validate(&document).unwrap();
        })*};
    }
    check!("lowercase" "UPPERCASE" "PascalCase" "camelCase" "snake_case" "SCREAMING_SNAKE_CASE");
    check!("kebab-case" "SCREAMING-KEBAB-CASE");
}

#[test]
fn a_flattened_struct_shares_its_object() {
    #[derive(GoType, Serialize, Deserialize)]
    #[go(serde)]
    struct Pin {
        pub label: char,
        #[serde(flatten)]
        pub at: Point,
    }

    assert_agrees_with_serde(&Pin {
        label: 'a',
        at: Point { x: 1 },
    });
}

#[test]
fn what_cannot_be_known_may_be_anything() {
    /// Its impls might as well be written by hand.
    #[derive(GoType, Serialize, Deserialize)]
    struct Bare(pub u8);

    #[derive(GoType, Serialize, Deserialize, Clone)]
    #[serde(from = "String", into = "String")]
    struct Converted {
        pub len: usize,
    }

    impl From<String> for Converted {
        fn from(text: String) -> Self {
            Self { len: text.len() }
        }
    }

    impl From<Converted> for String {
        fn from(converted: Converted) -> Self {
            "x".repeat(converted.len)
        }
    }

    fn as_text<S: serde::Serializer>(number: &u8, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(number)
    }

    #[derive(GoType, Serialize, Deserialize)]
    #[go(serde)]
    #[serde(deny_unknown_fields)]
    struct Odd {
        pub bare: Bare,
        pub converted: Converted,
        #[serde(serialize_with = "as_text")]
        pub custom: u8,
        #[serde(rename(serialize = "out", deserialize = "in"))]
        pub two_names: u8,
        private: u8,
        #[go(skip)]
        pub unreflected: u8,
    }

    let mut document = encode(&Odd {
        bare: Bare(1),
        converted: Converted { len: 1 },
        custom: 1,
        two_names: 1,
        private: 1,
        unreflected: 1,
    });
    let schema = schema::<Odd>();
    assert!(!schema.to_string().contains("private"));
    let validator = validator(&schema);
    for key in ["bare", "converted", "custom"] {
        validator.validate(&document).unwrap();
        document[key] = json!({"any": ["thing"]});
    }
    document["out"] = Json::Null;
    assert!(!validator.is_valid(&document));
}

#[test]
fn a_type_that_has_not_chosen_its_rules_is_refused() {
    let refusal = gotype_bridges::schema::of(Type::of::<Point>(), "json").unwrap_err();
    assert!(refusal.to_string().contains("#[go(serde)]"), "{refusal}");
}
