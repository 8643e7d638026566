//! Types that borrow, generic types that claim no traits, and trait objects.

#![forbid(unsafe_code)]

mod generic_traits;
mod trait_objects;
mod views;
