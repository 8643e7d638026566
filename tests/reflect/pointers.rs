//! Pointers and options.

use std::borrow::Cow;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use gotype::Result;
use gotype::prelude::*;

#[test]
fn only_a_box_has_an_addressable_target() -> Result<()> {
    let mut all = (
        Box::new(1u8),
        Rc::new(1u8),
        Arc::new(1u8),
        &1u8,
        Cow::<u8>::Owned(1),
        Box::pin(1u8),
    );
    for (field, mut pointer) in value_of(&mut all).fields()? {
        assert_eq!(
            (
                pointer.kind(),
                pointer.is_nil(),
                pointer.view().indirect().uint()?
            ),
            (Kind::Pointer, false, 1)
        );
        assert!(!pointer.view().elem()?.can_addr());
        assert_eq!(
            pointer.reborrow().elem()?.set_uint(2).is_ok(),
            field.name() == "0",
            "{}",
            field.ty()
        );
    }
    assert_eq!((*all.0, *all.1), (2, 1));
    assert!(
        !value_of(&mut Rc::new(Box::new(1u8)))
            .elem()?
            .elem()?
            .elem()?
            .can_addr()
    );
    Ok(())
}

#[test]
fn a_pointer_to_a_slice_is_opened_and_set() -> Result<()> {
    let mut all = <(Box<[u8]>, Rc<[u8]>, Arc<[u8]>, Cow<'static, [u8]>)>::default();
    for (_, mut pointer) in value_of(&mut all).fields()? {
        pointer.set(vec![1u8, 2])?;
        assert_eq!(pointer.view().elem()?.bytes()?, [1, 2]);
        assert_eq!(pointer.to_any()?.to_string(), "[1, 2]");
    }
    value_of(&mut all).path("0[1]")?.set_uint(9)?;
    assert_eq!(*all.0, [1, 9]);
    Ok(())
}

#[test]
fn a_copy_of_a_box_is_deep_and_of_an_rc_shallow() -> Result<()> {
    let both = (Box::new(1u8), Rc::new(2u8));
    let copy = value_of(&both).to_any()?.assert::<(Box<u8>, Rc<u8>)>()?;
    assert!(copy == both && Rc::ptr_eq(&copy.1, &both.1) && !std::ptr::eq(&*copy.0, &*both.0));
    Ok(())
}

#[test]
fn a_weak_is_opened_under_a_guard() -> Result<()> {
    let strong = Rc::new(5u8);
    let weak: Weak<u8> = Rc::downgrade(&strong);
    let value = value_of(&weak);
    refused!(
        value.view().elem(),
        Unaddressable,
        "cannot open this `Weak<u8>` with `elem`: it is shared, so it needs a guard; call `borrow()`"
    );
    refused!(value.borrow_mut(), Unaddressable);
    let guard = value.borrow()?;
    drop(strong);
    assert!(guard.value().uint()? == 5 && !value.is_nil());
    drop(guard);
    assert!(value.is_nil() && value.is_zero());
    refused!(
        value.borrow(),
        Nil,
        "cannot open this `Weak<u8>`: its target has been dropped"
    );
    Ok(())
}

#[test]
fn none_is_nil_and_can_be_filled() -> Result<()> {
    let mut option = None::<u8>;
    assert!(value_of(&option).is_nil());
    refused!(
        value_of(&option).elem(),
        Nil,
        "cannot open this `Option<u8>`: it is `None`; `elem_or_insert` and `path_or_insert` fill it"
    );
    refused!(value_of(&option).elem_or_insert(), Unaddressable);
    assert_eq!(value_of(&mut option).elem()?.elem_or_insert()?.uint()?, 0);
    value_of(&mut option).elem()?.elem()?.set_uint(4)?;
    assert_eq!(value_of(&mut option).elem()?.elem_or_insert()?.uint()?, 4);
    value_of(&mut option).elem()?.set(Any::nil())?;
    assert_eq!(option, None);
    Ok(())
}

#[test]
fn indirect_leaves_other_kinds_alone() -> Result<()> {
    assert_eq!(value_of(&3u8).indirect().uint()?, 3);
    assert_eq!(value_of(&Some(3u8)).indirect().kind(), Kind::Option);
    refused!(
        value_of(&3u8).elem(),
        WrongKind,
        "cannot use `elem` on this `u8`: it is of kind Uint8, and not a pointer, an `Option`, a cell or an interface"
    );
    Ok(())
}

#[test]
fn a_pointer_to_a_container_is_not_looked_through() {
    let (mut list, mut map) = (vec![1u8], std::collections::HashMap::from([(1u8, 1u8)]));
    for refusal in [
        value_of(&mut list).len().unwrap_err(),
        value_of(&mut list).index(0).unwrap_err(),
        value_of(&mut list).slice(..).unwrap_err(),
        value_of(&mut list).iter().map(drop).unwrap_err(),
        value_of(&mut map).len().unwrap_err(),
        value_of(&mut map).map_index(1u8).unwrap_err(),
        value_of(&mut map).entries().map(drop).unwrap_err(),
    ] {
        assert_eq!(refusal.kind(), ErrorKind::WrongKind);
        assert!(
            refusal
                .to_string()
                .ends_with("; call `elem()` to reach what it points to"),
            "{refusal}"
        );
    }
}

#[test]
fn a_counted_pointer_is_changed_in_place_only_while_it_is_unique() {
    use std::rc::Rc;
    use std::sync::Arc;

    #[derive(GoType)]
    struct Holder {
        private: Rc<u8>,
    }
    fn target<T: GoType>(pointer: &mut T) -> Option<gotype::Value<'_>> {
        value_of(pointer).elem().unwrap().unique_elem()
    }

    let mut counted = Arc::new(1u8);
    target(&mut counted).unwrap().set(2u8).unwrap();
    assert_eq!(*counted, 2);
    assert!(value_of(&counted).unique_elem().is_none());

    let weak = Arc::downgrade(&counted);
    assert!(target(&mut counted).is_none());
    drop(weak);
    assert!(target(&mut counted.clone()).is_none());

    assert!(target(&mut Box::new(1u8)).is_some());
    assert!(target(&mut Box::pin(1u8)).is_none());
    let mut holder = Holder {
        private: Rc::new(1),
    };
    let private = value_of(&mut holder).elem().unwrap().field(0).unwrap();
    assert!(private.unique_elem().is_none());
}
