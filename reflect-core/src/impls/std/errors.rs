//! The standard library's small error types, which hold nothing of a user's.

use crate::impls::prelude::*;

opaque! {
    std::array::TryFromSliceError, "std::array" "TryFromSliceError".inert();
    std::cell::BorrowError, "std::cell" "BorrowError".inert();
    std::cell::BorrowMutError, "std::cell" "BorrowMutError".inert();
    std::char::CharTryFromError, "std::char" "CharTryFromError".inert();
    std::char::ParseCharError, "std::char" "ParseCharError".inert();
    std::collections::TryReserveError, "std::collections" "TryReserveError".inert();
    std::env::VarError, "std::env" "VarError".inert();
    std::ffi::NulError, "std::ffi" "NulError".inert();
    std::fmt::Error, "std::fmt" "Error".inert();
    std::net::AddrParseError, "std::net" "AddrParseError".inert();
    std::num::ParseFloatError, "std::num" "ParseFloatError".inert();
    std::num::ParseIntError, "std::num" "ParseIntError".inert();
    std::num::TryFromIntError, "std::num" "TryFromIntError".inert();
    std::path::StripPrefixError, "std::path" "StripPrefixError".inert();
    std::str::ParseBoolError, "std::str" "ParseBoolError".inert();
    std::str::Utf8Error, "std::str" "Utf8Error".inert();
    std::string::FromUtf8Error, "std::string" "FromUtf8Error".inert();
    std::string::FromUtf16Error, "std::string" "FromUtf16Error".inert();
    std::sync::mpsc::RecvError, "std::sync::mpsc" "RecvError".inert();
    std::sync::mpsc::RecvTimeoutError, "std::sync::mpsc" "RecvTimeoutError".inert();
    std::sync::mpsc::TryRecvError, "std::sync::mpsc" "TryRecvError".inert();
    std::time::SystemTimeError, "std::time" "SystemTimeError".inert();
}
