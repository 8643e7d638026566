//! Rule 8: the compiler checks the type by which a signature is matched, whatever its tokens say.
use gotype::prelude::*;

macro_rules! this {
    () => { Self };
}

trait Pick {
    type Out;
}

#[go_interface]
trait HiddenSelf {
    fn get(&self) -> <this!() as Pick>::Out
    where
        this!(): Sized + Pick;
}

#[go_interface]
trait LifetimeInAttribute {
    fn sink<'a>(&self, #[rustfmt::skip('a)] _x: u8) -> fn(&'a str);
}

#[derive(GoType)]
struct Store;

#[go_methods]
impl Store {
    #[cfg_attr(all(), cfg(any()), doc = = 0)]
    pub fn put(&self) {}
}

fn main() {}
