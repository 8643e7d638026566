//! Paths into a value.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::rc::Rc;

use gotype::prelude::*;
use gotype::{Path, Result, Step};

#[derive(GoType, Clone, Debug, Default, PartialEq)]
struct Config {
    pub servers: Vec<Server>,
    pub tls: Option<Box<Tls>>,
    pub store: Store,
    pub zones: BTreeMap<String, Option<Server>>,
    pub offsets: BTreeMap<i32, char>,
    pub peers: BTreeSet<IpAddr>,
    pub shared: Rc<Tls>,
    pub cached: RefCell<Tls>,
    fallback: Option<Tls>,
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
struct Server {
    pub limits: BTreeMap<String, i64>,
    pub ports: Vec<u16>,
    pub span: (u8, u8),
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
struct Tls {
    pub cert: String,
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
enum Store {
    #[default]
    Memory,
    Disk {
        megabytes: u32,
    },
}

fn config() -> Config {
    let limits = BTreeMap::from([
        ("rate".into(), 5),
        ("a.b[\"c\"]\n".into(), 6),
        ("7".into(), 7),
        ("".into(), 8),
    ]);
    Config {
        servers: vec![
            Server::default(),
            Server {
                limits,
                ports: vec![80],
                span: (1, 2),
            },
        ],
        store: Store::Disk { megabytes: 64 },
        offsets: BTreeMap::from([(-1, 'm'), (1, 'p')]),
        peers: BTreeSet::from([IpAddr::from([192, 0, 2, 1])]),
        shared: Rc::new(Tls {
            cert: "shared.pem".into(),
        }),
        ..Config::default()
    }
}

#[test]
fn a_path_reads_alike_as_text_and_parsed() -> Result<()> {
    let config = config();
    let cases = [
        ("servers[1].ports[0]", "80"),
        (".servers.1.ports.0", "80"),
        (r#"servers[1].limits["rate"]"#, "5"),
        ("servers[1].limits.rate", "5"),
        (r#"servers[1].limits["a.b[\"c\"]\n"]"#, "6"),
        ("servers[1].limits[7]", "7"),
        (r#"servers[1].limits[""]"#, "8"),
        ("servers[1].span.1", "2"),
        ("servers[1].span[0]", "1"),
        ("store.megabytes", "64"),
        ("offsets[-1]", "m"),
        ("offsets[1]", "p"),
        (r#"peers["192.0.2.1"]"#, "192.0.2.1"),
        ("shared.cert", "shared.pem"),
    ];
    for (path, expected) in cases {
        assert_eq!(
            value_of(&config).path(path)?.to_string(),
            expected,
            "{path}"
        );
        let parsed: Path = path.parse()?;
        assert_eq!(
            (
                parsed.get(value_of(&config))?.to_string().as_str(),
                parsed.as_str()
            ),
            (expected, path)
        );
    }
    assert_eq!(value_of(&config).path("")?.ty(), Type::of::<Config>());
    Ok(())
}

#[test]
fn a_path_keeps_the_flags() -> Result<()> {
    let mut config = config();
    value_of(&mut config)
        .path("servers[1].limits.rate")?
        .set_int(50)?;
    value_of(&mut config).path("store.megabytes")?.set_uint(1)?;
    value_of(&mut config)
        .path("cached.cert")?
        .set_string("c.pem")?;
    assert_eq!(
        (config.servers[1].limits["rate"], &config.store),
        (50, &Store::Disk { megabytes: 1 })
    );
    assert_eq!(config.cached.borrow().cert, "c.pem");
    refused!(
        value_of(&mut config).path("shared.cert")?.set_string(""),
        Unaddressable
    );
    refused!(value_of(&config).path("cached.cert"), Unaddressable);
    Ok(())
}

#[test]
fn an_error_points_at_its_segment() {
    let config = config();
    refused!(
        value_of(&config).path("servers[2].ports"),
        OutOfRange,
        "path `servers[2].ports`, at `[2]` after `servers`: cannot reach index 2 in `Config.servers`: its length \
         is 2"
    );
    refused!(
        value_of(&config).path("servers[1].prots[0]"),
        NotFound,
        "path `servers[1].prots[0]`, at `prots` after `servers[1]`: `Server` has no field `prots`; did you mean \
         `ports`?"
    );
    refused!(
        value_of(&config).path(r#"servers[1].limits["rat"]"#),
        NotFound,
        "path `servers[1].limits[\"rat\"]`, at `[\"rat\"]` after `servers[1].limits`: `Server.limits` has no key \
         \"rat\"; did you mean \"rate\"?"
    );
    refused!(
        value_of(&config).path("tls.cert"),
        Nil,
        "path `tls.cert`, at `cert` after `tls`: cannot open `Config.tls`: it is `None`; `elem_or_insert` and \
         `path_or_insert` fill it"
    );
    refused!(
        value_of(&config).path("servers.ports"),
        WrongKind,
        "path `servers.ports`, at `ports` after `servers`: `Vec<Server>` is a list, and `ports` is not an index of it"
    );
    refused!(value_of(&config).path("store.megabytes.x"), WrongKind);
    refused!(value_of(&config).path("servers[-1]"), OutOfRange);
    refused!(
        value_of(&config).path("servers[99999999999999999999999]"),
        OutOfRange
    );
    refused!(value_of(&config).path("offsets.one"), Parse);
    refused!(value_of(&config).path("offsets[3000000000]"), Overflow);
}

#[test]
fn a_malformed_path_says_what_was_expected() {
    refused!(
        Path::parse("servers[1"),
        Parse,
        "malformed path `servers[1`: expected `]` at byte 9, found the end"
    );
    refused!(
        Path::parse("limits[rate]"),
        Parse,
        "malformed path `limits[rate]`: expected a number, or a key in double quotes at byte 7, found 'r'"
    );
    for path in [
        ".",
        "a.",
        "a..b",
        "a[]",
        "a[1]b",
        "a b",
        "a[\"x]",
        "a[\"\\q\"]",
        "a[\"x\"",
        "]",
        "a[-]",
    ] {
        refused!(Path::parse(path), Parse);
        refused!(value_of(&config()).path(path), Parse);
        refused!(value_of(&mut config()).path_or_insert(path), Parse);
    }
}

#[test]
fn path_or_insert_fills_options_and_maps() -> Result<()> {
    let mut config = config();
    value_of(&mut config)
        .path_or_insert("tls.cert")?
        .set_string("a.pem")?;
    value_of(&mut config)
        .path_or_insert("zones.eu.limits.rate")?
        .set_int(1)?;
    Path::parse("zones.eu.limits.burst")?
        .get_or_insert(value_of(&mut config))?
        .set_int(2)?;
    assert_eq!(
        value_of(&mut config).path_or_insert("tls.cert")?.str()?,
        "a.pem"
    );
    assert_eq!(
        config.zones["eu"].as_ref().unwrap().limits,
        BTreeMap::from([("rate".into(), 1), ("burst".into(), 2)])
    );
    Ok(())
}

#[test]
fn a_failed_path_or_insert_leaves_nothing_behind() {
    let mut changed = config();
    refused!(value_of(&mut changed).path_or_insert("tls.key"), NotFound);
    refused!(
        value_of(&mut changed).path_or_insert("zones.eu.limits.rate.x"),
        WrongKind
    );
    refused!(
        value_of(&mut changed).path_or_insert("zones.eu.ports[0]"),
        OutOfRange,
        "path `zones.eu.ports[0]`, at `[0]` after `zones.eu.ports`: cannot reach index 0 in `Server.ports`: its \
         length is 0"
    );
    refused!(
        value_of(&mut changed).path_or_insert("fallback.cert"),
        Unexported
    );
    refused!(value_of(&changed).path_or_insert("zones.eu"), Unaddressable);
    assert_eq!(changed, config());
}

#[test]
fn a_path_gives_its_steps_and_is_made_from_them() -> Result<()> {
    let steps = [
        Step::Field("servers".into()),
        Step::Index(1),
        Step::Field("limits".into()),
        Step::Key("a.b[\"c\"]\n".into()),
    ];
    let path = Path::from_steps(steps.clone())?;
    assert_eq!(path, r#"servers[1].limits["a.b[\"c\"]\n"]"#.parse()?);
    assert!(path.steps().eq(&steps));
    assert_eq!(path.get(value_of(&config()))?.int()?, 6);

    let odd = Path::from_steps([Step::Field("a.b\\".into()), Step::Field("".into())])?;
    assert_eq!(odd.as_str(), r#"["a.b\\"][""]"#);
    Ok(())
}

#[test]
fn an_error_carries_the_path_as_far_as_it_got() {
    let (mut config, text) = (config(), "servers[1].prots[0]");
    for error in [
        value_of(&config).path(text).unwrap_err(),
        Path::parse(text)
            .unwrap()
            .get(value_of(&config))
            .unwrap_err(),
        value_of(&mut config).path_or_insert(text).unwrap_err(),
    ] {
        assert_eq!(error.path(), Some("servers[1].prots"));
    }
}

#[test]
fn a_path_has_at_most_1024_steps() -> Result<()> {
    #[derive(GoType, Default)]
    #[go(transparent)]
    struct Dir(pub BTreeMap<String, Dir>);

    let mut root = Dir::default();
    let longest = ".a".repeat(1024);
    value_of(&mut root).path_or_insert(&longest)?;
    assert!(value_of(&root).path(&longest)?.is_empty()?);

    for text in [".a".repeat(1025), ".a".repeat(1 << 20)] {
        for error in [
            value_of(&root).path(&text).unwrap_err(),
            value_of(&mut root).path_or_insert(&text).unwrap_err(),
            Path::from_steps(std::iter::repeat(Step::Index(0))).unwrap_err(),
        ] {
            assert_eq!(error.kind(), ErrorKind::Parse);
            assert!(
                error
                    .to_string()
                    .ends_with("is too long: the limit is 1024 steps")
            );
        }
    }
    Ok(())
}

#[test]
fn too_many_wrappers_are_refused_by_name() -> Result<()> {
    #[derive(GoType, Default)]
    #[go(transparent)]
    struct Endless(pub Option<Box<Endless>>);

    let mut deep = (0..100).fold(Endless(None), |rest, _| Endless(Some(Box::new(rest))));
    for error in [
        value_of(&deep).path("x").unwrap_err(),
        value_of(&mut deep).path_or_insert("x").unwrap_err(),
        value_of(&mut Endless(None))
            .path_or_insert("x")
            .unwrap_err(),
    ] {
        assert!(
            error.to_string().contains("the limit is 64 pointers"),
            "{error}"
        );
    }
    Ok(())
}

#[test]
fn a_message_quotes_only_the_start_of_a_huge_path() {
    let huge = "x".repeat(1 << 20);
    let mut config = config();
    config.zones.insert(huge.clone(), None);
    for text in [
        format!("{huge}]"),
        format!("servers.{huge}"),
        format!("zones.{huge}.ports"),
    ] {
        let message = value_of(&config).path(&text).unwrap_err().to_string();
        assert!(message.len() < 1000 && message.contains("cut at 128 characters"));
    }
}
