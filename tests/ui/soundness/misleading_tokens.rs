//! Rule 11: where the tokens that a macro sees mislead it, the compiler still checks the real item.
use std::cell::Cell;

use gotype::prelude::*;

#[derive(GoType)]
struct Keeper(#[go(skip)] Cell<&'static str>, String);

trait Erase {
    type Out;
}

impl<T> Erase for T {
    type Out = ();
}

trait Text<'t> {
    type Out;
}

impl<'t, T> Text<'t> for T {
    type Out = &'t str;
}

// One block each, or the two errors would be merged.
#[go_methods]
impl Keeper {
    pub fn implied_by_the_result<'a, 'b>(&'a self) -> <&'b &'a () as Text<'b>>::Out {
        &self.1
    }
}

#[go_methods]
impl Keeper {
    pub fn implied_bound<'a>(&self, s: &'a str, _: <&'static &'a () as Erase>::Out) {
        self.0.set(s);
    }
}

#[derive(GoType)]
struct OtherSelf {
    pub numbers: [f32; {
        struct Inner;
        impl Inner {
            const N: usize = 1;
            const M: usize = Self::N;
        }
        Inner::M
    }],
}

impl OtherSelf {
    const N: usize = 64;
}

fn main() {}
