//! Which services can be served.

use std::sync::{Arc, RwLock};

use gotype::prelude::*;
use gotype_bridges::jsonrpsee::module;
use serde_json::json;

use super::{ask, assert_mentions};

/// The error for a service with these methods.
macro_rules! refusal {
    ($($methods:tt)*) => {{
        #[derive(GoType)]
        struct Service;

        #[go_methods]
        impl Service {
            $($methods)*
        }

        module(Arc::new(Service)).unwrap_err().to_string()
    }};
}

#[test]
fn a_method_that_data_cannot_call_is_refused() {
    assert_eq!(
        refusal!(
            pub fn bump(&mut self) {}
        ),
        "cannot serve `Service::bump`: it takes `&mut self`; put the service directly in a `Mutex` \
         or an `RwLock`; or leave it out with `#[go(tag(rpc = \"-\"))]`"
    );
    for (refusal, cause) in [
        (
            refusal!(
                pub fn run(&self, _job: fn()) {}
            ),
            "parameter `_job`",
        ),
        (
            refusal!(
                pub fn fill(&self, _out: &mut u8) {}
            ),
            "no client would see a change",
        ),
        (
            refusal!(
                pub fn job(&self) -> fn() {
                    || {}
                }
            ),
            "its result: `fn()` has no JSON form",
        ),
        (
            refusal!(
                pub fn me(&self, #[go(inject)] _id: u8) {}
            ),
            "`Builder::inject::<u8>`",
        ),
        (
            refusal!(
                #[go(tag(rpc = "rpc.x"))]
                pub fn x(&self) {}
            ),
            "reserves",
        ),
        (
            refusal!(
                #[go(tag(rpc = "b"))]
                pub fn a(&self) {}
                pub fn b(&self) {}
            ),
            "two methods",
        ),
        (
            refusal!(
                pub fn close(self) {}
            ),
            "consume the service",
        ),
        (
            refusal!(
                #[allow(dead_code)]
                pub fn get<T: Default>(&self) -> T {
                    T::default()
                }
            ),
            "`Service::get`: no argument is known",
        ),
        (
            refusal!(
                pub fn letters<'a>(&self, text: &'a str) -> Option<Option<&'a str>> {
                    Some(Some(text))
                }
            ),
            "cannot pass a parameter or the result",
        ),
        (refusal!(), "no exported method"),
    ] {
        assert_mentions(refusal, cause);
    }
}

#[derive(GoType, Default)]
struct Counter(u8);

#[go_methods]
impl Counter {
    pub fn count(&self) -> u8 {
        self.0
    }

    pub fn bump(&mut self) {
        self.0 += 1;
    }

    pub fn grant(&self, #[go(inject)] admin: Option<bool>) -> bool {
        admin == Some(true)
    }
}

#[test]
fn a_lock_does_not_make_a_shared_pointer_exclusive() {
    let service = Arc::new(RwLock::new(Arc::new(Counter::default())));
    assert_mentions(module(service).unwrap_err(), "`&mut self`");
}

#[tokio::test]
async fn an_interface_serves_only_its_own_methods() {
    #[go_interface]
    trait Count: Send + Sync {
        fn count(&self) -> u8;
    }

    let service = Any::new(Counter(3)).assert_iface::<dyn Count>().unwrap();
    let module = module(Arc::new(service)).unwrap();
    assert_eq!(ask(&module, "count", json!([])).await["result"], 3);
    assert_eq!(
        ask(&module, "bump", json!([])).await["error"]["code"],
        -32601
    );
}

#[tokio::test]
async fn an_interface_cannot_hand_an_injected_parameter_to_clients() {
    #[go_interface]
    trait Grant: Send + Sync {
        fn grant(&self, admin: Option<bool>) -> bool;
    }

    let service = Any::new(Counter(3)).assert_iface::<dyn Grant>().unwrap();
    let module = module(Arc::new(service)).unwrap();
    assert_eq!(
        ask(&module, "grant", json!([true])).await["error"]["code"],
        -32603
    );
}

#[tokio::test]
async fn promoted_methods_are_served() {
    #[derive(GoType, Default)]
    struct Outer {
        #[go(embed)]
        pub counter: Counter,
    }

    let builder = gotype_bridges::jsonrpsee::Builder::new().inject::<bool>();
    let module = builder
        .module(Arc::new(RwLock::new(Outer::default())))
        .unwrap();
    assert_eq!(ask(&module, "bump", json!([])).await["result"], json!(null));
    assert_eq!(ask(&module, "count", json!([])).await["result"], 1);
}
