//! The types of the `core` crate.

mod cells;
pub(super) mod duration;
mod enums;
mod scalars;
mod slices;
mod structs;
