//! JSON-RPC 2.0 for any service.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gotype::serde::{Decoder, Encode};
use gotype::{Method, Value};
use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

/// In bytes, without the newline.
const LONGEST_LINE: usize = 1 << 20;

type Code = (i32, &'static str);
const PARSE_ERROR: Code = (-32700, "Parse error");
const INVALID_REQUEST: Code = (-32600, "Invalid Request");
const METHOD_NOT_FOUND: Code = (-32601, "Method not found");
const INVALID_PARAMS: Code = (-32602, "Invalid params");
const INTERNAL_ERROR: Code = (-32603, "Internal error");
/// The method returned `Err`.
const SERVER_ERROR: Code = (-32000, "Server error");

#[derive(Serialize)]
struct Fault {
    code: i32,
    message: &'static str,
    data: String,
}

fn fault((code, message): Code, cause: impl ToString) -> Fault {
    Fault {
        code,
        message,
        data: cause.to_string(),
    }
}

/// The id stays as text, so that it goes back exactly as it came.
#[derive(Serialize)]
struct Response<'a> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Fault>,
    id: &'a RawValue,
}

type Outcome = Result<Box<RawValue>, Fault>;

fn response(id: &RawValue, outcome: Outcome) -> Response<'_> {
    let (result, error) =
        outcome.map_or_else(|fault| (None, Some(fault)), |result| (Some(result), None));
    Response {
        jsonrpc: "2.0",
        result,
        error,
        id,
    }
}

/// The response to something whose id cannot be read.
fn refusal(code: Code, cause: impl ToString) -> Response<'static> {
    response(RawValue::NULL, Err(fault(code, cause)))
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<'a> {
    One(Response<'a>),
    Batch(Vec<Response<'a>>),
}

/// Answers requests until the input ends. `service` is `value_of(&mut service)`.
///
/// A method that no request could call is an error at once, before any client is blamed for it.
pub fn serve(
    mut service: Value<'_>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    for method in service.ty().methods() {
        decoder().check_method(&method).map_err(io::Error::other)?;
    }
    loop {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(());
        }
        let reply = if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(Reply::One(refusal(
                INVALID_REQUEST,
                format!("the line is longer than {LONGEST_LINE} bytes"),
            )))
        } else {
            answer_line(
                &mut service,
                line.strip_prefix("\u{feff}".as_bytes())
                    .unwrap_or(&line)
                    .trim_ascii(),
            )
        };
        if let Some(reply) = reply {
            writeln!(output, "{}", serde_json::to_string(&reply)?)?;
            output.flush()?;
        }
    }
}

fn answer_line<'a>(service: &mut Value<'_>, line: &'a [u8]) -> Option<Reply<'a>> {
    if line.is_empty() {
        return None;
    }
    let message: &RawValue = match serde_json::from_slice(line) {
        Ok(message) => message,
        Err(error) => return Some(Reply::One(refusal(PARSE_ERROR, error))),
    };
    match serde_json::from_str::<Vec<&RawValue>>(message.get()) {
        Ok(batch) if batch.is_empty() => {
            Some(Reply::One(refusal(INVALID_REQUEST, "the batch is empty")))
        }
        Ok(batch) => {
            let responses: Vec<_> = batch
                .into_iter()
                .filter_map(|request| answer(service, request))
                .collect();
            (!responses.is_empty()).then_some(Reply::Batch(responses))
        }
        Err(_) => answer(service, message).map(Reply::One),
    }
}

/// A well-formed request with no id is a notification, and has no response even if it fails.
fn answer<'a>(service: &mut Value<'_>, request: &'a RawValue) -> Option<Response<'a>> {
    let Ok(members) = serde_json::from_str::<HashMap<String, &RawValue>>(request.get()) else {
        return Some(refusal(INVALID_REQUEST, "a request must be an object"));
    };
    let id = members.get("id").copied();
    if id.is_some_and(|id| id.get().starts_with(['[', '{', 't', 'f'])) {
        return Some(refusal(
            INVALID_REQUEST,
            "`id` must be a string, a number or null",
        ));
    }
    let invalid = |cause| {
        Some(response(
            id.unwrap_or(RawValue::NULL),
            Err(fault(INVALID_REQUEST, cause)),
        ))
    };
    let string = |key| serde_json::from_str::<String>(members.get(key)?.get()).ok();
    if string("jsonrpc").as_deref() != Some("2.0") {
        return invalid("`jsonrpc` must be \"2.0\"");
    }
    let Some(name) = string("method") else {
        return invalid("`method` must be a string");
    };
    let params = members.get("params").map_or("[]", |params| params.get());
    if !params.starts_with(['[', '{']) {
        return invalid("`params` must be an array or an object");
    }
    let outcome = catch_unwind(AssertUnwindSafe(|| call(service.reborrow(), &name, params)))
        .unwrap_or_else(|_| Err(fault(INTERNAL_ERROR, "the method panicked")));
    Some(response(id?, outcome))
}

/// JSON-RPC wants the names of parameters to match in case, which strict mode sees to.
fn decoder() -> Decoder {
    Decoder::new("json").strict()
}

/// All of the reflection: find the method, decode its arguments, call it, and encode its result.
fn call(service: Value<'_>, name: &str, params: &str) -> Outcome {
    let ty = service.ty();
    if name == "rpc.methods" {
        return encode(ty.methods().map(describe).collect::<Vec<_>>());
    }
    let method = ty.method_by_name(name).ok_or_else(|| {
        let hint = gotype::nearest(name, ty.methods().map(|method| method.name()));
        fault(
            METHOD_NOT_FOUND,
            hint.map_or("see `rpc.methods`".into(), |meant| {
                format!("did you mean `{meant}`?")
            }),
        )
    })?;
    let arguments = decoder()
        .arguments(&method, &mut serde_json::Deserializer::from_str(params))
        .map_err(|error| fault(INVALID_PARAMS, error))?;
    let returned = method
        .call(service, arguments)
        .map_err(|error| fault(INTERNAL_ERROR, error))?;
    let result = returned
        .into_result()
        .map_err(|error| fault(SERVER_ERROR, error))?;
    encode(Encode::new(result.value(), "json").strict())
}

fn encode(result: impl Serialize) -> Outcome {
    to_raw_value(&result).map_err(|error| fault(INTERNAL_ERROR, error))
}

fn describe(method: Method) -> serde_json::Value {
    let params = method
        .params()
        .map(|param| json!({ "name": param.name(), "type": param.ty().to_string() }));
    json!({
        "name": method.name(),
        "doc": method.doc(),
        "params": params.collect::<Vec<_>>(),
        "variadic": method.is_variadic(),
        "result": method.result().to_string(),
    })
}
