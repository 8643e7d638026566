//! Typed clients, against a real server.

use gotype::prelude::*;
use gotype_bridges::jsonrpsee::{client, client_with};
use jsonrpsee::core::ClientError;

use super::bank::{self, Caller, Transfer};
use super::{Running, assert_mentions};

type BoxError = Box<dyn std::error::Error + Send + Sync>;

#[go_interface(proxy)]
trait Balance: Send + Sync {
    #[go(tag(rpc = "bank_balance"))]
    async fn balance(&self) -> Result<u32, ClientError>;
}

#[go_interface(proxy)]
trait Teller: Balance {
    async fn deposit(&self, sum: u32) -> Result<u32, ClientError>;
    async fn withdraw(&self, sum: u32) -> Result<u32, String>;
    async fn double(&self, transfer: &Transfer, note: Option<&str>) -> Result<Transfer, BoxError>;
    #[go(variadic)]
    async fn sum(&self, start: Option<u32>, terms: &[u32]) -> Result<u32, ClientError>;
    async fn is_known(&self, #[go(inject)] caller: Option<Caller>) -> Result<bool, ClientError>;
    async fn refuse(&self) -> Result<(), ClientError>;
    /// The server returns a string.
    async fn repeat(&self, count: usize, fail: bool) -> Result<u8, ClientError>;
}

async fn check(teller: Iface<'static, dyn Teller>) {
    assert_eq!(teller.deposit(5).await.unwrap(), 5);
    assert_eq!(teller.balance().await.unwrap(), 5);
    assert_eq!(teller.withdraw(5).await, Ok(0));
    assert_eq!(teller.sum(None, &[1, 2]).await.unwrap(), 3);
    assert!(!teller.is_known(Some(Caller("root".into()))).await.unwrap());

    let transfer = |payee: &str, amount| Transfer {
        payee: payee.into(),
        amount,
    };
    for (note, payee) in [(None, "Ada"), (Some("!"), "Ada!")] {
        let doubled = teller.double(&transfer("Ada", 2), note).await;
        assert_eq!(doubled.unwrap(), transfer(payee, 4));
    }

    let overdrawn = teller.withdraw(3).await;
    assert_eq!(overdrawn.unwrap_err(), "Overdrawn { short: 3 }");
    let refusal = teller.refuse().await;
    assert!(matches!(refusal, Err(ClientError::Call(reply)) if reply.code() == 7));
    let misread = teller.repeat(1, false).await;
    assert!(matches!(misread, Err(ClientError::ParseError(_))));
}

#[tokio::test]
async fn an_interface_is_a_client_over_http_and_websocket() {
    let server = Running::start(bank::module()).await;
    let (http, websocket) = (server.http(), server.websocket().await);
    for teller in [client(http), client(websocket)] {
        tokio::spawn(check(teller.unwrap())).await.unwrap();
    }
}

#[tokio::test]
async fn errors_become_a_type_of_the_users() {
    #[derive(GoType, Debug, PartialEq)]
    struct Code(Option<i32>);

    #[go_interface(proxy)]
    trait Refuse: Send + Sync {
        async fn refuse(&self) -> Result<(), Code>;
    }

    let server = Running::start(bank::module()).await;
    let unconverted = client::<dyn Refuse>(server.http());
    assert_mentions(unconverted.unwrap_err(), "use `client_with`");

    let convert = |error| match error {
        ClientError::Call(reply) => Code(Some(reply.code())),
        _ => Code(None),
    };
    let client = client_with::<dyn Refuse, _>(server.websocket().await, convert).unwrap();
    assert_eq!(client.refuse().await, Err(Code(Some(7))));

    server.stop().await;
    assert_eq!(client.refuse().await, Err(Code(None)));
}

#[tokio::test]
async fn a_method_that_cannot_be_a_request_is_refused() {
    let server = Running::start(bank::module()).await;
    macro_rules! check {
        ($cause:literal: $($method:tt)*) => {{
            #[go_interface(proxy)]
            trait Remote: Send + Sync {
                $($method)*;
            }

            let refusal = client::<dyn Remote>(server.http()).unwrap_err();
            assert_mentions(&refusal, "cannot make a client for `Remote::f`");
            assert_mentions(&refusal, $cause);
        }};
    }
    check!("make it `async`": fn f(&self) -> Result<u8, String>);
    check!("return `Result<u8, ClientError>`": async fn f(&self) -> u8);
    check!("no server can change": async fn f(&self, out: &mut u8) -> Result<(), String>);
    check!("parameter `job`": async fn f(&self, job: fn()) -> Result<(), String>);
    check!("its result": async fn f(&self) -> Result<fn(), String>);
    check!("leaves it out": #[go(tag(rpc = "-"))] async fn f(&self) -> Result<(), String>);
}
