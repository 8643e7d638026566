//! `zero`, `parse`, `build`, `wrap` and `collect`.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use std::num::NonZeroU8;
use std::rc::Rc;
use std::str::FromStr;
use std::sync::Arc;

use gotype::prelude::*;
use gotype::{Error, Result};

#[derive(GoType, Debug, PartialEq)]
struct Open {
    pub shared: Rc<u8>,
    pub port: Port,
}

#[derive(GoType, Debug, PartialEq)]
#[go(transparent)]
struct Port(pub u16);

impl Default for Port {
    fn default() -> Self {
        Self(80)
    }
}

#[derive(GoType, Debug, PartialEq)]
struct Even(u8);

impl FromStr for Even {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .ok()
            .filter(|n| n % 2 == 0)
            .map(Self)
            .ok_or("not an even number")
    }
}

#[derive(GoType)]
#[non_exhaustive]
struct Growing {
    pub a: u8,
}

#[derive(GoType)]
struct Skipping {
    #[go(skip)]
    _cache: u8,
}

#[derive(GoType)]
struct Endless {
    pub next: Box<Endless>,
}

#[track_caller]
fn check_zero<T: GoType + PartialEq + Debug>(zero: T, mut other: T) {
    assert_eq!(Type::of::<T>().zero().unwrap().assert::<T>().unwrap(), zero);
    assert!(value_of(&zero).is_zero() && !value_of(&other).is_zero());
    value_of(&mut other).indirect().set_zero().unwrap();
    assert_eq!(other, zero);
}

#[test]
fn zero_is_default_or_else_field_by_field() {
    check_zero(0i128, i128::MIN);
    check_zero(0.0f32, 0.5);
    check_zero('\0', 'a');
    check_zero("", "a");
    check_zero((false, String::new()), (false, "a".into()));
    check_zero([0u8; 40], [1; 40]);
    check_zero(None, Some(0u8));
    check_zero(Box::new(0u8), Box::new(1));
    check_zero(Arc::<str>::from(""), "a".into());
    check_zero(HashMap::new(), HashMap::from([(0u8, 0u8)]));
    check_zero(0u8..0, 0..1);
    check_zero(Port(80), Port(0));
    check_zero(
        Open {
            shared: Rc::new(0),
            port: Port(80),
        },
        Open {
            shared: Rc::new(0),
            port: Port(0),
        },
    );
}

#[test]
fn a_type_that_guards_its_fields_is_not_made() {
    refused!(
        Type::of::<Even>().zero(),
        Unexported,
        "cannot make a zero `Even`: `Even` cannot be built field by field: `0` is not exported, and it has no \
         `Default`; give it `Default`"
    );
    refused!(
        Type::of::<Even>().build(|_| Ok(Any::new(1u8))),
        Unexported,
        "`Even` cannot be built field by field: `0` is not exported; make it `pub`, or give the type `Default`, and \
         start from `Type::zero`"
    );
    refused!(
        Type::of::<Growing>().build(|field| field.ty().zero()),
        Unsupported,
        "`Growing` cannot be built field by field: it is `#[non_exhaustive]`; remove that attribute, or give the \
         type `Default`, and start from `Type::zero`"
    );
    refused!(
        Type::of::<Skipping>().build(|field| field.ty().zero()),
        Unsupported,
        "`Skipping` cannot be built field by field: a field is skipped; export it, as `#[go(opaque)]` if need be, or \
         give the type `Default`, and start from `Type::zero`"
    );
    refused!(
        Type::of::<(u8, NonZeroU8)>().zero(),
        Unsupported,
        "cannot make a zero `(u8, NonZero<u8>)`: `NonZero<u8>` has no zero value"
    );
    refused!(
        Type::of::<Endless>().zero(),
        Unsupported,
        "cannot make a zero `Endless`: `Endless` contains itself; put the pointer in an `Option`"
    );
    refused!(Type::of::<u8>().pointer_to().zero(), Unsupported);
}

#[test]
fn build_asks_for_each_field_and_drops_them_on_failure() -> Result<()> {
    let shared = Rc::new(1u8);
    let build = |port: fn() -> Result<Any<'static>>| {
        Type::of::<Open>().build(|field| {
            if field.name() == "shared" {
                Ok(Any::from(&shared))
            } else {
                port()
            }
        })
    };
    assert_eq!(
        build(|| Ok(Any::new(Port(1))))?.assert::<Open>()?,
        Open {
            shared: Rc::new(1),
            port: Port(1)
        }
    );
    refused!(
        build(|| Ok(Any::new(true))),
        TypeMismatch,
        "cannot build `Open`: field `port`: expected `Port`, found `bool`"
    );
    refused!(
        build(|| Err(Error::new(ErrorKind::NotFound, "no port"))),
        NotFound,
        "no port"
    );
    assert_eq!(Rc::strong_count(&shared), 1);
    refused!(
        Type::of::<u8>().build(|field| field.ty().zero()),
        WrongKind,
        "cannot build `u8` field by field: its kind is Uint8"
    );
    Ok(())
}

fn parse<T: GoType>(text: &str) -> Result<T> {
    Type::of::<T>().parse(text)?.assert()
}

#[test]
fn parse_uses_from_str() -> Result<()> {
    assert_eq!(
        (parse("-5")?, parse("true")?, parse("é")?, parse("1e3")?),
        (-5i8, true, 'é', 1000f32)
    );
    assert_eq!(
        (parse("8")?, parse("8")?, parse(" a ")?),
        (Even(8), Port(8), String::from(" a "))
    );
    assert_eq!(
        parse::<Option<Box<RefCell<u8>>>>("3")?,
        Some(Box::new(RefCell::new(3)))
    );
    assert_eq!(
        (
            &*parse::<Arc<str>>("a")?,
            &*parse::<std::borrow::Cow<str>>("b")?
        ),
        ("a", "b")
    );
    refused!(parse::<u8>("256"), Overflow, "256 does not fit in `u8`");
    refused!(parse::<Port>("-1"), Overflow);
    refused!(
        parse::<u8>("ten"),
        Parse,
        r#"cannot parse "ten" as `u8`: invalid digit found in string"#
    );
    refused!(parse::<u8>(""), Parse);
    refused!(
        parse::<f32>("-1e39"),
        Overflow,
        "-1e39 does not fit in `f32`"
    );
    assert_eq!(
        (parse("-inf")?, parse("1e39")?),
        (f32::NEG_INFINITY, 1e39f64)
    );
    refused!(
        parse::<Even>("3"),
        Parse,
        r#"cannot parse "3" as `Even`: not an even number"#
    );
    refused!(
        parse::<Vec<u8>>("1"),
        Unsupported,
        r#"cannot parse "1" as `Vec<u8>`: the type has no `FromStr`"#
    );
    refused!(parse::<&'static str>("a"), Unsupported);
    Ok(())
}

#[test]
fn set_parsed_keeps_a_secret_out_of_its_errors() -> Result<()> {
    #[derive(GoType, Default)]
    struct Login {
        pub port: Option<u16>,
        #[go(redact)]
        pub pin: u16,
    }

    let mut login = Login::default();
    value_of(&mut login).field(0)?.set_parsed("8080")?;
    value_of(&mut login).field(1)?.set_parsed("1234")?;
    refused!(
        value_of(&mut login).field(0)?.set_parsed("http"),
        Parse,
        r#"cannot set `Login.port`: cannot parse "http" as `u16`: invalid digit found in string"#
    );
    refused!(
        value_of(&mut login).field(1)?.set_parsed("hunter2"),
        Parse,
        "cannot set `Login.pin`: the text cannot be read as `u16`"
    );
    refused!(
        value_of(&mut login).field(1)?.set_parsed("123456"),
        Overflow,
        "cannot set `Login.pin`: the text cannot be read as `u16`"
    );
    refused!(value_of(&login).field(0)?.set_parsed("1"), Unaddressable);
    assert_eq!((login.port, login.pin), (Some(8080), 1234));
    Ok(())
}

#[test]
fn wrap_puts_a_value_inside() -> Result<()> {
    fn wrap<T: GoType>(content: u16) -> Result<T> {
        Type::of::<T>().wrap(content)?.assert()
    }
    assert_eq!(
        (wrap(1)?, wrap(2)?, wrap(3)?),
        (Some(1u16), Box::new(2u16), Rc::new(3u16))
    );
    assert_eq!((wrap(4)?, wrap(5)?), (RefCell::new(4u16), Port(5)));
    refused!(
        wrap::<Option<bool>>(1),
        TypeMismatch,
        "cannot make `Option<bool>`: expected `bool`, found `u16`"
    );
    refused!(
        wrap::<Vec<u16>>(1),
        WrongKind,
        "cannot make `Vec<u16>`: only an `Option`, a cell or an owning pointer can be made from its content"
    );
    Ok(())
}

#[test]
fn collect_makes_lists_and_sets() -> Result<()> {
    fn collect<T: GoType>(elements: &[u8]) -> Result<T> {
        Type::of::<T>().collect(elements)?.assert()
    }
    assert_eq!(
        (collect(&[2, 1])?, collect(&[2, 1])?),
        (vec![2u8, 1], [2u8, 1])
    );
    assert_eq!(
        (collect(&[2, 2])?, collect(&[2])?),
        (BTreeSet::from([2u8]), Rc::<[u8]>::from([2]))
    );
    refused!(
        collect::<[u8; 2]>(&[1]),
        OutOfRange,
        "cannot make `[u8; 2]` from fewer than 2 elements"
    );
    refused!(collect::<[u8; 2]>(&[1, 2, 3]), OutOfRange);
    refused!(
        collect::<Vec<bool>>(&[1]),
        TypeMismatch,
        "cannot append to this `Vec<bool>`: expected `bool`, found `u8`"
    );
    refused!(collect::<u8>(&[1]), WrongKind);
    Ok(())
}

#[test]
fn a_closed_type_says_how_its_default_can_be_used() {
    #[derive(GoType, Default)]
    struct Plain(u8);

    #[derive(GoType)]
    struct Generic<T>(T);

    refused!(
        Type::of::<Plain>().build(|field| field.ty().zero()),
        Unexported,
        "`Plain` cannot be built field by field: `0` is not exported; make it `pub`, or start from `Type::zero`"
    );
    refused!(
        Type::of::<Generic<u8>>().build(|field| field.ty().zero()),
        Unexported,
        "`Generic<u8>` cannot be built field by field: `0` is not exported; make it `pub`, or give the type `Default` \
         and, since it is generic, `#[go(default)]`, and start from `Type::zero`"
    );
    refused!(
        Type::of::<Generic<u8>>().zero(),
        Unexported,
        "cannot make a zero `Generic<u8>`: `Generic<u8>` cannot be built field by field: `0` is not exported, and it \
         has no known `Default`; give it `Default` and, since it is generic, `#[go(default)]`"
    );
}

#[test]
fn an_exhausted_range_is_cloned_exhausted() -> Result<()> {
    let mut range = 0..=0u8;
    range.next();
    let copy: std::ops::RangeInclusive<u8> = value_of(&range).to_any()?.assert()?;
    assert!(copy == range && copy.is_empty());

    let words = String::from("a")..=String::from("z");
    let copy: std::ops::RangeInclusive<String> = value_of(&words).to_any()?.assert()?;
    assert_eq!(copy, words);
    Ok(())
}

#[test]
fn long_text_is_clipped_when_it_does_not_parse() {
    #[derive(GoType)]
    struct Echo;
    impl FromStr for Echo {
        type Err = String;
        fn from_str(text: &str) -> Result<Self, String> {
            Err(format!("{text} is no echo"))
        }
    }
    #[derive(GoType)]
    #[allow(dead_code, reason = "it is never made")]
    enum Side {
        Left,
    }

    let digits = "9".repeat(1 << 20);
    let types = [
        Type::of::<u8>(),
        Type::of::<f32>(),
        Type::of::<bool>(),
        Type::of::<Echo>(),
        Type::of::<Option<Side>>(),
        Type::of::<Vec<u8>>(),
    ];
    for ty in types {
        let message = ty.parse(&digits).unwrap_err().to_string();
        assert!(message.len() < 1000, "{ty}: {} bytes", message.len());
        assert!(message.contains("(cut at 128 characters)"), "{message}");
    }
}

#[test]
fn parsing_names_the_limit_on_wrappers() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Endless(pub Box<Endless>);

    refused!(
        Type::of::<Endless>().parse("1"),
        Unsupported,
        "cannot parse \"1\" as `Endless`: it lies inside more than 64 options, pointers and cells, \
         which is the limit"
    );
}
