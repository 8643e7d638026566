//! Maps and sets.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

type OtherHasher = BuildHasherDefault<DefaultHasher>;

#[derive(GoType, Debug, PartialEq, Eq, Hash)]
struct Uncloneable(pub u8);

#[derive(GoType)]
struct Limits {
    pub open: BTreeMap<String, i64>,
    closed: HashMap<String, i64>,
}

/// Runs every operation of a map from `String` to `i64` on an empty `T`.
pub fn check_map<T: GoType + Default>() -> Result<()> {
    let mut map = T::default();
    let mut v = value_of(&mut map).elem()?;
    assert_eq!(
        (v.kind(), v.ty().key(), v.ty().elem()),
        (
            Kind::Map,
            Some(Type::of::<String>()),
            Some(Type::of::<i64>())
        )
    );
    assert!(v.is_zero());
    v.set_map_index("a", 0i64)?;
    v.set_map_index(String::from("a"), &1i64)?;
    v.reborrow().entry("b")?.set_int(2)?;
    v.reborrow().map_index(&String::from("b"))?.set_int(3)?;
    assert_eq!(
        (
            v.reborrow().entry("a")?.int()?,
            v.len()?,
            v.contains("b")?,
            v.contains("c")?
        ),
        (1, 2, true, false)
    );
    let mut seen = BTreeMap::new();
    for (key, mut value) in v.reborrow().entries()? {
        assert!(!key.can_addr());
        value.set_int(value.int()? * 10)?;
        seen.insert(key.into_str()?, value.int()?);
    }
    assert_eq!(seen, BTreeMap::from([("a", 10), ("b", 30)]));
    refused!(v.view().map_index("c"), NotFound);
    refused!(v.view().map_index(1u8), TypeMismatch);
    refused!(v.view().map_index("a")?.set_int(0), Unaddressable);
    refused!(v.view().entry("c"), Unaddressable);
    refused!(v.view().remove("a"), Unaddressable);
    refused!(v.set_map_index("c", "text"), TypeMismatch);
    assert_eq!(v.remove("a")?.unwrap().assert::<i64>()?, 10);
    assert!(v.remove("a")?.is_none());
    assert_eq!(v.to_string(), r#"{"b": 30}"#);

    let mut twin = T::default();
    value_of(&mut twin).path_or_insert("b")?.set_int(30)?;
    assert!(deep_equal(v.view(), value_of(&twin)));
    v.clear()?;
    assert!(v.is_empty()? && !deep_equal(v.view(), value_of(&twin)));
    Ok(())
}

/// Runs every operation of a set of `String` on an empty `T`.
pub fn check_set<T: GoType + Default>() -> Result<()> {
    let mut set = T::default();
    let mut v = value_of(&mut set).elem()?;
    ["a", "b", "a"]
        .into_iter()
        .try_for_each(|member| v.append(member))?;
    assert_eq!(
        (v.kind(), v.len()?, v.contains("a")?, v.contains("c")?),
        (Kind::Set, 2, true, false)
    );
    assert_eq!(
        v.reborrow()
            .iter()?
            .filter(|member| !member.can_addr())
            .count(),
        2
    );
    assert!(deep_equal(
        v.view(),
        Type::of::<T>().collect(["b", "a"])?.value()
    ));
    assert!(!deep_equal(
        v.view(),
        Type::of::<T>().collect(["b", "c"])?.value()
    ));
    refused!(v.reborrow().map_index("a")?.set_string("z"), Unaddressable);
    refused!(v.append(1u8), TypeMismatch);
    refused!(v.set_map_index("a", true), WrongKind);
    assert_eq!(v.remove("a")?.unwrap().assert::<String>()?, "a");
    assert_eq!(v.to_string(), r#"{"b"}"#);
    v.clear()?;
    assert!(v.is_zero());
    Ok(())
}

#[test]
fn maps_have_every_operation() -> Result<()> {
    check_map::<HashMap<String, i64>>()?;
    check_map::<HashMap<String, i64, OtherHasher>>()?;
    check_map::<BTreeMap<String, i64>>()
}

#[test]
fn sets_have_every_operation() -> Result<()> {
    check_set::<HashSet<String>>()?;
    check_set::<HashSet<String, OtherHasher>>()?;
    check_set::<BTreeSet<String>>()
}

#[test]
fn a_key_is_looked_up_without_a_clone() -> Result<()> {
    let mut map = HashMap::from([(Uncloneable(1), 'a')]);
    assert_eq!(value_of(&map).map_index(&Uncloneable(1))?.char()?, 'a');
    refused!(
        value_of(&mut map)
            .elem()?
            .set_map_index(&Uncloneable(2), 'b'),
        Unsupported,
        "cannot set an entry of this `HashMap<Uncloneable, char>`: the key: `Uncloneable` cannot be cloned; give it \
         `Clone`"
    );
    assert!(
        value_of(&mut map)
            .elem()?
            .remove(&Uncloneable(1))?
            .is_some()
    );
    Ok(())
}

#[test]
fn borrowed_forms_find_their_keys() -> Result<()> {
    let local = String::from("k");
    assert!(value_of(&HashSet::from(["k"])).contains(&local)?);
    assert!(value_of(&HashSet::from([Rc::<str>::from("k")])).contains("k")?);
    assert!(value_of(&HashSet::from([std::borrow::Cow::Borrowed("k")])).contains("k")?);
    assert!(value_of(&BTreeSet::from([PathBuf::from("k")])).contains(Path::new("k"))?);
    assert!(value_of(&HashSet::from([vec![1u8]])).contains(&[1u8][..])?);
    Ok(())
}

#[test]
fn an_unexported_map_is_read_but_not_changed() -> Result<()> {
    let mut limits = Limits {
        open: BTreeMap::new(),
        closed: HashMap::from([("rate".into(), 5)]),
    };
    let mut closed = value_of(&mut limits).field_by_name("closed")?;
    let (key, _) = closed.view().entries()?.next().unwrap();
    assert_eq!(closed.view().map_index(key)?.int()?, 5);
    refused!(closed.reborrow().map_index("rate")?.set_int(1), Unexported);
    refused!(closed.set_map_index("burst", 1i64), Unexported);
    refused!(closed.remove("rate"), Unexported);
    refused!(closed.clear(), Unexported);
    Ok(())
}

#[test]
fn a_refusal_names_the_map() -> Result<()> {
    let mut limits = Limits {
        open: BTreeMap::from([("rate".into(), 5)]),
        closed: HashMap::new(),
    };
    let mut open = value_of(&mut limits).field_by_name("open")?;
    refused!(
        open.view().map_index("rat"),
        NotFound,
        r#"`Limits.open` has no key "rat"; did you mean "rate"?"#
    );
    refused!(
        open.view().map_index(true),
        TypeMismatch,
        "cannot look up a key in `Limits.open`: expected `String`, found `bool`; `to_string` gives its text"
    );
    refused!(
        open.set_map_index("rate", true),
        TypeMismatch,
        "cannot set an entry of `Limits.open`: the value: expected `i64`, found `bool`"
    );
    refused!(
        open.view().iter(),
        WrongKind,
        "cannot use `iter` on `Limits.open`: `BTreeMap<String, i64>` is of kind Map, and not an array, a slice or a \
         set; `entries` and `map_index` give what is inside"
    );
    refused!(
        open.view().index(0),
        WrongKind,
        "cannot use `index` on `Limits.open`: `BTreeMap<String, i64>` is of kind Map, and not an array or a slice; \
         `entries` and `map_index` give what is inside"
    );
    refused!(
        open.append(1i64),
        WrongKind,
        "cannot append to `Limits.open`: `BTreeMap<String, i64>` is not a list that can change its length"
    );
    Ok(())
}
