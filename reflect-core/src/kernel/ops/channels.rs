//! Sending on the ends of channels, and receiving from them.

use crate::base::kind::ChanDir;
use crate::kernel::model::*;

impl Value<'_> {
    /// Sends `value`, or with none receives, if this is an exported end that goes that way.
    pub(crate) fn transfer(&self, value: Option<Assignable>, wait: bool) -> Option<Traffic> {
        match self.shape() {
            Shape::Chan(ops)
                if self.can_interface() && value.is_some() == (ops.dir == ChanDir::Send) =>
            {
                // SAFETY: the entry is of this value's type.
                Some(unsafe { (ops.transfer)(self.shared(), value, wait) })
            }
            _ => None,
        }
    }
}
