//! Methods that take `self` of a type that is not `Copy`.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

use crate::{method_names, refusal, returned};

/// The count of its `Rc` tells how many values are alive.
#[derive(GoType, Clone)]
struct Order(Rc<u8>, Vec<String>, [u64; 8]);

#[go_methods]
impl Order {
    pub fn with(mut self, dish: &str) -> Self {
        self.1.push(dish.into());
        self
    }

    #[allow(clippy::boxed_local, reason = "this receiver is under test")]
    #[allow(clippy::boxed_local, reason = "this receiver is what is tested")]
    pub fn count(self: Box<Self>) -> usize {
        self.1.len()
    }

    pub fn choose(self, other: &str) -> &str {
        other
    }

    pub fn spill(self) {
        resume_unwind(Box::new(()));
    }

    pub fn size(&self) -> usize {
        self.1.len()
    }

    pub fn first(&self) -> &str {
        &self.1[0]
    }

    pub fn clear(&mut self) -> bool {
        self.1.drain(..).count() > 0
    }
}

fn order(alive: &Rc<u8>) -> Order {
    Order(alive.clone(), vec!["tea".into()], [0; 8])
}

/// It is stored inline, and cannot be cloned.
#[derive(GoType)]
struct Ticket(Rc<u8>);

#[go_methods]
impl Ticket {
    pub fn redeem(self) -> usize {
        Rc::strong_count(&self.0)
    }
}

#[test]
fn an_owned_receiver_moves() -> Result<()> {
    let alive = Rc::new(0);
    let longer = Any::new(order(&alive)).into_call("with", args!["cake"])?;
    assert_eq!(Rc::strong_count(&alive), 2);
    assert_eq!(returned::<usize>(longer.into_call("count", args![])), 2);
    let ticket = Any::new(Ticket(alive.clone()));
    assert_eq!(returned::<usize>(ticket.into_call("redeem", args![])), 2);
    assert_eq!(Rc::strong_count(&alive), 1);
    Ok(())
}

#[test]
fn a_receiver_that_is_borrowed_or_boxed_is_cloned() -> Result<()> {
    let alive = Rc::new(0);
    let mut kept = order(&alive);
    let longer: Order = returned(Any::from(&mut kept).into_call("with", args!["cake"]));
    assert_eq!((kept.1.len(), longer.1.len()), (1, 2));
    let boxed = Any::new(Box::new(longer));
    assert_eq!(returned::<usize>(boxed.into_call("count", args![])), 2);
    assert_eq!(Rc::strong_count(&alive), 2);

    let ticket = Ticket(alive);
    let refused = Any::from(&ticket).into_call("redeem", args![]);
    let message = refusal(refused, ErrorKind::Unsupported);
    assert!(message.contains("which consumes `self`"), "{message}");
    Ok(())
}

#[test]
fn the_result_may_borrow_from_an_argument() -> Result<()> {
    let receiver = || Any::new(order(&Rc::new(0)));
    let dish = String::from("pie");
    let chosen = receiver().into_call("choose", args![&dish])?;
    assert_eq!(chosen.value().str()?, "pie");
    let owned = receiver().into_call("choose", args![dish.clone()]);
    refusal(owned, ErrorKind::TypeMismatch);
    Ok(())
}

#[test]
fn the_receiver_is_dropped_once_after_a_refusal_or_a_panic() {
    let alive = Rc::new(0);
    let mut arguments = args![1u8];
    let refused = Any::new(order(&alive)).into_call("with", &mut arguments);
    refusal(refused, ErrorKind::TypeMismatch);
    assert!(!arguments[0].is_nil());
    let spill = || drop(Any::new(order(&alive)).into_call("spill", args![]));
    assert!(catch_unwind(AssertUnwindSafe(spill)).is_err());
    assert_eq!(Rc::strong_count(&alive), 1);
}

#[test]
fn other_methods_run_unless_their_result_would_dangle() -> Result<()> {
    let alive = Rc::new(0);
    let call = |name| Any::new(order(&alive)).into_call(name, args![]);
    assert_eq!(returned::<usize>(call("size")), 1);
    assert!(returned::<bool>(call("clear")));
    let message = refusal(call("first"), ErrorKind::Unsupported);
    assert!(message.contains("may borrow from the receiver"));
    refusal(call("missing"), ErrorKind::NotFound);
    assert_eq!(Rc::strong_count(&alive), 1);

    let kept = order(&alive);
    let first = Any::from(&kept).into_call("first", args![])?;
    assert_eq!(first.value().str()?, "tea");
    let shared = Any::from(&kept).into_call("clear", args![]);
    refusal(shared, ErrorKind::Unaddressable);
    refusal(Any::nil().into_call("size", args![]), ErrorKind::Nil);
    Ok(())
}

#[test]
fn a_borrow_never_runs_one() {
    let mut ticket = Ticket(Rc::new(0));
    let method = Type::of::<Ticket>().method_by_name("redeem").unwrap();
    assert!(method.is_callable());
    let expected =
        "cannot call `Ticket.redeem` through a borrow: it consumes `self`; use `Any::into_call`";
    let by_name = value_of(&mut ticket).call_method("redeem", args![]);
    assert_eq!(refusal(by_name, ErrorKind::Unsupported), expected);
    let direct = method.call(value_of(&ticket), args![]);
    assert_eq!(refusal(direct, ErrorKind::Unsupported), expected);
    let bound = value_of(&mut ticket).method_by_name("redeem");
    assert_eq!(refusal(bound, ErrorKind::Unsupported), expected);
}

#[test]
fn an_unexported_value_is_not_consumed() -> Result<()> {
    #[derive(GoType)]
    struct Table(Order);

    let table = Table(order(&Rc::new(0)));
    let hidden = value_of(&table).field(0)?;
    let [hidden] = args![hidden];
    refusal(hidden.into_call("count", args![]), ErrorKind::Unexported);
    Ok(())
}

#[test]
fn it_is_not_promoted() {
    #[derive(GoType)]
    struct Table(#[go(embed)] Order);

    assert_eq!(method_names::<Table>(), ["clear", "first", "size"]);
    let table = Any::new(Table(order(&Rc::new(0))));
    let message = refusal(table.into_call("count", args![]), ErrorKind::Unsupported);
    assert!(message.contains("is not promoted"), "{message}");
}

#[test]
fn it_satisfies_no_interface_and_lets_no_default_body_run() {
    #[go_interface]
    trait Required {
        fn redeem(&self) -> usize;
    }
    #[go_interface]
    trait Optional {
        fn redeem(&self) -> usize {
            0
        }
    }

    let ticket = || Any::new(Ticket(Rc::new(0)));
    let required = ticket().assert_iface::<dyn Required>();
    assert!(refusal(required, ErrorKind::MissingMethod).contains("consumes `self`"));
    let optional = ticket().assert_iface::<dyn Optional>();
    assert!(refusal(optional, ErrorKind::MissingMethod).contains("consumes `self`"));
}
