//! Assignability and conversion.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::num::NonZeroU8;

use gotype::Result;
use gotype::prelude::*;

macro_rules! named {
    ($($name:ident: $inner:ty;)*) => {$(
        #[derive(GoType, Debug, PartialEq)]
        #[go(transparent)]
        struct $name(pub $inner);
    )*};
}
named! { Celsius: f64; Kelvin: f64; Names: Vec<String>; Words: Vec<String>; Title: String; Blob: Vec<u8>; }

#[derive(GoType, Debug, PartialEq)]
struct Row {
    #[go(tag(db = "uid"))]
    pub id: u8,
    pub name: String,
}

#[derive(GoType, Debug, PartialEq)]
struct Reply {
    #[go(tag(json = "id"))]
    pub id: u8,
    pub name: String,
}

#[derive(GoType)]
struct Reordered {
    pub name: String,
    pub id: u8,
}

#[derive(GoType)]
struct Guarded {
    id: u8,
    pub name: String,
}

fn to<T: GoType>(from: &(impl GoType + ?Sized)) -> Result<T> {
    value_of(from).convert(Type::of::<T>())?.assert()
}

#[track_caller]
fn check<T: GoType + PartialEq + Debug>(from: &(impl GoType + ?Sized), expected: T) {
    assert!(type_of(from).convertible_to(Type::of::<T>()));
    assert_eq!(to::<T>(from).unwrap(), expected);
}

#[test]
fn types_relate_as_in_go() {
    macro_rules! table {
        ($($from:ty => $to:ty: $assignable:literal $convertible:literal;)*) => {$(
            let (from, to) = (Type::of::<$from>(), Type::of::<$to>());
            assert_eq!((from.assignable_to(to), from.convertible_to(to)), ($assignable, $convertible), "{from} to {to}");
        )*};
    }
    table! {
        u8 => u8: true true;
        Names => Vec<String>: true true;
        Vec<String> => Names: true true;
        u8 => Any<'static>: true true;
        Names => Words: false true;
        f64 => Celsius: false true;
        Celsius => Kelvin: false true;
        String => Title: false true;
        u8 => i64: false true;
        Row => Reply: false true;
        Vec<u8> => [u8; 2]: false true;
        [u8; 2] => Vec<u8>: false false;
        Vec<u8> => Vec<i8>: false false;
        bool => u8: false false;
        f64 => String: false false;
        String => i64: false false;
        Row => Reordered: false false;
        Row => Guarded: false false;
        Guarded => Row: false false;
        u8 => Option<u8>: false false;
        Any<'static> => u8: false false;
    }
}

#[test]
fn numbers_truncate() {
    check(&300i32, 44u8);
    check(&-1i8, u128::MAX);
    check(&u64::MAX, -1i16);
    check(&-10.8f64, -10i64);
    check(&u128::MAX, u128::MAX as f32);
    check(&0.1f64, 0.1f32);
    check(&1e10f64, u8::MAX);
    check(&f64::NAN, 0i32);
    check(&9i32, Celsius(9.0));
    check(&Celsius(1.5), Kelvin(1.5));
    check(&'é', 233u32);
    check(&65u8, 'A');
    check(&257u32, NonZeroU8::MIN);
    check(&NonZeroU8::MAX, 255i32);
    refused!(to::<NonZeroU8>(&256u32), Overflow);
    refused!(
        to::<char>(&0xd800u32),
        Overflow,
        "cannot convert `u32` to `char`: 55296 is not a Unicode scalar value"
    );
}

#[test]
fn text_converts_to_and_from_its_parts() {
    check(&233u32, String::from("é"));
    check(&-1i64, String::from("\u{fffd}"));
    check(&'x', Title("x".into()));
    check("hé", vec![b'h', 0xc3, 0xa9]);
    check("hé", vec!['h', 'é']);
    check("hi", VecDeque::from(*b"hi"));
    check("hi", Cow::<str>::Borrowed("hi"));
    check(&Title("hi".into()), Blob(b"hi".into()));
    check(&Blob(b"hi".into()), String::from("hi"));
    check(&vec!['h', 'é'], Title("hé".into()));
    refused!(
        to::<String>(&vec![0xffu8]),
        Parse,
        "cannot convert `Vec<u8>` to `String`: the bytes are not UTF-8: invalid utf-8 sequence of 1 bytes from index 0"
    );
    refused!(to::<&'static str>(&String::new()), TypeMismatch);
}

#[test]
fn lists_and_structs_convert() {
    check(&Names(vec!["a".into()]), Words(vec!["a".into()]));
    check(&[1u8, 2][..], vec![1u8, 2]);
    check::<Vec<u8>>(&[1u8, 2].as_slice(), vec![1, 2]);
    check(&vec![1u8, 2], VecDeque::from([1u8, 2]));
    check(&vec![1u8, 2, 3], [1u8, 2]);
    refused!(
        to::<[u8; 2]>(&vec![1u8]),
        OutOfRange,
        "cannot convert `Vec<u8>` to `[u8; 2]`: cannot make `[u8; 2]` from fewer than 2 elements"
    );
    let row = Row {
        id: 1,
        name: "a".into(),
    };
    check(
        &row,
        Reply {
            id: 1,
            name: "a".into(),
        },
    );
    refused!(
        to::<Guarded>(&row),
        Unexported,
        "cannot convert `Row` to `Guarded`: `Guarded` cannot be built field by field: `id` is not exported; make it \
         `pub`, or give the type `Default`, and start from `Type::zero`"
    );
    refused!(
        to::<Reordered>(&row),
        TypeMismatch,
        "cannot convert `Row` to `Reordered`: Go has no such conversion; the fields must all be exported, and agree \
         in name, type and order"
    );
}

#[test]
fn a_refusal_points_to_the_right_tool() {
    refused!(
        to::<i64>("12"),
        TypeMismatch,
        "cannot convert `str` to `i64`: Go has no such conversion; `Type::parse` reads a value from text"
    );
    refused!(
        value_of(&mut 1u8).convert(Type::of::<u8>().pointer_to()),
        Unsupported,
        "cannot convert `&mut u8` to `&mut u8`: `&mut u8` cannot be owned"
    );
    refused!(
        to::<u8>(&true),
        TypeMismatch,
        "cannot convert `bool` to `u8`: Go has no such conversion"
    );
    refused!(
        value_of(&mut String::new()).indirect().set(65u8),
        TypeMismatch,
        "cannot set this `String`: expected `String`, found `u8`; `to_string` gives its text"
    );
    refused!(
        value_of(&mut 1u8).convert(Type::of::<i64>()),
        TypeMismatch,
        "cannot convert `&mut u8` to `i64`: Go has no such conversion; `elem()` gives what is inside"
    );
}
