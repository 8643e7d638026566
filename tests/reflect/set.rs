//! Go's flags, and setting values under them.

use std::borrow::Cow;
use std::num::{NonZeroI64, NonZeroU8};
use std::rc::Rc;
use std::sync::Arc;

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType, Clone, Debug, Default, PartialEq)]
struct User {
    pub name: String,
    pub age: u8,
    pub scores: Vec<i64>,
    pub shared: Rc<(u8,)>,
    pub motto: &'static str,
    pin: i32,
    history: Vec<i64>,
}

#[derive(GoType, Debug, PartialEq)]
struct Unique(pub u8);

#[derive(GoType, Debug, PartialEq)]
#[go(transparent)]
struct Names(pub Vec<String>);

#[derive(GoType, Debug, PartialEq)]
#[go(transparent)]
struct Id(pub i64);

fn user() -> User {
    User {
        name: "nino".into(),
        age: 27,
        scores: vec![1, 3],
        pin: 1234,
        history: vec![9],
        ..User::default()
    }
}

fn flags(value: Value<'_>) -> (bool, bool, bool) {
    (value.can_addr(), value.can_set(), value.can_interface())
}

#[test]
fn only_the_target_of_a_pointer_is_addressable() -> Result<()> {
    let mut text = String::from("old");
    refused!(
        value_of(&text).set_string("new"),
        Unaddressable,
        "cannot set this `String`: it is not addressable; start from `value_of(&mut x)`, and pass through no `view`, \
         `&`, `Rc`, `Arc` or key"
    );
    refused!(
        value_of(&mut text).set_string("new"),
        Unaddressable,
        "cannot set this `&mut String`: it is the pointer itself; call `elem()` to reach what it points to"
    );
    assert_eq!(
        (value_of(&text).kind(), value_of(&mut text).kind()),
        (Kind::String, Kind::Pointer)
    );
    value_of(&mut text).elem()?.set_string("new")?;
    assert_eq!(text, "new");
    Ok(())
}

#[test]
fn flags_follow_the_way_to_a_value() -> Result<()> {
    let mut user = user();
    let ways = [
        ("age", true, true),
        ("scores[0]", true, true),
        ("shared.0", false, true),
        ("pin", true, false),
        ("history[0]", true, false),
    ];
    for (path, addressable, exported) in ways {
        assert_eq!(
            flags(value_of(&mut user).path(path)?),
            (addressable, addressable && exported, exported),
            "{path}"
        );
        assert_eq!(
            flags(value_of(&user).path(path)?),
            (false, false, exported),
            "{path}"
        );
        assert_eq!(
            flags(value_of(&mut user).view().path(path)?),
            (false, false, exported),
            "{path}"
        );
    }
    Ok(())
}

#[test]
fn an_unexported_field_can_only_be_read() -> Result<()> {
    let mut changed = user();
    let mut pin = value_of(&mut changed).field_by_name("pin")?;
    assert_eq!(pin.int()?, 1234);
    let message = "cannot set `User.pin`: the field is not exported; make it `pub` or mark it `#[go(export)]`";
    refused!(pin.set_int(0), Unexported, message);
    refused!(pin.set(0), Unexported, message);
    refused!(pin.set_zero(), Unexported, message);
    refused!(
        pin.to_any(),
        Unexported,
        "cannot use `User.pin`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(pin.convert(Type::of::<i64>()), Unexported);
    refused!(
        value_of(&mut 0).elem()?.set(pin.view()),
        Unexported,
        "cannot set this `i32`: cannot use `User.pin`: the field is not exported; make it `pub` or mark it \
         `#[go(export)]`"
    );
    assert_eq!(pin.downcast_ref::<i32>(), None);
    refused!(pin.interface(), Unexported);
    refused!(
        value_of(&mut changed).path("history[0]")?.set_int(0),
        Unexported,
        "cannot set a value inside `User.history`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(
        value_of(&changed).field_by_name("pin")?.set_int(0),
        Unexported
    );
    assert_eq!(changed, user());
    Ok(())
}

#[test]
fn addr_leads_back_to_the_pointer() -> Result<()> {
    let mut user = user();
    let pointer = value_of(&mut user).field_by_name("age")?.addr()?;
    assert_eq!(
        (pointer.ty(), pointer.can_addr()),
        (Type::of::<u8>().pointer_to(), false)
    );
    pointer.elem()?.set_uint(28)?;
    assert_eq!(user.age, 28);
    refused!(value_of(&user).addr(), Unaddressable);
    refused!(
        value_of(&mut user)
            .field_by_name("pin")?
            .addr()?
            .elem()?
            .set_int(0),
        Unexported
    );
    Ok(())
}

#[test]
fn integers_take_their_whole_range_and_no_more() -> Result<()> {
    macro_rules! check {
        ($set:ident $get:ident $wide:ty: $($ty:ty),*) => {$(
            let mut number: $ty = 1;
            for (end, beyond) in [(<$ty>::MIN, (<$ty>::MIN as $wide).checked_sub(1)), (<$ty>::MAX, (<$ty>::MAX as $wide).checked_add(1))] {
                value_of(&mut number).elem()?.$set(end as $wide)?;
                if let Some(beyond) = beyond {
                    refused!(value_of(&mut number).elem()?.$set(beyond), Overflow);
                }
                assert_eq!((number, value_of(&number).$get()?), (end, end as $wide));
            }
        )*};
    }
    check!(set_int int i64: i8, i16, i32, i64, isize);
    check!(set_uint uint u64: u8, u16, u32, u64, usize);
    check!(set_int128 int128 i128: i8, i64, i128);
    check!(set_uint128 uint128 u128: u8, u64, u128);
    refused!(
        value_of(&mut user()).field(1)?.set_uint(256),
        Overflow,
        "cannot set `User.age`: 256 does not fit in `u8`"
    );
    refused!(
        value_of(&u128::MAX).uint(),
        Overflow,
        "cannot read this `u128` with `uint`: it does not fit in 64 bits; use the `128` form"
    );
    refused!(value_of(&i128::MIN).int(), Overflow);
    Ok(())
}

#[test]
fn a_non_zero_refuses_zero() -> Result<()> {
    let mut pair = (NonZeroU8::MIN, NonZeroI64::MAX);
    value_of(&mut pair).field(0)?.set_uint(7)?;
    refused!(
        value_of(&mut pair).field(0)?.set_uint(0),
        Overflow,
        "cannot set field `0` of a tuple: 0 does not fit in `NonZero<u8>`"
    );
    refused!(value_of(&mut pair).field(1)?.set_int(0), Overflow);
    refused!(value_of(&mut pair).field(1)?.set_zero(), Unsupported);
    assert_eq!((pair.0.get(), pair.1), (7, NonZeroI64::MAX));
    Ok(())
}

#[test]
fn other_scalars_are_set_and_read() -> Result<()> {
    let mut all = (false, 'a', 0f32, 0f64);
    value_of(&mut all).field(0)?.set_bool(true)?;
    value_of(&mut all).field(1)?.set_char('é')?;
    value_of(&mut all).field(2)?.set_float(0.1)?;
    value_of(&mut all).field(3)?.set_float(1e300)?;
    refused!(
        value_of(&mut all).field(2)?.set_float(1e300),
        Overflow,
        "cannot set field `2` of a tuple: 1e300 does not fit in `f32`"
    );
    assert_eq!(all, (true, 'é', 0.1, 1e300));
    assert_eq!(
        (value_of(&all.0).bool()?, value_of(&all.1).char()?),
        (true, 'é')
    );
    assert_eq!(value_of(&all.2).float()?, f64::from(0.1f32));
    value_of(&mut all).field(2)?.set_float(f64::INFINITY)?;
    assert_eq!(all.2, f32::INFINITY);
    Ok(())
}

#[test]
fn a_getter_or_a_setter_needs_its_kind() -> Result<()> {
    let mut user = user();
    let mut age = value_of(&mut user).field_by_name("age")?;
    refused!(
        age.set_string("x"),
        WrongKind,
        "cannot use `set_string` on `User.age`: `u8` is of kind Uint8, and not a string; `set_parsed` reads a value \
         from text"
    );
    refused!(
        age.set_int(1),
        WrongKind,
        "cannot use `set_int` on `User.age`: `u8` is of kind Uint8, and not a signed integer; use `uint` and `set_uint`"
    );
    for result in [
        age.set_bool(true),
        age.set_char('a'),
        age.set_float(1.0),
        age.set_complex(0.0, 0.0),
    ] {
        refused!(result, WrongKind);
    }
    for result in [
        age.int().map(drop),
        age.bool().map(drop),
        age.float().map(drop),
        age.str().map(drop),
    ] {
        refused!(result, WrongKind);
    }
    refused!(
        value_of(&Some(1)).int(),
        WrongKind,
        "cannot use `int` on this `Option<i32>`: it is of kind Option, and not a signed integer; `elem()` gives what \
         is inside"
    );
    refused!(
        Any::nil().value().int(),
        Nil,
        "cannot use `int` on nil: it needs a signed integer"
    );
    Ok(())
}

#[test]
fn every_owned_form_of_text_is_set_from_a_str() -> Result<()> {
    type Forms = (String, Cow<'static, str>, Box<str>, Rc<str>, Arc<str>);
    let mut forms = Forms::default();
    for (_, mut form) in value_of(&mut forms).fields()? {
        form.set_string("one")?;
        assert_eq!(form.str()?, "one");
        form.set("two")?;
        assert_eq!(form.str()?, "two");
        form.set(String::from("three"))?;
        assert_eq!(form.str()?, "three");
    }
    Ok(())
}

#[test]
fn a_static_str_is_set_only_from_a_static_str() -> Result<()> {
    let mut user = user();
    refused!(
        value_of(&mut user)
            .field_by_name("motto")?
            .set_string("local"),
        TypeMismatch,
        "cannot set `User.motto`: expected `&'static str`, found `str`; a reference is only lent, so pass a literal \
         as `Any::new(\"text\")`"
    );
    refused!(
        value_of(&mut user)
            .field_by_name("motto")?
            .set(String::new()),
        TypeMismatch
    );
    value_of(&mut user)
        .field_by_name("motto")?
        .set(Any::new("forever"))?;
    assert_eq!(user.motto, "forever");
    Ok(())
}

#[test]
fn set_moves_what_is_owned_and_clones_what_is_borrowed() -> Result<()> {
    let (mut target, mut source) = (User::default(), user());
    value_of(&mut target).elem()?.set(&source)?;
    assert_eq!(target, source);
    source.age = 1;
    value_of(&mut target)
        .field(1)?
        .set(value_of(&source).field(1)?)?;
    value_of(&mut target).field(2)?.set(&[7i64, 8][..])?;
    assert_eq!((target.age, &target.scores[..]), (1, &[7, 8][..]));

    let mut unique = Unique(1);
    value_of(&mut unique).elem()?.set(Unique(2))?;
    refused!(
        value_of(&mut unique).elem()?.set(&Unique(3)),
        Unsupported,
        "cannot set this `Unique`: `Unique` cannot be cloned; give it `Clone`"
    );
    assert_eq!(unique, Unique(2));
    Ok(())
}

#[test]
fn set_follows_the_assignability_of_go() -> Result<()> {
    let (mut names, mut list, mut id) = (Names(vec![]), Vec::<String>::new(), Id(1));
    value_of(&mut names).elem()?.set(vec![String::from("a")])?;
    value_of(&mut list).elem()?.set(&names)?;
    assert_eq!(list, ["a"]);
    refused!(
        value_of(&mut id).elem()?.set(2i64),
        TypeMismatch,
        "cannot set this `Id`: expected `Id`, found `i64`; `convert` changes one into the other"
    );
    value_of(&mut id).elem()?.set_int(3)?;
    assert_eq!(id, Id(3));
    refused!(
        value_of(&mut user()).field(1)?.set(true),
        TypeMismatch,
        "cannot set `User.age`: expected `u8`, found `bool`"
    );
    refused!(
        value_of(&mut user()).field(1)?.set(Any::nil()),
        Nil,
        "cannot set `User.age`: expected `u8`, found nil"
    );
    refused!(
        value_of(&mut Some(1u8)).elem()?.set(2u8),
        TypeMismatch,
        "cannot set this `Option<u8>`: expected `Option<u8>`, found `u8`; put it in `Some`, which `Type::wrap` does \
         at run time"
    );
    refused!(value_of(&mut Box::new(1u8)).elem()?.set(2u8), TypeMismatch);
    Ok(())
}

#[test]
fn the_old_value_is_dropped_once() -> Result<()> {
    let (old, new) = (Rc::new(1u8), Rc::new(2u8));
    let mut slot = old.clone();
    value_of(&mut slot).elem()?.set(&new)?;
    refused!(value_of(&mut 0u8).elem()?.set(old.clone()), TypeMismatch);
    assert_eq!((Rc::strong_count(&old), Rc::strong_count(&new)), (1, 2));
    Ok(())
}

#[test]
fn downcasts_keep_the_flags() -> Result<()> {
    let mut user = user();
    value_of(&mut user)
        .field(0)?
        .downcast_mut::<String>()
        .unwrap()
        .push('!');
    *value_of(&mut user).field(1)?.into_mut::<u8>()? += 1;
    assert_eq!(
        (
            value_of(&user).field(0)?.into_str()?,
            value_of(&user).field(1)?.into_ref::<u8>()?
        ),
        ("nino!", &28)
    );
    assert_eq!(value_of("text").downcast_ref::<str>(), Some("text"));
    assert_eq!(value_of(&user).downcast_mut::<User>(), None);
    assert_eq!(
        value_of(&user).interface()?.downcast_ref::<User>(),
        Some(&user)
    );
    refused!(value_of(&user).into_mut::<User>(), Unaddressable);
    refused!(
        value_of(&user).into_ref::<u8>(),
        TypeMismatch,
        "cannot downcast this `User` to `u8`: its type is `reflect::set::User`"
    );
    Ok(())
}

#[test]
fn nothing_moves_out_of_a_type_with_a_destructor() -> Result<()> {
    #[derive(GoType)]
    #[go(transparent)]
    struct Batch(pub Vec<Unique>);

    impl Drop for Batch {
        fn drop(&mut self) {}
    }

    let mut list = vec![Unique(1)];
    refused!(
        value_of(&mut list).elem()?.set(Batch(vec![Unique(2)])),
        Unsupported,
        "cannot set this `Vec<Unique>`: `Batch` may have a destructor, so its field is cloned and not moved out: \
         `Unique` cannot be cloned; give it `Clone`"
    );
    assert_eq!(list, [Unique(1)]);
    Ok(())
}

#[test]
fn the_field_of_a_plain_wrapper_moves() -> Result<()> {
    #[derive(GoType)]
    #[go(transparent)]
    struct Plain<T>(pub Vec<T>);

    #[derive(GoType)]
    #[go(transparent)]
    struct Flushed<T: PartialEq>(pub Vec<T>);

    impl<T: PartialEq> Drop for Flushed<T> {
        fn drop(&mut self) {}
    }

    let mut list = vec![Unique(1)];
    value_of(&mut list).elem()?.set(Plain(vec![Unique(2)]))?;
    refused!(
        value_of(&mut list).elem()?.set(Flushed(vec![Unique(3)])),
        Unsupported
    );
    assert_eq!(list, [Unique(2)]);
    Ok(())
}

#[test]
fn what_an_any_holds_is_set_through_a_box() -> Result<()> {
    let mut held = (Any::new(Unique(1)), Any::new(Box::new(Unique(1))));
    refused!(
        value_of(&mut held).path("0.0")?.set_uint(2),
        Unaddressable,
        "cannot set `Unique.0`: what an interface holds is not addressable; hold a `Box` of it in the `Any`, or set \
         the `Any` as a whole"
    );
    value_of(&mut held).path("1.0")?.set_uint(2)?;
    assert_eq!(held.1.downcast_ref(), Some(&Box::new(Unique(2))));
    Ok(())
}

#[test]
fn a_standard_newtype_is_set_as_its_field() -> Result<()> {
    use std::{cmp::Reverse, num::Wrapping};

    let mut all = (
        Wrapping(0u8),
        Reverse(vec![Unique(1)]),
        Vec::<Unique>::new(),
    );
    value_of(&mut all).field(0)?.set_parsed("7")?;
    refused!(value_of(&mut all).field(0)?.set_uint(256), Overflow);
    value_of(&mut all).field(1)?.append(Unique(2))?;
    value_of(&mut all).field(2)?.set(Reverse(vec![Unique(3)]))?;
    assert_eq!(
        all,
        (
            Wrapping(7),
            Reverse(vec![Unique(1), Unique(2)]),
            vec![Unique(3)]
        )
    );
    refused!(value_of(&Reverse(Unique(1))).to_any(), Unsupported);

    let shareable = [
        Type::of::<Reverse<Vec<u8>>>(),
        Type::of::<Reverse<Vec<Rc<u8>>>>(),
        Type::of::<Reverse<User>>(),
    ];
    assert_eq!(
        shareable.map(|ty| ty.implements(Type::of::<gotype::SyncAny>())),
        [true, false, false]
    );
    Ok(())
}
