use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{assert_mentions, example, run};

fn raw_replies(input: impl AsRef<[u8]>) -> String {
    let outcome = run(&mut example("rpc"), input);
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    outcome.stdout
}

/// The replies, one for each line of output, without the `data` that explains each error.
fn replies(input: impl AsRef<[u8]>) -> Vec<Value> {
    fn strip(reply: &mut Value) {
        if let Some(batch) = reply.as_array_mut() {
            batch.iter_mut().for_each(strip);
        } else if let Some(error) = reply.get_mut("error") {
            assert!(
                error
                    .as_object_mut()
                    .unwrap()
                    .remove("data")
                    .unwrap()
                    .is_string()
            );
        }
    }
    let mut replies: Vec<Value> = raw_replies(input)
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    replies.iter_mut().for_each(strip);
    replies
}

fn request(method: &str, params: &str) -> String {
    format!(r#"{{"jsonrpc": "2.0", "method": "{method}", "params": {params}, "id": 1}}"#) + "\n"
}

fn result(result: impl Into<Value>, id: impl Into<Value>) -> Value {
    json!({ "jsonrpc": "2.0", "result": result.into(), "id": id.into() })
}

fn error(code: i32, id: impl Into<Value>) -> Value {
    let message = match code {
        -32700 => "Parse error",
        -32600 => "Invalid Request",
        -32601 => "Method not found",
        -32602 => "Invalid params",
        -32603 => "Internal error",
        _ => "Server error",
    };
    json!({ "jsonrpc": "2.0", "error": { "code": code, "message": message }, "id": id.into() })
}

/// The exchanges in section 7 of the JSON-RPC 2.0 specification, in its order.
#[test]
fn answers_the_examples_in_the_specification() {
    let invalid = || error(-32600, ());
    let exchanges = [
        (
            r#"{"jsonrpc": "2.0", "method": "subtract", "params": [42, 23], "id": 1}"#,
            Some(result(19, 1)),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "subtract", "params": [23, 42], "id": 2}"#,
            Some(result(-19, 2)),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "subtract", "params": {"subtrahend": 23, "minuend": 42}, "id": 3}"#,
            Some(result(19, 3)),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "subtract", "params": {"minuend": 42, "subtrahend": 23}, "id": 4}"#,
            Some(result(19, 4)),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "update", "params": [1,2,3,4,5]}"#,
            None,
        ),
        (r#"{"jsonrpc": "2.0", "method": "foobar"}"#, None),
        (
            r#"{"jsonrpc": "2.0", "method": "foobar", "id": "1"}"#,
            Some(error(-32601, "1")),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]"#,
            Some(error(-32700, ())),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": 1, "params": "bar"}"#,
            Some(invalid()),
        ),
        (
            r#"[{"jsonrpc": "2.0", "method": "sum", "params": [1,2,4], "id": "1"}, {"jsonrpc": "2.0", "method"]"#,
            Some(error(-32700, ())),
        ),
        ("[]", Some(invalid())),
        ("[1]", Some(json!([invalid()]))),
        ("[1,2,3]", Some(json!([invalid(), invalid(), invalid()]))),
        (
            r#"[{"jsonrpc": "2.0", "method": "sum", "params": [1,2,4], "id": "1"},
                {"jsonrpc": "2.0", "method": "notify_hello", "params": [7]},
                {"jsonrpc": "2.0", "method": "subtract", "params": [42,23], "id": "2"},
                {"foo": "boo"},
                {"jsonrpc": "2.0", "method": "foo.get", "params": {"name": "myself"}, "id": "5"},
                {"jsonrpc": "2.0", "method": "get_data", "id": "9"}]"#,
            Some(json!([
                result(7, "1"),
                result(19, "2"),
                invalid(),
                error(-32601, "5"),
                result(json!(["hello", 5]), "9")
            ])),
        ),
        (
            r#"[{"jsonrpc": "2.0", "method": "notify_sum", "params": [1,2,4]},
                {"jsonrpc": "2.0", "method": "notify_hello", "params": [7]}]"#,
            None,
        ),
    ];
    for (request, reply) in exchanges {
        assert_eq!(
            replies(request.replace('\n', " ")),
            Vec::from_iter(reply),
            "{request}"
        );
    }
}

#[test]
fn ids_go_back_exactly() {
    for id in [
        "null",
        "0",
        "-0",
        "1.50",
        "1e400",
        "123456789012345678901234567890",
        r#""""#,
        r#""\u0041é""#,
    ] {
        let reply = raw_replies(format!(
            r#"{{"id": {id} , "jsonrpc": "2.0", "method": "sum"}}"#
        ));
        assert_eq!(
            reply,
            format!(r#"{{"jsonrpc":"2.0","result":0,"id":{id}}}"#) + "\n"
        );
    }
}

#[test]
fn a_notification_runs_and_the_service_keeps_its_state() {
    let notification = r#"{"jsonrpc": "2.0", "method": "update", "params": [5, 6]}"#;
    let input = [
        request("update", r#"{"numbers": [1]}"#),
        format!("{notification}\n"),
        request("recall", "[1]"),
    ];
    assert_eq!(replies(input.concat()), [result((), 1), result(6, 1)]);
}

#[test]
fn results_follow_their_tags_and_an_err_is_an_error() {
    let input = ["[7, 2]", "[6, 2]", "[1, 0]"]
        .map(|params| request("divide", params))
        .concat();
    let (odd, even) = (
        json!({ "quotient": 3, "remainder": 1 }),
        json!({ "quotient": 3 }),
    );
    assert_eq!(
        replies(&input),
        [result(odd, 1), result(even, 1), error(-32000, 1)]
    );
    assert_mentions(&raw_replies(input), &[r#""data":"division by zero""#]);
}

#[test]
fn lists_the_exported_methods() {
    let listing = replies(request("rpc.methods", "[]")).remove(0)["result"].take();
    let names: Vec<&Value> = listing
        .as_array()
        .unwrap()
        .iter()
        .map(|method| &method["name"])
        .collect();
    assert_eq!(
        names,
        ["divide", "get_data", "recall", "subtract", "sum", "update"]
    );
    let sum = json!({
        "name": "sum",
        "doc": "Adds any number of numbers.",
        "params": [{ "name": "numbers", "type": "Vec<i32>" }],
        "variadic": true,
        "result": "i64",
    });
    assert_eq!(listing[4], sum);
}

#[test]
fn an_unexported_method_is_like_one_that_does_not_exist() {
    let input = [
        request("update", "[9]"),
        request("forget", "[]"),
        request("recall", "[0]"),
    ]
    .concat();
    assert_eq!(
        replies(input),
        [result((), 1), error(-32601, 1), result(9, 1)]
    );
    assert_eq!(
        raw_replies(request("forget", "[]")),
        raw_replies(request("absent", "[]"))
    );
    assert_mentions(
        &raw_replies(request("subtarct", "[]")),
        &["did you mean `subtract`?"],
    );
}

#[test]
fn invalid_params_are_explained() {
    for (params, cause) in [
        ("[1]", "subtrahend"),
        ("[1, 2, 3]", "2"),
        (r#"[1, "two"]"#, "subtrahend"),
        ("[1, 2.5]", "subtrahend"),
        ("[3000000000, 1]", "minuend"),
        (r#"{"minuend": 1}"#, "subtrahend"),
        (r#"{"MINUEND": 1, "subtrahend": 2}"#, "write `minuend`"),
        (
            r#"{"minuend": 1, "minuend": 3, "subtrahend": 2}"#,
            "repeated parameter `minuend`",
        ),
        (
            r#"{"minuend": 1, "subtrahnd": 2}"#,
            "did you mean `subtrahend`?",
        ),
    ] {
        assert_eq!(
            replies(request("subtract", params)),
            [error(-32602, 1)],
            "{params}"
        );
        let reply: Value = raw_replies(request("subtract", params)).parse().unwrap();
        assert_mentions(reply["error"]["data"].as_str().unwrap(), &[cause]);
    }
}

#[test]
fn a_bad_request_never_stops_the_server() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    let cases: [(Vec<u8>, Value); _] = [
        (b"\xff\xfe\0".into(), error(-32700, ())),
        (
            b"{\"jsonrpc\": \"2.0\", \"method\": \"sum\", \"id\": \"\xff\"}".into(),
            error(-32700, ()),
        ),
        ("{} {}".into(), error(-32700, ())),
        ("[".repeat(200_000).into(), error(-32700, ())),
        (deep.clone().into(), json!([error(-32600, ())])),
        (request("sum", &deep).into(), error(-32602, 1)),
        ("null".into(), error(-32600, ())),
        (
            r#"[["2.0", "sum", [], 1]]"#.into(),
            json!([error(-32600, ())]),
        ),
        (r#"{"method": "sum", "id": 7}"#.into(), error(-32600, 7)),
        (
            r#"{"jsonrpc": 2.0, "method": "sum", "id": 7}"#.into(),
            error(-32600, 7),
        ),
        (r#"{"jsonrpc": "2.0", "id": 7}"#.into(), error(-32600, 7)),
        (
            r#"{"jsonrpc": "2.0", "method": "sum", "id": true}"#.into(),
            error(-32600, ()),
        ),
        (
            r#"{"jsonrpc": "2.0", "method": "sum", "id": [7]}"#.into(),
            error(-32600, ()),
        ),
        (request("sum", "null").into(), error(-32600, 1)),
        (request("recall", "[0]").into(), error(-32603, 1)),
    ];
    for (index, (line, reply)) in cases.into_iter().enumerate() {
        let input = [&line[..], b"\n", request("sum", "[1, 2]").as_bytes()].concat();
        assert_eq!(replies(input), [reply, result(3, 1)], "case {index}");
    }
}

#[test]
fn a_panic_spoils_only_its_own_part_of_a_batch() {
    let batch = format!(
        "[{}, {}]",
        request("recall", "[0]").trim(),
        request("sum", "[4]").trim()
    );
    assert_eq!(replies(batch), [json!([error(-32603, 1), result(4, 1)])]);
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let sum = request("sum", "[1]");
    let padded = |len: usize| " ".repeat(len - sum.trim().len()) + &sum;
    let input = [1 << 20, (1 << 20) + 1, 3 << 20, 100].map(padded).concat();
    assert_eq!(
        replies(&input),
        [
            result(1, 1),
            error(-32600, ()),
            error(-32600, ()),
            result(1, 1)
        ]
    );
    assert_mentions(&raw_replies(input), &["longer than 1048576 bytes"]);
}

#[test]
fn line_ends_and_blank_lines_do_not_matter() {
    let input = format!(
        "\r\n{}\r\n \t\n\n{}",
        request("sum", "[1]").trim(),
        request("sum", "[2]").trim()
    );
    assert_eq!(replies(input), [result(1, 1), result(2, 1)]);
}

#[test]
fn answers_before_the_input_ends() {
    let mut server = example("rpc")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    server
        .stdin
        .as_mut()
        .unwrap()
        .write_all(request("sum", "[8]").as_bytes())
        .unwrap();
    let reply = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(server.wait().unwrap().success());
    assert_eq!(reply.parse::<Value>().unwrap(), result(8, 1));
}

#[test]
fn a_bom_is_passed_over() {
    assert_eq!(
        replies(format!("\u{feff}{}", request("subtract", "[3, 1]"))),
        [result(2, 1)]
    );
}
