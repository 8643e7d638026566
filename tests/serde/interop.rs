//! Untagged types look as serde's derive makes them, in both directions.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt::Debug;
use std::marker::PhantomData;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, RwLock};
use std::time::{Duration, SystemTime};

use gotype::serde::{Encode, decode};
use gotype::{GoType, Type, value_of};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{from_json, from_postcard, merge, to_json, to_postcard};

#[track_caller]
fn agrees<T: GoType + Serialize + DeserializeOwned + Debug>(value: T) {
    let (json, bytes) = (
        serde_json::to_string(&value).unwrap(),
        postcard::to_stdvec(&value).unwrap(),
    );
    assert_eq!(to_json(&value), json);
    assert_eq!(to_postcard(&value), bytes);
    let theirs = format!("{:?}", serde_json::from_str::<T>(&json).unwrap());
    assert_eq!(format!("{:?}", from_json::<T>(&json).unwrap()), theirs);
    assert_eq!(
        format!("{:?}", from_postcard::<T>(&bytes)),
        format!("{value:?}")
    );
}

#[derive(GoType, Serialize, Deserialize, Debug, Clone, PartialEq)]
enum Shape {
    Empty,
    Circle(u32),
    Line(i8, String),
    Rect { w: u16, h: Option<u16> },
    Group(Vec<Shape>),
    Named(BTreeMap<String, Shape>),
    Boxed(Box<Shape>),
    Bare(),
    Blank {},
}

#[derive(GoType, Serialize, Deserialize, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Low,
    High,
}

#[derive(GoType, Serialize, Deserialize, Debug)]
struct Unit;

#[derive(GoType, Serialize, Deserialize, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Id(pub u64);

#[derive(GoType, Serialize, Deserialize, Debug)]
struct Pair<T>(pub T, pub String);

#[derive(GoType, Serialize, Deserialize, Debug)]
#[go(transparent)]
#[serde(transparent)]
struct Wrap<T>(pub T);

#[test]
fn scalars() {
    agrees((
        true,
        'é',
        i8::MIN,
        i16::MIN,
        i32::MIN,
        i64::MIN,
        i128::MIN,
        -1isize,
    ));
    agrees((u8::MAX, u16::MAX, u32::MAX, u64::MAX, u128::MAX, 1usize));
    agrees((0.1f32, f32::MAX, 0.1f64, -1e300, String::from("a \"b\"\n")));
    agrees((
        NonZero::<u8>::MAX,
        NonZero::<i64>::MIN,
        NonZero::<u128>::MAX,
    ));
}

#[test]
fn structs_of_every_style() {
    agrees(());
    agrees((1u8,));
    agrees(Unit);
    agrees(Id(7));
    agrees(Pair(Level::High, "x".into()));
    agrees((PhantomData::<u8>, 1..5u8, 1..=5i32, 2u8.., ..3u8));
}

#[test]
fn transparent_types() {
    agrees((
        Wrap(5u8),
        Wrap(String::from("x")),
        Wrap(vec![1u8]),
        Wrap(Some(1u8)),
        Wrap(Id(1)),
        Wrap(Box::new(1u8)),
    ));
    agrees((
        Wrap(NonZero::<u8>::MAX),
        Wrap(Level::High),
        Wrap(IpAddr::from([1, 2, 3, 4])),
        Wrap([Level::Low]),
    ));
    agrees((
        Wrap(Some(Level::Low)),
        Wrap(Rc::new(1u8)),
        Wrap(Pair(Level::Low, "x".into())),
    ));
}

#[test]
fn containers() {
    agrees((
        vec![1u8, 2],
        [1u8, 2, 3],
        [0u8; 0],
        VecDeque::from([1i64, 2]),
        BTreeSet::from([3u8, 4]),
    ));
    agrees((
        vec![Level::Low],
        [Level::High, Level::Low],
        BTreeSet::from([Level::Low]),
        [Id(1), Id(2)],
    ));
    agrees((
        Some(1u8),
        None::<u8>,
        Some(Level::High),
        Some(Some(2u8)),
        Ok::<u8, String>(1),
        Err::<u8, i8>(-1),
    ));
}

#[test]
fn map_keys() {
    agrees((
        HashMap::from([("a".to_owned(), 1u8)]),
        BTreeMap::from([(-1i32, true), (10, false)]),
    ));
    agrees((
        BTreeMap::from([(Level::Low, Level::High)]),
        BTreeMap::from([(Id(1), 'x')]),
        BTreeMap::from([(true, ())]),
    ));
    agrees((
        BTreeMap::from([(IpAddr::from([1, 2, 3, 4]), 1u8)]),
        BTreeMap::from([(Rc::<str>::from("k"), 1u8)]),
    ));
    agrees((
        BTreeMap::from([('k', 1u8)]),
        BTreeMap::from([(NonZero::<u8>::MAX, 1u8)]),
    ));
}

#[test]
fn pointers_and_cells() {
    agrees((
        Box::new(1u8),
        Rc::new(Level::Low),
        Arc::new(Id(1)),
        Box::new(Level::High),
    ));
    agrees((
        Box::<str>::from("a"),
        Arc::<str>::from("b"),
        Rc::<[u8]>::from([1]),
        Box::<[Level]>::from([Level::Low]),
    ));
    agrees((
        Cow::<str>::Borrowed("c"),
        Cow::<[u8]>::Borrowed(&[1]),
        Box::<Path>::from(Path::new("/a")),
    ));
    agrees((
        Cell::new(1u8),
        RefCell::new(Level::Low),
        Mutex::new(vec![1u8]),
        RwLock::new(2u8),
        AtomicU32::new(3),
    ));
    agrees(std::rc::Weak::<u8>::new());
}

#[test]
fn a_live_weak_is_written_but_comes_back_dangling() {
    let strong = Rc::new(5u8);
    assert_eq!(to_json(&Rc::downgrade(&strong)), "5");
    assert_eq!(
        to_postcard(&Rc::downgrade(&strong)),
        postcard::to_stdvec(&Rc::downgrade(&strong)).unwrap()
    );
    assert!(
        from_json::<std::rc::Weak<u8>>("5")
            .unwrap()
            .upgrade()
            .is_none()
    );
}

#[test]
fn std_and_optional_types() {
    agrees((
        Duration::from_millis(1500),
        SystemTime::UNIX_EPOCH + Duration::from_secs(9),
        PathBuf::from("a/b"),
    ));
    agrees((
        IpAddr::from([10, 0, 0, 1]),
        SocketAddr::from(([10, 0, 0, 1], 80)),
    ));
    agrees((
        bytes::Bytes::from_static(b"ab"),
        uuid::Uuid::from_u128(7),
        num_complex::Complex::new(1.0f64, -2.0),
    ));
    agrees((
        chrono::NaiveDate::from_ymd_opt(2020, 2, 29).unwrap(),
        jiff::Timestamp::UNIX_EPOCH,
    ));
}

#[test]
fn ordered_maps_keep_their_order() {
    let map: indexmap::IndexMap<String, smallvec::SmallVec<[u8; 2]>> =
        from_json(r#"{"b":[1],"a":[1,2,3]}"#).unwrap();
    assert_eq!(to_json(&map), r#"{"b":[1],"a":[1,2,3]}"#);
}

#[test]
fn toml_documents() {
    #[derive(GoType, Serialize, Deserialize, Debug, PartialEq)]
    #[go(export)]
    struct Document {
        title: String,
        absent: Option<u8>,
        ratio: f32,
        address: IpAddr,
        level: Level,
        shapes: Vec<Shape>,
        ports: BTreeMap<String, (u16, bool)>,
        timeout: Duration,
    }
    let document = Document {
        title: "t".into(),
        absent: None,
        ratio: 0.5,
        address: [10, 0, 0, 1].into(),
        level: Level::High,
        shapes: vec![
            Shape::Circle(1),
            Shape::Rect { w: 1, h: None },
            Shape::Line(1, "l".into()),
            Shape::Empty,
        ],
        ports: [("http".into(), (80, true))].into(),
        timeout: Duration::from_secs(2),
    };
    let text = toml::to_string(&Encode::new(value_of(&document), "toml")).unwrap();
    assert_eq!(text, toml::to_string(&document).unwrap());
    let read = decode(
        Type::of::<Document>(),
        "toml",
        toml::Deserializer::parse(&text).unwrap(),
    )
    .unwrap();
    assert_eq!(read.assert::<Document>().unwrap(), document);
}

fn shapes() -> impl Strategy<Value = Shape> {
    let leaves = prop_oneof![
        Just(Shape::Empty),
        Just(Shape::Bare()),
        Just(Shape::Blank {}),
        any::<u32>().prop_map(Shape::Circle),
        (any::<i8>(), ".{0,4}").prop_map(|(n, text)| Shape::Line(n, text)),
        (any::<u16>(), any::<Option<u16>>()).prop_map(|(w, h)| Shape::Rect { w, h }),
    ];
    leaves.prop_recursive(4, 24, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Shape::Group),
            prop::collection::btree_map("[ab]", inner.clone(), 0..3).prop_map(Shape::Named),
            inner.prop_map(|shape| Shape::Boxed(Box::new(shape))),
        ]
    })
}

/// What merging `new` into `old` should give.
fn merged(old: Shape, new: Shape) -> Shape {
    match (old, new) {
        (Shape::Boxed(old), Shape::Boxed(new)) => Shape::Boxed(Box::new(merged(*old, *new))),
        (Shape::Named(mut map), Shape::Named(new)) => {
            for (key, new) in new {
                let value = map.remove(&key).map_or(new.clone(), |old| merged(old, new));
                map.insert(key, value);
            }
            Shape::Named(map)
        }
        (_, new) => new,
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_enums(shape in shapes()) {
        agrees(shape);
    }

    #[test]
    fn random_merges(old in shapes(), new in shapes()) {
        let mut target = old.clone();
        merge(&mut target, &to_json(&new)).unwrap();
        prop_assert_eq!(target, merged(old, new));
    }

    #[test]
    fn damaged_bytes_are_judged_as_the_derive_judges_them(shape in shapes(), at: usize, byte: u8) {
        let mut bytes = to_postcard(&shape);
        let at = at % bytes.len();
        bytes[at] = byte;
        let ours = decode(Type::of::<Shape>(), "json", &mut postcard::Deserializer::from_bytes(&bytes));
        prop_assert_eq!(ours.is_ok(), postcard::from_bytes::<Shape>(&bytes).is_ok());
    }
}
