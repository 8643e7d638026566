//! Rule 11: safe code cannot take an interface's block, and so cannot register it for another type.
use gotype::__private::ImplementedBy;
use gotype::prelude::*;

#[go_interface]
trait Job {
    fn run(&self);
}

#[derive(GoType)]
struct Mine;

impl Job for Mine {
    fn run(&self) {}
}

fn main() {
    (<dyn Job as ImplementedBy<Mine>>::METHODS.block)();
}
