//! The value under test, and its model: a tree that is read from it with plain Rust.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use gotype::{Any, GoType};

use crate::support::{Item, Key};

type Table<T> = HashMap<Key, T, BuildHasherDefault<DefaultHasher>>;

#[derive(GoType)]
pub struct Shelf<T: Clone> {
    pub item: T,
    pub list: Vec<T>,
    pub deque: VecDeque<T>,
    pub array: [T; 2],
    pub table: Table<T>,
    pub option: Option<T>,
    pub boxed: Box<T>,
    pub shared: Rc<T>,
    pub cell: RefCell<T>,
    pub choice: Choice<T>,
    pub any: Any<'static>,
    private_list: Vec<T>,
    private_cell: RefCell<T>,
}

/// The fields of a `Shelf` before this one are exported.
pub const FIRST_PRIVATE: usize = 11;

#[derive(GoType, Clone)]
#[go(clone)]
pub enum Choice<T> {
    Nothing,
    One(T),
    Two { number: u8, boxed: Box<T> },
}

pub const VARIANTS: [&str; 4] = ["Nothing", "One", "Two", "Absent"];

impl<T: Item> Shelf<T> {
    pub fn new() -> Self {
        Self {
            item: T::new(1),
            list: vec![T::new(2), T::new(3)],
            deque: [T::new(4), T::new(5)].into(),
            array: [T::new(6), T::new(7)],
            table: [(Key::new(0), T::new(8)), (Key::new(1), T::new(9))]
                .into_iter()
                .collect(),
            option: Some(T::new(10)),
            boxed: Box::new(T::new(11)),
            shared: Rc::new(T::new(12)),
            cell: RefCell::new(T::new(13)),
            choice: Choice::One(T::new(14)),
            any: Any::new(Box::new(T::new(15))),
            private_list: vec![T::new(16)],
            private_cell: RefCell::new(T::new(17)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ty {
    Nil,
    Number,
    Item,
    List,
    Deque,
    Array,
    Table,
    Entry,
    Option,
    Boxed,
    Shared,
    Cell,
    Choice,
    Any,
    Shelf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub ty: Ty,
    /// A number's value, an entry's key or a choice's variant.
    pub n: u8,
    pub parts: Vec<Node>,
}

impl Node {
    pub fn new(ty: Ty, parts: impl IntoIterator<Item = Node>) -> Self {
        Self {
            ty,
            n: 0,
            parts: parts.into_iter().collect(),
        }
    }

    pub fn number(n: u8) -> Self {
        Self {
            n,
            ..Self::new(Ty::Number, [])
        }
    }

    /// The model of `T::new(n)`, made with none of its code.
    pub fn item<T>(n: u8) -> Self {
        Self::new(Ty::Item, (size_of::<T>() > 0).then(|| Self::number(n)))
    }

    fn holding<'t, T: Item>(ty: Ty, items: impl IntoIterator<Item = &'t T>) -> Self {
        Self::new(
            ty,
            items
                .into_iter()
                .map(|item| Self::new(Ty::Item, item.number().map(Self::number))),
        )
    }

    fn of_item<T: Item>(item: &T) -> Self {
        Self::new(Ty::Item, item.number().map(Self::number))
    }

    /// The model of what an `Any` holds.
    pub fn of_any<T: Item>(any: &Any<'_>) -> Self {
        macro_rules! first_of {
            ($($ty:ty),*) => { None$(.or_else(|| any.downcast_ref::<$ty>().map(Plain::node)))* };
        }
        first_of!(
            Vec<T>,
            VecDeque<T>,
            [T; 2],
            Table<T>,
            Option<T>,
            Box<T>,
            Rc<T>,
            RefCell<T>,
            Choice<T>
        )
        .or_else(|| any.downcast_ref::<T>().map(Self::of_item))
        .or_else(|| any.downcast_ref().copied().map(Self::number))
        .or_else(|| any.is_nil().then(|| Self::new(Ty::Nil, [])))
        .expect("the model knows every type")
    }

    /// How many items and keys are in the tree.
    pub fn tokens(&self) -> isize {
        isize::from(matches!(self.ty, Ty::Item | Ty::Entry))
            + self.parts.iter().map(Self::tokens).sum::<isize>()
    }
}

pub trait Plain {
    fn node(&self) -> Node;
}

macro_rules! plain {
    ($($ty:ty: |$this:ident| $node:expr;)*) => {$(
        impl<T: Item> Plain for $ty {
            fn node(&self) -> Node {
                let $this = self;
                $node
            }
        }
    )*};
}

plain! {
    Vec<T>: |list| Node::holding(Ty::List, list);
    VecDeque<T>: |deque| Node::holding(Ty::Deque, deque);
    [T; 2]: |array| Node::holding(Ty::Array, array);
    Option<T>: |option| Node::holding(Ty::Option, option);
    Box<T>: |boxed| Node::holding(Ty::Boxed, [&**boxed]);
    Rc<T>: |shared| Node::holding(Ty::Shared, [&**shared]);
    RefCell<T>: |cell| Node::holding(Ty::Cell, [&*cell.borrow_mut()]);
    Table<T>: |table| {
        let entry = |(key, item): (&Key, &T)| Node { n: key.0, ..Node::holding(Ty::Entry, [item]) };
        let mut node = Node::new(Ty::Table, table.iter().map(entry));
        node.parts.sort_by_key(|entry| entry.n);
        node
    };
    Choice<T>: |choice| match choice {
        Choice::Nothing => Node::new(Ty::Choice, []),
        Choice::One(item) => Node { n: 1, ..Node::holding(Ty::Choice, [item]) },
        Choice::Two { number, boxed } => Node { n: 2, ..Node::new(Ty::Choice, [Node::number(*number), boxed.node()]) },
    };
    Shelf<T>: |shelf| Node::new(Ty::Shelf, [
        Node::of_item(&shelf.item),
        shelf.list.node(),
        shelf.deque.node(),
        shelf.array.node(),
        shelf.table.node(),
        shelf.option.node(),
        shelf.boxed.node(),
        shelf.shared.node(),
        shelf.cell.node(),
        shelf.choice.node(),
        Node::new(Ty::Any, [Node::of_any::<T>(&shelf.any)]),
        shelf.private_list.node(),
        shelf.private_cell.node(),
    ]);
}
