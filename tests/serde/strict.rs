//! Strict mode refuses to guess.

use std::collections::BTreeMap;
use std::sync::Arc;

use gotype::serde::{CallError, Decoder};
use gotype::{Any, ErrorKind, GoType, Type, go_methods, value_of};

use crate::{encode, from_json, message, reader, strictly, to_json};

#[derive(GoType, Clone, Debug, PartialEq)]
enum Level {
    Low,
    Custom { weight: u8 },
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
#[go(export)]
struct Job {
    name: String,
    level: Option<Level>,
    #[go(tag(json = ",omitempty"))]
    limits: BTreeMap<String, u8>,
}

fn merge_strictly<T: GoType>(target: &mut T, json: &str) -> Result<(), String> {
    let decoder = Decoder::new("json").strict();
    let merged = decoder.decode_into(value_of(target), &mut reader(json));
    merged.map_err(message)
}

#[test]
fn each_guess_is_an_error_with_its_path_and_its_fix() {
    let fix = "give it, or make it an `Option`, or add the option `default` to its tag";
    for (json, expected) in [
        ("{}", format!("[0]: missing field `name` of `Job`; {fix}")),
        (
            r#"{"name":"a","level":{"Custom":{}}}"#,
            format!("[0].level.Custom: missing field `weight` of `Custom`; {fix}"),
        ),
        (
            r#"{"name":"a","nmae":"b"}"#,
            "[0]: unknown field `nmae` of `Job`; did you mean `name`?".into(),
        ),
        (
            r#"{"NAME":"a"}"#,
            "[0]: unknown field `NAME` of `Job`; names must match exactly, so write `name`".into(),
        ),
        (
            r#"{"name":"a","level":"low"}"#,
            "[0].level: unknown variant `low` of `Level`; names must match exactly, so write `Low`"
                .into(),
        ),
        (
            r#"{"name":"a","name":"b"}"#,
            "[0]: repeated field `name` of `Job`; give it once".into(),
        ),
        (
            r#"{"name":"a","limits":{"k":1,"k":2}}"#,
            r#"[0].limits["k"]: repeated key; give it once"#.into(),
        ),
    ] {
        let json = format!("[{json}]");
        assert_eq!(strictly::<Vec<Job>>(&json).unwrap_err(), expected);
        assert!(from_json::<Vec<Job>>(&json).is_ok(), "{json}");
    }
}

#[test]
fn what_a_writer_left_out_reads_back_whatever_the_default() {
    #[derive(GoType, Clone, Debug, PartialEq)]
    struct Shared {
        pub depth: Option<u8>,
    }
    #[derive(GoType, Debug, PartialEq)]
    #[go(export)]
    struct Retry {
        timeout: Option<u8>,
        #[go(opaque)]
        foreign: Option<serde_json::Value>,
        #[go(tag(json = ",omitempty"))]
        count: u8,
        #[go(tag(json = ",omitzero"))]
        pair: (u8, u8),
        #[go(tag(json = ",default"))]
        kept: u8,
        #[go(embed)]
        shared: Arc<Shared>,
    }
    impl Default for Retry {
        fn default() -> Self {
            Self {
                timeout: Some(3),
                foreign: Some(3.into()),
                count: 3,
                pair: (3, 3),
                kept: 3,
                shared: Arc::new(Shared { depth: Some(3) }),
            }
        }
    }
    assert_eq!(from_json("{}"), Ok(Retry::default()));
    assert_eq!(
        to_json(&strictly::<Retry>("{}").unwrap()),
        r#"{"timeout":null,"foreign":null,"kept":3,"depth":null}"#
    );
}

#[test]
fn a_merge_keeps_absent_fields_but_its_new_values_need_theirs() {
    let old = Job {
        name: "a".into(),
        level: Some(Level::Low),
        limits: [("k".into(), 1), ("l".into(), 1)].into(),
    };
    let mut jobs = (old.clone(), Vec::<Job>::new());
    merge_strictly(&mut jobs, r#"[{"limits":{"k":1,"l":1}},[]]"#).unwrap();
    assert_eq!(jobs.0, old);

    for (json, start) in [
        ("[{},[{}]]", "[1][0]: missing field `name`"),
        (
            r#"[{"level":{"Custom":{}}},[]]"#,
            "[0].level.Custom: missing field",
        ),
        (
            r#"[{"limits":{"k":1,"k":1}},[]]"#,
            r#"[0].limits["k"]: repeated key"#,
        ),
        (
            r#"[{"limits":{"n":1,"n":1}},[]]"#,
            r#"[0].limits["n"]: repeated key"#,
        ),
    ] {
        let error = merge_strictly(&mut jobs, json).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn an_interface_refuses_a_repeated_key() {
    let error = strictly::<Vec<Any<'static>>>(r#"[{"a":1,"a":2}]"#).unwrap_err();
    assert_eq!(error, r#"[0]["a"]: repeated key; give it once"#);
}

#[derive(GoType, Debug, Default)]
struct Base {
    pub id: u8,
}

#[derive(GoType, Debug, Default)]
struct Shadowing {
    #[go(embed)]
    pub base: Base,
    pub id: u8,
}

/// What both directions say of the type.
fn refusal<T: GoType + std::fmt::Debug>(value: T) -> String {
    let written = serde_json::to_string(&encode(&value).strict()).unwrap_err();
    assert_eq!(
        strictly::<T>(&to_json(&value)).unwrap_err(),
        written.to_string()
    );
    written.to_string()
}

#[test]
fn a_type_with_clashing_or_ignored_names_is_refused_wherever_it_is() {
    #[derive(GoType, Debug, Default)]
    struct Outer {
        pub all: Vec<Shadowing>,
    }
    #[derive(GoType, Debug)]
    enum Switch {
        On,
        #[go(tag(json = "On"))]
        Off,
    }
    #[derive(GoType, Debug, Default)]
    struct Quoted {
        #[go(tag(json = "it's"))]
        pub its: u8,
    }
    assert_eq!(
        refusal(Outer::default()),
        "all[]: strict mode refuses `Shadowing`: the fields `id` and `base.id` are both named `id`; \
         rename one with a tag, or tag it `-`"
    );
    assert!(refusal(Switch::Off).contains("the variants `On` and `Off` are both named `On`"));
    assert!(
        refusal(Quoted::default()).contains(r#"the name "it's" in the tag of `its` is ignored"#)
    );

    let dynamic = vec![Any::new(Shadowing::default())];
    let error = serde_json::to_string(&encode(&dynamic).strict()).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("[0]: strict mode refuses `Shadowing`")
    );
}

struct Socket;

#[derive(GoType)]
struct Hook {
    pub run: fn(),
}

#[derive(GoType)]
struct Sealed {
    _secret: u8,
}

#[derive(GoType)]
enum Action {
    Wait,
    Run(#[go(tag(json = "-"))] fn()),
}

#[derive(GoType)]
struct Api;

#[go_methods]
impl Api {
    pub fn start(&self, job: Job, note: Option<&str>, tags: &[String], level: Arc<Level>) -> usize {
        job.name.len() + note.map_or(0, str::len) + tags.len() + Arc::strong_count(&level)
    }
    pub fn send(&self, _socket: &Socket) {}
    #[allow(clippy::boxed_local, reason = "the box is what is tested")]
    pub fn hook(&self, _hook: Box<Hook>) {}
    pub fn seal(&self, _sealed: Sealed) {}
    pub fn label(&self, _text: &'static str) {}
    pub fn join(&self, _words: &[&str]) {}
    pub fn act(&self, _action: Action) {}
    pub fn maybe(&self, _socket: Option<&Socket>) {}
    pub fn shadow(&self, _value: Shadowing) {}
}

fn check(decoder: Decoder, name: &str) -> gotype::Result<()> {
    decoder.check_method(&Type::of::<Api>().method_by_name(name).unwrap())
}

#[test]
fn arguments_are_read_strictly() {
    let decoder = Decoder::new("json").strict();
    let call = |json| decoder.call(value_of(&Api), "start", &mut reader(json));
    assert!(call(r#"{"job":{"name":"a"},"tags":[],"level":"Low"}"#).is_ok());
    for (json, cause) in [
        (r#"{"Job":{}}"#, "names must match exactly, so write `job`"),
        (
            r#"{"tags":[],"tags":[]}"#,
            "repeated parameter `tags` of `start`",
        ),
        (r#"{"other":1}"#, "unknown parameter `other`"),
        ("[{}]", "job: missing field `name`"),
    ] {
        let error = call(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_server_can_ask_whether_data_can_call_a_method() {
    let lenient = Decoder::new("json");
    check(lenient.strict(), "start").unwrap();
    check(lenient, "shadow").unwrap();
    assert!(check(lenient.strict(), "shadow").is_err());
    assert_eq!(
        check(lenient, "hook").unwrap_err().to_string(),
        "cannot call `hook` with data: parameter `_hook`: run: cannot decode `fn()`: its kind is Func"
    );
    for name in ["send", "seal", "label", "join", "maybe", "act"] {
        assert_eq!(
            check(lenient, name).unwrap_err().kind(),
            ErrorKind::Unsupported
        );
    }
}

#[test]
fn the_input_is_blamed_only_if_other_input_would_do() {
    use std::error::Error;

    let call = |name, json| Decoder::new("json").call(value_of(&Api), name, &mut reader(json));
    for name in ["send", "hook", "seal", "label"] {
        let error = call(name, "[{}]").unwrap_err();
        assert!(matches!(error, CallError::Method(_)), "{error}");
        assert!(error.source().unwrap().is::<gotype::Error>());
    }
    assert!(call("maybe", "[null]").is_ok() && call("join", "[[]]").is_ok());
    assert!(matches!(
        call("maybe", "[{}]"),
        Err(CallError::Arguments(_))
    ));
}

#[test]
fn keys_are_judged_alike_in_every_order() {
    #[derive(GoType, Debug, PartialEq)]
    #[go(export)]
    struct Triple {
        a: u8,
        b: u8,
        c: u8,
    }

    // Every sequence of up to four keys, each with its position as its value.
    let sequences = (0..=4).flat_map(|len| (0..3usize.pow(len)).map(move |number| (len, number)));
    for (len, number) in sequences {
        let key_at = |position| ["a", "b", "c"][number / 3usize.pow(position) % 3];
        let keys: Vec<&str> = (0..len).map(key_at).collect();
        let entries = keys
            .iter()
            .zip(1..)
            .map(|(key, n)| format!(r#""{key}":{n}"#));
        let json = format!("{{{}}}", entries.collect::<Vec<_>>().join(","));

        let last = |name| keys.iter().rposition(|&key| key == name);
        let [a, b, c] = ["a", "b", "c"].map(|name| last(name).map_or(0, |index| index as u8 + 1));
        assert_eq!(from_json(&json), Ok(Triple { a, b, c }), "{json}");

        let repeated = (0..keys.len()).find(|&index| keys[..index].contains(&keys[index]));
        let missing = ["a", "b", "c"]
            .into_iter()
            .find(|name| !keys.contains(name));
        let fault = repeated
            .map(|index| format!("repeated field `{}`", keys[index]))
            .or(missing.map(|name| format!("missing field `{name}`")));
        match (strictly::<Triple>(&json), fault) {
            (Err(message), Some(fault)) => assert!(message.starts_with(&fault), "{message}"),
            (read, fault) => assert_eq!((read, fault), (Ok(Triple { a, b, c }), None), "{json}"),
        }
    }
}
