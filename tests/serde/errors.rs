//! Paths, unknown keys, limits, cycles and secrets.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use gotype::serde::{Decoder, Encode, decode, decode_into};
use gotype::{Any, GoType, Type, value_of};

use crate::{from_json, from_toml, message, reader, to_json};

#[derive(GoType, Debug, Default)]
#[go(export)]
struct Server {
    port: u16,
    ratio: f32,
    limits: BTreeMap<String, (u8, [i8; 2])>,
    codes: BTreeMap<u8, Result<u8, char>>,
}

#[derive(GoType, Debug, Default)]
struct Config {
    pub servers: Vec<Server>,
}

fn refusal<T: GoType>(value: &T) -> String {
    serde_json::to_string(&Encode::new(value_of(value), "json"))
        .unwrap_err()
        .to_string()
}

#[test]
fn errors_start_with_the_path() {
    let error = |server| {
        from_json::<Config>(&format!(r#"{{"servers":[{{}},{{}},{server}]}}"#)).unwrap_err()
    };
    for (server, expected) in [
        (r#"{"port":70000}"#, ".port: 70000 does not fit in u16"),
        (r#"{"port":-1}"#, ".port: -1 does not fit in u16"),
        (
            r#"{"port":1.5}"#,
            ".port: invalid type: floating point `1.5`, expected u16",
        ),
        (
            r#"{"port":"80"}"#,
            r#".port: invalid type: string "80", expected u16"#,
        ),
        (r#"{"ratio":1e99}"#, ".ratio: 1e99 does not fit in f32"),
        (
            r#"{"limits":{"a":[1,[2,300]]}}"#,
            r#".limits["a"][1][1]: 300 does not fit in i8"#,
        ),
        (
            r#"{"limits":{"a":[1]}}"#,
            r#".limits["a"]: invalid length 1, expected a sequence of 2"#,
        ),
        (
            r#"{"limits":{"a":[1,[1,2,3]]}}"#,
            r#".limits["a"][1]: more than 2 elements, expected a sequence for [i8; 2]"#,
        ),
        (
            r#"{"codes":{"7":{"Err":"ab"}}}"#,
            r#".codes[7].Err: invalid value: string "ab", expected char"#,
        ),
        (
            r#"{"codes":{"7":{"Erx":1}}}"#,
            ".codes[7]: unknown variant `Erx` of `Result`; did you mean `Err`?",
        ),
        (
            r#"{"codes":{"300":{"Ok":1}}}"#,
            ".codes: 300 does not fit in u8",
        ),
        (
            "true",
            ": invalid type: boolean `true`, expected the fields of Server",
        ),
    ] {
        assert_eq!(error(server), format!("servers[2]{expected}"));
    }
}

#[test]
fn serde_json_keeps_its_position_and_toml_gets_the_same_message() {
    let error = decode(
        Type::of::<Server>(),
        "json",
        &mut reader("{\n\"port\":70000}"),
    )
    .unwrap_err();
    assert_eq!(
        error.to_string(),
        "port: 70000 does not fit in u16 at line 2 column 12"
    );
    assert_eq!(error.line(), 2);
    let input = toml::Deserializer::parse("[[servers]]\nport = 70000").unwrap();
    let error = decode(Type::of::<Config>(), "toml", input).unwrap_err();
    assert_eq!(
        error.message(),
        "servers[0].port: 70000 does not fit in u16"
    );
}

#[test]
fn unknown_keys_are_refused_on_request() {
    let strict = Decoder::new("json").deny_unknown_fields();
    let read = |json: &str| {
        strict
            .decode(Type::of::<Config>(), &mut reader(json))
            .map_err(message)
    };
    assert!(read(r#"{"Servers":[{"PORT":1}]}"#).is_ok());
    assert_eq!(
        read(r#"{"servers":[{"prot":1}]}"#).unwrap_err(),
        "servers[0]: unknown field `prot` of `Server`; did you mean `port`?"
    );
    assert_eq!(
        read(r#"{"x\n":1}"#).unwrap_err(),
        r"unknown field `x\n` of `Config`; it has `servers`"
    );
    assert!(
        read(&format!(r#"{{"{}":1}}"#, "é".repeat(100_000)))
            .unwrap_err()
            .len()
            < 200
    );
}

#[derive(GoType, Debug)]
#[go(transparent)]
struct Nest(pub Vec<Nest>);

#[test]
fn nesting_ends_at_the_limit() {
    let nest = |levels| (1..levels).fold(Nest(vec![]), |inner, _| Nest(vec![inner]));
    assert_eq!(to_json(&nest(128)).len(), 256);
    assert_eq!(
        refusal(&nest(129)),
        "[0][0][0][0][0][0][0][0]…[0][0][0][0][0][0][0][0]: the value nests more than 128 levels deep, or is a cycle; \
         `max_depth` sets the limit"
    );
    assert!(
        serde_json::to_string(&Encode::new(value_of(&nest(129)), "json").max_depth(129)).is_ok()
    );

    // postcard has no limit of its own.
    let read = |decoder: Decoder, levels: usize| {
        let bytes = [vec![1; levels - 1], vec![0]].concat();
        decoder
            .decode(
                Type::of::<Nest>(),
                &mut postcard::Deserializer::from_bytes(&bytes),
            )
            .is_ok()
    };
    let decoder = Decoder::new("json");
    assert_eq!(
        [128, 129, 1_000_000].map(|levels| read(decoder, levels)),
        [true, false, false]
    );
    assert_eq!(
        [3, 4].map(|levels| read(decoder.max_depth(3), levels)),
        [true, false]
    );
}

#[test]
fn the_default_limit_fits_a_threads_stack_for_each_way_to_nest() {
    #[derive(GoType)]
    enum Chain {
        End,
        Link { next: Option<Rc<RefCell<Chain>>> },
    }
    let bytes = vec![1; 100_000];
    assert!(
        decode(
            Type::of::<Chain>(),
            "json",
            &mut postcard::Deserializer::from_bytes(&bytes)
        )
        .is_err()
    );
    let chain = (0..200).fold(Chain::End, |next, _| Chain::Link {
        next: Some(Rc::new(next.into())),
    });
    assert!(refusal(&chain).contains("more than 128 levels"));
    assert!(from_json::<Vec<Any<'static>>>(&"[".repeat(100_000)).is_err());

    // A format that names fields takes more stack than one that counts them.
    let link = |next, _| serde_json::json!({ "Link": { "next": next } });
    let document = (0..130).fold("End".into(), link);
    let error = decode(Type::of::<Chain>(), "json", document).unwrap_err();
    assert!(error.to_string().contains("more than 128 levels"));
}

#[test]
fn a_type_that_nests_without_reading_anything_ends_too() {
    #[derive(GoType, Debug)]
    #[go(transparent)]
    struct Thin(pub Option<Box<Thin>>);
    #[derive(GoType, Debug)]
    struct Newtype(pub Option<Box<Newtype>>);
    assert!(
        from_json::<Thin>("1")
            .unwrap_err()
            .contains("more than 128 levels")
    );
    assert!(
        from_json::<Newtype>("1")
            .unwrap_err()
            .contains("more than 128 levels")
    );
}

#[test]
fn a_cycle_is_an_error_even_through_a_lock() {
    #[derive(GoType)]
    struct Locked {
        pub next: Option<Arc<Mutex<Locked>>>,
    }
    let node = Arc::new(Mutex::new(Locked { next: None }));
    assert_eq!(
        to_json(&[node.clone(), node.clone()]),
        r#"[{"next":null},{"next":null}]"#
    );
    node.lock().unwrap().next = Some(node.clone());
    assert_eq!(
        refusal(&node),
        "next: cannot encode a cycle: this `Mutex<Locked>` leads back to itself"
    );
    node.lock().unwrap().next = None;

    #[derive(GoType)]
    struct Own {
        pub this: std::rc::Weak<Own>,
    }
    assert!(refusal(&Rc::new_cyclic(|this| Own { this: this.clone() })).contains("cycle"));

    #[derive(GoType)]
    struct Ring(pub &'static Ring);
    static RING: Ring = Ring(&RING);
    assert!(refusal(&RING).contains("cycle"));
}

#[test]
fn what_cannot_be_written_says_where_and_why() {
    #[derive(GoType, Debug)]
    struct Hooks {
        pub run: fn(),
    }
    #[derive(GoType, Debug, Default)]
    struct Id(#[allow(dead_code, reason = "it only has to be private")] u64);
    assert_eq!(
        refusal(&[Hooks { run: || {} }]),
        "[0].run: cannot encode `fn()`: its kind is Func; tag the field `-`"
    );
    assert_eq!(
        from_json::<Hooks>(r#"{"run":1}"#).unwrap_err(),
        "run: cannot decode `fn()`: its kind is Func; tag the field `-`"
    );
    assert!(
        refusal(&Id(1)).starts_with("cannot encode `Id`: its one field is left out; export it")
    );
    assert!(
        from_json::<Id>("1")
            .unwrap_err()
            .starts_with("cannot decode `Id`: its one field is left out")
    );
    let error = serde_json::to_string(&Encode::new(value_of(&Id(1)).field(0).unwrap(), "json"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "cannot encode `u64`: it is behind a field that is not exported"
    );

    let cell = (RefCell::new(1u8),);
    let _writer = cell.0.borrow_mut();
    assert!(refusal(&cell).starts_with("[0]: cannot borrow"));
}

#[derive(GoType, Debug, Default)]
struct Keys {
    pub key: u8,
}

#[derive(GoType, Debug, Default)]
#[go(export)]
struct Login {
    port: u8,
    #[go(redact)]
    pin: u16,
    #[go(redact)]
    tokens: BTreeMap<String, u8>,
    #[go(redact, embed)]
    keys: Keys,
}

#[test]
fn redacted_fields_are_encoded_but_never_quoted() {
    assert_eq!(
        to_json(&Login {
            pin: 1234,
            ..Login::default()
        }),
        r#"{"port":0,"pin":1234,"tokens":{},"key":0}"#
    );
    assert_eq!(
        from_json::<Login>(r#"{"pin":999999}"#).unwrap_err(),
        "pin: not a valid `u16` (the value is redacted)"
    );
    for json in [
        r#"{"pin":"999"}"#,
        r#"{"tokens":{"999":-1}}"#,
        r#"{"key":999}"#,
    ] {
        let error = from_json::<Login>(json).unwrap_err();
        assert!(
            error.ends_with("(the value is redacted)") && !error.contains("999"),
            "{error}"
        );
    }
    let mut login = Login::default();
    let error = decode_into(
        value_of(&mut login).field(1).unwrap(),
        "json",
        &mut reader("999999"),
    )
    .unwrap_err();
    assert_eq!(
        error.to_string(),
        "not a valid `u16` (the value is redacted)"
    );
    let error = Decoder::new("json").decode_into_atomic(
        value_of(&mut login).field(1).unwrap(),
        &mut reader("999999"),
    );
    assert_eq!(
        error.unwrap_err().to_string(),
        "not a valid `u16` (the value is redacted)"
    );

    #[derive(GoType)]
    struct Vault(#[go(redact)] pub BTreeMap<String, fn()>);
    let error = refusal(&Vault([("999".to_owned(), (|| {}) as fn())].into()));
    assert!(
        error.ends_with("(the value is redacted)") && !error.contains("999"),
        "{error}"
    );
}

#[test]
fn a_value_for_a_place_that_contains_a_secret_is_not_quoted() {
    #[derive(GoType, Debug)]
    enum Store {
        Remote { login: Login },
        Token(#[go(redact)] String, u8),
    }
    #[derive(GoType, Debug, Default)]
    #[go(export)]
    struct Site {
        login: Login,
        spare: Option<Arc<Login>>,
        list: Vec<Login>,
        pair: [Login; 1],
        map: BTreeMap<String, Login>,
        store: Option<Store>,
    }
    let concealed = |place: &str, ty: &str| {
        format!("{place}not a valid `{ty}` (the value may hold a secret, and is redacted)")
    };
    for (json, expected) in [
        (r#""s3cret""#, concealed("", "Site")),
        (r#"{"login":"s3cret"}"#, concealed("login: ", "Login")),
        (
            r#"{"spare":1234}"#,
            concealed("spare: ", "Option<Arc<Login>>"),
        ),
        (r#"{"list":"s3cret"}"#, concealed("list: ", "Vec<Login>")),
        (r#"{"list":["s3cret"]}"#, concealed("list[0]: ", "Login")),
        (r#"{"pair":["s3cret"]}"#, concealed("pair[0]: ", "Login")),
        (
            r#"{"map":{"a":"s3cret"}}"#,
            concealed(r#"map["a"]: "#, "Login"),
        ),
        (
            r#"{"store":{"Remote":"s3cret"}}"#,
            concealed("store.Remote: ", "Store::Remote"),
        ),
        (
            r#"{"store":{"Token":"s3cret"}}"#,
            concealed("store.Token: ", "Store::Token"),
        ),
        (
            r#"{"store":"s3cret"}"#,
            "store: unknown variant of `Store`; it has `Remote`, `Token`".into(),
        ),
        // These give nothing away.
        (
            r#"{"login":{"port":"80"}}"#,
            r#"login.port: invalid type: string "80", expected u8"#.into(),
        ),
        (
            r#"{"login":["s3cret"]}"#,
            "login: invalid type: sequence, expected the fields of Login".into(),
        ),
        (r#"{"login":{"port":1,}}"#, "login: trailing comma".into()),
        (
            r#"{"pair":[]}"#,
            "pair: invalid length 0, expected a sequence for [Login; 1]".into(),
        ),
    ] {
        assert_eq!(from_json::<Site>(json).unwrap_err(), expected);
        assert_eq!(
            crate::merge(&mut Site::default(), json).unwrap_err(),
            expected
        );
    }
    assert_eq!(
        from_toml::<Site>("login = 's3cret'").unwrap_err(),
        concealed("login: ", "Login")
    );
}

#[test]
fn an_argument_that_contains_a_secret_is_not_quoted() {
    #[derive(GoType)]
    struct Gate;
    #[gotype::go_methods]
    impl Gate {
        pub fn enter(&self, login: &Login) -> u8 {
            login.port
        }
    }
    let refusal = |json| {
        message(
            Decoder::new("json")
                .call(value_of(&Gate), "enter", &mut reader(json))
                .unwrap_err(),
        )
    };
    for json in [r#""s3cret""#, r#"["s3cret"]"#, r#"{"login":"s3cret"}"#] {
        assert!(
            refusal(json).ends_with("is redacted)") && !refusal(json).contains("s3cret"),
            "{}",
            refusal(json)
        );
    }
    assert!(refusal("[]").contains("missing argument `login`"));
}

#[test]
fn a_sequence_is_not_a_struct_in_a_format_for_people() {
    #[derive(GoType, Debug)]
    enum Shape {
        Dot { size: u8 },
    }
    #[derive(GoType, Debug)]
    struct Document {
        pub keys: Keys,
    }
    let expected = "keys: invalid type: sequence, expected the fields of Keys";
    assert_eq!(
        from_json::<Document>(r#"{"keys":[1]}"#).unwrap_err(),
        expected
    );
    for text in ["keys = [1]", "[[keys]]\nkey = 1"] {
        assert_eq!(from_toml::<Document>(text).unwrap_err(), expected);
    }
    assert_eq!(
        from_json::<Shape>(r#"{"Dot":[1]}"#).unwrap_err(),
        "Dot: invalid type: sequence, expected the fields of Dot"
    );
}

#[test]
fn a_toml_date_is_text_in_an_interface_and_is_no_struct_or_map() {
    #[derive(GoType, Debug)]
    #[go(export)]
    struct Document {
        keys: Keys,
        map: BTreeMap<String, String>,
        any: gotype::SyncAny,
    }
    let refusal = |text| from_toml::<Document>(text).unwrap_err();
    assert_eq!(
        refusal("keys = 1979-05-27"),
        "keys: invalid type: date or time, expected the fields of Keys"
    );
    assert_eq!(
        refusal("map = 07:32:00"),
        "map: invalid type: date or time, expected a map for BTreeMap<String, String>"
    );
    let document: Document =
        from_toml("any = { at = [1979-05-27T07:32:00Z], day = 1979-05-27 }").unwrap();
    assert_eq!(
        to_json(&document.any),
        r#"{"at":["1979-05-27T07:32:00Z"],"day":"1979-05-27"}"#
    );
}

#[test]
fn toml_does_not_quote_the_line_of_a_secret() {
    for text in [
        "pin = 999999",
        "pni = 9999",
        "login = { pin = 9999, port = -1 }",
    ] {
        #[derive(GoType)]
        struct Document {
            #[go(redact)]
            pub pin: u16,
            pub login: Login,
        }
        let input = toml::Deserializer::parse(text).unwrap();
        let error = Decoder::new("toml")
            .deny_unknown_fields()
            .decode(Type::of::<Document>(), input)
            .unwrap_err();
        assert!(!format!("{error} {error:?}").contains("9999"), "{error}");
    }
}
