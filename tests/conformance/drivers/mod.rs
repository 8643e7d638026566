//! The questions that are asked of every seed's types. Each answer is worded as the Go program worded it.

mod convert;
mod fields;
mod methods;
mod set;
mod text;

pub use convert::*;
pub use fields::*;
use gotype::{Any, ErrorKind, GoType, Kind, StructField, StructTag, Type, Value, args, value_of};
pub use methods::*;
pub use set::*;
pub use text::*;

use crate::fact;
