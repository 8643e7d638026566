use gotype::GoType;

#[derive(GoType)]
#[go(serde = "both")]
struct BadValue;

#[derive(GoType)]
#[go(opaque, serde)]
struct Opaque;

fn main() {}
