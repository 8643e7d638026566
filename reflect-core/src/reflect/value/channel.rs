//! The ends of channels.

use crate::base::drop_order::drop_before_return;
use crate::kernel::model::{Shape, Traffic};
use crate::reflect::assign::assign;
use crate::reflect::error::error;
use crate::reflect::explain;
use crate::{Any, ChanDir, Operand, Result, Value};

/// # Channels
///
/// Each gives `Unexported`, `WrongKind` for the other end or any other value, and `Closed` if the
/// other end is gone. Pointers are looked through.
impl Value<'_> {
    /// Sends a value, by the rules of [`set`](Self::set), and waits if the channel is full.
    ///
    /// ```
    /// let (sender, receiver) = std::sync::mpsc::channel::<u8>();
    /// gotype::value_of(&sender).send(7u8)?;
    /// assert_eq!(gotype::value_of(&receiver).recv()?.assert::<u8>()?, 7);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Closed`; `WrongKind`; `Unexported`; `TypeMismatch` for a value of another type.
    #[doc(alias = "Send")]
    pub fn send(&self, value: impl Operand) -> Result<()> {
        self.use_channel(Some(value.__into_any()), true).map(drop)
    }

    /// Sends a value unless the channel is full, and says whether it did. To keep a value that is not
    /// sent, lend it.
    ///
    /// # Errors
    /// `Closed`; `WrongKind`; `Unexported`; `TypeMismatch` for a value of another type.
    #[doc(alias = "TrySend")]
    pub fn try_send(&self, value: impl Operand) -> Result<bool> {
        let traffic = self.use_channel(Some(value.__into_any()), false)?;
        Ok(matches!(traffic, Traffic::Sent))
    }

    /// Waits for a value. The channel is `Closed` only once it is empty.
    ///
    /// # Errors
    /// `Closed`; `WrongKind`; `Unexported`.
    #[doc(alias = "Recv")]
    pub fn recv(&self) -> Result<Any<'static>> {
        self.receive(true).map(Option::unwrap_or_default)
    }

    /// Takes a value if one is waiting.
    ///
    /// # Errors
    /// `Closed`; `WrongKind`; `Unexported`.
    #[doc(alias = "TryRecv")]
    pub fn try_recv(&self) -> Result<Option<Any<'static>>> {
        self.receive(false)
    }

    fn receive(&self, wait: bool) -> Result<Option<Any<'static>>> {
        match self.use_channel(None, wait)? {
            Traffic::Received(value) => Ok(Some(value)),
            _ => Ok(None),
        }
    }

    /// Sends `value`, or with none receives.
    fn use_channel(&self, value: Option<Any<'_>>, wait: bool) -> Result<Traffic> {
        drop_before_return(value, |value| {
            let (dir, operation, wanted) = match value {
                Some(_) => (ChanDir::Send, "send on", "a `Sender` or a `SyncSender`"),
                None => (ChanDir::Recv, "receive from", "a `Receiver`"),
            };
            let end = self.view().behind_pointers();
            let subject = end.subject();
            let elem = match end.shape() {
                _ if !end.can_interface() => return Err(explain::unexported(subject, operation)),
                Shape::Chan(ops) if ops.dir == dir => (ops.elem)(),
                _ => {
                    let ty = end.ty();
                    let error = error!(
                        WrongKind,
                        "cannot {operation} {subject}: `{ty}` is not {wanted}"
                    );
                    return Err(error.found(ty));
                }
            };
            let value = value.take().map(|value| assign(value, elem)).transpose();
            let value = value.map_err(|cause| explain::during(cause, operation, subject))?;
            match end.transfer(value, wait) {
                None | Some(Traffic::Closed) => Err(error!(
                    Closed,
                    "cannot {operation} {subject}: the other end is gone"
                )),
                Some(traffic) => Ok(traffic),
            }
        })
    }
}
