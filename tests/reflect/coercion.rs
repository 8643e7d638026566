//! Conversions that lose nothing.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt::Debug;
use std::num::NonZero;
use std::path::PathBuf;
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

fn to<T: GoType>(value: impl GoType) -> Result<T> {
    value_of(&value).coerce(Type::of::<T>())?.assert()
}

#[track_caller]
fn check<T: GoType + PartialEq + Debug>(value: impl GoType, expected: T) {
    assert_eq!(to::<T>(value).unwrap(), expected);
}

#[derive(GoType, Clone, Debug, PartialEq)]
#[go(transparent)]
struct Named<T>(pub T);

#[test]
fn integers_coerce_exactly_where_try_from_allows() {
    macro_rules! against_try_from {
        ($number:ident: $($ty:ty),*) => {$(
            assert_eq!(to::<$ty>($number).ok(), <$ty>::try_from($number).ok(), "{}", $number);
        )*};
    }
    for power in 0..128 {
        for number in [(1u128 << power) - 1, 1 << power, u128::MAX] {
            against_try_from!(number: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);
        }
        for number in [-1i128 << power, (-1i128 << power).saturating_sub(1)] {
            against_try_from!(number: i8, i16, i32, i64, isize, u8, u16, u32, u64, u128, usize);
        }
    }
    check(7i64, NonZero::new(7u8).unwrap());
    refused!(to::<NonZero<u8>>(0i64), Overflow);
    refused!(
        to::<u8>(300i64),
        Overflow,
        "cannot coerce `i64` to `u8`: no `u8` is exactly 300"
    );
}

#[test]
fn floats_coerce_only_when_exact() {
    check(2.0f64, 2u8);
    check(-0.0f64, 0u8);
    check(-(2f64.powi(63)), i64::MIN);
    check(1i64 << 53, 2f64.powi(53));
    check(1u128 << 127, 2f32.powi(127));
    check(0.5f64, 0.5f32);
    check(f64::INFINITY, f32::INFINITY);
    assert!(to::<f32>(f64::NAN).unwrap().is_nan());
    for number in [2.5, -1.0, 2f64.powi(128), f64::NAN, f64::INFINITY] {
        refused!(to::<u128>(number), Overflow);
    }
    refused!(to::<i64>(2f64.powi(63)), Overflow);
    refused!(to::<f64>((1i64 << 53) + 1), Overflow);
    refused!(to::<f64>(i64::MAX), Overflow);
    refused!(to::<f32>((1i32 << 24) + 1), Overflow);
    refused!(to::<f32>(0.1f64), Overflow);
    refused!(to::<f32>(1e300), Overflow);
}

#[test]
fn text_stays_text() -> Result<()> {
    check("a", String::from("a"));
    check('é', String::from("é"));
    check("é", 'é');
    check(Rc::<str>::from("a"), Box::<str>::from("a"));
    check("a/b", PathBuf::from("a/b"));
    let owned = value_of("a").coerce(Type::of::<str>())?;
    assert_eq!(owned.assert::<String>()?, "a");
    refused!(to::<char>("ab"), OutOfRange);
    refused!(
        to::<String>(65u8),
        TypeMismatch,
        "cannot coerce `u8` to `String`: no `String` stands for a `u8`"
    );
    refused!(to::<u32>('a'), TypeMismatch);
    refused!(to::<u8>("1"), TypeMismatch);
    refused!(to::<bool>(1u8), TypeMismatch);
    refused!(to::<Vec<u8>>("a"), TypeMismatch);
    refused!(to::<&str>(String::new()), TypeMismatch);
    Ok(())
}

#[test]
fn wrappers_are_opened_and_made() -> Result<()> {
    check(2.0f64, Some(Box::new(2u8)));
    check(Rc::new(RefCell::new(Some(2i64))), 2u8);
    check(Any::new(2i64), RefCell::new(2u8));
    check(None::<i64>, None::<u8>);
    check(Box::new(None::<i64>), Rc::new(None::<u8>));
    check(Any::nil(), None::<u8>);
    check(Some(None::<i64>), Some(None::<u8>));
    check(1i64, Named(Some(Named(1u8))));
    check(None::<i64>, Named(None::<u8>));
    assert_eq!(to::<Any>(1u8)?.assert::<u8>()?, 1);
    let copy = value_of(&mut 1i64).coerce(Type::of::<u8>())?;
    assert_eq!(copy.assert::<u8>()?, 1);
    refused!(to::<u8>(None::<u8>), Nil);
    refused!(to::<Option<u8>>(Some(None::<u8>)), Nil);
    Ok(())
}

#[test]
fn containers_coerce_element_by_element() {
    check([1i64, 2], vec![1f32, 2.0]);
    check(vec![Any::new(1i64), Any::nil()], [Some(1u8), None]);
    check(vec![Any::new(1i64), Any::new("a")], Named((1u8, 'a')));
    check((1i64, 2.0), VecDeque::from([1u8, 2]));
    check(vec![2i64, 1], BTreeSet::from([1u8, 2]));
    check(vec![1i64], Named(Rc::<[u8]>::from([1])));
    check(
        HashMap::from([("a", vec![1i64])]),
        Named(BTreeMap::from([('a', [1u8])])),
    );
    refused!(to::<[u8; 1]>(vec![1u8, 2]), OutOfRange);
    refused!(to::<(u8, u8)>([1u8]), OutOfRange);
    refused!(to::<BTreeSet<u8>>([1u8, 1]), OutOfRange);
    let merging = BTreeMap::from([([1u8, 2], 0u8), ([2, 1], 0)]);
    refused!(to::<BTreeMap<BTreeSet<u8>, u8>>(merging), OutOfRange);
}

#[test]
fn an_error_names_the_part_unless_it_is_redacted() -> Result<()> {
    #[derive(GoType)]
    struct Vault(#[go(redact)] pub BTreeMap<String, Vec<i64>>, u8);

    let map = BTreeMap::from([("key".to_owned(), vec![1i64, 4242])]);
    let narrow = Type::of::<BTreeMap<String, Vec<u8>>>();
    let error = value_of(&map).coerce(narrow).unwrap_err();
    assert_eq!(error.path(), Some(r#"["key"][1]"#));
    assert!(
        error
            .to_string()
            .ends_with(r#"at `["key"][1]`: no `u8` is exactly 4242"#)
    );

    let vault = Vault(map, 0);
    let secret = value_of(&vault).field(0)?;
    let message = secret.coerce(narrow).unwrap_err().to_string();
    assert!(
        !message.contains("key") && !message.contains("4242"),
        "{message}"
    );
    let copy = secret.coerce(Type::of::<BTreeMap<String, Vec<u16>>>())?;
    assert_eq!(copy.to_string(), "<redacted>");
    refused!(
        value_of(&vault).field(1)?.coerce(Type::of::<u16>()),
        Unexported
    );
    Ok(())
}

#[test]
fn endless_nesting_is_refused_by_name() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Nest(pub Vec<Nest>);

    let deep = (0..200).fold(Any::new(Vec::<Any>::new()), |inner, _| {
        Any::new(vec![inner])
    });
    let error = to::<Nest>(deep).map(drop).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("the limit is 128 levels of nesting"),
        "{error}"
    );
}
