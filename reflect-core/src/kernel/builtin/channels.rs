//! The ends of `std::sync::mpsc` channels.

use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, TrySendError};

use super::{composite, go_type};
use crate::kernel::construct::take;
use crate::kernel::desc::Shape;
use crate::kernel::hooks::Probe;
use crate::kernel::ops::{ChanOps, Traffic};
use crate::kernel::raw::entry;
use crate::kernel::traits::{Own, lazy};
use crate::{Any, ChanDir, GoType, Kind};

macro_rules! end {
    ($end:ident $dir:ident $clone:expr, |$this:ident, $value:pat_param, $wait:pat_param| $transfer:expr) => {
        go_type!([T: GoType] $end<T> = &composite::<Self>(
            Kind::Chan,
            Shape::Chan(&const {
                let transfer = entry!(|$this: &Self, value, $wait| {
                    let $value = Option::map(value, |value| take::<Own<T>>(value));
                    $transfer
                });
                ChanOps { elem: lazy::<Own<T>>, dir: ChanDir::$dir, transfer }
            }),
            $clone,
            None,
        ));
    };
}

end!(Sender Send Probe::<Self>::CLONE, |sender, value, _| {
    value.and_then(|value| sender.send(value).ok()).map_or(Traffic::Closed, |()| Traffic::Sent)
});

end!(SyncSender Send Probe::<Self>::CLONE, |sender, value, wait| {
    match value.map(|value| if wait { sender.send(value).map_err(TrySendError::from) } else { sender.try_send(value) }) {
        Some(Ok(())) => Traffic::Sent,
        Some(Err(TrySendError::Full(_))) => Traffic::WouldBlock,
        _ => Traffic::Closed,
    }
});

end!(Receiver Recv None, |receiver, _, wait| {
    match if wait { receiver.recv().map_err(TryRecvError::from) } else { receiver.try_recv() } {
        Ok(value) => Traffic::Received(Any::new(value)),
        Err(TryRecvError::Empty) => Traffic::WouldBlock,
        Err(TryRecvError::Disconnected) => Traffic::Closed,
    }
});
