//! Calls that use up their receiver, and results that are iterators.

use super::arguments::{FunctionName, call_with_brief_receiver};
use super::call::with_arguments;
use super::error::error;
use crate::base::drop_order::drop_before_return;
use crate::kernel::dispatch::{Exported, MethodSet};
use crate::kernel::model::Refusal;
use crate::{Any, Result};

impl<'a> Any<'a> {
    /// Calls the exported method `name` and gives up the receiver, so the method may take `self`.
    ///
    /// Such a method gets the value itself if this `Any` owns it, and a clone if the value is
    /// borrowed or behind a pointer. Any other method is called as by
    /// [`Value::call_method`](crate::Value::call_method), and an owned receiver is then dropped. It
    /// is also dropped after an error; pass a [`view`](Self::view) to keep it.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType)]
    /// struct Order(Vec<String>);
    ///
    /// #[go_methods]
    /// impl Order {
    ///     pub fn with(mut self, dish: impl Into<String>) -> Self {
    ///         self.0.push(dish.into());
    ///         self
    ///     }
    /// }
    ///
    /// let order = Any::new(Order(Vec::new())).into_call("with", args!["soup"])?;
    /// assert_eq!(order.assert::<Order>()?.0, ["soup"]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `call_method`. Also `Unsupported` if the receiver must be cloned and is not `Clone`,
    /// or if it is owned and the result may borrow from it.
    pub fn into_call(self, name: &str, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        with_arguments(arguments, |arguments| {
            self.operand().check_passable()?;
            let target = self.value().behind_pointers().desc();
            let method = MethodSet::of(target).get(name);
            if let Some(method) = method.filter(|method| method.entry().consumes()) {
                return self.call_consuming(method, arguments);
            }
            match self.into_borrow() {
                Ok(receiver) => receiver.find_method(name)?.call(arguments),
                Err(owned) => drop_before_return(owned, |owned| owned.call_last(name, arguments)),
            }
        })
    }

    fn call_consuming(self, method: Exported, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let entry = method.entry();
        let owned = if self.is_movable() && self.desc().same(entry.owner) {
            self
        } else {
            let copy = drop_before_return(self, |this| this.value().behind_pointers().to_any());
            copy.map_err(|cause| {
                cause.context(format_args!(
                    "cannot call `{entry}`, which consumes `self`, on a value that is borrowed or \
                     behind a pointer"
                ))
            })?
        };
        drop_before_return(owned, |owned| {
            let name = FunctionName::Method(entry);
            call_with_brief_receiver(method.consuming(owned), name, arguments)
        })
    }

    /// Calls a method that borrows this value, which is about to be dropped.
    fn call_last(&mut self, name: &str, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let method = self.value_mut().find_method(name)?;
        let name = FunctionName::Method(method.entry());
        let callee = method.into_callee();
        if callee.lends_receiver() {
            return Err(error!(
                Unsupported,
                "cannot call `{name}` with `into_call`: the result may borrow from the receiver, \
                 which would be dropped; use `value_mut().call_method`"
            ));
        }
        call_with_brief_receiver(callee, name, arguments)
    }

    /// The next item of an iterator that a method returned, or `None` at its end.
    ///
    /// The iterator runs no further than it is asked to. An item is given as a result is, so a
    /// `&str` is a borrowed `str`.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType)]
    /// struct Line(String);
    ///
    /// #[go_methods]
    /// impl Line {
    ///     pub fn words(&self) -> impl Iterator<Item = &str> {
    ///         self.0.split(' ')
    ///     }
    /// }
    ///
    /// let line = Line("to be".into());
    /// let mut words = value_of(&line).call_method("words", args![])?;
    /// let mut lengths = Vec::new();
    /// while let Some(word) = words.next_item()? {
    ///     lengths.push(word.value().len()?);
    /// }
    /// assert_eq!(lengths, [2, 2]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` if this is no such result, and `Unaddressable` for a [`view`](Self::view) of one.
    pub fn next_item(&mut self) -> Result<Option<Any<'_>>> {
        let ty = self.ty();
        let is_redacted = self.value().is_redacted();
        match self.advance() {
            Ok(item) => Ok(item.map(|item| item.redacted_if(is_redacted))),
            Err(Refusal::Shared) => Err(error!(
                Unaddressable,
                "cannot take the next item of `{ty}`: it is shared; use the result itself, or \
                 `reborrow` it"
            )),
            Err(_) => Err(error!(
                WrongKind,
                "cannot take the next item of `{ty}`: it is not an iterator that a method \
                 returned; for a list, use `Value::iter`"
            )),
        }
    }
}
