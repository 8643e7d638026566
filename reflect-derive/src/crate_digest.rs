//! Telling apart crates of one name.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A number that differs between two packages, two versions, and a library and its binary.
pub(crate) fn crate_digest() -> u32 {
    let parts = ["CARGO_PKG_NAME", "CARGO_PKG_VERSION", "CARGO_BIN_NAME"].map(std::env::var_os);
    BuildHasherDefault::<DefaultHasher>::default().hash_one(parts) as u32
}
