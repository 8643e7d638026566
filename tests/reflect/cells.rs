//! Cells, locks and atomics.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, RwLock};

use gotype::prelude::*;
use gotype::{Borrows, Result};

#[derive(GoType, Default)]
struct Hidden {
    cell: RefCell<u32>,
    lock: Mutex<u32>,
}

#[test]
fn an_addressable_cell_is_opened_and_a_shared_one_is_borrowed() -> Result<()> {
    let mut all = <(Cell<u32>, RefCell<u32>, Mutex<u32>, RwLock<u32>, AtomicU32)>::default();
    for (_, mut cell) in value_of(&mut all).fields()? {
        assert!(cell.kind() == Kind::Cell && cell.is_zero(), "{}", cell.ty());
        cell.reborrow().elem()?.set_uint(7)?;
        refused!(cell.view().elem(), Unaddressable);
        refused!(cell.borrow()?.value_mut().set_uint(8), Unaddressable);
        assert_eq!(cell.borrow()?.value().uint()?, 7);
        assert_eq!((cell.to_string().as_str(), cell.is_zero()), ("7", false));
    }
    refused!(
        value_of(&all.1).elem(),
        Unaddressable,
        "cannot open this `RefCell<u32>` with `elem`: it is shared, so it needs a guard; call `borrow()`"
    );
    refused!(value_of(&1u8).borrow(), WrongKind);
    Ok(())
}

#[test]
fn a_shared_cell_is_written_under_a_guard() -> Result<()> {
    let all = (
        Rc::new(RefCell::new(0u8)),
        Arc::new(Mutex::new(0u8)),
        Arc::new(RwLock::new(0u8)),
    );
    for (_, cell) in value_of(&all).fields()? {
        let mut guard = cell.borrow_mut()?;
        guard.value_mut().set_uint(1)?;
        refused!(cell.borrow(), Borrowed);
        refused!(cell.borrow_mut(), Borrowed);
        drop(guard);
        assert_eq!(cell.lock()?.value().uint()?, 1);
        cell.lock_mut()?.value_mut().set_uint(2)?;
    }
    assert_eq!(
        [
            *all.0.borrow(),
            *all.1.lock().unwrap(),
            *all.2.read().unwrap()
        ],
        [2; 3]
    );
    Ok(())
}

#[test]
fn a_cell_or_an_atomic_lends_only_a_copy() -> Result<()> {
    let cell = Cell::new(1u8);
    let value = value_of(&cell);
    let guard = value.borrow()?;
    cell.set(2);
    assert_eq!(guard.value().uint()?, 1);
    refused!(
        value.borrow_mut(),
        Unaddressable,
        "cannot borrow this `Cell<u8>`: a `Cell` or an atomic lends only a copy, and only of a `Copy` value; reach it \
         through `&mut` and call `elem`"
    );
    refused!(value_of(&AtomicBool::new(true)).borrow_mut(), Unaddressable);
    refused!(value_of(&Cell::new(String::new())).borrow(), Unaddressable);
    Ok(())
}

#[test]
fn a_busy_cell_is_an_error() {
    let cell = RefCell::new(1u8);
    let _held = cell.borrow_mut();
    refused!(
        value_of(&cell).borrow(),
        Borrowed,
        "cannot borrow this `RefCell<u8>`: it is already borrowed or locked"
    );
    refused!(value_of(&cell).to_any(), Borrowed);
    assert_eq!(value_of(&cell).to_string(), "<borrowed>");
}

#[test]
fn a_poisoned_lock_is_an_error() -> Result<()> {
    let mut lock = Mutex::new(1u8);
    let poison = std::panic::catch_unwind(|| {
        let _held = lock.lock();
        std::panic::resume_unwind(Box::new(()))
    });
    assert!(poison.is_err());
    refused!(
        value_of(&lock).borrow(),
        Poisoned,
        "cannot open this `Mutex<u8>`: a thread panicked while it held the lock"
    );
    refused!(value_of(&lock).lock_mut(), Poisoned);
    refused!(value_of(&mut lock).elem()?.elem(), Poisoned);
    assert_eq!(value_of(&lock).to_string(), "<poisoned>");
    Ok(())
}

#[test]
fn behind_an_unexported_field_only_a_lock_is_read() -> Result<()> {
    let mut hidden = Hidden::default();
    refused!(
        value_of(&hidden).field(0)?.borrow(),
        Unexported,
        "cannot open `Hidden.cell`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(value_of(&mut hidden).field(0)?.elem(), Unexported);
    refused!(value_of(&hidden).field(1)?.borrow_mut(), Unexported);
    refused!(
        value_of(&mut hidden).field(1)?.elem()?.set_uint(1),
        Unexported
    );
    assert_eq!(
        value_of(&hidden).to_string(),
        "Hidden { cell: <RefCell<u32>>, lock: 0 }"
    );
    Ok(())
}

#[test]
fn a_scope_holds_its_guards_until_it_ends() -> Result<()> {
    let lock = Mutex::new(4u8);
    let sum = Borrows::scope(|borrows| -> Result<u64> {
        let (first, again) = (
            borrows.open(value_of(&lock))?,
            borrows.open(value_of(&lock))?,
        );
        assert!(lock.try_lock().is_err());
        Ok(first.uint()? + again.uint()?)
    })?;
    assert!(sum == 8 && lock.try_lock().is_ok());
    Ok(())
}
