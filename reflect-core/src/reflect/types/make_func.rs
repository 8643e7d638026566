//! Go's `MakeFunc`.

use super::Type;
use crate::base::prelude::*;
use crate::kernel::model::{FuncOps, Shape};
use crate::reflect::error::error;
use crate::reflect::make;
use crate::reflect::proxy::assign_result;
use crate::{Any, Result};

impl Type {
    /// Makes a closure of this type, which is a `Box`, an `Rc` or an `Arc` of a `dyn Fn` or `FnMut`.
    ///
    /// Each call gives `body` an argument for each parameter. What `body` returns is assigned to the
    /// closure's result, as by [`Value::set`](crate::Value::set), and nil also stands for `()`.
    ///
    /// ```
    /// use gotype::{Any, Type};
    ///
    /// type Describe = Box<dyn Fn(u8, &str) -> String>;
    ///
    /// let made = Type::of::<Describe>().make_func(|arguments| {
    ///     Any::new(format!("{} {}", arguments[0], arguments[1]))
    /// })?;
    /// assert_eq!(made.assert::<Describe>()?(2, "cups"), "2 cups");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unsupported` for a function pointer or a method's type, neither of which can hold `body`.
    /// `WrongKind` for a type that is no function.
    ///
    /// # Panics
    /// As in Go, a call of the closure panics if what `body` returns cannot be assigned to its result.
    #[doc(alias = "MakeFunc")]
    pub fn make_func(
        self,
        body: impl Fn(Vec<Any<'_>>) -> Any<'static> + Send + Sync + 'static,
    ) -> Result<Any<'static>> {
        let (make_closure, result) = match self.0.underlying().shape() {
            Shape::Func(
                ops @ &FuncOps {
                    make: Some(make), ..
                },
            ) => (make, Type(ops.signature().result)),
            Shape::Func(_) | Shape::Method(_) => {
                return Err(error!(
                    Unsupported,
                    "cannot make `{self}` from a closure: it has no room for one; use a `Box<dyn Fn>`"
                ));
            }
            _ => {
                let kind = self.kind();
                return Err(error!(
                    WrongKind,
                    "cannot make `{self}` from a closure: its kind is {kind}"
                ));
            }
        };
        let closure = make_closure(Box::new(move |arguments| {
            assign_result(body(arguments), result).unwrap_or_else(|cause| {
                panic!("the body of a `{self}` gave a wrong result: {cause}")
            })
        }));
        make::rename(closure, self.0)
    }
}
