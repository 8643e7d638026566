//! Safe programs that combine features in ways that are easy to get wrong in the kernel or in the macros.

use std::cell::RefCell;
use std::rc::Rc;

use gotype::prelude::*;
use gotype::{Interface, Result, container};

use crate::support::{Adder, Getter, Item, Small, refusal};

#[go_interface]
trait Child: Getter + Adder {}

#[test]
fn an_interface_follows_a_pointer_that_was_replaced_inside_it() -> Result<()> {
    let new = |n| Box::new(Small::new(n));
    let mut nested = Any::new(Box::new(new(1))).assert_iface::<dyn Getter>()?;
    value_of(&mut nested).elem()?.elem()?.elem()?.set(new(2))?;
    assert_eq!(nested.get(), 2);

    let mut counted = Any::new(Box::new(Rc::new(Small::new(1)))).assert_iface::<dyn Getter>()?;
    *value_of(&mut counted).elem()?.elem()?.elem()?.into_mut()? = Rc::new(Small::new(3));
    assert_eq!(counted.get(), 3);

    let mut child = Any::new(new(1))
        .into_pointer()?
        .assert_iface::<dyn Child>()?;
    value_of(&mut child).elem()?.elem()?.elem()?.set(new(4))?;
    assert_eq!((child.add(1), child.get()), (5, 5));
    Ok(())
}

#[test]
fn an_opaque_field_of_an_interface_type_is_not_given_the_content_of_one() -> Result<()> {
    #[derive(GoType)]
    struct Holder(#[go(opaque)] pub Any<'static>);

    #[derive(GoType)]
    #[go(transparent)]
    struct Wrapper(#[go(opaque)] pub Any<'static>);

    let mut holder = Holder(Any::new(String::from("text")));
    for mut source in [Any::new([0x41usize; 4]), Any::new([0x41usize; 5])] {
        assert!(value_of(&mut holder).field(0)?.set(&mut source).is_err());
        assert_eq!(holder.0.value().str()?, "text");
    }
    assert!(
        value_of(&Any::new(1u8))
            .convert(Type::of::<Wrapper>())
            .is_err()
    );
    Ok(())
}

#[test]
fn a_container_of_the_user_is_not_shown_an_unexported_key() -> Result<()> {
    #[derive(GoType)]
    struct Vault(u8);

    #[derive(GoType, Default)]
    #[go(set)]
    struct Recorder(RefCell<Vec<u8>>);

    impl container::Set for Recorder {
        type Item = u8;

        fn len(&self) -> usize {
            0
        }

        fn iter(&self) -> impl Iterator<Item = &u8> {
            std::iter::empty()
        }

        fn get(&self, item: &u8) -> Option<&u8> {
            self.0.borrow_mut().push(*item);
            None
        }

        fn insert(&mut self, _: u8) {}

        fn take(&mut self, item: &u8) -> Option<u8> {
            self.get(item).copied()
        }

        fn clear(&mut self) {}
    }

    let mut recorder = Recorder::default();
    let mut set = value_of(&mut recorder).elem()?;
    assert_eq!(
        refusal(set.contains(value_of(&Vault(7)).field(0)?)),
        ErrorKind::Unexported
    );
    assert_eq!(
        refusal(set.remove(value_of(&Vault(7)).field(0)?)),
        ErrorKind::Unexported
    );
    assert!(!set.contains(1u8)?);
    assert_eq!(recorder.0.into_inner(), [1]);
    Ok(())
}

#[test]
fn an_owned_inline_argument_is_lent_in_place() -> Result<()> {
    #[derive(GoType)]
    struct Sums;

    #[go_methods]
    impl Sums {
        pub fn add(&self, a: &i64, b: &mut i64, text: &str) -> i64 {
            *b += a + text.len() as i64;
            *b
        }
    }
    assert_eq!(
        value_of(&Sums)
            .call_method("add", args![1i64, 2i64, String::from("four")])?
            .assert::<i64>()?,
        7
    );
    Ok(())
}

/// A default body is generic over `Self`, so it cannot reach a method that only `Iface` has.
#[test]
fn a_default_body_does_not_see_that_it_runs_on_an_iface() -> Result<()> {
    trait Generic {
        fn poke(&self) {}
    }

    impl<T: ?Sized> Generic for &mut T {}

    #[allow(dead_code, reason = "the default body must not reach it")]
    trait OnIface {
        fn poke(&mut self);
    }

    impl<I: ?Sized + Interface> OnIface for Iface<'_, I> {
        fn poke(&mut self) {
            *self = Any::new(Rc::new(1u8)).assert_iface().unwrap();
        }
    }

    #[go_interface]
    trait Base {
        fn run(&mut self) {
            self.poke();
        }
    }

    #[go_interface]
    trait Sent: Base + Send {}

    let mut child = Any::new(1u8).assert_iface::<dyn Sent>()?;
    value_of(&mut child).call_method("run", args![])?;
    assert_eq!(child.downcast_ref::<u8>(), Some(&1));
    Ok(())
}

#[test]
#[should_panic = "a hand-written `impl` for a `dyn` type is untrue"]
fn a_supertrait_that_was_only_claimed_is_checked_before_a_call() {
    #[go_interface]
    trait Other {}

    impl Getter for dyn Other {
        fn get(&self) -> u8 {
            0
        }
    }

    Any::new(1u8).assert_iface::<dyn Other>().unwrap().get();
}

/// The traits of `container` are safe, so their lengths cannot be trusted.
#[test]
fn a_container_that_overstates_its_length_gives_errors() -> Result<()> {
    #[derive(GoType, Default)]
    #[go(sequence)]
    struct Boastful(Vec<u8>);

    impl container::Sequence for Boastful {
        type Item = u8;

        fn len(&self) -> usize {
            100
        }

        fn get(&self, index: usize) -> Option<&u8> {
            self.0.get(index)
        }

        fn get_mut(&mut self, index: usize) -> Option<&mut u8> {
            self.0.get_mut(index)
        }

        fn iter_mut(&mut self) -> impl Iterator<Item = &mut u8> {
            self.0.iter_mut()
        }

        fn push(&mut self, _: u8) {}

        fn pop(&mut self) -> Option<u8> {
            None
        }

        fn swap(&mut self, _: usize, _: usize) {}

        fn as_slice(&self) -> Option<&[u8]> {
            Some(&self.0)
        }

        fn as_mut_slice(&mut self) -> Option<&mut [u8]> {
            Some(&mut [])
        }
    }

    let mut boastful = Boastful(vec![1, 2]);
    let mut list = value_of(&mut boastful).elem()?;
    assert!(list.view().index(2).is_err() && list.reborrow().index(2).is_err());
    assert!(list.view().slice(..3).is_err() && list.reborrow().slice(..2).is_err());
    assert!(list.append_zero().is_err());
    assert_eq!(list.bytes()?, [1, 2]);
    assert_eq!(list.iter()?.count(), 0);
    Ok(())
}

#[test]
fn a_method_that_is_configured_out_does_not_lend_its_signature_to_another() {
    #[derive(GoType)]
    struct Keeper(&'static str);

    #[go_methods]
    impl Keeper {
        #[cfg_attr(all(), cfg(any()))]
        pub fn keep(&mut self, _text: &str) {}
    }

    impl Keeper {
        fn keep(&mut self, text: &'static str) {
            self.0 = text;
        }
    }

    let (mut keeper, local) = (Keeper(""), String::from("local"));
    keeper.keep("static");
    assert_eq!(
        refusal(value_of(&mut keeper).call_method("keep", args![local.as_str()])),
        ErrorKind::NotFound
    );
    assert_eq!(keeper.0, "static");
}
