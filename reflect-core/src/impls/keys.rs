//! Finding a key of a map by a borrowed form of it: a `String` by a `str`, and so on.

/// Writes the method of `GoType` by which one form of key is found.
macro_rules! seek {
    // A key that borrows as a `$target`, which says how it is found.
    (as a pointer to $target:ty) => {
        fn __seek<F: crate::kernel::model::Finder<Self>>(
            probe: crate::Value<'_>,
            finder: F,
        ) -> Option<F::Output> {
            <$target as GoType>::__seek_behind(probe, finder)
        }
    };
    // A key that borrows as a slice.
    (as a slice of $element:ty) => {
        fn __seek<F: crate::kernel::model::Finder<Self>>(
            probe: crate::Value<'_>,
            finder: F,
        ) -> Option<F::Output> {
            <$element as GoType>::__seek_slice(probe, finder)
        }
    };
    // An element with `Hash` and `Ord`, so that a key which is a list of it is found by a slice.
    (lists of this type) => {
        fn __seek_slice<K: ::core::borrow::Borrow<[Self]>, F: crate::kernel::model::Finder<K>>(
            probe: crate::Value<'_>,
            finder: F,
        ) -> Option<F::Output> {
            let slice = probe.view_as(<[Self]>::__TYPE_DESC)?;
            Some(finder.find::<[Self]>(slice.try_ref()?))
        }
    };
}
pub(super) use seek;

/// The value of an entry. A map's own `remove` leaks it if the key's destructor panics.
pub(super) fn without_key<K, V>((key, value): (K, V)) -> V {
    drop(key);
    value
}
