//! All that generated code names. The crate's root exports this module as `__private`.

mod classify;
mod futures;
mod iterators;
pub(crate) mod leaf;
mod lifetime_check;
mod methods;
pub(crate) mod probe;
pub(crate) mod view;

pub use classify::{Classify, classifiers, prototype};
pub use futures::{Captures, Erased, Returned, awaited, erase, send_flag};
pub use lifetime_check::*;
pub use methods::*;
pub use probe::*;

pub use super::dispatch::backend::*;
pub use super::dispatch::linked::Registration;
pub use super::model::{
    Block, Desc, DynInterface, Extra, FieldDesc, FieldFlags, FoundBlocks, Hooks, InterfaceOps,
    Lazy, MethodDesc, MethodFlags, MethodTree, NameTable, Record, RecordFlags, SerdeHooks,
    TypeFlags, Unreflected, VariantDesc, VariantFields, Variants, append_docs,
};
pub use super::ops::describe::{Builder, infer_by_one, infer_by_several};
