//! The methods that a script calls: a type's own, and those that every collection has.

use gotype::Result;
use rhai::Dynamic;

use super::convert::is_same;
use super::object::{Reflected, from_start};
use crate::live::{Data, Guest, Object, Shape, build, writable_copy};

/// Calls the type's own method, or else a built-in one.
pub(super) fn call(this: &Reflected, name: &str, arguments: &[Dynamic]) -> Result<Dynamic> {
    let object = this.object()?;
    if let Some(method) = object.method(name)? {
        return object.call(&method, arguments, &[]);
    }
    let built_in = built_in_methods(object.shape());
    if !built_in.contains(&name) {
        return Err(object.no_method(name, built_in));
    }
    let ty = object.ty();
    let done = |()| Dynamic::UNIT;
    match (name, arguments) {
        ("copy", []) => writable_copy(object),
        ("len", []) => Ok(Dynamic::from_data(Data::Uint(object.len()? as u128))),
        ("is_empty", []) => Ok((object.len()? == 0).into()),
        ("keys", []) => object.keys().map(Dynamic::from_array),
        ("contains", [item]) => contains(object, item).map(Dynamic::from_bool),
        ("clear", []) => object.write(|mut all| all.clear()).map(done),
        ("push" | "insert", [new]) => {
            let new = build(new, ty.elem().unwrap_or(ty))?;
            object.write(|mut all| all.append(new)).map(done)
        }
        ("remove", [key]) => remove(object, key).map(Dynamic::from_bool),
        _ => {
            let message = format!(
                "`{name}` of `{ty}` does not take {} arguments",
                arguments.len()
            );
            Err(gotype::Error::new(gotype::ErrorKind::ArgCount, message))
        }
    }
}

fn built_in_methods(shape: Shape) -> &'static [&'static str] {
    match shape {
        Shape::Record | Shape::Enum | Shape::Payload(_) => &["contains", "copy", "keys"],
        Shape::Tuple => &["contains", "copy", "len"],
        Shape::List => &[
            "clear", "contains", "copy", "is_empty", "len", "push", "remove",
        ],
        Shape::Set => &[
            "clear", "contains", "copy", "insert", "is_empty", "len", "remove",
        ],
        Shape::Map => &[
            "clear", "contains", "copy", "is_empty", "keys", "len", "remove",
        ],
        Shape::Plain => &["copy"],
    }
}

/// Whether `item` is an element, a member, a key or the name of a field.
fn contains(object: &Object, item: &Dynamic) -> Result<bool> {
    match object.shape() {
        Shape::Map | Shape::Set => Ok(object.entry(item)?.is_some()),
        Shape::List | Shape::Tuple => {
            for index in 0..object.len()? {
                let element: Dynamic = object.element(index)?;
                if element.is::<Reflected>() {
                    // To compare them would tell a script about their hidden fields.
                    let ty = object.ty();
                    let message = format!("cannot search `{ty}`; compare its elements' fields");
                    return Err(gotype::Error::new(gotype::ErrorKind::Uncomparable, message));
                }
                if is_same(&element, item) {
                    return Ok(true);
                }
            }
            Ok(false)
        }
        _ => Ok(object.get(item)?.is_some()),
    }
}

/// Removes the element at a position, a member or a key, and says whether it was there.
fn remove(object: &Object, key: &Dynamic) -> Result<bool> {
    let key_type = object.ty().key().unwrap_or(gotype::Type::of::<usize>());
    let key = build(&from_start(object, key)?, key_type)?;
    object.write(|mut all| Ok(all.remove(key)?.is_some()))
}
