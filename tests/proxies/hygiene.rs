//! The code of a proxy compiles wherever its trait does.

#![no_implicit_prelude]
#![deny(warnings, unused_lifetimes, unused_qualifications)]

use ::gotype::{Any, Iface, go_interface};

macro_rules! interface {
    ($name:ident, $param:ident: $ty:ty) => {
        #[go_interface(proxy)]
        trait $name: ::core::marker::Send + ::core::marker::Sync + 'static {
            fn plain(&self, $param: $ty, (_, _): (u8, u8)) -> usize {
                $param.len()
            }

            #[allow(clippy::needless_arbitrary_self_type)]
            async fn later(self: &mut Self, $param: $ty, _: fn(&str) -> u8) -> usize;

            #[deprecated]
            #[allow(dead_code, non_snake_case)]
            fn Never(&self) -> !;

            #[cfg(any())]
            fn absent(&self) -> &str;
        }
    };
}
interface!(Measure, text: &str);

#[test]
fn it_compiles_inside_a_macro_and_with_no_prelude() {
    let mut count = Iface::<dyn Measure>::from_fn(|_, arguments| Any::new(arguments.len()));
    ::std::assert_eq!(count.plain("abc", (0, 0)), 2);
    ::std::assert_eq!(crate::async_methods::block_on(count.later("", |_| 0)), 2);
}
