//! Types that stand for those of another crate, and a way to see how much of a type is open.

use std::fmt;
use std::str::FromStr;

use gotype::prelude::*;

/// It has every trait that gotype looks for, but `Copy`.
#[derive(
    Clone,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Url(pub String);

impl FromStr for Url {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.contains(':') {
            true => Ok(Self(text.into())),
            false => Err("no scheme"),
        }
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub fn url(text: &str) -> Url {
    Url(text.into())
}

/// It has no trait at all.
pub struct Socket;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wrapper<T>(pub T);

/// The kinds in a type, as in `Option<Slice<Opaque>>`. An opaque part that parses has a `+`.
pub fn outline(ty: Type) -> String {
    let parts: Vec<Type> = match ty.kind() {
        Kind::Opaque if ty.parse("a:b").is_ok() => return "Opaque+".into(),
        Kind::Struct if !ty.name().starts_with("Range") => Vec::new(),
        Kind::Struct | Kind::Tuple => ty.fields().map(|field| field.ty()).collect(),
        Kind::Enum => {
            let fields = ty.variants().flat_map(|variant| variant.fields());
            fields.map(|field| field.ty()).collect()
        }
        Kind::Map => ty.key().into_iter().chain(ty.elem()).collect(),
        Kind::Set => ty.key().into_iter().collect(),
        _ => ty.elem().into_iter().collect(),
    };
    let parts: Vec<String> = parts.into_iter().map(outline).collect();
    match parts.is_empty() {
        true => format!("{:?}", ty.kind()),
        false => format!("{:?}<{}>", ty.kind(), parts.join(", ")),
    }
}

/// The type of a field.
pub fn field_type<T: GoType>(name: &str) -> Type {
    Type::of::<T>().field_by_name(name).unwrap().ty()
}
