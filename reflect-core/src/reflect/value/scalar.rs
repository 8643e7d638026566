//! Reading and writing numbers, `bool`, `char` and text.

use core::fmt::Debug;

use crate::base::prelude::*;
use crate::kernel::model::{Scalar, Shape, Subject, Text};
use crate::kernel::ops::Settable;
use crate::reflect::explain::{self, Wanted};
use crate::{Error, Kind, Result, Value};

/// Calls `$method::<T>` with the signed or the unsigned integer type of the value's kind.
///
/// The methods that are inlined into their callers list the types of 32 and 64 bits, and make a call
/// for the rest. With all six, each use would get a jump table.
macro_rules! for_integer {
    (signed, $($call:tt)*) => {
        for_integer!([isize, i8, i16, i32, i64, i128] $($call)*)
    };
    (unsigned, $($call:tt)*) => {
        for_integer!([usize, u8, u16, u32, u64, u128] $($call)*)
    };
    ([$($ty:ty),*] $value:ident.$method:ident::<_, $wide:ty> $arguments:tt) => {
        match $value.kind() {
            $(<$ty>::KIND => $value.$method::<$ty, $wide> $arguments,)*
            _ => None,
        }
    };
}

/// # Numbers, `bool`, `char` and text
///
/// A reader gives `WrongKind` for a value of another kind. A setter also gives `Unexported` or
/// `Unaddressable` for a value that [cannot be set](Self::can_set).
impl<'a> Value<'a> {
    #[inline(always)]
    fn load_as<T: Scalar, Wide: TryFrom<T>>(&self) -> Option<Wide> {
        self.load::<T>()?.try_into().ok()
    }

    #[inline(always)]
    fn store_as<T: Scalar + TryFrom<Wide>, Wide>(&mut self, new: Wide) -> Option<()> {
        self.store(T::try_from(new).ok()?).then_some(())
    }

    /// Reads a `bool`.
    ///
    /// ```
    /// assert!(gotype::value_of(&true).bool()?);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[doc(alias = "Bool")]
    #[inline(always)]
    pub fn bool(&self) -> Result<bool> {
        self.load()
            .ok_or_else(|| explain::wrong_kind(self.subject(), "`bool`", Wanted::Bool))
    }

    /// Reads a `char`.
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[inline(always)]
    pub fn char(&self) -> Result<char> {
        self.load()
            .ok_or_else(|| explain::wrong_kind(self.subject(), "`char`", Wanted::Char))
    }

    /// Reads any signed integer. An `i128` that does not fit is an `Overflow`.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&-7i16).int()?, -7);
    /// assert!(gotype::value_of(&7u16).int().is_err()); // `uint` reads that
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`; `Overflow`.
    #[doc(alias = "Int")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn int(&self) -> Result<i64> {
        match for_integer!([isize, i32, i64] self.load_as::<_, i64>()) {
            Some(number) => Ok(number),
            None => self.view().any_int(),
        }
    }

    #[inline(never)]
    fn any_int(self) -> Result<i64> {
        for_integer!(signed, self.load_as::<_, i64>())
            .ok_or_else(|| explain::no_integer(self.subject(), "`int`", Wanted::Signed))
    }

    /// Reads any unsigned integer. A `u128` that does not fit is an `Overflow`.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&7u16).uint()?, 7);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`; `Overflow`.
    #[doc(alias = "Uint")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn uint(&self) -> Result<u64> {
        match for_integer!([usize, u32, u64] self.load_as::<_, u64>()) {
            Some(number) => Ok(number),
            None => self.view().any_uint(),
        }
    }

    #[inline(never)]
    fn any_uint(self) -> Result<u64> {
        for_integer!(unsigned, self.load_as::<_, u64>())
            .ok_or_else(|| explain::no_integer(self.subject(), "`uint`", Wanted::Unsigned))
    }

    /// Reads any signed integer, `i128` included.
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[inline]
    pub fn int128(&self) -> Result<i128> {
        self.load().map_or_else(|| self.int().map(i128::from), Ok)
    }

    /// Reads any unsigned integer, `u128` included.
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[inline]
    pub fn uint128(&self) -> Result<u128> {
        self.load().map_or_else(|| self.uint().map(u128::from), Ok)
    }

    /// Reads an `f32` or an `f64`.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&0.5f32).float()?, 0.5);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[doc(alias = "Float")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn float(&self) -> Result<f64> {
        self.load()
            .or_else(|| self.load_as::<f32, f64>())
            .ok_or_else(|| explain::wrong_kind(self.subject(), "`float`", Wanted::Float))
    }

    /// Reads the real and the imaginary part of a complex number.
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[doc(alias = "Complex")]
    pub fn complex(&self) -> Result<(f64, f64)> {
        self.load::<[f64; 2]>()
            .or_else(|| Some(self.load::<[f32; 2]>()?.map(f64::from)))
            .map(<(f64, f64)>::from)
            .ok_or_else(|| explain::wrong_kind(self.subject(), "`complex`", Wanted::Complex))
    }

    /// Reads text: a value of kind `String`, or a `Box`, `Rc` or `Arc` of `str`.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&String::from("Ada")).str()?, "Ada");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[doc(alias = "String")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn str(&self) -> Result<&str> {
        self.view().into_str()
    }

    /// As [`str`](Self::str), for the whole lifetime.
    ///
    /// # Errors
    /// `WrongKind` for a value of another kind.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn into_str(self) -> Result<&'a str> {
        let subject = self.subject();
        let text = match self.shape() {
            Shape::Text(Text::String) => self.own_text(),
            _ => self.text(),
        };
        text.ok_or_else(|| explain::wrong_kind(subject, "`str`", Wanted::String))
    }

    /// Sets a `bool`.
    ///
    /// ```
    /// let mut verbose = false;
    /// gotype::value_of(&mut verbose).elem()?.set_bool(true)?;
    /// assert!(verbose);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`.
    #[doc(alias = "SetBool")]
    #[inline(always)]
    pub fn set_bool(&mut self, new: bool) -> Result<()> {
        match self.store(new) {
            true => Ok(()),
            false => Err(explain::no_set(self.subject(), "`set_bool`", Wanted::Bool)),
        }
    }

    /// Sets a `char`.
    ///
    /// # Errors
    /// Those of [`set_bool`](Self::set_bool).
    #[inline(always)]
    pub fn set_char(&mut self, new: char) -> Result<()> {
        match self.store(new) {
            true => Ok(()),
            false => Err(explain::no_set(self.subject(), "`set_char`", Wanted::Char)),
        }
    }

    /// Sets any signed integer. A number that does not fit is an `Overflow`, and is not truncated.
    ///
    /// ```
    /// let mut level = 0i8;
    /// let mut value = gotype::value_of(&mut level).elem()?;
    /// value.set_int(100)?;
    /// assert_eq!(value.set_int(300).unwrap_err().kind(), gotype::ErrorKind::Overflow);
    /// assert_eq!(level, 100);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`;
    /// `Overflow`.
    #[doc(alias = "SetInt", alias = "OverflowInt")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn set_int(&mut self, new: i64) -> Result<()> {
        match for_integer!([isize, i32, i64] self.store_as::<_, i64>(new)) {
            Some(()) => Ok(()),
            None => self.reborrow().set_any_int(new),
        }
    }

    #[inline(never)]
    fn set_any_int(mut self, new: i64) -> Result<()> {
        for_integer!(signed, self.store_as::<_, i64>(new))
            .ok_or_else(|| misfit(self.subject(), new, "`set_int`", Wanted::Signed))
    }

    /// Sets any unsigned integer. A number that does not fit is an `Overflow`, and is not truncated.
    ///
    /// ```
    /// let mut port = 0u16;
    /// gotype::value_of(&mut port).elem()?.set_uint(8080)?;
    /// assert_eq!(port, 8080);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`;
    /// `Overflow`.
    #[doc(alias = "SetUint", alias = "OverflowUint")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn set_uint(&mut self, new: u64) -> Result<()> {
        match for_integer!([usize, u32, u64] self.store_as::<_, u64>(new)) {
            Some(()) => Ok(()),
            None => self.reborrow().set_any_uint(new),
        }
    }

    #[inline(never)]
    fn set_any_uint(mut self, new: u64) -> Result<()> {
        for_integer!(unsigned, self.store_as::<_, u64>(new))
            .ok_or_else(|| misfit(self.subject(), new, "`set_uint`", Wanted::Unsigned))
    }

    /// As [`set_int`](Self::set_int), for the whole range of `i128`.
    ///
    /// # Errors
    /// Those of [`set_int`](Self::set_int).
    #[inline]
    pub fn set_int128(&mut self, new: i128) -> Result<()> {
        for_integer!(signed, self.store_as::<_, i128>(new))
            .ok_or_else(|| misfit(self.subject(), new, "`set_int`", Wanted::Signed))
    }

    /// As [`set_uint`](Self::set_uint), for the whole range of `u128`.
    ///
    /// # Errors
    /// Those of [`set_uint`](Self::set_uint).
    #[inline]
    pub fn set_uint128(&mut self, new: u128) -> Result<()> {
        for_integer!(unsigned, self.store_as::<_, u128>(new))
            .ok_or_else(|| misfit(self.subject(), new, "`set_uint`", Wanted::Unsigned))
    }

    /// Sets an `f32`, with rounding, or an `f64`. A finite number beyond the range of `f32` is an
    /// `Overflow`.
    ///
    /// ```
    /// let mut ratio = 0f32;
    /// gotype::value_of(&mut ratio).elem()?.set_float(0.1)?;
    /// assert_eq!(ratio, 0.1);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the value [cannot be set](Self::can_set); `WrongKind`;
    /// `Overflow`.
    #[doc(alias = "SetFloat", alias = "OverflowFloat")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn set_float(&mut self, new: f64) -> Result<()> {
        if self.store(new) || fits_f32(new) && self.store(new as f32) {
            return Ok(());
        }
        Err(misfit(self.subject(), new, "`set_float`", Wanted::Float))
    }

    /// Sets a complex number, as [`set_float`](Self::set_float) would set each part.
    ///
    /// # Errors
    /// Those of [`set_float`](Self::set_float).
    #[doc(alias = "SetComplex", alias = "OverflowComplex")]
    pub fn set_complex(&mut self, re: f64, im: f64) -> Result<()> {
        let fits = fits_f32(re) && fits_f32(im);
        if self.store([re, im]) || fits && self.store([re as f32, im as f32]) {
            return Ok(());
        }
        Err(misfit(
            self.subject(),
            (re, im),
            "`set_complex`",
            Wanted::Complex,
        ))
    }

    /// Sets a `String`, reusing its buffer, or a `Cow`, `Box`, `Rc` or `Arc` of `str`.
    ///
    /// ```
    /// let mut name = String::new();
    /// gotype::value_of(&mut name).elem()?.set_string("Ada")?;
    /// assert_eq!(name, "Ada");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Beside the usual ones, `TypeMismatch` for a `&'static str`, which `set(Any::new("text"))` sets.
    #[doc(alias = "SetString")]
    #[inline]
    pub fn set_string(&mut self, new: &str) -> Result<()> {
        if let Some(mut place) = Settable::new(self.reborrow())
            && let Some(string) = place.string()
        {
            new.clone_into(string);
            return Ok(());
        }
        self.reborrow().set_other_text(new)
    }

    #[inline(never)]
    fn set_other_text(self, new: &str) -> Result<()> {
        if self.can_set() && (self.kind() == Kind::String || self.points_to_str()) {
            return self.underlying().set(new);
        }
        Err(explain::no_set_string(self.subject()))
    }
}

#[inline]
fn fits_f32(x: f64) -> bool {
    (x as f32).is_finite() || !x.is_finite()
}

/// Why a number could not be set.
#[cold]
#[inline(never)]
fn misfit(
    subject: Subject,
    new: impl Debug + Send + Sync + 'static,
    operation: &'static str,
    wanted: Wanted,
) -> Error {
    if subject.access().can_set() && wanted.admits(subject.access().kind()) {
        return explain::overflow(subject, new);
    }
    explain::no_set(subject, operation, wanted)
}
