//! Rule 11: a type cannot borrow another's descriptor without `unsafe`.
use gotype::__private::Desc;
use gotype::{Any, Described, GoType, Interface, Operand};

struct Tiny;

impl Operand for Tiny {
    fn __into_any<'a>(self) -> Any<'a> {
        Any::nil()
    }
}

impl GoType for Tiny {
    const __TYPE_DESC: &'static Desc = String::__TYPE_DESC;
}

trait Plain {}

impl Described for dyn Plain {
    const __DESC: &'static Desc = String::__TYPE_DESC;
}

impl gotype::__private::DynInterface for dyn Plain {}

impl Interface for dyn Plain {}

fn main() {}
