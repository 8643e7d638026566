//! A block and its type must agree.

use gotype::{GoType, go_methods};

struct Underived;

#[go_methods]
impl Underived {
    pub fn run(&self) {}
}

#[derive(GoType)]
#[go(methods)]
struct Blockless<T>(T);

fn main() {
    let _ = <Blockless<u8> as GoType>::__TYPE_DESC;
}
