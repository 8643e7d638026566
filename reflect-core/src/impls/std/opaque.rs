//! Addresses, errors and other small types that show no structure.

use std::error::Error;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};

use crate::impls::prelude::*;

opaque! {
    IpAddr, "std::net" "IpAddr".inert();
    Ipv4Addr, "std::net" "Ipv4Addr".inert();
    Ipv6Addr, "std::net" "Ipv6Addr".inert();
    SocketAddr, "std::net" "SocketAddr".inert();
    SocketAddrV4, "std::net" "SocketAddrV4".inert();
    SocketAddrV6, "std::net" "SocketAddrV6".inert();
    std::ffi::CString, "std::ffi" "CString".inert();
    std::cmp::Ordering, "std::cmp" "Ordering".inert();
    std::convert::Infallible, "std::convert" "Infallible".inert();
    std::io::ErrorKind, "std::io" "ErrorKind".inert();
    crate::Type, "gotype" "Type".inert();
    crate::Error, "gotype" "Error".inert();
}

// These may hold a user's error.
opaque! {
    std::io::Error, "std::io" "Error";
    Box<dyn Error + Send + Sync>, "" "Box<dyn Error + Send + Sync>";
    Box<dyn Error>, "" "Box<dyn Error>";
}
