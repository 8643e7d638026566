//! `#[go(serde)]`, `#[go(serde = false)]` and the record of `#[serde(...)]` attributes.

use std::collections::BTreeMap;
use std::sync::Arc;

use gotype::{Any, GoType, Type, value_of};
use serde::{Deserialize, Serialize};

use crate::{encode, from_json, from_postcard, strictly, to_json, to_postcard};

fn to_strict_json<T: GoType>(value: &T) -> Result<String, String> {
    serde_json::to_string(&encode(value).strict()).map_err(|error| error.to_string())
}

#[derive(GoType, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[go(serde)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Login {
    #[serde(rename(serialize = "user", deserialize = "user"), alias = "login")]
    pub user_name: String,
    #[cfg_attr(test, serde(skip))]
    #[go(redact)]
    pub hash: String,
}

fn login(hash: &str) -> Login {
    Login {
        user_name: "ada".into(),
        hash: hash.into(),
    }
}

#[derive(GoType, Serialize, Deserialize, Debug, PartialEq)]
#[go(serde)]
#[serde(tag = "type")]
enum Event<T> {
    #[serde(rename = "data")]
    Data {
        #[serde(default)]
        items: Vec<T>,
    },
}

#[test]
fn it_is_written_by_its_own_impls_wherever_it_is_nested() {
    #[derive(GoType, Debug, PartialEq)]
    #[go(transparent)]
    struct Named(pub Login);
    #[derive(GoType, Debug, PartialEq)]
    #[go(export)]
    struct Site {
        map: BTreeMap<u8, Option<Arc<Login>>>,
        named: Named,
        event: Event<Login>,
        #[go(embed)]
        login: Login,
    }
    let site = |hash| Site {
        map: [(1, Some(login(hash).into()))].into(),
        named: Named(login(hash)),
        event: Event::Data {
            items: vec![login(hash)],
        },
        login: login(hash),
    };
    let json = r#"{"map":{"1":U},"named":U,"event":{"type":"data","items":[U]},"login":U}"#
        .replace('U', r#"{"user":"ada"}"#);
    assert_eq!(to_strict_json(&site("s3cret")).unwrap(), json);
    assert_eq!(strictly(&json), Ok(site("")));
    assert_eq!(to_json(&[Any::new(login("s3cret"))]), r#"[{"user":"ada"}]"#);
    assert_eq!(
        from_postcard::<Login>(&to_postcard(&login("s3cret"))),
        login("")
    );

    let site = site("");
    let name = value_of(&site).path("event.items[0].user_name").unwrap();
    assert_eq!(name.str().unwrap(), "ada");
}

#[test]
fn its_errors_have_a_path_and_quote_no_secret() {
    let error = from_json::<Vec<Event<u8>>>(r#"[{"type":"nope"}]"#).unwrap_err();
    assert!(error.starts_with("[0]: unknown variant `nope`"), "{error}");
    let error = from_json::<Vec<Login>>(r#"["s3cret"]"#).unwrap_err();
    assert!(error.ends_with("is redacted)"), "{error}");
}

#[test]
fn it_may_have_only_one_of_the_impls() {
    #[derive(GoType, Serialize, Debug)]
    #[go(serde, transparent)]
    #[serde(transparent)]
    struct Outgoing(pub std::time::Duration);
    #[derive(GoType, Serialize)]
    #[go(serde = "serialize")]
    #[serde(rename_all = "UPPERCASE")]
    struct Reply<T> {
        pub body: T,
    }
    #[derive(GoType, Deserialize, Debug, PartialEq)]
    #[go(serde = "deserialize")]
    #[serde(rename_all = "UPPERCASE")]
    struct Request<T> {
        pub body: T,
    }
    assert_eq!(to_json(&Reply { body: 1u8 }), r#"{"BODY":1}"#);
    assert_eq!(from_json(r#"{"BODY":1}"#), Ok(Request { body: 1u8 }));
    // The `Deserialize` of its field is not the counterpart of its own `Serialize`.
    let error = from_json::<Outgoing>(r#"{"secs":1,"nanos":0}"#).unwrap_err();
    assert!(error.contains("no `Deserialize`"), "{error}");
}

#[derive(GoType, Serialize, Debug, Default)]
struct Undecided {
    #[serde(skip)]
    pub password: String,
}

#[test]
fn strict_mode_refuses_a_type_that_has_not_chosen() {
    #[derive(GoType, Default)]
    #[go(transparent)]
    struct Named(pub Undecided);
    #[derive(GoType, Default)]
    struct Embedding {
        #[go(embed)]
        pub inner: Box<Undecided>,
    }
    #[derive(GoType, Serialize)]
    enum InVariant {
        #[serde(rename = "a")]
        A,
    }
    let fix = "its `#[serde(...)]` attributes would be ignored; mark it `#[go(serde)]` to use its \
               own impls, or `#[go(serde = false)]` to use its tags";
    assert_eq!(
        to_strict_json(&(1u8, None::<Undecided>)).unwrap_err(),
        format!("[1]: strict mode refuses `Undecided`: {fix}")
    );
    for error in [
        strictly::<Undecided>(r#"{"password":""}"#).unwrap_err(),
        to_strict_json(&Named::default()).unwrap_err(),
        to_strict_json(&Embedding::default()).unwrap_err(),
        to_strict_json(&InVariant::A).unwrap_err(),
    ] {
        assert!(error.ends_with(fix), "{error}");
    }
    assert_eq!(to_json(&Undecided::default()), r#"{"password":""}"#);
}

#[test]
fn a_type_may_choose_its_tags_or_be_opaque() {
    #[derive(GoType, Serialize)]
    #[go(serde = false)]
    struct ByTags {
        #[serde(rename = "theirs")]
        #[go(tag(json = "ours"))]
        pub field: u8,
        #[go(opaque)]
        pub opaque: Undecided,
    }
    let value = ByTags {
        field: 1,
        opaque: Undecided::default(),
    };
    assert_eq!(to_strict_json(&value).unwrap(), r#"{"ours":1,"opaque":{}}"#);
}

#[test]
fn strict_mode_notices_a_private_embedded_struct_that_is_not_flattened() {
    #[derive(GoType)]
    struct Session {
        #[go(embed)]
        login: Login,
    }
    let error = to_strict_json(&Session { login: login("") }).unwrap_err();
    assert!(
        error.contains("the embedded `login` is left out"),
        "{error}"
    );
}

#[test]
fn the_attributes_are_recorded_and_stay_out_of_the_tag() {
    let listed = |ty: Type| -> Vec<_> {
        let attributes = ty.serde_attributes();
        attributes
            .map(|it| (it.variant(), it.field(), it.key(), it.value()))
            .collect()
    };
    assert_eq!(
        listed(Type::of::<Login>()),
        [
            (None, None, "rename_all", Some("camelCase")),
            (None, None, "deny_unknown_fields", None),
            (None, Some("user_name"), "rename.serialize", Some("user")),
            (None, Some("user_name"), "rename.deserialize", Some("user")),
            (None, Some("user_name"), "alias", Some("login")),
            (None, Some("hash"), "skip", None),
        ]
    );
    assert_eq!(
        listed(Type::of::<Event<u8>>()),
        [
            (None, None, "tag", Some("type")),
            (Some("Data"), None, "rename", Some("data")),
            (Some("Data"), Some("items"), "default", None),
        ]
    );
    assert_eq!(Type::of::<Login>().tag().to_string(), "");
}
