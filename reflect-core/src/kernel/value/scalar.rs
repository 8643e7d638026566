//! Reading and writing numbers, `bool`, `char` and text.

use std::borrow::Cow;
use std::ptr::NonNull;

use super::{Subject, Value};
use crate::hint::unlikely;
use crate::kernel::desc::{NONZERO, Shape, Text};
use crate::{Error, GoType, Kind, Result, explain};

/// Reads the value as whichever of these types its kind names, and widens it.
macro_rules! read {
    ($this:ident, $($kind:ident $ty:ty),*; $widen:expr, $otherwise:expr) => {
        match $this.kind() {
            // SAFETY: the kind gives the layout.
            $(Kind::$kind => $widen(unsafe { $this.load::<$ty>() }),)*
            _ => $otherwise,
        }
    };
}

/// Writes an integer as whichever of these types the kind names, if it may and the integer fits.
macro_rules! write_integer {
    ($this:ident, $number:ident, $($kind:ident $ty:ty),*) => {
        $this.can_set() && ($number != 0 || !$this.desc.is(NONZERO)) && match $this.kind() {
            // SAFETY: the kind gives the layout, the value can be set, and 0 is not written to a `NonZero`.
            $(Kind::$kind => <$ty>::try_from($number).map(|fitted| unsafe { $this.store(fitted) }).is_ok(),)*
            _ => false,
        }
    };
}

#[allow(
    clippy::unnecessary_cast,
    clippy::useless_conversion,
    clippy::unnecessary_fallible_conversions
)]
impl<'a> Value<'a> {
    /// # Safety
    /// The value has the layout of a `T`.
    #[inline(always)]
    unsafe fn load<T: Copy>(&self) -> T {
        // SAFETY: by the caller's promise.
        unsafe { self.ptr.cast().read() }
    }

    /// # Safety
    /// The value can be set, and `new` is valid for its type.
    #[inline(always)]
    unsafe fn store<T: Copy>(&mut self, new: T) {
        // SAFETY: by the caller's promise.
        unsafe { self.ptr.cast().write(new) }
    }

    /// Reads a `bool`.
    #[doc(alias = "Bool")]
    #[inline(always)]
    pub fn bool(&self) -> Result<bool> {
        read!(self, Bool bool; Ok, Err(explain::wrong_kind(self.subject(), "`bool`", "a `bool`")))
    }

    /// Reads a `char`.
    #[inline(always)]
    pub fn char(&self) -> Result<char> {
        read!(self, Char char; Ok, Err(explain::wrong_kind(self.subject(), "`char`", "a `char`")))
    }

    /// Reads any signed integer. An `i128` that does not fit is an `Overflow`.
    #[doc(alias = "Int")]
    #[inline(always)]
    pub fn int(&self) -> Result<i64> {
        if self.kind() == Kind::Int64 {
            // SAFETY: the kind gives the layout.
            return Ok(unsafe { self.load() });
        }
        unlikely();
        let narrow = read!(self, Int isize, Int8 i8, Int16 i16, Int32 i32, Int128 i128; |n| i64::try_from(n).ok(), None);
        narrow.ok_or_else(|| too_wide(self.subject(), Kind::Int128, "`int`", "a signed integer"))
    }

    /// Reads any unsigned integer. A `u128` that does not fit is an `Overflow`.
    #[doc(alias = "Uint")]
    #[inline(always)]
    pub fn uint(&self) -> Result<u64> {
        let narrow = read!(self, Uint usize, Uint8 u8, Uint16 u16, Uint32 u32, Uint64 u64, Uint128 u128; |n| u64::try_from(n).ok(), None);
        narrow.ok_or_else(|| {
            too_wide(
                self.subject(),
                Kind::Uint128,
                "`uint`",
                "an unsigned integer",
            )
        })
    }

    /// Reads any signed integer, `i128` included.
    #[inline]
    pub fn int128(&self) -> Result<i128> {
        read!(self, Int128 i128; Ok, self.int().map(i128::from))
    }

    /// Reads any unsigned integer, `u128` included.
    #[inline]
    pub fn uint128(&self) -> Result<u128> {
        read!(self, Uint128 u128; Ok, self.uint().map(u128::from))
    }

    /// Reads an `f32` or an `f64`.
    #[doc(alias = "Float")]
    #[inline(always)]
    pub fn float(&self) -> Result<f64> {
        let wrong = || explain::wrong_kind(self.subject(), "`float`", "an `f32` or an `f64`");
        read!(self, Float32 f32, Float64 f64; |x| Ok(f64::from(x)), Err(wrong()))
    }

    /// Reads the real and the imaginary part of a complex number.
    #[doc(alias = "Complex")]
    pub fn complex(&self) -> Result<(f64, f64)> {
        fn widen<T: Into<f64>>([re, im]: [T; 2]) -> Result<(f64, f64)> {
            Ok((re.into(), im.into()))
        }
        let wrong = || explain::wrong_kind(self.subject(), "`complex`", "a complex number");
        read!(self, Complex64 [f32; 2], Complex128 [f64; 2]; widen, Err(wrong()))
    }

    /// Reads text: a value of kind `String`, or a `Box`, `Rc` or `Arc` of `str`.
    #[doc(alias = "String")]
    #[inline(always)]
    pub fn str(&self) -> Result<&str> {
        self.view().into_str()
    }

    /// As [`str`](Self::str), for the whole lifetime.
    #[inline(always)]
    pub fn into_str(self) -> Result<&'a str> {
        if let Shape::Text(Text::String) = self.shape() {
            // SAFETY: it is a `String`, borrowed for `'a`, and `self` is given up.
            return Ok(unsafe { self.ptr.cast::<String>().as_ref() });
        }
        let subject = self.subject();
        self.moved()
            .text()
            .ok_or_else(|| explain::wrong_kind(subject, "`str`", "a string"))
    }

    /// The text, with no error made for a value that is not text.
    #[inline(never)]
    pub(crate) fn text(self) -> Option<&'a str> {
        // SAFETY: the shape names the type, it is borrowed for `'a`, and `self` is given up.
        unsafe {
            Some(match self.shape() {
                Shape::Text(Text::String) => self.ptr.cast::<String>().as_ref(),
                Shape::Text(Text::Str) => <str as GoType>::__join(self.raw()).as_ref(),
                Shape::Text(Text::Static) => self.ptr.cast::<&str>().as_ref(),
                Shape::Text(Text::Cow) => self.ptr.cast::<Cow<'_, str>>().as_ref(),
                _ if self.points_to_str() => return self.deref().ok()?.text(),
                _ => return None,
            })
        }
    }

    fn points_to_str(&self) -> bool {
        matches!(self.shape(), Shape::Pointer(ops) if (ops.elem)().same(<str as GoType>::__TYPE_DESC))
    }

    /// Sets a `bool`.
    #[doc(alias = "SetBool")]
    #[inline(always)]
    pub fn set_bool(&mut self, new: bool) -> Result<()> {
        if !self.bits.can_set_as(Kind::Bool) {
            return Err(explain::no_set(self.subject(), "`set_bool`", "a `bool`"));
        }
        // SAFETY: it is a `bool` that can be set.
        unsafe { self.store(new) };
        Ok(())
    }

    /// Sets a `char`.
    #[inline(always)]
    pub fn set_char(&mut self, new: char) -> Result<()> {
        if !self.bits.can_set_as(Kind::Char) {
            return Err(explain::no_set(self.subject(), "`set_char`", "a `char`"));
        }
        // SAFETY: it is a `char` that can be set.
        unsafe { self.store(new) };
        Ok(())
    }

    /// Sets any signed integer. A number that does not fit is an `Overflow`, and is not truncated.
    #[doc(alias = "SetInt", alias = "OverflowInt")]
    #[inline(always)]
    pub fn set_int(&mut self, new: i64) -> Result<()> {
        if self.bits.can_set_as(Kind::Int64) && (new != 0 || !self.desc.is(NONZERO)) {
            // SAFETY: it has the layout of an `i64`, can be set, and is not a `NonZero` if this is 0.
            unsafe { self.store(new) };
            return Ok(());
        }
        self.set_int128(new.into())
    }

    /// Sets any unsigned integer. A number that does not fit is an `Overflow`, and is not truncated.
    #[doc(alias = "SetUint", alias = "OverflowUint")]
    #[inline(always)]
    pub fn set_uint(&mut self, new: u64) -> Result<()> {
        self.set_uint128(new.into())
    }

    /// As [`set_int`](Self::set_int), for the whole range of `i128`.
    #[inline(always)]
    pub fn set_int128(&mut self, new: i128) -> Result<()> {
        if write_integer!(self, new, Int isize, Int8 i8, Int16 i16, Int32 i32, Int64 i64, Int128 i128)
        {
            return Ok(());
        }
        Err(misfit(
            self.subject(),
            Kind::is_int,
            new,
            "`set_int`",
            "a signed integer",
        ))
    }

    /// As [`set_uint`](Self::set_uint), for the whole range of `u128`.
    #[inline(always)]
    pub fn set_uint128(&mut self, new: u128) -> Result<()> {
        if write_integer!(self, new, Uint usize, Uint8 u8, Uint16 u16, Uint32 u32, Uint64 u64, Uint128 u128)
        {
            return Ok(());
        }
        Err(misfit(
            self.subject(),
            Kind::is_uint,
            new,
            "`set_uint`",
            "an unsigned integer",
        ))
    }

    /// Sets an `f32`, with rounding, or an `f64`. A finite number beyond the range of `f32` is an `Overflow`.
    #[doc(alias = "SetFloat", alias = "OverflowFloat")]
    #[inline(always)]
    pub fn set_float(&mut self, new: f64) -> Result<()> {
        // SAFETY: the kind gives the layout, and the value can be set.
        unsafe {
            match () {
                () if self.bits.can_set_as(Kind::Float64) => self.store(new),
                () if self.bits.can_set_as(Kind::Float32) && fits_f32(new) => {
                    self.store(new as f32)
                }
                () => {
                    return Err(misfit(
                        self.subject(),
                        Kind::is_float,
                        new,
                        "`set_float`",
                        "an `f32` or an `f64`",
                    ));
                }
            }
        }
        Ok(())
    }

    /// Sets a complex number, as [`set_float`](Self::set_float) would set each part.
    #[doc(alias = "SetComplex", alias = "OverflowComplex")]
    pub fn set_complex(&mut self, re: f64, im: f64) -> Result<()> {
        let fits = fits_f32(re) && fits_f32(im);
        // SAFETY: the kind gives the layout, and the value can be set.
        unsafe {
            match () {
                () if self.bits.can_set_as(Kind::Complex128) => self.store([re, im]),
                () if self.bits.can_set_as(Kind::Complex64) && fits => {
                    self.store([re as f32, im as f32])
                }
                () => {
                    return Err(misfit(
                        self.subject(),
                        Kind::is_complex,
                        (re, im),
                        "`set_complex`",
                        "a complex number",
                    ));
                }
            }
        }
        Ok(())
    }

    /// Sets a `String`, reusing its buffer, or a `Cow`, `Box`, `Rc` or `Arc` of `str`.
    ///
    /// # Errors
    /// Beside the usual ones, `TypeMismatch` for a `&'static str`, which `set(Any::new("text"))` sets.
    #[doc(alias = "SetString")]
    #[inline]
    pub fn set_string(&mut self, new: &str) -> Result<()> {
        match self.shape() {
            Shape::Text(Text::String) if self.can_set() => {
                // SAFETY: it is a `String` that can be set.
                new.clone_into(unsafe { NonNull::cast::<String>(self.ptr).as_mut() });
                Ok(())
            }
            _ => self.reborrow().set_other_text(new),
        }
    }

    #[inline(never)]
    fn set_other_text(self, new: &str) -> Result<()> {
        if self.can_set() && (self.kind() == Kind::String || self.points_to_str()) {
            return self.underlying().set(new);
        }
        Err(explain::no_set(self.subject(), "`set_string`", "a string"))
    }
}

#[inline]
fn fits_f32(x: f64) -> bool {
    (x as f32).is_finite() || !x.is_finite()
}

#[cold]
#[inline(never)]
fn too_wide(subject: Subject, widest: Kind, operation: &str, wanted: &str) -> Error {
    if subject.bits.kind() != widest {
        return explain::wrong_kind(subject, operation, wanted);
    }
    crate::error::error!(
        Overflow,
        "cannot read {subject} with {operation}: it does not fit in 64 bits; use the `128` form"
    )
}

#[cold]
#[inline(never)]
fn misfit(
    subject: Subject,
    right: fn(Kind) -> bool,
    new: impl std::fmt::Debug,
    operation: &str,
    wanted: &str,
) -> Error {
    if subject.bits.can_set() && right(subject.bits.kind()) {
        return explain::overflow(subject, &new);
    }
    explain::no_set(subject, operation, wanted)
}
