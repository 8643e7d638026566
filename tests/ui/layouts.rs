//! Mistakes that show only once the types are known.

use gotype::{Any, GoType, go_methods};

type Maybe = Option<u8>;

#[derive(GoType)]
struct Embeds(#[go(embed)] Maybe);

#[derive(GoType)]
#[go(transparent)]
#[repr(align(8))]
struct Aligned(pub u8);

#[derive(GoType)]
#[go(transparent)]
struct Holder(pub Any<'static>);

#[derive(GoType)]
struct Adder;

#[go_methods]
impl Adder {
    #[go(variadic)]
    pub fn sum(&self, _terms: u8) {}
}

fn main() {}
