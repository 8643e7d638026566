//! Rule 9: every value is dropped exactly once, whatever fails or panics. Each test runs on every layout.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gotype::ErrorKind::{ArgCount, NotFound, OutOfRange, TypeMismatch};
use gotype::prelude::*;
use gotype::{Error, Result};

use crate::support::{
    Adder, Getter, Hook, Item, Key, Token, for_each_item, live, panics_in, refusal, trip,
};

for_each_item!(
    a_failed_build_drops_the_earlier_fields,
    a_failed_variant_drops_the_earlier_fields,
    a_failed_array_drops_the_earlier_elements,
    a_panicking_clone_drops_the_earlier_copies,
    a_set_replaces_and_then_drops,
    a_failed_set_leaves_the_target,
    a_panicking_hash_leaves_the_map,
    a_failed_copy_leaves_the_list,
    a_failed_path_inserts_nothing,
    a_panicking_callee_drops_its_arguments,
    a_refused_call_keeps_its_arguments,
    an_any_drops_once_by_any_route,
    a_split_result_drops_its_payload_once,
    a_channel_drops_what_it_cannot_send,
);

#[derive(GoType)]
struct Triple<T>(pub T, pub T, pub T);

#[derive(GoType)]
enum Choice<T> {
    Three(T, T, T),
}

/// Runs a builder whose last field fails in each way.
fn fail_to_build<T: Item>(
    build: impl Fn(&dyn Fn(usize) -> Result<Any<'static>>) -> Result<Any<'static>>,
) -> Result<()> {
    let but_last = |last: fn() -> Result<Any<'static>>| {
        build(&|index| {
            if index < 2 {
                Ok(Any::new(T::new(1)))
            } else {
                last()
            }
        })
    };
    let absent = || Err(Error::new(NotFound, "absent"));
    assert_eq!((refusal(but_last(absent)), live()), (NotFound, 0));
    assert_eq!(
        (refusal(but_last(|| Ok(Any::new(Key::new(0))))), live()),
        (TypeMismatch, 0)
    );
    panics_in(Hook::Default, 0, || but_last(|| Ok(Any::new(T::default()))));
    for spared in 0..2 {
        panics_in(Hook::Drop, spared, || but_last(absent));
        assert_eq!(live(), 0);
    }
    let built = but_last(|| Ok(Any::new(T::new(1))))?;
    assert_eq!(live(), 3);
    drop(built);
    Ok(())
}

fn a_failed_build_drops_the_earlier_fields<T: Item>() -> Result<()> {
    panics_in(Hook::Default, 1, || Type::of::<Triple<T>>().zero());
    fail_to_build::<T>(|part| Type::of::<Triple<T>>().build(|field| part(field.index()[0])))
}

fn a_failed_variant_drops_the_earlier_fields<T: Item>() -> Result<()> {
    let variant = Type::of::<Choice<T>>().variant(0).unwrap();
    fail_to_build::<T>(|part| variant.build(|field| part(field.index()[0])))
}

fn a_failed_array_drops_the_earlier_elements<T: Item>() -> Result<()> {
    let ty = Type::of::<[T; 3]>();
    for count in [2, 4] {
        assert_eq!(
            (refusal(ty.collect((0..count).map(T::new))), live()),
            (OutOfRange, 0)
        );
    }
    panics_in(Hook::Default, 2, || ty.zero());
    Ok(())
}

fn a_panicking_clone_drops_the_earlier_copies<T: Item>() -> Result<()> {
    let new = || T::new(1);
    let nested = (
        [new(), new()],
        vec![Some(new()), Some(new())],
        Box::<[T]>::from([new(), new()]),
        HashMap::from([(Key::new(1), Box::new(new()))]),
        Any::new(new()),
    );
    for spared in 0..9 {
        panics_in(Hook::Clone, spared, || value_of(&nested).to_any());
        assert_eq!(live(), 9);
    }
    Ok(())
}

fn a_set_replaces_and_then_drops<T: Item>() -> Result<()> {
    let mut places = (
        T::new(1),
        Any::new(T::new(1)),
        Any::new(T::new(1)).assert_iface::<dyn Getter>()?,
    );
    for (_, mut place) in value_of(&mut places).fields()? {
        panics_in(Hook::Drop, 0, || place.set(T::new(2)));
        assert_eq!(live(), 3);
    }
    for item in [
        Some(&places.0),
        places.1.downcast_ref(),
        places.2.downcast_ref(),
    ] {
        assert_eq!(item.unwrap().number(), T::new(2).number());
    }
    Ok(())
}

fn a_failed_set_leaves_the_target<T: Item>() -> Result<()> {
    let (mut target, source) = (T::new(1), T::new(2));
    let mut value = value_of(&mut target).elem()?;
    assert_eq!(refusal(value.set(Key::new(2))), TypeMismatch);
    panics_in(Hook::Clone, 0, || value.set(&source));
    panics_in(Hook::Default, 0, || value.set_zero());
    assert_eq!(target.number(), T::new(1).number());
    Ok(())
}

fn a_panicking_hash_leaves_the_map<T: Item>() -> Result<()> {
    let mut table = HashMap::from([(Key::new(1), T::new(1))]);
    let mut map = value_of(&mut table).elem()?;
    panics_in(Hook::Hash, 0, || map.set_map_index(Key::new(2), T::new(2)));
    panics_in(Hook::Hash, 0, || map.remove(Key::new(1)));
    panics_in(Hook::Hash, 1, || {
        map.reborrow().entry(Key::new(2)).map(drop)
    });
    panics_in(Hook::Default, 0, || {
        map.reborrow().entry(Key::new(2)).map(drop)
    });
    assert_eq!(
        refusal(map.set_map_index(Key::new(2), Key::new(2))),
        TypeMismatch
    );
    assert_eq!((table.len(), live()), (1, 2));
    Ok(())
}

fn a_failed_copy_leaves_the_list<T: Item>() -> Result<()> {
    let (mut target, source) = (vec![T::new(1), T::new(1)], [T::new(2), T::new(2)]);
    panics_in(Hook::Clone, 1, || {
        value_of(&mut target).elem()?.copy(&source)
    });
    panics_in(Hook::Default, 0, || {
        value_of(&mut target).elem()?.append_zero().map(drop)
    });
    assert_eq!(
        target.iter().map(T::number).collect::<Vec<_>>(),
        [T::new(1).number(); 2]
    );
    panics_in(Hook::Drop, 0, || {
        value_of(&mut target).elem()?.copy(&source)
    });
    Ok(())
}

fn a_failed_path_inserts_nothing<T: Item>() -> Result<()> {
    let mut table = HashMap::<String, Option<Triple<T>>>::new();
    assert!(
        value_of(&mut table)
            .path_or_insert(r#"["key"].1.absent"#)
            .is_err()
    );
    assert_eq!((table.len(), live()), (0, 0));
    Ok(())
}

fn a_panicking_callee_drops_its_arguments<T: Item>() -> Result<()> {
    let (mut item, lent) = (T::new(1), T::new(2));
    panics_in(Hook::Method, 0, || {
        value_of(&mut item)
            .call_method("absorb", args![T::new(2)])
            .map(drop)
    });
    panics_in(Hook::Method, 0, || {
        value_of(&mut item)
            .call_method("absorb", args![&lent])
            .map(drop)
    });
    panics_in(Hook::Method, 0, || {
        Any::new(Box::new(T::new(1)))
            .assert_iface::<dyn Adder>()
            .map(|mut it| it.add(1))
    });

    let three: fn(T, T, T) -> u8 = |_, _, _| {
        trip(Hook::Method);
        0
    };
    for (hook, spared) in [
        (Hook::Method, 0),
        (Hook::Clone, 0),
        (Hook::Clone, 1),
        (Hook::Drop, 0),
        (Hook::Drop, 2),
    ] {
        let mut arguments = args![&lent, T::new(3), &lent];
        panics_in(hook, spared, || {
            value_of(&three).call(&mut arguments[..]).map(drop)
        });
        assert_eq!(live(), if hook == Hook::Clone { 3 } else { 2 }, "{hook:?}");
    }
    Ok(())
}

fn a_refused_call_keeps_its_arguments<T: Item>() -> Result<()> {
    let function: fn(T, T, u8) = |_, _, _| unreachable!("a refused call does not run");
    let lent = T::new(1);
    let mut arguments = args![T::new(2), &lent, Key::new(3)];
    assert_eq!(
        refusal(value_of(&function).call(&mut arguments[..])),
        TypeMismatch
    );
    assert_eq!(
        refusal(value_of(&function).call(&mut arguments[..2])),
        ArgCount
    );
    assert_eq!(
        (arguments.each_ref().map(Any::is_nil), live()),
        ([false; 3], 3)
    );
    Ok(())
}

fn an_any_drops_once_by_any_route<T: Item>() -> Result<()> {
    let new = || Any::new(T::new(1));
    let routes: [fn(Any<'static>) -> Result<Any<'static>>; 10] = [
        |any| Ok(Any::new(Any::opaque(any))),
        |any| any.into_owned(),
        |any| any.into_pointer()?.into_owned(),
        |any| {
            any.into_pointer()?
                .assert_iface::<dyn Adder>()?
                .into_any()
                .assert::<T>()
                .map(Any::new)
        },
        |any| any.assert::<T>().map(Any::new),
        |any| Ok(any.downcast::<Key>().unwrap_err()),
        |any| Ok(any.into_iface::<dyn Adder>().err().unwrap()),
        |any| any.assert_iface::<dyn Getter>().map(Any::new),
        |any| Type::of::<Box<T>>().wrap(any),
        |any| Type::of::<Rc<[T]>>().collect([any]),
    ];
    for route in routes {
        let any = route(new())?;
        assert_eq!(live(), 1);
        panics_in(Hook::Drop, 0, || drop(any));
        assert_eq!(live(), 0);
    }
    assert_eq!(refusal(new().assert::<Key>()), TypeMismatch);
    Ok(())
}

fn a_split_result_drops_its_payload_once<T: Item>() -> Result<()> {
    let payload = Any::new(Ok::<T, Key>(T::new(1))).into_result().unwrap();
    assert_eq!(live(), 1);
    assert_eq!(payload.assert::<T>()?.number(), T::new(1).number());
    assert!(Any::new(Err::<Key, T>(T::new(1))).into_result().is_err());
    Ok(())
}

fn a_channel_drops_what_it_cannot_send<T: Item>() -> Result<()> {
    let (sender, receiver) = std::sync::mpsc::sync_channel::<T>(1);
    assert!(value_of(&sender).try_send(T::new(1))? && !value_of(&sender).try_send(T::new(2))?);
    assert_eq!(live(), 1);
    assert_eq!(
        value_of(&receiver).recv()?.assert::<T>()?.number(),
        T::new(1).number()
    );
    drop(receiver);
    assert_eq!(
        refusal(value_of(&sender).send(T::new(3))),
        ErrorKind::Closed
    );
    Ok(())
}

/// Panics as it is dropped, if [`panics_in`] asks for it. Only the number 9 does, and all are equal as keys.
#[derive(GoType, Clone)]
struct Fuse(pub u8);

impl Drop for Fuse {
    fn drop(&mut self) {
        if self.0 == 9 {
            trip(Hook::Drop);
        }
    }
}

impl PartialEq for Fuse {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Fuse {}

impl std::hash::Hash for Fuse {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

/// The first [`Fuse`] that `operation` drops panics. The `Rc` that it was about to return must not leak.
#[track_caller]
fn drops_its_result<R>(operation: impl FnOnce(Rc<u8>) -> R) {
    let counted = Rc::new(0);
    panics_in(Hook::Drop, 0, || operation(counted.clone()));
    assert_eq!(Rc::strong_count(&counted), 1);
}

#[derive(GoType)]
struct Source(Rc<u8>);

#[go_methods]
impl Source {
    pub fn copy(counted: &Rc<u8>) -> Rc<u8> {
        counted.clone()
    }

    pub fn share(&self) -> Rc<u8> {
        self.0.clone()
    }

    pub fn share_beside(&self, _fuse: &Fuse) -> Rc<u8> {
        self.0.clone()
    }
}

#[test]
fn a_result_is_dropped_when_a_lent_argument_panics_in_drop() {
    drops_its_result(|counted| {
        value_of(&Source(counted))
            .call_method("share_beside", args![Fuse(9)])
            .is_ok()
    });
}

#[test]
fn a_result_is_dropped_when_the_list_of_arguments_panics_in_drop() {
    struct Frame<'a, const N: usize>(
        [Any<'a>; N],
        #[allow(dead_code, reason = "it is only dropped")] Fuse,
    );

    impl<'a, const N: usize> AsMut<[Any<'a>]> for Frame<'a, N> {
        fn as_mut(&mut self) -> &mut [Any<'a>] {
            &mut self.0
        }
    }

    let (ty, none) = (Type::of::<Source>(), || Frame([], Fuse(9)));
    let (share, copy) = (
        ty.method_by_name("share").unwrap(),
        ty.func_by_name("copy").unwrap(),
    );
    drops_its_result(|counted| {
        value_of(&Source(counted))
            .call_method("share", none())
            .is_ok()
    });
    drops_its_result(|counted| {
        value_of(&Source(counted))
            .method_by_name("share")?
            .call(none())
            .map(drop)
    });
    drops_its_result(|counted| share.call(value_of(&Source(counted)), none()).is_ok());
    drops_its_result(|counted| copy.call(Frame(args![&counted], Fuse(9))).is_ok());
}

#[test]
fn a_removed_value_is_dropped_when_a_key_panics_in_drop() {
    // The slice is copied into a `Vec`, to be looked up.
    let (armed, harmless) = ([Fuse(9)], [Fuse(0)]);
    for (stored, sought) in [(0, &armed), (9, &harmless)] {
        drops_its_result(|counted| {
            value_of(&mut HashMap::from([(vec![Fuse(stored)], counted)]))
                .elem()?
                .remove(&sought[..])
        });
    }
}

#[test]
fn a_built_value_is_dropped_when_its_source_panics_in_drop() {
    fn giving<A>(counted: Rc<u8>) -> impl FnMut(A) -> Result<Any<'static>> {
        let fuse = Fuse(9);
        move |_| {
            let _captured = &fuse;
            Ok(Any::new(counted.clone()))
        }
    }

    drops_its_result(|counted| Type::of::<(Rc<u8>,)>().build(giving(counted)));
    drops_its_result(|counted| {
        Type::of::<Choice<Rc<u8>>>()
            .variant(0)
            .unwrap()
            .build(giving(counted))
    });
    for ty in [
        Type::of::<[Rc<u8>; 2]>(),
        Type::of::<Vec<Rc<u8>>>(),
        Type::of::<Box<[Rc<u8>]>>(),
    ] {
        drops_its_result(|counted| ty.collect((0..2).flat_map(giving(counted))));
    }
}

#[test]
fn the_result_of_a_scope_is_dropped_when_a_guard_panics_in_drop() {
    drops_its_result(|counted| {
        let strong = Rc::new(Fuse(9));
        let weak = Rc::downgrade(&strong);
        gotype::Borrows::scope(|borrows| {
            borrows.open(value_of(&weak)).unwrap();
            drop(strong);
            counted
        })
    });
}

/// Only a sanitizer sees the leak of a message.
#[test]
fn a_refusal_is_dropped_when_what_it_abandons_panics_in_drop() {
    #[derive(GoType)]
    struct Unique;

    let half = (
        vec![Ok(Fuse(9)), Err(Unique)],
        HashMap::from([(Fuse(9), Unique)]),
        Ok(Fuse(9))..=Err(Unique),
    );
    for (_, part) in value_of(&half).fields().unwrap() {
        assert_eq!(refusal(part.to_any()), ErrorKind::Unsupported);
        panics_in(Hook::Drop, 0, || part.to_any());
    }
    let (mut list, mut map) = (
        vec![Ok(Fuse(0)), Err(Unique)],
        HashMap::<Fuse, Choice<u8>>::new(),
    );
    panics_in(Hook::Drop, 0, || value_of(&mut list).elem()?.copy(&half.0));
    panics_in(Hook::Drop, 0, || {
        value_of(&mut map).elem()?.entry(Fuse(9)).map(drop)
    });
    panics_in(Hook::Drop, 0, || {
        Type::of::<[Fuse; 1]>().collect([Fuse(9), Fuse(0)])
    });
    panics_in(Hook::Drop, 0, || {
        Type::of::<Vec<Fuse>>().collect(args![Fuse(9), 0u8])
    });
    panics_in(Hook::Drop, 0, || {
        Any::new(Err::<u8, _>(Fuse(9))).into_result()
    });
}

#[test]
fn a_transparent_value_is_dropped_whole_when_its_field_is_assigned() -> Result<()> {
    thread_local!(static FLUSHED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

    #[derive(GoType)]
    #[go(transparent)]
    struct Batch(pub Vec<u8>);

    impl Drop for Batch {
        fn drop(&mut self) {
            FLUSHED.with_borrow_mut(|flushed| flushed.append(&mut self.0));
        }
    }

    #[derive(GoType)]
    #[go(transparent)]
    struct Outer(pub Batch);

    #[derive(GoType)]
    #[go(transparent)]
    struct Permitted(pub Vec<u8>, #[go(skip)] Token);

    let mut lists = vec![Vec::<u8>::new()];
    value_of(&mut lists).path("[0]")?.set(Batch(vec![1]))?;
    value_of(&mut lists).elem()?.append(Outer(Batch(vec![2])))?;
    value_of(&mut lists)
        .elem()?
        .append(Permitted(vec![0], Token::new()))?;
    let same: fn(Vec<u8>) -> Vec<u8> = |list| list;
    lists.push(value_of(&same).call(args![Batch(vec![3])])?.assert()?);
    lists.push(
        value_of(&Batch(vec![4]))
            .convert(Type::of::<Vec<u8>>())?
            .assert()?,
    );
    assert_eq!(
        (lists.concat(), FLUSHED.take(), live()),
        (vec![1, 2, 0, 3, 4], vec![1, 2, 3, 4], 0)
    );

    let mut batch = Batch(vec![5]);
    value_of(&mut batch).elem()?.set(vec![6u8])?;
    drop(batch);
    assert_eq!(FLUSHED.take(), [5, 6]);
    Ok(())
}
