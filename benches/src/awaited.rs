//! An async call by name, against a `dyn` call of an `#[async_trait]` method.

use std::hint::black_box as bb;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use gotype::{args, value_of};
use subject::service::{Service, Weigher};

use crate::harness::{Suite, leak};

const WEIGHT: usize = 10;

/// The output of a future that never waits, so that no executor is measured.
#[inline(always)]
fn finish<F: Future>(future: F) -> F::Output {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output,
        Poll::Pending => unreachable!("the method does not wait"),
    }
}

pub fn add(suite: &mut Suite) {
    let service = &*leak(Service { base: 3 });
    let weigher: &dyn Weigher = service;

    let gotype = suite.system("gotype");
    gotype.case("async_name_call", WEIGHT, move || {
        let arguments = args![bb("key"), bb(4usize)];
        let call = value_of(bb(service)).call_async(bb("weigh"), arguments);
        finish(call.unwrap()).assert::<usize>().unwrap()
    });
    gotype.case("async_name_call_owned", WEIGHT, move || {
        let arguments = args![String::from(bb("key")), bb(4usize)];
        let call = value_of(bb(service)).call_async(bb("weigh"), arguments);
        finish(call.unwrap()).assert::<usize>().unwrap()
    });

    let plain = suite.system("plain");
    plain.case("async_name_call", WEIGHT, move || {
        finish(bb(weigher).weigh(bb("key"), bb(4)))
    });
    plain.case("async_name_call_owned", WEIGHT, move || {
        finish(bb(weigher).weigh(&String::from(bb("key")), bb(4)))
    });
}
