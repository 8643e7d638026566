//! Rules 13 and 14: a call that is awaited keeps what its future borrows, drops each argument once
//! wherever it stops, and is `Send` only if all that it holds is.

use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use gotype::Result;
use gotype::prelude::*;

use crate::executor::{block_on, pause, poll_once, spawn};
use crate::support::*;

/// How often each method of `Worker` waits.
const PAUSES: u8 = 3;

/// Reads its borrows when it is dropped, so it must be dropped before them.
struct Reader<'a, T: Item>(&'a T, &'a str);

impl<T: Item> Drop for Reader<'_, T> {
    fn drop(&mut self) {
        assert!(matches!(self.0.number(), Some(2) | None));
        assert_eq!(self.1, "text");
    }
}

async fn work<T: Item>(owned: T, lent: &T, text: &str, last: &mut T) -> T {
    let _reader = Reader(lent, text);
    for _ in 0..PAUSES {
        trip(Hook::Method);
        pause().await;
        assert!(matches!(last.number(), Some(3) | None));
    }
    trip(Hook::Method);
    owned
}

#[derive(GoType)]
#[go(methods, send, sync)]
struct Worker<T: Item>(pub T);

#[go_methods]
impl<T: Item + Send + Sync> Worker<T> {
    pub async fn native(&self, owned: T, lent: &T, text: &str, last: &mut T) -> T {
        work(owned, lent, text, last).await
    }

    pub async fn counted(self: Arc<Self>, owned: T, lent: &T, text: &str, last: &mut T) -> T {
        work(owned, lent, text, last).await
    }

    pub fn boxed<'a>(
        &self,
        owned: T,
        lent: &'a T,
        text: &'a str,
        last: &'a mut T,
    ) -> Pin<Box<dyn Future<Output = T> + Send + 'a>> {
        Box::pin(work(owned, lent, text, last))
    }

    /// It panics, if at all, before there is a future.
    pub fn eager(&self, owned: T, lent: &T, text: &str, last: &mut T) -> impl Future<Output = T> {
        trip(Hook::Method);
        work(owned, lent, text, last)
    }

    pub fn plain(&self, owned: T, lent: &T, text: &str, last: &mut T) -> T {
        block_on(work(owned, lent, text, last))
    }
}

const METHODS: [&str; 5] = ["native", "counted", "boxed", "eager", "plain"];

/// Polls a call at most this often, and drops it. Its arguments are all owned, or all that can be
/// are borrowed. The call moves between polls, as a task's does when it is spawned.
fn run<T: Item + Send + Sync>(name: &str, polls: u8, owns_all: bool) -> Result<()> {
    let worker = Arc::new(Worker(T::new(0)));
    let mut lenders = (!owns_all).then(|| (T::new(2), T::new(3)));
    let arguments = match &mut lenders {
        Some((lent, last)) => args![T::new(1), &*lent, "text", last],
        None => args![T::new(1), T::new(2), String::from("text"), T::new(3)],
    };
    let mut call = Box::new(value_of(&worker).call_async(name, arguments)?);
    for _ in 0..polls {
        if let Poll::Ready(output) = poll_once(&mut call) {
            assert!(matches!(output.assert::<T>()?.number(), Some(1) | None));
            return Ok(());
        }
        let moved = Box::new(*call);
        call = moved;
    }
    assert!(polls <= PAUSES, "`{name}` should have finished");
    Ok(())
}

fn each_call(mut check: impl FnMut(&str, bool)) {
    for name in METHODS {
        check(name, true);
        check(name, false);
    }
}

fn a_call_may_be_dropped_at_each_await<T: Item + Send + Sync>() -> Result<()> {
    each_call(|name, owns_all| {
        for polls in 0..=PAUSES + 1 {
            balanced(|| run::<T>(name, polls, owns_all));
        }
    });
    Ok(())
}

fn a_method_may_panic_at_each_await<T: Item + Send + Sync>() -> Result<()> {
    each_call(|name, owns_all| {
        for spared in 0..=PAUSES {
            let before = live();
            panics_in(Hook::Method, spared, || {
                run::<T>(name, u8::MAX, owns_all).unwrap()
            });
            assert_eq!(live(), before, "`{name}` after {spared} pauses");
        }
    });
    Ok(())
}

fn each_destructor_may_panic_wherever_the_call_stops<T: Item + Send + Sync>() -> Result<()> {
    each_call(|name, owns_all| {
        for polls in 0..=PAUSES + 1 {
            // A call has a receiver and three arguments that are items.
            for spared in 0..4 {
                let before = live();
                panics_in(Hook::Drop, spared, || {
                    run::<T>(name, polls, owns_all).unwrap()
                });
                assert_eq!(live(), before, "`{name}`: {polls} polls, drop {spared}");
            }
        }
    });
    Ok(())
}

for_each_item!(
    a_call_may_be_dropped_at_each_await,
    a_method_may_panic_at_each_await,
    each_destructor_may_panic_wherever_the_call_stops,
);

#[go_interface]
trait Working: Send + Sync {
    async fn native(&self, owned: Small, lent: &Small, text: &str, last: &mut Small) -> Small;

    async fn absent(&self, owned: Small, lent: &Small, text: &str, last: &mut Small) -> Small {
        self.native(owned, lent, text, last).await
    }
}

#[go_interface]
#[async_trait::async_trait]
trait BoxedWorking: Send + Sync {
    async fn eager(&self, owned: Small, lent: &Small, text: &str, last: &mut Small) -> Small;
}

#[test]
fn a_call_through_an_interface_may_stop_or_panic_at_each_await() {
    let run = |method: u8, polls: u8| {
        let worker = Worker(Small::new(0));
        let native = Any::from(&worker).assert_iface::<dyn Working>().unwrap();
        let boxed = Any::from(&worker)
            .assert_iface::<dyn BoxedWorking>()
            .unwrap();
        let (lent, text, mut last) = (Small::new(2), String::from("text"), Small::new(3));
        let mut future: Pin<Box<dyn Future<Output = Small>>> = match method {
            0 => Box::pin(native.native(Small::new(1), &lent, &text, &mut last)),
            1 => Box::pin(native.absent(Small::new(1), &lent, &text, &mut last)),
            _ => boxed.eager(Small::new(1), &lent, &text, &mut last),
        };
        (0..polls).any(|_| poll_once(&mut future).is_ready())
    };
    let before = live();
    for method in 0..3 {
        for steps in 0..=PAUSES {
            assert!(!run(method, steps));
            panics_in(Hook::Method, steps, || run(method, u8::MAX));
        }
        assert!(run(method, PAUSES + 1));
        assert_eq!(live(), before);
    }
}

#[derive(GoType)]
struct Joiner;

#[go_methods]
impl Joiner {
    pub async fn join(&self, a: &str, b: &u8, c: &str, d: &[u8], e: &String, f: &str) -> String {
        pause().await;
        format!("{a}{b}{c}{d:?}{e}{f}")
    }

    pub async fn bump(&self, count: &mut u8) {
        pause().await;
        *count += 1;
    }

    pub async fn witness(&self, _: &u8) {
        let _held = Rc::new(());
        pause().await;
    }
}

#[test]
fn kept_arguments_stay_in_place_while_the_call_changes_threads() -> Result<()> {
    let text = |text: &str| text.to_owned();
    // The fifth is copied into a `String` that only the call has.
    let arguments = args![text("a"), 1u8, text("c"), [4u8], "e", text("f")];
    let call = value_of(&Joiner).call_async("join", arguments)?;
    assert_eq!(spawn(async { call.await.assert::<String>() })?, "a1c[4]ef");
    Ok(())
}

#[test]
fn a_string_that_is_lent_goes_to_the_call_or_back_to_its_slice() -> Result<()> {
    let worker = Worker(Small::new(0));
    let (lent, mut last) = (Small::new(2), Small::new(3));
    let is_whole = |argument: &Any<'_>| argument.downcast_ref() == Some(&String::from("text"));

    let mut arguments = args![1u8, &lent, String::from("text"), &mut last];
    let refused = value_of(&worker).call_async("eager", &mut arguments);
    assert_eq!(refusal(refused), ErrorKind::TypeMismatch);
    assert!(is_whole(&arguments[2]));

    arguments[0] = Any::new(Small::new(1));
    panics_in(Hook::Method, 0, || {
        value_of(&worker).call_async("eager", &mut arguments)
    });
    assert!(is_whole(&arguments[2]));

    arguments[0] = Any::new(Small::new(1));
    let mut call = value_of(&worker).call_async("eager", &mut arguments)?;
    assert!(arguments.iter().all(Any::is_nil));
    drop(arguments);
    assert!(poll_once(&mut call).is_pending());
    Ok(())
}

#[test]
fn a_slice_keeps_no_borrow_that_the_future_has() -> Result<()> {
    let mut count = 0u8;
    let mut arguments = args![&mut count];
    let call = value_of(&Joiner).call_async("bump", &mut arguments)?;
    assert!(arguments[0].is_nil());
    block_on(call);
    drop(arguments);
    assert_eq!(count, 1);
    Ok(())
}

#[test]
fn the_future_of_an_instance_is_judged_with_the_receiver_that_it_holds() -> Result<()> {
    #[derive(GoType)]
    struct Tally(std::cell::Cell<usize>);
    #[go_methods]
    impl Tally {
        pub fn add<T: Into<usize>>(&self, more: T) -> impl Future<Output = ()> + use<T> {
            self.0.set(self.0.get() + more.into());
            std::future::ready(())
        }
    }

    let tally = Tally(0.into());
    let sent = value_of(&tally).call_async("add", args![1usize]);
    assert_eq!(refusal(sent), ErrorKind::Unsupported);
    block_on(value_of(&tally).call_async_local("add", args![2usize])?);
    assert_eq!(tally.0.get(), 2);
    Ok(())
}

#[test]
#[should_panic = "is_async_fn"]
fn a_false_supertrait_cannot_make_a_future_send() {
    #[go_interface]
    trait Local {
        async fn witness(&self, number: &u8);
    }
    #[go_interface]
    trait Sent: Send + Sync {}
    impl Local for dyn Sent {}

    let sent = Any::new(Joiner).assert_iface::<dyn Sent>().unwrap();
    block_on(sent.witness(&0));
}
