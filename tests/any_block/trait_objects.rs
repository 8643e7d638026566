//! Parameters that are a reference to a trait object.

use std::fmt::Display;

use gotype::Result;
use gotype::prelude::*;

use crate::{method_names, refusal, returned};

#[go_interface]
trait Shape: Send {
    fn area(&self) -> u32;
}

#[go_interface]
trait Growing {
    fn grow(&mut self);
}

/// It is no interface.
trait Unit {
    fn name(&self) -> &str;
}

/// An `Iface` that borrows does not implement it.
#[go_interface]
trait Lasting: 'static {
    fn area(&self) -> u32;
}

#[derive(GoType)]
struct Square(u32);

#[go_methods]
impl Square {
    pub fn area(&self) -> u32 {
        self.0 * self.0
    }

    pub fn grow(&mut self) {
        self.0 += 1;
    }
}

impl Unit for Square {
    fn name(&self) -> &str {
        "square"
    }
}

#[derive(GoType)]
struct Surveyor;

#[go_methods]
impl Surveyor {
    pub fn measure(&self, shape: &dyn Shape, label: &dyn Display) -> String {
        format!("{label}{}", shape.area())
    }

    pub fn stretch(&self, shape: &mut dyn Growing) {
        shape.grow();
    }

    pub fn name<'u>(&self, unit: &'u dyn Unit) -> &'u str {
        unit.name()
    }

    pub fn keep(&self, shape: &dyn Lasting) -> u32 {
        shape.area()
    }
}

#[test]
fn any_value_that_satisfies_the_interface_is_passed() -> Result<()> {
    let mut square = Square(2);
    value_of(&Surveyor).call_method("stretch", args![&mut square])?;
    let text = value_of(&Surveyor).call_method("measure", args![&square, "area "]);
    assert_eq!(returned::<String>(text), "area 9");

    let wrong = value_of(&Surveyor).call_method("measure", args![1u8, "area "]);
    refusal(wrong, ErrorKind::MissingMethod);
    let shared = value_of(&Surveyor).call_method("stretch", args![&square]);
    refusal(shared, ErrorKind::MissingMethod);
    Ok(())
}

#[test]
fn any_other_trait_takes_a_box() -> Result<()> {
    let unit = Any::opaque::<Box<dyn Unit>>(Box::new(Square(1)));
    let name = value_of(&Surveyor).call_method("name", [unit.view()])?;
    assert_eq!(name.value().str()?, "square");

    let shape = Any::new(Square(3)).assert_iface::<dyn Lasting>()?;
    let boxed = Any::opaque::<Box<dyn Lasting>>(Box::new(shape));
    let area = value_of(&Surveyor).call_method("keep", [boxed]);
    assert_eq!(returned::<u32>(area), 9);
    Ok(())
}

#[test]
fn the_method_is_listed_once_and_still_serves_an_interface() -> Result<()> {
    #[go_interface]
    trait Namer {
        fn name<'u>(&self, unit: &'u dyn Unit) -> &'u str;
    }
    #[derive(GoType)]
    struct Office(#[go(embed)] Surveyor);

    let names = ["keep", "measure", "name", "stretch"];
    assert_eq!(method_names::<Office>(), names);
    let mut methods = Type::of::<Office>().methods();
    assert!(methods.all(|method| method.is_callable()));
    let namer = Any::new(Office(Surveyor)).assert_iface::<dyn Namer>()?;
    assert_eq!(namer.name(&Square(1)), "square");
    Ok(())
}
