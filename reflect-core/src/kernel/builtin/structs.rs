//! Tuples, ranges, `PhantomData` and the standard library's newtypes.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::mem::offset_of;
use std::num::{Saturating, Wrapping};
use std::ops::{Range, RangeFrom, RangeFull, RangeTo, RangeToInclusive};

use super::go_type;
use crate::kernel::construct::clone_of;
use crate::kernel::desc::{COPY, Desc, Extra, INHERITS, NO_DROP, SEND, SYNC, Shape, ZEROED};
use crate::kernel::hooks::{CloneFn, Hooks};
use crate::kernel::label::text;
use crate::kernel::raw::entry;
use crate::kernel::record::{FieldDesc, Record};
use crate::kernel::signature::each_prefix;
use crate::kernel::traits::{Describe, Own, lazy};
use crate::{GoType, Kind, Style};

const TUPLE: &[u8] = text!(
    "", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"
);

/// A built-in struct or tuple, which has the traits among `shared` that all its fields have.
macro_rules! fields {
    ($ty:ty, $kind:ident $style:ident $pkg:literal, $text:expr, $shared:expr; $($index:tt $field:tt $desc:expr),*) => {{
        const TEXT: &[u8] = $text;
        // SAFETY: these are all the fields, by the compiler's offsets, and all are public.
        let record = unsafe {
            let fields = &const { [$(FieldDesc::builtin(TEXT, $index, $desc, offset_of!($ty, $field))),*] };
            Record::builtin(TEXT, $pkg, Style::$style, fields)
        };
        Desc { record, ..Desc::opaque::<$ty>() }.shaped(Kind::$kind, Shape::Plain).with($shared $(& $desc.traits)* | record.plainness(size_of::<$ty>()))
    }};
}

macro_rules! tuple {
    ($($T:ident $index:tt)*) => {
        go_type!([$($T: GoType),*] ($($T,)*) =
            &fields!(Self, Tuple Tuple "", TUPLE, (COPY | ZEROED); $($index $index $T::__TYPE_DESC),*).with(INHERITS));
    };
}
each_prefix!(tuple [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

/// A pair in a result, of which either side may be a borrow.
pub struct PairOf<A, B>(PhantomData<(A, B)>);

// SAFETY: the fields are described by `A` and `B`.
unsafe impl<A: Describe<Of: Sized>, B: Describe<Of: Sized>> Describe for PairOf<A, B> {
    type Of = (A::Of, B::Of);
    const DESC: &'static Desc =
        &fields!((A::Of, B::Of), Tuple Tuple "", TUPLE, 0; 0 0 A::DESC, 1 1 B::DESC)
            .borrowed::<Self>(Self::BORROWS);
    const BORROWS: bool = A::BORROWS || B::BORROWS;
    const KNOWN: bool = A::KNOWN && B::KNOWN;
}

macro_rules! ranges {
    ($($name:ident { $($index:tt $field:ident),* })*) => {$(
        go_type!([T: GoType] $name<T> = &fields!(
            Self, Struct Named "std::ops", text!(stringify!($name) $(, stringify!($field))*), ZEROED; $($index $field T::__TYPE_DESC),*
        ).with(INHERITS));
    )*};
}
ranges! { Range { 0 start, 1 end } RangeFrom { 0 start } RangeTo { 0 end } RangeToInclusive { 0 end } }

go_type!(static RangeFull = fields!(RangeFull, Struct Unit "std::ops", text!("RangeFull"), COPY | ZEROED | INHERITS;));
go_type!([T: ?Sized + 'static] PhantomData<T> =
    &fields!(Self, Struct Unit "std::marker", text!("PhantomData"), COPY | ZEROED;));

/// Each is described as the derive describes `#[go(transparent)] struct Name<T>(pub T)`.
macro_rules! newtypes {
    ($($name:ident $pkg:literal;)*) => {$(
        go_type!([T: GoType] $name<T> = &{
            // SAFETY: the text is from `text!`, and a transparent type's own record has no fields.
            const OWN: Record = unsafe { Record::builtin(text!(stringify!($name)), $pkg, Style::Tuple, &[]) };
            let clone: CloneFn =
                entry!(|outer: &Self, out| clone_of(&outer.0).map(|copy| out.cast().write($name(copy))));
            let extra = &const { Extra::NONE.wraps(OWN, T::__TYPE_DESC).generic(&[lazy::<Own<T>>], None) };
            let traits = NO_DROP | T::__TYPE_DESC.traits & (COPY | ZEROED | SEND | SYNC | INHERITS);
            // SAFETY: the one field is public, and the type adds nothing to it. It takes the field's shape, so
            // `INHERITS` gives the same answer for both.
            unsafe {
                Desc::declared::<Self>(OWN, Hooks { clone: Some(clone), ..Hooks::NONE }, traits)
                    .transparent(T::__TYPE_DESC, offset_of!(Self, 0))
                    .extra(extra)
                    .spelled::<Self>()
            }
        });
    )*};
}
newtypes! { Wrapping "std::num"; Saturating "std::num"; Reverse "std::cmp"; }
