//! Everything that soundness rests on. The rest of the crate is safe code over what this offers.
//!
//! Each folder uses only those after it: `codegen`, `dispatch`, `ops`, `model`, `table`. Start
//! reading at `model`. `docs/safety.md` states the rules that the comments here cite by number.

#![allow(unsafe_code, reason = "this is the kernel")]

pub(crate) mod codegen;
pub(crate) mod dispatch;
pub(crate) mod model;
pub(crate) mod ops;
pub(crate) mod table;
pub(crate) mod tricks;
