//! Enough of an executor to test futures, whose every poll makes progress.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Is pending once.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await
}

pub fn poll_once<F: Future + Unpin>(future: &mut F) -> Poll<F::Output> {
    Pin::new(future).poll(&mut Context::from_waker(Waker::noop()))
}

pub fn block_on<F: Future>(future: F) -> F::Output {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = poll_once(&mut future) {
            return output;
        }
    }
}

/// Runs a task with each poll on a new thread.
pub fn spawn<T: Send>(task: impl Future<Output = T> + Send) -> T {
    let mut task = pin!(task);
    loop {
        let polled = std::thread::scope(|scope| scope.spawn(|| poll_once(&mut task)).join());
        if let Poll::Ready(output) = polled.unwrap() {
            return output;
        }
    }
}
