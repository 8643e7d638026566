//! JSON-RPC requests, through `module` and through jsonrpsee's `#[rpc]` macro.

use std::rc::Rc;
use std::sync::Arc;

use gotype::{GoType, go_methods};
use jsonrpsee::Methods;
use jsonrpsee::core::client::ClientT;
use jsonrpsee::core::traits::ToRpcParams;
use jsonrpsee::core::{RpcResult, async_trait};
use jsonrpsee::proc_macros::rpc;
use jsonrpsee::server::Server;
use jsonrpsee_ws_client::WsClientBuilder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::runtime::Runtime;

use crate::{Row, Side};

#[derive(GoType, Serialize, Deserialize, Clone)]
pub struct Item {
    pub name: String,
    pub count: u32,
    pub labels: Vec<String>,
}

#[derive(GoType)]
struct Till;

#[go_methods]
impl Till {
    pub fn add(&self, a: u32, b: u32) -> u32 {
        a + b
    }

    pub fn restock(&self, mut item: Item, more: u32) -> Item {
        item.count += more;
        item
    }

    pub async fn add_later(&self, a: u32, b: u32) -> u32 {
        a + b
    }
}

#[rpc(server)]
trait ByMacro {
    #[method(name = "add")]
    fn add(&self, a: u32, b: u32) -> RpcResult<u32>;

    #[method(name = "restock")]
    fn restock(&self, item: Item, more: u32) -> RpcResult<Item>;

    #[method(name = "add_later")]
    async fn add_later(&self, a: u32, b: u32) -> RpcResult<u32>;
}

#[async_trait]
impl ByMacroServer for Till {
    fn add(&self, a: u32, b: u32) -> RpcResult<u32> {
        Ok(Till::add(self, a, b))
    }

    fn restock(&self, item: Item, more: u32) -> RpcResult<Item> {
        Ok(Till::restock(self, item, more))
    }

    async fn add_later(&self, a: u32, b: u32) -> RpcResult<u32> {
        Ok(a + b)
    }
}

/// Each method, and its parameters.
const CALLS: [(&str, &str); 3] = [
    ("add", "[2, 3]"),
    ("add_later", "[2, 3]"),
    (
        "restock",
        r#"{"item": {"name": "tea", "count": 2, "labels": ["fair", "green"]}, "more": 3}"#,
    ),
];

pub fn rows() -> Vec<Row> {
    // On one thread, a time is the work of both ends and holds no waking of another thread.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let runtime = Rc::new(runtime.unwrap());
    let ours: Methods = gotype_bridges::jsonrpsee::module(Arc::new(Till))
        .unwrap()
        .into();
    let theirs: Methods = Till.into_rpc().into();

    let mut rows = Vec::new();
    for (way, side) in [("websocket", over_websocket as Way), ("direct", direct)] {
        rows.extend(CALLS.map(|call| Row {
            name: format!("{way}_{}", call.0),
            ours: side(runtime.clone(), ours.clone(), call),
            theirs: side(runtime.clone(), theirs.clone(), call),
            target: 1.2,
        }));
    }
    rows
}

type Call = (&'static str, &'static str);
type Way = fn(Rc<Runtime>, Methods, Call) -> Side;

/// From the text of a request to that of its reply, with no server.
fn direct(runtime: Rc<Runtime>, methods: Methods, (method, params): Call) -> Side {
    let request =
        format!(r#"{{"jsonrpc": "2.0", "id": 1, "method": "{method}", "params": {params}}}"#);
    Box::new(move || {
        let (reply, _) = runtime
            .block_on(methods.raw_json_request(&request, 1))
            .unwrap();
        Box::<str>::from(reply).into()
    })
}

/// A round trip between jsonrpsee's client and its server, on a loopback port.
fn over_websocket(runtime: Rc<Runtime>, methods: Methods, (method, params): Call) -> Side {
    let (client, handle) = runtime.block_on(async {
        let server = Server::builder().build("127.0.0.1:0").await.unwrap();
        let url = format!("ws://{}", server.local_addr().unwrap());
        let handle = server.start(methods);
        (WsClientBuilder::new().build(url).await.unwrap(), handle)
    });
    Box::new(move || {
        let _keeps_the_server_running = &handle;
        let reply: Box<RawValue> = runtime
            .block_on(client.request(method, Text(params)))
            .unwrap();
        Box::<str>::from(reply).into()
    })
}

struct Text(&'static str);

impl ToRpcParams for Text {
    fn to_rpc_params(self) -> serde_json::Result<Option<Box<RawValue>>> {
        RawValue::from_string(self.0.to_owned()).map(Some)
    }
}
