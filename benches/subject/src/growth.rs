//! Types that differ in one way each, to show how gotype's costs grow.

use gotype::{Any, GoType, go_interface, go_methods};

include!(concat!(env!("OUT_DIR"), "/wide.rs"));

#[go_interface]
pub trait Caller {
    fn call_003(&self, a: i64) -> i64;
}

#[derive(Default, GoType)]
#[go(methods)]
pub struct Generic<T> {
    pub other: T,
    pub field003: i64,
}

#[go_methods]
impl<T: GoType> Generic<T> {
    pub fn call_003(&self, a: i64) -> i64 {
        self.field003 + a
    }
}

#[derive(Default, GoType)]
pub struct Outer {
    pub other: u64,
    #[go(embed)]
    pub narrow: Narrow,
}
