//! The operations, and how they are drawn.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::shelf::{FIRST_PRIVATE, Ty};
use crate::support::Hook;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// `field`, `index`, `map_index` or `elem`, as the type asks.
    Part(usize),
    /// The same part, through `fields`, `iter` or `entries`; for a cell, through `borrow` (even) or `borrow_mut` (odd).
    Visit(usize),
    View,
    Reborrow,
    /// `addr`, and then `elem`.
    Address,
    /// `interface`, and then `value_mut`.
    Interface,
}

/// A new value, which is moved or lent.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub ty: Ty,
    pub n: u8,
    pub lent: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Set(Operand),
    SetZero,
    Append(Operand),
    Insert(u8, Operand),
    Remove(u8),
    Truncate(usize),
    Swap(usize, usize),
    SetVariant(usize),
    /// To the value's own type, or with `true` to `u8`.
    Convert(bool),
    CallGet,
    CallAbsorb(Operand),
    AssertItem,
    /// With `true`, on the value's address.
    AssertGetter(bool),
    AssertAdder(bool, u8),
}

pub const VERBS: [&str; 14] = [
    "Set",
    "SetZero",
    "Append",
    "Insert",
    "Remove",
    "Truncate",
    "Swap",
    "SetVariant",
    "Convert",
    "CallGet",
    "CallAbsorb",
    "AssertItem",
    "AssertGetter",
    "AssertAdder",
];

impl Action {
    pub fn verb(self) -> String {
        format!("{self:?}")
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .collect()
    }
}

#[derive(Clone, Debug)]
pub struct Operation {
    pub shared: bool,
    pub route: Vec<Step>,
    /// The first that suits the type at the route's end is run, or else the last.
    pub actions: Vec<Action>,
    pub fuse: Option<(Hook, u8)>,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (0..3usize).prop_map(Step::Part),
        2 => (0..3usize).prop_map(Step::Visit),
        2 => select(&[Step::View, Step::Reborrow, Step::Address, Step::Interface][..]),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    let types = &[
        Ty::Item,
        Ty::Item,
        Ty::Item,
        Ty::Item,
        Ty::Number,
        Ty::List,
        Ty::Option,
        Ty::Boxed,
        Ty::Shared,
        Ty::Nil,
    ];
    let operand = (select(&types[..]), any::<u8>(), any::<bool>())
        .prop_map(|(ty, n, lent)| Operand { ty, n, lent });
    (0..18, operand, 0..4u8, 0..3usize).prop_map(|(verb, operand, a, b)| match verb {
        0..3 => Action::Set(operand),
        3 => Action::SetZero,
        4..6 => Action::Append(operand),
        6..8 => Action::Insert(a, operand),
        8 => Action::Remove(a),
        9 => Action::Truncate(a.into()),
        10 => Action::Swap(a.into(), b),
        11 => Action::SetVariant(a.into()),
        12 => Action::Convert(b == 0),
        13 => Action::CallGet,
        14 => Action::CallAbsorb(operand),
        15 => Action::AssertItem,
        16 => Action::AssertGetter(b == 0),
        _ => Action::AssertAdder(b != 0, operand.n),
    })
}

pub fn operation() -> impl Strategy<Value = Operation> {
    let hooks = &[
        Hook::Clone,
        Hook::Default,
        Hook::Drop,
        Hook::Hash,
        Hook::Method,
    ];
    let fuse =
        proptest::option::weighted(0.4, (select(&hooks[..]), select(&[0u8, 0, 0, 1, 2][..])));
    let route = (0..FIRST_PRIVATE + 2, any::<bool>(), vec(step(), 0..4)).prop_map(
        |(field, visit, mut route)| {
            route.insert(
                0,
                if visit {
                    Step::Visit(field)
                } else {
                    Step::Part(field)
                },
            );
            route
        },
    );
    (
        proptest::bool::weighted(0.1),
        route,
        vec(action(), 1..6),
        fuse,
    )
        .prop_map(|(shared, route, actions, fuse)| Operation {
            shared,
            route,
            actions,
            fuse,
        })
}
