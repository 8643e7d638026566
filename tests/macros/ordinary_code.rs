//! Ordinary Rust that the macros must not keep from building.

use std::fmt::Debug;
use std::task::{Context, Poll, Waker};

use gotype::prelude::*;

use crate::{method_names, returned};

#[test]
fn an_iface_may_be_held_across_an_await_in_a_send_future() {
    #[go_interface]
    trait Shape: Send + Sync {
        fn area(&self) -> u8 {
            1
        }
    }
    fn poll<T>(task: impl Future<Output = T> + Send) -> Poll<T> {
        std::pin::pin!(task).poll(&mut Context::from_waker(Waker::noop()))
    }

    let area = poll(async {
        let shapes = vec![Any::new(()).assert_iface::<dyn Shape>().unwrap()];
        let first = &shapes[0];
        std::future::ready(()).await;
        first.area() + shapes.into_iter().map(|shape| shape.area()).sum::<u8>()
    });
    assert_eq!(area, Poll::Ready(2));
}

#[test]
fn a_method_may_name_a_larger_instance_of_its_type() {
    #[derive(GoType, PartialEq, Debug)]
    #[go(methods)]
    struct Slot<T>(pub T);
    #[go_methods]
    impl<T: Clone> Slot<T> {
        pub fn listed(&self) -> Slot<Vec<T>> {
            Slot(vec![self.0.clone()])
        }
        pub fn paired(&self) -> (&T, Slot<(T, T)>) {
            (&self.0, Slot((self.0.clone(), self.0.clone())))
        }
        pub fn failed(&self) -> Result<(), Slot<Option<T>>> {
            Err(Slot(None))
        }
        pub fn count(&self, other: Option<&Slot<Vec<T>>>) -> usize {
            other.map_or(0, |other| other.0.len())
        }
        pub fn total(&self, others: &[Slot<Box<T>>]) -> usize {
            others.len()
        }
        pub fn same(&self) -> Slot<T> {
            Slot(self.0.clone())
        }
    }

    let call = |name| value_of(&Slot(1u8)).call_method(name, args![]);
    let listed: Slot<Vec<u8>> = returned(call("listed"));
    assert_eq!(listed, Slot(vec![1]));
    let count = value_of(&Slot(1u8)).call_method("count", args![&listed]);
    assert_eq!(returned::<usize>(count), 1);
    assert!(call("failed").unwrap().into_result().is_err());
    assert_eq!(call("same").unwrap().ty().kind(), Kind::Struct);
}

#[test]
fn a_receiver_may_name_its_type_and_a_destructor_is_left_out() {
    #[derive(GoType)]
    struct Lamp(u8);
    #[go_methods]
    impl Lamp {
        pub fn watts(self: &Lamp) -> &u8 {
            &self.0
        }
        pub fn dim(self: &mut Lamp) {
            self.0 /= 2;
        }
    }
    #[go_methods(export)]
    impl Drop for Lamp {
        fn drop(&mut self) {}
    }

    assert_eq!(method_names::<Lamp>(), ["dim", "watts"]);
    let mut lamp = Lamp(40);
    value_of(&mut lamp).call_method("dim", args![]).unwrap();
    assert_eq!(
        returned::<u8>(value_of(&lamp).call_method("watts", args![])),
        20
    );
}

#[test]
fn a_constant_may_be_called_desc() {
    trait Command {
        const DESC: &str;
    }
    #[derive(GoType)]
    struct Quit;
    impl Command for Quit {
        const DESC: &str = "Leaves";
    }
    assert_eq!(Quit::DESC, "Leaves");
}

#[test]
fn a_supertrait_is_known_by_what_it_is_and_not_by_its_name() {
    use std::marker::Send as Movable;

    #[go_interface]
    trait Unpin {
        fn unpin(&self);
    }
    #[go_interface]
    trait Board: Unpin + Debug {}
    #[go_interface]
    trait Parcel: Movable {}

    assert_eq!(Type::of::<dyn Board>().method(0).unwrap().name(), "unpin");
    assert!(Any::new(1u8).assert_iface::<dyn Board>().is_err());
    assert!(Any::new(1u8).assert_iface::<dyn Parcel>().is_ok());
    let counted = Any::new(std::rc::Rc::new(1u8));
    assert!(counted.assert_iface::<dyn Parcel>().is_err());
}

#[test]
fn a_cfg_attr_may_have_commas_inside_an_attribute() {
    #[derive(GoType)]
    struct Store;
    #[go_methods]
    #[allow(clippy::non_minimal_cfg)]
    impl Store {
        #[cfg_attr(all(), cfg(any()), doc = |a, b| 0)]
        pub fn put(&self) {}
    }
    impl Store {
        fn put(&self) {}
    }

    Store.put();
    assert_eq!(method_names::<Store>(), [""; 0]);
}
