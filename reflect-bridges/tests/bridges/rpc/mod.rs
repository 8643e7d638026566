//! JSON-RPC, on servers that each test starts on a loopback port.

mod async_methods;
mod bank;
mod calls;
mod client;
mod discovery;
mod example;
mod start_up;
mod transport;

use std::net::SocketAddr;

use jsonrpsee::RpcModule;
use jsonrpsee::server::{Server, ServerConfig, ServerHandle};
use jsonrpsee_http_client::HttpClient;
use jsonrpsee_ws_client::{WsClient, WsClientBuilder};
use serde_json::{Value as Json, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

const MAX_BODY_BYTES: u32 = 16 * 1024;

/// A server that runs until this is dropped.
struct Running {
    address: SocketAddr,
    handle: ServerHandle,
}

impl Running {
    async fn start(module: RpcModule<()>) -> Self {
        let config = ServerConfig::builder()
            .max_request_body_size(MAX_BODY_BYTES)
            .max_response_body_size(MAX_BODY_BYTES);
        let server = Server::builder().set_config(config.build());
        let server = server.build("127.0.0.1:0").await.unwrap();
        Self {
            address: server.local_addr().unwrap(),
            handle: server.start(module),
        }
    }

    async fn stop(self) {
        self.handle.stop().unwrap();
        self.handle.stopped().await;
    }

    fn http(&self) -> HttpClient {
        let url = format!("http://{}", self.address);
        HttpClient::builder().build(url).unwrap()
    }

    async fn websocket(&self) -> WsClient {
        let url = format!("ws://{}", self.address);
        WsClientBuilder::new().build(url).await.unwrap()
    }
}

/// Sends a body that no client would, and leaves the reply unread.
async fn send(address: SocketAddr, body: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    let request = format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n\
         Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

/// The JSON of the reply to `body`.
async fn post(address: SocketAddr, body: &str) -> Json {
    let mut reply = Vec::new();
    // A server that refuses a body may reset the connection once it has replied.
    let _ = send(address, body).await.read_to_end(&mut reply).await;
    let reply = String::from_utf8(reply).unwrap();
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn request(method: &str, params: Json) -> String {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string()
}

/// The whole reply of a module, with no server.
async fn ask(module: &RpcModule<()>, method: &str, params: Json) -> Json {
    let request = request(method, params);
    let (reply, _) = module.raw_json_request(&request, 1).await.unwrap();
    serde_json::from_str(reply.get()).unwrap()
}

#[track_caller]
fn assert_mentions(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in: {text}");
}
