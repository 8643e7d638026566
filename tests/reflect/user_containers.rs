//! Containers that a program describes itself, with only the required methods.

use std::collections::LinkedList;

use gotype::Result;
use gotype::container::{Map, Sequence, Set};
use gotype::prelude::*;

use crate::{lists, maps};

#[derive(GoType)]
#[go(sequence)]
struct Chain<T>(LinkedList<T>);

impl<T> Default for Chain<T> {
    fn default() -> Self {
        Self(LinkedList::new())
    }
}

impl<T: GoType> Sequence for Chain<T> {
    type Item = T;

    fn len(&self) -> usize {
        self.0.len()
    }
    fn get(&self, index: usize) -> Option<&T> {
        self.0.iter().nth(index)
    }
    fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.0.iter_mut().nth(index)
    }
    fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
    fn push(&mut self, item: T) {
        self.0.push_back(item);
    }
    fn pop(&mut self) -> Option<T> {
        self.0.pop_back()
    }
    fn swap(&mut self, a: usize, b: usize) {
        let mut items = Vec::from_iter(std::mem::take(&mut self.0));
        items.swap(a, b);
        self.0.extend(items);
    }
}

#[derive(GoType, Default)]
#[go(map)]
struct Pairs(Vec<(String, i64)>);

impl Map for Pairs {
    type Key = String;
    type Value = i64;

    fn len(&self) -> usize {
        self.0.len()
    }
    fn iter(&self) -> impl Iterator<Item = (&String, &i64)> {
        self.0.iter().map(|(key, value)| (key, value))
    }
    fn iter_mut(&mut self) -> impl Iterator<Item = (&String, &mut i64)> {
        self.0.iter_mut().map(|(key, value)| (&*key, value))
    }
    fn get(&self, key: &String) -> Option<&i64> {
        self.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }
    fn get_mut(&mut self, key: &String) -> Option<&mut i64> {
        self.iter_mut()
            .find(|pair| pair.0 == key)
            .map(|pair| pair.1)
    }
    fn insert(&mut self, key: String, value: i64) -> &mut i64 {
        self.remove(&key);
        self.0.insert(0, (key, value));
        &mut self.0[0].1
    }
    fn remove(&mut self, key: &String) -> Option<i64> {
        self.0
            .iter()
            .position(|pair| pair.0 == *key)
            .map(|at| self.0.remove(at).1)
    }
    fn clear(&mut self) {
        self.0.clear();
    }
}

#[derive(GoType, Default)]
#[go(set)]
struct Sorted(Vec<String>);

impl Set for Sorted {
    type Item = String;

    fn len(&self) -> usize {
        self.0.len()
    }
    fn iter(&self) -> impl Iterator<Item = &String> {
        self.0.iter()
    }
    fn get(&self, item: &String) -> Option<&String> {
        self.0.binary_search(item).ok().map(|at| &self.0[at])
    }
    fn insert(&mut self, item: String) {
        if let Err(at) = self.0.binary_search(&item) {
            self.0.insert(at, item);
        }
    }
    fn take(&mut self, item: &String) -> Option<String> {
        self.0.binary_search(item).ok().map(|at| self.0.remove(at))
    }
    fn clear(&mut self) {
        self.0.clear();
    }
}

#[go_methods]
impl Sorted {
    pub fn least(&self) -> Option<&String> {
        self.0.first()
    }
}

#[derive(GoType, Default)]
struct Owner {
    hidden: Chain<u8>,
}

#[test]
fn they_have_every_operation_of_their_kind() -> Result<()> {
    lists::check_growable::<Chain<u8>>()?;
    maps::check_map::<Pairs>()?;
    maps::check_set::<Sorted>()
}

#[test]
fn they_keep_their_name_and_methods_but_show_no_fields() -> Result<()> {
    let ty = Type::of::<Sorted>();
    assert_eq!(
        (ty.name(), ty.num_field(), Type::of::<Chain<u8>>().name()),
        ("Sorted", 0, "Chain<u8>")
    );
    assert_eq!(
        ty.collect(["b", "a"])?
            .value()
            .call_method("least", args![])?
            .value()
            .elem()?
            .str()?,
        "a"
    );
    Ok(())
}

#[test]
fn they_stay_closed_behind_an_unexported_field() -> Result<()> {
    refused!(
        value_of(&Owner::default()).field(0)?.len(),
        Unexported,
        "cannot open `Owner.hidden`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    assert_eq!(
        value_of(&Owner::default()).to_string(),
        "Owner { hidden: <Chain<u8>> }"
    );
    Ok(())
}

#[test]
fn a_shared_one_is_compared_however_many_come_before_it() {
    let maps = |last: i64| -> Vec<_> {
        let values = std::iter::repeat_n(0, 100).chain([last]);
        values
            .map(|value| std::rc::Rc::new(Pairs(vec![("key".into(), value)])))
            .collect()
    };
    assert!(deep_equal(value_of(&maps(1)), value_of(&maps(1))));
    assert!(!deep_equal(value_of(&maps(1)), value_of(&maps(2))));
}
