//! The hooks: a type's own traits, or functions in their place, behind erased pointers.

use core::fmt::{self, Debug, Display, Formatter};
use core::str::FromStr;

use super::*;
use crate::base::drop_order::drop_before_return;

/// The type of a function, or of a closure that captures nothing. A hook keeps only this type.
pub trait Stateless: Copy + Sync + 'static {}
impl<F: Copy + Sync + 'static> Stateless for F {}

/// Shows that `F` has a value, and that its type says all about it.
pub(super) const fn require_no_size<F: Stateless>(_: F) {
    assert!(size_of::<F>() == 0, "a hook must capture nothing");
}

/// # Safety
/// A value of `F` has passed `require_no_size`.
pub(super) unsafe fn recall<F: Stateless>() -> F {
    // SAFETY: this is a copy of that value, which has no bytes.
    unsafe { core::mem::zeroed() }
}

pub unsafe fn clone<T: Clone>(value: Shared<'_>, out: Uninit<'_>) -> Result<(), Refusal> {
    // SAFETY: the value is a `T`.
    let copy = unsafe { value.cast::<T>() }.clone();
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(copy) };
    Ok(())
}

pub unsafe fn default<T: Default>(out: Uninit<'_>) {
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(T::default()) }
}

pub unsafe fn eq<T: PartialEq>(a: SharedWide<'_>, b: SharedWide<'_>) -> bool {
    // SAFETY: the first value is a `T`.
    let a = unsafe { a.thin().cast::<T>() };
    // SAFETY: so is the second.
    a == unsafe { b.thin().cast::<T>() }
}

pub unsafe fn parse<T: FromStr<Err: Display>>(text: &str, out: Uninit<'_>) -> Result<(), String> {
    let value = T::from_str(text).map_err(|why| drop_before_return(why, |why| why.to_string()))?;
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(value) };
    Ok(())
}

/// For an error that cannot be shown, the explanation is empty.
pub unsafe fn parse_bare<T: FromStr>(text: &str, out: Uninit<'_>) -> Result<(), String> {
    let value = T::from_str(text).map_err(|_| String::new())?;
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(value) };
    Ok(())
}

pub unsafe fn display<T: Display>(value: SharedWide<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    // SAFETY: the value is a `T`.
    unsafe { value.thin().cast::<T>() }.fmt(f)
}

pub unsafe fn debug<T: Debug>(value: SharedWide<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    // SAFETY: the value is a `T`.
    unsafe { value.thin().cast::<T>() }.fmt(f)
}

pub unsafe fn error<T: Into<BoxError>>(value: Owned<'_>) -> BoxError {
    // SAFETY: the value is a `T`.
    unsafe { value.read::<T>() }.into()
}

#[cfg(feature = "serde")]
pub unsafe fn serialize<T: serde::Serialize>(value: SharedWide<'_>, with: SerializeWith<'_>) {
    // SAFETY: the value is a `T`.
    with(unsafe { value.thin().cast::<T>() });
}

#[cfg(feature = "serde")]
pub unsafe fn deserialize<T: serde::Deserialize<'static>>(
    input: &mut dyn erased_serde::Deserializer<'static>,
    out: Uninit<'_>,
) -> erased_serde::Result<()> {
    let value = erased_serde::deserialize::<T>(input)?;
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(value) };
    Ok(())
}

pub(super) unsafe fn clone_by<T, F>(value: Shared<'_>, out: Uninit<'_>) -> Result<(), Refusal>
where
    F: Stateless + Fn(&T) -> Result<T, Refusal>,
{
    // SAFETY: the builder checked `F`.
    let clone = unsafe { recall::<F>() };
    // SAFETY: the value is a `T`.
    let copy = clone(unsafe { value.cast() })?;
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(copy) };
    Ok(())
}

pub(super) unsafe fn default_by<T, F: Stateless + Fn() -> T>(out: Uninit<'_>) {
    // SAFETY: the builder checked `F`.
    let value = unsafe { recall::<F>() }();
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(value) }
}

pub(super) unsafe fn eq_by<T, F>(a: SharedWide<'_>, b: SharedWide<'_>) -> bool
where
    F: Stateless + Fn(&T, &T) -> bool,
{
    // SAFETY: the value is a `T`.
    let [a, b] = [a, b].map(|value| unsafe { value.thin().cast() });
    // SAFETY: the builder checked `F`.
    let equal = unsafe { recall::<F>() };
    equal(a, b)
}

pub(super) unsafe fn parse_by<T, F>(text: &str, out: Uninit<'_>) -> Result<(), String>
where
    F: Stateless + Fn(&str) -> Result<T, String>,
{
    // SAFETY: the builder checked `F`.
    let value = unsafe { recall::<F>() }(text)?;
    // SAFETY: `out` is for a `T`.
    unsafe { out.write(value) };
    Ok(())
}

pub(super) unsafe fn display_by<T, F>(value: SharedWide<'_>, f: &mut Formatter<'_>) -> fmt::Result
where
    F: Stateless + Fn(&T, &mut Formatter<'_>) -> fmt::Result,
{
    // SAFETY: the builder checked `F`.
    let display = unsafe { recall::<F>() };
    // SAFETY: the value is a `T`.
    display(unsafe { value.thin().cast() }, f)
}
