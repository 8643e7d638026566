use std::rc::Rc;

use gotype::prelude::*;

#[go_interface(proxy)]
trait Borrowing {
    fn name(&self) -> &str;
    async fn first(&self) -> Option<&u8>;
    fn words(&self, words: &[&str]);
    fn show(&self, shown: &dyn std::fmt::Debug);
}

#[go_interface]
trait Plain {
    fn count(&self) -> u8;
}

#[go_interface(proxy)]
trait Extending: Plain {}

#[go_interface(proxy)]
trait Shared: Send {
    fn count(&self) -> u8;
}

fn unmarked() {
    Iface::<dyn Plain>::from_fn(|_, _| Any::nil());
}

fn main() {
    let count = Rc::new(1u8);
    Iface::<dyn Shared>::from_fn(move |_, _| Any::new(*count));
}
