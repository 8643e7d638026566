//! A parameter that is marked `#[go(inject)]` never comes from the input.

use gotype::serde::wire::WireParam;
use gotype::serde::{CallError, Decoder};
use gotype::{Any, GoType, Method, Type, go_interface, go_methods, value_of};

use crate::{message, reader};

#[derive(GoType, Clone)]
struct Caller {
    pub admin: bool,
}

/// Data could never give one.
struct Connection;

#[derive(GoType)]
struct Api;

#[go_methods]
impl Api {
    pub fn erase(&self, id: u8, #[go(inject)] caller: &Caller, force: Option<bool>) -> String {
        format!("{id} {} {force:?}", caller.admin)
    }

    #[go(variadic)]
    pub fn sum(&self, #[go(inject)] caller: Option<Caller>, terms: &[u8]) -> String {
        format!("{} {terms:?}", caller.is_some())
    }

    pub fn close(&self, #[cfg_attr(test, go(inject))] _connection: &Connection) {}
}

fn method(name: &str) -> Method {
    Type::of::<Api>().method_by_name(name).unwrap()
}

fn call(decoder: Decoder, name: &str, json: &str, caller: Option<&Caller>) -> String {
    let inject = |_: &gotype::Param| caller.map(|caller| Any::new(caller.clone()));
    match decoder.arguments_with(&method(name), &mut reader(json), inject) {
        Ok(arguments) => {
            let result = method(name).call(value_of(&Api), arguments);
            result.unwrap().assert().unwrap()
        }
        Err(error) => message(error),
    }
}

const GUEST: Option<&Caller> = Some(&Caller { admin: false });

#[test]
fn it_has_no_position_and_no_name() {
    let (lenient, strict) = (Decoder::new("json"), Decoder::new("json").strict());
    assert_eq!(
        call(strict, "erase", "[1,true]", GUEST),
        "1 false Some(true)"
    );
    assert_eq!(call(strict, "erase", r#"{"id":1}"#, GUEST), "1 false None");
    assert_eq!(call(strict, "sum", "[1,2]", GUEST), "true [1, 2]");

    let forged = r#"{"id":1,"caller":{"admin":true}}"#;
    assert_eq!(call(lenient, "erase", forged, GUEST), "1 false None");
    assert_eq!(
        call(strict, "erase", forged, GUEST),
        "unknown parameter `caller` of `erase`; it has `id`, `force`"
    );
    let by_position = call(lenient, "erase", r#"[1,{"admin":true},true]"#, GUEST);
    assert!(
        by_position.starts_with("force: invalid type"),
        "{by_position}"
    );
}

#[test]
fn only_an_option_may_go_without() {
    let decoder = Decoder::new("json");
    assert_eq!(call(decoder, "sum", "[]", None), "false []");
    assert_eq!(
        call(decoder, "erase", "[1]", None),
        "cannot call `erase`: nothing was injected for `caller: &Caller`; the server must give it"
    );
}

#[test]
fn data_alone_cannot_call_such_a_method() {
    #[go_interface]
    trait Eraser {
        fn erase(&self, id: u8, caller: &Caller, force: Option<bool>) -> String;
    }
    let (decoder, json) = (Decoder::new("json"), r#"[1,{"admin":true}]"#);
    let eraser = Any::new(Api).assert_iface::<dyn Eraser>().unwrap();
    for receiver in [value_of(&Api), value_of(&eraser)] {
        let Err(CallError::Method(error)) = decoder.call(receiver, "erase", &mut reader(json))
        else {
            panic!("the call was not refused");
        };
        assert!(
            error.to_string().contains("`Decoder::arguments_with`"),
            "{error}"
        );
    }
    assert!(
        decoder
            .arguments(&method("erase"), &mut reader(json))
            .is_err()
    );
}

#[test]
fn an_interface_can_mark_a_parameter() {
    #[go_interface]
    trait Marked {
        fn erase(&self, id: u8, #[go(inject)] caller: &Caller, force: Option<bool>) -> String;
    }
    let erase = Type::of::<dyn Marked>().method_by_name("erase").unwrap();
    let marks: Vec<_> = erase.params().map(|param| param.is_injected()).collect();
    assert_eq!(marks, [false, true, false]);
    assert!(Type::of::<Api>().implements(Type::of::<dyn Marked>()));
}

#[test]
fn it_is_no_part_of_the_wire_model_or_of_the_start_up_check() {
    let params = WireParam::of(&method("erase"), "json");
    let names: Vec<_> = params.iter().map(|param| param.param().name()).collect();
    assert_eq!(names, ["id", "force"]);
    Decoder::new("json").check_method(&method("close")).unwrap();
}
