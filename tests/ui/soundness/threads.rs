//! Rule 4: a value of an unknown type stays on its thread.
use std::rc::Rc;

use gotype::prelude::*;

#[go_interface]
trait Local {}

fn send(_: impl Send) {}

fn main() {
    send(Any::new(Rc::new(0u8)));
    send(value_of(&Rc::new(0u8)));
    send(Any::new(Rc::new(0u8)).assert_iface::<dyn Local>().unwrap());
    SyncAny::new(Rc::new(0u8));
}
