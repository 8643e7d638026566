//! Tags and embedding, by the rules of Go's `encoding/json`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU8;
use std::time::Duration;

use gotype::serde::Encode;
use gotype::{GoType, go_methods, value_of};

use crate::{from_json, from_postcard, merge, to_json, to_postcard};

#[derive(GoType, Default, Debug, PartialEq)]
struct Renamed {
    #[go(tag(json = "userID", db = "uid"))]
    pub id: u8,
    #[go(tag(json = "-"))]
    pub skipped: u8,
    #[go(tag(json = "-,"))]
    pub dash: u8,
    #[go(tag(json = "a'b"))]
    pub invalid: u8,
    #[go(tag(json = "private"))]
    private: u8,
}

#[test]
fn names_follow_the_key_that_is_asked_for() {
    let value = Renamed {
        id: 1,
        skipped: 2,
        dash: 3,
        invalid: 4,
        private: 5,
    };
    assert_eq!(to_json(&value), r#"{"userID":1,"-":3,"invalid":4}"#);
    let by_db = serde_json::to_string(&Encode::new(value_of(&value), &String::from("db"))).unwrap();
    assert_eq!(by_db, r#"{"uid":1,"skipped":2,"dash":3,"invalid":4}"#);
    let read = from_json(r#"{"userID":1,"id":9,"skipped":2,"-":3,"invalid":4,"private":5}"#);
    assert_eq!(
        read,
        Ok(Renamed {
            id: 1,
            skipped: 0,
            dash: 3,
            invalid: 4,
            private: 0
        })
    );
}

#[test]
fn an_exact_key_comes_before_one_of_another_case() {
    #[derive(GoType, Debug, PartialEq)]
    struct Cases {
        pub name: u8,
        #[go(tag(json = "NAME"))]
        pub shout: u8,
        #[go(tag(json = "größe"))]
        pub size: u8,
    }
    assert_eq!(
        from_json(r#"{"NAME":1}"#),
        Ok(Cases {
            name: 0,
            shout: 1,
            size: 0
        })
    );
    assert_eq!(
        from_json(r#"{"Name":1,"GRÖßE":2}"#),
        Ok(Cases {
            name: 1,
            shout: 0,
            size: 2
        })
    );
}

#[derive(GoType, Default, Debug, PartialEq)]
struct Point {
    pub x: i8,
}

#[derive(GoType, Default, Debug, PartialEq)]
#[go(export)]
struct Sparse {
    #[go(tag(json = ",omitempty"))]
    flag: bool,
    #[go(tag(json = ",omitempty"))]
    number: f32,
    #[go(tag(json = ",omitempty"))]
    text: Box<str>,
    #[go(tag(json = ",omitempty"))]
    list: Vec<u8>,
    #[go(tag(json = ",omitempty"))]
    map: BTreeMap<u8, u8>,
    #[go(tag(json = ",omitempty"))]
    option: Option<u8>,
    #[go(tag(json = ",omitempty"))]
    boxed: Box<u8>,
    #[go(tag(json = ",omitempty"))]
    kept: Point,
    #[go(tag(json = ",omitzero"))]
    point: Point,
    #[go(tag(json = ",omitzero"))]
    array: [u8; 1],
    #[go(tag(json = ",omitzero"))]
    wait: Duration,
}

#[test]
fn omitempty_keeps_structs_and_pointers_and_omitzero_does_not() {
    assert_eq!(to_json(&Sparse::default()), r#"{"boxed":0,"kept":{"x":0}}"#);
    let full = r#"{"flag":true,"number":0.5,"text":"t","list":[0],"map":{"0":0},"option":0,"boxed":0,"kept":{"x":0},"point":{"x":1},"array":[1],"wait":{"secs":0,"nanos":1}}"#;
    assert_eq!(to_json(&from_json::<Sparse>(full).unwrap()), full);
}

#[derive(GoType, Default, Debug, PartialEq)]
struct Uid(pub u64);

/// Whether `omitempty` leaves the value out of a field of this type, with these attributes.
macro_rules! omitted {
    ($(#[$attribute:meta])* $ty:ty = $value:expr) => {{
        #[derive(GoType)]
        struct Holder {
            $(#[$attribute])*
            #[go(tag(json = ",omitempty"))]
            pub field: $ty,
        }
        to_json(&Holder { field: $value }) == "{}"
    }};
}

#[test]
fn omitempty_leaves_out_what_it_would_of_the_counterpart_in_go() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Timeout(pub Duration);
    assert!(omitted!(Duration = Duration::ZERO) && !omitted!(Duration = Duration::from_nanos(1)));
    assert!(
        omitted!(Timeout = Timeout(Duration::ZERO)) && !omitted!(Timeout = Timeout(Duration::MAX))
    );
    assert!(omitted!(chrono::TimeDelta = chrono::TimeDelta::zero()));
    assert!(
        omitted!(jiff::SignedDuration = jiff::SignedDuration::ZERO)
            && omitted!(jiff::Span = jiff::Span::new())
    );
    assert!(omitted!(PathBuf = PathBuf::new()) && !omitted!(PathBuf = "a".into()));
    assert!(omitted!(Box<Path> = Path::new("").into()));
    assert!(omitted!(OsString = OsString::new()) && !omitted!(OsString = "a".into()));
    assert!(omitted!(bytes::Bytes = bytes::Bytes::new()));
    assert!(omitted!(Uid = Uid(0)) && !omitted!(Uid = Uid(1)));
    // In Go these are a struct and an array.
    assert!(
        !omitted!(std::time::SystemTime = std::time::UNIX_EPOCH)
            && !omitted!(uuid::Uuid = uuid::Uuid::nil())
    );
}

#[test]
fn omitempty_judges_an_opaque_field_by_what_it_writes() {
    use serde_json::Value as Json;
    #[derive(serde::Serialize, Default)]
    struct Foreign {
        count: u8,
    }
    assert!(
        omitted!(#[go(opaque)] Option<Foreign> = None)
            && !omitted!(#[go(opaque)] Option<u8> = Some(0))
    );
    assert!(
        omitted!(#[go(opaque)] Vec<Foreign> = vec![])
            && !omitted!(#[go(opaque)] Vec<Json> = vec![Json::Null])
    );
    assert!(omitted!(#[go(opaque)] BTreeMap<u8, Foreign> = BTreeMap::new()));
    assert!(
        omitted!(
            #[go(opaque)]
            u8 = 0
        ) && !omitted!(
            #[go(opaque)]
            Foreign = Foreign::default()
        )
    );
    assert!(
        omitted!(
            #[go(opaque)]
            Json = Json::Null
        ) && !omitted!(
            #[go(opaque)]
            Json = 0.into()
        )
    );
}

#[test]
fn nothing_is_omitted_where_fields_are_known_by_their_order() {
    let value = Sparse {
        option: Some(3),
        ..Sparse::default()
    };
    assert_eq!(from_postcard::<Sparse>(&to_postcard(&value)), value);
}

#[test]
fn omitzero_asks_a_method_called_is_zero() {
    #[derive(GoType)]
    struct Slot(pub i8);
    #[go_methods]
    impl Slot {
        pub fn is_zero(&self) -> bool {
            self.0 < 0
        }
    }
    #[derive(GoType)]
    struct Holder {
        #[go(tag(json = ",omitzero"))]
        pub slot: Slot,
    }
    assert_eq!(to_json(&Holder { slot: Slot(-1) }), "{}");
    assert_eq!(to_json(&Holder { slot: Slot(0) }), r#"{"slot":0}"#);
}

#[derive(GoType, Default, Debug, PartialEq)]
#[go(export)]
struct Quoted {
    #[go(tag(json = ",string"))]
    id: u64,
    #[go(tag(json = ",string"))]
    flag: bool,
    #[go(tag(json = ",string"))]
    ratio: f64,
    #[go(tag(json = ",string"))]
    text: String,
    #[go(tag(json = ",string"))]
    maybe: Option<i8>,
    #[go(tag(json = ",string"))]
    wait: Duration,
    #[go(tag(json = ",string"))]
    list: Vec<u8>,
}

#[test]
fn the_option_string_quotes_scalars_and_opaque_values() {
    let wait = Duration::from_millis(1500);
    let value = Quoted {
        id: 7,
        flag: true,
        ratio: 1e21,
        text: "a\"\n\x01".into(),
        maybe: Some(-1),
        wait,
        list: vec![1],
    };
    let json = r#"{"id":"7","flag":"true","ratio":"1e+21","text":"\"a\\\"\\n\\u0001\"","maybe":"-1","wait":"1.5s","list":[1]}"#;
    assert_eq!(to_json(&value), json);
    assert_eq!(from_postcard::<Quoted>(&to_postcard(&value)), value);
    assert_eq!(from_json(json), Ok(value));
    assert_eq!(
        from_json::<Quoted>(r#"{"text":"\"\\ud83e\\udd80\\/\"","maybe":null}"#)
            .unwrap()
            .text,
        "🦀/"
    );
}

#[test]
fn the_option_string_refuses_what_is_not_quoted() {
    let refusal = |json| from_json::<Quoted>(json).unwrap_err();
    assert_eq!(
        refusal(r#"{"id":7}"#),
        "id: invalid type: integer `7`, expected u64 inside a string"
    );
    assert_eq!(
        refusal(r#"{"maybe":"300"}"#),
        "maybe: 300 does not fit in i8"
    );
    assert_eq!(
        refusal(r#"{"text":"bare"}"#),
        r#"text: the option `string` needs a quoted string, found "bare""#
    );
    for broken in [
        r#""\"""#,
        r#""\"a\"b\"""#,
        r#""\"\\x\"""#,
        r#""\"\\ud83e\"""#,
        r#""\"\\u12\"""#,
    ] {
        let error = from_json::<Quoted>(&format!(r#"{{"text":{broken}}}"#)).unwrap_err();
        assert!(error.contains("needs a quoted string"), "{broken}: {error}");
    }
}

#[test]
fn the_option_string_takes_the_numbers_that_go_takes() {
    for (field, texts) in [
        ("id", &["+1", " 1", ""][..]),
        ("ratio", &["+1", ".5", "NaN", "-NaN", "inf", "null"]),
    ] {
        for text in texts {
            let error = from_json::<Quoted>(&format!(r#"{{"{field}":"{text}"}}"#)).unwrap_err();
            assert_eq!(
                error,
                format!("{field}: the option `string` needs a number, found {text:?}")
            );
        }
    }
    for (text, ratio) in [
        ("01", 1.0),
        ("-.5", -0.5),
        ("5.", 5.0),
        ("1e2", 100.0),
        ("-Inf", f64::NEG_INFINITY),
    ] {
        assert_eq!(
            from_json::<Quoted>(&format!(r#"{{"ratio":"{text}"}}"#))
                .unwrap()
                .ratio,
            ratio
        );
    }
    let nan = Quoted {
        ratio: f64::NAN,
        ..Quoted::default()
    };
    let error = serde_json::to_string(&Encode::new(value_of(&nan), "json")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "ratio: the option `string` needs a finite number, found NaN"
    );
}

#[test]
fn the_option_string_reaches_through_wrappers_and_null_inside_it_clears_an_option() {
    #[derive(GoType, Default)]
    #[go(export)]
    struct Wrapped {
        #[go(tag(json = ",string"))]
        uid: Uid,
        plain: Uid,
        #[go(tag(json = ",string"))]
        count: AtomicU8,
        #[go(tag(json = ",string"))]
        owner: Option<Box<Uid>>,
        #[go(tag(json = ",string"))]
        text: Option<String>,
        #[go(tag(json = ",string"))]
        path: Option<PathBuf>,
    }
    let json = r#"{"uid":"1","plain":2,"count":"3","owner":"4","text":"\"null\"","path":"null"}"#;
    let mut value: Wrapped = from_json(json).unwrap();
    assert_eq!(to_json(&value), json);
    assert_eq!(
        to_json(&from_postcard::<Wrapped>(&to_postcard(&value))),
        json
    );
    merge(&mut value, r#"{"owner":"null","text":"null"}"#).unwrap();
    assert_eq!((&value.owner, &value.text), (&None, &None));
    assert_eq!(
        merge(&mut value, r#"{"uid":1}"#).unwrap_err(),
        "uid: invalid type: integer `1`, expected u64 inside a string"
    );
}

#[test]
fn variants_are_renamed_and_left_out() {
    #[derive(GoType, Debug, PartialEq)]
    enum Mode {
        #[go(tag(json = "-"))]
        Hidden,
        #[go(tag(json = "fast"))]
        Quick {
            #[go(tag(json = "n,omitempty"))]
            count: u8,
        },
        Slow,
    }
    assert_eq!(
        to_json(&[Mode::Quick { count: 1 }, Mode::Quick { count: 0 }]),
        r#"[{"fast":{"n":1}},{"fast":{}}]"#
    );
    assert_eq!(
        from_json(r#"[{"fast":{}},"slow"]"#),
        Ok([Mode::Quick { count: 0 }, Mode::Slow])
    );
    assert_eq!(from_postcard::<Mode>(&to_postcard(&Mode::Slow)), Mode::Slow);
    assert_eq!(
        from_json::<Mode>(r#""Hidden""#).unwrap_err(),
        "unknown variant `Hidden` of `Mode`; it has `fast`, `Slow`"
    );
    let error = serde_json::to_string(&Encode::new(value_of(&Mode::Hidden), "json")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "cannot encode `Mode::Hidden`: the variant is tagged `-`"
    );
}

#[derive(GoType, Default, Debug, PartialEq)]
#[go(export)]
struct Left {
    shadowed: u8,
    tie: u8,
    #[go(tag(json = "claimed"))]
    tagged: u8,
    left: u8,
}

#[derive(GoType, Default, Debug, PartialEq)]
#[go(export)]
struct Right {
    tie: u8,
    claimed: u8,
    right: u8,
}

#[derive(GoType, Default, Debug, PartialEq)]
struct Outer {
    #[go(embed)]
    first: Left,
    pub shadowed: u8,
    #[go(embed)]
    pub second: Box<Right>,
    #[go(embed, tag(json = "nested"))]
    point: Point,
}

#[test]
fn the_shallowest_field_wins_then_a_tagged_one_and_a_tie_hides_both() {
    let outer: Outer =
        from_json(r#"{"shadowed":1,"tie":2,"claimed":3,"left":4,"right":5,"nested":{"x":6}}"#)
            .unwrap();
    assert_eq!(
        outer.first,
        Left {
            shadowed: 0,
            tie: 0,
            tagged: 3,
            left: 4
        }
    );
    assert_eq!(
        (outer.shadowed, &*outer.second, outer.point.x),
        (
            1,
            &Right {
                tie: 0,
                claimed: 0,
                right: 5
            },
            6
        )
    );
    assert_eq!(
        to_json(&outer),
        r#"{"claimed":3,"left":4,"shadowed":1,"right":5,"nested":{"x":6}}"#
    );
    assert_eq!(from_postcard::<Outer>(&to_postcard(&outer)), outer);
}

#[test]
fn a_struct_that_is_embedded_twice_at_one_depth_is_hidden() {
    #[derive(GoType, Default)]
    struct Side {
        #[go(embed)]
        pub point: Point,
    }
    #[derive(GoType, Default)]
    struct Diamond {
        #[go(embed)]
        pub a: Side,
        #[go(embed)]
        pub b: Side,
        #[go(embed)]
        pub count: u8,
        #[go(embed)]
        hidden: u16,
    }
    let diamond = Diamond::default();
    assert_eq!(
        (to_json(&diamond).as_str(), diamond.hidden),
        (r#"{"count":0}"#, 0)
    );
}
