//! One error for each field that is not a `GoType`.

use gotype::{GoType, Type};

struct Socket;

#[derive(GoType)]
struct Server {
    pub port: u16,
    pub socket: Socket,
}

#[derive(GoType)]
enum Event {
    Opened(Vec<Socket>),
}

#[derive(GoType)]
#[go(transparent)]
struct Handle(pub Socket);

#[derive(GoType)]
struct Pool<T>(T, Option<Socket>);

fn main() {
    let _ = [Type::of::<Server>(), Type::of::<Event>(), Type::of::<Handle>(), Type::of::<Pool<u8>>()];
}
