//! Arrays and references. The kernel declares `[T]`, `str` and every `&'static T` of a `GoType`.

use crate::impls::prelude::*;
use crate::impls::walk::Container;

container!([T, const N: usize] [T; N], parts(T));

impl<T> Container for &'static T {
    type Parts = parts!(Own<T>);
}

impl<T, D: Describe<Of = T>> Composite<parts!(D)> for &'static T {
    const BUILDER: Builder<Self> = Builder::reference::<D>();
}

impl<T> Container for &'static [T] {
    type Parts = parts!(Own<T>);
}

impl Composite<()> for &'static str {
    const BUILDER: Builder<Self> = probed!(&'static str)
        .named(packed_names!("&'static str"), "")
        .primitive();
}
