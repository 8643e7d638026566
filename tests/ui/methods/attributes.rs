use gotype::{GoType, Type, go_methods};

#[derive(GoType)]
#[go(methods)]
pub struct Service<T>(T);

#[go_methods(skip, export)]
#[go(export)]
impl<T> Service<T> {
    #[go(export)]
    const LIMIT: u8 = 1;

    // The typo is the only mistake.
    #[go(skp)]
    pub fn generic<U>(&self) {}

    #[go(skip, tag(a = "b"))]
    pub fn skipped(&self) {}

    #[go(variadic)]
    pub fn nothing(&self) {}

    #[cfg_attr(all(), go(tag = "a"))]
    pub fn tagged(&self, #[go(variadic)] _rest: Vec<u8>) {}

    #[go(variadic)]
    pub fn gathered(#[go(inject)] &self, #[go(inject)] _rest: Vec<u8>) {}
}

fn main() {
    let _ = Type::of::<Service<u8>>();
}
