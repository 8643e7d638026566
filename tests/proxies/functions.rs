//! `Type::make_func`.

use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;

use crate::panic_of;

/// A closure that returns its arguments as text.
fn describing<F: GoType>() -> F {
    let made = Type::of::<F>().make_func(|arguments| {
        let words: Vec<_> = arguments.iter().map(Any::to_string).collect();
        Any::new(words.join(" "))
    });
    made.unwrap().assert().unwrap()
}

#[test]
fn every_kind_of_closure_can_be_made() {
    assert_eq!(describing::<Box<dyn Fn() -> String>>()(), "");
    assert_eq!(describing::<Box<dyn FnMut(u8) -> String + Send>>()(1), "1");
    assert_eq!(
        describing::<Rc<dyn Fn(&str, u8) -> String>>()("a", 1),
        "a 1"
    );

    let shared = describing::<Arc<dyn Fn(u8, u8, bool) -> String + Send + Sync>>();
    let answer = std::thread::spawn(move || shared(1, 2, true)).join();
    assert_eq!(answer.unwrap(), "1 2 true");
}

/// The example of Go's `MakeFunc`.
#[test]
fn one_body_serves_several_signatures() {
    fn swap<T: GoType>() -> Box<dyn Fn(T, T) -> (T, T)> {
        let result = Type::of::<(T, T)>();
        let made = Type::of::<Box<dyn Fn(T, T) -> (T, T)>>()
            .make_func(move |mut all| result.build(|_| Ok(all.pop().unwrap())).unwrap());
        made.unwrap().assert().unwrap()
    }
    assert_eq!(swap::<i32>()(0, 1), (1, 0));
    assert_eq!(swap::<f64>()(2.72, 3.5), (3.5, 2.72));
}

#[test]
fn it_fills_a_field_of_a_named_function_type() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Hook(pub Box<dyn Fn(&mut u8)>);

    let mut hook = Hook(Box::new(|_| {}));
    let bump = Type::of::<Hook>().make_func(|mut arguments| {
        *arguments[0].downcast_mut::<u8>().unwrap() += 1;
        Any::nil()
    });
    let mut place = value_of(&mut hook).elem().unwrap();
    place.set(bump.unwrap()).unwrap();

    let mut count = 1;
    hook.0(&mut count);
    assert_eq!(count, 2);
}

#[test]
fn a_type_that_cannot_hold_a_closure_is_refused() {
    let kind = |ty: Type| ty.make_func(|_| Any::nil()).unwrap_err().kind();
    assert_eq!(kind(Type::of::<fn()>()), ErrorKind::Unsupported);
    assert_eq!(kind(Type::of::<u8>()), ErrorKind::WrongKind);
}

#[test]
fn a_wrong_result_panics_and_drops_each_argument_once() {
    let shared = Rc::new(1u8);
    let wrong = describing::<Box<dyn Fn(Rc<u8>) -> u8>>();
    let message = panic_of(|| wrong(shared.clone()));
    assert!(message.contains("gave a wrong result"), "{message}");
    assert!(message.contains("`String`"), "{message}");
    assert_eq!(Rc::strong_count(&shared), 1);
}
