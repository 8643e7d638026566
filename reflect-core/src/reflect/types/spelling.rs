//! The names of types.

use core::fmt;

use super::Type;
use crate::base::prelude::*;
use crate::kernel::model::{MethodFlags, Shape, TypeFlags};
use crate::kernel::table::Cache;
use crate::{Kind, Passing};

/// Drops the module paths from the compiler's name for a type.
pub(crate) fn shorten(full: &str) -> String {
    let mut short = String::with_capacity(full.len());
    for piece in full.split("::") {
        short.truncate(
            short
                .trim_end_matches(|c: char| {
                    c.is_alphanumeric() || matches!(c, '_' | '#' | '{' | '}')
                })
                .len(),
        );
        short.push_str(piece);
    }
    short
}

impl Type {
    /// The name that the type was declared with, and any type arguments: `User`, `Pair<u8>`, `i64`. As in Go, it is
    /// empty for a composite such as `Vec<u8>`.
    ///
    /// ```
    /// use gotype::Type;
    ///
    /// assert_eq!(Type::of::<u8>().name(), "u8");
    /// assert_eq!(Type::of::<Vec<u8>>().name(), "");
    /// assert_eq!(Type::of::<Vec<u8>>().to_string(), "Vec<u8>");
    /// ```
    #[doc(alias = "Name")]
    pub fn name(self) -> &'static str {
        match self.0.spelling() {
            Some(_) if !self.0.is_unnamed() => self.short_spelling(),
            _ => self.0.own_record().name().text(),
        }
    }

    /// The path of the module that declares the type; empty for scalars and composites.
    #[doc(alias = "PkgPath")]
    pub fn pkg_path(self) -> &'static str {
        self.0.own_record().pkg_path()
    }

    fn short_spelling(self) -> &'static str {
        static SHORT: Cache<String> = Cache::new();
        let spell = || {
            let short = shorten(self.0.spelling().map_or("", |full| full()));
            // The compiler writes `&'_ ` for a reference that a function is lent, and leaves out every other lifetime.
            // Those are `'static` unless the type is itself a borrow.
            let spell_out = |piece: &str| match self.0.has(TypeFlags::HOLDS_BORROW) {
                true => piece.to_owned(),
                false => piece.replace('&', "&'static ").replace("'_", "'static"),
            };
            short
                .split("&'_ ")
                .map(spell_out)
                .collect::<Vec<_>>()
                .join("&")
        };
        SHORT.get_or((self.0.address(), 0), spell)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let full = f.alternate();
        let show = |ty: Type| {
            if full {
                format!("{ty:#}")
            } else {
                ty.to_string()
            }
        };
        let keyword = if matches!(self.0.shape(), Shape::Interface(own) if own.methods.is_some()) {
            "dyn "
        } else {
            ""
        };
        match (self.0.shape(), self.0.spelling()) {
            (Shape::Reference(elem), _) => f.pad(&format!("&mut {}", show(Type(elem)))),
            (Shape::Method(&(method, receiver)), _) => {
                let receiver = receiver.map(|ty| match Type(ty) {
                    ty if ty.kind() == Kind::Pointer || method.has(MethodFlags::BY_VALUE) => {
                        show(ty)
                    }
                    ty => format!("&{}", show(ty)),
                });
                let params =
                    super::Param::list(method.signature, "").map(|param| param.spell(show));
                let params: Vec<String> = receiver.into_iter().chain(params).collect();
                f.pad(&format!(
                    "{}fn({}){}",
                    method.signature.qualifier(),
                    params.join(", "),
                    super::method::spell_result(method.signature, show)
                ))
            }
            (_, Some(spelling)) => f.pad(if full {
                spelling()
            } else {
                self.short_spelling()
            }),
            _ if full && !self.pkg_path().is_empty() => {
                f.pad(&format!("{keyword}{}::{}", self.pkg_path(), self.name()))
            }
            _ if keyword.is_empty() => f.pad(self.name()),
            _ => f.pad(&format!("{keyword}{}", self.name())),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl super::Param {
    /// The parameter's type as it was written.
    pub(crate) fn spell(self, show: impl Fn(Type) -> String) -> String {
        match self.passing() {
            Passing::Ref => format!("&{}", show(self.ty())),
            Passing::OptionalRef => format!("Option<&{}>", show(self.ty())),
            Passing::Value | Passing::Mut => show(self.ty()),
        }
    }
}
