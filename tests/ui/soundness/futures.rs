//! Rules 13 and 14: a future outlives no borrow, and leaves its thread only if it may.
use gotype::prelude::*;

#[derive(GoType)]
struct Store(String);

#[go_methods]
impl Store {
    pub async fn find(&self, key: &str) -> &str { &self.0[key.len()..] }
}

#[go_interface]
trait Finder {
    async fn find(&self, key: &str) -> &str;
}

// The type's own future may borrow, so the interface cannot promise that it does not.
#[go_interface]
trait Detached {
    fn find(&self, key: &str) -> impl Future<Output = u8> + 'static;
}

fn send(_: impl Send) {}

fn threads(store: &Store, finder: &Iface<'_, dyn Finder>) {
    send(value_of(store).call_async_local("find", args![""]).unwrap());
    send(finder.find(""));
}

fn receiver(store: Store) {
    let call = value_of(&store).call_async("find", args![""]).unwrap();
    drop(store);
    drop(call);
}

fn argument(store: &Store, key: String) {
    let call = value_of(store).call_async("find", args![&key]).unwrap();
    drop(key);
    drop(call);
}

async fn output(store: Store) {
    let found = value_of(&store).call_async("find", args![""]).unwrap().await;
    drop(store);
    drop(found);
}

fn through_interface(finder: &Iface<'_, dyn Finder>, key: String) {
    let future = finder.find(&key);
    drop(key);
    drop(future);
}

fn main() {}
