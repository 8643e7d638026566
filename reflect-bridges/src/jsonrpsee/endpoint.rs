//! One method of a module: reading its arguments, calling it and writing its result.

use gotype::serde::{Decoder, Encode};
use gotype::{Any, Call, Kind, Method, Param, Passing, Result, SyncAny, Type, Value};
use jsonrpsee::types::error::CALL_EXECUTION_FAILED_CODE;
use jsonrpsee::types::{ErrorObject, ErrorObjectOwned};
use jsonrpsee::{MethodResponse, ResponsePayload};

use super::builder::{Builder, ErrorMapper, Injector};
use super::request::{Outcome, Request, internal_error, invalid_params};
use super::service::Receiver;
use super::{DATA_TAG, unsupported};
use crate::calls::{error_message, lend, result_types};

pub(super) struct Endpoint {
    method: Method,
    name: &'static str,
    decoder: Decoder,
    /// One for each `#[go(inject)]` parameter, in order.
    injectors: Vec<Injector>,
    error_mappers: Vec<ErrorMapper>,
    /// The positions of the parameters that borrow their arguments.
    borrowing_params: Vec<usize>,
    returns_result: bool,
    is_of_interface: bool,
}

impl Endpoint {
    /// Checks that a request can give the method each of its arguments.
    pub(super) fn new(service: Type, method: Method, options: &Builder) -> Result<Self> {
        let decoder = Decoder::new(DATA_TAG).strict();
        decoder.check_method(&method)?;
        if let Some(param) = method
            .params()
            .find(|param| param.passing() == Passing::Mut)
        {
            return Err(unsupported(format!(
                "no client would see a change to `{param}`; return the new value"
            )));
        }
        if method.is_async() {
            check_lent_arguments_may_travel(&method)?;
        }
        let injected = method.params().filter(Param::is_injected);
        let injectors = injected.map(|param| find_injector(&param, options));
        Ok(Self {
            method,
            name: method.name(),
            decoder,
            injectors: injectors.collect::<Result<_>>()?,
            error_mappers: options.error_mappers.clone(),
            borrowing_params: borrowing_params(&method),
            returns_result: result_types(method.result()).is_some(),
            is_of_interface: service.kind() == Kind::Interface,
        })
    }

    /// Whether the method takes `&mut self`.
    pub(super) fn is_exclusive(&self) -> bool {
        self.method.receiver() == Passing::Mut
    }

    pub(super) fn is_async(&self) -> bool {
        self.method.is_async()
    }

    pub(super) fn arguments(
        &self,
        request: &Request<'_>,
    ) -> Result<Vec<Any<'static>>, ErrorObjectOwned> {
        let text = request.params.as_str().unwrap_or("null");
        let mut input = serde_json::Deserializer::from_str(text);
        let mut injectors = self.injectors.iter();
        let mut lacks_extension = false;
        let arguments = self
            .decoder
            .arguments_with(&self.method, &mut input, |param| {
                let argument = injectors.next()?(&request.extensions);
                lacks_extension = argument.is_none() && !is_optional(param);
                argument
            });
        arguments.map_err(|cause| {
            if lacks_extension {
                internal_error(cause)
            } else {
                invalid_params(cause)
            }
        })
    }

    /// Calls a method that is not async.
    pub(super) fn call(
        &self,
        receiver: Value<'_>,
        mut arguments: Vec<Any<'static>>,
        request: &Request<'_>,
    ) -> Outcome {
        self.check_marks(&receiver)?;
        // What is lent stays here, so that the result may borrow from it.
        let result = if self.borrowing_params.is_empty() {
            receiver.call_method(self.name, arguments)
        } else {
            receiver.call_method(self.name, lend(&self.method, &mut arguments))
        };
        self.respond(result.map_err(internal_error)?.value(), request)
    }

    /// Answers a request for any method, async or not.
    pub(super) async fn answer(&self, receiver: Receiver<'_>, request: &Request<'_>) -> Outcome {
        if !self.is_async() {
            return self.call(receiver.into_value(), self.arguments(request)?, request);
        }
        let mut lent = Vec::new();
        let call = self.start(receiver.into_value(), request, &mut lent)?;
        self.respond(call.await.value(), request)
    }

    /// Starts an async method. What it borrows goes in `lent`, so that its output may borrow too.
    fn start<'a>(
        &self,
        receiver: Value<'a>,
        request: &Request<'_>,
        lent: &'a mut Vec<SyncAny>,
    ) -> Result<Call<'a>, ErrorObjectOwned> {
        self.check_marks(&receiver)?;
        let mut arguments: Vec<Any<'a>> = self.arguments(request)?;
        for &position in &self.borrowing_params {
            let owned = std::mem::take(&mut arguments[position]);
            lent.push(owned.try_into().map_err(internal_error)?);
        }
        for (&position, owned) in self.borrowing_params.iter().zip(&*lent) {
            arguments[position] = owned.view();
        }
        let call = receiver.call_async(self.name, arguments);
        call.map_err(internal_error)
    }

    /// Refuses to let a client choose an argument that the value behind an interface wants injected.
    /// An interface need not repeat such a mark, and its value may change between requests.
    fn check_marks(&self, receiver: &Value<'_>) -> Result<(), ErrorObjectOwned> {
        if !self.is_of_interface {
            return Ok(());
        }
        let mut value = receiver.view();
        while matches!(value.kind(), Kind::Pointer | Kind::Interface) {
            value = value.elem().map_err(internal_error)?;
        }
        let Some(concrete) = value.ty().pointer_to().method_by_name(self.name) else {
            return Ok(());
        };
        let mut pairs = concrete.params().zip(self.method.params());
        match pairs.find(|(concrete, served)| concrete.is_injected() && !served.is_injected()) {
            Some((param, _)) => Err(internal_error(format_args!(
                "cannot serve `{}`: `{}` marks `{param}` with `#[go(inject)]`; mark it in the \
                 interface too",
                self.name,
                value.ty()
            ))),
            None => Ok(()),
        }
    }

    fn respond(&self, mut result: Value<'_>, request: &Request<'_>) -> Outcome {
        if self.returns_result {
            let is_error = result.variant().map_err(internal_error)?.name() == "Err";
            result = result.field(0).map_err(internal_error)?;
            if is_error {
                return Err(self.error_object(result));
            }
        }
        // The result's type passed the checks of strict mode at start-up, but not what an
        // interface in it holds.
        let encode = Encode::new(result, DATA_TAG).strict();
        let (id, payload) = (request.id.clone(), ResponsePayload::success(&encode));
        Ok(MethodResponse::response(
            id,
            payload,
            request.max_response_size,
        ))
    }

    #[cold]
    fn error_object(&self, error: Value<'_>) -> ErrorObjectOwned {
        let mapped = self.error_mappers.iter().find_map(|map| map(&error));
        if let Some(object) = mapped.or_else(|| error.downcast_ref().cloned()) {
            return object;
        }
        ErrorObject::owned(CALL_EXECUTION_FAILED_CODE, error_message(error), None::<()>)
    }
}

fn borrowing_params(method: &Method) -> Vec<usize> {
    let fixed_count = method.params().len() - usize::from(method.is_variadic());
    let fixed = method.params().take(fixed_count).enumerate();
    fixed
        .filter(|(_, param)| matches!(param.passing(), Passing::Ref | Passing::OptionalRef))
        .map(|(position, _)| position)
        .collect()
}

/// Refuses a parameter that borrows a value which could not be kept while an async method waits.
fn check_lent_arguments_may_travel(method: &Method) -> Result<()> {
    let lent = method
        .params()
        .filter(|param| param.passing() != Passing::Value);
    for param in lent.filter(|param| !param.is_injected()) {
        let ty = param.ty().owned();
        if !ty.assignable_to(Type::of::<SyncAny>()) {
            return Err(unsupported(format!(
                "it is async, and `{ty}` is not known to be `Send + Sync`; take `{}` by value",
                param.name()
            )));
        }
    }
    Ok(())
}

fn is_optional(param: &Param) -> bool {
    param.passing() == Passing::OptionalRef || param.ty().kind() == Kind::Option
}

fn find_injector(param: &Param, options: &Builder) -> Result<Injector> {
    let declared = param.ty().owned();
    let content = declared.elem().filter(|_| declared.kind() == Kind::Option);
    let fits = |ty: Type| ty == declared || Some(ty) == content;
    let found = options.injectors.iter().find(|(ty, _)| fits(*ty));
    found.map(|&(_, injector)| injector).ok_or_else(|| {
        let ty = content.unwrap_or(declared);
        unsupported(format!(
            "nothing injects `{param}`; call `Builder::inject::<{ty}>`"
        ))
    })
}
