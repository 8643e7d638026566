use gotype::{Any, go_interface};

#[go_interface]
pub struct NotATrait;

#[go_interface(export)]
unsafe trait Risky
where
    Self: Send,
{
    fn run(&self);
}

#[go_interface]
trait Generic<'a, T> {}

#[go_interface]
trait Shape: Clone + std::error::Error + AsRef<str> + Send {
    fn area(&self) -> f64;
}

#[go_interface]
trait Members {
    type Item;
    const LIMIT: u8;
}

trait Ordinary {}

#[go_interface]
trait Child: Ordinary {
    fn first(&self);
    fn second(&self);
}

// The interfaces can still be used.
fn main() {
    Any::nil().assert_iface::<dyn Risky>().unwrap().run();
    Any::nil().assert_iface::<dyn Shape>().unwrap().area();
}
