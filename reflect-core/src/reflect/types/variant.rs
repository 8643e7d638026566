//! The variants of an enum.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{StructField, Type};
use crate::kernel::model::{Record, Shape, VariantDesc};
use crate::{Any, Kind, Result, StructTag, Style};

/// A variant of an enum.
///
/// ```
/// #[derive(gotype::GoType, Debug, PartialEq)]
/// enum Light {
///     Off,
///     On { level: u8 },
/// }
///
/// let on = gotype::Type::of::<Light>().variant_by_name("On").unwrap();
/// let made = on.build(|field| field.ty().parse("3"))?;
/// assert_eq!(made.assert::<Light>()?, Light::On { level: 3 });
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Variant {
    owner: Type,
    index: usize,
    desc: &'static VariantDesc,
}

impl Variant {
    #[inline(always)]
    pub(crate) fn new(owner: Type, index: usize, desc: &'static VariantDesc) -> Self {
        Self { owner, index, desc }
    }

    #[inline]
    pub(crate) fn owner(&self) -> Type {
        self.owner
    }

    #[inline]
    fn record(&self) -> &'static Record {
        &self.desc.record
    }

    /// The variant's name, without any `r#`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.record().name().text()
    }

    /// Its position in the enum.
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its discriminant, written or implied. One of `repr(u128)` above `i128::MAX` wraps.
    pub fn discriminant(&self) -> i128 {
        self.desc.discriminant
    }

    /// How its fields are written.
    #[inline]
    pub fn style(&self) -> Style {
        self.record().style()
    }

    /// Its fields, in the order of declaration.
    #[inline]
    pub fn fields(&self) -> impl ExactSizeIterator<Item = StructField> + use<> {
        self.record().iter().map(StructField::new)
    }

    /// Its tag.
    pub fn tag(&self) -> StructTag<'static> {
        StructTag::compiled(self.record().name().tag())
    }

    /// Its doc comment.
    pub fn doc(&self) -> &'static str {
        self.record().name().doc()
    }

    /// Makes this variant from a value for each field, as [`Type::build`] makes a struct.
    ///
    /// # Errors
    /// Those of [`Type::build`].
    pub fn build<'p>(
        &self,
        value: impl FnMut(StructField) -> Result<Any<'p>>,
    ) -> Result<Any<'static>> {
        self.owner.build_record(self.record(), self.index, value)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}::{}", self.owner, self.name())
    }
}

impl PartialEq for Variant {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.owner, self.index) == (other.owner, other.index)
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.owner, self.index).hash(state);
    }
}

impl Type {
    #[inline]
    fn variant_list(self) -> &'static [VariantDesc] {
        if let (Kind::Enum, Shape::Variants(variants)) = (self.kind(), self.0.shape()) {
            variants.list()
        } else {
            &[]
        }
    }

    /// The variants of an enum, in the order of declaration.
    ///
    /// ```
    /// let variants = gotype::Type::of::<Result<u8, String>>().variants();
    /// assert!(variants.map(|variant| variant.name()).eq(["Ok", "Err"]));
    /// ```
    pub fn variants(self) -> impl ExactSizeIterator<Item = Variant> {
        self.variant_list()
            .iter()
            .enumerate()
            .map(move |(index, desc)| Variant {
                owner: self,
                index,
                desc,
            })
    }

    /// Variant `index` of an enum.
    #[inline]
    pub fn variant(self, index: usize) -> Option<Variant> {
        self.variant_list().get(index).map(|desc| Variant {
            owner: self,
            index,
            desc,
        })
    }

    /// The variant called `name`.
    pub fn variant_by_name(self, name: &str) -> Option<Variant> {
        self.variants().find(|variant| variant.name() == name)
    }
}
