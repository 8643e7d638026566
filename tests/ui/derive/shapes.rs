use gotype::{GoType, Type};

#[derive(GoType)]
union Bits {
    int: u32,
    float: f32,
}

#[derive(GoType)]
#[repr(C, packed(2))]
struct Packed(u8, u32);

#[derive(GoType)]
struct Unsized(u8, [u8]);

#[derive(GoType)]
#[go(opaque, sequence)]
struct TwoForms(#[go(export)] u8);

#[derive(GoType)]
#[go(transparent)]
struct TwoFields(pub u8, pub u8);

#[derive(GoType)]
#[go(transparent)]
struct Even(#[go(redact)] u8);

// The typo is the only mistake.
#[derive(GoType)]
#[go(transparent)]
struct Typo(#[go(exprot)] u8);

#[derive(GoType)]
#[go(methods)]
struct Embeds {
    #[go(skip, export)]
    skipped: u8,
    #[go(embed, opaque)]
    opaque: u8,
    #[go(embed)]
    optional: Option<Box<Embeds>>,
}

#[derive(GoType)]
enum Choice {
    One(#[go(embed)] Embeds),
}

fn main() {
    let _ = [Type::of::<Bits>(), Type::of::<Packed>(), Type::of::<Choice>()];
}
