//! One error for each field that must be a `GoType`, and is not.

use gotype::{GoType, Type};

struct Socket;

#[derive(GoType)]
#[go(strict)]
struct Server {
    pub port: u16,
    pub socket: Socket,
}

#[derive(GoType)]
#[go(strict)]
enum Event {
    Opened(Vec<Socket>),
}

#[derive(GoType)]
#[go(transparent)]
struct Handle(pub Socket);

#[derive(GoType)]
#[go(strict)]
struct Pool<T>(T, Option<Socket>);

#[derive(GoType)]
struct Client {
    #[go(embed)]
    socket: Socket,
}

fn main() {
    let _ = [Type::of::<Server>(), Type::of::<Event>(), Type::of::<Handle>(), Type::of::<Pool<u8>>()];
}
