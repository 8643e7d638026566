//! What a `Default` and a repeated key add to a new value.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use gotype::GoType;

use crate::{from_json, merge, to_json};

type Roles = BTreeMap<String, u8>;

#[derive(GoType)]
#[go(export)]
struct Access {
    plain: Roles,
    optional: Option<Roles>,
    shared: Arc<Roles>,
    locked: Arc<Mutex<Roles>>,
}

impl Default for Access {
    fn default() -> Self {
        let admin = || Roles::from([("admin".into(), 1)]);
        Self {
            plain: admin(),
            optional: Some(admin()),
            shared: admin().into(),
            locked: Arc::new(admin().into()),
        }
    }
}

fn access(roles: &str) -> String {
    r#"{"plain":R,"optional":R,"shared":R,"locked":R}"#.replace('R', roles)
}

#[test]
fn a_new_value_has_only_the_entries_that_were_written() {
    let guest = access(r#"{"guest":2}"#);
    assert_eq!(to_json(&from_json::<Access>(&guest).unwrap()), guest);

    // A merge makes new values too.
    let mut target: (Vec<Access>, Option<Access>, BTreeMap<u8, Access>) = Default::default();
    let json = r#"[[A],A,{"1":A}]"#.replace('A', &guest);
    merge(&mut target, &json).unwrap();
    assert_eq!(to_json(&target), json);
}

#[test]
fn an_absent_map_keeps_its_default_and_an_existing_one_merges() {
    let mut read = from_json::<Access>("{}").unwrap();
    assert_eq!(to_json(&read), access(r#"{"admin":1}"#));
    merge(&mut read, &access(r#"{"guest":2}"#)).unwrap();
    assert_eq!(to_json(&read), access(r#"{"admin":1,"guest":2}"#));
}

#[test]
fn a_repeated_key_merges_with_the_first() {
    let json = access(r#"{"a":1}"#).replace("}}", "},") + &access(r#"{"b":2}"#)[1..];
    let read = from_json::<Access>(&json).unwrap();
    assert_eq!(to_json(&read), access(r#"{"a":1,"b":2}"#));
}

#[test]
fn a_repeated_key_replaces_text_and_lists_behind_any_pointer() {
    use std::borrow::Cow;
    use std::cell::RefCell;
    use std::rc::Rc;

    #[track_caller]
    fn last_wins<T: GoType + Default>(values: [&str; 3]) {
        #[derive(GoType, Default)]
        struct Holder<T> {
            pub key: T,
        }
        let members = values.map(|value| format!(r#""key":{value}"#));
        let json = format!("{{{}}}", members.join(","));
        let expected = format!("{{{}}}", members[2]);
        assert_eq!(to_json(&from_json::<Holder<T>>(&json).unwrap()), expected);
        let mut target = Holder::<T>::default();
        merge(&mut target, &json).unwrap();
        assert_eq!(to_json(&target), expected);
    }

    let texts = [r#""a""#, r#""longer""#, r#""bc""#];
    last_wins::<Box<str>>(texts);
    last_wins::<Rc<str>>(texts);
    last_wins::<Arc<str>>(texts);
    last_wins::<Cow<'static, str>>(texts);
    last_wins::<Option<Rc<str>>>(texts);
    last_wins::<Rc<Box<str>>>(texts);
    last_wins::<Arc<Mutex<Arc<str>>>>(texts);
    last_wins::<Rc<RefCell<Box<str>>>>(texts);
    last_wins::<Pin<Box<String>>>(texts);

    let lists = ["[1]", "[2,3,4]", "[5,6]"];
    last_wins::<Box<[u16]>>(lists);
    last_wins::<Rc<[u16]>>(lists);
    last_wins::<Arc<[u16]>>(lists);
    last_wins::<Cow<'static, [u16]>>(lists);
    last_wins::<Option<Arc<Vec<u16>>>>(lists);
}

#[test]
fn repeats_that_each_take_a_clone_have_a_limit() {
    #[derive(GoType, Debug, Default)]
    struct Request {
        pub roles: Pin<Box<Roles>>,
    }
    let request = |repeats| {
        format!(
            r#"{{"roles":{{"a":1}}{}}}"#,
            r#","roles":{}"#.repeat(repeats)
        )
    };
    let many = format!("[{}]", vec![request(64); 3].join(","));
    assert_eq!(from_json::<Vec<Request>>(&many).unwrap().len(), 3);
    let error = from_json::<Request>(&request(65)).unwrap_err();
    assert!(
        error.starts_with("roles: ") && error.contains("at most 64 times"),
        "{error}"
    );

    let mut map = BTreeMap::from([(1u8, Request::default())]);
    let entries = vec![format!(r#""1":{}"#, request(0)); 66].join(",");
    let error = merge(&mut map, &format!("{{{entries}}}")).unwrap_err();
    assert!(error.contains("at most 64 times"), "{error}");
}

#[test]
fn a_default_may_decode_its_own_type() {
    #[derive(GoType, Debug, PartialEq)]
    struct Config {
        pub port: u16,
        pub workers: u8,
    }
    impl Default for Config {
        fn default() -> Self {
            let all: Vec<Option<Self>> = from_json(r#"[{"port":80,"workers":4}]"#).unwrap();
            all.into_iter().flatten().next().unwrap()
        }
    }
    let config = |port| Config { port, workers: 4 };
    assert_eq!(Config::default(), config(80));
    assert_eq!(from_json(r#"[{"port":1}]"#), Ok(vec![config(1)]));
}

#[test]
fn a_default_that_needs_itself_gets_an_error() {
    #[derive(GoType, Debug)]
    struct Inner {
        pub error: String,
    }
    #[derive(GoType, Debug)]
    struct Outer {
        pub inner: Inner,
    }
    impl Default for Inner {
        fn default() -> Self {
            match from_json::<Outer>("{}") {
                Ok(outer) => outer.inner,
                Err(error) => Self { error },
            }
        }
    }
    assert!(Inner::default().error.contains("missing field `inner`"));
}

#[test]
fn a_repeated_key_clones_nothing_that_the_input_made() {
    use std::rc::Rc;

    #[derive(GoType, Clone, Default)]
    struct Extra {
        pub more: Roles,
    }
    #[derive(GoType, Clone, Default)]
    #[go(export)]
    struct Inner {
        arc: Arc<Roles>,
        nested: Rc<Option<Rc<Roles>>>,
        locked: Arc<Mutex<Roles>>,
        #[go(embed)]
        extra: Arc<Extra>,
    }
    #[derive(GoType, Default)]
    struct Request {
        pub inner: Inner,
    }
    // There are more repeats than the limit on clones allows.
    let inner = |roles| r#""inner":{"arc":R,"nested":R,"locked":R,"more":R}"#.replace('R', roles);
    let repeats = vec![inner(r#"{"b":2}"#); 200].join(",");
    let json = format!("{{{},{repeats}}}", inner(r#"{"a":1}"#));
    let expected = format!("{{{}}}", inner(r#"{"a":1,"b":2}"#));
    assert_eq!(to_json(&from_json::<Request>(&json).unwrap()), expected);
    let mut target = Request::default();
    merge(&mut target, &json).unwrap();
    assert_eq!(to_json(&target), expected);
}
