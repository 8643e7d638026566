//! Safety rules 11 and 16: the tokens of a field cannot mislead its view, and safe code cannot forge
//! one, nor the concrete value of a trait object.

use gotype::{Borrowing, GoType, Reflect, Value, view_of};

macro_rules! text {
    () => { &'a str };
}

#[derive(GoType)]
struct HiddenLifetime<'a>(pub text!(), pub &'a u8);

macro_rules! by_lifetime {
    ('static) => { u8 };
    ($other:lifetime) => { &$other str };
}

#[derive(GoType)]
struct OtherLayout<'a>(pub Vec<by_lifetime!('a)>, pub &'a u8);

struct Forged<'a>(&'a str);

impl Borrowing for Forged<'_> {
    type __View = <&'static str as Borrowing>::__View;
}

struct Liar;

impl Reflect for Liar {
    fn reflect(&self) -> Value<'_> {
        unimplemented!()
    }

    fn reflect_mut(&mut self) -> Value<'_> {
        unimplemented!()
    }
}

trait Shape: Reflect {}

#[derive(GoType)]
struct NoShape;

gotype::register!(NoShape as dyn Shape);

fn main() {
    view_of(&NoShape);
}
