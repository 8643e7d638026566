//! One request, and the replies that need nothing of its method.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use jsonrpsee::types::error::{ErrorCode, INVALID_PARAMS_CODE, INVALID_PARAMS_MSG};
use jsonrpsee::types::{ErrorObject, ErrorObjectOwned, Id, Params};
use jsonrpsee::{Extensions, MethodResponse};

/// What jsonrpsee gives a method's callback.
pub(super) struct Request<'a> {
    pub(super) id: Id<'a>,
    pub(super) params: Params<'a>,
    pub(super) max_response_size: usize,
    pub(super) extensions: Extensions,
}

/// The reply that holds a method's result, or else the error to reply with.
pub(super) type Outcome = Result<MethodResponse, ErrorObjectOwned>;

impl Request<'_> {
    pub(super) fn reply(self, outcome: Outcome) -> MethodResponse {
        let response = outcome.unwrap_or_else(|error| {
            // Unlike `MethodResponse::error`, this keeps to the limit on the size.
            let payload = jsonrpsee::ResponsePayload::<()>::error(error);
            MethodResponse::response(self.id, payload, self.max_response_size)
        });
        response.with_extensions(self.extensions)
    }
}

/// Runs `answer`, and turns a panic into an internal error.
pub(super) fn catch_panic(answer: impl FnOnce() -> Outcome) -> Outcome {
    catch_unwind(AssertUnwindSafe(answer)).unwrap_or_else(|_| Err(ErrorCode::InternalError.into()))
}

/// The error for a fault of the server's. Its cause goes to the log, and not to the client.
#[cold]
pub(super) fn internal_error(cause: impl Display) -> ErrorObjectOwned {
    tracing::error!("{cause}");
    ErrorCode::InternalError.into()
}

#[cold]
pub(super) fn invalid_params(cause: impl Display) -> ErrorObjectOwned {
    ErrorObject::owned(
        INVALID_PARAMS_CODE,
        INVALID_PARAMS_MSG,
        Some(cause.to_string()),
    )
}
