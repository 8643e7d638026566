//! Arguments, results and errors.

use std::sync::{Arc, Mutex, RwLock};

use jsonrpsee::types::ErrorObject;
use serde_json::json;

use super::bank::{self, Bank, Caller, Overdrawn};
use super::{ask, assert_mentions};

#[tokio::test]
async fn arguments_come_by_position_or_by_name() {
    let module = bank::module();
    let transfer = json!({"to": "Ada", "amount": 2});
    for (method, params, expected) in [
        ("deposit", json!([5]), json!(5)),
        ("deposit", json!({"amount": 1}), json!(6)),
        ("bank_balance", json!(null), json!(6)),
        ("withdraw", json!([2]), json!(4)),
        (
            "double",
            json!([transfer]),
            json!({"to": "Ada", "amount": 4}),
        ),
        (
            "double",
            json!({"note": "!", "transfer": transfer}),
            json!({"to": "Ada!", "amount": 4}),
        ),
        ("first_word", json!(["a b"]), json!("a")),
        ("note", json!(["<\"a\">"]), json!(["<\"a\">"])),
        ("sum", json!([null, 1, 2]), json!(3)),
        ("sum", json!({"terms": [1, 2], "start": 1}), json!(4)),
    ] {
        let reply = ask(&module, method, params).await;
        assert_eq!(reply["result"], expected, "{method}: {reply}");
    }
}

#[tokio::test]
async fn wrong_arguments_are_refused_with_the_cause() {
    let module = bank::module();
    for (method, params, cause) in [
        ("deposit", json!([]), "missing argument `amount`"),
        ("deposit", json!([1, 2]), "too many arguments"),
        ("deposit", json!([-1]), "amount: -1"),
        ("deposit", json!({"amuont": 1}), "did you mean `amount`?"),
        ("deposit", json!({"AMOUNT": 1}), "AMOUNT"),
        ("deposit", json!(1), "a sequence or a map"),
        ("double", json!([{"to": "Ada"}]), "amount"),
        (
            "double",
            json!([{"to": "Ada", "amount": 256}]),
            "transfer.amount",
        ),
    ] {
        let error = ask(&module, method, params).await["error"].take();
        assert_eq!(error["code"], -32602, "{error}");
        assert_mentions(&error["data"], cause);
    }
    assert_eq!(ask(&module, "bank_balance", json!([])).await["result"], 0);
}

#[tokio::test]
async fn unexported_renamed_and_left_out_methods_do_not_exist() {
    let module = bank::module();
    for method in ["rob", "balance", "audit", "Deposit"] {
        assert_eq!(
            ask(&module, method, json!([])).await["error"]["code"],
            -32601
        );
    }
}

#[tokio::test]
async fn an_error_is_the_message() {
    let module = bank::module();
    for (method, params, message) in [
        ("repeat", json!([2, true]), "xx"),
        ("parse", json!(["x"]), "invalid digit found in string"),
        ("open", json!([]), "the vault is shut"),
        ("withdraw", json!([3]), "Overdrawn { short: 3 }"),
    ] {
        let reply = ask(&module, method, params).await;
        assert_eq!(reply["error"], json!({"code": -32000, "message": message}));
    }
    let own = json!({"code": 7, "message": "no", "data": [1]});
    assert_eq!(ask(&module, "refuse", json!([])).await["error"], own);
}

#[tokio::test]
async fn errors_are_mapped_by_their_type() {
    let module = bank::builder()
        .map_error(|error: &Overdrawn| ErrorObject::owned(402, "overdrawn", Some(error.short)))
        .map_error(|_: &std::io::Error| ErrorObject::owned(503, "closed", None::<()>))
        .module(Arc::new(Mutex::new(Bank::default())))
        .unwrap();
    let expected = json!({"code": 402, "message": "overdrawn", "data": 3});
    assert_eq!(
        ask(&module, "withdraw", json!([3])).await["error"],
        expected
    );
    assert_eq!(ask(&module, "open", json!([])).await["error"]["code"], 503);
    assert_eq!(
        ask(&module, "parse", json!(["x"])).await["error"]["code"],
        -32000
    );
}

#[tokio::test]
async fn a_panic_shows_nothing_and_stops_nothing() {
    let builder = bank::builder();
    for module in [
        builder.module(Arc::new(RwLock::new(Bank::default()))),
        builder.module(Arc::new(Mutex::new(Box::new(Bank::default())))),
        builder.locked_module(Arc::new(tokio::sync::RwLock::new(Bank::default()))),
    ] {
        let module = module.unwrap();
        let expected = json!({"code": -32603, "message": "Internal error"});
        assert_eq!(ask(&module, "crash", json!([])).await["error"], expected);
        assert_eq!(ask(&module, "deposit", json!([1])).await["result"], 1);
    }
}

#[tokio::test]
async fn an_injected_parameter_never_comes_from_the_client() {
    let mut module = bank::module();
    assert_eq!(ask(&module, "is_known", json!([])).await["result"], false);
    let expected = json!({"code": -32603, "message": "Internal error"});
    assert_eq!(
        ask(&module, "whoami", json!(["!"])).await["error"],
        expected
    );

    module.extensions_mut().insert(Caller("Ada".into()));
    assert_eq!(ask(&module, "is_known", json!([])).await["result"], true);
    assert_eq!(ask(&module, "whoami", json!(["!"])).await["result"], "Ada!");
    for params in [
        json!(["root", "!"]),
        json!({"caller": "root", "suffix": "!"}),
    ] {
        assert_eq!(
            ask(&module, "whoami", params).await["error"]["code"],
            -32602
        );
    }
}
