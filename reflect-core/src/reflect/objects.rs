//! Making a concrete value into a trait object.

use core::any::type_name;

use super::error::error;
use super::types::shorten;
use crate::base::drop_order::drop_before_return;
use crate::base::prelude::*;
use crate::impls::objects::{box_as, maker};
use crate::kernel::model::{Adoption, Desc, Shape};
use crate::{Any, Error, Result, Type};

/// How many of a trait's registered types a message lists.
const MOST_LISTED: usize = 8;

impl Any<'_> {
    /// The value as a trait object, if its type is [registered](crate::register) as one. An owned
    /// value moves, and a borrowed one is cloned.
    ///
    /// ```
    /// use gotype::{GoType, Type};
    ///
    /// trait Shape {
    ///     fn corners(&self) -> u8;
    /// }
    ///
    /// #[derive(GoType)]
    /// struct Rhombus;
    ///
    /// impl Shape for Rhombus {
    ///     fn corners(&self) -> u8 {
    ///         4
    ///     }
    /// }
    ///
    /// gotype::register!(Rhombus as dyn Shape);
    ///
    /// let shape = Type::lookup("Rhombus")?.zero()?.into_dyn::<dyn Shape>()?;
    /// assert_eq!(shape.corners(), 4);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Nil`; `TypeMismatch` for a type that is not registered as a `D`, or lacks its `Send` or `Sync`;
    /// `Unexported`; `Unsupported` for a borrow of a type that is not `Clone`.
    pub fn into_dyn<D: ?Sized + 'static>(self) -> Result<Box<D>> {
        let any = match self.downcast::<Box<D>>() {
            Ok(boxed) => return Ok(boxed),
            Err(any) => any,
        };
        let accepts = |desc: &'static Desc| maker::<D>(desc.id()).is_some();
        if !accepts(any.desc()) {
            return Err(drop_before_return(any, |any| {
                refusal(any, shorten(type_name::<Box<D>>()), accepts)
            }));
        }
        Ok(box_as(any.into_owned()?).expect("a copy has the type of its original"))
    }
}

impl Type {
    /// Whether this is a `Box`, an `Rc` or an `Arc` of a `dyn` type that extends
    /// [`Reflect`](crate::Reflect). It is of kind `Interface`, but is never nil and has no methods of
    /// its own.
    pub fn is_trait_object(self) -> bool {
        self.desc().adoption().is_some()
    }
}

impl Desc {
    /// How values become this type, if it is a pointer to a trait object.
    #[inline]
    pub(crate) fn adoption(&self) -> Option<&'static Adoption> {
        match self.shape() {
            // A transparent wrapper has the shape, but is another type.
            Shape::Object(ops) if self.extra().wraps.is_none() => Some(&ops.adoption),
            _ => None,
        }
    }

    /// Whether this is a pointer to a trait object, as which `concrete` is registered.
    #[inline]
    pub(crate) fn adopts(&self, concrete: &'static Desc) -> bool {
        self.adoption()
            .is_some_and(|adoption| (adoption.accepts)(concrete))
    }
}

/// Why a value cannot become the pointer that is spelled `target`.
#[cold]
pub(super) fn refusal(
    value: &Any<'_>,
    target: String,
    accepts: fn(&'static Desc) -> bool,
) -> Error {
    if let Err(unexported) = value.operand().check_passable() {
        return unexported;
    }
    if value.is_nil() {
        return error!(
            Nil,
            "cannot make nil into a `{target}`, which always holds a value"
        );
    }
    let ty = Type::new(value.desc());
    let registered = Type::all().filter(|ty| accepts(ty.desc()));
    let mut names: Vec<String> = registered.map(|ty| format!("`{ty}`")).collect();
    if names.len() > MOST_LISTED {
        names.truncate(MOST_LISTED);
        names.push("and more".to_owned());
    }
    let choices = match names.is_empty() {
        true => String::new(),
        false => format!(", or use one of {}", names.join(", ")),
    };
    error!(
        TypeMismatch,
        "cannot make a `{ty}` into a `{target}`: it is not registered as one, or lacks its `Send` \
         or `Sync`; write `register!({ty} as dyn ...)`{choices}"
    )
}
