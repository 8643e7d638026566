//! Every form of result.

use std::borrow::Cow;
use std::error::Error;
use std::{fmt, io};

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType)]
struct Store {
    pub name: String,
    pub items: Vec<u8>,
}

#[derive(GoType, Debug, PartialEq)]
enum Shortage {
    Empty,
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing is left")
    }
}

impl Error for Shortage {}

/// An error that implements no trait of the standard library.
#[derive(GoType)]
struct Code(pub u16);

#[derive(Debug, PartialEq)]
struct Foreign(u8);

#[go_methods]
impl Store {
    pub fn nothing(&self) {}
    pub fn name(&self) -> &str {
        &self.name
    }
    pub fn items(&self) -> &[u8] {
        &self.items
    }
    pub fn items_mut(&mut self) -> &mut Vec<u8> {
        &mut self.items
    }
    pub fn first(&self) -> Option<&u8> {
        self.items.first()
    }
    pub fn first_mut(&mut self) -> Option<&mut u8> {
        self.items.first_mut()
    }
    pub fn nickname(&self) -> Option<&str> {
        self.name.get(..2)
    }
    pub fn halves(&self) -> (&str, usize) {
        (&self.name[..2], self.name.len() - 2)
    }
    pub fn label(&self) -> Cow<'_, str> {
        Cow::Borrowed(&self.name)
    }
    pub fn anything(&self) -> Any<'_> {
        Any::from(&self.items)
    }
    pub fn foreign(&self) -> Foreign {
        Foreign(4)
    }
    pub fn own_error(&self) -> Result<&u8, Shortage> {
        self.items.first().ok_or(Shortage::Empty)
    }
    pub fn io_error(&self) -> io::Result<u8> {
        self.own_error().copied().map_err(io::Error::other)
    }
    pub fn anyhow_error(&self) -> anyhow::Result<u8> {
        Ok(*self.own_error()?)
    }
    pub fn boxed_error(&self) -> Result<u8, Box<dyn Error + Send + Sync>> {
        Ok(*self.own_error()?)
    }
    pub fn local_error(&self) -> Result<u8, Box<dyn Error>> {
        Ok(*self.own_error()?)
    }
    pub fn text_error(&self) -> Result<u8, String> {
        self.own_error().copied().map_err(|error| error.to_string())
    }
    pub fn literal_error(&self) -> Result<u8, &'static str> {
        self.own_error().copied().or(Err("nothing is left"))
    }
    pub fn borrowed_error(&self) -> Result<u8, &str> {
        self.literal_error()
    }
    pub fn both_borrowed(&self) -> Result<&u8, &str> {
        self.items.first().ok_or("nothing is left")
    }
    pub fn numbered(&self) -> Vec<(usize, &u8)> {
        self.items.iter().enumerate().collect()
    }
    pub fn initial(&self) -> Option<(&str, usize)> {
        Some((&self.name[..1], 0))
    }
    pub fn pieces(&self) -> Option<Vec<&str>> {
        Some(self.name.split('r').collect())
    }
    pub fn code_error(&self) -> Result<(), Code> {
        Err(Code(404))
    }
    pub fn parsed(&self) -> Result<u8, std::num::ParseIntError> {
        self.name.parse()
    }
}

fn store(items: &[u8]) -> Store {
    Store {
        name: "corner".into(),
        items: items.into(),
    }
}

fn call<'a>(store: &'a Store, name: &str) -> Any<'a> {
    value_of(store).call_method(name, args![]).unwrap()
}

#[test]
fn no_result_is_the_empty_tuple() {
    assert_eq!(call(&store(&[]), "nothing").ty(), Type::of::<()>());
}

#[test]
fn a_shared_result_is_the_borrow_itself() -> Result<()> {
    let store = store(&[1, 2]);
    assert!(std::ptr::eq(
        call(&store, "name").downcast_ref::<str>().unwrap(),
        store.name.as_str()
    ));
    assert_eq!(call(&store, "items").value().bytes()?, [1, 2]);
    assert_eq!(
        call(&store, "items").into_owned()?.assert::<Vec<u8>>()?,
        [1, 2]
    );
    assert_eq!(call(&store, "label").value().str()?, "corner");
    assert_eq!(
        call(&store, "anything").downcast_ref::<Vec<u8>>(),
        Some(&store.items)
    );
    assert!(!call(&store, "items").value_mut().index(0)?.can_set());
    refused!(
        call(&store, "name").assert::<String>(),
        TypeMismatch,
        "cannot assert `str` to `String`: it is a borrow; call `into_owned()` first"
    );
    Ok(())
}

#[test]
fn a_mut_result_can_be_written_through() -> Result<()> {
    let mut store = store(&[1]);
    value_of(&mut store)
        .call_method("items_mut", args![])?
        .value_mut()
        .elem()?
        .append(2u8)?;
    value_of(&mut store)
        .call_method("first_mut", args![])?
        .value_mut()
        .elem()?
        .set_uint(9)?;
    assert_eq!(store.items, [9, 2]);
    Ok(())
}

#[test]
fn borrows_inside_options_and_tuples_are_read() -> Result<()> {
    let (full, empty) = (store(&[5]), store(&[]));
    assert_eq!(call(&full, "first").value().elem()?.uint()?, 5);
    assert!(call(&empty, "first").value().is_nil());
    assert_eq!(call(&full, "nickname").value().elem()?.str()?, "co");
    assert_eq!(call(&full, "halves").to_string(), r#"("co", 4)"#);
    assert_eq!(call(&full, "numbered").to_string(), "[(0, 5)]");
    assert_eq!(call(&full, "initial").to_string(), r#"Some(("c", 0))"#);
    assert_eq!(
        call(&full, "pieces").to_string(),
        r#"Some(["co", "ne", ""])"#
    );
    assert_eq!(call(&full, "halves").value().field(0)?.str()?, "co");
    refused!(
        call(&full, "nickname").assert::<Option<&'static str>>(),
        TypeMismatch,
        "cannot assert `Option<&str>` to `Option<&'static str>`: the types differ"
    );
    refused!(
        call(&full, "nickname").into_owned(),
        Unsupported,
        "`Option<&str>` holds a borrow, so it cannot be copied; copy what is inside it"
    );
    Ok(())
}

#[test]
fn a_foreign_result_is_opaque() {
    let store = store(&[]);
    assert_eq!(call(&store, "foreign").ty().kind(), Kind::Opaque);
    assert_eq!(
        call(&store, "foreign").downcast::<Foreign>().ok(),
        Some(Foreign(4))
    );
}

#[test]
fn into_result_splits_a_result_with_any_error() -> Result<()> {
    let (full, empty) = (store(&[5]), store(&[]));
    let typed = [
        "own_error",
        "io_error",
        "anyhow_error",
        "boxed_error",
        "local_error",
    ];
    for name in typed.into_iter().chain([
        "text_error",
        "literal_error",
        "borrowed_error",
        "both_borrowed",
    ]) {
        assert_eq!(
            call(&full, name).into_result().unwrap().assert::<u8>()?,
            5,
            "{name}"
        );
        assert_eq!(
            call(&empty, name).into_result().unwrap_err().to_string(),
            "nothing is left",
            "{name}"
        );
    }
    assert_eq!(
        call(&empty, "code_error")
            .into_result()
            .unwrap_err()
            .to_string(),
        "Code(404)"
    );
    assert_eq!(
        call(&full, "name").into_result().unwrap().value().str()?,
        "corner"
    );
    Ok(())
}

#[test]
fn an_error_keeps_its_type() {
    let empty = store(&[]);
    let error = |name| call(&empty, name).into_result().unwrap_err();
    assert_eq!(error("own_error").downcast_ref(), Some(&Shortage::Empty));
    assert_eq!(error("boxed_error").downcast_ref(), Some(&Shortage::Empty));
    assert_eq!(
        error("io_error")
            .downcast_ref::<io::Error>()
            .map(io::Error::kind),
        Some(io::ErrorKind::Other)
    );
    assert!(error("parsed").is::<std::num::ParseIntError>());
}

#[test]
fn a_result_is_also_an_enum() -> Result<()> {
    let empty = store(&[]);
    assert_eq!(call(&empty, "io_error").value().variant()?.name(), "Err");
    assert_eq!(
        call(&empty, "text_error").assert::<Result<u8, String>>()?,
        Err("nothing is left".into())
    );
    Ok(())
}
