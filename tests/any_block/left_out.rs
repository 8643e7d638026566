//! What cannot be reflected compiles, is listed, and says why.

use std::cell::{Cell, Ref, RefCell};
use std::pin::Pin;

use gotype::prelude::*;

use crate::{method_names, refusal, unreflected_names};

#[derive(GoType, Default)]
struct Service(RefCell<u8>, Cell<&'static str>);

macro_rules! text {
    () => { &'a str };
}

#[go_methods]
impl Service {
    pub fn make<T>() -> Option<T> {
        None
    }

    pub fn last<T: Default>(&self) -> T {
        T::default()
    }

    pub fn unknown(&self, _: impl Copy) {}

    pub fn unnamed(&self) -> impl Copy {}

    pub fn pinned(self: Pin<&mut Self>) {}

    pub fn keep<'a>(&self, text: &'a str)
    where
        text!(): 'static,
    {
        self.1.set(text);
    }

    pub fn guard(&self) -> Ref<'_, u8> {
        self.0.borrow()
    }

    #[go(skip)]
    pub fn skipped(&self) {}

    fn private<T>(&self, _: T) {}
}

#[go_methods(export)]
impl<T> From<Vec<T>> for Service {
    fn from(_: Vec<T>) -> Self {
        Self::default()
    }
}

#[test]
fn each_exported_method_is_listed_unless_it_is_skipped() {
    assert_eq!(
        unreflected_names::<Service>(),
        [
            "from", "keep", "last", "make", "pinned", "unknown", "unnamed"
        ]
    );
    assert_eq!(method_names::<Service>(), ["guard"]);
}

#[test]
fn a_call_gives_the_reason_and_the_fix() {
    let service = Service::default();
    let call = |name| value_of(&service).call_method(name, args![]);
    assert_eq!(
        refusal(call("last"), ErrorKind::Unsupported),
        "cannot call `Service.last`: no argument is known for its parameter `T`; choose one with \
         `#[go(with(T = ...))]`"
    );
    for (name, reason) in Type::of::<Service>().unreflected_methods() {
        let message = refusal(call(name), ErrorKind::Unsupported);
        assert!(message.contains(&format!("{reason}; ")), "{message}");
    }
    refusal(call("skipped"), ErrorKind::NotFound);
    refusal(call("private"), ErrorKind::NotFound);
}

#[test]
fn a_method_whose_result_cannot_be_carried_is_not_callable() {
    let guard = Type::of::<Service>().method_by_name("guard").unwrap();
    assert!(!guard.is_callable());
    let service = Service::default();
    let called = guard.call(value_of(&service), args![]);
    refusal(called, ErrorKind::Unsupported);
}

#[test]
fn it_hides_a_deeper_method_of_its_name() {
    #[derive(GoType)]
    struct Inner;
    #[go_methods]
    impl Inner {
        pub fn run(&self) {}
    }
    #[derive(GoType)]
    struct Outer(#[go(embed)] Inner, #[go(embed)] Service);
    #[go_methods]
    impl Outer {
        pub fn run<T>(&self) {}

        pub fn last(&self) {}
    }

    assert_eq!(method_names::<Outer>(), ["guard", "last"]);
    assert_eq!(
        unreflected_names::<Outer>(),
        ["keep", "pinned", "run", "unknown", "unnamed"]
    );
}
