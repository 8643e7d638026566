//! Rules 13 and 14, for a future that is another's output, or whose method's name ties.

use std::pin::Pin;
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

use crate::executor::{block_on, pause};
use crate::support::refusal;

type Later<'a> = Pin<Box<dyn Future<Output = u8> + 'a>>;

#[derive(GoType)]
struct Store(Vec<u8>);

#[go_methods]
impl Store {
    pub fn first(&self) -> Later<'_> {
        Box::pin(async { self.0[0] })
    }

    pub async fn first_later(&self) -> Later<'_> {
        self.first()
    }

    pub fn first_boxed(&self) -> Pin<Box<dyn Future<Output = Later<'_>> + '_>> {
        Box::pin(self.first_later())
    }

    pub async fn copy_later(&self) -> Later<'static> {
        Box::pin(std::future::ready(self.0[0]))
    }

    pub async fn bytes(&self) -> std::slice::Iter<'_, u8> {
        self.0.iter()
    }

    pub async fn run(&self) {
        let local = Rc::new(());
        pause().await;
        drop(local);
    }
}

#[test]
fn a_future_that_borrows_is_never_an_output() -> Result<()> {
    let store = Store(vec![7]);
    for name in ["first_later", "first_boxed"] {
        let call = value_of(&store).call_async_local(name, args![]);
        assert_eq!(refusal(call), ErrorKind::Unsupported);
    }
    let first = block_on(value_of(&store).call_async_local("first", args![])?);
    assert_eq!(first.assert::<u8>()?, 7);
    Ok(())
}

#[test]
fn a_future_that_borrows_nothing_is_an_output_like_any_other() -> Result<()> {
    let store = Store(vec![7]);
    let output = block_on(value_of(&store).call_async_local("copy_later", args![])?);
    let later = output.downcast::<Later<'static>>().unwrap();
    drop(store);
    assert_eq!(block_on(later), 7);
    Ok(())
}

#[test]
fn an_iterator_that_borrows_is_an_output_with_no_name() -> Result<()> {
    let store = Store(vec![7]);
    let mut bytes = block_on(value_of(&store).call_async_local("bytes", args![])?);
    let named = bytes.downcast_ref::<std::slice::Iter<'static, u8>>();
    assert!(named.is_none());
    assert_eq!(bytes.next_item()?.unwrap().value().uint()?, 7);
    Ok(())
}

#[test]
#[should_panic = "is_async_fn"]
fn a_tie_does_not_let_a_false_supertrait_make_a_future_send() {
    #[go_interface]
    trait Parent {
        async fn run(&self, _times: u8) {}
    }
    #[go_interface]
    trait Local: Parent {
        async fn run(&self);
    }
    #[go_interface]
    trait Sent: Send + Sync {}
    impl Parent for dyn Sent {}
    impl Local for dyn Sent {}

    let store = Any::new(Store(Vec::new()));
    let sent = store.assert_iface::<dyn Sent>().unwrap();
    block_on(Local::run(&sent));
}
