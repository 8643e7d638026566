//! In a parameter or a result too, only the foreign leaves are opaque.

use std::collections::HashMap;

use gotype::Result;
use gotype::prelude::*;

use crate::foreign::{Socket, Url, outline, url};

#[derive(GoType)]
struct Crawler {
    seen: Vec<Url>,
}

type Batch = Vec<Url>;

#[go_methods]
impl Crawler {
    pub fn count(&self, urls: &[Url]) -> usize {
        urls.len()
    }
    pub fn reverse(&self, urls: &mut [Url]) {
        urls.reverse();
    }
    pub fn count_some(&self, urls: Option<&[Url]>) -> usize {
        urls.map_or(0, <[Url]>::len)
    }
    #[go(variadic)]
    pub fn visit(&mut self, urls: &[Url]) {
        self.seen.extend_from_slice(urls);
    }
    pub fn seen(&self) -> &[Url] {
        &self.seen
    }
    pub fn number(&self, batch: Batch) -> Result<Option<HashMap<Url, usize>>, Socket> {
        Ok(Some(batch.into_iter().zip(0..).collect()))
    }
    pub fn newest(&self) -> Option<(&Url, usize)> {
        Some((self.seen.last()?, self.seen.len()))
    }
    pub fn numbered(&self) -> Vec<(usize, &Url)> {
        self.seen.iter().enumerate().collect()
    }
}

fn crawler() -> Crawler {
    Crawler {
        seen: vec![url("a:b"), url("c:d")],
    }
}

#[test]
fn a_slice_of_a_foreign_type_is_passed_and_returned() -> Result<()> {
    let crawler = crawler();
    let call = |name, argument| value_of(&crawler).call_method(name, [argument]);
    for name in ["count", "count_some"] {
        let owned = Any::opaque(vec![url("e:f")]);
        assert_eq!(call(name, owned)?.assert::<usize>()?, 1);
    }
    let seen = value_of(&crawler).call_method("seen", args![])?;
    assert_eq!(seen.value().index(1)?.to_string(), "c:d");
    assert_eq!(call("count", seen)?.assert::<usize>()?, 2);
    refused!(call("count", Any::opaque(vec![Socket])), TypeMismatch);

    let mut list = Any::opaque(vec![url("1:"), url("2:")]);
    value_of(&crawler).call_method("reverse", [list.reborrow()])?;
    assert_eq!(list.downcast().ok(), Some(vec![url("2:"), url("1:")]));
    Ok(())
}

#[test]
fn foreign_arguments_are_gathered() -> Result<()> {
    let mut crawler = Crawler { seen: Vec::new() };
    let one_by_one = [url("1:"), url("2:")].map(Any::opaque);
    value_of(&mut crawler).call_method("visit", one_by_one)?;
    value_of(&mut crawler).call_method("visit", [Any::opaque(vec![url("3:")])])?;
    assert_eq!(crawler.seen, ["1:", "2:", "3:"].map(url));
    Ok(())
}

#[test]
fn containers_are_opened_behind_an_alias_and_in_a_result() -> Result<()> {
    let method = Type::of::<Crawler>().method_by_name("number").unwrap();
    assert_eq!(
        outline(method.params().next().unwrap().ty()),
        "Slice<Opaque+>"
    );
    assert_eq!(
        outline(method.result()),
        "Enum<Option<Map<Opaque+, Uint>>, Opaque>"
    );

    let crawler = crawler();
    let numbers = value_of(&crawler).call_method("number", [Any::opaque(crawler.seen.clone())])?;
    assert_eq!(numbers.value().path(r#"0["c:d"]"#)?.uint()?, 1);
    Ok(())
}

#[test]
fn a_pair_borrows_a_foreign_value() -> Result<()> {
    let crawler = crawler();
    let call = |name| value_of(&crawler).call_method(name, args![]);
    assert_eq!(call("newest")?.value().to_string(), "Some((c:d, 2))");
    assert_eq!(
        call("numbered")?.value().to_string(),
        "[(0, a:b), (1, c:d)]"
    );
    Ok(())
}

#[test]
fn a_result_equals_the_same_list_made_opaque() -> Result<()> {
    let crawler = crawler();
    let open = value_of(&crawler)
        .call_method("seen", args![])?
        .into_owned()?;
    let (same, other) = (
        Any::opaque(crawler.seen.clone()),
        Any::opaque(vec![url("e:f")]),
    );
    assert!(deep_equal(open.value(), same.value()) && deep_equal(same.value(), open.value()));
    assert!(!deep_equal(open.value(), other.value()));
    Ok(())
}
