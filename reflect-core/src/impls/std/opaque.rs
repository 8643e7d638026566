//! The errors that only `std` has.

use crate::impls::prelude::*;

// An `io::Error` may hold a user's error, so it is not inert.
opaque! {
    std::io::ErrorKind, "std::io" "ErrorKind".inert();
    std::io::Error, "std::io" "Error";
    std::env::VarError, "std::env" "VarError".inert();
    std::path::StripPrefixError, "std::path" "StripPrefixError".inert();
    std::sync::mpsc::RecvError, "std::sync::mpsc" "RecvError".inert();
    std::sync::mpsc::RecvTimeoutError, "std::sync::mpsc" "RecvTimeoutError".inert();
    std::sync::mpsc::TryRecvError, "std::sync::mpsc" "TryRecvError".inert();
    std::time::SystemTimeError, "std::time" "SystemTimeError".inert();
}
