//! The traits that `#[go(serde)]` asks of a type. Without the feature `serde` every type has them,
//! so that a library can mark its types whether or not a program turns the feature on.

#[cfg(not(feature = "serde"))]
pub use self::stand_ins::{DeserializeOwned, Serialize};
#[cfg(feature = "serde")]
pub use ::serde::{Serialize, de::DeserializeOwned};

/// Whether the feature `serde` is on.
pub const HAS_SERDE: bool = cfg!(feature = "serde");

#[cfg(not(feature = "serde"))]
mod stand_ins {
    /// Stands for `serde::Serialize`.
    pub trait Serialize {}
    impl<T: ?Sized> Serialize for T {}

    /// Stands for `serde::de::DeserializeOwned`.
    pub trait DeserializeOwned {}
    impl<T: ?Sized> DeserializeOwned for T {}
}
