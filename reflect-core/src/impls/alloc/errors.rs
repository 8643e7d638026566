//! The standard library's small error types, which hold nothing of a user's.

use crate::impls::prelude::*;

opaque! {
    core::array::TryFromSliceError, "std::array" "TryFromSliceError".inert();
    core::cell::BorrowError, "std::cell" "BorrowError".inert();
    core::cell::BorrowMutError, "std::cell" "BorrowMutError".inert();
    core::char::CharTryFromError, "std::char" "CharTryFromError".inert();
    core::char::ParseCharError, "std::char" "ParseCharError".inert();
    alloc::collections::TryReserveError, "std::collections" "TryReserveError".inert();
    alloc::ffi::NulError, "std::ffi" "NulError".inert();
    core::fmt::Error, "std::fmt" "Error".inert();
    core::net::AddrParseError, "std::net" "AddrParseError".inert();
    core::num::ParseFloatError, "std::num" "ParseFloatError".inert();
    core::num::ParseIntError, "std::num" "ParseIntError".inert();
    core::num::TryFromIntError, "std::num" "TryFromIntError".inert();
    core::str::ParseBoolError, "std::str" "ParseBoolError".inert();
    core::str::Utf8Error, "std::str" "Utf8Error".inert();
    alloc::string::FromUtf8Error, "std::string" "FromUtf8Error".inert();
    alloc::string::FromUtf16Error, "std::string" "FromUtf16Error".inert();
}
