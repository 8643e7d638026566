//! Ordinary Rust types: enums, generics, collections, pointers, functions and conversions.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use gotype::{Any, ErrorKind, GoType, Kind, Result, Type, args, deep_equal, go_methods, value_of};

#[derive(GoType, Clone, Debug, Default, PartialEq)]
pub enum Store {
    #[default]
    Memory,
    Disk {
        path: String,
        megabytes: u32,
    },
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
pub struct Tls {
    pub cert: String,
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub store: Store,
    pub tls: Option<Box<Tls>>,
    pub ports: Vec<u16>,
    pub limits: BTreeMap<String, i64>,
    pub admins: HashSet<String>,
    pub shared: Rc<Tls>,
}

#[go_methods]
impl Config {
    pub fn cert(&self) -> std::io::Result<&str> {
        self.tls
            .as_ref()
            .map(|tls| tls.cert.as_str())
            .ok_or_else(|| std::io::Error::other("no tls"))
    }
}

#[derive(GoType)]
#[go(methods)]
pub struct Tree<T> {
    pub item: T,
    pub children: Vec<Tree<T>>,
}

#[go_methods]
impl<T: GoType + Ord> Tree<T> {
    pub fn leads(&self) -> bool {
        self.children.iter().all(|child| child.item < self.item)
    }
}

#[derive(GoType, Debug, PartialEq)]
#[go(transparent)]
pub struct Celsius(pub f64);

#[test]
fn editing() -> Result<()> {
    let mut config = Config::default();
    let failure = value_of(&config)
        .call_method("cert", args![])?
        .into_result()
        .unwrap_err();
    assert_eq!(failure.to_string(), "no tls");

    let mut v = value_of(&mut config).elem()?;
    assert_eq!(
        v.view().path("tls.cert").unwrap_err().kind(),
        ErrorKind::Nil
    );
    v.reborrow()
        .path_or_insert("tls.cert")?
        .set_string("a.pem")?;
    v.reborrow().path("store")?.set_variant("Disk")?;
    v.reborrow().path("store.megabytes")?.set_uint(64)?;
    v.reborrow().path("ports")?.append(443u16)?;
    v.reborrow().path("limits")?.set_map_index("rate", 5i64)?;
    v.reborrow().path(r#"limits["rate"]"#)?.set_int(6)?;
    v.reborrow().path("admins")?.append("root")?;
    assert!(
        v.reborrow()
            .path("admins")?
            .iter()?
            .all(|member| !member.can_set())
    );
    assert!(
        v.reborrow()
            .path("limits")?
            .entries()?
            .all(|(key, value)| !key.can_set() && value.can_set())
    );
    assert!(!v.reborrow().path("shared.cert")?.can_set());
    assert_eq!(v.view().path("store")?.variant()?.name(), "Disk");

    let expected = Config {
        store: Store::Disk {
            path: String::new(),
            megabytes: 64,
        },
        tls: Some(Box::new(Tls {
            cert: "a.pem".into(),
        })),
        ports: vec![443],
        limits: BTreeMap::from([("rate".into(), 6)]),
        admins: HashSet::from(["root".into()]),
        shared: Rc::default(),
    };
    assert_eq!(config, expected);
    assert!(deep_equal(value_of(&config), value_of(&expected)));
    assert!(!deep_equal(
        value_of(&config),
        Type::of::<Config>().zero()?.value()
    ));
    assert_eq!(
        value_of(&config)
            .call_method("cert", args![])?
            .into_result()
            .unwrap()
            .value()
            .str()?,
        "a.pem"
    );
    Ok(())
}

#[test]
fn generics() -> Result<()> {
    let t = Type::of::<Tree<i32>>();
    assert_eq!(t.field_by_name("children").unwrap().ty().elem(), Some(t));
    assert_ne!(t, Type::of::<Tree<u32>>());
    let tree = Tree {
        item: 2,
        children: vec![Tree {
            item: 1,
            children: vec![],
        }],
    };
    assert_eq!(value_of(&tree).path("children[0].item")?.int()?, 1);
    assert!(
        value_of(&tree)
            .call_method("leads", args![])?
            .assert::<bool>()?
    );
    Ok(())
}

#[test]
fn functions() -> Result<()> {
    let add: fn(i64, i64) -> i64 = |a, b| a + b;
    let f = value_of(&add);
    assert_eq!(
        (f.kind(), f.ty().num_in(), f.ty().input(0)),
        (Kind::Func, 2, Some(Type::of::<i64>()))
    );
    assert_eq!(f.call(args![0i64, 1i64])?.assert::<i64>()?, 1);
    Ok(())
}

#[test]
fn conversions() -> Result<()> {
    assert_eq!(
        value_of(&10.8f64)
            .convert(Type::of::<i64>())?
            .assert::<i64>()?,
        10
    );
    assert_eq!(
        value_of(&9i32)
            .convert(Type::of::<Celsius>())?
            .assert::<Celsius>()?,
        Celsius(9.0)
    );
    assert_eq!(
        value_of("hé")
            .convert(Type::of::<Vec<u8>>())?
            .assert::<Vec<u8>>()?,
        "hé".as_bytes()
    );
    assert!(!Type::of::<f64>().assignable_to(Type::of::<Celsius>()));
    assert!(!Type::of::<i64>().convertible_to(Type::of::<Vec<i64>>()));
    assert_eq!(
        Any::new(vec![1, 3, 5, 7])
            .value()
            .slice(1..3)?
            .index(1)?
            .int()?,
        5
    );
    Ok(())
}
