//! A typed client, made from an interface.

use std::collections::HashMap;
use std::sync::Arc;

use gotype::serde::wire::WireType;
use gotype::serde::{Decoder, Encode};
use gotype::{Any, GoType, Iface, Method, Passing, Proxy, Result, Type, Variant};
use jsonrpsee::core::ClientError;
use jsonrpsee::core::client::ClientT;
use serde_json::value::{RawValue, to_raw_value};

use super::{DATA_TAG, unsupported, wire_name};
use crate::calls::result_types;
use crate::schema;

type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// Turns a failed request into the error of a method.
type Converter = Arc<dyn Fn(ClientError) -> Any<'static> + Send + Sync>;

/// Implements a `#[go_interface(proxy)]` trait by requests through `transport`, which is
/// jsonrpsee's HTTP client or its WebSocket client.
///
/// Each method is async and returns a `Result`. Its error is one of these:
///
/// | Error type | Holds |
/// |---|---|
/// | `ClientError` | What jsonrpsee reports, with any code and data from the server |
/// | `Box<dyn Error + Send + Sync>` | The same, boxed |
/// | `String` | The server's `message`, or else the text of the failure |
///
/// Arguments go by position, without those marked `#[go(inject)]`. A result is read strictly.
/// `#[go(tag(rpc = "name"))]` on a method gives the name to request.
///
/// ```
/// use gotype::prelude::*;
/// use gotype_bridges::jsonrpsee::client;
/// # use jsonrpsee_http_client::HttpClient;
///
/// #[go_interface(proxy)]
/// trait Halver: Send + Sync {
///     async fn halve(&self, number: u32) -> Result<u32, String>;
/// }
///
/// # #[derive(GoType)]
/// # struct Math;
/// # #[go_methods]
/// # impl Math {
/// #     pub fn halve(&self, number: u32) -> Result<u32, &str> {
/// #         if number % 2 == 0 { Ok(number / 2) } else { Err("it is odd") }
/// #     }
/// # }
/// # #[tokio::main]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let server = jsonrpsee::server::Server::builder().build("127.0.0.1:0").await?;
/// # let url = format!("http://{}", server.local_addr()?);
/// # let _running = server.start(gotype_bridges::jsonrpsee::module(std::sync::Arc::new(Math))?);
/// let halver = client::<dyn Halver>(HttpClient::builder().build(url)?)?;
/// assert_eq!(halver.halve(8).await, Ok(4));
/// # Ok(()) }
/// ```
///
/// # Errors
/// `Unsupported` for a method that cannot be a request. The message names it, and the cause.
pub fn client<I: ?Sized + Proxy>(
    transport: impl ClientT + Send + Sync + 'static,
) -> Result<Iface<'static, I>> {
    assemble(transport, standard_converters())
}

/// As [`client`], but a method may also fail with an `E`, which `convert` makes.
///
/// ```
/// use gotype::prelude::*;
/// use gotype_bridges::jsonrpsee::client_with;
/// use jsonrpsee::core::ClientError;
/// # use jsonrpsee_http_client::HttpClient;
///
/// #[derive(GoType, Debug, PartialEq)]
/// enum Failure {
///     Refused,
///     Unreachable,
/// }
///
/// #[go_interface(proxy)]
/// trait Halver: Send + Sync {
///     async fn halve(&self, number: u32) -> Result<u32, Failure>;
/// }
///
/// # #[derive(GoType)]
/// # struct Math;
/// # #[go_methods]
/// # impl Math {
/// #     pub fn halve(&self, number: u32) -> Result<u32, &str> {
/// #         if number % 2 == 0 { Ok(number / 2) } else { Err("it is odd") }
/// #     }
/// # }
/// # #[tokio::main]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let server = jsonrpsee::server::Server::builder().build("127.0.0.1:0").await?;
/// # let url = format!("http://{}", server.local_addr()?);
/// # let _running = server.start(gotype_bridges::jsonrpsee::module(std::sync::Arc::new(Math))?);
/// let halver = client_with::<dyn Halver, _>(HttpClient::builder().build(url)?, |error| match error {
///     ClientError::Call(_) => Failure::Refused,
///     _ => Failure::Unreachable,
/// })?;
/// assert_eq!(halver.halve(7).await, Err(Failure::Refused));
/// # Ok(()) }
/// ```
///
/// # Errors
/// Those of [`client`].
pub fn client_with<I: ?Sized + Proxy, E: GoType>(
    transport: impl ClientT + Send + Sync + 'static,
    convert: impl Fn(ClientError) -> E + Send + Sync + 'static,
) -> Result<Iface<'static, I>> {
    let own: Converter = Arc::new(move |error| Any::new(convert(error)));
    let mut converters = standard_converters();
    converters.insert(0, (Type::of::<E>(), own));
    assemble(transport, converters)
}

fn standard_converters() -> Vec<(Type, Converter)> {
    let converters: [fn(ClientError) -> Any<'static>; 3] = [
        Any::opaque,
        |error| Any::opaque(BoxError::from(error)),
        |error| match error {
            ClientError::Call(reply) => Any::new(reply.message().to_owned()),
            other => Any::new(other.to_string()),
        },
    ];
    // A type that is not a `GoType` has a `Type` only by way of a value.
    let with_type = |convert: fn(ClientError) -> Any<'static>| {
        let ty = convert(ClientError::RequestTimeout).ty();
        (ty, Arc::new(convert) as Converter)
    };
    converters.map(with_type).into()
}

fn assemble<I: ?Sized + Proxy>(
    transport: impl ClientT + Send + Sync + 'static,
    converters: Vec<(Type, Converter)>,
) -> Result<Iface<'static, I>> {
    let interface = Type::of::<I>();
    let mut stubs = HashMap::new();
    for method in interface.methods() {
        let name = method.name();
        let stub = Stub::new(method, &converters).map_err(|cause| {
            let interface = interface.name();
            unsupported(format!(
                "cannot make a client for `{interface}::{name}`: {cause}"
            ))
        })?;
        stubs.insert(name, Arc::new(stub));
    }

    let transport = Arc::new(transport);
    Ok(Iface::from_async_fn((), move |(), method, arguments| {
        let (stub, transport) = (stubs[method.name()].clone(), transport.clone());
        let params = stub.params(&arguments);
        Box::pin(async move {
            let reply = match params {
                Ok(params) => transport.request(stub.name, params).await,
                Err(cause) => Err(cause),
            };
            stub.result(reply)
        })
    }))
}

/// One method of a client.
struct Stub {
    method: Method,
    /// Its name in requests.
    name: &'static str,
    output: Type,
    ok: Variant,
    err: Variant,
    convert: Converter,
}

impl Stub {
    fn new(method: Method, converters: &[(Type, Converter)]) -> Result<Self> {
        let Some(name) = wire_name(&method) else {
            return Err(unsupported(
                "its tag leaves it out of requests; move it to another trait",
            ));
        };
        if !method.is_async() {
            return Err(unsupported("it cannot wait for a reply; make it `async`"));
        }
        for param in method.params().filter(|param| !param.is_injected()) {
            if param.passing() == Passing::Mut {
                return Err(unsupported(format!(
                    "no server can change `{param}`; return the new value"
                )));
            }
            check_has_json_form(param.ty().owned())
                .map_err(|cause| cause.context(format_args!("parameter `{}`", param.name())))?;
        }

        let result = method.result();
        let (Some((output, error)), Some(ok), Some(err)) =
            (result_types(result), result.variant(0), result.variant(1))
        else {
            return Err(unsupported(format!(
                "any request may fail; return `Result<{result}, ClientError>`"
            )));
        };
        check_has_json_form(output).map_err(|cause| cause.context("its result"))?;
        let Some((_, convert)) = converters.iter().find(|(ty, _)| *ty == error) else {
            return Err(unsupported(format!(
                "no `{error}` can be made of a failed request; return a `ClientError`, or use \
                 `client_with`"
            )));
        };
        Ok(Self {
            method,
            name,
            output,
            ok,
            err,
            convert: convert.clone(),
        })
    }

    /// The JSON of each argument. Those of a variadic parameter are spread out.
    fn params(&self, arguments: &[Any<'_>]) -> Result<Vec<Box<RawValue>>, ClientError> {
        let mut values = Vec::with_capacity(arguments.len());
        for (param, argument) in self.method.params().zip(arguments) {
            if !param.is_injected() {
                values.push(argument.value());
            }
        }
        if let Some(list) = values.pop_if(|_| self.method.is_variadic()) {
            values.extend(list.iter().map_err(custom)?);
        }
        let encode = |value| to_raw_value(&Encode::new(value, DATA_TAG).strict()).map_err(custom);
        values.into_iter().map(encode).collect()
    }

    /// The `Result` that the method returns for a reply.
    fn result(&self, reply: Result<Box<RawValue>, ClientError>) -> Any<'static> {
        let decoder = Decoder::new(DATA_TAG).strict();
        let output = reply.and_then(|text| Ok(decoder.decode(self.output, &*text)?));
        let (variant, mut payload) = match output {
            Ok(output) => (self.ok, output),
            Err(cause) => (self.err, (self.convert)(cause)),
        };
        let result = variant.build(|_| Ok(std::mem::take(&mut payload)));
        result.expect("the payload was made for this variant")
    }
}

fn check_has_json_form(ty: Type) -> Result<()> {
    let wire = WireType::of(ty, DATA_TAG);
    wire.check_strict()?;
    schema::Generator::new("").schema(wire).map(drop)
}

fn custom(cause: impl std::fmt::Display) -> ClientError {
    ClientError::Custom(format!("cannot write the arguments: {cause}"))
}
