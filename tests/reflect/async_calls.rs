//! Async methods, called by name.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use async_trait::async_trait;
use gotype::Result;
use gotype::prelude::*;

use crate::executor::{block_on, pause, poll_once, spawn};

type Boxed<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// It is not a `GoType`.
pub(crate) struct Url(&'static str);

#[derive(GoType, Default)]
pub(crate) struct Store {
    pub rows: Vec<String>,
}

#[go_methods]
impl Store {
    pub async fn open(row: &str) -> Self {
        pause().await;
        let rows = vec![row.to_owned()];
        Self { rows }
    }

    pub async fn put(&mut self, row: &str, times: usize) -> usize {
        pause().await;
        self.rows.push(row.repeat(times));
        self.rows.len()
    }

    pub async fn find(&self, prefix: &str) -> Option<&String> {
        pause().await;
        self.rows.iter().find(|row| row.starts_with(prefix))
    }

    pub async fn longer<'a>(&'a self, other: &'a str) -> &'a str {
        std::cmp::max_by_key(&self.rows[0][..], other, |it| it.len())
    }

    pub async fn parse(&self, text: String) -> std::result::Result<u8, std::num::ParseIntError> {
        text.parse()
    }

    pub async fn fetch(&self, url: &Url) -> &'static str {
        pause().await;
        url.0
    }

    #[go(variadic)]
    pub async fn sum(&self, numbers: &[u32]) -> u32 {
        pause().await;
        numbers.iter().sum()
    }

    pub async fn label(&self, name: impl Into<String>) -> impl std::fmt::Display {
        pause().await;
        name.into() + "!"
    }

    pub fn opaque<'a>(&'a self, text: &'a str) -> impl Future<Output = usize> + 'a {
        let rows = self.rows.len();
        async move { rows + text.len() }
    }

    pub fn boxed<'a>(&'a self, text: &'a str) -> Boxed<'a, usize> {
        Box::pin(self.opaque(text))
    }

    pub fn boxed_borrow(&self) -> Boxed<'_, Option<&String>> {
        Box::pin(self.find(""))
    }

    pub fn boxed_local(&self) -> Pin<Box<dyn Future<Output = u8> + '_>> {
        Box::pin(self.local())
    }

    pub fn detached(&self) -> Boxed<'static, usize> {
        Box::pin(std::future::ready(self.rows.len()))
    }

    pub async fn local(&self) -> u8 {
        let held = Rc::new(5);
        pause().await;
        *held
    }

    #[go(local)]
    pub async fn marked(&self) {}

    pub async fn share(&self, text: &str) -> usize {
        text.len()
    }

    pub async fn count(self: Arc<Self>) -> usize {
        pause().await;
        Arc::strong_count(&self)
    }

    pub fn owners(self: Arc<Self>) -> usize {
        Arc::strong_count(&self)
    }

    pub fn first(self: &Arc<Self>) -> &str {
        &self.rows[0]
    }

    pub fn name(&self) -> &str {
        "store"
    }

    pub fn check(&self) -> std::io::Result<()> {
        Ok(())
    }

    pub fn counter(&mut self) -> Rc<u8> {
        self.rows.clear();
        Rc::new(1)
    }

    pub async fn close(self) {}

    /// It calls by name, and so uses the table that asks whether it is `Send`.
    pub async fn again(&self) -> Result<usize> {
        value_of(self)
            .call_async("share", args!["four"])?
            .await
            .assert()
    }
}

pub(crate) fn store() -> Store {
    let rows = vec!["apple".to_owned()];
    Store { rows }
}

#[test]
fn a_spawned_task_awaits_a_method_by_name() -> Result<()> {
    let rows = spawn(async {
        let mut store = store();
        let call = value_of(&mut store).call_async("put", args![String::from("ab"), 2usize])?;
        assert_eq!(call.await.assert::<usize>()?, 2);
        value_of(&mut store)
            .call_async("put", args!["c", 1usize])?
            .await;
        Result::Ok(store.rows)
    })?;
    assert_eq!(rows, ["apple", "abab", "c"]);
    Ok(())
}

#[test]
fn every_spelling_is_async_and_lists_its_output() -> Result<()> {
    let store = store();
    for (name, length) in [("share", 3), ("opaque", 4), ("boxed", 4)] {
        let method = Type::of::<Store>().method_by_name(name).unwrap();
        assert!(method.is_async() && !method.is_local(), "{name}");
        assert_eq!(method.result(), Type::of::<usize>());
        assert!(method.ty().outputs().eq([Type::of::<usize>()]));
        let call = method.call_async(value_of(&store), args![String::from("abc")])?;
        assert_eq!(block_on(call).assert::<usize>()?, length);
    }
    let method = |name| Type::of::<Store>().method_by_name(name).unwrap();
    assert!(!method("name").is_async());
    assert_eq!(
        method("opaque").to_string(),
        "async fn opaque(&self, text: &str) -> usize"
    );
    assert_eq!(
        method("count").to_string(),
        "async fn count(self: Arc<Self>) -> usize"
    );
    assert_eq!(
        method("share").ty().to_string(),
        "async fn(&Store, &str) -> usize"
    );
    assert_eq!(method("share").ty(), method("opaque").ty());
    Ok(())
}

#[test]
fn an_output_is_given_as_a_result_is() -> Result<()> {
    let store = store();
    let call = |name, arguments: Vec<_>| value_of(&store).call_async(name, arguments).map(block_on);
    let found = call("find", args![String::from("app")].into())?;
    assert_eq!(found.value().elem()?.str()?, "apple");
    assert_eq!(
        call("boxed_borrow", vec![])?.value().elem()?.str()?,
        "apple"
    );
    assert_eq!(call("longer", args!["fig"].into())?.value().str()?, "apple");
    assert!(call("parse", args!["300"].into())?.into_result().is_err());
    assert_eq!(call("sum", args![1u32, 2u32].into())?.assert::<u32>()?, 3);
    assert_eq!(
        call("label", args!["hi"].into())?.assert::<String>()?,
        "hi!"
    );
    assert_eq!(
        call("fetch", vec![Any::opaque(Url("a"))])?.value().str()?,
        "a"
    );
    assert_eq!(
        call("again", vec![])?
            .into_result()
            .unwrap()
            .assert::<usize>()?,
        4
    );
    Ok(())
}

#[test]
fn a_function_with_no_receiver_is_awaited() -> Result<()> {
    let open = Type::of::<Store>().func_by_name("open").unwrap();
    assert!(open.is_async() && open.result() == Type::of::<Store>());
    let sent = block_on(open.call_async(args![String::from("a")])?);
    let local = block_on(open.call_async_local(args!["a"])?);
    assert_eq!(sent.assert::<Store>()?.rows, local.assert::<Store>()?.rows);
    Ok(())
}

#[test]
fn a_plain_call_of_an_async_method_names_the_fix() {
    let store = store();
    refused!(
        value_of(&store).call_method("share", args!["a"]),
        Unsupported,
        "cannot call `Store.share` and wait for its result: it is async; use `call_async`, and await that"
    );
    refused!(
        value_of(&store).call_method("boxed", args!["a"]),
        Unsupported
    );
    refused!(
        value_of(&store)
            .method_by_name("share")
            .unwrap()
            .call(args!["a"]),
        Unsupported
    );
    refused!(Any::new(store).into_call("share", args!["a"]), Unsupported);
}

#[test]
fn a_static_boxed_future_is_also_a_plain_result() -> Result<()> {
    let store = store();
    let future = value_of(&store).call_method("detached", args![])?;
    assert_eq!(
        block_on(future.downcast::<Boxed<'static, usize>>().ok().unwrap()),
        1
    );
    assert_eq!(
        block_on(value_of(&store).call_async("detached", args![])?).assert::<usize>()?,
        1
    );
    Ok(())
}

#[test]
fn a_future_that_is_not_send_stays_local() -> Result<()> {
    let store = store();
    for name in ["local", "boxed_local"] {
        assert!(Type::of::<Store>().method_by_name(name).unwrap().is_local());
        refused!(
            value_of(&store).call_async(name, args![]),
            Unsupported,
            &format!(
                "cannot call `Store.{name}` with `call_async`: its future is not known to be `Send`; use `call_async_local`"
            )
        );
        let call = value_of(&store).call_async_local(name, args![])?;
        assert_eq!(block_on(call).assert::<u8>()?, 5);
    }
    let marked = value_of(&store).call_async("marked", args![]).unwrap_err();
    assert!(marked.to_string().contains("`#[go(local)]`"), "{marked}");
    Ok(())
}

#[test]
fn an_argument_that_is_kept_must_be_thread_safe() -> Result<()> {
    let store = store();
    let mut arguments = [Any::new(Rc::<str>::from("abc"))];
    refused!(
        value_of(&store).call_async("share", &mut arguments),
        Unsupported,
        "cannot call `Store.share`: argument 1 (`text`): the call would keep this `Rc<str>`, which is not known to be `Send` and `Sync`; pass a reference, or use `call_async_local`"
    );
    let call = value_of(&store).call_async_local("share", &mut arguments)?;
    assert!(arguments[0].is_nil());
    assert_eq!(block_on(call).assert::<usize>()?, 3);
    Ok(())
}

#[test]
fn every_check_comes_before_the_future() {
    let mut store = store();
    refused!(
        value_of(&store).call_async("put", args!["a", 1usize]),
        Unaddressable
    );
    refused!(value_of(&store).call_async("pot", args![]), NotFound);
    refused!(value_of(&store).call_async("share", args![]), ArgCount);
    refused!(
        value_of(&store).call_async("longer", args![String::new()]),
        TypeMismatch
    );
    let mut arguments = args![String::from("a"), "b"];
    refused!(
        value_of(&mut store).call_async("put", &mut arguments),
        TypeMismatch
    );
    assert!(!arguments[0].is_nil());
}

#[test]
fn a_plain_method_is_ready_at_once() -> Result<()> {
    let mut store = store();
    for (name, printed) in [("name", "store"), ("check", "Ok(())")] {
        let mut call = value_of(&store).call_async(name, args![])?;
        let Poll::Ready(result) = poll_once(&mut call) else {
            panic!("`{name}` is not async");
        };
        assert_eq!(format!("{result:?}").replace('"', ""), printed);
    }
    refused!(
        value_of(&mut store).call_async("counter", args![]),
        Unsupported,
        "cannot call `Store.counter` with `call_async`: its result `Rc<u8>` is not known to be `Send`; use `call_async_local`"
    );
    assert_eq!(store.rows.len(), 1, "a refused method has not run");
    block_on(value_of(&mut store).call_async_local("counter", args![])?);
    assert!(store.rows.is_empty());
    Ok(())
}

#[test]
fn an_async_method_that_consumes_self_cannot_be_called() {
    let message = "cannot call `Store.close` by name: it is async and consumes `self`; take `&mut self` or `self: Arc<Self>`";
    refused!(
        value_of(&store()).call_async("close", args![]),
        Unsupported,
        message
    );
    refused!(
        Any::new(store()).into_call("close", args![]),
        Unsupported,
        message
    );
    assert!(
        !Type::of::<Store>()
            .method_by_name("close")
            .unwrap()
            .is_callable()
    );
}

#[test]
fn async_trait_works_in_either_order() -> Result<()> {
    #[async_trait]
    trait Echo {
        async fn echo(&self, text: &str, _: u8) -> String;
        async fn own(&self) -> &str;
        async fn shared(self: Arc<Self>) -> u8;
    }
    macro_rules! check {
        ($(#[$attribute:meta])*) => {{
            #[derive(GoType)]
            struct Cave;
            $(#[$attribute])*
            impl Echo for Cave {
                async fn echo(&self, text: &str, _: u8) -> String {
                    pause().await;
                    text.repeat(2)
                }
                async fn own(&self) -> &str {
                    "cave"
                }
                async fn shared(self: Arc<Self>) -> u8 {
                    7
                }
            }
            let echo = Type::of::<Cave>().method_by_name("echo").unwrap();
            assert_eq!(echo.to_string(), "async fn echo(&self, text: &str, _: u8) -> String");
            let cave = Arc::new(Cave);
            let call = |name, arguments: Vec<_>| value_of(&cave).call_async(name, arguments).map(block_on);
            assert_eq!(call("echo", args![String::from("ho"), 0u8].into())?.value().str()?, "hoho");
            assert_eq!(call("own", vec![])?.value().str()?, "cave");
            assert_eq!(call("shared", vec![])?.assert::<u8>()?, 7);
        }};
    }
    check!(#[async_trait] #[go_methods(export)]);
    check!(#[go_methods(export)] #[async_trait]);
    Ok(())
}

#[test]
fn in_a_generic_block_only_the_bounds_make_a_future_send() -> Result<()> {
    #[derive(GoType)]
    #[go(methods)]
    struct Loose<T>(T);
    #[go_methods]
    impl<T: Clone> Loose<T> {
        pub async fn get(&self) -> T {
            self.0.clone()
        }
    }
    #[derive(GoType)]
    #[go(methods)]
    struct Bounded<T: Clone + Sync>(T);
    #[go_methods]
    impl<T: Clone + Sync> Bounded<T> {
        pub async fn get(&self) -> T {
            self.0.clone()
        }
    }

    let refusal = value_of(&Loose(1u8))
        .call_async("get", args![])
        .unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("the bounds of its `impl` block"),
        "{refusal}"
    );
    let cell = Loose(Cell::new(1u8));
    block_on(value_of(&cell).call_async_local("get", args![])?).assert::<Cell<u8>>()?;
    assert_eq!(
        block_on(value_of(&Bounded(2u8)).call_async("get", args![])?).assert::<u8>()?,
        2
    );
    Ok(())
}

#[test]
fn unusual_signatures_are_awaited_too() -> Result<()> {
    #[go_interface]
    trait Named: Send + Sync {
        fn name(&self) -> &str;
    }
    #[derive(GoType, Clone, Copy)]
    struct Odd(u8);
    #[go_methods]
    impl Odd {
        pub async fn copied(self) -> u8 {
            pause().await;
            self.0
        }
        pub async fn greet(&self, guest: &dyn Named) -> String {
            pause().await;
            guest.name().to_owned()
        }
        pub async fn print(&self, value: Any<'_>) -> String {
            pause().await;
            value.to_string()
        }
        pub async fn local(&self, text: impl Into<String>) -> usize {
            let held = Rc::new(text.into());
            pause().await;
            held.len()
        }
        pub async fn letters(&self, text: String) -> impl Iterator<Item = char> {
            text.chars().collect::<Vec<_>>().into_iter()
        }
        pub async fn forever(&self) -> ! {
            loop {
                pause().await;
            }
        }
    }

    let (odd, store) = (Odd(4), store());
    let call = |name, arguments: Vec<_>| value_of(&odd).call_async_local(name, arguments);
    assert_eq!(block_on(call("copied", vec![])?).assert::<u8>()?, 4);
    assert_eq!(
        block_on(call("greet", args![&store].into())?)
            .value()
            .str()?,
        "store"
    );
    assert_eq!(
        block_on(call("print", args![&7u8].into())?).value().str()?,
        "7"
    );
    let is_local = |name| Type::of::<Odd>().method_by_name(name).unwrap().is_local();
    assert_eq!(
        ["greet", "print", "local"].map(is_local),
        [false, true, true]
    );
    let mut letters = block_on(call("letters", args!["xy"].into())?);
    assert_eq!(letters.next_item()?.unwrap().assert::<char>()?, 'x');
    assert!(poll_once(&mut call("forever", vec![])?).is_pending());
    Ok(())
}

#[test]
fn an_async_method_is_promoted() -> Result<()> {
    #[derive(GoType)]
    struct Shop(pub u64, #[go(embed)] Box<Store>);

    let mut shop = Shop(0, Box::new(store()));
    block_on(value_of(&mut shop).call_async("put", args!["a", 1usize])?);
    assert_eq!(shop.1.rows, ["apple", "a"]);
    Ok(())
}

#[cfg(feature = "full")]
#[test]
fn a_decoder_gives_the_arguments() {
    let decoder = gotype::serde::Decoder::new("json");
    let length = spawn(async {
        let (store, input) = (store(), serde_json::json!({ "text": "four" }));
        let call = decoder
            .call_async(value_of(&store), "share", input)
            .unwrap();
        call.await.assert::<usize>().unwrap()
    });
    assert_eq!(length, 4);

    let (store, null) = (store(), serde_json::Value::Null);
    assert!(
        decoder
            .call_async(value_of(&store), "local", &null)
            .is_err()
    );
    let call = decoder.call_async_local(value_of(&store), "local", &null);
    assert_eq!(block_on(call.unwrap()).assert::<u8>().unwrap(), 5);
}
