//! Real clients, over HTTP and WebSocket.

use jsonrpsee::core::ClientError;
use jsonrpsee::core::client::ClientT;
use jsonrpsee::core::params::BatchRequestBuilder;
use jsonrpsee::rpc_params;
use jsonrpsee::server::Server;
use serde_json::json;
use tokio::task::JoinSet;

use super::bank::{self, Caller};
use super::{MAX_BODY_BYTES, Running, post, request};

async fn balance(client: &impl ClientT) -> u32 {
    client.request("bank_balance", rpc_params![]).await.unwrap()
}

async fn check_batch(client: &impl ClientT) {
    let before = balance(client).await;
    let mut batch = BatchRequestBuilder::new();
    batch.insert("deposit", [1]).unwrap();
    batch.insert("crash", rpc_params![]).unwrap();
    batch.insert("deposit", ["x"]).unwrap();
    batch.insert("deposit", [2]).unwrap();
    let replies = client.batch_request::<u32>(batch).await.unwrap();
    let replies: Vec<_> = replies
        .into_iter()
        .map(|reply| reply.map_err(|e| e.code()))
        .collect();
    assert_eq!(
        replies,
        [Ok(before + 1), Err(-32603), Err(-32602), Ok(before + 3)]
    );
}

#[tokio::test]
async fn each_call_of_a_batch_has_its_own_reply() {
    let server = Running::start(bank::module()).await;
    check_batch(&server.http()).await;
    check_batch(&server.websocket().await).await;
}

/// jsonrpsee's server passes a notification to no method. The manual says so.
#[tokio::test]
async fn a_notification_is_accepted_and_not_run() {
    let server = Running::start(bank::module()).await;
    let websocket = server.websocket().await;
    server.http().notification("deposit", [1]).await.unwrap();
    websocket.notification("deposit", [1]).await.unwrap();
    assert_eq!(balance(&websocket).await, 0);
}

#[tokio::test]
async fn malformed_and_oversized_requests_stop_nothing() {
    let server = Running::start(bank::module()).await;
    let call = |params: &str| {
        format!(r#"{{"jsonrpc": "2.0", "id": 1, "method": "deposit", "params": {params}}}"#)
    };
    let too_long = MAX_BODY_BYTES as usize + 1;
    for (body, code) in [
        (r#"{"jsonrpc": "2.0", "id": 1, "meth"#.to_owned(), -32700),
        (r#"{"jsonrpc": "2.0", "id": 1}"#.to_owned(), -32600),
        (call(r#"{"amount": 1, "amount": 2}"#), -32602),
        (call("[1e999]"), -32602),
        (
            call(&format!("{}{}", "[".repeat(5000), "]".repeat(5000))),
            -32602,
        ),
        (request("note", json!(["x".repeat(too_long)])), -32007),
        (request("repeat", json!([too_long, false])), -32008),
        (request("repeat", json!([too_long, true])), -32008),
    ] {
        let reply = post(server.address, &body).await;
        assert_eq!(reply["error"]["code"], code, "{body:.80}: {reply}");
    }
    assert_eq!(balance(&server.http()).await, 0);
}

async fn deposit_ten_times(client: impl ClientT) -> Result<Vec<u32>, ClientError> {
    let mut balances = Vec::new();
    for _ in 0..10 {
        balances.push(client.request("deposit", [1]).await?);
    }
    Ok(balances)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn sixty_four_clients_lose_no_update() {
    let server = Running::start(bank::module()).await;
    let mut clients = JoinSet::new();
    for _ in 0..32 {
        clients.spawn(deposit_ten_times(server.http()));
        clients.spawn(deposit_ten_times(server.websocket().await));
    }
    let outcomes = clients.join_all().await.into_iter();
    let mut balances: Vec<_> = outcomes.flat_map(Result::unwrap).collect();
    balances.sort_unstable();
    assert!(balances.into_iter().eq(1..=640));
}

#[tokio::test]
async fn a_middleware_gives_what_is_injected() {
    let identify = |mut request: jsonrpsee::server::HttpRequest| {
        request.extensions_mut().insert(Caller("Ada".into()));
        request
    };
    let server = Server::builder()
        .set_http_middleware(tower::ServiceBuilder::new().map_request(identify))
        .build("127.0.0.1:0")
        .await
        .unwrap();
    let server = Running {
        address: server.local_addr().unwrap(),
        handle: server.start(bank::module()),
    };
    let over_http: String = server.http().request("whoami", ["!"]).await.unwrap();
    let over_websocket: String = server
        .websocket()
        .await
        .request("whoami", ["?"])
        .await
        .unwrap();
    assert_eq!((&*over_http, &*over_websocket), ("Ada!", "Ada?"));
}
