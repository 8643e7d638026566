//! A small async service on a loopback port. One derive and one attribute make it a JSON-RPC server.
//!
//! ```text
//! cargo run -p gotype-bridges --features jsonrpsee --example service           # on any free port
//! cargo run -p gotype-bridges --features jsonrpsee --example service -- 9944
//! ```

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::sync::Arc;

use gotype::{GoType, go_methods};
use jsonrpsee::server::Server;
use tokio::sync::Mutex;

/// Counts what is on the shelves.
#[derive(GoType, Default)]
struct Stock {
    #[go(skip)]
    counts: Mutex<BTreeMap<String, u32>>,
}

#[go_methods]
impl Stock {
    /// Puts goods on the shelf, and returns how many there now are.
    pub async fn add(&self, item: &str, count: u32) -> Result<u32, &'static str> {
        let mut counts = self.counts.lock().await;
        let total = counts.entry(item.to_owned()).or_default();
        *total = total.checked_add(count).ok_or("the shelf is full")?;
        Ok(*total)
    }

    /// Every item, with its count.
    pub async fn list(&self) -> BTreeMap<String, u32> {
        self.counts.lock().await.clone()
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let port = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|_| format!("`{text}` is no port"))?,
        None => 0,
    };
    let module = gotype_bridges::jsonrpsee::module(Arc::new(Stock::default()))?;
    let server = Server::builder().build((Ipv4Addr::LOCALHOST, port)).await?;

    let address = server.local_addr()?;
    println!("Serving on {address} until Ctrl-C. Try these:");
    for call in [
        r#""method": "add", "params": {"item": "tea", "count": 2}"#,
        r#""method": "rpc.discover""#,
    ] {
        let request = format!(r#"{{"jsonrpc": "2.0", "id": 1, {call}}}"#);
        println!("curl http://{address} -H 'Content-Type: application/json' -d '{request}'");
    }
    server.start(module).stopped().await;
    Ok(())
}
