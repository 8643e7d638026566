//! Results that are iterators.

use std::cell::Cell;
use std::collections::{BTreeMap, btree_map};
use std::ops::Range;
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

use crate::{refusal, returned};

#[derive(GoType)]
struct Shelf(Vec<String>, BTreeMap<String, u8>);

/// An iterator of the user's own, which is no `GoType`.
struct Lengths<'s>(std::slice::Iter<'s, String>);

impl Iterator for Lengths<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.0.next().map(String::len)
    }
}

#[go_methods]
impl Shelf {
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn starting(&self, prefix: &str) -> impl DoubleEndedIterator<Item = &String> {
        self.0.iter().filter(move |title| title.starts_with(prefix))
    }

    pub fn titles_mut(&mut self) -> std::slice::IterMut<'_, String> {
        self.0.iter_mut()
    }

    pub fn stock(&self) -> btree_map::Iter<'_, String, u8> {
        self.1.iter()
    }

    pub fn lengths(&self) -> Lengths<'_> {
        Lengths(self.0.iter())
    }

    pub fn boxed(&self) -> Box<dyn Iterator<Item = char> + '_> {
        Box::new(self.0[0].chars())
    }

    pub fn positions(&self) -> Range<usize> {
        0..self.0.len()
    }

    pub fn into_titles(self) -> impl IntoIterator<Item = String> {
        self.0
    }

    pub fn endless(&self, taken: Rc<Cell<u32>>) -> impl Iterator<Item = u32> {
        std::iter::repeat_with(move || taken.replace(taken.get() + 1))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<&str>> {
        self.titles().map(Cell::new)
    }
}

fn shelf() -> Shelf {
    let titles = vec!["Emma".into(), "Ulysses".into()];
    Shelf(titles, BTreeMap::from([("Emma".into(), 3)]))
}

#[track_caller]
fn printed(result: Result<Any<'_>>) -> Vec<String> {
    let mut iterator = result.unwrap();
    let mut items = Vec::new();
    while let Some(item) = iterator.next_item().unwrap() {
        items.push(item.value().to_string());
    }
    items
}

#[test]
fn named_and_unnamed_iterators_give_their_items() {
    let shelf = shelf();
    let call = |name| printed(value_of(&shelf).call_method(name, args![]));
    assert_eq!(call("titles"), ["Emma", "Ulysses"]);
    assert_eq!(call("stock"), [r#"("Emma", 3)"#]);
    assert_eq!(call("lengths"), ["4", "7"]);
    assert_eq!(call("boxed").len(), 4);
    assert_eq!(call("positions"), ["0", "1"]);
    let titles = Any::new(shelf).into_call("into_titles", args![]);
    assert_eq!(printed(titles), ["Emma", "Ulysses"]);
}

#[test]
fn an_owned_iterator_keeps_its_type() {
    let shelf = shelf();
    let positions = value_of(&shelf).call_method("positions", args![]);
    assert_eq!(returned::<Range<usize>>(positions), 0..2);
}

#[test]
fn an_exclusive_item_can_be_set() -> Result<()> {
    let mut shelf = shelf();
    let mut titles = value_of(&mut shelf).call_method("titles_mut", args![])?;
    let mut first = titles.next_item()?.unwrap();
    first.value_mut().elem()?.set_string("Kim")?;
    drop(first);
    drop(titles);
    assert_eq!(shelf.0, ["Kim", "Ulysses"]);
    Ok(())
}

#[test]
fn an_iterator_runs_only_as_far_as_asked_and_is_dropped() -> Result<()> {
    let (shelf, taken) = (shelf(), Rc::new(Cell::new(0u32)));
    let mut numbers = value_of(&shelf).call_method("endless", args![taken.clone()])?;
    assert_eq!(numbers.next_item()?.unwrap().assert::<u32>()?, 0);
    assert_eq!(numbers.reborrow().next_item()?.unwrap().assert::<u32>()?, 1);
    drop(numbers);
    assert_eq!((taken.get(), Rc::strong_count(&taken)), (2, 1));
    Ok(())
}

#[test]
fn an_argument_that_it_may_keep_must_be_borrowed() {
    let shelf = shelf();
    let starting = |prefix| value_of(&shelf).call_method("starting", [prefix]);
    assert_eq!(printed(starting(Any::from("U"))), ["Ulysses"]);
    let owned = Any::new(String::from("U"));
    refusal(starting(owned), ErrorKind::TypeMismatch);
}

#[test]
fn one_that_borrows_never_passes_for_static() -> Result<()> {
    let shelf = shelf();
    let mut lengths = value_of(&shelf).call_method("lengths", args![])?;
    assert!(lengths.downcast_ref::<Lengths<'static>>().is_none());
    assert!(lengths.downcast_mut::<Lengths<'static>>().is_none());
    assert!(!lengths.value_mut().can_set());
    refusal(lengths.into_owned(), ErrorKind::Unsupported);

    let mut titles = value_of(&shelf).call_method("titles", args![])?;
    let title = titles.next_item()?.unwrap();
    assert!(title.downcast_ref::<&'static str>().is_none());
    Ok(())
}

#[test]
fn misuse_is_refused() -> Result<()> {
    let shelf = shelf();
    let titles = value_of(&shelf).call_method("titles", args![])?;
    refusal(titles.view().next_item(), ErrorKind::Unaddressable);
    refusal(Any::new(vec![1u8]).next_item(), ErrorKind::WrongKind);
    refusal(Any::nil().next_item(), ErrorKind::WrongKind);

    let cells = Type::of::<Shelf>().method_by_name("cells").unwrap();
    assert!(!cells.is_callable());
    refusal(
        cells.call(value_of(&shelf), args![]),
        ErrorKind::Unsupported,
    );
    Ok(())
}
