//! The operations on values, each as small as is safe, and the ways to describe a type.
//!
//! An operation checks what soundness needs and nothing more. Where it refuses, it gives `None`, the
//! value back or a `Refusal`, and `reflect` works out the message.

mod cells;
mod channels;
mod clone;
pub mod describe;
mod fields;
mod hooks;
mod lists;
mod make;
mod maps;
mod objects;
mod pair;
mod pointers;
mod properties;
mod scalars;
mod settable;
mod unwrap;

pub use cells::{Borrows, Guard};
pub use clone::clone_value;
pub use fields::{FieldShortcut, FieldValues};
pub use lists::Elements;
pub use make::{boxed, make_element, obtain};
pub use maps::Miss;
pub use objects::ObjectPointer;
pub use pair::Pair;
pub use settable::Settable;
