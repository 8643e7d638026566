//! Signatures on which a guess could go wrong. Each must compile, and be either listed or left out.

use std::borrow::{Borrow, Cow};
use std::collections::HashMap;
use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::io::{self, Read, Write};
use std::ops::RangeBounds;

use gotype::prelude::*;

use crate::{method_names, unreflected_names};

trait Visitor<'v> {}
trait Source {
    type Item;
}
type Words<'w> = std::str::SplitWhitespace<'w>;
struct Foreign;
struct Borrowing<'b>(&'b str);
trait Lasting: 'static {}
impl<T: 'static> Lasting for T {}

#[derive(GoType)]
struct Odd(String);

#[go_methods]
#[rustfmt::skip]
impl Odd {
    pub fn alias(&self) -> Words<'_> { self.0.split_whitespace() }
    pub fn any(&self, _: &dyn std::any::Any, _: &(dyn Error + Send + Sync + 'static)) {}
    pub fn borrowed_items<'i>(&self, _: impl IntoIterator<Item = &'i str>) {}
    pub fn borrowed_into<'b>(&self, _: impl Into<Borrowing<'b>>) {}
    pub fn borrowed_lasting<'b>(&self, _: impl Into<&'b str> + Lasting) {}
    pub fn boxed_error<E: Into<Box<dyn Error + Send + Sync>>>(&self, _: E) {}
    pub fn callback(&self, _: &mut dyn FnMut(&str) -> bool, _: &dyn Fn()) {}
    pub fn closure_borrows<'s>(&'s self, _: impl Fn(&'s str) -> &'s str) {}
    pub fn closure_kept<'s>(&'s self, _: impl Fn(&'s str) + 'static) {}
    pub fn closure_lasts<'s, F: FnOnce() + 's>(&'s self, _: F) {}
    pub fn closure_result<R>(&self, make: impl FnOnce() -> R) -> R { make() }
    pub fn closure_ranked<F>(&self, _: F) where F: for<'x> Fn(&'x str) -> Cow<'x, str> {}
    pub fn captures<'s>(&'s self, _: &str) -> impl Iterator<Item = u8> + use<'s> { self.0.bytes() }
    pub fn diverges(self, _: impl Display) -> ! { unreachable!() }
    pub fn error_of<T: TryInto<u8>>(&self, n: T) -> Result<u8, T::Error> where T::Error: Debug { n.try_into() }
    pub fn foreign(&self, _: impl AsRef<Foreign>, _: impl Borrow<Foreign>) {}
    pub fn formats(&self, _: &mut fmt::Formatter<'_>, _: fmt::Arguments<'_>) {}
    pub fn io(&self, _: impl Read, _: &mut impl Write) -> io::Result<()> { Ok(()) }
    pub fn io_dyn(&self, _: &mut dyn Read, _: &mut (dyn Write + Send)) {}
    pub fn keeps<'k, T: AsRef<str> + ?Sized>(&self, text: &'k T) -> &'k str { text.as_ref() }
    pub fn keeps_dyn<'k>(&self, shown: &'k (dyn Display + 'k)) -> &'k dyn Display { shown }
    pub fn lifetimes<'a, 'b: 'a, T: Into<String> + 'b>(&'a self, _: &'b str, _: T) -> &'a str { &self.0 }
    pub fn named_borrows<'b, B: Into<Borrowing<'b>>, C: Into<Cow<'b, str>>>(&self, _: B, _: C) {}
    pub fn named_items<'b, I: IntoIterator>(&self, _: I) where I::Item: Into<&'b str> {}
    pub fn named_closure<'s, F: Fn(&'s str) -> &'s str>(&'s self, _: F) {}
    pub fn nested(&self, _: Option<impl Into<String>>, _: &[impl AsRef<str>], _: Vec<impl Display>) {}
    pub fn nested_result(&self) -> Option<impl Iterator<Item = u8>> { Some(self.0.bytes()) }
    pub fn objects(&self, _: &dyn Visitor<'_>, _: &dyn Source<Item = u8>, _: &dyn Iterator<Item = &str>) {}
    pub fn object_hidden(&self, _: &dyn Visitor, _: &mut dyn Visitor) {}
    pub fn pairs<K: Into<String>, V: ToString>(_: impl IntoIterator<Item = (K, V)>) -> HashMap<K, V> { HashMap::new() }
    pub fn pattern(&self, (_, _): (impl Into<u8>, u8)) {}
    pub fn range(&self, _: impl RangeBounds<usize>) {}
    pub fn rest(&self, items: &mut impl Iterator<Item = u8>) -> usize { items.count() }
    pub fn same<I: Iterator<Item = u8>>(&self, items: I) -> I { items }
    pub fn shared_dyn(&self, _: &dyn Debug, _: &mut dyn Display) {}
    pub fn sized(self) where Self: Sized {}
    pub fn through<'t>(words: impl Iterator<Item = &'t str>) -> impl Iterator<Item = usize> { words.map(str::len) }
    pub fn unsized_ref(&self, _: impl AsRef<dyn Error>, _: impl AsRef<std::ffi::CStr>) {}
    pub fn variadic_into<S: Into<Self>>(&self, _: Vec<S>) {}
    pub const fn constant(self: &Odd) -> usize { self.0.len() }
    pub extern "C" fn external(&self, _: u8) {}
    pub fn r#type(&self, r#in: impl Into<u8>) -> u8 { r#in.into() }
}

#[derive(GoType)]
struct Table<K, V, const N: usize>(Vec<(K, V)>);

#[go_methods]
#[rustfmt::skip]
impl<K: Eq, V, const N: usize> Table<K, V, N> {
    pub fn get<Q: ?Sized + Eq>(&self, _: &Q) -> Option<&V> where K: Borrow<Q> { None }
    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> { self.0.iter() }
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &K> + '_ { self.0.iter().map(|pair| &pair.0) }
    pub fn map<W>(self, _: impl Fn(V) -> W) -> Table<K, W, N> { Table(Vec::new()) }
    pub fn nest(self) -> Table<K, Vec<V>, N> { Table(Vec::new()) }
    pub fn nests(&self) -> impl Iterator<Item = Table<K, Vec<V>, N>> { std::iter::empty() }
    pub fn outlives<'v>(&'v self) -> Option<&'v V> where V: 'v { None }
    pub fn ranked(&self) where for<'x> &'x V: IntoIterator {}
    pub fn retain(&mut self, _: impl FnMut(&K, &mut V) -> bool) {}
    pub fn visit(&self, _: &mut dyn FnMut(&K), _: &dyn Source<Item = V>) {}
    pub fn with(mut self, key: impl Into<K>, value: V) -> Self { self.0.push((key.into(), value)); self }
}

/// This instance is no `GoType`.
#[go_methods]
impl Table<Foreign, u8, 0> {
    pub fn named(_: impl Into<String>) -> Self {
        Self(Vec::new())
    }
}

gotype::register!(Table<u8, String, 1>);

#[test]
fn what_remains_is_listed() {
    assert_eq!(
        unreflected_names::<Odd>(),
        [
            "borrowed_lasting",
            "closure_kept",
            "closure_result",
            "foreign",
            "io",
            "nested_result",
            "range",
            "unsized_ref"
        ]
    );
}

#[test]
fn a_generic_block_keeps_most_methods() {
    type Instance = Table<u8, String, 1>;
    assert_eq!(unreflected_names::<Instance>(), ["map", "ranked"]);
    assert_eq!(method_names::<Instance>().len(), 9);
}
