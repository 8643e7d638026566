use gotype::{Any, go_interface};

#[go_interface]
trait Service {
    fn fine(&self);
    fn new() -> u8;
    fn consume(self);
    fn boxed(self: Box<Self>);
    fn compare(&self, other: &Self);
    fn generic<T>(&self, value: T);
    fn shared(self: std::sync::Arc<Self>);
    fn bounded<'a, 'b: 'a>(&self, a: &'a str, b: &'b str) -> &'b str;
    fn free<'a>(&self) -> &'a str;

    #[go(skip)]
    fn bodiless(&self);
    fn narrowed(&self) where Self: Send;
    #[go(skip)]
    fn helper<T>(&self) {}
    #[go(export)]
    fn exported(&self);
}

// The interface can still be used.
fn main() {
    let service = Any::nil().assert_iface::<dyn Service>().unwrap();
    service.fine();
    service.generic(1);
}
