//! The safe part of what generated code names. The crate's root exports it in `__private`.

mod blocks;
pub mod guessed;
mod trait_objects;

pub use blocks::*;
pub use trait_objects::{Coerce, ForAnyLifetime};
