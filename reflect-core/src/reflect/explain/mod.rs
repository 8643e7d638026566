//! The messages of refusals.
//!
//! Each function here is out of line, so that the check before it stays small. It decides the error's
//! kind at once, and leaves the wording until the error is shown.

mod access;
mod futures;
mod kinds;
mod lookup;
mod making;
mod methods;

use core::fmt::{self, Display};

pub(crate) use access::*;
pub(crate) use futures::*;
pub(crate) use kinds::*;
pub(crate) use lookup::*;
pub(crate) use making::*;
pub(crate) use methods::*;

use super::error::error;
use crate::base::prelude::*;
use crate::kernel::model::{Record, Subject};
use crate::{Error, Kind, Type};

/// `User.pin`, or the like.
impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(field) = self.origin() else {
            return write!(f, "this `{}`", self.ty());
        };
        let is_the_field = Type::new(field.desc().ty()) == self.ty();
        let inside = if is_the_field { "" } else { "a value inside " };
        match field.record().name().text() {
            "" => write!(f, "{inside}field `{}` of a tuple", field.name()),
            owner => write!(f, "{inside}`{owner}.{}`", field.name()),
        }
    }
}

/// Two types' names, in full if they would print alike.
pub(crate) fn distinguish(a: Type, b: Type) -> (String, String) {
    if a == b || a.to_string() != b.to_string() {
        (a.to_string(), b.to_string())
    } else {
        (format!("{a:#}"), format!("{b:#}"))
    }
}

/// `cause`, as the reason why an operation on a value failed.
#[cold]
#[inline(never)]
pub(crate) fn during(cause: Error, operation: &'static str, subject: Subject) -> Error {
    error!(Unsupported, "cannot {operation} {subject}").caused_by(cause)
}

/// `Store::Disk` for a variant, and otherwise the type.
fn record_name(ty: Type, record: &Record) -> String {
    if ty.kind() == Kind::Enum {
        format!("{ty}::{}", record.name().text())
    } else {
        ty.to_string()
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
