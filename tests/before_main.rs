//! Questions that are asked before the registry is complete.
//!
//! The first constructor here runs before any registration. What it sees is also what a program
//! sees on a platform where the backend gathers nothing.

#![cfg(all(target_os = "linux", not(feature = "linkme")))]
#![allow(unsafe_code, reason = "a constructor needs a link section")]

use std::sync::OnceLock;

use gotype::Error;
use gotype::prelude::*;

#[derive(GoType)]
struct Bell;

#[go_methods]
impl Bell {
    pub fn ring(&self) -> u8 {
        1
    }

    pub fn volume(&self) -> u8 {
        11
    }
}

#[go_interface]
trait Ringer {
    fn ring(&self) -> u8;
}

#[go_interface]
trait Loud {
    fn volume(&self) -> u8 {
        0
    }
}

struct Answers {
    lookup: Result<Type, Error>,
    is_listed: bool,
    call: Result<u8, Error>,
    required: Result<u8, Error>,
    optional: Result<u8, Error>,
    optional_of_builtin: Result<u8, Error>,
}

fn ask() -> Answers {
    let volume = |any: Any<'_>| any.assert_iface::<dyn Loud>().map(|loud| loud.volume());
    let ringer = Any::new(Bell).assert_iface::<dyn Ringer>();
    let call = value_of(&Bell).call_method("ring", args![]);
    Answers {
        lookup: Type::lookup("Bell"),
        is_listed: Type::all().any(|ty| ty == Type::of::<Bell>()),
        call: call.and_then(Any::assert),
        required: ringer.map(|ringer| ringer.ring()),
        optional: volume(Any::new(Bell)),
        optional_of_builtin: volume(Any::new(7u8)),
    }
}

static EARLY: OnceLock<Answers> = OnceLock::new();

/// Asks often, since a cache treats a frequent question in its own way.
extern "C" fn ask_often() {
    for _ in 0..100 {
        let _ = EARLY.set(ask());
    }
}

#[used]
#[unsafe(link_section = ".init_array.00101")]
static BEFORE_ANY_REGISTRATION: extern "C" fn() = ask_often;

#[used]
#[unsafe(link_section = ".init_array")]
static AMONG_THE_REGISTRATIONS: extern "C" fn() = ask_often;

#[test]
fn an_early_question_does_not_freeze_the_registry() -> Result<(), Error> {
    assert!(!EARLY.get().unwrap().is_listed);

    let now = ask();
    assert_eq!(now.lookup?, Type::of::<Bell>());
    assert!(now.is_listed);
    assert_eq!((now.call?, now.required?, now.optional?), (1, 1, 11));
    Ok(())
}

#[test]
fn an_error_says_that_the_registry_is_empty() {
    let early = EARLY.get().unwrap();
    let errors = [
        early.lookup.as_ref().unwrap_err(),
        early.call.as_ref().unwrap_err(),
        early.required.as_ref().unwrap_err(),
    ];
    for error in errors {
        let message = error.to_string();
        assert!(message.contains("the registry is empty"), "{message}");
        assert!(message.contains("`inventory`"), "{message}");
    }
}

#[test]
fn a_default_body_does_not_replace_a_method_that_may_be_unregistered() {
    let early = EARLY.get().unwrap();
    let error = early.optional.as_ref().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingMethod);
    assert!(
        error.to_string().contains("the registry is empty"),
        "{error}"
    );

    // A built-in type has no methods to miss.
    assert_eq!(early.optional_of_builtin.as_ref().ok(), Some(&0));
}

/// A library that is loaded late registers its methods as this does.
mod late {
    use std::cell::UnsafeCell;
    use std::pin::pin;
    use std::rc::Rc;
    use std::task::{Context, Poll, Waker};

    use gotype::__private::{Registration, inventory};
    use gotype::prelude::*;

    #[go_interface]
    trait Job {
        async fn is_send(&self) -> bool;
    }

    #[go_interface]
    trait SentJob: Job + Send + Sync {}

    #[derive(GoType)]
    struct Local;

    #[go_methods]
    impl Local {
        pub async fn is_send(&self) -> bool {
            let answer = Rc::new(false);
            async {}.await;
            *answer
        }
    }

    #[derive(GoType)]
    struct Worker<T>(#[go(embed)] Local, T);

    /// Only a registration finds a block with this bound.
    #[go_methods]
    impl<T: Ord + Sync> Worker<T> {
        pub async fn is_send(&self) -> bool {
            true
        }
    }

    fn register_worker() {
        static ENTRY: Registration = Registration::Search(
            std::any::TypeId::of::<Worker<u8>>(),
            gotype::__search_instance!(Worker<u8>),
        );
        static NODE: inventory::Node = inventory::Node {
            value: &ENTRY,
            next: UnsafeCell::new(None),
        };
        // SAFETY: the node holds this very entry, and is submitted once.
        unsafe { inventory::ErasedNode::submit(&ENTRY, &NODE) };
    }

    #[test]
    fn a_supertraits_method_is_the_one_that_the_assertion_checked() -> gotype::Result<()> {
        let worker = Worker(Local, 0u8);
        // A frequent answer outlives its generation, so the itab of `Job` gets the promoted method.
        for _ in 0..100 {
            value_of(&worker).method_by_name("is_send").map(drop)?;
        }
        register_worker();
        Any::from(&worker).assert_iface::<dyn Job>()?;
        // A question about another type clears the old answers.
        value_of(&Local).method_by_name("is_send").map(drop)?;

        let job = Any::from(&worker).assert_iface::<dyn SentJob>()?;
        let answer = pin!(job.is_send()).poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!(answer, Poll::Ready(true));
        Ok(())
    }
}
