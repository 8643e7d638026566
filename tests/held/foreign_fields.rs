//! A field's type need not be a `GoType`. Only its foreign leaves are opaque.

#![allow(
    dead_code,
    clippy::type_complexity,
    reason = "the types are the subject"
)]

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{self, Debug};
use std::hash::BuildHasher;
use std::ops::{Bound, Range, RangeInclusive};
use std::pin::Pin;
use std::rc::{self, Rc};
use std::str::FromStr;
use std::sync::{Arc, Mutex, RwLock, mpsc};

use gotype::Result;
use gotype::prelude::*;

use crate::foreign::{Socket, Url, Wrapper, field_type, outline, url};

/// Derives a struct with a public field of each type, and checks each field's outline.
macro_rules! outlines {
    ($($ty:ty => $outline:literal,)*) => {{
        #[derive(GoType)]
        #[go(no_register)]
        struct Subject($(pub $ty),*);

        let found = Type::of::<Subject>().fields().map(|field| outline(field.ty()));
        for (found, (ty, wanted)) in found.zip([$((stringify!($ty), $outline)),*]) {
            assert_eq!(found, wanted, "in `{ty}`");
        }
    }};
}

#[test]
fn every_container_is_opened() {
    outlines! {
        Url => "Opaque+",
        Option<Url> => "Option<Opaque+>",
        Result<Url, Socket> => "Enum<Opaque+, Opaque>",
        Bound<Url> => "Enum<Opaque+, Opaque+>",
        Range<Url> => "Struct<Opaque+, Opaque+>",
        RangeInclusive<Url> => "Struct<Opaque+, Opaque+>",
        std::cmp::Reverse<Vec<Url>> => "Slice<Opaque+>",
        (u8, Url, String, Url, Url) => "Tuple<Uint8, Opaque+, String, Opaque+, Opaque+>",
        [Url; 2] => "Array<Opaque+>",
        Vec<Url> => "Slice<Opaque+>",
        VecDeque<Url> => "Slice<Opaque+>",
        LinkedList<Url> => "Slice<Opaque+>",
        &'static [Url] => "Slice<Opaque+>",
        HashMap<Url, Vec<Url>> => "Map<Opaque+, Slice<Opaque+>>",
        BTreeMap<String, Url> => "Map<String, Opaque+>",
        HashSet<Url> => "Set<Opaque+>",
        BTreeSet<Url> => "Set<Opaque+>",
        &'static Url => "Pointer<Opaque+>",
        Box<Url> => "Pointer<Opaque+>",
        Pin<Box<Url>> => "Pointer<Opaque+>",
        Rc<[Url]> => "Pointer<Slice<Opaque+>>",
        rc::Weak<Url> => "Pointer<Opaque+>",
        Cow<'static, Url> => "Pointer<Opaque+>",
        Cow<'static, [Url]> => "Pointer<Slice<Opaque+>>",
        Cell<Url> => "Cell<Opaque+>",
        RefCell<Url> => "Cell<Opaque+>",
        Arc<RwLock<Url>> => "Pointer<Cell<Opaque+>>",
        mpsc::Sender<Url> => "Chan<Opaque+>",
        Option<Box<(Self, Url)>> => "Option<Pointer<Tuple<Struct, Opaque+>>>",
    }
}

#[test]
fn what_cannot_be_opened_is_a_leaf() {
    struct NoDefault;
    impl BuildHasher for NoDefault {
        type Hasher = std::hash::DefaultHasher;

        fn build_hasher(&self) -> Self::Hasher {
            Self::Hasher::new()
        }
    }

    outlines! {
        *const u8 => "Opaque",
        Wrapper<u8> => "Opaque",
        Option<Box<dyn Iterator<Item = u8>>> => "Option<Opaque>",
        Vec<Arc<Mutex<dyn Debug + Send>>> => "Slice<Opaque>",
        &'static dyn Debug => "Opaque",
        Box<std::ffi::CStr> => "Opaque",
        fn(Url) -> u8 => "Opaque",
        for<'a> fn(&'a str) -> &'a str => "Opaque",
        Box<dyn Fn(fmt::Arguments<'_>)> => "Opaque",
        Box<dyn Fn(Cow<'_, str>) -> u8> => "Opaque",
        HashMap<u8, u8, NoDefault> => "Opaque",
        (Box<dyn Fn(u8)>, Rc<str>, Url) => "Tuple<Func, Pointer<String>, Opaque+>",
    }
}

#[test]
fn an_alias_is_seen_through_to_a_limit() {
    type Routes = HashMap<Url, Vec<Url>>;
    type Shared = Arc<Mutex<BTreeMap<String, Vec<Url>>>>;
    type Three<T> = Vec<Vec<Vec<T>>>;
    type Six = Three<Three<Url>>;
    type Ten = Vec<Three<Six>>;

    outlines! {
        Routes => "Map<Opaque+, Slice<Opaque+>>",
        Shared => "Pointer<Cell<Map<String, Slice<Opaque+>>>>",
        Six => "Slice<Slice<Slice<Slice<Slice<Slice<Opaque+>>>>>>",
        // Past the limit the rest is opaque, with no traits, until the type is written out.
        Ten => "Slice<Slice<Slice<Slice<Slice<Slice<Slice<Slice<Slice<Opaque>>>>>>>>>",
        Vec<Vec<Vec<Six>>> => "Slice<Slice<Slice<Slice<Slice<Slice<Slice<Slice<Slice<Opaque+>>>>>>>>>",
    }
}

#[test]
fn a_familiar_name_may_be_another_type() {
    struct String;
    type Result<T> = std::result::Result<T, Url>;

    outlines! {
        String => "Opaque",
        Result<u8> => "Enum<Uint8, Opaque+>",
    }
}

#[derive(GoType, Default)]
struct Site {
    pub home: Option<Url>,
    pub links: HashMap<String, Vec<Url>>,
    pub visits: HashMap<Url, u32>,
    pub size: Cell<Wrapper<u8>>,
    pub socket: Option<Socket>,
    secret: Url,
    mirrors: Vec<Url>,
}

#[test]
fn the_containers_work_around_the_leaf() -> Result<()> {
    let mut site = Site::default();
    assert!(value_of(&site).path("home")?.is_nil());
    value_of(&mut site).path("home")?.set_parsed("a:b")?;
    let mut links = value_of(&mut site).path_or_insert("links.out")?;
    links.append(Any::opaque(url("c:d")))?;
    links.append_zero()?.set_parsed("e:f")?;
    let copy = links.to_any()?;
    links.set(Any::opaque(vec![url("g:h")]))?;
    value_of(&mut site)
        .path_or_insert(r#"visits["a:b"]"#)?
        .set_uint(2)?;

    assert_eq!(site.home, Some(url("a:b")));
    assert_eq!(site.links["out"], [url("g:h")]);
    assert_eq!(site.visits[&url("a:b")], 2);
    assert_eq!(copy.value().to_string(), "[c:d, e:f]");
    let size = value_of(&site).path("size")?;
    assert_eq!(size.borrow()?.value().to_string(), "Wrapper(0)");
    Ok(())
}

#[test]
fn an_unexported_field_publishes_no_trait() -> Result<()> {
    let mut site = Site::default();
    site.mirrors.push(url("hidden:"));
    let mirror = field_type::<Site>("mirrors").elem().unwrap();
    for ty in [field_type::<Site>("secret"), mirror] {
        refused!(ty.zero(), Unsupported);
        refused!(
            ty.parse("a:b"),
            Unsupported,
            "cannot parse \"a:b\" as `Url`: no `FromStr` is known for it; derive `GoType` for it, \
             so that all its traits are known"
        );
    }
    assert_eq!(value_of(&site).path("mirrors")?.to_string(), "[<Url>]");
    assert!(
        value_of(&site)
            .path("mirrors[0]")?
            .downcast_ref::<Url>()
            .is_none()
    );
    Ok(())
}

#[test]
fn an_error_at_the_leaf_says_to_derive() -> Result<()> {
    let mut site = Site {
        socket: Some(Socket),
        ..Site::default()
    };
    let errors = [
        value_of(&site).path("socket.port").unwrap_err(),
        value_of(&mut site)
            .path("socket")?
            .elem()?
            .set_uint(1)
            .unwrap_err(),
        value_of(&site).path("socket")?.to_any().unwrap_err(),
        field_type::<Site>("socket")
            .elem()
            .unwrap()
            .zero()
            .unwrap_err(),
        value_of(&site)
            .path("socket")?
            .elem()?
            .call_method("close", args![])
            .unwrap_err(),
    ];
    for error in errors {
        assert!(
            error.to_string().contains("derive `GoType` for it"),
            "{error}"
        );
    }
    Ok(())
}

#[test]
fn each_trait_is_found_apart_from_the_others() -> Result<()> {
    #[derive(Clone)]
    struct Cloned;
    #[derive(Default, Debug)]
    struct Zeroed;
    #[derive(PartialEq)]
    struct Compared;
    struct Parsed;
    impl FromStr for Parsed {
        type Err = ();

        fn from_str(_: &str) -> Result<Self, ()> {
            Ok(Self)
        }
    }
    #[derive(GoType)]
    struct Each(pub Cloned, pub Zeroed, pub Compared, pub Parsed, pub Url);

    let each = Each(Cloned, Zeroed, Compared, Parsed, url("a:b"));
    let found: Vec<_> = value_of(&each)
        .fields()?
        .map(|(_, value)| {
            let ty = value.ty();
            [
                value.to_any().is_ok(),
                ty.zero().is_ok(),
                ty.comparable(),
                ty.parse("a:b").is_ok(),
            ]
        })
        .collect();
    let only = |position| std::array::from_fn(|index| index == position);
    assert_eq!(found, [only(0), only(1), only(2), only(3), [true; 4]]);
    assert_eq!(
        value_of(&each).to_string(),
        "Each(<Cloned>, Zeroed, <Compared>, <Parsed>, a:b)"
    );
    refused!(
        value_of(&each).field(4)?.ty().parse("b"),
        Parse,
        r#"cannot parse "b" as `Url`: no scheme"#
    );
    Ok(())
}

#[test]
fn a_leaf_that_cannot_be_compared_is_left_to_its_owner() {
    #[derive(GoType)]
    struct Link {
        pub port: u16,
        pub socket: Socket,
    }
    impl PartialEq for Link {
        fn eq(&self, other: &Self) -> bool {
            self.port == other.port
        }
    }

    let link = |port| Link {
        port,
        socket: Socket,
    };
    assert!(deep_equal(value_of(&link(1)), value_of(&link(1))));
    assert!(!deep_equal(value_of(&link(1)), value_of(&link(2))));
}

#[test]
fn a_variant_holds_a_foreign_type() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    enum Event {
        Opened(Url),
        Moved { through: Vec<Url> },
    }

    let opened = Type::of::<Event>().variant(0).unwrap();
    let event = opened.build(|field| field.ty().parse("a:b"))?;
    assert_eq!(event.assert::<Event>()?, Event::Opened(url("a:b")));
    assert_eq!(
        outline(Type::of::<Event>()),
        "Enum<Opaque+, Slice<Opaque+>>"
    );
    Ok(())
}

#[test]
fn a_leaf_that_names_a_parameter_has_the_traits_that_its_bounds_prove() -> Result<()> {
    #[derive(GoType)]
    struct Bounded<T: Clone + Debug> {
        pub pairs: Vec<(T, Url)>,
        pub found: Option<Wrapper<T>>,
        #[go(opaque)]
        pub marked: Wrapper<T>,
        pub next: Option<Box<(Bounded<T>, Url)>>,
    }

    let bounded = Bounded {
        pairs: vec![(1u8, url("a:b"))],
        found: Some(Wrapper(2)),
        marked: Wrapper(3),
        next: None,
    };
    assert_eq!(
        value_of(&bounded).to_string(),
        "Bounded { pairs: [(1, a:b)], found: Some(Wrapper(2)), marked: Wrapper(3), next: None }"
    );
    let marked = value_of(&bounded).path("marked")?;
    assert_eq!(marked.to_any()?.downcast().ok(), Some(Wrapper(3u8)));
    // `Wrapper<u8>` has `Default`, so the message must not deny it.
    let error = marked.ty().zero().unwrap_err().to_string();
    assert!(error.contains("no `Default` is known for it"), "{error}");
    Ok(())
}

#[test]
#[cfg(feature = "full")]
fn one_type_is_encoded_by_what_each_field_knows() {
    use gotype::serde::{Encode, decode};
    use serde_json::json;

    #[derive(GoType)]
    struct Mirrors {
        pub open: Vec<Url>,
    }

    let hidden = field_type::<Site>("mirrors");
    assert_eq!(hidden, field_type::<Mirrors>("open"));
    assert!(decode(hidden, "json", json!(["a:b"])).is_err());
    let mirrors = decode(Type::of::<Mirrors>(), "json", json!({"open": ["a:b"]})).unwrap();
    let written = serde_json::to_value(Encode::new(mirrors.value(), "json")).unwrap();
    assert_eq!(written, json!({"open": ["a:b"]}));
    assert!(decode(hidden, "json", json!(["a:b"])).is_err());
}

#[test]
fn a_key_publishes_the_construction_of_what_is_not_exhaustive() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    #[go(buildable)]
    #[non_exhaustive]
    struct Options {
        pub depth: u8,
    }
    #[derive(GoType)]
    enum Mode {
        #[go(buildable)]
        #[non_exhaustive]
        Open { depth: u8 },
        #[non_exhaustive]
        Closed { depth: u8 },
    }

    let options = Type::of::<Options>().build(|_| Ok(Any::new(3u8)))?;
    assert_eq!(options.assert::<Options>()?, Options { depth: 3 });
    let build = |index| {
        Type::of::<Mode>()
            .variant(index)
            .unwrap()
            .build(|_| Ok(Any::new(3u8)))
    };
    assert!(matches!(build(0)?.assert()?, Mode::Open { depth: 3 }));
    refused!(
        build(1),
        Unsupported,
        "`Mode::Closed` cannot be built field by field: it is `#[non_exhaustive]`; remove that \
         attribute"
    );
    Ok(())
}
