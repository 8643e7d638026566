//! Rule 12: `Self: 'async_trait` never tells a default body that `Self` is `'static`.
use std::pin::Pin;

use gotype::prelude::*;

#[go_interface]
trait Unrelated {
    fn hook<'life0, 'async_trait: 'static>(&'life0 self) -> Pin<Box<dyn Future<Output = ()> + 'life0>>
    where
        Self: 'async_trait,
    {
        Box::pin(async {})
    }
}

#[go_interface]
trait Outlived {
    fn hook<'life0, 'async_trait: 'static>(&'life0 self) -> Pin<Box<dyn Future<Output = ()> + 'async_trait>>
    where
        'life0: 'async_trait,
        Self: 'async_trait,
    {
        Box::pin(async {})
    }
}

fn main() {}
