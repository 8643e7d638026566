//! Rule 1: an addressable value is a `&mut` to the borrow checker.
use gotype::Result;
use gotype::prelude::*;

fn one_element_twice(list: &mut Vec<u8>) -> Result<()> {
    let mut list = value_of(list).elem()?;
    let mut first = list.reborrow().index(0)?;
    list.reborrow().index(0)?.set_uint(2)?;
    first.set_uint(1)
}

fn copied(value: Value<'_>) -> [Value<'_>; 2] {
    [value, value]
}

fn set_while_read(mut value: Value<'_>) -> Result<usize> {
    let text = value.str()?;
    value.set_string("")?;
    Ok(text.len())
}

fn cleared_while_viewed(mut list: Value<'_>) -> Result<u64> {
    let first = list.view().index(0)?;
    list.clear()?;
    first.uint()
}

fn receiver_as_argument(list: &mut Vec<u8>) {
    let _ = value_of(&mut *list).call_method("extend", args![&*list]);
}

fn called_while_a_result_is_held(mut value: Value<'_>) -> Result<()> {
    let result = value.reborrow().call_method("name", args![])?;
    value.set_zero()?;
    drop(result);
    Ok(())
}

fn main() {}
