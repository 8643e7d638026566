//! `SystemTime` and `Instant`.

use std::time::{Instant, SystemTime};

use super::time_text::{parse_time, write_time};
use crate::impls::prelude::*;

opaque! {
    SystemTime, "std::time" "SystemTime"
        .inert()
        .default_by(|| SystemTime::UNIX_EPOCH)
        .parse_by(parse_time)
        .display_by(|time, f| write_time(*time, f));
    Instant, "std::time" "Instant".inert();
}
