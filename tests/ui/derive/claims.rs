//! Keys that the compiler finds to be untrue.

use gotype::GoType;

#[derive(GoType)]
#[go(clone)]
struct NotClone;

#[derive(GoType)]
#[go(crate = no_such_crate)]
struct Lost;

fn main() {}
