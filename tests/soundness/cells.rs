//! Rule 5: a cell opens only when it is addressable or under a guard, and nothing behind `Pin` is addressable.

use std::cell::{Cell, RefCell};
use std::marker::PhantomPinned;
use std::rc::Rc;
use std::sync::atomic::AtomicU8;
use std::sync::{Mutex, RwLock};

use gotype::ErrorKind::{Borrowed, Nil, Poisoned, Unaddressable};
use gotype::prelude::*;
use gotype::{Borrows, Result};

use crate::support::{Hook, panics_in, refusal, trip};

#[test]
fn elem_opens_only_an_addressable_cell() -> Result<()> {
    let mut cells = (
        Cell::new(1u8),
        RefCell::new(1u8),
        Mutex::new(1u8),
        RwLock::new(1u8),
        AtomicU8::new(1),
    );
    for (_, mut cell) in value_of(&mut cells).fields()? {
        assert_eq!(refusal(cell.view().elem()), Unaddressable);
        cell.reborrow().elem()?.set_uint(2)?;
        assert_eq!(cell.borrow()?.value().uint()?, 2);
    }
    assert_eq!(
        refusal(
            value_of(&mut Rc::new(RefCell::new(1u8)))
                .elem()?
                .elem()?
                .elem()
        ),
        Unaddressable
    );
    Ok(())
}

#[test]
fn text_read_from_a_ref_cell_keeps_it_borrowed() -> Result<()> {
    let cell = RefCell::new((String::from("text"),));
    let value = value_of(&cell);
    assert_eq!(refusal(value.view().elem()), Unaddressable);
    assert!(value.view().path("0").is_err() && value.view().field(0).is_err());

    let mut guard = value.borrow()?;
    assert!(!guard.value_mut().can_addr());
    let text = guard.value().field(0)?.into_str()?;
    assert!(cell.try_borrow_mut().is_err());
    assert_eq!(refusal(value.borrow_mut()), Borrowed);
    assert_eq!(text, "text");
    drop(guard);
    assert!(cell.try_borrow_mut().is_ok());
    Ok(())
}

#[test]
fn a_guard_for_writing_is_the_only_one() -> Result<()> {
    let cells = (RefCell::new(1u8), Mutex::new(1u8), RwLock::new(1u8));
    for (_, cell) in value_of(&cells).fields()? {
        let mut guard = cell.borrow_mut()?;
        assert_eq!(
            (refusal(cell.borrow()), refusal(cell.borrow_mut())),
            (Borrowed, Borrowed)
        );
        assert!(cell.to_any().is_err());
        assert!(!guard.value().can_addr());
        guard.value_mut().set_uint(2)?;
        drop(guard);
        assert_eq!(cell.borrow()?.value().uint()?, 2);
    }
    Ok(())
}

#[test]
fn a_shared_cell_is_only_copied() -> Result<()> {
    let cell = Cell::new(Some(1u8));
    let value = value_of(&cell);
    let guard = value.borrow()?;
    let content = guard.value().elem()?.into_ref::<u8>()?;
    cell.set(None);
    assert_eq!(*content, 1);
    assert_eq!(refusal(value.borrow_mut()), Unaddressable);

    let text = Cell::new(String::from("text"));
    assert_eq!(refusal(value_of(&text).borrow()), Unaddressable);
    assert!(value_of(&text).to_any().is_err());
    Ok(())
}

#[test]
fn a_guard_keeps_the_target_of_a_weak_pointer_alive() -> Result<()> {
    let strong = Rc::new(String::from("text"));
    let mut weak = Rc::downgrade(&strong);
    assert_eq!(refusal(value_of(&mut weak).elem()?.elem()), Unaddressable);
    let value = value_of(&weak);
    assert_eq!(refusal(value.borrow_mut()), Unaddressable);
    let guard = value.borrow()?;
    drop(strong);
    assert_eq!(guard.value().str()?, "text");
    drop(guard);
    assert_eq!(refusal(value.borrow()), Nil);
    Ok(())
}

#[test]
fn a_scope_releases_inner_guards_before_the_ones_that_own_them() -> Result<()> {
    let strong = Rc::new(RefCell::new(Box::new(Mutex::new(String::from("text")))));
    let weak = Rc::downgrade(&strong);
    Borrows::scope(|borrows| {
        let text = borrows.open(borrows.open(borrows.open(value_of(&weak))?)?)?;
        assert!(strong.try_borrow_mut().is_err());
        drop(strong);
        assert_eq!((text.str()?, text.can_addr()), ("text", false));
        Ok::<(), gotype::Error>(())
    })?;
    assert_eq!(weak.strong_count(), 0);
    Ok(())
}

#[test]
fn a_panic_under_a_guard_poisons_the_lock() -> Result<()> {
    let mut lock = Mutex::new(1u8);
    panics_in(Hook::Method, 0, || {
        value_of(&lock)
            .borrow_mut()
            .map(|_guard| trip(Hook::Method))
    });
    assert_eq!(refusal(value_of(&lock).borrow()), Poisoned);
    assert_eq!(refusal(value_of(&mut lock).elem()?.elem()), Poisoned);
    Ok(())
}

#[test]
fn nothing_behind_a_pin_is_addressable() -> Result<()> {
    #[derive(GoType)]
    struct Anchored {
        pub next: Box<u8>,
        #[go(skip)]
        _pinned: PhantomPinned,
    }
    let mut pinned = Box::pin(Anchored {
        next: Box::new(1),
        _pinned: PhantomPinned,
    });
    let mut target = value_of(&mut pinned).elem()?.elem()?;
    assert!(target.downcast_mut::<Anchored>().is_none());
    assert_eq!(
        refusal(target.set(Anchored {
            next: Box::new(2),
            _pinned: PhantomPinned
        })),
        Unaddressable
    );
    assert_eq!(refusal(target.field(0)?.elem()?.set_uint(2)), Unaddressable);
    assert!(Any::new(pinned).downcast::<Box<Anchored>>().is_err());
    Ok(())
}
