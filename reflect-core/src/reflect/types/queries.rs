//! What tools need to ask and cannot work out from the rest of the public API.

use crate::Type;
use crate::kernel::model::{Desc, Shape, TypeFlags};

impl Type {
    /// Whether this is the type of a method that returns a `&T` or a `&mut T`, on its own or in an
    /// `Option` or a `Result`. [`Handle::getter`](crate::Handle::getter) can step through those.
    pub fn returns_reference(self) -> bool {
        match self.0.shape() {
            Shape::Method((method, _)) => leads_to_reference(method.signature.result),
            _ => false,
        }
    }
}

fn leads_to_reference(result: &'static Desc) -> bool {
    match result.shape() {
        Shape::Option(ops) => ops.elem.as_borrow().is_some(),
        Shape::Variants(variants) if result.has(TypeFlags::RESULT) => {
            leads_to_reference(variants.list()[0].record.fields()[0].ty())
        }
        _ => result.as_borrow().is_some(),
    }
}
