//! `Iface::from_fn`.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use gotype::prelude::*;

use crate::panic_of;

#[derive(Debug, PartialEq)]
struct Foreign(u8);

#[go_interface(proxy)]
trait Named {
    fn name(&self) -> String;
}

#[test]
fn every_form_of_argument_reaches_the_closure() {
    #[go_interface(proxy)]
    trait Sink {
        fn plain(&self, number: u8, text: &str, list: &[u8], label: &'static str);
        fn optional(&self, present: Option<&str>, absent: Option<&u8>);
        fn foreign<'a>(&'a self, owned: Foreign, lent: &'a Foreign, listed: Vec<u8>);
        fn dynamic(&self, any: Any<'_>, named: Iface<'_, dyn Named>, _: (u8, u8));
        fn r#type(&mut self);
    }

    let log = Rc::new(RefCell::new(Vec::new()));
    let calls = log.clone();
    let mut sink = Iface::<dyn Sink>::from_fn(move |method, arguments| {
        let mut words = vec![method.name().to_owned()];
        words.extend(arguments.iter().map(|argument| argument.ty().to_string()));
        calls.borrow_mut().push(words.join(" "));
        if method.name() == "foreign" {
            assert_eq!(arguments[0].downcast_ref(), Some(&Foreign(1)));
            assert_eq!(arguments[1].to_string(), "Foreign(2)");
        }
        Any::nil()
    });
    let named = Iface::<dyn Named>::from_fn(|_, _| Any::new("Ada"));
    sink.plain(1, "a", &[2], "b");
    sink.optional(Some("a"), None);
    sink.foreign(Foreign(1), &Foreign(2), vec![3]);
    sink.dynamic(Any::from(&true), named, (1, 2));
    sink.r#type();
    let expected = [
        "plain u8 str [u8] &'static str",
        "optional str nil",
        "foreign Foreign Foreign Vec<u8>",
        "dynamic bool &mut Proxy (u8, u8)",
        "type",
    ];
    assert_eq!(*log.borrow(), expected);
}

#[test]
fn the_closure_changes_a_mut_argument_and_takes_an_owned_one() {
    #[go_interface(proxy)]
    trait Extend {
        fn extend(&self, list: &mut Vec<String>, item: String);
    }

    let extend = Iface::<dyn Extend>::from_fn(|_, mut arguments| {
        let item = arguments.pop().unwrap().assert::<String>().unwrap();
        arguments[0]
            .downcast_mut::<Vec<String>>()
            .unwrap()
            .push(item);
        Any::nil()
    });
    let mut list = Vec::new();
    extend.extend(&mut list, "a".into());
    assert_eq!(list, ["a"]);
}

#[test]
fn a_result_is_assigned() {
    #[go_interface(proxy)]
    trait Source {
        fn text(&self) -> String;
        fn label(&self) -> &'static str;
        fn absent(&self) -> Option<u8>;
        fn any(&self) -> Any<'static>;
        fn named(&self) -> Iface<'static, dyn Named>;
        fn foreign(&self) -> Result<Foreign, std::fmt::Error>;
    }

    let source = Iface::<dyn Source>::from_fn(|method, _| match method.name() {
        "text" | "label" | "any" => Any::new("a"),
        "absent" => Any::nil(),
        "named" => Iface::<dyn Named>::from_fn(|_, _| Any::new("Ada")).into_any(),
        _ => Any::opaque(Ok::<_, std::fmt::Error>(Foreign(1))),
    });
    assert_eq!((&*source.text(), source.label()), ("a", "a"));
    assert_eq!(source.absent(), None);
    assert_eq!(source.any().assert::<&str>().unwrap(), "a");
    assert_eq!(source.named().name(), "Ada");
    assert_eq!(source.foreign(), Ok(Foreign(1)));
}

#[test]
fn a_wrong_result_panics_with_both_types() {
    let wrong = Iface::<dyn Named>::from_fn(|_, _| Any::new(1u8));
    let message = panic_of(|| wrong.name());
    let start = "a proxy's closure gave a wrong result for `fn name(&self) -> String`: ";
    assert!(message.starts_with(start), "{message}");
    assert!(message.contains("`u8`"), "{message}");

    let absent = Iface::<dyn Named>::from_fn(|_, _| Any::nil());
    assert!(panic_of(|| absent.name()).contains("nil"));
}

#[test]
fn it_has_the_methods_of_supertraits_and_those_with_default_bodies() {
    #[go_interface(proxy)]
    trait Pet: Named {
        fn sound(&self) -> String {
            "silence".into()
        }

        fn twice(&self) -> String
        where
            Self: Sized,
        {
            self.sound().repeat(2)
        }
    }

    #[go_interface(proxy)]
    trait Guest: Named {
        fn sound(&self) -> String;
    }

    #[go_interface(proxy)]
    trait Dog: Pet + Guest + std::fmt::Debug + Send {}

    let dog = Iface::<dyn Dog>::from_fn(|method, _| Any::new(method.name()));
    let dog = std::thread::spawn(move || dog).join().unwrap();
    assert_eq!(dog.name(), "name");
    assert_eq!(Guest::sound(&dog), "sound");
    assert_eq!(dog.twice(), "soundsound");

    let named = dog.assert_iface::<dyn Named>().unwrap();
    let by_name = value_of(&named).call_method("name", args![]).unwrap();
    assert_eq!(by_name.assert::<String>().unwrap(), "name");
}

#[test]
fn a_proxy_that_holds_an_rc_cannot_be_asserted_to_cross_threads() {
    #[go_interface]
    trait SendNamed: Named + Send {}

    let name = Rc::new("Ada");
    let named = || {
        let name = name.clone();
        Iface::<dyn Named>::from_fn(move |_, _| Any::new(*name))
    };
    let refusal = named().assert_iface::<dyn SendNamed>().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TypeMismatch);
    assert!(SyncAny::try_from(named().into_any()).is_err());
    assert_eq!(Rc::strong_count(&name), 1);
}

#[test]
fn a_decorator_passes_each_call_on() {
    #[go_interface(proxy)]
    trait Join: Send + Sync {
        #[go(variadic)]
        fn join(&self, out: &mut String, parts: Vec<String>) -> usize;
    }

    #[derive(GoType)]
    struct Plain;

    #[go_methods]
    impl Plain {
        pub fn join(&self, out: &mut String, parts: Vec<String>) -> usize {
            out.push_str(&parts.concat());
            parts.len()
        }
    }

    let inner = Any::new(Plain).assert_iface::<dyn Join>().unwrap();
    let log = Arc::new(Mutex::new(Vec::new()));
    let calls = log.clone();
    let logged = Iface::<dyn Join>::from_fn(move |method, arguments| {
        calls.lock().unwrap().push(method.name());
        let result = method.call(value_of(&inner), arguments);
        result.unwrap().into_owned().unwrap()
    });
    let mut out = String::new();
    assert_eq!(logged.join(&mut out, vec!["a".into(), "b".into()]), 2);
    assert_eq!((&*out, &**log.lock().unwrap()), ("ab", &["join"][..]));
}

#[test]
fn each_argument_is_dropped_once_even_after_a_panic() {
    #[go_interface(proxy)]
    trait Keep {
        fn keep(&self, shared: Rc<u8>) -> bool;
    }

    let shared = Rc::new(0);
    let answering = Iface::<dyn Keep>::from_fn(|_, _| Any::new(true));
    let giving_back = Iface::<dyn Keep>::from_fn(|_, mut all| all.remove(0).into_owned().unwrap());
    let panicking = Iface::<dyn Keep>::from_fn(|method, _| panic!("{}", method.name()));
    assert!(answering.keep(shared.clone()));
    assert!(panic_of(|| giving_back.keep(shared.clone())).contains("wrong result"));
    assert_eq!(panic_of(|| panicking.keep(shared.clone())), "keep");
    assert_eq!(Rc::strong_count(&shared), 1);
}
