//! The ends of channels.

use std::sync::mpsc::{Receiver, channel, sync_channel};

use gotype::prelude::*;
use gotype::{ChanDir, Result};

#[derive(GoType)]
struct Worker {
    inbox: Receiver<u8>,
}

#[test]
fn values_arrive_in_order() -> Result<()> {
    let (sender, receiver) = channel::<String>();
    let (tx, rx) = (value_of(&sender), value_of(&receiver));
    assert_eq!(
        [tx.ty().chan_dir(), rx.ty().chan_dir()],
        [Some(ChanDir::Send), Some(ChanDir::Recv)]
    );
    assert!(rx.try_recv()?.is_none());
    tx.send("one")?;
    assert!(tx.to_any()?.value().try_send(String::from("two"))?);
    assert_eq!(
        [
            rx.recv()?.assert::<String>()?,
            rx.try_recv()?.unwrap().assert()?
        ],
        ["one", "two"]
    );
    Ok(())
}

#[test]
fn a_full_channel_refuses_try_send_and_makes_send_wait() -> Result<()> {
    let (sender, receiver) = sync_channel::<u8>(1);
    assert_eq!(
        [
            value_of(&sender).try_send(1u8)?,
            value_of(&sender).try_send(2u8)?
        ],
        [true, false]
    );
    let waiting = std::thread::spawn(move || value_of(&sender).send(3u8));
    assert_eq!(
        [
            value_of(&receiver).recv()?.assert::<u8>()?,
            value_of(&receiver).recv()?.assert()?
        ],
        [1, 3]
    );
    waiting.join().unwrap()
}

#[test]
fn a_closed_channel_is_an_error_once_it_is_empty() -> Result<()> {
    let (sender, receiver) = channel::<u8>();
    value_of(&{ sender }).send(1u8)?;
    assert_eq!(value_of(&receiver).recv()?.assert::<u8>()?, 1);
    refused!(
        value_of(&receiver).recv(),
        Closed,
        "cannot receive from this `Receiver<u8>`: the other end is gone"
    );
    refused!(value_of(&receiver).try_recv(), Closed);
    let (sender, _) = channel::<u8>();
    refused!(value_of(&sender).send(1u8), Closed);
    Ok(())
}

#[test]
fn misuse_sends_and_takes_nothing() -> Result<()> {
    let (sender, inbox) = channel::<u8>();
    refused!(
        value_of(&sender).recv(),
        WrongKind,
        "cannot receive from this `Sender<u8>`: `Sender<u8>` is not a `Receiver`"
    );
    refused!(value_of(&inbox).send(1u8), WrongKind);
    refused!(
        value_of(&sender).send(true),
        TypeMismatch,
        "cannot send on this `Sender<u8>`: expected `u8`, found `bool`"
    );
    sender.send(5).unwrap();
    let worker = Worker { inbox };
    refused!(value_of(&worker).field(0)?.try_recv(), Unexported);
    assert_eq!(worker.inbox.try_iter().collect::<Vec<_>>(), [5]);
    Ok(())
}
