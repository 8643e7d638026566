//! A lock of one's own needs its trait.

use std::cell::RefCell;

use gotype::GoType;

#[derive(GoType)]
#[go(lock)]
struct Unimplemented(RefCell<u8>);

#[derive(GoType)]
#[go(lock, sequence)]
struct Both(RefCell<u8>);

fn main() {}
