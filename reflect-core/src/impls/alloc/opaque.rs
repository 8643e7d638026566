//! Addresses, errors and other small types that show no structure.

use core::error::Error;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};

use crate::impls::prelude::*;

opaque! {
    IpAddr, "std::net" "IpAddr".inert();
    Ipv4Addr, "std::net" "Ipv4Addr".inert();
    Ipv6Addr, "std::net" "Ipv6Addr".inert();
    SocketAddr, "std::net" "SocketAddr".inert();
    SocketAddrV4, "std::net" "SocketAddrV4".inert();
    SocketAddrV6, "std::net" "SocketAddrV6".inert();
    alloc::ffi::CString, "std::ffi" "CString".inert();
    core::cmp::Ordering, "std::cmp" "Ordering".inert();
    core::convert::Infallible, "std::convert" "Infallible".inert();
    crate::Type, "gotype" "Type".inert();
    crate::Error, "gotype" "Error".inert();
}

// These may hold a user's error.
opaque! {
    Box<dyn Error + Send + Sync>, "" "Box<dyn Error + Send + Sync>";
    Box<dyn Error>, "" "Box<dyn Error>";
}
