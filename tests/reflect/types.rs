//! What a `Type` says about itself.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::marker::PhantomData;
use std::num::{NonZeroI16, NonZeroU8};
use std::ops::{Range, RangeInclusive};
use std::rc::{Rc, Weak};
use std::sync::atomic::AtomicU32;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use gotype::Style;
use gotype::prelude::*;

/// A person.
///
/// Has a name.
#[derive(GoType, Default)]
#[go(tag(table = "users"))]
struct User {
    pub name: String,
    pub age: u8,
}

#[derive(GoType)]
struct Unit;

#[derive(GoType)]
#[repr(align(64))]
struct Aligned(pub u8);

#[derive(GoType)]
#[go(transparent)]
struct Names(pub Vec<String>);

#[derive(GoType)]
#[go(transparent)]
struct Team(pub Names);

#[derive(GoType)]
struct Ping(pub Option<Box<Pong>>);

#[derive(GoType)]
struct Pong(pub Vec<Ping>);

#[test]
fn a_declared_type_has_its_name_layout_tag_and_doc() {
    let ty = Type::of::<User>();
    assert_eq!(
        (ty.name(), ty.pkg_path(), ty.kind()),
        ("User", module_path!(), Kind::Struct)
    );
    assert_eq!(
        (ty.size(), ty.align(), ty.field_align()),
        (size_of::<User>(), align_of::<User>(), align_of::<User>())
    );
    assert_eq!(
        (ty.tag().as_str(), ty.doc()),
        (r#"table:"users""#, "A person.\n\nHas a name.")
    );
    assert_eq!(
        (ty.to_string(), format!("{ty:#}")),
        ("User".into(), "reflect::types::User".into())
    );
    assert_eq!(format!("[{ty:>6}]"), "[  User]");
    assert_eq!(
        (Type::of::<Aligned>().size(), Type::of::<Aligned>().align()),
        (64, 64)
    );
    assert_eq!(
        (Type::of::<[u32]>().size(), Type::of::<[u32]>().align()),
        (0, 4)
    );
}

#[test]
fn structs_have_a_style() {
    let styles = [
        Type::of::<User>(),
        Type::of::<Aligned>(),
        Type::of::<Unit>(),
        Type::of::<u8>(),
    ]
    .map(Type::style);
    assert_eq!(
        styles,
        [
            Some(Style::Named),
            Some(Style::Tuple),
            Some(Style::Unit),
            None
        ]
    );
}

#[test]
fn built_in_types_have_a_kind_and_print_as_rust_spells_them() {
    macro_rules! check {
        ($($kind:ident: $($ty:ty),*;)*) => {$($(
            let ty = Type::of::<$ty>();
            assert_eq!((ty.kind(), ty.to_string().as_str()), (Kind::$kind, stringify!($ty)));
        )*)*};
    }
    check! {
        Bool: bool; Char: char; Float32: f32; Float64: f64;
        Int: isize; Int8: i8; Int16: i16; Int32: i32; Int64: i64; Int128: i128;
        Uint: usize; Uint8: u8; Uint16: u16; Uint32: u32; Uint64: u64; Uint128: u128;
        String: String, str, &'static str, Cow<'static, str>;
        Array: [u8; 3], [[bool; 0]; 2];
        Slice: Vec<u8>, [u8], &'static [u8], VecDeque<String>;
        Map: HashMap<String, u8>, BTreeMap<u8, Vec<User>>;
        Set: HashSet<u8>, BTreeSet<char>;
        Tuple: (), (u8,), (u8, String);
        Struct: Range<u8>, RangeInclusive<u8>, PhantomData<u8>;
        Enum: Result<u8, String>;
        Option: Option<User>;
        Pointer: Box<u8>, Rc<str>, Arc<[u8]>, Weak<u8>, &'static u8;
        Cell: Cell<u8>, RefCell<u8>, Mutex<u8>, RwLock<u8>, AtomicU32;
        Func: fn(u8) -> bool, fn(), fn(&str, &'static str), Box<dyn Fn(&mut u8)>;
        Chan: Sender<u8>;
    }
}

#[test]
fn only_named_types_have_a_name() {
    let named = [
        Type::of::<i64>(),
        Type::of::<String>(),
        Type::of::<Duration>(),
        Type::of::<Names>(),
    ];
    assert_eq!(
        named.map(Type::name),
        ["i64", "String", "Duration", "Names"]
    );
    let unnamed = [
        Type::of::<Vec<u8>>(),
        Type::of::<(u8, u8)>(),
        Type::of::<Box<User>>(),
        Type::of::<u8>().pointer_to(),
    ];
    assert_eq!(unnamed.map(|ty| (ty.name(), ty.pkg_path())), [("", ""); 4]);
    assert_eq!(
        (
            Type::of::<i64>().pkg_path(),
            Type::of::<Duration>().pkg_path()
        ),
        ("", "std::time")
    );
}

#[test]
fn a_type_is_equal_only_to_itself() {
    type Alias = User;
    let user = Type::of::<User>();
    assert_eq!(
        (Type::of::<Alias>(), type_of(&User::default())),
        (user, user)
    );
    assert_eq!(type_of(&mut User::default()), user.pointer_to());
    let distinct = [
        user,
        user.pointer_to(),
        user.pointer_to().pointer_to(),
        Type::of::<Box<User>>(),
        Type::of::<Names>(),
        Type::of::<Names>().pointer_to(),
        Type::of::<Vec<String>>(),
    ];
    for (i, a) in distinct.iter().enumerate() {
        for (j, b) in distinct.iter().enumerate() {
            assert_eq!(a == b, i == j, "{a} and {b}");
        }
    }
    assert_eq!(
        distinct
            .iter()
            .chain(&distinct)
            .collect::<HashSet<_>>()
            .len(),
        distinct.len()
    );
}

#[test]
fn composites_name_their_parts() {
    let (byte, text) = (Type::of::<u8>(), Type::of::<String>());
    let of_bytes = [
        Type::of::<[u8; 2]>(),
        Type::of::<Vec<u8>>(),
        Type::of::<HashMap<String, u8>>(),
        Type::of::<BTreeSet<u8>>(),
        Type::of::<Option<u8>>(),
        Type::of::<Weak<u8>>(),
        Type::of::<Mutex<u8>>(),
        Type::of::<Receiver<u8>>(),
        byte.pointer_to(),
    ];
    assert_eq!(of_bytes.map(Type::elem), [Some(byte); 9]);
    assert_eq!(Type::of::<HashMap<String, u8>>().key(), Some(text));
    assert_eq!(
        (Type::of::<[u8; 2]>().len(), Type::of::<Vec<u8>>().len()),
        (Some(2), None)
    );
    assert_eq!(
        (
            byte.pointer_to().to_string().as_str(),
            byte.pointer_to().size()
        ),
        ("&mut u8", size_of::<usize>())
    );
    assert_eq!(
        [Type::of::<str>().owned(), Type::of::<[u8]>().owned()],
        [text, Type::of::<Vec<u8>>()]
    );
}

#[test]
fn numbers_have_bits() {
    let numbers = [
        Type::of::<i8>(),
        Type::of::<u128>(),
        Type::of::<f32>(),
        Type::of::<NonZeroI16>(),
    ];
    assert_eq!(
        numbers.map(Type::bits),
        [Some(8), Some(128), Some(32), Some(16)]
    );
    assert_eq!(
        [Type::of::<bool>(), Type::of::<char>(), Type::of::<String>()].map(Type::bits),
        [None; 3]
    );
    assert_eq!(Type::of::<NonZeroU8>().kind(), Kind::Uint8);
}

#[test]
fn a_question_that_does_not_apply_has_an_empty_answer() {
    for ty in [Type::of::<bool>(), Type::of::<String>(), Any::nil().ty()] {
        assert_eq!([ty.elem(), ty.key(), ty.input(0), ty.output(0)], [None; 4]);
        assert_eq!(
            [ty.num_field(), ty.num_method(), ty.num_in(), ty.num_out()],
            [0; 4]
        );
        assert_eq!(
            [
                ty.fields().len(),
                ty.visible_fields().len(),
                ty.variants().len(),
                ty.type_args().len()
            ],
            [0; 4]
        );
        assert_eq!(
            [ty.field(0), ty.field_by_name("a"), ty.field_by_index(&[0])],
            [None; 3]
        );
        assert_eq!(
            (ty.len(), ty.chan_dir(), ty.is_variadic(), ty.doc()),
            (None, None, false, "")
        );
        assert!(ty.method(0).is_none() && ty.func_by_name("new").is_none());
    }
}

#[test]
fn a_transparent_type_has_its_own_name_and_the_kind_of_its_field() {
    for (ty, name) in [(Type::of::<Names>(), "Names"), (Type::of::<Team>(), "Team")] {
        assert_eq!(
            (ty.name(), ty.kind(), ty.elem()),
            (name, Kind::Slice, Some(Type::of::<String>()))
        );
        assert_eq!(
            (ty.underlying(), ty.num_field()),
            (Type::of::<Vec<String>>(), 0)
        );
    }
}

#[test]
fn types_may_be_mutually_recursive() {
    let pong = Type::of::<Ping>()
        .field(0)
        .unwrap()
        .ty()
        .elem()
        .unwrap()
        .elem()
        .unwrap();
    assert_eq!(pong.field(0).unwrap().ty().elem(), Some(Type::of::<Ping>()));
    assert_eq!(
        Type::of::<Ping>().field(0).unwrap().ty().to_string(),
        "Option<Box<Pong>>"
    );
}

/// The value has this kind, and is cloned, written and read back as by its own traits.
#[cfg(feature = "full")]
#[track_caller]
fn check_standard<T: GoType + PartialEq + std::fmt::Debug + serde::Serialize>(
    value: T,
    kind: Kind,
    name: &str,
) {
    let (ty, encoded) = (
        Type::of::<T>(),
        gotype::serde::Encode::new(value_of(&value), "json"),
    );
    assert_eq!((ty.kind(), ty.to_string().as_str()), (kind, name));
    assert_eq!(
        value_of(&value).to_any().unwrap().assert::<T>().unwrap(),
        value
    );
    let (json, bytes) = (
        serde_json::to_value(&value).unwrap(),
        postcard::to_stdvec(&value).unwrap(),
    );
    assert_eq!(
        (
            &serde_json::to_value(&encoded).unwrap(),
            &postcard::to_stdvec(&encoded).unwrap()
        ),
        (&json, &bytes)
    );
    let from_bytes =
        gotype::serde::decode(ty, "json", &mut postcard::Deserializer::from_bytes(&bytes)).unwrap();
    for decoded in [gotype::serde::decode(ty, "json", json).unwrap(), from_bytes] {
        assert_eq!(decoded.assert::<T>().unwrap(), value);
    }
}

#[test]
#[cfg(feature = "full")]
fn standard_types_look_as_serde_makes_them() {
    use std::ops::Bound;
    use std::{cmp::Reverse, num::Saturating, num::Wrapping};

    check_standard(Wrapping(7u8), Kind::Uint8, "Wrapping<u8>");
    check_standard(Saturating(-7i64), Kind::Int64, "Saturating<i64>");
    check_standard(
        Reverse((1u8, String::from("a"))),
        Kind::Tuple,
        "Reverse<(u8, String)>",
    );
    check_standard(
        Reverse(std::net::Ipv4Addr::LOCALHOST),
        Kind::Opaque,
        "Reverse<Ipv4Addr>",
    );
    for bound in [
        Bound::Unbounded,
        Bound::Included(String::from("a")),
        Bound::Excluded("b".into()),
    ] {
        check_standard(bound, Kind::Enum, "Bound<String>");
    }
    check_standard(
        std::collections::LinkedList::from([1u16, 2, 3]),
        Kind::Slice,
        "LinkedList<u16>",
    );
    check_standard(c"text".to_owned(), Kind::Opaque, "CString");
    for ty in [Type::of::<Bound<u8>>(), Type::of::<Wrapping<u8>>()] {
        assert_eq!(ty.type_args().collect::<Vec<_>>(), [Type::of::<u8>()]);
    }
}
