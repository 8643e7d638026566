//! Methods that wait.

use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;
use gotype_bridges::jsonrpsee::{Builder, module};
use jsonrpsee::core::client::ClientT;
use jsonrpsee::rpc_params;
use serde_json::json;
use tokio::sync::{Mutex, Notify, RwLock};
use tokio::task::{JoinSet, yield_now};

use super::bank::Caller;
use super::{Running, ask, assert_mentions, request, send};

#[derive(GoType)]
struct Clerk;

#[go_methods]
impl Clerk {
    pub async fn longer<'a>(&self, a: &'a str, b: Option<&'a str>) -> &'a str {
        yield_now().await;
        b.filter(|b| b.len() > a.len()).unwrap_or(a)
    }

    pub async fn halve(&self, number: u8) -> Result<u8, String> {
        yield_now().await;
        match number % 2 {
            0 => Ok(number / 2),
            _ => Err(format!("{number} is odd")),
        }
    }

    #[go(variadic)]
    pub async fn sum(&self, terms: &[u32]) -> u32 {
        yield_now().await;
        terms.iter().sum()
    }

    pub async fn whoami(&self, #[go(inject)] caller: &Caller) -> String {
        yield_now().await;
        caller.0.clone()
    }

    pub async fn is_shared(self: Arc<Self>) -> bool {
        Arc::strong_count(&self) > 1
    }

    pub async fn crash(&self, is_late: bool) {
        if is_late {
            yield_now().await;
        }
        panic!("s3cret");
    }
}

#[tokio::test]
async fn they_are_served_as_plain_ones_are() {
    let builder = Builder::new().inject::<Caller>();
    let mut module = builder.module(Arc::new(Clerk)).unwrap();
    module.extensions_mut().insert(Caller("Ada".into()));
    for is_late in [false, true] {
        let reply = ask(&module, "crash", json!([is_late])).await;
        let expected = json!({"code": -32603, "message": "Internal error"});
        assert_eq!(reply["error"], expected);
    }
    for (method, params, expected) in [
        ("longer", json!(["a"]), json!("a")),
        ("longer", json!({"b": "bb", "a": "a"}), json!("bb")),
        ("halve", json!([4]), json!(2)),
        ("sum", json!([1, 2, 3]), json!(6)),
        ("whoami", json!([]), json!("Ada")),
        ("is_shared", json!([]), json!(true)),
    ] {
        let reply = ask(&module, method, params).await;
        assert_eq!(reply["result"], expected, "{method}: {reply}");
    }
    let odd = ask(&module, "halve", json!([3])).await;
    assert_eq!(odd["error"]["message"], "3 is odd");
    let too_large = ask(&module, "halve", json!([256])).await;
    assert_eq!(too_large["error"]["code"], -32602);
}

#[derive(GoType, Default)]
struct Tally {
    count: u32,
    #[go(skip)]
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    has_started: Notify,
    may_finish: Notify,
}

#[go_methods]
impl Tally {
    pub async fn bump(&mut self) -> u32 {
        let before = self.count;
        yield_now().await;
        self.count = before + 1;
        self.count
    }

    pub async fn bump_later(&mut self) {
        self.signals.has_started.notify_one();
        self.signals.may_finish.notified().await;
        self.count += 1;
    }

    pub fn count(&self) -> u32 {
        self.count
    }
}

async fn bump_ten_times(client: impl ClientT) {
    for _ in 0..10 {
        let _: u32 = client.request("bump", rpc_params![]).await.unwrap();
    }
}

async fn count(server: &Running) -> u32 {
    server.http().request("count", rpc_params![]).await.unwrap()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn sixty_four_clients_lose_no_update_across_an_await() {
    for module in [
        Builder::new().locked_module(Arc::new(Mutex::new(Tally::default()))),
        Builder::new().locked_module(Arc::new(RwLock::new(Tally::default()))),
    ] {
        let server = Running::start(module.unwrap()).await;
        let mut clients = JoinSet::new();
        for _ in 0..32 {
            clients.spawn(bump_ten_times(server.http()));
            clients.spawn(bump_ten_times(server.websocket().await));
        }
        clients.join_all().await;
        assert_eq!(count(&server).await, 640);
    }
}

async fn start_tally() -> (Running, Arc<Signals>) {
    let tally = Tally::default();
    let signals = tally.signals.clone();
    let module = Builder::new().locked_module(Arc::new(RwLock::new(tally)));
    (Running::start(module.unwrap()).await, signals)
}

#[tokio::test]
async fn an_http_client_that_leaves_cancels_its_call_and_frees_the_lock() {
    let (server, signals) = start_tally().await;
    let connection = send(server.address, &request("bump_later", json!([]))).await;
    signals.has_started.notified().await;
    drop(connection);
    assert_eq!(count(&server).await, 0);
}

#[tokio::test]
async fn the_call_of_a_websocket_client_that_leaves_runs_to_its_end() {
    let (server, signals) = start_tally().await;
    let client = server.websocket().await;
    tokio::select! {
        reply = client.request::<(), _>("bump_later", rpc_params![]) => panic!("{reply:?}"),
        () = signals.has_started.notified() => {}
    }
    drop(client);
    signals.may_finish.notify_one();
    assert_eq!(count(&server).await, 1);
}

#[tokio::test]
async fn an_interface_serves_its_async_methods() {
    #[go_interface]
    trait Halve: Send + Sync {
        async fn halve(&self, number: u8) -> Result<u8, String>;
    }

    let service = Any::new(Clerk).assert_iface::<dyn Halve>().unwrap();
    let module = module(Arc::new(service)).unwrap();
    assert_eq!(ask(&module, "halve", json!([8])).await["result"], 4);
}

#[test]
fn what_could_not_wait_is_refused_at_start_up() {
    #[derive(GoType)]
    struct Local;

    #[go_methods]
    impl Local {
        pub async fn five(&self) -> u8 {
            let kept = Rc::new(5);
            yield_now().await;
            *kept
        }
    }

    let builder = Builder::new().inject::<Caller>();
    let blocking = Arc::new(std::sync::Mutex::new(Tally::default()));
    for (outcome, cause) in [
        (module(Arc::new(Local)), "not known to be `Send`"),
        (
            module(Arc::new(Mutex::new(Tally::default()))),
            "must be awaited; use `Builder::locked_module`",
        ),
        (module(blocking), "`Builder::locked_module`"),
        (
            builder.module(Arc::new(Box::new(Clerk))),
            "`self: Arc<Self>`",
        ),
        (
            builder.locked_module(Arc::new(Mutex::new(Clerk))),
            "directly in an `Arc`",
        ),
    ] {
        assert_mentions(outcome.unwrap_err(), cause);
    }
}
