//! The conversions that a service needs around its calls.

use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;

#[test]
fn an_any_becomes_a_sync_any_only_if_it_may_cross_threads() {
    let text = String::from("a");
    for any in [Any::new(text.clone()), Any::from(&text), Any::from("a")] {
        let shared = SyncAny::try_from(any).unwrap();
        let answer = std::thread::spawn(move || shared.into_any().assert::<String>());
        assert_eq!(answer.join().unwrap().unwrap(), "a");
    }
    assert!(SyncAny::try_from(Any::nil()).unwrap().view().is_nil());
    let refusal = SyncAny::try_from(Any::new(Rc::new(1u8))).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TypeMismatch);
}

#[test]
fn an_iface_becomes_an_arc_of_its_trait() {
    #[go_interface]
    trait Count: Send + Sync {
        fn count(&self) -> u8;
    }

    #[derive(GoType)]
    struct Three;

    #[go_methods]
    impl Three {
        pub fn count(&self) -> u8 {
            3
        }
    }

    fn share<I: ?Sized + gotype::Interface>(any: Any<'static>) -> Arc<I> {
        Iface::into_arc(any.assert_iface().unwrap())
    }

    for any in [
        Any::new(Three),
        Any::new(Arc::new(Three)),
        Any::from(&Three),
    ] {
        let count: Arc<dyn Count> = share(any);
        assert_eq!(std::thread::spawn(move || count.count()).join().unwrap(), 3);
    }
}

#[test]
fn a_split_result_keeps_its_error_reflected() {
    #[derive(GoType)]
    struct Short {
        pub by: u8,
    }

    let split = |result: Result<u8, Short>| Any::new(result).split_result();
    assert_eq!(split(Ok(1)).unwrap().assert::<u8>().unwrap(), 1);
    let error = split(Err(Short { by: 2 })).unwrap_err();
    assert_eq!(error.value().path("by").unwrap().uint().unwrap(), 2);

    let lent = Err::<u8, _>(Short { by: 3 });
    let error = Any::from(&lent).split_result().unwrap_err();
    assert_eq!(error.downcast_ref::<Short>().unwrap().by, 3);

    assert_eq!(Any::new(4u8).split_result().unwrap().to_string(), "4");
    let secret = Any::new(Err::<u8, u8>(5)).into_redacted().split_result();
    assert!(secret.unwrap_err().value().is_redacted());
}
