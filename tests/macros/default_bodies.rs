//! An interface's default body exists once, and never runs in place of a type's own method.

#![allow(dead_code, reason = "the overrides exist only to be noticed")]

use std::rc::Rc;
use std::sync::atomic::{AtomicU8, Ordering};

use gotype::Interface;
use gotype::prelude::*;

#[test]
fn a_default_body_exists_once() {
    #[go_interface]
    trait Ticket {
        fn next(&self) -> u8 {
            static NEXT: AtomicU8 = AtomicU8::new(0);
            NEXT.fetch_add(1, Ordering::Relaxed)
        }
    }
    #[derive(GoType)]
    struct Desk;
    impl Ticket for Desk {}

    let iface = Any::new(Desk).assert_iface::<dyn Ticket>().unwrap();
    assert_eq!([Desk.next(), iface.next(), Desk.next()], [0, 1, 2]);
}

#[go_interface]
trait Gate {
    fn admits(&self) -> bool {
        true
    }
}

#[track_caller]
fn refusal<I: ?Sized + Interface>(value: impl GoType) -> String {
    let error = Any::new(value).assert_iface::<I>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingMethod);
    error.to_string()
}

#[derive(GoType)]
struct Locked;

#[go_methods(export)]
impl Gate for Locked {
    #[go(skip)]
    fn admits(&self) -> bool {
        false
    }
}

#[test]
fn a_skipped_override_fails_the_assertion() {
    #[derive(GoType)]
    struct Outer(#[go(embed)] Box<Locked>);

    assert_eq!(
        refusal::<dyn Gate>(Locked),
        "cannot assert `Locked` to `Gate`: method `admits` is left out (it is marked \
         `#[go(skip)]`), so the interface's default body would run in its place; make it a method \
         that can be reflected, or rename it"
    );
    assert!(refusal::<dyn Gate>(Outer(Box::new(Locked))).contains("is left out"));
    assert!(!Type::of::<Locked>().implements(Type::of::<dyn Gate>()));
}

#[test]
fn so_does_a_method_that_cannot_be_reflected() {
    macro_rules! refused {
        ($reason:literal, $($method:tt)*) => {{
            #[derive(GoType)]
            struct Door;
            #[go_methods]
            impl Door {
                $($method)* { false }
            }
            let message = refusal::<dyn Gate>(Door);
            assert!(message.contains($reason), "{message}");
        }};
    }
    refused!("an `async` method", async fn admits(&self) -> bool);
    refused!("a generic method", fn admits<const N: u8>(&self) -> bool);
    refused!("a receiver other than", fn admits(self: Rc<Self>) -> bool);
    refused!("it consumes `self`", fn admits(self) -> bool);
}

#[test]
fn so_does_a_macro_call_in_an_impl_of_the_trait() {
    macro_rules! deny {
        ($name:ident) => {
            fn $name(&self) -> bool {
                false
            }
        };
    }
    #[derive(GoType)]
    struct Door;
    #[go_methods(export)]
    impl Gate for Door {
        deny!(admits);
    }

    #[go_interface]
    trait Latch {
        fn is_open(&self) -> bool
        where
            Self: Sized,
        {
            true
        }
    }
    #[derive(GoType)]
    struct Window;
    #[go_methods(export)]
    impl Latch for Window {
        deny!(is_open);
    }

    for message in [refusal::<dyn Gate>(Door), refusal::<dyn Latch>(Window)] {
        assert!(message.contains("that `deny!` makes"), "{message}");
    }
    // The call says nothing of any other interface.
    let gate = Any::new(Window).assert_iface::<dyn Gate>();
    assert!(gate.unwrap().admits());
}

#[test]
fn so_does_a_method_that_is_written_in_the_arguments_of_a_macro() {
    macro_rules! with_body {
        ($body:block for { $($head:tt)* }) => { $($head)* $body };
    }
    #[derive(GoType)]
    struct Door;
    #[go_methods]
    impl Door {
        with_body!({ false } for { pub fn admits(&self) -> bool });
    }
    #[derive(GoType)]
    struct Arch;
    #[go_methods]
    impl Arch {
        with_body!({ false } for { pub fn is_locked(&self) -> bool });
    }

    assert!(refusal::<dyn Gate>(Door).contains("a macro call"));
    assert!(Any::new(Arch).assert_iface::<dyn Gate>().unwrap().admits());
}

#[test]
fn so_does_such_a_method_beside_arguments_that_are_not_rust() {
    macro_rules! first_only {
        ($method:item $($ignored:tt)*) => {
            $method
        };
    }
    #[derive(GoType)]
    struct Door;
    #[go_methods]
    impl Door {
        first_only! {
            pub fn admits(&self) -> bool { false }
            fn knock(times: [u8; 3 or more])
        }
    }

    assert!(refusal::<dyn Gate>(Door).contains("a macro call"));
}

#[test]
fn so_does_an_override_that_loses_its_name() {
    trait Club {
        fn admits(&self) -> bool;
    }
    macro_rules! overriding {
        ($name:ident) => {
            #[derive(GoType)]
            struct $name;
            #[go_methods(export)]
            impl Gate for $name {
                fn admits(&self) -> bool {
                    false
                }
            }
        };
    }
    overriding!(Tied);
    #[go_methods(export)]
    impl Club for Tied {
        fn admits(&self) -> bool {
            false
        }
    }
    overriding!(Shadowed);
    #[go_methods]
    impl Shadowed {
        pub fn admits(&self, _guests: u8) {}
    }

    assert!(refusal::<dyn Gate>(Tied).contains("two traits tie"));
    assert!(refusal::<dyn Gate>(Shadowed).contains("another signature"));
}

#[test]
fn so_does_an_override_that_is_embedded_through_a_shared_pointer() {
    #[go_interface]
    trait Turnstile {
        fn turn(&mut self) {}
    }
    #[derive(GoType)]
    struct Counter;
    #[go_methods(export)]
    impl Turnstile for Counter {
        fn turn(&mut self) {}
    }
    #[derive(GoType)]
    struct Hall(#[go(embed)] Rc<Counter>);

    let message = refusal::<dyn Turnstile>(Box::new(Hall(Rc::new(Counter))));
    assert!(message.contains("through a shared pointer"), "{message}");
}

#[test]
fn a_method_of_a_local_type_in_the_arguments_of_a_macro_is_no_override() {
    macro_rules! same {
        ($($item:tt)*) => { $($item)* };
    }
    #[derive(GoType)]
    struct Door;
    #[go_methods]
    impl Door {
        same! {
            pub fn paint(&self) {
                struct Brush;
                impl Brush {
                    pub fn admits(&self) -> bool {
                        false
                    }
                }
            }
        }
    }

    assert!(Any::new(Door).assert_iface::<dyn Gate>().unwrap().admits());
}

#[test]
fn a_function_with_no_receiver_may_be_overridden() {
    #[go_interface]
    trait Plugin {
        fn run(&self) -> u8;
        fn label() -> &'static str
        where
            Self: Sized,
        {
            "any"
        }
    }
    macro_rules! labelled {
        () => {
            fn label() -> &'static str {
                "made"
            }
        };
    }
    #[derive(GoType)]
    struct Written;
    #[go_methods(export)]
    impl Plugin for Written {
        fn run(&self) -> u8 {
            1
        }
        fn label() -> &'static str {
            "written"
        }
    }
    #[derive(GoType)]
    struct Made;
    #[go_methods(export)]
    impl Plugin for Made {
        fn run(&self) -> u8 {
            2
        }
        labelled!();
    }

    let run = |value: Any<'static>| value.assert_iface::<dyn Plugin>().unwrap().run();
    assert_eq!([run(Any::new(Written)), run(Any::new(Made))], [1, 2]);
}

#[test]
fn a_required_method_that_is_left_out_says_why() {
    #[go_interface]
    trait Strict {
        fn admits(&self) -> bool;
    }
    let message = refusal::<dyn Strict>(Locked);
    assert!(message.ends_with("; it is left out: it is marked `#[go(skip)]`"));
}

mod elsewhere {
    #[derive(gotype::GoType)]
    pub struct Unrelated;

    #[gotype::go_methods]
    impl Unrelated {
        async fn admits(&self) {}
    }
}

#[test]
fn a_private_method_of_another_module_is_no_override() {
    let gate = Any::new(elsewhere::Unrelated).assert_iface::<dyn Gate>();
    assert!(gate.unwrap().admits());
}

#[test]
fn an_override_of_a_helper_fails_the_assertion() {
    #[go_interface]
    trait Store {
        fn size(&self) -> u8
        where
            Self: Sized,
        {
            0
        }
    }
    #[derive(GoType)]
    struct Disk;
    #[go_methods(export)]
    impl Store for Disk {
        fn size(&self) -> u8 {
            1
        }
    }
    #[derive(GoType)]
    struct Cloud;
    #[go_methods]
    impl Cloud {
        #[go(skip)]
        pub async fn size(&self) -> u8 {
            2
        }
    }

    for message in [refusal::<dyn Store>(Disk), refusal::<dyn Store>(Cloud)] {
        assert!(message.contains("the type has its own `size`"), "{message}");
    }
    assert_eq!(Any::new(()).assert_iface::<dyn Store>().unwrap().size(), 0);
}
