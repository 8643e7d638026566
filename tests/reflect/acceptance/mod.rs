//! Three short programs that each cross many topics.

mod containers;
mod interfaces;
mod values;
