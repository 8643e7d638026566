use gotype::{Any, type_switch};

struct Socket;

fn main() {
    type_switch!(Any::nil(), { n: i64 => drop(n), });
    type_switch!(Any::nil(), { i64 => (), _ => () });
}

gotype::register!(Socket);
