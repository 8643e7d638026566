//! `BinaryHeap`, `OnceLock`, `OnceCell` and the small error types.

use std::cell::OnceCell;
use std::collections::BinaryHeap;
use std::num::ParseIntError;
use std::sync::OnceLock;

use gotype::Result;
use gotype::prelude::*;

#[test]
fn a_heap_stays_in_order() -> Result<()> {
    let mut heap = BinaryHeap::from([3u8, 1]);
    let mut list = value_of(&mut heap).elem()?;
    for element in [7u8, 5, 2] {
        list.append(element)?;
    }
    assert_eq!(list.view().index(0)?.uint()?, 7);
    refused!(list.reborrow().index(4)?.set_uint(9), Unaddressable);
    list.swap(0, 4)?;
    assert_eq!(list.remove(0)?.unwrap().assert::<u8>()?, 7);
    let copy: BinaryHeap<u8> = list.to_any()?.assert()?;
    assert_eq!(heap.peek(), Some(&5));
    assert_eq!(copy.into_sorted_vec(), [1, 2, 3, 5]);
    Ok(())
}

#[derive(GoType, Default, Debug, PartialEq)]
struct Lazy {
    pub lock: OnceLock<u8>,
    pub cell: OnceCell<u8>,
}

#[test]
fn a_once_cell_is_nil_until_it_is_set() -> Result<()> {
    let mut lazy = Lazy::default();
    assert_eq!(
        value_of(&lazy).to_string(),
        "Lazy { lock: <unset>, cell: <unset> }"
    );
    assert!(deep_equal(value_of(&lazy), value_of(&Lazy::default())));
    for (_, mut once) in value_of(&mut lazy).elem()?.fields()? {
        assert!(once.is_nil() && once.is_zero() && once.ty().is_once());
        refused!(once.borrow(), Nil);
        refused!(once.reborrow().elem(), Nil);
        once.reborrow().elem_or_insert()?.set_uint(4)?;
        assert_eq!(once.borrow()?.value().uint()?, 4);
        assert_eq!(once.to_any()?.to_string(), "4");
        refused!(once.borrow_mut(), Unaddressable);
    }
    assert_eq!([lazy.lock.get(), lazy.cell.get()], [Some(&4); 2]);
    assert!(!deep_equal(value_of(&lazy), value_of(&Lazy::default())));
    Ok(())
}

#[test]
fn only_the_once_cell_that_is_a_lock_is_read_when_unexported() -> Result<()> {
    #[derive(GoType)]
    struct Cache(OnceLock<u8>, OnceCell<u8>);

    let cache = Cache(1.into(), 2.into());
    assert_eq!(value_of(&cache).to_string(), "Cache(1, <OnceCell<u8>>)");
    refused!(value_of(&cache).field(1)?.borrow(), Unexported);
    Ok(())
}

#[test]
#[cfg(feature = "full")]
fn a_once_cell_is_encoded_and_diffed_as_an_option_is() -> Result<()> {
    use gotype::serde::{Encode, decode};

    let lazy = Lazy {
        lock: 1.into(),
        cell: OnceCell::new(),
    };
    let written = serde_json::to_value(Encode::new(value_of(&lazy), "json")).unwrap();
    assert_eq!(written, serde_json::json!({"lock": 1, "cell": null}));
    let read = decode(Type::of::<Lazy>(), "json", written).unwrap();
    assert_eq!(read.assert::<Lazy>()?, lazy);

    let mut other = Lazy {
        lock: 2.into(),
        cell: 3.into(),
    };
    gotype::diff(value_of(&other), value_of(&lazy))?.apply(value_of(&mut other))?;
    assert_eq!(other, lazy);
    Ok(())
}

#[test]
fn a_small_error_prints_even_when_unexported() {
    #[derive(GoType)]
    #[go(strict)]
    struct Failure(ParseIntError);

    let cause = "x".parse::<u8>().unwrap_err();
    assert_eq!(
        value_of(&Failure(cause.clone())).to_string(),
        format!("Failure({cause})")
    );
    let boxed = Any::new(Err::<u8, _>(cause)).into_result().unwrap_err();
    assert!(boxed.is::<ParseIntError>());
}
