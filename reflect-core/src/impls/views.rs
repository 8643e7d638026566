//! Seeing the text in a value that holds one.

use crate::kernel::model::{GoType, Shape, Value};

impl<'a> Value<'a> {
    /// Whether this is a `Box`, an `Rc` or the like of a `str`.
    pub(crate) fn points_to_str(&self) -> bool {
        matches!(self.shape(), Shape::Pointer(ops) if (ops.elem)().same(str::__TYPE_DESC))
    }

    /// The text of a value of kind `String`, or of a pointer to a `str`.
    #[inline(never)]
    pub(crate) fn text(self) -> Option<&'a str> {
        if self.points_to_str() {
            return self.deref().ok()?.own_text();
        }
        self.own_text()
    }
}
