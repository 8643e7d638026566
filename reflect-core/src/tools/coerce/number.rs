//! Whether a number keeps its value in another type.

use crate::{Kind, Result, Type, Value};

/// Whether `target`, a type of integers or floats, has a value that equals this integer or float.
pub(super) fn fits(number: &Value<'_>, target: Type) -> Result<bool> {
    if number.kind().is_float() && target.kind().is_float() {
        return Ok(target.kind() == Kind::Float64 || fits_f32(number.float()?));
    }
    let Some(whole) = Whole::of(number)? else {
        return Ok(false);
    };
    let bits = target.size() as u32 * u8::BITS;
    Ok(match target.kind() {
        Kind::Float32 => whole.significant_bits() <= f32::MANTISSA_DIGITS,
        Kind::Float64 => whole.significant_bits() <= f64::MANTISSA_DIGITS,
        kind if kind.is_uint() => {
            !whole.is_negative && whole.magnitude <= u128::MAX >> (128 - bits)
        }
        _ if whole.is_negative => whole.magnitude <= 1 << (bits - 1),
        _ => whole.magnitude < 1 << (bits - 1),
    })
}

pub(super) fn fits_f32(number: f64) -> bool {
    number.is_nan() || f64::from(number as f32) == number
}

/// A whole number in the range of some integer type.
struct Whole {
    is_negative: bool,
    magnitude: u128,
}

impl Whole {
    fn of(number: &Value<'_>) -> Result<Option<Self>> {
        let (is_negative, magnitude) = if number.kind().is_uint() {
            (false, number.uint128()?)
        } else if number.kind().is_int() {
            let number = number.int128()?;
            (number < 0, number.unsigned_abs())
        } else {
            let number = number.float()?;
            // `u128::MAX` rounds up to 2^128. The fraction of NaN or of an infinity is NaN.
            if number % 1.0 != 0.0 || number.abs() >= u128::MAX as f64 {
                return Ok(None);
            }
            (number < 0.0, number.abs() as u128)
        };
        Ok(Some(Self {
            is_negative,
            magnitude,
        }))
    }

    /// How many bits lie from the highest that is set to the lowest.
    fn significant_bits(&self) -> u32 {
        let zeros = self.magnitude.leading_zeros() + self.magnitude.trailing_zeros();
        u128::BITS.saturating_sub(zeros)
    }
}
