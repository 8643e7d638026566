//! Arrays, slices and strings as lists.

use std::collections::VecDeque;

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType, Clone, Default)]
struct Scores {
    pub list: Vec<u8>,
    hidden: Vec<u8>,
}

/// Runs every operation of a growable list of `u8` on an empty `T`.
pub fn check_growable<T: GoType + Default>() -> Result<()> {
    let mut list = T::default();
    let mut v = value_of(&mut list).elem()?;
    assert_eq!(
        (v.kind(), v.ty().elem()),
        (Kind::Slice, Some(Type::of::<u8>()))
    );
    assert!(v.is_empty()? && v.is_zero());
    (1..=4u8).try_for_each(|n| v.append(n))?;
    v.append_zero()?.set_uint(5)?;
    assert!(v.len()? == 5 && v.cap()? >= 5 && !v.is_zero());
    v.reborrow().index(0)?.set_uint(9)?;
    v.swap(1, 4)?;
    assert_eq!(v.to_string(), "[9, 5, 3, 4, 2]");
    for mut element in v.reborrow().iter()? {
        element.set_uint(element.uint()? + 1)?;
    }
    assert_eq!(v.remove(1)?.unwrap().assert::<u8>()?, 6);
    assert_eq!(v.copy(&[7u8, 8])?, 2);
    refused!(v.append(1i32), TypeMismatch);
    refused!(v.view().index(4), OutOfRange);
    refused!(v.swap(0, 4), OutOfRange);
    refused!(v.remove(-1), OutOfRange);
    refused!(v.view().append(1u8), Unaddressable);
    refused!(v.view().index(0)?.set_uint(1), Unaddressable);
    v.truncate(9)?;
    v.truncate(3)?;
    assert_eq!(v.to_string(), "[7, 8, 5]");
    assert!(deep_equal(
        v.view(),
        Type::of::<T>().collect([7u8, 8, 5])?.value()
    ));
    assert!(!deep_equal(
        v.view(),
        Type::of::<T>().collect([7u8, 8])?.value()
    ));
    v.clear()?;
    assert_eq!(v.len()?, 0);
    Ok(())
}

#[test]
fn growable_lists_have_every_operation() -> Result<()> {
    #[derive(GoType, Default)]
    #[go(transparent)]
    struct Named(pub Vec<u8>);

    check_growable::<Vec<u8>>()?;
    check_growable::<VecDeque<u8>>()?;
    check_growable::<Named>()
}

#[test]
fn a_deque_that_wraps_around_is_in_order() -> Result<()> {
    let mut deque = VecDeque::with_capacity(4);
    deque.extend([2u8, 3]);
    deque.push_front(1);
    value_of(&mut deque).elem()?.index(2)?.set_uint(9)?;
    assert_eq!(value_of(&deque).to_string(), "[1, 2, 9]");
    refused!(
        value_of(&deque).slice(..),
        Unsupported,
        "cannot slice this `VecDeque<u8>`: its elements do not form a `[T]`; use `iter`"
    );
    Ok(())
}

#[test]
fn an_array_keeps_its_length() -> Result<()> {
    let mut array = [1u8, 2, 3];
    let mut v = value_of(&mut array).elem()?;
    v.swap(0, 2)?;
    assert_eq!((v.len()?, v.cap()?, v.bytes()?), (3, 3, &[3, 2, 1][..]));
    refused!(
        v.append(4u8),
        WrongKind,
        "cannot append to this `[u8; 3]`: `[u8; 3]` is not a list that can change its length"
    );
    refused!(v.truncate(1), WrongKind);
    refused!(v.clear(), WrongKind);
    Ok(())
}

#[test]
fn a_slice_shares_its_elements() -> Result<()> {
    let mut list = vec![1u16, 3, 5, 7];
    let mut part = value_of(&mut list).elem()?.slice(1..=2)?;
    assert_eq!(
        (part.ty(), part.downcast_ref::<[u16]>()),
        (Type::of::<[u16]>(), Some(&[3, 5][..]))
    );
    part.reborrow().slice(1..)?.index(0)?.set_uint(50)?;
    part.swap(0, 1)?;
    refused!(part.view().index(2), OutOfRange);
    refused!(part.append(1u16), WrongKind);
    assert_eq!(list, [1, 50, 3, 7]);
    assert_eq!(value_of(&mut list).elem()?.slice(2..)?.copy(&[0u16; 9])?, 2);
    assert_eq!(list, [1, 50, 0, 0]);
    assert!(value_of(&list).slice(4..)?.is_empty()?);
    refused!(
        value_of(&list).slice(2..5),
        OutOfRange,
        "cannot slice this `Vec<u16>` at 2..5: its length is 4"
    );
    refused!(value_of(&list).slice(..=usize::MAX), OutOfRange);
    refused!(
        value_of(&list).slice(..)?.index(0)?.set_uint(0),
        Unaddressable
    );
    Ok(())
}

#[test]
fn a_static_slice_is_replaced_only_as_a_whole() -> Result<()> {
    let mut list: &'static [u8] = &[1, 2];
    refused!(
        value_of(&mut list).elem()?.index(0)?.set_uint(0),
        Unaddressable
    );
    refused!(
        value_of(&mut list).elem()?.swap(0, 1),
        Unaddressable,
        "cannot swap in this `&'static [u8]`: the elements of `&'static [u8]` are shared; set the whole"
    );
    value_of(&mut list)
        .elem()?
        .set(Any::new::<&'static [u8]>(&[3]))?;
    assert_eq!(list, [3]);
    Ok(())
}

#[test]
fn a_string_is_indexed_and_sliced_by_bytes() -> Result<()> {
    let mut text = String::from("héllo");
    assert_eq!(
        (value_of(&text).len()?, value_of(&text).index(1)?.uint()?),
        (6, 0xc3)
    );
    assert_eq!(value_of(&text).slice(1..4)?.str()?, "él");
    refused!(
        value_of(&text).slice(..2),
        OutOfRange,
        "cannot slice this `String` at 0..2: that cuts a character in two"
    );
    refused!(
        value_of(&mut text).elem()?.index(0)?.set_uint(0xff),
        Unaddressable
    );
    let mut bytes = [0u8; 2];
    assert_eq!(
        (value_of(&mut bytes).elem()?.copy("abc")?, bytes),
        (2, *b"ab")
    );
    value_of(&mut text).elem()?.clear()?;
    assert_eq!(text, "");
    Ok(())
}

#[test]
fn elements_may_have_no_size() -> Result<()> {
    let mut units = vec![(); 3];
    value_of(&mut units).elem()?.append(())?;
    assert_eq!((units.len(), value_of(&units).iter()?.count()), (4, 4));
    Ok(())
}

#[test]
fn a_refusal_names_the_list() -> Result<()> {
    let mut scores = Scores {
        list: vec![1],
        hidden: vec![2],
    };
    refused!(
        value_of(&scores).field(0)?.index(3),
        OutOfRange,
        "cannot reach index 3 in `Scores.list`: its length is 1"
    );
    refused!(
        value_of(&mut scores).field(0)?.append("x"),
        TypeMismatch,
        "cannot append to `Scores.list`: expected `u8`, found `str`; `Type::parse` reads a value from text"
    );
    refused!(
        value_of(&mut scores).field(0)?.index(0)?.set_uint(300),
        Overflow,
        "cannot set a value inside `Scores.list`: 300 does not fit in `u8`"
    );
    refused!(value_of(&mut scores).field(0)?.copy(&[1i8]), TypeMismatch);
    refused!(
        value_of(&mut scores).field(1)?.append(1u8),
        Unexported,
        "cannot append to `Scores.hidden`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(
        value_of(&mut scores.list).append(1u8),
        Unaddressable,
        "cannot append to this `&mut Vec<u8>`: it is the pointer itself; call `elem()` to reach what it points to"
    );
    refused!(
        value_of(&mut scores.list).len(),
        WrongKind,
        "cannot use `len` on this `&mut Vec<u8>`: it is of kind Pointer, and not a string or a container; call \
         `elem()` to reach what it points to"
    );
    refused!(
        value_of(&vec![1i8]).bytes(),
        WrongKind,
        "cannot use `bytes` on this `Vec<i8>`: it is of kind Slice, and not a contiguous list of `u8`"
    );
    assert_eq!(value_of(&scores).field(1)?.bytes()?, [2]);
    Ok(())
}

#[test]
fn a_linked_list_is_a_list() -> Result<()> {
    use std::collections::LinkedList;

    let mut list = LinkedList::from([0u8, 1, 2, 3, 4]);
    let mut v = value_of(&mut list).elem()?;
    [(4, 0), (1, 2), (3, 3)]
        .into_iter()
        .try_for_each(|(a, b)| v.swap(a, b))?;
    let by_index = (0..5)
        .map(|index| v.view().index(index)?.uint())
        .collect::<Result<Vec<_>>>()?;
    assert_eq!(by_index, [4, 2, 1, 3, 0]);
    refused!(v.index(5), OutOfRange);
    check_growable::<LinkedList<u8>>()
}

#[test]
fn removing_the_first_element_of_a_queue_moves_no_other() -> Result<()> {
    fn check<T: GoType + FromIterator<u8>>() -> Result<()> {
        let mut queue: T = (0..100).collect();
        let addresses = |queue: &T| -> Result<Vec<(*const u8, u8)>> {
            let elements = value_of(queue).iter()?.map(Value::into_ref::<u8>);
            let elements: Vec<&u8> = elements.map(|element| element.unwrap()).collect();
            Ok(elements.into_iter().map(|n| (&raw const *n, *n)).collect())
        };
        let before = addresses(&queue)?;
        let removed = value_of(&mut queue).elem()?.remove(0usize)?;
        assert_eq!(removed.unwrap().assert::<u8>()?, 0);
        assert_eq!(addresses(&queue)?, before[1..]);
        Ok(())
    }
    check::<VecDeque<u8>>()?;
    check::<std::collections::LinkedList<u8>>()
}

#[test]
fn removing_the_front_of_a_deque_moves_no_other_element() -> Result<()> {
    let mut deque: VecDeque<u32> = (0..100).collect();
    let last: *const u32 = &deque[99];
    value_of(&mut deque).elem()?.remove(0)?;
    assert!(std::ptr::eq(last, &deque[98]));
    assert!(deque.into_iter().eq(1..100));
    Ok(())
}
