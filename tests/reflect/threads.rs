//! One value, used from many threads.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use gotype::Result;
use gotype::prelude::*;

#[go_interface]
trait Service: Send + Sync {
    fn hit(&self, by: u64) -> u64;
}

#[go_interface]
trait Local {
    fn hit(&self, by: u64) -> u64;
}

#[derive(GoType, Default)]
struct Counter {
    pub hits: AtomicU64,
}

#[go_methods]
impl Counter {
    pub fn hit(&self, by: u64) -> u64 {
        self.hits.fetch_add(by, Relaxed) + by
    }
}

#[derive(GoType, Default)]
struct Unshareable {
    pub count: Rc<u64>,
}

#[go_methods]
impl Unshareable {
    pub fn hit(&self, by: u64) -> u64 {
        *self.count + by
    }
}

fn on_four_threads(work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..100).for_each(|_| work()));
        }
    });
}

#[test]
fn a_sync_any_is_called_by_name_from_many_threads() -> Result<()> {
    let service = SyncAny::new(Counter::default());
    on_four_threads(|| {
        service.value().call_method("hit", args![1u64]).unwrap();
        service.view().assert_iface::<dyn Service>().unwrap().hit(2);
    });
    let counter = thread::spawn(|| service.into_any().assert::<Counter>())
        .join()
        .unwrap()?;
    assert_eq!(counter.hits.into_inner(), 1200);
    Ok(())
}

#[test]
fn an_iface_of_a_thread_safe_trait_is_shared_and_sent() -> Result<()> {
    let service = Any::new(Arc::new(Counter::default())).assert_iface::<dyn Service>()?;
    on_four_threads(|| _ = service.hit(1));
    assert_eq!(thread::spawn(move || service.hit(0)).join().unwrap(), 400);
    Ok(())
}

#[test]
fn a_value_that_is_not_thread_safe_is_kept_out() -> Result<()> {
    assert_eq!(
        Any::new(Unshareable::default())
            .assert_iface::<dyn Local>()?
            .hit(1),
        1
    );
    refused!(
        Any::new(Unshareable::default()).assert_iface::<dyn Service>(),
        TypeMismatch,
        "cannot assert `Unshareable` to `Service`: the value is not known to be `Send`; if it is, hold it in a \
         `SyncAny`, or mark a generic type `#[go(send, sync)]`"
    );
    refused!(
        Any::new(Rc::new(Counter::default())).assert_iface::<dyn Service>(),
        TypeMismatch
    );
    let (service, local) = (Type::of::<dyn Service>(), Type::of::<dyn Local>());
    assert!(service.implements(local) && !local.implements(service));

    let mut slot = (SyncAny::default(),);
    refused!(
        value_of(&mut slot).field(0)?.set(Rc::new(1u8)),
        TypeMismatch,
        "cannot set field `0` of a tuple: cannot assert `Rc<u8>` to `SyncAny`: the value is not known to be `Send`; \
         if it is, hold it in a `SyncAny`, or mark a generic type `#[go(send, sync)]`"
    );
    value_of(&mut slot).field(0)?.set(vec![1u8])?;
    slot.0.value_mut().append(2u8)?;
    assert_eq!(slot.0.to_string(), "[1, 2]");
    Ok(())
}

#[test]
fn types_and_errors_cross_threads() {
    let (ty, error) = thread::spawn(|| (Type::of::<Counter>().pointer_to(), value_of(&1u8).bool()))
        .join()
        .unwrap();
    assert_eq!(ty, type_of(&mut Counter::default()));
    refused!(error, WrongKind);
}
