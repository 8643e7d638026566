//! A text form for `SystemTime`, which the standard library does not give it.

use std::fmt;
use std::time::SystemTime;

use crate::impls::core::duration::{NANOS, fraction, from_nanos};

const DAY: i128 = 86_400;

/// Days from 1970 to the first day of a year, in the Gregorian calendar.
fn days_before_year(year: i128) -> i128 {
    let leap_years =
        |through: i128| through.div_euclid(4) - through.div_euclid(100) + through.div_euclid(400);
    365 * (year - 1970) + leap_years(year - 1) - leap_years(1969)
}

fn month_lengths(year: i128) -> [i128; 12] {
    let february = 28 + days_before_year(year + 1) - days_before_year(year) - 365;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// RFC 3339: `2026-01-31T12:00:00.5Z`, or with an offset such as `+01:00`.
pub(crate) fn parse_time(text: &str) -> Result<SystemTime, String> {
    fn numbers<const N: usize>(
        text: &str,
        separator: char,
        widths: [usize; N],
    ) -> Option<[i128; N]> {
        let parts: [&str; N] = text.split(separator).collect::<Vec<_>>().try_into().ok()?;
        let sound = parts
            .iter()
            .zip(widths)
            .all(|(part, width)| part.len() == width && part.bytes().all(|b| b.is_ascii_digit()));
        sound.then(|| parts.map(|part| part.parse().unwrap_or(0)))
    }
    let parse = || {
        let (date, time) = text.split_once(['T', 't', ' '])?;
        let (clock, zone) = time.split_at(time.find(['Z', 'z', '+', '-'])?);
        let (clock, part) = clock
            .split_once('.')
            .filter(|halves| !halves.1.is_empty())
            .unwrap_or((clock, ""));
        let ([year, month, day], [hour, minute, second]) =
            (numbers(date, '-', [4, 2, 2])?, numbers(clock, ':', [2; 3])?);
        let [zone_hours, zone_minutes] = if zone.eq_ignore_ascii_case("z") {
            [0, 0]
        } else {
            numbers(zone.strip_prefix(['+', '-'])?, ':', [2; 2])?
        };
        let (lengths, months) = (month_lengths(year), usize::try_from(month - 1).ok()?);
        if !(1..=*lengths.get(months)?).contains(&day)
            || hour.max(zone_hours) > 23
            || minute.max(second).max(zone_minutes) > 59
        {
            return None;
        }
        let days = days_before_year(year) + lengths[..months].iter().sum::<i128>() + day - 1;
        let offset =
            (zone_hours * 60 + zone_minutes) * if zone.starts_with('-') { -60 } else { 60 };
        let nanos = (days * DAY + hour * 3600 + minute * 60 + second - offset) * NANOS
            + fraction(part, NANOS)?;
        let distance = from_nanos(nanos.abs())?;
        if nanos < 0 {
            SystemTime::UNIX_EPOCH.checked_sub(distance)
        } else {
            SystemTime::UNIX_EPOCH.checked_add(distance)
        }
    };
    parse().ok_or_else(|| "expected a time such as `2026-01-31T12:00:00Z`".into())
}

pub(crate) fn write_time(time: SystemTime, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let nanos = match time.duration_since(SystemTime::UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    let (seconds, part) = (nanos.div_euclid(NANOS), nanos.rem_euclid(NANOS));
    let (days, clock) = (seconds.div_euclid(DAY), seconds.rem_euclid(DAY));
    // 400 years have 146,097 days, so this guess is at most two years late.
    let guess = 1971 + (days * 400).div_euclid(146_097);
    let year = (guess - 2..=guess)
        .rfind(|&year| days_before_year(year) <= days)
        .unwrap_or(guess);
    let (mut month, mut day, lengths) = (0, days - days_before_year(year), month_lengths(year));
    while day >= lengths[month] {
        (month, day) = (month + 1, day - lengths[month]);
    }
    write!(
        f,
        "{year:04}-{:02}-{:02}T{:02}:{:02}:{:02}",
        month + 1,
        day + 1,
        clock / 3600,
        clock / 60 % 60,
        clock % 60
    )?;
    write!(
        f,
        "{}Z",
        format!(".{part:09}")
            .trim_end_matches('0')
            .trim_end_matches('.')
    )
}
