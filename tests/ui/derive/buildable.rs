//! `buildable` lifts `#[non_exhaustive]`, and nothing else.

use gotype::GoType;

#[derive(GoType)]
#[go(buildable)]
#[non_exhaustive]
struct Private {
    pub port: u16,
    secret: u64,
}

#[derive(GoType)]
enum Skipping {
    #[go(buildable)]
    #[non_exhaustive]
    Open(#[go(skip)] u8),
}

#[derive(GoType)]
#[go(buildable)]
#[non_exhaustive]
enum Whole {
    Open,
}

#[derive(GoType)]
#[go(buildable, opaque)]
struct Hidden(pub u8);

fn main() {}
