//! Rules 3, 7 and 11: what the macros refuse because it could not be sound.
use gotype::prelude::*;

#[derive(GoType)]
#[go(transparent)]
struct Even(u8);

#[derive(GoType)]
#[repr(C, packed)]
struct Packed {
    pub tag: u8,
    pub size: u32,
}

#[derive(GoType)]
union Either {
    number: u8,
    flag: bool,
}

#[derive(GoType)]
struct Base;

#[derive(GoType)]
struct Maybe {
    #[go(embed)]
    pub base: Option<Base>,
}

#[go_methods(strict)]
impl Base {
    pub unsafe fn unchecked(&self) {}
}

#[go_interface]
trait Unchecked {
    unsafe fn unchecked(&self);
}

// A caller may choose these lifetimes in ways that one signature cannot stand for: rule 8.
#[go_interface]
trait Chosen {
    fn pick<'a, 'b: 'a>(&self, a: &'a str, b: &'b str) -> &'b str;
    fn slot<'a>(&self) -> std::rc::Rc<std::cell::Cell<&'a str>>;
}

fn main() {}
