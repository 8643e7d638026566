//! `cfg` and `cfg_attr`. `all()` always holds, and `any()` never does.

#![allow(clippy::non_minimal_cfg)]

use gotype::prelude::*;

use crate::{field_names, method_names, returned};

#[test]
fn fields_and_variants_close_up() {
    #[derive(GoType)]
    struct Named {
        #[cfg(any())]
        pub gone: Missing,
        #[cfg_attr(all(), go(tag(json = "a")), go(export))]
        #[cfg_attr(any(), go(skip))]
        first: u8,
        #[cfg(all())]
        pub second: u16,
    }
    #[derive(GoType)]
    struct Tuple(#[cfg(any())] pub Missing, pub u16);
    #[derive(GoType)]
    enum Choice {
        #[cfg(any())]
        Gone(Missing),
        Kept(#[cfg(any())] Missing, u8),
    }

    assert_eq!(field_names::<Named>(), ["first", "second"]);
    let first = Type::of::<Named>().field(0).unwrap();
    assert!(first.is_exported() && first.tag().get("json") == "a");
    assert_eq!(
        value_of(&Tuple(7))
            .field_by_name("0")
            .unwrap()
            .uint()
            .unwrap(),
        7
    );
    let kept = value_of(&Choice::Kept(3)).variant().unwrap();
    assert_eq!(
        (
            kept.name(),
            kept.index(),
            kept.discriminant(),
            kept.fields().len()
        ),
        ("Kept", 0, 0, 1)
    );
}

#[derive(GoType)]
struct Machine;

#[cfg_attr(all(), go_methods)]
impl Machine {
    #[cfg(any())]
    pub fn gone<T>(&self, _: Missing) {}

    #[cfg(any())]
    pub fn which(&self) -> Missing {}

    #[cfg(not(any()))]
    pub fn which(&self) -> u8 {
        2
    }

    #[cfg_attr(all(), go(skip))]
    pub fn generic<T>(&self, value: T) -> T {
        value
    }

    /// One.
    #[cfg_attr(any(), go(skip))]
    #[cfg_attr(
        all(),
        doc = "Two.",
        cfg_attr(not(any()), go(export, tag(route = "/")))
    )]
    fn nested(&self) {}

    #[cfg_attr(all(), cfg(any()))]
    pub fn indirectly_gone(&self) {}

    pub fn sum(&self, #[cfg(any())] gone: Missing, #[cfg(all())] a: u8, b: u8) -> u8 {
        a + b
    }
}

#[go_methods]
#[cfg(any())]
impl Missing {}

#[test]
fn methods_and_parameters_close_up() {
    assert_eq!(method_names::<Machine>(), ["nested", "sum", "which"]);
    assert_eq!(
        returned::<u8>(value_of(&Machine).call_method("which", args![])),
        2
    );
    assert_eq!(
        returned::<u8>(value_of(&Machine).call_method("sum", args![1u8, Machine.generic(2u8)])),
        3
    );
    let nested = Type::of::<Machine>().method_by_name("nested").unwrap();
    assert_eq!(
        (nested.doc(), nested.tag().as_str()),
        ("One.\nTwo.", r#"route:"/""#)
    );
}

#[test]
fn slots_of_an_interface_close_up() {
    #[go_interface]
    trait Engine {
        #[cfg(any())]
        type Gone;
        #[cfg(any())]
        fn absent<T>(self);
        #[cfg_attr(all(), go(skip))]
        fn helper(&self) -> u8 {
            self.which() + 1
        }
        fn sum(&self, a: u8, #[cfg(any())] gone: Missing, b: u8) -> u8;
        #[cfg(all())]
        fn which(&self) -> u8;
    }

    let names: Vec<_> = Type::of::<dyn Engine>()
        .methods()
        .map(|method| method.name())
        .collect();
    assert_eq!(names, ["sum", "which"]);
    let engine = Any::new(Machine).assert_iface::<dyn Engine>().unwrap();
    assert_eq!(
        (engine.sum(4, 5), engine.which(), engine.helper()),
        (9, 2, 3)
    );
}
