//! The containers and the opaque types of the other optional features.

use std::num::ParseIntError;

use arrayvec::ArrayVec;
use camino::{Utf8Path, Utf8PathBuf};
use gotype::Result;
use gotype::prelude::*;
use gotype::serde::{Encode, decode};
use serde_json::json;

use crate::foreign::{Url, url};

#[derive(GoType, Default)]
struct Index {
    pub pages: hashbrown::HashMap<String, Url>,
    pub seen: hashbrown::HashSet<u8>,
    pub recent: ArrayVec<u8, 2>,
}

#[test]
fn hashbrown_tables_are_maps_and_sets() -> Result<()> {
    let mut index = Index::default();
    value_of(&mut index)
        .path_or_insert("pages.home")?
        .set_parsed("a:b")?;
    value_of(&mut index).path("seen")?.append(7u8)?;
    assert_eq!(index.pages["home"], url("a:b"));
    assert_eq!(
        value_of(&index).to_string(),
        r#"Index { pages: {"home": a:b}, seen: {7}, recent: [] }"#
    );
    Ok(())
}

#[test]
fn a_full_array_vec_refuses_more() -> Result<()> {
    let mut index = Index::default();
    let mut recent = value_of(&mut index).path("recent")?;
    recent.append(1u8)?;
    recent.append_zero()?.set_uint(2)?;
    refused!(
        recent.append(3u8),
        OutOfRange,
        "the list is full: its capacity is fixed at 2"
    );
    refused!(recent.append_zero(), OutOfRange);
    assert_eq!(index.recent[..], [1, 2]);

    let ty = Type::of::<ArrayVec<u8, 2>>();
    assert_eq!(
        decode(ty, "json", json!([4, 5])).unwrap().to_string(),
        "[4, 5]"
    );
    let error = decode(ty, "json", json!([4, 5, 6])).unwrap_err();
    assert!(error.to_string().contains("the list is full"), "{error}");
    refused!(value_of(&vec![4u8, 5, 6]).convert(ty), OutOfRange);
    refused!(value_of(&vec![4u16, 5, 6]).coerce(ty), OutOfRange);
    Ok(())
}

#[test]
fn opaque_types_read_what_they_print_and_what_they_encode() -> Result<()> {
    let cases = [
        (Type::of::<::url::Url>(), "https://example.com/a"),
        (Type::of::<rust_decimal::Decimal>(), "1.50"),
        (Type::of::<Utf8PathBuf>(), "a/b.txt"),
        (Type::of::<time::Date>(), "2024-02-29"),
        (Type::of::<time::Time>(), "01:02:03"),
        (Type::of::<time::Time>(), "23:59:59.123456789"),
        (
            Type::of::<time::PrimitiveDateTime>(),
            "2024-02-29T01:02:03.25",
        ),
        (
            Type::of::<time::OffsetDateTime>(),
            "2024-02-29T01:02:03+01:00",
        ),
        (Type::of::<time::Month>(), "March"),
    ];
    for (ty, text) in cases {
        let value = ty.parse(text)?;
        assert_eq!(
            (ty.kind(), &*value.value().to_string()),
            (Kind::Opaque, text)
        );
        let written = serde_json::to_value(Encode::new(value.value(), "json")).unwrap();
        let read = decode(ty, "json", written).unwrap();
        assert!(deep_equal(value.value(), read.value()), "{text}");
    }
    refused!(Type::of::<time::Date>().parse("2023-02-29"), Parse);
    Ok(())
}

#[derive(GoType)]
struct Files;

#[go_methods]
impl Files {
    pub fn join(&self, folder: Utf8PathBuf, name: &Utf8Path) -> Utf8PathBuf {
        folder.join(name)
    }
    pub fn size(&self, text: &str) -> anyhow::Result<u8> {
        Ok(text.parse()?)
    }
    pub fn explained_size(&self, text: &str) -> anyhow::Result<u8> {
        anyhow::Context::context(text.parse(), "no size")
    }
}

#[test]
fn a_utf8_path_parameter_takes_text() -> Result<()> {
    let joined = value_of(&Files).call_method("join", args!["a", "b"])?;
    assert_eq!(
        joined.assert::<Utf8PathBuf>()?,
        Utf8Path::new("a").join("b")
    );
    Ok(())
}

#[test]
fn an_anyhow_error_keeps_its_downcast() -> Result<()> {
    let call = |name| value_of(&Files).call_method(name, args!["x"]);
    assert!(
        call("size")?
            .into_result()
            .unwrap_err()
            .is::<ParseIntError>()
    );
    let explained = call("explained_size")?.into_result().unwrap_err();
    assert_eq!(explained.to_string(), "no size");
    assert!(explained.source().unwrap().is::<ParseIntError>());
    Ok(())
}
