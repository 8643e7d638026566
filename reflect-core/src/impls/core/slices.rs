//! Arrays and `&'static str`. The kernel declares `[T]`, `str` and every other `&'static T`.

use crate::impls::prelude::*;

declare!([T, const N: usize] [T; N], parts(T));

impl Composite<()> for &'static str {
    const BUILDER: Builder<Self> = probed!(&'static str)
        .named(packed_names!("&'static str"), "")
        .primitive();
}
