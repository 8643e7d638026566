//! Types that show no structure.

use std::ffi::OsString;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use gotype::Result;
use gotype::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
struct Foreign(u8);

struct Featureless;

#[derive(GoType)]
struct Holder {
    #[go(opaque)]
    pub foreign: Foreign,
    #[go(opaque)]
    pub featureless: Featureless,
}

#[derive(GoType, Clone, Debug, PartialEq)]
#[go(opaque)]
struct Handle {
    pub raw: u32,
}

/// `text` parses as a `T` and prints as it was, and equals its copy but not `other`.
pub fn check_text<T: GoType>(text: &str, other: &str) -> Result<()> {
    let ty = Type::of::<T>();
    let (value, other) = (ty.parse(text)?, ty.parse(other)?);
    let copy = value.value().to_any()?;
    assert_eq!(
        (value.ty(), ty.kind(), value.to_string().as_str()),
        (ty, Kind::Opaque, text)
    );
    assert!(
        value.equal(&copy)? && deep_equal(value.value(), copy.value()),
        "{ty}"
    );
    assert!(
        !value.equal(&other)? && !deep_equal(value.value(), other.value()),
        "{ty}"
    );
    Ok(())
}

#[test]
fn standard_types_print_parse_and_compare() -> Result<()> {
    check_text::<Duration>("1.5s", "1ms")?;
    check_text::<SystemTime>("2024-02-29T12:30:00.25Z", "2024-02-29T12:30:00Z")?;
    check_text::<PathBuf>("a/b.txt", "a")?;
    check_text::<OsString>("näme", "")?;
    check_text::<IpAddr>("::1", "127.0.0.1")?;
    check_text::<Ipv4Addr>("192.0.2.1", "192.0.2.2")?;
    check_text::<Ipv6Addr>("2001:db8::1", "::")?;
    check_text::<SocketAddr>("192.0.2.1:80", "192.0.2.1:81")?;
    check_text::<SocketAddrV4>("192.0.2.1:80", "192.0.2.1:81")?;
    check_text::<SocketAddrV6>("[::1]:80", "[::1]:81")?;
    refused!(
        Type::of::<IpAddr>().parse("300.1"),
        Parse,
        r#"cannot parse "300.1" as `IpAddr`: invalid IP address syntax"#
    );
    Ok(())
}

#[test]
fn durations_read_as_in_go() -> Result<()> {
    let cases = [
        ("0", 0),
        ("+5s", 5_000_000_000),
        ("7ns", 7),
        ("1.5us", 1_500),
        ("2µs", 2_000),
        (".5ms", 500_000),
        ("1.s", 1_000_000_000),
        ("1h30m0.000000001s", 5_400_000_000_001),
        ("1h 30m", 5_400_000_000_000),
        ("0.3333333333333333333333h", 1_199_999_999_999),
    ];
    for (text, nanos) in cases {
        assert_eq!(
            Type::of::<Duration>()
                .parse(text)?
                .assert::<Duration>()?
                .as_nanos(),
            nanos,
            "{text}"
        );
    }
    for duration in [
        Duration::ZERO,
        Duration::from_nanos(1001),
        Duration::from_secs(86_400),
        Duration::MAX,
    ] {
        assert_eq!(
            Type::of::<Duration>()
                .parse(&value_of(&duration).to_string())?
                .assert::<Duration>()?,
            duration
        );
    }
    for text in [
        "",
        "+",
        "s",
        ".s",
        "-1s",
        "1d",
        "1..5s",
        "1h30",
        "1e3s",
        "99999999999999999999999999999999999999999h",
    ] {
        refused!(Type::of::<Duration>().parse(text), Parse);
    }
    refused!(
        Type::of::<Duration>().parse("30"),
        Parse,
        r#"cannot parse "30" as `Duration`: expected a duration such as `250ms`, `2.5s` or `1h30m`"#
    );
    Ok(())
}

#[test]
fn times_read_as_in_rfc_3339() -> Result<()> {
    let after = |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    let parse = |text: &str| Type::of::<SystemTime>().parse(text)?.assert::<SystemTime>();
    let cases = [
        ("1970-01-01T00:00:00Z", after(0)),
        ("2000-02-29T23:59:59Z", after(951_868_799)),
        ("2100-03-01T00:00:00Z", after(4_107_542_400)),
        ("9999-12-31T23:59:59Z", after(253_402_300_799)),
        (
            "1969-12-31T23:59:59.5Z",
            after(0) - Duration::from_millis(500),
        ),
    ];
    for (text, time) in cases {
        assert_eq!(
            (parse(text)?, value_of(&time).to_string().as_str()),
            (time, text)
        );
    }
    assert_eq!(
        [
            parse("1970-01-01T02:30:00+01:30")?,
            parse("1970-01-01 00:00:00-01:00")?
        ],
        [after(3600); 2]
    );
    for day in (0..150_000).step_by(61) {
        assert_eq!(
            parse(&value_of(&after(day * 86_399)).to_string())?,
            after(day * 86_399)
        );
    }
    let days = [
        "2100-02-29",
        "2024-13-01",
        "2024-00-01",
        "2024-04-31",
        "2024-1-01",
    ]
    .map(|day| format!("{day}T00:00:00Z"));
    let clocks = [
        "24:00:00Z",
        "00:60:00Z",
        "00:00:00",
        "00:00:00.Z",
        "00:00:00+1",
    ]
    .map(|at| format!("2024-01-01T{at}"));
    for text in days.iter().chain(&clocks) {
        refused!(parse(text), Parse);
    }
    refused!(
        parse("2024-01-01"),
        Parse,
        r#"cannot parse "2024-01-01" as `SystemTime`: expected a time such as `2026-01-31T12:00:00Z`"#
    );
    Ok(())
}

#[test]
fn a_foreign_field_is_downcast_and_replaced() -> Result<()> {
    let mut holder = Holder {
        foreign: Foreign(1),
        featureless: Featureless,
    };
    let mut foreign = value_of(&mut holder).field(0)?;
    assert_eq!(
        (foreign.kind(), foreign.ty().to_string().as_str()),
        (Kind::Opaque, "Foreign")
    );
    foreign.downcast_mut::<Foreign>().unwrap().0 += 1;
    assert_eq!(
        foreign.to_any()?.downcast::<Foreign>().ok(),
        Some(Foreign(2))
    );
    foreign.set_zero()?;
    assert!(foreign.is_zero());
    foreign.set(Any::opaque(Foreign(7)))?;
    refused!(
        foreign.set(7u8),
        TypeMismatch,
        "cannot set `Holder.foreign`: expected `Foreign`, found `u8`; pass one with `Any::opaque`"
    );
    refused!(
        foreign.field(0),
        WrongKind,
        "cannot use `field` on `Holder.foreign`: `Foreign` is of kind Opaque, and not a struct, a tuple or an enum; \
         `downcast_ref` gives the value"
    );
    assert_eq!(
        value_of(&holder).to_string(),
        "Holder { foreign: Foreign(7), featureless: <Featureless> }"
    );
    refused!(value_of(&holder).field(1)?.to_any(), Unsupported);
    Ok(())
}

#[test]
fn a_type_may_hide_its_own_fields() -> Result<()> {
    let (handle, ty) = (Handle { raw: 3 }, Type::of::<Handle>());
    assert_eq!(
        (ty.kind(), ty.num_field(), ty.comparable()),
        (Kind::Opaque, 0, true)
    );
    assert_eq!(value_of(&handle).to_any()?.to_string(), "Handle { raw: 3 }");
    refused!(ty.build(|field| field.ty().zero()), WrongKind);
    refused!(ty.zero(), Unsupported);
    Ok(())
}

#[test]
fn text_for_a_type_that_parses_is_sent_to_the_parser() -> Result<()> {
    refused!(
        value_of(&mut PathBuf::new()).elem()?.set_string("a"),
        WrongKind,
        "cannot use `set_string` on this `PathBuf`: it is of kind Opaque, and not a string; `set_parsed` reads a \
         value from text"
    );
    refused!(
        value_of(&mut Duration::default()).elem()?.set("1s"),
        TypeMismatch,
        "cannot set this `Duration`: expected `Duration`, found `str`; `Type::parse` reads a value from text"
    );
    refused!(
        value_of(&mut std::time::Instant::now())
            .elem()?
            .set_string("a"),
        WrongKind,
        "cannot use `set_string` on this `Instant`: it is of kind Opaque, and not a string; `set` replaces the value"
    );
    Ok(())
}

#[test]
fn an_io_error_kind_prints_and_compares() -> Result<()> {
    use std::io::ErrorKind::{NotFound, TimedOut};

    assert_eq!(
        (value_of(&NotFound).kind(), value_of(&NotFound).to_string()),
        (Kind::Opaque, NotFound.to_string())
    );
    assert!(value_of(&NotFound).to_any()?.equal(&Any::new(NotFound))?);
    assert!(!value_of(&NotFound).equal(&value_of(&TimedOut))?);
    Ok(())
}
