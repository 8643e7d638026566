//! `#[go_methods]` and `#[go_interface]`, which both turn signatures into a block of methods.

mod block;
mod implementation;
mod interface;
mod lifetimes;
mod method;

pub(crate) use implementation::expand as expand_impl;
pub(crate) use interface::expand as expand_interface;
