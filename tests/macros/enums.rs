//! Enums of every layout.

use std::num::NonZeroU8;

use gotype::prelude::*;

fn discriminants<T: GoType>() -> Vec<i128> {
    Type::of::<T>()
        .variants()
        .map(|variant| variant.discriminant())
        .collect()
}

#[test]
#[allow(clippy::enum_clike_unportable_variant)]
fn every_repr_keeps_its_discriminants() {
    macro_rules! check {
        ($($repr:ident)*) => {$({
            #[derive(GoType)]
            #[repr($repr)]
            enum Ends {
                Least = $repr::MIN,
                Next,
                Most = $repr::MAX,
            }
            assert_eq!(discriminants::<Ends>(), [Ends::Least as i128, Ends::Next as i128, Ends::Most as i128]);
            assert_eq!(value_of(&Ends::Most).variant().unwrap().name(), "Most");
        })*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn discriminants_may_be_any_constant() {
    const BASE: isize = 40;
    #[derive(GoType)]
    #[repr(C)]
    enum Code {
        Zero,
        Negative = -2,
        After,
        Sum = BASE + 2,
        Shifted = 1 << 10,
        Own = Self::LIMIT,
    }
    impl Code {
        const LIMIT: isize = 99;
    }
    assert_eq!(discriminants::<Code>(), [0, -2, -1, 42, 1024, 99]);
}

#[test]
fn fields_are_found_under_every_layout() {
    macro_rules! check {
        ($($(#[$repr:meta])* $name:ident $(= $first:literal)?;)*) => {$({
            #[derive(GoType, Debug, PartialEq)]
            $(#[$repr])*
            enum $name {
                Unit $(= $first)?,
                Tuple(u8, u64),
                Named { small: u8, text: String },
                EmptyTuple(),
                EmptyNamed {},
            }
            let mut value = $name::Tuple(1, 2);
            value_of(&mut value).field(1).unwrap().set_uint(9).unwrap();
            assert_eq!(value, $name::Tuple(1, 9));
            value_of(&mut value).elem().unwrap().set_variant("Named").unwrap();
            value_of(&mut value).field_by_name("text").unwrap().set_string("a").unwrap();
            assert_eq!(value, $name::Named { small: 0, text: "a".into() });
            assert_eq!(discriminants::<$name>()[4], 4 $(+ $first)?);
        })*};
    }
    check! {
        Plain;
        #[repr(C)] LikeC;
        #[repr(u8)] Small = 7;
        #[repr(C, i16)] Both = -9;
        #[repr(align(64))] #[repr(u32)] Aligned = 1;
    }
}

#[test]
fn niches_single_variants_and_destructors() {
    #[derive(GoType)]
    enum Niche {
        Nothing,
        Something(NonZeroU8),
    }
    #[derive(GoType)]
    #[repr(transparent)]
    enum Only {
        One(u32),
    }
    impl Drop for Only {
        fn drop(&mut self) {}
    }
    assert_eq!(value_of(&Niche::Nothing).variant().unwrap().index(), 0);
    assert_eq!(
        value_of(&Niche::Something(NonZeroU8::MAX))
            .field(0)
            .unwrap()
            .uint()
            .unwrap(),
        255
    );
    assert_eq!(value_of(&Only::One(5)).field(0).unwrap().uint().unwrap(), 5);
}

#[test]
fn empty_enums_have_no_value() {
    #[derive(GoType)]
    enum Never {}
    #[derive(GoType)]
    enum Outcome {
        Fine(u8),
        Impossible(Never, u8),
    }
    assert_eq!(
        (
            Type::of::<Never>().kind(),
            Type::of::<Never>().variants().len()
        ),
        (Kind::Enum, 0)
    );
    assert!(Type::of::<Never>().zero().is_err());
    let mut outcome = Outcome::Fine(1);
    assert!(
        value_of(&mut outcome)
            .elem()
            .unwrap()
            .set_variant("Impossible")
            .is_err()
    );
    assert!(matches!(outcome, Outcome::Fine(1)));
}

#[test]
fn variants_may_hide_fields_and_take_any_name() {
    #[derive(GoType)]
    #[allow(clippy::upper_case_acronyms, clippy::enum_variant_names, dead_code)]
    enum Odd {
        DESC,
        None,
        Some(#[go(skip)] std::thread::ThreadId, u8),
        Odd(Box<Self>),
    }
    let some = Odd::Some(std::thread::current().id(), 8);
    assert_eq!(value_of(&some).field(0).unwrap().uint().unwrap(), 8);
    assert_eq!(
        value_of(&some).field_by_name("1").unwrap().uint().unwrap(),
        8
    );
    let built = |name| {
        Type::of::<Odd>()
            .variant_by_name(name)
            .unwrap()
            .build(|field| field.ty().zero())
    };
    assert!(built("DESC").is_ok() && built("Some").is_err());
    assert_eq!(
        Type::of::<Odd>()
            .variant(3)
            .unwrap()
            .fields()
            .next()
            .unwrap()
            .ty(),
        Type::of::<Box<Odd>>()
    );
}
