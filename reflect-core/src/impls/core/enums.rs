//! `Option`, `Result` and `Bound`.

use core::ops::Bound;

use crate::impls::prelude::*;

composite!([T] Option<T>, T as D => {
    Builder::option::<D>()
        .defaulted()
        .clone_by(|option| option.as_ref().map(clone_value::<D>).transpose())
});

composite!([T, E] Result<T, E>, T as Good, E as Bad => {
    Builder::result::<Good, Bad>()
        .generic_named(packed_names!("Result"), "std::result")
        .clone_by(|result| match result {
            Ok(value) => clone_value::<Good>(value).map(Ok),
            Err(error) => clone_value::<Bad>(error).map(Err),
        })
});

composite!([T] Bound<T>, T as D => {
    Builder::bound::<D>()
        .generic_named(packed_names!("Bound"), "std::ops")
        .clone_by(|bound| match bound {
            Bound::Unbounded => Ok(Bound::Unbounded),
            Bound::Included(end) => clone_value::<D>(end).map(Bound::Included),
            Bound::Excluded(end) => clone_value::<D>(end).map(Bound::Excluded),
        })
});
