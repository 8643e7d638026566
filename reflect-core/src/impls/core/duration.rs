//! `Duration`, with a text form, which the standard library does not give it.

use core::fmt::Debug;
use core::time::Duration;

use crate::impls::prelude::*;

opaque! {
    Duration, "std::time" "Duration"
        .inert()
        .parse_by(parse_duration)
        .display_by(Debug::fmt);
}

pub(crate) const NANOS: i128 = 1_000_000_000;

pub(crate) fn from_nanos(nanos: i128) -> Option<Duration> {
    Some(Duration::new(
        u64::try_from(nanos / NANOS).ok()?,
        (nanos % NANOS) as u32,
    ))
}

/// The digits after a decimal point, as that fraction of `unit`.
pub(crate) fn fraction(digits: &str, unit: i128) -> Option<i128> {
    let kept = digits.get(..digits.len().min(18))?;
    let all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| kept.parse::<i128>().unwrap_or(0) * unit / 10i128.pow(kept.len() as u32))
}

/// Go's form: numbers with units, as in `1h30m` and `2.5s`. It includes what `Debug` prints.
fn parse_duration(text: &str) -> Result<Duration, String> {
    if text.starts_with('-') {
        return Err("a `Duration` cannot be negative".into());
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let parse = || {
        let (mut rest, mut total) = (text, 0i128);
        while !rest.is_empty() {
            let (number, after) =
                rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.')?);
            let (unit, next) = after.split_at(
                after
                    .find(|c: char| c.is_ascii_digit() || c == '.')
                    .unwrap_or(after.len()),
            );
            let unit = match unit.trim() {
                "ns" => 1,
                "us" | "µs" | "μs" => 1_000,
                "ms" => 1_000_000,
                "s" => NANOS,
                "m" => 60 * NANOS,
                "h" => 3600 * NANOS,
                _ => return None,
            };
            let (whole, part) = number.split_once('.').unwrap_or((number, ""));
            let whole = if whole.is_empty() && !part.is_empty() {
                0
            } else {
                whole.parse::<i128>().ok()?
            };
            total = total
                .checked_add(whole.checked_mul(unit)?)?
                .checked_add(fraction(part, unit)?)?;
            rest = next;
        }
        from_nanos(total).filter(|_| !text.is_empty())
    };
    let zero = (text == "0").then_some(Duration::ZERO);
    zero.or_else(parse)
        .ok_or_else(|| "expected a duration such as `250ms`, `2.5s` or `1h30m`".into())
}
