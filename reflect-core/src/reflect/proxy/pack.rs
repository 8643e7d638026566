//! How a proxy's method turns each of its arguments into an `Any`.

use crate::kernel::dispatch::signature::{ByInterface, ByMut, ByOptionalRef, ByRef, ByValue, Pass};
use crate::kernel::model::Describe;
use crate::{Any, Operand};

/// A way to take a parameter, for which a `T` is the argument.
#[diagnostic::on_unimplemented(
    message = "a proxy cannot pass `{T}` to its closure",
    note = "take an owned value, or a reference to one"
)]
pub trait Pack<'a, T>: Pass {
    /// The argument, with the descriptor that the method's signature has for it.
    fn pack(argument: T) -> Any<'a>;
}

impl<'a, D: Describe<Of: Sized>> Pack<'a, D::Of> for ByValue<D> {
    fn pack(argument: D::Of) -> Any<'a> {
        require_known::<D>();
        Any::described::<D>(argument)
    }
}

impl<'a, D: Describe<Of: Sized>, T: Operand + 'a> Pack<'a, T> for ByInterface<D> {
    fn pack(argument: T) -> Any<'a> {
        argument.__into_any()
    }
}

impl<'a, D: Describe> Pack<'a, &'a D::Of> for ByRef<D> {
    fn pack(argument: &'a D::Of) -> Any<'a> {
        require_known::<D>();
        Any::of_ref::<D>(argument)
    }
}

impl<'a, D: Describe> Pack<'a, &'a mut D::Of> for ByMut<D> {
    fn pack(argument: &'a mut D::Of) -> Any<'a> {
        require_known::<D>();
        Any::of_mut::<D>(argument)
    }
}

impl<'a, D: Describe> Pack<'a, Option<&'a D::Of>> for ByOptionalRef<D> {
    fn pack(argument: Option<&'a D::Of>) -> Any<'a> {
        argument.map_or(Any::nil(), ByRef::<D>::pack)
    }
}

/// Fails the build for a type that no `Any` may hold.
fn require_known<D: Describe>() {
    const {
        assert!(
            D::KNOWN,
            "a proxy cannot pass this parameter to its closure; take an owned value, or a \
             reference to one"
        );
    }
}

/// `_classify` is never called: its type says how the compiler classified the parameter.
pub fn pack<'a, P: Pack<'a, T>, T>(_classify: impl Fn() -> P, argument: T) -> Any<'a> {
    P::pack(argument)
}
