//! Interfaces that have async methods.

use std::rc::Rc;
use std::sync::Arc;

use async_trait::async_trait;
use gotype::prelude::*;
use gotype::{Interface, Result};

use crate::executor::{block_on, pause, spawn};

#[derive(GoType, Default)]
struct Memory {
    rows: Vec<String>,
}

#[go_methods]
impl Memory {
    pub async fn put(&mut self, row: &str) -> usize {
        pause().await;
        self.rows.push(row.to_owned());
        self.rows.len()
    }

    pub fn has<'a>(&'a self, row: &'a str) -> impl Future<Output = bool> + 'a {
        let mut rows = self.rows.iter();
        async move { rows.any(|it| it == row) }
    }

    pub async fn last(&self) -> Option<&str> {
        pause().await;
        self.rows.last().map(String::as_str)
    }
}

/// It is `Send` and `Sync`, but its future is not `Send`.
#[derive(GoType)]
struct Anchored;

#[go_methods]
impl Anchored {
    pub async fn has(&self, row: &str) -> bool {
        let held = Rc::new(row.is_empty());
        pause().await;
        *held
    }
}

fn memory<I: ?Sized + Interface>() -> Iface<'static, I> {
    Any::new(Box::new(Memory::default()))
        .assert_iface()
        .unwrap()
}

#[track_caller]
fn refusal<I: ?Sized + Interface>(value: impl GoType) -> String {
    let error = Any::new(value).assert_iface::<I>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingMethod);
    error.to_string()
}

/// Declares one interface with these attributes, and uses it in a spawned task and by name.
macro_rules! store_works {
    ($test:ident: $(#[$attribute:meta])*) => {
        #[test]
        fn $test() -> Result<()> {
            $(#[$attribute])*
            trait Store: Send + Sync {
                async fn put(&mut self, row: &str) -> usize;
                async fn has(&self, row: &str) -> bool;
                async fn last(&self) -> Option<&str> {
                    Some("the default")
                }
                async fn put_new(&mut self, row: &str) -> Option<usize> {
                    if self.has(row).await {
                        return None;
                    }
                    Some(self.put(row).await)
                }
            }

            let mut store = memory::<dyn Store>();
            spawn(async {
                assert_eq!(store.put(&String::from("a")).await, 1);
                assert_eq!((store.put_new("a").await, store.put_new("b").await), (None, Some(2)));
                assert_eq!(store.last().await, Some("b"));
            });
            let put_new = Type::of::<dyn Store>().method_by_name("put_new").unwrap();
            assert!(put_new.is_async() && put_new.result() == Type::of::<Option<usize>>());
            let call = value_of(&mut store).call_async("put_new", args![String::from("c")])?;
            assert_eq!(block_on(call).assert::<Option<usize>>()?, Some(3));
            Ok(())
        }
    };
}

store_works!(async_fn_is_satisfied_by_structure: #[go_interface]);
store_works!(so_is_async_trait_written_first: #[async_trait] #[go_interface]);
store_works!(so_is_async_trait_written_second: #[go_interface] #[async_trait]);

#[go_interface]
trait Lookup {
    async fn has(&self, row: &str) -> bool;
}

#[go_interface]
trait SharedLookup: Lookup + Send + Sync {}

#[test]
fn an_interface_that_is_send_matches_only_futures_that_are() {
    assert!(block_on(
        Any::new(Anchored)
            .assert_iface::<dyn Lookup>()
            .unwrap()
            .has("")
    ));
    assert_eq!(
        refusal::<dyn SharedLookup>(Anchored),
        "cannot assert `Anchored` to `SharedLookup`: method `has` must have a future that is `Send`, \
         but its future is not known to be `Send`; hold nothing that is not `Send` across an `await`, or mark \
         the interface's method `#[go(local)]`"
    );
    let shared = memory::<dyn SharedLookup>();
    assert!(!spawn(async move { shared.has("a").await }));
}

#[test]
fn a_signature_may_ask_for_send_or_decline_it() {
    #[go_interface]
    trait Asks {
        fn has(&self, row: &str) -> impl Future<Output = bool> + Send;
        fn size(&self) -> impl Future<Output = u8> + Send {
            async { 9 }
        }
    }
    #[go_interface]
    #[async_trait]
    trait AsksBoxed {
        async fn has(&self, row: &str) -> bool;
    }
    #[go_interface]
    trait Declines: Send + Sync {
        #[go(local)]
        async fn has(&self, row: &str) -> bool;
    }
    #[go_interface]
    #[async_trait(?Send)]
    trait DeclinesBoxed: Send + Sync {
        async fn has(&self, row: &str) -> bool;
    }

    assert!(refusal::<dyn Asks>(Anchored).contains("`Send`"));
    assert!(refusal::<dyn AsksBoxed>(Anchored).contains("`Send`"));
    assert!(!spawn(memory::<dyn Asks>().has("a")));
    assert_eq!(spawn(memory::<dyn Asks>().size()), 9);
    assert!(!spawn(memory::<dyn AsksBoxed>().has("a")));

    let declines = Any::new(Anchored).assert_iface::<dyn Declines>().unwrap();
    assert!(block_on(declines.has("")));
    refused!(
        value_of(&declines).call_async("has", args![""]),
        Unsupported
    );
    let declines = Any::new(Anchored)
        .assert_iface::<dyn DeclinesBoxed>()
        .unwrap();
    assert!(block_on(declines.has("")));
}

#[test]
fn a_default_body_that_is_not_send_stays_local() -> Result<()> {
    #[go_interface]
    trait Counter: Send + Sync {
        async fn count(&self) -> u8 {
            let held = Rc::new(4);
            pause().await;
            *held
        }
    }

    let counter = Any::new(()).assert_iface::<dyn Counter>()?;
    refused!(value_of(&counter).call_async("count", args![]), Unsupported);
    let call = value_of(&counter).call_async_local("count", args![])?;
    assert_eq!(block_on(call).assert::<u8>()?, 4);
    Ok(())
}

#[test]
fn an_interface_with_a_static_bound_is_used_in_a_spawned_task() {
    #[go_interface]
    trait Service: Send + Sync + 'static {
        async fn has(&self, row: &str) -> bool;
        async fn lacks(&self, row: &str) -> bool {
            !self.has(row).await
        }
    }
    #[go_interface]
    #[async_trait]
    trait BoxedService: Send + Sync + 'static {
        async fn has(&self, row: &str) -> bool;
        async fn lacks(&self, row: &str) -> bool {
            !self.has(row).await
        }
    }

    let service = Arc::new(memory::<dyn Service>());
    let boxed = memory::<dyn BoxedService>();
    assert!(spawn(async {
        !service.has("a").await && boxed.lacks("a").await
    }));
    assert!(block_on(service.lacks("a")));
}

#[test]
fn a_default_body_awaits_a_method_of_a_supertrait() -> Result<()> {
    #[go_interface]
    trait Checked: SharedLookup + std::fmt::Debug {
        async fn lacks(&self, row: &str) -> bool {
            !self.has(row).await
        }
    }

    let checked = memory::<dyn Checked>();
    assert!(spawn(async { checked.lacks("a").await }));
    let call = value_of(&checked).call_async_local("lacks", args!["a"])?;
    assert!(block_on(call).assert::<bool>()?);
    Ok(())
}

#[test]
fn the_trait_is_still_an_ordinary_trait() -> Result<()> {
    #[derive(GoType)]
    struct Full;
    #[go_methods(export)]
    impl Lookup for Full {
        async fn has(&self, _: &str) -> bool {
            true
        }
    }
    async fn has_a(lookup: &impl Lookup) -> bool {
        lookup.has("a").await
    }

    assert!(block_on(has_a(&Full)));
    assert!(block_on(has_a(
        &Any::new(Full).assert_iface::<dyn Lookup>()?
    )));
    assert!(Type::of::<dyn SharedLookup>().implements(Type::of::<dyn Lookup>()));
    Ok(())
}

#[test]
fn a_method_of_the_other_kind_neither_matches_nor_gives_way_to_a_default_body() {
    #[go_interface]
    trait Plain {
        fn has(&self, _: &str) -> bool {
            false
        }
    }
    #[go_interface]
    trait Later {
        async fn has(&self, _: &str) -> bool {
            false
        }
    }
    #[derive(GoType)]
    struct Now;
    #[go_methods]
    impl Now {
        pub fn has(&self, _: &str) -> bool {
            true
        }
    }
    #[derive(GoType)]
    struct Counted;
    #[go_methods]
    impl Counted {
        pub async fn has(self: Arc<Self>, _: &str) -> bool {
            true
        }
    }
    #[derive(GoType)]
    struct Private;
    #[go_methods]
    impl Later for Private {
        async fn has(&self, _: &str) -> bool {
            true
        }
    }

    assert_eq!(
        refusal::<dyn Later>(Now),
        "cannot assert `Now` to `Later`: method `has` has another signature: found \
         `fn has(&self, _: &str) -> bool`, expected `async fn has(&self, _: &str) -> bool`"
    );
    assert!(refusal::<dyn Plain>(Anchored).contains("found `async fn has"));
    assert!(refusal::<dyn Later>(Arc::new(Counted)).contains("self: Arc<Self>"));
    assert!(refusal::<dyn Later>(Private).contains("`#[go(export)]`"));
}
