//! Telling the optimiser which way a branch usually goes.

/// Marks the path that calls it as the less likely, so that the other runs straight through. It stands in for
/// `std::hint::cold_path`, which Rust 1.91 lacks.
#[cold]
#[inline(always)]
pub(crate) const fn unlikely() {}
