//! Rules 6 and 7: nothing is changed, built or run that its author did not publish.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroU8;
use std::rc::{Rc, Weak};
use std::sync::Mutex;

use gotype::ErrorKind::{NotFound, Overflow, TypeMismatch, Unexported, Unsupported};
use gotype::prelude::*;
use gotype::{Borrows, Result};

use crate::support::{Getter, Item, Small, refusal};

#[derive(GoType)]
struct Ring {
    at: usize,
    hits: Cell<u32>,
}

#[derive(GoType)]
struct OpenRing {
    pub at: usize,
    pub hits: Cell<u32>,
}

#[test]
fn a_type_with_private_fields_keeps_its_invariant() -> Result<()> {
    let (mut ring, ty) = (
        Ring {
            at: 1,
            hits: Cell::new(2),
        },
        Type::of::<Ring>(),
    );
    assert_eq!(
        refusal(value_of(&mut ring).field_by_name("at")?.set_uint(99)),
        Unexported
    );
    assert!(
        value_of(&ring)
            .field_by_name("hits")?
            .downcast_ref::<Cell<u32>>()
            .is_none()
    );
    assert_eq!(refusal(ty.zero()), Unexported);
    assert_eq!(refusal(value_of(&mut ring).elem()?.set_zero()), Unexported);
    assert_eq!(
        refusal(ty.build(|_| unreachable!("no field is asked for"))),
        Unexported
    );
    assert_eq!(
        refusal(
            value_of(&OpenRing {
                at: 99,
                hits: Cell::new(0)
            })
            .convert(ty)
        ),
        Unexported
    );
    assert_eq!(
        refusal(value_of(&ring).convert(Type::of::<OpenRing>())),
        TypeMismatch
    );
    assert_eq!(refusal(value_of(&ring).to_any()), Unsupported);
    assert_eq!((ring.at, ring.hits.get()), (1, 2));
    Ok(())
}

#[derive(GoType)]
struct Private<T>(T);

#[test]
fn an_unexported_value_is_read_but_not_passed_on() -> Result<()> {
    let (mut owner, mut sink) = (Private(Box::new(vec![Some(Small::new(1))])), Small::new(0));
    let mut item = value_of(&mut owner).field(0)?.elem()?.index(0)?.elem()?;
    assert_eq!(item.view().field(0)?.uint()?, 1);
    assert_eq!(refusal(item.reborrow().field(0)?.set_uint(2)), Unexported);
    assert!(item.downcast_ref::<Small>().is_none() && item.downcast_mut::<Small>().is_none());
    assert_eq!(
        refusal(item.reborrow().addr()?.into_mut::<Small>()),
        Unexported
    );
    assert_eq!(refusal(item.view().into_ref::<Small>()), Unexported);
    assert_eq!(refusal(item.to_any()), Unexported);
    assert_eq!(refusal(item.convert(Type::of::<Small>())), Unexported);
    assert_eq!(refusal(item.view().interface()), Unexported);
    assert_eq!(refusal(item.view().call_method("get", args![])), Unexported);
    assert_eq!(refusal(item.view().method_by_name("get")), Unexported);
    assert_eq!(
        refusal(value_of(&mut sink).elem()?.set(item.view())),
        Unexported
    );
    assert_eq!(
        refusal(value_of(&mut sink).call_method("absorb", args![item.view()])),
        Unexported
    );

    let [mut operand] = args![item];
    assert!(operand.downcast_ref::<Small>().is_none() && operand.downcast_mut::<Small>().is_none());
    assert!(operand.view().assert::<Small>().is_err() && operand.view().into_owned().is_err());
    assert!(operand.view().assert_iface::<dyn Getter>().is_err());
    assert!(operand.value_mut().field(0).is_err());
    Ok(())
}

#[test]
fn an_unexported_container_does_not_change() -> Result<()> {
    let mut owner = Private((vec![1u8, 2], HashMap::from([(1u8, 2u8)]), None::<u8>));
    let mut list = value_of(&mut owner).path("0.0")?;
    let attempts = [
        list.append(3u8),
        list.truncate(0),
        list.clear(),
        list.swap(0, 1),
        list.remove(0usize).map(drop),
    ];
    assert_eq!(attempts.map(refusal), [Unexported; 5]);
    assert_eq!(refusal(list.copy(vec![9u8])), Unexported);
    assert_eq!(refusal(list.slice(..)?.index(0)?.set_uint(9)), Unexported);
    let mut map = value_of(&mut owner).path("0.1")?;
    assert_eq!(
        [
            map.set_map_index(1u8, 9u8),
            map.clear(),
            map.remove(1u8).map(drop)
        ]
        .map(refusal),
        [Unexported; 3]
    );
    assert_eq!(refusal(map.entry(5u8)), Unexported);
    assert_eq!(
        refusal(value_of(&mut owner).path("0.2")?.elem_or_insert()),
        Unexported
    );
    assert_eq!(owner.0, (vec![1, 2], HashMap::from([(1, 2)]), None));
    Ok(())
}

#[test]
fn an_unexported_cell_is_never_opened() -> Result<()> {
    let strong = Rc::new(1234u32);
    let mut owner: Private<(Cell<u32>, RefCell<u32>, Weak<u32>)> =
        Private((Cell::new(1234), RefCell::new(1234), Rc::downgrade(&strong)));
    for (_, cell) in value_of(&mut owner).field(0)?.fields()? {
        assert_eq!(
            [
                cell.borrow(),
                cell.borrow_mut(),
                cell.lock(),
                cell.lock_mut()
            ]
            .map(refusal),
            [Unexported; 4]
        );
        assert_eq!(
            refusal(Borrows::scope(|borrows| borrows
                .open(cell.view())
                .map(drop))),
            Unexported
        );
        assert!(!format!("{cell} {cell:?}").contains("1234"));
        assert!(cell.elem().is_err());
    }
    Ok(())
}

#[test]
fn an_unexported_lock_is_only_read() -> Result<()> {
    let owner = Private(Mutex::new(Cell::new(1u8)));
    let lock = value_of(&owner).field(0)?;
    assert_eq!(refusal(lock.borrow_mut()), Unexported);
    assert_eq!(refusal(lock.borrow()?.value_mut().borrow()), Unexported);
    Ok(())
}

/// Counts each run of its own code in a cell, as a cache would.
#[derive(GoType, Default)]
#[go(opaque)]
struct Touchy(Cell<u32>);

impl Touchy {
    fn touch(&self) {
        self.0.set(self.0.get() + 1);
    }
}

impl Clone for Touchy {
    fn clone(&self) -> Self {
        self.touch();
        Self::default()
    }
}

impl PartialEq for Touchy {
    fn eq(&self, _: &Self) -> bool {
        self.touch();
        true
    }
}

impl Eq for Touchy {}

impl std::hash::Hash for Touchy {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {
        self.touch();
    }
}

impl fmt::Display for Touchy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.touch();
        f.write_str("touchy")
    }
}

impl fmt::Debug for Touchy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl serde::Serialize for Touchy {
    fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

#[test]
fn no_hook_runs_on_an_unexported_value_that_may_hold_a_cell() -> Result<()> {
    let (other, table) = (Touchy::default(), HashMap::from([(Touchy::default(), 1u8)]));
    let uses: [&dyn Fn(Value<'_>); _] = [
        &|value| drop(value.to_string()),
        &|value| drop(format!("{value:?}")),
        &|value| drop(value.to_any()),
        &|value| drop(value.equal(&value_of(&other))),
        &|value| _ = value.is_zero(),
        &|value| _ = deep_equal(value, value_of(&other)),
        #[cfg(feature = "full")]
        &|value| drop(value.own_serialize(serde_json::value::Serializer)),
        &|value| drop(value_of(&table).contains(value)),
        &|value| drop(value_of(&mut Touchy::default()).indirect().set(value)),
    ];
    for (case, using) in uses.into_iter().enumerate() {
        let (private, public) = (Private(Touchy::default()), Touchy::default());
        using(value_of(&private).field(0)?);
        using(value_of(&public));
        assert_eq!(
            (private.0.0.get(), public.0.get() > 0),
            (0, true),
            "use {case}"
        );
    }

    let private = Private(Touchy::default());
    assert_eq!(value_of(&other).own_eq(&value_of(&private).field(0)?), None);
    assert_eq!(
        refusal(value_of(&Private(table)).field(0)?.contains(&other)),
        Unexported
    );
    Ok(())
}

#[test]
fn a_private_embedded_field_publishes_only_its_exported_members() -> Result<()> {
    #[derive(GoType)]
    struct Base {
        pub open: u8,
        closed: u8,
    }

    #[go_methods]
    impl Base {
        fn reset(&mut self) {
            self.closed = 0;
        }
    }

    #[derive(GoType)]
    struct Outer {
        #[go(embed)]
        base: Base,
    }

    let mut outer = Outer {
        base: Base { open: 1, closed: 1 },
    };
    value_of(&mut outer).field_by_name("open")?.set_uint(2)?;
    assert_eq!(
        refusal(value_of(&mut outer).path("base.closed")?.set_uint(2)),
        Unexported
    );
    assert_eq!(
        refusal(
            value_of(&mut outer)
                .field(0)?
                .set(Base { open: 0, closed: 0 })
        ),
        Unexported
    );
    assert!(matches!(
        refusal(value_of(&mut outer).call_method("reset", args![])),
        NotFound | Unexported
    ));
    assert_eq!((outer.base.open, outer.base.closed), (2, 1));
    outer.base.reset();
    Ok(())
}

#[test]
fn only_an_exhaustive_and_fully_exported_type_is_built() {
    #[derive(GoType)]
    #[non_exhaustive]
    struct Growing {
        pub n: u8,
    }

    #[derive(GoType)]
    struct Skipping {
        pub n: u8,
        #[go(skip)]
        _proof: (),
    }

    #[derive(GoType)]
    struct InCrate {
        pub(crate) n: u8,
    }

    #[derive(GoType, Clone)]
    struct Open {
        pub n: u8,
    }

    let ways = |ty: Type| {
        [
            ty.zero().is_ok(),
            ty.build(|_| Ok(Any::new(1u8))).is_ok(),
            value_of(&Open { n: 1 }).convert(ty).is_ok(),
        ]
    };
    assert_eq!(ways(Type::of::<Open>()), [true; 3]);
    for ty in [
        Type::of::<Growing>(),
        Type::of::<Skipping>(),
        Type::of::<InCrate>(),
    ] {
        assert_eq!(ways(ty), [false; 3], "{ty}");
    }
    assert!(Type::of::<(u8, [Box<InCrate>; 1])>().zero().is_err());
    assert!(
        value_of(&mut Vec::<InCrate>::new())
            .indirect()
            .append_zero()
            .is_err()
    );
}

#[test]
fn a_variant_is_built_by_the_same_rule() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    enum State {
        Open(u8),
        #[non_exhaustive]
        Growing(u8),
        Skipping(#[go(skip)] u8),
    }
    let mut state = State::Open(1);
    for name in ["Growing", "Skipping"] {
        assert!(value_of(&mut state).elem()?.set_variant(name).is_err());
        assert!(
            Type::of::<State>()
                .variant_by_name(name)
                .unwrap()
                .build(|field| field.ty().zero())
                .is_err()
        );
    }
    assert_eq!(state, State::Open(1));

    let mut states = [State::Growing(1), State::Skipping(1)];
    value_of(&mut states).path("[0].0")?.set_uint(2)?;
    assert!(value_of(&mut states).path("[1].0").is_err());
    assert_eq!(states, [State::Growing(2), State::Skipping(1)]);
    Ok(())
}

#[test]
fn a_struct_is_cloned_only_by_its_clone() -> Result<()> {
    #[derive(GoType)]
    struct Ticket {
        pub id: u8,
    }
    assert_eq!(refusal(value_of(&Ticket { id: 1 }).to_any()), Unsupported);
    assert_eq!(
        refusal(value_of(&Ticket { id: 1 }).convert(Type::of::<Ticket>())),
        Unsupported
    );
    assert_eq!(
        refusal(value_of(&(vec![Some(Ticket { id: 1 })],)).to_any()),
        Unsupported
    );
    assert_eq!(
        refusal(Any::from(&Ticket { id: 1 }).assert::<Ticket>()),
        Unsupported
    );
    assert_eq!(
        refusal(
            value_of(&mut Ticket { id: 0 })
                .elem()?
                .set(&Ticket { id: 1 })
        ),
        Unsupported
    );
    Ok(())
}

#[test]
fn no_invalid_bit_pattern_is_written() -> Result<()> {
    let mut n = NonZeroU8::MAX;
    assert_eq!(refusal(value_of(&mut n).elem()?.set_uint(0)), Overflow);
    assert!(
        value_of(&mut n).elem()?.set_zero().is_err() && value_of(&mut n).elem()?.set(0u8).is_err()
    );
    assert!(value_of(&mut n).elem()?.downcast_mut::<u8>().is_none());
    assert_eq!(n, NonZeroU8::MAX);
    assert_eq!(
        refusal(value_of(&256u32).convert(Type::of::<NonZeroU8>())),
        Overflow
    );
    assert_eq!(
        refusal(value_of(&0xD800u32).convert(Type::of::<char>())),
        Overflow
    );
    assert!(value_of(&mut 'a').elem()?.set_uint(0xD800).is_err());
    assert!(value_of(&2u8).convert(Type::of::<bool>()).is_err());
    assert!(
        value_of(&vec![0xffu8])
            .convert(Type::of::<String>())
            .is_err()
    );
    assert!(Type::of::<&'static u8>().zero().is_err() && Type::of::<fn()>().zero().is_err());
    Ok(())
}

#[test]
fn a_raw_attribute_counts() {
    #[derive(GoType)]
    #[r#non_exhaustive]
    struct Growing {
        pub shown: u8,
    }

    #[derive(GoType)]
    struct Hiding {
        #[r#go(skip)]
        pub _hidden: u8,
    }

    assert!(Type::of::<Growing>().zero().is_err());
    assert_eq!(Type::of::<Hiding>().num_field(), 0);
}

/// What has no size holds no cell, but may stand for one, as the marker of a handle does.
#[test]
fn the_code_of_an_unexported_value_runs_only_if_it_is_sync() -> Result<()> {
    use std::hash::{BuildHasher, DefaultHasher};
    use std::marker::PhantomData;

    #[derive(Default)]
    struct Hasher<Marker>(PhantomData<Marker>);
    impl<Marker> BuildHasher for Hasher<Marker> {
        type Hasher = DefaultHasher;
        fn build_hasher(&self) -> DefaultHasher {
            DefaultHasher::new()
        }
    }
    macro_rules! displayed {
        ($($name:ident($ty:ty);)*) => {$(
            #[derive(GoType, Default)]
            struct $name($ty);
            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.write_str("ran")
                }
            }
        )*};
    }
    displayed! {
        Confined(PhantomData<Cell<u8>>);
        Shareable(PhantomData<u8>);
        ConfinedMap(HashMap<u8, u8, Hasher<Cell<u8>>>);
        ShareableMap(HashMap<u8, u8, Hasher<u8>>);
    }
    #[derive(GoType, Default)]
    struct Owner<T>(T);
    fn runs<T: GoType + Default>() -> Result<bool> {
        let owner = Owner::<T>::default();
        Ok(value_of(&owner).field(0)?.own_display().is_some())
    }

    assert!(!runs::<Confined>()? && !runs::<ConfinedMap>()?);
    assert!(runs::<Shareable>()? && runs::<ShareableMap>()?);

    let owner = Owner(HashMap::<u8, u8, Hasher<Cell<u8>>>::default());
    assert_eq!(
        refusal(value_of(&owner).field(0)?.contains(1u8)),
        Unexported
    );
    Ok(())
}
