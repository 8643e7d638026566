//! Finding methods and calling them: by name, and through an interface.
//!
//! A type's [`MethodSet`] merges the blocks that the linker gathered. A call by name binds one of
//! its methods to a receiver, and then the arguments in a [`Frame`]. An [`Itab`] records how a method
//! set satisfies an interface, and an [`Iface`] calls through that.

pub mod backend;
mod call;
mod frame;
mod functions;
mod iface;
mod interface;
mod itab;
pub mod linked;
mod method_set;
mod satisfaction;
pub mod signature;
mod task;

pub use call::{BoundMethod, Callee, Exported};
pub use frame::{Frame, Keeper};
pub use iface::Iface;
pub use interface::SyncAny;
pub use itab::{Itab, Mode};
pub use method_set::{Hidden, MethodSet};
pub use satisfaction::{Candidate, Shortfall};
pub use task::{Kept, SendTask, Task};
