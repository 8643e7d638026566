use gotype::{GoType, Type};

#[derive(GoType)]
#[go]
#[go(exprot, "export")]
#[go(no_register, no_register)]
struct Keys {
    #[go(export = true, redact(yes))]
    first: u8,
    #[go(export)]
    #[go(export, transparent)]
    second: u8,
    #[go(tag = "" redact)]
    third: u8,
}

#[derive(GoType)]
enum Variants {
    #[go(skip)]
    Only,
}

#[derive(GoType)]
#[go(crate, bound = T)]
struct NoValues<T>(T);

#[derive(GoType)]
#[go(crate = 1, bound = "T = u8")]
struct BadValues<T>(T);

// A type with a mistake is still a `GoType`.
fn main() {
    let _ = (Type::of::<Keys>(), Type::of::<Vec<Variants>>(), gotype::args![NoValues(1u8), BadValues(1u8)]);
}
