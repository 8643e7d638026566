//! `with` names an instance that exists, of an exported method.

use gotype::{GoType, go_methods};

#[derive(GoType)]
struct Setting;

#[go_methods]
impl Setting {
    #[go(with(U = u8))]
    pub fn misnamed<T>(&self) {}

    #[go(with(T))]
    pub fn malformed<T>(&self) {}

    #[go(with(T = u8))]
    fn private<T>(&self) {}

    #[go(with(T = String))]
    pub fn unfit<T: Copy>(&self) {}
}

fn main() {}
