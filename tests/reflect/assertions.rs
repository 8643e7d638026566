//! `Any`, the four assertions, and type switches.

use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

#[go_interface]
trait Named {
    fn name(&self) -> String;
}

#[go_interface]
trait Barker {
    fn bark(&mut self) -> u32;
}

#[derive(GoType, Debug, PartialEq)]
struct Dog(pub u32);

#[go_methods]
impl Dog {
    pub fn name(&self) -> String {
        format!("dog {}", self.0)
    }
    pub fn bark(&mut self) -> u32 {
        self.0 += 1;
        self.0
    }
}

mod other {
    #[derive(gotype::GoType, Debug)]
    pub struct Dog;
}

#[test]
fn an_any_owns_or_borrows() -> Result<()> {
    let (mut dog, ty) = (Dog(1), Type::of::<Dog>());
    assert_eq!([Any::new(Dog(1)).ty(), Any::from(&dog).ty()], [ty, ty]);
    assert_eq!(Any::from(&mut dog).ty(), ty.pointer_to());
    assert_eq!(Any::from(&dog).downcast_mut::<Dog>(), None);
    assert_eq!(Any::from(&mut dog).view().downcast_mut::<Dog>(), None);
    Any::from(&mut dog)
        .reborrow()
        .downcast_mut::<Dog>()
        .unwrap()
        .0 = 2;
    let mut owned = Any::new(dog);
    assert!(!owned.value().can_set());
    owned.value_mut().field(0)?.set_uint(3)?;
    assert_eq!(owned.assert::<Dog>()?, Dog(3));
    Ok(())
}

#[test]
fn values_of_any_size_come_back_and_are_dropped_once() -> Result<()> {
    let counted = Rc::new(0u8);
    assert_eq!(Any::new([7u64; 100]).assert::<[u64; 100]>()?, [7; 100]);
    assert_eq!(Any::new(u128::MAX).assert::<u128>()?, u128::MAX);
    let held = [
        Any::new(counted.clone()),
        Any::new((counted.clone(), [0u64; 9])),
    ];
    assert_eq!(Rc::strong_count(&counted), 3);
    drop(held);
    assert_eq!(Rc::strong_count(&counted), 1);
    Ok(())
}

#[test]
fn an_any_never_holds_an_any() -> Result<()> {
    let (inner, byte) = (Any::new(1u8), Type::of::<u8>());
    assert_eq!(
        (Any::from(&inner).ty(), Any::new(SyncAny::new(1u8)).ty()),
        (byte, byte)
    );
    assert_eq!(Any::new(inner).ty(), byte);
    assert_eq!(
        Any::new(Any::new(Dog(1)).assert_iface::<dyn Named>()?).ty(),
        Type::of::<Dog>()
    );
    Ok(())
}

#[test]
fn an_any_is_asserted_to_a_concrete_type() -> Result<()> {
    assert_eq!(Any::from(&String::from("a")).assert::<String>()?, "a");
    refused!(
        Any::new(1i8).assert::<u8>(),
        TypeMismatch,
        "cannot assert `i8` to `u8`: the types differ"
    );
    refused!(
        Any::from(&Dog(1)).assert::<Dog>(),
        Unsupported,
        "cannot assert a borrowed `Dog` to an owned one (`downcast_ref` borrows it): `Dog` cannot be cloned; give it \
         `Clone`"
    );
    refused!(
        Any::new(other::Dog).assert::<Dog>(),
        TypeMismatch,
        "cannot assert `reflect::assertions::other::Dog` to `reflect::assertions::Dog`: the types differ"
    );
    refused!(Any::nil().assert::<u8>(), Nil, "cannot assert nil to `u8`");
    let back = Any::new(Dog(1)).downcast::<u8>().unwrap_err();
    assert_eq!(back.downcast::<Dog>().ok(), Some(Dog(1)));
    Ok(())
}

#[test]
fn an_any_is_asserted_to_an_interface() {
    let back = Any::new(Dog(1)).into_iface::<dyn Barker>().unwrap_err();
    assert_eq!(back.into_iface::<dyn Named>().unwrap().name(), "dog 1");
}

#[test]
fn an_iface_is_asserted_to_a_concrete_type() -> Result<()> {
    let named = || Any::new(Dog(1)).assert_iface::<dyn Named>();
    assert_eq!(
        (named()?.downcast_ref(), named()?.downcast_ref::<u8>()),
        (Some(&Dog(1)), None)
    );
    assert_eq!(
        (
            Iface::assert::<Dog>(named()?)?,
            named()?.into_any().assert()?
        ),
        (Dog(1), Dog(1))
    );
    refused!(Iface::assert::<u8>(named()?), TypeMismatch);
    assert_eq!(Iface::downcast::<u8>(named()?).unwrap_err().name(), "dog 1");
    Ok(())
}

#[test]
fn an_iface_is_asserted_to_another_interface() -> Result<()> {
    let mut dog = Dog(1);
    assert_eq!(
        Any::from(&mut dog)
            .assert_iface::<dyn Named>()?
            .assert_iface::<dyn Barker>()?
            .bark(),
        2
    );
    let shared = Any::from(&dog).assert_iface::<dyn Named>()?;
    let back = Iface::into_iface::<dyn Barker>(shared).unwrap_err();
    assert_eq!(back.name(), "dog 2");
    refused!(back.assert_iface::<dyn Barker>(), MissingMethod);
    Ok(())
}

#[test]
fn a_typed_nil_is_not_nil() {
    let typed = Any::new(None::<Box<Dog>>);
    assert!(
        Any::nil().is_nil() && Any::default().is_nil() && !typed.is_nil() && typed.value().is_nil()
    );
    assert_eq!(
        (Any::nil().ty().kind(), typed.ty().kind()),
        (Kind::Invalid, Kind::Option)
    );
}

#[test]
fn into_owned_ends_a_borrow() -> Result<()> {
    let owned = Any::from(String::from("local").as_str()).into_owned()?;
    assert_eq!(owned.assert::<String>()?, "local");
    assert_eq!(Any::from(&mut 7u8).into_owned()?.ty(), Type::of::<u8>());
    assert!(Any::nil().into_owned()?.is_nil());
    refused!(
        Any::from(&Dog(1)).into_owned(),
        Unsupported,
        "`Dog` cannot be cloned; give it `Clone`"
    );
    Ok(())
}

fn describe(any: Any<'_>) -> String {
    type_switch!(any, {
        nil => "nil".to_string(),
        n: i64 => format!("number {n}"),
        text: str => format!("text {text}"),
        _: Vec<u8> => "bytes".to_string(),
        mut barker: dyn Barker => format!("bark {}", barker.bark()),
        named: dyn Named => named.name(),
        _: Dog => "shadowed by `Named`".to_string(),
        other => format!("some {}", other.ty()),
    })
}

#[test]
fn a_type_switch_takes_the_first_arm_that_matches() -> Result<()> {
    let cases = args![
        Any::nil(),
        7i64,
        &8i64,
        "hi",
        vec![1u8],
        &mut Dog(1),
        Dog(1),
        None::<u8>
    ]
    .map(describe);
    assert_eq!(
        cases,
        [
            "nil",
            "number 7",
            "number 8",
            "text hi",
            "bytes",
            "bark 2",
            "dog 1",
            "some Option<u8>"
        ]
    );
    let named = Any::new(Dog(4)).assert_iface::<dyn Named>()?;
    assert_eq!(type_switch!(named, { dog: Dog => dog.0, _ => 0 }), 4);
    Ok(())
}
