//! Rules 1 and 2: an addressable value is a live `&mut`, and only a unique one leads to another.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use gotype::ErrorKind::{MissingMethod, Unaddressable};
use gotype::Result;
use gotype::prelude::*;

use crate::support::{Adder, Getter, refusal};

#[derive(GoType, Clone, Debug, PartialEq)]
struct Counter {
    pub n: u8,
}

#[go_methods]
impl Counter {
    pub fn get(&self) -> u8 {
        self.n
    }

    pub fn add(&mut self, more: u8) -> u8 {
        self.n += more;
        self.n
    }

    pub fn drain(&self, other: &mut Counter) {
        other.n = 0;
    }

    pub fn slot(&mut self) -> &mut u8 {
        &mut self.n
    }

    pub fn peek(&self) -> &u8 {
        &self.n
    }

    pub fn maybe_slot(&mut self) -> Option<&mut u8> {
        Some(&mut self.n)
    }
}

/// Tries every way of changing a `Counter`, or one behind pointers.
#[track_caller]
fn assert_frozen(mut value: Value<'_>) -> Result<()> {
    let before = value.view().field(0)?.uint()?;
    assert!(!value.reborrow().field(0)?.can_addr());
    assert_eq!(
        refusal(value.reborrow().field(0)?.set_uint(99)),
        Unaddressable
    );
    assert_eq!(refusal(value.reborrow().path("n")?.addr()), Unaddressable);
    assert!(
        value
            .reborrow()
            .fields()?
            .all(|(_, field)| !field.can_addr())
    );
    assert_eq!(
        refusal(value.reborrow().indirect().set(Counter { n: 99 })),
        Unaddressable
    );
    assert!(value.downcast_mut::<Counter>().is_none());
    assert!(value.reborrow().indirect().into_mut::<Counter>().is_err());
    assert_eq!(
        refusal(value.reborrow().call_method("add", args![1u8])),
        Unaddressable
    );
    assert_eq!(
        refusal(value.reborrow().method_by_name("add")),
        Unaddressable
    );
    let add = Type::of::<Counter>()
        .pointer_to()
        .method_by_name("add")
        .unwrap();
    assert_eq!(
        refusal(add.call(value.reborrow(), args![1u8])),
        Unaddressable
    );
    assert_eq!(
        refusal(value.reborrow().interface()?.assert_iface::<dyn Adder>()),
        MissingMethod
    );
    assert!(
        value
            .reborrow()
            .interface()?
            .downcast_mut::<Counter>()
            .is_none()
    );
    assert!(
        value_of(&Counter { n: 0 })
            .call_method("drain", args![value.reborrow()])
            .is_err()
    );
    assert_eq!(
        u64::from(value.call_method("get", args![])?.assert::<u8>()?),
        before
    );
    Ok(())
}

#[test]
fn two_views_of_a_pointer_are_not_addressable() -> Result<()> {
    let mut counter = Counter { n: 1 };
    let pointer = value_of(&mut counter);
    let (a, b) = (pointer.view().elem()?, pointer.view().elem()?);
    assert!(!a.can_addr() && !b.can_addr());
    assert_frozen(a)?;
    assert_frozen(pointer.view())?;
    let (a, b) = pointer.share();
    assert_frozen(a)?;
    assert_frozen(b)
}

#[test]
fn shared_pointers_clear_the_unique_flag() -> Result<()> {
    static FIXED: Counter = Counter { n: 1 };
    let new = || Counter { n: 1 };
    assert_frozen(value_of(&new()))?;
    assert_frozen(value_of(&Box::new(new())))?;
    assert_frozen(value_of(&mut Rc::new(new())).elem()?)?;
    assert_frozen(value_of(&mut Arc::new(new())).elem()?)?;
    assert_frozen(value_of(&mut Rc::new(Box::new(new()))).elem()?.elem()?)?;
    assert_frozen(value_of(&mut Box::new(Arc::new(new()))).elem()?.elem()?)?;
    assert_frozen(value_of(&mut (&FIXED,)).field(0)?)?;
    assert_frozen(value_of(&mut Cow::<'static, Counter>::Borrowed(&FIXED)).elem()?)?;
    assert_frozen(value_of(&mut Box::pin(new())).elem()?)
}

#[test]
fn a_view_of_an_any_is_shared() -> Result<()> {
    let mut counter = Counter { n: 1 };
    for any in [
        Any::from(&mut counter),
        Any::new(Counter { n: 1 }),
        Any::new(Box::new(Counter { n: 1 })),
    ] {
        assert_eq!(refusal(any.view().into_pointer()), Unaddressable);
        assert_frozen(any.value())?;
        assert_frozen(any.view().value_mut())?;
        assert_frozen(any.view().reborrow().value_mut())?;
    }
    let field = (Any::new(Box::new(Counter { n: 1 })),);
    assert_frozen(value_of(&field).field(0)?.elem()?)
}

#[test]
fn elements_behind_a_shared_pointer_are_not_addressable() -> Result<()> {
    static FIXED: [Counter; 1] = [Counter { n: 1 }];
    let mut lists = (
        Rc::<[Counter]>::from(FIXED.clone()),
        Arc::new(FIXED.to_vec()),
        &FIXED[..],
    );
    for (_, list) in value_of(&mut lists).fields()? {
        let mut list = list.indirect();
        assert_frozen(list.reborrow().index(0)?)?;
        assert_frozen(list.reborrow().slice(..)?.index(0)?)?;
        assert_frozen(list.reborrow().iter()?.next().unwrap())?;
        assert_eq!(refusal(list.swap(0, 0)), Unaddressable);
        assert_eq!(refusal(list.copy(vec![Counter { n: 9 }])), Unaddressable);
    }
    Ok(())
}

#[test]
fn a_cached_itab_does_not_lend_its_mutable_methods_to_a_shared_value() -> Result<()> {
    let mut counter = Counter { n: 0 };
    assert_eq!(
        Any::from(&mut counter).assert_iface::<dyn Adder>()?.add(1),
        1
    );
    assert_eq!(
        Any::new(Box::new(Counter { n: 0 }))
            .assert_iface::<dyn Adder>()?
            .add(1),
        1
    );

    let (pointer, boxed) = (
        Any::from(&mut counter),
        Any::new(Box::new(Counter { n: 0 })),
    );
    let shared = || {
        [
            pointer.view(),
            boxed.view(),
            Any::new(Rc::new(Counter { n: 0 })),
        ]
    };
    for ((a, b), c) in shared().into_iter().zip(shared()).zip(shared()) {
        assert_eq!(refusal(a.assert_iface::<dyn Adder>()), MissingMethod);
        assert!(!type_switch!(b, { _: dyn Adder => true, _ => false }));
        assert_eq!(
            refusal(c.assert_iface::<dyn Getter>()?.assert_iface::<dyn Adder>()),
            MissingMethod
        );
    }
    Ok(())
}

#[test]
fn an_embedded_shared_pointer_promotes_nothing_mutable() -> Result<()> {
    #[derive(GoType)]
    struct Outer {
        #[go(embed)]
        pub counter: Rc<Counter>,
    }
    let mut outer = Outer {
        counter: Rc::new(Counter { n: 1 }),
    };
    assert_eq!(
        refusal(value_of(&mut outer).field_by_name("n")?.set_uint(2)),
        Unaddressable
    );
    assert!(value_of(&mut outer).call_method("add", args![1u8]).is_err());
    assert_eq!(
        refusal(Any::from(&mut outer).assert_iface::<dyn Adder>()),
        MissingMethod
    );
    assert_eq!(Any::from(&mut outer).assert_iface::<dyn Getter>()?.get(), 1);
    Ok(())
}

#[test]
fn a_view_of_a_bound_method_or_a_closure_does_not_mutate() -> Result<()> {
    let mut counter = Counter { n: 0 };
    let mut add = value_of(&mut counter).method_by_name("add")?;
    assert_eq!(refusal(add.view().call(args![1u8])), Unaddressable);
    assert_eq!(add.reborrow().call(args![2u8])?.assert::<u8>()?, 2);

    let mut next: Box<dyn FnMut() -> u8> = Box::new(move || counter.add(1));
    assert_eq!(refusal(value_of(&next).call(args![])), Unaddressable);
    assert_eq!(
        refusal(value_of(&mut next).view().call(args![])),
        Unaddressable
    );
    assert_eq!(value_of(&mut next).call(args![])?.assert::<u8>()?, 3);
    Ok(())
}

#[test]
fn a_result_has_the_access_of_its_reference() -> Result<()> {
    let mut counter = Counter { n: 0 };
    assert!(
        value_of(&mut counter)
            .call_method("peek", args![])?
            .downcast_mut::<u8>()
            .is_none()
    );
    let mut slot = value_of(&mut counter).call_method("slot", args![])?;
    assert!(slot.view().downcast_mut::<u8>().is_none());
    *slot.downcast_mut::<u8>().unwrap() = 4;
    drop(slot);

    let mut maybe = value_of(&mut counter).call_method("maybe_slot", args![])?;
    assert_eq!(refusal(maybe.value().elem()?.set_uint(9)), Unaddressable);
    assert_eq!(maybe.value().elem()?.uint()?, 4);
    assert!(
        maybe.value().to_any().is_err(),
        "a copy would be a second `&mut`"
    );
    maybe.value_mut().elem()?.set_uint(5)?;
    drop(maybe);
    assert_eq!(counter.n, 5);
    Ok(())
}

#[test]
fn keys_and_members_are_never_addressable() -> Result<()> {
    let key = || Box::new(1u8);
    let mut maps = (
        HashMap::from([(key(), 2u8)]),
        BTreeMap::from([(key(), 2u8)]),
    );
    for (_, map) in value_of(&mut maps).fields()? {
        let (mut key, mut value) = map.entries()?.next().unwrap();
        assert_eq!(refusal(key.set(Box::new(9u8))), Unaddressable);
        assert_eq!(refusal(key.elem()?.set_uint(9)), Unaddressable);
        value.set_uint(3)?;
    }
    assert_eq!((maps.0[&1], maps.1[&1]), (3, 3));

    let mut sets = (HashSet::from([key()]), BTreeSet::from([key()]));
    for (_, mut set) in value_of(&mut sets).fields()? {
        assert_eq!(
            refusal(set.reborrow().iter()?.next().unwrap().elem()?.set_uint(9)),
            Unaddressable
        );
        assert_eq!(
            refusal(set.reborrow().map_index(key())?.set_zero()),
            Unaddressable
        );
        let (a, b) = set.entries()?.next().unwrap();
        assert!(!a.can_addr() && !b.can_addr());
    }
    Ok(())
}

#[test]
fn the_bytes_of_a_string_are_never_addressable() -> Result<()> {
    let mut text = String::from("é");
    assert_eq!(
        refusal(value_of(&mut text).elem()?.index(0)?.set_uint(0xff)),
        Unaddressable
    );
    assert!(value_of(&mut text).elem()?.slice(..1).is_err());
    assert!(
        value_of(&mut text)
            .elem()?
            .downcast_mut::<Vec<u8>>()
            .is_none()
    );
    assert!(value_of(&mut text).elem()?.append(0xffu8).is_err());
    assert!(
        value_of(text.as_mut_str())
            .elem()?
            .set_string("longer")
            .is_err()
    );
    assert_eq!(text, "é");
    Ok(())
}

#[test]
fn values_that_are_addressable_at_once_do_not_overlap() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    enum Three {
        Of(u32, u32, u32),
    }
    let mut wrapped = VecDeque::from([0u32, 0, 0]);
    wrapped.rotate_left(1);
    let mut all = (
        vec![0u32; 3],
        wrapped,
        BTreeMap::from([(1u8, 0u32), (2, 0), (3, 0)]),
        Three::Of(0, 0, 0),
    );
    let mut parts = Vec::new();
    for (_, part) in value_of(&mut all).fields()? {
        match part.kind() {
            Kind::Slice => parts.extend(part.iter()?),
            Kind::Map => parts.extend(part.entries()?.map(|(_, value)| value)),
            _ => parts.extend(part.fields()?.map(|(_, value)| value)),
        }
    }
    let numbers = parts
        .into_iter()
        .map(Value::into_mut::<u32>)
        .collect::<Result<Vec<_>>>()?;
    numbers
        .into_iter()
        .zip(1..)
        .for_each(|(number, n)| *number += n);
    assert_eq!(
        all,
        (
            vec![1, 2, 3],
            [4, 5, 6].into(),
            [(1, 7), (2, 8), (3, 9)].into(),
            Three::Of(10, 11, 12)
        )
    );
    Ok(())
}
