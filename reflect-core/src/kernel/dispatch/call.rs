//! The proofs that a receiver may run a method, and the call that needs no [`Frame`](super::Frame).

use core::marker::PhantomData;

use super::MethodSet;
use crate::base::getters;
use crate::base::kind::Kind;
use crate::kernel::model::*;
use crate::kernel::tricks::load_result;

/// An exported method, and a receiver that may run it.
pub struct BoundMethod<'a> {
    entry: &'static MethodEntry,
    /// Invariant: its address is that of an `entry.owner`, with the access that `entry` requires.
    /// For a function with no receiver, it is any value. With `TAKES_ARC`, it is the `Arc`.
    receiver: Value<'a>,
}

/// A function, and the very reference that is its first argument, which is borrowed for `'a`.
pub struct Callee<'a> {
    pub(super) method: &'static MethodDesc,
    pub(super) receiver: Ptr,
    borrow: PhantomData<&'a ()>,
}

impl MethodEntry {
    /// Whether it is in the method set of `&mut T`, but not of `T`.
    pub fn needs_pointer(&self) -> bool {
        self.requires == ValueFlags::ADDRESSABLE
    }

    /// Whether it takes `self`, of a type that is not `Copy`.
    pub fn consumes(&self) -> bool {
        self.desc.has(MethodFlags::CONSUMING)
    }

    /// Whether a value of the owner's type with this access may run the method.
    #[inline(always)]
    fn accepts(&self, access: Access) -> bool {
        access
            .flags()
            .only(self.requires.with(ValueFlags::READ_ONLY))
            == self.requires
    }
}

/// An entry whose method or function is exported.
#[derive(Clone, Copy)]
pub struct Exported(pub(super) &'static MethodEntry);

impl Exported {
    #[inline(always)]
    pub fn entry(self) -> &'static MethodEntry {
        self.0
    }

    /// Binds the method to a value of its owner's type, or gives back one that may not run it.
    #[inline(always)]
    pub fn bind(self, receiver: Value<'_>) -> Result<BoundMethod<'_>, Value<'_>> {
        let entry = self.0;
        if receiver.desc.same(entry.owner) && entry.accepts(receiver.access) {
            return Ok(BoundMethod { entry, receiver });
        }
        Err(receiver)
    }

    /// The method that consumes `receiver`, which is left nil once it has run.
    ///
    /// # Panics
    /// Unless the method consumes its receiver, and this `Any` owns one.
    pub fn consuming<'r>(self, receiver: &'r mut Any<'_>) -> Callee<'r> {
        let entry = self.0;
        assert!(entry.consumes() && receiver.is_movable() && receiver.desc.id == entry.block.owner);
        Callee {
            method: entry.desc,
            receiver: exclusive_ptr(receiver),
            borrow: PhantomData,
        }
    }

    /// Binds a method that takes `self: Arc<Self>` to such an `Arc`, or gives back any other value:
    /// safety rule 15.
    pub fn bind_arc(self, receiver: Value<'_>) -> Result<BoundMethod<'_>, Value<'_>> {
        let entry = self.0;
        if entry.desc.has(MethodFlags::TAKES_ARC)
            && receiver.desc.id == entry.block.arc
            && receiver.can_interface()
        {
            return Ok(BoundMethod { entry, receiver });
        }
        Err(receiver)
    }

    /// # Panics
    /// If the function takes `self`.
    #[inline]
    pub fn without_receiver(self) -> BoundMethod<'static> {
        let entry = self.0;
        assert!(!entry.desc.has(MethodFlags::HAS_RECEIVER));
        let receiver = Value::of_ref::<Foreign<()>>(&());
        BoundMethod { entry, receiver }
    }
}

impl<'a> Value<'a> {
    /// The exported method `name` of this value's own type, if the value may run it.
    #[inline(always)]
    pub(crate) fn own_method(self, name: &str) -> Result<BoundMethod<'a>, Self> {
        match MethodSet::of(self.desc).get(name) {
            Some(Exported(entry)) if entry.accepts(self.access) => Ok(BoundMethod {
                entry,
                receiver: self,
            }),
            _ => Err(self),
        }
    }

    /// The method that this value is, unless that takes `&mut self` and the value is now shared.
    #[inline(always)]
    pub(crate) fn into_bound_method(self) -> Result<BoundMethod<'a>, Self> {
        let is_unique = self.access.has(ValueFlags::UNIQUE);
        match self.subject().method() {
            Some(entry) if !entry.desc.has(MethodFlags::MUTABLE) || is_unique => Ok(BoundMethod {
                entry,
                receiver: self,
            }),
            _ => Err(self),
        }
    }

    /// The function pointer or the closure that this value is.
    pub(crate) fn into_callee(self) -> Result<Callee<'a>, Refusal> {
        let method = match self.shape() {
            _ if !self.can_interface() => return Err(Refusal::Unexported),
            Shape::Func(ops) => (ops.call)(),
            _ if self.access.kind() == Kind::Func => return Err(Refusal::Shared),
            _ => return Err(Refusal::WrongKind),
        };
        if method.has(MethodFlags::MUTABLE) && !self.access.has(ValueFlags::UNIQUE) {
            return Err(Refusal::Shared);
        }
        Ok(Callee {
            method,
            receiver: self.ptr,
            borrow: PhantomData,
        })
    }
}

impl<'a> BoundMethod<'a> {
    getters!(entry: &'static MethodEntry);

    /// The same, as a value of kind `Func`.
    #[inline]
    pub fn into_value(self) -> Value<'a> {
        // SAFETY: by the invariant, the receiver may run the method.
        unsafe { self.receiver.bind(self.entry) }
    }

    #[inline(always)]
    pub fn into_callee(self) -> Callee<'a> {
        Callee {
            method: self.entry.desc,
            // SAFETY: the route starts at the owner, or is empty for a function with no receiver.
            receiver: unsafe { self.entry.route.follow(self.receiver.ptr) },
            borrow: PhantomData,
        }
    }

    /// Calls the method if every argument is ready, and otherwise leaves the call to `adapt`.
    #[inline(always)]
    pub fn call_or<E>(
        self,
        arguments: &mut [Any<'a>],
        adapt: impl FnOnce(Callee<'a>, &mut [Any<'a>]) -> Result<Any<'a>, E>,
    ) -> Result<Any<'a>, E> {
        let entry = self.entry;
        if entry.direct_arity == arguments.len() {
            // SAFETY: `direct_arity` is the number of parameters.
            let params = unsafe { entry.params.get_unchecked(..arguments.len()) };
            if are_ready(params, arguments) {
                // SAFETY: with such a `direct_arity`, the method's receiver lies at this offset.
                let receiver = unsafe { self.receiver.ptr.add(entry.offset) };
                let arguments = arguments.as_mut_ptr().cast();
                // SAFETY: the arguments are ready, and the result borrows only from the receiver.
                return Ok(load_result(|| unsafe {
                    (entry.invoke)(entry.code, receiver, arguments)
                }));
            }
        }
        load_result(|| adapt(self.into_callee(), arguments))
    }
}

impl Callee<'_> {
    getters!(method: &'static MethodDesc);

    /// Whether the result may borrow from the receiver.
    pub fn lends_receiver(&self) -> bool {
        self.method.signature.borrows && !self.method.has(MethodFlags::BY_VALUE)
    }
}

/// Whether each argument can go to its parameter as it is.
#[inline(always)]
pub(super) fn are_ready(params: &[ParamDesc], arguments: &[Any<'_>]) -> bool {
    core::iter::zip(params, arguments).all(|(param, argument)| {
        argument.storage.has_all(param.needs) && argument.desc.same(param.ty)
    })
}
