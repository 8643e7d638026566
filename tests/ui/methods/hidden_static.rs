//! A method is called with borrows of any length, so it may not demand `'static` in a way that its tokens hide.

use std::cell::Cell;

#[derive(gotype::GoType)]
struct Keeper(Cell<&'static str>);

macro_rules! text {
    () => { &'a str };
}

#[gotype::go_methods]
impl Keeper {
    pub fn keep<'a>(&self, text: &'a str)
    where
        text!(): 'static,
    {
        self.0.set(text);
    }
}

fn main() {}
