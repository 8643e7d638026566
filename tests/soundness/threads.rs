//! Rule 4: only what may cross threads does.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};
use std::sync::{Arc, MutexGuard};

use gotype::ErrorKind::TypeMismatch;
use gotype::prelude::*;
use gotype::{
    Borrows, Error, Function, Guard, Method, Path, Result, StructField, StructTag, Variant,
};

use crate::support::refusal;

#[go_interface]
trait Local {
    fn get(&self) -> u8;
}

#[go_interface]
trait Sent: Send {
    fn get(&self) -> u8;
}

#[go_interface]
trait Shared: Sync {
    fn get(&self) -> u8;
}

#[go_interface]
trait Both: Sent + Sync {}

/// An inherent constant is preferred to a trait's, where its bounds hold.
struct Is<T>(PhantomData<T>);

trait Not {
    const SEND: bool = false;
    const SYNC: bool = false;
    const CLONE: bool = false;
}

impl<T> Not for Is<T> {}

impl<T: Send> Is<T> {
    const SEND: bool = true;
}

impl<T: Sync> Is<T> {
    const SYNC: bool = true;
}

impl<T: Clone> Is<T> {
    const CLONE: bool = true;
}

macro_rules! assert_traits {
    ($expected:expr => $($ty:ty),*) => {$(
        assert_eq!((Is::<$ty>::SEND, Is::<$ty>::SYNC, Is::<$ty>::CLONE), $expected, stringify!($ty));
    )*};
}

#[test]
fn auto_traits() {
    assert_traits!((false, false, false) => Value<'static>, Any<'static>, Guard<'static>, Borrows<'static, 'static>);
    assert_traits!((false, false, false) => Iface<'static, dyn Local>, Iface<'static, dyn Local + Send + Sync>);
    assert_traits!((true, false, false) => Iface<'static, dyn Sent>);
    assert_traits!((false, true, false) => Iface<'static, dyn Shared>);
    assert_traits!((true, true, false) => Iface<'static, dyn Both>, SyncAny);
    assert_traits!((true, true, true) => Type, StructField, Variant, Method, Function, StructTag<'static>, Path, Error);
}

macro_rules! getters {
    ($($name:ident($marker:ty);)*) => {$(
        #[derive(GoType, Clone, Default)]
        struct $name(#[go(skip)] PhantomData<$marker>);

        #[go_methods]
        impl $name {
            pub fn get(&self) -> u8 {
                7
            }
        }
    )*};
}

getters! {
    Neither(Rc<u8>);
    OnlySend(Cell<u8>);
    OnlySync(MutexGuard<'static, u8>);
    Free(u8);
}

/// Whether the value is granted `Sent`, `Shared` and `Both`.
fn granted<'a>(any: impl Fn() -> Any<'a>) -> [bool; 3] {
    assert!(any().into_iface::<dyn Local>().is_ok());
    [
        any().into_iface::<dyn Sent>().is_ok(),
        any().into_iface::<dyn Shared>().is_ok(),
        any().into_iface::<dyn Both>().is_ok(),
    ]
}

#[test]
fn an_assertion_checks_an_owned_value() {
    assert_eq!(
        granted(|| Any::new(Neither::default())),
        [false, false, false]
    );
    assert_eq!(
        granted(|| Any::new(OnlySend::default())),
        [true, false, false]
    );
    assert_eq!(
        granted(|| Any::new(OnlySync::default())),
        [false, true, false]
    );
    assert_eq!(granted(|| Any::new(Free::default())), [true, true, true]);
    assert_eq!(
        refusal(Any::new(Neither::default()).assert_iface::<dyn Sent>()),
        TypeMismatch
    );
}

#[test]
fn sending_a_borrow_needs_sync() {
    let (only_send, only_sync) = (OnlySend::default(), OnlySync::default());
    assert_eq!(granted(|| Any::from(&only_send)), [false, false, false]);
    assert_eq!(granted(|| Any::from(&only_sync)), [true, true, true]);
    assert!(
        Any::from(&mut OnlySend::default())
            .view()
            .into_iface::<dyn Sent>()
            .is_err()
    );
    assert!(
        Any::from(&mut OnlySend::default())
            .into_iface::<dyn Sent>()
            .is_ok()
    );
    assert!(
        Any::from(&mut OnlySync::default())
            .into_iface::<dyn Sent>()
            .is_err()
    );
}

#[test]
#[allow(clippy::arc_with_non_send_sync, reason = "that is the case under test")]
fn an_assertion_checks_the_pointer_too() {
    assert_eq!(
        granted(|| Any::new(Rc::new(Free::default()))),
        [false, false, false]
    );
    assert_eq!(
        granted(|| Any::new(Box::new(Rc::new(Free::default())))),
        [false, false, false]
    );
    assert_eq!(
        granted(|| Any::new(Arc::new(OnlySend::default()))),
        [false, false, false]
    );
    assert_eq!(
        granted(|| Any::new(Arc::new(OnlySync::default()))),
        [false, false, false]
    );
    assert_eq!(
        granted(|| Any::new(Arc::new(Free::default()))),
        [true, true, true]
    );
    assert_eq!(
        granted(|| Any::new(Box::new(OnlySend::default()))),
        [true, false, false]
    );
}

#[test]
fn a_thread_safe_field_takes_only_thread_safe_values() -> Result<()> {
    let mut fields = (
        SyncAny::new(1u8),
        Any::new(Free::default()).assert_iface::<dyn Both>()?,
    );
    for (_, mut field) in value_of(&mut fields).fields()? {
        let (neither, only_sync) = (Neither::default(), OnlySync::default());
        // A borrow of `OnlySync` may be sent, but the field would own a clone.
        for operand in args![
            neither.clone(),
            &neither,
            OnlySend::default(),
            &only_sync,
            Rc::new(Free::default())
        ] {
            assert_eq!(refusal(field.set(operand)), TypeMismatch);
        }
        field.set(Free::default())?;
    }
    assert_eq!(
        refusal(Any::new(Rc::new(0u8)).assert::<SyncAny>()),
        TypeMismatch
    );
    assert!(
        value_of(&Rc::new(0u8))
            .convert(Type::of::<SyncAny>())
            .is_err()
    );
    assert!(
        Any::new(vec![Any::new(Rc::new(0u8))])
            .assert::<SyncAny>()
            .is_err()
    );
    Ok(())
}

#[test]
fn one_service_is_called_from_many_threads() -> Result<()> {
    #[derive(GoType, Default)]
    struct Service(AtomicU8);

    #[go_methods]
    impl Service {
        pub fn get(&self) -> u8 {
            self.0.fetch_add(1, SeqCst)
        }
    }

    let service = SyncAny::new(Service::default());
    let iface = service.view().assert_iface::<dyn Both>()?;
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (
                    service
                        .value()
                        .call_method("get", args![])
                        .map(drop)
                        .unwrap(),
                    iface.get(),
                )
            });
        }
    });
    assert_eq!(iface.get(), 8);
    Ok(())
}
