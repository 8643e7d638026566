//! What each step and each action should do, in plain Rust. `None` is a refusal.

use super::operation::{Action, Operand};
use super::shelf::{FIRST_PRIVATE, Node, Ty};

/// The flags. They are only ever lost, but for `addressable` behind a unique `Box` and under a guard for writing.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub unique: bool,
    pub addressable: bool,
    pub exported: bool,
}

impl Access {
    pub fn root(shared: bool) -> Self {
        Self {
            unique: !shared,
            addressable: !shared,
            exported: true,
        }
    }

    pub fn shared(self) -> Self {
        Self {
            unique: false,
            addressable: false,
            ..self
        }
    }

    pub fn settable(self) -> bool {
        self.addressable && self.exported
    }
}

fn provided(condition: bool) -> Option<()> {
    condition.then_some(())
}

pub fn part(node: &mut Node, access: Access, index: usize) -> Option<(&mut Node, Access)> {
    let (index, access) = match node.ty {
        Ty::Table => {
            // Looking up a `Key` runs its `Hash`.
            provided(access.exported)?;
            let entry = node
                .parts
                .iter_mut()
                .find(|entry| usize::from(entry.n) == index)?;
            return Some((&mut entry.parts[0], access));
        }
        Ty::Shelf => (
            index,
            Access {
                exported: access.exported && index < FIRST_PRIVATE,
                ..access
            },
        ),
        Ty::Option => (0, access),
        Ty::Boxed => (
            0,
            Access {
                addressable: access.unique,
                ..access
            },
        ),
        Ty::Shared => (0, access.shared()),
        Ty::Cell => (0, provided(access.settable()).map(|()| access)?),
        Ty::Any => (
            0,
            Access {
                addressable: false,
                ..access
            },
        ),
        _ => (index, access),
    };
    node.parts
        .get_mut(index)
        .filter(|part| part.ty != Ty::Nil)
        .map(|part| (part, access))
}

impl Operand {
    fn node<T>(self) -> Node {
        match self.ty {
            Ty::Nil => Node::new(Ty::Nil, []),
            Ty::Number => Node::number(self.n),
            Ty::Item => Node::item::<T>(self.n),
            Ty::List => Node::new(
                Ty::List,
                [Node::item::<T>(self.n), Node::item::<T>(!self.n)],
            ),
            ty => Node::new(ty, [Node::item::<T>(self.n)]),
        }
    }

    fn assigned_to<T>(self, ty: Ty) -> Option<Node> {
        match (self.ty, ty) {
            (_, Ty::Any) => Some(Node::new(Ty::Any, [self.node::<T>()])),
            (Ty::Nil, Ty::Option) => Some(Node::new(Ty::Option, [])),
            (from, to) => (from == to).then(|| self.node::<T>()),
        }
    }
}

fn zero<T>(ty: Ty) -> Option<Node> {
    let item = Node::item::<T>(0);
    Some(match ty {
        Ty::Choice | Ty::Shelf => return None,
        Ty::Item => item,
        Ty::Array => Node::new(ty, [item.clone(), item]),
        Ty::Boxed | Ty::Shared | Ty::Cell => Node::new(ty, [item]),
        Ty::Any => Node::new(ty, [Node::new(Ty::Nil, [])]),
        _ => Node::new(ty, []),
    })
}

/// What `interface` gives: the content of an `Any`, and any other value as it is.
pub fn interface(node: &mut Node, access: Access) -> Option<(&mut Node, Access)> {
    provided(access.exported)?;
    Some((
        if node.ty == Ty::Any {
            &mut node.parts[0]
        } else {
            node
        },
        Access {
            addressable: false,
            ..access
        },
    ))
}

/// Runs `get`, or with a number `add`, on an item or on a pointer to one.
fn method(node: &mut Node, access: Access, more: Option<u8>) -> Option<Node> {
    let (item, access) = if matches!(node.ty, Ty::Boxed | Ty::Shared) {
        part(node, access, 0)?
    } else {
        (node, access)
    };
    provided(item.ty == Ty::Item && access.exported && (more.is_none() || access.addressable))?;
    let Some(number) = item.parts.first_mut() else {
        return Some(Node::number(0));
    };
    number.n = number.n.wrapping_add(more.unwrap_or(0));
    Some(number.clone())
}

fn through_interface(
    node: &mut Node,
    access: Access,
    by_address: bool,
    more: Option<u8>,
) -> Option<Node> {
    let (node, access) = if by_address {
        access.addressable.then_some((node, access))
    } else {
        interface(node, access)
    }?;
    method(node, access, more)
}

/// Applies the action, and gives its answer: nil if it has none.
pub fn act<T>(node: &mut Node, access: Access, action: Action) -> Option<Node> {
    match action {
        Action::Convert(to_number) => {
            provided(if to_number {
                node.ty == Ty::Number
            } else {
                node.ty != Ty::Shelf
            })?;
            interface(node, access).map(|(node, _)| node.clone())
        }
        Action::CallGet => method(node, access, None),
        Action::CallAbsorb(other) => other
            .assigned_to::<T>(Ty::Item)
            .and_then(|_| method(node, access, Some(other.n))),
        Action::AssertItem => interface(node, access)
            .map(|(node, _)| node.clone())
            .filter(|node| node.ty == Ty::Item),
        Action::AssertGetter(by_address) => through_interface(node, access, by_address, None),
        Action::AssertAdder(by_address, more) => {
            through_interface(node, access, by_address, Some(more))
        }
        _ => provided(access.settable()).and_then(|()| change::<T>(node, action)),
    }
}

fn change<T>(node: &mut Node, action: Action) -> Option<Node> {
    let len = node.parts.len();
    match (action, node.ty) {
        (Action::Set(new), ty) => *node = new.assigned_to::<T>(ty)?,
        (Action::SetZero, ty) => *node = zero::<T>(ty)?,
        (Action::Append(new), Ty::List | Ty::Deque) => {
            node.parts.push(new.assigned_to::<T>(Ty::Item)?)
        }
        (Action::Insert(key, new), Ty::Table) => {
            let entry = Node {
                n: key,
                ..Node::new(Ty::Entry, [new.assigned_to::<T>(Ty::Item)?])
            };
            match node.parts.binary_search_by_key(&key, |entry| entry.n) {
                Ok(at) => node.parts[at] = entry,
                Err(at) => node.parts.insert(at, entry),
            }
        }
        (Action::Remove(key), Ty::Table) => {
            if let Some(at) = node.parts.iter().position(|entry| entry.n == key) {
                return node.parts.remove(at).parts.pop();
            }
        }
        (Action::Remove(at), Ty::List | Ty::Deque) if usize::from(at) < len => {
            return Some(node.parts.remove(at.into()));
        }
        (Action::Truncate(len), Ty::List | Ty::Deque) => node.parts.truncate(len),
        (Action::Swap(a, b), Ty::List | Ty::Deque | Ty::Array) if a.max(b) < len => {
            node.parts.swap(a, b)
        }
        (Action::SetVariant(variant), Ty::Choice) if variant == usize::from(node.n) => {}
        (Action::SetVariant(variant), Ty::Choice) => {
            let fields = *[&[][..], &[Ty::Item], &[Ty::Number, Ty::Boxed]].get(variant)?;
            *node = Node {
                n: variant as u8,
                ..Node::new(Ty::Choice, fields.iter().filter_map(|&ty| zero::<T>(ty)))
            };
        }
        _ => return None,
    }
    Some(Node::new(Ty::Nil, []))
}
