//! Proxies whose methods wait.

use std::future::{pending, poll_fn};
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use gotype::prelude::*;

use crate::panic_of;

fn poll_once<F: Future>(future: Pin<&mut F>) -> Poll<F::Output> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn block_on<F: Future>(future: F) -> F::Output {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = poll_once(future.as_mut()) {
            return output;
        }
    }
}

fn block_on_another_thread<F: Future<Output: Send> + Send>(future: F) -> F::Output {
    std::thread::scope(|scope| scope.spawn(|| block_on(future)).join().unwrap())
}

async fn yield_once() {
    let mut polls = [Poll::Pending, Poll::Ready(())].into_iter();
    poll_fn(|_| polls.next().unwrap()).await;
}

#[go_interface(proxy)]
trait Store: Send + Sync {
    async fn put(&self, key: &str, note: Option<&str>, log: &mut Vec<String>) -> usize;
    fn name(&self) -> String;
}

#[derive(GoType)]
struct Memory;

#[go_methods]
impl Memory {
    pub async fn put(&self, key: &str, note: Option<&str>, log: &mut Vec<String>) -> usize {
        yield_once().await;
        log.push(format!("{key}{}", note.unwrap_or("")));
        log.len()
    }

    pub fn name(&self) -> String {
        "memory".into()
    }
}

#[test]
fn a_plain_closure_answers_every_spelling_of_an_async_method() {
    #[go_interface(proxy)]
    trait Base {
        async fn base(&self, text: &str) -> String;
    }

    #[go_interface(proxy)]
    #[async_trait::async_trait]
    trait Boxed: Send + Sync {
        async fn boxed(&mut self, text: &str) -> String;
    }

    #[go_interface(proxy)]
    trait All: Base + Boxed {
        fn opaque<'a>(&'a self, text: &'a str) -> impl Future<Output = String> + Send + 'a;
    }

    let mut all = Iface::<dyn All>::from_fn(|method, arguments| {
        Any::new(format!("{} {}", method.name(), arguments[0]))
    });
    let answers = block_on_another_thread(async {
        [
            all.base("a").await,
            all.boxed("b").await,
            all.opaque("c").await,
        ]
    });
    assert_eq!(answers, ["base a", "boxed b", "opaque c"]);
}

#[test]
fn an_interface_that_stays_on_its_thread_may_hold_and_return_an_rc() {
    #[go_interface(proxy)]
    trait Share {
        async fn share(&self, any: Any<'_>) -> Rc<u8>;
    }

    let shared = Rc::new(7);
    let share = Iface::<dyn Share>::from_fn(move |_, _| Any::new::<Rc<u8>>(shared.clone()));
    assert_eq!(*block_on(share.share(Any::from(&1u8))), 7);
}

#[test]
fn a_decorator_waits_for_the_value_that_it_wraps() {
    let inner = Any::new(Memory).assert_iface::<dyn Store>().unwrap();
    let finished = Arc::new(AtomicUsize::new(0));
    let state = (inner, finished.clone());
    let store = Iface::<dyn Store>::from_async_fn(state, |(inner, finished), method, arguments| {
        let call = method.call_async(value_of(inner), arguments).unwrap();
        Box::pin(async move {
            let result = call.await;
            finished.fetch_add(1, Relaxed);
            result
        })
    });
    let mut log = Vec::new();
    assert_eq!(
        block_on_another_thread(store.put("a", Some("!"), &mut log)),
        1
    );
    assert_eq!(log, ["a!"]);
    assert_eq!(store.name(), "memory");
    assert_eq!(finished.load(Relaxed), 2);
}

#[test]
fn dropping_a_call_drops_the_future_of_the_closure() {
    let held = Arc::new(());
    let store = Iface::<dyn Store>::from_async_fn(held.clone(), |held, _, _| {
        let held = held.clone();
        Box::pin(async move {
            let _held = held;
            pending().await
        })
    });
    let mut log = Vec::new();
    let mut call = Box::pin(store.put("a", None, &mut log));
    assert!(poll_once(call.as_mut()).is_pending());
    assert_eq!(Arc::strong_count(&held), 3);
    drop(call);
    assert_eq!(Arc::strong_count(&held), 2);

    assert_eq!(
        panic_of(|| store.name()),
        "a proxy cannot wait for its future in `fn name(&self) -> String`; make the method `async`"
    );
    drop(store);
    assert_eq!(Arc::strong_count(&held), 1);
}

#[test]
fn a_wrong_output_panics() {
    let store = Iface::<dyn Store>::from_async_fn((), |(), _, _| Box::pin(async { Any::new(1u8) }));
    let message = panic_of(|| block_on(store.put("a", None, &mut Vec::new())));
    assert!(
        message.contains("wrong result for `async fn put("),
        "{message}"
    );
}

#[test]
fn a_boxed_future_that_is_written_out_is_the_result_itself() {
    type Later = Pin<Box<dyn Future<Output = u8> + Send>>;

    #[go_interface(proxy)]
    trait Defer {
        fn defer(&self) -> Later;
    }

    let defer = Iface::<dyn Defer>::from_fn(|_, _| Any::opaque::<Later>(Box::pin(async { 7 })));
    assert_eq!(block_on(defer.defer()), 7);
}

#[test]
fn an_output_that_is_not_send_is_refused_where_the_future_must_be() {
    #[go_interface(proxy)]
    trait Share: Send + Sync {
        async fn share(&self) -> Rc<u8>;
    }

    let message = panic_of(|| Iface::<dyn Share>::from_fn(|_, _| Any::new(Rc::new(1u8))));
    assert!(message.starts_with("cannot make a proxy: "), "{message}");
    assert!(message.contains("`Send`"), "{message}");
}
