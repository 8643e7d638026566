//! A type's own trait implementations, with the type erased.
//!
//! Every pointer that a hook takes is to the hook's own type. An `Uninit` is written on success only.

use core::fmt;

use super::{Any, Exclusive, Owned, Refusal, Shared, SharedWide, TypeFlags, Uninit};
use crate::base::prelude::*;

pub type BoxError = Box<dyn core::error::Error + Send + Sync>;

pub type DropFn = unsafe fn(Owned<'_>);
pub type CloneFn = unsafe fn(Shared<'_>, Uninit<'_>) -> Result<(), Refusal>;
pub type DefaultFn = unsafe fn(Uninit<'_>);
pub type EqFn = unsafe fn(SharedWide<'_>, SharedWide<'_>) -> bool;
pub type ParseFn = unsafe fn(&str, Uninit<'_>) -> Result<(), String>;
pub type FormatFn = unsafe fn(SharedWide<'_>, &mut fmt::Formatter<'_>) -> fmt::Result;
/// The caller shortens the item's lifetime.
pub type NextFn = unsafe fn(Exclusive<'_>) -> Option<Any<'static>>;
pub type ErrorFn = unsafe fn(Owned<'_>) -> BoxError;

#[cfg(feature = "serde")]
pub type SerializeWith<'a> = &'a mut dyn FnMut(&dyn erased_serde::Serialize);
#[cfg(feature = "serde")]
pub type SerializeFn = unsafe fn(SharedWide<'_>, SerializeWith<'_>);
#[cfg(feature = "serde")]
pub type DeserializeFn =
    unsafe fn(&mut dyn erased_serde::Deserializer<'static>, Uninit<'_>) -> erased_serde::Result<()>;
#[cfg(not(feature = "serde"))]
pub use core::convert::{Infallible as SerializeFn, Infallible as DeserializeFn};

/// The hooks that any type may have. They are inert until an `unsafe` function puts them in a
/// descriptor.
#[derive(Clone, Copy)]
pub struct Hooks {
    pub(crate) clone: Option<CloneFn>,
    pub(crate) default: Option<DefaultFn>,
    pub(crate) eq: Option<EqFn>,
    pub(crate) parse: Option<ParseFn>,
    pub(crate) display: Option<FormatFn>,
    pub(crate) error: Option<ErrorFn>,
}

impl Hooks {
    /// No hook at all.
    pub const NONE: Self = Self {
        clone: None,
        default: None,
        eq: None,
        parse: None,
        display: None,
        error: None,
    };
}

/// What an instance of a generic type has proved of itself.
pub struct Inferred {
    pub(crate) clone: Option<CloneFn>,
    pub(crate) default: Option<DefaultFn>,
    pub(crate) eq: Option<EqFn>,
    pub(crate) threads: TypeFlags,
}

/// A type's own `Serialize` and `Deserialize`.
#[derive(Clone, Copy)]
pub struct SerdeHooks(pub Option<SerializeFn>, pub Option<DeserializeFn>);
