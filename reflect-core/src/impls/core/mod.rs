//! The types of the `core` crate.

mod cells;
mod enums;
mod scalars;
mod slices;
mod structs;
