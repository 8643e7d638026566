//! Making new values: defaults, types with no zero, opaque types and interfaces.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::num::NonZero;
use std::rc::Rc;

use gotype::serde::{Encode, decode};
use gotype::{Any, GoType, SyncAny, Type, value_of};
use serde::{Deserialize, Serialize};

use crate::{from_json, from_postcard, reader, to_json, to_postcard};

#[test]
fn absent_fields_take_the_types_default() {
    #[derive(GoType, Debug, PartialEq)]
    struct Limits {
        pub rate: u8,
        pub burst: u8,
        secret: u8,
    }
    impl Default for Limits {
        fn default() -> Self {
            Self {
                rate: 10,
                burst: 20,
                secret: 30,
            }
        }
    }
    assert_eq!(
        from_json(r#"[{"rate":1}]"#),
        Ok(vec![Limits {
            rate: 1,
            burst: 20,
            secret: 30
        }])
    );
}

#[derive(GoType, Debug, PartialEq)]
struct Peer {
    pub address: IpAddr,
    pub weight: u8,
}

#[derive(GoType, Debug, PartialEq)]
struct Extra {
    pub note: String,
}

#[derive(GoType, Debug, PartialEq)]
struct Link {
    #[go(embed)]
    pub peer: Rc<Peer>,
    #[go(embed)]
    pub extra: Extra,
    pub port: NonZero<u16>,
    #[go(tag(json = "-"))]
    pub cache: Vec<u8>,
}

#[test]
fn a_struct_with_no_zero_is_built_from_its_fields() {
    let link: Link = from_json(r#"{"port":80,"note":"n","address":"10.0.0.1"}"#).unwrap();
    assert_eq!(
        to_json(&link),
        r#"{"address":"10.0.0.1","weight":0,"note":"n","port":80}"#
    );
    assert_eq!(from_postcard::<Link>(&to_postcard(&link)), link);
}

#[test]
fn an_absent_field_with_no_zero_is_missing() {
    assert_eq!(
        from_json::<Link>(r#"{"address":"::1"}"#).unwrap_err(),
        "missing field `port`"
    );
    assert_eq!(
        from_json::<Vec<Link>>(r#"[{"port":1}]"#).unwrap_err(),
        "[0]: missing field `address`"
    );
    assert_eq!(
        from_json::<Result<Peer, ()>>(r#"{"Ok":{}}"#).unwrap_err(),
        "Ok: missing field `address`"
    );
}

#[test]
fn nonzero_refuses_zero_and_what_does_not_fit() {
    assert_eq!(
        from_json::<NonZero<u8>>("0").unwrap_err(),
        "0 does not fit in NonZero<u8>"
    );
    assert_eq!(
        from_json::<NonZero<u8>>("-1").unwrap_err(),
        "-1 does not fit in NonZero<u8>"
    );
    let mut number = NonZero::<i64>::MAX;
    assert_eq!(
        crate::merge(&mut number, "0").unwrap_err(),
        "0 does not fit in NonZero<i64>"
    );
}

#[test]
fn a_struct_that_may_not_be_built_is_refused() {
    #[derive(GoType, Debug)]
    struct Guarded {
        pub name: String,
        #[allow(dead_code, reason = "it only has to be private")]
        length: usize,
    }
    let error = from_json::<Guarded>(r#"{"name":"x"}"#).unwrap_err();
    assert!(
        error.contains("`length`") && error.contains("not exported"),
        "{error}"
    );
}

#[test]
fn a_borrowed_form_gives_the_owned_one_and_static_references_are_refused() {
    let text = decode(Type::of::<str>(), "json", &mut reader(r#""a""#)).unwrap();
    assert_eq!(text.assert::<String>().unwrap(), "a");
    assert_eq!(to_json(&("a", &[1u8][..], &2u8)), r#"["a",[1],2]"#);
    assert!(
        from_json::<&'static str>(r#""a""#)
            .unwrap_err()
            .contains("&'static str")
    );
    assert!(
        from_json::<&'static [u8]>("[1]")
            .unwrap_err()
            .contains("&'static [u8]")
    );
    assert!(
        from_json::<&'static u8>("1")
            .unwrap_err()
            .contains("&'static u8")
    );
}

#[derive(Serialize, Deserialize, Debug, PartialEq)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Foreign {
    Ping { count: u8 },
}

#[derive(GoType, Serialize, Deserialize, Debug, PartialEq)]
#[go(opaque)]
struct Token(u8);

#[test]
fn opaque_types_and_fields_use_their_own_serde() {
    #[derive(GoType, Debug, PartialEq)]
    struct Envelope {
        #[go(opaque)]
        pub body: Foreign,
        #[go(opaque)]
        pub points: Vec<Foreign>,
        pub token: Token,
    }
    let json = r#"{"body":{"type":"ping","count":1},"points":[],"token":2}"#;
    let envelope = Envelope {
        body: Foreign::Ping { count: 1 },
        points: vec![],
        token: Token(2),
    };
    assert_eq!(to_json(&envelope), json);
    assert_eq!(from_json(json), Ok(envelope));
    assert_eq!(
        from_json::<Envelope>(r#"{"body":{"type":"ping"}}"#).unwrap_err(),
        "body: missing field `count`"
    );
}

#[test]
fn one_type_can_be_seen_both_ways() {
    #[derive(GoType, Serialize, Deserialize, Debug, PartialEq)]
    struct Both {
        #[go(tag(json = "by_tag"))]
        pub by_serde: u8,
    }
    #[derive(GoType, Debug, PartialEq)]
    struct Twice(pub Both, #[go(opaque)] pub Both);
    let json = r#"[{"by_tag":1},{"by_serde":2}]"#;
    assert_eq!(
        to_json(&Twice(Both { by_serde: 1 }, Both { by_serde: 2 })),
        json
    );
    assert_eq!(
        from_json(json),
        Ok(Twice(Both { by_serde: 1 }, Both { by_serde: 2 }))
    );
}

#[test]
fn an_opaque_type_with_no_serde_is_its_text() {
    #[derive(GoType, Debug, PartialEq)]
    #[go(opaque)]
    struct Hex(u8);
    impl std::fmt::Display for Hex {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            write!(f, "{:x}", self.0)
        }
    }
    impl std::str::FromStr for Hex {
        type Err = std::num::ParseIntError;
        fn from_str(text: &str) -> Result<Self, Self::Err> {
            u8::from_str_radix(text, 16).map(Self)
        }
    }
    assert_eq!(to_json(&Hex(255)), r#""ff""#);
    assert_eq!(from_json(r#""1f""#), Ok(Hex(31)));

    let error = serde_json::to_string(&Encode::new(value_of(&std::time::Instant::now()), "json"))
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("cannot encode `Instant`: it has no known `Serialize` or `Display`")
    );
    let error = from_json::<std::time::Instant>(r#""now""#).unwrap_err();
    assert!(
        error.starts_with("cannot decode `Instant`: it has no known `Deserialize` or `FromStr`"),
        "{error}"
    );
}

#[test]
fn an_interface_is_written_as_its_content() {
    let peer = Peer {
        address: [1, 1, 1, 1].into(),
        weight: 2,
    };
    let all = vec![Any::nil(), Any::new(Some(1u8)), Any::new(peer)];
    assert_eq!(
        to_json(&all),
        r#"[null,1,{"address":"1.1.1.1","weight":2}]"#
    );
    assert_eq!(
        serde_json::to_string(&Encode::new(Any::nil().value(), "json")).unwrap(),
        "null"
    );
}

#[test]
fn an_interface_takes_the_types_of_the_input() {
    let json = r#"[null,true,-1,18446744073709551615,0.5,"a",[1],{"k":{"l":[]}}]"#;
    let all: Vec<Any<'static>> = from_json(json).unwrap();
    let types = [
        Type::of::<bool>(),
        Type::of::<i64>(),
        Type::of::<u64>(),
        Type::of::<f64>(),
        Type::of::<String>(),
        Type::of::<Vec<Any<'static>>>(),
        Type::of::<BTreeMap<String, Any<'static>>>(),
    ];
    assert!(all[0].is_nil());
    assert_eq!(all[1..].iter().map(Any::ty).collect::<Vec<_>>(), types);
    assert_eq!(to_json(&all), json);

    let sendable: Vec<SyncAny> = from_json(json).unwrap();
    assert_eq!(
        std::thread::spawn(move || to_json(&sendable))
            .join()
            .unwrap(),
        json
    );
}

#[gotype::go_interface]
trait Noted {
    fn length(&self) -> usize;
}

#[gotype::go_methods]
impl Extra {
    pub fn length(&self) -> usize {
        self.note.len()
    }
}

#[test]
fn an_iface_is_written_as_its_content_but_cannot_be_read() {
    let mut held = Some(
        Any::new(Extra { note: "n".into() })
            .assert_iface::<dyn Noted>()
            .unwrap(),
    );
    assert_eq!(to_json(&held), r#"{"note":"n"}"#);
    let error = crate::merge(&mut held, r#"{"note":"mm"}"#).unwrap_err();
    assert!(error.contains("`length`"), "{error}");
    assert_eq!(held.as_ref().unwrap().length(), 1);
    crate::merge(&mut held, "null").unwrap();
    assert!(held.is_none());
}
