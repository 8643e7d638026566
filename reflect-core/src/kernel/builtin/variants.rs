//! `Option`, `Result`, `Bound` and `RangeInclusive`: the types whose parts have no offset at compile time.

use std::marker::PhantomData;
use std::ops::{Bound, RangeInclusive};
use std::ptr::{NonNull, from_ref, null};

use super::{composite, go_type};
use crate::kernel::construct::{clone_of, clone_with, take};
use crate::kernel::desc::{COPY, Desc, INHERITS, RESULT, Shape};
use crate::kernel::hooks::{CloneFn, Probe};
use crate::kernel::label::text;
use crate::kernel::ops::{OptionOps, VariantDesc, Variants};
use crate::kernel::raw::{entry, exclusive, shared};
use crate::kernel::record::{FieldDesc, Record};
use crate::kernel::settle::keep;
use crate::kernel::traits::{Describe, Own};
use crate::{GoType, Kind, Style};

/// An `Option`.
pub struct OptionOf<D>(PhantomData<D>);

// SAFETY: the table is written for `Option<D::Of>`.
unsafe impl<D: Describe<Of: Sized>> Describe for OptionOf<D> {
    type Of = Option<D::Of>;
    const DESC: &'static Desc = &{
        let ops = &const {
            OptionOps {
                elem: D::DESC,
                get: entry!(|ptr, unique| {
                    let mut option = NonNull::cast::<Self::Of>(ptr);
                    if unique {
                        option.as_mut().as_mut().map(exclusive)
                    } else {
                        option.as_ref().as_ref().map(shared)
                    }
                }),
                wrap: entry!(|content, out| out.cast().write(Some(take::<D>(content)))),
            }
        };
        let clone: CloneFn = entry!(|option: &Self::Of, out| {
            option
                .as_ref()
                .map(clone_with::<D>)
                .transpose()
                .map(|copy| out.cast().write(copy))
        });
        composite::<Self::Of>(
            Kind::Option,
            Shape::Option(ops),
            Some(clone),
            Probe::<Self::Of>::DEFAULT,
        )
        .with(INHERITS | D::DESC.traits & COPY)
        .borrowed::<Self>(D::BORROWS)
    };
    const BORROWS: bool = D::BORROWS;
    const KNOWN: bool = D::KNOWN;
}

go_type!([T: GoType] Option<T> = OptionOf::<Own<T>>::DESC);

/// A variant with these fields, all public.
macro_rules! variant {
    ($discriminant:literal $name:literal $style:ident $($index:literal $field:literal $desc:expr),*) => {{
        const TEXT: &[u8] = text!($name $(, $field)*);
        // SAFETY: the fields are made from the same text, and a variant's offsets are not used.
        #[allow(unused_unsafe, reason = "some uses are inside an `unsafe` block")]
        let record = unsafe { Record::builtin(TEXT, "", Style::$style, &const { [$(FieldDesc::builtin(TEXT, $index, $desc, 0)),*] }) };
        VariantDesc::new(record, $discriminant)
    }};
}

/// A `Result`.
pub struct ResultOf<T, E>(PhantomData<(T, E)>);

// SAFETY: the table is written for `Result<T::Of, E::Of>`.
unsafe impl<T: Describe<Of: Sized>, E: Describe<Of: Sized>> Describe for ResultOf<T, E> {
    type Of = Result<T::Of, E::Of>;
    const DESC: &'static Desc = &{
        let variants = &const {
            // SAFETY: the functions agree with the list.
            unsafe {
                Variants::new::<Self::Of>(
                    &const {
                        [
                            variant!(0 "Ok" Tuple 0 "0" T::DESC),
                            variant!(1 "Err" Tuple 0 "0" E::DESC),
                        ]
                    },
                    |result| result.is_err().into(),
                    |result, _| {
                        result
                            .as_ref()
                            .map_or_else(|e| from_ref(e).cast(), |t| from_ref(t).cast())
                    },
                    |index, parts, out| {
                        _ = out.write(if index == 0 {
                            Ok(parts.field())
                        } else {
                            Err(parts.field())
                        })
                    },
                )
            }
        };
        let clone: CloneFn = entry!(|result: &Self::Of, out| {
            let copy = result.as_ref().map_or_else(
                |e| clone_with::<E>(e).map(Err),
                |t| clone_with::<T>(t).map(Ok),
            );
            copy.map(|copy| out.cast().write(copy))
        });
        composite::<Self::Of>(Kind::Enum, Shape::Variants(variants), Some(clone), None)
            .named(text!("Result"), "std::result")
            .with(RESULT | INHERITS | T::DESC.traits & E::DESC.traits & COPY)
            .borrowed::<Self>(Self::BORROWS)
    };
    const BORROWS: bool = T::BORROWS || E::BORROWS;
    const KNOWN: bool = T::KNOWN && E::KNOWN;
}

go_type!([T: GoType, E: GoType] Result<T, E> = ResultOf::<Own<T>, Own<E>>::DESC);

// The variants are in the order of serde's own implementation, whose indices a binary format writes.
go_type!([T: GoType] Bound<T> = &{
    let variants = &const {
        // SAFETY: the functions agree with the list.
        unsafe {
            Variants::new::<Self>(
                &const {
                    [
                        variant!(2 "Unbounded" Unit),
                        variant!(0 "Included" Tuple 0 "0" T::__TYPE_DESC),
                        variant!(1 "Excluded" Tuple 0 "0" T::__TYPE_DESC),
                    ]
                },
                |bound| match bound {
                    Bound::Unbounded => 0,
                    Bound::Included(_) => 1,
                    Bound::Excluded(_) => 2,
                },
                |bound, _| match bound {
                    Bound::Unbounded => null(),
                    Bound::Included(end) | Bound::Excluded(end) => from_ref(end).cast(),
                },
                |index, parts, out| _ = out.write(match index {
                    0 => Bound::Unbounded,
                    1 => Bound::Included(parts.field()),
                    _ => Bound::Excluded(parts.field()),
                }),
            )
        }
    };
    let clone: CloneFn = entry!(|bound: &Self, out| {
        out.cast().write(match bound {
            Bound::Unbounded => Bound::Unbounded,
            Bound::Included(end) => Bound::Included(clone_of(end)?),
            Bound::Excluded(end) => Bound::Excluded(clone_of(end)?),
        });
        Ok(())
    });
    composite::<Self>(Kind::Enum, Shape::Variants(variants), Some(clone), None)
        .named(text!("Bound"), "std::ops")
        .with(INHERITS | T::__TYPE_DESC.traits & COPY)
});

go_type!([T: GoType] RangeInclusive<T> = &{
    let only = &const {
        // SAFETY: the functions agree with the list, and any two ends make a valid range.
        unsafe {
            Variants::new::<Self>(
                &const { [variant!(0 "RangeInclusive" Named 0 "start" T::__TYPE_DESC, 1 "end" T::__TYPE_DESC)] },
                |_| 0,
                |range, index| from_ref([range.start(), range.end()][index]).cast(),
                |_, parts, out| _ = out.write(parts.field()..=parts.field()),
            )
        }
    };
    let clone: CloneFn = entry!(|range: &Self, out| {
        keep(clone_of(range.start())?, |_| clone_of(range.end())).map(|(start, end)| out.cast().write(start..=end))
    });
    composite::<Self>(Kind::Struct, Shape::Variants(only), Some(clone), None)
        .named(text!("RangeInclusive"), "std::ops")
        .with(INHERITS)
});
