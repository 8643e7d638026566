//! What every bridge does before and after it calls a method.

use gotype::{Any, Kind, Method, Passing, Type, Value};

/// The arguments to pass for the `owned` ones. A `&T` parameter gets a view, so that the result
/// may borrow from it. Any other argument is moved out.
pub(crate) fn lend<'a>(method: &Method, owned: &'a mut [Any<'static>]) -> Vec<Any<'a>> {
    let fixed_count = method.params().len() - usize::from(method.is_variadic());
    let mut fixed = method.params().take(fixed_count);
    let pass = |argument: &'a mut Any<'static>| match fixed.next().map(|param| param.passing()) {
        Some(Passing::Ref | Passing::OptionalRef) => argument.view(),
        _ => std::mem::take(argument),
    };
    owned.iter_mut().map(pass).collect()
}

/// The `T` and the `E` of a `Result<T, E>`.
pub(crate) fn result_types(ty: Type) -> Option<(Type, Type)> {
    let [ok, err] = [ty.variant(0)?, ty.variant(1)?];
    // A user's own enum may have variants of these names, but it has a package path of its own.
    let is_standard = matches!(ty.pkg_path(), "" | "core::result" | "std::result");
    if !(is_standard && ok.name() == "Ok" && err.name() == "Err") {
        return None;
    }
    Some((ok.fields().next()?.ty(), err.fields().next()?.ty()))
}

/// The error, if `result` is the `Err` of a `Result`.
#[cfg(any(feature = "minijinja", feature = "rhai"))]
pub(crate) fn error_in(result: Value<'_>) -> Option<Value<'_>> {
    result_types(result.ty())?;
    if result.variant().ok()?.name() != "Err" {
        return None;
    }
    result.field(0).ok()
}

/// An error's own `Display`, or else the error printed without its unexported fields.
pub(crate) fn error_message(mut error: Value<'_>) -> String {
    loop {
        if let Some(own) = error.own_display() {
            return own.to_string();
        }
        if error.kind() != Kind::Pointer || error.ty().is_weak() {
            return error.display_exported().to_string();
        }
        error = match error.elem() {
            Ok(target) => target,
            Err(refusal) => return refusal.to_string(),
        };
    }
}
