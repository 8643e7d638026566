//! Each step and each action through reflection, checked against the model as it goes.

use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

use super::Outcome;
use super::expect::{self, Access};
use super::operation::{Action, Operand, Step};
use super::shelf::{Node, Ty, VARIANTS};
use crate::support::{Adder, Getter, Hook, Item, Key, disarm};

/// Both results if both sides accept, and `None` if both refuse.
#[track_caller]
fn agree<A, B>(real: Result<A>, expected: Option<B>, what: impl std::fmt::Debug) -> Option<(A, B)> {
    match (real, expected) {
        (Ok(real), Some(expected)) => Some((real, expected)),
        (Err(_), None) => None,
        (Ok(_), None) => panic!("{what:?} must be refused"),
        (Err(error), Some(_)) => panic!("{what:?} must be accepted: {error}"),
    }
}

fn part(value: Value<'_>, ty: Ty, index: usize, visit: bool) -> Result<Value<'_>> {
    let found = match (ty, visit) {
        (Ty::Shelf | Ty::Item | Ty::Choice, false) => return value.field(index),
        (Ty::List | Ty::Deque | Ty::Array, false) => return value.index(index),
        (Ty::Table, false) => return value.map_index(Key::new(index as u8)),
        (Ty::Shelf | Ty::Item | Ty::Choice, true) => {
            value.fields()?.nth(index).map(|(_, field)| field)
        }
        (Ty::List | Ty::Deque | Ty::Array, true) => value.iter()?.nth(index),
        (Ty::Table, true) => {
            let mut entries = value
                .entries()?
                .inspect(|(key, _)| assert!(!key.can_addr()));
            entries
                .find(|(key, _)| key.downcast_ref::<Key>().unwrap().0 == index as u8)
                .map(|(_, item)| item)
        }
        _ => return value.elem(),
    };
    found.ok_or_else(|| gotype::Error::new(ErrorKind::NotFound, "the iterator ended"))
}

pub fn walk<T: Item>(
    mut value: Value<'_>,
    node: &mut Node,
    access: Access,
    route: &[Step],
    actions: &[Action],
) -> Outcome {
    let flags = (value.can_addr(), value.can_interface(), value.can_set());
    assert_eq!(
        flags,
        (access.addressable, access.exported, access.settable()),
        "the flags of {node:?}"
    );
    if node.ty == Ty::Number {
        assert_eq!(value.uint().unwrap(), u64::from(node.n));
    }
    let Some((&step, rest)) = route.split_first() else {
        return act::<T>(value, node, access, actions);
    };
    let on =
        |value: Value<'_>, node: &mut Node, access| walk::<T>(value, node, access, rest, actions);
    let ty = node.ty;
    let outcome = match step {
        Step::Visit(index) if ty == Ty::Cell => {
            let write = index % 2 == 1;
            let guard = if write {
                value.borrow_mut()
            } else {
                value.borrow()
            };
            agree(guard, access.exported.then_some(Access::root(!write)), step)
                .map(|(mut guard, access)| on(guard.value_mut(), &mut node.parts[0], access))
        }
        Step::Part(index) | Step::Visit(index) => {
            let real = part(value.reborrow(), ty, index, matches!(step, Step::Visit(_)));
            agree(real, expect::part(node, access, index), step)
                .map(|(value, (node, access))| on(value, node, access))
        }
        Step::View => Some(on(value.view(), node, access.shared())),
        Step::Reborrow => Some(on(value.reborrow(), node, access)),
        Step::Address => agree(
            value.reborrow().addr(),
            access.addressable.then_some(()),
            step,
        )
        .map(|(pointer, ())| on(pointer.elem().unwrap(), node, access)),
        Step::Interface => agree(
            value.reborrow().interface(),
            expect::interface(node, access),
            step,
        )
        .filter(|(any, _)| !any.is_nil())
        .map(|(mut any, (node, access))| on(any.value_mut(), node, access)),
    };
    // A step that leads nowhere is left out.
    outcome.unwrap_or_else(|| on(value, node, access))
}

fn act<T: Item>(value: Value<'_>, node: &mut Node, access: Access, actions: &[Action]) -> Outcome {
    let suits = |action: &&Action| {
        expect::act::<T>(&mut node.clone(), Access::root(false), **action).is_some()
    };
    let action = *actions.iter().find(suits).or(actions.last()).unwrap();
    if node.ty == Ty::Table && matches!(action, Action::SetZero | Action::Convert(_)) {
        // `HashMap` itself leaks its other entries when the `Drop` of one panics.
        disarm(Hook::Drop);
    }
    let (ty, expected) = (node.ty, expect::act::<T>(node, access, action));
    let Some((answer, expected)) = agree(
        reflect::<T>(value, ty, action),
        expected,
        (action, ty, access),
    ) else {
        return Outcome::Refused(action.verb());
    };
    assert_eq!(answer, expected, "the answer to {action:?}");
    Outcome::Accepted(action.verb())
}

impl Operand {
    fn pass<T: Item, R>(self, to: impl FnOnce(Any<'_>) -> R) -> R {
        let item = || T::new(self.n);
        let owned = match self.ty {
            Ty::Number => Any::new(self.n),
            Ty::Item => Any::new(item()),
            Ty::List => Any::new(vec![item(), T::new(!self.n)]),
            Ty::Option => Any::new(Some(item())),
            Ty::Boxed => Any::new(Box::new(item())),
            Ty::Shared => Any::new(Rc::new(item())),
            _ => Any::nil(),
        };
        if !self.lent {
            return to(owned);
        }
        // Rust leaks a result if the `Drop` of a local panics on the way out, so this one is dropped first.
        let result = to(owned.view());
        drop(owned);
        result
    }
}

fn reflect<T: Item>(mut value: Value<'_>, ty: Ty, action: Action) -> Result<Node> {
    fn interface(value: Value<'_>, by_address: bool) -> Result<Any<'_>> {
        if by_address {
            value.addr()?.interface()
        } else {
            value.interface()
        }
    }
    let nil = |()| Any::nil();
    let answer = match action {
        Action::Set(new) => new.pass::<T, _>(|new| value.set(new)).map(nil),
        Action::SetZero => value.set_zero().map(nil),
        Action::Append(new) => new.pass::<T, _>(|new| value.append(new)).map(nil),
        Action::Insert(key, new) => new
            .pass::<T, _>(|new| value.set_map_index(Key::new(key), new))
            .map(nil),
        Action::Remove(key) if ty == Ty::Table => {
            value.remove(Key::new(key)).map(Option::unwrap_or_default)
        }
        Action::Remove(index) => value.remove(index).map(Option::unwrap_or_default),
        Action::Truncate(len) => value.truncate(len).map(nil),
        Action::Swap(a, b) => value.swap(a, b).map(nil),
        Action::SetVariant(variant) => value.set_variant(VARIANTS[variant]).map(nil),
        Action::Convert(to_number) => value.convert(if to_number {
            Type::of::<u8>()
        } else {
            value.ty()
        }),
        Action::CallGet => value.call_method("get", args![]),
        Action::CallAbsorb(other) => {
            other.pass::<T, _>(|other| value.call_method("absorb", [other])?.into_owned())
        }
        Action::AssertItem => value.interface()?.assert::<T>().map(Any::new),
        Action::AssertGetter(by_address) => Ok(Any::new(
            interface(value, by_address)?
                .assert_iface::<dyn Getter>()?
                .get(),
        )),
        Action::AssertAdder(by_address, more) => Ok(Any::new(
            interface(value, by_address)?
                .assert_iface::<dyn Adder>()?
                .add(more),
        )),
    }?;
    let node = Node::of_any::<T>(&answer);
    drop(answer);
    Ok(node)
}
