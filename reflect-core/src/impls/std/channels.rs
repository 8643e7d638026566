//! The ends of `std::sync::mpsc` channels.

use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, TrySendError};

use crate::ChanDir;
use crate::base::containers::{ChannelEnd, Stalled};
use crate::impls::prelude::*;

impl<T: 'static> ChannelEnd for Sender<T> {
    type Item = T;

    const DIRECTION: ChanDir = ChanDir::Send;

    fn transfer(&self, item: Option<T>, _: bool) -> Result<Option<T>, Stalled> {
        match self.send(item.ok_or(Stalled::Closed)?) {
            Ok(()) => Ok(None),
            Err(_) => Err(Stalled::Closed),
        }
    }
}

impl<T: 'static> ChannelEnd for SyncSender<T> {
    type Item = T;

    const DIRECTION: ChanDir = ChanDir::Send;

    fn transfer(&self, item: Option<T>, wait: bool) -> Result<Option<T>, Stalled> {
        let item = item.ok_or(Stalled::Closed)?;
        let sent = if wait {
            self.send(item).map_err(TrySendError::from)
        } else {
            self.try_send(item)
        };
        match sent {
            Ok(()) => Ok(None),
            Err(TrySendError::Full(_)) => Err(Stalled::WouldBlock),
            Err(TrySendError::Disconnected(_)) => Err(Stalled::Closed),
        }
    }
}

impl<T: 'static> ChannelEnd for Receiver<T> {
    type Item = T;

    const DIRECTION: ChanDir = ChanDir::Recv;

    fn transfer(&self, _: Option<T>, wait: bool) -> Result<Option<T>, Stalled> {
        let received = if wait {
            self.recv().map_err(TryRecvError::from)
        } else {
            self.try_recv()
        };
        match received {
            Ok(item) => Ok(Some(item)),
            Err(TryRecvError::Empty) => Err(Stalled::WouldBlock),
            Err(TryRecvError::Disconnected) => Err(Stalled::Closed),
        }
    }
}

composite!([T] Sender<T>, T as D => Builder::<Self>::new().channel::<D>().cloned());
composite!([T] SyncSender<T>, T as D => Builder::<Self>::new().channel::<D>().cloned());
composite!([T] Receiver<T>, T as D => Builder::<Self>::new().channel::<D>());
