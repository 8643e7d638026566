//! `Display` and `Debug` for any value.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use gotype::Result;
use gotype::prelude::*;

use crate::deep_equal::{Link, Nodes, diamonds};

#[derive(GoType, Debug)]
struct Everything {
    pub text: String,
    numbers: (i128, f32, f64, char, bool),
    pub shapes: Vec<Shape>,
    pub map: BTreeMap<u8, Option<Box<Pair<()>>>>,
    pub set: BTreeSet<&'static str>,
    pub single: ([u8; 0],),
    pub result: Result<Rc<str>, Unit>,
}

#[derive(GoType, Debug)]
enum Shape {
    Dot,
    Line(u8, u8),
    Box { side: u8 },
}

#[derive(GoType, Debug)]
struct Pair<T>(pub T, pub T);

#[derive(GoType, Debug)]
struct Unit;

#[derive(GoType, Default)]
struct Login {
    pub user: String,
    #[go(redact)]
    pub password: String,
    #[go(redact)]
    pub keys: BTreeMap<String, Vec<u8>>,
}

#[test]
fn values_print_as_derived_debug_does() {
    let all = Everything {
        text: "a \"b\"\n".into(),
        numbers: (i128::MIN, 0.1, 1.0, '\'', true),
        shapes: vec![Shape::Dot, Shape::Line(1, 2), Shape::Box { side: 30 }],
        map: BTreeMap::from([(1, None), (2, Some(Box::new(Pair((), ()))))]),
        set: BTreeSet::from(["x", "y"]),
        single: ([],),
        result: Ok("fine".into()),
    };
    let value = value_of(&all);
    assert_eq!(
        [format!("{value:?}"), format!("{value}")],
        [format!("{all:?}"), format!("{all:?}")]
    );
    assert_eq!(
        [format!("{value:#?}"), format!("{value:#}")],
        [format!("{all:#?}"), format!("{all:#?}")]
    );
}

#[test]
fn a_lone_scalar_displays_plainly_and_takes_the_format() {
    assert_eq!(
        format!("{0} {0:?} {1} {1:?}", value_of("a"), value_of(&'b')),
        r#"a "a" b 'b'"#
    );
    assert_eq!(
        format!(
            "{:>4}|{:.2}|{:+}",
            value_of("a"),
            value_of(&0.5f32),
            Any::new(3u8)
        ),
        "   a|0.50|+3"
    );
    assert_eq!(
        format!("{} {}", value_of(&mut String::from("a")), Any::nil()),
        "a nil"
    );
    assert_eq!(
        format!("{}", value_of(&mut Box::new(String::from("a")))),
        "a"
    );
    assert_eq!(format!("{}", value_of(&Any::new(String::from("a")))), "a");
}

#[test]
fn what_has_no_content_to_show_prints_a_placeholder() {
    let function: fn(u8) = drop;
    let all = (function, Weak::<u8>::new(), PhantomData::<u8>, Any::nil());
    assert_eq!(
        value_of(&all).to_string(),
        "(<fn(u8)>, <dropped>, PhantomData, nil)"
    );
}

#[test]
fn a_redacted_field_is_hidden_however_it_is_reached() -> Result<()> {
    let keys = BTreeMap::from([("hunter2".into(), vec![7])]);
    let mut login = Login {
        user: "ada".into(),
        password: "hunter2".into(),
        keys,
    };
    assert_eq!(
        value_of(&login).to_string(),
        r#"Login { user: "ada", password: <redacted>, keys: <redacted> }"#
    );
    for path in ["password", "keys.hunter2[0]"] {
        assert_eq!(
            format!("{0} {0:?}", value_of(&login).path(path)?),
            "<redacted> <redacted>"
        );
    }
    assert_eq!(value_of(&login).field(1)?.str()?, "hunter2");
    refused!(
        value_of(&login).field(2)?.map_index("hunter"),
        NotFound,
        r#"`Login.keys` has no key "hunter""#
    );
    refused!(
        value_of(&mut login).path("keys.hunter2[0]")?.set_uint(4242),
        Overflow,
        "cannot set a value inside `Login.keys`: the number does not fit in `u8`"
    );
    Ok(())
}

#[test]
fn a_cycle_is_cut_but_sharing_is_not() {
    let ring = Nodes::ring([1, 2]);
    assert_eq!(
        value_of(&ring.0[0]).to_string(),
        "Node { item: 1, next: Some(Node { item: 2, next: Some(<cycle>) }) }"
    );
    let shared = Rc::new(vec![1u8]);
    assert_eq!(
        value_of(&(shared.clone(), shared)).to_string(),
        "([1], [1])"
    );
}

#[test]
fn a_dense_graph_prints_in_bounded_space() {
    #[derive(GoType)]
    struct Peer(pub Vec<Weak<RefCell<Peer>>>);

    let peers: Vec<_> = (0..14)
        .map(|_| Rc::new(RefCell::new(Peer(vec![]))))
        .collect();
    peers
        .iter()
        .for_each(|peer| peer.borrow_mut().0.extend(peers.iter().map(Rc::downgrade)));
    for text in [
        value_of(&peers[0]).to_string(),
        value_of(&diamonds()).to_string(),
    ] {
        assert!(
            text.len() < 2_000_000 && text.contains(".."),
            "{} bytes",
            text.len()
        );
    }
    let shared = Rc::new((1u8,));
    assert!(!value_of(&vec![shared; 20_000]).to_string().contains(".."));
}

#[test]
fn depth_is_elided() {
    let text = value_of(&Link::chain(1_000_000, 1)).to_string();
    assert!(
        text.starts_with("Link { item: 0, next: Some(Link {") && text.contains(".."),
        "{text}"
    );
    assert!((20..=64).contains(&text.matches("Link").count()), "{text}");
}

#[test]
fn an_any_of_a_redacted_value_stays_hidden() -> Result<()> {
    #[derive(GoType)]
    struct Vault(
        #[go(redact)] pub Result<u16, ()>,
        #[go(redact)] pub Any<'static>,
    );

    let mut login = Login {
        password: "hunter2".into(),
        keys: [("key".into(), vec![7])].into(),
        ..Login::default()
    };
    let removed = value_of(&mut login).field(2)?.remove("key")?.unwrap();
    let (password, vault) = (
        || value_of(&login).field(1),
        Vault(Ok(1234), Any::new(1234u16)),
    );
    let mut stored = Any::nil();
    value_of(&mut stored).elem()?.set(password()?)?;
    assert_eq!(value_of(&stored).to_string(), "<redacted>");
    for mut any in [
        password()?.interface()?,
        password()?.interface()?.into_owned()?,
        password()?.to_any()?,
        password()?.convert(Type::of::<Vec<u8>>())?,
        value_of(&vault).field(0)?.to_any()?.into_result().unwrap(),
        value_of(&vault).field(1)?.interface()?,
        value_of(&stored).to_any()?,
        removed,
    ] {
        assert_eq!(
            format!("{any} {any:?} {:?}", any.view()),
            "<redacted> <redacted> <redacted>"
        );
        assert!(any.reborrow().value_mut().is_redacted());
    }
    assert_eq!(password()?.interface()?.assert::<String>()?, "hunter2");
    assert_eq!(value_of(&login).field(0)?.to_any()?.to_string(), "");
    Ok(())
}

#[test]
fn unexported_fields_can_be_left_out() -> Result<()> {
    #[derive(GoType)]
    struct Row {
        pub id: u8,
        version: u8,
    }

    #[derive(GoType)]
    struct Tagged(pub u8, u8);

    #[derive(GoType)]
    struct Account {
        #[go(embed)]
        row: Row,
        #[go(embed)]
        pub login: Login,
        pub tags: Vec<Option<Tagged>>,
        pin: u16,
    }

    let account = Account {
        row: Row { id: 1, version: 2 },
        login: Login::default(),
        tags: vec![Some(Tagged(3, 4))],
        pin: 1234,
    };
    assert_eq!(
        value_of(&account).display_exported().to_string(),
        "Account { id: 1, login: Login { user: \"\", password: <redacted>, keys: <redacted> }, \
         tags: [Some(Tagged(3))] }"
    );
    let pin = value_of(&account).field_by_name("pin")?;
    assert_eq!(pin.display_exported().to_string(), "<redacted>");
    assert_eq!(
        format!("{0} {0:?}", value_of("a").display_exported()),
        r#"a "a""#
    );
    Ok(())
}

#[test]
fn long_text_and_formatting_options_print_as_the_derive_does() {
    #[derive(GoType, Debug)]
    enum Item {
        Unit,
        Named { text: String, sizes: (f32,) },
        Many(Vec<Option<i32>>, std::collections::BTreeMap<char, String>),
    }

    let named = |text: &str| Item::Named {
        text: text.repeat(100),
        sizes: (1.25,),
    };
    let numbers = (0..200).map(|n| (n % 3 > 0).then_some(n)).collect();
    let many = Item::Many(numbers, [('\'', "it's".into())].into());
    let items = vec![Item::Unit, named("plain "), named("\"é\n"), many];
    let value = value_of(&items);
    assert_eq!(format!("{value:?}"), format!("{items:?}"));
    assert_eq!(format!("{value:#?}"), format!("{items:#?}"));
    assert_eq!(format!("{value:+8.1?}"), format!("{items:+8.1?}"));
    assert_eq!(format!("{value:04x?}"), format!("{items:04x?}"));
}
