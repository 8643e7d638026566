use gotype::{GoType, go_methods};

#[derive(GoType)]
pub struct Service;

#[go_methods(strict)]
impl Service {
    pub fn counted(self: std::rc::Rc<Self>) {}
    pub unsafe fn risky(&self) {}
    pub fn generic<T>(&self, _: T) {}
    pub fn anonymous(&self, _: impl Copy) -> impl Copy {}
    pub fn forever<'a: 'static>(&self, _: &'a str) {}
    pub fn pinned(self: std::pin::Pin<Box<Self>>) {}
    pub fn guessed(&self, _: impl Into<String> + Copy) {}
    pub fn wide(
        &self, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8,
        _: u8, _seventeenth: u8,
    ) {}

    #[cfg(any())]
    pub unsafe fn absent(&self) {}
}

// The methods are still there.
fn main() {
    Service.generic(1);
}
