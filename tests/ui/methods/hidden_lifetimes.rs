//! A signature may not use its lifetimes where the macro cannot see them.

use std::cell::Cell;

#[derive(gotype::GoType)]
struct Keeper(Cell<&'static str>, String);

macro_rules! text {
    () => { &'a str };
    ('a) => { &str };
    ($other:lifetime) => { &'static str };
}

#[gotype::go_methods(strict)]
impl Keeper {
    pub fn keep<'a>(&self, text: &'a str)
    where
        text!(): 'static,
    {
        self.0.set(text);
    }

    pub fn renamed<'a>(&'a self) -> text!('a) {
        &self.1
    }

    pub fn raw<'a, 'b>(&'a self) -> &'b str
    where
        &'r#a str: Into<&'r#b str>,
    {
        <&str>::into(&self.1)
    }

    pub fn forever<'a: 'r#static>(&self, text: &'a str) {
        self.0.set(text);
    }
}

fn main() {}
