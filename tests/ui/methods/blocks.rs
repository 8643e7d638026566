use gotype::{GoType, go_methods};

#[go_methods]
pub trait NotABlock {}

#[derive(GoType)]
struct Name(String);

#[go_methods(strict)]
impl<'a> From<&'a str> for Name {
    fn from(text: &'a str) -> Self {
        Self(text.into())
    }
}

#[go_methods(strict)]
impl From<&[u8]> for Name {
    fn from(_: &[u8]) -> Self {
        Self(String::new())
    }
}

#[go_methods(strict)]
impl<T> From<Vec<T>> for Name {
    fn from(_: Vec<T>) -> Self {
        Self(String::new())
    }
}

#[go_methods]
impl NotABlock for &Name {}

#[go_methods]
impl NotABlock for String {}

fn main() {}
