//! Rule 10: where an `Any` keeps its value. Also the sizes of the handles.

use std::cell::Cell;
use std::hint::black_box;

use gotype::prelude::*;
use gotype::{Error, Result};

use crate::support::{Aligned, Empty, Getter, Item, Large, Small, for_each_item};

#[test]
#[cfg(target_pointer_width = "64")]
fn sizes() {
    assert_eq!(
        [
            size_of::<Type>(),
            size_of::<Option<Type>>(),
            size_of::<Error>()
        ],
        [8, 8, 16]
    );
    assert_eq!(
        [size_of::<Value<'_>>(), size_of::<Result<Value<'_>>>()],
        [32, 32]
    );
    assert_eq!(
        [
            size_of::<Any<'_>>(),
            size_of::<Result<Any<'_>>>(),
            size_of::<SyncAny>()
        ],
        [48, 48, 48]
    );
    assert_eq!(size_of::<Iface<'_, dyn Getter>>(), 64);
    assert!(!std::mem::needs_drop::<Value<'_>>());
}

fn is_inline(any: &Any<'_>) -> bool {
    let start = std::ptr::from_ref(any).addr();
    (start..start + size_of::<Any<'_>>()).contains(&any.value().address())
}

#[test]
fn only_small_values_of_ordinary_alignment_are_inline() -> Result<()> {
    #[derive(GoType, Default)]
    #[repr(align(32))]
    struct Short(u8);

    assert!(
        is_inline(&Any::new([0usize; 4]))
            && is_inline(&Any::new(0u128))
            && is_inline(&Type::of::<Small>().zero()?)
    );
    assert!(!is_inline(&Any::new([0usize; 5])) && !is_inline(&Any::new(Short(0))));
    for ty in [
        Type::of::<Short>(),
        Type::of::<Empty>(),
        Type::of::<Aligned>(),
        Type::of::<Large>(),
    ] {
        assert!(!is_inline(&ty.zero()?), "{ty}");
    }
    Ok(())
}

#[derive(GoType, Default)]
struct Tally(pub Cell<u8>);

#[go_methods]
impl Tally {
    pub fn get(&self) -> u8 {
        self.0.replace(self.0.get() + 1)
    }
}

/// Without an `UnsafeCell` in `Any`, an optimised build takes these parameters as read-only and drops the increments.
#[test]
fn a_cell_that_is_inline_changes_behind_a_shared_reference() -> Result<()> {
    #[inline(never)]
    fn by_downcast(any: &Any<'_>) {
        any.downcast_ref::<Tally>().unwrap().get();
    }

    #[inline(never)]
    fn by_name(any: &Any<'_>) {
        any.value().call_method("get", args![]).unwrap();
    }

    #[inline(never)]
    fn by_itab(iface: &Iface<'_, dyn Getter>) {
        iface.get();
    }

    let any = Any::new(Tally::default());
    by_downcast(&any);
    assert_eq!(any.downcast_ref::<Tally>().unwrap().0.get(), 1);
    by_name(&any);
    assert!(is_inline(&any));
    let iface = any.assert_iface::<dyn Getter>()?;
    by_itab(&iface);
    assert_eq!(Iface::assert::<Tally>(iface)?.0.get(), 3);
    Ok(())
}

for_each_item!(a_value_stays_aligned_and_whole_as_its_holder_moves);

fn a_value_stays_aligned_and_whole_as_its_holder_moves<T: Item>() -> Result<()> {
    let (original, mut held) = (T::new(7), Vec::new());
    for _ in 0..5 {
        let made = [
            Any::new(T::new(7)),
            value_of(&original).to_any()?,
            value_of(&mut vec![T::new(7)])
                .elem()?
                .remove(0usize)?
                .unwrap(),
            Type::of::<Box<T>>().wrap(&original)?,
        ];
        for any in made {
            held.push(black_box(any.assert_iface::<dyn Getter>()?));
        }
    }
    for iface in held {
        assert_eq!(iface.get(), original.number().unwrap_or(0));
    }
    Ok(())
}

#[test]
fn plain_bytes_shows_no_padding_no_cell_and_nothing_skipped() {
    #[derive(GoType, Default)]
    struct Dense(u8, u8);

    #[derive(GoType, Default)]
    struct Padded(u8, u32);

    #[derive(GoType, Default)]
    #[repr(align(8))]
    struct Widened(u32);

    #[derive(GoType, Default)]
    struct Skipping(u8, #[go(skip)] u8);

    #[derive(GoType, Default)]
    #[go(opaque)]
    struct Closed(u8);

    #[derive(GoType)]
    #[go(transparent)]
    struct Disguised(#[go(opaque)] pub u8);

    assert_eq!(
        value_of(&vec![Dense(1, 1), Dense(2, 2)]).plain_bytes(),
        Some(&[1, 1, 2, 2][..])
    );
    let (skipping, closed) = (Skipping(1, 2), Closed(3));
    let others = args![
        Padded::default(),
        vec![Widened(0)],
        [(0u8, 0u32)],
        &skipping,
        &closed,
        Disguised(0),
        Tally::default(),
        None::<u8>
    ];
    for other in others {
        assert_eq!(other.value().plain_bytes(), None, "{}", other.ty());
    }
    assert_eq!((skipping.1, closed.0), (2, 3));
}
