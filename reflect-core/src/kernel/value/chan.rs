//! The ends of channels.

use super::Value;
use crate::error::error;
use crate::kernel::assign::prepare;
use crate::kernel::desc::Shape;
use crate::kernel::ops::Traffic;
use crate::kernel::settle::settle;
use crate::{Any, ChanDir, Operand, Result, explain};

impl Value<'_> {
    /// Sends `value`, or with none receives.
    fn transfer(&self, value: Option<Any<'_>>, wait: bool) -> Result<Traffic> {
        settle(value, |value| {
            let (dir, operation, wanted) = match value {
                Some(_) => (ChanDir::Send, "send on", "a `Sender` or a `SyncSender`"),
                None => (ChanDir::Recv, "receive from", "a `Receiver`"),
            };
            let this = self.view().behind_pointers();
            let subject = this.subject();
            let ops = match this.shape() {
                _ if !this.can_interface() => return Err(explain::unexported(subject, operation)),
                Shape::Chan(ops) if ops.dir == dir => ops,
                _ => {
                    return Err(error!(
                        WrongKind,
                        "cannot {operation} {subject}: `{}` is not {wanted}",
                        this.ty()
                    ));
                }
            };
            let value = value
                .take()
                .map(|value| prepare(value, (ops.elem)()))
                .transpose();
            let value = value.map_err(|cause| explain::during(cause, operation, subject))?;
            // SAFETY: the entry is of this value's type, and a sender is given a prepared value.
            match unsafe { (ops.transfer)(this.ptr, value, wait) } {
                Traffic::Closed => Err(error!(
                    Closed,
                    "cannot {operation} {subject}: the other end is gone"
                )),
                traffic => Ok(traffic),
            }
        })
    }

    /// Sends a value, by the rules of [`set`](Self::set), and waits if the channel is full.
    #[doc(alias = "Send")]
    pub fn send(&self, value: impl Operand) -> Result<()> {
        self.transfer(Some(value.__into_any()), true).map(drop)
    }

    /// Sends a value unless the channel is full, and says whether it did. To keep a value that is not sent, lend it.
    #[doc(alias = "TrySend")]
    pub fn try_send(&self, value: impl Operand) -> Result<bool> {
        self.transfer(Some(value.__into_any()), false)
            .map(|traffic| matches!(traffic, Traffic::Sent))
    }

    /// Waits for a value.
    ///
    /// # Errors
    /// `Closed` once the channel is empty and every sender is gone.
    #[doc(alias = "Recv")]
    pub fn recv(&self) -> Result<Any<'static>> {
        self.receive(true).map(Option::unwrap_or_default)
    }

    /// Takes a value if one is waiting.
    #[doc(alias = "TryRecv")]
    pub fn try_recv(&self) -> Result<Option<Any<'static>>> {
        self.receive(false)
    }

    fn receive(&self, wait: bool) -> Result<Option<Any<'static>>> {
        self.transfer(None, wait).map(|traffic| {
            if let Traffic::Received(value) = traffic {
                Some(value)
            } else {
                None
            }
        })
    }
}
