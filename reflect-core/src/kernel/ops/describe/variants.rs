//! `Option`, `Result`, `Bound` and `RangeInclusive`, whose parts have no offset at compile time.

use core::ops::{Bound, RangeInclusive};
use core::ptr::{from_ref, null};

use super::macros::record;
use super::*;
use crate::base::kind::{Kind, Style};

/// The flags of an enum that is `Copy` if `D` is.
const fn flags_around<D: Describe>() -> TypeFlags {
    D::DESC
        .flags
        .only(TypeFlags::COPY)
        .with(TypeFlags::INHERITS_THREADS)
}

impl<T: 'static> Builder<Option<T>> {
    pub(crate) const fn option<D: Describe<Of = T>>() -> Self {
        let table = &const {
            OptionOps {
                elem: D::DESC,
                // SAFETY: the value is an `Option<T>`.
                get: |option| match unsafe { option.cast::<Option<T>>() } {
                    Borrowed::Shared(option) => option.as_ref().map(shared_ptr),
                    Borrowed::Exclusive(option) => option.as_mut().map(exclusive_ptr),
                },
                // SAFETY: `out` is for an `Option<T>`.
                wrap: |content, out| unsafe { out.write(Some(content.take::<T>())) },
            }
        };
        Self::new().shaped(Kind::Option, Shape::Option(table), flags_around::<D>())
    }
}

/// The shape of an enum whose variants have one field or none. Each is given as its index, its
/// discriminant, its name and the description of its field.
macro_rules! variants {
    ($enum:ident, $ty:ty; $($index:literal $discriminant:literal $name:ident $(($field:ident: $part:ident))?),*) => {
        Shape::Variants(&const {
            let list = &const { [$(VariantDesc::new(variants!(@record $name $($part)?), $discriminant)),*] };
            let active = |value: &$ty| match value {
                $($enum::$name { .. } => $index,)*
            };
            let field = |value: &$ty, _| match value {
                $($enum::$name $(($field))? => variants!(@address $($field)?),)*
            };
            let build = |index, fields: &mut VariantFields<'_>, out: &mut core::mem::MaybeUninit<$ty>| {
                out.write(match index {
                    $($index => $enum::$name $((fields.field::<<$part as Describe>::Of>()))?,)*
                    _ => unreachable!(),
                });
            };
            // SAFETY: the list and the functions are written from the same variants.
            unsafe { Variants::new(list, active, field, build) }
        })
    };
    (@record $name:ident) => { record!(packed_names!(stringify!($name)), "", Unit;) };
    (@record $name:ident $part:ident) => {
        record!(packed_names!(stringify!($name), "0"), "", Tuple; 0: $part::DESC, 0)
    };
    (@address) => { null() };
    (@address $field:ident) => { from_ref($field).cast() };
}

impl<T: 'static, E: 'static> Builder<Result<T, E>> {
    pub(crate) const fn result<Good: Describe<Of = T>, Bad: Describe<Of = E>>() -> Self {
        let shape = variants!(Result, Result<T, E>; 0 0 Ok(value: Good), 1 1 Err(error: Bad));
        let flags = flags_around::<Good>().only(flags_around::<Bad>());
        Self::new().shaped(Kind::Enum, shape, flags.with(TypeFlags::RESULT))
    }
}

impl<T: 'static> Builder<Bound<T>> {
    /// The variants are in the order of serde's own implementation, whose indices a binary format
    /// writes.
    pub(crate) const fn bound<D: Describe<Of = T>>() -> Self {
        let shape =
            variants!(Bound, Bound<T>; 0 2 Unbounded, 1 0 Included(end: D), 2 1 Excluded(end: D));
        Self::new().shaped(Kind::Enum, shape, flags_around::<D>())
    }
}

#[cfg(feature = "serde_json")]
impl Builder<serde_json::Value> {
    /// An interface whose content is the field of the active variant.
    pub(crate) const fn json(self) -> Self {
        use serde_json::Value as Json;
        type Flag = Own<bool>;
        type Number = Own<serde_json::Number>;
        type Text = Own<String>;
        type Array = Own<Vec<Json>>;
        type Object = Own<serde_json::Map<String, Json>>;
        let shape = variants!(Json, Json; 0 0 Null, 1 1 Bool(flag: Flag), 2 2 Number(number: Number),
            3 3 String(text: Text), 4 4 Array(array: Array), 5 5 Object(object: Object));
        self.shaped(Kind::Interface, shape, TypeFlags::NONE)
    }
}

impl<T: 'static> Builder<RangeInclusive<T>> {
    pub(crate) const fn inclusive_range<D: Describe<Of = T>>() -> Self {
        let only = &const {
            let list = &const {
                let names = record!(packed_names!("RangeInclusive", "start", "end"), "", Named;
                    0: D::DESC, 0, 1: D::DESC, 0);
                [VariantDesc::new(names, 0)]
            };
            // SAFETY: the functions agree with the list, and any two ends make a valid range.
            unsafe {
                Variants::new::<RangeInclusive<T>>(
                    list,
                    |_| 0,
                    |range, index| from_ref([range.start(), range.end()][index]).cast(),
                    |_, ends, out| _ = out.write(ends.field()..=ends.field()),
                )
            }
        };
        Self::new().shaped(
            Kind::Struct,
            Shape::Variants(only),
            TypeFlags::INHERITS_THREADS,
        )
    }
}

/// A copy of a range, which is exhausted if that is, if the descriptor knows that its ends are `Copy`.
pub fn copy_range<D: Describe<Of: Sized>>(
    range: &RangeInclusive<D::Of>,
) -> Option<RangeInclusive<D::Of>> {
    // SAFETY: the range is its two ends, which are `Copy`, and a `bool`.
    D::DESC
        .has(TypeFlags::COPY)
        .then(|| unsafe { core::ptr::read(range) })
}
