//! Every form of argument.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType, Default)]
struct Service {
    runs: AtomicU32,
}

#[derive(GoType)]
struct Token(pub u8);

struct Foreign(u8);

#[go_methods]
impl Service {
    pub fn add(&self, a: i64, b: i64) -> i64 {
        self.runs.fetch_add(1, Relaxed);
        a + b
    }
    pub fn own(&self, text: String, list: Vec<u8>) -> usize {
        text.len() + list.len()
    }
    pub fn lend(&self, text: &str, list: &[u8]) -> usize {
        text.len() + list.len()
    }
    pub fn spend(&self, token: Token, times: u8) -> u8 {
        token.0 * times
    }
    pub fn peek(&self, token: &Token) -> u8 {
        token.0
    }
    pub fn fill(&self, text: &mut String, list: &mut [u8]) {
        text.push('!');
        list.fill(9);
    }
    pub fn maybe(&self, text: Option<&str>, number: Option<u8>) -> String {
        format!("{text:?} {number:?}")
    }
    pub fn forever(&self, text: &'static str) -> &'static str {
        text
    }
    pub fn first_word<'s>(&self, text: &'s str) -> &'s str {
        self.runs.fetch_add(1, Relaxed);
        text.split(' ').next().unwrap_or(text)
    }
    pub fn join(&self, base: &Path, name: PathBuf) -> PathBuf {
        base.join(name)
    }
    pub fn foreign(&self, value: Foreign, other: &Foreign) -> u8 {
        value.0 + other.0
    }
    pub fn show(&self, value: Any<'_>) -> String {
        format!("{}: {value}", value.ty())
    }
    pub fn large(&self, block: [u64; 16], (a, b): (u8, u8)) -> [u64; 16] {
        block.map(|n| n + u64::from(a + b))
    }
    pub fn keep(&self, _held: Rc<u8>, _flag: bool) {}
    #[go(variadic)]
    pub fn sum(&self, start: i64, rest: &[i64]) -> i64 {
        start + rest.iter().sum::<i64>()
    }
    #[go(variadic)]
    pub fn print(&self, values: Vec<Any<'static>>) -> String {
        format!("{values:?}")
    }
    #[allow(clippy::too_many_arguments)]
    pub fn many(&self, a: u8, b: u16, c: u32, d: u64, e: &str, f: bool, g: char, h: f32) -> String {
        format!("{a}{b}{c}{d}{e}{f}{g}{h}")
    }
}

fn call<'a, T: GoType>(name: &str, mut arguments: impl AsMut<[Any<'a>]>) -> Result<T> {
    static SERVICE: Service = Service {
        runs: AtomicU32::new(0),
    };
    value_of(&SERVICE)
        .call_method(name, arguments.as_mut())?
        .assert()
}

#[test]
fn an_argument_is_a_value_a_reference_an_any_or_a_value_handle() -> Result<()> {
    let pair = (3i64, 4i64);
    assert_eq!(call::<i64>("add", args![1i64, &2i64])?, 3);
    assert_eq!(
        call::<i64>("add", args![Any::new(1i64), value_of(&pair).field(1)?])?,
        5
    );
    assert_eq!(
        call::<i64>("add", (3..5i64).map(Any::new).collect::<Vec<_>>())?,
        7
    );
    assert_eq!(
        call::<String>("many", args![1u8, 2u16, 3u32, 4u64, "5", true, 'g', 0.5f32])?,
        "12345trueg0.5"
    );
    assert_eq!(
        call::<[u64; 16]>("large", args![[1u64; 16], (2u8, 3u8)])?,
        [6; 16]
    );
    Ok(())
}

#[test]
fn text_and_slices_stand_in_for_each_other() -> Result<()> {
    let (text, list) = (String::from("ab"), vec![1u8, 2, 3]);
    for method in ["own", "lend"] {
        assert_eq!(call::<usize>(method, args!["ab", &list[..]])?, 5);
        assert_eq!(call::<usize>(method, args![&text, &list])?, 5);
        assert_eq!(call::<usize>(method, args![text.clone(), list.clone()])?, 5);
        assert_eq!(
            call::<usize>(method, args![Any::new("ab"), &[1u8, 2, 3]])?,
            5
        );
    }
    assert_eq!(
        call::<PathBuf>("join", args!["a", Path::new("b")])?,
        Path::new("a/b")
    );
    assert_eq!(
        call::<PathBuf>("join", args![PathBuf::from("a"), "b"])?,
        Path::new("a/b")
    );
    Ok(())
}

#[test]
fn a_type_without_clone_moves_or_is_lent() -> Result<()> {
    assert_eq!(call::<u8>("spend", args![Token(2), 3u8])?, 6);
    assert_eq!(
        [
            call::<u8>("peek", args![&Token(2)])?,
            call("peek", args![Token(2)])?
        ],
        [2, 2]
    );
    assert_eq!(call::<u8>("peek", args![&mut Token(2)])?, 2);
    refused!(
        call::<u8>("spend", args![&Token(2), 3u8]),
        Unsupported,
        "cannot call `Service.spend`: argument 1 (`token`): `Token` cannot be cloned; give it `Clone`"
    );
    Ok(())
}

#[test]
fn a_mut_parameter_needs_a_mut_argument() -> Result<()> {
    let mut both = (String::from("hi"), vec![1u8, 2]);
    call::<()>("fill", args![&mut both.0, &mut both.1])?;
    refused!(
        call::<()>("fill", args![&both.0, &mut both.1]),
        Unaddressable,
        "cannot call `Service.fill`: argument 1 (`text`): expected `&mut String`, found a shared `String`; pass `&mut`"
    );
    refused!(
        call::<()>("fill", args![&mut both.0, &mut 1u8]),
        TypeMismatch,
        "cannot call `Service.fill`: argument 2 (`list`): expected `&mut [u8]`, found `&mut u8`"
    );
    call::<()>(
        "fill",
        value_of(&mut both)
            .fields()?
            .map(|field| field.1.addr()?.interface())
            .collect::<Result<Vec<_>>>()?,
    )?;
    assert_eq!(both, ("hi!!".into(), vec![9, 9]));
    Ok(())
}

#[test]
fn optional_parameters_take_nil() -> Result<()> {
    assert_eq!(
        call::<String>("maybe", args![Any::nil(), Any::nil()])?,
        "None None"
    );
    assert_eq!(
        call::<String>("maybe", args!["a", Some(1u8)])?,
        r#"Some("a") Some(1)"#
    );
    assert_eq!(
        call::<String>("maybe", args![&Some(String::from("a")), None::<u8>])?,
        r#"Some("a") None"#
    );
    assert_eq!(
        call::<String>("maybe", args![None::<String>, &Some(2u8)])?,
        "None Some(2)"
    );
    refused!(
        call::<String>("maybe", args![1u8, Any::nil()]),
        TypeMismatch
    );
    Ok(())
}

#[test]
fn a_result_borrows_only_from_what_outlives_the_call() -> Result<()> {
    let (service, text) = (Service::default(), String::from("one two"));
    refused!(
        value_of(&service).call_method("first_word", args![text.clone()]),
        TypeMismatch,
        "cannot call `Service.first_word`: argument 1 (`text`): the result may borrow from it, and it would not \
         outlive the call; pass a borrowed `str`"
    );
    assert_eq!(service.runs.load(Relaxed), 0);
    assert_eq!(
        value_of(&service)
            .call_method("first_word", args![&text])?
            .value()
            .str()?,
        "one"
    );
    refused!(
        value_of(&service).call_method("forever", args![&text]),
        TypeMismatch,
        "cannot call `Service.forever`: argument 1 (`text`): expected `&'static str`, found `String`; a reference is \
         only lent, so pass a literal as `Any::new(\"text\")`"
    );
    assert_eq!(
        value_of(&service)
            .call_method("forever", args![Any::new("x")])?
            .value()
            .str()?,
        "x"
    );
    Ok(())
}

#[test]
fn foreign_types_pass_as_opaque() -> Result<()> {
    assert_eq!(
        call::<u8>(
            "foreign",
            args![Any::opaque(Foreign(1)), Any::opaque(Foreign(2))]
        )?,
        3
    );
    refused!(
        call::<u8>("foreign", args![1u8, 2u8]),
        TypeMismatch,
        "cannot call `Service.foreign`: argument 1 (`value`): expected `Foreign`, found `u8`; pass one with \
         `Any::opaque`"
    );
    Ok(())
}

#[test]
fn an_any_parameter_takes_anything() -> Result<()> {
    assert_eq!(call::<String>("show", args![7u8])?, "u8: 7");
    assert_eq!(call::<String>("show", args![&Token(1)])?, "Token: Token(1)");
    assert_eq!(call::<String>("show", args![&mut 7u8])?, "&mut u8: 7");
    Ok(())
}

#[test]
fn a_variadic_method_gathers_its_trailing_arguments() -> Result<()> {
    let service = Type::of::<Service>();
    assert!(service.method_by_name("sum").unwrap().ty().is_variadic());
    assert!(!service.method_by_name("lend").unwrap().ty().is_variadic());
    assert_eq!(call::<i64>("sum", args![1i64])?, 1);
    assert_eq!(call::<i64>("sum", args![1i64, 2i64])?, 3);
    assert_eq!(call::<i64>("sum", args![1i64, 2i64, &3i64, 4i64])?, 10);
    assert_eq!(call::<i64>("sum", args![1i64, vec![2i64, 3]])?, 6);
    assert_eq!(
        call::<String>("print", args![1u8, "a", Any::nil()])?,
        r#"[1, "a", nil]"#
    );
    refused!(
        call::<i64>("sum", args![]),
        ArgCount,
        "cannot call `Service.sum`: it takes at least 1 argument (start: i64, rest: &[i64]), but was given 0"
    );
    refused!(
        call::<i64>("sum", args![1i64, 2i64, "3"]),
        TypeMismatch,
        "cannot call `Service.sum`: argument 3 (`rest`): expected `i64`, found `str`; `Type::parse` reads a value \
         from text"
    );
    Ok(())
}

#[test]
fn a_refused_call_has_not_run() {
    let service = Service::default();
    refused!(
        value_of(&service).call_method("add", args![1i64]),
        ArgCount,
        "cannot call `Service.add`: it takes 2 arguments (a: i64, b: i64), but was given 1"
    );
    refused!(
        value_of(&service).call_method("add", args![1i64, 2i64, 3i64]),
        ArgCount
    );
    refused!(
        value_of(&service).call_method("add", args![1i64, "two"]),
        TypeMismatch,
        "cannot call `Service.add`: argument 2 (`b`): expected `i64`, found `str`; `Type::parse` reads a value from \
         text"
    );
    refused!(
        value_of(&service).call_method("add", args![1, 2]),
        TypeMismatch,
        "cannot call `Service.add`: argument 1 (`a`): expected `i64`, found `i32`; give a literal the suffix `i64`, \
         or use `convert`"
    );
    refused!(
        value_of(&service).call_method("add", args![Any::nil(), 2i64]),
        Nil,
        "cannot call `Service.add`: argument 1 (`a`): expected `i64`, found nil"
    );
    assert_eq!(service.runs.load(Relaxed), 0);
}

#[test]
fn arguments_survive_a_refusal_and_are_used_up_by_a_call() -> Result<()> {
    let held = Rc::new(0u8);
    let mut arguments = args![held.clone(), 1u8];
    refused!(call::<()>("keep", &mut arguments), TypeMismatch);
    assert_eq!(Rc::strong_count(&held), 2);
    arguments[1] = Any::new(true);
    call::<()>("keep", &mut arguments)?;
    assert!(arguments.iter().all(Any::is_nil));
    assert_eq!(Rc::strong_count(&held), 1);
    Ok(())
}
