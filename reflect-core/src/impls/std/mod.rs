//! The types that only `std` has.

mod channels;
mod hashed;
mod locks;
mod opaque;
mod paths;
mod time;
mod time_text;
