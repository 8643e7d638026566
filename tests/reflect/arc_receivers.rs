//! Methods that take `self: Arc<Self>`, called by name.

use std::rc::Rc;
use std::sync::Arc;

use gotype::Result;
use gotype::prelude::*;

use crate::async_calls::{Store, store};
use crate::executor::block_on;

#[test]
fn a_method_that_takes_an_arc_gets_that_very_arc() -> Result<()> {
    let store = Arc::new(store());
    let owners = Type::of::<Store>().method_by_name("owners").unwrap();
    assert!(owners.needs_arc());
    assert_eq!(
        value_of(&store)
            .call_method("owners", args![])?
            .assert::<usize>()?,
        2
    );
    assert_eq!(
        value_of(&store)
            .call_method("first", args![])?
            .value()
            .str()?,
        "apple"
    );
    assert_eq!(
        owners.call(value_of(&store), args![])?.assert::<usize>()?,
        2
    );
    let bound = value_of(&store).method_by_name("owners")?;
    assert_eq!(bound.call(args![])?.assert::<usize>()?, 2);

    let mut nested = Box::new(Arc::clone(&store));
    assert_eq!(
        owners.call(value_of(&nested), args![])?.assert::<usize>()?,
        3
    );
    assert_eq!(
        block_on(value_of(&mut nested).call_async("count", args![])?).assert::<usize>()?,
        3
    );
    assert_eq!(Arc::strong_count(&store), 2);
    Ok(())
}

#[test]
fn no_other_receiver_stands_for_the_arc() {
    #[derive(GoType)]
    struct Outer(#[go(embed)] pub Arc<Store>);
    #[derive(GoType)]
    struct Private(Arc<Store>);

    let arc = Arc::new(store());
    refused!(
        value_of(&*arc).call_method("owners", args![]),
        TypeMismatch,
        "cannot call `Store.owners`: it takes `self: Arc<Self>`, and was reached through a `Store`; start from `value_of(&arc)`, and do not step into the `Arc`"
    );
    refused!(
        value_of(&Rc::new(store())).call_method("owners", args![]),
        TypeMismatch
    );
    refused!(
        value_of(&Arc::new(Box::new(store()))).call_method("owners", args![]),
        TypeMismatch
    );
    refused!(
        value_of(&Outer(arc.clone())).call_method("owners", args![]),
        Unsupported
    );
    assert!(Type::of::<Outer>().method_by_name("owners").is_none());
    let private = Private(arc);
    refused!(
        value_of(&private)
            .field(0)
            .unwrap()
            .call_method("owners", args![]),
        Unexported
    );
}
