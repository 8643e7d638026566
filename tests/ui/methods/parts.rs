//! A type's generic blocks are numbered.

use gotype::{GoType, go_methods};

#[derive(GoType)]
struct Page<T>(Vec<T>);

#[go_methods]
impl<T> Page<T> {
    pub fn first(&self) {}
}

#[go_methods]
impl<T: Clone> Page<T> {
    pub fn second(&self) {}
}

#[go_methods(part = 8)]
impl<T> Page<T> {}

#[go_methods(part = 1)]
impl Page<u8> {}

fn main() {}
