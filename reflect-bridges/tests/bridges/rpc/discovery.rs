//! The OpenRPC document.

use serde_json::{Value as Json, json};

use super::{ask, bank};
use crate::mutations::{mutations, validator};

async fn document() -> Json {
    ask(&bank::module(), "rpc.discover", json!([])).await["result"].take()
}

fn method<'a>(document: &'a Json, name: &str) -> &'a Json {
    let mut methods = document["methods"].as_array().unwrap().iter();
    methods.find(|method| method["name"] == name).unwrap()
}

#[tokio::test]
async fn it_lists_what_is_served_with_its_docs() {
    let document = document().await;
    let info = json!({"title": "Bank", "description": "Keeps money.", "version": "0.0.0"});
    assert_eq!(document["info"], info);

    let methods = document["methods"].as_array().unwrap().iter();
    let mut listed: Vec<_> = methods
        .map(|method| method["name"].as_str().unwrap())
        .collect();
    listed.push("rpc.discover");
    let mut served: Vec<_> = bank::module().method_names().collect();
    listed.sort_unstable();
    served.sort_unstable();
    assert_eq!(listed, served);

    let amount = json!({"type": "integer", "minimum": 0, "maximum": u32::MAX});
    let deposit = json!({
        "name": "deposit",
        "description": "Adds to the balance.",
        "paramStructure": "either",
        "params": [{"name": "amount", "required": true, "schema": amount}],
        "result": {"name": "result", "schema": amount},
    });
    assert_eq!(*method(&document, "deposit"), deposit);
    assert_eq!(method(&document, "withdraw")["result"], deposit["result"]);
    assert_eq!(method(&document, "sum")["paramStructure"], "by-name");
    assert_eq!(
        method(&document, "whoami")["params"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    let transfer = &document["components"]["schemas"]["Transfer"];
    assert_eq!(transfer["properties"]["to"]["description"], "Who gets it.");
}

#[tokio::test]
async fn its_schemas_take_exactly_the_arguments_that_the_server_takes() {
    let (module, document) = (bank::module(), document().await);
    let params = &method(&document, "double")["params"];
    assert_eq!(
        (&params[0]["required"], &params[1]["required"]),
        (&json!(true), &json!(false))
    );
    let validator = validator(&json!({
        "prefixItems": [params[0]["schema"], params[1]["schema"]],
        "components": document["components"],
    }));
    let arguments = json!([{"to": "Ada", "amount": 1}, "!"]);
    for position in 0..2 {
        for (change, new) in mutations(&arguments[position]) {
            let mut mutated = arguments.clone();
            mutated[position] = new;
            let reply = ask(&module, "double", mutated.clone()).await;
            assert_eq!(
                validator.is_valid(&mutated),
                reply["error"]["code"] != -32602,
                "{change}"
            );
        }
    }
}
