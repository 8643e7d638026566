//! Rules 3 and 5: nothing outlives what it borrows.
use std::cell::RefCell;

use gotype::prelude::*;
use gotype::{Borrows, Result};

#[go_interface]
trait Named {
    fn name(&self) -> &str;
}

fn result_after_its_receiver(receiver: String) -> Result<usize> {
    let result = value_of(&receiver).call_method("name", args![])?;
    drop(receiver);
    Ok(result.value().str()?.len())
}

fn result_after_its_argument(receiver: Value<'_>, argument: String) -> Result<usize> {
    let result = receiver.call_method("id", args![&argument])?;
    drop(argument);
    Ok(result.value().str()?.len())
}

fn interface_after_its_value(local: String) -> Result<Iface<'static, dyn Named>> {
    Any::from(&local).assert_iface()
}

fn text_after_its_interface(named: Iface<'static, dyn Named>) -> &'static str {
    named.name()
}

fn owned_borrow(local: String) -> Any<'static> {
    Any::new(local.as_str())
}

fn text_after_its_guard(cell: &RefCell<String>) -> Result<usize> {
    let value = value_of(cell);
    let guard = value.borrow()?;
    let text = guard.value().into_str()?;
    drop(guard);
    Ok(text.len())
}

fn guard_after_its_cell(cell: Box<RefCell<u8>>) {
    let value = value_of(&*cell);
    let _guard = value.borrow().unwrap();
    drop(cell);
}

fn content_after_its_scope(cell: &RefCell<String>) {
    Borrows::scope(|borrows| borrows.open(value_of(cell)).unwrap());
}

fn scope_after_its_cell() {
    Borrows::scope(|borrows| {
        let cell = RefCell::new(0u8);
        borrows.open(value_of(&cell)).unwrap();
    });
}

// Rule 4: `Iface` is invariant in `I`.
fn weakened<'a>(iface: Iface<'static, &'static u8>) -> Iface<'static, &'a u8> {
    iface
}

fn main() {}
