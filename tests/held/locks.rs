//! The locks of parking_lot and tokio.

use std::sync::{Arc, mpsc};
use std::thread;

use gotype::prelude::*;
use gotype::{Handle, Result};

use crate::foreign::{Url, url};

#[derive(GoType, Default)]
struct State {
    pub mutex: parking_lot::Mutex<u32>,
    pub fair: parking_lot::FairMutex<u32>,
    pub shared: parking_lot::RwLock<u32>,
    pub queued: tokio::sync::Mutex<u32>,
    pub queued_shared: tokio::sync::RwLock<u32>,
}

#[test]
fn each_is_opened_under_a_guard() -> Result<()> {
    let mut state = State::default();
    for (_, lock) in value_of(&state).fields()? {
        assert_eq!(lock.kind(), Kind::Cell);
        let mut guard = lock.lock_mut()?;
        guard.value_mut().set_uint(2)?;
        refused!(lock.borrow(), Borrowed);
        drop(guard);
        assert_eq!(lock.borrow()?.value().uint()?, 2);
    }
    for (_, lock) in value_of(&mut state).elem()?.fields()? {
        lock.elem()?.set_uint(3)?;
    }
    assert_eq!(
        [*state.mutex.get_mut(), *state.queued_shared.get_mut()],
        [3, 3]
    );
    Ok(())
}

#[test]
fn one_holds_a_foreign_type_and_is_not_written_if_unexported() -> Result<()> {
    #[derive(GoType)]
    struct Peers {
        pub known: Arc<tokio::sync::RwLock<Vec<Url>>>,
        count: parking_lot::Mutex<u8>,
    }

    let peers = Peers {
        known: Arc::new(vec![url("a:b")].into()),
        count: 1.into(),
    };
    assert_eq!(
        value_of(&peers).to_string(),
        "Peers { known: [a:b], count: 1 }"
    );
    refused!(value_of(&peers).field(1)?.lock_mut(), Unexported);
    Ok(())
}

#[test]
fn a_task_that_has_spent_its_budget_still_waits_for_a_tokio_lock() -> Result<()> {
    let state = Arc::new(State::default());
    let (held, is_held) = mpsc::channel();
    let holder = thread::spawn({
        let state = state.clone();
        move || {
            let mut readers = state.queued_shared.blocking_read();
            held.send(()).unwrap();
            // The lock is fair, so a further read is refused once a writer waits.
            while let Ok(next) = state.queued_shared.try_read() {
                readers = next;
                thread::yield_now();
            }
            *readers
        }
    });
    is_held.recv().unwrap();

    let handle = Handle::new(state.clone()).path("queued_shared")?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    runtime.block_on(async {
        while tokio::task::coop::has_budget_remaining() {
            tokio::task::coop::consume_budget().await;
        }
        handle.write(|mut value| value.set_uint(5))
    })?;
    assert_eq!(
        [holder.join().unwrap(), *state.queued_shared.blocking_read()],
        [0, 5]
    );
    Ok(())
}
