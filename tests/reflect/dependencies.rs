//! The types of the optional dependencies.

use bytes::{Bytes, BytesMut};
use gotype::Result;
use gotype::prelude::*;
use indexmap::{IndexMap, IndexSet};
use num_complex::{Complex32, Complex64};
use smallvec::SmallVec;

use crate::opaque::check_text;
use crate::{lists, maps};

#[test]
fn containers_have_every_operation() -> Result<()> {
    lists::check_growable::<SmallVec<[u8; 2]>>()?;
    lists::check_growable::<BytesMut>()?;
    maps::check_map::<IndexMap<String, i64>>()?;
    maps::check_set::<IndexSet<String>>()
}

#[test]
fn an_index_map_keeps_its_order() -> Result<()> {
    let mut map = IndexMap::from([(3u8, 'c'), (1, 'a'), (4, 'd'), (2, 'b')]);
    value_of(&mut map).elem()?.remove(3u8)?;
    assert_eq!(
        value_of(&map).to_any()?.to_string(),
        "{1: 'a', 4: 'd', 2: 'b'}"
    );
    Ok(())
}

#[test]
fn a_change_to_bytes_leaves_their_other_owners_alone() -> Result<()> {
    let original = Bytes::from(vec![1, 2]);
    let mut changed = original.clone();
    let mut v = value_of(&mut changed).elem()?;
    v.append(3u8)?;
    v.swap(0, 2)?;
    refused!(v.reborrow().index(0)?.set_uint(0), Unaddressable);
    assert_eq!(
        (v.slice(..2)?.bytes()?, &original[..]),
        (&[3, 2][..], &[1, 2][..])
    );
    assert_eq!(
        value_of("hi")
            .convert(Type::of::<Bytes>())?
            .assert::<Bytes>()?,
        "hi"
    );
    Ok(())
}

#[test]
fn complex_numbers_have_the_complex_kinds() -> Result<()> {
    let mut number = Complex32::default();
    let mut v = value_of(&mut number).elem()?;
    assert_eq!(
        (v.kind(), v.ty().bits(), v.is_zero()),
        (Kind::Complex64, Some(64), true)
    );
    v.set_complex(1.5, -2.0)?;
    refused!(v.set_complex(0.0, 1e300), Overflow);
    assert_eq!(
        (v.complex()?, v.to_string().as_str(), v.is_zero()),
        ((1.5, -2.0), "1.5-2i", false)
    );
    assert_eq!(
        v.convert(Type::of::<Complex64>())?.assert::<Complex64>()?,
        Complex64::new(1.5, -2.0)
    );
    assert!(
        v.equal(&v.ty().parse("1.5-2i")?.value())? && !v.ty().convertible_to(Type::of::<f32>())
    );
    assert_eq!(
        [v.ty().to_string(), Type::of::<Complex64>().to_string()],
        ["Complex<f32>", "Complex<f64>"]
    );
    Ok(())
}

#[test]
fn identifiers_and_times_print_parse_and_compare() -> Result<()> {
    check_text::<uuid::Uuid>(
        "67e55044-10b1-426f-9247-bb680e5fe0c8",
        "00000000-0000-0000-0000-000000000000",
    )?;
    check_text::<chrono::NaiveDate>("2024-02-29", "2024-03-01")?;
    check_text::<chrono::NaiveTime>("12:30:00", "00:00:01")?;
    check_text::<chrono::NaiveDateTime>("2024-02-29T12:30:00", "2024-02-29T12:30:01")?;
    check_text::<chrono::DateTime<chrono::Utc>>("2024-02-29 12:30:00 UTC", "2024-02-29T12:30:01Z")?;
    check_text::<chrono::DateTime<chrono::FixedOffset>>(
        "2024-02-29 12:30:00 +01:00",
        "2024-02-29T12:30:00Z",
    )?;
    check_text::<chrono::Weekday>("Mon", "Tue")?;
    check_text::<jiff::Timestamp>("2024-02-29T12:30:00Z", "2024-02-29T12:30:01Z")?;
    check_text::<jiff::SignedDuration>("PT1H30M", "PT1S")?;
    check_text::<jiff::Span>("P1DT2H", "PT26H")?;
    check_text::<jiff::civil::Date>("2024-02-29", "2024-03-01")?;
    check_text::<jiff::civil::Time>("12:30:00", "00:00:01")?;
    check_text::<jiff::civil::DateTime>("2024-02-29T12:30:00", "2024-02-29T12:30:01")
}
