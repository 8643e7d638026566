//! The descriptor of a value that stands in for an interface's implementation.

use super::*;

/// A type that has a block of methods for each trait of an interface.
pub trait ProxyBlocks: 'static {
    const SEARCH: BlockSearch;
}

impl<T: ProxyBlocks> Builder<T> {
    /// Adds the blocks, whose owners are checked before use.
    pub(crate) const fn proxy(mut self) -> Self {
        self.0.extra = Some(
            &const {
                Extra {
                    methods: Some(T::SEARCH),
                    is_proxy: true,
                    ..Extra::NONE
                }
            },
        );
        self
    }
}
