//! The table of one end of a channel.

use super::*;
use crate::base::containers::{ChannelEnd, Stalled};
use crate::base::kind::Kind;

impl<C: ChannelEnd> Builder<C> {
    /// Gives the type the kind `Chan`.
    pub(crate) const fn channel<D: Describe<Of = C::Item>>(self) -> Self {
        let table = &ChanOps {
            elem: lazy::<D>,
            dir: C::DIRECTION,
            transfer: transfer::<C, D>,
        };
        self.shaped(Kind::Chan, Shape::Chan(table), TypeFlags::NONE)
    }
}

unsafe fn transfer<C: ChannelEnd, D: Describe<Of = C::Item>>(
    end: Shared<'_>,
    item: Option<Assignable>,
    wait: bool,
) -> Traffic {
    // SAFETY: the end is a `C`.
    match unsafe { end.cast::<C>() }.transfer(item.map(Assignable::take), wait) {
        Ok(None) => Traffic::Sent,
        Ok(Some(item)) => Traffic::Received(Any::described::<D>(item)),
        Err(Stalled::WouldBlock) => Traffic::WouldBlock,
        Err(Stalled::Closed) => Traffic::Closed,
    }
}
