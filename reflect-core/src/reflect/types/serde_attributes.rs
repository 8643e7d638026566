//! The `#[serde(...)]` attributes of a derived type.
//!
//! The derive records them beside the type's tag, under keys that no tag can have. An entry is four
//! parts: its variant, its field, its key and its value. A part is its length in bytes, a colon and
//! its text, or a colon alone if it is absent.

use alloc::borrow::Cow;

use super::Type;
use crate::kernel::model::SerdeHooks;

/// One entry of a `#[serde(...)]` attribute, from [`Type::serde_attributes`].
///
/// ```
/// #[derive(gotype::GoType, serde::Serialize)]
/// struct Login {
///     #[serde(rename = "user")]
///     pub name: String,
/// }
///
/// let entry = gotype::Type::of::<Login>().serde_attributes().next().unwrap();
/// assert_eq!((entry.field(), entry.key(), entry.value()), (Some("name"), "rename", Some("user")));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SerdeAttribute {
    variant: Option<&'static str>,
    field: Option<&'static str>,
    key: &'static str,
    value: Option<&'static str>,
}

impl SerdeAttribute {
    /// The Rust name of the variant that it is on, or that holds its field.
    pub fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    /// The Rust name of the field that it is on.
    pub fn field(&self) -> Option<&'static str> {
        self.field
    }

    /// The key, such as `rename`. In `rename(serialize = "a")` it is `rename.serialize`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The text after `=`, without its quotes.
    pub fn value(&self) -> Option<&'static str> {
        self.value
    }
}

/// Takes one part from the front of `text`.
fn take_part(text: &mut &'static str) -> Option<&'static str> {
    let (len, rest) = text.split_once(':')?;
    *text = rest;
    let (part, rest) = rest.split_at_checked(len.parse().ok()?)?;
    *text = rest;
    Some(part)
}

impl Type {
    /// The entries of the `#[serde(...)]` attributes on a derived type, its variants and its fields,
    /// in the order of writing.
    pub fn serde_attributes(self) -> impl Iterator<Item = SerdeAttribute> {
        let mut text = match self.tag().get("serde attributes") {
            Cow::Borrowed(text) => text,
            Cow::Owned(_) => "",
        };
        core::iter::from_fn(move || {
            Some(SerdeAttribute {
                variant: take_part(&mut text),
                field: take_part(&mut text),
                key: take_part(&mut text)?,
                value: take_part(&mut text),
            })
        })
    }

    /// Whether the type has `#[serde(...)]` attributes, but is marked neither `#[go(serde)]`,
    /// `#[go(serde = false)]` nor `#[go(opaque)]`. Strict mode refuses such a type.
    ///
    /// For a `#[go(transparent)]` type without impls of its own, what it wraps counts too.
    pub fn has_undecided_serde(self) -> bool {
        let layers = self.desc().layers();
        layers
            .take_while(|layer| matches!(layer.extra().serde, SerdeHooks(None, None)))
            .any(|layer| Type(layer).tag().lookup("serde undecided").is_some())
    }
}
