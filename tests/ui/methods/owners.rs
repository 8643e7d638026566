//! A block and its type must agree.

use gotype::{GoType, Type, go_methods};

struct Underived;

#[go_methods]
impl Underived {
    pub fn run(&self) {}
}

#[derive(GoType)]
struct Unmarked<T>(T);

#[go_methods]
impl<T> Unmarked<T> {
    pub fn run(&self) {}
}

#[derive(GoType)]
#[go(methods)]
struct Blockless<T>(T);

fn main() {
    let _ = Type::of::<Unmarked<u8>>();
    let _ = <Blockless<u8> as GoType>::__TYPE_DESC;
}
