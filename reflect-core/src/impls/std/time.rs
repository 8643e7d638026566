//! `Duration`, `SystemTime` and `Instant`.

use std::fmt::Debug;
use std::time::{Duration, Instant, SystemTime};

use super::time_text::{parse_duration, parse_time, write_time};
use crate::impls::prelude::*;

opaque! {
    Duration, "std::time" "Duration"
        .inert()
        .parse_by(parse_duration)
        .display_by(Debug::fmt);
    SystemTime, "std::time" "SystemTime"
        .inert()
        .default_by(|| SystemTime::UNIX_EPOCH)
        .parse_by(parse_time)
        .display_by(|time, f| write_time(*time, f));
    Instant, "std::time" "Instant".inert();
}
