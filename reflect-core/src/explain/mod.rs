//! The messages of refusals. All are built out of line, so that the checks before them stay small.

mod access;
mod lookup;
mod making;
mod methods;

use std::fmt::{self, Display};

pub(crate) use access::*;
pub(crate) use lookup::*;
pub(crate) use making::*;
pub(crate) use methods::*;

use crate::kernel::record::Record;
use crate::kernel::value::Subject;
use crate::{Error, Kind, Type};

/// `User.pin`, or the like.
impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(field) = self.origin() else {
            return write!(f, "this `{}`", self.ty());
        };
        let inside = if Type::new(field.desc().ty()) == self.ty() {
            ""
        } else {
            "a value inside "
        };
        match field.record().label().name() {
            "" => write!(f, "{inside}field `{}` of a tuple", field.name()),
            owner => write!(f, "{inside}`{owner}.{}`", field.name()),
        }
    }
}

/// Two types' names, in full if they would print alike.
#[cold]
#[inline(never)]
pub(crate) fn distinguish(a: Type, b: Type) -> (String, String) {
    if a == b || a.to_string() != b.to_string() {
        (a.to_string(), b.to_string())
    } else {
        (format!("{a:#}"), format!("{b:#}"))
    }
}

#[cold]
#[inline(never)]
pub(crate) fn during(cause: Error, operation: &str, subject: Subject) -> Error {
    cause.context(format_args!("cannot {operation} {subject}"))
}

/// `Store::Disk` for a variant, and otherwise the type.
fn record_name(ty: Type, record: &Record) -> String {
    if ty.kind() == Kind::Enum {
        format!("{ty}::{}", record.label().name())
    } else {
        ty.to_string()
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
